format: 1
module: quebec
name: Québec
text: An old Harbor from the start, slow growth and smog.
color: "#2e5fa3"
comes_with: [america]
per: player
group: city
exclusive: third_board
source: {status: rulebook, ref: Summer rulebook}
sources: {exclusive: assumed}

boards:
  quebec_map:
    kind: city
    name: Québec
    sources: {map: assumed}
    legend: {P: [starting_area, old_docks], w: [river, old_docks]}
    map: |
      2222222222
      2222222222
      ........22
      ........22
      ........22
      ........22
      ........22
      ........22
      .....PP.22
      =====ww===

words:
  old_docks: {name: printed Harbor, color: "#d98e48", icon: anchor}

tiles:
  old_harbor:
    {kind: port, name: Old Harbor, shape: XX/XX, origin: printed, smoke: 1, sources: {name: assumed, shape: assumed}}

rules:
  printed_harbor:
    name: A Harbor from the start
    text: >-
      You start with the Harbor that is printed on your board. It works like the usual one, which you may still build.
    about: choosing_boards
    effect: |
      after take_board: put up old_harbor at old_docks of quebec_map
  harbor_fumes:
    name: The Old Harbor pollutes
    text: Your printed Harbor adds {smoke of old_harbor} pollution each round.
    about: measuring
  early_worker:
    name: An early worker
    with: [workers]
    text: The printed Harbor brings your worker in at set-up.
    source: ruling
    about: choosing_boards
  slow_growth:
    name: Slow to grow
    text: The dark grey area opens only once you have enlarged your borough twice.
    about: picking
  quebec_smog:
    name: Smog
    text: While your pollution is over {smog_threshold}, one more citizen dies each round.
    about: dying
    effect: increase deaths by 1 if pollution > smog_threshold
