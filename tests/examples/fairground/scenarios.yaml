# Everyone starts with 5 coins and no fame.
scenarios:
  the_table_is_read_as_its_settings_say:
    given: do nothing
    expect: |
      size of deck is 2 + 2 + 3 + 1 + 1 + 1
      area of swing is lawn and season of swing is spring
      area of swing_2 is pier and season of swing_2 is autumn and price of swing_2 is 2
      price of coconuts is 1 and reverse of coconuts is closed
      figure of blue_2 is 2
      size of cells of meadow is 5
  a_design_can_be_left_out:
    without: [big_wheel]
    given: do nothing
    expect: size of deck is 7
  the_printed_price: {switched_off: [misprints], given: do nothing, expect: price of carousel is 3}
  the_corrected_price: {with: [misprints], given: do nothing, expect: price of carousel is 4}
  half_of_five_rounded_up: {given: do nothing, expect: entry_fee is 3}
  a_change_has_a_sign:
    given: |
      gain 1 coin
      lose 3 coins
    expect: balance is -2
  a_declined_consolation_is_kept_for_later:
    given: |
      set fame to 9
      create swing in hand
      do turn
    steps:
      - {do: lose 1 fame, play: pass}
      - {do: lose 1 fame, play: "yes"}
      - do: lose 1 fame
      - expect: fame is 9 - 3 + 3 and coins is 4
  a_tip_that_is_paid: {given: tip, steps: [{play: "yes"}, {expect: coins is 3 and fame is 5}]}
  a_tip_that_is_not: {given: tip, steps: [{play: pass}, {expect: coins is 5 and fame is 0}]}
  the_turns_go_the_other_way: {given: about_turn, expect: next_in_turn is seat_3}
  the_poor_win:
    given: |
      set coins of seat_2 to 1
      close_early
    steps: [{winners: [2]}]
  a_whisper_moves_nothing:
    given: |
      create swing in hand
      whisper
    expect: size of hand is 1
  a_peek_may_stop_early: {given: peek, steps: [{play: ["yes", pass]}, {expect: coins is 6}]}
  the_order_of_burial_is_chosen:
    given: |
      create red_1 in bag
      create blue_2 in bag
      bury
    steps: [{play: blue_2}, {expect: size of deck is 12 and bag is empty}]
  three_of_four:
    given: hamper
    steps: [{play: [money, glory, more_glory]}, {expect: coins is 6 and fame is 11}]
  an_exact_total:
    given: |
      for each one in [swing, big_wheel, carousel]: create one in hand
      pay_in_kind
    steps: [{refuse: carousel}, {play: [swing, big_wheel]}, {expect: size of bag is 2}]
  only_this_turn_counts:
    given: |
      create darts in bag
      create swing in hand
      create swing in hand
      do turn
    steps:
      - do: |
          create coconuts in bag
          boast
          tribute
      - expect: fame is 1 and coins is 6
  last_turn_is_remembered:
    given: |
      create swing in hand
      create swing in hand
      repeat 2 times: do turn
    steps:
      - play: [open swing]
      - do: nostalgia
      - expect: coins is 5 - 1 + 1
  what_lies_on_a_ride:
    given: |
      create swing in bag called seat_ride
      create red_1 in seat_ride
      shake_out
    expect: coins is 6
