//! The page's markup. Its scripts find things by class and by name, within each scene.

use maud::{DOCTYPE, Markup, html};

use super::fields::{AGENT, Field, SEED, SEPARATION, SETTINGS, TARGET};
use crate::engine::steering::Mode;
use crate::engine::steering::world::{
    BOID, BOIDS, EARTH, EDGE, FOLLOW_WITHIN, MOON, RULES, TICKS_A_SECOND,
};
use crate::web::head;

pub fn page() -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            (head("Explore steering – steersheet", "explore.css", "main.js"))
            body {
                header {
                    h1 { "Explore steering" }
                    nav aria-label="Scenes" {
                        a href="#chase" { "A and B" }
                        a href="#world" { "Flock and moon" }
                    }
                }
                noscript { p { "This page needs JavaScript." } }
                main { (chase()) (world()) }
            }
        }
    }
}

fn chase() -> Markup {
    html! {
        section.scene data-scene="chase" aria-label="A and B" hidden {
            div.stage {
                div.bar {
                    label.choice {
                        "Behaviour"
                        select name="behaviour" {
                            @for mode in Mode::all() { option value=(mode.name()) { (mode.title().english()) } }
                        }
                    }
                    (transport())
                }
                svg.plane role="img"
                    aria-label="A and B on a grid. The fields under Numbers give and set the same values." {}
                (readout())
                div.bar {
                    label { input type="checkbox" name="snap" checked; "Snap to the grid" }
                    label { input type="checkbox" name="trails" checked; "Trails" }
                }
                p.hint {
                    "Drag A, B or the ring at the tip of a velocity. The blue arrow is A’s steering output. "
                    "To compare seek with pursue, play one, press Reset and play the other: the last path stays in grey."
                }
            }
            div.side {
                h2 { "Numbers" }
                div.bar role="group" aria-label="Examples" {
                    button type="button" data-example="crossing" { "Crossing target" }
                    button type="button" data-example="exercise" { "Exercise 13" }
                    button type="button" data-example="still" { "Target at rest" }
                }
                (fieldset("agent", "Agent A", &AGENT))
                (fieldset("target", "Target B", &TARGET))
                (fieldset("limits", "Limits", &SETTINGS))
                (worked())
            }
        }
    }
}

fn world() -> Markup {
    let pad = [("Left", "←"), ("Up", "↑"), ("Down", "↓"), ("Right", "→")];
    html! {
        section.scene data-scene="world" aria-label="Flock and moon" hidden {
            div.stage {
                div.bar {
                    p.moon-state role="status" { "The moon’s state: " strong {} }
                    (transport())
                }
                svg.sky tabindex="0" role="application"
                    aria-label="The world. The arrow keys move the Earth."
                    data-edge=(EDGE) data-follow-within=(FOLLOW_WITHIN) data-rate=(TICKS_A_SECOND) {}
                (readout())
                div.bar.pad role="group" aria-label="Move the Earth" {
                    @for (way, arrow) in pad {
                        button type="button" data-key={ "Arrow" (way) } aria-label=(way) { (arrow) }
                    }
                    span.hint { "Hold these or the arrow keys to move the Earth." }
                }
            }
            div.side {
                h2 { "What your program should do" }
                p {
                    "The moon wanders until it is nearer than " (FOLLOW_WITHIN) " to the Earth, inside the dashed circle. "
                    "Then it follows by dynamic seek, until the distance is " (FOLLOW_WITHIN) " or more again. "
                    "The " (BOIDS) " boids ignore both, and blend separation, cohesion and alignment. "
                    "Whatever crosses an edge at ±" (EDGE) " comes back at the opposite one."
                }
                p {
                    "The boids draw together into a few tight clumps, and yours should too. Separation and cohesion "
                    "reach equally far and pull equally hard, but the exercise weighs cohesion ten times as much. "
                    "Set the separation weight to 2, and they spread out."
                }
                details { summary { "The world’s numbers" } (constants()) }
                fieldset { legend { "Experiments" } (input(&SEED)) (input(&SEPARATION)) }
                (worked())
            }
        }
    }
}

fn constants() -> Markup {
    let table = |titles: [&str; 4], rows: [(&str, [f64; 3]); 3]| {
        html! {
            div.scroll { table {
                thead { tr { @for title in titles { th scope="col" { (title) } } } }
                tbody { @for (name, numbers) in rows { tr {
                    td { (name) }
                    @for number in numbers { td { (number.to_string().replace('-', "−")) } }
                } } }
            } }
        }
    };
    let rules = RULES.map(|rule| (rule.name, [rule.radius, rule.min_dot, rule.weight]));
    let builds = [("boid", BOID), ("moon", MOON), ("Earth", EARTH)]
        .map(|(name, build)| (name, [build.max_speed, build.max_acceleration, build.drag]));
    html! {
        (table(["Rule", "Radius", "min_dot", "Weight"], rules))
        (table(["Body", "Top speed", "Greatest acceleration", "Drag"], builds))
        p {
            "A tick lasts 1/" (TICKS_A_SECOND) " s. Drag is the share of its velocity that a body keeps over a second. "
            "Distances are never measured round an edge."
        }
    }
}

fn transport() -> Markup {
    html! {
        div.transport {
            button.play type="button" { "Play" }
            button.step type="button" { "Step" }
            button.reset type="button" { "Reset" }
        }
    }
}

fn readout() -> Markup {
    html! {
        p.readout {}
        p.problem role="alert" {}
    }
}

fn fieldset(class: &str, legend: &str, fields: &[Field]) -> Markup {
    html! { fieldset class=(class) { legend { (legend) } @for field in fields { (input(field)) } } }
}

fn input(field: &Field) -> Markup {
    let modes: Vec<_> = Mode::all().filter(|&mode| (field.used_by)(mode)).map(Mode::name).collect();
    html! {
        label data-modes=(modes.join(" ")) {
            span { (field.label) }
            input type="number" name=(field.name) value=(field.start) autocomplete="off" required
                min=(field.least) max=(field.most) step=(if field.whole { "1" } else { "any" });
        }
    }
}

fn worked() -> Markup {
    html! {
        h2 { span { "Worked steps" } button.save type="button" { "Save as task" } }
        div.steps {}
        dialog aria-label="Save as task" {
            h2 { "Save as task" }
            p {
                "This moment as a sheet of its own. Run " code { "steersheet solve explore.toml" }
                " on it, or paste a " code { "[[task]]" } " into your sheet and give it a new id."
            }
            textarea readonly rows="18" wrap="off" aria-label="The sheet, in TOML" {}
            div.weak.callout.partial {
                p { code { "steersheet verify" } " accepts it, but warns:" }
                ul {}
            }
            div.bar {
                a.download download="explore.toml" { "Download explore.toml" }
                button.close type="button" { "Close" }
            }
        }
    }
}
