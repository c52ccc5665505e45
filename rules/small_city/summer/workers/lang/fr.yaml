language: fr
name: Ouvriers
text: Le Port fait venir un Ouvrier, qui produit plus à l’Usine et pollue davantage.

zones:
  quay: {name: quai, text: "Là où votre Ouvrier attend, hors du plateau."}

rules:
  worker_arrives:
    name: L’Ouvrier arrive
    text: Construire votre Port y place aussitôt votre Ouvrier. Il se déplace dès ce tour.
  worker_stays_local:
    name: Le poste de l’Ouvrier
    text: L’Ouvrier ne va que dans les Usines de son propre Arrondissement.
  worker_waits:
    name: L’Ouvrier sans poste
    text: Faute d’emplacement d’Usine où aller, l’Ouvrier reste au Port, ou y retourne.
  worker_produces:
    name: Le rendement de l’Ouvrier
    text: >-
      L’Ouvrier produit {worker_output} exemplaires de la Matière Première de son emplacement. Il faut à chacun un
      emplacement vide dans un Entrepôt ou à la Mairie.
  worker_pollutes:
    name: L’Ouvrier pollue
    text: >-
      L’Ouvrier ajoute {waste of worker} de pollution à chaque tour où il est dans votre Arrondissement, même au
      Port.
  worker_dies_first:
    name: L’Ouvrier meurt le premier
    text: Quand la pollution tue, l’Ouvrier est le premier à mourir.
  worker_never_returns: {name: Sans retour, text: Un Ouvrier mort ne revient jamais.}
  worker_is_a_citizen:
    name: Un citoyen comme un autre
    text: L’Ouvrier compte parmi les citoyens de votre Arrondissement, et ce qu’il produit est perdu faute de place.

values:
  worker_output: rendement de l’Ouvrier

tokens:
  worker: Ouvrier

cards:
  worked_to_death: {name: Mort à la tâche, text: Terminez la partie avec votre Ouvrier mort.}
