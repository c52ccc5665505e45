defaults:
  given: |
    set round to 10
    set mana to 10
    for each player: create grunt in deck

scenarios:
  planting:
    given: |
      create planting in hand
      do main
    steps: [{play: planting, expect: count of young_oak in board is 2}]

  sore_monk:
    given: |
      create sore_monk in board of seat_2
      create ogre in board
      do main
    steps: [{play: [fight ogre, sore_monk], expect: size of hand of seat_2 is 1 and hand is empty}]

  humbling:
    given: |
      create humbling in traps of seat_2
      create ogre in hand
      do main
    steps: [{play: ogre, expect: health of first ogre in board is 1 and graveyard of seat_2 holds humbling}]

  sealed_order_changes_when_drawn:
    given: |
      create sealed_order in deck
      draw 1 card
    expect: hand holds rich_order or hand holds cruel_order

  each_order_destroys:
    given: |
      repeat 3 times: create ogre in board of seat_2
      for each design in [sealed_order, rich_order, cruel_order]:
        create design in hand called order
        cast order
    steps: [{play: [ogre, ogre, ogre], expect: size of graveyard of seat_2 is 3 and mana is 12 and hand holds ogre}]

  tea_leaf_reader:
    given: |
      remove deck of seat_2
      for each design in [insight, ogre, ogre, axe]: create design in deck of seat_2
      create insight in hand of seat_2
      create tea_leaf_reader in hand
      do main
    steps:
      - {play: tea_leaf_reader, offered: [axe, insight, ogre]}
      - {play: insight, expect: hand holds insight}

  lamplighter:
    given: |
      set damage of champion to 6
      create lamplighter in board
      create humbling in traps
      do turn
    steps: [{play: pass, expect: score is 28}]

  bone_hound:
    given: |
      create bone_hound in board called hound
      destroy hound
      do main
    steps: [{play: cold_relic, expect: armor is 3}]

  cave_whisperer_waits_for_a_battlecry:
    given: |
      create cave_whisperer in hand
      repeat 2 times: create bone_picker in hand
      create ogre in board
      repeat 4 times: create axe in deck
      do turn
    steps:
      - do: destroy first ogre in board
      - {play: [play cave_whisperer, play axe, play bone_picker], expect: count of axe in hand is 2}
      - {play: play bone_picker, expect: count of axe in hand is 3}

  wind_priestess:
    given: create wind_priestess in board
    expect: cost of insight is 1 and cost of ogre is 4 and cost(insight) of seat_2 is 3

  whetstone_page:
    given: |
      create whetstone_page in board
      create axe in rack
      do main
    steps: [{play: hero_power, expect: force of champion is 4}]

  toad_caller:
    given: |
      repeat 2 times:
        create toad_caller in hand
        create found_purse in hand
      do turn
    steps:
      - {play: [play found_purse, play toad_caller, play found_purse, play toad_caller, warlord seat 2]}
      - expect: score of seat_2 is 28

  glow_root_asks_where_cards_began:
    given: |
      move first ogre in deck of seat_2 to graveyard
      remove deck of seat_2
      create young_oak in deck of seat_2
      create glow_root in hand
      do main
    steps: [{play: [glow_root, ogre], expect: hand holds ogre}]

  small_bell:
    given: |
      create small_bell in hand
      create ogre in board
      do turn
    steps:
      - {play: [small_bell, ogre, small_bell, ogre], expect: health of first ogre in board is 9 and hand holds small_bell}
      - {play: pass, expect: no small_bell in hand and count of small_bell in graveyard is 2}

  night_watch:
    given: |
      create night_watch in board called guard
      deal 1 damage to guard
      do turn
    steps:
      - expect: armor is 2
      - do: deal 1 damage to first night_watch in board
      - expect: armor is 2 and damage of first night_watch in board is 2
