"""A small game in two languages, with a noun of every sort for cards to talk about."""

import json

GAME = """
format: 1
game: bazaar
name: Bazaar
players: 2-4
kinds:
  card: {starts_in: deck, fields: {price: {type: number, default: 0}}}
  unit:
    is: card
    fields:
      element: [fire, earth]
      level: {type: number, default: 1}
      ancient: {type: truth, default: no}
      upkeep: {type: number, by: [iron, apple], default: 0}
  event: {is: card}
zones:
  deck: {visible: nobody}
  discards: {name: discard pile}
  hand: {per: player, visible: owner, capacity: 9}
  table: {per: player, in_play: yes}
counters:
  coins: {per: player, icon: coin, start: 6}
  wood: {per: player}
  cash: {per: player, name: $}
  damage: {per: unit}
  cursed: {per: player, type: truth}
  stock: {per: player, by: [iron, apple]}
values:
  rounds: 8
  scale: "[1, 3, 6]"
  income: 2
  hand_limit: 5
  strength: {takes: {unit: unit}, is: level of unit}
  welcome: {takes: {unit: unit}, is: yes, phrase: "{unit} fits on your table"}
  score: coins
keywords:
  shield: {takes: {n: number}, icon: shield, text: "Attacks on you are {n} weaker."}
  rich: {takes: {n: number}, effect: gain n coins}
  swift: {text: It acts at once.}
procedures:
  draw: {takes: {n: number}, phrase: "draw {n} card(s)", effect: "move top(n, deck) to hand"}
phases:
  game: {effect: "repeat rounds times: do turn"}
  turn:
    per: player
    effect: |
      gain income coins
      draw hand_limit - size of hand cards
      take an action or else do nothing
actions:
  play:
    during: turn
    effect: |
      choose a card in hand
      pay price of card coins
      move card to table
      do effect of card
cards:
  ogre: {kind: unit, element: fire, price: 4, upkeep: {iron: 1, apple: 2}}
"""

FRENCH = """
language: fr
kinds: {unit: unité, event: événement}
fields: {price: prix, level: niveau, ancient: ancien, element: élément, upkeep: entretien}
zones: {deck: pioche, discards: défausse, hand: main, table: table}
counters: {coins: pièce, wood: bois, cash: $, damage: dégât, cursed: maudit, stock: réserve}
words: {fire: feu, earth: terre, iron: fer, apple: pomme, trade: commercer, study: étudier}
values:
  rounds: nombre de manches
  scale: barème
  income: revenu
  hand_limit: limite de main
  strength: force
  welcome: {phrase: "{unit} tient sur votre table"}
keywords:
  shield: {name: bouclier, text: "Les attaques contre vous perdent {n}."}
  rich: riche
  swift: {name: vif, text: Il agit aussitôt.}
procedures: {draw: {phrase: "piochez {n} carte(s)"}}
phases: {turn: tour}
actions: {play: jouer}
cards: {ogre: Ogre}
"""


def files(head="", **sections):
    """The pack's files, with more entries. JSON is YAML, and spares the tests any quoting."""
    more = {"more.yaml": json.dumps(sections, ensure_ascii=False)} if sections else {}
    return {"game.yaml": GAME + head, "lang/fr.yaml": FRENCH, **more}
