language: fr
name: Les Guildes
text: Des cartes à capacités, que vous utilisez quand vous voulez pendant votre tour, tant qu’elles sont en jeu.

fields: {ability: une fois par tour, salvage: écartez cette carte en jeu}
values: {belongings: {phrase: vos cartes}}

rules:
  short_decks:
    name: Pioche trop courte
    text: >-
      Quand une carte demande plus de cartes que votre pioche n’en contient, mélangez votre défausse et placez-la sous
      votre pioche.

actions:
  use:
    name: Utiliser une capacité
    text: Chacune de vos cartes en jeu peut utiliser sa capacité une fois à chacun de vos tours.
  jettison:
    name: Écarter une carte en jeu
    text: Écartez une de vos cartes en jeu qui offre quelque chose en échange.

cards:
  rope_maker: Cordier
  old_ballast: Vieux lest
  harbor_clerk: Commis du port
  signed_charter: Charte signée
