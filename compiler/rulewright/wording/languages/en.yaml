# English wording. {a} is a hole. {a:is|are} agrees with what fills it: singular|plural, then "you" if that
# differs from the plural; four forms are masculine|feminine|masculine plural|feminine plural.
# An order starts with its verb, so that the grammar can conjugate it.

nouns:
  area: area
  cell: cell
  choice: choice
  footprint: cell
  holder: owner
  list: list
  module: module
  number: number
  opponent: opponent
  piece: piece
  place: place
  player: player
  result: result
  seat: seat number
  shape: shape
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

patterns:
  # Words
  you: you
  "yes": "yes"
  "no": "no"
  nothing: nothing
  nobody: nobody
  nowhere: no cell
  twice: twice
  the game: the game

  # Around a noun
  the: the {n}
  a: a {n}
  some: some {n}
  each: each {n}
  each of your: each of your {n}
  all: all the {n}
  all of: all {n}
  this: this {n}
  that: that {n}
  other: other {n}
  lettered: "{name}, {n}"
  your: your {n}
  their: their {n}
  its: its {n}
  of: the {n} of {owner}
  player's: "{owner}’s {n}"
  belonging: of {a}
  counted: "{count} {n}"
  counted mass: "{count} {n}"
  money: "{n}{count}"
  percentage: "{count}{n}"
  first: first {n}
  last: last {n}
  ordinal 1: first {n}
  ordinal 2: second {n}
  ordinal 3: third {n}
  ordinal 4: latest {n}
  adjective: "{word} {n}"
  of word: "{word} {n}"
  of rank: "{field} {rank} {n}"
  keyed: "{key} {n}"
  of your choice: "{n} of your choice {place}"
  of their choice: "{n} of their choice {place}"
  placed: "{n} {place}"
  in play: "{n} in play"
  at: "{n} on {a}"
  for: "{n} for {a}"
  having: "{n} with {a}"
  for which: for which {a}
  usually: "{n} (normally {a})"
  top: the top {n} of {place}
  top few: the top {count} {n} of {place}
  newest: the newest {n} {place}
  top some: "{n}, from the top of {place},"

  # Places
  in: in {place}
  in surface: on {place}
  inside: in {place}
  inside surface: on {place}
  to: to {place}
  to surface: to {place}
  from: from {place}
  from surface: from {place}
  at site: "{place}, on {a}"
  at spot: "{place}, on spot {a}"
  at that spot: "{place}, on the spot given by {a}"
  outside: "{place} outside {a}"
  clockwise from: clockwise from {a}
  among: among {a}
  from to: from {a} to {b}
  site for: for {a} {place}

  # Amounts
  per: "{n} for each {each}"
  per few: "{n} for every {count} {items}"
  up to n: up to {n}
  up to: "{n}, up to {most}"
  equal to: "{n} equal to {a}"
  sum equal to: "{a} in {n}"
  either: "{a} if {when}, and otherwise {b}"
  either next: "{a} if {when}, {b}"
  and also: "{a}, plus {b}"
  and less: "{a}, minus {b}"
  add by: "{n} more than {a}"
  subtract by: "{n} less than {a}"
  adds up: "{a} {a:is|are} the sum of"
  times: "{n} times {a}"
  as many times: as many times as {a}
  whether: whether {a}
  number of: the number of {n}
  the highest: the {n:highest|most} {n}
  the lowest: the {n:lowest|fewest} {n}
  where highest: "{n} for which {a} is highest"
  where lowest: "{n} for which {a} is lowest"
  ascending: ", from lowest {a} to highest,"
  descending: ", from highest {a} to lowest,"
  sum of: the total {n} of {items}
  highest of: the {n:highest|most} {n} among {items}
  lowest of: the {n:lowest|fewest} {n} among {items}
  union of: the {n} of {items}
  list of: the {n} of {items}
  sum over: the total, for {each}, of {a}
  highest over: the highest, for {each}, of {a}
  lowest over: the lowest, for {each}, of {a}
  union over: "{a} for {each}"
  list over: "{a} for {each}"

  # Operators
  add: "{a} plus {b}"
  subtract: "{a} minus {b}"
  multiply: "{b} times {a}"
  multiply b 1: "{a}"
  multiply b 2: twice {a}
  divide: "{a} divided by {b} (rounded down)"
  divide b 2: half of {a} (rounded down)
  remainder: what is left when {a} is divided by {b}
  negate: minus {a}
  min: the lower of {a} and {b}
  max: the higher of {a} and {b}
  range: the numbers from {a} to {b}
  length: the number of {a}
  item: the entry for {a} in {b}
  item a 1: the first of {b}
  position: the rank of {a} among {b}
  except: "{a} except {b}"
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
  covered: the cells covered in {a}
  area: the size of {a}
  intersection: the part of {a} in {b}
  around: the cells within {b} steps of {a} (diagonals count)
  around b 1: the cells in and around {a}
  near: the cells within {b} orthogonal steps of {a}
  near b 1: the cells in or next to {a}
  row: the row of {a}
  column: the column of {a}
  placements: the ways to lay {a} in {b}

  # Conditions
  always: always
  never: never
  and: "{a} and {b}"
  or: "{a} or {b}"
  and besides: ", and {a}"
  or besides: ", or {a}"
  from now on: from now on, {a}
  untrue: it is not the case that {a}
  is: "{a} {a:is|are} {b}"
  not is: "{a} {a:is|are} not {b}"
  is now: "{a} {a:is|are} now {b}"
  not is now: "{a} {a:is|are} no longer {b}"
  is in force: “{name}” applies
  not is in force: “{name}” does not apply
  is now in force: “{name}” now applies
  not is now in force: “{name}” no longer applies
  is so: "{a} {a:is|are} true"
  not is so: "{a} {a:is|are} false"
  is met: "{a} {a:is|are} met"
  not is met: "{a} {a:is|are} not met"
  is empty: "{a} {a:is|are} empty"
  not is empty: "{a} {a:is|are} not empty"
  is missing: "{a} {a:does|do} not exist"
  not is missing: "{a} {a:exists|exist}"
  is among: "{a} {a:is|are} among {b}"
  not is among: "{a} {a:is|are} not among {b}"
  lies: "{a} {a:is|are} {place}"
  not lies: "{a} {a:is|are} not {place}"
  lies wholly: "{a} {a:lies|lie} wholly {place}"
  not lies wholly: "{a} {a:does|do} not lie wholly {place}"
  overlaps: "{a} {a:overlaps|overlap} {b}"
  not overlaps: "{a} {a:does|do} not overlap {b}"
  has_line: "{a} {a:includes|include} {b} in a row"
  not has_line: "{a} {a:does|do} not include {b} in a row"
  module_on: "{a} is in use"
  not module_on: "{a} is not in use"
  has_module: "{a} {a:plays|play} with {b}"
  not has_module: "{a} {a:does|do} not play with {b}"
  can do: the effect of {a} can be carried out
  not can do: the effect of {a} cannot be carried out
  same: "{a} {a:has|have} the same {n} as {b}"
  not same: "{a} {a:does|do} not have the same {n} as {b}"
  multiple: "{a} is a multiple of {b}"
  not multiple: "{a} is not a multiple of {b}"
  equal: "{a} {a:is|are} {b}"
  unequal: "{a} {a:is|are} not {b}"
  less: "{a} {a:is|are} less than {b}"
  greater: "{a} {a:is|are} more than {b}"
  at_most: "{a} {a:is|are} at most {b}"
  at_least: "{a} {a:is|are} at least {b}"
  equal n: exactly {n}
  unequal n: more or fewer than {n}
  less n: fewer than {n}
  greater n: more than {n}
  at_most n: at most {n}
  at_least n: at least {n}
  less money: less than {n}
  less than: less than {n}
  has: "{a} {a:has|have} {b}"
  not has: "{a} {a:does|do} not have {b}"
  has none: "{a} {a:has|have} no {b}"
  has some: "{a} {a:has|have} {n}"
  has not any: "{a} {a:has|have} no {n}"
  holds: "{a} {a:holds|hold} {b}"
  holds none: "{a} {a:holds|hold} no {b}"
  there is: there {b:is|are} {b}
  there is none: there {b:is|are} no {b}
  has equal: "{a} {a:has|have} as {n:much|many} {n} as {b}"
  has unequal: "{a} {a:does|do} not have as {n:much|many} {n} as {b}"
  has less: "{a} {a:has|have} {n:less|fewer} {n} than {b}"
  has greater: "{a} {a:has|have} more {n} than {b}"
  has at_most: "{a} {a:has|have} no more {n} than {b}"
  has at_least: "{a} {a:has|have} at least as {n:much|many} {n} as {b}"
  has or ties: "{a} {a:has|have} {b} (ties count)"

  # Orders
  gain: gain {a}
  lose: lose {a}
  pay: pay {a}
  add to: add {a} to {b}
  subtract to: take {a} away from {b}
  add on: put {a} on {b}
  subtract on: remove {a} from {b}
  set: set {a} to {b}
  clear: clear {a}
  becomes: "{a} {a:becomes|become} {b}"
  move: move {a} {place}
  move it: move it {place}
  move on top: put {a} on top of {place}
  move on top it: put it on top of {place}
  move under it: put it at the bottom of {place}
  move under: put {a} at the bottom of {place}
  draw: draw {a} from {place}
  refill: refill {a} to {n} from the top of {place}
  discard: discard {a}
  discard it: discard it
  remove: return {a} to the box
  remove it: return it to the box
  create: put {a} {place}
  transform: turn {a} into {b}
  shuffle: shuffle {a}
  shuffle it: shuffle it
  shuffle into: shuffle {a} into {place}
  shuffle into it: shuffle it into {place}
  reveal: reveal {a}
  reveal it: reveal it
  look it: look at it
  look: look at {a}
  give: give {a} to {b}
  take module: take {a}
  resolve: resolve {a}
  play: play {a}
  carry out: carry out “{name}”
  with: "{a} with {b}"
  choose: choose {a}
  choose one: choose one
  or this: Option
  take action: take one action ({a})
  take the action: take the action “{name}”
  at random: pick {a} at random
  roll: roll a die
  consider: take {a}
  do nothing: do nothing
  nothing happens: nothing happens
  stop: stop here
  end game: the game ends

  # Around orders
  then: "{a}, then {b}"
  lead: "{title}, {text}"
  titled: "{title}: {text}"
  introducing: "{a}:"
  let: let {name} be {a}
  require: you can only do this if {a}
  if: if {a}
  else if: otherwise, if {a}
  otherwise: otherwise
  if you do: if you do
  if they do: if they do
  if you cannot: if you can’t
  if they cannot: if they can’t
  in order to: "{a} to {b}"
  may: "{a} may {b}"
  may do this: "{a} may do this"
  for each: for {a}
  each does: "{a} does this in turn"
  forever: until the game ends
  until stopped: until you stop
  while: as long as {a}
  repeat: do this {a}

  # Lasting rules
  provided: "{a} if {b}"
  and if: "{a}, if {b}"
  and besides if: "{a} and {b}"
  exactly when: "{a} only if {b}"
  for you: for you, {a}
  cannot: "{a} cannot {b}"
  waived: the rule “{name}” does not apply
  change replace: "{a} {a:is|are} {b}"
  change multiply: "{a} {a:is|are} multiplied by {b}"
  doubled: "{a} {a:is|are} doubled"
  change increase: "{a} {a:goes|go} up by {b}"
  change decrease: "{a} {a:goes|go} down by {b}"
  change at_least: "{a} {a:is|are} never less than {b}"
  change at_most: "{a} {a:is|are} never more than {b}"
  change extend: "{a} also {a:includes|include} {b}"
  change exclude: "{a} {a:does|do} not include {b}"
  costs replace: "{a} costs {b}"
  costs replace you: "{a} costs you {b}"
  costs increase: "{a} costs {b} more"
  costs increase you: "{a} costs you {b} more"
  costs decrease: "{a} costs {b} less"
  costs decrease you: "{a} costs you {b} less"
  before phase: before {name}
  after phase: after {name}
  instead phase: instead of {name}
  named phase: "{n}"
  the phase: the phase “{n}”
  whose phase: "{name} of {a}"
  before doing: before {a} {does}
  before doing you: before you {does}
  after doing: after {a} {does}
  instead doing: if {a} would {do}
  instead: "{a} instead"

labels:
  mark_assumed: stand-in
  mark_ruling: ruling
  heading: "{name}:"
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
  ref_scoring: Scoring
  ref_highest_wins: The highest score wins.
  ref_highest_standing: The highest standing wins; later figures only break ties.
  ref_tracked: "You need a way to count:"
  ref_money: Money ({symbol})
  ref_start: ({count} at the start)
  ref_start_each: ({count} each at the start)
  ref_general: General rules
  ref_overrides: "Where it applies, this takes the place of: {names}."
  ref_now: With this module, {figure}.
  ref_cards: Cards
  ref_tiles: Tiles
  ref_tokens: Tokens
  ref_boards: Boards
  ref_halo: The pale squares around a tile show its influence.
  ref_others: Other {kind}
  ref_name: Name
  ref_shape: Shape
  ref_copies: Copies
  ref_text: Text
  ref_notes: Notes
  ref_figures: Figures at a glance
  ref_glossary: Glossary
  ref_keywords: Keywords
  ref_own_everyone: Each player has their own, in plain view.
  ref_own_owner: Each player has their own, and keeps it secret.
  ref_own_nobody: Each player has their own, face down.
  ref_shared_everyone: Shared, and in plain view.
  ref_shared_owner: Shared, and face down.
  ref_shared_nobody: Shared, and face down.
  ref_capacity: It holds at most {count}.
  ref_sources: Marks and sources
  ref_assumed: Stand-in
  ref_assumed_means: Not the publisher’s. It fills a gap until someone who owns the game corrects it. After a name, the mark covers that entry’s figures too.
  ref_ruling: Ruling
  ref_ruling_means: The rulebook is silent or unclear here, and this is one reading of it.
  ref_rulebook: Rulebooks
  ref_reported: Second-hand reports
