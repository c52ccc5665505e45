language: fr
name: Villes américaines
text: >-
  Chaque joueur dirige une ville différente, qui a ses propres règles. Les villes sont inégales à dessein, et peuvent
  se mêler à celles d’autres extensions. Seule la victoire électorale est utilisée.

kinds:
  city: ville

fields:
  front: {name: autre face, gender: feminine}

options:
  cities: attribution des villes

words:
  random: au hasard
  chosen: au choix

procedures:
  settle: {phrase: "installez-vous dans une ville parmi {offer}"}

rules:
  city_deal:
    name: Distribuer les villes
    text: >-
      Chaque plateau porte une ville sur chaque face. Prenez un plateau, au choix ou au hasard, et choisissez sa face.
  percent_is_a_point: {name: Pourcentages, text: "Un pour cent de pollution vaut un point, dans toutes les villes."}

values:
  smog_threshold: pollution au-delà de laquelle le smog tue
  sides: {phrase: "les faces du plateau de {city}"}
  all_cities: villes
  unclaimed: plateaux encore libres
