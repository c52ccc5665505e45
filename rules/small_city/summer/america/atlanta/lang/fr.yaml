language: fr
name: Atlanta
text: Un départ à l’étroit, à côté d’un Aéroport animé.

words:
  runway: Aéroport imprimé

options:
  passengers_may_wait: les passagers peuvent attendre

rules:
  printed_airport:
    name: Un Aéroport dès le départ
    text: Vous commencez avec l’Aéroport imprimé sur votre plateau.
  airport_fumes:
    name: L’Aéroport pollue
    text: Votre Aéroport ajoute {smoke of airport} de pollution à chaque tour.
  northward_growth:
    name: S’agrandir vers le nord
    text: Votre premier agrandissement ouvre les cases gris clair, et le deuxième les cases gris foncé.
  arrivals:
    name: Arrivées
    text: Au début de chaque tour, un citoyen atterrit à votre Aéroport.
  departures:
    name: Quitter l’Aéroport
    text: Un citoyen à votre Aéroport peut se déplacer comme les autres, y compris en touriste, ou continuer d’attendre.
  arrivals_from_supply:
    name: Qui atterrit
    text: Le citoyen vient de la réserve commune, et seulement si l’Aéroport est vide.

boards:
  atlanta_map: Atlanta

tiles:
  airport: Aéroport
