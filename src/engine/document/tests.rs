use super::{Atom, Block, Content, Filled, Image, Inline, Macros, Tex, drawing, markdown};
use crate::base::message::Language;
use crate::engine::math::{Number, Value};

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
    let content = Content::examine(
        "| a | b |\n|---|---|\n| 1 | 2 | 3 |\n| 4 |\n| 5 | 6",
        &Default::default(),
    );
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

/// Each block on a line, with each formula in ‹ ›.
fn shown(text: &str) -> String {
    let formula = |tex: &Tex| format!("‹{}›", Atom::line(&tex.atoms));
    let inline = |inline: &Inline| match inline {
        Inline::Tex(tex) => formula(tex),
        other => Inline::plain(std::slice::from_ref(other), Language::english()),
    };
    let block = |block: &Block| match block {
        Block::Paragraph(words) => words.iter().map(inline).collect(),
        Block::Tex(tex) => formula(tex),
        Block::Table(table) => table.rows.concat().concat().iter().map(inline).collect(),
        Block::Callout { blocks, .. } if let [Block::Tex(tex)] = &blocks[..] => formula(tex),
        other => panic!("{other:?}"),
    };
    markdown(text).iter().map(block).collect::<Vec<String>>().join("\n")
}

fn flaws(text: &str) -> Vec<&'static str> {
    let flaws = Content::examine(text, &Macros::default()).flaws;
    flaws.iter().map(|flaw| flaw.problem.message.id()).collect()
}

#[test]
fn formulas_are_found_as_people_delimit_them() {
    for (text, expected) in [
        (r"Let \(a_1 * b_1 * c\)\(d\) be", "Let ‹a_1 ∗ b_1 ∗ c›‹d› be"),
        ("So \\[\nx\n- y\n\\] holds", "So\n‹x − y›\nholds"),
        ("\\begin{align*} a &= 1 & b &= 2 \\\\ c &= 3 \\end{align*}", "‹a = 1, b = 2; c = 3›"),
        ("> $$\n> a < b\n> $$", "‹a < b›"),
        ("Let $ x $ and $ y^2$ be", "Let ‹x› and ‹y^2› be"),
        ("$5-$10 and $x$", "$5-$10 and ‹x›"),
        ("5$/10$ and $x$", "5$/10$ and ‹x›"),
        (r"$2\times$3 m$^2$", "‹2 ×›3 m‹^2›"),
        (r"`\(x\)` and \\(y\\) and \$z\$", r"\(x\) and \(y\) and $z$"),
        ("| a |\n|---|\n| $|x|$ \\(\\|v\\|\\) |", "‹|x|› ‹‖v‖›"),
    ] {
        let text_shown = shown(text).replace(" \n", "\n");
        assert_eq!((text_shown.as_str(), flaws(text)), (expected, vec![]), "{text}");
    }
}

#[test]
fn what_may_not_be_meant_is_reported() {
    for (text, expected, flaw) in [
        ("$50% of x$", "‹50%ofx›", "tex_percent"),
        ("| a |\n|---|\n| $\\|v\\|$ |", "‹|v|›", "tex_bar_in_table"),
        ("$ speed * time $", "$ speed * time $", "tex_outside_dollars"),
        (r"$$\newcommand{\a}{b}\,$$", "", "tex_blank"),
        (r"$\text{a \nosuch b}$", r"$\text{a \nosuch b}$", "tex_unreadable"),
    ] {
        assert_eq!((shown(text).as_str(), flaws(text)), (expected, vec![flaw]), "{text}");
    }
}

#[test]
fn commands_of_latex_and_its_packages_are_set() {
    for (source, line) in [
        (r"1 \text{ if $x>0$ and~\(y\)}", "1 if x > 0 and y"),
        (r#"\text{f\"ur \textbf{a}, \ldots}"#, "für a, …"),
        (r"\operatorname*{arg\,max}_a f", "arg max_a f"),
        (r"\boxed{\bm v} \space \mbox{in m} \tag{2}", "v in m (2)"),
        (r"\Large a \small b \label{eq:1} \nonumber", "ab"),
        ("a % a comment\n+ b", "a + b"),
        (r"\newcommand{\R}{\mathbb R} x \in \R", "x ∈ R"),
    ] {
        assert_eq!(Atom::line(&Tex::parse(source, source).unwrap().atoms), line);
    }
}

#[test]
fn macros_hold_in_every_formula_and_nowhere_else() {
    let mut macros = Macros::default();
    let definitions = r"\newcommand{\norm}[2][2]{\lVert #2 \rVert_#1} % lengths
        \renewcommand\vec[1]{[#1]} \def\m{max} \DeclareMathOperator{\sgn}{sign}";
    macros.define(definitions).unwrap();
    let text = macros.in_text(r"\m $\norm{\vec a} \norm[1]b$ $v_\m \sgn x$ $\vec{{p}}$");
    assert_eq!(shown(&text), r"\m ‹‖[a]‖_2‖b‖_1› ‹v_max sign x› ‹[p]›");
    assert!(text.contains("{{p}}"));
    assert!(macros.define(r"\usepackage{bm}").is_err());
}

#[test]
fn a_given_in_a_text_stays_one_number() {
    let number = |above, below| Value::from(Number::ratio(above, below));
    let point = Value::of_components(&[3.into(), (-4).into()]);
    let givens = [
        ("a", number(-3, 1)),
        ("b", number(40, 1)),
        ("h", number(1, 2)),
        ("t", number(1, 3)),
        ("all", Value::List([point.clone(), point.clone()].into())),
        ("p", point),
    ];
    let filled = |text| Filled::new(text, |name| Some(&givens.iter().find(|it| it.0 == name)?.1));
    for (text, expected) in [
        ("${{a}}^2 + {{b}}^2 + {{t}}^2$", "‹(−3)^2 + 40^2 + (1/3)^2›"),
        (r"$2{{b}} = {{b}}\,2 = {{b}}{{b}} = {{b}}x$", "‹2 ⋅ 40 = 40 ⋅ 2 = 40 ⋅ 40 = 40x›"),
        ("$2^{{a}} + 2^{{{b}}}$", "‹2^(−3) + 2^40›"),
        (r"$\frac{{a}}{{b}}$", "‹(−3)/40›"),
        (r"$\frac{1}{2}{{b}}$", "‹1/2 ⋅ 40›"),
        ("$x = {{a}} - {{a}} + x{{a}}$", "‹x = −3 − (−3) + x ⋅ (−3)›"),
        (r"$\sin{{b}}^\circ, 1/{{t}}, 2{{p}}$", "‹sin 40°, 1/(1/3), 2(3, −4)›"),
        (r"$\text{at {{a}} m}$", "‹at −3 m›"),
        ("{{a}}, {{a}}², 2{{b}} and {{t}}", "−3, (−3)², 2 · 40 and 1/3"),
        ("{{p[2]}} {{all[2].x}} {{p[3]}} {{x}}", "−4 3 {{p[3]}} {{x}}"),
    ] {
        assert_eq!(shown(&filled(text).typed(Language::english())), expected, "{text}");
    }
    let german = Language::named("de").unwrap();
    assert_eq!(filled("${{h}}x$ bei {{p}}").message().worded(german), "0,5x bei (3; −4)");
}

#[test]
fn a_drawing_loses_only_what_a_pdf_cannot_show() {
    let flattened = |inside: &str| drawing::flattened(&format!("<svg>{inside}</svg>"));
    let colours = r#"<g style="fill: light-dark(rgb(1, 2, 3), #000); stroke: var(--a, red)"/>"#;
    assert!(flattened(colours).svg.contains("fill: rgb(1, 2, 3); stroke: red\""));

    let boxed = flattened(
        r#"<foreignObject width="80" height="48"><p>a &lt; b</p><p>c</p></foreignObject>"#,
    );
    assert!(boxed.svg.contains(">a &lt; b</text>") && boxed.lost_label.is_none(), "{}", boxed.svg);

    let with_fallback = |text: &str| {
        let label =
            r#"<foreignObject width="100%" height="100%"><div>Far away</div></foreignObject>"#;
        flattened(&format!("<switch>{label}<text>{text}</text></switch>")).lost_label
    };
    assert_eq!(with_fallback("Far away"), None);
    assert_eq!(with_fallback("Far...").as_deref(), Some("Far away"));
}

#[test]
fn any_mixture_of_markup_is_read() {
    use rand::{SeedableRng, seq::IndexedRandom};
    let pieces = r"$ $$ \( \) \[ \] { } {{a}} {{a[1]}} \text{ \operatorname* \def\m#1{ \m #1 \ %
        ^ _ ä 2 | |-| ` * [ ]( ) > & \\ \begin{align} \end{align}
        \newcommand \tag \frac \left( \right) ~";
    let pieces: Vec<&str> = pieces.split_whitespace().chain([" ", "\n", "\n\n", "\\\""]).collect();
    let (mut dice, given) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), Value::from(-Number::ONE));
    for _ in 0..20_000 {
        let inside: String = (0..8).filter_map(|_| pieces.choose(&mut dice).copied()).collect();
        for text in [format!("${inside}$ end"), format!("{inside}\n\nend")] {
            let mut macros = Macros::default();
            _ = macros.define(&inside);
            Content::examine(&text, &macros);
            let filled = Filled::new(&macros.in_text(&text), |_| Some(&given));
            assert!(!markdown(&filled.typed(Language::english())).is_empty(), "{text}");
            assert!(filled.message().english().ends_with("end"), "{text}");
        }
    }
}
