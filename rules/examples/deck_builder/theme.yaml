# A layout of boxes, as an example. A poker card is 63.5 by 88.9 mm.
colors:
  accent: "#1c3553"
  paper: "#fbf5e6"
  coins: "#a87400"

icons:
  deck_builder: cloud
  tea_chest: leaf
  silk_bale: gem
  shed: house
  hangar: factory
  courier: wind
  bosun: anchor
  scrapper: hammer
  haggler: coin
  navigator: gauge
  prospector: mountain
  captain: crown
  night_pilot: moon
  pirate: skull

layouts:
  card:
    boxes:
      - {at: [0, 0], size: [63.5, 43], picture: sky.svg, fill: light}
      - {at: [0, 0], size: [63.5, 13.5], fill: own}
      - {at: [4, 2.5], size: [55.5, 10], show: name, font: heading, text_size: 15, bold: yes, align: center, color: paper}
      - {at: [20.75, 17], size: [22, 22], show: icon, fill: paper, color: own, radius: 11, padding: 4.5}
      - {at: [4, 45], size: [55.5, 31], show: text, text_size: 11.5, align: center}
      - {at: [0, 77], size: [63.5, 11.9], fill: own}
      - {at: [3.5, 78.5], size: [14, 7.5], show: cost, fill: paper, radius: 3.75, text_size: 13, bold: yes, align: center}
      - {at: [18.5, 78.5], size: [26.5, 7.5], show: kind, font: heading, text_size: 10, align: center, color: paper}
      - {at: [46, 78.5], size: [14, 7.5], show: prestige, fill: paper, radius: 3.75, text_size: 13, bold: yes, align: center}
  building:
    reminder: yes
