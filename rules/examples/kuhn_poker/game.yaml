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
  score:
    text: The winner gains what the loser put in the pot.
    is: if winner is player then chips of next of player else -chips

phases:
  game:
    text: Each player puts a chip in the pot and is dealt a card. Unless someone folds in the betting, the higher card wins.
    effect: |
      shuffle deck
      for each player:
        gain 1 chip
        move top of deck to hand
      do betting
      for each player: reveal hand
      set winner to first player by highest rank of top of hand
  betting:
    text: Each player in turn may check, or bet a chip. The other must answer a bet, and that ends the betting.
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
    name: Answering a bet
    text: Fold and lose the pot, or call by putting in a chip.
    phrase: answer the bet
    effect: |
      choose one:
        fold:
          set winner to next of player
          end game
        call: gain 1 chip
