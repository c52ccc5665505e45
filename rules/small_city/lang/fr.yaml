language: fr
text: >-
  Chaque joueur dirige un Arrondissement : il y construit des bâtiments, y loge et y emploie ses citoyens, et en
  limite la pollution. À la fin, une élection désigne le vainqueur.
credits: >-
  Small City et son extension Summer sont d’Alban Viard, édités par AVStudioGames. Rulewright n’est affilié ni à l’un
  ni à l’autre. Le jeu de base est ici reconstitué d’après des sources indirectes ; ses plateaux et nombre de ses
  chiffres sont des valeurs provisoires.

kinds:
  action_card: carte Action
  disc: disque de Conseil
  layout: plateau d’Arrondissement
  side: face de plateau
  marker: marqueur
  building: bâtiment
  town_hall: Mairie
  district: {name: Zone ou Usine, plural: Zones et Usines}
  residence: Zone Résidentielle
  shop: Zone Commerciale
  factory: Usine
  port: Port
  park: Parc
  institution: Bâtiment Culturel
  station: Poste de Secours
  citizen: citoyen
  material: Matière Première
  promise: Promesse Électorale
  easy_promise: Promesse facile
  medium_promise: Promesse moyenne
  hard_promise: Promesse difficile
  special_promise: Promesse spéciale

fields:
  letter: {name: lettre, gender: feminine}
  essential: toujours dans le cercle
  price: prix ($)
  materials: matières
  spots: emplacements
  smoke: pollution
  afloat: cases d’eau
  origin: obtention
  cultural: culturel
  unique: unique par Arrondissement
  limited: peut s’épuiser
  scarce: un exemplaire de moins que de joueurs
  storage: stocke des matières
  open: ouvert aux citoyens
  touristic: ouvert aux touristes
  restful: habitable à demeure
  level: niveau
  grows_into: niveau suivant
  culture_needed: Bâtiments Culturels requis
  homes_needed: Zones Résidentielles requises
  in_hall: à la Mairie au départ
  in_career: dans l’Espace Carrière au départ
  waste: pollution produite
  worth: Voix
  target: objectif
  kept: condition

options:
  advanced: {name: jeu avancé, text: Chaque joueur pioche aussi une Promesse spéciale.}
  victory: condition de victoire

words:
  bought: à acheter
  granted: par le Conseil seulement
  printed: à la mise en place
  vote: électorale
  economic: économique
  citizen: démographique
  cultural: culturelle
  construction: Construction
  economy: Économie
  politics: Politique
  tourism: Tourisme
  in_money: en argent
  in_votes: en Voix
  starting_area: zone de départ
  first_area: premier agrandissement
  second_area: deuxième agrandissement
  third_area: troisième agrandissement
  rocks: case bloquée
  sea: mer
  river: {name: fleuve, gender: masculine}
  easy: piocher une Promesse facile
  medium: piocher une Promesse moyenne
  hard: piocher une Promesse difficile
  money: argent
  votes: Voix
  rank: rang
  site: position
  spot: emplacement
  column: colonne

zones:
  action_deck: paquet de cartes Action
  ring: cercle
  office: {name: bureau, text: La carte Action que vous utilisez.}
  drawer: {name: tiroir, text: Une carte Action que vous avez refusée ou épuisée.}
  wings: {name: place du Maire, text: Là où la figurine du Maire attend entre deux tours.}
  council: Conseil Municipal
  borough: Arrondissement
  supply: {name: réserve commune, text: Les citoyens de votre couleur qui ne sont pas encore en jeu.}
  career: {name: Espace Carrière, text: Vos citoyens en attente d’un emploi.}
  cemetery: {name: cimetière, gender: masculine, text: Vos citoyens tués par la pollution.}
  easy_pile: pile facile
  medium_pile: pile moyenne
  hard_pile: pile difficile
  special_pile: pile spéciale
  pledges: main de Promesses

counters:
  round: tour
  money: $
  votes: Voix
  host: {name: hôte du Maire, gender: masculine}
  last_pick: place de la dernière carte prise
  builds: bâtiment construit ce tour-ci
  moved: a bougé
  vacated: emplacement libéré à l’instant
  pollution: {name: pollution, plural: pollution}
  added: {name: pollution ajoutée ce tour-ci, plural: pollution ajoutée ce tour-ci}
  out: éliminé
  track: ligne du Conseil
  step: colonne du Conseil
  board: plateau
  enlargements: agrandissement
  home: propriétaire du touriste
  newcomer: citoyen choisi
  owed: matière due

phases:
  game:
    name: La partie
    text: Installez le jeu, jouez des tours jusqu’à la fin de la partie, puis procédez à l’élection.
  round:
    name: Un tour
    text: Jouez ces phases dans l’ordre. Dans chacune, l’hôte du Maire commence, puis on continue dans le sens horaire.
  set_up:
    name: Mise en place
    text: >-
      Mélangez chaque pile de Promesses. Pour le Conseil, tracez sur une feuille {columns} colonnes et les lignes
      Construction, Économie, Politique et Tourisme. Un joueur tiré au sort accueille le Maire.
  choosing_boards:
    name: Choisir un plateau
    text: Prenez un plateau d’Arrondissement, et posez-le sur la face de votre choix.
  founding:
    name: Fonder son Arrondissement
    text: >-
      Prenez votre argent de départ ({starting_money} $, dans l’ordre du tour). Posez votre Mairie n’importe où dans
      votre zone constructible, répartissez vos premiers citoyens entre elle et votre Espace Carrière, et piochez une
      Promesse. La table des citoyens en donne le nombre ; les autres restent dans la réserve commune.
  laying_the_ring:
    name: Former le cercle
    text: >-
      Disposez {ring_size} cartes Action en cercle, face visible, dans un ordre aléatoire. Elles y restent toute la
      partie.
  special_actions: Actions spéciales
  blocking:
    name: Le Maire s’installe
    text: >-
      Le joueur à droite de l’hôte pose la figurine du Maire sur {size of shape of mayor_figure} cases vides
      adjacentes de l’Arrondissement de l’hôte, s’il y en a. Rien ne peut y être construit pendant ce tour.
  picking: Cartes Action
  building:
    name: Construction
    text: >-
      Dans l’ordre du tour, construisez au plus {build_limit} bâtiments, et agrandissez-en autant que vous le
      pouvez et le voulez. Les tuiles peuvent être tournées et retournées, et ne bougent plus ensuite.
  moving: Déplacement des citoyens
  walking: {name: Changer d’emplacement, text: "Dans l’ordre du tour, déplacez vos citoyens, chacun une fois au plus."}
  required_moves:
    name: Ceux qui doivent bouger
    text: >-
      Chacun de vos citoyens doit changer d’emplacement, sauf s’il est dans une Zone Résidentielle. Cela vaut aussi
      pour vos touristes, qui peuvent rentrer ou rester chez un voisin.
  optional_moves:
    name: Ceux qui peuvent bouger
    text: Chacun de vos autres citoyens peut ensuite se déplacer une fois.
  recruiting:
    name: Pourvoir les postes
    text: >-
      Chaque emplacement vide de vos Usines fait venir un citoyen de votre Espace Carrière à votre Mairie, tant
      qu’elle a de la place.
  moving_in:
    name: Emménager
    text: Les citoyens de votre Mairie emménagent dans vos R1 vides, en commençant par la plus ancienne.
  income: Revenus
  tourism_income:
    name: Touristes
    gender: masculine
    text: >-
      Chacun de vos touristes utilise son emplacement comme s’il était chez lui. Ce qu’il gagne ou produit vous
      revient.
  commerce:
    name: Commerce
    text: >-
      Dans une Zone Commerciale, un citoyen gagne {first_spot_money} $ sur le premier emplacement, et
      {second_spot_money} $ sur le deuxième. Sur le troisième, il peut vendre une Matière Première pour
      {third_spot_money} $, et sur le quatrième pour {fourth_spot_votes} Voix. Les emplacements d’une tuile se comptent
      ligne par ligne, telle qu’elle est posée, depuis le haut à gauche.
  industry:
    name: Usines
    text: >-
      Dans une Usine, un citoyen produit la Matière Première de son emplacement : {products}, dans l’ordre. Il faut à
      chacune un emplacement vide dans l’un de vos Entrepôts ou à votre Mairie.
  voting:
    name: Vote
    gender: masculine
    text: >-
      Dans chacune de vos Zones Résidentielles, les citoyens rapportent successivement {vote_scale} Voix.
      Additionnez-les, en repartant de zéro dans chaque Zone. Vous les gagnez de nouveau à chaque tour.
  polluting: {name: Pollution, text: "Tous les Arrondissements polluent, et les pires en paient le prix."}
  measuring:
    name: Ajouter la pollution
    text: >-
      Ajoutez {waste of resident} par citoyen et par touriste dans votre Arrondissement, plus ce que chacun de vos
      bâtiments ajoute ou retire. La pollution s’accumule de tour en tour. Les citoyens de la Mairie comptent, mais pas
      ceux de l’Espace Carrière ni vos touristes partis ailleurs.
  dying:
    name: Décès
    text: >-
      Le joueur qui a le plus pollué pendant ce tour, s’il a ajouté {deadly_increase} ou plus, perd
      définitivement un citoyen de son Arrondissement ; tous les ex æquo aussi. Choisissez ce citoyen, et posez sa
      tombe sur une case constructible vide, s’il y en a une.
  dropping_out:
    name: Élimination
    text: >-
      À {fatal_pollution} de pollution, vous êtes éliminé : vous ne jouez plus et ne pouvez plus gagner, et les
      touristes que vous accueillez ou avez envoyés rentrent chez eux. S’il reste au plus un joueur, la partie
      s’arrête aussitôt.
  council_meeting:
    name: Conseil Municipal
    text: Vous pouvez avancer d’un cran l’un de vos {copies of council_disc} disques de Conseil.
  mayors_visit:
    name: Maire
    text: Remettez les cartes Action à leur place dans le cercle, et retirez la figurine du Maire de son Arrondissement.
  passing_the_mayor:
    name: Passer le Maire
    text: Si personne n’a utilisé la carte Maire, le joueur suivant dans le sens horaire devient l’hôte.
  election:
    name: L’élection
    text: >-
      Révélez vos Promesses. Chaque Promesse tenue rapporte ses Voix, et chaque Promesse rompue en fait perdre
      {broken_share} %, ou {special_forfeit} Voix si elle est spéciale.
      Retirez ensuite votre pollution. Celui qui a le plus de Voix gagne ; en cas d’égalité, c’est
      le plus riche. Quiconque a rempli une autre condition de victoire devance tous ceux qui ne l’ont pas remplie, et
      un joueur éliminé ne gagne que si tous le sont.

actions:
  pick:
    name: Choisir
    text: >-
      L’hôte prend n’importe quelle carte du cercle. Chaque joueur suivant prend la prochaine carte libre dans le sens
      horaire, ou paie {skip_price} $ par carte libre qu’il saute. Vous n’êtes pas obligé d’utiliser votre carte.
  build:
    name: Construire
    text: >-
      Payez un bâtiment de n’importe quel niveau dont les conditions sont remplies, et posez-le sur des cases libres de
      votre zone constructible. Celle-ci comprend la zone de départ et une zone de plus par agrandissement, sans les
      cases bloquées.
  grow:
    name: Agrandir
    text: >-
      Remplacez gratuitement une Zone ou une Usine par le niveau suivant, de sorte que la nouvelle tuile couvre
      l’ancienne. L’ancienne tuile doit être sous l’influence qu’exige la nouvelle, et la nouvelle ne doit enfreindre
      aucune règle. Ses citoyens restent, et elle peut aussitôt s’agrandir de nouveau.
  walk:
    name: Déplacer
    text: >-
      Déplacez un citoyen vers un emplacement de votre Arrondissement, ou envoyez-le en touriste dans une Usine ou une
      Zone Commerciale d’un voisin, où il travaille pour vous. La tuile doit être ouverte aux citoyens. Vos voisins
      sont les joueurs à votre gauche et à votre droite.
  lobby:
    name: Avancer un disque
    text: >-
      Avancez un disque d’une colonne sur sa ligne, qui en compte {columns} ; un nouveau disque peut entrer sur
      n’importe quelle ligne. Payez {money_per_column} $ ou {votes_per_column} Voix, à multiplier par le numéro de la
      colonne atteinte, et prenez aussitôt le bonus de la ligne. Un disque reste sur sa ligne, et les deux vôtres
      peuvent occuper la même.

procedures:
  take_board: {name: prendre un plateau, phrase: "prenez {layout}"}
  populate: {phrase: placez les premiers citoyens}
  put_away: {phrase: "rangez {card}"}
  construct: {name: poser un bâtiment, phrase: "posez {plan} sur {site}"}
  enlarge: {phrase: "étendez {district} à {site}"}
  required_move: {name: faire un déplacement obligatoire, phrase: faites un déplacement obligatoire}
  lift: {phrase: "soulevez {citizen}"}
  send_back: {name: renvoyer un citoyen, phrase: "renvoyez {citizen}"}
  trade: {phrase: "commercez avec {citizen}"}
  produce: {name: utiliser un emplacement d’Usine, phrase: "produisez avec {citizen}"}
  advance: {name: avancer un disque, phrase: "avancez sur {row} jusqu’à {column}"}
  grant: {phrase: "prenez un bâtiment gratuit d’au plus {n} case(s)"}
  welcome: {phrase: accueillez un citoyen}
  single_out: {name: désigner un citoyen, phrase: "désignez un citoyen dans {place}"}
  bring: {phrase: "amenez un citoyen de {place} sur {building}"}
  store: {phrase: "stockez {material}"}
  spend: {phrase: "dépensez {n} unité(s) de {material}"}
  pay_tolls: {phrase: "acquittez les péages de {site}"}
  pay_materials: {phrase: "payez les Matières Premières de {building} sur {site}"}
  draw_promise:
    name: piocher une Promesse
    phrase: piochez une Promesse
    text: Prenez la première Promesse de la pile facile, moyenne ou difficile, et gardez-la secrète.

rules:
  last_round:
    name: Le dernier tour
    text: La partie s’arrête après le tour {rounds}, ou après celui où quelqu’un remplit la condition de victoire.
  few_buildings:
    name: Bâtiments par tour
    text: Vous pouvez construire au plus {build_limit} bâtiments par tour.
  money_needed: {name: Payer en argent, text: Vous devez avoir l’argent que coûte un bâtiment.}
  materials_needed:
    name: Payer en matières
    text: Vous devez avoir les Matières Premières que coûte un bâtiment, dans vos Entrepôts ou à votre Mairie.
  tolls_needed:
    name: Payer les péages
    text: >-
      Sur certains plateaux, couvrir une case coûte des Matières Premières. Une case que vous ne pouvez pas payer vous
      est interdite.
  one_per_borough:
    name: Un par Arrondissement
    text: Un Arrondissement ne peut avoir qu’une Raffinerie, qu’un Port et qu’un exemplaire de chaque Bâtiment Culturel.
  sold_out:
    name: Tuiles limitées
    text: >-
      Certaines tuiles peuvent s’épuiser. Un bâtiment rare existe en autant d’exemplaires qu’il y a de joueurs, moins
      un. Les autres tuiles, dont la table ne dit pas qu’elles s’épuisent, ne manquent jamais : utilisez un substitut.
  homes_need_culture:
    name: Pas de logement sans culture
    text: >-
      Au-delà du premier niveau, une Zone Résidentielle doit être sous l’influence d’autant de Bâtiments Culturels que
      son niveau. La Mairie en est un.
  homes_avoid_factories:
    name: Loger loin des Usines
    text: Une Zone Résidentielle ne peut pas être sous l’influence d’une Usine.
  shops_need_customers:
    name: Pas de commerce sans clients
    text: Une Zone Commerciale doit être sous l’influence d’autant de Zones Résidentielles que son niveau.
  factories_avoid_homes:
    name: Produire loin des logements
    text: Une Usine ne peut pas être sous l’influence d’une Zone Résidentielle.
  factories_need_suppliers:
    name: Pas d’Usine sans fournisseurs
    text: Une U1 doit être sous l’influence d’un Entrepôt, une U2 de la Raffinerie en plus, et une U3 du Port également.
  water_cells:
    name: Cases d’eau
    text: >-
      Sur un plateau bordé par la mer, les cases d’eau d’un bâtiment sont sur la mer, et ses autres cases sur la terre.
  harbor_front:
    name: Les cases d’eau du Port
    text: Les cases d’eau du Port sont côte à côte. Sans mer, il repose entièrement sur la terre.
  first_tenant:
    name: Une R1 neuve est aussitôt habitée
    text: Une nouvelle R1 prend un citoyen de votre Mairie, s’il y en a un.
  cultural_votes:
    name: La culture rapporte des Voix
    text: Construire un Bâtiment Culturel rapporte {votes_per_cultural_cell} Voix par case qu’il occupe.
  one_to_a_spot: {name: Un par emplacement, text: Un emplacement accueille un seul citoyen.}
  no_swapping:
    name: Pas de relève
    text: Un citoyen ne peut pas prendre un emplacement qu’un autre de sa couleur vient de quitter.
  housed_first:
    name: Un toit avant un emploi
    text: Depuis la Mairie, un citoyen ne peut aller que dans une Zone Résidentielle.
  few_tourists: {name: Touristes, text: "Vous pouvez envoyer {tourist_limit} touriste chez chaque voisin."}
  policed:
    name: Poste de Police
    text: Aucun touriste ne peut utiliser une tuile sous l’influence d’un Poste de Police.
  students_vote: {name: Université, text: "Chaque citoyen de votre Université rapporte {student_votes} Voix."}
  no_clean_up: {name: La pollution ne baisse jamais, text: Ce que vous ajoutez en un tour n’est jamais négatif.}
  fire_safety:
    name: Caserne de Pompiers
    text: Chaque Usine sous l’influence d’une Caserne de Pompiers pollue {fire_station_relief} de moins.
  construction_bonus:
    name: Ligne Construction
    text: >-
      Vous pouvez construire gratuitement un bâtiment d’au plus {cells_per_column} case par colonne. Il doit remplir
      ses conditions, et ne pas coûter de Matières Premières. C’est le seul moyen d’obtenir un Poste de Secours.
  economy_bonus:
    name: Ligne Économie
    text: >-
      Prenez {economy_per_column} $ par colonne. La troisième colonne rapporte donc le triple.
  politics_bonus: {name: Ligne Politique, text: Piochez une Promesse dans la pile de votre choix.}
  tourism_bonus:
    name: Ligne Tourisme
    text: >-
      Prenez dans la réserve commune {citizens_per_column} citoyen de votre couleur par colonne. Ils vont à votre
      Mairie, ou dans votre Espace Carrière quand elle est pleine.
  economic_victory:
    name: Victoire économique
    text: Si c’est la condition de victoire, quiconque termine un tour avec {economic_goal} $ gagne.
  citizen_victory:
    name: Victoire démographique
    text: >-
      Si c’est la condition de victoire, quiconque termine un tour avec {citizen_goal} citoyens dans son
      Arrondissement gagne.
  cultural_victory:
    name: Victoire culturelle
    text: >-
      Si c’est la condition de victoire, quiconque termine un tour avec {cultural_goal} Bâtiments Culturels gagne.
      La Mairie compte.
  nowhere_to_go:
    name: Nulle part où aller
    text: >-
      Un citoyen à la Mairie peut y rester. Celui qui doit bouger et n’a nulle part où aller retourne à votre Mairie
      ou, si elle est pleine, dans votre Espace Carrière.
  surplus_is_lost: {name: Plus de place, text: Une Matière Première qui ne rentre pas est perdue.}

values:
  land: {name: terre, phrase: "la terre de {layout}"}
  priced: {phrase: "{building} coûte de l’argent"}
  crafted: {phrase: "{building} coûte des Matières Premières"}
  rounds: nombre de tours
  game_over: {phrase: la partie est terminée}
  starting_money: argent de départ
  hall_design: Mairie de départ
  ring_size: nombre de cartes du cercle
  skip_price: prix d’une carte sautée
  steps_to: {phrase: "la distance jusqu’à {card}"}
  card_price: {phrase: "le prix de {card}"}
  build_limit: nombre de bâtiments par tour
  votes_per_cultural_cell: Voix par case d’un Bâtiment Culturel
  influence_range: portée habituelle de l’influence
  reach: {phrase: "la portée de {building}"}
  influence:
    name: zone d’influence
    phrase: la zone d’influence de {building}
    text: >-
      Les cases autour d’une tuile, diagonales comprises. Une tuile est sous l’influence d’une autre si l’une de ses
      cases s’y trouve.
  cultural_areas: influences culturelles
  residential_areas: influences résidentielles
  residential_area: influence de vos Zones Résidentielles
  factory_area: influence de vos Usines
  warehouse_area: influence de vos Entrepôts
  refinery_area: influence de votre Raffinerie
  harbor_area: influence de votre Port
  available: {phrase: "{building} est disponible"}
  ground: {phrase: "le terrain permis à {building}"}
  supported: {phrase: "{building} a l’influence requise sur {site}"}
  allowed: {phrase: "{building} peut couvrir {site}"}
  placeable: {phrase: "{building} peut se construire sur {site}"}
  tiles_in_box: {name: nombre de tuiles, phrase: "le nombre d’exemplaires de {building}"}
  tiles_built: {phrase: "le nombre d’exemplaires construits de {building}"}
  cost: {phrase: "le coût de {building}"}
  surcharge: {phrase: "le surcoût pour couvrir {site}"}
  tourist_limit: nombre de touristes par voisin
  unsettled: {phrase: "{citizen} a l’obligation de bouger"}
  restless: citoyens qui doivent encore bouger
  movers: citoyens qui peuvent bouger
  destinations: tuiles ouvertes à vos citoyens
  police_area: influence de vos Postes de Police
  first_spot_money: recette du premier emplacement commercial
  second_spot_money: recette du deuxième emplacement commercial
  third_spot_money: recette du troisième emplacement commercial
  fourth_spot_votes: Voix du quatrième emplacement commercial
  products: produits d’une Usine
  output: {phrase: "le nombre de Matières Premières que produit {citizen}"}
  vote_scale: barème des citoyens d’une Zone
  student_votes: Voix d’un citoyen à l’Université
  tally: {phrase: "les Voix de {residence}"}
  ballots: total de Voix du tour
  deadly_increase: {name: plus petite hausse mortelle, gender: feminine}
  fatal_pollution: pollution qui élimine un joueur
  fire_station_relief: pollution qu’une Caserne épargne à une Usine
  fumes: {phrase: "la pollution de {building}"}
  emissions: pollution du tour
  deaths: nombre de décès
  mortal: {phrase: "la pollution peut tuer {citizen}"}
  columns: nombre de colonnes du Conseil
  money_per_column: argent à payer par colonne
  votes_per_column: Voix à payer par colonne
  economy_per_column: bonus d’Économie par colonne
  citizens_per_column: bonus de Tourisme par colonne
  cells_per_column: bonus de Construction par colonne
  disc_for: {phrase: "votre disque qui peut atteindre la colonne {column} de {row}"}
  next_columns: {phrase: "les colonnes de {row} à un cran de distance"}
  economic_goal: argent d’une victoire économique
  citizen_goal: citoyens d’une victoire démographique
  cultural_goal: bâtiments d’une victoire culturelle
  goal_reached: {phrase: vous avez rempli la condition de victoire}
  victorious: {phrase: "{player} gagne avant le vote"}
  pollution_penalty: pénalité de pollution
  score:
    name: total final de Voix
    text: Vos Voix, plus celles que vos Promesses font gagner ou perdre, moins votre pollution.
  architect_discount: remise de l’Architecte
  mediator_discount: remise du Médiateur
  mediator_floor: prix plancher avec le Médiateur
  supporter_money: argent du Partisan
  supporter_votes: Voix du Partisan
  buildable: zone constructible
  blocked: cases bloquées
  free: cases libres
  vacant: {name: cases vides, text: Les cases libres où peuvent se poser une tombe ou la figurine du Maire.}
  coast: {name: cases côtières, text: Les terres situées dans la zone d’influence de la mer.}
  hall: Mairie
  roomy: {phrase: "{building} a un emplacement vide"}
  empty_spots: {phrase: "les emplacements vides de {building}"}
  tourist: {phrase: "{citizen} est un touriste"}
  owner: {phrase: "le propriétaire de {citizen}"}
  perch: {phrase: "la case de {citizen}"}
  neighbours: voisins
  crowd: occupants de votre Arrondissement
  population:
    name: citoyens de votre Arrondissement
    text: Vos propres citoyens sur les tuiles de votre Arrondissement, Mairie comprise. Les touristes ne comptent pas.
  travellers: vos touristes
  people: citoyens de votre couleur en jeu
  goods: Matières Premières
  stores: lieux de stockage
  stock: {phrase: "votre stock de {material}"}
  discount: {phrase: "la remise en Matières Premières sur {building}"}
  found: {phrase: "la quantité de {material} trouvée sur {site}"}
  toll: {phrase: "la quantité de {material} à payer pour couvrir {site}"}
  bill: {phrase: "la quantité de {material} à payer pour {building}"}
  within_means: {phrase: "vous avez les Matières Premières pour {building} sur la meilleure position"}
  payable: {phrase: "vous avez les Matières Premières pour {building} sur {site}"}
  broken_share: pourcentage de Voix que coûte une Promesse rompue
  special_forfeit: Voix que coûte une Promesse spéciale rompue
  outcome: {phrase: "les Voix que rapporte {promise}"}

boards:
  easy_side: Face facile
  expert_side: Face experte

tiles:
  mayor_figure: Figurine du Maire
  grave: Tombe
  city_hall: {name: Mairie, text: "Citoyens et Matières Premières se partagent ses {spots} emplacements."}
  r1: {name: R1, gender: feminine}
  r2: {name: R2, gender: feminine}
  r3: {name: R3, gender: feminine}
  r4: {name: R4, gender: feminine}
  r5: {name: R5, gender: feminine}
  shop1: {name: C1, gender: feminine}
  shop2: {name: C2, gender: feminine}
  shop3: {name: C3, gender: feminine}
  shop4: {name: C4, gender: feminine}
  factory1: {name: U1, gender: feminine}
  factory2: {name: U2, gender: feminine}
  factory3: {name: U3, gender: feminine}
  warehouse: Entrepôt
  refinery: Raffinerie
  harbor: Port
  park1: Petit Parc
  park2: Parc Moyen
  park3: Grand Parc
  school: École
  library: Bibliothèque
  museum: Musée
  metro_station: Station de Métro
  clinic: {name: Clinique, text: Ses emplacements sont réservés aux nouveau-nés.}
  university: {name: Université, text: "Chacun de ses citoyens rapporte {student_votes} Voix."}
  police_station: Poste de Police
  fire_station: Caserne de Pompiers

tokens:
  one_dollar: {name: pièce de 1 $, plural: pièces de 1 $}
  five_dollars: {name: pièce de 5 $, plural: pièces de 5 $}
  council_disc: disque de Conseil
  resident: citoyen
  wood: bois
  stone: pierre
  metal: métal

cards:
  mayor: {name: Maire, text: Vous accueillez le Maire au prochain tour.}
  architect:
    name: Architecte
    gender: masculine
    text: >-
      Le premier Bâtiment Culturel que vous construisez ce tour-ci coûte {architect_discount} Matière Première de
      moins.
  mediator:
    name: Médiateur
    text: >-
      Ce tour-ci, chaque bâtiment payé en argent coûte {mediator_discount} $ de moins, mais au moins
      {mediator_floor} $.
  engineer: {name: Ingénieur, text: Vos Usines ne polluent pas ce tour-ci.}
  supporter: {name: Partisan, text: "Prenez {supporter_money} $ ou {supporter_votes} Voix."}
  urban_planner: {name: Urbaniste, gender: masculine, text: Agrandissez votre Arrondissement d’un cran.}
  city_councilor:
    name: Conseiller Municipal
    text: Avancez tout de suite un disque de Conseil d’un cran, à son prix habituel.
  opponent_card: {name: Opposant, text: Il ne se passe rien.}
  garden_suburb: {name: Cité-jardin, text: "Possédez {target} Parcs."}
  full_shelves: {name: Rayons pleins, text: "Possédez {target} Entrepôts."}
  high_street: {name: Rue commerçante, text: "Possédez une Zone Commerciale de niveau {target} ou plus."}
  back_to_school: {name: Rentrée des classes, text: Possédez une École.}
  balanced_books: {name: Budget équilibré, text: "Terminez la partie avec {target} $."}
  jobs_for_all: {name: Plein emploi, text: "Possédez {target} Usines."}
  boom_town: {name: Ville champignon, text: "Terminez la partie avec {target} citoyens dans votre Arrondissement."}
  family_homes: {name: Maisons familiales, text: "Possédez une Zone Résidentielle de niveau {target} ou plus."}
  arts_quarter: {name: Quartier des arts, text: "Possédez {target} Bâtiments Culturels, Mairie comprise."}
  safe_streets: {name: Rues sûres, text: Possédez un Poste de Secours.}
  seat_at_the_table: {name: Voix au chapitre, text: Amenez un disque de Conseil dans la dernière colonne.}
  seven_by_seven:
    name: 7x7
    text: Construisez sur toute votre zone de départ. Les cases bloquées et les tombes comptent comme construites.
  skyline: {name: Gratte-ciel, text: "Possédez une Zone Résidentielle de niveau {target} ou plus."}
  department_store: {name: Grand magasin, text: Possédez une C4.}
  heavy_industry: {name: Industrie lourde, text: "Possédez {target} U3."}
  city_of_learning: {name: Cité du savoir, text: "Possédez une École, une Bibliothèque et une Université."}
  long_life: {name: Longue vie, text: Ne perdez aucun citoyen à cause de la pollution.}
  deep_pockets: {name: Poches pleines, text: Terminez la partie plus riche que tous les autres.}
  cleanest_air: {name: L’air le plus pur, text: Terminez la partie avec moins de pollution que tous les autres.}
  room_to_grow: {name: Voir grand, text: "Agrandissez votre Arrondissement {target} fois."}

citations:
  Summer rulebook: Livret de règles de Summer
  ludorium.at, review of Small City: ludorium.at, critique de Small City
  bgnachimu.blogspot.com, fan translation, April 2016: bgnachimu.blogspot.com, traduction d’amateur, avril 2016
  note.com/sikieo, fan translation: note.com/sikieo, traduction d’amateur
  boardgamegeek.com, threads 1651016, 1466342 and 1467011: boardgamegeek.com, sujets 1651016, 1466342 et 1467011
  brettspiel-news.de and doctormeeple.es, reviews of the Deluxe edition: >-
    brettspiel-news.de et doctormeeple.es, critiques de l’édition Deluxe
  creakingshelves.com, replayable.fm, theplayersaid.com, vp-spiele.de and trictrac.net: >-
    creakingshelves.com, replayable.fm, theplayersaid.com, vp-spiele.de et trictrac.net
  paytheone.com, component list: paytheone.com, liste du matériel
