format: 1
module: duel_cards
extends: duel
kinds:
  relic: {is: spell, starts_in: nothing}
keywords:
  encore:
    text: You may repeat this card this turn.
    effect: |
      create design of this in hand called copy
      at the end of this turn: if copy is in hand: remove copy
cards:
  young_oak: {kind: minion, attack: 2, health: 2, starts_in: nothing}
  planting: {kind: spell, cost: 3, effect: summon 2 new young_oak}
  sore_monk: {kind: minion, cost: 3, attack: 1, health: 3, effect: "when damage of this increases: draw 1 card"}
  humbling:
    kind: secret
    cost: 1
    effect: |
      after play by opponent if card is a minion:
        reveal this
        destroy this
        until card leaves play: replace health of card with 1
  sealed_order:
    kind: spell
    cost: 6
    effect: |
      choose a minion in characters
      destroy minion
      when this enters hand from deck:
        choose a design in [rich_order, cruel_order] at random: turn this into design
  rich_order:
    kind: spell
    cost: 6
    starts_in: nothing
    effect: |
      choose a minion in characters
      destroy minion
      gain 2 mana
  cruel_order:
    kind: spell
    cost: 6
    starts_in: nothing
    effect: |
      choose a minion in characters
      destroy minion
      create design of minion in hand
  tea_leaf_reader:
    kind: minion
    cost: 2
    attack: 2
    health: 2
    battlecry: |
      choose a real in hand of enemy at random
      choose 2 different cards in deck of enemy where design of card is not design of real at random
      choose a guess in designs where guess is design of real or any card in those where design of card is guess:
        if guess is design of real: create guess in hand
  lamplighter:
    kind: minion
    cost: 3
    attack: 2
    health: 4
    effect: "after turn if traps is not empty: restore 4 health to champion"
  cold_relic: {kind: relic, cost: 2, effect: gain 3 armor}
  bone_hound:
    kind: minion
    cost: 4
    attack: 2
    health: 2
    deathrattle: "choose a relic in designs at random: create relic in hand"
  cave_whisperer:
    kind: minion
    cost: 2
    attack: 1
    health: 1
    battlecry: |
      the next time this turn:
        instead of battlecry of minion: repeat 2 times: do battlecry of minion
  wind_priestess: {kind: minion, cost: 9, attack: 5, health: 5, effect: replace cost of spell with 1}
  whetstone_page:
    kind: minion
    cost: 3
    attack: 3
    health: 3
    effect: "after hero_power: boost rack by 1 attack and 0 health"
  toad_caller:
    kind: minion
    cost: 1
    attack: 2
    health: 1
    battlecry: |
      require count of spell played this turn >= 2
      choose a character in characters
      deal 2 damage to character
  glow_root:
    kind: minion
    cost: 3
    attack: 3
    health: 3
    battlecry: |
      let theirs be list of design of card for each card in pieces where origin of card is deck of enemy
      choose a real in theirs at random
      choose 2 decoys in designs without theirs at random
      choose a guess in decoys with [real]:
        if guess is real: create guess in hand
  small_bell:
    kind: spell
    cost: 2
    keywords: [encore]
    effect: |
      choose a minion in characters
      boost minion by 1 attack and 2 health
  night_watch:
    kind: minion
    cost: 2
    attack: 1
    health: 5
    effect: |
      when damage of this increases if not during your turn: gain 2 armor
