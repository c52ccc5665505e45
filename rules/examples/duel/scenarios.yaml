defaults:
  given: |
    set round to 10
    set mana to 10
    repeat 5 times:
      for each player: create grunt in deck

scenarios:
  minions_strike_each_other:
    given: |
      create ogre in board
      create grunt in board of seat_2
      do main
    steps:
      - play: [fight ogre, grunt]
      - expect: graveyard of seat_2 holds grunt and damage of first ogre in board is 1
      - refuse: fight ogre

  only_charge_attacks_at_once:
    given: |
      create grunt in hand
      create dust_hare in hand
      do main
    steps:
      - play: [play grunt, play dust_hare]
      - refuse: fight grunt
      - play: [fight dust_hare, warlord]
      - expect: score of seat_2 is 28

  taunt_goes_first:
    given: |
      create ogre in board
      create gate_ox in board of seat_2
      do main
    steps:
      - play: fight ogre
      - offered: [gate_ox]

  the_hero_power_works_once_a_turn:
    given: do turn
    steps:
      - play: hero_power
      - {refuse: hero_power, expect: armor is 2 and mana is 8}
      - play: [pass, hero_power]
      - expect: armor of seat_2 is 2

  a_weapon_wears_out_against_armor:
    given: |
      create axe in hand
      set armor of seat_2 to 4
      repeat 2 times: do turn
    steps:
      - play: [play axe, fight warlord, warlord, pass, pass, fight warlord, warlord]
      - expect: score of seat_2 is 28 and graveyard holds axe

  a_fallen_hero_ends_the_game:
    given: |
      set damage of enemy_champion to 28
      create ember_dart in hand
      do main
    steps:
      - play: [ember_dart, warlord seat 2]
      - winners: [1]

  the_game_opens_with_three_cards_and_a_draw:
    given: |
      set round to 0
      do game
    expect: size of hand is 4 and mana is 1

  insight:
    given: |
      create insight in hand
      do main
    steps: [{play: insight}, {expect: size of hand is 2}]

  acorn_keeper_fills_what_room_there_is:
    given: |
      repeat 6 times: create grunt in board
      create acorn_keeper in board called keeper
      destroy keeper
    expect: count of sapling in board is 1

  flag_waver:
    given: |
      create flag_waver in board
      for each player: create ogre in board
    expect: |
      attack of first ogre in board is 5
      attack of first flag_waver in board is 1
      attack of first ogre in board of seat_2 is 4

  found_purse:
    given: |
      create found_purse in hand
      create found_purse in deck
      draw 1 card
      do main
    steps: [{play: found_purse}, {expect: armor is 1 and mana is 11}]

  hired_mourner:
    given: |
      for each player: create grunt in board
      create hired_mourner in board
      destroy each minion in characters
    expect: armor is 2

  ink_moth_loses_its_boost_with_its_life:
    given: |
      create ink_moth in board of seat_2
      create insight in hand
      do main
    steps:
      - play: insight
      - expect: health of first ink_moth in board of seat_2 is 4
      - do: destroy first ink_moth in board of seat_2
      - expect: health of first ink_moth in graveyard of seat_2 is 3

  tin_martyr:
    given: |
      create tin_martyr in board of seat_2 called martyr
      deal 3 damage to martyr
    expect: armor of seat_2 is 3 and armor is 0

  homing_imp:
    given: |
      create homing_imp in board of seat_2 called imp
      deal 5 damage to imp
      clear the dead
    expect: any homing_imp in hand of seat_2 where damage of homing_imp is 0

  slate_tortoise:
    given: |
      create slate_tortoise in board called tortoise
      repeat 2 times: deal 3 damage to tortoise
    expect: damage of first slate_tortoise in board is 4

  barefoot_hermit:
    given: |
      create ogre in hand
      create barefoot_hermit in board
      do main
    steps: [{expect: size of hand is 1}, {play: play ogre}, {expect: size of hand is 1 and hand holds grunt}]

  night_copyist:
    given: |
      create night_copyist in board
      repeat 2 times: create found_purse in hand
      do main
    steps: [{play: [found_purse, found_purse]}, {expect: size of hand is 1}]

  hidden_pit:
    given: |
      create hidden_pit in hand
      create ogre in board of seat_2
      do turn
    steps:
      - play: [hidden_pit, pass, fight ogre, warlord]
      - expect: score is 30 and traps is empty and graveyard of seat_2 holds ogre

  hot_temper:
    given: |
      create hot_temper in hand
      create ogre in board
      do turn
    steps:
      - play: [hot_temper, ogre]
      - expect: attack of first ogre in board is 7
      - play: pass
      - expect: attack of first ogre in board is 4

  safe_conduct:
    given: |
      create safe_conduct in hand
      for each player: create ogre in board
      repeat 2 times: do turn
    steps:
      - play: [safe_conduct, ogre, pass, fight ogre]
      - offered: [warlord]
      - play: [warlord, pass, pass, fight ogre]
      - offered: [warlord, ogre]

  crib_notes:
    given: |
      create crib_notes in hand
      repeat 2 times: create insight in hand
      do turn
    steps:
      - play: [crib_notes, play grunt, insight]
      - expect: mana is 10 - 1 - 1
      - play: insight
      - expect: mana is 8 - 3

  creeping_rust:
    given: |
      create creeping_rust in hand
      create ogre in board of seat_2
      do turn
    steps:
      - play: [creeping_rust, ogre, pass, fight ogre, warlord]
      - expect: score is 28

  rented_plate:
    given: |
      create rented_plate in hand
      repeat 2 times: do turn
    steps: [{play: [rented_plate, pass]}, {expect: armor is 6}, {play: pass}, {expect: armor is 2}]

  paper_legion:
    given: |
      create paper_legion in hand
      create ogre in hand
      repeat 2 times: do turn
    steps:
      - play: [paper_legion, ogre, pass, pass]
      - expect: board holds ogre
      - play: pass
      - expect: graveyard holds ogre

  rising_chant_counts_itself:
    given: |
      create rising_chant in hand
      create insight in hand
      do turn
    steps: [{play: [insight, play grunt, rising_chant]}, {expect: armor is 4}]

  bone_picker:
    given: |
      repeat 2 times: create bone_picker in hand
      create ogre in board
      create grunt in board of seat_2
      do main
    steps:
      - play: play bone_picker
      - expect: size of hand is 1
      - play: [fight ogre, grunt, play bone_picker]
      - expect: hand holds grunt

  old_grudge:
    given: |
      create old_grudge in hand of seat_2
      do turn
    steps: [{play: [hero_power, pass, old_grudge]}, {expect: armor is 0 and score is 30}]

  clean_slate:
    given: |
      create clean_slate in hand
      create ogre in hand
      create axe in hand
      create insight in hand
      do main
    steps:
      - play: [clean_slate, ogre, axe, pass]
      - expect: count of grunt in hand is 2 and hand holds insight and size of graveyard is 3

  roll_call:
    given: |
      create ogre in deck
      create axe in deck
      create roll_call in hand
      do main
    steps: [{play: roll_call}, {expect: "hand holds ogre and item(1, deck) is an axe"}]

  thin_the_ranks:
    given: |
      create thin_the_ranks in hand
      repeat 2 times:
        create ogre in board of seat_2
        create grunt in board of seat_2
      do main
    steps:
      - {play: thin_the_ranks, mover: 2}
      - play: [grunt, grunt]
      - {mover: 1, expect: count of minion in board of seat_2 is 2 and no grunt in board of seat_2}

  stray_sparks_hit_different_characters:
    given: |
      create stray_sparks in hand
      create ogre in board of seat_2
      do main
    steps: [{play: stray_sparks}, {expect: all of damage of card is 2 for each card in board of seat_2}]

  second_muster:
    given: |
      create second_muster in hand
      create grunt in graveyard
      repeat 2 times: create ogre in graveyard
      do main
    steps:
      - play: [second_muster, ogre]
      - offered: [grunt, pass]
      - play: grunt
      - expect: size of board is 3

  tall_poppy:
    given: |
      create tall_poppy in hand
      create grunt in board
      create ogre in board of seat_2
      do main
    steps: [{play: tall_poppy}, {offered: [ogre]}, {play: ogre}, {expect: graveyard of seat_2 holds ogre}]

  three_roads:
    given: |
      create three_roads in hand
      do main
    steps:
      - play: [three_roads, plant]
      - offered: [study, shelter]
      - play: shelter
      - expect: armor is 4 and count of sapling in board is 2 and hand is empty

  press_sergeant:
    given: |
      create press_sergeant in hand
      create ogre in hand
      create dust_hare in hand
      do main
    steps:
      - play: press_sergeant
      - offered: [play dust_hare, pass]
      - play: dust_hare
      - expect: mana is 6 and board holds dust_hare

  scrap_titan:
    given: |
      create scrap_titan in hand
      create grunt in board
      do main
    steps:
      - refuse: play scrap_titan
      - play: [hero_power, play scrap_titan, grunt]
      - expect: armor is 0 and mana is 5 and graveyard holds grunt and board holds scrap_titan

  stolen_hour:
    given: |
      create stolen_hour in hand
      do turn
    steps: [{play: [stolen_hour, pass], mover: 1}, {play: pass, mover: 2}]

  long_sleep:
    given: |
      set damage of champion to 20
      create long_sleep in hand
      repeat 2 times: do turn
    steps: [{play: [long_sleep, pass, pass], mover: 2, expect: score is 25}]

  grave_mimic:
    given: |
      create grave_mimic in hand
      create acorn_keeper in graveyard
      create ogre in graveyard
      do main
    steps:
      - {play: grave_mimic, offered: [acorn_keeper]}
      - {play: acorn_keeper, expect: count of sapling in board is 2}

  gag_order:
    given: |
      create gag_order in hand
      create flag_waver in board of seat_2
      create ogre in board of seat_2
      do main
    steps: [{play: [gag_order, flag_waver]}, {expect: attack of first ogre in board of seat_2 is 4}]

  wet_blanket:
    given: |
      create wet_blanket in board of seat_2
      create grave_mimic in hand
      create acorn_keeper in graveyard
      do main
    steps: [{play: grave_mimic, offered: [hero_power, pass]}]

  two_lens_grinders_add_up_for_spells_alone:
    given: |
      repeat 2 times: create lens_grinder in board
      create ember_dart in hand
      do main
    steps:
      - play: [ember_dart, warlord seat 2]
      - expect: score of seat_2 is 26
      - play: [fight lens_grinder, warlord]
      - expect: score of seat_2 is 25

  pocket_size_outdoes_boosts_but_not_flags:
    given: |
      create pocket_size in hand
      create flag_waver in board
      create ogre in board called big
      boost big by 3 attack and 0 health
      do main
    steps:
      - play: [pocket_size, ogre]
      - expect: attack of first ogre in board is 2 + 1 and first ogre in board has taunt

  quiet_word:
    given: |
      create quiet_word in hand
      create acorn_keeper in board of seat_2 called keeper
      boost keeper by 3 attack and 3 health
      do main
    steps:
      - play: [quiet_word, acorn_keeper]
      - expect: health of first acorn_keeper in board of seat_2 is 2
      - do: destroy first acorn_keeper in board of seat_2
      - expect: no sapling in board of seat_2

  a_transformed_minion_starts_afresh:
    given: |
      create wet_blanket in board called victim
      boost victim by 5 attack and 5 health
      deal 2 damage to victim
      silence victim
      create green_curse in hand called curse
      cast curse
    steps:
      - play: wet_blanket
        expect: >-
          any sapling in board where attack of sapling is 1 and health of sapling is 1
          and damage of sapling is 0 and in_force of sapling

  the_priest_heals_for_what_a_spell_itself_dealt:
    given: |
      create leech_priest in board
      create slate_tortoise in board of seat_2
      set damage of champion to 10
      set armor of seat_2 to 1
      this game:
        when damage of a minion of anyone increases: deal 1 damage to enemy_champion
      repeat 2 times:
        create ember_dart in hand called dart
        cast dart
    steps:
      - {play: slate_tortoise, expect: damage of champion is 10 - 1}

  a_copy_has_the_state_of_its_original:
    given: |
      create flag_waver in board
      create ogre in board called original
      boost original by 1 attack and 2 health
      deal 3 damage to original
      until original leaves play: allow taunt of original
      create mirror_pool in hand called pool
      cast pool
      destroy original
    steps:
      - play: ogre
        expect: >-
          any ogre in board where attack of ogre is 4 + 1 + 1 and health of ogre is 5 + 2
          and damage of ogre is 3 and ogre has taunt

  a_frozen_minion_misses_one_chance_to_attack:
    given: |
      create ogre in board of seat_2
      create hoarfrost in hand
      do turn
    steps:
      - play: [play hoarfrost, ogre of seat 2, pass]
      - {mover: 2, refuse: fight ogre}
      - {play: pass, over: yes, expect: no frozen minion in characters}

  a_discovered_card_is_a_new_one:
    given: discover one of [grunt]
    steps: [{play: grunt, expect: size of hand is 1 and origin of top of hand is nothing}]

  stray_notes_offer_the_three_fire_spells:
    given: |
      create stray_notes in hand
      do main
    steps: [{play: play stray_notes, offered: [ember_dart, hot_temper, stray_sparks]}]

  the_keeper_counts_only_the_deaths_that_it_saw_from_your_hand:
    given: |
      repeat 3 times: create grunt in board
      create grunt in board of seat_2
      destroy first grunt in board
      create grave_keeper in hand
      destroy each grunt in characters
      do main
    steps: [{play: play grave_keeper, expect: armor is 2}]

  a_windfall_only_cheapens_what_it_drew:
    given: |
      create ogre in hand
      repeat 2 times: create ogre in deck
      create windfall in hand called gift
      cast gift
    expect: (sum of cost of card for each card in hand) is 3 * cost of ogre - 2

  the_warden_helps_only_its_neighbours:
    given: |
      repeat 2 times: create grunt in board
      create hedge_warden in board
      create grunt in board
      create grunt in board of seat_2
    expect: (list of attack of grunt for each grunt in characters) is [1, 2, 2, 1]
