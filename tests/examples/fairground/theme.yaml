fonts: {heading: slab, body: sans}
backs: {Rides: art/wheel.svg}
cards: {size: bridge, bleed: 2}
layouts:
  stall: {scale: fit}
  ride:
    background: art/wheel.svg
    boxes:
      - {at: [4, 4], size: [48, 8], show: name, font: heading}
      - {at: [4, 14], size: [48, 8], show: price, prefix: name}
      - {at: [4, 24], size: [48, 40], show: text, valign: top}
      - {at: [4, 76], size: [48, 8], label: Hold on tight, italic: yes}
