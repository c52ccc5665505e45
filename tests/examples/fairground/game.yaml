# The parts of the format that no shipped game needs, so that a release's archive holds them too.
format: 1
game: fairground
name: Fairground
players: 3-4
kinds:
  ride: {starts_in: deck, back: Rides, fields: {price: number, area: [lawn, pier], season: [spring, autumn]}}
  stall: {starts_in: deck, fields: {price: {type: number, default: 1}, motto: {type: text, optional: yes}}}
  ticket: {starts_in: nothing, fields: {shade: [red, blue], figure: number}}
cards:
  table: cards.xlsx
  number_repeats: yes
  allow_errors: yes
  columns: {Card: name, Cost: price}
  ignore: [Artist]
  blanks: ["?"]
  sheets:
    Rides: {kind: ride, header_row: 2, fill_down: [Area], groups: {season: [Spring, Autumn]}, skip: {Status: cut}}
    Stalls: {kind: stall, as_shown: [Motto], reverse: {Back name: name}}
    Tickets: {kind: ticket, unnamed: "{Shade} {Figure}"}
boards:
  meadow: {map: {file: meadow.txt}}
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
  bag: {per: player}
counters:
  coins: {per: player, start: 5}
  fame: {per: player}
  balance: {per: player, min: none}
values:
  score: coins + fame
  entry_fee: 5
phases:
  game:
    effect: |
      shuffle deck
      for each player: move top 2 of deck to hand
      do turn until all have passed
  turn: {per: player, effect: may take an action}
actions:
  open:
    during: turn
    effect: |
      choose a card in hand
      pay price of card coins
      move card to bag
      gain 2 * price of card fame
      do effect of card
rules:
  children_half_price: {effect: divide entry_fee by 2 rounded up}
  book_keeping:
    effect: "when coins changes by n: add n to balance"
  consolation:
    effect: |
      once each turn:
        when fame decreases: may pay 1 coin: gain 3 fame
checks:
  rides: {that: (sum of copies of ride for each ride in designs) is 8, text: The box has 8 rides.}
