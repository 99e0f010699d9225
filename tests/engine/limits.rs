//! Each limit is named when it is passed, and what is just within it works.

use steersheet::Sheet;

use super::{SEEK_FLEE, answer, graded, json, sheet, sheet_text};

const MIB: usize = 1 << 20;

fn large_tasks(count: usize) -> [String; 3] {
    let list = |item: &dyn Fn(usize) -> String| (0..count).map(item).collect::<Vec<_>>().join(", ");
    [
        format!("kind = \"flocking\"\nagent = {{ position = [0, 0], heading_deg = 30 }}\nmax_acceleration = 2\ncohesion = {{ radius = 20, min_dot = 0 }}\nboids = [{}]",
            list(&|n| format!("{{ position = [{}, {}] }}", n % 40, n / 40))),
        format!("kind = \"state_machine\"\nstart = \"A\"\ntransitions = [{{ from = \"A\", to = \"B\", when = \"distance < 1\" }}]\nticks = [{}]",
            list(&|n| format!("{{ agent = [{}, 1], target = [0, 0] }}", n % 7))),
        format!("kind = \"trajectory\"\nagent = {{ position = [0, 0] }}\ntarget = {{ position = [9, 4], velocity = [0, 1] }}\nbehaviour = \"pursue\"\n\
            max_speed = 2\nmax_acceleration = 1\ndt = 0.1\nsteps = {count}"),
    ]
    .map(|task| task + "\npoints = 1")
}

#[test]
fn a_thousand_boids_ticks_or_steps_solve_and_grade() {
    for task in large_tasks(1000) {
        let sheet = sheet(&task);
        let solution = json(sheet.solve());
        let lines = solution["tasks"][0]["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| format!("{} = {}\n", step["key"], step["value"]));
        let graded = sheet.grade("", format!("[T]\n{}", lines.collect::<String>()).as_bytes());
        assert_eq!(graded.points(), 1.0, "{}", &task[..20]);
    }
    for task in [large_tasks(1001), large_tasks(20_000)].concat() {
        assert!(Sheet::parse(&sheet_text(&task)).err().unwrap().to_string().contains("1,000"));
    }
}

#[test]
fn one_long_broken_line_costs_nothing_else() {
    let long = |piece: &str| piece.repeat(MIB / 4 / piece.len());
    for line in [
        format!("members = [{}x", long("\"")),
        format!("[a{}]\n{}", long("b"), long("<<<<<<<\n")),
        format!("T = {}", long("{ a = ")),
        format!("T = {{ {}b = 1 }}", long("a.")),
        format!("distance = {}", long("(")),
        long("distance = 1, "),
    ] {
        let submission =
            graded(&sheet(SEEK_FLEE), format!("{line}\n[T]\nseek_kinematic = [1.2, -1.6]"));
        assert_eq!(answer(&submission, "seek_kinematic")["verdict"], "correct", "{}", &line[..20]);
    }
}

#[test]
fn sizes_of_files_are_limited() {
    let padded = |text: &str, size: usize| text.to_owned() + &" ".repeat(size - text.len());
    assert!(Sheet::parse(&padded(&sheet_text(SEEK_FLEE), 4 * MIB)).is_ok());
    assert!(
        Sheet::parse(&padded(&sheet_text(SEEK_FLEE), 4 * MIB + 1))
            .err()
            .unwrap()
            .to_string()
            .contains("4 MiB")
    );
    let answers = "[T]\nseek_kinematic = [1.2, -1.6]\n";
    assert_eq!(graded(&sheet(SEEK_FLEE), padded(answers, MIB))["points"], 0.5);
    let too_large = graded(&sheet(SEEK_FLEE), padded(answers, MIB + 1));
    assert!(
        too_large["pending"] == 2 && too_large["problems"][0].as_str().unwrap().contains("1 MiB")
    );
}

#[test]
fn a_file_of_broken_lines_keeps_its_sound_answer_and_a_short_list_of_problems() {
    for broken in [
        "a = [\n",
        "\"\n",
        "[x\n",
        "distance = \"\"\"\n",
        "distance = \"(\n",
        "= =\n\n\n\n",
        "distance = ((1,2\n",
        "note = 'x\n",
    ] {
        let submission = graded(
            &sheet(SEEK_FLEE),
            broken.repeat(MIB / 16 / broken.len()) + "[T]\nseek_kinematic = [1.2, -1.6]",
        );
        assert_eq!(answer(&submission, "seek_kinematic")["verdict"], "correct", "{broken}");
        assert!(submission["problems"].as_array().unwrap().len() <= 101);
    }
}
