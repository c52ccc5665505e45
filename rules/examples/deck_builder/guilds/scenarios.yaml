scenarios:
  an_ability_needs_its_ally_and_works_once_for_each_copy:
    given: |
      repeat 2 times: create rope_maker in hand
      do turn
    steps:
      - {play: play rope_maker, refuse: use rope_maker}
      - {play: [play rope_maker, use rope_maker], offered: [use rope_maker, pass]}
      - {play: use rope_maker, offered: [pass], expect: coins is 4}

  ballast_is_scrapped_from_play:
    given: |
      create old_ballast in hand
      do turn
    steps: [{play: [pass, jettison old_ballast], expect: coins is 3 and box holds old_ballast}]

  the_clerk_notices_a_gain_but_not_a_scrapping:
    given: |
      create harbor_clerk in table
      scrap first hangar in market
      move first bosun in market to discards
    steps: [{play: "yes", over: yes, expect: top of deck is a bosun}]

  a_charter_scores_wherever_its_owner_has_it:
    given: |
      create signed_charter in deck
      create signed_charter in discards
      for each player: create sky_tower in hand
    expect: score is 3 + 6 + 2 and score of seat_2 is 3 + 6
