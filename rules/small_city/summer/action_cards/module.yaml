format: 1
module: action_cards
name: Action cards
text: Two more action cards, and a ring that differs from game to game.
color: "#3949ab"
source: {status: rulebook, ref: Summer rulebook}

options:
  lawyer_is_optional:
    {name: the Lawyer is optional, default: yes, in_older_saves: no, shown: no}

counters:
  lawyer_declined: {name: moving without the Lawyer, per: player, type: truth, shown: no}

values:
  highest_merge: {is: 4, name: highest level that can be merged}
  crowded:
    takes: {citizen: citizen}
    name: shared spot
    phrase: "{citizen} shares its spot"
    is: carrier of citizen is a district and size of roommates(carrier of citizen, spot of citizen) > 1
  roommates:
    takes: {building: building, spot: number}
    name: citizens on a spot
    phrase: the citizens on spot {spot} of {building}
    is: each other in building where spot of other is spot

cards:
  lawyer:
    kind: action_card
    name: Lawyer
    letter: M
    text: >-
      Once, when citizens move, two of yours may share a spot in a factory or in a residential or commercial zone. Both
      use it.
    sources: {effect: {status: ruling, note: Which two citizens may share is our reading.}}
    effect: |
      waive one_to_a_spot if building is a district and citizen is not in roommates(building, spot)
        and (no other in roommates(building, spot) where owner of other is not player or other is in restless)
        and not lawyer_declined
      after walk if citizen is crowded: put this away
  executive_assistant:
    kind: action_card
    name: Executive Assistant
    letter: N
    text: >-
      Join one of your R1s to a residential zone beside it, of level {highest_merge} at most, to make the next level.
      Together they must form its shape, and they need no cultural buildings. Pay the new level in dollars.
    effect: |
      choose a cottage in borough where cottage is an r1
      choose a residence in borough where residence is not cottage and level of residence <= highest_merge
      let site be cells of residence with cells of cottage
      require placements(shape of grows_into of residence, site) is not empty
      pay level of residence + 1 money
      enlarge residence to site
      for each citizen in cottage: move citizen to residence at position(perch of citizen, site)
      remove cottage

rules:
  ring_varies:
    name: A different ring
    text: >-
      Shuffle together every action card that you play with, and lay {ring_size} of them face down in the ring. The
      Mayor is always among them.
    about: laying_the_ring
  ring_face_up:
    name: Face up
    text: Turn the ring face up before anyone picks. It doesn't change during the game.
    source: ruling
    about: laying_the_ring
  planner_for_cities:
    name: Cities need the Urban Planner
    with: [america]
    text: With the American cities, the Urban Planner is always in the ring.
    about: laying_the_ring
    effect: allow essential of urban_planner
  cards_for_landmarks:
    name: Landmarks need their cards
    with: [landmarks]
    text: With the landmarks, the Engineer and the Architect are always in the ring.
    about: laying_the_ring
    effect: |
      allow essential of engineer
      allow essential of architect
  own_pair:
    name: The Lawyer's pair
    text: >-
      Both citizens are yours, and the first is one who has already moved or who stays at home. They may be last
      round's pair, on another spot.
    source: ruling
    about: walking
  lawyer_may_wait:
    name: Doing without the Lawyer
    text: >-
      You never have to use the Lawyer. If a citizen who must move could only go to a shared spot, you may treat it as
      having nowhere to go.
    source: {status: assumed, note: Using an action card is optional in our base game.}
    about: required_moves
    # After a pass, the moves that need no Lawyer are still required.
    effect: |
      instead of required_move if lawyer_is_optional and office holds a lawyer
          and any citizen in people where carrier of citizen is a district and citizen is not in restless:
        may take an action of required_moves
        or else:
          set lawyer_declined to yes
          take an action of required_moves or else send (first citizen in restless) back
          set lawyer_declined to no
  lodger_votes:
    name: Voting in pairs
    text: When two citizens share a spot of a residential zone, the second scores as many votes as the zone's level.
    about: voting
    effect: |
      increase tally of residence by level of residence if any crowded citizen in residence
  lodgers_part:
    name: Parting ways
    text: >-
      Citizens share a spot for one round only. Then both move on or, if it is in a residential zone, at least one does.
    about: required_moves
    effect: |
      allow unsettled of citizen
        if citizen is crowded and no moved other in roommates(carrier of citizen, spot of citizen)
