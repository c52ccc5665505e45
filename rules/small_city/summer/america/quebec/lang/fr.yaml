language: fr
name: Québec
text: Un vieux Port dès le départ, une croissance lente et du smog.

words:
  old_docks: Port imprimé

rules:
  printed_harbor:
    name: Un Port dès le départ
    text: >-
      Vous commencez avec le Port imprimé sur votre plateau. Il fonctionne comme le Port habituel, que vous pouvez
      toujours construire.
  harbor_fumes:
    name: Le Vieux-Port pollue
    text: Votre Port imprimé ajoute {smoke of old_harbor} de pollution à chaque tour.
  early_worker: {name: Un Ouvrier précoce, text: Le Port imprimé fait venir votre Ouvrier dès la mise en place.}
  slow_growth:
    name: Une croissance lente
    text: La zone gris foncé ne s’ouvre qu’après deux agrandissements de votre Arrondissement.
  quebec_smog:
    name: Smog
    text: Tant que votre pollution dépasse {smog_threshold}, un citoyen de plus meurt à chaque tour.

boards:
  quebec_map: Québec

tiles:
  old_harbor: Vieux Port
