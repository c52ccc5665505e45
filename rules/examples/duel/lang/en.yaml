# How a line prints, where that differs from how it is written.
language: en
procedures:
  boost: {phrase: "give {target} +{strength} attack and +{vigor} health"}
