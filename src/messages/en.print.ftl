## What a page says about itself

# $paper is its kind, such as the worksheet.
paper_for_team = { $paper } for { $team } (variant { $code })
untitled = Untitled
# These stand in for what a reader cannot see.
logo = Logo
figure = Figure
formula_blank = blank
picture_described = [Picture: { $what }]

## The worksheet

worksheet = Worksheet
sheet_is_worth = This sheet is worth { $points }.
sheet_team_size = Teams have up to { $members } members.
sheet_is_due = It is due on { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year } at { $time } (UTC{ $offset }).
hand_in_a_file = Type your answers into the answer file `{ $file }`, under the keys that each task names, and hand in that file. Do not hand in a photo or a scan of this sheet.
hand_in_on_paper = Write your answers on this sheet and hand it in.
table_key = Key
answer_under_key = Write your answer under the key `{ $key }`.
name_line = Name
name_line_numbered = Name { $number }
room_for_working = Working

## The solution

solution_manual_model = A model solution
