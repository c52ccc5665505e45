"""A small game with secrets, a modifier and a rule that forbids, for the studio's tests."""

GAME = """\
format: 1
game: market
name: Market
players: 2

kinds:
  ware:
    is: card
    fields: {price: number}

zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner, ordered: no}
  vault: {per: player, visible: owner, ordered: no}

counters:
  coins: {per: player, start: 9}

values:
  limit: {is: 5, name: price limit}
  worth: {is: sum of price of ware for each ware in hand, name: worth of the hand}
  score: {is: coins}

rules:
  too_dear:
    name: Too dear
    text: Nothing above the limit may be stored.
    effect: forbid store if price of ware > limit

phases:
  game:
    effect: |
      shuffle deck
      do dealing
      repeat 2 times: do turn
  dealing:
    per: player
    effect: |
      repeat 3 times: move top of deck to hand
  turn:
    per: player
    effect: take an action or else do nothing

actions:
  store:
    name: Store
    during: turn
    effect: |
      choose a ware in hand
      pay price of ware coins
      move ware to vault

cards: cards.csv
"""
CARDS = """\
id,kind,name,price,starts_in,count
apple,ware,Apple,1,deck,1
bread,ware,Bread,2,deck,1
candle,ware,Candle,3,deck,1
dates,ware,Dates,4,deck,1
eel,ware,Eel,1,deck,1
fennel,ware,Fennel,2,deck,1
garlic,ware,Garlic,3,deck,1
honey,ware,Honey,4,deck,1
ivory,ware,Ivory,8,,0
"""
BOOM = """\
format: 1
module: boom
name: Boom
rules:
  rich_times: {name: Rich times, effect: increase limit by 4}
cards:
  jade: {kind: ware, name: Jade, price: 6, count: 0}
"""
MARKET = {"game.yaml": GAME, "cards.csv": CARDS, "boom/module.yaml": BOOM}
DEALT = ("apple", "bread", "candle", "dates", "eel", "fennel", "garlic", "honey")


# Land is dearer by the sea, and only the first field is open.
SHORE = """\
format: 1
game: shore
name: Shore
players: 2

kinds:
  plan:
    is: tile
    fields: {price: number}
  island:
    is: board
    legend: {".": [field], "2": [far_field], "~": [sea], "#": [field, rocks]}

boards:
  isle:
    kind: island
    map: |
      ~...2
      ~.#.2
      ~...2
      ~...2

tiles:
  hut: {kind: plan, name: Hut, shape: X, price: 2}
  barn: {kind: plan, name: Barn, shape: X, price: 3}
  villa: {kind: plan, name: Villa, shape: X, price: 9}

zones:
  town: {board: isle}

counters:
  coins: {per: player, start: 5}

values:
  open_land: {name: open land, is: field of isle}
  free: {name: free land, is: open_land without cells of town}
  coast: {is: "around(sea of isle, 1)"}
  surcharge: {is: 4}
  cost: {takes: {plan: plan design, site: region}, is: price of plan}
  score: {is: coins + (sum of price of plan for each plan in town) - size of free}

rules:
  dear_coast:
    name: The coast is dear
    text: A building by the sea costs {surcharge} more.
    effect: increase cost(plan, site) by surcharge if site overlaps coast
  rocky:
    name: Rocks
    text: Nothing stands on rocks.
    effect: exclude rocks of isle from free
  no_corner:
    name: A clear view
    text: Nothing may stand beside the far field.
    effect: forbid build if site overlaps around(far_field of isle, 1)

phases:
  game: {effect: "repeat 3 times: do turn"}
  turn: {per: player, effect: may take an action}

actions:
  build:
    during: turn
    effect: |
      choose a plan in designs
      choose a site in placements(shape of plan, free)
      pay cost(plan, site) coins
      create plan in town at site
"""
