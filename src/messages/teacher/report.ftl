## The table of a class

marks_title = Marks
class_summary = { $count ->
    [one] { $count } submission
   *[other] { $count } submissions
}, out of { $most }; { $waiting } with points pending.
summary_with_near_misses = { $summary } { $count ->
    [one] { $count } answer is a near miss.
   *[other] { $count } answers are near misses.
}
held_title = Held for you to look at
problems_title = Problems
more_in_feedback = { $count } more, which its feedback lists
roster_title = Roster
missing_title = Nothing handed in
repairs_title = Read as meant
repairs_summary = Harmless faults of typing were mended in { $count ->
    [one] { $count } submission
   *[other] { $count } submissions
}: { $ids }. They cost no points, and you need do nothing.

## Copies

copies_title = Possible copies
copies_share_values = { $ids } share wrong values that no named mistake explains: { $answers }
copies_share_text = { $ids } have the same long text: { $answers }
key_of_task = `{ $key }` of task { $task }
copies_caution = This is no proof. It costs no points, and no student's feedback mentions it.

## The class report

report_title = Class report
teach_again_title = What to teach again
teach_again_nothing = Nothing stands out: no answer that has been judged so far went wrong.
hardest_title = Hardest steps
hardest_step = { $step }, in task { $task }: { $missed } of { $judged } missed it.
hardest_step_with_blanks = { $step }, in task { $task }: { $missed } of { $judged } missed it, and { $blank } of those left it blank.
commonest_title = Commonest mistakes
commonest_mistake = { $count ->
    [one] In task { $task } at { $steps }, made by { $ids }: { $mistake }
   *[other] In task { $task } at { $steps }, made by { $count } submissions, such as { $ids }: { $mistake }
}
distribution_title = Score distribution
distribution_averages = The mean is { $mean } and the median { $median }.
distribution_averages_pending = The mean is { $mean } and the median { $median }. Pending points are not counted.
distribution_caption = Each bar counts the totals from its label up to, but not including, the next.
distribution_alt = Submissions by points: { $bars }.
distribution_bar = { $count } from { $points }
unexplained_title = Frequent wrong answers that no mistake explains
unexplained_advice = An answer that many gave may point to a misprint or an unclear question.
unexplained_varies = varies
near_misses_title = Near misses
near_misses_advice = These are nearly right, or miscopied from a right calculation. They are counted here whatever they earn.
rubric_counts_title = Rubric items
success_title = Success per step
success_legend = Success is the share of right answers among those that are not pending. Optional working counts only where it was given. “Partly” counts follow-through, near misses that earn a share, and a teacher's part marks.
success_mean = mean { $mean } of { $most }
