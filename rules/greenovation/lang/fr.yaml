language: fr
text: >-
  Vous avez {weeks} semaines pour rénover votre logement. Les travaux d’eau, de chaleur et d’électricité allègent vos
  factures et rapportent des points de performance, mais l’énergie grise de leur fabrication vous en coûte.
credits: >-
  D’après le jeu de cartes pédagogique Greenovation, dont le livret ne nomme aucun auteur. Rulewright n’est pas affilié
  à ses créateurs. Les chiffres des cartes sont nos valeurs provisoires, pas les leurs.

kinds:
  resource:
    name: carte Ressource
    text: Des travaux de rénovation. Payez leur prix pour les poser sur votre plateau, où ils réduisent une facture et rapportent des points.
  special: {name: carte Spéciale, plural: cartes Spéciales, text: "Une carte Chance, Action ou Événement."}
  chance:
    name: carte Chance
    text: Un coup de pouce pour qui la joue. Elle reste face visible devant ce joueur.
  action:
    name: carte Action
    text: Un contretemps pour un adversaire. Elle reste face visible devant lui, et c’est lui que « vous » désigne.
  event:
    name: carte Événement
    text: Elle s’applique dès qu’elle est piochée, et « vous » y désigne chaque joueur.

fields:
  category: catégorie
  type: type
  level: {name: niveau, text: "Il distingue les travaux de base de ceux qui s’appuient sur eux, dans une même catégorie."}
  price: prix
  performance: {name: performance, text: Ce que des travaux font économiser. Elle s’ajoute à votre score.}
  grey_energy:
    name: énergie grise
    text: L’énergie qu’il faut pour fabriquer, transporter et éliminer les matériaux. Elle se retire de votre score.

words:
  water: {name: eau, gender: feminine}
  heat: chaleur
  electricity: électricité
  tap: robinet
  shower: douche
  toilet: toilettes
  rainwater: eau de pluie
  treatment: épuration
  window: fenêtre
  roof: toiture
  control: régulation
  boiler: chaudière
  wall: mur
  lighting: éclairage
  appliance: appareil
  generator: production
  storage: stockage

tokens:
  coin_token: pièce

zones:
  deck: pioche
  discards: {name: défausse, text: "Les cartes défaussées ou remplacées, face visible."}
  aside: pile à l’écart
  hand: main
  board: {name: plateau, text: "Votre logement, où vos cartes Ressource sont posées face visible."}
  played: {name: cartes Spéciales en jeu, gender: feminine}

counters:
  coins: pièce
  week: semaine
  holidays: tour à passer
  sender: expéditeur

options:
  paperwork_always_costs: le Dossier égaré coûte des pièces même avec une main vide

values:
  coins_in_box: pièces dans la boîte
  starting_coins: pièces de départ
  weeks: {name: nombre de semaines, gender: masculine}
  weeks_per_payday: semaines entre deux jours de paie
  income: revenu
  full_bill: facture à plein tarif
  saving: économie par carte
  coins_per_point: pièces par point
  hand_size: limite de main
  discard_reward: prime de défausse
  lower_level: niveau inférieur
  upper_level: niveau supérieur
  works: {phrase: "le nombre de cartes de {category} sur votre plateau"}
  works_at_level: {phrase: "le nombre de cartes de niveau {n} de {category} sur votre plateau"}
  bill: {name: facture, phrase: "votre facture de {category}"}
  placeable: {phrase: "{resource} peut rejoindre votre plateau"}
  twin: {phrase: "la carte de votre plateau qui correspond à {card}"}
  well_rounded: {name: maison équilibrée, phrase: votre plateau compte une carte de chaque catégorie}
  score:
    name: score final
    text: >-
      Marquez un point par tranche de {coins_per_point} pièces. Ajoutez la performance des cartes de votre plateau, puis
      retirez leur énergie grise. Le meilleur score l’emporte.

phases:
  game:
    name: La partie
    text: La partie dure {weeks} semaines, avec un jour de paie toutes les {weeks_per_payday} semaines.
  setup:
    name: Mise en place
    text: >-
      Chaque joueur prend {starting_coins} pièces et un plateau ; un espace libre devant lui peut en tenir lieu.
      Mélangez les seules cartes Ressource et distribuez-en {hand_size} à chacun. Mélangez ensuite le reste avec toutes
      les cartes Spéciales pour former la pioche.
  week:
    name: Une semaine
    text: Chacun joue un tour, dans le sens horaire, à commencer par le plus jeune.
  turn:
    name: Un tour
    text: Effectuez une seule action, puis piochez jusqu’à avoir {hand_size} cartes en main.
  payday:
    name: Jour de paie
    text: >-
      Recevez d’abord {income} pièces. Payez ensuite vos factures d’eau, de chaleur et d’électricité. Chacune coûte
      {full_bill} pièces, moins {saving} par carte de sa catégorie sur votre plateau.

actions:
  play:
    name: Jouer une carte Ressource
    text: Payez son prix, que vous devez avoir en entier, et posez-la sur votre plateau.
  replace:
    name: Remplacer une carte Ressource
    text: >-
      Mettez une carte de votre main à la place d’une carte de votre plateau de même catégorie, de même niveau et de
      même type. C’est gratuit.
  use:
    name: Jouer une carte Chance
    text: Posez-la gratuitement devant vous, face visible. Vous en profitez dès cet instant.
  send:
    name: Jouer une carte Action
    text: Posez-la gratuitement devant un adversaire, face visible. Il en applique le texte, et la garde.
  discard:
    name: Se défausser d’une carte
    text: Mettez n’importe quelle carte de votre main dans la défausse, et prenez {discard_reward} pièces.

procedures:
  draw:
    name: Piocher
    phrase: piochez {n} carte(s)
    text: >-
      Un Événement pioché s’applique aussitôt, à tous les joueurs sauf mention contraire. Piochez ensuite à nouveau.
  resolve: {name: Appliquer un Événement, phrase: "appliquez {event}"}
  refill:
    name: Pioche épuisée
    phrase: reconstituez la pioche
    text: Si vous devez piocher alors que la pioche est vide, mélangez la défausse pour en former une nouvelle.
  go_on_holiday: {name: Partir en vacances, phrase: passez votre prochain tour}
  compensate: {name: Payer l’expéditeur, phrase: "donnez {n} pièce(s) à l’expéditeur"}
  mislay:
    name: Une défausse forcée
    text: Vous choisissez la carte, et elle ne vous rapporte rien. Vous perdez les pièces même si votre main est vide.
    phrase: défaussez-vous d’une carte et perdez {n} pièce(s)
  steal:
    name: Vol
    phrase: laissez l’expéditeur vous voler une carte de {category} coûtant au plus {n} pièce(s)
    text: >-
      Le voleur choisit une carte qu’il pourrait poser sur son propre plateau, et la prend sans payer. S’il n’y en a
      aucune, il ne se passe rien. Le coût d’une carte est celui que le voleur aurait à payer.
      La victime garde toute carte qui a perdu l’autre moitié de sa paire.

rules:
  youngest_first: {name: Places, text: Le plus jeune prend la première place.}
  endless_bank:
    name: La banque
    text: La boîte contient {coins_in_box} pièces, mais la banque est inépuisable. Complétez avec ce que vous voulez.
  no_refunds:
    name: Pas de remboursement
    text: Quel que soit votre nombre de cartes dans une catégorie, sa facture ne vous rapporte jamais rien.
  no_debts: {name: Pas de dettes, text: "Si vous devez plus que vous n’avez, payez ce que vous avez."}
  leftovers_and_ties:
    name: Pièces en trop et égalités
    text: Les pièces qui ne font pas un point entier ne comptent pas. Les joueurs à égalité partagent la victoire.
  no_less_than_nothing:
    name: Jamais sous zéro
    text: Aucune carte ne rend négatif un prix ou une énergie grise.
  away:
    name: En vacances
    text: Quand vous passez un tour, vous ne jouez ni ne piochez. Les jours de paie ont lieu quand même.
  pairs:
    name: Les cartes vont par paires
    text: >-
      Chaque carte de niveau {upper_level} exige, déjà sur votre plateau, sa propre carte de niveau {lower_level} de la
      même catégorie.
  no_twins:
    name: Jamais deux pareilles
    text: Votre plateau ne porte jamais deux cartes de même catégorie, de même niveau et de même type.
  like_for_like:
    name: Remplacer à l’identique
    text: Une carte ne peut en remplacer qu’une de même catégorie, de même niveau et de même type.
  groundwork_ahead:
    name: Prendre de l’avance
    text: Vous pouvez jouer plusieurs cartes de niveau {lower_level} d’une catégorie avant tout niveau {upper_level}.
  replaced_cards: {name: Cartes remplacées, text: "Une carte remplacée va dans la défausse, et ne rapporte rien."}
  after_an_event:
    name: Après un Événement
    text: Une fois appliqué, un Événement quitte le jeu. Il ne consomme pas d’action et n’en donne pas.
  out_of_cards:
    name: Plus de cartes
    text: Si les deux piles sont vides, vous ne piochez rien. Si votre main est vide, vous passez.

cards:
  tap_aerators: Mousseurs de robinet
  thermostatic_taps: Mitigeurs thermostatiques
  low_flow_shower_head: Douchette économe
  dual_flush_toilet: Chasse d’eau à double flux
  dry_toilet: Toilettes sèches
  water_butt: Récupérateur d’eau
  buried_rainwater_tank: Cuve d’eau de pluie enterrée
  green_roof: Toiture végétalisée
  recirculating_shower: Douche à recyclage
  greywater_filter: Filtre à eaux grises
  reed_bed: Phytoépuration
  draught_strips: Joints de calfeutrage
  double_glazing: Double vitrage
  glass_wool_loft: Combles en laine de verre
  cellulose_loft: Combles en ouate de cellulose
  radiator_valves: Robinets de radiateur
  smart_thermostat: Thermostat connecté
  gas_condensing_boiler: Chaudière à condensation à gaz
  pellet_condensing_boiler: Chaudière à condensation à pellets
  ground_source_heat_pump: Pompe à chaleur géothermique
  polystyrene_cladding: Isolation en polystyrène
  wood_fibre_cladding: Isolation en fibre de bois
  triple_glazing: Triple vitrage
  led_bulbs: Ampoules LED
  sun_tunnel: Puits de lumière
  switched_power_strips: Multiprises à interrupteur
  energy_monitor: Suivi de consommation
  clothes_line: Corde à linge
  efficient_fridge: Réfrigérateur économe
  balcony_solar_kit: Kit solaire de balcon
  rooftop_solar_panels: Panneaux solaires en toiture
  small_wind_turbine: Petite éolienne
  second_life_battery: Batterie de seconde vie
  lithium_battery: Batterie au lithium

  renovation_grant: Prime à la rénovation
  pay_rise: Augmentation
  energy_adviser: Conseiller en énergie
  salvage_yard: Ressourcerie
  group_purchase: Achat groupé
  feed_in_tariff: Tarif de rachat
  local_materials: Matériaux locaux
  eco_label: Écolabel
  tax_refund: Crédit d’impôt
  open_house: Portes ouvertes

  holiday: Vacances
  plumbing_theft: Vol de plomberie
  heating_theft: Vol de chauffage
  cable_theft: Vol de câbles
  leaking_pipe: Fuite d’eau
  supply_shortage: Pénurie de matériaux
  cowboy_builder: Artisan véreux
  boundary_dispute: Querelle de voisinage
  lost_paperwork: Dossier égaré

  very_cold_winter: Hiver très froid
  summer_drought: Sécheresse estivale
  sunny_spell: Grand soleil

citations:
  Greenovation rulebook: Livret de règles de Greenovation
