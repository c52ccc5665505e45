format: 1
game: whispers
name: Whispers at Court
players: 2-4
credits: >-
  The rules follow Love Letter, by Seiji Kanai, with names and texts of our own. Rulewright is not affiliated with him
  or its publishers.
text: Hold one card, draw one, play one. Be the last one in the round, or hold the highest card when the deck runs out.

kinds:
  card: {starts_in: deck, fields: {rank: number}}

cards:
  sentry:
    rank: 1
    count: 5
    effect: |
      choose an opponent where opponent is targetable
      choose a guess in designs where guess is not sentry
      reveal whether top of hand of opponent is guess
      if top of hand of opponent is guess:
        as opponent: leave court
  confessor:
    rank: 2
    count: 2
    effect: |
      choose an opponent where opponent is targetable
      look at hand of opponent
  duellist:
    rank: 3
    count: 2
    effect: |
      choose an opponent where opponent is targetable
      duel with opponent
  chaperone:
    rank: 4
    count: 2
    effect: "until your next turn: forbid targetable"
  envoy:
    rank: 5
    count: 2
    effect: |
      choose a target in players where target is targetable
      as target:
        move hand to discards
        if discards holds heir: leave court
        else: draw a card
  regent:
    rank: 6
    effect: |
      choose an opponent where opponent is targetable
      swap hand with hand of opponent
  duchess:
    rank: 7
    text: If you hold her with the Envoy or the Regent, you must play her.
  heir:
    rank: 8
    effect: leave court

zones:
  deck: {visible: nobody}
  aside: {visible: nobody, name: set-aside card}
  shown: {name: face-up cards}
  hand: {per: player, visible: owner}
  discards: {per: player, name: discard pile}

counters:
  favours: {per: player, name: favour}

values:
  goal: item(size of players - 1, [7, 5, 4])
  targetable: not out
  strength: sum of rank of card for each card in hand
  score: favours

procedures:
  draw:
    phrase: draw a card
    effect: |
      if deck is empty: move aside to hand
      else: move top of deck to hand
  leave_court:
    phrase: leave court
    effect: |
      move hand to discards
      drop out of the round
  duel:
    takes: {rival: player}
    phrase: duel with {rival}
    gives_away: hand
    effect: |
      look at hand of rival
      reveal hand to rival
      if strength < strength of rival: leave court
      else if strength > strength of rival:
        as rival: leave court

phases:
  game:
    effect: do round until any player where favours >= goal
  round:
    effect: |
      move pieces to deck
      shuffle deck
      move top of deck to aside
      if size of players is 2: move top 3 of deck to shown
      for each player: draw a card
      do turn until deck is empty or (count of player where not out) is 1
      for each player: reveal hand
      for each player where not out with the highest strength:
        gain 1 favour
        set first_player to player
  turn:
    per: player
    effect: |
      draw a card
      take an action or else do nothing

actions:
  play:
    name: Play a card
    during: turn
    effect: |
      choose a card in hand
      move card to discards
      do effect of card

rules:
  discretion:
    text: A player who holds the Duchess with the Envoy or the Regent must play the Duchess.
    effect: forbid play if hand holds duchess and (card is envoy or card is regent)
