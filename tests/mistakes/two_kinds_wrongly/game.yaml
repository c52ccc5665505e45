format: 1
game: demo
kinds:
  cargo: {}
  building: {}
  meadow: {is: tile}
  barn: {is: [building, meadow]}
  depot: {is: [cargo, bilding]}
cards:
  warehouse: {kind: [cargo, building]}
