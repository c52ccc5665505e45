a pile goes to a position, on top or beneath:
  game: |
    for each player where seat of player is 1:
      put [ant, bee] in market
      put [cat] in board
      move market to board at 3
      put [dog] in market
      move market under board at 2
      for each card in board: note 10 * spot of card + rank of card
  notes: [22, 2, 31, 31]
a zone has a holder, so a piece's first owner can be found:
  game: |
    for each player: note seat of holder of board
    if holder of origin of top of deck is nothing: note 9
  notes: [1, 2, 3, 9]
a long assignment to another player's counter:
  counters:
    workers_who_have_a_rather_long_name: {per: player, by: card}
  game: |
    add 1 to workers_who_have_a_rather_long_name(ant) of item(2, players)
    note workers_who_have_a_rather_long_name(ant) of item(2, players)
  notes: [1]
