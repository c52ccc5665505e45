# A plain duelling game, there to host the rule-breaking cards in cards.yaml.
format: 1
game: ten_cards
name: Ten Cards
players: 2-4
text: Draw a card, then play a card or attack. The last player standing wins.

kinds:
  card:
    starts_in: deck
    fields: {cost: {type: number, default: 1}}
  spell: {}
  instant: {fields: {response: effect}}
  permanent: {}
  creature: {is: permanent, fields: {power: number, toughness: number}}
  trap: {}
  goal: {}

zones:
  deck: {per: player, visible: nobody}
  hand: {per: player, visible: owner}
  table: {per: player, in_play: yes}
  face_down: {per: player, visible: owner, in_play: yes, holds: [trap]}
  centre: {in_play: yes}
  stack: {}
  discards: {}

counters:
  life: {per: player, start: 5}
  coins: {per: player, start: 3}
  turns: {}
  mover: {type: player}
  winner: {type: player}
  reversed: {type: truth}
  skips: {per: player}

values:
  successor: {takes: {p: player}, is: if reversed then previous of p else next of p}
  in_force: {takes: {card: card}, is: yes}
  alive: life > 0
  last_standing_wins: yes
  over: turns >= 40 or (last_standing_wins and (count of players where alive) <= 1)
  score: life
  standing: "[if winner is player then 1 else 0, if alive then 1 else 0, score]"

phases:
  game:
    effect: |
      for each player:
        shuffle deck
        draw 4 cards
      set mover to player
      while not over: do next_turn
  next_turn:
    effect: |
      add 1 to turns
      as mover:
        if skips > 0: lose 1 skip
        else if alive: do turn
      set mover to successor of mover
  turn:
    effect: |
      earn 1 coin
      draw 1 card
      may take an action

actions:
  play:
    during: turn
    effect: |
      choose a card in hand
      pay cost of card coins
      cast card
  attack:
    during: turn
    effect: |
      choose a creature in table
      choose an opponent where life of opponent > 0
      strike opponent with creature

procedures:
  draw:
    takes: {n: number}
    phrase: draw {n} card(s)
    effect: move top(n, deck) to hand
  earn:
    takes: {n: number}
    phrase: earn {n} coin(s)
    effect: gain n coins
  discard:
    takes: {card: card}
    phrase: discard {card}
    effect: move card to discards
  strike:
    takes: {victim: player, creature: creature}
    phrase: strike {victim} with {creature}
    effect: subtract power of creature from life of victim
  cast:
    takes: {card: card}
    phrase: cast {card}
    effect: |
      if card is a trap:
        move card to face_down
      else:
        announce card
        if card is in stack: resolve card
  announce:
    takes: {card: card}
    phrase: announce {card}
    effect: |
      move card to stack
      for each opponent where life of opponent > 0:
        as opponent:
          if card is in stack:
            may:
              choose an instant in hand
              pay cost of instant coins
              announce instant
              if instant is in stack:
                discard instant
                do response of instant
  resolve:
    takes: {card: card}
    phrase: resolve {card}
    effect: |
      if card is a permanent: move card to table
      do effect of card
      if card is in stack: discard card
