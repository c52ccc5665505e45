scenarios:
  hole_warden:
    given: |
      repeat 2 times: create owl in reserve
      create hole_warden in reserve called warden
      do effect of warden
    expect: (sum of eggs of bird for each bird in reserve) is 2

  bowing_crane:
    given: |
      create owl in reserve of seat_2
      create bowing_crane in reserve called bird
      do power of bird
    steps: [{play: seat 2, mover: 2}, {play: owl, expect: size of hand is 2 and score of seat_2 is 3 + 1}]

  crest_parrot:
    given: |
      create owl in tray
      create crest_parrot in reserve called bird
      do power of bird
    steps: [{play: owl, expect: stock(seed) is 0 and score is 2 + 1}]

  reed_hunter_stops_in_time:
    given: &hunt |
      create owl in deck
      repeat 2 times: create sparrow in deck
      create reed_hunter in reserve called bird
      do power of bird
    steps: [{play: ["yes", "yes", pass], expect: score is 2 + 2}]

  reed_hunter_goes_too_far:
    given: *hunt
    steps: [{play: ["yes", "yes", "yes"], expect: score is 2 and size of discards is 3}]

  tall_wader:
    given: |
      create tall_wader in hand
      create sparrow in hand
      do turn
    steps: [{play: [play tall_wader, forest, play sparrow], offered: [wetland]}]

  white_wader:
    players: 3
    given: |
      create owl in deck
      repeat 2 times: create duck in deck
      create white_wader in reserve called bird
      do power of bird
    expect: hand holds duck and hand of seat_2 holds duck and hand of seat_3 is empty and discards holds owl

  berry_finch:
    given: |
      create berry_finch in reserve called bird
      do power of bird
    expect: stock(fruit) is 2

  horned_diver:
    given: |
      create owl in hand of seat_2
      create horned_diver in reserve called bird
      this game: instead of roll: set food of die to fish
      do power of bird
    steps:
      - play: [pass, owl]
      - expect: score is 2 + 1 and stock(fish) of seat_2 is 2 and (count of die in feeder where food of die is fish) is 2

  tiny_flame_waives_an_egg:
    given: &flame |
      set stock(worm) to 0
      create tiny_flame in hand
      create owl in hand
      create welcome_robin in hand
      do turn
    steps:
      - {play: [play tiny_flame, forest, egg], offered: [play owl]}
      - {play: [owl, forest], expect: flock(forest) is 2}

  tiny_flame_waives_a_worm:
    given: *flame
    steps:
      - {play: [play tiny_flame, wetland, worm, play welcome_robin], offered: [forest]}
      - {play: forest, expect: "food_cost(first welcome_robin in pieces, worm) is 1 and flock(forest) is 1"}

  tray_flitter:
    given: |
      create owl in tray
      repeat 3 times: create sparrow in deck
      create tray_flitter in reserve called bird
      do power of bird
    steps: [{play: [reset, sparrow], expect: hand holds sparrow and discards holds owl}]
