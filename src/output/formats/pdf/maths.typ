// Formulae from the trees that data.rs writes.

#let maths((kind, ..args), display) = {
  let child(tree) = maths(tree, display)
  let fenced(open, close, items) = math.lr(
    symbol(open) + items.map(child).join(symbol(",")) + symbol(close),
  )
  let first = args.at(0, default: none)
  if kind == "letter" {
    let letter = math.italic(symbol(first))
    if args.at(1) == 0 { letter } else { math.attach(letter, tr: math.primes(args.at(1))) }
  } else if kind == "words" { math.upright(text(first)) }
  else if kind == "operator" {
    // A term that starts with its sign keeps the space that it would have in the whole formula.
    h(0.25em) + math.class("normal", symbol(first)) + h(0.25em)
  } else if kind == "negative" { math.class("unary", sym.minus) + child(first) }
  else if kind == "gap" { h(0.17em) }
  else if kind == "row" { first.map(child).sum(default: []) }
  else if kind == "fraction" { math.frac(..args.map(child)) }
  else if kind == "root" { math.sqrt(child(first)) }
  else if kind == "power" { math.attach(child(first), tr: child(args.at(1))) }
  else if kind == "subscript" { math.attach(child(first), br: math.upright(text(args.at(1)))) }
  else if kind == "vector" and display { math.vec(gap: 0.45em, ..first.map(part => math.display(child(part)))) }
  else if kind == "vector" { fenced("(", ")", first) }
  else { fenced(..first, args.at(1)) }
}

#let formula(data, display: false) = {
  let body = maths(data.tree, display)
  math.equation(alt: data.alt, if display { math.display(body) } else { body })
}

// In one piece, and shrunk if it is wider than `width`. Needs context.
#let fitted(body, width) = {
  let natural = measure(body).width
  box(if natural > width { text(size: 0.98em * (width / natural), body) } else { body })
}

// Lines break between links, aligned on the first relation, and within a link only if they must.
#let equation(sides) = block(width: 100%, inset: (left: 1.5em, y: 0.35em), above: 0.9em, below: 1.1em, layout(size => {
  let sides = sides.map(side => side.map(term => formula(term, display: true)))
  let widths = sides.map(side => side.map(term => measure(term).width).sum(default: 0pt))
  let hangs = widths.first() < size.width / 3
  let indent = if hangs { widths.first() } else { 1.5em.to-absolute() }
  let room = size.width - indent
  let pieces = sides.zip(widths).map(((side, width)) => {
    if width <= room { box(side.map(box).join()) }
    else { side.map(term => fitted(term, room)).join(sym.zws) }
  })
  if not hangs and widths.sum() > size.width and pieces.len() > 1 { pieces.first() += linebreak() }
  par(hanging-indent: indent, leading: 1.4em, pieces.join(sym.zws))
}))

