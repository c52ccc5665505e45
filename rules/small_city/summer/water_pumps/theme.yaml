layouts:
  waterworks: {reach: pipes, diagonals: no, hide: [text, spots, afloat, pipes]}
