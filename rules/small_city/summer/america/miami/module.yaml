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

rules:
  seafront_first:
    name: The seafront first
    text: While a coastal cell is free, a new residential zone must lie wholly on the coast. It may grow inland.
    about: building
    effect: forbid placeable(residence, site) if free overlaps coast and site is not in coast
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
