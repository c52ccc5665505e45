format: 1
module: houston
name: Houston
text: Industry from the start, a dear downtown and a highway.
color: "#a04000"
comes_with: [america]
per: player
group: city
exclusive: second_board
source: {status: rulebook, ref: Summer rulebook}
sources: {exclusive: assumed}

boards:
  houston_map:
    kind: city
    name: Houston
    front: miami_map
    sources: {map: assumed, front: assumed}
    legend:
      D: [starting_area, downtown]
      o: [starting_area, beltway]
      O: [starting_area, beltway, highway]
      H: [starting_area, highway]
      h: [first_area, highway]
      F: [starting_area, oil_works]
      V: [starting_area, north_depot]
      W: [starting_area, west_depot]
    map: |
      FFVV...123
      F......123
      W..oooo123
      W..oDDo123
      ...oDDo123
      HHHOOOOh23
      .......123
      1111111123
      2222222223
      3333333333

words:
  downtown: {name: downtown core, color: "#e59866", icon: building}
  beltway: {name: downtown ring, color: "#f5cba7"}
  highway: {name: highway, color: "#707b7c", icon: swap}
  oil_works: {name: printed F3, color: "#f2c14e", icon: factory}
  north_depot: {name: first printed Warehouse, color: "#c9a66b", icon: bag}
  west_depot: {name: second printed Warehouse, color: "#c9a66b", icon: bag}

values:
  downtown_price: {is: 3, name: price of a cell in the downtown core}
  beltway_price: {is: 2, name: price of a cell in the downtown ring}
  suburb_price: {is: 1, name: price of a cell in the suburbs}
  highway_discount: {is: 1, name: highway's discount}

rules:
  printed_industry:
    name: Industry from the start
    text: You start with the F3 and the two Warehouses that are printed on your board.
    about: choosing_boards
    effect: |
      after take_board:
        put up factory3 at oil_works of houston_map
        put up warehouse at north_depot of houston_map
        put up warehouse at west_depot of houston_map
  land_prices:
    name: Land prices
    text: >-
      A building that costs money is priced by the cell: ${downtown_price} in the downtown core, ${beltway_price} in the
      ring around it, and ${suburb_price} in the suburbs.
    about: building
    effect: |
      replace cost(building, site)
        with downtown_price * size of (site within downtown of houston_map)
        + beltway_price * size of (site within beltway of houston_map)
        + suburb_price * size of (site without downtown of houston_map without beltway of houston_map)
        if building is priced
  growth_stays_free:
    name: Growth stays free
    text: The price by the cell replaces the usual one, and growing still costs nothing.
    source: ruling
    about: building
  highway_delivers:
    name: The highway
    text: >-
      A cultural building that covers part of the highway costs {highway_discount} material fewer, of your choice.
      Lying beside it is not enough.
    about: building
    effect: |
      increase discount(building, site) by highway_discount
        if building is cultural and site overlaps highway of houston_map

checks:
  printed_sizes:
    text: The printed F3 and Warehouses cover as many cells as the tiles do.
    that: |
      size of oil_works of houston_map is size of shape of factory3
        and size of north_depot of houston_map is size of shape of warehouse
        and size of west_depot of houston_map is size of shape of warehouse
