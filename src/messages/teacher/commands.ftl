## What every command says

warning_line = warning: { $warning }
usage_error =
    error: { $problem }

    For more information, try '--help'.
