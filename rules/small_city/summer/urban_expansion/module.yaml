format: 1
module: urban_expansion
name: Urban expansion
text: A race to the first R6, instead of the usual victory conditions.
color: "#117a65"
source: {status: rulebook, ref: Summer rulebook}
fixes: {victory: vote}

change:
  r5: {grows_into: r6}

tiles:
  r6:
    kind: residence
    name: R6
    level: 6
    shape: XXX/XXX
    spots: 6
    price: 6
    culture_needed: 6
    count: 4
    limited: yes
    sources: {shape: assumed, spots: assumed, price: assumed, culture_needed: assumed}

values:
  sixth_citizen_votes: {is: 6, name: votes of an R6's sixth citizen, source: assumed}
  last_chance: {is: 20, name: last round without an R6, source: ruling}

rules:
  sixth_vote:
    name: The sixth citizen
    text: The sixth citizen of an R6 scores {sixth_citizen_votes} votes.
    source: assumed
    about: voting
    effect: extend vote_scale with [sixth_citizen_votes]
  urban_victory:
    name: Urban victory
    text: >-
      Once someone builds an R6 or grows one, finish the round: that player wins. If several did, compare their votes
      and then their money, and ignore pollution.
    about: election
    effect: |
      allow goal_reached if borough holds an r6
      replace pollution_penalty with 0 if any player where player is victorious
  urban_fine_print:
    name: Promises and dropping out
    text: Promises count among a builder's votes. The R6 of a player who is out doesn't end the game.
    source: ruling
    about: election
  open_ended:
    name: No fixed end
    text: If nobody has an R6 after round {last_chance}, the game ends and the votes decide.
    source: ruling
    about: round
    overrides: [longer_game]
    effect: replace rounds with last_chance

checks:
  r6_tiles: {text: "There are four R6 tiles, of six cells each.", that: copies of r6 is 4 and size of shape of r6 is 6}
