"""A small creature duel in two languages, for cards that react, last a while and look back."""

import json

GAME = """
format: 1
game: arena
name: Arena
players: 2
kinds:
  card:
    starts_in: deck
    fields:
      cost: {type: number, default: 0}
      school: {type: [plain, fire, shadow], default: plain}
  minion:
    is: card
    fields:
      attack: {type: number, default: 1}
      health: {type: number, default: 1}
      battlecry: effect
      dusk: {type: effect, name: at dusk}
  spell: {is: card}
zones:
  market: {ordered: no}
  deck: {per: player, visible: nobody}
  hand: {per: player, visible: owner}
  board: {per: player, in_play: yes}
  discards: {name: discard pile, per: player}
counters:
  mana: {per: player, plural: mana}
  armor: {per: player, plural: armor}
  coins: {per: player, name: coin}
  damage: {per: minion, plural: damage}
  eggs: {per: minion, name: egg}
  tired: {type: truth, per: minion}
values:
  enemy: {is: next of player, phrase: your opponent}
  hand_size: 5
  score: armor
keywords:
  taunt: {text: Enemies must attack this first.}
phases:
  game: {effect: "repeat 9 times: do round"}
  round: {effect: do turn}
  turn: {per: player, effect: "draw hand_size cards\\ndo main"}
  main: {effect: "repeat: may take an action or else stop"}
actions:
  play:
    name: Play a card
    during: main
    effect: |
      choose a card in hand
      pay cost of card mana
      move card to board
      do effect of card
      if card is a minion: do battlecry of card
  buy:
    name: Buy a card
    during: main
    effect: |
      choose a card in market
      pay cost of card coins
      move card to discards
  fight:
    name: Attack
    during: main
    effect: |
      choose a minion in board
      choose a target in board of enemy where target is a minion
      deal attack of minion damage to target
  power: {name: Use your power, during: main, effect: "pay 2 mana\\ngain 2 armor"}
procedures:
  draw: {takes: {n: number}, phrase: "draw {n} card(s)", effect: "move top(n, deck) to hand"}
  hurt:
    takes: {n: number, target: minion}
    phrase: deal {n} damage to {target}
    effect: add n to damage of target
  destroy: {takes: {card: card}, phrase: "destroy {card}", effect: move card to discards of holder of card}
  scrap: {takes: {card: card}, phrase: "scrap {card}", effect: remove card}
cards:
  imp: {kind: minion, school: fire, count: 9}
  ogre: {kind: minion, cost: 4, attack: 4, health: 5, count: 9, starts_in: market}
  spark: {kind: spell, count: 9}
"""

FRENCH = """
language: fr
kinds: {minion: serviteur, spell: sort}
fields:
  cost: coût
  school: école
  attack: attaque
  health: vie
  battlecry: cri de guerre
  dusk: au crépuscule
zones: {market: marché, deck: pioche, hand: main, board: plateau, discards: défausse}
counters:
  mana: mana
  armor: {name: armure, plural: armure, gender: feminine}
  coins: pièce
  damage: dégât
  eggs: œuf
  tired: fatigué
words: {plain: neutre, fire: feu, shadow: ombre}
values: {enemy: {phrase: votre adversaire}, hand_size: taille de main}
keywords: {taunt: {name: provocation, text: Les ennemis doivent l’attaquer en premier.}}
phases: {round: manche, turn: tour, main: principale}
actions: {play: Jouer une carte, buy: Acheter une carte, fight: Attaquer, power: Utiliser votre pouvoir}
procedures:
  draw: {phrase: "piochez {n} carte(s)"}
  hurt: {phrase: "infligez {n} dégât(s) à {target}"}
  destroy: {phrase: "détruisez {card}"}
  scrap: {phrase: "écartez {card}"}
cards: {imp: Diablotin, ogre: Ogre, spark: Étincelle}
"""


def files(**sections):
    """The pack's files, with more entries."""
    more = {"more.yaml": json.dumps(sections, ensure_ascii=False)} if sections else {}
    return {"game.yaml": GAME, "lang/fr.yaml": FRENCH, **more}
