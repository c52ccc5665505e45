format: 1
module: miami
name: Miami
text: Everyone wants to live by the sea.
color: "#e0679a"
comes_with: [america]
per: player
group: city
exclusive: second_board
source: {status: rulebook, ref: Summer rulebook}
sources: {exclusive: assumed}

boards:
  miami_map:
    kind: city
    name: Miami
    sources: {map: assumed}
    map: |
      321.......~~
      321.......~~
      321.......~~
      321.......~~
      321.......~~
      321.......~~
      321.......~~
      3211111111~~
      322222222~~~
      33333333~~~~

values:
  seafront_has_room:
    name: room on the coast
    phrase: a coastal cell is free
    source: {status: ruling, note: A cell under the Mayor figure isn't free.}
    is: free overlaps coast
  on_seafront:
    takes: {site: region}
    name: place on the coast
    phrase: "{site} is on the coast"
    source: {status: ruling, note: Every cell must be coastal.}
    is: site is in coast

rules:
  seafront_first:
    name: The seafront first
    text: While a coastal cell is free, a new residential zone must go on the coast. It may grow inland.
    about: building
    effect: forbid placeable(residence, site) if seafront_has_room and not on_seafront(site)
  wholly_coastal:
    name: Wholly on the coast
    text: Every cell of that new zone must be coastal.
    source: ruling
    about: building
  mayor_fills_seafront:
    name: The Mayor on the coast
    text: A coastal cell under the Mayor figure isn't free.
    source: ruling
    about: building
  quiet_seafront:
    name: A quiet seafront
    text: No commercial zone or factory may cover a coastal cell.
    about: building
    effect: forbid allowed(building, site) if (building is a shop or building is a factory) and site overlaps coast
  ocean_view:
    name: An ocean view
    text: For a residential zone with a coastal cell, the sea counts as one cultural building.
    about: building
    effect: extend cultural_areas with [coast]
  cheap_seafront:
    name: No surcharge
    text: Coastal cells cost nothing extra. Your Harbor must still stand with its water cells in the sea.
    source: ruling
    about: building
