language: fr
name: Nouveaux citoyens
text: Les citoyens sont des hommes et des femmes, et les couples ont des enfants.

phases:
  births:
    name: Naissances
    text: >-
      Si vous avez une Clinique, chaque couple (un homme et une femme côte à côte dans une même Zone Résidentielle) a
      un enfant. Prenez-le dans la réserve commune et placez-le à la Clinique. Il se déplace au tour suivant.

rules:
  newborns_move_on:
    name: Les nouveau-nés s’en vont
    text: >-
      Un nouveau-né ne reste pas à la Clinique, car tout citoyen hors d’une Zone Résidentielle
      doit changer d’emplacement.
  man_or_woman:
    name: Un homme ou une femme
    text: >-
      Vous choisissez un homme ou une femme pour une nouvelle R1, pour chaque citoyen de la ligne Tourisme, et à chaque
      naissance.
  always_your_pick:
    name: Toujours à votre choix
    text: >-
      Vous choisissez aussi quand une autre règle prend un citoyen à votre Mairie, dans votre Espace Carrière ou dans la
      réserve commune.
  couples:
    name: Couples
    text: >-
      Côte à côte signifie avec un côté en commun, et un citoyen ne fait partie que d’un couple. Les naissances
      cessent quand la Clinique est pleine ou la réserve commune vide.

values:
  partners: {phrase: "les partenaires possibles de {citizen}"}

tokens:
  man: homme
  woman: {name: femme, gender: feminine}
