language: fr
name: Cartes Action
text: Deux cartes Action de plus, et un cercle qui change d’une partie à l’autre.

options:
  lawyer_is_optional: l’Avocat est facultatif

counters:
  lawyer_declined: déplacement sans l’Avocat

rules:
  ring_varies:
    name: Un cercle différent
    text: >-
      Mélangez toutes les cartes Action, du jeu de base et des extensions, et disposez-en {ring_size} en cercle, face
      cachée. Le Maire en fait toujours partie.
  ring_face_up:
    name: Face visible
    text: Les cartes sont retournées avant le premier choix, et restent pour toute la partie.
  planner_for_cities:
    name: Pas de ville sans Urbaniste
    text: Avec les villes américaines, l’Urbaniste est toujours dans le cercle.
  cards_for_landmarks:
    name: Les cartes des Bâtiments Réels
    text: Avec les Bâtiments Réels, l’Ingénieur et l’Architecte sont toujours dans le cercle.
  lodger_votes:
    name: Voter à deux
    text: >-
      Dans une Zone Résidentielle, le second citoyen d’un emplacement rapporte autant de Voix que le niveau de la
      Zone.
  lodgers_part:
    name: Se séparer
    text: >-
      Au tour suivant, deux citoyens qui partagent un emplacement doivent se séparer. Dans une Zone
      Résidentielle, l’un des deux peut rester.
  lawyer_may_wait:
    name: Se passer de l’Avocat
    text: >-
      Vous n’avez jamais à utiliser l’Avocat. Si un citoyen qui doit bouger ne peut aller que sur un emplacement
      partagé, vous pouvez considérer qu’il n’a nulle part où aller.
  own_pair:
    name: Le duo de l’Avocat
    text: >-
      Les deux citoyens sont à vous, et le premier a déjà bougé ou reste chez lui. Ce peut être le duo du tour
      précédent, sur un autre emplacement.

values:
  highest_merge: plus haut niveau qui peut fusionner
  crowded: {phrase: "{citizen} partage son emplacement"}
  roommates: {phrase: "les citoyens sur l’emplacement {spot} de {building}"}

cards:
  lawyer:
    name: Avocat
    text: >-
      Une fois, pendant le déplacement des citoyens, placez deux des vôtres sur un même emplacement d’une Zone
      Résidentielle, d’une Zone Commerciale ou d’une Usine. Chacun utilise l’emplacement.
  executive_assistant:
    name: Assistant de Direction
    text: >-
      Fusionnez aussitôt une R1 et une Zone Résidentielle adjacente de niveau {highest_merge} au plus, sans tenir
      compte des Bâtiments Culturels. Ensemble, elles doivent avoir la forme du niveau suivant. Payez autant de
      dollars que le nouveau niveau.

scenarios:
  the_rulebooks_lawyer:
    text: >-
      Le joueur 1 a deux citoyens sur un emplacement d’une R4 par ailleurs vide, qui rapportent 1 + 4 Voix. La R4 du
      joueur 2 est en outre pleine, et rapporte 1 + 2 + 3 + 4 + 4.
