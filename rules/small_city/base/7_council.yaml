source: {status: reported, ref: "boardgamegeek.com, threads 1651016, 1466342 and 1467011"}

kinds:
  disc: {is: token, name: council disc, icon: circle}

tokens:
  council_disc: {kind: disc, name: council disc, count: 2, starts_in: council}

zones:
  council: {name: council, per: player, holds: disc}

counters:
  track: {name: council row, per: disc, type: [construction, economy, politics, tourism]}
  step: {name: council column, per: disc}

words:
  in_money: {name: with money}
  in_votes: {name: with votes}
  construction: {name: Construction, color: "#f2c14e", icon: hammer}
  economy: {name: Economy, color: "#5aa9e6", icon: coin, source: &rulebook {status: rulebook, ref: Summer rulebook}}
  politics: {name: Politics, color: "#c792d8", icon: flag, source: assumed}
  tourism: {name: Tourism, color: "#6fbf73", icon: people, source: *rulebook}

values:
  columns: {is: 4, name: number of council columns, source: assumed}
  money_per_column: {is: 1, name: money to pay for each column, source: assumed}
  votes_per_column: {is: 2, name: votes to pay for each column, source: assumed}
  economy_per_column: {is: 2, name: Economy bonus for each column, source: assumed}
  citizens_per_column: {is: 1, name: Tourism bonus for each column, source: assumed}
  cells_per_column: {is: 1, name: Construction bonus for each column}
  disc_for:
    takes: &square {row: track, column: number}
    name: disc that can take a step
    phrase: your disc that can step to column {column} of {row}
    source: {status: assumed, note: "A disc stays in the row that it enters, and two may share one."}
    is: first disc in council where step of disc is column - 1 and (column is 1 or track of disc is row)
  next_columns:
    takes: {row: track}
    name: columns within one step
    phrase: the columns of {row} within one step
    source: assumed
    is: each column from 1 to columns where disc_for(row, column) is not nothing

phases:
  council_meeting:
    name: Council
    text: You may advance one of your {copies of council_disc} council discs one step.
    per: player
    effect: may take an action

actions:
  lobby:
    name: Lobby
    text: >-
      Move a disc to the next of its row's {columns} columns; a new disc may enter any row. Pay ${money_per_column} or
      {votes_per_column} votes times the number of the column reached, and take that row's bonus at once. A disc stays
      in its row, and both of yours may share one.
    source: assumed
    during: council_meeting
    effect: |
      choose a track
      choose a column in next_columns of track
      choose a payment in [in_money, in_votes]
      pay (if payment is in_money then column * money_per_column else 0) money
        and (if payment is in_votes then column * votes_per_column else 0) votes
      advance on track to column

procedures:
  advance:
    name: advance a disc
    takes: *square
    phrase: advance on {row} to {column}
    effect: |
      let disc be disc_for(row, column)
      set track of disc to row
      set step of disc to column
  grant:
    name: take a free building
    source: {status: assumed, note: It meets its conditions and costs no materials.}
    takes: {n: number}
    phrase: take a free building of up to {n} cell(s)
    effect: |
      may:
        choose a building in designs
          where building is not printed and building is not crafted and size of shape of building <= n
        require building is available and supported(building, ground of building)
        choose a site in placements(shape of building, ground of building)
        require placeable(building, site)
        pay surcharge of site money
        hand over the tolls for site
        put up building at site
  welcome:
    name: welcome a citizen
    source: {status: rulebook, ref: Summer rulebook}
    phrase: welcome a citizen
    effect: |
      if hall is roomy: bring a citizen from supply to hall
      else if supply is not empty:
        single out a citizen in supply
        move newcomer to career

rules:
  construction_bonus:
    name: Construction row
    text: >-
      You may put up a free building of at most {cells_per_column} cell for each column. It must meet its conditions,
      and not be one that costs materials. This is the only way to get a station.
    about: council_meeting
    effect: |
      after advance if row is construction: take a free building of up to column * cells_per_column cells
  economy_bonus:
    name: Economy row
    text: >-
      Take ${economy_per_column} for each column. So the third column pays three times that.
    source: assumed
    about: council_meeting
    effect: |
      after advance if row is economy: gain column * economy_per_column money
  politics_bonus:
    name: Politics row
    text: Draw a promise from the pile of your choice.
    source: assumed
    about: council_meeting
    effect: |
      after advance if row is politics: draw a promise
  tourism_bonus:
    name: Tourism row
    text: >-
      Take {citizens_per_column} citizen of your colour from the common supply for each column. They go to your City
      Hall, or to your career space when it is full.
    source: {status: rulebook, ref: Summer rulebook}
    about: council_meeting
    effect: |
      after advance if row is tourism:
        repeat column * citizens_per_column times: welcome a citizen
