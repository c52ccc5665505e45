// Draws the faces of scene.py. All that comes from a pack arrives as data, so none of it can run.
// Typst hashes all that a closure captures, so what is made for each label must never mention `faces`.
#let (faces, pages, ..scene) = json("scene.json")
#set page(margin: 0pt, fill: if scene.transparent { none } else { white })
#set text(font: scene.fonts.body, lang: scene.language, hyphenate: false, overhang: false)
// Lines are measured with their accents and descenders, so text that fits has no ink outside its area.
#set text(top-edge: 0.85em, bottom-edge: -0.22em)
#set par(leading: 0.14em, spacing: 0.42em, linebreaks: "optimized")

#let paint(color) = if color == "" { none } else { rgb(color) }
#let put(area, body) = place(
  top + left, dx: area.at(0) * 1mm, dy: area.at(1) * 1mm,
  block(width: area.at(2) * 1mm, height: area.at(3) * 1mm, body),
)
#let alignments = (left: left, center: center, right: right, top: top, middle: horizon, bottom: bottom)

#let apostrophe = regex("\\pL'\\pL")

#let piece(it) = {
  let body = if it.icon == none { it.text.replace(apostrophe, found => found.text.replace("'", "’")) } else {
    box(height: 1em, width: 1em, baseline: 0.15em, image(it.icon, width: 1em, height: 1em, fit: "contain"))
  }
  set text(weight: "bold") if it.bold
  set text(style: "italic") if it.italic
  set text(fill: rgb(it.color)) if it.color != ""
  set text(size: 0.7em, baseline: -0.4em) if it.text == "†" // raised, as an asterisk is
  if it.scale == 1 { body } else { text(size: it.scale * 1em, body) }
}

#let paragraphs(lines) = for line in lines {
  let body = line.pieces.map(piece).join()
  if line.gap { v(1.05em, weak: true) }
  if line.depth == 0 { par(body) } else {
    let bullet = box(width: 0.8em)[•]
    pad(left: (line.depth - 1) * 0.8em, par(hanging-indent: 0.8em, bullet + body))
  }
}

#let art(it, width, height) = block(
  width: width, height: height, fill: paint(it.fill), radius: 1.4mm, clip: true,
  if it.emblem {
    let side = calc.min(width, height)
    for (share, opacity) in if it.fill == "" { () } else { ((1.9, 22%), (1.4, 32%), (0.9, 85%)) } {
      let radius = side * share / 2
      let halo = circle(radius: radius, fill: white.transparentize(100% - opacity))
      place(dx: width / 2 - radius, dy: height / 2 - radius, block(width: 2 * radius, height: 2 * radius, halo))
    }
    place(center + horizon, if it.picture == none {
      text(font: scene.fonts.heading, size: side * 0.55, top-edge: "cap-height", bottom-edge: "baseline", piece(it.initial))
    } else {
      image(it.picture, width: side * 0.56, height: side * 0.56, fit: "contain")
    })
  } else {
    image(it.picture, width: width, height: height, fit: if it.is_fitted { "contain" } else { "cover" })
  },
)

#let styled(it, size, body) = text(font: scene.fonts.at(it.font), size: size * 1pt, fill: rgb(it.color), body)

// Along its lines and across them.
#let room(it) = {
  let sides = it.area.slice(2).map(length => length * 1mm)
  if calc.odd(calc.quo(it.turn, 90)) { sides.rev() } else { sides }
}

#let written(it, size, above: 0pt) = {
  let (width, height) = room(it)
  let body = align(alignments.at(it.align) + alignments.at(it.valign), styled(it, size, paragraphs(it.lines)))
  let whole = block(width: width, height: height, inset: (top: above), body)
  let turned = if it.turn == 0 { whole } else { rotate(it.turn * 1deg, reflow: true, whole) }
  place(top + left, dx: it.area.at(0) * 1mm, dy: it.area.at(1) * 1mm, turned)
}

#let height-at(it, size) = measure(styled(it, size, paragraphs(it.lines)), width: room(it).first()).height

// The largest size of type at which the text fits, or none. A paragraph hides a word that sticks out
// of it from `measure`, so the long words are measured apart.
#let fitting(it, height, natural) = {
  let (size, floor) = (it.size, calc.min(it.floor, it.size))
  if it.long != () {
    let words = it.long.map(word => box(width: word.depth * 0.8em) + word.pieces.map(piece).join())
    let widest = measure(styled(it, 1, words.join(linebreak()))).width
    size = calc.min(size, (room(it).first() - 0.1pt) / calc.max(widest, 0.1pt))
  }
  while size >= floor {
    if (if size == it.size { natural } else { height-at(it, size) }) <= height + 0.01pt { return size }
    if size == floor { break }
    size = calc.max(floor, size * 0.94)
  }
}

// Of a text that doesn't fit: its start, in a red frame, and a tag that says so.
#let flagged(it, above) = {
  let (x, y, width, height) = it.area
  let start = written((..it, area: (0, 0, width, height), valign: "top"), it.floor, above: above)
  put(it.area, block(width: 100%, height: 100%, clip: true, start))
  put(it.area, rect(width: 100%, height: 100%, outset: 0.5mm, stroke: 0.6mm + rgb("#d1242f")))
  if width > 22 {
    let tag = box(fill: rgb("#d1242f"), inset: 0.8mm, text(size: 7pt, weight: "bold", fill: white, scene.flag))
    put(it.area, align(right + bottom, tag))
  }
}

#let fitted(it, owner) = context {
  let ((width, height), natural, above) = (room(it), height-at(it, it.size), 0pt)
  if it.art != none {
    let gap = if it.lines == () { 0pt } else { 1.5mm }
    let tall = calc.clamp((height - gap - natural).mm(), it.art.least, it.art.most) * 1mm
    let has_room = if it.art.is_rigid { tall >= it.art.most * 1mm } else { tall > 9mm }
    if has_room or it.art.least > 0 {
      put(it.area, art(it.art, width, tall))
      above = tall + gap
    }
  }
  let size = fitting(it, height - above, natural)
  if scene.strict and size != none and size < it.legible { panic("small " + str(owner) + " " + str(it.index)) }
  if size != none { written(it, size, above: above) } else if scene.strict {
    panic("overflow " + str(owner) + " " + str(it.index))
  } else { flagged(it, above) }
}

#let items(index, face) = for it in faces.at(index).items {
  if it.type == "Label" {
    if it.known == none { fitted(it, index) } else { written(it, it.known) }
  } else if it.type == "Panel" {
    let stroke = if it.stroke != "" { it.thickness * 1mm + rgb(it.stroke) }
    put(it.area, rect(width: 100%, height: 100%, fill: paint(it.fill), stroke: stroke, radius: it.radius * 1mm))
  } else if it.type == "Image" {
    put(it.area, image(it.picture, width: 100%, height: 100%, fit: it.fit))
  } else if it.type == "Stroke" {
    let (start, end) = (it.start, it.end).map(point => point.map(length => length * 1mm))
    let stroke = (thickness: it.thickness * 1mm, paint: rgb(it.color), dash: if it.is_dashed { (2mm, 1.5mm) })
    place(top + left, line(start: start, end: end, stroke: stroke))
  } else {
    let body = if it.turn == 0 { face(it.face) } else { rotate(it.turn * 1deg, reflow: true, face(it.face)) }
    place(top + left, dx: it.x * 1mm, dy: it.y * 1mm, body)
  }
}

#let face(index) = {
  let it = faces.at(index)
  block(width: it.width * 1mm, height: it.height * 1mm, outset: it.bleed * 1mm, clip: true, items(index, face))
}

#for index in pages {
  let it = faces.at(index)
  page(width: it.width * 1mm, height: it.height * 1mm, items(index, face))
}
