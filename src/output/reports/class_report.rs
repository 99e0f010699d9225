//! The teacher's report on a class: what to go over in the next lesson, and what to look into.

use super::{class_table, document, steps, task_heading};
use crate::class::Gradebook;
use crate::class::statistics::{self, Shared, Tally};
use crate::engine::document::{Block, Document, Drawing, Figure, Inline, PLACES, Table, inlines};
use crate::engine::math::Number;
use crate::engine::sheet::Sheet;
use crate::marking::grade::Submission;

const MOST_ROWS: usize = 15;
const MOST_IDS: usize = 3;

pub fn report(gradebook: &Gradebook<'_>) -> Document {
    let (sheet, submissions) = (&gradebook.class.grader.sheet, &gradebook.class.submissions);
    let mut blocks = vec![Block::text(class_table::summary(gradebook))];
    blocks.extend(distribution(sheet, submissions));
    blocks.extend(mistakes(submissions));
    blocks.extend(unexplained(submissions));
    blocks.extend(success(sheet, submissions));
    blocks.extend(class_table::problems(gradebook));
    blocks.extend([Block::heading(1, "Marks"), class_table::marks(gradebook)]);
    document(sheet, "Class report", blocks)
}

fn distribution(sheet: &Sheet, submissions: &[Submission]) -> Vec<Block> {
    let Some([mean, median]) = statistics::mean_and_median(submissions) else { return Vec::new() };
    let bars = statistics::distribution(submissions, sheet.max_points());
    let bars: Vec<_> = bars.into_iter().map(|(from, count)| (from.points(), count)).collect();
    let counts: Vec<_> = bars.iter().map(|(from, count)| format!("{count} from {from}")).collect();
    let figure = Figure {
        caption: "Each bar counts the totals from its label up to, but not including, the next."
            .into(),
        alt: format!("Submissions by points: {}.", counts.join(", ")),
        drawing: Drawing::Bars { axes: ["points", "submissions"], bars },
    };
    let waiting = submissions.iter().any(|each| each.pending() > Number::ZERO);
    let text = format!(
        "The mean is {} and the median {}.{}",
        mean.in_points().english(),
        median.points(),
        if waiting { " Pending points are not counted." } else { "" }
    );
    vec![Block::heading(1, "Score distribution"), Block::text(text), Block::Figures(vec![figure])]
}

fn mistakes(submissions: &[Submission]) -> Vec<Block> {
    let mut table = Table::new(["Task", "Mistake", "Count", "For example"]).numeric([2]);
    for (misconception, shared) in statistics::mistakes(submissions).iter().take(MOST_ROWS) {
        let mistake = [
            vec![Inline::Code(misconception.id.to_string()), Inline::text(" ")],
            inlines(&misconception.says.english()),
        ];
        let task = vec![Inline::text(&shared.example.task.id)];
        table.rows.push([task, mistake.concat()].into_iter().chain(who(shared)).collect());
    }
    section("Commonest mistakes", table, "No answer shows one of the known mistakes.")
}

fn unexplained(submissions: &[Submission]) -> Vec<Block> {
    let titles = ["Task", "Step", "Given", "Right", "Count", "For example"];
    let mut table = Table::new(titles).numeric([4]);
    for shared in statistics::unexplained(submissions).iter().take(MOST_ROWS) {
        let line = &shared.example;
        let right = match line.task.vary {
            true => Inline::text("varies"),
            false => steps::result(
                line.printing.step(line.asked),
                &line.task.rules.tolerance,
                Default::default(),
            ),
        };
        let given =
            line.marked.answer.value().map(|value| {
                steps::value(value, &line.asked.key.shape, PLACES, Default::default())
            });
        let cells = [
            vec![Inline::text(&line.task.id)],
            vec![Inline::Text(line.asked.key.label().english())],
            given.into_iter().collect(),
            vec![right],
        ];
        table.rows.push(cells.into_iter().chain(who(shared)).collect());
    }
    let advice = (!table.rows.is_empty()).then(|| {
        Block::text("An answer that many gave may point to a misprint or an unclear question.")
    });
    let title = "Frequent wrong answers that no mistake explains";
    section(title, table, "No such answer was given twice.").into_iter().chain(advice).collect()
}

fn who(shared: &Shared<'_>) -> [Vec<Inline>; 2] {
    let examples = shared.ids[..shared.ids.len().min(MOST_IDS)].join(", ");
    [shared.ids.len().to_string(), examples].map(|text| vec![Inline::Text(text)])
}

fn section(title: &str, table: Table, if_empty: &str) -> Vec<Block> {
    let body = if table.rows.is_empty() { Block::text(if_empty) } else { Block::Table(table) };
    vec![Block::heading(1, title), body]
}

fn success(sheet: &Sheet, submissions: &[Submission]) -> Vec<Block> {
    let key = "Success is the share of right answers among those that are not pending. \
               “Partly” counts follow-through and a teacher's part marks.";
    let mut blocks = vec![Block::heading(1, "Success per step"), Block::text(key)];
    for (at, task) in sheet.tasks.iter().enumerate() {
        let titles = ["Step", "Success", "Right", "Partly", "Wrong", "Blank", "Pending"];
        let mut table = Table::new(titles).numeric(1..titles.len());
        for (asked, tally) in task.main().asked.iter().zip(statistics::tallies(submissions, at)) {
            let Tally { right, partly, wrong, blank, pending } = tally;
            let decided = submissions.len() - pending;
            let share = (100 * right + decided / 2).checked_div(decided);
            // Until an answer has been judged, the blank ones alone would make it 0%.
            let share = share.filter(|_| pending == 0 || decided > blank);
            let share = share.map_or("–".into(), |share| format!("{share}%"));
            let counts = [right, partly, wrong, blank, pending].map(|count| count.to_string());
            table.row(
                [asked.key.label().english(), share].into_iter().chain(counts).map(Inline::Text),
            );
        }
        let total: Number = submissions.iter().map(|each| each.tasks[at].points()).sum();
        let mean = total / Number::from(submissions.len().max(1) as i64);
        let mut heading = task_heading(
            task,
            format!("mean {} of {}", mean.points(), task.points.in_points().english()),
            Default::default(),
        );
        if let Block::Heading { level, .. } = &mut heading {
            *level = 2;
        }
        blocks.extend([heading, Block::Table(table)]);
    }
    blocks
}
