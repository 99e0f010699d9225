## Files that cannot be read or written

cannot_access = { $failure }: { $why }
cannot_read = cannot read it
cannot_write = cannot write it
no_such_file = no such file or folder
check_path = check the path
permission_denied = permission denied
check_permissions = check its permissions, and close any program that has it open
is_folder = it is a folder
name_a_file = name a file
check_disk = check the path and the disk, then try again

# $what is one of the two lines below it.
file_too_large = larger than { $mebibytes } MiB, the limit for { $what }
file_answers = an answer file
file_sheet = a sheet
check_large_file = check that it is the right file, and remove anything pasted into it

saved_as_utf32 = this text is saved as UTF-32
save_as_utf8 = save it as UTF-8
save_as_plain_text = write it in a text editor and save it as plain text (UTF-8)
# $what is one of the lines below it.
not_plain_text = this is { $what }, not plain text
file_pdf = a PDF file
file_rtf = an RTF file
file_word = a Word file
file_excel = an Excel file
file_office = a Word or other Office file
file_open_document = an OpenDocument file
file_picture = a picture
file_zip = a zip archive
file_rar = a RAR archive
file_seven_zip = a 7-Zip archive
file_gzip = a gzip archive
file_binary = binary data

## Naming the algorithm in a piece of pseudo-code

classify_stated = The sheet states this answer.
classify_why_movement = The last limit that is applied shows whether the result is a velocity or an acceleration.
classify_why_behaviour = The behaviour shows in what the returned value depends on.

clue_on_line = Line { $line }: { $clue }
clue_speed_limit = `{ $code }` sets the length of the result by the maximum speed.
clue_acceleration_limit = `{ $code }` sets the length of the result by the maximum acceleration.
clue_returns_velocity = No other limit follows, so the code returns a velocity.
clue_returns_acceleration = No other limit follows, so the code returns an acceleration.
clue_textbook = `{ $code }` hands the steering to a behaviour that is not shown, which is taken to be the textbook's.
clue_chance = `{ $code }` draws a random value.
clue_target_position = `{ $code }` uses the target's current position.
clue_target_velocity = `{ $code }` uses the target's velocity, to predict where it will be.
clue_scaling = `{ $code }` scales a value that depends on the distance.
clue_seek = The result points straight at the target, and does not slow the agent near it.
clue_flee = The result points straight away from the target.
clue_arrive = The result leads to the target, and slows the agent as it gets close.
clue_pursue = The result points towards the predicted position.
clue_evade = The result points away from the predicted position.
clue_wander = The direction changes at random, and no target has any effect on it.

# Model answers.
reason_kinematic = The code returns a velocity, whose length is set by the maximum speed. The agent takes it on at once, with no acceleration in between.
reason_dynamic = The code returns an acceleration, whose length is set by the maximum acceleration. So the agent's motion changes gradually.
reason_seek = The output points straight towards the target's current position. It neither looks ahead nor slows the agent near the target.
reason_flee = The output points straight away from the target's current position.
reason_arrive = The agent heads for the target, and slows down as the distance to it shrinks.
reason_pursue = The code predicts the target's future position from its velocity, and steers towards that point.
reason_evade = The code predicts the target's future position from its velocity, and steers away from that point.
reason_wander = The direction changes at random from one call to the next, and no target is used.

# What a full answer does.
idea_velocity = says that the output is a velocity
idea_acceleration = says that the output is an acceleration
idea_towards_target = says that the agent steers towards the target
idea_away_from_target = says that the agent steers away from the target
idea_slows = says that the agent slows down near the target
idea_predicts = says that the target's position is predicted
idea_towards_point = says that the agent steers towards that point
idea_away_from_point = says that the agent steers away from that point
idea_chance = says that the direction changes at random
