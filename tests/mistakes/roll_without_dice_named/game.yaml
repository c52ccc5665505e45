format: 1
game: demo
dice:
  plain: {faces: 1-6, starts_in: tray}
zones:
  tray: {}
procedures:
  by_design: {effect: roll plain}
  again: {effect: reroll tray}
