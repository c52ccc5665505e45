#import "blocks.typ": *
#show: base

#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let margin = 19mm
#let measure-width = paper-width - 2 * margin
#let side = 41mm // the column of titles

#set text(size: 9.8pt)
#set page(
  width: paper-width, height: paper-height, margin: (x: margin, top: 18mm, bottom: 20mm),
  header: context {
    // A page that opens in the middle of a section says which.
    let before = query(heading.where(level: 1).or(heading.where(level: 2)).before(here()))
    let opening = query(heading.where(level: 1).or(heading.where(level: 2)).after(here())).at(0, default: none)
    let opens-here = opening != none and opening.location().page() == here().page() and opening.location().position().y < 24mm
    if before != () and not opens-here { align(right, text(size: 7.8pt, fill: grey, before.last().body)) }
  },
  footer: context text(size: 7.8pt, fill: grey, grid(
    columns: (1fr, auto, auto), column-gutter: 1.2em, align: horizon,
    data.title + " · " + data.subtitle, data.key,
    text(size: 9pt, weight: "bold", fill: rgb(accent.text), counter(page).display()),
  )),
)
#show heading: it => it.body
#counter(page).update(data.first_page)

#let section(it) = {
  let title = text(font: data.heading, weight: "bold", fill: rgb(it.color.text), title-of(it))
  let name = it.title.at(0).text
  // The heading itself only makes the bookmark; what shows is the title.
  let marked = { place(hide(heading(level: it.level, name))); anchor(it.anchor); title }
  if it.level == 1 {
    block(
      sticky: true, above: 8.5mm, below: 3.6mm, width: 100%, inset: (bottom: 2.4mm),
      stroke: (bottom: 1.6pt + rgb(it.color.main)), text(size: 17pt, marked),
    )
  } else if it.level == 2 {
    block(sticky: true, above: 7mm, below: 3.4mm, text(size: 13pt, marked))
  } else {
    block(sticky: true, above: 5mm, below: 2.8mm, text(size: 10.6pt, marked))
  }
}

#let item(it, side: side, color: accent) = {
  if it.title == () { return anchor(it.anchor) + lines(it.lines, gap: 0.62em) }
  let title = anchor(it.anchor) + spans(it.title)
  if it.is_action {
    let arrow = box(baseline: -0.03em, polygon(fill: rgb(color.main), (0pt, 0pt), (0.5em, 0.3em), (0pt, 0.6em)))
    title = text(fill: rgb(color.text), grid(columns: (0.85em, 1fr), arrow, title))
  }
  if it.is_condition {
    title = pad(left: 1mm, block(stroke: (left: 1pt + rgb(color.main)), inset: (left: 2mm), outset: (y: 0.8mm), text(0.92em, title)))
  }
  grid(columns: (side - 3mm, 1fr), column-gutter: 3mm, title, lines(it.lines))
}

#let rule(it, is-first, sticky) = block(
  breakable: not is-short(it.lines), width: 100%, above: 2mm, below: 2.2mm,
  stroke: if not (is-first or it.is_condition) { (top: hairline) },
  inset: (top: if is-first { 0mm } else if it.is_condition { 0.8mm } else { 2mm }), sticky: sticky, item(it),
)

#let panel(it) = block(
  breakable: not is-short(it.items.map(each => each.lines).join()), width: 100%, above: 2.8mm, below: 2.8mm,
  fill: rgb(it.color.wash), stroke: (left: 2.6pt + rgb(it.color.main)), inset: (left: 3mm, right: 2.5mm, y: 2.4mm),
  {
    let name = linked(it.link, text(size: 8.2pt, tag(it.title, it.color)))
    if it.items.at(0).title == () {
      grid(columns: (side - 3mm, 1fr), name, item(it.items.at(0)))
    } else {
      block(sticky: true, below: 2.6mm, name)
      for each in it.items {
        block(breakable: not is-short(each.lines), spacing: 3.2mm, item(each, side: side - 3mm, color: it.color))
      }
    }
  },
)

#let chips(it) = {
  set par(leading: 1.6mm)
  set text(size: 8.6pt)
  it.chips.map(chip => linked(chip.link, box(
    fill: rgb(chip.color.wash), stroke: 0.6pt + rgb(chip.color.main), radius: 1em, inset: (x: 1.8mm, y: 1.5mm),
    text(fill: rgb(chip.color.text), if chip.number != "" { strong(chip.number) + " " } + chip.text),
  ))).join(box(inset: (x: 0.8mm), text(fill: grey, "›")) + sym.zws)
}

// Down each column in turn.
#let in-columns(cells, count, gutter, spacing) = {
  let columns = cells.chunks(calc.max(1, calc.ceil(cells.len() / count)))
  grid(columns: (1fr,) * count, column-gutter: gutter, ..columns.map(column => stack(spacing: spacing, ..column)))
}

#let drawing(it, square, most, tall: 1) = image(
  it.picture, width: calc.min(square * it.columns, most, tall * most * it.columns / it.rows), alt: "",
)

#let example(it) = block(
  breakable: not is-short(it.lines), width: 100%, spacing: 3mm, radius: 1.5mm, inset: 3mm,
  stroke: (paint: rgb(it.color.main), thickness: 0.6pt, dash: "dashed"),
  {
    let most = if it.figures.len() == 1 { 80mm } else { 52mm }
    let picture(figure) = stack(
      spacing: 1.5mm, drawing(figure.drawing, if figure.drawing.columns < 4 { 15mm } else { 8mm }, most, tall: 1.5),
      align(center, text(size: 8pt, fill: grey, figure.caption)),
    )
    let words = block(below: 2mm, text(weight: "bold", style: "italic", fill: rgb(it.color.text), it.title)) + lines(it.lines)
    let count = calc.min(2, it.figures.len())
    grid(
      columns: (1fr,) + (auto,) * count, gutter: 3.5mm,
      grid.cell(rowspan: calc.max(1, calc.ceil(it.figures.len() / 2)), words), ..it.figures.map(picture),
    )
  },
)

#let cell(it) = if type(it) == dictionary {
  box(drawing(it, 2.5mm, 24mm) + place(top + right, dx: 1.6mm, spans(it.mark)))
} else { lines(it, gap: 0.55em) }

#let group-title(group, count) = table.cell(
  colspan: count, align: left, fill: rgb(group.color.wash), stroke: (left: 2.6pt + rgb(group.color.main)),
  inset: (left: 2.6mm, y: 1.8mm), spans(group.title),
)

#let designs(it) = {
  set text(size: 8.8pt)
  let has-text = it.columns.last().kind == "text"
  let width(column) = if column.kind == "text" { if it.columns.any(each => each.kind == "drawing") { 2.6fr } else { 2.1fr } } else if column.kind == "name" {
    if it.columns.len() <= 4 { 42mm } else { 1.15fr }
  } else if not has-text and it.columns.len() <= 4 { 24mm } else { auto }
  let limited(column, body) = if column.kind == "word" { context block(width: calc.min(measure(body).width, 36mm) + 0.1pt, body) } else { body }
  let rows = it.groups.map(group => group.rows).join()
  let is-small = rows.len() <= 5 and is-short(rows.map(row => row.cells.filter(each => type(each) == array).join()).join(), most: 3000)
  block(breakable: not is-small, table(
    columns: it.columns.map(width),
    align: it.columns.map(column => horizon + if column.kind in ("figure", "drawing") { center } else { left }),
    inset: (x: 1.7mm, y: 1.55mm), stroke: (x, y) => (bottom: if y == 0 { 1pt + rgb(accent.main) } else { hairline }),
    table.header(..it.columns.map(column => text(size: 7.8pt, weight: "bold", fill: grey, column.title))),
    ..for group in it.groups {
      if group.title != () { (table.header(level: 2, group-title(group, it.columns.len())),) }
      for (place, row) in group.rows.enumerate() {
        // A group's title repeats on each page, so its anchor goes in its first row.
        let anchors = anchor(row.anchor) + if place == 0 { anchor(group.anchor) }
        row.cells.zip(it.columns).enumerate().map(((index, (each, column))) => table.cell(
          breakable: type(each) == array and not is-short(each),
          if index == 0 { anchors } + limited(column, cell(each)) + if "number" in row [#metadata(row.number)<row-end>],
        ))
      }
    },
  ))
}

// Two to a line, so that the list can break between any two lines.
#let figures(it) = {
  set text(size: 8.8pt)
  let entry(row, group) = {
    let (name, figure) = row.cells.map(cell)
    let module = if group.title != () { text(size: 7.2pt, tag(group.title.at(0).text, group.color)) + h(0.5em) }
    grid.cell(
      breakable: false, stroke: (bottom: hairline), inset: (y: 1.4mm),
      grid(columns: (1fr, auto), column-gutter: 2mm, module + name, figure),
    )
  }
  grid(columns: (1fr, 1fr), column-gutter: 8mm, ..for group in it.groups { group.rows.map(row => entry(row, group)) })
}

#let legend(entries, gap) = {
  set text(size: 8pt)
  set par(leading: 1.2mm)
  let entry((look, meaning)) = box(grid(
    columns: 2, column-gutter: 1.6mm, align: horizon, image(look, width: 3.6mm, alt: ""), meaning,
  ))
  entries.map(entry).join(gap)
}

#let board(it, width, shared) = block(breakable: false, {
  block(below: 2mm, anchor(it.anchor) + text(font: data.heading, size: 10.6pt, spans(it.title)))
  block(spacing: 2mm, drawing(it.drawing, 9mm, width))
  block(spacing: 2mm, legend(it.legend.filter(entry => entry not in shared), linebreak()))
  set text(size: 8pt)
  lines(it.lines)
})

#let gallery(it) = {
  let widest = calc.max(..it.boards.map(each => each.drawing.columns))
  let count = calc.min(it.boards.len(), if widest > 24 { 1 } else if widest > 14 or it.boards.len() < 3 { 2 } else if it.boards.len() < 7 { 3 } else { 4 })
  let width = calc.min((measure-width - (count - 1) * 7mm) / count, if widest > 24 { 170mm } else { 66mm })
  // What several boards have in common is explained once, above them.
  let entries = it.boards.map(each => each.legend).join()
  let shared = entries.dedup().filter(entry => entries.filter(other => other == entry).len() >= calc.clamp(it.boards.len(), 2, 3))
  if shared != () { block(sticky: true, below: 5mm, legend(shared, h(5mm, weak: true))) }
  grid(columns: (1fr,) * count, column-gutter: 7mm, row-gutter: 6mm, ..it.boards.map(each => board(each, width, shared)))
}

#let listed = data.blocks.filter(it => it.is == "Heading" and it.level <= 2)
#let contents = {
  let entry(it) = context {
    let name = if it.number != "" { it.number + ". " } + it.title.at(0).text
    let page = counter(page).at(label(it.anchor)).first()
    let title = if it.level == 1 { strong(name) } else { pad(left: 3mm, name) }
    link(label(it.anchor), grid(columns: (1fr, auto), column-gutter: 2mm, title, text(fill: grey, str(page))))
  }
  block(width: 100%, above: 6mm, fill: rgb(accent.wash), radius: 2mm, inset: 4.5mm, {
    block(below: 3.2mm, text(font: data.heading, size: 12pt, weight: "bold", fill: rgb(accent.text), data.contents_title))
    set text(size: 9pt)
    in-columns(listed.map(entry), 3, 8mm, 2.1mm)
  })
}

#let banner = block(width: 100%, fill: rgb(accent.main), outset: (x: margin, top: 18mm), inset: (top: 3mm, bottom: 9mm), below: 8mm, {
  set text(fill: rgb(accent.on))
  block(below: 5mm, text(size: 10pt, tracking: 0.16em, upper(data.subtitle)))
  block(below: 7mm, text(font: data.heading, size: if data.title.len() > 26 { 26pt } else { 40pt }, weight: "bold", data.title))
  grid(
    columns: (1fr, auto), align: horizon, text(size: 12pt, data.facts.join("  ·  ")),
    stack(dir: ltr, spacing: 3mm, ..data.emblems.map(name => image(name, width: 8mm, height: 8mm, fit: "contain", alt: ""))),
  )
})
// For volumes.py: the first row that reaches the last page.
#if data.first_page > 1 {
  context {
    let ends = query(<row-end>).map(end => (page: end.location().page(), row: end.value))
    let last = calc.max(..ends.map(end => end.page))
    set document(keywords: str(calc.min(..ends.filter(end => end.page == last).map(end => end.row))))
  }
} else {
  banner
  block(text(size: 12pt, lines(data.intro)))
  if data.credits != "" { block(above: 4mm, text(size: 8.4pt, fill: grey, data.credits)) }
  // A short reference is taken in at a glance.
  if listed.len() > 8 { contents }
}

#for (index, it) in data.blocks.enumerate() {
  let (previous, next) = (data.blocks.at(index - 1), data.blocks.at(index + 1, default: it))
  let left = data.blocks.len() - index - 1
  if it.is == "Heading" { section(it) }
  else if it.is == "Prose" { block(spacing: 2.8mm, sticky: next.is in ("Table", "Listing") or leads-on(data.blocks, index), lines(it.lines)) }
  // The last page never holds a single line, nor does a list begin with one at the foot of a page.
  else if it.is == "Item" { rule(it, previous.is == "Heading", left in range(1, 5) or previous.is != "Item" and next.is == "Item" and left > 0) }
  // A table that volumes.py has moved to the end.
  else if it.is == "Onward" { context block(text(fill: grey, [→ p. #(counter(page).final().first() + 1)])) }
  else if it.is == "Panel" { panel(it) }
  else if it.is == "Example" { example(it) }
  else if it.is == "Chips" { block(spacing: 3.2mm, sticky: leads-on(data.blocks, index), chips(it)) }
  else if it.is == "Listing" { block(below: 4.5mm, in-columns(it.entries.map(spans), 3, 4mm, 2.6mm)) }
  else if it.is == "Gallery" { gallery(it) }
  else if it.columns.at(0).title == "" { figures(it) }
  else { designs(it) }
}
