# The generator's first rolls are 5, 3, 4, 1 with seed 2.
defaults: {seed: 2}

scenarios:
  rolls_add_up_and_holding_banks_them:
    steps:
      - play: [roll, roll]
      - expect: stake is 8 and points is 0
      - play: hold
      - {mover: 2, expect: stake is 0 and points is 8}

  a_one_loses_the_stake_but_not_the_bank:
    steps:
      - do: set points to 20
      - play: [roll, roll, roll, roll]
      - {mover: 2, expect: stake is 0 and points is 20}

  one_point_short_plays_on:
    steps:
      - do: set points to 94
      - play: [roll, hold]
      - {mover: 2, expect: points is 99}

  banking_the_goal_wins_at_once:
    players: 3
    steps:
      - do: set points to 95
      - play: roll
      - over: no
      - play: hold
      - {winners: [1], expect: score is 100}
