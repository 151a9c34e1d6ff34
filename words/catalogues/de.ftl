### Spider in German (du). Model-written, and unchecked by a native speaker.
###
### suit Farbe · rank Wert · column Spalte · stock Talon · table Tisch · run Folge · sequence Sequenz
### deal: geben (verb), Reihe (the new row), Spiel (one shuffle) · game (one playing of a deal) Partie
### face down verdeckt · turn up aufdecken · Draw Pile Ziehstapel · Free Column Freispalte
### coach Coach · solver Löser · coached mit Coach · assisted mit Löser · hint Tipp · Undo Zurück · Redo Vor
### review Analyse · record Protokoll · line Variante · best score Rekord · streak Serie · puzzle Rätsel
### daily deal Tagesspiel · challenge Challenge · match Duell · tournament Turnier · chips Chips · Compete Arena
### referee Schiedsrichter · refereed game Wettkampf · Classic Klassisch · Timed Auf Zeit
###
### Forms: "acc" gives a card, a run or a column in the accusative, with its article, and "dat" a column in the dative.
### A rank's "article" is the accusative one.

language-name = Deutsch

## Cards, games, and ways to join things

noun-sentence = { CAPITAL($clause) }.
noun-sentences = { $first } { $rest }
noun-list = { $first }, { $rest }
noun-alternatives = { $first } oder { $rest }
noun-thousands-separator = { "." }

noun-rank =
    { $form ->
        [article] { $rank ->
            [1] das
            [11] den
            [13] den
           *[other] die
        }
       *[other] { $rank ->
            [1] Ass
            [11] { $form ->
                [acc] Buben
               *[other] Bube
            }
            [12] Dame
            [13] König
           *[other] { $rank }
        }
    }
noun-suits =
    { $suits ->
        [one] { $suits } Farbe
       *[other] { $suits } Farben
    }
noun-spades = Pik
noun-hearts = Herz
noun-clubs = Kreuz
noun-diamonds = Karo

noun-card =
    { $form ->
        [acc] { FORM($rank, "article") } { $suit }-{ FORM($rank, "acc") }
       *[other] { $suit }-{ $rank }
    }

noun-classic = Klassisch
noun-timed = Auf Zeit

noun-variant = { $mode }, { $suits }

## Buttons, headings and figures at the table

label-spider = Spider Solitär
label-table = Tisch
label-controls = Steuerung
label-assisted = Mit Löser
label-coached = Mit Coach
label-no-undo = Ohne Zurück
label-stock = Talon, noch { $deals_left }
label-draw-pile = Ziehstapel { $pile }
label-draw-pile-showing = Ziehstapel { $pile }, { $card }
label-draw-pile-dealt = Ziehstapel { $pile }, gegeben
label-spread = Auffächern
label-free-column =
    Frei
    für
    −100
label-free-column-spent =
    Jetzt
    frei

label-daily = Täglich, { $suits }
label-pasted = Übung, { $suits }
label-refereed-game = Wettkampf
label-lesson = Lektion { $number } von { $all }
label-puzzles = Rätsel

label-deal = Geben
label-deal-grade = Stufe
label-hint = Tipp
label-undo = Zurück
label-redo = Vor
label-coach = Coach
label-ask-the-coach = Coach fragen
label-more-help = Mehr Hilfe
label-menu = Menü
label-new-game = Neues Spiel
label-restart = Spiel neu starten
label-large-cards = Große Karten
label-new-game-in-short = Neu
label-restart-in-short = Neustart
label-other-line-in-short = Andere
label-large-cards-in-short = Groß
label-pause = Pause
label-end = Ende
label-go = Los
label-resume = Weiter
label-practise-untimed = Ohne Uhr üben
label-keep-playing = Weiterspielen
label-end-game = Beenden
label-give-up = Aufgeben
label-play-another = Noch ein Spiel
label-review = Analyse
label-watch-solution = Lösung ansehen
label-where-was-it-lost = Wo ging es schief?
label-what-went-wrong = Woran lag es?
label-play-on = Weiterspielen
label-play-on-from-here = Ab hier spielen
label-skip = Weiter
label-learn = Spielend lernen
label-again = Nochmal
label-next = Weiter
label-daily-results = Ergebnisse des Tages
label-see-how-you-did = Zum Ergebnis
label-first = Anfang
label-back = Zurück
label-play = Spielen
label-play-back = Start
label-step = Schritt
label-last = Ende
label-other-line = Andere Variante
label-close = Fertig
label-cancel = Abbrechen
label-go-ahead = Hilfe holen
label-resume-it = Fortsetzen
label-get-them-back = Partien holen
label-take-me-back = Zurückgehen
label-show-the-move = Zug zeigen
label-take-it-back = Zurücknehmen
label-collect-points = Punkte kassieren
label-finish-game = Zu Ende spielen
label-add-them = Ins Konto übernehmen
label-keep-them = Behalten
label-not-mine = Nicht meine
label-show-the-plan = Plan zeigen
label-show-mistake = Fehler zeigen
label-next-mistake = Nächster Fehler
label-to-the-end = Zum Ende
label-better-plan = Besserer Plan
label-try-again = Neuer Versuch
label-give-up-for-hindsight = Aufgeben und Löser fragen
label-back-to-review = Zurück zur Analyse
label-carry-on = Weiter
label-show = Lösung
label-this-line =
    Die auf diesem Tisch: { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }, Punktzahl { $score }
label-the-other-line =
    Die andere: { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }, Punktzahl { $score }

label-timed-spider = Spider auf Zeit
label-ready = Bereit?
label-paused = Pause
label-ending = Wird beendet …
label-ask-to-end = Partie beenden?
label-ask-to-give-up = Partie aufgeben?
label-ask-the-solver = Den Löser fragen?
label-ask-to-lose-rank = Auf die Wertung verzichten?
label-ask-to-adopt = Hast du hier als Gast gespielt?
label-ask-to-keep = Sind das deine Spiele?
label-two-ways = Eine Partie, zwei Varianten
label-won = Gewonnen!
label-new-best = Neuer Rekord!
label-cleared = Abgeräumt!
label-called-off = Abgesagt
label-challenge-a-friend = Freunde fordern
label-compare-results = Vergleichen
label-take-a-look = Ansehen
label-install = App installieren
label-par = Par, bei { $seconds } s pro Zug
label-back-to-compete = Zurück zur Arena
label-time-up = Die Zeit ist um
label-ended = Partie beendet
label-gave-up = Aufgegeben

label-score = Punkte
label-moves = Züge
label-done = Fertig
label-deals-left = Reihen
label-time = Zeit
label-time-left = Restzeit
label-untimed = Ohne Uhr
label-time-played = Spielzeit
label-cards-turned-up = Aufgedeckt ({ $cards })
label-sequences = Sequenzen ({ $sequences })
label-time-bonus = Zeitbonus
label-free-column-bonus = Freispalten-Bonus
label-games-won = Siege
label-win-rate = Siegquote
label-streak = Serie
label-coach-win-rate = Coach-Quote
label-chance = Chance
label-unseen = Verdeckt

label-gain = +{ $points }
label-percent = { $percent } %
label-easy = Leicht
label-medium = Mittel
label-hard = Schwer
label-expert = Experte
label-won-in =
    gewann in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }
label-not-won = gewann nicht

## Notices at the table, and the texts of its panels

table-title = Spiel { $seed } · { $game } · Spider Solitär
table-title-pasted = Eingefügtes Spiel · { $game } · Spider Solitär

table-goal = Bilde Folgen einer Farbe vom König bis zum Ass und räume so den Tisch ab.
table-no-place-for = Kein Platz für { FORM($run, "acc") }.
table-picked-up-stuck = { CAPITAL($run) } aufgenommen. Kein Ziel möglich.
table-picked-up = { CAPITAL($run) } aufgenommen. Mögliches Ziel: { $places }.
table-only-free-column = Nur die Freispalte nimmt das auf.
table-nothing-to-redo = Es gibt nichts zu wiederholen.
table-suggestion = { CAPITAL($action) }: { $why }.
table-costs-bonus = Das kostet die 100 Bonuspunkte.
table-no-legal-move = Kein Zug mehr möglich.
table-no-useful-move = Kein sinnvoller Zug mehr.
table-more-to-find = Hier gibt es noch mehr zu finden.
table-time-to-deal = Zeit zum Geben.
table-only-tidying = Es bleibt nur noch das Aufräumen.
table-ending-pays =
    Jetzt zu beenden bringt { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.

table-restarted = Zurück am Anfang.
table-left-as-a-loss = Die verlassene Partie zählt vorerst als verloren.
table-set-aside = Deine laufende Partie ist beiseitegelegt.
table-unfinished = Du hast eine offene Partie: { $game }.
table-played-before = Dieses Spiel hast du schon einmal gespielt.
table-played-another-since = Du hast seitdem eine andere Partie gespielt: { $game }.
table-no-other-game = Es gibt keine andere Partie, zu der du zurückkehren kannst.
table-not-in-this-browser = Diese Partie ist nicht in diesem Browser.
table-fetching-game = Partie wird aus deinem Konto geladen …
table-game-unreadable = Die Partie lässt sich gerade nicht aus dem Browserspeicher lesen. Versuch es noch einmal.
table-bad-link = Der Link funktioniert nicht: { CAPITAL($cause) }. Hier ist ein anderes Spiel.
table-playing-as-guest = Deine Sitzung ist abgelaufen, du spielst als Gast.

table-thinking = Einen Moment …
table-solver-unavailable = Der Löser ließ sich nicht starten. Prüfe deine Verbindung und versuch es noch einmal.
table-coach-sees-nothing = Der Coach sieht keinen sinnvollen Zug.
table-not-in-no-undo-game = In einer Partie „ohne Zurück“ gibt es weder Zurück noch Coach oder Löser.
table-can-win = Von hier kannst du gewinnen.
table-marks-the-deal = Siehst du, wie, gelten spätere Siege hier als „mit Löser“.
table-no-win-from-here = Von hier aus ist kein Sieg möglich.
table-could-not-tell = Der Löser weiß es nicht.
table-no-win-in-deal = Der Löser fand in diesem Spiel keinen Sieg, auch nicht von Anfang an.
table-beyond-undo =
    Nachweislich zu gewinnen war es zuletzt vor { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }. So weit geht es nicht zurück.
table-asked-after-giving-up = Du hast diese Partie aufgegeben. Mit „Weiterspielen“ setzt du sie fort.
table-asked-after-the-end = Diese Partie ist vorbei. Die Lösung findest du in der Analyse.
table-nothing-to-look-back-on = Es gibt noch keine Züge für einen Rückblick.

table-review = Analyse.
table-solver-scores = Der Löser erzielt { $score }.
table-solver-scores-before-bonus = Der Löser erzielt { $score }, ohne Zeit.
table-solver-has-no-win = Der Löser fand in diesem Spiel keinen Sieg.
table-solution = Die Lösung.
table-playing-on-assisted = Deine Partie geht hier weiter und gilt als „mit Löser“.
table-playing-on-for-practice = Das ist eine Übung und zählt nicht für deine Statistik.
table-step-of = Schritt { $step } von { $last }
table-this-is-a-review = Das ist eine Analyse. Wähle „Fertig“, um zu spielen.
table-nothing-to-review = Es gibt noch keine Züge zu analysieren.
table-clock-bars-review = Eine Partie auf Zeit lässt sich erst nach ihrem Ende analysieren.

table-link-copied = Link kopiert.
table-copy-this-link = Kopiere die Adresse dieser Seite: { $link }
table-pasted-has-no-link = Ein eingefügtes Spiel hat keinen Link. Kopiere stattdessen das Protokoll.
table-record-copied = Protokoll kopiert.
table-record-selected = Das Protokoll ist markiert: Kopiere es.
table-record-opened = Protokoll geöffnet. Es zählt nicht für deine Statistik.
table-record-opened-and-set-aside = Protokoll zum Üben geöffnet. Deine Partie ruht.

table-before-timed = Zehn Minuten, sechs Sequenzen. Die Karten siehst du, sobald die Uhr läuft.
table-clock-stopped = Die Uhr steht, die Karten sind ausgeblendet.
table-ending-is-final = Du bekommst deine jetzigen Punkte und kannst nicht mehr weiterspielen.
table-giving-up-is-final = Sie zählt dann endgültig als verloren.
table-review-needs-an-end = Die Analyse nutzt die verdeckten Karten, darum muss die Partie erst als verloren enden.
table-help-costs-rank = Mit dieser Hilfe wird dein Ergebnis bei diesem Spiel nicht gewertet.
table-solver-assists = Er sieht die verdeckten Karten, ein Sieg zählt dann nicht mehr als deiner.
table-two-ways = Wähle, mit welcher es weitergeht.
table-played-on-phone = Am Handy gespielt
table-played-on-tablet = Am Tablet gespielt
table-played-on-computer = Am Computer gespielt
table-last-played = Zuletzt gespielt
table-pasted-counts-nowhere = Übungen zählen nicht für deine Statistik.
table-before-fresh-start = Diese Partie liegt vor dem Neuanfang deiner Statistik.
table-assisted-counts-apart = Ein Sieg mit Löser zählt gesondert.
table-assisted-sets-no-best = Das zählt als Niederlage. Eine Partie mit Löser bringt keinen Rekord.
table-no-moves-count-nowhere = Eine Partie ohne Züge zählt nicht für deine Statistik.
table-counts-as-a-loss = Das zählt als Niederlage.
table-stays-a-loss = Es bleibt eine Niederlage: Die Partie wurde aufgegeben oder erst verlassen und dann mit Hilfe beendet.
table-untimed-sets-no-best = Eine Partie ohne Uhr bringt keinen Rekord.
table-no-points = Diesmal keine Punkte.
table-first-best = { $score } ist dein erster Rekord in „{ $game }“.
table-new-best = Neuer Rekord in „{ $game }“, bisher { $was }.
table-equals-best = Damit stellst du deinen Rekord in „{ $game }“ ein.
table-best-is = Dein Rekord in „{ $game }“ liegt bei { $best }.
table-looking-back = Suche, wo es schiefging …
table-winnable-to-the-end = Wo du aufgehört hast, war ein Sieg noch möglich.
table-winnable-at-start = Zu Beginn war ein Sieg möglich.
table-winnable-until = Nach Zug { $number } war ein Sieg noch möglich.

table-left-the-daily = Nur die verlassene Partie kommt in die Tageswertung.

table-why-leads-to-win = führt zum Sieg
table-why-finishes-sequence = vollendet eine Sequenz
table-why-builds-in-suit = legt farbgleich an
table-why-turns-up-card = deckt eine Karte auf
table-why-empties-column = leert eine Spalte
table-why-opens-move = ermöglicht einen besseren Zug
table-why-fills-gap = füllt eine Lücke, damit du geben kannst
table-why-new-cards = bringt neue Karten

table-column-numbered = Spalte { $number }
table-column-free =
    { $form ->
        [acc] die Freispalte
        [dat] der Freispalte
       *[other] Freispalte
    }

table-run-unknown = eine Karte
table-run-long =
    { FORM($card, $form) } und { $more ->
        [one] eine weitere Karte
       *[other] { $more } weitere Karten
    }

table-action-move = { $run } von { FORM($from, "dat") } auf { FORM($to, "acc") }
table-action-deal = neue Reihe geben
table-action-draw = Ziehstapel { $pile } geben
table-action-undo = Zug zurücknehmen
table-action-restart = neu beginnen

## The coach

coach-wins = gewinnt die Partie
coach-both = { $first } und { $second }
coach-to-win = { $does }, auf dem Weg zum Sieg
coach-to-finish-sequence = { $does }, um später eine Sequenz zu vollenden
coach-to-turn-up-card = { $does }, um später eine Karte aufzudecken
coach-to-prepare-deal = { $does }, bevor die nächste Reihe kommt
coach-to-empty-column = { $does }, um später eine Spalte zu leeren
coach-to-tidy = { $does }, um aufzuräumen
coach-deals = bringt neue Karten, da kein Zug besser aussieht
coach-draws-to-fit = nutzt einen Stapel, dessen offene Karte passt
coach-draws-in-suit = nutzt einen Stapel, dessen offene Karte farbgleich passt
coach-looks-best = sieht am besten aus
coach-aim =
    { $moves ->
        [one] { $moves } Zug: { $gains }
       *[other] { $moves } Züge: { $gains }
    }
coach-deal-now = austeilen, denn kein Zug sieht besser aus
coach-gains = { $first } und { $second }
coach-gain-win = gewinnen
coach-gain-sequence = eine Sequenz vollenden
coach-gain-card = eine Karte aufdecken
coach-gain-empty-column = eine Spalte leeren
coach-gain-keep-empty-column = eine Spalte leer halten
coach-gain-suit = farbgleich anlegen
coach-gain-deal = das Austeilen vorbereiten
coach-gain-tidy = aufräumen

coach-finishes-sequence = vollendet eine Sequenz
coach-turns-up-card = deckt eine Karte auf
coach-empties-column = leert eine Spalte
coach-builds-in-suit = legt farbgleich an
coach-uses-free-column = nutzt die Freispalte
coach-keeps-empty-column = erhält deine leere Spalte
coach-fills-empty-column = füllt eine leere Spalte
coach-uncovers =
    legt { $rank ->
        [1] ein Ass
        [11] einen Buben
        [12] eine Dame
        [13] einen König
       *[other] eine { $rank }
    } frei
coach-moves-run-aside = räumt eine Folge beiseite

## What the table says to screen readers

speech-card-with-run = { $card }, Folge aus { $run } Karten
speech-card-covered = { $card }, blockiert
speech-face-down = Verdeckt
speech-lane-bonus-stands = { $column }, Bonus gilt noch
speech-lane-bonus-spent = { $column }, Bonus verfallen
speech-column = { $column }: { $cards }.
speech-stretch = { $first } bis { $last }
speech-draw-pile = Ziehstapel { $pile }, { $card }.
speech-standing =
    Noch { $deals_left ->
        [one] eine Reihe
       *[other] { $deals_left } Reihen
    } zu geben. { $done } von { $sequences } fertig. Punktzahl { $score }.
speech-bonus-stands = Der Freispalten-Bonus gilt noch.
speech-bonus-spent = Der Freispalten-Bonus ist verfallen.
speech-seconds-left =
    Noch { $seconds ->
        [one] eine Sekunde
       *[other] { $seconds } Sekunden
    }.

speech-moved = { CAPITAL($action) } gelegt.
speech-undone = Zurückgenommen: { $action }.
speech-dealt =
    Gegeben: { $cards }. Noch { $left ->
        [one] eine Reihe
       *[other] { $left } Reihen
    }.
speech-sequence-finished = Sequenz vollendet: { $done } von { $all }.
speech-turned-up = { $card } in { FORM($column, "dat") } aufgedeckt.
speech-emptied = { CAPITAL($column) } ist leer.
speech-score = Punktzahl { $score }.
speech-step-of = Schritt { $step } von { $last }.

speech-card-is-face-down = Diese Karte ist verdeckt.
speech-column-is-empty = Diese Spalte ist leer.
speech-cards-hidden = Die Karten sind ausgeblendet, bis die Uhr läuft.
speech-put-back = Zurückgelegt.
speech-took-back = Zurückgenommene Züge: { $moves }.
speech-clock-running = Die Uhr läuft.
speech-new-game = Neues Spiel.
speech-dealt-again = Neu gestartet.
speech-resumed = Partie fortgesetzt.
speech-back-in-the-game = Zurück in der Partie.
speech-played-elsewhere = Die Partie wurde woanders weitergespielt.

speech-counts-empty = { CAPITAL($column) }, leer
speech-counts-face-up = { CAPITAL($column) }, { $up } offen
speech-counts-both = { CAPITAL($column) }, { $down } verdeckt, { $up } offen
speech-counts-free-column = Freispalte

## Where the games are kept

saving-saved = Gesichert
saving-saving = Sichert
saving-fetching = Deine Spiele werden geladen
saving-offline = Offline
saving-not-synced = Nicht synchron

saving-storage-full = Der Speicher ist gesperrt oder voll, der Browser kann nicht alles sichern. Du kannst weiterspielen.
saving-damaged = Daten in diesem Browser waren nicht lesbar. Sie wurden beiseitegelegt, nicht gelöscht.
saving-older-games-unreadable = Die älteren Partien in diesem Browser sind gerade nicht lesbar. Neuer Versuch …
saving-session-ended = Deine Sitzung ist abgelaufen. Deine Partien bleiben in diesem Browser.
saving-account-deleted = Dieses Konto wurde samt Partien gelöscht. Lade die Seite neu, um als Gast zu spielen.
saving-game-refused = Der Server hat eine Partie abgelehnt; sie bleibt in diesem Browser. { $why }
saving-server-failed = { $why } Deine Partien sind in diesem Browser sicher.

saving-guest-games-found =
    In diesem Browser { $games ->
        [one] wurde { $games } Partie
       *[other] wurden { $games } Partien
    } als Gast gespielt. Die Übernahme in dein Konto ist endgültig.
saving-guest-progress-found = Dieser Browser enthält Rätsel, Lektionen oder zu lösende Karten eines Gasts.
saving-lost-account-found = Dieser Browser enthält die Spiele eines Kontos, das es auf der Website nicht mehr gibt.

## Illegal moves

refusal-no-such-column = es gibt keine Spalte { $column }
refusal-same-column = die Karten liegen schon in dieser Spalte
refusal-too-few-cards = Spalte { $column } hat nicht so viele offene Karten
refusal-not-a-run = nur lückenlos absteigende Karten einer Farbe lassen sich zusammen bewegen
refusal-does-not-fit = { $card } passt nicht auf { FORM($onto, "acc") }: Nötig ist eine um eins höhere Karte oder eine leere Spalte
refusal-card-awaited = eine Karte wird noch aufgedeckt
refusal-empty-column = vor dem Geben muss in jeder Spalte eine Karte liegen
refusal-nothing-to-deal = es sind keine Karten mehr zu geben
refusal-pile-needed = bei „Auf Zeit“ gibst du einen Ziehstapel, d1 bis d5
refusal-no-draw-piles = „Klassisch“ hat keine Ziehstapel: Gib mit d
refusal-no-such-pile = es gibt keinen Ziehstapel { $pile }
refusal-pile-used = Ziehstapel { $pile } wurde schon gegeben
refusal-nothing-to-undo = es gibt nichts zurückzunehmen
refusal-beyond-undo = es lassen sich nur 300 Züge zurücknehmen
refusal-undo-blocked = bei „Auf Zeit“ lassen sich gegebene Reihen und fertige Sequenzen nicht zurücknehmen
refusal-undo-refereed = im Wettkampf lassen sich gegebene Reihen, fertige Sequenzen und aufgedeckte Karten nicht zurücknehmen
refusal-no-restart = ein Spiel auf Zeit lässt sich nicht neu beginnen
refusal-won = die Partie ist schon gewonnen
refusal-ended = die Partie ist beendet
refusal-no-clock = nur eine Partie auf Zeit hat eine Uhr
refusal-too-much-time = die Uhr fasst höchstens 3600 Sekunden
refusal-too-many-actions = eine Partie fasst höchstens 100.000 Aktionen
refusal-other = das ist nicht erlaubt

## Impossible deals

deal-mode = der Modus muss classic oder timed sein
deal-classic-suits = „Klassisch“ wird mit 1, 2 oder 4 Farben gespielt
deal-timed-suits = „Auf Zeit“ wird mit 1 oder 2 Farben gespielt
deal-seed = die Spielnummer (seed) muss eine ganze Zahl von 0 bis 4294967295 sein
deal-other = dieses Spiel ist nicht möglich

## Notices in a refereed game

referee-no-help-when-refereed = Im Wettkampf gibt es weder Tipps noch Coach oder Löser.
referee-end-this-game-first = Beende erst diese Partie und starte dann in der Arena eine neue.
referee-before-refereed = Deine Zeit: { $limit }. Die Uhr startet mit „Los“ oder binnen einer Minute von selbst.
referee-resumes-in = Die Uhr startet in { $wait } von selbst.
referee-pause-on-its-way = Die Uhr läuft, bis der Schiedsrichter von der Pause erfährt.
referee-nothing-known-offline = Der Tisch erscheint wieder, sobald der Schiedsrichter erreichbar ist.
referee-end-on-its-way = Die Partie endet und wird gewertet, sobald der Schiedsrichter davon erfährt.
referee-not-started = Die Partie hat noch nicht begonnen.
referee-paused = Die Partie ist pausiert.
referee-no-pause-left = Du hast deine 60 Sekunden Pause aufgebraucht.
referee-overtaken = Ein anderer Zug kam zuerst.
referee-too-long = Mehr Aktionen sind in einem Wettkampf nicht möglich.
referee-over = Die Partie ist beendet.
referee-illegal = Der Schiedsrichter hat diesen Zug nicht erlaubt.
referee-called-off = Das Turnier wurde entfernt, damit endet diese Partie. Dein Startgeld hast du zurück.
referee-closed-by-referee = Der Schiedsrichter hat die Partie mit dieser Punktzahl beendet.
referee-waiting-for-referee = Warten auf den Schiedsrichter, die Uhr läuft …
referee-unreachable = Der Schiedsrichter ist nicht erreichbar, die Uhr läuft. Neuer Versuch …
referee-signed-out = Du bist abgemeldet, und die Uhr läuft. Melde dich an, um weiterzuspielen.
referee-lost-account = Dieses Konto wurde gelöscht, die Partie kann nicht weitergehen.
referee-lost-game = Der Schiedsrichter kennt diese Partie nicht mehr. Lade die Seite neu.

## The review of a game

review-graph = Deine Siegchance, Zug für Zug
review-at-start = Am Anfang: { $chance } %
review-point = Nach Zug { $moves }: { $chance } %
review-after-deal = Nach Reihe { $deal }: { $chance } %.
review-at-the-end = Am Ende: { $chance } %.

review-working-out-chances = Deine Chancen werden berechnet …
review-unavailable = Der Coach ließ sich nicht starten. Prüfe deine Verbindung und versuch es noch einmal.
review-too-long = Der Coach analysiert Partien mit bis zu { $most } Zügen.
review-played-well = Du hast etwa so gut gespielt wie der Coach.
review-too-short = Es sind zu wenige Züge für ein Urteil.
review-lost-some = Dein Spiel verschenkte einen Teil der Chance.
review-lost-most = Dein Spiel verschenkte den Großteil der Chance.

review-no-luck = Die Karten brachten weder Glück noch Pech.
review-good-luck = Die Karten lagen gut.
review-bad-luck = Die Karten waren gegen dich.
review-habit = Nächstes Mal: { $habit }.
review-habit-dealt-too-soon = Mach jeden nützlichen Zug, bevor du austeilst
review-habit-missed-sequence = Such zuerst eine Farbe, die du vollenden kannst
review-habit-spent-empty-column = Füll eine leere Spalte nur, wenn du sie wieder leeren kannst
review-habit-missed-empty-column = Such zuerst einen Weg, eine Spalte zu leeren
review-habit-missed-card = Plane vor dem Zug, wie du die meisten Karten aufdeckst
review-habit-missed-suit = Leg farbgleich an, solange es geht
review-habit-other = Vergleiche vor dem Zug zwei oder drei Pläne
review-ended-with-a-chance = Am Ende der Partie waren noch { $chance } % drin.

review-mistake = Zug { $number } senkte die Chance von { $before } % auf { $after } %.
review-cards = Das Aufgedeckte brachte die Chance von { $before } % auf { $after } %.
review-plan-ends = Hier endet der Plan.

review-flaw-dealt-too-soon = Vor dem Geben war noch mehr zu tun.
review-flaw-missed-sequence = So ist dir eine fertige Sequenz entgangen.
review-flaw-spent-empty-column = Das kostete eine leere Spalte, die du hättest behalten können.
review-flaw-missed-empty-column = So ist dir eine leere Spalte entgangen.
review-flaw-missed-card = Das blockierte eine Karte, die du hättest aufdecken können.
review-flaw-missed-suit = Du hättest vorher mehr farbgleich anlegen können.
review-flaw-other = Aus dieser Stellung gewinnt der Coach seltener.
review-kind-dealt-too-soon = Zu früh ausgeteilt
review-kind-missed-sequence = Sequenz verpasst
review-kind-spent-empty-column = Leere Spalte verbraucht
review-kind-missed-empty-column = Leere Spalte verpasst
review-kind-missed-card = Karte nicht aufgedeckt
review-kind-missed-suit = Nicht farbgleich angelegt
review-kind-other = Schwächeren Plan gewählt

## The lessons

lesson-this-is-a-lesson = Das ist eine Lektion. Wähle „Spielen“ für eine Partie.
lesson-follow-the-lesson = Das ist erlaubt, aber folge in dieser Lektion der Markierung.
lesson-is-done = Diese Lektion ist geschafft.
lesson-heading = Spielen lernen
lesson-lessons = Lektionen
lesson-move-onto = Lege { FORM($run, "acc") } auf { FORM($onto, "acc") }.
lesson-move-to-free-column = Lege { FORM($run, "acc") } in die Freispalte.
lesson-move-to-gap = Lege { FORM($run, "acc") } in eine leere Spalte.
lesson-deal = Drücke „Geben“.
lesson-draw = Gib Ziehstapel { $pile }.
lesson-end = Drücke „Ende“ und dann „Beenden“.
lesson-enter-does-it = Das geht mit der Eingabetaste.

lesson-title-moving = Karten bewegen
lesson-title-runs = Folgen
lesson-title-empty-columns = Leere Spalten
lesson-title-dealing = Geben
lesson-title-sequences = Sequenz vollenden
lesson-title-two-suits = Zwei Farben
lesson-title-draw-piles = Die Ziehstapel
lesson-title-free-column = Die Freispalte
lesson-title-ending = Wann aufhören?

lesson-moving-1 = Eine Karte passt auf eine um eins höhere. Tippe sie an oder zieh sie.
lesson-moving-2 = Die Karte darunter ist jetzt offen. Jede bringt dir neue Möglichkeiten.
lesson-moving-3 = Gut gemacht. Karten aufzudecken ist in jeder Partie dein erstes Ziel.
lesson-runs-1 = Absteigende Karten einer Farbe sind eine Folge. Verlängere diese.
lesson-runs-2 = Eine Folge bewegst du am Stück. Nimm sie an der höchsten Karte.
lesson-runs-3 = Je länger deine Folgen, desto mehr bewegst du auf einmal.
lesson-empty-columns-1 = Nimm die letzte Karte einer Spalte weg, und sie ist leer.
lesson-empty-columns-2 = In eine leere Spalte passt jede Karte oder Folge. So kommst du an verdeckte Karten.
lesson-empty-columns-3 = Leere Spalten sind dein bestes Werkzeug. Hol sie dir zurück.
lesson-dealing-1 = Mach vor dem Geben alle sinnvollen Züge: Die neue Reihe blockiert deine Folgen.
lesson-dealing-2 = Jetzt geht nichts Sinnvolles mehr. Geben legt eine Karte auf jede Spalte.
lesson-dealing-3 = Du kannst fünfmal geben. Dabei darf keine Spalte leer sein.
lesson-sequences-1 = Eine Folge vom König bis zum Ass ist eine Sequenz. Diese ist fast fertig.
lesson-sequences-2 = Noch ein Zug, und sie ist komplett.
lesson-sequences-3 = Eine Sequenz verlässt den Tisch. Mit acht hast du gewonnen. Jetzt kannst du loslegen!
lesson-two-suits-1 = Auch bei mehreren Farben passt eine Karte auf jede Farbe.
lesson-two-suits-2 = Gemischte Farben ziehen aber nicht zusammen. Bleib möglichst bei einer.
lesson-two-suits-3 = Diese haben dieselbe Farbe und ziehen als Folge.
lesson-two-suits-4 = Das war „Klassisch“. Jetzt kommt „Auf Zeit“, das Spiel gegen die Uhr.
lesson-draw-piles-1 = Hier hast du zehn Minuten und gibst fünf Ziehstapel in beliebiger Reihenfolge.
lesson-draw-piles-2 = Jeder Stapel zeigt die Karte für die erste Spalte. Nach dem Geben gibt es kein Zurück, also schau erst hin.
lesson-free-column-1 = In die Freispalte ganz hinten passt jede Karte oder Folge, und beim Geben bleibt sie frei. Tippe auf die Karte, dann auf die Spalte.
lesson-free-column-2 = Schon eine Nutzung kostet die 100 Bonuspunkte. Danach ist sie gratis.
lesson-free-column-3 = Nutze sie also nur, wenn sie dir mehr als 100 Punkte bringt.
lesson-ending-1 = Nichts geht mehr. Ist eine Sequenz fertig, bringt die Restzeit Punkte, also warte nicht.
lesson-ending-2 = Das war alles. In einer Partie zeigt „Tipp“ einen Zug, und „Zurück“ nimmt einen zurück.

## The puzzles

puzzle-this-is-a-puzzle = Das ist ein Rätsel. Wähle „Lösung“, um sie zu sehen, oder „Spielen“ für eine Partie.
puzzle-setting-out-puzzle = Karten werden ausgelegt …
puzzle-unavailable = Das Rätsel ließ sich nicht laden. Prüfe deine Verbindung und wähle „Nochmal“.
puzzle-no-deal-in-puzzle = Ein Rätsel löst du ohne Geben.
puzzle-is-done = Dieses Rätsel ist geschafft.
puzzle-heading = Rätsel
puzzle-description = Täglich drei Spider-Solitär-Rätsel für je ein, zwei Minuten.
puzzle-todays =
    { $level ->
        [0] Tagesrätsel, leicht
        [1] Tagesrätsel, mittel
       *[other] Tagesrätsel, schwer
    }
puzzle-another =
    { $level ->
        [0] Rätsel { $number }, leicht
        [1] Rätsel { $number }, mittel
       *[other] Rätsel { $number }, schwer
    }
puzzle-task =
    { $goal } Das geht in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }, ohne zu geben.
puzzle-solved =
    Gelöst in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }!
puzzle-all-of-todays-solved = Gelöst! Das waren alle drei für heute. Mit „Weiter“ gibt es mehr.
puzzle-solution-shown = So geht es. Wähle „Nochmal“, um es selbst zu lösen.
puzzle-shown-does-not-count = So geht es. Ein gezeigtes Rätsel zählt nicht für deine Serie.

puzzle-goal-empty-column = Leere eine Spalte.
puzzle-goal-finish-sequence = Vollende eine Sequenz.
puzzle-goal-turn-up = Decke eine Karte auf und behalte eine leere Spalte.
puzzle-list = Rätsel und Übungen von heute
puzzle-listed-solved = { $name }, gelöst
drill-drills = Übungen
drill-number = Übung { $number }
drill-heading = Aus deiner Partie
drill-description = Eine Stellung, in der es einen besseren Zug gab.
drill-goal = Finde den besten Weg: { $gains }.
drill-length =
    { $moves ->
        [one] Der Coach braucht { $moves } Zug.
       *[other] Der Coach braucht { $moves } Züge.
    }
drill-solved = Gelöst! Das ist etwa so gut wie der Plan des Coachs.
drill-failed = Nicht gelöst: Dein Zug { $number } kostete zu viel.
drill-is-over = Dieser Versuch ist vorbei. Wähle „Nochmal“ für einen neuen.
drill-game-unfinished = Diese Übung öffnet sich, sobald ihre Partie vorbei ist.
drill-none = Unter dieser Adresse gibt es keine Übung.

## Challenges between friends

challenge-challenge-a-friend = Freunde fordern
challenge-about-challenges = Schick den Link zu einem Spiel, das du gespielt hast, mit deinem Ergebnis als Ziel. Niemand braucht ein Konto.
challenge-your-name = Dein Name
challenge-name-hint = Alle mit dem Link sehen ihn.
challenge-make = Link erstellen
challenge-of-game = { $game }, { $score } Punkte
challenge-now-ready = Der Link zu deiner Challenge ist fertig.
challenge-not-made = Deine Challenge wurde nicht erstellt. { $why }
challenge-making = Dein Link wird erstellt …
challenge-no-such-game = Eine Challenge braucht einen Sieg in diesem Browser oder ein Spiel auf Zeit mit Punkten.
challenge-will-send-later = Der Server ist nicht erreichbar. Dein Ergebnis ist hier sicher und wird später automatisch gesendet.
challenge-will-keep-trying = Der Server ist nicht erreichbar. Sobald er es ist, wird der Link erstellt, hier oder am Spieltisch.
challenge-needs-scripts = Deine Partie liegt in diesem Browser. Zum Senden ist JavaScript nötig.

challenge-challenges-you = { $name } fordert dich zu Spider heraus
challenge-untitled = Eine Spider-Challenge
challenge-terms = { $game }. Zu schlagende Punktzahl: { $score }.
challenge-terms-unwon = { $game }. Dein Gegenüber hat nicht gewonnen. Schaffst du es?
challenge-score-coached = { $score } (mit Coach)
challenge-score-assisted = { $score } (mit Löser)
challenge-score-untimed = { $score } (ohne Uhr)
challenge-score-retried = { $score } (späterer Versuch)
challenge-terms-of-rematch = { $game }. Leg die erste Punktzahl vor.
challenge-invite = Schlägst du mich in diesem Spider-Spiel? { $game }.
challenge-share = Link senden
challenge-expired = Diese Challenge ist abgelaufen
challenge-full = Diese Challenge ist voll
challenge-play-anyway = Trotzdem spielen
challenge-bad-link = Das ist kein Link zu einer Challenge. Vielleicht wurde ein Teil abgeschnitten.

challenge-to-beat = Zu schlagen: { $score } von { $name }
challenge-to-beat-guest = Zu schlagen: { $score } von einem Gast
challenge-any-win-beats = Jeder Sieg schlägt { $name }
challenge-any-win-beats-guest = Jeder Sieg schlägt den Gast
challenge-nothing-to-beat = Challenge: Dein erster Versuch zählt
challenge-not-your-entry = Nur dein erster Versuch zählt, dieser nicht
challenge-beat-target = Das schlägt die Vorgabe von { $target }.
challenge-equalled-target = Das entspricht der Vorgabe von { $target }.
challenge-missed-target = Das schlägt die Vorgabe von { $target } nicht.
challenge-beat-their-loss = Das schlägt die Vorgabe, eine nicht gewonnene Partie.

challenge-results = Ergebnisse der Challenge
challenge-sending = Dein Ergebnis wird gesucht und gesendet …
challenge-play-first = Die Ergebnisse siehst du, sobald du gespielt hast.
challenge-play = Jetzt spielen
challenge-resume = Dein Spiel fortsetzen
challenge-ready = Deine Challenge ist bereit
challenge-rematch-ready = Deine Revanche ist bereit
challenge-they-are-told = Die anderen erfahren es bei ihrem nächsten Besuch. Du kannst ihnen auch den Link senden.
challenge-you-won = Challenge gewonnen
challenge-you-lost = Challenge verloren
challenge-drawn = Die Challenge endet remis
challenge-place = Du bist auf Platz { $place } von { $of }
challenge-unranked = Dein Ergebnis steht ohne Platz in der Liste
challenge-open-until = { $game }. Offen bis [].
challenge-closed = { $game }. Beendet.
challenge-pass-it-on = Sende den Link an eine Person oder eine Gruppe. Die Ergebnisse erscheinen hier.
challenge-honour = Es zählt jeweils der erste Versuch. Der Server spielt jeden Zug nach, der Rest ist Ehrensache.
challenge-give-your-name = Sag, wer du bist, damit die anderen wissen, von wem das Ergebnis ist.
challenge-save-name = Speichern
challenge-change-name = Namen ändern
challenge-sign-up-to-keep = Deine Challenges sind an diesen Browser gebunden. [Registriere dich], um sie auf jedem Gerät zu haben.
challenge-a-guest = Ein Gast
challenge-guest = [] (Gast)
challenge-result = Ergebnis
challenge-score = Punkte
challenge-moves = Züge
challenge-undos = Zurück
challenge-time = Zeit
challenge-help = Hilfe
challenge-tally = Bilanz
challenge-game = Partie
challenge-won = Sieg
challenge-not-won = Kein Sieg
challenge-cleared = Abgeräumt
challenge-ended = Nach Punkten
challenge-playing = Spielt noch
challenge-unaided = Keine
challenge-coached = Coach
challenge-assisted = Löser
challenge-untimed = Ohne Uhr
challenge-retried = Späterer Versuch
challenge-leading =
    Du führst { $won }:{ $lost }{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } Remis
    }
challenge-trailing =
    Du liegst { $won }:{ $lost } hinten{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } Remis
    }
challenge-level =
    Es steht { $won }:{ $lost }{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } Remis
    }
challenge-step-through = Zug für Zug
challenge-ask-to-freeze = Dein Ergebnis endgültig machen?
challenge-freezing-is-final = Wenn du die Züge gesehen hast, verbessert Weiterspielen dein Ergebnis nicht mehr.
challenge-show-their-moves = Züge zeigen
challenge-back-to-results = Zu den Ergebnissen
challenge-rematch = Revanche mit neuem Spiel
challenge-play-rematch = Revanche spielen
challenge-see-rematch = Revanche ansehen
challenge-rematch-sent = [] hat eine Revanche gespielt und wartet auf dich.

challenge-new-entry = { $name } hat ein Ergebnis in deiner Challenge
challenge-new-rematch = { $name } will eine Revanche.
challenge-listed =
    { $game } · { $entries } { $entries ->
        [one] Ergebnis
       *[other] Ergebnisse
    } · []
challenge-unfinished = { $game } · Noch nicht beendet
challenge-from = Challenge von { $name }
challenge-to-play = Eine Challenge für dich
challenge-yours = Deine Challenge
challenge-with-one = Challenge mit []
challenge-with =
    Challenge mit [] und { $others ->
        [one] einer weiteren Person
       *[other] { $others } weiteren
    }

## Every page

site-site-name = Spider Solitär
site-short-name = Spider
site-title = { $heading } · Spider Solitär
site-description = Spider Solitär, klassisch und auf Zeit, kostenlos im Browser. Ohne Anmeldung.
site-brand = Spider spielen
site-not-loaded = Ein Teil dieser Seite konnte nicht geladen werden. Prüfe deine Verbindung und lade sie neu.
site-navigation = Website
site-puzzles = Rätsel
site-learn = Lernen
site-daily = Täglich
site-compete = Arena
site-statistics = Statistik
site-rules = Regeln
site-account = Konto
site-sign-in = Anmelden

site-no-such-page = Seite nicht gefunden
site-nothing-here = Unter dieser Adresse gibt es nichts.
site-failed = Das hat nicht geklappt
site-back-to-compete = Zurück zur Arena
site-todays-deals = Spiele von heute
site-play-new-deal = Neues Spiel starten

site-copy-link = Link kopieren
site-copied = Kopiert.
site-copy-it-yourself = Dieser Browser kopiert das nicht. Markiere und kopiere es selbst.

site-offline = Du bist offline
site-needs-server = Diese Seite braucht den Server. Beide Spielarten, der Löser, die Regeln und deine Statistik funktionieren auch ohne ihn.
site-play = Spielen

site-place = Platz
site-player = Name
site-face-down = { $face_down } verdeckt
site-headway =
    { $sequences } { $sequences ->
        [one] Sequenz
       *[other] Sequenzen
    }, { $face_down } verdeckt
site-more-rows = { $rows } weitere
site-former-member = Ex-Mitglied
site-viewer = [] (du)

## Dates

date-month = { $month } { $year }
date-month-name =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[other] Dezember
    }
date-short-month-name =
    { $number ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[other] Dez.
    }

date-day = { $day }. { $month } { $year }

date-moment = { $day }. { $month } { $year }, { $time } UTC

date-weekday =
    { $number ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[other] So
    }

## The daily deal

daily-title = Tagesspiel, { $day }
daily-description = Ein lösbares Spiel Spider Solitär je Farbenzahl, für alle dasselbe.
daily-about-deals = Dieselben Spiele für alle, jedes nachweislich lösbar. Neue gibt es um Mitternacht deiner Zeit.
daily-play-suits = { $suits } spielen
daily-earlier-month = Voriger Monat
daily-later-month = Nächster Monat
daily-no-such-day = Dieser Link nennt keinen Tag
daily-how-to-write-a-day = Ein Tag wird als Jahr, Monat und Tag geschrieben, etwa 2026-12-25.

daily-puzzles = Die drei Tagesrätsel
daily-about-puzzles = Fünf Minuten. Auch wenn du sie löst, hält deine Serie.
daily-past-puzzles = Die drei Rätsel dieses Tages
daily-coach-wins = Der Coach gewinnt { $percent } % solcher Spiele
daily-not-kept = Die Spiele dieses Tages brauchen eine Verbindung.
daily-offline = Die Ranglisten brauchen eine Verbindung. Die Partie eines Mitglieds wird dann gesendet.

daily-leaderboards = Bestenlisten
daily-about-ranking = Gewertet wird der erste Versuch eines Mitglieds, sofern er ohne Coach und Löser gespielt wurde. Der Server spielt jeden Zug nach, der Rest ist Ehrensache: Ein nummeriertes Spiel lässt sich in jeden Löser eingeben.
daily-sign-up-to-rank = [Registriere dich], um in die Liste zu kommen.
daily-leaderboard = Bestenliste, { $suits }
daily-result = Ergebnis
daily-score = Punkte
daily-time = Zeit
daily-won = Sieg
daily-not-won = Kein Sieg
daily-playing = Spielt noch
daily-won-coached = Sieg, mit Coach
daily-not-won-coached = Kein Sieg, mit Coach
daily-won-assisted = Sieg, mit Löser
daily-not-won-assisted = Kein Sieg, mit Löser
daily-nobody-played = Noch hat es niemand gespielt.

## A player's record at the daily deals

record-your-record = Deine Bilanz
record-daily-streak =
    { $days ->
        [one] Tagesserie: { $days } Tag
       *[other] Tagesserie: { $days } Tage
    }
record-streaks =
    Serie: { $current } { $current ->
        [one] Tag
       *[other] Tage
    }. Rekord: { $best } { $best ->
        [one] Tag
       *[other] Tage
    }.
record-nothing-played = Die Spiele dieses Tages hast du noch nicht gespielt.
record-shared =
    Spider-Tagesspiel, { $date }
    { $results }
    { $link }
record-shared-with-streak =
    Spider-Tagesspiel, { $date }
    { $results }
    Serie: { $streak } { $streak ->
        [one] Tag
       *[other] Tage
    }
    { $link }
record-share = Ergebnis teilen
record-deal-won = ★ Gewonnen
record-deal-begun = Begonnen
record-puzzles-solved = ◆ Gelöst, deine Serie hält.
record-day-won = , gewonnen
record-day-puzzled = , Rätsel gelöst
record-legend = ★ Spiel gewonnen · ◆ Rätsel gelöst
record-month = { CAPITAL($month) }: { $marked } von { $all } Tagen
record-how-to-earn-a-trophy = Ein Zeichen an jedem Tag bringt den Silberpokal, ein Sieg an jedem Tag Gold. Nachholen zählt auch.
record-gold-trophy = Gold, { $month }
record-silver-trophy = Silber, { $month }
record-puzzles = Rätsel: ◆ gelöst
record-won =
    { $suits }: ★ gewonnen in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } Versuche
    }{ $help ->
        [assisted] , mit Löser
        [coached] , mit Coach
       *[other] { "" }
    }
record-not-won =
    { $suits }: noch nicht gewonnen{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } Versuche
    }{ $help ->
        [assisted] , mit Löser
        [coached] , mit Coach
       *[other] { "" }
    }

## Statistics

stats-kept-in-this-browser = Diese Daten liegen in diesem Browser. [Registriere dich], um sie auf jedem Gerät zu haben.
stats-needs-scripts = Die Statistik braucht JavaScript.
stats-nothing-played = Hier sammeln sich deine Siegquote, deine Serien und deine besten Partien.
stats-play-first-game = Partie spielen
stats-unplayed = Noch nicht gespielt

stats-counting-all = Alle Partien zählen
stats-counting-since = Gezählt seit { $day }
stats-fresh-start = Neuanfang
stats-about-fresh-start = Ein Neuanfang setzt Zahlen und Diagramme auf null. Keine Partie wird gelöscht: Alle bleiben im Verlauf, und du kannst jederzeit wieder alles zählen lassen.
stats-start-afresh = Neu anfangen
stats-started-afresh = Du hast am { $day } neu angefangen.
stats-count-everything = Wieder alles zählen

stats-played = Partien
stats-wins = Siege
stats-won = Gewonnen
stats-win-rate = Siegquote
stats-best-score = Rekord
stats-average-score = Punkteschnitt
stats-against-par = Gegenüber Par, im Schnitt
stats-par = Par { $par }
stats-refereed = Wettkämpfe, { $suits }
stats-fewest-moves = Wenigste Züge
stats-fastest-win = Bestzeit
stats-current-streak = Aktuelle Serie
stats-best-streak = Beste Serie
stats-wins-without-undo = Siege ohne Zurück
stats-in-progress = Offen
stats-assisted-wins = Siege mit Löser
stats-coach-win-rate = Coach-Quote bei solchen Partien
stats-progress = Fortschritt
stats-progress-in = Fortschritt: { $game }
stats-reviewing = Deine Partien werden analysiert …
stats-chance-lost = Durch Fehler verlorene Chance
stats-chance-lost-in-each = Der Anteil der Chance, den große und kleine Fehler je Partie kosteten. Weniger ist besser.
stats-sequences-finished = Vollendete Sequenzen, gesamt
stats-commonest-mistake = Häufigster Fehler
stats-from-to = { $before } → { $latest }
stats-over-games =
    { $games ->
        [one] Aus { $games } Partie ohne Hilfe.
       *[other] Aus { $games } Partien ohne Hilfe.
    }
stats-compared = Die { $games } Partien davor → deine letzten { $games }, ohne Hilfe.
stats-of = { $some } von { $all }

stats-results-over-time = Entwicklung
stats-show = Anzeigen
stats-all-games = Alle Partien
stats-nothing-to-chart = Beende eine Partie, dann erscheint sie hier.
stats-trend-so-far = Deine Siegquote liegt bisher bei { $latest } %.
stats-trend-lately =
    Deine Siegquote { $games ->
        [one] in der letzten Partie
       *[other] in den letzten { $games } Partien
    } liegt bei { $latest } %.
stats-trend-range = Sie lag zwischen { $low } % und { $high } %.
stats-as-list = Als Liste lesen
stats-after = Nach Partie { $games }, { $day }
stats-scores = Punkte
stats-chart =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    }, { $won } gewonnen, vom { $from } bis zum { $to }. Ein Balken steht für { $games_per_bar } { $games_per_bar ->
        [one] Partie
       *[other] Partien
    }: Seine Höhe zeigt die Punktzahl, bis { $top }, und Siege sind ausgefüllt.

stats-history = Verlauf
stats-no-games = Noch keine Partien.
stats-range = { $first } bis { $last } von { $all }
stats-newest = Neueste
stats-newer = Neuere
stats-older = Ältere
stats-oldest = Älteste

stats-ended = Beendet
stats-left = Verlassen
stats-given-up = Aufgegeben
stats-being-played = Läuft
stats-unrated-match = Duell ohne Wertung
stats-rated-match = Duell mit Wertung
stats-tournament = Turnier
stats-game = { $game }, Spiel { $seed }
stats-score =
    { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    }
stats-moves =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
stats-pasted = Übung
stats-daily = Tagesspiel
stats-assisted = mit Löser
stats-coached = mit Coach
stats-no-undo = ohne Zurück
stats-untimed = ohne Uhr
stats-loss-until-won = einmal verlassen, also verloren, außer bei einem Sieg ohne Löser
stats-resume = Fortsetzen
stats-deal-again = Neustart
stats-review = Analyse
stats-result = Ergebnis

stats-keeping = Partien sichern
stats-storage-lasts = Dieser Browser hat zugesagt, deine Partien zu behalten, bis du seine Daten löschst.
stats-storage-may-be-cleared = Dieser Browser kann deine Partien löschen, wenn der Speicher knapp wird.
stats-about-transfer = „Exportieren“ speichert deine Partien und Einstellungen als Datei. „Importieren“ fügt eine solche Datei dem Vorhandenen hinzu, in diesem oder einem anderen Browser.
stats-export = Exportieren
stats-import = Importieren

stats-category-no-undo = { $game }, ohne Zurück

## Exporting and importing games

transfer-exported =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } exportiert.
transfer-exporting = Export läuft …
transfer-may-lack-some = Dein Konto ist nicht erreichbar und enthält vielleicht mehr.
transfer-cannot-export = Einige deiner Partien sind gerade nicht lesbar, daher wurde nichts exportiert. Versuch es noch einmal.
transfer-account-unreachable = Deine Spiele liegen in deinem Konto, das gerade nicht erreichbar ist.
transfer-importing = Import läuft …
transfer-imported-without-games = Importiert. Die Datei enthält keine Partien.
transfer-cannot-store = Der Speicher ist gesperrt oder voll, daher wurde der Import abgebrochen.
transfer-waiting-for-storage = Der Speicher ist gesperrt oder voll. Der Import geht weiter, sobald Platz ist.
transfer-interrupted = Der Import wurde unterbrochen, bevor er begann. Wähle die Datei erneut.
transfer-imported =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } importiert.
transfer-known =
    { $games } { $games ->
        [one] war
       *[other] waren
    } schon vorhanden.
transfer-unreadable =
    { $games ->
        [one] { $games } Partie in der Datei ist nicht lesbar.
       *[other] { $games } Partien in der Datei sind nicht lesbar.
    }
transfer-not-an-export = Diese Datei ist kein Export von Spider-Partien. Wähle die .json-Datei, die du mit „Exportieren“ gespeichert hast.
transfer-cut-short = Die Datei ist unvollständig, daher wurde nichts importiert. Exportiere sie noch einmal.
transfer-from-later-release = Die Datei stammt aus einer neueren Version von Spider. Lade die Seite neu und versuch es noch einmal.
transfer-too-large = Eine Importdatei darf höchstens { $most_megabytes } MB groß sein.
transfer-file-unreadable = Die Datei ließ sich nicht öffnen.

## Solving a game from another app

solving-title = Jedes Spiel lösen
solving-about = Steckst du in einer anderen App fest? Gib die Karten ein und folge den Zügen.
solving-needs-scripts = Der Löser läuft in deinem Browser und braucht JavaScript und WebAssembly.
solving-table = Der Tisch
solving-stock = Der Talon, die nächste Reihe zuerst
solving-keypad = Nächster Schritt
solving-keys = Mit der Tastatur tippst du Karten englisch ein, etwa KS (Pik-König) oder 10H (Herz-10). # ergänzt eine verdeckte Karte, ein Punkt die nächste einer Folge. Die Eingabetaste geht weiter, die Rücktaste zurück, und die Pfeiltasten wählen einen Platz.
solving-setup = Anderes Spiel eingeben
solving-new-deal = Neues Spiel
solving-under-way = Laufende Partie
solving-bring-back = Letztes zurückholen
solving-deals-left = Reihen im Talon
solving-paste = Tisch oder Protokoll einfügen
solving-about-pasting = Eine Zeile je Spalte, die am tiefsten liegende Karte zuerst, etwa 1: ## -4D KS 9H..7H. Dann der Talon oder stock: 3.
solving-pasting-is-help = Nach dem Einfügen eines nummerierten Spiels zählt dein weiteres Spiel daran als mit Löser gespielt.
solving-paste-again-for-help = Deine offene Partie dieses Spiels würde als mit Löser gespielt zählen und nicht gewertet. Drücke erneut, um fortzufahren.
solving-open-pasted = Öffnen

solving-place = { CAPITAL($place) }: { $card }
solving-place-unknown = { CAPITAL($place) }: unbekannt
solving-add-to = Zu Spalte { $column } hinzufügen
solving-empty-column = Spalte { $column }: leer
solving-suit = { CAPITAL($suit) }
solving-face-down = Verdeckt
solving-next-column = Nächste Spalte
solving-start = Start
solving-moves-dropped = Die bisherigen Züge passen nicht zu diesen Karten, also geht es von hier aus weiter.
solving-why-restart = Der nächste Versuch nutzt die Karten, die schon zu sehen waren.
solving-why-undo-to-uncover = Das sieht verloren aus, und von dort lässt sich eine weitere Karte aufdecken.
solving-why-undo-to-win = Von hier wurde kein Sieg gefunden, von dort gibt es einen.
solving-change-card = Diese Karte ändern
solving-is-this-it = Ist das der Tisch? Dann weiter mit „Start“.
solving-rank-first = Zuerst kommt der Wert.
solving-wrong-count = Die Anzahl stimmt nicht. Reihen im Talon: wirklich { $deals }? Dann fehlt eine Karte oder ist zu viel, denn die Summe ist { $cards }.
solving-how-many-face-down = Spalte { $column }: Wie viele sind verdeckt?
solving-how-many-deals = Wie viele Reihen sind noch im Talon?
solving-so-many-face-down = Verdeckt: { $count }
solving-remove = Karte entfernen
solving-insert = Einfügen

solving-how-many-suits = Wie viele Farben hat dein Spiel?
solving-which-card = { CAPITAL($place) }: Welche Karte?
solving-which-next = Spalte { $column }: die nächste Karte, von der tiefsten an
solving-which-suit = { CAPITAL($rank) } in welcher Farbe?
solving-which-is-finished = Welche Farbe hat die fertige Sequenz?
solving-which-are-finished = Welche Farben sind fertig? Noch { $left } zu nennen.
solving-can-start = Das reicht zum Start. Verdeckte Karten sind optional.
solving-all-entered = Alle Karten sind eingegeben.
solving-used-up = Diese Karte ist aufgebraucht. Wenn sie stimmt, ist eine frühere falsch.

solving-turned-up = Welche Karte wurde in Spalte { $column } aufgedeckt?
solving-thinking = Einen Moment …
solving-step = { CAPITAL($action) }
solving-why = Das { $why }.
solving-chance = Chance: { $percent } %.
solving-unknown =
    { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    } unbekannt.
solving-uncover-column = Als Nächstes aufdecken: Spalte { $column }.
solving-uncover-stock = Als Nächstes aufdecken: den Talon.
solving-moves-to-win =
    Alle Karten sind bekannt. Noch { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } bis zum Sieg.
solving-undo-some =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } zurücknehmen
solving-undo-all =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } zurücknehmen, bis zum eingegebenen Tisch
solving-move-where = Tippe auf die Spalte, auf die du sie gelegt hast.
solving-won = Damit ist die Partie gewonnen.
solving-lost = Dieser Tisch ist nicht zu gewinnen. Nimm in deiner App ein paar Züge zurück und gib dann den Tisch ein.
solving-no-way-found = Kein Weg gefunden, es kann aber einen geben. Versuch eigene Züge oder einen früheren Tisch.
solving-unavailable = Der Löser ließ sich nicht laden. Prüfe deine Verbindung.
solving-done = Erledigt
solving-back = Zurück
solving-wrong-card = Falsche Karte
solving-try-again = Nochmal
solving-deal-instead = Gegeben
solving-restart = Neustart
solving-uncover = Erst Karten aufdecken
solving-edit-cards = Karten ändern
solving-about-own-moves = Anders gezogen? Tippe auf die Karte und dann auf ihr Ziel.

solving-place-face-up = Spalte { $column }, offen
solving-place-in-column = Spalte { $column }, Karte { $card }
solving-place-in-stock = Reihe { $deal }, Karte { $card }

## Reading a record

reading-too-large = das Protokoll überschreitet die Grenze von 1 MiB
reading-too-many-actions = das Protokoll überschreitet die Grenze von 100.000 Aktionen
reading-no-deal = das Protokoll braucht eine Zeile wie „seed: 123“, ein Layout oder die zehn Spalten eines Tischs
reading-illegal = Zug { $number } ({ $action }): { CAPITAL($refusal) }
reading-unknown-cards =
    { $cards } { $cards ->
        [one] Karte des Tischs ist
       *[other] Karten des Tischs sind
    } unbekannt; „Spiel aus anderer App lösen“ hilft dir weiter
reading-line = Zeile { $line }: { CAPITAL($cause) }
reading-other = das Protokoll ist nicht lesbar

reading-no-key = erwartet war eine Zeile wie „seed: 123“, nicht { $text }
reading-unknown-key = unbekannter Schlüssel { $key }; die Schlüssel sind mode, suits, seed, layout, moves, seconds_left
reading-unknown-table-key = unbekannter Schlüssel { $key }; die Schlüssel eines Tischs sind suits, stock, done und moves
reading-repeated-key = der Schlüssel { $key } kommt mehrfach vor
reading-bad-move = Zug { $number } ({ $text }) ist nicht lesbar; Züge schreibt man wie 3-7, 10-2x3, u, r, d oder d1, mit Zahlen ab 1
reading-seconds = der Wert von seconds_left muss eine ganze Zahl sein
reading-not-classic = nur eine klassische Partie lässt sich als Tisch angeben
reading-seed-and-layout = ein Spiel braucht entweder „seed:“ oder „layout:“, nicht beides
reading-card-count =
    das Layout hat { $found } { $found ->
        [one] Karte
       *[other] Karten
    }, diese Spielart aber { $expected }
reading-wrong-cards = das Layout enthält { $found }-mal { $card }, bei dieser Spielart und Farbenzahl gibt es die Karte aber { $expected }-mal
reading-other-suits = { $cause }; ergänze für diese Karten die Zeile „suits: { $suits }“
reading-other-game = { $cause }; ergänze für diese Karten die Zeilen „mode: { $mode }“ und „suits: { $suits }“
reading-by-columns = das sieht nach einer Spalte je Zeile aus, ein Layout folgt aber der Reihenfolge des Gebens; entferne „layout:“, damit es als Tisch gelesen wird, und setze - vor jede verdeckte Karte
reading-timed-by-columns = das sieht nach einer Spalte je Zeile aus, ein Layout folgt aber der Reihenfolge des Gebens; schreibe es Reihe für Reihe
reading-bad-layout-card = { $text } ist keine Karte; Karten schreibt man wie KS, TH, 10H oder 2C
reading-bad-table-card = { $text } ist keine Karte; Karten schreibt man wie KS, 10h oder 2♣, verdeckte mit - davor und unbekannte als ##
reading-bad-run = { $text } ist keine Karte; eine Folge läuft in einer Farbe abwärts, wie 9H..7H
reading-too-jumbled = in Spalte { $column } liegen mehr Karten außer der Reihe, als gegeben worden sein können; verdeckte brauchen ein - davor
reading-read-as-deal = das wurde als neues Spiel gelesen, in dem nur die letzte Karte jeder Spalte offen liegt
reading-perhaps-no-stock = { $cause }; kann noch gegeben werden, fehlt eine Zeile wie „stock: 3“
reading-no-deal-in-link = dieser Link nennt kein Spiel; ein solcher enthält „seed=“
reading-broken-link = dieser Link ist auf zwei Zeilen verteilt; er muss in einer stehen
reading-where-is-the-stock = es ist unklar, wo die letzte Spalte endet; vor dem Talon fehlt „stock:“
reading-grid-hole = Spalte { $column } des Rasters hat über dieser Karte ein leeres Feld
reading-grid-out-of-line = diese Karten stehen nicht unter den zehn Spalten des Rasters
reading-grid-or-lines = das kann eine Spalte pro Zeile oder ein Raster sein; entweder braucht jede Zeile eine Marke wie „1:“ oder das Raster die Zahlen 1 bis 10 darüber
reading-no-cards = der Tisch hat keine Karten
reading-ten-or-ace = T kann eine Zehn oder ein russisches Ass sein; eine Zehn schreibt man 10, ein Ass A
reading-no-suit = { $text } hat keine Farbe; hat das Spiel nur eine, fehlt die Zeile „suits: 1“
reading-bad-done = nach done steht je fertiger Sequenz eine Farbe, etwa „done: S H“
reading-bare-deck = das sieht nach einem ganzen Kartensatz aus; setze „layout:“ davor, wenn er der Reihenfolge des Gebens folgt, oder schreibe eine Spalte je Zeile, mit einer Nummer wie „1:“
reading-far-too-many-cards = der Tisch hat weit mehr als die 104 Karten eines Spiels
reading-missing-column = hier sollte Spalte { $column } stehen; eine leere Spalte braucht eine Nummer wie „3:“
reading-column-count = ein Tisch hat zehn Spalten, dieser hat { $columns }; eine leere Spalte braucht eine Nummer wie „3:“
reading-column-or-deal = das könnte die zehnte Spalte oder eine Reihe des Talons sein; eine leere Spalte braucht eine Nummer wie „3:“, und „10:“ schafft Klarheit
reading-last-face-down = die letzte Karte einer Spalte liegt offen und muss genannt werden; jede Zeile ist eine Spalte, die am tiefsten liegende Karte zuerst
reading-face-down-on-face-up = eine verdeckte Karte kann nicht auf einer offenen liegen
reading-stock-forms = der Talon besteht aus bis zu fünf Zeilen mit zehn Karten, zehn Zeilen mit bis zu fünf oder der Zahl verdeckter Reihen, etwa „stock: 3“
reading-stock-line =
    diese Zeile des Talons hat { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }; { $forms }
reading-stock-line-or-column =
    diese Zeile des Talons hat { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }; { $forms }, und eine leere Spalte braucht eine Nummer wie „3:“
reading-add-suits = { $cause }; ergänze eine Zeile wie „suits: 4“
reading-add-done = { $cause }; ergänze eine Zeile mit einer Farbe je Sequenz, etwa „done: { $example }“
reading-no-stock = { $cause }; ergänze dafür die Zeile „stock: { $deals }“
reading-no-hidden-cards = { $cause }; jede verdeckte Karte braucht ein ##
reading-traced =
    { $cause }; { $card } steht in { $count ->
        [1] Zeile
       *[other] den Zeilen
    } { $lines }

reading-table-stock = der Talon muss zehn Karten je Reihe haben und höchstens fünf Reihen
reading-table-too-many-face-down = Spalte { $column } hat mehr als fünf verdeckte Karten, was in keinem Spiel vorkommt
reading-table-unknown-face-up = in Spalte { $column } liegt eine unbekannte Karte auf einer offenen
reading-table-buried-sequence = in Spalte { $column } liegt unter anderen Karten eine ganze Sequenz, die den Tisch längst verlassen hätte
reading-table-suits = die Farben oder die fertigen Sequenzen sind nicht möglich: Ein Spiel hat 1, 2 oder 4 Farben und 8 Sequenzen
reading-table-pack = die Karten stimmen nicht ({ $faults })
reading-table-pack-with-other-stock =
    die Karten stimmen nicht ({ $faults }), würden aber bei { $deals } { $deals ->
        [one] Reihe
       *[other] Reihen
    } im Talon passen
reading-table-count =
    { $found } { $found ->
        [one] Karte
       *[other] Karten
    } statt { $expected }
reading-table-missing = fehlend: { $cards }
reading-table-extra = zu oft vorhanden: { $cards }
reading-table-faults = { $first }; { $rest }
reading-table-suits-open = die bekannten Karten zeigen nicht, wie viele Farben es gibt
reading-table-done-open = die bekannten Karten zeigen nicht, welche Farben fertig sind

## Matches, tournaments and chips

compete-compete = Arena
compete-about-competing = Spider auf Zeit gegen andere. Kein Geld, keine Bots. [Üben] kostet nichts.
compete-clock-is-running = Deine Uhr läuft: zurück zur Partie
compete-back-to-game = Zurück zur Partie
compete-refereed-game = Wettkampf
compete-score = Punkte

compete-about-matches = Je zehn Minuten, dasselbe Spiel, um Ratingpunkte. Du spielst jetzt, dein Gegner später.
compete-play-a-match = Ein Duell spielen
compete-enter-a-tournament = Ein Turnier spielen
compete-todays-tournament = Das Tagesturnier
compete-sign-in-to-play = Zum Spielen anmelden
compete-own-challenges = Deine Challenges
compete-par = Par: { $par }. Das ist die Partie des Coachs bei { $seconds } Sekunden pro Zug, mit Boni.
compete-this-week = Bestwerte dieser Woche
compete-last-week = Bestwerte der Vorwoche
compete-about-weeks = In gewerteten Duellen und Tagesturnieren, bis []. Deine erscheinen sofort, die der anderen nach der Entscheidung.
compete-best = Bestwert
compete-next-best = Danach
compete-empty-week = Keine Ergebnisse. Ein Duell genügt für einen Platz.
compete-waiting-to-play = Gegner gesucht
compete-own-matches = Deine Duelle
compete-rated-terms = { $suits }, mit Wertung
compete-unrated-terms = { $suits }, ohne Wertung
compete-has-invited-you = [] hat dich zu einem Duell eingeladen
compete-accept = Annehmen
compete-decline = Ablehnen
compete-join = Antreten
compete-invite = Duell mit einem bestimmten Mitglied
compete-about-inviting = Du spielst deine zehn Minuten jetzt. Dein Gegner hat eine Woche Zeit für dasselbe Spiel.
compete-their-name = Name des Mitglieds
compete-kind = Art des Duells
compete-rated = Gewertet
compete-unrated = Ungewertet
compete-play-and-invite = Spielen und einladen
compete-play-suits = { $suits } spielen
compete-match-against = [{ $status }] · gegen []
compete-match-in-brief = { $terms } · []
compete-about-rated-match = Ein Duell mit { $suits }, mit Wertung. Beginn: [].
compete-about-unrated-match = Ein Duell mit { $suits }, ohne Wertung. Beginn: [].
compete-hidden-score = Noch geheim
compete-while-unmatched = Wer binnen einer Woche als Nächstes mit ähnlichem Rating antritt, bekommt dieses Spiel. Die Seite aktualisiert sich selbst.
compete-while-invited = [] hat eine Woche Zeit für dieses Spiel. Die Seite aktualisiert sich selbst.
compete-while-opponent-plays = Die Seite aktualisiert sich, sobald dein Gegner fertig ist.
compete-rematch = Revanche
compete-accept-rematch = Revanche annehmen
compete-play-another = Noch ein Duell

compete-ladder = Rangliste, { $suits }
compete-about-ratings = Ein Fragezeichen heißt, dass sich ein Rating noch einpendelt.
compete-rating = Rating
compete-provisional-rating = { $rating }?
compete-changed-rating = { $after } ({ $change })
compete-rating-chart = Dein Rating, Duell für Duell: jetzt { $latest }, Tiefstwert { $low }, Höchstwert { $high }.
compete-matches = Duelle
compete-empty-ladder = Noch ist kein Duell entschieden.

compete-replay = Replay
compete-replay-side-by-side = Replay im Vergleich
compete-forward = Vor
compete-replay-standing = { " " }· { $score } von { $result } Punkten · Schritt { $step } von { $steps }
compete-review-with-coach = Analyse mit dem Coach
compete-practise = Dieses Spiel üben
compete-how-to-practise = Wähle am Tisch „Menü“, dann „Protokoll kopieren oder öffnen“. Füge dies ein und starte das Spiel neu.

compete-about-tournaments = Ein Spiel für alle, je ein Versuch. Das Startgeld sind Gratis-Chips, und die Besten teilen sie.
compete-own-tournaments = Deine
compete-closed-tournaments = Kürzlich beendet
compete-free-terms = { $suits }, { $limit } auf der Uhr, kein Startgeld, { $entrants } Teilnehmer.
compete-terms =
    { $suits }, { $limit } auf der Uhr, { $fee } { $fee ->
        [one] Chip
       *[other] Chips
    } Startgeld, { $entrants } Teilnehmer.
compete-entries-close = Meldeschluss: [].
compete-entries-closed = Der Meldeschluss ist vorbei, die letzten Partien laufen noch.
compete-settled = Entschieden.
compete-refunded = Es endete mit weniger als zwei Teilnehmern. Gezahltes Startgeld wurde erstattet.
compete-prizes = Preise ab Platz 1: { $prizes } Chips. Bei Gleichstand wird geteilt.
compete-prize-split = Alle Startgelder werden ausgeschüttet: bei zwei Teilnehmern an Platz 1, bei drei bis fünf zu 70 % und 30 %, bei mehr zu 50 %, 30 % und 20 %. Wer allein bleibt, bekommt das Startgeld zurück.
compete-prizes-if-you-enter = Tritt nach dir niemand mehr an, gibt es { $prizes } Chips zu gewinnen.
compete-before-entering-free = Du hast einen Versuch, und deine Uhr startet binnen einer Minute nach dem Beitritt.
compete-before-entering =
    Du hast { $balance } { $balance ->
        [one] Chip
       *[other] Chips
    }. Es gibt einen Versuch, und deine Uhr startet binnen einer Minute nach dem Beitritt.
compete-finish-other-game-first = Deine Uhr läuft in einer anderen Partie: zurück dorthin
compete-edit = Ändern
compete-edit-tournament = Turnier ändern
compete-cancel = Turnier absagen
compete-ask-to-cancel = Endgültig absagen? Der Link funktioniert dann nicht mehr.
compete-yes-cancel = Ja, absagen
compete-save-changes = Speichern
compete-hosted-by = Ausgerichtet von [].
compete-unlisted = Nur wer den Link hat, findet es.
compete-enter-free = Antreten
compete-enter =
    Für { $fee } { $fee ->
        [one] Chip
       *[other] Chips
    } antreten
compete-sign-in-to-enter = Anmelden und antreten
compete-already-played = Du hast deinen einzigen Versuch gespielt.
compete-too-late = Die Teilnahme ist nicht mehr möglich.
compete-full = Es ist voll.
compete-too-few-chips =
    Die Teilnahme kostet { $fee } { $fee ->
        [one] Chip
       *[other] Chips
    }, du hast { $balance }. Jeden Tag kommen neue dazu.
compete-standings = Tabelle
compete-hidden-until-played = Du siehst sie, sobald deine Partie oder das Turnier beendet ist.
compete-nobody-entered = Niemand ist angetreten.
compete-still-playing = Spielt
compete-prize = Preis
compete-game = Partie

compete-host = Turnier ausrichten
compete-name = Name
compete-suits = Farben
compete-time-limit = Zeitlimit
compete-in-minutes =
    { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }
compete-presets =
    Wenn du nichts anderes wählst: 1 Farbe, { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }, { $fee } { $fee ->
        [one] Chip
       *[other] Chips
    } Startgeld und { $hours } { $hours ->
        [one] Stunde
       *[other] Stunden
    } lang offen für alle.
compete-more-choices = Mehr Optionen
compete-closes-in = Meldefrist
compete-unit = Einheit
compete-minutes = Minuten
compete-hours = Stunden
compete-days = Tage
compete-fee = Startgeld in Chips
compete-fee-hint = Bis zu { $most }. Alle Startgelder werden als Preise ausgeschüttet.
compete-who-can-find-it = Sichtbar für
compete-everyone = Alle
compete-people-with-link = Alle mit dem Link
compete-create = Turnier erstellen

compete-chips =
    { $chips } { $chips ->
        [one] Chip
       *[other] Chips
    }
compete-balance =
    Du hast { $chips } { $chips ->
        [one] Chip
       *[other] Chips
    }
compete-about-chips = Du startest mit { $grant } und bekommst { $top_up } an jedem weiteren Tag, an dem du die Arena besuchst. Chips lassen sich weder kaufen noch auszahlen und zählen für keine Rangliste.
compete-tournament-transfer = { $transfer }: []
compete-daily-tournament = Tagesturnier, { $day }

compete-status-playing = Deine Partie läuft
compete-status-unmatched = Gegner gesucht
compete-status-opponent-playing = Dein Gegner spielt
compete-status-won = Gewonnen
compete-status-lost = Verloren
compete-status-drawn = Remis
compete-status-void = Verfallen: kein Gegner
compete-status-not-accepted = Verfallen: nicht angenommen

compete-transfer-grant = Startguthaben
compete-transfer-top-up = Tagesbonus
compete-transfer-fee = Startgeld
compete-transfer-prize = Preis
compete-transfer-refund = Erstattung
news-news = Neues
news-nothing = Noch nichts. Hier stehen Ergebnisse und Einladungen anderer.
news-unread = Neu
news-clock-is-running = Deine Uhr läuft in einem Wettkampf.
news-match-won = Du hast das Duell gegen { $name } gewonnen
news-match-lost = Du hast das Duell gegen { $name } verloren
news-match-drawn = Das Duell gegen { $name } endete unentschieden
news-match-void = Niemand hat dein Duell angenommen
news-placed = Platz { $place } von { $entrants }
news-placed-with-prize =
    { $prize ->
        [one] Platz { $place } von { $entrants } und { $prize } Chip Gewinn
       *[other] Platz { $place } von { $entrants } und { $prize } Chips Gewinn
    }
news-refunded = Niemand sonst nahm teil; gezahltes Startgeld wurde erstattet
news-called-off = Es wurde abgesagt; gezahltes Startgeld wurde erstattet

## Accounts

account-username = Nutzername
account-password = Passwort
account-new-password = Neues Passwort
account-password-hint = Mindestens { $shortest } Zeichen.
account-recovery-code = Notfallcode

account-sign-up = Registrieren
account-why-sign-up = Mit einem Konto hast du deine Partien, Statistik und Rekorde auf jedem Gerät, und alles, was du als Gast gespielt hast, wird übernommen. Eine E-Mail-Adresse brauchst du nicht.
account-already-member = Schon Mitglied? [Anmelden]
account-sign-in = Anmelden
account-new-here = Neu hier? [Registriere dich] oder [spiel einfach als Gast].
account-locked-out = Ausgesperrt? [Nutze deinen Notfallcode]
account-cookies-blocked = Um angemeldet zu bleiben, brauchst du ein Cookie, und dieser Browser hat es nicht behalten. Erlaube Cookies für diese Website und versuch es noch einmal.
account-session-ended = Deine Sitzung ist abgelaufen, du bist als Gast hier. [Wieder anmelden]
account-leftovers = Dieser Browser enthält die Partien eines Kontos, dessen Sitzung abgelaufen ist.
account-remove-leftovers = Entfernen
account-confirm-removal = Was von diesem Konto noch nicht synchronisiert ist, geht verloren. Seine Partien entfernen?
account-reset-password = Passwort erneuern
account-about-reset = Der Code wurde dir bei der Registrierung gezeigt. Nutzt du ihn, werden deine anderen Geräte abgemeldet.
account-ask-for-code = Kein Code? Wer diese Seite betreibt, kann dir einen neuen geben.

account-welcome = Willkommen
account-password-was-reset = Dein Passwort ist geändert
account-code-was-replaced = Der alte Code gilt nicht mehr
account-you-are-signed-in-as = Du bist als [] angemeldet.
account-your-code = Dein Notfallcode
account-keep-code-safe = Bewahre ihn sicher auf. Mit ihm setzt du ein vergessenes Passwort zurück, und später kannst du ihn nicht mehr nachsehen.
account-copy-code = Kopieren
account-download-code = Herunterladen
account-print-code = Drucken
account-continue = Weiter
account-name-was-removed = Der Betreiber hat deinen Namen entfernt. Wähle einen anderen und melde dich künftig damit an.
account-already-done = Das ist schon erledigt
account-code-not-shown-again = Nichts hat sich geändert, und der Notfallcode wird nicht noch einmal gezeigt. Falls dir dein aktueller Code fehlt, hol dir in [deinem Konto] einen neuen.

account-account = Konto
account-signed-in-as = Angemeldet als []
account-sign-out = Abmelden
account-confirm-sign-out = Einige deiner Züge sind noch nicht synchronisiert und werden beim Abmelden aus diesem Browser entfernt. Abmelden?
account-signed-out-offline = Du bist abgemeldet, und deine Partien sind nicht mehr in diesem Browser.
account-current-password = Aktuelles Passwort
account-change-password = Passwort ändern
account-password-was-changed = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.
account-why-replace-code = Ersetze ihn, wenn du ihn verloren hast oder jemand ihn gesehen hat.
account-confirm-password = Passwort bestätigen
account-replace-code = Neuer Notfallcode

account-devices = Geräte
account-this-device = Dieses Gerät
account-last-seen = Zuletzt aktiv: []
account-disconnect = Trennen
account-disconnect-device = { $device } trennen
account-disconnect-others = Alle anderen trennen
account-device-was-signed-out = Dort abgemeldet.

account-export = Export
account-about-export = Alles, was wir über dich speichern, samt allen Partien, in einer JSON-Datei.
account-export-everything = Alles exportieren
account-confirm-export = Einige deiner Züge sind noch nicht synchronisiert und werden in der Datei fehlen. Trotzdem exportieren?
account-not-exported = Nichts wurde exportiert
account-sign-in-to-export = Deine Sitzung ist abgelaufen. [Melde dich an] und exportiere noch einmal.
account-deletion = Konto löschen
account-about-deletion = Das löscht deine Partien, Statistik und Einstellungen endgültig vom Server und aus diesem Browser. Jedes angemeldete Gerät löscht seine Kopie, wenn es die Website das nächste Mal öffnet.
account-your-password = Dein Passwort
account-delete-account = Konto löschen
account-account-was-deleted = Dein Konto wurde gelöscht
account-after-deletion = Partien, Statistik und Einstellungen des Kontos sind vom Server und aus diesem Browser gelöscht.
account-play-as-guest = Als Gast spielen
account-browser-on-system = { $browser } unter { $system }
account-unknown-browser-on-system = Unbekannter Browser unter { $system }
account-unknown-browser = Unbekannter Browser

## The table's dialogs

menus-can-you-win = Gewinnst du dieses Spiel Spider Solitär? { $game }.
menus-no-such-deal = Dieser Link nennt kein Spiel
menus-needs-scripts = Zum Spielen sind JavaScript und WebAssembly nötig.
menus-browser-too-old = In diesem Browser läuft das Spiel nicht. Es braucht Safari 16.4, Chrome 111, Firefox 121 oder neuer, mit aktiviertem WebAssembly.
menus-not-loaded = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.
menus-table-help = Die Pfeiltasten wählen eine Karte. Eingabe bewegt sie. Umschalt und Eingabe nimmt sie auf. Das Fragezeichen zeigt alle Tasten.

menus-pages = Seiten
menus-settings = Optionen
menus-close = Schließen
menus-share = Teilen
menus-copy-or-open-record = Protokoll kopieren oder öffnen
menus-back-to-last-game = Zur letzten offenen Partie
menus-start-untimed = Ohne Uhr neu starten
menus-fullscreen = Vollbild
menus-more = Mehr
menus-keys = Tasten
menus-read-column = Spalte vorlesen
menus-read-table = Tisch vorlesen

menus-choose-a-game = Spiel wählen
menus-about-classic = Lass dir Zeit.
menus-about-timed = Zehn Minuten, um Punkte.
menus-simplest = Einfach
menus-harder = Kniffliger
menus-hardest = Knallhart
menus-solve-another = Spiel aus anderer App lösen

menus-about-solver = Nach einem Gewinnzug oder der Lösung gilt jeder Sieg in diesem Spiel als „mit Löser“.
menus-can-i-win = Kann ich noch gewinnen?
menus-winning-move = Gewinnzug zeigen
menus-take-me-back = Zurück zu einer lösbaren Stellung
menus-watch-solution = Lösung ansehen

menus-look = Aussehen
menus-motion-and-sound = Bewegung und Ton
menus-play = Spiel
menus-coaching = Coaching
menus-about-coaching = Wird die Chance gezeigt, gilt die Partie als „mit Coach“.

menus-records = Protokolle
menus-this-game = Diese Partie
menus-copy-record = Protokoll kopieren
menus-paste-record = Protokoll einfügen
menus-open-record = Protokoll öffnen
menus-language = Sprache
menus-automatic = Automatisch
menus-language-later = Die Sprache wechselt, sobald die nächste Seite geladen wird.

## The names of settings

setting-cards = Kartenbild
setting-back = Rückseite
setting-felt = Tisch
setting-theme = Design
setting-effects = Effekte
setting-speed = Tempo der Karten
setting-dim = Blockierte Karten abdunkeln
setting-sound = Ton
setting-deals = Neue Spiele
setting-tap = Karte antippen
setting-double-tap = Doppeltippen auf den Tisch: Zug zurück
setting-left-handed = Für Linkshänder
setting-clock = Uhr bei „Klassisch“ zeigen
setting-letters = Buchstaben als Kürzel
setting-tips = Tipps und Erinnerungen
setting-spare-copy = Ersatzkopie meiner Partien auf dem Server aufbewahren
setting-suits = Farben
setting-grade = Stufe des Spiels
setting-no-undo = Ohne Zurück und Coach
setting-chance = Siegchance zeigen
setting-unseen = Verdeckte Karten zählen

## Their values

value-on = An
value-off = Aus
value-auto = Wie am Gerät
value-traditional = Klassisch
value-large = Groß
value-four-colour = Vierfarbig
value-large-four-colour = Groß, vierfarbig
value-blue = Blau
value-crimson = Rot
value-plum = Pflaume
value-charcoal = Anthrazit
value-green = Grün
value-ocean = Ozean
value-wine = Weinrot
value-slate = Schiefer
value-light = Hell
value-dark = Dunkel
value-normal = Normal
value-slow = Langsam
value-fast = Schnell
value-winnable = Nur lösbare
value-random = Rein zufällig
value-moves = Bewegt sie
value-picks = Nimmt sie auf
value-easy-at-first = Anfangs leicht
value-any = Egal

## The rules page

rules-title = Spielregeln
rules-description = So spielst du Spider Solitär, klassisch und auf Zeit: Regeln, Steuerung, Punkte und Strategie.
rules-goal = Ordne die Karten zu Sequenzen einer Farbe, vom König bis zum Ass. Jede fertige Sequenz verlässt den Tisch. Ist er leer, hast du gewonnen.
rules-contents = Auf dieser Seite

rules-name-move = Absteigend anlegen
rules-name-run = Folgen ziehen zusammen
rules-name-turn-up = Karten aufdecken
rules-name-empty-column = Leere Spalten nutzen
rules-name-deal = Geben, wenn nichts mehr geht
rules-name-sequence = Sequenz vollenden
rules-name-draw-piles = Die Ziehstapel
rules-name-free-column = Die Freispalte
rules-statement-move = Eine Karte passt auf jede Karte mit dem nächsthöheren Wert, egal welcher Farbe. Auf ein Ass passt nichts, und ein König darf nur in eine leere Spalte.
rules-statement-run = Lückenlos absteigende Karten einer Farbe sind eine Folge. Bewege sie ganz oder nur ihren unteren Teil. Gemischte Farben dürfen aufeinander liegen, lassen sich aber nicht zusammen bewegen.
rules-statement-turn-up = Eine verdeckte Karte wird aufgedeckt, sobald nichts mehr auf ihr liegt.
rules-statement-empty-column = In eine leere Spalte passt jede Karte oder Folge.
rules-statement-deal = Beim Geben kommt auf jede Spalte eine neue Karte, ob sie passt oder nicht.
rules-statement-sequence = Eine Folge vom König bis zum Ass ist eine Sequenz. Sie verlässt den Tisch von selbst.
rules-statement-draw-piles = Fünf Ziehstapel ersetzen den Talon. Jeder zeigt die Karte, die auf Spalte 1 landet, und du gibst sie in beliebiger Reihenfolge. Leere Spalten verhindern das Geben nicht.
rules-statement-free-column = Die neunte Spalte ist anfangs leer und bekommt beim Geben nie eine Karte. Gewinnst du, ohne je eine Karte dort abzulegen, gibt es einen Bonus. Auch wenn du den Zug zurücknimmst, bleibt der Bonus verloren.
rules-picture-move = Die Pik-8 kommt auf die Herz-9.
rules-picture-run = Pik-9, Pik-8 und Pik-7 ziehen zusammen. Mit der Herz-8 in der Mitte zieht nur die Pik-7.
rules-picture-turn-up = Die Pik-5 kommt auf die 6, und die Karte darunter wird aufgedeckt: die Herz-Dame.
rules-picture-empty-column = Pik-König und Pik-Dame ziehen von der Herz-3 in eine leere Spalte.
rules-picture-deal = Vom Talon kommt eine 2 auf eine 7, ein Bube auf eine Dame und eine 9 auf eine 4.
rules-picture-sequence = Alle dreizehn Pik-Karten der Reihe nach, vom König bis zum Ass.
rules-picture-draw-piles = Fünf Stapel zeigen eine 4, einen König, eine 8, eine 2 und einen Buben. Der dritte wird gegeben, und seine Pik-8 landet auf der Pik-9 in Spalte 1.
rules-picture-free-column = Die Herz-4 zieht in die Freispalte und legt die Pik-9 frei.
rules-moves-together = Alle drei ziehen
rules-moves-alone = Nur die 7 zieht
rules-free = Frei

rules-chapter-moving = Karten bewegen
rules-chapter-classic = Klassisch
rules-chapter-timed = Auf Zeit
rules-chapter-strategy = Strategie
rules-chapter-controls = Steuerung
rules-chapter-keys = Tasten

rules-document-classic =
    <section>
      <h3>Das Spiel</h3>
      <p>Gespielt wird mit 104 Karten und zehn Spalten, in einer, zwei oder vier Farben. Mit acht Sequenzen gewinnst du.</p>
      <ul>
        <li>Der Talon reicht für fünf Reihen. Jede bringt eine Karte auf jede Spalte.</li>
        <li>Solange eine Spalte leer ist, kannst du nicht geben, außer es liegen weniger als zehn Karten auf dem Tisch.</li>
        <li>„Zurück“ reicht 300 Züge weit, auch nach dem Neuladen, und setzt auch die Punkte zurück.</li>
      </ul>
    </section>
    <section>
      <h3>Punkte</h3>
      <p>Du startest mit 500 Punkten. Jeder Zug und jedes Geben kostet 1 Punkt, bis hinunter auf 0, und jede Sequenz bringt 100. Ein Sieg in 120 Zügen ergibt 1.180 Punkte. Tipps kosten nichts.</p>
      <p><a class="button" href="/?mode=classic">Klassisch spielen</a></p>
    </section>
rules-document-timed =
    <section>
      <h3>Das Spiel</h3>
      <p>Gespielt wird mit 78 Karten und acht Spalten, in einer oder zwei Farben, und du hast zehn Minuten. Die Partie endet mit der sechsten Sequenz, wenn die Zeit um ist oder wenn du „Ende“ drückst.</p>
      <ul>
        <li>Ziehstapel ersetzen den Talon, und es gibt eine Freispalte. Die Bilder unten zeigen beides.</li>
        <li>„Zurück“ reicht bis zum letzten Geben oder zur letzten fertigen Sequenz.</li>
        <li>„Pause“ hält die Uhr an und blendet die Karten aus. Beim Üben pausiert die Partie auch, wenn du den Tab verlässt oder neu lädst.</li>
        <li>Zum Lernen ohne Zeitdruck wähle <em>Ohne Uhr üben</em>. So eine Partie bringt keinen Rekord.</li>
      </ul>
    </section>
    <section>
      <h3>Punkte</h3>
      <table>
        <thead><tr><th scope="col">Für</th><th scope="col">Punkte</th></tr></thead>
        <tbody>
          <tr><td>Jede der 30 verdeckten Karten, die du aufdeckst</td><td>25</td></tr>
          <tr><td>Jede Sequenz</td><td>100</td></tr>
          <tr><td>Restzeit am Ende</td><td>Sekunden × Sequenzen ÷ 6</td></tr>
          <tr><td>Einen Sieg ohne Freispalte</td><td>100</td></tr>
        </tbody>
      </table>
      <p>Deckst du 20 Karten auf, vollendest 3 Sequenzen und hörst mit 120 Sekunden Restzeit auf, bekommst du 500 + 300 + 60 = 860 Punkte. Züge kosten nur Zeit. Steckst du fest, bringt „Ende“ also mehr als Warten.</p>
      <p><a class="button" href="/?mode=timed">Auf Zeit spielen</a></p>
    </section>
rules-document-strategy =
    <section>
      <h3>In jeder Partie</h3>
      <p>Decke Karten auf, vor allem in der kürzesten Spalte: Nichts auf dem Tisch ist so viel wert wie eine leere Spalte. Mach vor dem Geben alle sinnvollen Züge, denn die neue Reihe begräbt deine ganze Arbeit.</p>
    </section>
    <section>
      <h3>Eine Farbe</h3>
      <p>Alles, was der Reihe nach liegt, zieht zusammen. Gefährlich wird es, wenn dir die Plätze ausgehen. Bewege hohe Karten zuerst, dann können die niedrigeren folgen. Opfere eine leere Spalte nur dann für einen König, wenn das eine Karte aufdeckt.</p>
    </section>
    <section>
      <h3>Zwei Farben</h3>
      <p>Lege farbgleich an, wann immer es geht. Sonst sammle die gemischten Karten auf ein, zwei ohnehin unordentlichen Spalten und halte den Rest sauber. Nutze eine leere Spalte als Zwischenablage, um gemischte Karten zu Folgen zu ordnen, und mach sie danach wieder frei.</p>
    </section>
    <section>
      <h3>Vier Farben</h3>
      <p>Die meisten Züge mischen die Farben, und jeder davon blockiert die Karten darunter. Überlege dir die Reihenfolge, bevor du ziehst, und beginne gemischte Stapel mit hohen Karten, damit sie länger nützlich bleiben. Vorsicht, wenn du ein Ass auf eine Karte legst. Zähle nach, von welcher Farbe alle dreizehn Werte offen liegen, und setze deine leeren Spalten für diese ein.</p>
    </section>
rules-document-controls =
    <section>
      <h3>Die Karten</h3>
      <ul>
        <li><strong>Tippe oder klicke</strong> auf eine Karte, und sie geht an ihren besten Platz: zur eigenen Farbe, sonst zu einer anderen, sonst in eine leere Spalte. Tippe noch einmal für den nächsten Platz. Die Freispalte wird so nie gewählt.</li>
        <li><strong>Ziehe</strong> eine Karte oder Folge mit Maus, Finger oder Stift und lass irgendwo über einer Spalte los.</li>
        <li><strong>Halte</strong> eine Karte gedrückt, um sie aufzunehmen, und tippe dann auf ihr Ziel. In den Optionen kannst du das für jedes Antippen einstellen.</li>
        <li>Ein Tippen auf den Filz <strong>unter einer Spalte</strong> gilt ihrer Reihe. In einer langen Spalte wird die Mitte einer Reihe gefaltet.</li>
        <li>Ist eine Spalte zu lang zum Lesen, kannst du sie mit dem Knopf oben <strong>auffächern</strong>.</li>
        <li>Für <strong>Screenreader</strong> hat jede Spalte und Karte einen Namen. Züge, neue Reihen, Tipps und unerlaubte Züge werden angesagt.</li>
      </ul>
    </section>
    <section>
      <h3>Die Leiste</h3>
      <ul>
        <li>Im <strong>Menü</strong> findest du die Optionen und die anderen Seiten.</li>
        <li>Über den Knopf mit dem <strong>Namen deines Spiels</strong>, etwa „Klassisch, 2 Farben“, wählst du das nächste Spiel, seine Stufe und ob es „Zurück“ gibt.</li>
        <li><strong>Neues Spiel</strong> mischt neu; die verlassene Partie gilt als verloren, bis du sie fortsetzt und gewinnst. <strong>Spiel neu starten</strong> nimmt alle Züge zurück; nur auf Zeit und ohne Zurück zählt das als Niederlage. Jede Partie steht in deinem <a href="/stats">Verlauf</a>.</li>
        <li><strong>Große Karten</strong> macht Werte und Farben besser lesbar.</li>
        <li>Jedes neue Spiel <strong>ist lösbar</strong>, außer du wählst in den Optionen „Rein zufällig“.</li>
      </ul>
    </section>
    <section>
      <h3>Beim Spielen</h3>
      <ul>
        <li><strong>Zurück</strong> nimmt einen Zug zurück, <strong>Vor</strong> wiederholt ihn.</li>
        <li><strong>Tipp</strong> zeigt einen sinnvollen Zug mit einem Pfeil und nutzt dafür nur die Karten, die du siehst.</li>
        <li>Der <strong>Coach</strong> denkt weiter voraus und begründet seinen Rat. Auch er sieht nur, was du siehst. In den Optionen kannst du seine Siegchance einblenden. In beiden Fällen gilt die Partie als <em>mit Coach</em>: Ein Sieg zählt, kommt aber in keine Rangliste.</li>
        <li><strong>Geben</strong> legt auf jede Spalte eine neue Karte. Suche vorher nach Zügen.</li>
        <li>Auf der Tastatur startet <kbd>F2</kbd> ein neues Spiel, <kbd>Strg+Z</kbd> ist „Zurück“ und <kbd>Strg+Y</kbd> ist „Vor“.</li>
      </ul>
    </section>
    <section>
      <h3>Mehr Hilfe und Analyse</h3>
      <ul>
        <li>Im Menü steht <strong>Mehr Hilfe</strong>: Damit fragst du den Löser, der alle Karten sieht. Er kann sagen, ob du noch gewinnen kannst, einen Gewinnzug zeigen, dich zurückbringen oder die Lösung vorspielen.</li>
        <li>Hat der Löser geholfen, gilt die Partie als <em>mit Löser</em>: Sie zählt gesondert und bringt keinen Rekord. Das gilt auch für jede spätere Partie eines Spiels, dessen Lösung du gesehen hast.</li>
        <li>Nach einer Partie zeigt die <strong>Analyse</strong> eine Kurve deiner Chancen und die entscheidenden Fehler, und du kannst es dort neu versuchen. Gestrichelte Linien zeigen, wo gegeben wurde.</li>
      </ul>
    </section>
rules-document-keys =
    <dl class="key-list">
    <dt><kbd>Tab</kbd></dt><dd>Zum Tisch springen</dd>
    <dt><kbd>Links</kbd> <kbd>Rechts</kbd></dt><dd>Spalte wählen</dd>
    <dt><kbd>Auf</kbd> <kbd>Ab</kbd></dt><dd>Karte wählen</dd>
    <dt><kbd>Pos1</kbd> <kbd>Ende</kbd></dt><dd>Ganze Folge oder nur die freie Karte wählen</dd>
    <dt><kbd>Eingabe</kbd> oder <kbd>Leertaste</kbd></dt><dd>An den besten Platz legen; erneut für den nächsten</dd>
    <dt><kbd>Umschalt+Eingabe</kbd> oder <kbd>M</kbd></dt><dd>Aufnehmen. Spalte wählen und mit Eingabe ablegen</dd>
    <dt><kbd>Esc</kbd></dt><dd>Zurücklegen</dd>
    <dt><kbd>D</kbd></dt><dd>Geben</dd>
    <dt><kbd>1</kbd> bis <kbd>5</kbd></dt><dd>Diesen Ziehstapel geben (Auf Zeit)</dd>
    <dt><kbd>P</kbd></dt><dd>Pause oder weiter (Auf Zeit)</dd>
    <dt><kbd>H</kbd></dt><dd>Tipp; erneut für den nächsten</dd>
    <dt><kbd>A</kbd></dt><dd>Rat vom Coach</dd>
    <dt><kbd>S</kbd></dt><dd>Mehr Hilfe, vom Löser</dd>
    <dt><kbd>U</kbd> oder <kbd>Strg/Cmd+Z</kbd></dt><dd>Zurück</dd>
    <dt><kbd>Umschalt + Strg/Cmd+Z</kbd> oder <kbd>Strg+Y</kbd></dt><dd>Vor</dd>
    <dt><kbd>C</kbd> <kbd>T</kbd></dt><dd>Spalte oder ganzen Tisch vorlesen</dd>
    <dt><kbd>N</kbd> oder <kbd>F2</kbd></dt><dd>Neues Spiel</dd>
    <dt><kbd>F</kbd></dt><dd>Vollbild</dd>
    <dt><kbd>?</kbd></dt><dd>Diese Liste</dd>
    </dl>

## The server's refusals

error-name-length = Ein Nutzername hat { $fewest } bis { $most } Zeichen.
error-name-characters = Ein Nutzername beginnt mit einem Buchstaben oder einer Ziffer und darf auch Leerzeichen, Punkte, Apostrophe, Binde- und Unterstriche enthalten.
error-name-marks = Ein Buchstabe im Nutzernamen darf höchstens { $most } Akzente oder andere Zeichen tragen, und keines zweimal hintereinander.
error-name-taken = Dieser Nutzername ist vergeben.
error-password-length = Ein Passwort hat { $fewest } bis { $most } Zeichen.
error-password-guessable = Dieses Passwort ist zu leicht zu erraten.
error-wrong-credentials = Nutzername oder Passwort ist falsch.
error-wrong-password = Das ist nicht dein aktuelles Passwort.
error-wrong-recovery-code = Nutzername oder Notfallcode ist falsch.
error-suspended = Dieses Konto ist gesperrt. Wende dich an die Person, die diese Seite betreibt.
error-throttled = Zu viele Versuche. Versuch es in { $minutes } Min. noch einmal.
error-over-budget = Von hier wurde heute zu viel gespeichert. Versuch es morgen wieder.
error-not-invited = Registrieren kann man sich hier nur mit Einladung. Frag den Betreiber nach dem Link.
error-name-fixed = Dein Benutzername lässt sich nicht ändern.
error-signed-out = Du bist abgemeldet. Melde dich an, um weiterzumachen.
error-account-deleted = Dieses Konto wurde gelöscht.
error-already-done = Das ist schon erledigt.
error-other-account = Dieser Browser ist jetzt bei einem anderen Konto angemeldet.
error-too-many-games = Es lassen sich höchstens { $most } Partien auf einmal senden.
error-game-too-large = Eine Partie lässt sich nicht speichern: Sie ist größer als { $most } MB.
error-game-invalid = Eine Partie lässt sich nicht speichern: { $cause }.
error-account-full = Eine Partie lässt sich nicht speichern: Ein Konto fasst höchstens { $games } Partien mit zusammen { $megabytes } MB.
error-setting-name = Der Name einer Einstellung besteht aus 1 bis { $most } Buchstaben, Ziffern, Punkten, Binde- oder Unterstrichen.
error-setting-value = Der Wert einer Einstellung hat höchstens { $most } Byte und keine Steuerzeichen.
error-setting-time = Der Zeitpunkt einer Einstellung liegt außerhalb des gültigen Bereichs.
error-too-many-settings = Ein Konto fasst höchstens { $most } Einstellungen.
error-not-found = Partie, Duell, Turnier oder Mitglied nicht gefunden.
error-no-daily-deal = Für diesen Tag gibt es kein Tagesspiel.
error-not-settled = Das Replay einer Partie gibt es erst, wenn ihr Duell oder Turnier entschieden ist.
error-suits = „Auf Zeit“ wird mit 1 oder 2 Farben gespielt.
error-too-many-matches = { $most } deiner Partien warten schon auf einen Gegner, mehr sind nicht erlaubt.
error-tournament-name = Ein Turniername besteht aus { $fewest } bis { $most } Zeichen reinem Text, darunter ein Buchstabe oder eine Ziffer.
error-time-limit = Das Zeitlimit muss { $least } bis { $most } Minuten betragen.
error-closing-time = Die Meldefrist muss zwischen { $minutes } Min. und { $days } Tagen liegen.
error-fee = Das Startgeld muss { $least } bis { $most } Chips betragen.
error-too-many-tournaments = Du kannst höchstens { $most } Turniere gleichzeitig offen haben.
error-tournament-closed = Dieses Turnier ist geschlossen.
error-tournament-full = Dieses Turnier ist voll.
error-too-few-chips = Du hast zu wenige Chips für das Startgeld.
error-tournament-removed = Dieses Turnier wurde abgesagt. Falls es noch nicht entschieden war, wurden alle Startgelder erstattet.
error-tournament-fixed = Ein Turnier kann nur ändern, wer es ausrichtet, und nur solange es offen und noch niemand angetreten ist.
error-tournament-changed = Dieses Turnier wurde geändert, seit du es geöffnet hast. Sieh dir die Bedingungen noch einmal an, bevor du antrittst.
error-clock-running = Deine Uhr läuft in einer anderen Partie. Beende erst diese.
error-match-taken = Dieses Duell wartet nicht mehr auf einen Gegner.
error-no-such-member = Kein Mitglied hat diesen Nutzernamen.
error-own-opponent = Das ist dein eigener Nutzername.
error-challenge-closed = Eine Challenge ist { $days } Tage offen, und diese ist abgelaufen.
error-challenge-full = Eine Challenge fasst höchstens { $most } Ergebnisse, und diese ist voll.
error-not-entered = Beende erst deine eigene Partie. Dann siehst du die anderen.
error-entry-too-large = Eine Partie für eine Challenge darf höchstens { $most } kB groß sein.
error-entry-invalid = Diese Partie eignet sich nicht für eine Challenge: { $cause }.
error-entry-pasted = Diese Partie eignet sich nicht für eine Challenge: Sie wurde eingefügt.
error-entry-unfinished = Diese Partie eignet sich nicht für eine Challenge: Sie ist nicht beendet.
error-entry-of-other-deal = Diese Partie eignet sich nicht für die Challenge: Sie gehört zu einem anderen Spiel.
error-entry-taken = Diese Partie eignet sich nicht für die Challenge: Ein Mitglied hat sie schon eingereicht.
error-malformed = Die Anfrage ist nicht lesbar: { $cause }.
error-too-large = Eine solche Anfrage darf höchstens { $most } kB groß sein.
error-partly-saved =
    Diese Partien sind so lang, dass nur { $saved ->
        [one] die erste gespeichert wurde
       *[other] die ersten { $saved } gespeichert wurden
    }. Sende die Anfrage für den Rest noch einmal.
error-busy = Der Server ist ausgelastet. Versuch es gleich noch einmal.
error-disk-full = Der Speicher des Servers ist voll, vorerst lässt sich nichts sichern.
error-internal = Auf dem Server ist etwas schiefgegangen.
