source: {status: reported, ref: "brettspiel-news.de and doctormeeple.es, reviews of the Deluxe edition"}

kinds:
  layout:
    is: board
    name: borough board
    legend:
      ".": [starting_area]
      "#": [starting_area, rocks]
      "1": [first_area]
      "2": [second_area]
      "3": [third_area]
      "~": [sea]
      "=": [river]
  side: {is: layout, name: side of a borough board, plural: sides of a borough board}
  marker: {is: tile, name: marker, color: "#555555"}

boards:
  easy_side:
    kind: side
    name: Easy side
    sources: {map: {status: assumed, note: The sizes are reported; the steps of enlargement are not.}}
    map: |
      .......123
      .......123
      .......123
      .......123
      .......123
      .......123
      .......123
      1111111123
      2222222223
      3333333333
  expert_side:
    kind: side
    name: Expert side
    sources: {map: assumed}
    map: |
      ......#123
      .......123
      ..#....123
      .....#.123
      .......123
      #..#...123
      .....#.123
      1111111123
      2222222223
      3333333333

words:
  starting_area: {name: starting area, color: "#dcebc0"}
  first_area: {name: first enlargement, color: "#d9d9d9"}
  second_area: {name: second enlargement, color: "#b0b0b0"}
  third_area: {name: third enlargement, color: "#8c8c8c"}
  rocks: {name: blocked cell, color: "#6e6259", icon: x}
  sea: {name: sea, color: "#8ec5e8", icon: wave}
  river: {name: river, color: "#a9d6ee", icon: wave}

zones:
  borough: {name: borough, per: player, board: board}

counters:
  board: {name: board, per: player, type: layout design, start: easy_side}
  enlargements: {name: enlargement, per: player}

values:
  land:
    takes: {layout: layout design}
    name: land
    phrase: the land of {layout}
    is: starting_area of layout with first_area of layout with second_area of layout with third_area of layout
  buildable:
    name: buildable area
    source: {status: assumed, note: Each enlargement opens the next area of the map.}
    is: |
      starting_area of board
        with (if enlargements >= 1 then first_area of board else nowhere)
        with (if enlargements >= 2 then second_area of board else nowhere)
        with (if enlargements >= 3 then third_area of board else nowhere)
  blocked: {is: rocks of board, name: blocked cells}
  free: {is: buildable without blocked without cells of borough, name: free cells}
  vacant: {is: free, name: empty cells, text: The free cells on which a grave or the Mayor figure can stand.}
  coast:
    name: coastal cells
    text: The land in the sea's influence.
    source: {status: rulebook, ref: Summer rulebook}
    is: around(sea of board, influence_range) within land of board

checks:
  board_sizes:
    text: A borough is 10 by 10, and 7 by 7 of it is buildable at first.
    that: all of size of land of side is 10 * 10 and size of starting_area of side is 7 * 7 for each side in designs
