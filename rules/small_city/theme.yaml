colors:
  afloat: "#1565c0"
  accent: "#23577f"
  first_area: "#e4e4e4"
  second_area: "#b8b8b8"
  third_area: "#969696"

# A borough of 10 by 10 then fits on one page.
tiles: {square: 18, token: 15}

copies: {side: 4, material: 16}

layouts:
  building:
    reach: 1
    corner: [price, materials]
    stats: [smoke]
    marks: [spots, afloat]
    # The reference has these in its tables.
    hide: [text, spots, level, grows_into, afloat, culture_needed, homes_needed]
  landmark:
    hide: [text, spots, afloat, magnet]
  action_card:
    corner: [letter]
    hide: [essential]
  promise:
    corner: [worth]
    hide: [target, kept]
  city:
    hide: [front]
  citizen:
    hide: [in_hall, in_career]
  disc:
    size: 20

icons:
  small_city: building
  price: coin
  spots: ring
  afloat: wave
  smoke: cloud
  worth: vote
  action_card: star

  mayor: crown
  architect: temple
  mediator: swap
  engineer: gear
  supporter: vote
  urban_planner: building
  city_councilor: people
  opponent_card: x
  lawyer: page
  executive_assistant: key
  airport: plane
  runway: plane

  garden_suburb: tree
  full_shelves: bag
  high_street: shop
  back_to_school: book
  balanced_books: coin
  jobs_for_all: factory
  boom_town: people
  family_homes: house
  arts_quarter: temple
  safe_streets: shield
  seat_at_the_table: vote
  seven_by_seven: window
  skyline: building
  department_store: shop
  heavy_industry: factory
  city_of_learning: book
  long_life: heart
  deep_pockets: coin
  cleanest_air: wind
  room_to_grow: up
  swimming_lessons: wave
  film_night: camera
  match_day: ring
  fun_for_all: sun
  tenure: book
  running_water: tap
  water_baron: drop
  worked_to_death: skull
