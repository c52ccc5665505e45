defaults:
  given: |
    for each player:
      create red_1 in hand
      create blue_5 in hand

scenarios:
  the_next_card_of_a_colour_joins_the_display:
    given: do turn
    steps:
      - play: play 1
      - expect: display holds red_1 and fuses is 3 and size of hand is 2

  any_other_card_burns_a_fuse:
    given: do turn
    steps:
      - play: play 2
      - expect: discards holds blue_5 and fuses is 2

  the_last_fuse_loses_the_game_for_all:
    given: |
      set fuses to 1
      create red_1 in display
      do turn
    steps:
      - play: play 2
      - winners: []
      - expect: score is 0

  a_five_gives_a_clue_back_and_the_last_one_wins:
    given: |
      set clues to 0
      for each design in designs where design is not blue_5: create design in display
      do turn
    steps:
      - play: play 2
      - winners: [1, 2]
      - expect: score is 25

  a_discard_needs_a_spent_clue:
    given: do turn
    steps:
      - {refuse: discard, because: discard}
      - play: [hint_rank seat 2, "5", discard 1]
      - expect: clues is 8 and discards holds red_1

  a_hint_must_point_at_a_card:
    given: do turn
    steps:
      - play: hint_colour seat 2
      - offered: [red, blue]
      - play: red
      - expect: clues is 7

  after_the_last_draw_each_has_one_more_turn:
    given: |
      remove deck
      create green_1 in deck
      repeat: do turn
    steps:
      - play: [play 1, hint_rank seat 1, "5"]
      - over: no
      - play: play 2
      - over: yes
      - expect: score is 2

  the_game_deals_four_cards_to_four_players:
    players: 4
    given: |
      for each player: remove hand
      do game
    expect: size of hand is 4
