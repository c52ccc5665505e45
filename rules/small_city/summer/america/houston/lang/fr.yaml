language: fr
name: Houston
text: De l’industrie dès le départ, un centre-ville cher et une autoroute.

words:
  downtown: {name: centre-ville, gender: masculine}
  beltway: première couronne
  highway: autoroute
  oil_works: {name: U3 imprimée, plural: U3 imprimée, gender: feminine}
  north_depot: premier Entrepôt imprimé
  west_depot: second Entrepôt imprimé

rules:
  printed_industry:
    name: De l’industrie dès le départ
    text: Vous commencez avec l’U3 et les deux Entrepôts imprimés sur votre plateau.
  land_prices:
    name: Le prix du terrain
    text: >-
      Un bâtiment qui coûte de l’argent se paie à la case : {downtown_price} $ au centre-ville, {beltway_price} $ dans
      la première couronne, et {suburb_price} $ en banlieue.
  growth_stays_free:
    name: Agrandir reste gratuit
    text: Le prix à la case remplace le prix habituel, et agrandir ne coûte toujours rien.
  highway_delivers:
    name: L’autoroute
    text: >-
      Un Bâtiment Culturel qui couvre une partie de l’autoroute coûte {highway_discount} Matière Première de moins, à
      votre choix. La longer ne suffit pas.

values:
  downtown_price: prix d’une case au centre-ville
  beltway_price: prix d’une case en première couronne
  suburb_price: prix d’une case en banlieue
  highway_discount: remise de l’autoroute

boards:
  houston_map: Houston
