// What the reference and the player aid share: the data, the look, and running text.

#let data = json("data.json")
#let accent = data.accent
#let grey = rgb("#5d6570")
#let hairline = 0.4pt + rgb("#d5d9de")

// An aid's type is small enough as it is.
#let smaller(size) = if "versions" in data { 1em } else { size }

#let icon(name, size: 1em) = box(baseline: 0.16em, image(name, width: size, height: size, fit: "contain", alt: ""))
#let anchor(name) = if name != none [#metadata(none)#label(name)]
#let linked(name, body) = if name == none { body } else { link(label(name), body) }

#let span(s) = {
  if s.is_icon { return icon(s.icon) }
  if s.icon != none { icon(s.icon) + sym.wj + box(width: 0.35em) + sym.wj }
  let body = if s.style == "plain" {
    if s.link == none { s.text } else { text(fill: rgb(accent.text), s.text) }
  } else if s.style == "bold" {
    set text(fill: rgb(s.color.text)) if s.color != none
    text(weight: "bold", s.text)
  } else if s.style == "italic" {
    text(style: "italic", s.text)
  } else if s.style == "bold italic" {
    text(weight: "bold", style: "italic", s.text)
  } else if s.style == "mark" {
    // Roboto's dagger is short and low, and after a figure reads as a plus.
    set text(font: "DejaVu Sans", baseline: -0.25em, size: smaller(0.9em)) if s.text == "†"
    text(fill: rgb("#b3261e"), weight: if s.text == "†" { "regular" } else { "bold" }, s.text)
  } else {
    text(size: smaller(0.88em), fill: if s.color == none { grey } else { rgb(s.color.text) }, s.text)
  }
  linked(s.link, body)
}
// A figure stays on the line of what it counts, be that a word or an icon, and never ends a sentence alone.
#let figure-space = regex("\\d (\\pL|$)| \\d+\\.$")
#let apostrophe = regex("\\pL'\\pL|^'s\\b")
#let tied(words) = words.replace(figure-space, found => found.text.replace(" ", "\u{a0}"))
#let curled(words) = words.replace(apostrophe, found => found.text.replace("'", "’"))
#let spans(all) = for s in all { span(s + (text: tied(curled(s.text)))) }

#let lines(all, lead: none, gap: 0.75em) = {
  if all.len() == 1 and all.at(0).depth == 0 { return lead + spans(all.at(0).spans) }
  if lead != none and (all == () or all.at(0).depth > 0) { block(spacing: gap, lead) }
  for (index, line) in all.enumerate() {
    let body = spans(line.spans)
    if line.depth == 0 {
      block(spacing: gap, if index == 0 { lead } + body)
    } else {
      let bullet = text(fill: rgb(accent.main), if line.depth == 1 [•] else [–])
      let indent = (line.depth - 1) * 1em + 0.3em
      block(spacing: gap, inset: (left: indent), grid(columns: (0.9em, 1fr), bullet, body))
    }
  }
}

#let is-short(all, most: 1200) = all.map(line => 80 + line.spans.map(s => s.text.len()).sum(default: 0)).sum(default: 0) < most

// Whether a block only introduces a section that goes on after it, and so shouldn't end a page or a column.
#let leads-on(blocks, index) = {
  let opening = blocks.slice(0, index + 1).rev().position(it => not (it.is == "Chips" or it.is == "Prose" and is-short(it.lines, most: 400)))
  if opening in (none, 0) or index + 1 == blocks.len() { return false }
  let (heading, next) = (blocks.at(index - opening), blocks.at(index + 1))
  heading.is == "Heading" and (next.is != "Heading" or next.level > heading.level)
}

#let tag(name, color) = box(
  fill: rgb(color.main), radius: 2pt, inset: (x: 0.45em), outset: (y: 0.25em),
  text(font: data.body, weight: "bold", fill: rgb(color.on), name),
)

#let badge(number, fill, ink) = circle(
  radius: 0.7em, inset: 0pt, fill: rgb(fill), align(center + horizon, text(size: smaller(0.86em), fill: rgb(ink), number)),
)

#let title-of(heading) = {
  let color = heading.color
  let title = spans(heading.title)
  if heading.tag != "" { title += h(0.6em) + box(baseline: -0.1em, text(size: smaller(0.68em), tag(heading.tag, color))) }
  if heading.number == "" { return title }
  let (fill, ink) = if heading.level <= 2 { (color.main, color.on) } else { (color.wash, color.text) }
  grid(columns: (1.8em, 1fr), align: horizon, pad(y: -0.3em, badge(heading.number, fill, ink)), title)
}

#let base(body) = {
  set document(title: data.title + " · " + data.subtitle, date: none)
  set text(font: data.body, lang: data.lang, fill: rgb(data.ink), hyphenate: false, overhang: false)
  set par(leading: 0.58em, spacing: 0.8em)
  // A word too long for any line may break anywhere, rather than run off the page.
  show regex("\S{28,}"): it => it.text.clusters().join(sym.zws)
  body
}
