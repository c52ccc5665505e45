language: fr
name: Toronto
text: Un peu de pollution dès le départ, et des commerces autour de la Tour CN.

words:
  cn_tower: {name: Tour CN, gender: feminine}
  tower_square: parvis réservé aux Zones Commerciales

rules:
  dirty_start: {name: Un départ pollué, text: "Vous commencez avec {toronto_pollution} de pollution."}
  outward_growth:
    name: S’agrandir vers l’extérieur
    text: Votre premier agrandissement ouvre la zone gris clair, et le deuxième la zone gris foncé.
  tower_blocks: {name: La Tour CN, text: On ne construit rien sur la case de la Tour CN.}
  tower_shops: {name: Autour de la tour, text: Les cases autour de la Tour CN ne reçoivent que des Zones Commerciales.}

values:
  toronto_pollution: pollution de départ de Toronto

boards:
  toronto_map: Toronto
