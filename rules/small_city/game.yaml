format: 1
game: small_city
name: Small City
players: 2-4
minutes: 120
languages: [en, fr]
credits: >-
  Small City and its Summer expansion are by Alban Viard, published by AVStudioGames. Rulewright is not affiliated
  with either. The base game here is a reconstruction from second-hand reports; its maps and many figures are stand-ins.
text: >-
  Each player runs a borough: putting up buildings, sending citizens to live and work in them, and keeping pollution
  down. At the end, an election decides who has done best.
source: {status: reported, ref: "ludorium.at, review of Small City"}
sources: {minutes: assumed}

counters:
  round: {name: round}
  money: {per: player, name: $, plural: $, icon: coin}
  votes: {per: player, name: vote, icon: vote}
  host: {type: player, name: host of the Mayor}

values:
  rounds: {is: 8, name: number of rounds}
  turn_order:
    name: turn order
    is: each rival in clockwise of host where rival is not out
  game_over:
    name: end of the game
    phrase: the game is over
    is: round >= rounds or any player where player is victorious

phases:
  game:
    name: The game
    text: Set up, play rounds until the game ends, and hold the election.
    effect: |
      do set_up
      while not game_over: do round
      do election
  round:
    name: A round
    text: Play these phases in order. Within each, the host of the Mayor goes first and play passes clockwise.
    effect: |
      add 1 to round
      do special_actions
      do building
      do moving
      do income
      do voting
      do polluting
      do council_meeting
      do mayors_visit

rules:
  last_round:
    name: The last round
    text: The game ends after round {rounds}, or after an earlier one in which someone meets the victory condition.
    about: round
