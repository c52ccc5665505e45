language: fr
text: Invoquez des serviteurs, lancez des sorts et abattez le héros adverse. Les deux joueurs ont le même paquet.
credits: >-
  Un exemple créé pour Rulewright, dans le genre qu’a fondé Magic : L’Assemblée de Richard Garfield, avec quelques termes
  qu’a répandus Hearthstone de Blizzard. Nous ne leur sommes pas affiliés.

kinds:
  character: personnage
  hero: héros
  minion:
    name: serviteur
    text: Il reste sur votre plateau. Son cri de guerre a lieu quand vous le jouez, et son râle d’agonie quand il est détruit.
  spell: {name: sort, text: "Faites ce qu’il dit, et placez-le dans votre cimetière."}
  secret: {name: secret, text: Il reste face cachée jusqu’à ce que quelque chose le déclenche.}
  weapon: {name: arme, text: "Elle s’ajoute à l’attaque de votre héros, et reçoit 1 dégât à chaque fois."}

fields:
  cost: coût
  school: école
  attack: attaque
  health: vie
  tribe: {name: tribu, gender: feminine}
  battlecry: cri de guerre
  deathrattle: {name: râle d’agonie, gender: masculine}
  durability: durabilité

words:
  neutral: neutre
  fire: feu
  shadow: ombre
  nature: nature
  beast: {name: bête, phrase: bête}
  spirit: {name: esprit, phrase: esprit}
  machine: {name: machine, phrase: machine}
  study: étudier
  shelter: s’abriter
  plant: planter

zones:
  deck: pioche
  hand: main
  board: {name: plateau, phrase: allié | adverse}
  rack: râtelier
  traps: zone des secrets
  graveyard: {name: cimetière, gender: masculine, phrase: mourez}

counters:
  round: manche
  mana: {name: point de mana}
  armor: {name: point d’armure}
  damage: {name: dégât, phrase: "subissez {n} dégât(s)"}
  dealt: {name: dégât infligé, phrase: "infligez {n} dégât(s)"}
  tired: fatigué
  frozen: gelé

values:
  last_round: dernière manche
  income: {name: mana de chaque tour, phrase: votre revenu de mana}
  enemy: {phrase: votre adversaire}
  champion: {phrase: votre héros}
  enemy_champion: {phrase: le héros adverse}
  characters: {phrase: les personnages en jeu}
  force: {name: force, text: "L’attaque d’un personnage, et pour un héros celle de son arme en plus."}
  wounds: {name: blessure, text: "Les dégâts d’un personnage, moins son armure pour un héros."}
  flanks: {phrase: "les serviteurs adjacents à {middle}"}
  in_force: en vigueur
  score: {text: La vie qui reste à votre héros.}

phases:
  game:
    text: >-
      Mélangez votre pioche et piochez 3 cartes. Jouez à tour de rôle jusqu’à la chute d’un héros, ou jusqu’à la fin de
      la manche {last_round}.
  turn:
    name: tour
    text: >-
      Votre mana devient égal au numéro de la manche, jusqu’à 10. Vos personnages ne sont plus fatigués. Piochez une
      carte, puis agissez.
  main: {name: Actions, text: Effectuez autant d’actions que vous le voulez.}

actions:
  play: {name: Jouer une carte, text: "Payez son coût en mana. Invoquez un serviteur, équipez une arme ou lancez un sort."}
  lay: {name: Poser un secret, text: "Payez son coût en mana, et posez-le face cachée."}
  fight:
    name: Attaquer
    text: Un de vos personnages non fatigués se fatigue, et blesse un personnage adverse. Un serviteur riposte.
  hero_power:
    name: Utiliser votre pouvoir héroïque
    text: Une fois par tour, payez 2 points de mana pour gagner 2 points d’armure.

procedures:
  draw: {name: Piocher, phrase: "piochez {n} carte(s)"}
  discard: {name: Défausser, phrase: "défaussez {card}"}
  summon:
    name: Invoquer
    phrase: invoquez {minion}
    text: Placez le serviteur sur votre plateau, s’il y a de la place. Il est fatigué.
  muster: {name: Invoquer de nouveaux serviteurs, phrase: "invoquez {n} {sort}"}
  cast: {name: Lancer, phrase: "lancez {spell}"}
  equip: {name: Équiper, phrase: "équipez {weapon}"}
  hurt: {name: Dégâts, phrase: "causez {n} dégât(s) à {target}", text: Un héros perd d’abord son armure.}
  strike:
    name: Dégâts d’une carte
    phrase: "[{source} ]infligez {n} dégât(s) à {target}"
    text: La carte cause ces dégâts. Elle en a infligé autant que la cible a subi, armure perdue comprise.
  copy:
    name: Copier
    phrase: invoquez une copie de {minion}
    text: >-
      La copie commence avec l’attaque, la vie, les dégâts et les mots-clés actuels du serviteur. Elle est réduite au
      silence s’il l’est.
  heal: {name: Soigner, phrase: "rendez {n} point(s) de vie à {target}"}
  freeze:
    name: Geler
    phrase: gelez {character}
    text: Un personnage gelé ne peut pas attaquer. Il dégèle à la fin du tour de son propriétaire, sauf s’il est fatigué.
  discover:
    name: Découvrir
    phrase: découvrez une {pool}
    text: Montrez-en trois différentes au hasard, et ajoutez à votre main un nouvel exemplaire de l’une d’elles.
  boost:
    name: Bonus
    phrase: donnez +{strength} point(s) d’attaque et +{vigor} point(s) de vie à {target}
    text: Un bonus dure jusqu’à ce que la carte quitte le jeu.
  silence:
    name: Réduire au silence
    phrase: réduisez {minion} au silence
    text: Le serviteur perd ses effets durables, son râle d’agonie, ses mots-clés et ses bonus, et dégèle.
  transform:
    name: Transformer
    phrase: transformez {minion} en {sort}
    text: Le serviteur en devient un neuf de cette sorte, sans ses dégâts, ses bonus ni son silence.
  destroy:
    name: Détruire
    phrase: détruisez {card}
    text: >-
      Si la carte est en jeu, placez-la dans le cimetière de son propriétaire. Le râle d’agonie d’un serviteur a alors lieu,
      sauf s’il était réduit au silence.
  spring:
    name: Déclencher
    phrase: révélez et détruisez {secret}
    text: Montrez le secret et placez-le dans votre cimetière.
  sweep:
    name: Retirer les morts
    phrase: retirez les morts
    text: Détruisez chaque personnage dont les dégâts ont atteint sa vie, et chaque arme dont les dégâts ont atteint sa durabilité.

keywords:
  taunt: {name: provocation, text: Les ennemis doivent l’attaquer en premier.}
  charge: {name: charge, text: Peut attaquer aussitôt.}

rules:
  floors: {name: Planchers, text: Aucun coût ni aucune attaque ne descend sous zéro.}
  defeat: {name: Défaite, text: La partie prend fin dès qu’un héros tombe.}
  fresh_start: {name: Nouveau départ, text: Une carte qui quitte le jeu perd ses dégâts et dégèle.}
  frost: Gel
  taunting: {name: Provoquer, text: Les serviteurs avec provocation doivent être attaqués en premier.}

cards:
  warlord: Seigneur de guerre
  sapling: Arbrisseau
  grunt: Soldat
  ogre: Ogre
  gate_ox: Bœuf des portes
  dust_hare: {name: Lièvre des sables, gender: masculine}
  axe: Hache
  insight: Intuition
  ember_dart: Dard de braise
  acorn_keeper: Gardien des glands
  flag_waver: {name: Porte-drapeau, plural: Porte-drapeaux, gender: masculine}
  found_purse: Bourse trouvée
  hired_mourner: Pleureuse à gages
  ink_moth: Phalène d’encre
  tin_martyr: Martyr de fer-blanc
  homing_imp: Diablotin voyageur
  slate_tortoise: Tortue d’ardoise
  barefoot_hermit: {name: Ermite aux pieds nus, gender: masculine}
  night_copyist: {name: Copiste de nuit, gender: masculine}
  hidden_pit: Fosse cachée
  hot_temper: Coup de sang
  safe_conduct: Sauf-conduit
  crib_notes: Antisèche
  creeping_rust: Rouille rampante
  rented_plate: Cuirasse de location
  paper_legion: Légion de papier
  rising_chant: Chant montant
  bone_picker: Ronge-os
  old_grudge: Vieille rancune
  clean_slate: Table rase
  roll_call: Appel
  thin_the_ranks: Hécatombe
  stray_sparks: Étincelle perdue
  second_muster: Seconde levée
  tall_poppy: Tête qui dépasse
  three_roads: Carrefour
  press_sergeant: Sergent recruteur
  scrap_titan: Titan de ferraille
  stolen_hour: Heure volée
  long_sleep: Long sommeil
  grave_mimic: Imitateur des tombes
  gag_order: Bâillon
  green_curse: Malédiction verte
  pocket_size: Format de poche
  quiet_word: Mot discret
  wet_blanket: {name: Rabat-joie, plural: Rabat-joie, gender: masculine}
  lens_grinder: Polisseur de lentilles
  leech_priest:
    name: Prêtre sangsue
    text: Chaque fois qu’un de vos sorts inflige des dégâts, rendez autant de points de vie à votre héros.
  mirror_pool: Bassin miroir
  hoarfrost: Givre
  windfall: {name: Aubaine, gender: feminine}
  hedge_warden: Gardien des haies
  stray_notes: Notes éparses
  grave_keeper: Gardien des tombes
