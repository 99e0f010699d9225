## Starting a review

decisions_saved_to = Decisions are saved to { $file }
cannot_listen = cannot listen on port { $port }: { $why }
cannot_listen_hint = choose another with --port, or leave --port out to take any free one
port_in_use = another program is using it
cannot_make_secret = cannot make a secret for the page's address: { $why }
cannot_serve = cannot serve the page: { $why }
foreign_host = This page is served to 127.0.0.1 and localhost only.
foreign_origin = Requests from other sites are refused.
wrong_secret = Open the whole address that steersheet printed. It is new on every run.
feedback_for = the feedback for { $id }
feedback_warning = { $id }: { $warning }
file_attachment = a file to show

## Why an answer is before the teacher

finding_unreadable = This could not be read: { $why }.
finding_keywords = This looks like a list of keywords, so no items are proposed and the suggestion is half at most.
finding_manual = This task is handed in separately.
finding_conflict = The file gives this key more than once, with different values.
finding_near_miss = This is a near miss, and the sheet leaves its points to you.
finding_stray = This key is blank. The text or files above reached no key, and may be meant for this one.
finding_held = Nothing in this submission was marked automatically.
finding_unanchored = This follows from the earlier answers, but none of those is right or a named mistake. The numbers may be invented, or another team's.
finding_verdict = The grader's verdict: { $verdict }, { $points }.
finding_other_printing = This submission fits another printing of the givens best:
finding_unknown_numbers = This team's own numbers are not known. These are the sheet's.
finding_student_is_told = The student is told: { $words }
held_because = Held: { $why }
not_applied_because = It is not applied: { $why }.

## What was saved

whom_marked = { $others ->
    [0] { $id } ({ $question })
    [one] { $id } and 1 other ({ $question })
   *[other] { $id } and { $others } others ({ $question })
}
mark_saved = Saved { $points } of { $most } for { $whom }.
mark_saved_but_disputed = Saved the mark for { $whom }. But { $file } gives { $points }, so this stays pending until the two files agree.
mark_saved_but_pending = Saved the mark for { $whom }. But it stays pending: { $why }.
mark_removed = Removed the mark for { $whom }.
item_saved = { $count ->
    [0] Saved the item.
    [one] Saved the item, which changes the 1 answer that has it.
   *[other] Saved the item, which changes the { $count } answers that have it.
}
item_saved_but_disputed = Saved the item. But another marks file gives it other points, so the answers that have it are pending until the files agree.
item_removed = Removed the item.
adjustment_saved = Saved the adjustment for { $whom }.
adjustment_removed = Removed the adjustment for { $whom }.
extension_saved = Saved the extension for { $whom }. If this is a Git clone, restart the review to read its later commits.
change_mark = the decision for { $whom }
change_item = the change to the item “{ $says }”
change_adjustment = the change to the adjustments for { $whom }
undone = Undid { $change }.

## What was refused

review_refusal = { $outcome } { $why }
not_saved = Not saved.
not_undone = Not undone.
not_shown = This cannot be shown.
review_has_no_such = This review has no such thing.
mend_marks =
    The marks file is as it was. Mend this and try again:

    { $error }
not_markable = No mark for this answer would change any points.
marked_elsewhere = This was marked elsewhere after you opened it. Compare that mark with yours, and choose one.
item_changed_elsewhere = An item was changed elsewhere after you opened this. Check the rubric and save again.
adjusted_elsewhere = The adjustments were changed elsewhere after you opened this. Here they are as they stand now.
undo_outdated = Someone has changed the marks file there since { $change }.
undo_loses_item = Undoing { $change } would leave an answer with a tick on an item that is gone.
points_missing = There are no points yet.
points_not_a_number = “{ $text }” is not a number such as 0.5 or 1/3.
points_negative = { $text } is below 0.
points_too_many = { $text } is more than this answer is worth.
points_refused = { $why } Give points from 0 to { $most }.
item_points_refused = { $why } Give points from -{ $most } to { $most }.
item_needs_sentence = An item needs a sentence for the student.
item_in_use = { $count ->
    [one] 1 answer has this item. Untick it there first.
   *[other] { $count } answers have this item. Untick it there first.
}
adjustment_missing = Give points, a percentage or a later deadline.
adjustment_needs_sign = Begin a penalty with - and a bonus with +.
adjustment_unit = points
adjustment_outsize = { $text } is more than the { $most } that the sheet is worth. Did you mean { $text }%? If not, write “{ $text } points”.
adjustment_bad_share = Give a percentage from -100% to +100%.
extension_for_person = A later deadline is for the whole submission, and not for one member.
extension_bad_date = The deadline needs a date and a time.
finding_afterthought = This is wrong as it stands, but other text reached no key and may correct it: { $text }
finding_thousands = This is wrong as a decimal, but right if its mark sets off thousands.
