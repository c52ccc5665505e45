# What a player does in a turn.
source: {status: rulebook, ref: Greenovation rulebook}

values:
  hand_size: {is: 5, name: hand size}
  discard_reward: {is: 2, name: reward for discarding}
  lower_level: {is: 1, name: lower level}
  upper_level: {is: 2, name: upper level}
  placeable:
    name: fit for your board
    takes: {resource: resource}
    is: yes
    phrase: "{resource} fits on your board"
  twin:
    name: matching card
    takes: {card: resource}
    is: |
      first resource in board where category of resource is category of card
        and level of resource is level of card and type of resource is type of card
    phrase: the card on your board that matches {card}
  works_at_level:
    name: cards of a category and level
    takes: {category: category, n: number}
    is: count of resources in board where category of resource is category and level of resource is n
    phrase: the number of level {n} {category} cards on your board

phases:
  turn:
    name: A turn
    per: player
    text: Take a single action, then draw until you hold {hand_size} cards.
    effect: |
      take an action or else do nothing
      draw (hand_size - size of hand) cards

actions:
  play:
    name: Play a Resource card
    text: Pay its price, which you must have in full, and put it on your board.
    during: turn
    effect: |
      choose a resource in hand
      require resource is placeable
      pay price of resource coins
      move resource to board
      do effect of resource
  replace:
    name: Replace a Resource card
    text: Put a card from your hand in the place of one on your board with the same category, level and type. This is free.
    during: turn
    effect: |
      choose a resource in hand
      move twin of resource to discards
      move resource to board
  use:
    name: Play a Chance card
    text: Lay it face up in front of you, for free. It works for you from now on.
    during: turn
    effect: |
      choose a chance in hand
      move chance to played
      do effect of chance
  send:
    name: Play an Action card
    text: Lay it face up in front of an opponent, for free. They do what it says, and it stays with them.
    during: turn
    effect: |
      choose an action in hand
      choose an opponent
      set sender to player
      move action to played of opponent
      as opponent: do effect of action
  discard:
    name: Discard a card
    text: Put any card from your hand on the discard pile, and take {discard_reward} coins.
    during: turn
    effect: |
      choose a card in hand
      move card to discards
      gain discard_reward coins

procedures:
  draw:
    name: Drawing
    text: When you draw an Event, it happens at once, to every player unless it says otherwise. Then draw again.
    takes: {n: number}
    phrase: draw {n} card(s)
    effect: |
      repeat n times:
        refill the draw pile
        while top of deck is an event:
          resolve top of deck
          refill the draw pile
        if deck is not empty: move top of deck to hand
  resolve:
    name: Events
    takes: {event: event}
    phrase: resolve {event}
    effect: |
      reveal event
      remove event
      for each player: do effect of event
  refill:
    name: An empty draw pile
    text: When you must draw from an empty pile, shuffle the discards to make a new one.
    phrase: refill the draw pile
    source: {status: ruling, note: "A full table draws more cards than the pile holds, and the rulebook is silent."}
    effect: |
      if deck is empty:
        move discards to deck
        shuffle deck

rules:
  pairs:
    name: Cards go in pairs
    text: Each level {upper_level} card needs a level {lower_level} card of its category to itself, already on your board.
    about: turn
    effect: |
      forbid placeable of resource if level of resource is upper_level
        and works_at_level(category of resource, lower_level) <= works_at_level(category of resource, upper_level)
  no_twins:
    name: No two alike
    text: Your board never holds cards that match in category, level and type.
    about: turn
    effect: forbid placeable of resource if twin of resource is not nothing
  like_for_like:
    name: Like for like
    text: A card can only replace one that matches it in category, level and type.
    effect: forbid replace if twin of resource is nothing
  groundwork_ahead:
    name: Groundwork ahead
    text: You may play several level {lower_level} cards of a category before any level {upper_level}.
    about: turn
    source: ruling
  replaced_cards:
    name: Replaced cards
    text: A replaced card goes to the discard pile, and earns nothing.
    about: turn
    source: ruling
  after_an_event:
    name: After an Event
    text: A resolved Event leaves the game. It neither uses up an action nor gives an extra one.
    about: turn
    source:
      status: ruling
      note: In the rulebook an action follows the new draw. Since drawing closes a turn, we count it as the next turn's.
  out_of_cards:
    name: Out of cards
    text: If both piles are empty, you draw nothing. If your hand is empty, you pass.
    about: turn
    source: ruling
