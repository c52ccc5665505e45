language: fr
name: Verger
cards:
  bean: {name: Haricot, gender: masculine, text: Gagnez 1 pièce.}
  pear: Poire
