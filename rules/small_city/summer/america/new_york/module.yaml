format: 1
module: new_york
name: New York City
text: Central Park cleans the air, and the river is dear to bridge.
color: "#1e8449"
comes_with: [america]
per: player
group: city
exclusive: fourth_board
source: {status: rulebook, ref: Summer rulebook}
sources: {exclusive: assumed}

boards:
  new_york_map:
    kind: city
    name: New York City
    sources: {map: assumed}
    legend:
      P: [starting_area, park_lawns]
      r: [starting_area, river]
      s: [first_area, river]
      t: [second_area, river]
      u: [third_area, river]
    map: |
      .....r.123
      .P...r.123
      .P...r.123
      .P...r.123
      .P..rr.123
      ....r..123
      ....r..123
      1111s11123
      222tt22223
      333u333333

words:
  park_lawns: {name: Central Park, color: "#2f8f5b", icon: tree}

tiles:
  central_park:
    kind: park
    name: Central Park
    shape: XXXX
    origin: printed
    spots: 4
    open: yes
    smoke: -4
    sources: {shape: assumed, smoke: {status: ruling, note: It still cuts pollution like any Park.}}

values:
  river_toll: {is: 1, name: metal for each river cell}
  stroll_scale: {is: "[1, 2, 3, 4]", name: pollution cut by the citizens of Central Park in turn}

rules:
  printed_central_park:
    name: Central Park
    text: You start with Central Park, which is printed on your board and holds {spots of central_park} citizens.
    about: choosing_boards
    effect: |
      after take_board: put up central_park at park_lawns of new_york_map
  strollers_move_on:
    name: Strollers move on
    text: Central Park takes no tourists, and its citizens must change spot each round.
    source: ruling
    about: walking
  river_needs_metal:
    name: The river
    text: Each river cell that you build on or grow onto costs {river_toll} metal.
    about: building
    effect: increase toll(site, metal) by river_toll * size of (site within river of new_york_map)
  fresh_air:
    name: Fresh air
    text: >-
      Each citizen in Central Park takes away more pollution than the one before: {stroll_scale}.
    about: measuring
    effect: |
      decrease fumes of central_park
        by (sum of item(rank, stroll_scale) for each rank from 1 to (count of citizens in central_park))
  strollers_pollute:
    name: Strollers still pollute
    text: Each citizen in Central Park still adds its own pollution, and the Park still cuts it like any other.
    source: ruling
    about: measuring

checks:
  park_of_four:
    text: Central Park has four cells, and holds four citizens.
    that: size of park_lawns of new_york_map is 4 and size of shape of central_park is 4 and spots of central_park is 4
  ten_in_all: {text: Its citizens can cut 10 in all., that: (sum of cut for each cut in stroll_scale) is 10}
