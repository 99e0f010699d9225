// Formulas from the atoms that maths.rs writes.

#let align-point = $&$.body
// With nothing before it, a `+` would be set as the sign of a number.
#let joint = align-point + [#""]
#let marks = ("‾": math.overline, "_": math.underline, "⏞": math.overbrace, "⏟": math.underbrace)

#let maths(atoms) = for atom in atoms {
  if type(atom) == str { [#atom]; continue }
  let (kind, first, ..rest) = atom
  if kind == "sign" { [#symbol(first)] }
  else if kind == "unary" { math.class("unary", symbol(first)) }
  else if kind == "fenced" {
    let (open, close) = rest
    math.lr({
      if open != none { [#symbol(open)] }
      maths(first)
      if close != none { [#symbol(close)] }
    })
  } else if kind == "scripts" {
    let (below, above, stacked) = rest
    math.attach(
      if stacked { math.limits(maths(first), inline: false) } else { maths(first) },
      b: if below != none { maths(below) },
      t: if above != none { maths(above) },
    )
  } else if kind == "fraction" { math.frac(maths(first), maths(rest.first())) }
  else if kind == "grid" {
    let (cells, is-tall) = rest
    let rows = first.map(row => row.map(maths))
    // Each pair of cells is one equation, and has a column to itself.
    if cells == "aligned" { rows = rows.map(row => row.chunks(2).map(it => it.join(joint))) }
    if is-tall { rows = rows.map(row => row.map(math.display)) }
    let align = if cells == "left" { left } else { center }
    let gap = if cells == "aligned" { 2em } else { 0.8em }
    math.mat(delim: none, align: align, row-gap: 0.45em, column-gap: gap, ..rows)
  } else if kind == "root" { math.root(if rest.first() != none { maths(rest.first()) }, maths(first)) }
  else if kind == "gap" { h(first * 1em) }
  else if kind == "frame" {
    let inner = math.equation(alt: rest.first(), math.display(maths(first)))
    box(stroke: 0.5pt, inset: (x: 0.3em), outset: (y: 0.3em), {
      set text(top-edge: "bounds", bottom-edge: "bounds")
      inner
    })
  } else if rest.first() in marks { marks.at(rest.first())(maths(first)) }
  else { math.accent(maths(first), rest.first()) }
} + []

// The rows are aligned after the left side.
#let equation(left-side, rows, spoken, scale) = {
  let body = h(1.5em) + maths(left-side)
  body += if rows.len() == 1 { maths(rows.first()) } else {
    rows.map(row => align-point + maths(row)).join(linebreak())
  }
  let whole = math.equation(block: true, alt: spoken, body)
  if scale < 1 { text(size: scale * 1em, whole) } else { whole }
}

