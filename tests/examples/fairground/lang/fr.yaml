language: fr
name: Fête foraine
modules:
  misprints: Coquilles
cards:
  carousel: {name: Manège, flavor: Il tourne.}
