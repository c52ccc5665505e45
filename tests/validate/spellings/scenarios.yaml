scenarios:
  1984:
    text: 1984
    players: "2"
    steps:
      - over: Oui
      - winners: 1, 2
    expect: true
