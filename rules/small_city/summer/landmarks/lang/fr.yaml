language: fr
name: Bâtiments Réels
text: La Statue de la Liberté et le Pont du Golden Gate se dressent dans la mer, et attirent des visiteurs.

kinds:
  landmark: {name: Bâtiment Réel, plural: Bâtiments Réels}

fields:
  magnet: carte qui attire les visiteurs

rules:
  landmark_fame:
    name: Renommée
    text: >-
      Construire un Bâtiment Réel vous donne aussitôt {landmark_steps} crans au Conseil Municipal, sur les seules lignes
      Économie et Tourisme, pour un disque ou deux. Vous recevez chaque bonus atteint.
  free_steps:
    name: Crans gratuits
    text: Les crans d’un Bâtiment Réel ne coûtent rien, et sont perdus si aucun disque ne peut en profiter.
  landmark_visitors:
    name: Visiteurs
    text: >-
      Chaque fois que vous prenez l’Ingénieur, un citoyen de la réserve commune apparaît sur votre Statue ; avec
      l’Architecte, sur votre Pont. Les visiteurs peuvent rester, ou aller n’importe où dès ce tour.

values:
  landmark_steps: crans de Conseil d’un Bâtiment Réel

tiles:
  statue: Statue de la Liberté
  bridge: Pont du Golden Gate

cards:
  lady_liberty: {name: Miss Liberty, text: Construisez votre Statue de la Liberté.}
  golden_gate: {name: Golden Gate, text: Construisez votre Pont du Golden Gate.}
