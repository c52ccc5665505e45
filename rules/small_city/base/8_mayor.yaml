source: {status: assumed, note: Only the effect of the Mayor card is reported.}

phases:
  mayors_visit:
    name: Mayor
    text: Return the action cards to their places in the ring, and take the Mayor figure off its borough.
    effect: |
      do passing_the_mayor
      move (union of (each mayor_figure in borough) for each player) to wings
      for each player:
        for each card in office with drawer: move card to ring at spot of card
  passing_the_mayor:
    name: Pass the Mayor
    text: Unless someone used the Mayor card, the next player clockwise becomes the host.
    effect: set host to first rival in clockwise of next of host where rival is not out
