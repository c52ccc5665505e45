tiles: {square: 34, token: 16}

layouts:
  chit: {hide: [roll]}
