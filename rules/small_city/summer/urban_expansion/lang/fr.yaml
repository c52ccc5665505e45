language: fr
name: Expansion urbaine
text: Une course à la première R6, à la place des conditions de victoire habituelles.

rules:
  urban_fine_print:
    name: Promesses et élimination
    text: Les Promesses comptent dans les Voix d’un bâtisseur. La R6 d’un joueur éliminé ne met pas fin à la partie.
  sixth_vote: {name: Le sixième citoyen, text: "Le sixième citoyen d’une R6 rapporte {sixth_citizen_votes} Voix."}
  urban_victory:
    name: Victoire urbaine
    text: >-
      La partie s’arrête à la fin du tour où quelqu’un construit une R6 ou en obtient une par agrandissement, et ce joueur
      gagne. S’ils sont plusieurs, les Voix les départagent, puis l’argent. La pollution n’est pas déduite.
  open_ended:
    name: Pas de fin fixe
    text: Si personne n’a de R6 après le tour {last_chance}, la partie s’arrête et les Voix décident.

values:
  sixth_citizen_votes: Voix du sixième citoyen d’une R6
  last_chance: dernier tour sans R6

tiles:
  r6: {name: R6, gender: feminine}
