format: 1
game: demo
zones:
  hand: {per: player}
  table: {per: player, in_play: yes}
counters:
  coins: {per: player}
values:
  fee: {takes: {card: card design}, is: 3}
cards:
  bargain: {starts_in: hand, effect: decrease fee of this by 1}
  offer: {starts_in: hand, effect: decrease fee of this by 1 if this is in hand}
phases:
  game: {effect: do turn}
  turn:
    per: player
    effect: |
      choose a card in hand:
        lose fee of card coins
        move card to table
