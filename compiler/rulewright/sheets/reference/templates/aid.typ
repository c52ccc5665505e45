// The fullest version of the text that fits on one page at a readable size, or else the shortest on several.

#import "blocks.typ": *
#show: base

#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let (margin, gutter) = (11mm, 5.5mm)
#set page(width: paper-width, height: paper-height, margin: margin)

#let item(it, color) = {
  let ink = if it.is_action { rgb(color.text) } else { rgb(data.ink) }
  let lead = if it.title != () { text(fill: ink, spans(it.title)) + h(0.5em) }
  pad(left: if it.is_condition { 1em } else { 0em }, lines(it.lines, lead: lead, gap: 0.6em))
}

#let piece(it) = if it.is == "Heading" {
  let title = text(font: data.heading, weight: "bold", fill: rgb(it.color.text), title-of(it))
  if it.level == 1 {
    pad(top: 0.5em, block(width: 100%, inset: (bottom: 0.45em), stroke: (bottom: 1.2pt + rgb(it.color.main)), text(1.35em, title)))
  } else if it.level == 2 { pad(top: 0.7em, bottom: 0.2em, text(1.15em, title)) } else { pad(top: 0.3em, bottom: 0.1em, title) }
} else if it.is == "Prose" {
  lines(it.lines, gap: 0.6em)
} else if it.is == "Item" {
  item(it, accent)
} else if it.is == "Table" {
  table(
    columns: it.columns.map(column => if column.kind == "text" { 1fr } else { auto }),
    align: it.columns.map(column => if column.kind == "text" { left } else { right }),
    inset: (x: 0.3em, y: 0.35em), stroke: (bottom: hairline, rest: none),
    ..it.columns.map(column => text(weight: "bold", fill: grey, column.title)),
    ..for group in it.groups { for row in group.rows { row.cells.map(each => lines(each, gap: 0.5em)) } },
  )
} else {
  block(
    width: 100%, fill: rgb(it.color.wash), stroke: (left: 2pt + rgb(it.color.main)), inset: (left: 0.6em, rest: 0.4em),
    for (index, each) in it.items.enumerate() {
      let name = if index == 0 { tag(it.title, it.color) + h(0.5em) }
      block(spacing: 0.65em, lines(each.lines, lead: name + if each.title != () { spans(each.title) + h(0.5em) }, gap: 0.6em))
    },
  )
}

// Headings stay with what follows them, so they make one unit with it. An aside stays with what it follows.
#let units(blocks, size) = {
  let (found, open) = ((), ())
  for (index, it) in blocks.enumerate() {
    let is-aside = it.is == "Prose" and it.lines.first().spans.any(s => s.style == "quiet")
    if is-aside and open == () and found != () { open = found.pop() }
    open.push(block(width: 100%, piece(it)))
    if not (it.is == "Heading" or leads-on(blocks, index)) or open.len() > 4 { found.push(open); open = () }
  }
  (found + (open,)).filter(unit => unit != ()).map(unit => text(size: size, stack(spacing: 0.9em, ..unit)))
}

// Fills columns of this height in turn; none if that takes more than `count`.
#let packed(heights, gap, count, height) = {
  let (columns, used) = (((),), -gap)
  for (index, each) in heights.enumerate() {
    if each > height { return none }
    if used + gap + each > height { columns.push(()); used = -gap }
    columns.last().push(index)
    used += gap + each
  }
  if columns.len() <= count { columns }
}

#let laid-out(blocks, size, room) = {
  let count = if size < 8.6pt { 3 } else if size < 15pt { 2 } else { 1 }
  let (all, gap) = (units(blocks, size), 0.9 * size)
  let heights = all.map(unit => measure(unit, width: (room.width - (count - 1) * gutter) / count).height)
  if packed(heights, gap, count, room.height) == none { return none }
  // The lowest height that still fits leaves the columns level.
  let level = range(25, 51).map(step => packed(heights, gap, count, room.height * step / 50)).find(found => found != none)
  grid(columns: (1fr,) * count, column-gutter: gutter, ..level.map(column => stack(spacing: gap, ..column.map(index => all.at(index)))))
}

#let sizes = (17, 15, 14.5, 13.5, 12, 11, 10.3, 9.6, 9, 8.5, 8.2, 8).map(size => size * 1pt)

#let banner = block(width: 100%, fill: rgb(accent.main), radius: 2mm, inset: (x: 5mm, y: 4mm), text(fill: rgb(accent.on), grid(
  columns: (1fr, auto), column-gutter: 4mm, align: horizon,
  text(font: data.heading, size: 20pt, weight: "bold", data.title), text(size: 10pt, tracking: 0.14em, upper(data.subtitle)),
)))
#let key = align(right, text(size: 8pt, fill: grey, data.key))

#context {
  let width = paper-width - 2 * margin
  let room = (width: width, height: paper-height - 2 * margin - measure(banner, width: width).height - 11mm)
  let version = data.versions.find(it => laid-out(it.blocks, it.smallest * 1pt, room) != none)
  if version != none {
    let size = sizes.find(size => size <= data.largest * 1pt and laid-out(version.blocks, size, room) != none)
    block(height: 100%, grid(
      rows: (auto, 1fr, auto), row-gutter: (5mm, 2mm), columns: 100%, banner, laid-out(version.blocks, size, room), key,
    ))
  } else {
    set page(footer: key, margin: (bottom: margin + 5mm))
    block(below: 5mm, banner)
    set text(size: 9pt)
    let pieces = data.versions.last().blocks.map(it => block(width: 100%, spacing: 0.9em, sticky: it.is == "Heading", piece(it)))
    columns(2, gutter: gutter, pieces.join())
  }
}
