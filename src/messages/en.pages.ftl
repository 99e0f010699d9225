## The answer file on paper

template_paper = Answer file

## The answer page
## The browser fills in the counts of these pages, so they cannot choose a plural.

page_answer_page = Answer page
page_needs_script = This page needs JavaScript. If you see it inside your course site, download it and open the file in a browser.
page_about = Type a decimal number or a fraction in each box, such as −1.5 or 7/3. This browser keeps a draft of your work. The end of the page says how to hand in.
page_no_draft = This browser keeps no draft. Save your answers before you close the page.
page_name = Name
page_name_numbered = Name { $number }
page_working = (working)
page_scored = ({ $points })
page_scored_working = (working, { $points })
page_calculation = Your calculation, such as 1/7 * (2, -9)
page_handed_in_separately = This task is handed in separately.
page_odd_number = This is not a decimal number or a fraction. It is saved as you typed it, but may not be read as you mean it.
page_no_working = This task shows no working yet, so right answers would earn only { $percent }% of their points. Fill in a step marked as working.
page_no_calculation = This task shows no working yet, so right answers would earn only { $percent }% of their points. Write the calculation under one of your answers.

## The answer page: handing in

page_hand_in = Handing in
page_left = Before you hand in
page_no_names = No name is filled in.
page_still_empty = Still empty in { $task }:
page_still_odd = Not a decimal number or a fraction in { $task }:
page_still_bare = { $task } shows no working, and would lose points.
page_nothing_left = Everything is filled in. This page cannot tell whether it is right.
page_count = { $filled } of { $all } filled in
page_save = Save { $file }
page_saved = Saved, but not yet handed in.
page_changed_since = Changed since you saved.
page_step_save = Save your answers with the button below. Your browser puts { $file } among its downloads. If you save more than once, take the newest file.
page_step_upload = Upload that file where your course collects this sheet, without changing it. This page sends nothing, so saving alone does not hand in.
page_step_print = This sheet is handed in on paper. Print this page, or copy your answers onto the worksheet.
page_step_hand_over = Hand the paper in. This page sends nothing, and a saved file is only for you and your team.
page_no_download = If no file is saved
page_copy_text = Some apps and course sites block downloads. Copy this text into a plain text file called { $file }, or open this page in a browser of its own.
page_file_comment = Saved by the answer page, which can open this file again. Hand it in as it is.

## The answer page: opening a file

page_open = Open a saved file
page_clear = Clear this page
page_undo = Undo
page_opened = { $file } is open. Answers taken from it: { $taken }. Answers of yours that they replaced: { $replaced }.
page_foreign_file = This is not a file that an answer page saved. Nothing was changed.
page_foreign_line = Line { $line } of this file is not as this page saves it, so the page cannot show it. Nothing was changed. An answer file that was written by hand can be handed in as it is.
page_other_sheet = This file is for another sheet, “{ $sheet }”. Nothing was changed.
page_other_variant = This file is for other numbers than those on this page. Check the team. Nothing was changed.
page_cleared = All names and answers are cleared, and so is the draft.
page_undone = Your earlier answers are back.

## The answer page of a whole class

page_ask_team = Each team has its own numbers. Type the id that your course gave your team, or your own id if you work alone.
page_team_id = Team id
page_show_sheet = Show the sheet
page_unknown_team = There is no sheet for the id “{ $id }”. Check its spelling, and use your team’s id if you are in one. If it is right, ask your teacher.
page_not_secure = Your browser cannot look up an id on a page without HTTPS. Download this page and open the file.
page_whose_numbers = These are the numbers for { $id } (variant { $variant }).
page_other_team = Change team

## The practice page

practice_page = Practice
practice_about = These problems have other numbers than your sheet, and nothing here is marked or sent. Type a decimal number or a fraction in each box, such as −1.5 or 7/3, and check each step as you go.
practice_instructions = The instructions of the sheet
practice_place = Problem { $number } of { $all }
practice_check = Check
practice_right = Right.
practice_wrong = Not right yet.
practice_wrong_hint = Check the steps before this one, or open the worked solution.
practice_not_ready = There is no complete answer to check yet.
practice_odd_number = This page checks only decimal numbers and fractions. Work this out, and type the result.
practice_solution = Worked solution
practice_previous = Previous problem
practice_next = Next problem
