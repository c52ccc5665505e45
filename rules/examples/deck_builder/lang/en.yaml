# How a line prints, where that differs from how it is written.
language: en
procedures:
  attack: {phrase: "attack[ for {n} damage]"}
