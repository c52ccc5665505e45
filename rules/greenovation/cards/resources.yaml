# The rulebook names the two condensing boilers and gives no figures. The rest is our own.
# Cheap cards cut the bills early, and dear ones give the most points for a turn.
# Among cards that can replace each other, a dearer one always nets more points.
source: assumed

cards:
  # Water
  tap_aerators:
    {kind: resource, category: water, type: tap, level: 1, price: 2, performance: 1, grey_energy: 0, count: 3}
  thermostatic_taps:
    {kind: resource, category: water, type: tap, level: 1, price: 4, performance: 4, grey_energy: 1, count: 1}
  low_flow_shower_head:
    {kind: resource, category: water, type: shower, level: 1, price: 3, performance: 2, grey_energy: 0, count: 2,
     name: Low-flow shower head}
  dual_flush_toilet:
    {kind: resource, category: water, type: toilet, level: 1, price: 3, performance: 3, grey_energy: 1, count: 2,
     name: Dual-flush toilet}
  dry_toilet:
    {kind: resource, category: water, type: toilet, level: 1, price: 5, performance: 4, grey_energy: 0, count: 1}
  water_butt:
    {kind: resource, category: water, type: rainwater, level: 1, price: 2, performance: 2, grey_energy: 1, count: 3}
  buried_rainwater_tank:
    {kind: resource, category: water, type: rainwater, level: 2, price: 6, performance: 8, grey_energy: 3, count: 2}
  green_roof:
    {kind: resource, category: water, type: rainwater, level: 2, price: 7, performance: 7, grey_energy: 1, count: 1}
  recirculating_shower:
    {kind: resource, category: water, type: shower, level: 2, price: 5, performance: 6, grey_energy: 2, count: 2}
  greywater_filter:
    {kind: resource, category: water, type: treatment, level: 2, price: 4, performance: 5, grey_energy: 2, count: 2}
  reed_bed:
    {kind: resource, category: water, type: treatment, level: 2, price: 8, performance: 6, grey_energy: 0, count: 1}

  # Heat
  draught_strips:
    {kind: resource, category: heat, type: window, level: 1, price: 2, performance: 1, grey_energy: 0, count: 3}
  double_glazing:
    {kind: resource, category: heat, type: window, level: 1, price: 4, performance: 6, grey_energy: 3, count: 2}
  glass_wool_loft:
    {kind: resource, category: heat, type: roof, level: 1, price: 3, performance: 4, grey_energy: 2, count: 2,
     name: Glass wool in the loft}
  cellulose_loft:
    {kind: resource, category: heat, type: roof, level: 1, price: 4, performance: 3, grey_energy: 0, count: 2,
     name: Cellulose in the loft}
  radiator_valves:
    {kind: resource, category: heat, type: control, level: 1, price: 2, performance: 2, grey_energy: 1, count: 3}
  smart_thermostat:
    {kind: resource, category: heat, type: control, level: 1, price: 4, performance: 4, grey_energy: 1, count: 2}
  gas_condensing_boiler:
    kind: resource
    category: heat
    type: boiler
    level: 2
    price: 4
    performance: 6
    grey_energy: 3
    count: 2
    source: {status: rulebook, ref: Greenovation rulebook}
    sources: {level: assumed, price: assumed, performance: assumed, grey_energy: assumed, count: assumed}
  pellet_condensing_boiler:
    kind: resource
    category: heat
    type: boiler
    level: 2
    price: 7
    performance: 7
    grey_energy: 1
    count: 2
    source: {status: rulebook, ref: Greenovation rulebook}
    sources: {level: assumed, price: assumed, performance: assumed, grey_energy: assumed, count: assumed}
  ground_source_heat_pump:
    {kind: resource, category: heat, type: boiler, level: 2, price: 9, performance: 10, grey_energy: 3, count: 1,
     name: Ground-source heat pump}
  polystyrene_cladding:
    {kind: resource, category: heat, type: wall, level: 2, price: 5, performance: 8, grey_energy: 4, count: 2}
  wood_fibre_cladding:
    {kind: resource, category: heat, type: wall, level: 2, price: 8, performance: 7, grey_energy: 1, count: 1,
     name: Wood-fibre cladding}
  triple_glazing:
    {kind: resource, category: heat, type: window, level: 2, price: 6, performance: 8, grey_energy: 3, count: 2}

  # Electricity
  led_bulbs:
    {kind: resource, category: electricity, type: lighting, level: 1, price: 2, performance: 2, grey_energy: 1, count: 3,
     name: LED bulbs}
  sun_tunnel:
    {kind: resource, category: electricity, type: lighting, level: 1, price: 5, performance: 4, grey_energy: 1, count: 1}
  switched_power_strips:
    {kind: resource, category: electricity, type: control, level: 1, price: 2, performance: 1, grey_energy: 0, count: 3}
  energy_monitor:
    {kind: resource, category: electricity, type: control, level: 1, price: 3, performance: 3, grey_energy: 1, count: 2}
  clothes_line:
    {kind: resource, category: electricity, type: appliance, level: 1, price: 3, performance: 2, grey_energy: 0, count: 2}
  efficient_fridge:
    {kind: resource, category: electricity, type: appliance, level: 1, price: 4, performance: 5, grey_energy: 2, count: 1}
  balcony_solar_kit:
    {kind: resource, category: electricity, type: generator, level: 2, price: 4, performance: 5, grey_energy: 2, count: 2}
  rooftop_solar_panels:
    {kind: resource, category: electricity, type: generator, level: 2, price: 8, performance: 10, grey_energy: 4, count: 2}
  small_wind_turbine:
    {kind: resource, category: electricity, type: generator, level: 2, price: 6, performance: 7, grey_energy: 2, count: 1}
  second_life_battery:
    {kind: resource, category: electricity, type: storage, level: 2, price: 5, performance: 5, grey_energy: 1, count: 2,
     name: Second-life battery}
  lithium_battery:
    {kind: resource, category: electricity, type: storage, level: 2, price: 7, performance: 9, grey_energy: 4, count: 1}
