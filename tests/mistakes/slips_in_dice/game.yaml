format: 1
game: demo
dice:
  plain: {faces: 6}
  coin: {faces: heads}
