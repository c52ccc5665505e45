scenarios:
  everyone_starts_with_four_fares_and_a_ticket:
    expect: size of hand is 4 and size of tickets is 1 and size of display is 3

  a_route_costs_fares_of_its_colour:
    example: claim
    text: A red fare and a day pass pay for the red route from Aster to Brook. One blue fare and the pass are too few for Cairn.
    given: |
      create red_fare in hand
      create day_pass in hand
      create blue_fare in hand
      do turn
    steps:
      - refuse: claim aster_cairn
      - play: [claim aster_brook, red_fare, day_pass]
      - expect: network is aster_brook and trams is 10 and size of hand is 1 and route_points is 2

  a_grey_route_takes_any_one_colour:
    given: |
      create green_fare in hand
      create blue_fare in hand
      do turn
    steps:
      - refuse: claim cairn_dover
      - play: claim brook_cairn
      - offered: [blue, green]

  a_route_is_claimed_once:
    given: |
      create red_fare in hand
      set network of seat_2 to firth_glen
      do turn
    steps:
      - refuse: claim firth_glen

  a_ticket_needs_your_own_routes_all_the_way:
    given: |
      create aster_to_dover in tickets
      set network to [aster_brook, brook_cairn]
      set network of seat_2 to cairn_dover
      do turn
    steps:
      - expect: ticket_points is -5
      - do: add brook_dover to network
      - expect: ticket_points is 5

  the_longest_line_may_pass_a_stop_twice_but_takes_no_branch:
    text: Elm, Cairn, Aster, Brook and Cairn again make 3 + 3 + 2 + 1, and Dover adds 2. Seat 2's fork leaves one arm out.
    given: |
      set network to [cairn_elm, aster_cairn, aster_brook, brook_cairn, cairn_dover]
      set network of seat_2 to [dover_elm, elm_firth, elm_glen]
    expect: |
      line is 11 and line_bonus is 5
      line of seat_2 is 6 and line_bonus of seat_2 is 0
      score is 18

  collecting_takes_two_fares:
    steps:
      - play: [collect, blind, blind]
      - {mover: 2, expect: size of hand is 6}

  a_face_up_fare_is_replaced_from_the_reshuffled_discards:
    given: |
      move deck to discards
      create day_pass in display
      do turn
    steps:
      - play: [collect, face_up day_pass]
      - expect: hand holds day_pass and size of display is 1 and discards is empty

  planning_draws_a_ticket:
    steps:
      - play: plan
      - expect: size of tickets is 2

  the_round_is_finished_once_someone_is_down_to_two_trams:
    steps:
      - do: set trams to 2
      - play: plan
      - over: no
      - play: plan
      - over: yes
