module: sun
kinds:
  resorce:
    fields: {watts: number}
cards:
  panel: {kind: resource, category: heat, price: 2, watts: 5}
