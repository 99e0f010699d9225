## The answer file on paper

template_paper = Antwortdatei

## The answer page
## The browser fills in the counts of these pages, so they cannot choose a plural.

page_answer_page = Antwortseite
page_needs_script = Diese Seite braucht JavaScript. Wenn Sie sie innerhalb der Lernplattform sehen, laden Sie sie herunter und öffnen Sie die Datei im Browser.
page_about = Tragen Sie in jedes Feld eine Dezimalzahl oder einen Bruch ein, etwa −1,5 oder 7/3. Dieser Browser behält einen Entwurf Ihrer Arbeit. Wie Sie abgeben, steht am Ende der Seite.
page_no_draft = Dieser Browser behält keinen Entwurf. Speichern Sie Ihre Antworten, bevor Sie die Seite schließen.
page_name = Name
page_name_numbered = Name { $number }
page_working = (Zwischenschritt)
page_scored = ({ $points })
page_scored_working = (Zwischenschritt, { $points })
page_calculation = Ihr Rechenweg, etwa 1/7 * (2; -9)
page_handed_in_separately = Diese Aufgabe wird gesondert abgegeben.
page_odd_number = Das ist weder eine Dezimalzahl noch ein Bruch. Die Eingabe wird unverändert gespeichert, aber vielleicht anders gelesen, als Sie sie meinen.
page_no_working = Diese Aufgabe zeigt noch keinen Rechenweg. Richtige Antworten bekämen so nur { $percent } % ihrer Punkte. Füllen Sie einen Zwischenschritt aus.
page_no_calculation = Diese Aufgabe zeigt noch keinen Rechenweg. Richtige Antworten bekämen so nur { $percent } % ihrer Punkte. Schreiben Sie die Rechnung unter eine Ihrer Antworten.

## The answer page: handing in

page_hand_in = Abgabe
page_left = Vor der Abgabe
page_no_names = Es ist kein Name eingetragen.
page_still_empty = Noch leer in { $task }:
page_still_odd = Weder Dezimalzahl noch Bruch in { $task }:
page_still_bare = { $task } zeigt keinen Rechenweg und würde Punkte verlieren.
page_nothing_left = Alles ist ausgefüllt. Ob es stimmt, kann diese Seite nicht sagen.
page_count = { $filled } von { $all } ausgefüllt
page_save = { $file } speichern
page_saved = Gespeichert, aber noch nicht abgegeben.
page_changed_since = Seit dem Speichern geändert.
page_step_save = Speichern Sie Ihre Antworten mit der Schaltfläche unten. Ihr Browser legt { $file } bei den Downloads ab. Wenn Sie mehrmals speichern, nehmen Sie die neueste Datei.
page_step_upload = Laden Sie diese Datei unverändert dort hoch, wo Ihr Kurs das Übungsblatt einsammelt. Diese Seite verschickt nichts: Speichern allein ist noch keine Abgabe.
page_step_print = Dieses Übungsblatt wird auf Papier abgegeben. Drucken Sie diese Seite aus oder übertragen Sie Ihre Antworten auf das Übungsblatt.
page_step_hand_over = Geben Sie das Papier ab. Diese Seite verschickt nichts, und eine gespeicherte Datei ist nur für Sie und Ihr Team.
page_no_download = Falls keine Datei gespeichert wird
page_copy_text = Manche Apps und Lernplattformen sperren Downloads. Kopieren Sie diesen Text in eine reine Textdatei namens { $file } oder öffnen Sie diese Seite direkt im Browser.
page_file_comment = Von der Antwortseite gespeichert, die diese Datei wieder öffnen kann. Geben Sie sie unverändert ab.

## The answer page: opening a file

page_open = Gespeicherte Datei öffnen
page_clear = Seite leeren
page_undo = Rückgängig
page_opened = { $file } ist geöffnet. Übernommene Antworten: { $taken }. Dadurch ersetzte eigene Antworten: { $replaced }.
page_foreign_file = Diese Datei wurde nicht von einer Antwortseite gespeichert. Es wurde nichts geändert.
page_foreign_line = Zeile { $line } dieser Datei ist nicht so, wie diese Seite sie speichert, und lässt sich hier nicht anzeigen. Es wurde nichts geändert. Eine von Hand geschriebene Antwortdatei können Sie so abgeben, wie sie ist.
page_other_sheet = Diese Datei gehört zu einem anderen Übungsblatt, „{ $sheet }“. Es wurde nichts geändert.
page_other_variant = Diese Datei gehört zu anderen Zahlen als denen auf dieser Seite. Prüfen Sie das Team. Es wurde nichts geändert.
page_cleared = Alle Namen und Antworten sind gelöscht, ebenso der Entwurf.
page_undone = Ihre vorigen Antworten sind wieder da.

## The answer page of a whole class

page_ask_team = Jedes Team hat eigene Zahlen. Geben Sie die Kennung ein, die Ihr Team im Kurs hat, oder Ihre eigene, wenn Sie allein arbeiten.
page_team_id = Teamkennung
page_show_sheet = Übungsblatt anzeigen
page_unknown_team = Zur Kennung „{ $id }“ gibt es kein Übungsblatt. Prüfen Sie die Schreibweise und verwenden Sie die Kennung Ihres Teams, wenn Sie eines haben. Falls sie stimmt, wenden Sie sich an die Übungsleitung.
page_not_secure = Auf einer Seite ohne HTTPS kann Ihr Browser keine Kennung nachschlagen. Laden Sie diese Seite herunter und öffnen Sie die Datei.
page_whose_numbers = Dies sind die Zahlen für { $id } (Variante { $variant }).
page_other_team = Team wechseln

## The practice page

practice_page = Zum Üben
practice_about = Diese Aufgaben haben andere Zahlen als Ihr Übungsblatt; nichts wird hier bewertet oder verschickt. Tragen Sie in jedes Feld eine Dezimalzahl oder einen Bruch ein, etwa −1,5 oder 7/3, und prüfen Sie jeden Schritt einzeln.
practice_instructions = Die Hinweise des Übungsblatts
practice_place = Aufgabe { $number } von { $all }
practice_check = Prüfen
practice_right = Richtig.
practice_wrong = Noch nicht richtig.
practice_wrong_hint = Prüfen Sie die Schritte davor oder öffnen Sie die Musterlösung.
practice_not_ready = Die Antwort ist noch nicht vollständig.
practice_odd_number = Diese Seite prüft nur Dezimalzahlen und Brüche. Rechnen Sie den Wert aus und tragen Sie das Ergebnis ein.
practice_solution = Musterlösung
practice_previous = Vorige Aufgabe
practice_next = Nächste Aufgabe
