scenarios:
  each_player_is_dealt_a_different_board_and_picks_its_side:
    players: 4
    seats: {1: mexico_city, 3: houston, 4: toronto}
    given: |
      set host to player
      do choosing_boards
    steps:
      - mover: 2
      - offered: [quebec_map, atlanta_map]
      - play: atlanta_map
      - expect: |
          (list of board for each player) is [mexico_city_map, atlanta_map, houston_map, toronto_map]
          seat_2 has atlanta and borough of seat_2 holds an airport and not borough holds an airport

  boards_may_be_chosen_instead:
    options: {cities: chosen}
    given: |
      set host to player
      do choosing_boards
    steps:
      - play: houston_map
      - offered: [mexico_city_map, san_francisco_map, quebec_map, atlanta_map, new_york_map, toronto_map]

  there_are_eight_cities_on_four_boards:
    expect: |
      size of all_cities is 8 and size of unclaimed is 4
      all of size of sides of city is 2 for each city in unclaimed
