format: 1
game: demo
cards:
  gift:
    text: Action: draw 1
    flavor: *smile* please
  theft:
    name: Theft
    count:2
    flavor: Mine
