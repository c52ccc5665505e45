defaults:
  given: |
    set host to player
    set round to 1
    for each player:
      take the board easy_beach
      put up city_hall at "f1 g1 f2 g2"

scenarios:
  each_player_picks_a_side_of_the_beach:
    given: do choosing_boards
    steps:
      - offered: [easy_beach, expert_beach]
      - play: [easy_beach, expert_beach]
      - expect: size of free > size of free of seat_2

  the_harbor_costs_four_with_its_coastal_cells:
    given: do nothing
    expect: harbor_cost is 4

  the_beach_starts_richer:
    players: 4
    given: |
      for each player: remove borough
      do founding
    steps:
      - play: [f1 g1 f2 g2, easy, f1 g1 f2 g2, easy, f1 g1 f2 g2, easy, f1 g1 f2 g2, easy]
      - expect: (list of money for each player) is [6, 7, 7, 8]

  the_sides_have_eleven_and_twenty_two_coastal_cells:
    given: set board of seat_2 to expert_beach
    expect: |
      size of coast is 11 and size of coast of seat_2 is 22
      "d1" is in coast and "e1" is not in coast and "c1" is not in coast

  coastal_cells_cost_a_dollar_more:
    given: |
      set money to 7
      do building
    steps:
      - play: [build park2, d4 d5]
      - expect: money is 3
      - refuse: [build park3, d6 e6 e7]
        because: build
      - play: [build park2, d6 e6]
      - expect: money is 0

  growing_onto_the_coast_costs_a_dollar:
    given: |
      put up r1 at "e1"
      put up school at "e2"
      put up r1 at "h1"
      put up library at "i1 j1"
      do building
    steps:
      - refuse: grow r1 at e1
        because: grow
      - do: set money to 1
      - play: [grow r1 at e1, d1 e1]
      - expect: money is 0

  the_sea_lifts_an_r2_to_an_r3:
    example: sea_view
    text: >-
      Under the School and City Hall, the R1 grows to level 2. If it grows away from the sea, it stops there. If it pays
      for a coastal cell, the sea reaches it too, and it grows to level 3.
    given: |
      set money to 1
      put up r1 at "e2"
      put up school at "f3"
      do building
    steps:
      - refuse: [grow r1, e2 e3, grow r2]
        because: homes_need_culture
      - play: [grow r1, d2 e2, grow r2, e1 d2 e2]
      - expect: borough holds an r3

  the_harbor_stands_in_the_sea_and_costs_four:
    given: |
      set money to 4
      do building
    steps:
      - expect: not ground of park1 overlaps sea of board
      - refuse: [build park1, c4]
      - play: build harbor
      - refuse: e4 f4 e5 f5
        because: water_cells
      - refuse: b4 c4 b5 c5
        because: water_cells
      - play: c4 d4 c5 d5
      - expect: money is 0

  the_water_cells_of_the_harbor_lie_side_by_side:
    given: |
      take the board expert_beach
      set enlargements to 2
    expect: allowed(harbor, "c7 d7 c8 d8") and not allowed(harbor, "d9 e9 d10 e10")

  seven_by_seven_means_the_starting_land:
    given: |
      for each cell in free without "d7": put up park1 at cell
    steps:
      - expect: seven_by_seven is not kept
      - do: put up park1 at "d7"
      - expect: seven_by_seven is kept and size of cells of borough is 49

  blocked_cells_count_towards_the_expert_sides_forty_nine:
    given: |
      remove borough
      take the board expert_beach
      for each cell in free without "d2": put up park1 at cell
    steps:
      - expect: seven_by_seven is not kept
      - do: put up park1 at "d2"
      - expect: seven_by_seven is kept and size of cells of borough + size of blocked is 49

  a_free_building_pays_for_the_coast_and_city_hall_does_not:
    given: |
      for each player: remove borough
      do founding
      set money to 0
      advance on construction to 1
    steps:
      - play: [d1 e1 d2 e2, easy]
      - expect: money is 6
      - play: [d1 e1 d2 e2, easy]
      - refuse: [park1, d5]
        because: grant
      - do: set money to 1
      - play: [park1, d5]
      - expect: money is 0

  the_sea_is_no_building_for_a_cultural_victory:
    options: {victory: cultural}
    given: |
      for each plan in [school, library, museum, clinic]: put up plan at first cell in free
    expect: size of cultural_areas is 6 and not game_over
