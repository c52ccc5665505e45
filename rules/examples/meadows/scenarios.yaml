# The gate in the middle has its town to the north and its road to the south.
defaults:
  given: |
    move first gate in bag to table at middle

scenarios:
  sides_must_match:
    given: |
      move first wall in bag to bag
      do turn
    steps:
      - play: [lay wall, n1]
      - offered: [south]

  a_tile_goes_next_to_another:
    given: |
      move first straight in bag to bag
      do turn
    steps:
      - play: lay straight
      - offered: [w1, e1, s1]
      - play: s1
      - offered: [north]

  a_complete_town_scores_two_a_tile:
    example: lay
    text: The wall closes the gate's town. Its player puts a follower there, scores both tiles, and takes the follower back.
    given: |
      move first wall in bag to bag
      do turn
    steps:
      - play: [lay wall, n1, south, n1_south]
      - expect: points is 4 and size of supply is 4 and crew is empty

  an_open_road_keeps_its_follower_and_takes_no_other:
    given: |
      move first lane_end in bag to bag
      move first straight in bag to bag
      do turn
    steps:
      - play: [lay straight, s1, north, middle_south]
      - expect: points is 0 and size of crew is 1
      - play: [lay lane_end, s2, north, pass]
      - {over: yes, expect: points is 3 and points of seat_2 is 0 and crew is empty}

  a_fork_ends_each_of_its_roads:
    given: |
      move first fork in bag to bag
      do turn
    steps:
      - play: [lay fork, s1, south]
      - offered: [middle_south, s1_east, s1_west, pass]
      - play: middle_south
      - expect: points is 2

  a_tie_scores_for_both:
    given: |
      move first lane_end in bag to table at "s2"
      move top of supply to crew at "middle_south"
      as seat_2: move top of supply to crew at "s2_north"
      move first straight in bag to bag
      do turn
    steps:
      - play: [lay straight, s1, north, pass]
      - expect: points is 3 and points of seat_2 is 3

  the_game_ends_with_the_bag:
    given: |
      move each land in bag where land is not gate to box
      move top 1 of bag to box
      do game
    steps:
      - play: [lay gate, s1, south, pass]
      - {over: yes, expect: score is 0}
