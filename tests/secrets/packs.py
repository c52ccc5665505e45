"""A card game with two cards in each hand and one in each vault, to which a test adds its lines."""

from textwrap import dedent, indent

GAME = """\
format: 1
game: parlour
players: 3
kinds:
  card: {starts_in: deck, fields: {rank: number}}
cards:
  clerk: {rank: 1, count: 6}
  judge: {rank: 2, count: 3}
  spy: {rank: 3, count: 3}
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
  vault: {per: player, visible: owner, in_play: yes}
  table: {}
counters:
  coins: {per: player}
  target: {type: card}
phases:
  game:
    effect: |
      shuffle deck
      for each player:
        move top 2 of deck to hand
        move top of deck to vault
      do turn
  turn:
    per: player
    effect: |
"""


def parlour(turn, more=""):
    """The files of the game with this code for a turn, and these further sections."""
    return {
        "game.yaml": GAME + indent(dedent(turn).strip(), " " * 6) + "\n",
        "more.yaml": dedent(more) or "{}",
    }
