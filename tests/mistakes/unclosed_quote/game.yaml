format: 1
game: demo
cards:
  gift:
    name: "Gift
    count: 2
    flavor: "For you"
