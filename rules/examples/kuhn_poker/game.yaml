format: 1
game: kuhn_poker
name: Kuhn poker
players: 2
credits: By Harold W. Kuhn. Rulewright is not affiliated with him.
text: The smallest poker. Scores are the chips won or lost.

kinds:
  card: {starts_in: deck, fields: {rank: number}}
cards:
  jack: {rank: 1}
  queen: {rank: 2}
  king: {rank: 3}
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
counters:
  chips: {per: player, name: chip in the pot, plural: chips in the pot}
  winner: {type: player}

values:
  score: if winner is player then chips of next of player else -chips

phases:
  game:
    effect: |
      shuffle deck
      for each player:
        gain 1 chip
        move top of deck to hand
      do betting
      for each player: reveal hand
      set winner to first player by highest rank of top of hand
  betting:
    effect: |
      for each player:
        choose one:
          check: do nothing
          bet:
            gain 1 chip
            as next of player: answer the bet
            stop

procedures:
  answer:
    phrase: answer the bet
    effect: |
      choose one:
        fold:
          set winner to next of player
          end game
        call: gain 1 chip
