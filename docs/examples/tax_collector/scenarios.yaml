scenarios:
  each_home_pays_a_dollar:
    given: |
      set host to player
      create r1 in borough at "a1"
      create r2 in borough at "c1 c2"
      create shop1 in borough at "b1"
      create tax_collector_card in ring
      do picking
    steps:
      - play: [pick tax_collector_card, use]
      - expect: money is 2
