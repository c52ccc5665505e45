format: 1
module: storms
name: Storm Season
color: "#4c51bf"
text: Catch lightning as sparks, which keep from turn to turn and buy what coins alone can't.

kinds:
  card:
    fields: {spark_cost: {type: number, min: 0, default: 0, icon: bolt}}

counters:
  sparks: {name: spark, per: player, icon: bolt}

keywords:
  charge:
    takes: {n: number}
    icon: bolt
    text: When you play this, add {n} to your sparks.
    effect: gain n sparks
  shield:
    takes: {n: number}
    icon: shield
    text: While this is in play, attacks do {n} less damage to you.
    effect: decrease damage of strength by n

rules:
  paying_sparks:
    text: To buy a card with a spark cost, you must pay that many sparks too.
    effect: |
      forbid buy if sparks < spark_cost of card
      after buy: lose spark_cost of card sparks

cards:
  bottled_lightning: {kind: cargo, cost: 3, count: 6, keywords: [charge 1], effect: gain 1 coin}
  kite_flyer: {kind: crew, cost: 3, count: 5, keywords: [charge 2], effect: gain 1 order}
  storm_warden: {kind: crew, cost: 2, spark_cost: 1, count: 5, keywords: [shield 1, dock], effect: gain 2 coins}
  lightning_spire: {kind: building, cost: 4, spark_cost: 4, prestige: 5, count: 4}
  lightning_rigger:
    kind: crew
    cost: 4
    count: 5
    effect: |
      gain 1 order
      multiply charge of card by 2
  stevedore:
    kind: crew
    cost: 2
    count: 5
    effect: |
      gain 1 coin
      may choose a card in discards: move card under deck
  weather_watcher:
    kind: crew
    cost: 2
    count: 5
    effect: |
      gain 1 order
      if deck is not empty:
        look at top of deck
        may draw 1 card
