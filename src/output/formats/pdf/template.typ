// The page. Every string in `data` is shown as text and never evaluated.
// Nothing here calls `measure` or `layout`, which are slow: flow.rs has decided what fits where.

#let faint = rgb("#57606a")
#let rule = rgb("#c9cfd6")
#let wash = rgb("#f4f6f8")
#let tones = (
  good: rgb("#17692f"), partial: rgb("#855400"), bad: rgb("#b3261e"), pending: rgb("#1a48c4"),
  neutral: faint,
)
#let alignments = (left: horizon + left, centre: horizon + center, right: horizon + right)

#let inlines(nodes) = for node in nodes {
  if type(node) == str { [#node]; continue }
  let (kind, first, ..rest) = node
  if kind == "formula" {
    let (spoken, needs-box) = rest
    let formula = math.equation(alt: spoken, maths(first))
    if needs-box { box(formula) } else { formula }
  } else if kind == "matrix" {
    box(inset: (y: 0.4em), math.equation(alt: rest.first(), math.display(maths(first))))
  } else if kind == "strong" { strong(inlines(first)) }
  else if kind == "emphasis" { emph(inlines(first)) }
  else if kind == "code" { raw(first) }
  else if kind == "toned" { text(fill: tones.at(rest.first()), weight: "semibold", first) }
  else if kind == "link" { link(rest.first(), text(fill: tones.pending, inlines(first))) }
  else if kind == "picture" {
    let (alt, (width, height)) = rest
    box(image(first, alt: alt, width: width * 0.75pt, height: height * 0.75pt, fit: "contain"))
  } else { linebreak() }
} + []

#let headline(words, level, major, aside) = {
  let title = heading(level: level, text(size: if major { 13.5pt } else { 11.5pt }, inlines(words)))
  block(
    width: 100%, breakable: false, above: if major { 2em } else { 1.5em }, below: 0.8em,
    inset: (bottom: if major { 0.4em } else { 0em }),
    stroke: (bottom: if major { 0.5pt + rule }),
    if aside == none { title } else {
      grid(columns: (1fr, auto), column-gutter: 1em, align: bottom, title, text(fill: faint, aside))
    },
  )
}

#let tabular(part) = {
  set text(size: part.size * 1em)
  let blank = if part.roomy { box(height: 6mm) } else { [] }
  table(
    columns: if part.shares == none { part.align.len() } else { part.shares.map(n => n * 1fr) },
    align: part.align.map(name => alignments.at(name)),
    stroke: (x: none, y: 0.4pt + rule),
    ..if part.roomy { range(1, part.align.len()).map(x => table.vline(x: x, stroke: 0.4pt + rule)) },
    table.hline(stroke: 0.8pt + black),
    ..if part.titles != () {
      (table.header(..part.titles.map(title => strong(inlines(title))), table.hline(stroke: 0.5pt + black)),)
    },
    ..for cell in part.cells { (if cell == none { blank } else { inlines(cell) },) },
    table.hline(stroke: 0.8pt + black),
  )
}

#let listing(lines, numbered) = block(width: 100%, fill: wash, inset: 0.8em, radius: 2pt, grid(
  columns: (auto, 1fr), column-gutter: if numbered { 1em } else { 0em }, row-gutter: 0.55em,
  align: (right, left),
  ..for (index, line) in lines.enumerate() {
    (if numbered { text(fill: faint, raw(str(index + 1))) }, raw(line + " "))
  },
))

#let drawing(figure) = {
  image(bytes(figure.svg), format: "svg", alt: figure.alt, width: figure.width * 1em)
  block(above: 0.5em, inset: (x: 0.5em), text(size: 9.5pt, fill: faint, figure.caption))
}

#let blocks(nodes) = for (kind, first, ..rest) in nodes {
  if kind == "paragraph" { par(inlines(first)) }
  else if kind == "keep" {
    let (whole, leads, above) = rest
    block(width: 100%, breakable: not whole, sticky: leads, above: above * 1em, blocks(first))
  } else if kind == "equation" { equation(first, ..rest) }
  else if kind == "heading" { headline(first, ..rest) }
  else if kind == "table" { tabular(first) }
  else if kind == "list" {
    let items = first.map(blocks)
    if rest.first() == none { list(..items) } else { enum(start: rest.first(), ..items) }
  } else if kind == "callout" {
    let bar = (left: 2.5pt + tones.at(rest.first()))
    block(width: 100%, fill: wash, stroke: bar, inset: 0.8em, blocks(first))
  } else if kind == "figures" {
    block(breakable: false, grid(columns: (1fr,) * rest.first(), align: center, ..first.map(drawing)))
  } else if kind == "beside" {
    block(breakable: false, grid(
      columns: (1fr, rest.first().width * 1em), column-gutter: 1.2em, align: (left, center),
      blocks(first), drawing(rest.first()),
    ))
  } else if kind == "code" { listing(first, ..rest) }
  else if kind == "quote" {
    let words = first.map(text).join(linebreak())
    pad(left: 1em, block(stroke: (left: 1pt + rule), inset: (left: 0.8em, y: 0.3em), par(words + [])))
  } else if kind == "pictures" { align(center, par(inlines(first))) }
  else if kind == "rule" { line(length: 100%, stroke: 0.5pt + rule) }
  else if kind == "blanks" {
    let blank(words) = block(spacing: 1.9em)[#words #box(width: 1fr, stroke: (bottom: 0.5pt + faint))]
    block(spacing: 1.9em, breakable: false, first.map(blank).join())
  } else {
    let dotted = line(length: 100%, stroke: (paint: faint, thickness: 0.5pt, dash: "dotted"))
    let lines = stack(..(pad(top: 8mm, dotted),) * first)
    block(breakable: rest.first(), above: 0pt, inset: (bottom: 2mm), lines)
  }
} + []

#let data = json("document.json")

#set document(title: data.name, date: none)
#set text(font: "Libertinus Serif", size: 11pt, lang: data.language)
#set par(leading: 0.62em, spacing: 0.95em)
#set block(spacing: 1.1em)
#set list(spacing: 0.7em, indent: 0.4em)
#set enum(spacing: 0.7em, indent: 0.4em)
#set table(inset: (x: 0.6em, y: 0.5em))
#show raw: set text(font: "DejaVu Sans Mono", size: 1.02em)
#show math.equation.where(block: true): set align(left)
#show math.equation.where(block: true): set block(breakable: true)
#show math.equation.where(block: true): set par(leading: 0.8em)
#set page(paper: data.paper, margin: (x: 22mm, top: 20mm, bottom: 23mm), footer: {
  set text(size: 9pt, fill: faint)
  [#data.name #h(1fr) #context counter(page).display("1 / 1", both: true)]
})

#block(width: 100%, stroke: (bottom: 1pt), inset: (bottom: 0.8em), below: 1.6em, sticky: true, grid(
  columns: (1fr, auto), column-gutter: if data.logo == none { 0em } else { 1.5em },
  {
    if data.origin != "" { block(text(fill: faint, data.origin)) }
    if data.title != "" { title(text(size: 20pt, data.title)) }
    if data.subtitle != "" { block(above: 0.9em, text(size: 12pt, fill: faint, data.subtitle)) }
  },
  if data.logo != none { inlines((data.logo,)) },
))
#blocks(data.blocks)
