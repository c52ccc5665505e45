language: fr
name: Loisirs
text: Une Piscine, un Cinéma et un Stade, qui rapportent des Voix à qui les fréquente.

kinds:
  venue: bâtiment de loisirs

rules:
  leisure_avoids_industry:
    name: Loin de l’industrie
    text: >-
      Un bâtiment de loisirs ne peut pas être construit sous l’influence d’une Usine, de la Raffinerie, du Port ou
      d’un Entrepôt.
  leisure_needs_company:
    name: En bonne compagnie
    text: >-
      Une même case d’un bâtiment de loisirs doit être sous l’influence d’une Zone Résidentielle, d’une Zone
      Commerciale et d’un Parc.
  day_out:
    name: Jour de sortie
    text: >-
      Chacun de vos citoyens présent dans un bâtiment de loisirs, chez vous ou en touriste, vous rapporte
      {leisure_votes} Voix. Il doit en repartir au tour suivant.
  checked_when_built:
    name: À la construction seulement
    text: >-
      Ces conditions comptent au moment de construire le bâtiment de loisirs. L’industrie peut s’installer à côté
      ensuite.

values:
  leisure_votes: Voix d’une visite à un bâtiment de loisirs
  pleasant_area: cases sous l’influence d’une Zone Résidentielle, d’une Zone Commerciale et d’un Parc

tiles:
  pool: Piscine
  cinema: Cinéma
  stadium: Stade

cards:
  swimming_lessons: {name: Cours de natation, text: Construisez votre Piscine.}
  film_night: {name: Soirée cinéma, text: Construisez votre Cinéma.}
  match_day: {name: Jour de match, text: Construisez votre Stade.}
  fun_for_all: {name: Des loisirs pour tous, text: "Construisez votre Piscine, votre Cinéma et votre Stade."}

scenarios:
  the_rulebooks_stadium:
    text: >-
      Un Stade entre ces tuiles serait sous la Zone Résidentielle, la Zone Commerciale et le Parc. Mais aucune de ses
      cases ne serait sous les trois à la fois, et il ne peut donc pas être construit.
