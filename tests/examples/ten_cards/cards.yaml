# Ten cards in the styles of well-known games, invented without regard to what the language can say.
cards:
  # Cancels a card out of turn, and can itself be cancelled.
  second_thoughts:
    kind: instant
    count: 2
    response: discard top of stack

  # Plays a card twice, another of itself included.
  echo_chamber:
    kind: spell
    count: 2
    effect: |
      may choose a spell in hand:
        move spell to stack
        repeat 2 times: do effect of spell
        discard spell

  # A copy of a creature, abilities and all, for as long as it is on the table. See the rule `unmasking`.
  mirror_mimic:
    kind: creature
    power: 0
    toughness: 1
    effect: |
      choose a creature in pieces where creature is not this and creature is in table of holder of creature
      set disguised of this to yes
      turn this into design of creature

  # Reverses the order of play. Whoever is now next draws two cards and loses that turn.
  about_face:
    kind: spell
    effect: |
      set reversed to not reversed
      as successor of player:
        draw 2 cards
        gain 1 skip

  # Lies face down, grows, and punishes an attacker.
  tripwire_ledger:
    kind: trap
    effect: |
      before turn:
        may pay 1 coin: add 1 to charges of this
      after strike by attacker if victim is player:
        discard this
        as attacker:
          repeat charges of this times:
            choose a card in hand at random: discard card
            or else: set life to 0

  # Names a card to knock a player out, and restricts its holder from the hand.
  informer:
    kind: spell
    effect: |
      choose an opponent
      choose a card in designs where card is not informer
      if any held in hand of opponent where design of held is card: set life of opponent to 0
      forbid play if this is in hand and hand holds echo_chamber and card is not informer

  # A simultaneous draft, and points for what the neighbours have.
  carousel_market:
    kind: permanent
    effect: |
      for each player:
        choose a card in hand: move card to kept
      for each player: move hand to passed of next of player
      for each player:
        move passed to hand
        move kept to hand
      increase score by 1 for each creature in (table of next of player with table of previous of player)

  # Replaces the way to win. Nothing can trigger on a state, so it looks after each step that changes a hand.
  moving_goalposts:
    kind: goal
    count: 2
    effect: |
      for each goal in centre: discard goal
      move this to centre
      forbid last_standing_wins
      after draw: check for a hand of 7
      after discard: check for a hand of 7
      after cast: check for a hand of 7

  # Blanks every creature, under the bonuses of other cards.
  great_hush:
    kind: permanent
    effect: |
      move this to centre
      forbid in_force of creature
      replace power of creature with 1
      replace toughness of creature with 1

  # Takes over an opponent's next turn. See the rule `puppet_turn`.
  borrowed_crown:
    kind: spell
    effect: |
      choose an opponent
      set master of opponent to player

  # Ordinary cards for those above to act on.
  windfall: {kind: spell, count: 2, effect: earn 2 coins}
  ogre: {kind: creature, count: 2, power: 3, toughness: 3}
  tax_collector: {kind: creature, power: 2, toughness: 2, effect: "before turn: earn 1 coin"}
  war_banner: {kind: permanent, effect: increase power of creature by 1}

zones:
  kept: {per: player, visible: owner}
  passed: {per: player, visible: owner}

counters:
  charges: {per: trap}
  disguised: {type: truth, per: creature}
  master: {type: player, per: player}

procedures:
  check_hands:
    takes: {n: number}
    phrase: check for a hand of {n}
    effect: |
      for each player where size of hand is n:
        set winner to player
        end game

rules:
  unmasking:
    effect: |
      after discard if card is a creature and disguised of card:
        set disguised of card to no
        turn card into mirror_mimic
  puppet_turn:
    # The master picks the play. Choices inside the played card's own effect stay with the puppet.
    effect: |
      instead of turn if master is not nothing:
        earn 1 coin
        draw 1 card
        let puppet be player
        as master:
          look at hand of puppet
          may choose one:
            play:
              choose a card in hand of puppet
              pay cost of card coins of puppet
              as puppet: cast card
            attack:
              choose a creature in table of puppet
              choose a victim in opponents of puppet where life of victim > 0
              as puppet: strike victim with creature
        set master to nothing
      instead of earn if master is not nothing: add n to coins of master
