format: 1
module: chicago
extends: small_city
name: Chicago
text: The wind off the lake carries pollution away.
comes_with: [america]
per: player
group: city
exclusive: chicago        # only one player can have it

boards:
  chicago_map:
    kind: city
    name: Chicago
    map: |
      21.......~~
      21.......~~
      21.......~~
      21.......~~
      21.......~~
      21.......~~
      21.......~~
      211111111~~
      2222222222~

rules:
  lake_wind:
    name: The Windy City
    effect: decrease fumes of factory by 1 if cells of factory overlaps coast
