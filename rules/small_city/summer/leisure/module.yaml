format: 1
module: leisure
name: Leisure
text: A Pool, a Cinema and a Stadium, which win votes for whoever visits them.
color: "#0e9aa7"
source: {status: rulebook, ref: Summer rulebook}

kinds:
  venue:
    is: building
    name: leisure building
    color: "#ffa07a"  # salmon orange
    icon: star
    fields:
      spots: {default: 1}
      unique: {default: yes}
      open: {default: yes}
      touristic: {default: yes}

tiles:
  pool: {kind: venue, name: Pool, shape: X, price: 1, count: 4, icon: drop, sources: {shape: assumed}}
  cinema: {kind: venue, name: Cinema, shape: XX, price: 2, count: 4, icon: camera, sources: {shape: assumed}}
  stadium: {kind: venue, name: Stadium, shape: XX/XX, price: 4, count: 4, icon: ring, sources: {shape: assumed}}

values:
  leisure_votes: {is: 5, name: votes for a visit to a leisure building}
  pleasant_area:
    name: cells under a residential zone, a commercial zone and a Park
    is: |
      residential_area
        within (union of influence of shop for each shop in borough)
        within (union of influence of park for each park in borough)

rules:
  leisure_avoids_industry:
    name: Leisure avoids industry
    text: A leisure building can't be built under a factory, the Refinery, the Harbor or a Warehouse.
    about: building
    effect: |
      forbid allowed(venue, site) if site overlaps factory_area with refinery_area with harbor_area with warehouse_area
  leisure_needs_company:
    name: Leisure needs company
    text: A leisure building needs a cell that is under a residential zone, a commercial zone and a Park, all at once.
    about: building
    effect: forbid supported(venue, site) if not site overlaps pleasant_area
  checked_when_built:
    name: Only when built
    text: These conditions count when the leisure building goes up. Industry may be built beside it later.
    source: ruling
    about: building
  day_out:
    name: A day out
    text: >-
      Each of your citizens in a leisure building, at home or as a tourist, gives you {leisure_votes} votes. It must
      move on next round.
    about: voting
    effect: increase ballots by leisure_votes for each citizen in people where carrier of citizen is a venue

cards:
  swimming_lessons:
    {kind: easy_promise, name: Swimming lessons, text: Build your Pool., kept: borough holds a pool,
     sources: &unnamed {name: assumed}}
  film_night:
    {kind: easy_promise, name: Film night, text: Build your Cinema., kept: borough holds a cinema, sources: *unnamed}
  match_day:
    {kind: easy_promise, name: Match day, text: Build your Stadium., kept: borough holds a stadium, sources: *unnamed}
  fun_for_all:
    {kind: medium_promise, name: Fun for all, text: "Build your Pool, your Cinema and your Stadium.",
     kept: borough holds a pool and borough holds a cinema and borough holds a stadium, sources: *unnamed}

checks:
  venues_for_all:
    text: Each of the four players has all three leisure buildings, and each holds one citizen.
    that: |
      (count of venues in designs) is 3
        and all of copies of venue is 4 and spots of venue is 1 for each venue in designs
  three_sizes:
    text: The three leisure buildings each have a different size.
    that: |
      all of (count of other in [pool, cinema, stadium] where size of shape of other is size of shape of venue) is 1
        for each venue in [pool, cinema, stadium]
  leisure_promises:
    text: There are three easy promises, worth 6, and a medium one, worth 12.
    that: |
      (all of worth of promise is 6 for each promise in [swimming_lessons, film_night, match_day])
        and worth of fun_for_all is 12
