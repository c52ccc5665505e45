format: 1
game: demo
tiles:
  clinic:
    shape: |
      X.
      .X
