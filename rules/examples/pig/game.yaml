format: 1
game: pig
name: Pig
players: 2-6
credits: A folk dice game, first described in print by John Scarne. Rulewright is not affiliated with his publishers.
text: Roll as often as you dare. The first to bank {goal} points wins.

counters:
  points: {per: player}
  stake: {name: point at stake, plural: points at stake}

values:
  goal: 100
  score: points

phases:
  game:
    text: Take turns until someone has banked {goal} points.
    effect: |
      repeat: do turn
  turn:
    text: >-
      Roll the die as often as you like, adding each roll to your stake, then hold to bank it. If you roll a one, the
      stake is lost and your turn ends.
    per: player
    effect: |
      set stake to 0
      repeat:
        choose one:
          roll:
            choose a face from 1 to 6 at random
            if face is 1: stop
            add face to stake
          hold:
            gain stake points
            if points >= goal: end game
            stop
