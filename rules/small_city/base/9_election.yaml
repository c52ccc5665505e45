source: {status: reported, ref: "ludorium.at, review of Small City"}

options:
  victory:
    name: victory condition
    type: [vote, economic, citizen, cultural]
    default: vote
    source: {status: rulebook, ref: Summer rulebook}
    sources: {default: assumed}

values:
  economic_goal: {is: 40, name: money for an economic victory, source: assumed}
  citizen_goal: {is: 14, name: citizens for a citizen victory, source: assumed}
  cultural_goal: {is: 6, name: buildings for a cultural victory, source: assumed}
  goal_reached: {is: no, name: victory, phrase: you have met the victory condition}
  victorious: {is: goal_reached and not out, name: early win, phrase: "{player} wins ahead of the vote"}
  pollution_penalty: {is: pollution, name: votes lost to pollution}
  score:
    name: final votes
    text: Your votes, with those that your promises win or lose, less your pollution.
    is: votes + (sum of outcome of promise for each promise in pledges) - pollution_penalty
  standing:
    name: standing
    source: {status: assumed, note: Ties go to the richer player.}
    is: "[(if out then 0 else if victorious then 2 else 1), score, money]"

phases:
  election:
    name: The election
    text: >-
      Reveal your promises. Each one kept adds its votes. Each one broken takes away {broken_share}% of them, or
      {special_forfeit} votes if it is special. Then subtract your pollution. The most votes win, and the richer player
      wins a tie. Anyone who has met another victory condition beats all who haven't, and a player who is out only wins
      if everyone is.
    effect: |
      for each player: reveal pledges
      end game

rules:
  economic_victory:
    name: Economic victory
    text: If this is the victory condition, whoever ends a round with ${economic_goal} wins.
    source: assumed
    about: election
    effect: allow goal_reached if victory is economic and money >= economic_goal
  citizen_victory:
    name: Citizen victory
    text: If this is the victory condition, whoever ends a round with {citizen_goal} citizens in their borough wins.
    source: assumed
    about: election
    effect: allow goal_reached if victory is citizen and size of population >= citizen_goal
  cultural_victory:
    name: Cultural victory
    text: >-
      If this is the victory condition, whoever ends a round with {cultural_goal} cultural buildings wins. City Hall
      counts.
    source: assumed
    about: election
    effect: allow goal_reached if victory is cultural and (count of cultural buildings in borough) >= cultural_goal
