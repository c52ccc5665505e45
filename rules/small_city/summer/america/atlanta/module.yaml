format: 1
module: atlanta
name: Atlanta
text: A cramped start beside a busy Airport.
color: "#6c3483"
comes_with: [america]
per: player
group: city
exclusive: third_board
source: {status: rulebook, ref: Summer rulebook}
sources: {exclusive: assumed}

boards:
  atlanta_map:
    kind: city
    name: Atlanta
    front: quebec_map
    sources: {map: assumed, front: assumed}
    legend: {A: [starting_area, runway]}
    map: |
      2222222222
      2222222222
      2222222222
      1111111111
      1111111111
      11.......1
      11.......1
      11.......1
      11.......1
      11..AAA..1

words:
  runway: {name: printed Airport, color: "#7f8c8d", icon: wind}

tiles:
  airport:
    {kind: building, name: Airport, shape: XXX, origin: printed, spots: 1, smoke: 2, icon: wind,
     sources: {shape: assumed, spots: {status: ruling, note: A citizen only lands if the Airport is empty.}}}

options:
  passengers_may_wait:
    {name: passengers may wait, default: yes, in_older_saves: no, shown: no}

rules:
  printed_airport:
    name: An Airport from the start
    text: You start with the Airport that is printed on your board.
    about: choosing_boards
    effect: |
      after take_board: put up airport at runway of atlanta_map
  airport_fumes:
    name: The Airport pollutes
    text: Your Airport adds {smoke of airport} pollution each round.
    about: measuring
  northward_growth:
    name: Growing northward
    text: Enlarge your borough once to open the light grey cells, and again for the dark grey.
    about: picking
  arrivals:
    name: Arrivals
    text: At the start of each round, a citizen lands at your Airport.
    effect: |
      before special_actions if not out:
        for each airport in borough: bring a citizen from supply to airport
  departures:
    name: Leaving the Airport
    text: A citizen at your Airport may move like any other, as a tourist too, or go on waiting.
    about: walking
    effect: allow restful of airport if passengers_may_wait
  arrivals_from_supply:
    name: Who lands
    text: Take the citizen from the common supply. Nobody lands while someone is still at the Airport.
    source: ruling
    about: special_actions
