language: fr
text: >-
  Bâtissez un port pour dirigeables. Chacun part du même petit paquet, et achète équipage, cargaisons et bâtiments pour
  l’enrichir. Le plus grand prestige l’emporte.
credits: >-
  Un exemple créé pour Rulewright, dans le genre qu’a fondé Dominion de Donald X. Vaccarino. Nous ne lui sommes pas
  affiliés.

kinds:
  cargo: {name: carte Cargaison, text: Elle est vendue pour vous quand vous commencez vos achats.}
  building: {name: bâtiment, text: "Il ne fait rien dans votre main, mais rapporte des points à la fin."}
  crew: {name: carte Équipage, text: La jouer demande un ordre.}
  guard:
    name: garde
    gender: masculine
    text: Une carte Équipage que vous pouvez aussi montrer depuis votre main quand on vous attaque, pour utiliser sa réaction.

fields: {cost: coût, prestige: {name: point de prestige}, reaction: réaction}

zones:
  market: marché
  deck: pioche
  hand: main
  table: table
  berth: quai
  discards: défausse
  lookout: vigie
  shown: cartes révélées

counters: {round: manche, orders: ordre, buys: achat, coins: pièce, safe: à l’abri de l’attaque}

options: {only_held_cargo_sells: une cargaison qui a quitté la main n’est pas vendue}

values:
  hand_size: taille de main
  last_round: dernière manche
  damage: dégâts que vous subissez
  score: {text: Additionnez le prestige de tous les bâtiments que vous possédez.}

phases:
  game:
    text: >-
      Mélangez votre paquet de départ et piochez {hand_size} cartes. Jouez à tour de rôle jusqu’à la fin de la manche où
      la dernière Tour céleste est achetée, ou de la manche {last_round}.
  turn:
    name: tour
    text: >-
      Ramenez vos cartes à quai sur votre table, et prenez un ordre et un achat. Puis travaillez, achetez et nettoyez.
  working: {name: Travail, text: Jouez des cartes Équipage tant que vous le voulez et que vous avez des ordres.}
  buying:
    name: Achats
    text: >-
      Jouez toutes les cartes Cargaison de votre main. Puis achetez des cartes tant que vous le voulez et que vous avez
      des achats.
  cleanup:
    name: Nettoyage
    text: >-
      Défaussez votre table et votre main, et piochez {hand_size} cartes. Les ordres, achats et pièces inutilisés sont
      perdus.

actions:
  play:
    name: Jouer une carte Équipage
    text: Dépensez un ordre, placez la carte sur votre table, et faites ce qu’elle dit.
  buy:
    name: Acheter une carte
    text: Dépensez un achat et le coût de la carte, et prenez-la sur le marché pour la placer dans votre défausse.

procedures:
  deal:
    name: Nouvelle pioche
    phrase: "distribuez {n} carte(s) dans {place}"
    text: Quand il vous faut une carte d’une pioche vide, mélangez d’abord votre défausse pour en former une nouvelle.
  draw: {name: Piocher, phrase: "piochez {n} carte(s)"}
  rearrange:
    name: Réordonner
    phrase: regardez les {n} premières cartes de votre pioche et replacez-les dans n’importe quel ordre
  dig:
    name: Révéler des cartes
    phrase: révélez des cartes jusqu’à trouver une carte Cargaison
    text: Prenez en main la carte Cargaison trouvée, et défaussez les autres cartes révélées.
  attack:
    name: Attaques
    phrase: "lancez une attaque[ de {n} dégât(s)]"
    text: >-
      Chaque adversaire, à tour de rôle, peut montrer un garde et utiliser sa réaction. Puis il défausse une carte par
      dégât.
  scrap: {name: Écarter, phrase: "écartez {card}", text: Une carte écartée quitte la partie.}
  parry: {name: Parer, phrase: ignorez l’attaque}

keywords:
  dock: {name: à quai, text: "Reste en jeu jusqu’à la fin de votre prochain tour, s’il y a de la place sur votre quai."}

rules:
  no_rebates: {name: Pas de remboursement, text: Aucun coût ne descend sous zéro.}

cards:
  mailbag: Sac postal
  shed: Remise
  tea_chest: Caisse de thé
  silk_bale: Balle de soie
  hangar: Hangar
  sky_tower: {name: Tour céleste, gender: feminine}
  courier: Messager
  bosun: Maître d’équipage
  scrapper: Ferrailleur
  haggler: Marchandeur
  navigator: Navigateur
  prospector: Prospecteur
  captain: {name: Capitaine, gender: masculine}
  night_pilot: {name: Pilote de nuit, gender: masculine}
  pirate: {name: Pirate, gender: masculine}
  sentry: Sentinelle
