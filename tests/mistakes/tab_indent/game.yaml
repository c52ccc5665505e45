format: 1
game: demo
cards:
  gift:
	count: 2
