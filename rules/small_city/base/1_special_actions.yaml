source: {status: reported, ref: "note.com/sikieo, fan translation"}

kinds:
  action_card:
    name: action card
    starts_in: action_deck
    back: action_card
    color: "#5b6ab0"
    fields:
      letter: {type: text, optional: yes, name: letter}
      essential: {type: truth, default: no, name: always in the ring}

zones:
  action_deck: {name: action deck, visible: nobody, holds: action_card}
  ring: {name: ring, holds: action_card}
  office: {name: office, text: The action card that you are using., per: player, in_play: yes, holds: action_card}
  drawer: {name: drawer, text: An action card that you declined or used up., per: player, holds: action_card}
  wings: {name: Mayor's place, text: Where the Mayor figure waits between rounds., holds: marker}

counters:
  last_pick: {name: place of the last card taken, shown: no}

values:
  ring_size: {is: 8, name: number of cards in the ring}
  skip_price: {is: 1, name: price of skipping a card, source: assumed}
  steps_to:
    takes: {card: action_card}
    name: distance round the ring
    phrase: the distance to {card}
    source: assumed
    is: (spot of card - last_pick) mod ring_size
  card_price:
    takes: {card: action_card}
    name: price of an action card
    phrase: the price of {card}
    source: assumed
    is: |
      if player is host then 0
        else skip_price * (count of other in ring where steps_to of other < steps_to of card)

phases:
  laying_the_ring:
    name: Lay out the ring
    text: Lay {ring_size} action cards face up in a ring, in a random order. They stay there for the whole game.
    source: {status: assumed, note: No report says in which order the cards lie.}
    effect: |
      shuffle action_deck
      move (each essential card in action_deck) to action_deck
      move top (ring_size) of action_deck to ring
      shuffle ring
      let cards be each card in ring
      for each card in cards: move card to ring at position(card, cards)
  special_actions:
    name: Special actions
    effect: |
      do blocking
      do picking
  blocking:
    name: The Mayor moves in
    text: >-
      The player on the host's right stands the Mayor figure on {size of shape of mayor_figure} adjacent empty cells
      of the host's borough, if there are any. Nothing can be built there this round.
    source: {status: assumed, note: That the figure blocks two cells is reported; who picks them is not.}
    effect: |
      as last rival in turn_order:
        choose a site in placements(shape of mayor_figure, vacant of host):
          move top of wings to borough of host at site
        or else: do nothing
  picking:
    name: Action cards
    per: player
    effect: take an action or else do nothing

actions:
  pick:
    name: Pick
    text: >-
      The host takes any card of the ring. The others go on clockwise from the last card taken: the first one left costs
      nothing, and each one that you pass over costs ${skip_price}. You don't have to use your card.
    source: assumed
    during: picking
    effect: |
      choose a card in ring
      pay card_price of card money
      set last_pick to spot of card
      put card away
      choose one:
        use:
          require can do effect of card
          move card to office at spot of card
          do effect of card
        decline: do nothing

procedures:
  put_away:
    name: put an action card away
    takes: {card: action_card}
    phrase: put {card} away
    effect: move card to drawer at spot of card

tiles:
  mayor_figure:
    {kind: marker, name: Mayor figure, shape: XX, starts_in: wings, icon: crown, color: "#7d3c98",
     sources: {shape: {status: assumed, note: Reports give two cells. That they touch is ours.}}}
