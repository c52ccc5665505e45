source: {status: reported, ref: "bgnachimu.blogspot.com, fan translation, April 2016"}

options:
  advanced:
    name: advanced game
    text: Each player also draws a special promise.
    type: truth
    default: no

values:
  starting_money: {is: "[3, 4, 4, 5]", name: starting money, source: assumed}
  hall_design: {is: city_hall, type: building design, name: City Hall to start with}

phases:
  set_up:
    name: Set-up
    text: >-
      Shuffle each pile of promises. For the council, rule a sheet of paper into {columns} columns, with a row each for
      Construction, Economy, Politics and Tourism. A player picked at random hosts the Mayor.
    effect: |
      shuffle easy_pile
      shuffle medium_pile
      shuffle hard_pile
      shuffle special_pile
      do laying_the_ring
      choose a starter in players at random:
        set host to starter
      do choosing_boards
      do founding
  choosing_boards:
    name: Choose a board
    text: Take a borough board, and lay it with the side of your choice up.
    source: assumed
    per: player
    effect: |
      choose a side in designs:
        take the board side
      or else: do nothing
  founding:
    name: Found your borough
    text: >-
      Take your starting money (${starting_money}, in turn order). Put your City Hall anywhere in your buildable area,
      send your first citizens there and to your career space, and draw a promise. The table of citizens says how many
      go to each; the rest stay in the common supply.
    per: player
    effect: |
      gain item(position(player, turn_order), starting_money) money
      choose a site in placements(shape of hall_design, free) where allowed(hall_design, site):
        put up hall_design at site
      or else: do nothing
      send out the first citizens
      draw a promise
      if advanced: move top of special_pile to pledges

procedures:
  take_board:
    name: take a board
    takes: {layout: layout design}
    phrase: take the board {layout}
    effect: set board to layout
  populate:
    name: send out the first citizens
    phrase: send out the first citizens
    effect: |
      for each citizen in supply:
        if (count of other in hall where design of other is design of citizen) < in_hall of citizen:
          move citizen to hall
        else if (count of other in career where design of other is design of citizen) < in_career of citizen:
          move citizen to career
