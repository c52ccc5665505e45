scenarios:
  an_ally_ability_needs_other_crew_and_works_once_for_each_copy:
    given: |
      repeat 2 times: create rope_maker in hand
      do turn
    steps:
      - {play: play rope_maker, refuse: rally rope_maker}
      - {play: [play rope_maker, rally rope_maker], offered: [rally rope_maker, pass]}
      - {play: rally rope_maker, offered: [pass], expect: coins is 4}

  a_short_deck_is_filled_up_from_below:
    given: |
      move deck to discards
      create rope_maker in deck
      move top 3 of deck to table
    expect: size of table is 3 and table holds rope_maker and discards is empty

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

  a_card_is_acquired_once:
    given: |
      create harbor_clerk in table
      create press_agent in table called agent
      do effect of agent
    steps: [{play: [bosun, "yes"], over: yes, expect: top of deck is a bosun}]

  an_outpost_shelters_only_its_owner:
    players: 3
    given: |
      create watchtower in table
      for each player: create shed in hand
      as seat_2: attack for 1 damage
    steps:
      - play: [watchtower, pass, shed, pass]
        over: yes
        expect: table holds watchtower and size of hand is 1 and hand of seat_3 is empty

  outposts_and_forts_stay_in_play:
    given: |
      create watchtower in table
      create guildhall in table
      do cleanup
      do working
      for each card in table: do ability of card
    expect: size of table is 2 and coins is 1 and size of hand is 5 + 1

  what_outposts_leave_gets_through:
    given: |
      repeat 2 times: create watchtower in table
      repeat 4 times: create shed in hand
      as seat_2:
        attack for 5 damage
        attack for 1 damage
    steps: [{play: [watchtower, watchtower, shed, shed], over: yes, expect: table is empty and size of hand is 2}]

  an_attacker_may_spend_damage_on_a_fort:
    given: |
      create guildhall in table
      repeat 4 times: create shed in hand
      as seat_2:
        attack for 2 damage
        attack for 3 damage
    steps:
      - {play: [pass, shed, shed], expect: table holds guildhall}
      - {play: [guildhall, shed], over: yes, expect: discards holds guildhall and size of hand is 1}

  a_card_that_comes_with_an_acquired_one_is_acquired_too:
    given: |
      this game:
        after acquire if card is a bosun: move first courier in market to hand
      move first bosun in market to discards
    expect: count of card acquired this game is 2

  an_ability_waits_for_what_it_requires:
    given: |
      create tallyman in table
      create mailbag in hand
      do turn
    steps:
      - {play: use tallyman, expect: during buying and buys is 2, refuse: use tallyman}

  a_toast_makes_a_lone_card_allied:
    given: |
      create rope_maker in table
      create toastmaster in hand
      do turn
    steps:
      - {play: [play toastmaster, jettison toastmaster], expect: coins is 1}
      - {play: rally rope_maker, expect: coins is 3}

  a_mixed_lot_counts_cargo_crew_and_guard_but_no_edict:
    given: |
      create sentry in berth
      create mailbag in table
      create mixed_lot in table called lot
      do effect of lot
    expect: coins is 3

  the_crane_counts_empty_piles_and_pulls_down_an_outpost:
    given: |
      remove each hangar in market
      move each bosun in market to discards of seat_2
      create watchtower in table of seat_2
      create wrecking_crane in table called crane
      do effect of crane
    steps: [{play: watchtower of seat 2, expect: coins is 2 and discards of seat_2 holds watchtower}]

  the_grant_rewards_whoever_acquires_a_building:
    given: |
      as seat_2: acquire first hangar in market
      acquire first bosun in market
    expect: renown is 0 and renown of seat_2 is 1 and score of seat_2 is 3 + 3 + 1
