language: fr
name: Miami
text: Tout le monde veut vivre en bord de mer.

values:
  seafront_has_room: {name: place sur la côte, phrase: une case côtière est libre}
  on_seafront: {name: position sur la côte, phrase: "{site} est sur la côte"}

rules:
  seafront_first:
    name: Le front de mer d’abord
    text: >-
      Tant qu’une case côtière est libre, une nouvelle Zone Résidentielle doit être bâtie sur la côte. Elle peut
      s’agrandir vers l’intérieur.
  wholly_coastal:
    name: Tout entière sur la côte
    text: Toutes les cases de cette nouvelle Zone doivent être côtières.
  mayor_fills_seafront:
    name: Le Maire sur la côte
    text: Une case côtière occupée par la figurine du Maire n’est pas libre.
  quiet_seafront:
    name: Un front de mer paisible
    text: Aucune Zone Commerciale ni aucune Usine ne peut couvrir une case côtière.
  ocean_view:
    name: Vue sur l’océan
    text: Pour une Zone Résidentielle qui a une case côtière, la mer compte comme un Bâtiment Culturel.
  cheap_seafront:
    name: Pas de surcoût
    text: Les cases côtières ne coûtent rien de plus, et les cases d’eau du Port reposent sur la mer.

boards:
  miami_map: Miami
