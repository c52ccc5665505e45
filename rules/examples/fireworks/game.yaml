format: 1
game: fireworks
name: Fireworks
players: 2-5
teams: everyone
credits: >-
  The rules follow Hanabi, by Antoine Bauza, with names and texts of our own. Rulewright is not affiliated with him or
  its publishers.
text: Together, play five colours in order from 1 to 5. You see every hand but your own.

kinds:
  card: {starts_in: deck, fields: {colour: [red, yellow, green, white, blue], rank: number}}

cards: cards.csv

zones:
  deck: {visible: nobody}
  hand: {per: player, visible: others}
  display: {}
  discards: {name: discard pile}

counters:
  clues: {start: 8, max: 8, name: clue}
  fuses: {start: 3, name: fuse}

values:
  hand_size: if size of players < 4 then 5 else 4
  height:
    takes: {colour: colour}
    is: count of card in display where colour of card is colour
  score: if fuses is 0 then 0 else size of display

procedures:
  draw:
    phrase: draw a card
    effect: |
      move top of deck to hand
      if deck is empty:
        at the end of your next turn: end the game

phases:
  game:
    effect: |
      shuffle deck
      for each player: move top (hand_size) of deck to hand
      repeat: do turn
  turn:
    per: player
    effect: take an action or else do nothing

actions:
  play:
    name: Play a card
    during: turn
    effect: |
      choose a card in hand without looking
      reveal card
      if rank of card is height(colour of card) + 1:
        move card to display
        if rank of card is 5: gain 1 clue
      else:
        move card to discards
        lose 1 fuse
      draw a card
  discard:
    name: Discard a card
    during: turn
    effect: |
      require clues < 8
      choose a card in hand without looking
      move card to discards
      gain 1 clue
      draw a card
  hint_colour:
    name: Point out a colour
    during: turn
    effect: |
      choose an opponent
      choose a colour where any card in hand of opponent where colour of card is colour
      pay 1 clue
      for each card in hand of opponent: reveal whether colour of card is colour
  hint_rank:
    name: Point out a rank
    during: turn
    effect: |
      choose an opponent
      choose a number from 1 to 5 where any card in hand of opponent where rank of card is number
      pay 1 clue
      for each card in hand of opponent: reveal whether rank of card is number

rules:
  burnt_out:
    name: The last fuse burns
    effect: "as soon as fuses is 0: lose the game"
  grand_finale:
    name: The display is complete
    effect: "as soon as size of display is 25: win the game"

words:
  red: {color: "#c0392b"}
  yellow: {color: "#b7950b"}
  green: {color: "#1e8449"}
  white: {color: "#7f8c8d"}
  blue: {color: "#2471a3"}
