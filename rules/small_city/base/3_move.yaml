source: {status: reported, ref: "boardgamegeek.com, threads 1651016, 1466342 and 1467011"}

counters:
  moved: {name: has moved, per: citizen, type: truth, shown: no}
  vacated: {name: spots just left, per: player, type: region, shown: no}

values:
  tourist_limit: {is: 1, name: number of tourists for each neighbour}
  unsettled:
    takes: {citizen: citizen}
    name: duty to move
    phrase: "{citizen} must change spot"
    source: &rulebook {status: rulebook, ref: Summer rulebook}
    is: carrier of citizen is not restful
  restless:
    name: citizens who must still move
    is: each unsettled citizen in people where citizen is not moved
  movers:
    name: citizens who can move now
    source: {status: assumed, note: Those who must move go first.}
    is: if restless is empty then (each citizen in people where citizen is not moved) else restless
  destinations:
    name: tiles open to your citizens
    is: |
      (each open building in borough)
        with (union of (each touristic building in borough of neighbour) for each neighbour in neighbours)
  police_area:
    name: influence of your Police Stations
    is: union of influence of police_station for each police_station in borough

phases:
  moving:
    name: Move citizens
    effect: |
      do walking
      do recruiting
      do moving_in
  walking:
    name: Change spots
    text: In turn order, move your citizens, each at most once.
    per: player
    effect: |
      for each player: set vacated to nowhere
      do required_moves
      do optional_moves
      for each citizen in people: set moved of citizen to no
  required_moves:
    name: Those who must move
    text: >-
      Each of your citizens must change spot, unless it is in a residential zone. That goes for your tourists too, who
      may come back or stay abroad.
    source: *rulebook
    effect: |
      while restless is not empty: make a required move
  optional_moves:
    name: Those who may move
    text: Then each of your other citizens may move once.
    source: assumed
    effect: |
      repeat:
        may take an action or else stop
  recruiting:
    name: Fill the vacancies
    text: >-
      Each empty spot of your factories brings a citizen from your career space to your City Hall, while it has room.
    per: player
    effect: |
      for each factory in borough:
        repeat size of empty_spots of factory times: bring a citizen from career to hall
  moving_in:
    name: Move in
    text: Citizens in your City Hall move into your empty R1s, the oldest first.
    source: {status: assumed, note: That they move in is reported; the order is not.}
    per: player
    effect: |
      for each r1 in borough: bring a citizen from hall to r1

actions:
  walk:
    name: Move
    text: >-
      Move a citizen to a spot of your borough, or send it as a tourist to a factory or a commercial zone of a
      neighbour, where it works for you. The tile must be open to citizens. Your neighbours are the players on your
      left and right.
    during: [required_moves, optional_moves]
    effect: |
      choose a citizen in movers
      choose a building in destinations
      choose a spot from 1 to spots of building
      lift citizen
      move citizen to building at spot
      set moved of citizen to yes
      if holder of building is not player: set home of citizen to player

procedures:
  required_move:
    name: make a required move
    source: *rulebook
    phrase: make a required move
    effect: take an action of required_moves or else send (first citizen in restless) back
  lift:
    name: leave a spot
    takes: {citizen: citizen}
    phrase: lift {citizen}
    effect: |
      add perch of citizen to vacated of holder of citizen
      set home of citizen to nothing
  send_back:
    name: send a citizen back
    source: assumed
    takes: {citizen: citizen}
    phrase: send {citizen} back
    effect: |
      lift citizen
      if hall is roomy: move citizen to hall
      else: move citizen to career

rules:
  one_to_a_spot:
    name: One to a spot
    text: A spot holds one citizen.
    source: *rulebook
    effect: forbid walk if any other in building where spot of other is spot
  nowhere_to_go:
    name: Nowhere to go
    text: >-
      Nobody has to leave City Hall. A citizen who can't make its required move goes back there or, if it is full, to
      your career space.
    source: assumed
    about: required_moves
  no_swapping:
    name: No taking over
    text: A citizen can't take a spot that another of its colour has just left.
    effect: forbid walk if item(spot, cells of building) is in vacated of holder of building
  housed_first:
    name: A home before a job
    text: From City Hall, a citizen can only go to a residential zone.
    source: {status: assumed, note: Reports only say that it can't go straight to work.}
    effect: forbid walk if carrier of citizen is a town_hall and building is not a residence
  few_tourists:
    name: Tourists
    text: You can send {tourist_limit} tourist to each neighbour.
    effect: |
      forbid walk
        if holder of building is not player
        and (count of moved other in travellers where holder of other is holder of building) >= tourist_limit
  policed:
    name: Police Station
    text: Tourists can't go to a tile under a Police Station.
    source: assumed
    effect: |
      forbid walk if holder of building is not player and cells of building overlaps police_area of holder of building
