format: 1
module: tax_collector
extends: small_city
name: Tax Collector
requires: [action_cards]
cards:
  tax_collector_card:
    kind: action_card
    name: Tax Collector
    effect: gain 1 money for each residence in borough
