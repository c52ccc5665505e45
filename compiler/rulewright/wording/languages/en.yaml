# English wording. {a} is a hole, and {a:bare} is the same without its "the". {a:sentence} gives it a
# capital, and {a:capitals} gives one to each item of a list. {a:much|many} agrees with what
# fills it: singular|plural, or masculine|feminine|masculine plural|feminine plural. A phrase with a hole {n}
# has the number and gender of that. A verb is an infinitive and what follows it: the grammar conjugates and
# negates it, and may put a pronoun for its {object}.

nouns:
  area: area
  action: action
  game: game
  phase: phase
  procedure: step
  set: complete set
  kind: type
  target: target
  cell: cell
  choice: choice
  copy: copy
  duplicate: duplicate
  free space: free space
  marker: marker
  type: type
  point: point
  prize: prize
  footprint: cell
  holder: owner
  list: list
  module: module
  name: name
  number: number
  opponent: opponent
  piece: piece
  place: place
  player: player
  result: result
  seat: seat number
  shape: shape
  size: size
  site: site
  spot: spot
  time: time
  fields.cells: cell
  fields.effect: effect
  fields.shape: shape
  kinds.board: board
  kinds.card: card
  kinds.tile: tile
  kinds.token: token
  phases.game: the game
  values.score: score
  values.standing: standing
  values.turn_order: turn order
  zones.box: box
  turns.counters.first_player: first player
  turns.counters.turn_order_reversed: the turn order is reversed
  turns.values.out: out
  turns.values.next_in_turn: next player in turn
  turns.values.own team: team
  # In a game that has maps, or dice
  maps.kinds.place: place
  maps.kinds.link: link
  maps.fields.length: length
  maps.fields.from: start
  maps.fields.to: end
  maps.fields.one_way: one-way
  maps.counters.facing: facing
  maps.words.north: north
  maps.words.northeast: northeast
  maps.words.east: east
  maps.words.southeast: southeast
  maps.words.south: south
  maps.words.southwest: southwest
  maps.words.west: west
  maps.words.northwest: northwest
  maps.words.forward: forward
  maps.words.backward: backward
  maps.fields.sides: sides
  maps.fields.joins: joins
  dice.kinds.die: die
  dice.fields.faces: faces
  dice.fields.symbols: symbols
  dice.counters.face: value
  dice.counters.symbol: symbol

verbs:
  # Orders
  gain: gain {object}
  lose: lose {object}
  pay: pay {object}
  add to: add {object} to {a}
  subtract to: take {object} away from {a}
  add on: put {object} on {a}
  subtract on: remove {object} from {a}
  set: set {object} to {a}
  clear: clear {object}
  move: put {object} {place}
  return: return {object} {place}
  relocate: move {object} {place}
  create on top: add {object} to the top of {place}
  flip: flip {object}
  confide: secretly show {object} to {a}
  swap: swap {object} with {a}
  pass: pass {object} to {a}
  announce: announce {object}
  learn: learn {object}
  tell: tell {a}, and nobody else, {b}
  reverse: reverse the turn order
  drop out: drop out of {object}
  win: win
  win game: win {object}
  take in turn: take {object}, going round the table,
  play runs: play {object}
  do this at once: do this at the same time, choosing in secret
  move on top: put {object} on top of {place}
  move_under: put {object} on the bottom of {place}
  draw: draw {object} from {place}
  refill: refill {object} to {a} from the top of {place}
  discard: discard {object}
  remove: return {object} to the box
  create: add {object} {place}
  transform: turn {object} into {a}
  shuffle: shuffle {object}
  shuffle into: shuffle {object} into {place}
  reveal: reveal {object}
  look: look at {object}
  give: give {object} to {a}
  take: take {object}
  take over: take control of {object}
  resolve: resolve {object}
  copy: copy {object}
  play: play {object}
  carry out: carry out “{object}”
  choose: choose {object}
  name: name {object}
  take action: take one action ({object})
  take the action: take the “{object}” action
  roll: roll a die
  roll dice: roll {object}
  connects: join {object} to {a}
  note: note {object}
  do this: do this
  do this in turn: do this in turn
  do nothing: do nothing
  stop: stop here
  choose 1: choose one
  choose 2: choose two different options
  choose 3: choose three different options
  leave loop: stop repeating
  go ahead: do so as usual
  take extra: take {object}
  skip: skip {object}
  reveal from: reveal {object} from the top of {place}
  discard down: discard down to {object} in hand
  shuffle under: shuffle {object} to go under {place}

  # Events
  enters: enter {object}
  leaves: leave {object}
  enters play: enter play
  leaves play: leave play
  stays in play: stay in play
  transform like: turn {object} into a copy of {a}
  enters piece: be put on {object}
  leaves piece: leave {object}
  enters by: put {object} into {place}
  leaves by: take {object} from {place}
  receive: receive {object}
  shift: move {object}
  see: see {object}
  find: find {object}
  lose or pay: lose or pay {object}
  add: add {object}
  take away: remove {object}
  counter increases: go up
  counter decreases: go down
  counter changes: change
  begins: begin
  runs short: run short
  start in: start the game {object}
  create anew: create {object} during the game

  # Modals
  may: may {object}
  can: can {object}
  would: would {object}
  about to: be about to {object}

  # Facts
  is: be {object}
  is now: be now {object}
  is no longer: be no longer {object}
  becomes: become {object}
  becomes equal: become equal to {object}
  becomes figure: become {object}
  applies: apply
  is true: be true
  is false: be false
  is met: be met
  is empty: be empty
  is full: be full
  is damaged: be damaged
  is among: be among {object}
  exists: exist
  is under way: be under way
  is_in_play: be in play
  ends: end
  there is: be {object}
  lies wholly: lie wholly {object}
  overlaps: overlap {object}
  has_line: include {object} in a row
  module_on: be in use
  has_module: play with {object}
  can be done: can be carried out
  same: have the same {object} as {a}
  multiple: be a multiple of {object}
  adds up: be the sum of
  equal: be {object}
  unequal: be not {object}
  equal to: be equal to {object}
  stands at: be {object}
  unequal to: be different from {object}
  is within: be from {object}
  less: be less than {object}
  greater: be more than {object}
  at_most: be at most {object}
  at_least: be at least {object}
  has: have {object}
  own: own {object}
  add amount: increase that amount by {object}
  subtract amount: reduce that amount by {object}
  multiply amount: multiply that amount by {object}
  double: double {object}
  holds: hold {object}
  has some: have {object}
  has in play: have in play
  shows: show {object}
  has in its: have {object} in its {a}
  has not any: have no {object}
  has equal: have as {object:much|many} {object} as {a}
  has less: have {object:less|fewer} {object} than {a}
  has greater: have more {object} than {a}
  has at_most: have no more {object} than {a}
  has at_least: have at least as {object:much|many} {object} as {a}
  has or ties: have {object} (ties count)
  has left: have {object} left
  has none left: have no {object} left

  # Lasting rules
  change replace: be {object}
  change multiply: be multiplied by {object}
  doubled: be doubled
  halved: be halved
  change divide: be divided by {object}
  has bonus: have {object}
  gets: get {object}
  gains: gain {object}
  is worth: be worth {object}
  score: score {object}
  change increase: be increased by {object}
  change decrease: be reduced by {object}
  change at_least: be never less than {object}
  change at_most: be never more than {object}
  change extend: also include {object}
  includes: include {object}
  costs: cost {object}
  increase price: increase the cost of {object} by {a}
  decrease price: reduce the cost of {object} by {a}
  costs you: cost you {object}
  costs them: cost {a} {object}

phrases:
  # Words
  you: you
  "yes": "yes"
  "no": "no"
  nothing: nothing
  nobody: nobody
  nowhere: no cell
  twice: twice
  so many times: "{times} time(s)"
  the game: the game
  always: always
  never: never
  it: "{n:it|them}"
  it as subject: "{n:it|they}"
  the rest: the rest
  play: play
  any number: any number
  that number: that number
  your choice: your choice
  their choice: their choice
  one type: one type of {a}

  # Determiners
  the: the {n}
  a: a {n}
  some: some {n}
  each: each {n}
  all: all {n}
  this: this {n}
  that: "{n:that|those} {n}"
  this card: this {n}
  this very: this {n}
  that chosen: that {n}
  that said: that {n}
  it is a: it
  none: no {n}
  your: your {n}
  their: their {n}
  its: its {n}
  of them: their {n}
  of: the {n} of {owner}
  possessive: "{owner}’s {n}"
  one of them: one of them
  so many of them: "{a} of them"
  any number of them: any number of them
  all of: all {n}
  each of: each of {n}
  one of: one of {a}
  so many of: "{count} of {a}"
  some of: "{n:|1 or more }{n}"
  plural indefinite: "{n}"
  any number of: any number of {n}
  that many: that {n:much|many} {n}
  twice as many: twice that {n:much|many} {n}
  times as many: "{a} times that {n:much|many} {n}"
  all but: all but {n}
  counted: "{count} {n}"
  counted mass: "{count} {n}"
  money: "{n}{count}"
  percentage: "{count}{n}"
  equal n: exactly {n}
  unequal n: more or fewer than {n}
  less n: "{n:less|fewer} than {n}"
  greater n: more than {n}
  at_most n: at most {n}
  at_least n: at least {n}
  less than: less than {n}

  # Around a noun
  other: other {n}
  lettered: "{name}, {n}"
  first: first {n}
  last: last {n}
  first of pile: bottom {n}
  last of pile: top {n}
  printed: printed {n}
  aside other than: "{n} (other than {a})"
  adjacent to: "{n} next to {a}"
  any: any {n}
  lasting effects: its lasting effects
  ordinal 1: first {n}
  ordinal 2: second {n}
  ordinal 3: third {n}
  ordinal 4: latest {n}
  adjective: "{word} {n}"
  of word: "{word} {n}"
  with word: "{n} with a {word} {field}"
  with face: "{n} showing {word}"
  different: different {n}
  brand new: new {n}
  of rank: "{field} {rank} {n}"
  keyed: "{key} {n}"
  of your choice: "{n} of your choice"
  of their choice: "{n} of their choice"
  followed by: "{n} {a}"
  belonging: "{n} of {a}"
  in play: "{n} in play"
  in play for anyone: in play
  in play for: "{n} that {a}"
  in hand: in hand
  if it has one: "{n} (if it has one)"
  anywhere: "{n} in or out of play"
  you have in play: "{n} you have in play"
  at: "{n} on {a}"
  for: "{n} for {a}"
  with: "{n} with {a}"
  namely: "{n} ({a})"
  having: "{n} with {a}"
  without: "{n} without {a}"
  nor: "{n} or {a}"
  starting with: "{n}, starting with {a} and going clockwise,"
  where letter: "{n}, where {name} is {a},"
  governed: "{a}"
  up to times: up to {a} times
  once in: once on {period}, as soon as {a}
  taken: "{n} {a}"
  to be taken: "{n} {a}"
  random: random {n}
  of each name: "{n} of each name"
  differently named: differently named {n}
  with different: "{n} with {n:a |}different {a}"
  differing in: "{n}, counting only one for each value of {a},"
  costing: "{n} costing {a}"
  costing exactly: "{n} costing exactly {a}"
  costing at_most than: "{n} costing no more than {a}"
  costing at_least than: "{n} costing at least as much as {a}"
  costing more by: "{n} costing {b} more than {a}"
  costing less by: "{n} costing {b} less than {a}"
  margin up to: up to {a}
  margin at least: at least {a}
  margin exactly: exactly {a}
  with the same: "{n} with the same {field} as {a}"
  with less than its: "{n} with {a:less|fewer} {a} than {n:its|their} {field}"
  with room for: "{n} with room for more {a}"
  with some left: "{n} with {field} left"
  with greater than its: "{n} with more {a} than {n:its|their} {field}"
  with less stat: "{n} with less {field} than {a}"
  with greater stat: "{n} with more {field} than {a}"
  with less field: "{n} with a lower {field} than {a}"
  with greater field: "{n} with a higher {field} than {a}"
  with figure less: "{n} with a {field} under {a}"
  with figure greater: "{n} with a {field} over {a}"
  with among its: "{n} with {a} among {n:its|their} {field}"
  with in its: "{n} with {a} in {n:its|their} {field}"
  without any: "{n} with no {a}"
  other than: "{n} other than {a}"
  excluding: non-{a} {n}
  located: "{n} {a}"
  figure less: less than {a}
  figure greater: more than {a}
  figure between: "{a} to {b}"
  damaged: damaged {n}
  undamaged: undamaged {n}
  costing less than: "{n} costing less than {a}"
  costing greater than: "{n} costing more than {a}"
  with figure: "{n} with a {field} of {a}"
  with so many: "{n} with {a} {field}"
  figure equal: exactly {a}
  figure at_most: "{a} or less"
  figure at_least: "{a} or more"
  totalling at_least: "{n} with a total {a} of {b} or more"
  totalling at_most: "{n} with a total {a} of {b} or less"
  totalling exactly: "{n} with a total {a} of exactly {b}"
  totalling at_least of many: "{n} with {b} or more {a} in total"
  totalling at_most of many: "{n} with {b} or fewer {a} in total"
  totalling exactly of many: "{n} with exactly {b} {a} in total"
  that you own: "{n} you own"
  that you have: "{n} you have"
  owned by: "{n} belonging to {a}"
  of yours: "{n} of yours"
  of an opponent: "{n} of your opponent’s"
  this way: "{n} {a} this way"
  done by: "{n} by {a}"
  participle: "{a} {n}"
  matching: "{n} matching {a}"
  shown on: "{n} of the type shown on {a}"
  chosen one: chosen {n}
  with named face: "{n} showing {word}"
  taken off: "{n} from {a}"
  marked: marked “{a}”
  held by: "{n} that {a} has"
  made of: "{n} of {a}"
  called: "{a} {n}"
  called in quotes: “{a}” {n}
  next one: next {n}
  previous one: previous {n}
  extra: extra {n}
  aside: "{n}, {a},"
  as it is: "{n}"
  usually: "{n} (normally {a})"
  top: the top {n} of {place}
  top few: the top {count} {n} of {place}
  newest: the newest {n} {place}
  top some: "{n}, from the top of {place},"
  bottom: the bottom {n} of {place}
  bottom few: the bottom {count} {n} of {place}
  bottom some: "{n}, from the bottom of {place},"
  the module: "{n}"
  quoted: “{a}”
  the rule: the rule “{a}”

  # Relative clauses
  which: that {a}
  who: who {a}
  whose: whose {n:bare} {a}
  for which: for which {a}
  for whom: for whom {a}
  whom: "{a}"
  preposition which: "{preposition} which {a}"
  time when: "{n} {a}"

  # Places
  in: in {place}
  in surface: on {place}
  inside: in {place}
  lying: "{place}"
  inside surface: on {place}
  to: into {place}
  to surface: onto {place}
  towards: to {place}
  towards surface: to {place}
  added to: to {place}
  added to surface: to {place}
  amid: among {place}
  amid surface: among {place}
  from: from {place}
  from surface: from {place}
  either place: "{a} or {name}"
  beneath: "{place}, beneath the pieces there"
  at site: "{place}, on {a}"
  at spot: "{place}, on spot {a}"
  at that spot: "{place}, on the spot given by {a}"
  outside: "{place} outside {a}"
  among: "{n} among {a}"
  from among them: "{n} from among them"
  another of: another of {a}
  from among: among {a}
  from to: from {a} to {b}
  site for: for {a} {place}

  # Amounts
  per: "{n} for each {each}"
  bonus: "+{a} {b}"
  malus: −{a} {b}
  rounded up: "{n} (rounded up)"
  rounded down: "{n} (rounded down)"
  by amount: "{n} by {a}"
  per few: "{n} for every {count} {items}"
  up to n: up to {n}
  up to: "{n} (at most {most})"
  until you hold: "{n} until you have {a} in hand"
  until they hold: "{n} until they have {a} in hand"
  until you match: "{n} until you have as many in hand as {a}"
  until they match: "{n} until they have as many in hand as {a}"
  equal to: "{n} equal to {a}"
  sum equal to: "{a} in {n}"
  and also: "{n}, plus {a}"
  and less: "{n}, minus {a}"
  add by: "{n} more than {a}"
  subtract by: "{n} less than {a}"
  increase: "{n} more"
  decrease: "{n} less"
  increase by: more by {a}
  decrease by: less by {a}
  times: "{n} times {a}"
  as many times: as many times as {a}
  whether: whether {a}
  the highest: the {n:highest|most} {n}
  the lowest: the {n:lowest|fewest} {n}
  where highest: "{n} for which {a} is highest"
  where lowest: "{n} for which {a} is lowest"
  first seat if tied: "{n} (if tied, the first in seat order)"
  last seat if tied: "{n} (if tied, the last in seat order)"
  first item if tied: "{n} (if tied, the oldest)"
  last item if tied: "{n} (if tied, the newest)"
  ascending: "{n}, from lowest {a} to highest,"
  descending: "{n}, from highest {a} to lowest,"
  ascending by: "{n}, in rising order of {a},"
  descending by: "{n}, in falling order of {a},"
  where highest person: "{n} for whom {a} is highest"
  where lowest person: "{n} for whom {a} is lowest"
  sum of: the total {a} of {items}
  total of: the total {n} of {items}
  highest of: the {a:highest|most} {a} among {items}
  lowest of: the {a:lowest|fewest} {a} among {items}
  sum over: the total, for {each}, of {a}
  highest over: the highest, for {each}, of {a}
  lowest over: the lowest, for {each}, of {a}
  union over: "{a} for {each}"
  list over: "{a} for {each}"

  # Operators
  brackets: ({n})
  add: "{a} plus {b}"
  subtract: "{a} minus {b}"
  multiply: "{a} times {b}"
  double: twice {a}
  divide: "{a} divided by {b} (rounded down)"
  half: half of {a} (rounded down)
  divide in brackets: ({a} divided by {b}, rounded down)
  half in brackets: (half of {a}, rounded down)
  remainder: what is left when {a} is divided by {b}
  negate: minus {a}
  min: the lower of {a} and {b}
  max: the higher of {a} and {b}
  min of several: the lowest of {a}
  max of several: the highest of {a}
  remaining: remaining {n}
  range: the numbers from {a} to {b}
  length: the number of {a:bare}
  item: the entry at position {a} in {b}
  item for: the entry in {b} at the position given by {a}
  the list: the list ({a})
  first item: the first of {a}
  position: the position of {a} among {b}
  except: "{n} except {a}"
  common: those of {a} that are among {b}
  players: the players
  clockwise: the players, going clockwise from {a}
  next: the player to the left of {a}
  next you: the player to your left
  previous: the player to the right of {a}
  previous you: the player to your right
  copies: the number of copies of {a}
  module: the module of {a}
  room: the room left in {a}
  carrier: the {n} under {a}
  origin: the place where {a} started the game
  in_turn_after: the players after {a} in turn order
  prize for most: "{n} for {a} ({b}; nothing for none at all; {ties})"
  prize for fewest: "{n} for {a} ({b}; {ties})"
  highest figure: the highest figure for {a}
  lowest figure: the lowest figure for {a}
  first prize: "{a} for first place"
  prizes: "{a} in order of rank"
  ties pooled: tied players share the prizes of the places that they fill, rounded down
  ties split: tied players share the higher prize, rounded down
  ties friendly: tied players each get the higher prize
  ties lowered: tied players each get the next prize down
  ties cancelled: tied players get nothing
  player of: the player whose {a} it is
  covered: the cells covered in {a}
  intersection: the part of {a} in {b}
  around: the cells within {b} steps of {a} (diagonals count)
  around 1: the cells in and around {a}
  near: the cells within {b} orthogonal steps of {a}
  near 1: the cells in or next to {a}
  row: the row of {a}
  column: the column of {a}
  placements: the ways to lay {a} in {b}
  within steps: the cells at a distance of {b} or less from {a}
  neighbours: the neighbours of {a}
  edges: the edges of {a}
  links: the links of {a}
  corners: the corners of {a}
  ends: the ends of {a}
  cells_beside: the cells that touch {a}
  step: what lies one step {b} from {a}
  steps: what lies {b} from {a} at a distance of {c}
  ray: the straight line {b} from {a} through {c}
  distance: the distance from {a} to {b}
  distance_through: the distance from {a} to {b} by way of {c}
  way: the shortest ways from {a} to {b} by way of {c}
  reach: all that is at a distance of {b} or less from {a} by way of {c}
  group: all that is joined to {a} by way of {b}
  groups: the separate groups of {a}
  longest_route: the length of the longest route through {a}
  longest_open_route: the length of the longest route through {a} that isn’t cut by {b}
  places_and_links: all places and links
  lying_on: "{n} at {a}"
  at cells: at {a}
  on the map: on {a}
  next to cells: next to {a}
  touching cells: touching {a}
  in reach: at a distance of {b} or less from {a}
  in reach through: at a distance of {b} or less from {a} by way of {c}
  joined to cells: joined to {a} by way of {b}
  number claimed: the number of {a}
  both places: "{a} {b}"
  side: the {b} side of {a}
  side_at: what {a} shows at {b}
  parts: the parts of {a}
  facings: the ways to turn {a} so that its sides match in {b} at {c}
  feature: the feature that runs through {b} in {a}
  middle: the middle
  edge of: the {a} edge of {b}
  corner of: the {a} corner of {b}

  # Joining
  and: "{a} and {b}"
  or: "{a} or {b}"
  then: "{a}, then {b}"
  and besides: "{a}, and {b}"
  or besides: "{a}, or {b}"
  provided: "{a} if {b}"
  as long as: "{a} while {b}"
  and if: "{a}, if {b}"
  and besides if: "{a} and {b}"
  exactly when: "{a} only if {b}"
  either: "{a} if {when}, and otherwise {b}"
  either next: "{a} if {when}, {b}"
  lead: "{title}, {text}"
  titled: "{title}: {text}"
  run on: "{a}. {b:sentence}"
  introducing: "{a}:"

  # Around clauses
  from now on: from now on, {a}
  untrue: it is not the case that {a}
  for you: for you, {a}
  let: let {name} be {a}
  require: you can only do this if {a}
  use only if: use this only if {a}
  do you want: do you want to {a}?
  only choose: you can only choose {a}
  choose the next: choose which comes next
  if: if {a}
  else if: otherwise, if {a}
  if it would: if {a}
  otherwise: otherwise
  if you do: if you do
  if they do: if they do
  if you cannot: if you can’t
  if they cannot: if they can’t
  if you do not: if you don’t
  if they do not: if they don’t
  if any: if you do, even in part
  if there were any: if there was at least one
  if there were none: if there were none
  and then: "{n} and {a}"
  as often as you like: "{n} as many times as you like"
  as often as they like: "{n} as many times as they like"
  for someone: for {who}, {a}
  to someone: "{n} to {a}"
  it is: it is {a}
  it is not: it is not {a}
  it does not happen: prevent it
  in any order: in any order
  without looking: "{n} without looking at it"
  with no winner: "{n} with no winner"
  stopping when: "{n} until {a}"
  all have passed: all have passed in a row
  out of: out of {a}
  in the order of: in an order chosen by {a}
  in full: "{n} (no fewer)"
  one at a time: "{n}, one at a time,"
  until revealed: "{n} until {a} {a:is|are} revealed"
  coming from: "{n} from {short}"
  taken from: "{n} from {short}"
  out of zone: from {a}
  as if on: "{n} as if it were on {a}"
  afresh: "{n} (as a new event)"
  choosing: "{n}, with {a} as {b},"
  so that: "{n}, provided that {a}"
  for free: "{n} without paying its cost"
  paying: "{n}, paying {a}"
  in this way: "{n} this way"
  without paying: "{n} without paying any {a}"
  for that action: for that action
  extra cost to: as an additional cost to {a}
  extra cost when: as an additional cost when {a}
  in doing: as {a}
  in order to: "{n} to {a}"
  for each: for {a}
  forever: until the game ends
  until stopped: repeat this
  while: as long as {a}
  repeat: do this {a}
  nothing happens: nothing happens
  nothing more happens: nothing more of this happens, for anyone

  # Moments
  before phase: at the start of {name}
  after phase: at the end of {name}
  instead phase: instead of {name}
  when: when {does}
  whenever: whenever {does}
  as soon as: as soon as {a}
  next time: the next time {a}
  once each when: once per {period}, when {a}
  first time: the first time {a}
  first time each: the first time {a} {period}
  only once: only once in all
  during this: "{a}"
  during: during {a}
  while it was: while {a} was {place}
  during their own: during their own {a:bare}
  until: until {a}
  until then: until then
  until the start: until {a}
  until the end: until the end of {a}
  before the start: before {a}
  before the end: before the end of {a}
  once between: once between {a}
  once during: once {a}
  once each: once per {period}, as soon as {a}
  to the end of: to the end of {a}
  as room allows: "{n}, as far as there is room {a}"
  for yourself: "{n} for yourself"
  either way: either way
  in addition: in addition, {a}
  you both: you both {a}
  afterwards: then
  with change decrease: "{n}, with {a} reduced by {b}"
  with change increase: "{n}, with {a} increased by {b}"
  with own change decrease: "{n}, with its {a} reduced by {b}"
  with own change increase: "{n}, with its {a} increased by {b}"
  in the course of: "{n} during {a}"
  outside of: "{n} outside {a}"
  just as: "{n} as {a}"
  it happens as: this happens as {a}
  it does not happen as: this does not happen as {a}
  for good: for the rest of the game
  at the end: at the end of the game, {a}
  while in play: while this card is in play
  before doing: before {does}
  before you do: before {does}
  after doing: after {does}
  instead: "{a} instead"
  in its place: "{n} instead"
  instead first: instead {a}
  instead of it: "{a}, instead"

labels:
  mark_assumed: stand-in
  mark_ruling: ruling
  heading: "{name}:"
  when_played: When played
  true_size: print at 100%
  duplex: flip on the long edge
  fold: fold on the dashed line, glue, then cut
  draft: DRAFT
  no_picture: no picture
  no_room: text doesn’t fit
  part_of: part {number} of {total}
  errata: Errata
  errata_changes: What has changed
  errata_nothing: Nothing has changed.
  errata_reprinted: Put these in the box, in place of any that they correct
  errata_removed: Take these out
  # Notices of what changed between two versions
  notice_added: "{subject}: new."
  notice_removed: "{subject}: removed."
  notice_changed: "{subject}: {changes}"
  notice_figure: "{field} is now {new} (was {old})."
  notice_value: "Now {new} (was {old})."
  notice_text: "Now reads “{new}” (was “{old}”)."
  notice_redrawn: It has been redrawn.
  notice_restyled: It has a new look.
  notice_reworked: It has been revised.
  notice_nothing: nothing
  notice_name: Its name
  notice_count: The number of copies
  notice_flavor: The flavour text
  notice_players: The number of players
  notice_start: The starting amount
  notice_min: The minimum
  notice_max: The maximum
  notice_capacity: The capacity
  notice_default: The default
  notice_modules: Module “{name}”
  notice_cards: Card “{name}”
  notice_tiles: Tile “{name}”
  notice_boards: Board “{name}”
  notice_tokens: Token “{name}”
  notice_places: Place “{name}”
  notice_links: Link “{name}”
  notice_dice: Die “{name}”
  notice_phases: Phase “{name}”
  notice_actions: Action “{name}”
  notice_rules: Rule “{name}”
  notice_keywords: Keyword “{name}”
  notice_options: Option “{name}”
  # The reference and the player aid
  ref_reference: Rule reference
  ref_aid: Player aid
  ref_exceptions: Exceptions
  ref_see_exceptions: "See the exceptions:"
  ref_contents: Contents
  ref_players: "{high} {high:player|players}"
  ref_player_range: "{low}–{high} players"
  ref_minutes: "{minutes} minutes"
  ref_minute_range: "{low}–{high} minutes"
  ref_components: Components
  ref_each: per player
  ref_modules: Modules in play
  ref_adds: "Adds:"
  ref_changes: "Changes:"
  ref_removes: "Leaves out:"
  ref_see: "See:"
  ref_personal: Its rules only apply to the player who has it.
  ref_seats: "Its rules only apply to the player who has it. Seat: {seats}."
  ref_options: Options
  ref_setting: "In this game: {chosen}."
  ref_setting_among: "It can be {among}. In this game: {chosen}."
  ref_overview: How to play
  ref_scoring: Scoring and winning
  ref_highest_wins: The highest score wins. Players who tie for it share the win.
  ref_highest_standing: The highest standing wins; later figures only break ties.
  ref_tracked: "You need a way to keep track of:"
  ref_money: Money ({symbol})
  ref_start: "{count} at the start"
  ref_start_each: "{count} each at the start"
  ref_general: General rules
  ref_overrides: "Where it applies, this takes the place of: {names}."
  ref_now: With this module, {figure}.
  ref_cards: Cards
  ref_tiles: Tiles
  ref_tokens: Tokens
  ref_boards: Boards
  ref_halo: The pale squares around a tile show its reach.
  ref_others: Other {kind}
  ref_name: Name
  ref_shape: Shape
  ref_copies: Copies
  ref_text: Text
  ref_reverse: "Other side:"
  ref_usually: "Unless a row says otherwise:"
  ref_notes: Notes
  ref_figures: Figures at a glance
  ref_glossary: Glossary
  ref_keywords: Keywords
  ref_own_everyone: Each player has their own, in plain view.
  ref_own_owner: Each player has their own, and keeps it secret.
  ref_own_nobody: Each player has their own, face down even for them.
  ref_own_others: Each player has their own, which only the others may see.
  ref_shared_others: Shared, and in plain view.
  ref_shared_everyone: Shared, and in plain view.
  ref_shared_owner: Shared, and face down.
  ref_shared_nobody: Shared, and face down.
  ref_capacity: It holds at most {count}.
  ref_wins: '\bwins?\b'  # a pattern: a written text that has it says who wins
  ref_draw: If the game ends and no rule names a winner, it is a draw among all who are still in it.
  ref_compare: "Compare these in order. The first decides who wins, and each later one only breaks a tie:"
  ref_highest: "{figure}, where the highest wins"
  ref_lowest: "{figure}, where the lowest wins"
  ref_as_needed: (as many as needed)
  ref_for_each: for each {kind}
  ref_decided_by: Compare {figure}.
  ref_still_tied: Players who are still tied after that share the win.
  ref_together: >-
    You are one team, and all win or lose together. However the game ends, you win unless a rule says that you lose. A
    score only tells how well you did.
  ref_solo: However the game ends, you win unless a rule says that you lose. A score only tells how well you did.
  ref_teams: >-
    Your teammates are the players for whom this is the same as for you: {formula}. Whoever wins, their whole team
    wins with them, even those who are out. Teammates don’t add their scores together.
  ref_sudden_win: When a rule says who wins, the game ends at once, and the scores don’t matter.
  ref_sudden_loss: A player who loses is out of the game. If only one player is then left, they win at once.
  ref_team_loss: >-
    When a player loses, their whole team is out of the game. If only one team is then left, it wins at once.
  ref_out_of_game: The score of a player who is out of the game doesn’t count.
  ref_endings: "The game can also end through:"
  ref_of_each_design: "{count} of each"
  ref_shared: shared
  ref_on_each: on each {kind}
  ref_of_each: for each of {names}
  ref_of_each_sort: for each sort
  ref_at_least: at least {count}
  ref_at_most: at most {count}
  ref_no_minimum: can go below 0
  ref_marked: marked on the board, none at the start
  ref_seen_by_owner: seen only by its owner
  ref_seen_by_others: seen by all but its owner
  ref_seen_by_nobody: seen by nobody
  ref_aside: not in play at the start
  ref_counted_others: "{count} other {kind}"
  ref_zones: On the table
  ref_who_sees: Whose it is, and who sees into it
  ref_in_play: What lies here is in play.
  ref_by_players: By number of players
  ref_player_count: Players
  ref_prices: Prices
  ref_actions: "Actions:"
  ref_also_limited: "These apply here too:"
  ref_before: This comes just before “{phase}”.
  ref_after: This comes just after “{phase}”.
  ref_before_each: Each player does this in turn, just before “{phase}”.
  ref_after_each: Each player does this in turn, once all have finished “{phase}”.
  ref_booklet: Booklet of the modules
  ref_expansion: An expansion for {game}
  ref_needs: You need {game} to play. All its rules hold, except where this booklet changes them.
  ref_in_the_box: In the box
  ref_what_changes: What changes
  ref_example: Example
  ref_examples: Examples
  ref_refused_by: "Not allowed by:"
  ref_before_steps: Before
  ref_after_steps: After
  ref_player: Player {seat}
  ref_table: Shared
  ref_sources: Marks and sources
  ref_assumed: Stand-in
  ref_assumed_means: Not the publisher’s. It fills a gap until someone who owns the game corrects it. After a name, the mark covers that entry’s figures too.
  ref_ruling: Ruling
  ref_ruling_means: The rulebook is silent or unclear here, and this is one reading of it.
  ref_rulebook: Rulebooks
  ref_reported: Second-hand reports
  # What goes without saying in derived rules. A bar parts each title from its text.
  ref_conventions: How to read these rules
  ref_first_player: The first player stays the same until a rule names another, who then starts the next series of turns.
  ref_on_turns: >-
    Turn order | Number the seats from 1, clockwise. Seat 1 is the first player, and play passes to the left. Where
    each player plays a turn, all of them get theirs before anything else is checked, unless a rule ends the game at
    once. Where they take turns “until” something, check that before every turn.
  ref_on_own_order: Turn order | Players take their turns in the turn order, which the glossary defines. Work it out before each series.
  ref_on_new: New pieces | When a rule adds or makes a new one, there is always one to take, however many are in play.
  ref_on_each_player: >-
    “Each player” | They do it one after the other, clockwise from seat 1, unless the rule gives another order.
  ref_on_at_once: >-
    At the same time | Everyone chooses without seeing the others’ choices. Then carry them out, seat by seat. What
    players pass to each other arrives only once all have finished.
  ref_on_out: >-
    Being out | A player who is out of a phase has no more turns or actions until it ends, and is back in after that.
    One who is out of the game stays out. “Each player” includes those who are out.
  ref_on_extra_turns: >-
    Extra and skipped turns | An extra turn comes right after the current one. A skipped turn is left out whole, with
    all that would happen at its start and end.
  ref_on_choices: >-
    Actions and choices | Unless a rule says “may”, you must act or choose if you can. You can only take an action or
    an option if you can make the choices that it opens with, meet its conditions and pay all its cost. If you have no
    such option, skip the choice and what depends on it.
  ref_on_several: >-
    Choosing several | “Up to” and “any number” allow none. If there are too few, choose all that there are, unless
    the choice is a cost.
  ref_on_best: >-
    Highest and lowest | All who tie count as the highest, or the lowest. If the rule takes only one, the player who
    carries it out chooses among them.
  ref_on_effects: >-
    Effects | A card’s effect is the part of its text that has no label, and happens when a rule says to resolve it.
    If you can’t make the choices or pay the cost that a card’s effect opens with, that whole effect does
    nothing.
  ref_on_amounts: >-
    Amounts | What you count starts at 0 and never goes below 0, unless the components say otherwise. Whatever would
    go past a limit is lost. To “pay”, you need the whole amount. If you “lose” more than you have, lose what you have.
  ref_on_piles: >-
    Piles | If a pile has too few, take what there is, with no penalty. It is only refilled or shuffled where a rule
    says so. Everyone may know how many lie in each pile and hand.
  ref_on_one_by_one: >-
    One by one | Go through cards or pieces in the order in which they arrived where they lie, so “the first” is the
    oldest. Settle which ones are meant before you begin.
  ref_on_stacks: >-
    One on another | What lies on a card or a tile is seen by all, and moves with it. It doesn’t count as lying in
    that hand, pile or area itself.
  ref_on_lasting: >-
    Lasting effects | A card’s lasting effects and reactions work while it is in play, once for each copy, and for its
    own player unless it names others. What it says about itself holds wherever it is.
  ref_on_changes: >-
    Several changes | Apply them to a number in this order: replace it, multiply, divide, add and subtract, and last
    any minimum and maximum.
  ref_on_reactions: >-
    Reactions | Carry one out at once and in full, with all that it sets off, before the next. Within the base game
    and each module, rules react before cards. Effects that only last a while go last.
  ref_on_instead: >-
    “Instead” | What is replaced doesn’t happen. If several effects could replace it, only the first does, and none
    applies again to its own result.
  ref_on_as_soon_as: >-
    “As soon as” | It happens the moment that it becomes true, even in the middle of an action, and not again until it
    has been false.
  ref_on_durations: >-
    Durations and delays | These hold even if the card that began them has gone. “Until your next turn” ends as that
    turn begins. What a piece “gets”, “gains” or “becomes” with no time given lasts until it leaves play.
  ref_on_history: >-
    Looking back | What you did “this turn”, or in another phase, counts from when that last began, and includes the
    action that you are taking.
  ref_on_rounding: Rounding | Round down, unless a rule says otherwise.
  ref_on_lists: Lists of figures | Positions count from 1. Past the end of a list, use its last figure.
  ref_on_dice: >-
    Dice | A die keeps its face until it is rolled again. A face with only a symbol has the value 1, and a blank one
    0.
  ref_on_squares: The board | Two squares are next to each other if they share an edge, so not diagonally.
  ref_on_hexagons: >-
    The board | Each hexagon is a cell, with six edges and six corners that it shares with those around it. Cells are
    neighbours if they share an edge, corners if one edge joins them, and edges if they share a corner.
  ref_on_places: The map | Two places are neighbours if a link joins them. A link goes both ways, unless it has an arrow.
  ref_on_distances: Distances | Count the fewest steps from neighbour to neighbour. A link counts for its length.
  ref_on_routes: >-
    The longest route | It is one unbroken line, without its side branches. It can’t use an edge or a link twice, but
    may come back to a corner or a place. An edge counts 1, and a link its length.
  ref_on_sides: >-
    Matching sides | A tile goes on an empty cell, turned any way in which each of its sides is the same as the side
    that it touches.
  ref_on_features: >-
    Parts and features | A part of a tile is a set of its sides that its picture joins. A feature is a part with all
    the parts of other tiles that continue it. It touches only cells that have tiles once it has no open end.
