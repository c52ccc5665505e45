format: 1
game: demo
kinds:
  hen: {is: egg}
  egg: {is: hen}
