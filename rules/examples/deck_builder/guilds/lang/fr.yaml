language: fr
name: Les Guildes
text: >-
  Des cartes à capacités, que vous utilisez quand vous voulez pendant votre tour, tant qu’elles sont en jeu, et des cartes
  qui subissent les attaques à votre place.

kinds:
  edict: {name: édit, text: "Il reste au centre de la table, ne s’achète pas et vaut pour tous."}
zones: {notice_board: tableau d’affichage}
counters: {renown: point de renom}
fields:
  ability: une fois par tour
  ally: allié (une fois par tour, avec une autre carte Équipage en jeu)
  salvage: écartez cette carte de votre zone de jeu
values:
  allied:
    name: allié
    phrase: "vous pouvez utiliser la capacité d’allié de {card}"
    text: Une carte est alliée tant que vous avez une autre carte Équipage en jeu.
  empty_piles: {name: pile vide du marché, phrase: le nombre de piles vides du marché}
  belongings: {phrase: vos cartes}

keywords:
  outpost:
    name: avant-poste
    text: >-
      Reste en jeu. Il subit les attaques à votre place. Il absorbe {n} dégâts, puis est défaussé. Une attaque plus faible
      est sans effet.
  fort:
    name: fort
    text: Reste en jeu. Un adversaire qui attaque peut lui attribuer {n} dégâts pour le faire défausser.

procedures:
  acquire:
    name: Acquérir
    phrase: acquérez {card}
    text: Placez la carte dans votre défausse. Une carte qui vous vient du marché de toute autre façon est aussi acquise.
  besiege:
    name: Avant-postes et forts
    phrase: assiégez {victim} avec {n} dégât(s)
    text: >-
      Pour chaque adversaire, l’attaquant dépense les dégâts sur ses avant-postes, puis sur les forts de son choix. Cet
      adversaire subit le reste.

rules:
  fame: {name: Renommée, text: Chaque point de renom vaut 1 prestige à la fin.}
  sieges: {name: Sièges, text: Une attaque rencontre les avant-postes et les forts avant qu’un garde soit montré.}
  acquisitions: {name: Acquisitions, text: Vous acquérez chaque carte qui vous vient du marché.}
  short_decks:
    name: Pioche trop courte
    text: >-
      Quand une carte demande plus de cartes que votre pioche n’en contient, mélangez votre défausse et placez-la sous
      votre pioche.

actions:
  use:
    name: Utiliser une capacité
    text: Chacune de vos cartes en jeu peut utiliser sa capacité une fois à chacun de vos tours.
  rally:
    name: Utiliser une capacité d’allié
    text: Chacune de vos cartes alliées peut utiliser sa capacité d’allié une fois à chacun de vos tours.
  jettison:
    name: Écarter une carte en jeu
    text: Écartez une de vos cartes en jeu qui offre quelque chose en échange.

cards:
  rope_maker: Cordier
  old_ballast: Vieux lest
  harbor_clerk: Commis du port
  signed_charter: Charte signée
  watchtower: {name: Tour de guet, gender: feminine}
  guildhall: Maison des guildes
  press_agent: Recruteur
  tallyman: Pointeur
  toastmaster: Maître de cérémonie
  mixed_lot: Lot assorti
  wrecking_crane: {name: Grue de démolition, gender: feminine}
  building_grant: {name: Prime à la construction, gender: feminine}
