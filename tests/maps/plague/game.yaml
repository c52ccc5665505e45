# A small game on linked places from a table, with dice.
format: 1
game: plague
players: 2
kinds:
  city: {is: place, fields: {colour: [red, blue], port: {type: truth, default: no}}}
  permit: {starts_in: deck, fields: {target: city}}
  cube: {is: token}
boards:
  world: {cells: places}
places: {table: cities.csv, kind: city}
cards:
  oslo_permit: {kind: permit, target: oslo}
  rome_permit: {kind: permit, target: rome}
tokens:
  germ: {kind: cube, count: 12, starts_in: pool}
  pawn: {count: 1, starts_in: pawns}
dice:
  monster: {count: 3, faces: [1, 2, 3, claw, 2 claw, blank], starts_in: tray}
zones:
  deck: {}
  pool: {}
  tray: {}
  pawns: {per: player}
  infections: {board: world}
counters:
  home: {per: player, type: city, on: world, start: oslo, name: location}
  armies: {by: city}
  coins: {per: player}
values:
  score: coins
phases:
  game: {effect: "repeat 4 times: do turn"}
  turn: {per: player, effect: take an action or else do nothing}
actions:
  drive:
    during: turn
    effect: |
      choose a city in neighbours of home
      set home to city
  fly:
    during: turn
    effect: |
      choose a permit in deck
      set home to target of permit
  sail:
    during: turn
    effect: |
      require home is port
      choose a city where city is port and city is not home
      pay distance(home, city) coins
      set home to city
  infect:
    during: turn
    effect: |
      choose a city in reach(home, 2, world) where colour of city is red
      move top of pool to infections at city
      add 2 to armies(city)
      for each city in neighbours of city: move top of pool to infections at city
  treat:
    during: turn
    effect: |
      choose a cube in infections within home
      move cube to pool
      gain (count of cubes in infections within neighbours of home) coins
  gamble:
    during: turn
    effect: |
      roll tray
      repeat 2 times:
        choose any number of dice in tray
        roll those
      gain (sum of face of die for each die in tray where die is claw) coins
      gain (count of dice in tray where symbol of die is nothing) coins
  fudge:
    during: turn
    effect: |
      choose a die in tray
      roll die
      if face of die is 1: set face of die to 6
      if connects(links of home, home, rome): gain size of way(home, rome, world) coins
