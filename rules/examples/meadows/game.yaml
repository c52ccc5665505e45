format: 1
game: meadows
name: Meadows
players: 2-4
credits: >-
  The rules follow Carcassonne, by Klaus-Jürgen Wrede, with tiles and names of our own. Rulewright is not affiliated with
  him or its publisher.
text: Lay tiles so that their sides match, claim roads and towns, and score them when they are complete.

kinds:
  land: {is: tile, starts_in: bag, sides: [meadow, road, town]}

tiles:
  straight: {kind: land, sides: [road, meadow, road, meadow], count: 5}
  bend: {kind: land, sides: [road, road, meadow, meadow], count: 5}
  lane_end: {kind: land, sides: [road, meadow, meadow, meadow], count: 2}
  fork: {kind: land, sides: [meadow, road, road, road], joins: [1, 2, 3, 4], count: 2}
  gate: {kind: land, sides: [town, meadow, road, meadow], count: 4}
  wall: {kind: land, sides: [town, meadow, meadow, meadow], count: 4}
  quarter: {kind: land, sides: [town, town, meadow, meadow], count: 3}

tokens:
  follower: {count: 4, starts_in: supply}

words:
  meadow: {color: green}
  road: {color: grey}
  town: {color: orange}

boards:
  valley: {cells: growing squares}

zones:
  bag: {visible: nobody, holds: land}
  drawn: {holds: land, name: drawn tile}
  table: {board: valley, holds: land}
  supply: {per: player, holds: token}
  crew: {per: player, board: valley, holds: token}

counters:
  points: {per: player}

values:
  strength:
    takes: {area: region}
    is: count of followers in crew within area
    phrase: followers on {area}
  score: points

phases:
  game:
    effect: |
      move first gate in bag to table at middle
      shuffle bag
      while bag is not empty: do turn
  turn:
    text: Draw a tile and lay it. If it fits nowhere, it leaves the game.
    per: player
    effect: |
      move top of bag to drawn
      take an action or else remove drawn

procedures:
  reward:
    takes: {area: region, rate: number}
    phrase: score {area} at {rate} point(s) a tile
    text: Whoever has the most followers there scores for each of its tiles. All those followers then go home.
    effect: |
      for each player where strength(area) > 0 with the highest strength(area):
        gain rate * size of cells of area points
      for each player: move crew within area to supply

actions:
  lay:
    text: >-
      Lay the tile next to another, so that all its sides match. You may put a follower on one of its roads or towns, if nobody
      has one anywhere on that. A complete road then scores 1 point a tile, and a complete town 2.
    during: turn
    effect: |
      choose a land in drawn
      choose a cell in neighbours of table
      choose a direction in facings(land, table, cell)
      move land to table at cell
      set facing of land to direction
      if supply is not empty:
        may choose a part in parts of land where side(land, part) is not meadow
            and (no player where strength(feature(table, part)) > 0):
          move top of supply to crew at part
      for each part in parts of land where side(land, part) is not meadow:
        let area be feature(table, part)
        if cells of area is in cells of table:
          score area at (if side(land, part) is town then 2 else 1) points a tile
