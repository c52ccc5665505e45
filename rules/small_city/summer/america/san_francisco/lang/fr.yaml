language: fr
name: San Francisco
text: Un Parc dès le départ, et des collines qui gênent.

words:
  hills: colline
  golden_gate_park: Parc imprimé

rules:
  printed_park: {name: Un Parc dès le départ, text: Vous commencez avec le Grand Parc imprimé sur votre plateau.}
  hills_block: {name: Collines, text: On ne construit rien sur une colline.}

boards:
  san_francisco_map: San Francisco
