source: {status: rulebook, ref: Summer rulebook}

values:
  vote_scale: {is: "[1, 2, 3, 4, 5]", name: votes of a zone's citizens in turn}
  student_votes: {is: 3, name: votes of a citizen in the University, source: assumed}
  tally:
    takes: {residence: residence}
    name: votes of a residential zone
    phrase: the votes of {residence}
    is: sum of item(rank, vote_scale) for each rank from 1 to spots of residence - size of empty_spots of residence
  ballots:
    name: votes won this round
    is: sum of tally of residence for each residence in borough

phases:
  voting:
    name: Vote
    text: >-
      In each of your residential zones, the citizens score {vote_scale} votes in turn. Add these up, starting afresh
      in each zone. You score them again every round.
    per: player
    effect: gain ballots votes

rules:
  students_vote:
    name: University
    text: Each citizen in your University scores {student_votes} votes.
    source: {status: reported, ref: "ludorium.at, review of Small City"}
    about: voting
    effect: increase ballots by student_votes for each citizen in population where carrier of citizen is a university
