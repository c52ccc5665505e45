language: fr
name: Volière
text: Attirez des oiseaux dans la forêt, la prairie et le marais de votre réserve. Chacun renforce l’action de sa rangée.
credits: Un exemple créé pour Rulewright, à la manière de Wingspan d’Elizabeth Hargrave. Nous ne lui sommes pas affiliés.

kinds:
  bird: {name: oiseau, text: "Son effet a lieu quand vous le jouez, et son pouvoir quand vous utilisez sa rangée."}
  die: dé

tokens: {food_die: dé Nourriture}

fields:
  points: point
  habitats: habitats
  nest: nid
  egg_limit: limite d’œufs
  wingspan: envergure
  price: prix
  power: à l’activation
  between_turns: une fois entre vos tours
  round_end: fin de manche
  game_end: fin de partie

words:
  worm: ver
  seed: graine
  fish: poisson
  fruit: fruit
  rodent: rongeur
  forest: forêt
  grassland: prairie
  wetland: marais
  bowl: en coupe
  cavity: en cavité
  ground: au sol
  platform: en plateforme
  star: étoilé

zones:
  deck: pioche
  tray: présentoir
  discards: défausse
  feeder: {name: mangeoire, gender: feminine}
  spent: dés hors de la mangeoire
  hand: main
  reserve: réserve

counters:
  food: nourriture
  stock: nourriture
  habitat: habitat
  eggs: œuf
  awake: réveillé
  cached: {name: nourriture stockée, phrase: "stockez {n} nourriture(s) sur {bird}"}

values:
  rounds: nombre de manches
  turns: tours par manche
  flock: {phrase: "le nombre d’oiseaux dans votre {row}"}
  egg_cost: coût en œufs
  food_cost: coût en nourriture
  score: {text: "Additionnez les points de vos oiseaux, et 1 par œuf, par nourriture stockée et par carte glissée."}

phases:
  game:
    text: >-
      Mélangez les oiseaux, remplissez le présentoir, lancez les dés dans la mangeoire et piochez 4 cartes chacun. Jouez
      {rounds} manches.
  round: {name: manche, text: "Chacun joue {turns} tours. Puis la manche prend fin, et le présentoir est renouvelé."}
  turn: {name: tour, text: Effectuez une action. Puis complétez le présentoir.}
  ending: Fin de la manche
  parting: Fin de la partie

actions:
  play:
    name: Jouer un oiseau
    text: >-
      Payez sa nourriture, et placez-le dans un de ses habitats. Une rangée accueille 5 oiseaux, qui coûtent 0, 1, 1, 2
      et 2 œufs.
  forage:
    name: Gagner de la nourriture
    text: Prenez un dé, et un de plus par paire d’oiseaux dans votre forêt. Puis activez cette rangée.
  breed:
    name: Pondre des œufs
    text: Pondez 2 œufs, et un de plus par paire d’oiseaux dans votre prairie. Puis activez cette rangée.
  scout:
    name: Piocher des oiseaux
    text: >-
      Prenez un oiseau du présentoir ou de la pioche, et un de plus par paire d’oiseaux dans votre marais. Puis activez
      cette rangée.

procedures:
  activate:
    name: Activer
    phrase: activez votre {row}
    text: Vous pouvez utiliser le pouvoir de chaque oiseau de la rangée, du plus ancien au plus récent.
  wake: {name: Réveiller, phrase: "réveillez {bird}", text: Un oiseau peut être réveillé une fois entre vos tours.}
  draw: {name: Piocher, phrase: "piochez {n} carte(s)"}
  discard: {name: Défausser, phrase: "défaussez {card}"}
  tuck: {name: Glisser, phrase: "glissez {card} sous {host}"}
  lay_on: {name: Placer un œuf, phrase: "pondez {times} œuf(s) sur {bird}"}
  lay: {name: Pondre, phrase: "pondez {n} œuf(s)"}
  spend: {name: Dépenser des œufs, phrase: "dépensez {n} œuf(s)"}
  roll: {name: Lancer, phrase: "lancez {die}"}
  reroll: {name: Relancer, phrase: relancez les dés de la mangeoire}
  collect:
    name: Récolter
    phrase: récoltez {die}
    text: Gagnez la nourriture que le dé indique, et placez-le hors de la mangeoire.
  take_die: {name: Prendre un dé, phrase: "gagnez {times} nourriture(s) de la mangeoire"}
  refill: {name: Compléter le présentoir, phrase: complétez le présentoir}
  reset: {name: Renouveler le présentoir, phrase: renouvelez le présentoir}

rules:
  reshuffling: Nouvelle pioche
  roosting: {name: Au perchoir, text: Vos oiseaux se rendorment au début de votre tour.}
  no_rebates: {name: Pas de remboursement, text: Aucun coût ne descend sous zéro.}

cards:
  sparrow: Moineau
  duck: Canard
  owl: Chouette
  lantern_lark: Alouette lanterne
  twin_plover: Pluvier jumeau
  generous_goose: Oie généreuse
  nest_lender: Prêteur de nids
  early_riser: {name: Lève-tôt, plural: Lève-tôt}
  dozing_bustard: Outarde somnolente
  fussy_heron: Héron difficile
  slow_stork: Cigogne lente
  hoarding_jay: Geai amasseur
  gossip_starling: Étourneau bavard
  patient_kite: Milan patient
  tide_piper: Bécasseau des marées
  dicing_dipper: {name: Cincle joueur, gender: masculine}
  mirror_mynah: {name: Mainate miroir, gender: masculine}
  fair_share_dove: Colombe équitable
  roving_swift: Martinet vagabond
  bargain_crow: Corneille marchande
  tally_wren: Roitelet comptable
  lucky_dip_tern: Sterne chanceuse
  motley_weaver: Tisserin bigarré
  late_layer: {name: Pondeuse tardive, gender: feminine}
  thrifty_tit: {name: Mésange économe, gender: feminine}
  tidy_bowerbird: Jardinier soigneux
  watchful_shrike: Pie-grièche vigilante
  crumb_pigeon: Pigeon des miettes
  rag_picker: Chiffonnier
  welcome_robin: {name: Rougegorge accueillant, gender: masculine}
  brimming_quail: Caille comblée
  collector_magpie: Pie collectionneuse
  egg_trader_coot: {name: Foulque troqueuse, gender: feminine}
  light_sleeper_cuckoo: Coucou au sommeil léger
  market_linnet: Linotte des marchés
