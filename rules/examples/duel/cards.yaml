cards:
  warlord: {kind: hero, health: 30}
  sapling: {kind: minion, attack: 1, health: 1, school: nature, starts_in: nothing}
  grunt: {kind: minion, cost: 1, attack: 1, health: 2, school: fire, count: 2}
  ogre: {kind: minion, cost: 4, attack: 4, health: 5, school: shadow, count: 2}
  gate_ox: {kind: minion, tribe: beast, cost: 3, attack: 1, health: 5, keywords: [taunt]}
  dust_hare: {kind: minion, tribe: beast, cost: 2, attack: 2, health: 1, keywords: [charge]}
  axe: {kind: weapon, cost: 2, attack: 3, durability: 2}
  insight: {kind: spell, cost: 3, effect: draw 2 cards}
  ember_dart:
    kind: spell
    school: fire
    cost: 1
    effect: |
      choose a character in characters
      have this deal 2 damage to character
  acorn_keeper: {kind: minion, school: nature, cost: 3, attack: 2, health: 2, deathrattle: summon 2 new sapling}
  flag_waver:
    kind: minion
    cost: 3
    attack: 1
    health: 4
    effect: increase attack of minion by 1 if minion is in board and minion is not this

  # Events
  found_purse:
    kind: spell
    effect: |
      gain 1 mana
      when this enters hand from deck:
        reveal this
        gain 1 armor
  hired_mourner:
    kind: minion
    school: shadow
    cost: 2
    attack: 1
    health: 3
    effect: "when another minion leaves play: gain 2 armor"
  ink_moth:
    kind: minion
    tribe: beast
    cost: 2
    attack: 1
    health: 3
    effect: "when a spell enters graveyard of opponent: boost this by 1 attack and 1 health"
  tin_martyr:
    kind: minion
    tribe: machine
    cost: 3
    attack: 2
    health: 4
    effect: "when damage of this increases by n: gain n armor"
  homing_imp:
    kind: minion
    tribe: spirit
    cost: 2
    attack: 1
    health: 1
    effect: "when this would leave play: move this to hand"
  slate_tortoise:
    kind: minion
    tribe: beast
    cost: 4
    attack: 2
    health: 5
    effect: "when damage of this would increase by n: add n - 1 to damage of this"
  barefoot_hermit:
    kind: minion
    cost: 4
    attack: 2
    health: 4
    effect: "as soon as hand is empty: draw 1 card"
  night_copyist:
    kind: minion
    cost: 4
    attack: 2
    health: 3
    effect: |
      the first time each turn:
        after play if card is a spell: draw 1 card
  hidden_pit:
    kind: secret
    cost: 2
    effect: |
      instead of fight by opponent if character is a minion:
        spring this
        destroy character

  # Durations and delays
  hot_temper:
    kind: spell
    school: fire
    cost: 1
    effect: |
      choose a character in board
      this turn: increase attack of character by 3
  safe_conduct:
    kind: spell
    cost: 1
    effect: |
      choose a minion in board
      until your next turn: forbid fight if target is minion
  crib_notes:
    kind: spell
    effect: |
      this turn:
        until your next play if card is a spell: decrease cost of spell by 2
  creeping_rust:
    kind: spell
    school: shadow
    cost: 1
    effect: |
      choose a minion in characters
      until minion leaves play: divide attack of minion by 2
  pocket_size:
    kind: spell
    cost: 2
    effect: |
      choose a minion in characters
      until minion leaves play:
        replace attack of minion with 2
        allow taunt of minion
  rented_plate:
    kind: spell
    cost: 1
    effect: |
      gain 6 armor
      at the start of your next turn: lose 4 armor
  paper_legion:
    kind: spell
    cost: 2
    effect: |
      choose a minion in hand
      reveal minion
      summon minion
      at the end of your next turn: destroy minion

  # History
  rising_chant: {kind: spell, cost: 1, effect: gain 2 armor for each spell played this turn}
  bone_picker:
    kind: minion
    school: shadow
    cost: 2
    attack: 2
    health: 2
    battlecry: "if any minion destroyed by anyone this turn: draw 1 card"
  old_grudge:
    kind: spell
    cost: 2
    effect: have this deal armor of enemy gained last turn damage to enemy_champion

  # Choosing several, and piles
  clean_slate:
    kind: spell
    cost: 1
    effect: |
      choose any number of cards in hand
      discard those
      draw that many cards
  roll_call:
    kind: spell
    cost: 1
    effect: |
      reveal cards from deck until a minion
      move those to hand
      move the rest under deck
  thin_the_ranks:
    kind: spell
    school: shadow
    cost: 5
    effect: |
      as enemy:
        choose all but 2 minions in board
        destroy those
  stray_sparks:
    kind: spell
    school: fire
    cost: 2
    effect: |
      choose 2 characters in board of enemy at random
      have this deal 2 damage to those
  second_muster:
    kind: spell
    school: nature
    cost: 5
    effect: |
      choose minions in graveyard totalling at most 5 cost
      summon those
  tall_poppy:
    kind: spell
    cost: 3
    effect: |
      choose a minion in characters with the highest attack
      destroy minion
  three_roads:
    kind: spell
    school: nature
    cost: 3
    effect: |
      choose two:
        study: draw 1 card
        shelter: gain 4 armor
        plant: summon 2 new sapling

  # Extra and changed actions
  press_sergeant:
    kind: minion
    cost: 4
    attack: 3
    health: 3
    battlecry: may do play without paying mana where card is a minion and cost of card <= 2
  scrap_titan:
    kind: minion
    tribe: machine
    cost: 3
    attack: 6
    health: 6
    effect: |
      to play if card is this:
        pay 2 armor
        choose a minion in board
        destroy minion
  stolen_hour: {kind: spell, cost: 10, effect: take an extra turn}
  long_sleep:
    kind: spell
    school: nature
    cost: 1
    effect: |
      restore 15 health to champion
      skip your next turn

  # Cards about cards
  grave_mimic:
    kind: minion
    tribe: spirit
    cost: 3
    attack: 2
    health: 3
    battlecry: |
      choose a deathrattle minion in graveyard
      do deathrattle of minion as this
  gag_order:
    kind: spell
    cost: 1
    effect: |
      choose a minion in characters
      until minion leaves play: forbid in_force of minion
  quiet_word:
    kind: spell
    cost: 2
    effect: |
      choose a minion in characters
      silence minion
  green_curse:
    kind: spell
    cost: 4
    effect: |
      choose a minion in characters
      transform minion into sapling
  wet_blanket:
    kind: minion
    cost: 3
    attack: 3
    health: 3
    effect: "instead of battlecry of minion by opponent: do nothing"
  lens_grinder:
    kind: minion
    cost: 2
    attack: 1
    health: 3
    effect: "instead of hurt if during your cast: deal n + 1 damage to target as usual"
  leech_priest:
    kind: minion
    cost: 4
    attack: 2
    health: 4
    text: Whenever one of your spells deals damage, restore that much health to your hero.
    effect: "when dealt of a spell increases by n: restore n health to champion"
  mirror_pool:
    kind: spell
    cost: 4
    effect: |
      choose a minion in characters
      summon a copy of minion
  hoarfrost:
    kind: spell
    cost: 1
    effect: |
      choose a minion in play of anyone
      freeze minion
  stray_notes:
    kind: spell
    cost: 1
    effect: discover one of each fire spell in designs
  grave_keeper:
    kind: minion
    cost: 3
    attack: 2
    health: 3
    battlecry: gain 1 armor for each minion that left play while this was in hand
  windfall:
    kind: spell
    cost: 4
    effect: |
      draw 2 cards
      this turn: decrease cost of card by 1 if card is in those
  hedge_warden:
    kind: minion
    cost: 2
    attack: 1
    health: 3
    effect: increase attack of minion by 1 if minion is in flanks of this
