module: rain
cards:
  storm: {kind: weather}
