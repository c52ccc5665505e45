# We have none of the cards, so each goal is ours. Only the name of the eighth is known.
source: assumed

kinds:
  promise:
    name: promise
    color: "#c0563f"
    icon: flag
    source: &reported {status: reported, ref: "bgnachimu.blogspot.com, fan translation, April 2016"}
    fields:
      worth: {type: number, name: votes, plural: votes}
      target: {type: number, optional: yes, name: target}
      kept: {type: condition, name: goal}
  easy_promise:
    {is: promise, name: easy promise, starts_in: easy_pile, back: easy_promise, color: "#4c9a5b",
     fields: {worth: {default: 6}}, source: *reported}
  medium_promise:
    {is: promise, name: medium promise, starts_in: medium_pile, back: medium_promise, color: "#d9952b",
     fields: {worth: {default: 12}}, source: *reported}
  hard_promise:
    {is: promise, name: hard promise, starts_in: hard_pile, back: hard_promise, color: "#c0392b",
     fields: {worth: {default: 18}}, source: *reported}
  special_promise:
    {is: promise, name: special promise, starts_in: special_pile, back: special_promise, color: "#6c4ba6",
     fields: {worth: {default: 10}}}

zones:
  easy_pile: {name: easy pile, visible: nobody, holds: easy_promise, source: *reported}
  medium_pile: {name: medium pile, visible: nobody, holds: medium_promise, source: *reported}
  hard_pile: {name: hard pile, visible: nobody, holds: hard_promise, source: *reported}
  special_pile: {name: special pile, visible: nobody, holds: special_promise, source: *reported}
  pledges: {name: hand of promises, per: player, visible: owner, holds: promise, source: *reported}

words:
  easy: {name: draw an easy promise}
  medium: {name: draw a medium promise}
  hard: {name: draw a hard promise}

values:
  broken_share: {is: 50, name: percentage of its votes that a broken promise loses}
  special_forfeit: {is: 5, name: votes that a broken special promise loses}
  outcome:
    takes: {promise: promise}
    name: votes of a promise
    phrase: the votes that {promise} brings
    source: *reported
    is: |
      if promise is kept then worth of promise
        else if promise is a special_promise then -special_forfeit
        else -(worth of promise * broken_share / 100)

procedures:
  draw_promise:
    name: draw a promise
    text: Take the top promise of the easy, medium or hard pile, and keep it secret.
    phrase: draw a promise
    effect: |
      choose one:
        easy:
          require easy_pile is not empty
          move top of easy_pile to pledges
        medium:
          require medium_pile is not empty
          move top of medium_pile to pledges
        hard:
          require hard_pile is not empty
          move top of hard_pile to pledges
      or else: do nothing

cards:
  garden_suburb:
    {kind: easy_promise, name: Garden suburb, target: 3, text: "Have {target} Parks.",
     kept: (count of parks in borough) >= target of this}
  full_shelves:
    {kind: easy_promise, name: Full shelves, target: 2, text: "Have {target} Warehouses.",
     kept: (count of warehouses in borough) >= target of this}
  high_street:
    {kind: easy_promise, name: High street, target: 2, text: "Have a commercial zone of level {target} or more.",
     kept: any shop in borough where level of shop >= target of this}
  back_to_school: {kind: easy_promise, name: Back to school, text: Have a School., kept: borough holds a school}
  balanced_books:
    {kind: easy_promise, name: Balanced books, target: 10, text: "End the game with ${target}.",
     kept: money >= target of this}
  jobs_for_all:
    {kind: easy_promise, name: Jobs for all, target: 2, text: "Have {target} factories.",
     kept: (count of factories in borough) >= target of this}

  boom_town:
    {kind: medium_promise, name: Boom town, target: 9, text: "End the game with {target} citizens in your borough.",
     kept: size of population >= target of this}
  family_homes:
    {kind: medium_promise, name: Family homes, target: 3, text: "Have a residential zone of level {target} or more.",
     kept: any residence in borough where level of residence >= target of this}
  arts_quarter:
    {kind: medium_promise, name: Arts quarter, target: 4, text: "Have {target} cultural buildings, City Hall included.",
     kept: (count of cultural buildings in borough) >= target of this}
  safe_streets: {kind: medium_promise, name: Safe streets, text: Have a station., kept: borough holds a station}
  seat_at_the_table:
    {kind: medium_promise, name: A seat at the table, text: Bring a council disc to the last column.,
     kept: any disc in council where step of disc is columns}

  seven_by_seven:
    kind: hard_promise
    name: 7x7
    text: Build on the whole of your starting area. Blocked cells and graves count as built.
    sources: {name: {status: rulebook, ref: Summer rulebook}, worth: assumed}
    kept: |
      starting_area of board
        is in blocked with (union of cells of tile for each tile in borough where tile is not mayor_figure)
  skyline:
    {kind: hard_promise, name: Skyline, target: 5, text: "Have a residential zone of level {target} or more.",
     kept: any residence in borough where level of residence >= target of this}
  department_store: {kind: hard_promise, name: Department store, text: Have a C4., kept: borough holds a shop4}
  heavy_industry:
    {kind: hard_promise, name: Heavy industry, target: 2, text: "Have {target} F3s.",
     kept: (count of factory3 in borough) >= target of this}
  city_of_learning:
    {kind: hard_promise, name: City of learning, text: "Have a School, a Library and a University.",
     kept: borough holds a school and borough holds a library and borough holds a university}

  long_life: {kind: special_promise, name: Long life, text: Lose no citizen to pollution., kept: cemetery is empty}
  deep_pockets:
    {kind: special_promise, name: Deep pockets, text: End the game richer than everyone else.,
     kept: money > highest money of opponent for each opponent}
  cleanest_air:
    {kind: special_promise, name: The cleanest air, text: End the game with less pollution than everyone else.,
     kept: pollution < lowest pollution of opponent for each opponent}
  room_to_grow:
    {kind: special_promise, name: Room to grow, target: 2, text: "Enlarge your borough {target} times.",
     kept: enlargements >= target of this}

checks:
  sixteen_promises:
    text: The three piles hold 16 promises.
    source: *reported
    that: (count of promises in designs where promise is not a special_promise) is 16
