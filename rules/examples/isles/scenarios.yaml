# The hexagon in the middle is c3. The generator's first rolls are 5, 3, 4, 1 with seed 2.
scenarios:
  the_island_is_dealt_and_the_bandit_starts_in_the_dunes:
    expect: |
      size of ground is 19 and (count of chits in a land in ground) is 18
      size of corners of island is 54 and size of edges of island is 72
      bandit is cells of first dunes in ground

  the_second_villages_are_founded_in_reverse:
    steps:
      - play: [c1_north_corner, c1_northeast, d1_north_corner, d1_northeast, e1_north_corner, e1_northeast]
      - mover: 3

  a_village_keeps_its_distance:
    steps:
      - play: c1_north_corner
      - offered: [c1_northeast, c1_northwest]
      - play: c1_northeast
      - refuse: c1_northeast_corner
      - play: d1_north_corner

  the_dice_say_which_lands_produce:
    seed: 2
    given: |
      create forest in ground at "c3" called wood_land
      create chit_8 in wood_land
      create pit in ground at "d3" called clay_land
      create chit_6 in clay_land
      set villages to "c3_northeast_corner c3_south_corner"
      set villages of seat_2 to "c3_northwest_corner"
      do turn
    expect: |
      (sum of face of die for each die in tray) is 8
      stock(wood) is 2 and stock(clay) is 0
      stock(wood) of seat_2 is 1

  the_bandit_stops_a_land:
    given: |
      create forest in ground at "c3" called wood_land
      create chit_8 in wood_land
      set villages to "c3_north_corner"
      set bandit to "c3"
      produce on 8
    expect: stock(wood) is 0

  a_road_stops_at_another_players_village:
    given: |
      set roads to "c3_east"
      set villages of seat_2 to "c3_northeast_corner"
      set stock(wood) to 1
      set stock(clay) to 1
      take an action of turn or else do nothing
    steps:
      - offered: [road c3_southeast, road d3_southwest]
      - play: road c3_southeast
      - expect: highway is 2 and stock(wood) is 0

  a_village_cuts_a_highway:
    example: highway
    text: Player 1 has a highway of 5 roads. A village of player 2 cuts it, and the longer part has only 3.
    given: |
      set roads to edges of "c3" without "c3_west"
      take an action of turn or else do nothing
    steps:
      - expect: highway is 5 and highway_bonus is 2
      - do: set villages of seat_2 to "c3_northeast_corner"
      - expect: highway is 3 and highway_bonus is 0

  the_seventh_point_wins:
    given: |
      set villages to "c1_north_corner d1_north_corner e1_north_corner a5_south_corner b5_south_corner c5_south_corner"
      set roads to "c3_east"
      for each good: set stock(good) to 1
      repeat 2 times: take an action of turn or else do nothing
      gain 1 stock(wood)
    steps:
      - play: village c3_southeast_corner
      - {winners: [1], expect: score is 7 and stock(wood) is 0}

  the_bank_trades_four_for_one:
    given: |
      set stock(wool) to 4
      take an action of turn or else do nothing
    steps:
      - play: [bank wool, grain]
      - expect: stock(wool) is 0 and stock(grain) is 1
