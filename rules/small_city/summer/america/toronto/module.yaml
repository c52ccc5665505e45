format: 1
module: toronto
name: Toronto
text: Some pollution from the start, and shops around the CN Tower.
color: "#4a5a6a"
comes_with: [america]
per: player
group: city
exclusive: fourth_board
source: {status: rulebook, ref: Summer rulebook}
sources: {exclusive: assumed}

boards:
  toronto_map:
    kind: city
    name: Toronto
    front: new_york_map
    sources: {map: assumed, front: assumed}
    legend: {T: [starting_area, cn_tower], c: [starting_area, tower_square]}
    map: |
      2222222222
      2111111112
      21.......2
      21.......2
      21.......2
      21.......2
      21.......2
      21..ccc..2
      21..cTc..2

words:
  cn_tower: {name: CN Tower, color: "#566573", icon: triangle}
  tower_square: {name: commercial zones only, color: "#bcdcf5", icon: shop}

values:
  toronto_pollution: {is: 5, name: Toronto's starting pollution}

rules:
  dirty_start:
    name: A dirty start
    text: You start with {toronto_pollution} pollution.
    about: choosing_boards
    effect: |
      after take_board: set pollution to toronto_pollution
  outward_growth:
    name: Growing outward
    text: Enlarge your borough once to open the light grey cells, and again for the dark grey.
    about: picking
  tower_blocks:
    name: The CN Tower
    text: You can't build where the CN Tower stands.
    about: building
    effect: extend blocked with cn_tower of toronto_map
  tower_shops:
    name: Around the tower
    text: The cells around the CN Tower take only commercial zones.
    about: building
    effect: forbid allowed(building, site) if building is not a shop and site overlaps tower_square of toronto_map

checks:
  five_around:
    text: Five cells lie around the CN Tower.
    that: |
      size of tower_square of toronto_map is 5
        and tower_square of toronto_map is in around(cn_tower of toronto_map, 1)
