source: {status: reported, ref: "note.com/sikieo, fan translation"}

values:
  architect_discount: {is: 1, name: Architect's discount}
  mediator_discount: {is: 1, name: Mediator's discount}
  mediator_floor: {is: 1, name: lowest price with the Mediator}
  supporter_money: {is: 1, name: Supporter's money}
  supporter_votes: {is: 2, name: Supporter's votes}

cards:
  mayor:
    kind: action_card
    name: Mayor
    letter: A
    essential: yes
    sources: {essential: {status: rulebook, ref: Summer rulebook}}
    text: You host the Mayor next round.
    effect: |
      after passing_the_mayor if not out: set host to player
  architect:
    kind: action_card
    name: Architect
    letter: B
    sources: {effect: {status: assumed, note: Reports say one cultural building. That it is the first is ours.}}
    text: The first cultural building that you build this round costs {architect_discount} material fewer.
    effect: |
      increase discount(building, site) by architect_discount if building is cultural
      after build if building is cultural: put this away
  mediator:
    kind: action_card
    name: Mediator
    letter: C
    text: This round, each building that costs money costs ${mediator_discount} less, but at least ${mediator_floor}.
    effect: |
      decrease cost(building, site) by mediator_discount if building is priced
      limit cost(building, site) to at least mediator_floor if building is priced
  engineer:
    kind: action_card
    name: Engineer
    letter: D
    text: Your factories don't pollute this round.
    effect: limit fumes of factory to at most 0
  supporter:
    kind: action_card
    name: Supporter
    letter: E
    text: Take ${supporter_money} or {supporter_votes} votes.
    effect: |
      choose one:
        money: gain supporter_money money
        votes: gain supporter_votes votes
  urban_planner:
    kind: action_card
    name: Urban Planner
    letter: F
    text: Enlarge your borough one step.
    effect: |
      require land of board is not in buildable
      add 1 to enlargements
  city_councilor:
    kind: action_card
    name: City Councilor
    letter: G
    text: Take an extra council step right away, and pay for it as usual.
    effect: take an action of council_meeting or else do nothing
  opponent_card:
    kind: action_card
    name: Opponent
    letter: H
    text: Nothing happens.
    effect: do nothing

checks:
  eight_action_cards:
    text: The base game has just enough action cards to fill the ring.
    that: (count of action_cards in designs) is ring_size
