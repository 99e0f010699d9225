## Feedback: the totals

feedback_title = Feedback
feedback_score = { $most ->
    [one] { $points } of { $most } point
   *[other] { $points } of { $most } points
}
# The name is that of a submission or a task.
named_score = { $name }: { $score }.
feedback_pending = Up to { $points } more may come from a teacher's review.
feedback_members = Members: { $names }
points_gained = +{ $points }
adjusted_by = Adjustment, { $points }.
adjusted_by_share = Adjustment, { $percent }% of the points earned: { $points }.
deadline_extended = The deadline is extended to { $due }.
feedback_file = About the file:
feedback_more_problems = { $count ->
    [one] 1 more remark is not shown
   *[other] { $count } more remarks are not shown
}

## Feedback: a task's table

feedback_column_step = Step
feedback_column_answer = Your answer
feedback_column_verdict = Verdict
feedback_column_points = Points
feedback_column_right = Right answer
feedback_see_below = see below
feedback_read_as = { $typed } read as { $read }
feedback_stray_text = fits no key: { $text }
verdict_correct = correct
verdict_follow_through = follows through
verdict_near_miss = near miss
verdict_wrong = wrong
verdict_blank = blank
verdict_unreadable = unreadable
verdict_pending = to be reviewed
verdict_not_marked = not marked
verdict_marked = teacher's mark

## Feedback: below the table

feedback_full_marks = Everyone gets full marks for this task.
feedback_no_working = No working is shown in this task, so correct answers earn only part of their points.
feedback_other_printing = Your answers fit another printing of the givens best, and are marked against that.
feedback_whole_task = The teacher gave one mark for the whole of this task.
feedback_first_wrong = The first step that went wrong: { $step }
feedback_with_right_values = With the right values it is { $answer }.
feedback_rest = { $count ->
    [one] To keep this short, 1 more step is not explained.
   *[other] To keep this short, { $count } more steps are not explained.
}
feedback_your_words = You wrote:
feedback_your_words_shortened = Your text is too long to repeat in full. It begins:
feedback_comment = The teacher's comment:
feedback_comment_on = The teacher's comment ({ $step }):
feedback_model = A model answer:

## Feedback: ideas and rubric items, each a list of the teacher's own words

ideas_found = Ideas that your wording matches:
ideas_missing = Ideas of a full answer that were not found, though yours may have them in other words:
feedback_items = What the teacher found:
ticked_item = { $says } ({ $points })
# The first item of a rubric that has no ideas.
full_points = Full points, before any deductions
titled_list = { $title } { $items }.

## Feedback: why an answer got its verdict

sentence_after_sentence = { $first } { $next }
remark_correct = Correct.
remark_blank = No answer was given.
remark_follow_through = This follows correctly from your earlier answers, but one of those is off.
remark_follow_through_rounded = This follows correctly from your earlier answers, but their rounding has grown too large here.
remark_afterthought = Text below this answer may correct it, so a teacher will look at it.
remark_thousands = The mark in this number may set off thousands and not decimals, so a teacher will look at it.
remark_wrong = This is not right.
remark_or_else = { $first } Or else: { $other }
remark_right_answer = The right answer is { $answer }.
remark_unreadable = This could not be read.
remark_unreadable_because = `{ $typed }` could not be read: { $why }.
remark_teacher_will_look = A teacher will look at it.
remark_marked = Marked by the teacher.
remark_not_marked = This is not marked, as it changes no points.
remark_prose = A teacher will mark this.
remark_manual = The teacher will enter this mark.
remark_conflict = This key is given with different values, so a teacher will decide.
remark_unanchored = This follows from your earlier answers, but those do not look like a slip with this task's numbers, so a teacher will decide.
remark_near_miss = This is a near miss, so a teacher will decide.
remark_stray = Text that belongs to no key may be meant for this one, so a teacher will look at it.
remark_held = This submission is held for a teacher to look at.
remark_stale = The answer or its points changed after it was marked, so a teacher will look again.
remark_disagree = Two marks for this disagree, so a teacher will look again.
