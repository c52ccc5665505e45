# How a line prints, where that differs from how it is written.
language: en
fields:
  ally: ally (once a turn, with another crew card in play)
values:
  allied: {phrase: "you can use the ally ability of {card}"}
  empty_piles: empty market pile
