format: 1
module: guilds
name: Guilds
color: "#975a16"
text: Cards with abilities, which you use when you like while they are in play on your turn, and cards that take attacks for you.

kinds:
  card:
    fields:
      ability: {type: effect, name: once a turn}
      ally: {type: effect, name: ally}
      salvage: {type: effect, name: scrap this from play}
  edict:
    starts_in: notice_board
    icon: flag
    text: It lies in the middle of the table, can't be bought, and holds for everyone.
    fields: {cost: {default: 0}}

zones:
  notice_board: {in_play: yes, holds: edict}

counters:
  renown: {per: player, plural: renown, icon: star}

values:
  allied:
    text: A card is allied while you have another crew card in play.
    takes: {card: card}
    is: any crew in play where crew is not card
  empty_piles:
    phrase: the number of empty market piles
    is: count of different card that left market of anyone this game where design of card is not in market
  belongings: {is: each card in pieces where holder of card is player, phrase: your cards}

keywords:
  outpost:
    takes: {n: number}
    icon: shield
    text: This stays in play. An attack on you hits it first, and {n} damage discards it. A weaker attack ends there.
    effect: "when this would leave play if during cleanup: do nothing"
  fort:
    takes: {n: number}
    icon: building
    text: This stays in play. An opponent who attacks may spend {n} of the damage to discard it.
    effect: "when this would leave play if during cleanup: do nothing"

procedures:
  acquire:
    name: Acquiring
    text: Put the card in your discard pile. A card that comes to you from the market in any other way is acquired too.
    takes: {card: card}
    phrase: acquire {card}
    effect: "if card is not in belongings: move card to discards"
  besiege:
    name: Outposts and forts
    text: >-
      For each opponent, the attacker spends the damage on their outposts, and then on any of their forts. That opponent
      takes what is left.
    takes: {n: number, victim: player}
    phrase: besiege {victim} with {n} damage
    effect: |
      let spent be 0
      while spent < n and any outpost in table of victim:
        choose an outpost card in table of victim:
          add outpost of card to spent
          if spent <= n: move card to discards of victim
      while any fort card in table of victim where fort of card <= n - spent:
        may choose a fort card in table of victim where fort of card <= n - spent:
          add fort of card to spent
          move card to discards of victim
        or else: leave the loop
      if spent > 0:
        as victim:
          this attack: decrease damage of strength by min(spent, n)

rules:
  fame:
    text: Each renown is worth 1 prestige at the end.
    effect: increase score by renown
  sieges:
    text: An attack meets outposts and forts before any guard is shown.
    effect: |
      before attack:
        for each opponent: besiege opponent with n damage
  acquisitions:
    text: You acquire each card that comes to you from the market.
    effect: |
      when a card leaves market if card is in belongings:
        # Unless it is `acquire` itself that has just moved it.
        if not (during acquire and card is (last card acquired this turn)): acquire card
  short_decks:
    text: When a card needs more from your deck than it has, shuffle your discard pile and put it under your deck.
    effect: refill deck from discards

actions:
  use:
    name: Use an ability
    text: Each of your cards in play can use its ability once in each of your turns.
    during: [working, buying]
    effect: |
      choose an ability card in play where not card was used this turn
      require can do ability of card
      do ability of card
  rally:
    name: Use an ally ability
    text: Each of your allied cards can use its ally ability once in each of your turns.
    during: [working, buying]
    effect: |
      choose an ally card in play where card is allied and not card was rallied this turn
      require can do ally of card
      do ally of card
  jettison:
    name: Scrap a card from play
    text: Scrap one of your cards in play that gives something for it.
    during: [working, buying]
    effect: |
      choose a salvage card in play
      scrap card
      do salvage of card

cards:
  rope_maker:
    kind: crew
    cost: 3
    count: 5
    effect: gain 1 order
    ally: gain 2 coins
  old_ballast: {kind: cargo, cost: 2, count: 6, effect: gain 1 coin, salvage: gain 2 coins}
  harbor_clerk:
    kind: crew
    cost: 3
    count: 5
    effect: |
      gain 2 coins
      after acquire: may move card to deck
  signed_charter:
    kind: cargo
    cost: 5
    count: 5
    effect: |
      gain 1 coin
      increase score by count of sky_tower in belongings if this is in belongings
  watchtower: {kind: crew, cost: 4, count: 5, keywords: [outpost 2], ability: gain 1 coin}
  guildhall: {kind: crew, cost: 5, count: 5, keywords: [fort 2], ability: draw 1 card}
  press_agent:
    kind: crew
    cost: 4
    count: 5
    effect: "choose a crew in market where cost of crew <= 3: acquire crew"
  tallyman:
    kind: crew
    cost: 3
    count: 5
    effect: gain 1 coin
    ability: |
      require any cargo in table
      gain 1 buy
  toastmaster:
    kind: crew
    cost: 3
    count: 5
    effect: gain 1 coin
    salvage: "this turn: allow allied of card"
  mixed_lot: {kind: cargo, cost: 5, count: 5, effect: gain kinds of play coins}
  wrecking_crane:
    kind: crew
    cost: 4
    count: 5
    effect: |
      gain empty_piles coins
      may choose a card in play of anyone where card has outpost or card has fort: move card to discards of holder of card
  building_grant: {kind: edict, effect: "after acquire if card is a building: gain 1 renown"}
