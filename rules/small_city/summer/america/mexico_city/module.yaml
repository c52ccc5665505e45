format: 1
module: mexico_city
name: Mexico City
text: Mountains give stone, and the smog kills.
color: "#8d6e3f"
comes_with: [america]
per: player
group: city
exclusive: first_board
source: {status: rulebook, ref: Summer rulebook}
sources: {exclusive: assumed}

boards:
  mexico_city_map:
    kind: city
    name: Mexico City
    sources: {map: assumed}
    legend: {M: [starting_area, mountains]}
    map: |
      MM.....123
      M......123
      .......123
      ......M123
      .......123
      .......123
      ..MM...123
      1111111123
      2222222223
      3333333333

words:
  mountains: {name: mountain, color: "#8d6e3f", icon: mountain}

tiles:
  palace:
    {kind: town_hall, name: City Hall of Mexico City, shape: XX/XX, spots: 5, sources: {shape: assumed},
     text: "Citizens and materials share its {spots} spots."}

options:
  no_stone_wasted:
    {name: a building covers no stone that it doesn't need, default: yes, in_older_saves: no, shown: no}

counters:
  loose_stones: {name: stone on the ground, plural: stones on the ground, per: player, type: region, on: borough}

values:
  foothills:
    name: cells next to a mountain
    source: {status: ruling, note: Diagonals count.}
    is: around(mountains of mexico_city_map, influence_range)
  stone_ground:
    name: cells on which a stone can be laid
    source: &by_mountains {status: ruling, note: The rulebook only speaks of stones that lie next to a mountain.}
    is: vacant within foothills

rules:
  larger_hall:
    name: A larger City Hall
    text: Your City Hall replaces the usual one, and holds {spots of palace} citizens or materials.
    about: founding
    effect: replace hall_design with palace
  mountains_block:
    name: Mountains
    text: Nothing is built on a mountain.
    about: building
    effect: extend blocked with mountains of mexico_city_map
  stones_block:
    name: Stones on the ground
    text: Only a building whose cost includes stone may cover a stone on the ground, which is then used up.
    about: building
    effect: |
      forbid allowed(building, site) if site overlaps loose_stones and materials(building, stone) is 0
      exclude loose_stones from vacant
      after construct: subtract site from loose_stones
  stones_needed:
    name: No stone to spare
    text: A building can't cover more stones than its cost includes.
    about: building
    effect: |
      forbid allowed(building, site)
        if no_stone_wasted and size of (site within loose_stones) > materials(building, stone)
  stones_count:
    name: Stones are used
    text: Each stone that a building covers pays for one of those that it needs.
    source: {status: ruling, note: The rulebook says only that the building consumes the stone.}
    about: building
    effect: increase found(site, stone) by size of (site within loose_stones)
  quarrying:
    name: Quarrying
    text: >-
      Whoever works a factory spot beside a mountain also quarries a stone. Lay it on the ground, in their influence.
      If a tourist quarried it, put it in one of your Warehouses instead.
    about: industry
    effect: |
      after produce by maker if holder of citizen is player and perch of citizen is in foothills:
        if citizen is tourist:
          let place be first roomy warehouse in borough
          if place is not nothing: create stone in place
        else:
          choose a cell in stone_ground within around(perch of citizen, influence_range):
            add cell to loose_stones
          or else: do nothing
  stones_lie_by_mountains:
    name: Where a stone lies
    text: A stone is laid on an empty cell next to a mountain.
    source: *by_mountains
    about: industry
  no_room_for_stone:
    name: No room for the stone
    text: An extra stone with nowhere to go is lost.
    source: ruling
    about: industry
  mexican_smog:
    name: Smog
    text: While your pollution is over {smog_threshold}, one more citizen dies each round.
    about: dying
    effect: increase deaths by 1 if pollution > smog_threshold

checks:
  five_spots: {text: Its City Hall holds five citizens or materials., that: spots of palace is 5}
