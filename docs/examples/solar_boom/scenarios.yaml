scenarios:
  the_gift_pays_when_played:
    given: |
      create neighbours_gift in hand
      do turn
    steps:
      - play: use neighbours_gift
      - expect: |
          coins is 3
          played holds neighbours_gift

  the_heat_pump_needs_groundwork:
    text: It is a level 2 card, so a level 1 heat card must come first.
    given: |
      set coins to 10
      create attic_heat_pump in hand
      do turn
    steps:
      - refuse: play attic_heat_pump
        because: pairs
      - do: create draught_strips in board
      - play: play attic_heat_pump
      - expect: |
          coins is 3
          board holds attic_heat_pump
