source: {status: reported, ref: "brettspiel-news.de and doctormeeple.es, reviews of the Deluxe edition"}

counters:
  builds: {name: building put up this round, per: player, shown: no}

values:
  build_limit: {is: 3, name: number of buildings a round}
  votes_per_cultural_cell: {is: 2, name: votes for each cell of a cultural building, source: assumed}

  # Influence
  influence_range: {is: 1, name: usual reach of influence}
  reach:
    {takes: {building: building}, is: influence_range, name: reach, phrase: "the reach of {building}"}
  influence:
    takes: {building: building}
    name: influence
    phrase: the influence of {building}
    text: The cells around a tile, diagonals included. A tile is under another if one of its cells lies there.
    source: {status: assumed, note: That diagonals count.}
    is: around(cells of building, reach of building)
  cultural_areas:
    name: cultural influences
    is: list of influence of building for each cultural building in borough
  residential_areas:
    name: residential influences
    is: list of influence of residence for each residence in borough
  residential_area:
    {is: union of area for each area in residential_areas, name: influence of your residential zones}
  factory_area: {is: union of influence of factory for each factory in borough, name: influence of your factories}
  warehouse_area:
    {is: union of influence of warehouse for each warehouse in borough, name: influence of your Warehouses}
  refinery_area: {is: union of influence of refinery for each refinery in borough, name: influence of your Refinery}
  harbor_area: {is: union of influence of port for each port in borough, name: influence of your Harbor}

  # What may be built, and where. Rules forbid these.
  available:
    {takes: {building: building design}, is: yes, name: availability, phrase: "{building} is available"}
  ground:
    {takes: {building: building design}, is: free, name: ground, phrase: "the ground open to {building}"}
  supported:
    takes: &building_on_site {building: building design, site: region}
    name: influence needed
    phrase: "{building} has the influence that it needs on {site}"
    is: yes
  allowed:
    takes: *building_on_site
    name: permission to cover cells
    phrase: "{building} may cover {site}"
    is: yes
  placeable:
    takes: *building_on_site
    name: permission to build
    phrase: "{building} may be built on {site}"
    is: supported(building, site) and allowed(building, site)
  tiles_in_box:
    takes: {building: building design}
    name: number of tiles
    phrase: the number of {building} tiles
    is: if building is scarce then size of players - 1 else copies of building
  tiles_built:
    takes: {building: building design}
    name: number built
    phrase: the number of {building} tiles built
    is: sum of (count of other in borough where design of other is building) for each player

  # What it costs
  priced:
    takes: {building: building design}
    name: price in money
    phrase: "{building} costs money"
    is: price of building > 0
  cost:
    takes: *building_on_site
    name: cost
    phrase: the cost of {building}
    is: price of building + surcharge of site
  surcharge:
    {takes: {site: region}, is: 0, name: surcharge, phrase: "the surcharge for covering {site}"}

phases:
  building:
    name: Build
    text: >-
      In turn order, put up at most {build_limit} buildings, and grow as many as you can and wish. Lay a tile any way
      round and either side up. It then stays where it is. A tile is “under” another when it lies in its influence.
    per: player
    effect: |
      set builds to 0
      repeat:
        may take an action or else stop

actions:
  build:
    name: Build
    text: >-
      Pay for a building of any level whose conditions hold, and lay it on free cells of your buildable area. That is
      the starting area and one more area for each enlargement, without any blocked cells.
    during: building
    effect: |
      choose a bought building in designs
      require building is available
      require supported(building, ground of building)  # spares trying every site in vain
      choose a site in placements(shape of building, ground of building)
      require placeable(building, site)
      pay cost(building, site) money
      hand over the materials for building on site
      add 1 to builds
      put up building at site
  grow:
    name: Grow
    text: >-
      Replace a zone or a factory with the next level, for free, so that the new tile covers the old one. The old tile
      must be under the influence that the new one needs, and the new one must break no rule. Its citizens stay, and it
      may grow again at once.
    source: {status: assumed, note: That growth can chain is in the rulebook.}
    during: building
    effect: |
      choose a district in borough where grows_into of district is not nothing
      let successor be grows_into of district
      let plot be cells of district
      require supported(successor, plot) and successor is available
      choose a site in placements(shape of successor, plot with (ground of successor within near(plot, 1)))
        where plot is in site
      require allowed(successor, site)
      pay surcharge of (site without plot) money
      hand over the tolls for site without plot
      enlarge district to site

procedures:
  construct:
    name: put up a building
    takes: {plan: building design, site: region}
    phrase: put up {plan} at {site}
    effect: create plan in borough at site
  enlarge:
    name: enlarge a building
    takes: {district: district, site: region}
    phrase: enlarge {district} to {site}
    # Spots are numbered afresh on the new shape. Residents keep their cell, and workers their job.
    effect: |
      if district is a residence:
        for each citizen in district: move citizen to district at position(perch of citizen, site)
      turn district into grows_into of district
      move district to borough at site

rules:
  few_buildings:
    name: Buildings a round
    text: You can put up at most {build_limit} buildings a round.
    effect: forbid build if builds >= build_limit
  money_needed:
    name: Paying in money
    text: You must have the money that a building costs.
    effect: forbid build if money < cost(building, nowhere)
  materials_needed:
    name: Paying in materials
    text: You must have the materials that a building costs, in your Warehouses or your City Hall.
    effect: |
      forbid build if building is crafted and building is not within_means
      forbid build if building is crafted and not payable(building, site)
  tolls_needed:
    name: Paying tolls
    text: On some boards, covering a cell costs materials. You can't use a cell that you can't pay for.
    about: building
    effect: |
      forbid allowed(building, site)
        if any material in goods where toll(site without cells of borough, material) > stock of material
  one_per_borough:
    name: One per borough
    text: A borough can have only one Refinery, one Harbor and one of each cultural building.
    source: {status: reported, ref: "paytheone.com, component list", note: Each tile says where its limit is from.}
    effect: |
      forbid available of building if building is unique and (any other in borough where design of other is building)
  sold_out:
    name: Tiles that run out
    text: >-
      Some tiles can run out. A scarce building has one copy fewer than there are players. A tile that is neither
      scarce nor said to run out never does: use a substitute.
    source: {status: reported, ref: "paytheone.com, component list"}
    effect: |
      forbid available of building
        if (building is scarce or building is limited) and tiles_built of building >= tiles_in_box of building
  homes_need_culture:
    name: Homes need culture
    text: >-
      Above the first level, a residential zone must be under as many cultural buildings as its level. City Hall is
      one.
    source: &rulebook {status: rulebook, ref: Summer rulebook}
    effect: |
      forbid supported(residence, site)
        if (count of area in cultural_areas where area overlaps site) < culture_needed of residence
  homes_avoid_factories:
    name: Homes avoid factories
    text: A residential zone can't be under a factory.
    effect: forbid allowed(residence, site) if site overlaps factory_area
  shops_need_customers:
    name: Shops need customers
    text: A commercial zone must be under as many residential zones as its level.
    source: assumed
    effect: |
      forbid supported(shop, site)
        if (count of area in residential_areas where area overlaps site) < homes_needed of shop
  factories_avoid_homes:
    name: Factories avoid homes
    text: A factory can't be under a residential zone.
    effect: forbid allowed(factory, site) if site overlaps residential_area
  factories_need_suppliers:
    name: Factories need suppliers
    text: An F1 must be under a Warehouse, an F2 under the Refinery as well, and an F3 under the Harbor too.
    source: assumed
    effect: |
      forbid supported(factory, site) if not site overlaps warehouse_area
      forbid supported(factory, site) if level of factory >= 2 and not site overlaps refinery_area
      forbid supported(factory, site) if level of factory >= 3 and not site overlaps harbor_area
  water_cells:
    name: Water cells
    text: On a board with a sea, a building's water cells lie on the sea, and its other cells on land.
    source: {status: rulebook, ref: Summer rulebook}
    about: building
    effect: |
      extend ground of building with sea of board without cells of borough if afloat of building is not 0
      forbid allowed(building, site)
        if sea of board is not empty and size of (site within sea of board) is not afloat of building
  harbor_front:
    name: The Harbor's water cells
    text: The Harbor's water cells lie side by side. Without a sea, it lies wholly on land.
    source: assumed
    about: building
    effect: |
      forbid allowed(port, site)
        if afloat of port > 1
        and any cell in site within sea of board where size of (near(cell, 1) within site within sea of board) is 1
  first_tenant:
    name: A new R1 fills at once
    text: A new R1 takes a citizen from your City Hall, if there is one.
    source: {status: rulebook, ref: Summer rulebook}
    about: building
    effect: |
      after construct if plan is an r1: bring a citizen from hall to top of borough
  cultural_votes:
    name: Culture wins votes
    text: Building a cultural building gives {votes_per_cultural_cell} votes for each of its cells.
    source: assumed
    effect: |
      after build if building is cultural: gain votes_per_cultural_cell * size of site votes
