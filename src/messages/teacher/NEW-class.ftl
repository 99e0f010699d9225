# de: der bewertete Branch enthält keine Antworten, ein anderer aber schon: { $files }; diesen Branch mit `--branch` angeben oder zusammenführen
git_other_branch = the branch that was read has no answers, but another has: { $files }; name that branch with `--branch`, or merge it
