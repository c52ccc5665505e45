"""A small game with a bit of everything, for testing the commands."""

GAME = """
format: 1
game: demo
players: 2
kinds:
  building:
    starts_in: deck
    fields:
      price: number
      suit: [red, blue]
      cost: {type: number, by: suit, default: 0}
      rare: {type: truth, default: no}
      bonus: {type: number, optional: yes}
zones:
  deck: {visible: nobody}
counters:
  coins: {per: player, name: coin}
keywords:
  rich: {takes: {n: number}, effect: gain n coins}
values:
  rounds: {is: 3, name: number of rounds}
  score: coins
phases:
  game:
    effect: |
      repeat rounds times: do turn
  turn:
    per: player
    effect: take an action
actions:
  work:
    during: turn
    effect: |
      let wage be 2
      gain wage coins
      for each building in deck: do effect of building
"""

CARDS = """
cards:
  hut:
    kind: building
    price: 2
    suit: red
    count: 3
    source: rulebook
    sources: {price: assumed}
  mill:
    kind: building
    name: Old mill
    price: 4
    suit: blue
    cost: {red: 1, blue: 2}
    rare: yes
    bonus: 0
    keywords: [rich 2]
    effect: |
      if coins > 3:
        gain 1 coin
  inn:
    kind: building
    price: 1
    suit: red
    text: Sing a song.
"""

FILES = {"game.yaml": GAME, "cards.yaml": CARDS}

EXPANSION = {
    "module.yaml": """
    format: 1
    module: winter
    extends: demo
    cards:
      igloo: {kind: building, price: 1, suit: blue}
    change:
      hut: {price: 5}
    remove: [inn]
    rules:
      long_nights:
        effect: increase rounds by 2
      overtime:
        effect: |
          after work:
            gain 1 coin
    """
}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
