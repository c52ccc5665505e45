tiles: {square: 40, token: 16}
