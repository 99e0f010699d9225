## What every command says

warning_line = warning: { $warning }
usage_error =
    error: { $problem }

    For more information, try '--help'.
cannot_write_output = cannot write the output
open_this_address = Open this address in a browser. Press Ctrl-C here to stop.

## The sheet that a command is given

numbers_of_no_team = these are the sheet's own numbers, and no team's; see `steersheet issue` and `--variant`
no_variants_file = no such file, so no variants have been issued
run_issue_first = run `steersheet issue` first
