//! What one student or team gets back.

use super::{document, remarks, steps, task_heading};
use crate::base::diagnostic::{Finding, excerpt};
use crate::base::message::{Language, Message, message, one_of};
use crate::engine::document::{Block, Document, Inline, PLACES, Table, Tone, markdown, sentence};
use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::marking::answers::Read;
use crate::marking::grade::{Line, Review, Submission, TaskMarks, Verdict, own_values};

/// A long trajectory gets this many steps worked out, and the right answers of the rest.
const MOST_EXPLAINED: usize = 8;
const MOST_PROBLEMS: usize = 20;
/// A student's text is quoted up to about a page, since setting a megabyte takes minutes.
const LONGEST_QUOTE: usize = 3000;
const MOST_QUOTED_LINES: usize = 40;
/// The codes of problems which say only that some files wait for a person.
const LEFT_TO_A_TEACHER: [&str; 3] = ["blanks_beside_work", "files_not_graded", "files_not_read"];

/// Without `solutions`, it shows no right answer, working, model text or idea.
pub fn feedback(submission: &Submission, solutions: bool) -> Document {
    let language = submission.sheet.language;
    let mut blocks = summary(submission, language);
    for (task, marks) in submission.by_task() {
        let score = remarks::score(marks.points(), task.points);
        blocks.push(task_heading(task, score.worded(language), language));
        let solutions = solutions && remarks::has_known_numbers(submission, task);
        blocks.extend(TaskFeedback { task, marks, solutions, language }.blocks());
    }
    document(&submission.sheet, message!("feedback_title"), blocks)
}

fn summary(submission: &Submission, language: Language) -> Vec<Block> {
    let text = |message: Message| Block::text(message.worded(language));
    let score = remarks::score(submission.points(), submission.sheet.max_points());
    let total = message!("named_score", name = &submission.name, score = score);
    let mut total = vec![Inline::strong(total.worded(language))];
    if submission.pending() > Number::ZERO {
        let pending = message!("feedback_pending", points = submission.pending().rounded(2));
        total.push(Inline::text(format!(" {}", pending.worded(language))));
    }
    let mut blocks = vec![Block::Paragraph(total)];
    if !submission.members.is_empty() {
        let names = shortened(&submission.members.join(", "));
        blocks.push(text(message!("feedback_members", names = names)));
    }
    blocks.extend(submission.adjustments.iter().map(remarks::adjustment).map(text));

    let problems = standing_problems(submission);
    if !problems.is_empty() {
        let mut listed: Vec<Message> =
            problems.iter().take(MOST_PROBLEMS).map(|problem| problem.sentence()).collect();
        if problems.len() > MOST_PROBLEMS {
            listed.push(message!("feedback_more_problems", count = problems.len() - MOST_PROBLEMS));
        }
        let list = Block::bullets(listed.iter().map(|problem| sentence(problem, language)));
        let tone = if submission.pending() > Number::ZERO { Tone::Pending } else { Tone::Neutral };
        blocks.push(Block::Callout { tone, blocks: vec![text(message!("feedback_file")), list] });
    }
    blocks
}

/// The file's problems, but for those that a teacher has since looked into and settled.
fn standing_problems(submission: &Submission) -> Vec<&Finding> {
    let is_doubtful = |line: &Line<'_>| match line.marked.graders_verdict() {
        Verdict::NeedsReview(Review::Prose | Review::Manual) => false,
        verdict => verdict.is_pending() && line.asked.points > Number::ZERO,
    };
    let doubtful: Vec<Line<'_>> = submission.lines().filter(is_doubtful).collect();
    let is_marked = |line: &Line<'_>| line.marked.verdict == Verdict::Marked;
    let is_settled =
        submission.lines().any(|line| is_marked(&line)) && doubtful.iter().all(is_marked);
    let has_lost = doubtful.iter().any(|line| line.marked.points < line.asked.points);
    let is_moot = |Finding { line, diagnostic }: &Finding| match line {
        Some(_) => !doubtful.is_empty() && !has_lost && !diagnostic.is_repair,
        None => {
            submission.held.as_ref() == Some(diagnostic)
                || !doubtful.is_empty() && LEFT_TO_A_TEACHER.contains(&diagnostic.message.id())
        }
    };
    submission.problems.iter().filter(|problem| !(is_settled && is_moot(problem))).collect()
}

/// The start of a long text, with an ellipsis for the rest.
fn shortened(text: &str) -> String {
    let by_length = text.char_indices().nth(LONGEST_QUOTE).map(|(at, _)| at);
    let by_lines = text.match_indices('\n').nth(MOST_QUOTED_LINES - 1).map(|(at, _)| at);
    match by_length.into_iter().chain(by_lines).min() {
        Some(end) => format!("{} …", &text[..end]),
        None => text.into(),
    }
}

struct TaskFeedback<'a> {
    task: &'a Task,
    marks: &'a TaskMarks,
    solutions: bool,
    language: Language,
}

impl TaskFeedback<'_> {
    fn blocks(&self) -> Vec<Block> {
        let mut blocks = self.overview();
        // Of an answer that could not be read, there is nothing to say but the teacher's mark.
        let first_wrong = remarks::first_wrong(self.task, self.marks).filter(remarks::is_wrong);
        let first_wrong = first_wrong.map(|line| line.at);
        let (mut explained, mut unexplained) = (0, Vec::new());
        for line in self.marks.lines(self.task) {
            let is_first_wrong = first_wrong == Some(line.at);
            if !remarks::is_computed(&line) {
                blocks.extend(self.in_words(&line));
                continue;
            }
            if self.needs_explaining(&line) && !remarks::is_accepted(self.task, self.marks) {
                if explained < MOST_EXPLAINED || is_first_wrong {
                    blocks.extend(self.explanation(&line, is_first_wrong));
                    explained += 1;
                } else {
                    unexplained.push(line);
                }
            }
            if let (Some(comment), false) = (&line.marked.comment, line.marked.is_marked_whole()) {
                let title = message!("feedback_comment_on", step = line.asked.key.label());
                blocks.push(self.comment(title, comment));
            }
        }
        blocks.extend(self.the_rest(&unexplained));
        blocks
    }

    /// The table of verdicts, and what concerns the task as a whole.
    fn overview(&self) -> Vec<Block> {
        let mut blocks: Vec<Block> = self.table().into_iter().collect();
        if self.task.full_marks {
            blocks.push(Block::remark(self.say(message!("feedback_full_marks"))));
        }
        if remarks::lost_for_no_working(self.task, self.marks) {
            let why = Block::text(self.say(message!("feedback_no_working")));
            blocks.push(Block::Callout { tone: Tone::Partial, blocks: vec![why] });
        }
        if self.marks.printing > 0 {
            blocks.push(Block::remark(self.say(message!("feedback_other_printing"))));
        }
        if let Some(first) = self.marks.answers.first().filter(|first| first.is_marked_whole()) {
            blocks.push(Block::text(self.say(message!("feedback_whole_task"))));
            if let Some(comment) = &first.comment {
                blocks.push(self.comment(message!("feedback_comment"), comment));
            }
        }
        blocks
    }

    /// Under one mark for the task, the keys have no verdicts and no points of their own.
    fn table(&self) -> Option<Block> {
        let titles = [
            message!("feedback_column_step"),
            message!("feedback_column_answer"),
            message!("feedback_column_verdict"),
            message!("feedback_column_points"),
        ];
        let mut table = Table::new(titles.map(|title| self.say(title))).numeric([3]);
        for line in self.marks.lines(self.task) {
            let Line { asked, marked, .. } = line;
            let step =
                vec![Inline::Text(self.say(steps::with_unit(asked.key.label(), &asked.key)))];
            if marked.is_marked_whole() {
                if !marked.answer.typed.is_empty() {
                    table.rows.push(vec![step, self.as_read(&line), Vec::new(), Vec::new()]);
                }
                continue;
            }
            let points = if asked.points == Number::ZERO {
                "–".into()
            } else {
                self.language.decimal(&format!(
                    "{} / {}",
                    marked.points.points(),
                    asked.points.points()
                ))
            };
            let is_moot =
                remarks::is_accepted(self.task, self.marks) && marked.verdict.is_pending();
            let verdict = Vec::from_iter((!is_moot).then(|| remarks::label(&line, self.language)));
            table.rows.push(vec![step, self.as_read(&line), verdict, vec![Inline::Text(points)]]);
        }
        (!table.rows.is_empty()).then(|| Block::Table(table.without_empty_columns()))
    }

    /// What was typed, and what was made of it where that is not plain to see.
    fn as_read(&self, line: &Line<'_>) -> Vec<Inline> {
        let (answer, key) = (&line.marked.answer, &line.asked.key);
        let code = |text: &str| Inline::Code(excerpt(text));
        match &answer.read {
            _ if answer.typed.is_empty() => Vec::new(),
            Read::Blank => Vec::new(),
            Read::Stray => remarks::stray_text(line, self.language),
            Read::Value(_) if key.is_prose() => {
                vec![Inline::Text(self.say(message!("feedback_see_below")))]
            }
            Read::Value(reading) => {
                let read = key.shown(&reading.value, PLACES, self.language);
                let has_names = key.sort().is_some_and(|sort| sort.names().is_some());
                let is_plain_in = |language| {
                    let shown = Inline::plain(std::slice::from_ref(&read), language);
                    essence(&shown) == essence(&answer.typed)
                        || (has_names && words(&shown).eq(words(&answer.typed)))
                };
                // A German `1,2` may as well have been typed with a decimal point.
                if is_plain_in(self.language) || is_plain_in(Language::english()) {
                    return vec![read];
                }
                let both = message!("feedback_read_as", typed = code(&answer.typed), read = read);
                sentence(&both, self.language)
            }
            Read::Conflict(_) => sentence(&one_of(answer.typed.lines().map(code)), self.language),
            _ => vec![code(&answer.typed)],
        }
    }

    fn needs_explaining(&self, line: &Line<'_>) -> bool {
        let is_scored = line.asked.points > Number::ZERO;
        match line.marked.verdict {
            Verdict::Correct | Verdict::NeedsReview(Review::Held) => false,
            Verdict::Blank => is_scored && self.solutions,
            Verdict::Marked => {
                remarks::is_wrong(line) || (remarks::is_marked_down(line) && self.solutions)
            }
            Verdict::NeedsReview(why) => is_scored || why == Review::NearMiss,
            _ => true,
        }
    }

    /// For a key that has one right answer.
    fn explanation(&self, line: &Line<'_>, is_first_wrong: bool) -> Vec<Block> {
        let Line { printing, asked, marked, .. } = line;
        let mut blocks = Vec::new();
        let mut title = self.title(line);
        if is_first_wrong {
            title = self.say(message!("feedback_first_wrong", step = title));
        }
        if is_first_wrong || remarks::is_wrong(line) {
            blocks.push(Block::Callout { tone: Tone::Bad, blocks: vec![self.said(title, line)] });
        } else if !matches!(marked.verdict, Verdict::Blank | Verdict::Marked) {
            blocks.push(self.said(title, line));
        }
        if !self.solutions || !(remarks::is_missed(line) || remarks::is_wrong(line)) {
            return blocks;
        }
        blocks.extend(marked.faults.iter().map(|it| Block::Paragraph(sentence(it, self.language))));
        if marked.verdict == Verdict::FollowThrough {
            let own = own_values(printing, |at| &line.marks.answers[at].answer);
            let right = remarks::right_answer(line, self.language);
            let right = message!("feedback_with_right_values", answer = right);
            blocks.extend(steps::chain(
                &printing.working,
                asked.step,
                Some(&own),
                &self.task.rules.tolerance,
                self.language,
            ));
            blocks.push(Block::Paragraph(sentence(&right, self.language)));
            return vec![Block::Group(blocks)];
        }
        let tolerance = &self.task.rules.tolerance;
        blocks.extend(steps::worked(&printing.working, asked.step, tolerance, self.language));
        blocks
    }

    /// For prose and `manual` tasks: the student's words, then the teacher's, then the model.
    fn in_words(&self, line: &Line<'_>) -> Vec<Block> {
        let marked = line.marked;
        let is_held = marked.verdict == Verdict::NeedsReview(Review::Held);
        let mut blocks = Vec::new();
        let typed = &marked.answer.typed;
        if !typed.is_empty() {
            let quote = shortened(typed);
            let title = if quote == *typed {
                message!("feedback_your_words")
            } else {
                message!("feedback_your_words_shortened")
            };
            blocks.push(Block::Group(vec![Block::text(self.say(title)), Block::Quote(quote)]));
        }
        if self.solutions {
            for (title, ideas) in remarks::ideas(line) {
                let list = Block::bullets(ideas.iter().map(|idea| sentence(idea, self.language)));
                blocks.push(Block::Group(vec![Block::text(self.say(title)), list]));
            }
        }
        let items: Vec<Message> = marked.items().iter().map(remarks::item).collect();
        if !items.is_empty() {
            let list = Block::bullets(items.iter().map(|item| sentence(item, self.language)));
            blocks.push(self.teachers_box(message!("feedback_items"), vec![list]));
        }
        if let (Some(comment), false) = (&marked.comment, marked.is_marked_whole()) {
            blocks.push(self.comment(message!("feedback_comment"), comment));
        }
        if self.solutions
            && !is_held
            && let Some(model) = remarks::model(line, self.language)
        {
            let title = Block::text(self.say(message!("feedback_model")));
            let model = [vec![title], markdown(&model)].concat();
            blocks.push(Block::Callout { tone: Tone::Neutral, blocks: model });
        }
        if marked.verdict == Verdict::Marked {
            // The table has said who marked it, and a task's only answer needs no title.
            if !blocks.is_empty() && self.marks.answers.len() > 1 {
                blocks.insert(0, Block::Paragraph(vec![Inline::strong(self.title(line))]));
            }
        } else if !blocks.is_empty() || !is_held {
            blocks.insert(0, self.said(self.title(line), line));
        }
        blocks
    }

    /// Says that the explanations end here, and gives the right answers that they would have held.
    fn the_rest(&self, lines: &[Line<'_>]) -> Vec<Block> {
        if lines.is_empty() {
            return Vec::new();
        }
        let mut blocks =
            vec![Block::remark(self.say(message!("feedback_rest", count = lines.len())))];
        let titles = [message!("feedback_column_step"), message!("feedback_column_right")];
        let mut table = Table::new(titles.map(|title| self.say(title)));
        for line in lines.iter().filter(|line| self.solutions && remarks::is_missed(line)) {
            let step = Inline::Text(self.say(line.asked.key.label()));
            table.row([step, remarks::right_answer(line, self.language)]);
        }
        if !table.rows.is_empty() {
            blocks.push(Block::Table(table));
        }
        blocks
    }

    fn comment(&self, title: Message, comment: &str) -> Block {
        let lines = comment.lines().filter(|line| !line.trim().is_empty());
        self.teachers_box(title, lines.map(Block::text).collect())
    }

    /// The teacher's words stand in a box under a bold title, as a student's own never do.
    fn teachers_box(&self, title: Message, mut blocks: Vec<Block>) -> Block {
        blocks.insert(0, Block::Paragraph(vec![Inline::strong(self.say(title))]));
        Block::Callout { tone: Tone::Partial, blocks }
    }

    fn title(&self, line: &Line<'_>) -> String {
        let label = self.say(line.asked.key.label());
        if label.ends_with('?') { label } else { self.say(message!("run_in_title", title = label)) }
    }

    fn said(&self, title: String, line: &Line<'_>) -> Block {
        let mut words = vec![Inline::strong(title), Inline::text(" ")];
        words.extend(sentence(&remarks::diagnosis(line), self.language));
        Block::Paragraph(words)
    }

    fn say(&self, message: Message) -> String {
        message.worded(self.language)
    }
}

/// What is left of a value without its case, spaces, brackets and choice of separators.
fn essence(text: &str) -> String {
    let mut text = text.to_lowercase().replace('−', "-");
    if text.contains(';') {
        text = text.replace(',', ".").replace(';', ",");
    }
    text.replace(|c: char| c.is_whitespace() || "()[]{}".contains(c), "")
}

/// Its names and numbers, whatever stands between them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;:=|→>{}".contains(c)).filter(|it| !it.is_empty())
}
