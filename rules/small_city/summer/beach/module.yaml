format: 1
module: beach
name: Beach
text: Boroughs by the sea. The coast is dear to build on, but the sea counts as a cultural building.
color: "#1f8fbf"
source: {status: rulebook, ref: Summer rulebook}

remove: [easy_side, expert_side]
change:
  starting_money: {is: "[6, 7, 7, 8]"}

boards:
  easy_beach:
    kind: side
    name: Beach, easy side
    sources: &drawn {map: {status: assumed, note: Drawn to give the rulebook's counts of cells.}}
    map: |
      ~~~.......123
      ~~~.......123
      ~~~.......123
      ~~~.......123
      ~~~.......123
      ~~~.......123
      ~~~.......123
      ~~~1111111123
      ~~~2222222223
      ~~~~333333333
  expert_beach:
    kind: side
    name: Beach, expert side
    sources: *drawn
    map: |
      ~~~~~~~~~~~~~
      ~~~.......12~
      ~~~.....#.123
      ~~~..#....123
      ~~~.......123
      ~~~....#..123
      ~~~......#123
      ~~~..#....123
      ~~~~111111123
      ~~~2~22222223

values:
  coastal_surcharge: {is: 1, name: surcharge for a coastal cell}
  harbor_cost:
    name: cost of the Harbor, with its coastal cells
    is: price of harbor + coastal_surcharge * (size of shape of harbor - afloat of harbor)

rules:
  dear_coast:
    name: The coast is dear
    text: >-
      Each coastal cell that you build on or grow onto costs ${coastal_surcharge} more. You can't
      use a cell that you can't pay for.
    about: building
    effect: increase surcharge of site by coastal_surcharge * size of (site within coast)
  dearer_harbor:
    name: The Harbor
    text: The Harbor costs ${harbor_cost} in all.
    about: building
  everything_pays:
    name: Who pays for the coast
    text: >-
      The Harbor's cost is its usual ${price of harbor} and its coastal cells. A free building from the council pays for
      its coastal cells too. Placing City Hall costs nothing.
    source: ruling
    about: building
  sea_view:
    name: A sea view
    text: For a residential zone with a coastal cell, the sea counts as one cultural building.
    about: building
    effect: extend cultural_areas with [coast]

checks:
  coastal_cells:
    text: The easy side has 11 coastal cells, and the expert side 22.
    source: {status: ruling, note: The rulebook doesn't say which side has which.}
    that: |
      size of (around(sea of easy_beach, 1) within land of easy_beach) is 11
        and size of (around(sea of expert_beach, 1) within land of expert_beach) is 22
  starting_cells:
    text: Each side starts with 49 land cells.
    source: {status: assumed, note: The rulebook gives 49 for the smallest buildable area.}
    that: all of size of starting_area of side is 49 for each side in [easy_beach, expert_beach]
  harbor_price:
    text: With its coastal cells, the Harbor costs $4.
    that: harbor_cost is 4
  easy_is_roomier:
    text: The expert side has fewer cells to build on.
    that: |
      size of (land of easy_beach without rocks of easy_beach)
        > size of (land of expert_beach without rocks of expert_beach)
