language: fr
name: Les Guildes
text: >-
  Des cartes à capacités, que vous utilisez quand vous voulez pendant votre tour, tant qu’elles sont en jeu, et des cartes
  qui subissent les attaques à votre place.

fields: {ability: une fois par tour, salvage: écartez cette carte de votre zone de jeu}
values: {belongings: {phrase: vos cartes}}

keywords:
  outpost:
    name: avant-poste
    text: Reste en jeu. Une attaque contre vous le frappe d’abord, et {n} dégâts le défaussent. Une attaque plus faible s’y arrête.
  fort:
    name: fort
    text: Reste en jeu. Un adversaire qui attaque peut dépenser {n} de vos dégâts pour le défausser.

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
