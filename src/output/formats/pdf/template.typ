// The page. Every string in `data` is shown as text and never evaluated.

#let data = json("document.json")
#let faint = rgb("#57606a")
#let rule = rgb("#c9cfd6")
#let wash = rgb("#f4f6f8")
#let tones = (
  good: rgb("#17692f"), partial: rgb("#855400"), bad: rgb("#b3261e"), pending: rgb("#1a48c4"),
  neutral: faint,
)

// A formula wider than `room` is given in its one-line form, which can wrap.
#let inlines(nodes, room: 30em) = for (kind, ..args) in nodes {
  if kind == "text" { text(args.first()) }
  else if kind == "strong" { strong(inlines(args.first(), room: room)) }
  else if kind == "emphasis" { emph(inlines(args.first(), room: room)) }
  else if kind == "code" { raw(args.first()) }
  else if kind == "toned" { text(fill: tones.at(args.first()), weight: "semibold", args.last()) }
  else {
    let body = formula(args.first())
    context if measure(body).width <= room.to-absolute() { box(body) } else { args.first().alt }
  }
} + []

// On one page, unless that would leave much of the page before it empty.
#let together(body, tallest: 300pt) = layout(size => {
  let short = measure(body, width: size.width).height < tallest
  block(width: 100%, breakable: not short, body)
})

#let headline(level, major, words, aside) = block(
  width: 100%, sticky: true, breakable: false,
  above: if major { 2em } else { 1.5em }, below: 0.8em,
  inset: (bottom: if major { 0.4em } else { 0em }),
  stroke: (bottom: if major { 0.5pt + rule }),
  grid(
    columns: (1fr, auto), column-gutter: 1em, align: bottom,
    heading(level: level, text(size: if major { 13.5pt } else { 11.5pt }, words)),
    if aside != none { text(fill: faint, aside) },
  ),
)

#let tabular(part) = {
  set text(size: if part.small { 8.5pt } else { 10.5pt })
  let titled = part.titles.any(title => title != "")
  let cell(nodes) = if part.roomy and nodes.all(node => node == ("text", "")) { box(height: 7mm) }
    else { inlines(nodes, room: 16em) }
  let body = block(stroke: (y: 0.8pt), table(
    columns: if part.shares == none { part.titles.len() } else { part.shares.map(n => n * 1fr) },
    align: part.numeric.map(numeric => horizon + if numeric { right } else { left }),
    inset: (x: 0.6em, y: 0.55em),
    stroke: (x, y) => (
      top: if y == 1 and titled { 0.5pt } else if y > 0 { 0.4pt + rule },
      left: if part.roomy and x > 0 { 0.4pt + rule },
    ),
    ..if titled { (table.header(..part.titles.map(strong)),) },
    ..part.rows.map(row => row.map(cell)).flatten(),
  ))
  if part.rows.len() <= 12 { together(body) } else { body }
}

#let listing(lines, numbered) = together(block(width: 100%, fill: wash, inset: 0.8em, radius: 2pt, grid(
  columns: (auto, 1fr), column-gutter: if numbered { 1em } else { 0em }, row-gutter: 0.55em,
  align: (right, left),
  ..for (index, line) in lines.enumerate() {
    (if numbered { text(fill: faint, raw(str(index + 1))) }, raw(line + " "))
  },
)))

#let gallery(across, figures) = for row in figures.chunks(across) {
  block(breakable: false, spacing: 1.2em, layout(size => grid(
    columns: (1fr,) * across, align: center,
    ..row.map(each => {
      let width = calc.min(each.width * 0.75pt, size.width / across)
      image(bytes(each.svg), format: "svg", alt: each.alt, width: width)
      block(above: 0.5em, inset: (x: 0.5em), text(size: 9.5pt, fill: faint, each.caption))
    }),
  )))
}

#let blocks(nodes) = for (kind, ..args) in nodes {
  let first = args.first()
  if kind == "heading" { headline(..args) }
  else if kind == "paragraph" { block(sticky: args.last(), par(inlines(first))) }
  else if kind == "list" {
    let items = args.last().map(blocks)
    if first == none { list(..items) } else { enum(start: first, ..items) }
  } else if kind == "equation" { equation(first) }
  else if kind == "tables" { for part in first { block(spacing: 1.2em, tabular(part)) } }
  else if kind == "code" { listing(..args) }
  else if kind == "quote" {
    let words = first.map(text).join(linebreak())
    pad(left: 1em, block(stroke: (left: 1pt + rule), inset: (left: 0.8em, y: 0.3em), par(words + [])))
  } else if kind == "callout" {
    let bar = (left: 2.5pt + tones.at(first))
    together(block(width: 100%, fill: wash, stroke: bar, inset: 0.8em, blocks(args.last())))
  } else if kind == "figures" { gallery(..args) }
  else if kind == "group" {
    // A heading's own space is lost at the top of a group.
    let opening = first.at(0, default: (none,))
    let above = if opening.first() != "heading" { 1.1em } else if opening.at(2) { 2em } else { 1.5em }
    // A question is worth more empty space than a step is.
    let tallest = if opening.first() == "heading" { 440pt } else { 300pt }
    block(above: above, together(blocks(first), tallest: tallest))
  }
  else if kind == "blanks" {
    let blank(words) = block(spacing: 1.9em)[#words #box(width: 1fr, stroke: (bottom: 0.5pt + faint))]
    block(spacing: 1.9em, breakable: false, first.map(blank).join())
  } else {
    let dotted = (bottom: (paint: rule, thickness: 0.6pt, dash: "dotted"))
    for _ in range(first) { block(width: 100%, height: 8mm, above: 0pt, stroke: dotted, breakable: false) }
  }
} + []

#set document(title: data.name, date: none)
#set text(font: "Libertinus Serif", size: 11pt, lang: "en", region: "GB")
#set par(leading: 0.62em, spacing: 0.95em)
#set list(spacing: 0.7em, indent: 0.4em)
#set enum(spacing: 0.7em, indent: 0.4em)
#show raw: set text(font: "DejaVu Sans Mono", size: 1.02em)
#set page(paper: data.paper, margin: (x: 22mm, top: 20mm, bottom: 23mm), footer: context {
  set text(size: 9pt, fill: faint)
  grid(columns: (1fr, auto), column-gutter: 2em, data.name, counter(page).display("1 / 1", both: true))
})

#block(width: 100%, stroke: (bottom: 1pt), inset: (bottom: 0.8em), below: 1.6em, {
  if data.course != "" { block(text(fill: faint, data.course)) }
  if data.title != "" { title(text(size: 20pt, data.title)) }
  if data.subtitle != "" { block(above: 0.9em, text(size: 12pt, fill: faint, data.subtitle)) }
})
#blocks(data.blocks)
