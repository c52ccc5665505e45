# Shapes, prices and conditions that no report gives are ours. The `count` of a tile that is neither
# `limited` nor `scarce` only says how many to print.
source: assumed

templates:
  rulebook: &rulebook {status: rulebook, ref: Summer rulebook}
  reported: &reported {status: reported, ref: "brettspiel-news.de and doctormeeple.es, reviews of the Deluxe edition"}
  forum: &forum {status: reported, ref: "boardgamegeek.com, threads 1651016, 1466342 and 1467011"}
  sizes: &sizes {status: reported, ref: "paytheone.com, component list"}

kinds:
  building:
    is: tile
    name: building
    color: "#8d99a6"
    fields:
      price: {type: number, min: 0, default: 0, name: price ($)}
      materials: {type: number, by: material, default: 0, name: materials}
      spots: {type: number, min: 0, default: 0, name: spots, plural: spots}
      smoke: {type: number, default: 0, name: pollution}
      afloat: {type: number, min: 0, default: 0, name: water cells, plural: water cells}
      origin: {type: [bought, granted, printed], default: bought, name: how to get it}
      cultural: {type: truth, default: no, name: cultural}
      unique: {type: truth, default: no, name: one per borough}
      limited: {type: truth, default: no, name: can run out}
      scarce: {type: truth, default: no, name: one copy fewer than there are players}
      storage: {type: truth, default: no, name: stores materials}
      open: {type: truth, default: no, name: open to citizens}
      touristic: {type: truth, default: no, name: open to tourists}
      restful: {type: truth, default: no, name: citizens may stay}
  town_hall:
    is: building
    name: City Hall
    color: "#b07cc6"
    icon: flag
    source: *rulebook
    sources: {restful: assumed}
    fields:
      origin: {default: printed}
      cultural: {default: yes}
      storage: {default: yes}
      restful: {default: yes}
  district:
    is: building
    name: zone or factory
    plural: zones and factories
    source: *reported
    fields:
      level: {type: number, min: 1, name: level}
      grows_into: {type: district, optional: yes, name: next level}
      open: {default: yes}
  residence:
    is: district
    name: residential zone
    color: "#6fbf73"
    icon: house
    source: *rulebook
    fields:
      culture_needed: {type: number, min: 0, name: cultural buildings needed}
      restful: {default: yes}
  shop:
    is: district
    name: commercial zone
    color: "#5aa9e6"
    icon: shop
    source: *reported
    fields:
      homes_needed: {type: number, min: 0, name: residential zones needed}
      touristic: {default: yes}
  factory:
    is: district
    name: factory
    color: "#f2c14e"
    icon: factory
    source: *reported
    fields: {touristic: {default: yes}}
  port: {is: building, name: Harbor, color: "#d98e48", icon: anchor, source: *rulebook}
  park: {is: building, name: Park, color: "#2f8f5b", icon: tree, source: *reported}
  institution:
    is: building
    name: cultural building
    color: "#c792d8"
    icon: temple
    source: *reported
    fields: {cultural: {default: yes}, unique: {default: yes}}
  station:
    is: building
    name: station
    color: "#e06c6c"
    icon: shield
    source: *forum
    fields:
      origin: {default: granted}
      scarce: {default: yes}

words:
  bought: {name: bought}
  granted: {name: from the council only}
  printed: {name: at set-up}

tiles:
  city_hall:
    kind: town_hall
    name: City Hall
    text: Citizens and materials share its {spots} spots.
    shape: XX/XX
    spots: 4
    count: 4
    source: *rulebook
    sources: {shape: assumed}

  r1:
    {kind: residence, name: R1, level: 1, shape: X, spots: 1, price: 1, culture_needed: 0, grows_into: r2, count: 16,
     source: *rulebook, sources: {price: *reported, count: assumed}}
  r2:
    {kind: residence, name: R2, level: 2, shape: XX, spots: 2, price: 2, culture_needed: 2, grows_into: r3, count: 12,
     source: *rulebook, sources: {price: *reported, count: assumed}}
  r3:
    {kind: residence, name: R3, level: 3, shape: X./XX, spots: 3, price: 3, culture_needed: 3,
     grows_into: r4, count: 8, source: *rulebook, sources: &outline {shape: assumed, price: *reported, count: assumed}}
  r4:
    {kind: residence, name: R4, level: 4, shape: XX/XX, spots: 4, price: 4, culture_needed: 4, grows_into: r5,
     count: 6, source: *rulebook, sources: *outline}
  r5:
    {kind: residence, name: R5, level: 5, shape: XX./XXX, spots: 5, price: 5, culture_needed: 5, count: 4,
     source: *rulebook, sources: *outline}

  shop1: {kind: shop, name: C1, level: 1, shape: X, spots: 1, price: 1, homes_needed: 1, grows_into: shop2, count: 12}
  shop2: {kind: shop, name: C2, level: 2, shape: XX, spots: 2, price: 2, homes_needed: 2, grows_into: shop3, count: 8}
  shop3: {kind: shop, name: C3, level: 3, shape: XXX, spots: 3, price: 3, homes_needed: 3, grows_into: shop4, count: 6}
  shop4: {kind: shop, name: C4, level: 4, shape: XXXX, spots: 4, price: 4, homes_needed: 4, count: 4}

  factory1: {kind: factory, name: F1, level: 1, shape: X, spots: 1, price: 1, smoke: 1, grows_into: factory2, count: 12}
  factory2: {kind: factory, name: F2, level: 2, shape: XX, spots: 2, price: 2, smoke: 2, grows_into: factory3, count: 8}
  factory3: {kind: factory, name: F3, level: 3, shape: X./XX, spots: 3, price: 3, smoke: 3, count: 6}

  warehouse:
    {kind: building, name: Warehouse, shape: XX, price: 2, spots: 2, storage: yes, count: 12, color: "#c9a66b",
     icon: bag, sources: {storage: *rulebook}}
  refinery:
    {kind: building, name: Refinery, shape: X, price: 1, unique: yes, count: 4, color: "#d98e48", icon: flask,
     sources: {shape: *sizes, unique: *rulebook}}
  harbor:
    {kind: port, name: Harbor, shape: XX/XX, price: 2, afloat: 2, unique: yes, count: 4, sources: {unique: *rulebook}}

  park1: {kind: park, name: Small Park, shape: X, price: 1, smoke: -1, count: 12}
  park2: {kind: park, name: Medium Park, shape: XX, price: 2, smoke: -2, count: 8}
  park3: {kind: park, name: Large Park, shape: X./XX, price: 3, smoke: -3, count: 6}

  school:
    {kind: institution, name: School, shape: X, materials: {wood: 1}, count: 4,
     sources: &small_culture {shape: *sizes, count: *sizes, unique: *sizes, cultural: *reported}}
  library:
    {kind: institution, name: Library, shape: XX, materials: {wood: 1, stone: 1}, count: 4, icon: book,
     sources: *small_culture}
  museum:
    {kind: institution, name: Museum, shape: XXX, materials: {wood: 1, stone: 1, metal: 1}, spots: 1, open: yes,
     count: 4, sources: {count: *sizes, unique: *sizes, cultural: *reported}}
  metro_station:
    {kind: institution, name: Metro Station, shape: XX, materials: {stone: 2}, scarce: yes, count: 3, icon: train,
     sources: &large_culture {scarce: *sizes, unique: assumed, cultural: assumed}}
  clinic:
    {kind: institution, name: Clinic, text: Its spots are for newborns., shape: X./XX, materials: {wood: 2, stone: 1},
     spots: 2, scarce: yes, count: 3, icon: cross, sources: *large_culture}
  university:
    {kind: institution, name: University, text: "Each of its citizens scores {student_votes} votes.", shape: XX/XX,
     materials: {stone: 2, metal: 1}, spots: 2, open: yes, scarce: yes, count: 3, sources: *large_culture}

  police_station: {kind: station, name: Police Station, shape: XX, count: 3, source: *forum}
  fire_station: {kind: station, name: Fire Station, shape: X./XX, count: 3, icon: flame, source: *forum}

checks:
  residence_sizes:
    text: A residential zone has as many cells and spots as its level.
    source: *rulebook
    that: |
      all of size of shape of residence is level of residence and spots of residence is level of residence
        for each residence in designs
  hall_spots: {text: City Hall has four spots., source: *rulebook, that: spots of city_hall is 4}
  one_each:
    text: Each player may have one Harbor and one Refinery, and the Harbor has water cells.
    source: *rulebook
    that: harbor is unique and refinery is unique and afloat of harbor > 0
  three_parks: {text: Parks come in three sizes., source: *reported, that: (count of parks in designs) is 3}
