scenarios:
  dock_rat:
    given: |
      as seat_2: draw 5 cards
      create dock_rat in hand
      do turn
    steps:
      - {play: [dock_rat, shed, shed], expect: size of hand of seat_2 is 3}
      - {play: cash_in, expect: coins is 1 and coffers is 1}

  only_a_gain_while_working_draws:
    given: do turn
    steps:
      - {do: move first hangar in market to discards, expect: size of hand is 1}
      - {play: pass, do: move first hangar in market to discards, expect: size of hand is 1}

  lamp_snuffer:
    given: |
      create lamp_snuffer in hand
      create hangar in hand
      do nightfall
    steps: [{play: [lamp_snuffer, hangar, wisp], expect: discards holds wisp and box holds hangar}]

  wisp:
    given: |
      create wisp in table called spirit
      do effect of spirit
    expect: size of hand is 1
