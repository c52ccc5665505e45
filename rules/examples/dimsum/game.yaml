format: 1
game: dimsum
name: Dim Sum Trolley
players: 2-5
credits: >-
  The rules follow Sushi Go!, by Phil Walker-Harding, with names and texts of our own. Rulewright is not affiliated with
  him or its publisher.
text: Pick a dish, pass the rest, and make the best meal over three rounds.

kinds:
  dish: {starts_in: deck, back: dish}
  roll_basket: {is: dish, color: "#c0392b", fields: {rolls: number}}
  bun: {is: dish, color: "#b9770e", fields: {worth: number}}

cards:
  prawn_toast: {kind: dish, count: 14, text: Each pair is worth 5 points.}
  turnip_cake: {kind: dish, count: 14, text: Each set of three is worth 10 points.}
  wonton: {kind: dish, count: 14, text: "One to five of them are worth 1, 3, 6, 10 or 15 points in all."}
  one_roll: {kind: roll_basket, rolls: 1, count: 6}
  two_rolls: {kind: roll_basket, rolls: 2, count: 12}
  three_rolls: {kind: roll_basket, rolls: 3, count: 8}
  bean_bun: {kind: bun, worth: 1, count: 5}
  pork_bun: {kind: bun, worth: 2, count: 10}
  duck_bun: {kind: bun, worth: 3, count: 5}
  chilli_oil: {kind: dish, count: 6, text: "Your next bun goes on this card, and is worth three times as much."}
  egg_tart: {kind: dish, count: 10, text: "Keep it to the end. The most egg tarts gain 6 points, and the fewest lose 6."}
  tongs: {kind: dish, count: 4, text: "On a later pick you may take a second dish, and pass this card on in its place."}

zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
  plate: {per: player}
  desserts: {per: player}

counters:
  points: {per: player, name: point}

values:
  hand_size: 12 - size of players
  roll_count: sum of rolls of roll_basket for each roll_basket in plate
  roll_points: prize [6, 3] for most roll_count with ties split
  set_points: |
    5 * ((count of prawn_toast in plate) / 2) + 10 * ((count of turnip_cake in plate) / 3)
      + item(1 + (count of wonton in plate), [0, 1, 3, 6, 10, 15])
  bun_points: |
    (sum of worth of bun for each bun in plate) + 3 * (sum of worth of bun for each bun in a chilli_oil in plate)
  tart_points: |
    if all of size of desserts of opponent is size of desserts for each opponent then 0
      else prize 6 for most desserts - (if size of players > 2 then prize 6 for fewest desserts else 0)
  score: points + tart_points
  standing: "[score, size of desserts]"

procedures:
  serve:
    takes: {dish: dish}
    phrase: serve {dish}
    effect: |
      let sauce be first chilli_oil in plate where size of chilli_oil is 0
      if dish is a bun and sauce is not nothing: move dish to sauce
      else: move dish to plate

phases:
  game:
    effect: |
      shuffle deck
      repeat 3 times: do round
  round:
    effect: |
      for each player: move top (hand_size) of deck to hand
      repeat hand_size times: do pick
      for each player: gain set_points + bun_points + roll_points points
      for each player:
        move each egg_tart in plate to desserts
        remove each bun in a chilli_oil in plate
        remove plate
  pick:
    effect: |
      for each player at once:
        let spare be first tongs in plate
        choose a dish in hand: serve dish
        if spare is not nothing and hand is not empty:
          may choose a dish in hand:
            serve dish
            move spare to hand
        move hand to hand of next of player
