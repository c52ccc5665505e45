kinds:
  material: {is: token, name: material, source: &rulebook {status: rulebook, ref: Summer rulebook}}

tokens:
  wood: {kind: material, name: wood, plural: wood, color: "#9c6b3c", icon: wood, source: *rulebook}
  stone: {kind: material, name: stone, plural: stone, color: "#8a8f94", icon: stone, source: *rulebook}
  metal: {kind: material, name: metal, plural: metal, color: "#4f6d8f", icon: metal, source: *rulebook}

counters:
  owed: {name: material owed, per: player, by: material, shown: no}

values:
  goods: {is: "[wood, stone, metal]", name: materials}
  stores:
    name: places that store materials
    source: {status: assumed, note: Warehouses fill first and City Hall empties first.}
    is: (each storage building in borough where building is not a town_hall) with (each town_hall in borough)
  stock:
    takes: {material: material design}
    name: stock
    phrase: your stock of {material}
    is: sum of (count of other in store where design of other is material) for each store in stores

  # A site may change a building's cost in materials. Rules raise these.
  discount:
    takes: &building_on_site {building: building design, site: region}
    name: discount in materials
    phrase: the discount on {building}, in materials of your choice,
    is: 0
  found:
    takes: &site_and_material {site: region, material: material design}
    name: material found on a site
    phrase: the {material} found on {site}
    is: 0
  toll:
    takes: *site_and_material
    name: toll
    phrase: the {material} to pay for covering {site}
    is: 0

  crafted:
    takes: {building: building design}
    name: price in materials
    phrase: "{building} costs materials"
    is: any material in goods where materials(building, material) > 0
  bill:
    takes: {building: building design, site: region, material: material design}
    name: materials to pay
    phrase: the {material} to pay for {building}
    is: max(0, materials(building, material) - found(site, material))
  within_means:
    takes: {building: building design}
    name: materials enough for the best site
    phrase: you have the materials for {building} on the best of sites
    is: |
      (sum of max(0, bill(building, free, material) - stock of material) for each material in goods)
        <= discount(building, free)
  payable:
    takes: *building_on_site
    name: materials enough
    phrase: you have the materials for {building} on {site}
    is: |
      (sum of max(0, bill(building, site, material) + toll(site, material) - stock of material)
        for each material in goods) <= discount(building, site)

procedures:
  store:
    name: store a material
    source: *rulebook
    takes: {material: material design}
    phrase: store one {material}
    effect: |
      let place be first store in stores where store is roomy
      if place is not nothing: create material in place
  spend:
    name: spend materials
    takes: {n: number, material: material design}
    phrase: spend {n} unit(s) of {material}
    effect: |
      repeat n times:
        remove last other in (union of (each other in store) for each store in stores) where design of other is material
  pay_tolls:
    name: pay the tolls of a site
    takes: {site: region}
    phrase: hand over the tolls for {site}
    effect: |
      for each material in goods: spend toll(site, material) units of material
  pay_materials:
    name: pay for a building in materials
    takes: *building_on_site
    phrase: hand over the materials for {building} on {site}
    effect: |
      hand over the tolls for site
      for each material in goods: set owed(material) to bill(building, site, material)
      repeat discount(building, site) times:
        let lacking be each material in goods where owed(material) > stock of material
        choose a saving in (if lacking is empty then goods else lacking) where owed(saving) > 0:
          subtract 1 from owed(saving)
        or else: do nothing
      for each material in goods: spend owed(material) units of material
