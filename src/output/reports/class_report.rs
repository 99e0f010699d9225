//! The teacher's report on a class: what to go over in the next lesson, and what to look into.

use std::collections::{BTreeMap, HashSet};

use super::class_table::{self, heading, paragraph, words};
use super::steps;
use crate::base::message::{Language, Message, all_of, message};
use crate::class::Gradebook;
use crate::class::statistics::{self, Shared, Tally};
use crate::engine::document::{Block, Document, Drawing, Figure, Inline, PLACES, Table};
use crate::engine::math::Number;
use crate::engine::sheet::{Sheet, Task};
use crate::marking::grade::{Line, Submission};

const MOST_HARD_STEPS: usize = 5;
const MOST_ROWS: usize = 15;
const MOST_IDS: usize = 3;

pub fn report(gradebook: &Gradebook<'_>) -> Document {
    let (sheet, submissions) = (&gradebook.class.grader.sheet, &gradebook.class.submissions);
    let tallies: Vec<Vec<Tally>> =
        (0..sheet.tasks.len()).map(|task| statistics::tallies(submissions, task)).collect();
    let mut blocks = vec![paragraph(class_table::summary(gradebook))];
    blocks.extend(teach_again(sheet, submissions, &tallies));
    blocks.extend(distribution(sheet, submissions));
    blocks.extend(unexplained(submissions));
    blocks.extend(near_misses(submissions));
    blocks.extend(rubric_items(submissions));
    blocks.extend(success(sheet, submissions, &tallies));
    blocks.extend(class_table::problems(gradebook));
    blocks.extend([heading(1, message!("marks_title")), class_table::marks(gradebook)]);
    blocks.extend(class_table::repairs(gradebook));
    class_table::for_teacher(gradebook, message!("report_title"), blocks)
}

fn teach_again(sheet: &Sheet, submissions: &[Submission], tallies: &[Vec<Tally>]) -> Vec<Block> {
    let lists = [
        (message!("hardest_title"), hardest_steps(sheet, tallies)),
        (message!("commonest_title"), commonest_mistakes(submissions)),
    ];
    let mut blocks = vec![heading(1, message!("teach_again_title"))];
    for (title, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        blocks.extend([heading(2, title), Block::bullets(items.iter().map(words))]);
    }
    if blocks.len() == 1 {
        blocks.push(paragraph(message!("teach_again_nothing")));
    }
    blocks
}

/// Those that the most submissions missed. A task for which all get full marks was faulty.
fn hardest_steps(sheet: &Sheet, tallies: &[Vec<Tally>]) -> Vec<Message> {
    let mut steps = Vec::new();
    for (task, tallies) in sheet.tasks.iter().zip(tallies).filter(|(task, _)| !task.full_marks) {
        for (asked, tally) in task.main().asked.iter().zip(tallies) {
            let (step, task) = (asked.key.label(), titled(task));
            let (missed, judged, blank) = (tally.missed(), tally.judged(), tally.blank);
            let says = if blank > 0 && asked.points > Number::ZERO {
                message!(
                    "hardest_step_with_blanks",
                    step = step,
                    task = task,
                    missed = missed,
                    judged = judged,
                    blank = blank,
                )
            } else {
                message!("hardest_step", step = step, task = task, missed = missed, judged = judged)
            };
            steps.push((missed, says));
        }
    }
    steps.retain(|&(missed, _)| missed > 0);
    steps.sort_by_key(|&(missed, _)| std::cmp::Reverse(missed));
    steps.into_iter().take(MOST_HARD_STEPS).map(|(_, says)| says).collect()
}

fn commonest_mistakes(submissions: &[Submission]) -> Vec<Message> {
    let says = |shared: &Shared<'_>| {
        let Shared { example, ids } = shared;
        message!(
            "commonest_mistake",
            count = ids.len(),
            task = titled(example.task),
            steps = all_of(first_steps(submissions, shared)),
            ids = all_of(ids.iter().take(MOST_IDS).copied()),
            mistake = &example.marked.mistakes[0].says,
        )
    };
    statistics::mistakes(submissions).iter().take(MOST_ROWS).map(says).collect()
}

/// The steps at which a mistake first shows in each of the submissions that made it.
fn first_steps(submissions: &[Submission], Shared { example, ids }: &Shared<'_>) -> Vec<Message> {
    let shows = |line: &Line<'_>| {
        let named = line.marked.mistakes.first().map(|mistake| &mistake.id);
        line.task.id == example.task.id && named == Some(&example.marked.mistakes[0].id)
    };
    let ids: HashSet<&str> = ids.iter().copied().collect();
    let made_it = submissions.iter().filter(|each| ids.contains(each.id.as_str()));
    let first = made_it.filter_map(|each| each.lines().find(shows));
    let in_order: BTreeMap<_, _> = first.map(|line| (line.at, line.asked.key.label())).collect();
    in_order.into_values().collect()
}

/// `T13.1 (Seek and flee)`
fn titled(task: &Task) -> String {
    format!("{} ({})", task.id, task.title.english())
}

fn distribution(sheet: &Sheet, submissions: &[Submission]) -> Vec<Block> {
    let Some([mean, median]) = statistics::mean_and_median(submissions) else { return Vec::new() };
    let bars = statistics::distribution(submissions, sheet.max_points());
    let bars: Vec<_> = bars.into_iter().map(|(from, count)| (from.points(), count)).collect();
    let bar = |(from, count): &(String, usize)| {
        message!("distribution_bar", count = *count, points = from).english()
    };
    let counts = bars.iter().map(bar).collect::<Vec<_>>().join(", ");
    let figure = Figure {
        caption: message!("distribution_caption").english(),
        alt: message!("distribution_alt", bars = counts).english(),
        drawing: Drawing::Bars { axes: ["points", "submissions"], bars },
    };
    let (mean, median) = (mean.in_points(), median.points());
    let averages = if submissions.iter().any(|each| each.pending() > Number::ZERO) {
        message!("distribution_averages_pending", mean = mean, median = median)
    } else {
        message!("distribution_averages", mean = mean, median = median)
    };
    let title = heading(1, message!("distribution_title"));
    vec![title, paragraph(averages), Block::Figures(vec![figure])]
}

fn unexplained(submissions: &[Submission]) -> Vec<Block> {
    let mut table = counts_table(&["Given", "Right"]);
    for shared in statistics::unexplained(submissions).iter().take(MOST_ROWS) {
        let (line, english) = (&shared.example, Language::english());
        let given = line.marked.answer.value();
        let given = given.map(|value| line.asked.key.shown(value, PLACES, english));
        let right = match line.task.vary {
            true => Inline::Text(message!("unexplained_varies").english()),
            false => {
                steps::result(line.printing.step(line.asked), &line.task.rules.tolerance, english)
            }
        };
        table.rows.push(counts_row(shared, [given.into_iter().collect(), vec![right]]));
    }
    section(message!("unexplained_title"), Some(message!("unexplained_advice")), table)
}

fn near_misses(submissions: &[Submission]) -> Vec<Block> {
    let mut table = counts_table(&[]);
    table.rows.extend(statistics::near_misses(submissions).iter().map(|step| counts_row(step, [])));
    section(message!("near_misses_title"), Some(message!("near_misses_advice")), table)
}

fn rubric_items(submissions: &[Submission]) -> Vec<Block> {
    let mut table = counts_table(&["Item", "Points"]).numeric([3]);
    for (item, shared) in statistics::rubric_items(submissions) {
        let points = vec![Inline::Text(item.points.points())];
        table.rows.push(counts_row(&shared, [words(&item.says), points]));
    }
    section(message!("rubric_counts_title"), None, table)
}

/// For rows that say at which step how many have something in common.
fn counts_table(about: &[&str]) -> Table {
    let titles = [&["Task", "Step"], about, &["Count", "For example"]].concat();
    Table::new(titles).numeric([about.len() + 2])
}

fn counts_row<const N: usize>(shared: &Shared<'_>, about: [Vec<Inline>; N]) -> Vec<Vec<Inline>> {
    let Shared { example, ids } = shared;
    let cell = |text: String| vec![Inline::Text(text)];
    let step = [example.task.id.clone(), example.asked.key.label().english()].map(cell);
    let who = [ids.len().to_string(), ids[..ids.len().min(MOST_IDS)].join(", ")].map(cell);
    step.into_iter().chain(about).chain(who).collect()
}

/// Nothing for an empty table.
fn section(title: Message, advice: Option<Message>, table: Table) -> Vec<Block> {
    if table.rows.is_empty() {
        return Vec::new();
    }
    let mut blocks = vec![heading(1, title)];
    blocks.extend(advice.map(paragraph));
    blocks.push(Block::Table(table));
    blocks
}

fn success(sheet: &Sheet, submissions: &[Submission], tallies: &[Vec<Tally>]) -> Vec<Block> {
    let mut blocks =
        vec![heading(1, message!("success_title")), paragraph(message!("success_legend"))];
    for (at, task) in sheet.tasks.iter().enumerate() {
        let titles = ["Step", "Success", "Right", "Partly", "Wrong", "Blank", "Pending"];
        let mut table = Table::new(titles).numeric(1..titles.len());
        for (asked, tally) in task.main().asked.iter().zip(&tallies[at]) {
            let Tally { right, followed, partly, wrong, blank, pending, .. } = *tally;
            let share = (100 * right + tally.judged() / 2).checked_div(tally.judged());
            let share = share.map_or("–".into(), |share| format!("{share}%"));
            let counts = [right, followed + partly, wrong, blank, pending].map(|n| n.to_string());
            let cells = [asked.key.label().english(), share].into_iter().chain(counts);
            table.row(cells.map(Inline::Text));
        }
        let total: Number = submissions.iter().map(|each| each.tasks[at].points()).sum();
        let mean = total / Number::from(submissions.len().max(1) as i64);
        let mean = message!("success_mean", mean = mean.points(), most = task.points.in_points());
        let text = vec![Inline::Text(format!("{} {}", task.id, task.title.english()))];
        blocks.push(Block::Heading { level: 2, text, aside: Some(mean.english()) });
        blocks.push(Block::Table(table));
    }
    blocks
}
