## Finding the answer file in a submission

no_answer_file = no answer file was handed in
no_answer_file_only = no answer file was handed in, only { $files }
several_answer_files = several different answer files are filled in: { $files }; ask which one counts, and move the others to a folder outside the class
answers_may_be_in = no answer file for this sheet is filled in, but answers may be in { $files }
files_not_graded = not graded, though it may hold answers too: { $files }
files_not_read = not read: { $files }
blanks_beside_work = the blank keys are left for a teacher, since their answers may be in { $files }
late_in_canvas = Canvas marks this submission as late
twin_ids = duplicate id `{ $id }`: kept { $rows }
twin_row = { $path } as `{ $id }`
too_many_files = more than { $most } files, the limit for one submission
too_many_bytes = more than { $most } MiB, the limit for one submission
too_many_folders = more than { $most } levels of folders, the limit for one submission
too_many_zips = more than { $most } levels of zips, the limit for one submission
too_much_hint = move it out of the class, and put a copy of its answer file there

## Why a file of a submission was not read

file_and_why = { $file }: { $why }
cannot_list = cannot list it
item_is_link = this is a link, and links are not followed
item_is_device = this is a pipe or device, not a file
item_is_backup = this is an editor's backup
item_is_doubled = this is in the zip twice, with different contents
item_is_submodule = this is a submodule, and those are not followed
item_is_absent = this is missing from a partial or damaged clone
online_text = this was typed into the platform's editor
online_text_hint = copy any answers in it to a text file
lfs_pointer = this is only a pointer to a file that Git LFS stores elsewhere
lfs_pointer_hint = run `git lfs pull`, and grade a copy of the files that are checked out
archive_is_no_zip = this is an archive, and only zip archives are read
unpack_it = unpack it with another program and grade the folder
file_inner_zip = a zip inside a zip or commit
zip_locked = it is locked with a password
zip_locked_hint = ask for it again without one
zip_unsupported = this kind of zip cannot be read ({ $why })
zip_damaged = the zip is damaged ({ $why })
zip_damaged_hint = download it again, or ask for another copy

## Git clones

not_a_clone = not a Git clone, so it was read without branch `{ $branch }`
git_not_found = cannot run `git`, which reads branches and commit dates: { $why }
git_not_found_hint = install Git and put it on the PATH
git_unreadable = Git cannot read this clone ({ $why })
git_unreadable_hint = clone it again, in full
git_no_branch = there is no branch `{ $branch }`
git_nearest_branch = the nearest is `{ $branch }`
git_no_commits = the clone has no commits
git_branches = it has { $branches }
git_diverged = { $branches } differ, and each has commits of its own
git_diverged_hint = choose one with `--branch origin/{ $branch }` or `--branch heads/{ $branch }`
git_read_ahead = { $branches } differ; read `{ $read }`, which is ahead
git_due_unchecked = the due date was not checked: { $why }
git_commit = { $id } at { $date }
git_late = { $count ->
    [one] { $count } late commit after the due date, { $due }, not graded: { $commits }
   *[other] { $count } late commits after the due date, { $due }, not graded: { $commits }
}
git_all_late = every commit is later than the due date, { $due }: { $commits }
git_all_late_hint = give an extension in the marks file, or fetch the history of a shallow clone
git_merged_late = the commits { $commits } were made by the due date, { $due }, but merged only after it
git_merged_late_hint = give an extension in the marks file to grade the merge
git_rebased = the answers changed after the due date, but a late commit was written before it, as after a rebase; give an extension in the marks file to grade it
git_only_late_answers = answers were committed only after the due date, which a late squash of punctual work also causes; give an extension in the marks file to grade them

## Why a submission's variant is not known

variants_missing = its numbers are not known, because { $file } is missing; restore that file
no_variant_named = it names no variant, and none was issued under its id; add the team's `variant = "…"` line to the file
no_variant_of_several = it names no variant, and the team was issued more than one; add the `variant = "…"` line to the file
variant_unknown = unknown variant `{ $code }`; correct the code in the file
variant_not_own = unknown variant `{ $code }` (this team was issued `{ $own }`); correct the code in the file
