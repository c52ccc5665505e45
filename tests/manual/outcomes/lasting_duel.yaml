# What lasting.md says that its cards do. Each card is named after its section.
scenarios:
  as_usual_adds_up:
    given: |
      create react_to_an_action_or_a_phase_2 in board called tough
      deal 3 damage to tough
    expect: damage of top of board is 2
  equipment_works_from_its_carrier:
    given: |
      create ogre in board
      create equipment_that_lies_on_another_card_1 in hand called sword
      do effect of sword
    steps:
      - play: ogre
      - expect: |
          attack of top of board is 6
          attack(top of board) of seat_2 is 6
      - do: destroy top of board
      - expect: size of hand is 1
  a_bonus_for_your_own_cards_holds_for_everyone_and_leaves_the_design_alone:
    given: |
      create a_bonus_for_your_own_cards_1 in board
      create ogre in board
      create ogre in board of seat_2
    expect: |
      attack(top of board) of seat_2 is 5
      attack of top of board of seat_2 is 4
      attack of ogre is 4
