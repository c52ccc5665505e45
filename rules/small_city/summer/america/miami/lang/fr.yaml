language: fr
name: Miami
text: Tout le monde veut vivre en bord de mer.

rules:
  seafront_first:
    name: Le front de mer d’abord
    text: >-
      Tant qu’une case côtière est libre, une nouvelle Zone Résidentielle doit reposer entièrement sur la côte. Elle
      peut croître vers l’intérieur.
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
