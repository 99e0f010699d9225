## Around every view of `review`

review_title = { $view } – Review
review_progress = { $decided } of { $total } answers decided
review_first_pending = Review
review_submissions = Submissions
review_undo = Undo
review_needs_script = Saving a decision needs JavaScript.
review_warnings = Warnings about the marks file: { $count }
review_questions = Questions
review_question_done = done
review_left = { $count } left
review_key_of_task = { $task } { $key }
review_task_as_whole = { $task } as a whole
review_alt_key = Alt+{ $key }
review_enter_key = Enter
review_escape_key = Esc
review_done = All done
review_done_where = No points are pending. Your decisions are in `{ $file }`.
review_done_next = Press Ctrl-C in the terminal to stop. Then run `steersheet grade` or `steersheet export` with the same arguments, for the gradebook and the feedback.
review_done_change = To change any mark, choose a question above, or find the answer under Submissions.

## A question and its answers

review_the_question = The question
review_the_files = { $count ->
    [one] The file
   *[other] The files
}
review_answers = Answers
review_previous = Previous
review_skip = Skip
review_next_question = Next question
review_all_answers = All answers to this question
review_equal = { $count } equal
review_pending = pending

## One answer

review_whole_task = The whole task
review_equal_answers = { $count } equal answers
review_nothing_read = Nothing was read for this key.
review_stale = An earlier mark no longer fits.
review_disagree = These marks disagree.
review_accepted = Taken by --accept-suggestions.
review_decided = Decided.
review_out_of = { $points } of { $most }
review_out_of_other = { $points }, out of other points,
review_for_items = { $worth } for `{ $items }`
review_mark_in = { $worth } in `{ $file }`
review_mark_for_answer = { $mark }, for the answer “{ $answer }”
review_mark_with_comment = { $mark }, with the comment “{ $comment }”
review_whole_instead = Give one mark for the whole task instead
review_keys_instead = Mark its keys one by one instead

## Files

review_read_from = Read from `{ $file }`
review_files = Files handed in: { $count }
review_picture = The picture { $name }
review_turn = Turn
review_pictures_left_out = { $count ->
    [one] 1 picture or PDF cannot be shown here. Open it from the list of files.
   *[other] { $count } pictures or PDFs cannot be shown here. Open them from the list of files.
}
review_files_left_out = { $count ->
    [one] Any pictures of 1 more submission are left out. Its name above leads to them.
   *[other] Any pictures of { $count } more submissions are left out. Their names above lead to them.
}

## The rubric

review_rubric = Rubric
review_wording_matches = wording matches
review_edit = Edit
review_edit_item = Edit: { $says }
review_add_item = Add an item
review_item_says = Sentence for the student
review_item_points = Gained, or lost with −
review_item_reach = Answers that have this item and change with it: { $count }
review_save_item = Save item
review_cancel = Cancel
review_remove_item = Remove item

## The form that gives a mark

review_points = Points
review_of = of { $most }
review_accept = { $items ->
    [0] Take the suggested { $points }
    [one] Tick the match, for { $points }
   *[other] Tick the { $items } matches, for { $points }
}
review_comment = Comment for the student
review_comment_hint = Just start typing. After points, press Tab first.
review_replaces_keys = Saving replaces your marks for single keys of this task.
review_zero = Zero
review_half = Half
review_full = Full
review_save = { $count ->
    [one] Save
   *[other] Save for all { $count }
}
review_remove_mark = { $count ->
    [one] Remove mark
   *[other] Remove mark for all { $count }
}
review_conflict = This form holds what you entered. What is saved has changed since.
review_keep_theirs = Keep what is saved
review_save_mine = { $count ->
    [one] Save mine instead
   *[other] Save mine instead for all { $count }
}
review_kept_theirs = Kept what is saved.

## What is not saved

review_not_saved_yet = Not saved yet
review_discard = Discard
review_unsaved_marks = Entered but not saved:
review_item_unsaved = Save the item that you are editing, or cancel it.
review_form_dropped = Not saved: the item or adjustment that you were typing.
review_too_soon = Not saved: this answer, which had only just appeared.
review_choose_one = Choose “Keep what is saved” or “Save mine instead”.
review_not_answering = steersheet is not answering. Earlier decisions are safe. Run the review again and open its new address.
review_next_not_shown = But the next view could not be shown. Reload the page.

## Submissions

review_find = Find by id or name
review_find_hint = Enter opens the first.
review_found = { $count } found. Enter opens the first.
review_found_nobody = Nobody has that id or name.
review_model = Model answer
review_files_cut = There may be more files. Open the submission itself to see them all.
review_column_id = Id
review_column_members = Members
review_column_pending = Pending
review_column_remarks = Remarks
review_column_step = Step
review_column_typed = Typed
review_column_right = Right answer
review_column_verdict = Verdict
review_column_mark = Mark
review_held = held
review_total_pending = { $total }, { $pending } pending
review_mark_whole = Mark as a whole
review_decide = Decide
review_change = Change
review_has_item = Item: { $says }
review_has_comment = Comment: { $comment }

## Adjustments

review_adjustments = Penalties, bonuses and extensions
review_amount = Points or percentage
review_amount_example = -1 or -20%
review_deadline = Later deadline
review_for = For
review_for_all = the whole submission
review_for_one = only { $name }
review_reason = Reason for the student
review_add = Add
review_only_for = Only { $name }, who has { $total }:
review_remove = Remove
review_in_file = in { $file }
