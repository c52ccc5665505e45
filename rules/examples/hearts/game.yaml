format: 1
game: hearts
name: Hearts
players: 4
credits: A traditional card game.
text: One deal of {hand_size} tricks. Hearts and the queen of spades are penalties, and the fewest points win.

options:
  passing: {type: [left, right, across, none], default: left}

kinds:
  card: {starts_in: deck, fields: {suit: [clubs, diamonds, hearts, spades], rank: number, penalty: number}}
cards: cards.csv
words:
  clubs: {icon: club, color: "#1f2933"}
  diamonds: {icon: diamond, color: "#c0392b"}
  hearts: {icon: heart, color: "#c0392b"}
  spades: {icon: spade, color: "#1f2933"}

zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
  parcel: {name: cards to pass, per: player, visible: owner}
  trick: {}
  taken: {name: tricks taken, per: player}
counters:
  leader: {type: player}
  best: {type: player, name: player who is winning the trick}
  broken: {type: truth, name: hearts are broken}

values:
  hand_size: 13
  pass_size: {is: 3, name: number of cards to pass}
  moon: {is: 26, name: points in the deck}
  receiver: |
    if passing is left then next of player
      else if passing is right then previous of player
      else next of next of player
  suit_led: suit of first card in trick
  points: sum of penalty of card for each card in taken
  score:
    text: Score the penalties in your tricks. If you took all {moon} points, each of the others scores them instead.
    is: if (any player where points is moon) then moon - points else points
  standing: "[-score]"

phases:
  game:
    text: Deal {hand_size} cards each and pass. Whoever then holds the two of clubs leads the first trick.
    gives_away: hand  # who leads shows who holds that card
    effect: |
      shuffle deck
      for each player: move top (hand_size) of deck to hand
      if passing is not none: do exchange
      set leader to first player where hand holds two_of_clubs
      repeat hand_size times: do round
  exchange:
    name: Passing
    text: Everyone picks {pass_size} cards, and only then are they all passed.
    effect: |
      for each player:
        repeat pass_size times:
          choose a card in hand: move card to parcel
      for each player: move parcel to hand of receiver
  round:
    name: A trick
    text: Each player plays a card, clockwise from the leader. The highest of the suit led takes the trick and leads next.
    effect: |
      for each player in clockwise of leader: take an action or else do nothing
      set leader to best
      move trick to taken of leader

actions:
  play:
    name: Play a card
    text: Put a card from your hand on the trick. A heart or the queen of spades breaks hearts.
    during: round
    effect: |
      choose a card in hand
      move card to trick
      if card is (first rival in trick where suit of rival is suit_led by highest rank of rival): set best to player
      if penalty of card > 0: set broken to yes

rules:
  opening_lead:
    text: The two of clubs leads the first trick.
    effect: forbid play if trick is empty and hand holds two_of_clubs and card is not two_of_clubs
  follow_suit:
    text: Follow the suit that was led if you can.
    effect: |
      forbid play if trick is not empty and suit of card is not suit_led
        and any other in hand where suit of other is suit_led
  clean_first_trick:
    text: No penalty card goes on the first trick, unless you hold nothing else.
    effect: |
      forbid play if size of hand is hand_size and penalty of card > 0
        and any other in hand where penalty of other is 0
  unbroken_hearts:
    text: Don't lead a heart until hearts are broken, unless you hold nothing else.
    effect: |
      forbid play if trick is empty and card is hearts and not broken
        and any other in hand where other is not hearts
