language: fr
name: Mexico
text: Les montagnes donnent de la pierre, et le smog tue.

words:
  mountains: montagne

counters:
  loose_stones: pierre au sol

options:
  no_stone_wasted: un bâtiment ne couvre aucune pierre de trop

rules:
  larger_hall:
    name: Une Mairie plus grande
    text: Votre Mairie remplace la Mairie habituelle, et accueille {spots of palace} citoyens ou Matières Premières.
  mountains_block: {name: Montagnes, text: On ne construit rien sur une montagne.}
  stones_block:
    name: Pierres au sol
    text: >-
      Une case où gît une pierre ne peut recevoir qu’un bâtiment qui demande de la pierre, et ce bâtiment la consomme.
  stones_needed:
    name: Pas de pierre en trop
    text: Un bâtiment ne peut pas couvrir plus de pierres qu’il n’en demande.
  stones_count:
    name: Les pierres servent
    text: Chaque pierre que couvre un bâtiment paie l’une de celles qu’il demande.
  quarrying:
    name: Carrières
    text: >-
      Un citoyen sur un emplacement d’Usine voisin d’une montagne produit une pierre de plus. Posez-la au sol, dans
      la zone d’influence de ce citoyen. Celle d’un touriste va dans un Entrepôt de votre Arrondissement.
  stones_lie_by_mountains:
    name: Où poser la pierre
    text: Une pierre se pose sur une case vide voisine d’une montagne.
  mexican_smog:
    name: Smog
    text: Tant que votre pollution dépasse {smog_threshold}, un citoyen de plus meurt à chaque tour.
  no_room_for_stone:
    name: Pas de place pour la pierre
    text: Une pierre supplémentaire qui n’a nulle part où aller est perdue.

values:
  foothills: cases voisines d’une montagne
  stone_ground: cases où poser une pierre

boards:
  mexico_city_map: Mexico

tiles:
  palace: {name: Mairie de Mexico, text: "Citoyens et Matières Premières se partagent ses {spots} emplacements."}
