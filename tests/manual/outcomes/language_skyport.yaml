# What language.md says that its cards do. Each card is named after its section.
scenarios:
  the_top_cards_are_turned_round_and_so_is_a_zone_that_goes_under:
    given: |
      remove deck
      create hangar in deck
      create courier in deck
      move top 2 of deck to discards
      move discards to table
      move table under deck
    expect: top of deck is courier and bottom of deck is hangar
  an_opponent_makes_their_own_choice:
    given: |
      create shed in hand of seat_2
      do effect of first affect_other_players_2 in market
    steps:
      - mover: 2
      - play: shed
      - expect: discards of seat_2 holds shed
  a_name_keeps_the_figure_that_it_was_given:
    given: |
      draw 3 cards
      do effect of first remember_a_figure_1 in market
    expect: size of hand is 4
