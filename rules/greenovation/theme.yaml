colors:
  accent: "#2e6b45"
  paper: "#fffdf8"
  water: "#1f64a0"
  heat: "#d9603b"
  electricity: "#f2c230"
  price: "#a87400"
  coins: "#a87400"
  performance: "#2e7d3c"
  grey_energy: "#5b6169"

layouts:
  resource:
    color: category
    icon: type
    subtitle: [category, type]
    hide: [kind]
  special:
    reminder: yes

icons:
  greenovation: leaf
  level: up

  # Types of work
  tap: tap
  shower: shower
  toilet: toilet
  rainwater: umbrella
  treatment: wave
  window: window
  roof: house
  control: gauge
  boiler: flame
  wall: brick
  lighting: bulb
  appliance: appliance
  generator: panel
  storage: battery
  green_roof: leaf
  sun_tunnel: sun
  clothes_line: wind
  efficient_fridge: snow
  small_wind_turbine: wind
  smart_thermostat: thermometer
  switched_power_strips: plug

  # Special cards
  chance: clover
  action: target
  renovation_grant: gift
  pay_rise: up
  energy_adviser: person
  salvage_yard: swap
  group_purchase: people
  feed_in_tariff: plug
  local_materials: wood
  eco_label: leaf
  tax_refund: coin
  open_house: key
  holiday: plane
  plumbing_theft: mask
  heating_theft: mask
  cable_theft: mask
  leaking_pipe: tap
  supply_shortage: clock
  cowboy_builder: hammer
  boundary_dispute: flag
  lost_paperwork: page
  very_cold_winter: snow
  summer_drought: thermometer
  sunny_spell: sun
