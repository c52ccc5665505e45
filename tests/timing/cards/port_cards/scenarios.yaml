scenarios:
  cloud_ogre_attacks_every_other_time:
    players: 3
    given: |
      create tea_chest in deck of seat_2
      move deck of seat_3 to discards of seat_3
      create cloud_ogre in table called ogre
      repeat 2 times: do effect of ogre
    expect: |
      coins is 1 + 5 and box holds tea_chest and discards of seat_2 is empty
      discards of seat_3 holds leak and size of discards of seat_3 is 2

  still_keeper:
    given: |
      create still_keeper in hand
      create tonic in hand
      do turn
    steps: [{play: [still_keeper, pass, pass, "yes"], expect: hand holds still_keeper}]

  curio_hall_counts_for_its_holder:
    given: |
      for each player:
        create curio_hall in hand
        create hangar in hand
      create bosun in hand of seat_2
    expect: score is 3 + 3 and score of seat_2 is 3 + 3 + 2

  tally_hand:
    given: |
      create tally_hand in hand
      create hangar in hand of seat_2
      do turn
    steps: [{play: [tally_hand, hangar], expect: top of deck is a tea_chest and top of deck of seat_2 is a hangar}]

  tally_hand_with_an_empty_pile:
    given: |
      remove each tea_chest in market
      create tally_hand in hand
      do turn
    steps: [{play: tally_hand, expect: size of deck is 10}]

  commodore:
    given: |
      create commodore in hand
      create courier in hand
      do turn
    steps: [{play: [commodore, courier], expect: size of deck is 10 - 6}]

  gilded_crate_gains_what_there_is:
    given: |
      repeat 11 times: remove first tea_chest in market
      set coins to 6
      set buys to 1
      do buying
    steps: [{play: [buy gilded_crate, "2"], expect: count of tea_chest in discards is 1 and coins is 1}]

  bunkhouse_when_played:
    given: |
      create bunkhouse in hand
      do turn
    steps: [{play: [bunkhouse, shed, shed], expect: size of discards is 2 and orders is 2}]

  bunkhouse_when_gained:
    given: |
      create bosun in discards
      create courier in discards
      move first bunkhouse in market to discards
    steps:
      - play: [bosun, bunkhouse, pass]
      - expect: deck holds bosun and deck holds bunkhouse and discards holds courier

  mast_boy:
    given: |
      create courier in deck
      create bosun in deck
      create mast_boy in hand
      do turn
    steps: [{play: [mast_boy, bosun], expect: count of shed in hand is 2 and top of deck is a courier}]

  hold_mouser:
    given: |
      create hold_mouser in hand of seat_2
      do turn
    steps:
      - {play: [pass, buy leak], mover: 2}
      - play: "yes"
      - expect: size of hand of seat_2 is 2 and (count of leak in pieces where holder of leak is seat_1) is 2

  hold_mouser_on_your_own_turn:
    given: |
      create hold_mouser in hand
      do turn
    steps: [{play: hold_mouser, expect: size of hand is 2 and discards of seat_2 is empty}]

  smelter:
    given: |
      create smelter in hand
      create silk_bale in hand
      do turn
    steps: [{play: [pass, silk_bale], expect: box holds silk_bale and coins is 6}]

  wrecker:
    given: |
      create wrecker in hand
      create hangar in hand
      do turn
    steps: [{play: [wrecker, hangar, courier], expect: discards holds courier and discards holds silk_bale}]

  promissory_note:
    given: |
      create promissory_note in hand
      do turn
    steps: [{play: [pass, "yes"], expect: box holds mailbag and count of shed in discards is 3 and coins is 1}]

  log_reader:
    given: |
      create hangar in hand
      create log_reader in table called reader
      do effect of reader
    expect: size of hand is 7 and discards holds hangar

  deck_fiddler_reshuffles_for_the_card_that_it_reveals:
    given: |
      move deck to discards
      create mailbag in deck
      create deck_fiddler in hand
      do turn
    steps: [{play: deck_fiddler, expect: size of hand is 2 and suns is 4}]

  beachcomber_takes_a_cheap_card_and_leaves_a_dear_one:
    given: |
      create long_jetty in deck
      create beachcomber in deck
      create beachcomber in table called finder
      repeat 2 times: do effect of finder
    expect: size of hand is 1 and hand holds beachcomber and top of deck is long_jetty

  long_jetty:
    given: |
      create long_jetty in hand
      repeat 2 times: do turn
    steps: [{play: [long_jetty, pass, pass, pass], expect: size of hand is 7 and buys is 2}]

  a_warehouse_sells_and_scores:
    given: |
      create bonded_store in hand
      do buying
    expect: coins is 2 and score is 3 + 2

  ballast_notices_a_discard_but_not_a_gain:
    given: |
      create loose_ballast in market called bought
      move bought to discards
      create loose_ballast in deck
      move top of deck to discards
    expect: size of hand is 1

  the_diver_brings_up_the_bottom_card:
    given: |
      move first hangar in market under deck
      create bilge_diver in table called diver
      do effect of diver
    steps: [{play: "yes", over: yes, expect: top of deck is a hangar}]

  the_tide_table_waits_until_it_is_used:
    given: |
      create tide_table in table called it
      do effect of it
      repeat 3 times: move first hangar in market to discards
    steps: [{play: [pass, "yes"], over: yes, expect: count of hangar in deck is 1}]

  the_bulwark_takes_part_of_an_attack:
    given: |
      create bulwark in table of seat_2
      repeat 3 times: create shed in hand of seat_2
      attack for 3 damage
    steps: [{play: ["yes", shed], over: yes, expect: size of hand of seat_2 is 2 and table of seat_2 is empty}]

  the_figurehead_stays:
    given: |
      create figurehead in table
      do cleanup
      do working
    expect: table holds figurehead and size of hand is 5 + 1
