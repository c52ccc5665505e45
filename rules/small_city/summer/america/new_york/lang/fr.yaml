language: fr
name: New York
text: Central Park purifie l’air, et enjamber le fleuve coûte cher.

words:
  park_lawns: Central Park

rules:
  strollers_move_on:
    name: Les promeneurs circulent
    text: Central Park n’accueille pas de touristes, et ses citoyens doivent changer d’emplacement à chaque tour.
  printed_central_park:
    name: Central Park
    text: Vous commencez avec Central Park, imprimé sur votre plateau, qui accueille {spots of central_park} citoyens.
  river_needs_metal:
    name: Le fleuve
    text: Chaque case de fleuve sur laquelle vous construisez ou vous étendez coûte {river_toll} métal.
  fresh_air:
    name: Le grand air
    text: Les citoyens de Central Park réduisent la pollution successivement de {stroll_scale}.
  strollers_pollute:
    name: Les promeneurs polluent aussi
    text: >-
      Chaque citoyen de Central Park ajoute toujours sa propre pollution, et le Parc la réduit toujours comme les
      autres.

values:
  river_toll: métal par case de fleuve
  stroll_scale: barème des citoyens de Central Park

boards:
  new_york_map: New York

tiles:
  central_park: {name: Central Park, plural: Central Park}
