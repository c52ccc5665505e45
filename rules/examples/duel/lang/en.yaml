# How a line prints, where that differs from how it is written.
language: en
zones:
  board: {phrase: friendly | enemy}
  graveyard: {phrase: die}
words:
  beast: {phrase: beast}
  spirit: {phrase: spirit}
  machine: {phrase: machine}
counters:
  damage: {phrase: "take {n} damage"}
  dealt: {phrase: "deal {n} damage"}
values:
  income: {phrase: your mana income}
procedures:
  hurt: {phrase: "inflict {n} damage on {target}"}
  strike: {phrase: "[{source} ]deal {n} damage to {target}"}
  boost: {phrase: "give {target} +{strength} attack and +{vigor} health"}
  discover: {phrase: "discover a {pool}"}
  spring: {phrase: "reveal and destroy {secret}"}
  muster: {phrase: "summon {n} {sort}"}
