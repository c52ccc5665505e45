format: 1
module: promises
name: Promises
text: The special promises of the other modules, for the advanced game.
color: "#8c2f6b"
requires: [leisure]
source: {status: rulebook, ref: Summer rulebook}
sources: {requires: {status: ruling, note: "It needs the new buildings, and Water Pumps are optional."}}

rules:
  new_promises:
    name: New promises
    text: >-
      Shuffle each new promise into the easy, medium or hard pile, as its kind says. If you play the advanced game, add
      the new special ones to their pile too.
    about: set_up
  promises_follow_modules:
    name: Which promises come in
    text: >-
      The ordinary promises of Leisure and of Water Pumps are in whenever their module is. A special promise comes in
      only if its own module is in the game.
    source: ruling
    about: set_up
