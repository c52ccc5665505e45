source: {status: reported, ref: "bgnachimu.blogspot.com, fan translation, April 2016"}

kinds:
  citizen:
    is: token
    name: citizen
    icon: person
    starts_in: supply
    fields:
      in_hall: {type: number, min: 0, default: 0, name: start in City Hall}
      in_career: {type: number, min: 0, default: 0, name: start in the career space}
      waste: {type: number, default: 1, name: pollution caused}

tokens:
  resident:
    kind: citizen
    name: citizen
    count: 22
    in_hall: 3
    in_career: 11
    sources: {count: &rulebook {status: rulebook, ref: Summer rulebook}}

zones:
  supply: {name: common supply, text: The citizens of your colour not yet in the game., per: player, holds: citizen}
  career: {name: career space, text: Your citizens who are waiting for a job., per: player, holds: citizen}
  cemetery: {name: cemetery, text: Your citizens that pollution has killed., per: player, holds: citizen}

counters:
  home: {name: tourist's home, per: citizen, type: player}
  newcomer: {name: citizen picked, type: citizen, shown: no}

values:
  hall: {is: first town_hall in borough, name: City Hall}
  roomy:
    takes: {building: building}
    name: room on a tile
    phrase: "{building} has an empty spot"
    is: (count of tokens in building) < spots of building
  empty_spots:
    takes: {building: building}
    name: empty spots
    phrase: the empty spots of {building}
    is: each spot from 1 to spots of building where no citizen in building where spot of citizen is spot
  tourist:
    {takes: {citizen: citizen}, is: home of citizen is not nothing, name: tourist, phrase: "{citizen} is a tourist"}
  owner:
    takes: {citizen: citizen}
    name: owner
    phrase: the owner of {citizen}
    is: if citizen is tourist then home of citizen else holder of citizen
  perch:
    takes: {citizen: citizen}
    name: cell of a citizen
    phrase: the cell of {citizen}
    source: {status: assumed, note: "A tile's spots follow its cells, row by row."}
    is: item(spot of citizen, cells of carrier of citizen)
  neighbours:
    name: neighbours
    is: each opponent where opponent is not out and (opponent is next of player or opponent is previous of player)
  crowd:
    name: people in your borough
    is: each citizen in a building in borough
  population:
    name: citizens of your borough
    text: Your own citizens on the tiles of your borough, City Hall included. Tourists don't count.
    source: assumed
    is: each citizen in crowd where citizen is not tourist
  travellers:
    name: your tourists
    is: union of (each citizen in crowd of neighbour where home of citizen is player) for each neighbour in neighbours
  people: {is: population with travellers, name: your citizens in all boroughs}

procedures:
  single_out:
    name: pick a citizen
    takes: {place: zone}
    phrase: single out a citizen in {place}
    effect: set newcomer to last citizen in place
  bring:
    name: bring a citizen
    takes: {place: zone, building: building}
    phrase: bring a citizen from {place} to {building}
    effect: |
      if place holds a citizen and building is roomy:
        single out a citizen in place
        if building is storage: move newcomer to building
        else: move newcomer to building at item(1, empty_spots of building)

checks:
  citizens_per_colour: {text: Each colour has 22 citizens., source: *rulebook, that: copies of resident is 22}
