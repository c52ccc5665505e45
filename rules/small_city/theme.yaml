colors:
  accent: "#23577f"

icons:
  small_city: building
  price: coin
  spots: person
  smoke: cloud
  worth: vote
  culture_needed: temple
  homes_needed: house

# A borough of 10 by 10 then fits on one page.
tiles: {square: 18, token: 14}

layouts:
  building:
    reach: 1
    corner: [price, materials]
    stats: [spots, smoke]
    # The reference has these in its tables.
    hide: [text, level, grows_into, afloat, culture_needed, homes_needed]
  action_card:
    corner: [letter]
    hide: [essential]
  promise:
    corner: [worth]
    hide: [target, kept]
