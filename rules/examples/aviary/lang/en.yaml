# How a line prints, where that differs from how it is written.
language: en
fields:
  between_turns: once between your turns
counters:
  cached: {phrase: "cache {n} food on {bird}"}
procedures:
  lay_on: {phrase: "lay {times} egg(s) on {bird}"}
  take_die: {phrase: "gain {times} food from the feeder"}
  wake: {phrase: "[wake {bird}]"}
