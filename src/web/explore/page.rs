//! The page's markup. Its scripts find things by class and by name, within each scene.

use maud::{DOCTYPE, Markup, html};

use super::fields::{AGENT, Field, SEED, SEPARATION, SETTINGS, TARGET};
use crate::base::message::{Message, message};
use crate::engine::steering::Mode;
use crate::engine::steering::world::{
    BOID, BOIDS, EARTH, EDGE, FOLLOW_WITHIN, MOON, RULES, TICKS_A_SECOND,
};
use crate::web::head;
use crate::web::words::{for_scripts, paragraph};

pub fn page() -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            (head(message!("explore_title"), "explore.css", "main.js"))
            body data-words=(script_words()) {
                header {
                    h1 { (message!("explore_heading")) }
                    nav aria-label=(message!("explore_scenes")) {
                        a href="#chase" { (message!("explore_chase")) }
                        a href="#world" { (message!("explore_world")) }
                    }
                }
                noscript { p { (message!("explore_needs_script")) } }
                main { (chase()) (world()) }
            }
        }
    }
}

fn script_words() -> String {
    for_scripts(&[
        message!("explore_play"),
        message!("explore_pause"),
        message!("explore_earth"),
        message!("explore_predicted"),
        message!("explore_dead_band"),
        message!("explore_this_run", behaviours = "{behaviours}"),
        message!("explore_last_run", behaviours = "{behaviours}"),
        message!("explore_moment", step = "{step}", time = "{time}", output = "{output}"),
        message!("explore_output_velocity", vector = "{vector}"),
        message!("explore_output_acceleration", vector = "{vector}"),
        message!("explore_turn_left"),
        message!("explore_turn_right"),
        message!("explore_turn_straight"),
        message!("explore_tick", tick = "{tick}", distance = "{distance}", earth = "{earth}"),
        message!("explore_no_steps"),
        message!("explore_not_answering"),
    ])
}

fn chase() -> Markup {
    let examples = [
        ("crossing", message!("explore_crossing")),
        ("exercise", message!("explore_exercise")),
        ("still", message!("explore_still")),
    ];
    html! {
        section.scene data-scene="chase" aria-label=(message!("explore_chase")) hidden {
            div.stage {
                div.bar {
                    label.choice {
                        (message!("explore_behaviour"))
                        select name="behaviour" {
                            @for mode in Mode::all() { option value=(mode.name()) { (mode.title().english()) } }
                        }
                    }
                    (transport())
                }
                svg.plane role="img"
                    aria-label=(message!("explore_plane")) {}
                (readout())
                div.bar {
                    label { input type="checkbox" name="snap" checked; (message!("explore_snap")) }
                    label {
                        input type="checkbox" name="trails" checked;
                        (message!("explore_trails"))
                    }
                }
                p.hint { (message!("explore_drag_hint")) }
            }
            div.side {
                h2 { (message!("explore_numbers")) }
                div.bar role="group" aria-label=(message!("explore_examples")) {
                    @for (example, name) in examples {
                        button type="button" data-example=(example) { (name) }
                    }
                }
                (fieldset("agent", message!("explore_agent"), &AGENT))
                (fieldset("target", message!("explore_target"), &TARGET))
                (fieldset("limits", message!("explore_limits"), &SETTINGS))
                (worked())
            }
        }
    }
}

fn world() -> Markup {
    let pad = [
        ("ArrowLeft", message!("explore_left"), "←"),
        ("ArrowUp", message!("explore_up"), "↑"),
        ("ArrowDown", message!("explore_down"), "↓"),
        ("ArrowRight", message!("explore_right"), "→"),
    ];
    html! {
        section.scene data-scene="world" aria-label=(message!("explore_world")) hidden {
            div.stage {
                div.bar {
                    p.moon-state role="status" { (message!("explore_moon_state")) " " strong {} }
                    (transport())
                }
                svg.sky tabindex="0" role="application"
                    aria-label=(message!("explore_sky"))
                    data-edge=(EDGE) data-follow-within=(FOLLOW_WITHIN) data-rate=(TICKS_A_SECOND) {}
                (readout())
                div.bar.pad role="group" aria-label=(message!("explore_move_earth")) {
                    @for (key, way, arrow) in pad {
                        button type="button" data-key=(key) aria-label=(way) { (arrow) }
                    }
                    span.hint { (message!("explore_move_earth_hint")) }
                }
            }
            div.side {
                h2 { (message!("explore_should_do")) }
                p { (message!("explore_moon_rule", distance = FOLLOW_WITHIN)) }
                p { (message!("explore_flock_rule", boids = BOIDS, edge = EDGE)) }
                p { (message!("explore_clumps")) }
                details { summary { (message!("explore_constants")) } (constants()) }
                fieldset {
                    legend { (message!("explore_experiments")) }
                    (input(&SEED))
                    (input(&SEPARATION))
                    label.option {
                        input type="checkbox" name="moon_returns" autocomplete="off";
                        (message!("explore_moon_returns", distance = FOLLOW_WITHIN))
                    }
                }
                (worked())
            }
        }
    }
}

fn constants() -> Markup {
    let table = |titles: [Message; 4], rows: [(Message, [f64; 3]); 3]| {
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
    let rules =
        RULES.map(|rule| (Message::verbatim(rule.name), [rule.radius, rule.min_dot, rule.weight]));
    let builds = [
        (message!("explore_body_boid"), BOID),
        (message!("explore_body_moon"), MOON),
        (message!("explore_earth"), EARTH),
    ]
    .map(|(name, build)| (name, [build.max_speed, build.max_acceleration, build.drag]));
    let rule_titles = [
        message!("explore_rule"),
        message!("explore_radius"),
        Message::verbatim("min_dot"),
        message!("explore_weight"),
    ];
    let build_titles = [
        message!("explore_body"),
        message!("explore_field_max_speed"),
        message!("explore_field_max_acceleration"),
        message!("explore_drag"),
    ];
    html! {
        (table(rule_titles, rules))
        (table(build_titles, builds))
        p { (message!("explore_units", ticks = TICKS_A_SECOND)) }
    }
}

fn transport() -> Markup {
    html! {
        div.transport {
            button.play type="button" { (message!("explore_play")) }
            button.step type="button" { (message!("explore_step")) }
            button.reset type="button" { (message!("explore_reset")) }
        }
    }
}

fn readout() -> Markup {
    html! {
        p.readout {}
        p.problem role="alert" {}
    }
}

fn fieldset(class: &str, legend: Message, fields: &[Field]) -> Markup {
    html! { fieldset class=(class) { legend { (legend) } @for field in fields { (input(field)) } } }
}

fn input(field: &Field) -> Markup {
    let modes: Vec<_> = Mode::all().filter(|&mode| (field.used_by)(mode)).map(Mode::name).collect();
    html! {
        label data-modes=(modes.join(" ")) {
            span { (field.label.message()) }
            input type="number" name=(field.name) value=(field.start) autocomplete="off" required
                min=(field.least) max=(field.most) step=(if field.whole { "1" } else { "any" });
        }
    }
}

fn worked() -> Markup {
    html! {
        h2 {
            span { (message!("explore_worked_steps")) }
            button.save type="button" { (message!("explore_save")) }
        }
        div.steps data-while-playing=(message!("explore_pause_for_steps")) {}
        dialog aria-label=(message!("explore_save")) {
            h2 { (message!("explore_save")) }
            (paragraph(&message!("explore_save_how")))
            textarea readonly rows="18" wrap="off" aria-label=(message!("explore_sheet")) {}
            div.weak.callout.partial {
                (paragraph(&message!("explore_save_weak")))
                ul {}
            }
            div.bar {
                a.download download="explore.toml" { (message!("explore_download")) }
                button.close type="button" { (message!("explore_close")) }
            }
        }
    }
}
