format: 1
game: tramways
name: Tramways
players: 2-4
credits: >-
  The rules follow Ticket to Ride, by Alan R. Moon, with a map and names of our own. Rulewright is not affiliated with
  him or its publisher.
text: Collect fares, claim routes between stops, and join the stops on your secret tickets.

kinds:
  stop: {is: place}
  route: {is: link, fields: {colour: [red, blue, green, grey]}}
  fare: {starts_in: deck, back: fare, fields: {colour: [red, blue, green, wild]}}
  ticket: {starts_in: ticket_deck, back: ticket, fields: {origin: stop, destination: stop, reward: number}}

boards:
  town: {cells: places}

places:
  aster: {kind: stop}
  brook: {kind: stop}
  cairn: {kind: stop}
  dover: {kind: stop}
  elm: {kind: stop}
  firth: {kind: stop}
  glen: {kind: stop}

links: {table: routes.csv, kind: route}

cards:
  red_fare: {kind: fare, colour: red, count: 12}
  blue_fare: {kind: fare, colour: blue, count: 12}
  green_fare: {kind: fare, colour: green, count: 12}
  day_pass: {kind: fare, colour: wild, count: 6}
  aster_to_glen: {kind: ticket, origin: aster, destination: glen, reward: 10, name: Aster to Glen}
  aster_to_dover: {kind: ticket, origin: aster, destination: dover, reward: 5, name: Aster to Dover}
  aster_to_elm: {kind: ticket, origin: aster, destination: elm, reward: 6, name: Aster to Elm}
  brook_to_elm: {kind: ticket, origin: brook, destination: elm, reward: 4, name: Brook to Elm}
  brook_to_firth: {kind: ticket, origin: brook, destination: firth, reward: 6, name: Brook to Firth}
  cairn_to_glen: {kind: ticket, origin: cairn, destination: glen, reward: 6, name: Cairn to Glen}
  cairn_to_firth: {kind: ticket, origin: cairn, destination: firth, reward: 5, name: Cairn to Firth}
  dover_to_glen: {kind: ticket, origin: dover, destination: glen, reward: 4, name: Dover to Glen}

words:
  red: {color: red}
  blue: {color: blue}
  green: {color: green}
  grey: {color: grey}

zones:
  deck: {visible: nobody, holds: fare}
  display: {holds: fare}
  discards: {holds: fare}
  ticket_deck: {visible: nobody, holds: ticket}
  hand: {per: player, visible: owner, holds: fare}
  tickets: {per: player, visible: owner, holds: ticket}

counters:
  network: {per: player, type: region, on: town, name: route, plural: routes}
  trams: {per: player, start: 12}

values:
  unclaimed: {is: links of town without (union of network for each player), name: unclaimed routes}
  route_points:
    text: A route of length 1, 2, 3 or 4 scores 1, 2, 4 or 7 points.
    is: sum of item(length of route, [1, 2, 4, 7]) for each route in network
  ticket_points:
    text: A ticket scores its reward if your routes join its two stops, and costs as much if they don't.
    is: |
      sum of (if connects(network, origin of ticket, destination of ticket) then 1 else -1) * reward of ticket
        for each ticket in tickets
  line: {is: longest_route(network), name: longest line}
  line_bonus:
    text: The longest line scores 5 points, for everyone who ties.
    is: if line > 0 and line is (highest line for each player) then 5 else 0
  score: route_points + ticket_points + line_bonus

phases:
  game:
    effect: |
      shuffle deck
      shuffle ticket_deck
      move top 3 of deck to display
      for each player:
        move top 4 of deck to hand
        move top of ticket_deck to tickets
      while unclaimed is not empty and (no player where trams <= 2): do turn
  turn:
    text: Take one action. If you can't, the game ends.
    per: player
    effect: take an action or else end game

procedures:
  take_fare:
    phrase: take a fare
    effect: |
      choose one:
        blind:
          require size of deck + size of discards > 0
          move top of deck to hand
        face_up:
          choose a fare in display
          move fare to hand
          move top of deck to display
      or else do nothing

actions:
  collect:
    during: turn
    effect: |
      require size of deck + size of discards + size of display > 0
      repeat 2 times: take a fare
  claim:
    text: Pay a tram and a fare of its colour for each step of a route. A grey route takes any one colour, and a day pass is wild.
    during: turn
    effect: |
      choose a route in unclaimed
      choose a hue in [red, blue, green] where route is grey or colour of route is hue
      pay length of route trams
      choose (length of route) fares in hand where colour of fare is hue or fare is wild
      move those to discards
      add route to network
  plan:
    during: turn
    effect: |
      require ticket_deck is not empty
      move top of ticket_deck to tickets
rules:
  reshuffling: {effect: refill deck from discards}
