language: fr
name: Plage
text: >-
  Des Arrondissements en bord de mer. Construire sur la côte coûte cher, mais la mer compte comme un Bâtiment
  Culturel.

rules:
  dear_coast:
    name: La côte est chère
    text: >-
      Chaque case côtière sur laquelle vous construisez ou vous étendez coûte {coastal_surcharge} $ de plus. Une case
      que vous ne pouvez pas payer vous est interdite.
  sea_view:
    name: Vue sur la mer
    text: Pour une Zone Résidentielle qui a une case côtière, la mer compte comme un Bâtiment Culturel.
  dearer_harbor: {name: Le Port, text: "Le Port coûte {harbor_cost} $ en tout."}
  everything_pays:
    name: Qui paie la côte
    text: >-
      Le Port paie ses cases côtières en plus de ses {price of harbor} $, tout comme un bâtiment gratuit du Conseil.
      Poser la Mairie ne coûte rien.

values:
  coastal_surcharge: surcoût d’une case côtière
  harbor_cost: coût du Port, cases côtières comprises

boards:
  easy_beach: Plage, face facile
  expert_beach: Plage, face experte

scenarios:
  the_sea_lifts_an_r2_to_an_r3:
    text: >-
      Sous l’École et la Mairie, la R1 passe au niveau 2. Loin de la mer, elle s’arrête là. Si elle paie une case
      côtière, la mer l’atteint aussi, et elle passe au niveau 3.
