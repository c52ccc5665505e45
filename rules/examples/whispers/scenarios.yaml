defaults:
  players: 3
  given: |
    create confessor in hand
    create regent in hand of seat_2
    create sentry in hand of seat_3

scenarios:
  a_right_guess_puts_a_player_out_before_their_turn:
    given: |
      create sentry in deck
      do turn
    steps:
      - play: [play sentry, seat 2, regent]
      - expect: seat_2 is out and hand of seat_2 is empty
      - mover: 3

  a_wrong_guess_does_nothing:
    given: |
      create sentry in deck
      do turn
    steps:
      - play: [play sentry, seat 2]
      - refuse: sentry
      - play: heir
      - mover: 2

  the_confessor_looks_at_a_hand:
    given: do turn
    steps:
      - play: play confessor
      - offered: [seat 2, seat 3]

  the_lower_card_loses_a_duel:
    given: |
      create duellist in deck
      do turn
    steps:
      - play: [play duellist, seat 2]
      - expect: out and not seat_2 is out

  the_chaperone_protects_until_your_next_turn:
    given: |
      repeat 3 times: create confessor in deck
      create chaperone in deck
      repeat 2 times: do turn
    steps:
      - play: [play chaperone, play confessor]
      - offered: [seat 3]
      - play: [seat 3, play confessor]
      - expect: not targetable
      - play: seat 2
      - expect: targetable

  the_envoy_makes_the_heir_leave:
    given: |
      turn top of hand of seat_3 into heir
      create envoy in deck
      do turn
    steps:
      - play: [play envoy, seat 3]
      - expect: seat_3 is out and hand of seat_3 is empty

  the_envoy_draws_the_set_aside_card_from_an_empty_deck:
    given: |
      remove deck
      create heir in aside
      create envoy in deck
      do turn
    steps:
      - play: [play envoy, seat 1]
      - expect: hand holds heir and discards holds confessor

  the_regent_trades_hands:
    given: |
      create regent in deck
      do turn
    steps:
      - play: [play regent, seat 3]
      - expect: hand holds sentry and hand of seat_3 holds confessor

  the_duchess_must_be_played_beside_the_regent:
    given: |
      turn top of hand into regent
      create duchess in deck
      do turn
    steps:
      - {refuse: play regent, because: discretion}

  playing_the_heir_is_the_end_of_your_round:
    given: do turn
    steps:
      - play: play heir
      - expect: out

  the_last_one_in_wins_the_round_and_starts_the_next:
    players: 3
    given: |
      set favours of seat_3 to 4
      do game
    steps:
      - do: |
          for each player where seat of player < 3: leave court
      - over: yes
      - winners: [3]
      - expect: first_player is seat_3 and not out
