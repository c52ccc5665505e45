#let data = json("errata.json")
#let (width, height) = data.paper
#set document(title: data.game + ": " + data.title)
#set page(width: width * 1mm, height: height * 1mm, margin: 20mm, numbering: "1/1")
#set text(font: data.fonts.body, size: 10.5pt, lang: data.language)
#set list(spacing: 0.9em, marker: text(fill: rgb(data.colors.heading))[•])
#show heading: set text(font: data.fonts.heading, size: 14pt, fill: rgb(data.colors.heading))
#show heading: set block(above: 1.6em, below: 0.9em)

#block(width: 100%, inset: 6mm, radius: 2mm, fill: rgb(data.colors.band), {
  set text(font: data.fonts.heading, fill: rgb(data.colors.title))
  text(size: 24pt, weight: "bold", data.title)
  h(1fr)
  text(size: 14pt, data.game)
})

#for section in data.sections {
  heading(section.title)
  list(..section.lines)
}
