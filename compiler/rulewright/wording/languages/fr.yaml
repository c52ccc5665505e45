# French wording; en.yaml explains the notation. Elision and contraction are left to the grammar: write
# "de {a}" and "le {n}". A space before a colon or inside guillemets is printed as a no-break space.

nouns:
  area: zone, f
  action: action, f
  game: partie, f
  phase: phase, f
  procedure: étape, f
  set: série complète, f
  kind: type, m
  target: cible, f
  cell: case, f
  choice: choix
  copy: copie, f
  duplicate: doublon
  free space: place libre, f
  marker: marqueur
  type: type
  point: point
  prize: prime, f
  footprint: case, f
  holder: propriétaire
  list: liste, f
  module: module
  name: nom
  number: nombre
  opponent: adversaire
  piece: élément
  place: endroit
  player: joueur
  result: résultat
  seat: numéro de place
  shape: forme, f
  size: taille, f
  site: position, f
  spot: emplacement
  time: fois, f
  fields.cells: case, f
  fields.effect: effet
  fields.shape: forme, f
  kinds.board: plateau
  kinds.card: carte, f
  kinds.tile: tuile, f
  kinds.token: pion
  phases.game: la partie, f
  values.score: score
  values.standing: classement
  values.turn_order: ordre du tour
  zones.box: boîte, f
  turns.counters.first_player: premier joueur
  turns.counters.turn_order_reversed: l’ordre du tour est inversé
  turns.values.out: hors jeu
  turns.values.next_in_turn: joueur suivant
  turns.values.own team: équipe, f
  # In a game that has maps, or dice
  maps.kinds.place: lieu
  maps.kinds.link: liaison, f
  maps.fields.length: longueur, f
  maps.fields.from: départ
  maps.fields.to: arrivée, f
  maps.fields.one_way: à sens unique
  maps.counters.facing: orientation, f
  maps.words.north: nord
  maps.words.northeast: nord-est
  maps.words.east: est
  maps.words.southeast: sud-est
  maps.words.south: sud
  maps.words.southwest: sud-ouest
  maps.words.west: ouest
  maps.words.northwest: nord-ouest
  maps.words.forward: avant
  maps.words.backward: arrière
  maps.fields.sides: côtés
  maps.fields.joins: raccords
  dice.kinds.die: dé
  dice.fields.faces: faces, f
  dice.fields.symbols: symboles
  dice.counters.face: valeur, f
  dice.counters.symbol: symbole

verbs:
  # Orders
  gain: gagner {object}
  lose: perdre {object}
  pay: payer {object}
  add to: ajouter {object} à {a}
  subtract to: retirer {object} de {a}
  add on: placer {object} sur {a}
  subtract on: retirer {object} de {a}
  set: fixer {object} à {a}
  clear: effacer {object}
  move: placer {object} {place}
  return: renvoyer {object} {place}
  relocate: déplacer {object} {place}
  create on top: ajouter {object} sur {place}
  flip: retourner {object}
  confide: montrer en secret {object} à {a}
  swap: échanger {object} avec {a}
  pass: passer {object} à {a}
  announce: annoncer {object}
  learn: apprendre {object}
  tell: révéler à {a}, en secret, {b}
  reverse: inverser l’ordre du tour
  drop out: se retirer de {object}
  win: gagner
  win game: gagner {object}
  take in turn: jouer des {object} à tour de rôle,
  play runs: jouer des {object},
  do this at once: faire ceci en même temps que les autres, en choisissant en secret
  move on top: placer {object} sur {place}
  move_under: placer {object} sous {place}
  draw: piocher {object} dans {place}
  refill: compléter {object} à {a} en prenant sur le dessus de {place}
  discard: défausser {object}
  remove: ranger {object} dans la boîte
  create: ajouter {object} {place}
  transform: transformer {object} en {a}
  shuffle: mélanger {object}
  shuffle into: mélanger {object} dans {place}
  reveal: révéler {object}
  look: regarder {object}
  give: donner {object} à {a}
  take: prendre {object}
  take over: prendre le contrôle de {object}
  resolve: appliquer {object}
  copy: copier {object}
  play: jouer {object}
  carry out: effectuer « {object} »
  choose: choisir {object}
  name: nommer {object}
  take action: effectuer une action ({object})
  take the action: effectuer l’action « {object} »
  roll: lancer un dé
  roll dice: lancer {object}
  connects: relier {object} à {a}
  note: repérer {object}
  do this: faire ceci
  do this in turn: faire ceci à son tour
  do nothing: ne rien faire
  stop: s’arrêter là
  choose 1: choisir une option
  choose 2: choisir deux options différentes
  choose 3: choisir trois options différentes
  leave loop: cesser de répéter
  go ahead: procéder normalement
  take extra: jouer {object}
  skip: passer {object}
  reveal from: révéler {object} du dessus de {place}
  discard down: se défausser jusqu’à n’avoir que {object} en main
  shuffle under: mélanger {object} pour la placer sous {place}

  # Events
  enters: arriver {place}
  leaves: quitter {object}
  enters play: entrer en jeu
  leaves play: quitter le jeu
  stays in play: rester en jeu
  transform like: transformer {object} en une copie de {a}
  enters piece: arriver sur {object}
  leaves piece: quitter {object}
  enters by: placer {object} dans {place}
  leaves by: prendre {object} de {place}
  receive: recevoir {object}
  shift: déplacer {object}
  see: voir {object}
  find: trouver {object}
  lose or pay: perdre {object} (paiements compris)
  add: ajouter {object}
  take away: retirer {object}
  counter increases: augmenter
  counter decreases: diminuer
  counter changes: changer
  begins: commencer
  runs short: venir à manquer
  start in: commencer la partie {object}
  create anew: créer {object} en cours de partie

  # Modals
  may: pouvoir {object}
  can: pouvoir {object}
  would: devrait {object}
  about to: être sur le point de {object}

  # Facts
  is: être {object}
  is now: être désormais {object}
  is no longer: ne plus être {object}
  becomes: devenir {object}
  becomes equal: devenir {subject:égal|égale|égaux|égales} à {object}
  becomes figure: passer à {object}
  applies: s’appliquer
  is true: être vrai
  is false: être faux
  is met: être {subject:rempli|remplie|remplis|remplies}
  is empty: être {subject:vide|vides}
  is full: être {subject:plein|pleine|pleins|pleines}
  is damaged: être {subject:blessé|blessée|blessés|blessées}
  is among: faire partie de {object}
  exists: exister
  is under way: être en cours
  is_in_play: être en jeu
  ends: prendre fin
  there is: y avoir {object}
  lies wholly: être entièrement {object}
  overlaps: empiéter sur {object}
  has_line: former un alignement de {object}
  module_on: être en jeu
  has_module: jouer avec {object}
  can be done: pouvoir s’appliquer
  same: avoir {object:le même|la même|les mêmes|les mêmes} {object} que {a}
  multiple: être un multiple de {object}
  adds up: se calculer en additionnant
  equal: valoir {object}
  unequal: ne pas valoir {object}
  equal to: être {subject:égal|égale|égaux|égales} à {object}
  stands at: être de {object}
  unequal to: différer de {object}
  is within: valoir {object}
  less: être {subject:inférieur|inférieure|inférieurs|inférieures} à {object}
  greater: dépasser {object}
  at_most: ne pas dépasser {object}
  at_least: valoir au moins {object}
  has: avoir {object}
  own: posséder {object}
  add amount: augmenter ce nombre de {object}
  subtract amount: réduire ce nombre de {object}
  multiply amount: multiplier ce nombre par {object}
  double: doubler {object}
  holds: contenir {object}
  has some: avoir des {object}
  has in play: avoir en jeu
  shows: indiquer {object:capitals}
  has in its: avoir au moins 1 {object} dans {a:son|sa|ses|ses} {a}
  has not any: ne pas avoir de {object}
  has equal: avoir autant de {object} que {a}
  has less: avoir moins de {object} que {a}
  has greater: avoir plus de {object} que {a}
  has at_most: ne pas avoir plus de {object} que {a}
  has at_least: avoir au moins autant de {object} que {a}
  has or ties: avoir {object} (même à égalité)
  has left: avoir encore de {object:le|la|les|les} {object}
  has none left: ne plus avoir de {object}

  # Lasting rules
  change replace: devenir {object}
  change multiply: être {subject:multiplié|multipliée|multipliés|multipliées} par {object}
  doubled: être {subject:doublé|doublée|doublés|doublées}
  halved: être {subject:divisé|divisée|divisés|divisées} par 2
  change divide: être {subject:divisé|divisée|divisés|divisées} par {object}
  has bonus: avoir {object}
  gets: gagner {object}
  gains: gagner {object}
  is worth: valoir {object}
  score: marquer {object}
  change increase: être {subject:augmenté|augmentée|augmentés|augmentées} de {object}
  change decrease: être {subject:réduit|réduite|réduits|réduites} de {object}
  change at_least: ne jamais descendre sous {object}
  change at_most: ne jamais dépasser {object}
  change extend: comprendre aussi {object}
  includes: comprendre {object}
  costs: coûter {object}
  increase price: augmenter de {a} le coût de {object}
  decrease price: réduire de {a} le coût de {object}
  costs you: vous coûter {object}
  costs them: coûter {object} à {a}

phrases:
  # Words
  you: vous
  "yes": oui
  "no": non
  nothing: rien
  nobody: personne
  nowhere: aucune case
  twice: deux fois
  so many times: "{times} fois"
  the game: la partie
  always: toujours
  never: jamais
  it: "{n}"
  it as subject: "{n:il|elle|ils|elles}"
  the rest: le reste
  play: la zone de jeu
  any number: un nombre quelconque
  that number: ce nombre
  your choice: votre choix
  their choice: son choix
  one type: un même type de {a}

  # Determiners
  the: "{n:le|la|les|les} {n}"
  a: "{n:un|une|des|des} {n}"
  some: au moins {n:un|une|un|une} {n}
  each: chaque {n}
  all: "{n:tout|toute|tous|toutes} {n:le|la|les|les} {n}"
  this: "{n:ce|cette|ces|ces} {n}"
  that: "{n:ce|cette|ces|ces} {n}"
  this card: cette carte
  this very: "{n:ce|cette|ces|ces} {n}-ci"
  that chosen: "{n:le|la|les|les} {n} {n:choisi|choisie|choisis|choisies}"
  that said: "{n:le|la|les|les} {n} en question"
  it is a: ce
  none: "{n:aucun|aucune|aucun|aucune} {n}"
  your: "{n:votre|vos} {n}"
  their: "{n:son|sa|ses|ses} {n}"
  its: "{n:son|sa|ses|ses} {n}"
  of them: "{n:leur|leurs} {n}"
  of: "{n:le|la|les|les} {n} de {owner}"
  possessive: "{n:le|la|les|les} {n} de {owner}"
  one of them: "{n:l’un d’eux|l’une d’elles|l’un d’eux|l’une d’elles}"
  so many of them: "{a} d’entre {n:eux|elles|eux|elles}"
  any number of them: n’importe quel nombre d’entre {n:eux|elles|eux|elles}
  all of: "{n:tout|toute|tous|toutes} {n}"
  each of: "{n:chacun|chacune|chacun|chacune} de {n}"
  one of: "{a:un|une|un|une} de {a}"
  so many of: "{count} de {a}"
  some of: de {n:le|la|les|les} {n}
  plural indefinite: des {n}
  any number of: n’importe quel nombre de {n}
  that many: autant de {n}
  twice as many: deux fois plus de {n}
  times as many: "{a} fois plus de {n}"
  all but: tout sauf {n}
  counted: "{count} {n}"
  counted mass: "{count} de {n}"
  money: "{count}\_{n}"
  percentage: "{count}\_{n}"
  equal n: exactement {n}
  unequal n: plus ou moins de {n}
  less n: moins de {n}
  greater n: plus de {n}
  at_most n: au plus {n}
  at_least n: au moins {n}
  less than: moins que {n}

  # Around a noun
  other: "{n:autre|autres} {n}"
  lettered: "{name}, {n}"
  first: "{n:premier|première|premiers|premières} {n}"
  last: "{n:dernier|dernière|derniers|dernières} {n}"
  first of pile: "{n} du dessous"
  last of pile: "{n} du dessus"
  printed: "{n} {n:imprimé|imprimée|imprimés|imprimées}"
  aside other than: "{n} ({n:autre|autres} que {a})"
  adjacent to: "{n} {n:adjacent|adjacente|adjacents|adjacentes} à {a}"
  any: n’importe {n:quel|quelle|quels|quelles} {n}
  lasting effects: ses effets permanents
  ordinal 1: "{n:premier|première|premiers|premières} {n}"
  ordinal 2: deuxième {n}
  ordinal 3: troisième {n}
  ordinal 4: "{n:dernier|dernière|derniers|dernières} {n}"
  adjective: "{n} {word}"
  of word: "{n} {word:capitals}"
  with word: "{n} à {field} {word}"
  with face: "{n} indiquant {word}"
  different: "{n} {n:différent|différente|différents|différentes}"
  brand new: "{n:nouveau|nouvelle|nouveaux|nouvelles} {n}"
  of rank: "{n} de {field} {rank}"
  keyed: "{n} de {key}"
  of your choice: "{n}, de votre choix,"
  of their choice: "{n}, de son choix,"
  followed by: "{n} {a}"
  belonging: "{n} de {a}"
  in play: "{n} en jeu"
  in play for anyone: en jeu
  in play for: "{n} que {a}"
  in hand: en main
  if it has one: "{n} (le cas échéant)"
  anywhere: "{n} en jeu ou non"
  you have in play: "{n} que vous avez en jeu"
  at: "{n} sur {a}"
  for: "{n} pour {a}"
  with: "{n} avec {a}"
  namely: "{n} ({a})"
  having: "{n} avec {a}"
  without: "{n} sans {a}"
  nor: "{n} ni {a}"
  starting with: "{n}, en commençant par {a} et dans le sens horaire,"
  where letter: "{n}, {name} étant {a},"
  governed: que {a}
  up to times: jusqu’à {a} fois
  once in: une fois à {period}, dès que {a}
  taken: "{n} {a}"
  to be taken: "{n} (à prendre {b})"
  random: "{n} {n:aléatoire|aléatoires}"
  of each name: "{n} de chaque nom"
  differently named: "{n} de {n:nom différent|noms différents}"
  with different: "{n} de {a} {a:différent|différente|différents|différentes}"
  differing in: "{n}, sans compter deux fois la même valeur pour {a},"
  costing: "{n} coûtant {a}"
  costing exactly: "{n} de coût {a}"
  costing at_most than: "{n} ne coûtant pas plus que {a}"
  costing at_least than: "{n} coûtant au moins autant que {a}"
  costing more by: "{n} coûtant {b} de plus que {a}"
  costing less by: "{n} coûtant {b} de moins que {a}"
  margin up to: jusqu’à {a}
  margin at least: au moins {a}
  margin exactly: exactement {a}
  with the same: "{n} de {field:même|mêmes} {field} que {a}"
  with less than its: "{n} ayant moins de {a} que {field:son|sa|ses|ses} {field}"
  with room for: "{n} pouvant encore recevoir des {a}"
  with some left: "{n} ayant encore de {field:le|la|les|les} {field}"
  with greater than its: "{n} ayant plus de {a} que {field:son|sa|ses|ses} {field}"
  with less stat: "{n} ayant moins de {field} que {a}"
  with greater stat: "{n} ayant plus de {field} que {a}"
  with less field: "{n} de {field} {field:inférieur|inférieure|inférieurs|inférieures} à {field:celui|celle|ceux|celles} de {a}"
  with greater field: "{n} de {field} {field:supérieur|supérieure|supérieurs|supérieures} à {field:celui|celle|ceux|celles} de {a}"
  with figure less: "{n} de {field} {field:inférieur|inférieure|inférieurs|inférieures} à {a}"
  with figure greater: "{n} de {field} {field:supérieur|supérieure|supérieurs|supérieures} à {a}"
  with among its: "{n} ayant {a} parmi {n:ses|leurs} {field}"
  with in its: "{n} dont {field:le|la|les|les} {field} comprend au moins 1 {a}"
  without any: "{n} sans {a}"
  other than: "{n} {n:autre|autres} que {a}"
  excluding: "{n} non-{a:capitals}"
  located: "{n} {a}"
  figure less: moins de {a}
  figure greater: plus de {a}
  figure between: de {a} à {b}
  damaged: "{n} {n:blessé|blessée|blessés|blessées}"
  undamaged: "{n} {n:indemne|indemnes}"
  costing less than: "{n} coûtant moins que {a}"
  costing greater than: "{n} coûtant plus que {a}"
  with figure: "{n} dont {field:le|la|les|les} {field} est de {a}"
  with so many: "{n} ayant {a} en {field}"
  figure equal: exactement {a}
  figure at_most: "{a} ou moins"
  figure at_least: "{a} ou plus"
  totalling at_least: "{n} totalisant {b} ou plus en {a}"
  totalling at_most: "{n} totalisant {b} ou moins en {a}"
  totalling exactly: "{n} totalisant exactement {b} en {a}"
  totalling at_least of many: "{n} totalisant au moins {b} {a}"
  totalling at_most of many: "{n} totalisant au plus {b} {a}"
  totalling exactly of many: "{n} totalisant exactement {b} {a}"
  that you own: "{n} que vous possédez"
  that you have: "{n} que vous avez"
  owned by: "{n} appartenant à {a}"
  of yours: "{n} à vous"
  of an opponent: "{n} de votre adversaire"
  this way: "{n} ainsi {a}"
  done by: "{n} par {a}"
  participle: "{n} {a}"
  matching: "{n} correspondant à {a}"
  shown on: "{n} du type indiqué par {a}"
  chosen one: "{n} {n:choisi|choisie|choisis|choisies}"
  with named face: "{n} {word:capitals}"
  taken off: "{n} de {a}"
  marked: "{subject:marqué|marquée|marqués|marquées} « {a} »"
  held by: "{n} que possède {a}"
  made of: "{n} ({a})"
  called: "{n} {a}"
  called in quotes: "{n} « {a} »"
  next one: "{n:prochain|prochaine|prochains|prochaines} {n}"
  previous one: "{n} {n:précédent|précédente|précédents|précédentes}"
  extra: "{n} {n:supplémentaire|supplémentaires}"
  aside: "{n}, {a},"
  as it is: "{n}"
  usually: "{n} (normalement {a})"
  top: "{n:le premier|la première|les premiers|les premières} {n} de {place}"
  top few: les {count} {n:premier|première|premiers|premières} {n} de {place}
  newest: "{n:le dernier|la dernière|les derniers|les dernières} {n} {n:posé|posée|posés|posées} {place}"
  top some: "{n}, du dessus de {place},"
  bottom: "{n:le|la|les|les} {n} du dessous de {place}"
  bottom few: les {count} {n} du dessous de {place}
  bottom some: "{n}, du dessous de {place},"
  the module: le module {n}
  quoted: « {a} »
  the rule: la règle « {a} »

  # Relative clauses
  which: qui {a}
  who: qui {a}
  whose: dont {n} {a}
  for which: pour {n:lequel|laquelle|lesquels|lesquelles} {a}
  for whom: pour qui {a}
  whom: que {a}
  preposition which: "{preposition} {n:lequel|laquelle|lesquels|lesquelles} {a}"
  time when: "{n} où {a}"

  # Places
  in: dans {place}
  in surface: sur {place}
  inside: de {place}
  lying: se trouvant {place}
  inside surface: de {place}
  to: dans {place}
  to surface: sur {place}
  towards: dans {place}
  towards surface: sur {place}
  added to: à {place}
  added to surface: sur {place}
  amid: parmi {place}
  amid surface: parmi {place}
  from: de {place}
  from surface: de {place}
  either place: "{a} ou {b}"
  beneath: "{place}, sous les pièces qui s’y trouvent"
  at site: "{place}, sur {a}"
  at spot: "{place}, sur l’emplacement {a}"
  at that spot: "{place}, sur l’emplacement donné par {a}"
  outside: "{place} sauf {a}"
  among: "{n} parmi {a}"
  from among them: "{n} parmi {a:eux|elles|eux|elles}"
  another of: "{n:un|une|un|une} autre de {a}"
  from among: parmi {a}
  from to: de {a} à {b}
  site for: pour {a} {place}

  # Amounts
  per: "{n} pour chaque {each}"
  bonus: "+{a} en {b}"
  malus: −{a} en {b}
  rounded up: "{n} (arrondi au supérieur)"
  rounded down: "{n} (arrondi à l’inférieur)"
  by amount: "{n} de {a}"
  per few: "{n} par tranche de {count} {items}"
  up to n: jusqu’à {n}
  up to: "{n} ({most} au maximum)"
  until you hold: des {n} jusqu’à en avoir {a} en main
  until they hold: des {n} jusqu’à en avoir {a} en main
  until you match: des {n} jusqu’à en avoir autant en main que {a}
  until they match: des {n} jusqu’à en avoir autant en main que {a}
  equal to: un nombre de {n} égal à {a}
  sum equal to: "{a} en {n}"
  and also: "{n}, plus {a}"
  and less: "{n}, moins {a}"
  add by: "{n} de plus que {a}"
  subtract by: "{n} de moins que {a}"
  increase: "{n} de plus"
  decrease: "{n} de moins"
  increase by: davantage, à hauteur de {a}
  decrease by: moins, à hauteur de {a}
  times: "{n} fois {a}"
  as many times: autant de fois que {a}
  whether: si {a}
  the highest: "{n:le|la|le|le} plus {n:grand|grande|de|de} {n}"
  the lowest: "{n:le plus|la plus|le moins|le moins} {n:petit|petite|de|de} {n}"
  where highest: "{n} pour {n:lequel|laquelle|lesquels|lesquelles} {a} est au plus haut"
  where lowest: "{n} pour {n:lequel|laquelle|lesquels|lesquelles} {a} est au plus bas"
  first seat if tied: "{n} (à égalité, le premier dans l’ordre des places)"
  last seat if tied: "{n} (à égalité, le dernier dans l’ordre des places)"
  first item if tied: "{n} (à égalité, {n:le plus ancien|la plus ancienne|les plus anciens|les plus anciennes})"
  last item if tied: "{n} (à égalité, {n:le plus récent|la plus récente|les plus récents|les plus récentes})"
  ascending: "{n}, par ordre croissant de {a},"
  descending: "{n}, par ordre décroissant de {a},"
  ascending by: "{n}, par ordre croissant de {a},"
  descending by: "{n}, par ordre décroissant de {a},"
  where highest person: "{n} pour qui {a} est au plus haut"
  where lowest person: "{n} pour qui {a} est au plus bas"
  sum of: le total de {a} de {items}
  total of: "{n:le|la|les|les} {n} {n:total|totale|totaux|totales} de {items}"
  highest of: "{a:le|la|le|le} plus {a:grand|grande|de|de} {a} parmi {items}"
  lowest of: "{a:le plus|la plus|le moins|le moins} {a:petit|petite|de|de} {a} parmi {items}"
  sum over: le total, pour {each}, de {a}
  highest over: le maximum, pour {each}, de {a}
  lowest over: le minimum, pour {each}, de {a}
  union over: "{a} pour {each}"
  list over: "{a} pour {each}"

  # Operators
  brackets: ({n})
  add: "{a} plus {b}"
  subtract: "{a} moins {b}"
  multiply: "{a} fois {b}"
  double: le double de {a}
  divide: "{a} {a:divisé|divisée|divisés|divisées} par {b} (arrondi à l’inférieur)"
  half: la moitié de {a} (arrondie à l’inférieur)
  divide in brackets: ({a} {a:divisé|divisée|divisés|divisées} par {b}, arrondi à l’inférieur)
  half in brackets: (la moitié de {a}, arrondie à l’inférieur)
  remainder: le reste de la division de {a} par {b}
  negate: moins {a}
  min: le minimum entre {a} et {b}
  max: le maximum entre {a} et {b}
  min of several: le minimum entre {a}
  max of several: le maximum entre {a}
  remaining: "{n} {n:restant|restante|restants|restantes}"
  range: les nombres de {a} à {b}
  length: le nombre de {a:bare}
  item: l’élément de rang {a} dans {b}
  item for: l’élément de {b} au rang donné par {a}
  the list: la liste ({a})
  first item: le premier élément parmi {a}
  position: la position de {a} parmi {b}
  except: "{n} sauf {a}"
  common: ce qui est commun à {a} et à {b}
  players: les joueurs
  clockwise: les joueurs, dans le sens horaire à partir de {a}
  next: le joueur à gauche de {a}
  next you: le joueur à votre gauche
  previous: le joueur à droite de {a}
  previous you: le joueur à votre droite
  copies: le nombre d’exemplaires de {a}
  module: le module de {a}
  room: la place restante dans {a}
  carrier: "{n:le|la|les|les} {n} sous {a}"
  origin: l’endroit où {a} a commencé la partie
  in_turn_after: les joueurs après {a} dans l’ordre du tour
  prize for most: "{n} pour {a} ({b} ; rien pour zéro ; {ties})"
  prize for fewest: "{n} pour {a} ({b} ; {ties})"
  highest figure: le plus grand résultat pour {a}
  lowest figure: le plus petit résultat pour {a}
  first prize: "{a} pour la première place"
  prizes: "{a} dans l’ordre du classement"
  ties pooled: les ex æquo se partagent les primes des places qu’ils occupent, en arrondissant à l’inférieur
  ties split: les ex æquo se partagent la meilleure prime, en arrondissant à l’inférieur
  ties friendly: les ex æquo reçoivent chacun la meilleure prime
  ties lowered: les ex æquo reçoivent chacun la prime suivante
  ties cancelled: les ex æquo ne reçoivent rien
  player of: le joueur dont c’est {a:le|la|les|les} {a}
  covered: les cases occupées dans {a}
  intersection: la partie de {a} comprise dans {b}
  around: les cases à {b} pas ou moins de {a} (diagonales comprises)
  around 1: les cases de {a} et de son pourtour
  near: les cases à {b} pas orthogonaux ou moins de {a}
  near 1: les cases de {a} et leurs voisines
  row: la ligne de {a}
  column: la colonne de {a}
  placements: les façons de poser {a} dans {b}
  within steps: les cases à {b} pas ou moins de {a}
  neighbours: les voisins de {a}
  edges: les bords de {a}
  links: les liaisons de {a}
  corners: les coins de {a}
  ends: les extrémités de {a}
  cells_beside: les cases qui touchent {a}
  step: ce qui est à un pas de {a} (direction {b})
  steps: ce qui est à {c} pas de {a} (direction {b})
  ray: la ligne droite qui part de {a} (direction {b}) en passant par {c}
  distance: la distance entre {a} et {b}
  distance_through: la distance entre {a} et {b} en passant par {c}
  way: les plus courts chemins entre {a} et {b} en passant par {c}
  reach: tout ce qui est à {b} pas ou moins de {a} en passant par {c}
  group: tout ce qui est relié à {a} par {b}
  groups: les groupes distincts de {a}
  longest_route: la longueur du plus long parcours dans {a}
  longest_open_route: la longueur du plus long parcours dans {a} non coupé par {b}
  places_and_links: tous les lieux et toutes les liaisons
  lying_on: "{n} sur {a}"
  at cells: sur {a}
  on the map: sur {a}
  next to cells: à côté de {a}
  touching cells: au contact de {a}
  in reach: à une distance de {b} ou moins de {a}
  in reach through: à une distance de {b} ou moins de {a} en passant par {c}
  joined to cells: en liaison avec {a} par {b}
  number claimed: le nombre de {a}
  both places: "{a} {b}"
  side: le côté {b} de {a}
  side_at: ce que montre {a} sur {b}
  parts: les parties de {a}
  facings: les façons de tourner {a} pour que ses côtés concordent dans {b} sur {c}
  feature: l’ensemble qui passe par {b} dans {a}
  middle: le centre
  edge of: le bord {a} de {b}
  corner of: le coin {a} de {b}

  # Joining
  and: "{a} et {b}"
  or: "{a} ou {b}"
  then: "{a}, puis {b}"
  and besides: "{a}, et {b}"
  or besides: "{a}, ou {b}"
  provided: "{a} si {b}"
  as long as: "{a} tant que {b}"
  and if: "{a}, si {b}"
  and besides if: "{a} et que {b}"
  exactly when: "{a} seulement si {b}"
  either: "{a} si {when}, et sinon {b}"
  either next: "{a} si {when}, {b}"
  lead: "{title}, {text}"
  titled: "{title} : {text}"
  run on: "{a}. {b:sentence}"
  introducing: "{a} :"

  # Around clauses
  from now on: désormais, {a}
  untrue: il est faux que {a}
  for you: pour vous, {a}
  let: soit {name} {a}
  require: ce n’est possible que si {a}
  use only if: n’utilisez cet effet que si {a}
  do you want: voulez-vous {a} ?
  only choose: vous ne pouvez choisir que {a}
  choose the next: choisissez le suivant
  if: si {a}
  else if: sinon, si {a}
  if it would: chaque fois que {a}
  otherwise: sinon
  if you do: si vous le faites
  if they do: s’il le fait
  if you cannot: si vous ne pouvez pas
  if they cannot: s’il ne peut pas
  if you do not: si vous ne le faites pas
  if they do not: s’il ne le fait pas
  if any: si vous le faites, même en partie
  if there were any: s’il y en avait
  if there were none: s’il n’y en avait pas
  and then: "{n} et {a}"
  as often as you like: "{n} autant de fois que vous le voulez"
  as often as they like: "{n} autant de fois qu’il le veut"
  for someone: pour {who}, {a}
  to someone: "{n} pour {a}"
  it is: c’est {a}
  it is not: ce n’est pas {a}
  it does not happen: cela n’a pas lieu
  in any order: dans n’importe quel ordre
  without looking: "{n} sans regarder"
  with no winner: "{n} sans vainqueur"
  stopping when: "{n} jusqu’au moment où {a}"
  all have passed: tous ont passé à la suite
  out of: hors de {a}
  in the order of: dans l’ordre choisi par {a}
  in full: "{n} (pas moins)"
  one at a time: "{n}, une par une,"
  until revealed: "{n} jusqu’à révéler {a}"
  coming from: "{n} depuis {a}"
  taken from: "{n} {repeated}"
  out of zone: de {a}
  as if on: "{n} comme s’il s’agissait de {a}"
  afresh: "{n} (c’est un nouvel événement)"
  choosing: "{n}, avec {a} pour {b:bare},"
  so that: "{n}, seulement si {a}"
  for free: "{n} sans en payer le coût"
  paying: "{n} en payant {a}"
  in this way: "{n} de cette manière"
  without paying: "{n} sans payer de {b}"
  for that action: pour cette action
  extra cost to: en coût supplémentaire pour {a}
  extra cost when: en coût supplémentaire lorsque {a}
  in doing: au moment où {a}
  in order to: "{n} pour {a}"
  for each: pour {a}
  forever: jusqu’à la fin de la partie
  until stopped: répétez ceci
  while: tant que {a}
  repeat: effectuez ceci {a}
  nothing happens: il ne se passe rien
  nothing more happens: la suite n’a lieu pour personne

  # Moments
  before phase: au début de {name}
  after phase: à la fin de {name}
  instead phase: au lieu de {name}
  when: quand {does}
  whenever: chaque fois que {does}
  as soon as: dès que {a}
  next time: la prochaine fois que {a}
  once each when: une fois par {period}, quand {a}
  first time: la première fois que {a}
  first time each: la première fois que {a} à {period}
  only once: une seule fois en tout
  during this: pendant {a}
  during: pendant {a}
  while it was: alors que {a} était {place}
  during their own: pendant leur propre {a:bare}
  until: jusqu’au moment où {a}
  until then: d’ici là
  until the start: jusqu’à {a}
  until the end: jusqu’à la fin de {a}
  before the start: avant {a}
  before the end: avant la fin de {a}
  once between: une fois entre {a}
  once during: une fois {a}
  once each: une fois par {period}, dès que {a}
  to the end of: au bout de {a}
  as room allows: "{n}, dans la limite de la place libre {a}"
  for yourself: "{n} pour vous"
  either way: dans tous les cas
  in addition: de plus, {a}
  you both: vous {a} tous les deux
  afterwards: ensuite
  with change decrease: "{n}, avec {a} {a:réduit|réduite|réduits|réduites} de {b}"
  with change increase: "{n}, avec {a} {a:augmenté|augmentée|augmentés|augmentées} de {b}"
  with own change decrease: "{n} avec {a:un|une|des|des} {a} {a:réduit|réduite|réduits|réduites} de {b}"
  with own change increase: "{n} avec {a:un|une|des|des} {a} {a:augmenté|augmentée|augmentés|augmentées} de {b}"
  in the course of: "{n} pendant {a}"
  outside of: "{n} en dehors de {a}"
  just as: "{n} au moment où {a}"
  it happens as: cela se produit au moment où {a}
  it does not happen as: cela ne se produit pas au moment où {a}
  for good: pour le reste de la partie
  at the end: à la fin de la partie, {a}
  while in play: tant que cette carte est en jeu
  before doing: quand {soon}
  before you do: avant de {do}
  after doing: chaque fois que {does}
  instead: "{a} à la place"
  in its place: "{n} à la place"
  instead first: à la place, {a}
  instead of it: "{a}, à la place"

labels:
  mark_assumed: provisoire
  mark_ruling: interprétation
  heading: "{name} :"
  when_played: À la pose
  true_size: imprimer à 100 %
  duplex: retourner sur le bord long
  fold: plier sur les pointillés, coller, puis découper
  draft: BROUILLON
  no_picture: image manquante
  no_room: texte trop long
  part_of: partie {number} sur {total}
  errata: Errata
  errata_changes: Ce qui a changé
  errata_nothing: Rien n’a changé.
  errata_reprinted: À mettre dans la boîte, à la place de ce qui est corrigé
  errata_removed: À retirer
  # Notices of what changed between two versions
  notice_added: "{subject} : ajout."
  notice_removed: "{subject} : retrait."
  notice_changed: "{subject}. {changes}"
  notice_figure: "{field} : {new} (au lieu de {old})."
  notice_value: "Désormais {new} (au lieu de {old})."
  notice_text: "Lire « {new} » (au lieu de « {old} »)."
  notice_redrawn: Le tracé a changé.
  notice_restyled: L’aspect a changé.
  notice_reworked: Une révision a été faite.
  notice_nothing: rien
  notice_name: Nom
  notice_count: Nombre d’exemplaires
  notice_flavor: Texte d’ambiance
  notice_players: Nombre de joueurs
  notice_start: Valeur de départ
  notice_min: Minimum
  notice_max: Maximum
  notice_capacity: Capacité
  notice_default: Valeur par défaut
  notice_modules: Module « {name} »
  notice_cards: Carte « {name} »
  notice_tiles: Tuile « {name} »
  notice_boards: Plateau « {name} »
  notice_tokens: Jeton « {name} »
  notice_places: Lieu « {name} »
  notice_links: Liaison « {name} »
  notice_dice: Dé « {name} »
  notice_phases: Phase « {name} »
  notice_actions: Action « {name} »
  notice_rules: Règle « {name} »
  notice_keywords: Mot-clé « {name} »
  notice_options: Option « {name} »
  # The reference and the player aid
  ref_reference: Règles de référence
  ref_aid: Aide de jeu
  ref_exceptions: Exceptions
  ref_see_exceptions: "Voir les exceptions :"
  ref_contents: Sommaire
  ref_players: "{high} {high:joueur|joueurs}"
  ref_player_range: "{low} à {high} joueurs"
  ref_minutes: "{minutes} minutes"
  ref_minute_range: "{low} à {high} minutes"
  ref_components: Matériel
  ref_each: par joueur
  ref_modules: Modules en jeu
  ref_adds: "Ajoute :"
  ref_changes: "Modifie :"
  ref_removes: "Retire :"
  ref_see: "Voir :"
  ref_personal: Ses règles ne valent que pour le joueur qui le possède.
  ref_seats: "Ses règles ne valent que pour le joueur qui le possède. Place : {seats}."
  ref_options: Options
  ref_setting: "Dans cette partie : {chosen}."
  ref_setting_among: "Valeurs possibles : {among}. Dans cette partie : {chosen}."
  ref_overview: Déroulement
  ref_scoring: Décompte et victoire
  ref_highest_wins: Le meilleur score l’emporte. Les joueurs à égalité se partagent la victoire.
  ref_highest_standing: Le meilleur classement l’emporte ; les valeurs suivantes ne servent qu’à départager.
  ref_tracked: "Prévoyez de quoi suivre :"
  ref_money: Argent ({symbol})
  ref_start: "{count} au départ"
  ref_start_each: "{count} par joueur au départ"
  ref_general: Règles générales
  ref_overrides: "Là où elle s’applique, cette règle remplace : {names}."
  ref_now: "Avec ce module : {figure}."
  ref_cards: Cartes
  ref_tiles: Tuiles
  ref_tokens: Pions
  ref_boards: Plateaux
  ref_halo: Les cases pâles autour d’une tuile montrent sa portée.
  ref_others: Autres {kind}
  ref_name: Nom
  ref_shape: Forme
  ref_copies: Ex.
  ref_text: Texte
  ref_reverse: "Autre face :"
  ref_usually: "Sauf mention contraire :"
  ref_notes: Notes
  ref_figures: Les chiffres en bref
  ref_glossary: Glossaire
  ref_keywords: Mots-clés
  ref_own_everyone: Propre à chaque joueur, et visible de tous.
  ref_own_owner: Propre à chaque joueur, qui en garde le contenu secret.
  ref_own_nobody: Propre à chaque joueur, face cachée même pour lui.
  ref_own_others: Propre à chaque joueur, et visible des autres seulement.
  ref_shared_others: En commun, visible de tous.
  ref_shared_everyone: En commun, visible de tous.
  ref_shared_owner: En commun, face cachée.
  ref_shared_nobody: En commun, face cachée.
  ref_capacity: "Capacité : {count}."
  ref_wins: '\b(emporte|gagne|gagnent|vainqueur)\b'
  ref_draw: >-
    Si la partie s’achève sans qu’une règle désigne de vainqueur, elle est nulle entre tous ceux qui sont encore en
    lice.
  ref_compare: "Comparez dans l’ordre. Le premier critère désigne le vainqueur, et les suivants ne font que départager :"
  ref_highest: "{figure} : le plus haut l’emporte"
  ref_lowest: "{figure} : le plus bas l’emporte"
  ref_as_needed: (autant qu’il en faut)
  ref_for_each: pour chaque {kind}
  ref_decided_by: Comparez {figure}.
  ref_still_tied: Les joueurs encore à égalité se partagent la victoire.
  ref_together: >-
    Vous formez une seule équipe, et gagnez ou perdez tous ensemble. Quelle que soit la fin, vous gagnez sauf si une
    règle dit que vous perdez. Le score mesure seulement votre réussite.
  ref_solo: >-
    Quelle que soit la fin, vous gagnez sauf si une règle dit que vous perdez. Le score mesure seulement votre
    réussite.
  ref_teams: >-
    Vos équipiers sont les joueurs pour qui ceci est identique : {formula}. Toute l’équipe du vainqueur gagne avec
    lui, même ceux qui sont éliminés. Les équipiers n’additionnent pas leurs scores.
  ref_sudden_win: Quand une règle désigne les vainqueurs, la partie s’arrête aussitôt, quels que soient les scores.
  ref_sudden_loss: Un joueur qui perd est éliminé. S’il ne reste alors qu’un joueur, il gagne aussitôt.
  ref_team_loss: >-
    Quand un joueur perd, toute son équipe est éliminée. S’il ne reste alors qu’une équipe, elle gagne aussitôt.
  ref_out_of_game: Le score d’un joueur éliminé ne compte pas.
  ref_endings: "La partie peut aussi s’achever par :"
  ref_of_each_design: "{count} de chaque"
  ref_shared: en commun
  ref_on_each: sur chaque {kind}
  ref_of_each: "pour chacun de : {names}"
  ref_of_each_sort: pour chaque sorte
  ref_at_least: au moins {count}
  ref_at_most: au plus {count}
  ref_no_minimum: peut descendre sous 0
  ref_marked: à marquer sur le plateau, rien au départ
  ref_seen_by_owner: visible de son seul propriétaire
  ref_seen_by_others: visible de tous sauf de son propriétaire
  ref_seen_by_nobody: caché à tous
  ref_aside: hors jeu au départ
  ref_counted_others: "{count} autres {kind}"
  ref_zones: Sur la table
  ref_who_sees: À qui, et qui en voit le contenu
  ref_in_play: Ce qui s’y trouve est en jeu.
  ref_by_players: Selon le nombre de joueurs
  ref_player_count: Joueurs
  ref_prices: Prix
  ref_actions: "Actions :"
  ref_also_limited: "Ces règles valent ici aussi :"
  ref_before: Cette phase précède immédiatement « {phase} ».
  ref_after: Cette phase suit immédiatement « {phase} ».
  ref_before_each: Chacun joue cette phase à son tour, juste avant « {phase} ».
  ref_after_each: Chacun joue cette phase à son tour, quand tous ont terminé « {phase} ».
  ref_booklet: Livret des modules
  ref_expansion: Une extension pour {game}
  ref_needs: Il vous faut {game} pour jouer. Toutes ses règles s’appliquent, sauf là où ce livret les modifie.
  ref_in_the_box: Dans la boîte
  ref_what_changes: Ce qui change
  ref_example: Exemple
  ref_examples: Exemples
  ref_refused_by: "Interdit par :"
  ref_before_steps: Avant
  ref_after_steps: Après
  ref_player: Joueur {seat}
  ref_table: En commun
  ref_sources: Marques et sources
  ref_assumed: Valeur provisoire
  ref_assumed_means: Elle ne vient pas de l’éditeur, et comble une lacune jusqu’à ce qu’un possesseur du jeu la corrige. Après un nom, la marque vaut aussi pour les chiffres de l’entrée.
  ref_ruling: Interprétation
  ref_ruling_means: Le livret de règles est muet ou ambigu sur ce point, et ceci en est une lecture.
  ref_rulebook: Livrets de règles
  ref_reported: Sources indirectes
  # What goes without saying in derived rules. A bar parts each title from its text.
  ref_conventions: Comment lire ces règles
  ref_first_player: >-
    Le premier joueur le reste jusqu’à ce qu’une règle en désigne un autre, qui ouvre alors la série de tours
    suivante.
  ref_on_turns: >-
    Ordre du tour | Numérotez les places à partir de 1, dans le sens horaire. La place 1 est le premier joueur, et
    l’on joue vers la gauche. Quand chaque joueur joue un tour, tous jouent le leur avant toute autre vérification,
    sauf si une règle met aussitôt fin à la partie. Quand on joue à tour de rôle « jusqu’à » quelque chose,
    vérifiez-le avant chaque tour.
  ref_on_own_order: Ordre du tour | On joue dans l’ordre du tour, que définit le glossaire. Établissez-le avant chaque série de tours.
  ref_on_new: Nouveaux éléments | Quand une règle en ajoute ou en crée un, il y en a toujours un de disponible.
  ref_on_each_player: >-
    « Chaque joueur » | Ils agissent l’un après l’autre, dans le sens horaire depuis la place 1, sauf si la règle
    donne un autre ordre.
  ref_on_at_once: >-
    En même temps | Chacun choisit sans voir les choix des autres. Appliquez-les ensuite, place par place. Ce que les
    joueurs se passent n’arrive que lorsque tous ont terminé.
  ref_on_out: >-
    Hors jeu | Un joueur sorti d’une phase n’a plus ni tour ni action jusqu’à la fin de celle-ci, puis revient en jeu.
    Sorti de la partie, il ne revient pas. « Chaque joueur » inclut ceux qui sont sortis.
  ref_on_extra_turns: >-
    Tours en plus ou en moins | Un tour supplémentaire suit aussitôt le tour en cours. Un tour passé est omis en
    entier, avec tout ce qui aurait lieu à son début et à sa fin.
  ref_on_choices: >-
    Actions et choix | Sauf si une règle dit « pouvez », vous devez agir ou choisir si c’est possible. Une action ou
    une option n’est permise que si vous pouvez faire les choix par lesquels elle commence, remplir ses conditions et
    en payer tout le coût. Faute d’option, ignorez le choix et ce qui en dépend.
  ref_on_several: >-
    En choisir plusieurs | « Jusqu’à » et « autant que vous voulez » permettent de n’en choisir aucun. S’il y en a
    trop peu, choisissez-les tous, sauf si ce choix est un coût.
  ref_on_best: >-
    Le plus, le moins | Tous les ex æquo comptent comme ayant le plus, ou le moins. Si la règle n’en retient qu’un, le
    joueur qui l’applique choisit parmi eux.
  ref_on_effects: >-
    Effets | L’effet d’une carte est la partie de son texte sans intitulé, et a lieu quand une règle dit de le résoudre.
    Si vous ne pouvez pas faire les choix ou payer le coût par lesquels commence l’effet d’une carte, tout
    cet effet est ignoré.
  ref_on_amounts: >-
    Quantités | Ce que vous comptez part de 0 et ne descend pas sous 0, sauf mention dans le matériel. Ce qui
    dépasserait une limite est perdu. Pour « payer », il faut toute la somme. Si vous « perdez » plus que vous n’avez, perdez ce
    que vous avez.
  ref_on_piles: >-
    Piles | Si une pile est trop courte, prenez ce qu’il y a, sans pénalité. On ne la reconstitue ou ne la mélange que
    si une règle le dit. Chacun peut savoir combien en contient chaque pile et chaque main.
  ref_on_one_by_one: >-
    Un par un | Prenez les cartes ou les pions dans l’ordre de leur arrivée là où ils sont : « le premier » est le plus
    ancien. Fixez lesquels sont concernés avant de commencer.
  ref_on_stacks: >-
    L’un sur l’autre | Ce qui est posé sur une carte ou une tuile est visible de tous, et se déplace avec elle. Cela
    ne compte pas comme se trouvant dans la main, la pile ou la zone elle-même.
  ref_on_lasting: >-
    Effets durables | Les effets durables et les réactions d’une carte agissent tant qu’elle est en jeu, une fois par
    exemplaire, et pour son joueur sauf si elle en nomme d’autres. Ce qu’elle dit d’elle-même vaut où qu’elle soit.
  ref_on_changes: >-
    Modifications cumulées | Appliquez-les à un nombre dans cet ordre : remplacement, multiplication, division,
    additions et soustractions, puis minimum et maximum.
  ref_on_reactions: >-
    Réactions | Appliquez-en une aussitôt et en entier, avec tout ce qu’elle déclenche, avant la suivante. Dans le jeu
    de base comme dans chaque module, les règles réagissent avant les cartes. Les effets temporaires passent en
    dernier.
  ref_on_instead: >-
    « À la place » | Ce qui est remplacé n’a pas lieu. Si plusieurs effets pourraient le remplacer, seul le premier le
    fait, et aucun ne s’applique à son propre résultat.
  ref_on_as_soon_as: >-
    « Dès que » | Cela se produit à l’instant où la condition devient vraie, même en pleine action, et ne se reproduit
    qu’après qu’elle a été fausse.
  ref_on_durations: >-
    Durées et délais | Ils valent même si la carte qui les a créés n’est plus là. « Jusqu’à votre prochain tour »
    prend fin au début de ce tour. Sans durée indiquée, ce qu’un élément gagne ou devient dure jusqu’à ce qu’il quitte
    le jeu.
  ref_on_history: >-
    Ce qui a été fait | Ce que vous avez fait « ce tour-ci », ou dans une autre phase, se compte depuis son dernier
    début, et inclut l’action en cours.
  ref_on_rounding: Arrondis | Arrondissez à l’inférieur, sauf si une règle en décide autrement.
  ref_on_lists: >-
    Listes de valeurs | Les positions se comptent à partir de 1. Au-delà de la fin d’une liste, prenez sa dernière
    valeur.
  ref_on_dice: >-
    Dés | Un dé garde sa face jusqu’à ce qu’on le relance. Une face qui ne porte qu’un symbole vaut 1, et une face
    vierge 0.
  ref_on_squares: Le plateau | Deux cases sont voisines si elles ont un côté commun, donc pas en diagonale.
  ref_on_hexagons: >-
    Le plateau | Chaque hexagone est une case, dont les six côtés et les six coins sont communs avec celles qui
    l’entourent. Deux cases sont voisines si elles ont un côté commun, deux coins si un côté les relie, et deux côtés
    s’ils ont un coin commun.
  ref_on_places: >-
    La carte | Deux lieux sont voisins si une liaison les relie. Une liaison va dans les deux sens, sauf si elle porte
    une flèche.
  ref_on_distances: >-
    Distances | Comptez le plus petit nombre de pas de voisin en voisin. Une liaison compte pour sa longueur.
  ref_on_routes: >-
    Le plus long trajet | C’est une ligne continue, sans ses embranchements. Elle ne peut emprunter deux fois un côté
    ou une liaison, mais peut repasser par un coin ou un lieu. Un côté compte 1, et une liaison sa longueur.
  ref_on_sides: >-
    Côtés concordants | Une tuile se pose sur une case vide, tournée de sorte que chacun de ses côtés soit identique à
    celui qu’il touche.
  ref_on_features: >-
    Parties et ensembles | Une partie d’une tuile est un groupe de ses côtés que son dessin relie. Un ensemble est une
    partie avec toutes celles qui la prolongent sur d’autres tuiles. Il ne touche que des cases couvertes quand il n’a
    plus d’extrémité ouverte.
