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


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
