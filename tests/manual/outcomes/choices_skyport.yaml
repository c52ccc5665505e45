# What choices.md says that its cards do. Each card is named after its section.
scenarios:
  the_last_line_happens_without_a_choice:
    given: do effect of first choose_a_card_1 in market
    expect: coins is 0 and size of hand is 1 and buys is 1
  or_else_follows_a_pass:
    given: |
      create shed in hand
      set coins to 3
      do effect of first let_the_player_decline_1 in market
    steps:
      - play: pass
      - expect: coins is 2
  a_player_who_can_pay_must:
    given: |
      create shed in hand
      set coins to 1
      do effect of first ask_for_a_price_1 in market
    steps:
      - play: pass
      - expect: coins is 0 and hand holds shed
  an_alternative_is_only_offered_to_those_who_can_pay:
    given: do effect of first choose_between_effects_1 in market
    steps:
      - offered: [money, cards]
  opening_lines_that_cannot_be_met_skip_the_effect:
    given: |
      create mailbag in hand
      do effect of first all_or_nothing_the_opening_lines_1 in market
    steps:
      - over: yes
      - expect: hand holds mailbag
  cards_as_a_price_need_enough_of_them:
    given: |
      create shed in hand
      do effect of first choose_several_cards_2 in market
    steps:
      - offered: [pass]
