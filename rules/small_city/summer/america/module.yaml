format: 1
module: america
name: American cities
text: >-
  Each player runs a different city, with rules of its own, and only the vote victory applies. Some cities are meant to
  be harder than others. Those of other expansions can join them.
color: "#b03a2e"
source: {status: rulebook, ref: Summer rulebook}
excludes: [beach, urban_expansion]
sources: {excludes: ruling}
fixes: {victory: vote}

remove: [easy_side, expert_side]

options:
  cities: {name: how cities are dealt, type: [random, chosen], default: random, sources: {default: assumed}}

kinds:
  city:
    is: layout
    name: city
    fields:
      front: {type: city, optional: yes, name: other side}

values:
  smog_threshold: {is: 20, name: pollution above which smog kills}
  sides:
    takes: {city: city design}
    name: sides of a board
    phrase: the sides of the board of {city}
    is: each other in all_cities where other is city or front of other is city
  all_cities: {is: each city in designs, name: cities}
  unclaimed:
    name: boards that nobody has
    is: |
      each city in all_cities where front of city is nothing
        and no other in sides of city where any player where player has module of other

procedures:
  settle:
    name: take a city
    takes: {offer: list of city design}
    phrase: settle in one of {offer}
    effect: |
      choose a city in offer:
        give module of city to player
      or else: do nothing

rules:
  city_deal:
    name: Deal the cities
    text: Each board has a city on either side. Choose a board or be dealt one, then decide which side to play.
    effect: |
      instead of choosing_boards:
        if no city in all_cities where player has module of city:
          if cities is chosen: settle in one of (union of sides of city for each city in unclaimed)
          else:
            choose a city in unclaimed at random:
              settle in one of sides of city
            or else: do nothing
        for each city in all_cities where player has module of city: take the board city
  percent_is_a_point:
    name: Percentages
    text: One percent of pollution is one point, in every city.
    source: ruling
    about: measuring
