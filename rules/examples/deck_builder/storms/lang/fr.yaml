language: fr
name: La Saison des orages
text: Captez la foudre en étincelles, qui se gardent d’un tour à l’autre et achètent ce que les pièces seules ne peuvent pas.

fields: {spark_cost: coût en étincelles}
counters: {sparks: étincelle}

keywords:
  charge: {name: charge, text: "Quand vous jouez cette carte, ajoutez {n} à vos étincelles."}
  shield: {name: bouclier, text: "Tant que cette carte est en jeu, les attaques vous font {n} de dégâts en moins."}

rules:
  paying_sparks:
    name: Payer en étincelles
    text: Pour acheter une carte qui a un coût en étincelles, vous devez aussi payer ces étincelles.

cards:
  bottled_lightning: Éclair en bouteille
  kite_flyer: {name: Cerf-voliste, gender: masculine}
  storm_warden: Veilleur d’orages
  lightning_spire: Flèche à foudre
  lightning_rigger: Gréeur de foudre
  stevedore: Docker
  weather_watcher: Guetteur du temps
