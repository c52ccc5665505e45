format: 1
module: san_francisco
name: San Francisco
text: A Park from the start, and hills in the way.
color: "#75821d"
comes_with: [america]
per: player
group: city
exclusive: first_board
source: {status: rulebook, ref: Summer rulebook}
sources: {exclusive: assumed}

boards:
  san_francisco_map:
    kind: city
    name: San Francisco
    front: mexico_city_map
    sources: {map: assumed, front: assumed}
    legend:
      H: [starting_area, hills]
      h: [first_area, hills]
      k: [second_area, hills]
      n: [third_area, hills]
      P: [starting_area, golden_gate_park]
    map: |
      ....H..1k3
      .....H.123
      P......h23
      PP.....12n
      ...H...123
      ..HH...1k3
      H.....H123
      111h111123
      2222222k23
      3n33333333

words:
  hills: {name: hill, color: "#a8905f", icon: mountain}
  golden_gate_park: {name: printed Park, color: "#2f8f5b", icon: tree}

rules:
  printed_park:
    name: A Park from the start
    text: You start with the Large Park that is printed on your board.
    about: choosing_boards
    effect: |
      after take_board: put up park3 at golden_gate_park of san_francisco_map
  hills_block:
    name: Hills
    text: Nothing is built on a hill.
    about: building
    effect: extend blocked with hills of san_francisco_map

checks:
  fourteen_hills: {text: San Francisco has 14 hills., that: size of hills of san_francisco_map is 14}
  park_of_three: {text: Its Park has three cells., that: size of golden_gate_park of san_francisco_map is 3}
