use super::{Atom, Block, Content, Image, Inline, Tex, markdown};

fn plain(text: &str) -> String {
    let [Block::Paragraph(words)] = &markdown(text)[..] else { panic!("{text}") };
    Inline::plain(words, Default::default())
}

#[test]
fn html_products_and_prices_stay_as_typed() {
    for text in ["a <b>b</b>", "<script>alert(1)</script>", "2*x*y", "$5 or $10", "![e](f.png)"] {
        assert_eq!(plain(text), text);
    }
}

#[test]
fn emphasis_code_and_lists_are_read() {
    let blocks = markdown("Use *seek* and `flee`:\n\n2. one\n3. **two**");
    let [Block::Paragraph(words), Block::List { start: Some(2), items }] = &blocks[..] else {
        panic!()
    };
    assert!(matches!(words[..], [_, Inline::Emphasis(_), _, Inline::Code(_), _]));
    let [Block::Paragraph(second)] = &items[1][..] else { panic!() };
    assert!(matches!(second[..], [Inline::Strong(_)]));
}

#[test]
fn a_bare_address_ends_before_the_signs_of_its_sentence() {
    for (text, expected) in [
        ("See https://a.org/b_c?d=1.", "https://a.org/b_c?d=1"),
        ("(at www.a.org), then", "https://www.a.org"),
        ("(see https://a.org/Boid_(model)).", "https://a.org/Boid_(model)"),
        ("Ask ta@a.org!", "mailto:ta@a.org"),
    ] {
        let [Block::Paragraph(words)] = &markdown(text)[..] else { panic!("{text}") };
        assert!(
            matches!(&words[..], [_, Inline::Link { url, .. }, _] if url == expected),
            "{text}"
        );
        assert_eq!(plain(text), text);
    }
}

#[test]
fn a_cell_too_many_is_reported_and_not_lost() {
    let content = Content::read("| a | b |\n|---|---|\n| 1 | 2 | 3 |\n| 4 |\n| 5 | 6");
    let [Block::Table(table)] = &content.blocks[..] else { panic!() };
    assert_eq!(Inline::plain(&table.rows[0][1], Default::default()), "2 | 3");
    assert!(matches!(&content.flaws[..], [only] if only.typed == "| 1 | 2 | 3 |"));
}

#[test]
fn tex_reads_on_one_line() {
    for (source, line) in [
        (r"x' = x \cos\theta - y_{max}^2", "x′ = x cos θ − y_max^2"),
        (r"|-x| - 1", "|−x| − 1"),
        (r"\frac{a + b}{2}", "(a + b)/2"),
        (r"\sqrt{x^2 + 1} \not\in \mathbb{R}", "√(x^2 + 1) ∉ R"),
        (r"1{,}5 \cdot 30^\circ", "1,5 ⋅ 30°"),
        (r"\begin{pmatrix} 3 \\ -4 \\ \end{pmatrix}", "(3; −4)"),
        (r"\text{50\% of } n", "50% of n"),
    ] {
        assert_eq!(Atom::line(&Tex::parse(source, source).unwrap().atoms), line);
    }
}

#[test]
fn endless_or_deep_tex_is_refused() {
    let deep = "{".repeat(1500) + &"}".repeat(1500);
    for source in [r"\def\a{\a\a}\a", &deep, &"x".repeat(5000)] {
        assert!(Tex::parse(source, source).is_err());
    }
}

#[test]
fn an_svg_has_its_size_in_pixels() {
    for (attributes, size) in [
        (r#"width="1in" height="36pt""#, [96.0, 48.0]),
        (r#"width="100%" viewBox="0 0 40,20""#, [40.0, 20.0]),
        (r#"width="80" viewBox="0 0 40 20""#, [80.0, 40.0]),
    ] {
        let text = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {attributes}/>"#);
        assert_eq!(Image::read("a.svg".into(), text.into()).unwrap().size, size);
    }
}
