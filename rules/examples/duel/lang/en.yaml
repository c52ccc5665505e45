# How a line prints, where that differs from how it is written.
language: en
procedures:
  strike: {phrase: "deal {n} damage to {target} with {source}"}
  boost: {phrase: "give {target} +{strength} attack and +{vigor} health"}
