format: 2
game: demo
holograms: {}
