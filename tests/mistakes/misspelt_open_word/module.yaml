format: 1
module: solar_boom
extends: greenovation
cards:
  spare_boiler: {kind: resource, category: heat, type: boilr, level: 1, price: 3, performance: 2, grey_energy: 1}
