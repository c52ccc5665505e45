language: fr
name: Pompes à Eau
text: Une partie plus longue, à la fin de laquelle seuls votent encore les logements qui ont l’eau.

kinds:
  waterworks: {name: Pompe à Eau, plural: Pompes à Eau}

fields:
  pipes: portée

rules:
  longer_game: {name: Une partie plus longue, text: "La partie dure {long_game} tours."}
  drought:
    name: Pas de Voix sans eau
    text: >-
      À partir du tour {first_dry_round}, une Zone Résidentielle ne rapporte que si l’une de ses cases au moins a
      l’eau. Une Pompe à Eau alimente les cases jusqu’à {pump_range} pas orthogonaux ; les fleuves et les mers
      alimentent leurs cases voisines.
  urban_drought:
    name: Avec l’Expansion urbaine
    text: >-
      L’Expansion urbaine décide de la fin de la partie, et il faut toujours l’eau aux logements à partir du tour
      {first_dry_round}.

values:
  long_game: nombre de tours avec les Pompes à Eau
  first_dry_round: premier tour où il faut l’eau
  pump_range: portée d’une Pompe à Eau
  pumps: nombre de Pompes à Eau
  watered: cases alimentées en eau

tiles:
  pump: Pompe à Eau

cards:
  running_water: {name: Eau courante, text: "Construisez {target} Pompes à Eau."}
  water_baron:
    name: Baron de l’eau
    text: Possédez le plus de Pompes à Eau. Une égalité suffit, si vous en avez au moins une.
