format: 1
module: water_pumps
name: Water Pumps
text: A longer game, at the end of which only homes with water still vote.
color: "#2471a3"
source: {status: rulebook, ref: Summer rulebook}

kinds:
  waterworks:
    is: building
    name: Water Pump
    fields: {pipes: {type: number, min: 0, name: range}}

tiles:
  pump:
    {kind: waterworks, name: Water Pump, shape: X, price: 3, pipes: 2, count: 24, limited: yes, color: "#7fb3d5",
     icon: drop, sources: {shape: assumed, pipes: assumed}}

values:
  long_game: {is: 10, name: number of rounds with Water Pumps}
  first_dry_round: {is: 9, name: first round in which homes need water}
  pump_range: {is: pipes of pump, name: range of a Water Pump, source: assumed}
  pumps: {is: count of pump in borough, name: number of Water Pumps}
  watered:
    name: cells with water
    source: {status: ruling, note: "The cells next to a river or a sea are those in its influence, diagonals included."}
    is: |
      around(sea of board with river of board, influence_range)
        with (union of near(cells of pump, pump_range) for each pump in borough)

rules:
  longer_game:
    name: A longer game
    text: The game lasts {long_game} rounds.
    about: round
    effect: replace rounds with long_game
  urban_drought:
    name: With Urban expansion
    with: [urban_expansion]
    text: Urban expansion decides when the game ends, and homes still need water from round {first_dry_round} on.
    source: ruling
    about: voting
  drought:
    name: Homes need water
    text: >-
      From round {first_dry_round} on, a residential zone scores only if at least one of its cells has water. A Water
      Pump supplies the cells up to {pump_range} orthogonal steps away; rivers and seas supply those next to them.
    about: voting
    effect: |
      limit tally of residence to at most 0 if round >= first_dry_round and not cells of residence overlaps watered

cards:
  running_water:
    kind: medium_promise
    name: Running water
    target: 4
    text: Build {target} Water Pumps.
    kept: pumps >= target of this
    sources: {name: assumed, kind: assumed, worth: assumed}
  water_baron:
    kind: special_promise
    name: Water baron
    with: [promises]
    text: Have the most Water Pumps. A tie counts, if you have any.
    kept: pumps > 0 and pumps >= highest pumps of opponent for each opponent
    sources: {name: assumed, worth: assumed, kept: {status: ruling, note: That a tie counts.}}

checks:
  pump_tiles: {text: There are 24 Water Pumps., that: copies of pump is 24}
