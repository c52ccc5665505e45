# What timing.md says that its cards do. Each card is named after its section.
scenarios:
  only_what_happened_while_it_was_in_hand_counts:
    given: |
      create ogre in board called early
      destroy early
      create a_card_that_grows_in_your_hand_1 in hand called grower
      create ogre in board called late
      destroy late
      do effect of grower
    expect: armor is 1
