scenarios:
  factories_by_the_lake_pollute_less:
    seats: {1: chicago}
    given: |
      for each player:
        take the board chicago_map
        put up factory2 at "h1 i1"
        put up factory2 at "c5 d5"
    expect: emissions is 1 + 2 and emissions of seat_2 is 2 + 2
