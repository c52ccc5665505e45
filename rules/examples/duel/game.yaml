format: 1
game: duel
name: Duel
players: 2
minutes: 20
credits: >-
  An example made for Rulewright, in the genre that Richard Garfield's Magic: The Gathering began, and with some terms
  that Blizzard's Hearthstone made common. We are not affiliated with them.
text: Summon minions, cast spells, and bring down the other hero. Both players have the same deck.

kinds:
  card:
    starts_in: deck
    fields:
      cost: {type: number, min: 0, default: 0}
      school: {type: [neutral, fire, shadow, nature], default: neutral}
  character:
    fields:
      attack: {type: number, default: 0}
      health: number
  hero: {is: character, starts_in: board, plural: heroes, color: "#744210"}
  minion:
    is: character
    color: "#2b6cb0"
    text: It stays on your board. Its battlecry happens when you play it, and its deathrattle when it is destroyed.
    fields:
      tribe: {type: [beast, spirit, machine], optional: yes}
      battlecry: effect
      deathrattle: effect
  spell: {color: "#6b46c1", text: "Do what it says, and put it in your graveyard."}
  secret: {color: "#97266d", text: It lies face down until something sets it off.}
  weapon:
    color: "#4a5568"
    text: It adds to your hero's attack, and takes 1 damage each time.
    fields: {attack: number, durability: number}

zones:
  deck: {per: player, visible: nobody}
  hand: {per: player, visible: owner}
  board: {per: player, in_play: yes, capacity: 8}
  rack: {name: weapon slot, per: player, in_play: yes, capacity: 1}
  traps: {name: secret zone, per: player, in_play: yes, visible: owner, holds: secret}
  graveyard: {per: player}

counters:
  round: {}
  mana: {per: player, plural: mana}
  armor: {per: player, plural: armor}
  damage: {per: card, plural: damage}
  dealt: {name: damage dealt, plural: damage dealt, per: card, shown: no}
  tired: {type: truth, per: character}
  frozen: {type: truth, per: character}

values:
  last_round: {is: 20, name: last round}
  income: {is: "min(round, 10)", name: mana for each turn, phrase: your mana for each turn}
  enemy: {is: next of player, phrase: your opponent}
  champion: {is: first hero in board, phrase: your hero}
  enemy_champion: {is: champion of enemy, phrase: the enemy hero}
  characters: {is: board with board of enemy, phrase: the characters in play}
  flanks:
    takes: {middle: character}
    phrase: the minions next to {middle}
    is: >-
      each minion in board of holder of middle
      where position(minion, board of holder of middle) - position(middle, board of holder of middle) is in [-1, 1]
  force:
    text: A character's attack, and for a hero that of its weapon too.
    takes: {character: character}
    is: >-
      attack of character
      + (sum of attack of weapon for each weapon in rack of holder of character where character is a hero)
  wounds:
    text: A character's damage, and for a hero less its armor.
    takes: {character: character}
    is: damage of character - (if character is a hero then armor of holder of character else 0)
  in_force: {takes: {card: card}, is: yes, name: in force}
  score: {text: The health that your hero has left., is: health of champion - damage of champion}

phases:
  game:
    text: Shuffle your deck and draw 3 cards. Take turns until a hero falls, or to the end of round {last_round}.
    effect: |
      for each player:
        shuffle deck
        draw 3 cards
      while round < last_round:
        add 1 to round
        do turn
      as first player: clear the dead
  turn:
    per: player
    text: Your mana becomes the number of the round, up to 10. Your characters are rested. Draw a card, and then act.
    effect: |
      clear the dead
      set mana to income
      for each character in board: set tired of character to no
      draw 1 card
      do main
  main:
    name: Acting
    text: Take as many actions as you like.
    effect: |
      repeat:
        clear the dead
        may take an action or else stop

actions:
  play:
    name: Play a card
    text: Pay its cost in mana. Summon a minion, equip a weapon or cast a spell.
    during: main
    effect: |
      choose a card in hand where card is not a secret
      require card is not a minion or room of board > 0
      require card is not a spell or can do effect of card
      pay cost of card mana
      reveal card
      if card is a minion:
        summon card
        do battlecry of card
      else if card is a weapon: equip card
      else: cast card
  lay:
    name: Lay a secret
    text: Pay its cost in mana, and put it face down.
    during: main
    gives_away: hand
    effect: |
      choose a secret in hand
      pay cost of secret mana
      move secret to traps
  fight:
    name: Attack
    text: A rested character of yours tires, and damages an enemy character. A minion strikes back.
    during: main
    effect: |
      choose a character in board where force of character > 0 and character is not tired
      choose a target in board of enemy
      set tired of character to yes
      have character deal force of character damage to target
      if target is a minion: have target deal attack of target damage to character
      if character is a hero:
        for each weapon in rack: add 1 to damage of weapon
  hero_power:
    name: Use your hero power
    text: Once in each turn, pay 2 mana to gain 2 armor.
    during: main
    effect: |
      require count of hero_power this turn is 0
      pay 2 mana
      gain 2 armor

procedures:
  draw:
    takes: {n: number}
    phrase: draw {n} card(s)
    fills: hand
    effect: "repeat n times: move top of deck to hand"
  discard:
    takes: {card: card}
    phrase: discard {card}
    effect: move card to graveyard of holder of card
  summon:
    text: Put the minion on your board, if there is room. It is tired.
    takes: {minion: minion}
    phrase: summon {minion}
    effect: |
      if room of board > 0:
        move minion to board
        set tired of minion to not minion has charge
  muster:
    takes: {n: number, sort: minion design}
    phrase: summon {n} new {sort}
    fills: board
    effect: |
      repeat min(n, room of board) times:
        create sort in box called minion
        summon minion
  copy:
    text: The copy starts with the attack, health, damage and keywords that the minion has now. It is silenced if the minion is.
    takes: {minion: minion}
    phrase: summon a copy of {minion}
    fills: board
    effect: |
      if room of board > 0:
        create design of minion in box called twin
        until twin leaves play:
          replace in_force of twin with in_force of minion
          replace taunt of twin with taunt of minion
          replace charge of twin with charge of minion
        set damage of twin to damage of minion
        set frozen of twin to frozen of minion
        summon twin
        boost twin by attack of minion - attack of twin attack and health of minion - health of twin health
  cast:
    takes: {spell: spell}
    phrase: cast {spell}
    effect: |
      move spell to graveyard
      do effect of spell
  equip:
    takes: {weapon: weapon}
    phrase: equip {weapon}
    effect: |
      destroy rack
      move weapon to rack
  hurt:
    name: Damage
    text: A hero's armor is lost first.
    takes: {n: number, target: character}
    phrase: deal {n} damage to {target}
    effect: |
      if n <= 0 or target is not in play: stop
      let blocked be if target is a hero then min(n, armor of holder of target) else 0
      subtract blocked from armor of holder of target
      add n - blocked to damage of target
  strike:
    name: Damage from a card
    text: The card inflicts that damage. It has dealt as much as the target took, with any armor that was lost.
    takes: {source: card, n: number, target: character}
    phrase: have {source} deal {n} damage to {target}
    effect: |
      let earlier be wounds of target
      deal n damage to target
      add max(0, wounds of target - earlier) to dealt of source
  heal:
    takes: {n: number, target: character}
    phrase: restore {n} health to {target}
    effect: subtract n from damage of target
  freeze:
    text: A frozen character can't attack. It thaws at the end of its owner's turn, unless it is tired.
    takes: {character: character}
    phrase: freeze {character}
    effect: set frozen of character to yes
  discover:
    text: Show three different ones at random, and add a new copy of one of them to your hand.
    takes: {pool: list of card design}
    phrase: discover one of {pool}
    fills: hand
    effect: |
      choose 3 cards in pool at random
      choose a card in those: create card in hand
  boost:
    text: A boost lasts until the card leaves play.
    takes: {target: card, strength: number, vigor: number}
    phrase: boost {target} by {strength} attack and {vigor} health
    effect: |
      until target leaves play:
        increase attack of target by strength
        increase health of target by vigor
  silence:
    text: The minion loses its lasting lines, its deathrattle, its keywords and its boosts, and thaws.
    takes: {minion: minion}
    phrase: silence {minion}
    effect: |
      set frozen of minion to no
      until minion leaves play:
        forbid in_force of minion
        replace taunt of minion with 0
        replace charge of minion with 0
        replace attack of minion with attack of design of minion
        replace health of minion with health of design of minion
  transform:
    text: The minion becomes a fresh one of that sort, without its damage, its boosts or a silence.
    takes: {minion: minion, sort: minion design}
    phrase: transform {minion} into {sort}
    effect: |
      turn minion into sort
      set damage of minion to 0
      set frozen of minion to no
      until minion leaves play:
        replace in_force of minion with yes
        replace taunt of minion with taunt of sort
        replace charge of minion with charge of sort
        replace attack of minion with attack of sort
        replace health of minion with health of sort
  destroy:
    text: If the card is in play, put it in its owner's graveyard. A minion's deathrattle then happens, unless it was silenced.
    takes: {card: card}
    phrase: destroy {card}
    effect: |
      if card is in play:
        as holder of card:
          let is_heard be in_force of card
          move card to graveyard
          if card is a minion and is_heard: do deathrattle of card
  spring:
    text: Show the secret, and put it in your graveyard.
    takes: {secret: secret}
    phrase: spring {secret}
    effect: |
      reveal secret
      destroy secret
  sweep:
    text: Destroy each character whose damage has reached its health, and each weapon whose damage has reached its durability.
    phrase: clear the dead
    effect: |
      while any character in characters where damage of character >= health of character:
        destroy each character in characters where damage of character >= health of character
      destroy each weapon in rack with rack of enemy where damage of weapon >= durability of weapon

keywords:
  taunt: {text: Enemies must attack this first.}
  charge: {text: This can attack at once.}

rules:
  floors:
    text: No cost or attack falls below nothing.
    effect: |
      limit cost of card to at least 0
      limit attack of card to at least 0
  defeat:
    text: The game ends as soon as a hero falls.
    effect: |
      when a hero would leave play:
        set damage of hero to max(damage of hero, health of hero)
        end game
  fresh_start:
    text: A card that leaves play loses its damage, and thaws.
    effect: |
      when a card leaves play: set damage of card to 0
      when a character leaves play: set frozen of character to no
  frost:
    effect: |
      forbid fight if character is frozen
      after turn:
        for each frozen character in board where character is not tired: set frozen of character to no
  taunting:
    text: Minions with taunt must be attacked first.
    effect: forbid fight if (not target has taunt) and any taunt in board of enemy
