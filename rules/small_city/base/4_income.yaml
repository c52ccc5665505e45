source: {status: reported, ref: "ludorium.at, review of Small City"}

values:
  first_spot_money: {is: 2, name: takings of the first commercial spot, source: assumed}
  second_spot_money: {is: 3, name: takings of the second commercial spot, source: assumed}
  third_spot_money: {is: 5, name: takings of the third commercial spot, source: assumed}
  fourth_spot_votes: {is: 5, name: votes of the fourth commercial spot, source: assumed}
  products: {is: "[wood, stone, metal]", name: products of a factory's spots, source: assumed}
  output:
    takes: {citizen: citizen}
    name: output
    phrase: the number of materials that {citizen} makes
    source: &rulebook {status: rulebook, ref: Summer rulebook}
    is: 1

phases:
  income:
    name: Income
    effect: |
      do tourism_income
      do commerce
      do industry
  tourism_income:
    name: Tourists
    text: Each of your tourists uses its spot as if it were at home. What it earns or makes is yours.
    per: player
    effect: |
      for each citizen in travellers:
        if carrier of citizen is a shop: trade with citizen
        else if carrier of citizen is a factory: produce with citizen
  commerce:
    name: Commerce
    text: >-
      A citizen on the first spot of a commercial zone earns ${first_spot_money}, and on the second
      ${second_spot_money}. On the third it may sell a material for ${third_spot_money}, and on the fourth for
      {fourth_spot_votes} votes. A tile's spots are counted row by row as it lies, from the top left.
    per: player
    effect: |
      for each citizen in population where carrier of citizen is a shop: trade with citizen
  industry:
    name: Factories
    text: >-
      A citizen in a factory makes the material of its spot: {products}, in order. Each material needs an empty spot
      in one of your Warehouses or in your City Hall.
    source: *rulebook
    per: player
    effect: |
      for each citizen in population where carrier of citizen is a factory: produce with citizen

procedures:
  trade:
    name: use a commercial spot
    source: assumed
    takes: {citizen: citizen}
    phrase: trade with {citizen}
    effect: |
      if spot of citizen is 1: gain first_spot_money money
      else if spot of citizen is 2: gain second_spot_money money
      else if any material in goods where stock of material > 0:
        may choose a material in goods where stock of material > 0:
          spend 1 unit of material
          if spot of citizen is 3: gain third_spot_money money
          else: gain fourth_spot_votes votes
  produce:
    name: use a factory spot
    source: *rulebook
    takes: {citizen: citizen}
    phrase: produce with {citizen}
    effect: |
      repeat output of citizen times: store one item(spot of citizen, products)

rules:
  surplus_is_lost:
    name: No room
    text: A material that doesn't fit is lost.
    source: assumed
    about: industry
