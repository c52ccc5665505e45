colors:
  accent: "#2e6b45"
  paper: "#fffdf8"
  price: "#a87400"
  coins: "#a87400"
  performance: "#2e7d3c"
  grey_energy: "#5b6169"

icons:
  greenovation: leaf

layouts:
  resource:
    color: category
    subtitle: [category, type, level]
    hide: [kind]
