// The pages of a worksheet: puzzles under the rules, then first hints, then answers.
#let sheet = json(bytes(sys.inputs.sheet))
#let soft = luma(90)
#let (widest, tallest) = sheet.largest
#let entries = sheet.entries.enumerate(start: 1)

#set document(title: sheet.title, date: none)
#set text(font: sheet.font, lang: sheet.lang, size: 10pt)
#set page(
  width: sheet.paper.at(0) * 1mm,
  height: sheet.paper.at(1) * 1mm,
  margin: (x: 16mm, top: 16mm, bottom: 20mm),
  footer: context text(7.5pt, soft, ligatures: false, grid(
    columns: (1fr, auto),
    column-gutter: 8mm,
    sheet.origin, counter(page).display("1 / 1", both: true),
  )),
)
#show heading: set text(19pt, weight: "regular")

#let head(title, aside: none) = {
  grid(columns: (1fr, auto), align: bottom, column-gutter: 6mm, heading(title), aside)
  v(-1mm)
  line(length: 100%, stroke: 0.6pt)
}
#let caption(number, note) = [#text(13pt, str(number))#h(2.5mm)#text(9pt, soft, note)]
#let picture(svg, alt, ..size) = image(bytes(svg), format: "svg", alt: alt, fit: "contain", ..size)

// Every board of a sheet is drawn to one scale, and none larger than is pleasant to write on.
#let fitted(entry, svg, room, most) = {
  let unit = calc.min(room.width / widest, room.height / tallest, most)
  picture(svg, entry.alt, width: entry.width * unit)
}

#for some in entries.chunks(sheet.columns * sheet.rows) {
  pagebreak(weak: true)
  head(sheet.title, aside: text(9pt, soft)[#sheet.name #box(width: 48mm, stroke: (bottom: 0.4pt + soft))])
  par(sheet.rules)
  if sheet.needs != "" { par(sheet.needs) }
  v(2mm)
  block(height: 1fr, grid(
    columns: (1fr,) * sheet.columns,
    rows: (1fr,) * sheet.rows,
    column-gutter: 8mm,
    row-gutter: 4mm,
    ..some.map(((number, entry)) => layout(room => {
      let room = (width: room.width, height: room.height - 7mm)
      let board = fitted(entry, entry.puzzle, room, 0.32mm)
      align(center, block(align(left, stack(spacing: 2mm, caption(number, entry.grade), board))))
    })),
  ))
}

#pagebreak()
#head(sheet.hints)
#grid(
  columns: (1fr,) * 3,
  column-gutter: 7mm,
  row-gutter: 7mm,
  ..entries.map(((number, entry)) => block(breakable: false, {
    set text(8.5pt)
    set par(spacing: 2.5mm)
    par(caption(number, entry.grade) + linebreak() + entry.hint.look)
    layout(room => {
      let natural = measure(picture(entry.hint.picture, entry.alt))
      let scale = calc.min(room.width / natural.width, 60mm / natural.height)
      picture(entry.hint.picture, entry.alt, width: natural.width * scale)
    })
    par(text(soft, entry.hint.reason))
  })),
)

#pagebreak()
#head(sheet.answers)
#grid(
  columns: (1fr,) * (sheet.columns + 1),
  gutter: 6mm,
  ..entries.map(((number, entry)) => block(breakable: false, layout(room => {
    let board = fitted(entry, entry.answer, (width: room.width, height: 100mm), 0.18mm)
    stack(spacing: 2mm, caption(number, entry.grade), board)
  }))),
)
