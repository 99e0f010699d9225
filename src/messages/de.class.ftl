## Finding the answer file in a submission

no_answer_file = es wurde keine Antwortdatei abgegeben
no_answer_file_only = es wurde keine Antwortdatei abgegeben, nur { $files }
several_answer_files = mehrere verschiedene Antwortdateien sind ausgefüllt: { $files }; klären Sie, welche gilt, und verschieben Sie die anderen in einen Ordner außerhalb der Abgaben
answers_may_be_in = keine Antwortdatei zu diesem Übungsblatt ist ausgefüllt, aber Antworten könnten in { $files } stehen
files_not_graded = nicht bewertet, obwohl auch dort Antworten stehen könnten: { $files }
files_not_read = nicht gelesen: { $files }
blanks_beside_work = die leeren Schlüssel werden noch von Hand bewertet, da ihre Antworten in { $files } stehen könnten
late_in_canvas = Canvas führt diese Abgabe als verspätet
twin_ids = die Kennung `{ $id }` kommt mehrfach vor: geführt werden { $rows }
twin_row = { $path } als `{ $id }`
too_many_files = mehr als { $most } Dateien, die Obergrenze für eine Abgabe
too_many_bytes = mehr als { $most } MiB, die Obergrenze für eine Abgabe
too_many_folders = mehr als { $most } Ordnerebenen, die Obergrenze für eine Abgabe
too_many_zips = mehr als { $most } ineinander verpackte Zip-Archive, die Obergrenze für eine Abgabe
too_much_hint = verschieben Sie sie an einen anderen Ort, und legen Sie eine Kopie ihrer Antwortdatei zu den Abgaben

## Why a file of a submission was not read

file_and_why = { $file }: { $why }
cannot_list = der Ordner lässt sich nicht öffnen
item_is_link = das ist eine Verknüpfung, und Verknüpfungen werden nicht verfolgt
item_is_device = das ist eine Pipe oder ein Gerät, keine Datei
item_is_backup = das ist die Sicherungskopie eines Editors
item_is_doubled = diese Datei steht zweimal mit verschiedenem Inhalt im Zip-Archiv
item_is_submodule = das ist ein Submodul, und Submodule werden nicht gelesen
item_is_absent = diese Datei fehlt, weil der Klon unvollständig oder beschädigt ist
online_text = das wurde in den Editor der Lernplattform eingegeben
online_text_hint = kopieren Sie etwaige Antworten daraus in eine Textdatei
lfs_pointer = das ist nur ein Verweis auf eine Datei, die Git LFS anderswo speichert
lfs_pointer_hint = führen Sie `git lfs pull` aus, und bewerten Sie eine Kopie der ausgecheckten Dateien
archive_is_no_zip = das ist ein Archiv, und nur Zip-Archive werden gelesen
unpack_it = entpacken Sie es mit einem anderen Programm, und bewerten Sie den Ordner
file_inner_zip = ein Zip-Archiv in einem Zip-Archiv oder Commit
zip_locked = die Datei ist mit einem Passwort geschützt
zip_locked_hint = lassen Sie sie ohne Passwort neu abgeben
zip_unsupported = diese Art von Zip-Archiv lässt sich nicht lesen ({ $why })
zip_damaged = das Zip-Archiv ist beschädigt ({ $why })
zip_damaged_hint = laden Sie es erneut herunter, oder lassen Sie es neu abgeben

## Git clones

not_a_clone = kein Git-Klon, daher ohne den Branch `{ $branch }` gelesen
git_not_found = `git` lässt sich nicht ausführen, wird aber für Branches und Commit-Zeiten gebraucht: { $why }
git_not_found_hint = installieren Sie Git, und nehmen Sie es in den PATH auf
git_unreadable = Git kann diesen Klon nicht lesen ({ $why })
git_unreadable_hint = klonen Sie das Repository noch einmal vollständig
git_no_branch = es gibt keinen Branch `{ $branch }`
git_nearest_branch = am ähnlichsten ist `{ $branch }`
git_no_commits = der Klon enthält keine Commits
git_branches = er enthält { $branches }
git_diverged = { $branches } unterscheiden sich, und jeder hat eigene Commits
git_diverged_hint = wählen Sie einen mit `--branch origin/{ $branch }` oder `--branch heads/{ $branch }`
git_read_ahead = { $branches } unterscheiden sich; gelesen wurde der neuere, `{ $read }`
git_due_unchecked = die Abgabefrist wurde nicht geprüft: { $why }
git_commit = { $id } vom { $date }
git_late = { $count ->
    [one] { $count } Commit nach der Abgabefrist, { $due }, wurde nicht bewertet: { $commits }
   *[other] { $count } Commits nach der Abgabefrist, { $due }, wurden nicht bewertet: { $commits }
}
git_all_late = alle Commits liegen nach der Abgabefrist, { $due }: { $commits }
git_all_late_hint = tragen Sie eine Fristverlängerung in die Bewertungsdatei ein, oder holen Sie bei einem flachen Klon die Vorgeschichte nach
git_merged_late = die Commits { $commits } entstanden vor der Abgabefrist, { $due }, wurden aber erst danach zusammengeführt
git_merged_late_hint = tragen Sie eine Fristverlängerung in die Bewertungsdatei ein, damit der Merge bewertet wird
git_only_late_answers = Antworten wurden erst nach der Abgabefrist committet, wie es auch ein später Squash pünktlicher Arbeit bewirkt; tragen Sie eine Fristverlängerung in die Bewertungsdatei ein, damit sie bewertet werden
git_rebased = die Antworten wurden nach der Abgabefrist geändert, aber ein verspäteter Commit wurde vorher verfasst, wie nach einem Rebase; tragen Sie eine Fristverlängerung in die Bewertungsdatei ein, damit er bewertet wird

## Why a submission's variant is not known

variants_missing = die Zahlen dieser Abgabe sind unbekannt, weil { $file } fehlt; stellen Sie diese Datei wieder her
no_variant_named = die Abgabe nennt keine Variante, und unter ihrer Kennung wurde keine ausgegeben; ergänzen Sie in der Datei die Zeile `variant = "…"` des Teams
no_variant_of_several = die Abgabe nennt keine Variante, und das Team hat mehrere erhalten; ergänzen Sie in der Datei die Zeile `variant = "…"`
variant_unknown = unbekannte Variante `{ $code }`; berichtigen Sie den Code in der Datei
variant_not_own = unbekannte Variante `{ $code }` (dieses Team hat `{ $own }` erhalten); berichtigen Sie den Code in der Datei
