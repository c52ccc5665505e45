# Only the holiday, the very cold winter and the idea of theft come from the rulebook. Every figure is our own.
source: assumed

cards:
  # Chance cards speak to whoever plays them.
  renovation_grant:
    kind: chance
    effect: decrease price of resource by 1
  pay_rise:
    kind: chance
    effect: increase income by 2
  energy_adviser:
    kind: chance
    effect: increase hand_size by 1
  salvage_yard:
    kind: chance
    effect: increase discard_reward by 1
  group_purchase:
    kind: chance
    effect: |
      decrease bill of heat by 1
      decrease bill of electricity by 1
  feed_in_tariff:
    kind: chance
    name: Feed-in tariff
    effect: |
      after payday: gain 1 coin for each electricity resource in board
  local_materials:
    kind: chance
    effect: decrease grey_energy of resource by 1 if level of resource is 2
  eco_label:
    kind: chance
    name: Eco-label
    effect: increase score by 2 if well_rounded
  tax_refund:
    kind: chance
    effect: gain 4 coins
  open_house:
    kind: chance
    effect: gain 1 coin for each resource in board

  # Action cards speak to the opponent who receives them.
  holiday:
    kind: action
    count: 2
    source: {status: rulebook, ref: Greenovation rulebook}
    sources: {effect: assumed, count: assumed}
    effect: miss your next turn
  # A theft swings more points than any other card, so it only reaches cheap ones.
  plumbing_theft:
    kind: action
    effect: let the sender steal one of your water cards that costs at most 2 coins
  heating_theft:
    kind: action
    effect: let the sender steal one of your heat cards that costs at most 2 coins
  cable_theft:
    kind: action
    effect: let the sender steal one of your electricity cards that costs at most 2 coins
  leaking_pipe:
    kind: action
    effect: increase bill of water by 1
  supply_shortage:
    kind: action
    effect: increase price of resource by 1
  cowboy_builder:
    kind: action
    effect: lose 3 coins
  boundary_dispute:
    kind: action
    effect: hand 2 coins to the sender
  lost_paperwork:
    kind: action
    effect: discard a card and lose 2 coins

  # Events speak to each player in turn.
  very_cold_winter:
    kind: event
    source: {status: rulebook, ref: Greenovation rulebook}
    sources:
      effect: {status: assumed, note: The rulebook lets enough heating work protect you. The figures are ours.}
      count: assumed
    effect: |
      if (count of heat resources in board) < 2: lose 3 coins
  summer_drought:
    kind: event
    effect: |
      if no water resource in board: lose 2 coins
  sunny_spell:
    kind: event
    effect: gain 1 coin for each electricity resource in board

options:
  paperwork_always_costs:
    {name: Lost paperwork costs coins with an empty hand too, default: yes, in_older_saves: no, shown: no}

values:
  well_rounded:
    name: well-rounded home
    is: all of works of category > 0 for each category
    phrase: your board has a card of every category

procedures:
  go_on_holiday:
    name: Going on holiday
    phrase: miss your next turn
    effect: add 1 to holidays
  compensate:
    name: Paying the sender
    takes: {n: number}
    phrase: hand {n} coin(s) to the sender
    effect: |
      add min(n, coins) to coins of sender
      lose n coins
  mislay:
    name: A forced discard
    text: You choose the card, and get nothing for it. You lose the coins even if your hand is empty.
    takes: {n: number}
    phrase: discard a card and lose {n} coin(s)
    effect: |
      choose a card in hand:
        move card to discards
      or else:
        if not paperwork_always_costs: stop
      lose n coins
  steal:
    name: Theft
    text: >-
      The thief picks a card that they could place on their own board, and takes it without paying. If there is none,
      nothing happens. A card's cost is what it would cost the thief. The victim keeps any card that has lost the other
      half of its pair.
    source: {status: ruling, note: The rulebook has cards that steal but doesn't say how they square with its placement rules.}
    takes: {category: category, n: number}
    phrase: let the sender steal one of your {category} cards that costs at most {n} coin(s)
    effect: |
      let victim be player
      as sender:
        choose a resource in board of victim where category of resource is category
            and price of resource <= n and resource is placeable:
          move resource to board

rules:
  away:
    name: On holiday
    text: When you miss a turn, you neither act nor draw. Paydays still come.
    effect: |
      instead of turn if holidays > 0: subtract 1 from holidays
  no_less_than_nothing:
    name: Never below zero
    text: No card brings a price or a grey energy below zero.
    about: turn
    effect: |
      limit price of resource to at least 0
      limit grey_energy of resource to at least 0
