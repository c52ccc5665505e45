format: 1
game: isles
name: Isles
players: 3-4
credits: >-
  The rules follow Catan, by Klaus Teuber, with an island and names of our own. Rulewright is not affiliated with his
  estate or its publisher.
text: Settle the corners of an island of hexagons, collect what they produce, and trade. The first to {goal} points wins.

kinds:
  land: {is: tile, starts_in: box, fields: {good: {type: [wood, clay, wool, grain], optional: yes}}}
  chit: {is: token, starts_in: box, fields: {roll: number}}

tiles:
  forest: {kind: land, good: wood, count: 5, color: green}
  pit: {kind: land, good: clay, count: 4, color: red}
  pasture: {kind: land, good: wool, count: 5, color: cyan}
  field: {kind: land, good: grain, count: 4, color: yellow}
  dunes: {kind: land, color: silver}

tokens:
  chit_2: {kind: chit, roll: 2, name: "2"}
  chit_3: {kind: chit, roll: 3, name: "3", count: 2}
  chit_4: {kind: chit, roll: 4, name: "4", count: 2}
  chit_5: {kind: chit, roll: 5, name: "5", count: 2}
  chit_6: {kind: chit, roll: 6, name: "6", count: 2}
  chit_8: {kind: chit, roll: 8, name: "8", count: 2}
  chit_9: {kind: chit, roll: 9, name: "9", count: 2}
  chit_10: {kind: chit, roll: 10, name: "10", count: 2}
  chit_11: {kind: chit, roll: 11, name: "11", count: 2}
  chit_12: {kind: chit, roll: 12, name: "12"}

dice:
  die: {count: 2, faces: 1-6, starts_in: tray}

boards:
  island:
    cells: hexagons
    map: |
      __. . .
       . . . .
      . . . . .
       . . . .
        . . .

zones:
  bag: {visible: nobody}
  ground: {board: island}
  tray: {}

counters:
  stock: {per: player, by: good}
  villages: {per: player, type: region, on: island}
  roads: {per: player, type: region, on: island}
  bandit: {type: cell, on: island}

values:
  goal: 7
  settled: {is: union of villages for each player, name: settled corners}
  sites:
    text: The corners that have no village on them, or next to them.
    name: free corners
    is: corners of island without settled without neighbours of settled
  paths: {is: edges of island without (union of roads for each player), name: free edges}
  highway:
    text: Your longest line of roads. Another player's village cuts it.
    is: longest_route(roads, settled without villages)
  highway_bonus:
    text: A highway of 5 or more that is longer than all others scores 2 points.
    is: if highway >= 5 and (no opponent where highway of opponent >= highway) then 2 else 0
  score: size of villages + highway_bonus

phases:
  game:
    text: >-
      Lay out the island. Each player founds a village with a road, and then a second one in reverse order. Take turns until
      someone wins, or else for 30 rounds.
    effect: |
      do lay_out
      for each player: found a village
      for each player by highest seat of player: found a village
      repeat 30 times: do turn
  lay_out:
    name: Laying out the island
    text: Deal a land to each hexagon, and a chit to each land but the dunes. The bandit starts in the dunes.
    effect: |
      move each land in box to bag
      shuffle bag
      for each cell in cells of island: move top of bag to ground at cell
      move each chit in box to bag
      shuffle bag
      for each land in ground where land is not dunes: move top of bag to land
      set bandit to first cell in cells of first dunes in ground
  turn:
    text: >-
      Roll the dice. On a 7, move the bandit to another land. The lands with that number produce.
      Then build and trade as much as you like.
    per: player
    effect: |
      roll tray
      let total be sum of face of die for each die in tray
      if total is 7:
        choose a cell in cells of island without bandit: set bandit to cell
      produce on total
      repeat: may take an action or else stop

procedures:
  found:
    phrase: found a village
    effect: |
      choose a corner in sites:
        add corner to villages
        choose an edge in edges of corner: add edge to roads
  produce:
    takes: {total: number}
    phrase: produce on {total}
    text: Each land with that number gives one of its good for each village at its corners, unless the bandit is there.
    effect: |
      for each chit in a land in ground where roll of chit is total and cells of land is not bandit:
        for each player: gain size of (villages within corners of land) stock(good of land)

rules:
  victory:
    text: You win as soon as you build up to {goal} points.
    effect: |
      after road if score >= goal: win the game
      after village if score >= goal: win the game

actions:
  road:
    text: >-
      Pay 1 wood and 1 clay. A road goes on from a village of yours, or from a road of yours, but not through another
      player's village.
    during: turn
    effect: |
      choose an edge in paths within edges of (villages with (corners of roads without settled))
      pay 1 stock(wood) and 1 stock(clay)
      add edge to roads
  village:
    during: turn
    effect: |
      choose a corner in sites within corners of roads
      pay 1 stock(wood) and 1 stock(clay) and 1 stock(wool) and 1 stock(grain)
      add corner to villages
  bank:
    text: Trade 4 of one good for 1 of another.
    during: turn
    effect: |
      choose a sold in each good
      choose a bought in (each good) where bought is not sold
      pay 4 stock(sold)
      gain 1 stock(bought)
