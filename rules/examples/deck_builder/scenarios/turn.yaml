# Before it is shuffled, a starting deck is 3 sheds on top of 7 mailbags.
scenarios:
  everyone_starts_with_ten_cards:
    players: 4
    expect: |
      all of size of hand is 5 and size of deck is 5 and score is 3 for each player

  cargo_pays_for_one_card:
    given: |
      create mailbag in hand
      create tea_chest in hand
      create silk_bale in hand
      create shed in hand
      do turn
    steps:
      - play: pass
      - expect: coins is 6
      - refuse: buy sky_tower
        because: buy
      - play: buy hangar
      - mover: 2
      - expect: |
          discards holds hangar and size of discards is 5
          size of hand is 5
          coins is 0
          score is 4 + 3

  the_discards_are_shuffled_only_when_the_deck_runs_out:
    given: |
      move top 8 of deck to discards
      draw 2 cards
      move hand to table
      set round to size of discards
      draw 3 cards
    expect: round is 8 and size of hand is 3 and size of deck is 5 and discards is empty

  drawing_stops_when_there_is_nothing_left:
    given: draw 12 cards
    expect: size of hand is 10

  the_round_of_the_last_tower_is_played_out:
    steps:
      - do: |
          for each sky_tower in market: remove sky_tower
          create sky_tower in market
          set coins to 8
      - play: [pass, buy sky_tower]
      - mover: 2
      - play: [pass, pass]
      - {winners: [1], expect: score is 9}

  the_game_stops_after_the_last_round:
    steps:
      - do: set round to 19
      - play: [pass, pass, pass, pass]
      - over: no
      - play: [pass, pass, pass, pass]
      - winners: [1, 2]
