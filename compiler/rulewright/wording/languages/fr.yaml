# French wording; en.yaml explains the notation. Elision and contraction are left to the grammar: write
# "de {a}" and "le {n}". A space before a colon or inside guillemets is printed as a no-break space.

nouns:
  area: zone, f
  cell: case, f
  choice: choix
  footprint: case, f
  holder: propriétaire
  list: liste, f
  module: module
  number: nombre
  opponent: adversaire
  piece: élément
  place: endroit
  player: joueur
  result: résultat
  seat: numéro de place
  shape: forme, f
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

patterns:
  # Words
  you: vous
  "yes": oui
  "no": non
  nothing: rien
  nobody: personne
  nowhere: aucune case
  twice: deux fois
  the game: la partie

  # Around a noun
  the: "{n:le|la|les|les} {n}"
  a: "{n:un|une|des|des} {n}"
  some: "au moins {n:un|une|un|une} {n}"
  each: chaque {n}
  each of your: "{n:chacun|chacune|chacun|chacune} de vos {n}"
  all: "{n:tout|toute|tous|toutes} {n:le|la|les|les} {n}"
  all of: "{n:tout|toute|tous|toutes} {n}"
  this: "{n:ce|cette|ces|ces} {n}"
  that: "{n:ce|cette|ces|ces} {n}"
  other: "{n:autre|autres} {n}"
  lettered: "{name}, {n}"
  your: "{n:votre|vos} {n}"
  their: "{n:son|sa|ses|ses} {n}"
  its: "{n:son|sa|ses|ses} {n}"
  of: "{n:le|la|les|les} {n} de {owner}"
  player's: "{n:le|la|les|les} {n} de {owner}"
  belonging: de {a}
  counted: "{count} {n}"
  counted mass: "{count} de {n}"
  money: "{count}\_{n}"
  percentage: "{count}\_{n}"
  first: "{n:premier|première|premiers|premières} {n}"
  last: "{n:dernier|dernière|derniers|dernières} {n}"
  ordinal 1: "{n:premier|première|premiers|premières} {n}"
  ordinal 2: deuxième {n}
  ordinal 3: troisième {n}
  ordinal 4: "{n:dernier|dernière|derniers|dernières} {n}"
  adjective: "{n} {word}"
  of word: "{n} {word}"
  of rank: "{n} de {field} {rank}"
  keyed: "{n} de {key}"
  of your choice: "{n} {place} (au choix)"
  of their choice: "{n} {place} (à son choix)"
  placed: "{n} {place}"
  in play: "{n} en jeu"
  at: "{n} sur {a}"
  for: "{n} pour {a}"
  having: "{n} ayant {a}"
  for which: "pour {n:lequel|laquelle|lesquels|lesquelles} {a}"
  usually: "{n} (normalement {a})"
  top: "{n:le premier|la première|les premiers|les premières} {n} de {place}"
  top few: "les {count} {n:premier|première|premiers|premières} {n} de {place}"
  newest: "{n:le dernier|la dernière|les derniers|les dernières} {n} {n:posé|posée|posés|posées} {place}"
  top some: "{n}, du dessus de {place},"

  # Places
  in: dans {place}
  in surface: sur {place}
  inside: de {place}
  inside surface: de {place}
  to: dans {place}
  to surface: sur {place}
  from: de {place}
  from surface: de {place}
  at site: "{place}, sur {a}"
  at spot: "{place}, sur l’emplacement {a}"
  at that spot: "{place}, sur l’emplacement donné par {a}"
  outside: "{place} sauf {a}"
  clockwise from: dans le sens horaire à partir de {a}
  among: parmi {a}
  from to: de {a} à {b}
  site for: pour {a} {place}

  # Amounts
  per: "{n} par {each}"
  per few: "{n} par groupe de {count} {items}"
  up to n: au plus {n}
  up to: "{n}, jusqu’à {most}"
  equal to: "un nombre de {n} égal à {a}"
  sum equal to: "{a} en {n}"
  either: "{a} si {when}, et sinon {b}"
  either next: "{a} si {when}, {b}"
  and also: "{a}, plus {b}"
  and less: "{a}, moins {b}"
  add by: "{n} de plus que {a}"
  subtract by: "{n} de moins que {a}"
  adds up: "{a} {a:se calcule|se calculent} en additionnant"
  times: "{n} fois {a}"
  as many times: autant de fois que {a}
  whether: si {a}
  number of: le nombre de {n}
  the highest: "{n:le|la|le|le} plus {n:grand|grande|de|de} {n}"
  the lowest: "{n:le plus|la plus|le moins|le moins} {n:petit|petite|de|de} {n}"
  where highest: "{n} pour {n:lequel|laquelle|lesquels|lesquelles} {a} est au plus haut"
  where lowest: "{n} pour {n:lequel|laquelle|lesquels|lesquelles} {a} est au plus bas"
  ascending: ", par ordre croissant de {a},"
  descending: ", par ordre décroissant de {a},"
  sum of: "le total de {n} de {items}"
  highest of: "{n:le|la|le|le} plus {n:grand|grande|de|de} {n} parmi {items}"
  lowest of: "{n:le plus|la plus|le moins|le moins} {n:petit|petite|de|de} {n} parmi {items}"
  union of: "{n:le|la|les|les} {n} de {items}"
  list of: "{n:le|la|les|les} {n} de {items}"
  sum over: le total, pour {each}, de {a}
  highest over: le maximum, pour {each}, de {a}
  lowest over: le minimum, pour {each}, de {a}
  union over: "{a} pour {each}"
  list over: "{a} pour {each}"

  # Operators
  add: "{a} plus {b}"
  subtract: "{a} moins {b}"
  multiply: "{b} fois {a}"
  multiply b 1: "{a}"
  multiply b 2: le double de {a}
  divide: "{a} {a:divisé|divisée|divisés|divisées} par {b} (arrondi à l’inférieur)"
  divide b 2: la moitié de {a} (arrondie à l’inférieur)
  remainder: le reste de la division de {a} par {b}
  negate: moins {a}
  min: le minimum entre {a} et {b}
  max: le maximum entre {a} et {b}
  range: les nombres de {a} à {b}
  length: le nombre de {a}
  item: ce qui correspond à {a} parmi {b}
  item a 1: le premier élément parmi {b}
  position: le rang de {a} parmi {b}
  except: "{a} sauf {b}"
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
  covered: les cases occupées dans {a}
  area: la taille de {a}
  intersection: la partie de {a} comprise dans {b}
  around: les cases à {b} pas ou moins de {a} (diagonales comprises)
  around b 1: les cases de {a} et de son pourtour
  near: les cases à {b} pas orthogonaux ou moins de {a}
  near b 1: les cases de {a} et leurs voisines
  row: la ligne de {a}
  column: la colonne de {a}
  placements: les façons de poser {a} dans {b}

  # Conditions
  always: toujours
  never: jamais
  and: "{a} et {b}"
  or: "{a} ou {b}"
  and besides: ", et {a}"
  or besides: ", ou {a}"
  from now on: désormais, {a}
  untrue: il est faux que {a}
  is: "{a} {a:est|sont|êtes} {b}"
  not is: "{a} {a:n’est|ne sont|n’êtes} pas {b}"
  is now: "{a} {a:est|sont|êtes} désormais {b}"
  not is now: "{a} {a:n’est|ne sont|n’êtes} plus {b}"
  is in force: « {name} » s’applique
  not is in force: « {name} » ne s’applique pas
  is now in force: « {name} » s’applique désormais
  not is now in force: « {name} » ne s’applique plus
  is so: "{a} est vrai"
  not is so: "{a} est faux"
  is met: "{a} {a:est rempli|est remplie|sont remplis|sont remplies}"
  not is met: "{a} {a:n’est pas rempli|n’est pas remplie|ne sont pas remplis|ne sont pas remplies}"
  is empty: "{a} {a:est vide|sont vides}"
  not is empty: "{a} {a:n’est pas vide|ne sont pas vides}"
  is missing: "{a} {a:n’existe|n’existent} pas"
  not is missing: "{a} {a:existe|existent}"
  is among: "{a} {a:fait|font|faites} partie de {b}"
  not is among: "{a} ne {a:fait|font|faites} pas partie de {b}"
  lies: "{a} {a:est|sont|êtes} {place}"
  not lies: "{a} {a:n’est|ne sont|n’êtes} pas {place}"
  lies wholly: "{a} {a:est|sont} entièrement {place}"
  not lies wholly: "{a} {a:n’est|ne sont} pas entièrement {place}"
  overlaps: "{a} {a:empiète|empiètent} sur {b}"
  not overlaps: "{a} {a:n’empiète|n’empiètent} pas sur {b}"
  has_line: "{a} {a:forme|forment} un alignement de {b}"
  not has_line: "{a} ne {a:forme|forment} pas d’alignement de {b}"
  module_on: le module {a} est en jeu
  not module_on: le module {a} n’est pas en jeu
  has_module: "{a} {a:joue|jouent|jouez} avec {b}"
  not has_module: "{a} ne {a:joue|jouent|jouez} pas avec {b}"
  can do: l’effet de {a} peut s’appliquer
  not can do: l’effet de {a} ne peut pas s’appliquer
  same: "{a} {a:a|ont|avez} {n:le même|la même|les mêmes|les mêmes} {n} que {b}"
  not same: "{a} {a:n’a|n’ont|n’avez} pas {n:le même|la même|les mêmes|les mêmes} {n} que {b}"
  multiple: "{a} est un multiple de {b}"
  not multiple: "{a} n’est pas un multiple de {b}"
  equal: "{a} {a:vaut|valent} {b}"
  unequal: "{a} ne {a:vaut|valent} pas {b}"
  less: "{a} {a:n’atteint|n’atteignent} pas {b}"
  greater: "{a} {a:dépasse|dépassent} {b}"
  at_most: "{a} ne {a:dépasse|dépassent} pas {b}"
  at_least: "{a} {a:vaut|valent} au moins {b}"
  equal n: exactement {n}
  unequal n: plus ou moins de {n}
  less n: moins de {n}
  greater n: plus de {n}
  at_most n: au plus {n}
  at_least n: au moins {n}
  less money: moins de {n}
  less than: moins que {n}
  has: "{a} {a:a|ont|avez} {b}"
  not has: "{a} {a:n’a|n’ont|n’avez} pas {b}"
  has none: "{a} {a:n’a|n’ont|n’avez} {b:aucun|aucune|aucun|aucune} {b}"
  has some: "{a} {a:a|ont|avez} des {n}"
  has not any: "{a} {a:n’a|n’ont|n’avez} pas de {n}"
  holds: "{a} {a:contient|contiennent} {b}"
  holds none: "{a} ne {a:contient|contiennent} {b:aucun|aucune|aucun|aucune} {b}"
  there is: il y a {b}
  there is none: il n’y a {b:aucun|aucune|aucun|aucune} {b}
  has equal: "{a} {a:a|ont|avez} autant de {n} que {b}"
  has unequal: "{a} {a:n’a|n’ont|n’avez} pas autant de {n} que {b}"
  has less: "{a} {a:a|ont|avez} moins de {n} que {b}"
  has greater: "{a} {a:a|ont|avez} plus de {n} que {b}"
  has at_most: "{a} {a:n’a|n’ont|n’avez} pas plus de {n} que {b}"
  has at_least: "{a} {a:a|ont|avez} au moins autant de {n} que {b}"
  has or ties: "{a} {a:a|ont|avez} {b} (même à égalité)"

  # Orders
  gain: gagnez {a}
  lose: perdez {a}
  pay: payez {a}
  add to: ajoutez {a} à {b}
  subtract to: retirez {a} de {b}
  add on: placez {a} sur {b}
  subtract on: retirez {a} de {b}
  set: fixez {a} à {b}
  clear: effacez {a}
  becomes: "{a} {a:devient|deviennent|devenez} {b}"
  move: placez {a} {place}
  move it: placez-{a:le|la|les|les} {place}
  move on top: placez {a} au-dessus de {place}
  move on top it: placez-{a:le|la|les|les} au-dessus de {place}
  move under it: placez-{a:le|la|les|les} sous {place}
  move under: placez {a} sous {place}
  draw: piochez {a} dans {place}
  refill: complétez {a} à {n} en prenant sur le dessus de {place}
  discard: défaussez {a}
  discard it: défaussez-{a:le|la|les|les}
  remove: rangez {a} dans la boîte
  remove it: rangez-{a:le|la|les|les} dans la boîte
  create: ajoutez {a} {place}
  transform: transformez {a} en {b}
  shuffle: mélangez {a}
  shuffle it: mélangez-{a:le|la|les|les}
  shuffle into: mélangez {a} dans {place}
  shuffle into it: mélangez-{a:le|la|les|les} dans {place}
  reveal: révélez {a}
  reveal it: révélez-{a:le|la|les|les}
  look it: regardez-{a:le|la|les|les}
  look: regardez {a}
  give: donnez {a} à {b}
  take module: prenez {a}
  resolve: appliquez {a}
  play: jouez {a}
  carry out: effectuez « {name} »
  with: "{a} avec {b}"
  choose: choisissez {a}
  choose one: choisissez une option
  or this: Option
  take action: effectuez une action ({a})
  take the action: effectuez l’action « {name} »
  at random: tirez au hasard {a}
  roll: lancez un dé
  consider: prenez {a}
  do nothing: ne faites rien
  nothing happens: il ne se passe rien
  stop: arrêtez-vous là
  end game: la partie prend fin

  # Around orders
  then: "{a}, puis {b}"
  lead: "{title}, {text}"
  titled: "{title} : {text}"
  introducing: "{a} :"
  let: soit {name} {a}
  require: ce n’est possible que si {a}
  if: si {a}
  else if: sinon, si {a}
  otherwise: sinon
  if you do: dans ce cas
  if they do: dans ce cas
  if you cannot: si c’est impossible
  if they cannot: si c’est impossible
  in order to: "{a} pour {b}"
  may: "{a} {a:peut|peuvent|pouvez} {b}"
  may do this: "{a} {a:peut|peuvent|pouvez} faire ceci"
  for each: pour {a}
  each does: "{a} fait ceci à son tour"
  forever: jusqu’à la fin de la partie
  until stopped: tant que vous ne vous arrêtez pas
  while: tant que {a}
  repeat: faites ceci {a}

  # Lasting rules
  provided: "{a} si {b}"
  and if: "{a}, si {b}"
  and besides if: "{a} et que {b}"
  exactly when: "{a} seulement si {b}"
  for you: pour vous, {a}
  cannot: "{a} ne {a:peut|peuvent|pouvez} pas {b}"
  waived: la règle « {name} » ne s’applique pas
  change replace: "{a} {a:devient|deviennent} {b}"
  change multiply: "{a} {a:est multiplié|est multipliée|sont multipliés|sont multipliées} par {b}"
  doubled: "{a} {a:double|doublent}"
  change increase: "{a} {a:augmente|augmentent} de {b}"
  change decrease: "{a} {a:diminue|diminuent} de {b}"
  change at_least: "{a} ne {a:descend|descendent} jamais sous {b}"
  change at_most: "{a} ne {a:dépasse|dépassent} jamais {b}"
  change extend: "{a} {a:comprend|comprennent} aussi {b}"
  change exclude: "{a} ne {a:comprend|comprennent} pas {b}"
  costs replace: "{a} coûte {b}"
  costs replace you: "{a} vous coûte {b}"
  costs increase: "{a} coûte {b} de plus"
  costs increase you: "{a} vous coûte {b} de plus"
  costs decrease: "{a} coûte {b} de moins"
  costs decrease you: "{a} vous coûte {b} de moins"
  before phase: avant {name}
  after phase: après {name}
  instead phase: au lieu de {name}
  named phase: "{n:le|la|les|les} {n}"
  the phase: la phase « {n} »
  whose phase: "{name} de {a}"
  before doing: juste avant l’instant où {a} {does}
  before doing you: avant de {do}
  after doing: chaque fois que {a} {does}
  instead doing: si {a} {a:doit|doivent|devez} {do}
  instead: "{a} à la place"

labels:
  mark_assumed: provisoire
  mark_ruling: interprétation
  heading: "{name} :"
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
  ref_scoring: Décompte
  ref_highest_wins: Le meilleur score l’emporte.
  ref_highest_standing: Le meilleur classement l’emporte ; les valeurs suivantes ne servent qu’à départager.
  ref_tracked: "Prévoyez de quoi compter :"
  ref_money: Argent ({symbol})
  ref_start: ({count} au départ)
  ref_start_each: ({count} par joueur au départ)
  ref_general: Règles générales
  ref_overrides: "Là où elle s’applique, cette règle remplace : {names}."
  ref_now: "Avec ce module : {figure}."
  ref_cards: Cartes
  ref_tiles: Tuiles
  ref_tokens: Pions
  ref_boards: Plateaux
  ref_halo: Les cases pâles autour d’une tuile montrent sa zone d’influence.
  ref_others: Autres {kind}
  ref_name: Nom
  ref_shape: Forme
  ref_copies: Ex.
  ref_text: Texte
  ref_notes: Notes
  ref_figures: Les chiffres en bref
  ref_glossary: Glossaire
  ref_keywords: Mots-clés
  ref_own_everyone: Propre à chaque joueur, et visible de tous.
  ref_own_owner: Propre à chaque joueur, qui en garde le contenu secret.
  ref_own_nobody: Propre à chaque joueur, face cachée.
  ref_shared_everyone: En commun, visible de tous.
  ref_shared_owner: En commun, face cachée.
  ref_shared_nobody: En commun, face cachée.
  ref_capacity: "Capacité : {count}."
  ref_sources: Marques et sources
  ref_assumed: Valeur provisoire
  ref_assumed_means: Elle ne vient pas de l’éditeur, et comble une lacune jusqu’à ce qu’un possesseur du jeu la corrige. Après un nom, la marque vaut aussi pour les chiffres de l’entrée.
  ref_ruling: Interprétation
  ref_ruling_means: Le livret de règles est muet ou ambigu sur ce point, et ceci en est une lecture.
  ref_rulebook: Livrets de règles
  ref_reported: Sources indirectes
