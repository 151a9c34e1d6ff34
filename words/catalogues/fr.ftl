### French (français). Model-written, and unchecked by a native speaker.
###
### The player is "vous". suit: couleur; rank: valeur; column: colonne; stock: pioche; to deal: piocher (a Draw Pile:
### distribuer); a deal (row): tirage; a deal (game): donne; run: suite; sequence: séquence; face down: cachée; turn up:
### retourner; Draw Pile: paquet; Free Column: colonne libre; table: tableau; felt: tapis; coach: coach; solver: solveur;
### coached: coachée; assisted: assistée; hint: indice; undo: annuler; review: analyse; record: relevé; layout:
### disposition; puzzle: énigme; challenge: défi; match: match; tournament: tournoi; chips: jetons; rating: cote; referee:
### arbitre; streak: série; Compete: Arène; Classic: Classique; Timed: Chrono.
###
### A rank, card or run has the form "def" (le roi, la dame, l’as), and a rank or card has "to" (au roi, à la dame).

language-name = Français

## Cards, games, and ways to join things

noun-sentence = { CAPITAL($clause) }.
noun-sentences = { $first } { $rest }
noun-list = { $first }, { $rest }
noun-alternatives = { $first } ou { $rest }
noun-thousands-separator = { "\u202F" }

noun-rank =
    { $form ->
        [def]
            { $rank ->
                [1] l’as
                [11] le valet
                [12] la dame
                [13] le roi
               *[other] le { $rank }
            }
        [to]
            { $rank ->
                [1] à l’as
                [11] au valet
                [12] à la dame
                [13] au roi
               *[other] au { $rank }
            }
       *[plain]
            { $rank ->
                [1] as
                [11] valet
                [12] dame
                [13] roi
               *[other] { $rank }
            }
    }
noun-suits =
    { $suits ->
        [one] { $suits } couleur
       *[other] { $suits } couleurs
    }
noun-spades = pique
noun-hearts = cœur
noun-clubs = trèfle
noun-diamonds = carreau

noun-card = { FORM($rank, $form) } de { $suit }

noun-classic = Classique
noun-timed = Chrono

noun-variant = { $mode }, { $suits }

## Buttons, headings and figures at the table

label-spider = Spider Solitaire
label-table = Tableau
label-controls = Commandes
label-assisted = Assistée
label-coached = Coachée
label-no-undo = Sans annulation
label-stock = Pioche, tirages restants : { $deals_left }
label-draw-pile = Paquet { $pile }
label-draw-pile-showing = Paquet { $pile }, { $card }
label-draw-pile-dealt = Paquet { $pile }, distribué
label-spread = Étaler
label-free-column =
    Libre
    −100
    si jouée
label-free-column-spent =
    Accès
    libre

label-daily = Du jour, { $suits }
label-pasted = Entraînement, { $suits }
label-refereed-game = Partie arbitrée
label-lesson = Leçon { $number } sur { $all }
label-puzzles = Énigmes

label-deal = Piocher
label-deal-grade = Donne
label-hint = Indice
label-undo = Annuler
label-redo = Rétablir
label-coach = Coach
label-ask-the-coach = Demander au coach
label-more-help = Plus d’aide
label-menu = Menu
label-new-game = Nouvelle partie
label-restart = Rejouer cette donne
label-large-cards = Grandes cartes
label-new-game-in-short = Nouvelle
label-restart-in-short = Rejouer
label-other-line-in-short = Autre
label-large-cards-in-short = Grandes
label-pause = Pause
label-end = Terminer
label-go = Démarrer
label-resume = Reprendre
label-practise-untimed = S’entraîner sans chrono
label-keep-playing = Continuer à jouer
label-end-game = Terminer la partie
label-give-up = Abandonner
label-play-another = Nouvelle partie
label-review = Analyse
label-watch-solution = Voir la solution
label-where-was-it-lost = Où ai-je perdu ?
label-what-went-wrong = Où est l’erreur ?
label-play-on = Continuer
label-play-on-from-here = Continuer d’ici
label-skip = Passer
label-learn = Apprendre en jouant
label-again = Refaire
label-next = Suivant
label-daily-results = Résultats du jour
label-see-how-you-did = Voir votre résultat
label-first = Début
label-back = Reculer
label-play = Jouer
label-play-back = Lire
label-step = Avancer
label-last = Fin
label-other-line = Autre variante
label-close = Fermer
label-cancel = Annuler
label-go-ahead = Obtenir l’aide
label-resume-it = La reprendre
label-get-them-back = Retrouver mes parties
label-take-me-back = Revenir en arrière
label-show-the-move = Voir le coup
label-take-it-back = Revenir en arrière
label-collect-points = Empocher les points
label-finish-game = Finir la partie
label-add-them = Ajouter à mon compte
label-keep-them = Les garder
label-not-mine = Ce n’était pas moi
label-show-the-plan = Voir le plan
label-show-mistake = Voir l’erreur
label-next-mistake = Erreur suivante
label-to-the-end = Aller à la fin
label-better-plan = Meilleur plan
label-try-again = Réessayer
label-give-up-for-hindsight = Abandonner et consulter le solveur
label-back-to-review = Retour à l’analyse
label-carry-on = Poursuivre
label-show = Solution
label-this-line =
    Celle affichée ici : { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, score { $score }
label-the-other-line =
    L’autre : { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, score { $score }

label-timed-spider = Spider Chrono
label-ready = On y va ?
label-paused = En pause
label-ending = Fin de la partie…
label-ask-to-end = Terminer cette partie ?
label-ask-to-give-up = Abandonner cette partie ?
label-ask-the-solver = Demander au solveur ?
label-ask-to-lose-rank = Renoncer au classement ?
label-ask-to-adopt = Avez-vous joué ici en invité ?
label-ask-to-keep = Ces parties sont-elles à vous ?
label-two-ways = Cette partie a deux variantes
label-won = Gagné !
label-new-best = Nouveau record !
label-cleared = Tableau vidé !
label-called-off = Partie annulée
label-challenge-a-friend = Défier un ami
label-compare-results = Comparer les résultats
label-take-a-look = Voir
label-install = Installer l’appli
label-par = Par, à { $seconds } s le coup
label-back-to-compete = Retour à l’Arène
label-time-up = Temps écoulé
label-ended = Partie terminée
label-gave-up = Vous avez abandonné

label-score = Score
label-moves = Coups
label-done = Finies
label-deals-left = Tirages
label-time = Temps
label-time-left = Chrono
label-untimed = Sans chrono
label-time-played = Temps de jeu
label-cards-turned-up = Cartes retournées ({ $cards })
label-sequences = Séquences ({ $sequences })
label-time-bonus = Bonus de temps
label-free-column-bonus = Bonus de colonne libre
label-games-won = Victoires
label-win-rate = Réussite
label-streak = Série
label-coach-win-rate = Taux du coach
label-chance = Chances
label-unseen = Cachées

label-gain = +{ $points }
label-percent = { $percent } %
label-easy = Facile
label-medium = Moyenne
label-hard = Difficile
label-expert = Experte
label-won-in =
    a gagné en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
label-not-won = n’a pas gagné

## Notices at the table, and the texts of its panels

table-title = Donne { $seed } · { $game } · Spider Solitaire
table-title-pasted = Donne collée · { $game } · Spider Solitaire

table-goal = Formez des suites d’une même couleur, du roi à l’as, pour vider le tableau.
table-no-place-for = Pas de place pour { FORM($run, "def") }.
table-picked-up-stuck = En main : { $run }. Aucune place possible.
table-picked-up = En main : { $run }. Place possible : { $places }.
table-only-free-column = Seule la colonne libre peut l’accueillir.
table-nothing-to-redo = Il n’y a rien à rétablir.
table-suggestion = { CAPITAL($action) } : { $why }.
table-costs-bonus = Cela coûte le bonus de 100 points.
table-no-legal-move = Plus aucun coup possible.
table-no-useful-move = Plus aucun coup utile.
table-more-to-find = Il y a encore à trouver ici.
table-time-to-deal = Il est temps de piocher.
table-only-tidying = Il ne reste qu’à ranger.
table-ending-pays =
    Terminer maintenant rapporte { $points } { $points ->
        [one] point
       *[other] points
    }.

table-restarted = Retour au début.
table-left-as-a-loss = La partie quittée compte comme perdue pour l’instant.
table-set-aside = Votre partie en cours est mise de côté.
table-unfinished = Vous avez une partie inachevée : { $game }.
table-played-before = Vous avez déjà joué cette donne.
table-played-another-since = Vous avez joué une autre partie depuis : { $game }.
table-no-other-game = Aucune autre partie récente à reprendre.
table-not-in-this-browser = Cette partie n’est pas dans ce navigateur.
table-fetching-game = Chargement de la partie depuis votre compte…
table-game-unreadable = Impossible pour l’instant de lire cette partie dans ce navigateur. Réessayez.
table-bad-link = Ce lien ne fonctionne pas : { $cause }. Voici une autre donne.
table-playing-as-guest = Votre session a pris fin : vous jouez en invité.

table-thinking = Réflexion…
table-solver-unavailable = Le solveur n’a pas pu démarrer. Vérifiez votre connexion et réessayez.
table-coach-sees-nothing = Le coach ne voit aucun coup utile.
table-not-in-no-undo-game = Dans une partie sans annulation, il n’y a ni bouton Annuler, ni coach, ni solveur.
table-can-win = Vous pouvez gagner d’ici.
table-marks-the-deal = Si vous voyez comment, vos victoires à venir sur cette donne seront assistées.
table-no-win-from-here = Impossible de gagner à partir d’ici.
table-could-not-tell = Le solveur n’a pas pu trancher.
table-no-win-in-deal = Le solveur n’a trouvé aucune solution à cette donne, même depuis le début.
table-beyond-undo =
    La dernière position gagnable connue remonte à { $moves } { $moves ->
        [one] coup
       *[other] coups
    } : impossible d’annuler jusque-là.
table-asked-after-giving-up = Vous avez abandonné cette partie. Choisissez Continuer pour la reprendre.
table-asked-after-the-end = Cette partie est terminée. Sa solution est dans l’analyse.
table-nothing-to-look-back-on = Aucun coup à revoir pour l’instant.

table-review = Analyse.
table-solver-scores = Le solveur marque { $score }.
table-solver-scores-before-bonus = Le solveur marque { $score }, sans chrono.
table-solver-has-no-win = Le solveur n’a trouvé aucune solution à cette donne.
table-solution = La solution.
table-playing-on-assisted = Votre partie, désormais assistée, reprend ici.
table-playing-on-for-practice = Cet entraînement ne comptera pas dans vos statistiques.
table-step-of = Étape { $step } sur { $last }
table-this-is-a-review = Ceci est une analyse. Fermez-la pour jouer.
table-nothing-to-review = Aucun coup à analyser pour l’instant.
table-clock-bars-review = Une partie chronométrée ne s’analyse qu’une fois terminée.

table-link-copied = Lien copié.
table-copy-this-link = Copiez l’adresse de cette page : { $link }
table-pasted-has-no-link = Une disposition collée n’a pas de lien. Copiez plutôt son relevé.
table-record-copied = Relevé copié.
table-record-selected = Le relevé est sélectionné : copiez-le.
table-record-opened = Relevé ouvert. Il ne comptera pas dans vos statistiques.
table-record-opened-and-set-aside = Relevé ouvert, pour s’entraîner. Votre partie est mise de côté.

table-before-timed = Dix minutes, six séquences. Les cartes apparaissent au départ du chrono.
table-clock-stopped = Le chrono est arrêté et les cartes sont masquées.
table-ending-is-final = Vous empochez vos points actuels, sans pouvoir reprendre la partie.
table-giving-up-is-final = Elle comptera comme perdue, pour de bon.
table-review-needs-an-end = L’analyse utilise les cartes cachées : la partie doit d’abord se solder par une défaite.
table-help-costs-rank = Avec cette aide, votre résultat sur cette donne ne sera pas classé.
table-solver-assists = Il voit les cartes cachées : une victoire ne compterait plus comme la vôtre.
table-two-ways = Choisissez celle à poursuivre.
table-played-on-phone = Jouée sur téléphone
table-played-on-tablet = Jouée sur tablette
table-played-on-computer = Jouée sur ordinateur
table-last-played = Dernier coup
table-pasted-counts-nowhere = L’entraînement ne compte pas dans vos statistiques.
table-before-fresh-start = Cette partie date d’avant la remise à zéro de vos statistiques.
table-assisted-counts-apart = Une victoire assistée est comptée à part.
table-assisted-sets-no-best = Cela compte comme une défaite. Une partie assistée n’établit pas de record.
table-no-moves-count-nowhere = Une partie sans aucun coup ne compte pas dans vos statistiques.
table-counts-as-a-loss = Cela compte comme une défaite.
table-stays-a-loss = Cela reste une défaite : la partie a été abandonnée, ou quittée puis finie avec de l’aide.
table-untimed-sets-no-best = Une partie sans chrono n’établit pas de record.
table-no-points = Aucun point cette fois.
table-first-best = { $score } : votre premier record en { $game }.
table-new-best = Nouveau record en { $game } ; le précédent était de { $was }.
table-equals-best = Vous égalez votre record en { $game }.
table-best-is = Votre record en { $game } : { $best }.
table-looking-back = Recherche du moment où la partie a été perdue…
table-winnable-to-the-end = Là où vous avez arrêté, on pouvait encore gagner.
table-winnable-at-start = On pouvait gagner depuis le début.
table-winnable-until = Après le coup { $number }, on pouvait encore gagner.

table-left-the-daily = Seule la partie du jour quittée peut être classée.

table-why-leads-to-win = mène à la victoire
table-why-finishes-sequence = termine une séquence
table-why-builds-in-suit = prolonge une suite
table-why-turns-up-card = retourne une carte
table-why-empties-column = vide une colonne
table-why-opens-move = prépare un meilleur coup
table-why-fills-gap = comble un vide et permet de piocher
table-why-new-cards = apporte de nouvelles cartes

table-column-numbered = colonne { $number }
table-column-free = colonne libre

table-run-unknown = une carte
table-run-long =
    { FORM($card, $form) } et { $more ->
        [one] une autre carte
       *[other] { $more } autres cartes
    }

table-action-move = { $run } de la { $from } vers la { $to }
table-action-deal = piocher
table-action-draw = distribuer le paquet { $pile }
table-action-undo = annuler
table-action-restart = recommencer

## The coach

coach-wins = gagne la partie
coach-both = { $first } et { $second }
coach-to-win = { $does }, en route vers la victoire
coach-to-finish-sequence = { $does }, en vue de terminer une séquence
coach-to-turn-up-card = { $does }, en vue de retourner une carte
coach-to-prepare-deal = { $does } avant le prochain tirage
coach-to-empty-column = { $does }, en vue de vider une colonne
coach-to-tidy = { $does } pour ranger le tableau
coach-deals = apporte de nouvelles cartes, faute de mieux
coach-draws-to-fit = pose la carte visible du paquet à une bonne place
coach-draws-in-suit = prolonge une suite avec la carte visible du paquet
coach-looks-best = semble le meilleur choix
coach-aim =
    { $moves ->
        [one] { $moves } coup pour { $gains }
       *[other] { $moves } coups pour { $gains }
    }
coach-deal-now = piocher, car aucun coup ne semble meilleur
coach-gains = { $first } et { $second }
coach-gain-win = gagner
coach-gain-sequence = terminer une séquence
coach-gain-card = retourner une carte
coach-gain-empty-column = vider une colonne
coach-gain-keep-empty-column = garder une colonne vide
coach-gain-suit = prolonger une suite
coach-gain-deal = préparer le tirage
coach-gain-tidy = ranger le tableau

coach-finishes-sequence = termine une séquence
coach-turns-up-card = retourne une carte
coach-empties-column = vide une colonne
coach-builds-in-suit = prolonge une suite
coach-uses-free-column = utilise la colonne libre
coach-keeps-empty-column = préserve votre colonne vide
coach-fills-empty-column = occupe une colonne vide
coach-uncovers =
    dégage { $rank ->
        [1] un as
        [11] un valet
        [12] une dame
        [13] un roi
       *[other] un { $rank }
    }
coach-moves-run-aside = met une suite de côté

## What the table says to screen readers

speech-card-with-run = { $card }, suite de { $run }
speech-card-covered = { $card }, carte recouverte
speech-face-down = Face cachée
speech-lane-bonus-stands = { $column }, bonus intact
speech-lane-bonus-spent = { $column }, bonus perdu
speech-column = { $column } : { $cards }.
speech-stretch = { $first } jusqu’{ FORM($last, "to") }
speech-draw-pile = Paquet { $pile }, { $card }.
speech-standing =
    { $deals_left } { $deals_left ->
        [one] tirage restant
       *[other] tirages restants
    }. Séquences : { $done } sur { $sequences }. Score : { $score }.
speech-bonus-stands = Le bonus de colonne libre est intact.
speech-bonus-spent = Le bonus de colonne libre est perdu.
speech-seconds-left =
    Il reste { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.

speech-moved = Coup joué : { $action }.
speech-undone = Coup annulé : { $action }.
speech-dealt =
    Tirage : { $cards }. { $left } { $left ->
        [one] tirage restant
       *[other] tirages restants
    }.
speech-sequence-finished = Séquence terminée : { $done } sur { $all }.
speech-turned-up = Carte retournée en { $column } : { $card }.
speech-emptied = La { $column } est vide.
speech-score = Score : { $score }.
speech-step-of = Étape { $step } sur { $last }.

speech-card-is-face-down = Cette carte est face cachée.
speech-column-is-empty = Cette colonne est vide.
speech-cards-hidden = Les cartes sont masquées tant que le chrono ne tourne pas.
speech-put-back = Remis en place.
speech-took-back = Coups annulés : { $moves }.
speech-clock-running = Le chrono tourne.
speech-new-game = Nouvelle partie.
speech-dealt-again = Donne recommencée.
speech-resumed = Reprise de la partie.
speech-back-in-the-game = Retour à la partie.
speech-played-elsewhere = La partie a été poursuivie ailleurs.

speech-counts-empty = { CAPITAL($column) }, vide
speech-counts-face-up =
    { CAPITAL($column) }, { $up } { $up ->
        [one] carte visible
       *[other] cartes visibles
    }
speech-counts-both =
    { CAPITAL($column) }, { $down } { $down ->
        [one] carte cachée
       *[other] cartes cachées
    }, { $up } { $up ->
        [one] visible
       *[other] visibles
    }
speech-counts-free-column = Colonne libre

## Where the games are kept

saving-saved = Enregistré
saving-saving = En cours
saving-fetching = Récupération de vos parties
saving-offline = Hors ligne
saving-not-synced = Non synchronisé

saving-storage-full = Le stockage est bloqué ou plein : ce navigateur ne peut pas tout enregistrer. Vous pouvez continuer à jouer.
saving-damaged = Des données de ce navigateur sont illisibles. Elles ont été mises de côté, pas effacées.
saving-older-games-unreadable = Les anciennes parties de ce navigateur sont illisibles pour l’instant. Nouvel essai…
saving-session-ended = Votre session a pris fin. Vos parties restent dans ce navigateur.
saving-account-deleted = Ce compte a été supprimé, ainsi que ses parties. Rechargez la page pour jouer en invité.
saving-game-refused = Le serveur a refusé une partie, qui reste dans ce navigateur. { $why }
saving-server-failed = { $why } Vos parties sont à l’abri dans ce navigateur.

saving-guest-games-found =
    Ce navigateur contient { $games } { $games ->
        [one] partie jouée
       *[other] parties jouées
    } en invité. L’ajout à votre compte est définitif.
saving-guest-progress-found = Ce navigateur contient des énigmes, des leçons ou des cartes à résoudre d’un invité.
saving-lost-account-found = Ce navigateur contient les parties d’un compte qui n’existe plus sur le site.

## Illegal moves

refusal-no-such-column = il n’y a pas de colonne { $column }
refusal-same-column = les cartes sont déjà dans cette colonne
refusal-too-few-cards = la colonne { $column } n’a pas autant de cartes visibles
refusal-not-a-run = seules des cartes de même couleur qui se suivent en descendant se déplacent ensemble
refusal-does-not-fit = { FORM($card, "def") } ne va pas sur { FORM($onto, "def") } : il lui faut une carte de valeur juste supérieure ou une colonne vide
refusal-card-awaited = une carte est encore en train d’être retournée
refusal-empty-column = il faut une carte dans chaque colonne pour piocher
refusal-nothing-to-deal = il n’y a plus de cartes à piocher
refusal-pile-needed = en mode Chrono, on distribue un paquet, de d1 à d5
refusal-no-draw-piles = le mode Classique n’a pas de paquets : piochez avec d
refusal-no-such-pile = il n’y a pas de paquet { $pile }
refusal-pile-used = le paquet { $pile } a déjà été distribué
refusal-nothing-to-undo = il n’y a rien à annuler
refusal-beyond-undo = on ne peut annuler que les 300 derniers coups
refusal-undo-blocked = en mode Chrono, on ne peut annuler ni un tirage ni une séquence terminée
refusal-undo-refereed = en partie arbitrée, on ne peut annuler ni un tirage, ni une séquence terminée, ni une carte retournée
refusal-no-restart = une partie Chrono ne peut pas être recommencée
refusal-won = la partie est déjà gagnée
refusal-ended = la partie est terminée
refusal-no-clock = seul le mode Chrono est chronométré
refusal-too-much-time = le chrono est limité à 3600 secondes
refusal-too-many-actions = une partie est limitée à 100 000 actions
refusal-other = ce n’est pas permis

## Impossible deals

deal-mode = le mode doit être classic ou timed
deal-classic-suits = le mode Classique se joue à 1, 2 ou 4 couleurs
deal-timed-suits = le mode Chrono se joue à 1 ou 2 couleurs
deal-seed = le numéro de donne (seed) doit être un entier de 0 à 4294967295
deal-other = cette donne est impossible

## Notices in a refereed game

referee-no-help-when-refereed = Les indices, le coach et le solveur sont désactivés en partie arbitrée.
referee-end-this-game-first = Terminez d’abord cette partie, puis lancez-en une autre depuis l’Arène.
referee-before-refereed = Vous disposez de { $limit }. Le chrono démarre à votre signal, ou tout seul d’ici une minute.
referee-resumes-in = Le chrono démarre tout seul dans { $wait }.
referee-pause-on-its-way = Le chrono tourne jusqu’à ce que l’arbitre soit informé de la pause.
referee-nothing-known-offline = Le tableau reviendra dès que l’arbitre sera joignable.
referee-end-on-its-way = La partie prendra fin et les points seront comptés dès que l’arbitre en sera informé.
referee-not-started = La partie n’a pas commencé.
referee-paused = La partie est en pause.
referee-no-pause-left = Vous avez épuisé vos 60 secondes de pause.
referee-overtaken = Un autre coup a été joué avant.
referee-too-long = Une partie arbitrée ne peut pas compter plus d’actions.
referee-over = La partie est terminée.
referee-illegal = L’arbitre a refusé ce coup.
referee-called-off = Le tournoi a été supprimé, ce qui a mis fin à cette partie. Votre mise vous a été rendue.
referee-closed-by-referee = L’arbitre a clos la partie sur ce score.
referee-waiting-for-referee = En attente de l’arbitre, et le chrono tourne…
referee-unreachable = L’arbitre est injoignable, et le chrono tourne. Nouvel essai…
referee-signed-out = Votre session a pris fin, et le chrono tourne. Reconnectez-vous pour continuer.
referee-lost-account = Ce compte a été supprimé : la partie ne peut pas continuer.
referee-lost-game = L’arbitre ne retrouve plus cette partie. Rechargez la page.

## The review of a game

review-graph = Vos chances de gagner, coup par coup
review-at-start = Au départ : { $chance } %
review-point = Après le coup { $moves } : { $chance } %
review-after-deal = Après le tirage { $deal } : { $chance } %.
review-at-the-end = À la fin : { $chance } %.

review-working-out-chances = Calcul de vos chances…
review-unavailable = Le coach n’a pas pu démarrer. Vérifiez votre connexion et réessayez.
review-too-long = Le coach analyse les parties de { $most } coups au plus.
review-played-well = Vous avez joué à peu près aussi bien que le coach.
review-too-short = Il y a trop peu de coups pour juger votre jeu.
review-lost-some = Votre jeu a coûté une partie de vos chances.
review-lost-most = Votre jeu a coûté l’essentiel de vos chances.

review-no-luck = Les cartes n’ont été ni bonnes ni mauvaises.
review-good-luck = Les cartes vous ont souri.
review-bad-luck = Les cartes étaient contre vous.
review-habit = La prochaine fois, { $habit }.
review-habit-dealt-too-soon = jouez tous les coups utiles avant de piocher
review-habit-missed-sequence = cherchez d’abord une séquence à terminer
review-habit-spent-empty-column = n’occupez une colonne vide que si vous pouvez la revider
review-habit-missed-empty-column = cherchez d’abord à vider une colonne
review-habit-missed-card = cherchez à retourner le plus de cartes avant de jouer
review-habit-missed-suit = prolongez vos suites tant que c’est possible
review-habit-other = comparez deux ou trois plans avant de jouer
review-ended-with-a-chance = La partie s’est arrêtée alors qu’il restait { $chance } % de chances.

review-mistake = Le coup { $number } a fait tomber vos chances de { $before } % à { $after } %.
review-cards = Ce qui est sorti a fait passer vos chances de { $before } % à { $after } %.
review-plan-ends = Le plan s’arrête ici.

review-flaw-dealt-too-soon = Il restait des coups à jouer avant de piocher.
review-flaw-missed-sequence = Il a laissé échapper une séquence.
review-flaw-spent-empty-column = Il a occupé une colonne vide que vous auriez pu garder.
review-flaw-missed-empty-column = Il a gâché l’occasion de vider une colonne.
review-flaw-missed-card = Il a bloqué une carte que vous auriez pu retourner.
review-flaw-missed-suit = Vous auriez pu d’abord prolonger vos suites.
review-flaw-other = Il laisse une position où le coach gagne moins souvent.
review-kind-dealt-too-soon = Piocher trop tôt
review-kind-missed-sequence = Manquer une séquence
review-kind-spent-empty-column = Gaspiller une colonne vide
review-kind-missed-empty-column = Ne pas vider une colonne
review-kind-missed-card = Manquer une carte
review-kind-missed-suit = Ne pas prolonger une suite
review-kind-other = Choisir un moins bon plan

## The lessons

lesson-this-is-a-lesson = Ceci est une leçon. Choisissez Jouer pour faire une partie.
lesson-follow-the-lesson = C’est permis, mais pour cette leçon, jouez le coup en surbrillance.
lesson-is-done = Cette leçon est terminée.
lesson-heading = Apprendre à jouer
lesson-lessons = Leçons
lesson-move-onto = Posez { FORM($run, "def") } sur { FORM($onto, "def") }.
lesson-move-to-free-column = Posez { FORM($run, "def") } dans la colonne libre.
lesson-move-to-gap = Posez { FORM($run, "def") } dans une colonne vide.
lesson-deal = Appuyez sur Piocher.
lesson-draw = Distribuez le paquet { $pile }.
lesson-end = Appuyez sur Terminer, puis sur Terminer la partie.
lesson-enter-does-it = La touche Entrée le fait pour vous.

lesson-title-moving = Déplacer les cartes
lesson-title-runs = Les suites
lesson-title-empty-columns = Les colonnes vides
lesson-title-dealing = Piocher
lesson-title-sequences = Terminer une séquence
lesson-title-two-suits = Deux couleurs
lesson-title-draw-piles = Les paquets
lesson-title-free-column = La colonne libre
lesson-title-ending = Quand terminer

lesson-moving-1 = Une carte se pose sur une carte de valeur juste supérieure. Touchez-la ou faites-la glisser.
lesson-moving-2 = La carte du dessous s’est retournée. Chaque nouvelle carte ouvre des possibilités.
lesson-moving-3 = Bravo. Retourner les cartes cachées est toujours votre premier objectif.
lesson-runs-1 = Des cartes de même couleur en ordre décroissant forment une suite. Prolongez celle-ci.
lesson-runs-2 = Une suite se déplace d’un bloc. Prenez-la par sa carte la plus forte.
lesson-runs-3 = Plus vos suites sont longues, plus vous déplacez de cartes à la fois.
lesson-empty-columns-1 = Déplacez la dernière carte d’une colonne, et la voilà vide.
lesson-empty-columns-2 = Une colonne vide accepte toute carte ou suite. Servez-vous-en pour atteindre les cartes cachées.
lesson-empty-columns-3 = Les colonnes vides sont votre meilleure arme : essayez de les récupérer.
lesson-dealing-1 = Jouez tous les coups utiles avant de piocher : un tirage recouvre vos suites.
lesson-dealing-2 = Plus rien d’utile à jouer. Un tirage pose une nouvelle carte sur chaque colonne.
lesson-dealing-3 = Il y a cinq tirages. Pour piocher, il faut une carte dans chaque colonne.
lesson-sequences-1 = Une suite du roi à l’as est une séquence. Celle-ci y est presque.
lesson-sequences-2 = Encore un coup, et elle sera complète.
lesson-sequences-3 = Une séquence quitte le tableau. Terminez-en huit et c’est gagné. À vous de jouer !
lesson-two-suits-1 = Avec plusieurs couleurs, une carte peut toujours se poser sur n’importe laquelle.
lesson-two-suits-2 = Mais des couleurs mélangées ne se déplacent pas ensemble. Si possible, restez dans la même.
lesson-two-suits-3 = Ces cartes sont de même couleur : cette suite se déplace d’un bloc.
lesson-two-suits-4 = C’est tout pour le mode Classique. Place au mode Chrono, contre la montre.
lesson-draw-piles-1 = En mode Chrono, vous avez dix minutes, et cinq paquets à distribuer dans l’ordre de votre choix.
lesson-draw-piles-2 = Un paquet montre la carte qu’il posera sur la première colonne. Ce tirage ne s’annule pas : regardez bien.
lesson-free-column-1 = La colonne libre, la dernière, accepte toute carte ou suite, et aucun tirage ne la recouvre. Touchez la carte, puis la colonne.
lesson-free-column-2 = L’utiliser, même une seule fois, coûte le bonus de 100 points. Ensuite, elle ne coûte plus rien.
lesson-free-column-3 = Évitez-la donc, sauf si elle vous rapporte plus de 100 points.
lesson-ending-1 = Plus rien d’utile à jouer. Dès qu’une séquence est terminée, le temps restant rapporte des points : n’attendez pas.
lesson-ending-2 = Vous savez tout. En cours de partie, Indice montre un coup, et Annuler revient en arrière.

## The puzzles

puzzle-this-is-a-puzzle = Ceci est une énigme. Choisissez Solution pour la voir résolue, ou Jouer pour faire une partie.
puzzle-setting-out-puzzle = Mise en place des cartes…
puzzle-unavailable = Impossible de charger l’énigme. Vérifiez votre connexion et choisissez Refaire.
puzzle-no-deal-in-puzzle = Une énigme se résout sans piocher.
puzzle-is-done = Cette énigme est terminée.
puzzle-heading = Énigmes
puzzle-description = Trois énigmes de Spider Solitaire par jour, d’une ou deux minutes chacune.
puzzle-todays =
    { $level ->
        [0] Énigme facile du jour
        [1] Énigme moyenne du jour
       *[other] Énigme difficile du jour
    }
puzzle-another =
    { $level ->
        [0] Énigme { $number }, facile
        [1] Énigme { $number }, moyenne
       *[other] Énigme { $number }, difficile
    }
puzzle-task =
    { $goal } C’est faisable en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, sans piocher.
puzzle-solved =
    Résolue en { $moves } { $moves ->
        [one] coup
       *[other] coups
    } !
puzzle-all-of-todays-solved = Bravo ! Les trois énigmes du jour sont résolues. Suivant vous en propose d’autres.
puzzle-solution-shown = Voilà comment faire. Choisissez Refaire pour la résoudre vous-même.
puzzle-shown-does-not-count = Voilà la solution. Une énigme dévoilée ne prolonge pas votre série.

puzzle-goal-empty-column = Videz une colonne.
puzzle-goal-finish-sequence = Terminez une séquence.
puzzle-goal-turn-up = Retournez une carte tout en gardant une colonne vide.
puzzle-list = Énigmes et exercices du jour
puzzle-listed-solved = { $name } : réussi
drill-drills = Exercices
drill-number = Exercice { $number }
drill-heading = Tiré de votre partie
drill-description = Une position où il y avait un meilleur coup.
drill-goal = Trouvez le meilleur chemin pour { $gains }.
drill-length =
    { $moves ->
        [one] Le coach joue { $moves } coup.
       *[other] Le coach joue { $moves } coups.
    }
drill-solved = Réussi ! Cela vaut à peu près le plan du coach.
drill-failed = Raté : votre coup { $number } a coûté trop cher.
drill-is-over = Cet essai est terminé. Choisissez Refaire pour recommencer.
drill-game-unfinished = Cet exercice s’ouvrira une fois sa partie terminée.
drill-none = Il n’y a pas d’exercice à cette adresse.

## Challenges between friends

challenge-challenge-a-friend = Défier un ami
challenge-about-challenges = Envoyez le lien d’une donne que vous avez jouée, avec votre résultat à battre. Aucun compte n’est requis.
challenge-your-name = Votre nom
challenge-name-hint = Toute personne ayant le lien le verra.
challenge-make = Créer le lien
challenge-of-game = { $game }, score { $score }
challenge-now-ready = Le lien de votre défi est prêt.
challenge-not-made = Votre défi n’a pas été créé. { $why }
challenge-making = Création de votre lien…
challenge-no-such-game = Un défi demande une victoire dans ce navigateur, ou une partie Chrono avec des points.
challenge-will-send-later = Le serveur est injoignable. Votre résultat est conservé ici et sera envoyé automatiquement.
challenge-will-keep-trying = Le serveur est injoignable. Le lien sera créé dès que possible, ici ou à la table de jeu.
challenge-needs-scripts = Votre partie est conservée dans ce navigateur, et JavaScript est nécessaire pour l’envoyer.

challenge-challenges-you = { $name } vous défie au Spider
challenge-untitled = Un défi au Spider
challenge-terms = { $game }. Score à battre : { $score }.
challenge-terms-unwon = { $game }. Votre adversaire n’a pas gagné. Ferez-vous mieux ?
challenge-score-coached = { $score } (partie coachée)
challenge-score-assisted = { $score } (partie assistée)
challenge-score-untimed = { $score } (sans chrono)
challenge-score-retried = { $score } (nouvel essai)
challenge-terms-of-rematch = { $game }. À vous d’établir le premier score.
challenge-invite = Ferez-vous mieux que moi sur cette donne de Spider ? { $game }.
challenge-share = Envoyer le lien
challenge-expired = Ce défi a expiré
challenge-full = Ce défi est complet
challenge-play-anyway = Jouer quand même la donne
challenge-bad-link = Ce n’est pas le lien d’un défi. Il a peut-être été tronqué.

challenge-to-beat = À battre : { $score }, par { $name }
challenge-to-beat-guest = À battre : { $score }, par un invité
challenge-any-win-beats = Il suffit de gagner pour battre { $name }
challenge-any-win-beats-guest = Il suffit de gagner pour battre un invité
challenge-nothing-to-beat = Défi : c’est votre premier essai qui compte
challenge-not-your-entry = Seul votre premier essai compte, pas celui-ci
challenge-beat-target = Cela bat l’objectif de { $target }.
challenge-equalled-target = Cela égale l’objectif de { $target }.
challenge-missed-target = Cela ne bat pas l’objectif de { $target }.
challenge-beat-their-loss = Cela bat l’objectif, une partie non gagnée.

challenge-results = Résultats du défi
challenge-sending = Recherche et envoi de votre résultat…
challenge-play-first = Les résultats s’affichent une fois que vous avez joué.
challenge-play = Jouer la donne
challenge-resume = Reprendre votre partie
challenge-ready = Votre défi est prêt
challenge-rematch-ready = Votre revanche est prête
challenge-they-are-told = Les autres en seront informés à leur prochaine visite. Vous pouvez aussi leur envoyer le lien.
challenge-you-won = Vous avez remporté le défi
challenge-you-lost = Vous avez perdu le défi
challenge-drawn = Le défi se solde par un nul
challenge-place = Votre place : { $place } sur { $of }
challenge-unranked = Votre résultat figure hors classement
challenge-open-until = { $game }. Ouvert jusqu’au [].
challenge-closed = { $game }. Clos.
challenge-pass-it-on = Envoyez-le à un ami ou à un groupe. Leurs résultats s’afficheront ici.
challenge-honour = Seul le premier essai de chacun compte. Le serveur rejoue chaque coup ; le reste repose sur la confiance.
challenge-give-your-name = Indiquez votre nom, pour que les autres sachent à qui est ce résultat.
challenge-save-name = Enregistrer le nom
challenge-change-name = Modifier votre nom
challenge-sign-up-to-keep = Vos défis sont liés à ce navigateur. [Inscrivez-vous] pour les retrouver sur tous vos appareils.
challenge-a-guest = Un invité
challenge-guest = [] (invité)
challenge-result = Résultat
challenge-score = Score
challenge-moves = Coups
challenge-undos = Annul.
challenge-time = Temps
challenge-help = Aide
challenge-tally = Bilan
challenge-game = Partie
challenge-won = Gagnée
challenge-not-won = Non gagnée
challenge-cleared = Tableau vidé
challenge-ended = Aux points
challenge-playing = En cours
challenge-unaided = Aucune
challenge-coached = Coach
challenge-assisted = Solveur
challenge-untimed = Sans chrono
challenge-retried = Nouvel essai
challenge-leading =
    Vous menez { $won }–{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } nul
       *[other] , { $drawn } nuls
    }
challenge-trailing =
    Vous perdez { $won }–{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } nul
       *[other] , { $drawn } nuls
    }
challenge-level =
    Égalité { $won }–{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } nul
       *[other] , { $drawn } nuls
    }
challenge-step-through = Revoir
challenge-ask-to-freeze = Rendre votre résultat définitif ?
challenge-freezing-is-final = Une fois ses coups vus, continuer à jouer n’améliorera plus votre résultat.
challenge-show-their-moves = Voir ses coups
challenge-back-to-results = Retour aux résultats
challenge-rematch = Revanche sur une nouvelle donne
challenge-play-rematch = Jouer la revanche
challenge-see-rematch = Voir la revanche
challenge-rematch-sent = [] a joué une revanche et vous attend.

challenge-new-entry = { $name } a un résultat dans votre défi
challenge-new-rematch = { $name } veut une revanche.
challenge-listed =
    { $game } · { $entries } { $entries ->
        [one] résultat
       *[other] résultats
    } · []
challenge-unfinished = { $game } · Pas encore terminé
challenge-from = Un défi lancé par { $name }
challenge-to-play = Un défi à relever
challenge-yours = Votre défi
challenge-with-one = Un défi avec []
challenge-with =
    Un défi avec [] et { $others } { $others ->
        [one] autre joueur
       *[other] autres joueurs
    }

## Every page

site-site-name = Spider Solitaire
site-short-name = Spider
site-title = { $heading } · Spider Solitaire
site-description = Le Spider Solitaire en mode Classique ou Chrono, gratuit dans votre navigateur. Sans inscription.
site-brand = Jouer au Spider
site-not-loaded = Une partie de cette page n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez-la.
site-navigation = Site
site-puzzles = Énigmes
site-learn = Leçons
site-daily = Du jour
site-compete = Arène
site-statistics = Stats
site-rules = Règles
site-account = Compte
site-sign-in = Connexion

site-no-such-page = Page introuvable
site-nothing-here = Il n’y a rien à cette adresse.
site-failed = Cela n’a pas fonctionné
site-back-to-compete = Retour à l’Arène
site-todays-deals = Donnes du jour
site-play-new-deal = Jouer une nouvelle donne

site-copy-link = Copier le lien
site-copied = Copié.
site-copy-it-yourself = Ce navigateur refuse de le copier. Sélectionnez-le et copiez-le vous-même.

site-offline = Vous êtes hors ligne
site-needs-server = Cette page a besoin du serveur. Les deux modes de jeu, le solveur, les règles et vos statistiques fonctionnent sans lui.
site-play = Jouer

site-place = Place
site-player = Joueur
site-face-down =
    { $face_down } { $face_down ->
        [one] carte cachée
       *[other] cartes cachées
    }
site-headway =
    { $sequences } { $sequences ->
        [one] séquence
       *[other] séquences
    }, { $face_down } { $face_down ->
        [one] carte cachée
       *[other] cartes cachées
    }
site-more-rows =
    { $rows ->
        [one] Le suivant
       *[other] Les { $rows } suivants
    }
site-former-member = Un ancien membre
site-viewer = [] (vous)

## Dates

date-month = { CAPITAL($month) } { $year }
date-month-name =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[other] décembre
    }
date-short-month-name =
    { $number ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[other] déc.
    }

date-day =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }

date-moment =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year } à { $time } UTC

date-weekday =
    { $number ->
        [0] lun.
        [1] mar.
        [2] mer.
        [3] jeu.
        [4] ven.
        [5] sam.
       *[other] dim.
    }

## The daily deal

daily-title = Donne du jour, { $day }
daily-description = Une donne gagnable de Spider Solitaire par nombre de couleurs, la même pour tous.
daily-about-deals = Les mêmes donnes pour tous, garanties gagnables. Les suivantes arrivent à minuit, heure locale.
daily-play-suits = Jouer à { $suits }
daily-earlier-month = Mois précédent
daily-later-month = Mois suivant
daily-no-such-day = Ce lien ne correspond à aucun jour
daily-how-to-write-a-day = Une date s’écrit dans l’ordre année, mois, jour, comme 2026-12-25.

daily-puzzles = Les trois énigmes du jour
daily-about-puzzles = Cinq minutes. Les résoudre prolonge aussi votre série.
daily-past-puzzles = Les trois énigmes de ce jour-là
daily-coach-wins = Le coach gagne { $percent } % de ces donnes
daily-not-kept = Les donnes de ce jour demandent une connexion.
daily-offline = Les classements demandent une connexion. La partie d’un membre sera envoyée à son retour.

daily-leaderboards = Classements
daily-about-ranking = Le premier essai d’un membre est classé, sauf si la partie est coachée ou assistée. Le serveur rejoue chaque coup, mais le reste repose sur la confiance : n’importe qui peut soumettre une donne numérotée à un solveur.
daily-sign-up-to-rank = [Inscrivez-vous] pour y figurer.
daily-leaderboard = Classement, { $suits }
daily-result = Résultat
daily-score = Score
daily-time = Temps
daily-won = Gagnée
daily-not-won = Non gagnée
daily-playing = En cours
daily-won-coached = Gagnée, coachée
daily-not-won-coached = Non gagnée, coachée
daily-won-assisted = Gagnée, assistée
daily-not-won-assisted = Non gagnée, assistée
daily-nobody-played = Personne ne l’a encore jouée.

## A player's record at the daily deals

record-your-record = Votre palmarès
record-daily-streak =
    { $days ->
        [one] Série du jour : { $days } jour
       *[other] Série du jour : { $days } jours
    }
record-streaks =
    Série : { $current } { $current ->
        [one] jour
       *[other] jours
    }. Record : { $best } { $best ->
        [one] jour
       *[other] jours
    }.
record-nothing-played = Vous n’avez pas encore joué les donnes de ce jour.
record-shared =
    Spider du jour, { $date }
    { $results }
    { $link }
record-shared-with-streak =
    Spider du jour, { $date }
    { $results }
    Série : { $streak } { $streak ->
        [one] jour
       *[other] jours
    }
    { $link }
record-share = Partager le résultat
record-deal-won = ★ Gagnée
record-deal-begun = Commencée
record-puzzles-solved = ◆ Résolues : votre série continue.
record-day-won = , donne gagnée
record-day-puzzled = , énigmes résolues
record-legend = ★ une donne gagnée · ◆ les énigmes résolues
record-month =
    { CAPITAL($month) } : { $marked } { $marked ->
        [one] jour
       *[other] jours
    } sur { $all }
record-how-to-earn-a-trophy = Validez tous les jours du mois pour un trophée d’argent, ou gagnez-les tous pour l’or. Les donnes passées comptent.
record-gold-trophy = Or, { $month }
record-silver-trophy = Argent, { $month }
record-puzzles = Énigmes : ◆ résolues
record-won =
    { $suits } : ★ gagnée en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } essais
    }{ $help ->
        [assisted] , assistée
        [coached] , coachée
       *[other] { "" }
    }
record-not-won =
    { $suits } : pas encore gagnée{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } essais
    }{ $help ->
        [assisted] , assistée
        [coached] , coachée
       *[other] { "" }
    }

## Statistics

stats-kept-in-this-browser = Vos statistiques sont conservées dans ce navigateur. [Inscrivez-vous] pour les retrouver sur tous vos appareils.
stats-needs-scripts = Les statistiques nécessitent JavaScript.
stats-nothing-played = Vous trouverez ici votre taux de réussite, vos séries et vos meilleures parties.
stats-play-first-game = Faire une partie
stats-unplayed = Jeux pas encore essayés

stats-counting-all = Toutes les parties sont comptées
stats-counting-since = Parties comptées depuis le { $day }
stats-fresh-start = Un nouveau départ
stats-about-fresh-start = Repartir de zéro réinitialise les chiffres et les graphiques. Aucune partie n’est supprimée : l’historique les garde toutes, et vous pouvez tout recompter à tout moment.
stats-start-afresh = Repartir de zéro
stats-started-afresh = Vos statistiques sont reparties de zéro le { $day }.
stats-count-everything = Tout recompter

stats-played = Jouées
stats-wins = Gagnées
stats-won = Gagnée
stats-win-rate = Réussite
stats-best-score = Meilleur score
stats-average-score = Score moyen
stats-against-par = Écart moyen au par
stats-par = Par { $par }
stats-refereed = Parties arbitrées, { $suits }
stats-fewest-moves = Minimum de coups
stats-fastest-win = Meilleur temps
stats-current-streak = Série en cours
stats-best-streak = Meilleure série
stats-wins-without-undo = Victoires sans annuler
stats-in-progress = En cours
stats-assisted-wins = Victoires assistées
stats-coach-win-rate = Réussite du coach sur de telles donnes
stats-progress = Progrès
stats-progress-in = Progrès : { $game }
stats-reviewing = Analyse de vos parties…
stats-chance-lost = Chances perdues par erreur
stats-chance-lost-in-each = La part de vos chances perdue à chaque partie par des erreurs, grandes ou petites. Plus c’est bas, mieux c’est.
stats-sequences-finished = Séquences terminées, au total
stats-commonest-mistake = Erreur la plus fréquente
stats-from-to = { $before } → { $latest }
stats-over-games =
    { $games ->
        [one] Sur { $games } partie sans aide.
       *[other] Sur { $games } parties sans aide.
    }
stats-compared = Les { $games } parties précédentes → vos { $games } dernières, sans aide.
stats-of = { $some } sur { $all }

stats-results-over-time = Évolution des résultats
stats-show = Afficher
stats-all-games = Toutes les parties
stats-nothing-to-chart = Terminez une partie et elle apparaîtra ici.
stats-trend-so-far = Votre taux de réussite est pour l’instant de { $latest } %.
stats-trend-lately =
    Votre taux de réussite sur { $games ->
        [one] votre dernière partie
       *[other] vos { $games } dernières parties
    } est de { $latest } %.
stats-trend-range = Il a varié entre { $low } % et { $high } %.
stats-as-list = Afficher en liste
stats-after = Après la partie { $games }, le { $day }
stats-scores = Scores
stats-chart =
    { $games } { $games ->
        [one] partie
       *[other] parties
    }, { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    }, du { $from } au { $to }. Une barre représente { $games_per_bar } { $games_per_bar ->
        [one] partie
       *[other] parties
    } : sa hauteur indique le score, jusqu’à { $top }, et les barres pleines sont les victoires.

stats-history = Historique
stats-no-games = Aucune partie pour l’instant.
stats-range = { $first } à { $last } sur { $all }
stats-newest = Dernières
stats-newer = Plus récentes
stats-older = Plus anciennes
stats-oldest = Premières

stats-ended = Terminée
stats-left = Quittée
stats-given-up = Abandonnée
stats-being-played = En cours
stats-unrated-match = Match amical
stats-rated-match = Match classé
stats-tournament = Tournoi
stats-game = { $game }, donne { $seed }
stats-score = score { $score }
stats-moves =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
stats-pasted = entraînement
stats-daily = donne du jour
stats-assisted = assistée
stats-coached = coachée
stats-no-undo = sans annulation
stats-untimed = sans chrono
stats-loss-until-won = déjà quittée, donc perdue sauf victoire non assistée
stats-resume = Reprendre
stats-deal-again = Rejouer
stats-review = Analyse
stats-result = Résultat

stats-keeping = Conserver vos parties
stats-storage-lasts = Ce navigateur a accepté de conserver vos parties tant que vous n’effacez pas ses données.
stats-storage-may-be-cleared = Ce navigateur peut effacer vos parties s’il manque de place.
stats-about-transfer = L’export enregistre vos parties et vos réglages dans un fichier. L’import ajoute un tel fichier aux données existantes, dans ce navigateur ou un autre.
stats-export = Exporter les parties
stats-import = Importer des parties

stats-category-no-undo = { $game }, sans annulation

## Exporting and importing games

transfer-exported =
    { $games ->
        [one] { $games } partie exportée.
       *[other] { $games } parties exportées.
    }
transfer-exporting = Exportation…
transfer-may-lack-some = Votre compte est injoignable et en contient peut-être d’autres.
transfer-cannot-export = Certaines de vos parties sont illisibles pour l’instant : rien n’a été exporté. Réessayez.
transfer-account-unreachable = Vos parties sont dans votre compte, injoignable pour l’instant.
transfer-importing = Import en cours…
transfer-imported-without-games = Importé. Le fichier ne contient aucune partie.
transfer-cannot-store = Le stockage est bloqué ou plein : l’importation s’est arrêtée.
transfer-waiting-for-storage = Le stockage est bloqué ou plein. L’importation reprendra dès qu’il y aura de la place.
transfer-interrupted = L’importation a été interrompue avant de commencer. Choisissez de nouveau le fichier.
transfer-imported =
    { $games ->
        [one] { $games } partie importée.
       *[other] { $games } parties importées.
    }
transfer-known =
    { $games ->
        [one] { $games } était déjà présente.
       *[other] { $games } étaient déjà présentes.
    }
transfer-unreadable =
    { $games ->
        [one] { $games } partie du fichier est illisible.
       *[other] { $games } parties du fichier sont illisibles.
    }
transfer-not-an-export = Ce fichier n’est pas un export de parties de Spider. Choisissez le fichier .json enregistré lors de l’export.
transfer-cut-short = Ce fichier est incomplet : rien n’a été importé. Refaites l’export.
transfer-from-later-release = Ce fichier provient d’une version plus récente de Spider. Rechargez cette page et réessayez.
transfer-too-large = Le fichier à importer ne doit pas dépasser { $most_megabytes } Mo.
transfer-file-unreadable = Impossible d’ouvrir ce fichier.

## Solving a game from another app

solving-title = Résoudre n’importe quelle partie
solving-about = Une partie vous résiste dans une autre appli ? Saisissez ses cartes et suivez les coups.
solving-needs-scripts = Le solveur fonctionne dans votre navigateur et nécessite JavaScript et WebAssembly.
solving-table = Le tableau
solving-stock = La pioche, prochain tirage en premier
solving-keypad = Que faire ensuite
solving-keys = Au clavier, tapez les cartes en notation anglaise : KS (roi de pique), 10H (10 de cœur). # ajoute une carte cachée, et un point la suivante d’une suite. Entrée avance, Retour arrière recule, et les flèches choisissent un emplacement.
solving-setup = Saisir une autre partie
solving-new-deal = Une nouvelle donne
solving-under-way = Une partie en cours
solving-bring-back = Récupérer la précédente
solving-deals-left = Tirages restants
solving-paste = Coller un tableau ou un relevé
solving-about-pasting = Une ligne par colonne, carte du fond en premier, comme 1: ## -4D KS 9H..7H. Puis la pioche, ou stock: 3.
solving-pasting-is-help = Si vous collez une donne numérotée, ce que vous y jouerez ensuite sera assisté.
solving-paste-again-for-help = Votre partie en cours de cette donne deviendrait assistée et ne serait pas classée. Appuyez de nouveau pour continuer.
solving-open-pasted = Ouvrir

solving-place = { CAPITAL($place) } : { $card }
solving-place-unknown = { CAPITAL($place) } : inconnue
solving-add-to = Ajouter à la colonne { $column }
solving-empty-column = Colonne { $column } : vide
solving-suit = { CAPITAL($suit) }
solving-face-down = Face cachée
solving-next-column = Colonne suivante
solving-start = Démarrer
solving-moves-dropped = Les coups précédents ne vont pas avec ces cartes ; la partie continue donc d’ici.
solving-why-restart = Le prochain essai tiendra compte des cartes déjà vues.
solving-why-undo-to-uncover = Cela semble perdu, et de là vous pouvez découvrir une autre carte.
solving-why-undo-to-win = Aucune victoire n’a été trouvée d’ici, mais il y en a une de là.
solving-change-card = Changer cette carte
solving-is-this-it = Est-ce votre tableau ? Si oui, appuyez sur Démarrer.
solving-rank-first = Choisissez d’abord la valeur.
solving-wrong-count = Le compte n’y est pas. Tirages restants : bien { $deals } ? Alors une carte manque ou est en trop, car le total est de { $cards }.
solving-how-many-face-down = Colonne { $column } : combien sont face cachée ?
solving-how-many-deals = Combien de tirages reste-t-il ?
solving-so-many-face-down = Face cachée : { $count }
solving-remove = Retirer la carte
solving-insert = Insérer

solving-how-many-suits = À combien de couleurs jouez-vous ?
solving-which-card = { CAPITAL($place) } : quelle carte ?
solving-which-next = Colonne { $column } : carte suivante, en partant du fond
solving-which-suit = { CAPITAL($rank) } de quelle couleur ?
solving-which-is-finished = De quelle couleur est la séquence terminée ?
solving-which-are-finished = De quelles couleurs sont les séquences terminées ? Encore { $left } à indiquer.
solving-can-start = Cela suffit pour démarrer. Les cartes cachées sont facultatives.
solving-all-entered = Toutes les cartes sont saisies.
solving-used-up = Tous les exemplaires de cette carte sont déjà placés. Si c’est la bonne, l’erreur est sur une carte précédente.

solving-turned-up = Quelle carte s’est retournée en colonne { $column } ?
solving-thinking = Réflexion…
solving-step = { CAPITAL($action) }
solving-why = Ce coup { $why }.
solving-chance = Chances : { $percent } %.
solving-unknown =
    { $cards ->
        [one] { $cards } carte inconnue.
       *[other] { $cards } cartes inconnues.
    }
solving-uncover-column = À découvrir ensuite : la colonne { $column }.
solving-uncover-stock = À découvrir ensuite : la pioche.
solving-moves-to-win =
    Toutes les cartes sont connues. Victoire dans { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
solving-undo-some =
    Annuler { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
solving-undo-all =
    Revenir au tableau saisi en annulant { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
solving-move-where = Touchez la colonne où vous l’avez posée.
solving-won = Et la partie est gagnée.
solving-lost = Impossible de gagner avec ce tableau. Annulez quelques coups dans votre appli, puis saisissez le tableau obtenu.
solving-no-way-found = Aucune issue trouvée, mais il peut en exister une. Essayez vos propres coups ou un tableau antérieur.
solving-unavailable = Impossible de charger le solveur. Vérifiez votre connexion.
solving-done = C’est fait
solving-back = Retour
solving-wrong-card = Mauvaise carte
solving-try-again = Réessayer
solving-deal-instead = J’ai pioché
solving-restart = Recommencer
solving-uncover = Découvrir d’abord les cartes
solving-edit-cards = Modifier les cartes
solving-about-own-moves = Vous avez joué autre chose ? Touchez la carte, puis sa destination.

solving-place-face-up = colonne { $column }, face visible
solving-place-in-column = colonne { $column }, carte { $card }
solving-place-in-stock = tirage { $deal }, carte { $card }

## Reading a record

reading-too-large = le relevé dépasse la limite de 1 Mio
reading-too-many-actions = le relevé dépasse la limite de 100 000 actions
reading-no-deal = le relevé doit contenir une ligne comme « seed: 123 », une disposition ou les dix colonnes d’un tableau
reading-illegal = coup { $number } ({ $action }) : { $refusal }
reading-unknown-cards =
    le tableau compte { $cards } { $cards ->
        [one] carte inconnue
       *[other] cartes inconnues
    } ; « Résoudre une partie d’une autre appli » peut vous guider
reading-line = ligne { $line } : { $cause }
reading-other = le relevé est illisible

reading-no-key = il faut une ligne comme « seed: 123 », et non { $text }
reading-unknown-key = clé { $key } inconnue ; les clés sont mode, suits, seed, layout, moves, seconds_left
reading-unknown-table-key = clé { $key } inconnue ; les clés d’un tableau sont suits, stock, done et moves
reading-repeated-key = la clé { $key } est répétée
reading-bad-move = le coup { $number } ({ $text }) est illisible ; un coup s’écrit comme 3-7, 10-2x3, u, r, d ou d1, en numérotant à partir de 1
reading-seconds = seconds_left doit être un nombre entier
reading-not-classic = seule une partie en mode Classique peut être saisie sous forme de tableau
reading-seed-and-layout = une donne demande soit un numéro (seed), soit une disposition (layout), mais pas les deux
reading-card-count =
    la disposition compte { $found } { $found ->
        [one] carte
       *[other] cartes
    }, mais ce jeu en a { $expected }
reading-wrong-cards = la disposition contient { $found } fois { $card }, au lieu de { $expected } pour ce mode et ce nombre de couleurs
reading-other-suits = { $cause } ; pour ces cartes, ajoutez la ligne « suits: { $suits } »
reading-other-game = { $cause } ; pour ces cartes, ajoutez les lignes « mode: { $mode } » et « suits: { $suits } »
reading-by-columns = il semble y avoir une colonne par ligne, or une disposition suit l’ordre de distribution ; retirez « layout: » pour que le texte soit lu comme un tableau, et mettez - devant chaque carte cachée
reading-timed-by-columns = il semble y avoir une colonne par ligne, or une disposition suit l’ordre de distribution ; écrivez-la rangée par rangée
reading-bad-layout-card = { $text } n’est pas une carte ; une carte s’écrit comme KS, TH, 10H ou 2C
reading-bad-table-card = { $text } n’est pas une carte ; une carte s’écrit comme KS, 10h ou 2♣, précédée de - si elle est cachée, ou ## si elle est inconnue
reading-bad-run = { $text } n’est pas une carte ; une suite descend dans une même couleur, comme 9H..7H
reading-too-jumbled = la colonne { $column } a plus de cartes en désordre que les distributions n’ont pu en mettre ; celles qui sont face cachée prennent un - devant
reading-read-as-deal = ceci a été lu comme une nouvelle donne, où seule la dernière carte de chaque colonne est visible
reading-perhaps-no-stock = { $cause } ; s’il reste des distributions, ajoutez une ligne comme « stock: 3 »
reading-no-deal-in-link = ce lien ne désigne aucune donne ; il faudrait qu’il contienne « seed= »
reading-broken-link = ce lien est coupé sur deux lignes ; réunissez-les
reading-where-is-the-stock = on ne voit pas où finit la dernière colonne ; mettez « stock: » avant la pioche
reading-grid-hole = la colonne { $column } de la grille a une case vide au-dessus de cette carte
reading-grid-out-of-line = ces cartes ne sont pas alignées sous les dix colonnes de la grille
reading-grid-or-lines = ce peut être une colonne par ligne ou une grille ; donnez à chaque ligne une étiquette comme « 1: », ou mettez les nombres de 1 à 10 au-dessus de la grille
reading-no-cards = la table n’a aucune carte
reading-ten-or-ace = T peut être un dix ou un as russe ; écrivez 10 pour un dix et A pour un as
reading-no-suit = { $text } n’a pas de couleur ; si la partie n’en a qu’une, ajoutez la ligne « suits: 1 »
reading-bad-done = done attend une couleur par séquence terminée, comme « done: S H »
reading-bare-deck = cela ressemble à un jeu complet ; faites-le précéder de « layout: » s’il suit l’ordre de distribution, sinon tapez une colonne par ligne, avec une étiquette comme « 1: »
reading-far-too-many-cards = le tableau dépasse de loin les 104 cartes d’une partie
reading-missing-column = la colonne { $column } devrait figurer ici ; une colonne vide demande une étiquette, comme « 3: »
reading-column-count = un tableau a dix colonnes, et celui-ci en a { $columns } ; une colonne vide demande une étiquette, comme « 3: »
reading-column-or-deal = ce peut être la dixième colonne ou un tirage ; une colonne vide demande une étiquette, comme « 3: », et « 10: » lève le doute
reading-last-face-down = la dernière carte d’une colonne est visible et doit être nommée ; chaque ligne est une colonne, carte du fond en premier
reading-face-down-on-face-up = une carte cachée ne peut pas reposer sur une carte visible
reading-stock-forms = la pioche s’écrit en cinq lignes au plus de dix cartes, en dix lignes de cinq cartes au plus, ou par un nombre de tirages inconnus, comme « stock: 3 »
reading-stock-line =
    cette ligne de la pioche compte { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } ; { $forms }
reading-stock-line-or-column =
    cette ligne de la pioche compte { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } ; { $forms }, et une colonne vide demande une étiquette, comme « 3: »
reading-add-suits = { $cause } ; ajoutez une ligne comme « suits: 4 »
reading-add-done = { $cause } ; ajoutez une ligne avec une couleur par séquence, comme « done: { $example } »
reading-no-stock = { $cause } ; pour cela, ajoutez la ligne « stock: { $deals } »
reading-no-hidden-cards = { $cause } ; il faut un ## par carte cachée
reading-traced =
    { $cause } ; { $card } figure { $count ->
        [1] à la ligne
       *[other] aux lignes
    } { $lines }

reading-table-stock = la pioche doit compter dix cartes par tirage, et cinq tirages au plus
reading-table-too-many-face-down = la colonne { $column } a plus de cinq cartes cachées, ce qui n’arrive dans aucune partie
reading-table-unknown-face-up = en colonne { $column }, une carte inconnue repose sur une carte visible
reading-table-buried-sequence = la colonne { $column } contient sous d’autres cartes une séquence entière, qui aurait dû quitter le tableau
reading-table-suits = les couleurs ou les séquences terminées sont impossibles : une partie a 1, 2 ou 4 couleurs, et 8 séquences
reading-table-pack = le compte des cartes n’est pas bon ({ $faults })
reading-table-pack-with-other-stock =
    le compte des cartes n’est pas bon ({ $faults }), mais le serait avec { $deals } { $deals ->
        [one] tirage restant
       *[other] tirages restants
    }
reading-table-count =
    { $found } { $found ->
        [one] carte
       *[other] cartes
    } au lieu de { $expected }
reading-table-missing = il manque : { $cards }
reading-table-extra = en trop : { $cards }
reading-table-faults = { $first } ; { $rest }
reading-table-suits-open = les cartes connues ne permettent pas de déduire le nombre de couleurs
reading-table-done-open = les cartes connues ne permettent pas de déduire la couleur des séquences terminées

## Matches, tournaments and chips

compete-compete = Arène
compete-about-competing = Le Spider Chrono contre de vrais joueurs. Ni argent ni robots. L’[entraînement] est gratuit.
compete-clock-is-running = Votre chrono tourne : retour à votre partie
compete-back-to-game = Retour à votre partie
compete-refereed-game = Partie arbitrée
compete-score = Score

compete-about-matches = Dix minutes chacun sur la même donne, pour la cote. Vous jouez maintenant, votre adversaire plus tard.
compete-play-a-match = Jouer un match
compete-enter-a-tournament = Entrer dans un tournoi
compete-todays-tournament = Le tournoi du jour
compete-sign-in-to-play = Se connecter pour jouer
compete-own-challenges = Vos défis
compete-par = Par : { $par }. C’est la partie du coach à { $seconds } secondes le coup, bonus compris.
compete-this-week = Meilleurs scores de la semaine
compete-last-week = Meilleurs scores de la semaine passée
compete-about-weeks = En matchs classés et tournois du jour, jusqu’au []. Les vôtres paraissent aussitôt, ceux des autres une fois le résultat acquis.
compete-best = Meilleur
compete-next-best = Suivants
compete-empty-week = Aucun score. Un seul match suffit pour figurer ici.
compete-waiting-to-play = En attente d’un adversaire
compete-own-matches = Vos matchs
compete-rated-terms = { $suits }, classé
compete-unrated-terms = { $suits }, amical
compete-has-invited-you = [] vous invite à un match
compete-accept = Accepter
compete-decline = Refuser
compete-join = Rejoindre
compete-invite = Un match contre un membre précis
compete-about-inviting = Vous jouez vos dix minutes maintenant. Votre adversaire a une semaine pour jouer la même donne.
compete-their-name = Son pseudo
compete-kind = Type de match
compete-rated = Classé
compete-unrated = Amical
compete-play-and-invite = Jouer et inviter
compete-play-suits = Jouer à { $suits }
compete-match-against = [{ $status }] · contre []
compete-match-in-brief = { $terms } · []
compete-about-rated-match = Match classé à { $suits }, commencé le [].
compete-about-unrated-match = Match amical à { $suits }, commencé le [].
compete-hidden-score = Masqué pour l’instant
compete-while-unmatched = Le prochain joueur de cote proche de la vôtre recevra cette donne, d’ici une semaine. Cette page s’actualise toute seule.
compete-while-invited = [] a une semaine pour jouer cette donne. Cette page s’actualise toute seule.
compete-while-opponent-plays = Cette page s’actualisera quand votre adversaire aura fini.
compete-rematch = Revanche
compete-accept-rematch = Accepter la revanche
compete-play-another = Jouer un autre match

compete-ladder = Classement, { $suits }
compete-about-ratings = Un point d’interrogation signale une cote encore provisoire.
compete-rating = Cote
compete-provisional-rating = { $rating } ?
compete-changed-rating = { $after } ({ $change })
compete-rating-chart = Votre cote, match par match : { $latest } actuellement, { $low } au plus bas, { $high } au plus haut.
compete-matches = Matchs
compete-empty-ladder = Aucun match n’est encore terminé.

compete-replay = Revoir
compete-replay-side-by-side = Revoir côte à côte
compete-forward = Avancer
compete-replay-standing = { " " }· score { $score } sur { $result } · étape { $step } sur { $steps }
compete-review-with-coach = Analyser avec le coach
compete-practise = S’entraîner sur cette donne
compete-how-to-practise = Dans le jeu, choisissez Menu, puis Copier ou ouvrir un relevé. Collez ceci, puis choisissez Rejouer cette donne.

compete-about-tournaments = La même donne pour tous, un seul essai chacun. On mise des jetons gratuits, que les meilleurs se partagent.
compete-own-tournaments = Les vôtres
compete-closed-tournaments = Clos récemment
compete-free-terms =
    { $suits }, { $limit } au chrono, entrée gratuite, { $entrants } { $entrants ->
        [one] participant
       *[other] participants
    }.
compete-terms =
    { $suits }, { $limit } au chrono, mise de { $fee } { $fee ->
        [one] jeton
       *[other] jetons
    }, { $entrants } { $entrants ->
        [one] participant
       *[other] participants
    }.
compete-entries-close = Clôture des inscriptions le [].
compete-entries-closed = Les inscriptions sont closes, et les dernières parties sont en cours.
compete-settled = Résultats définitifs.
compete-refunded = Le tournoi s’est clos avec moins de deux participants ; toute mise a été rendue.
compete-prizes = Prix, à partir de la première place : { $prizes } jetons. Les ex æquo partagent.
compete-prize-split = Toutes les mises sont redistribuées : tout au vainqueur à deux participants ; 70 % et 30 % de trois à cinq ; 50 %, 30 % et 20 % au-delà. Un participant seul récupère sa mise.
compete-prizes-if-you-enter = Si personne ne s’inscrit après vous, les prix seront de { $prizes } jetons.
compete-before-entering-free = Vous n’avez qu’un essai, et votre chrono démarre dans la minute qui suit l’inscription.
compete-before-entering =
    Vous avez { $balance } { $balance ->
        [one] jeton
       *[other] jetons
    }. Vous n’avez qu’un essai, et votre chrono démarre dans la minute qui suit l’inscription.
compete-finish-other-game-first = Votre chrono tourne dans une autre partie : y retourner
compete-edit = Modifier
compete-edit-tournament = Modifier le tournoi
compete-cancel = Annuler le tournoi
compete-ask-to-cancel = L’annuler pour de bon ? Son lien ne fonctionnera plus.
compete-yes-cancel = Oui, l’annuler
compete-save-changes = Enregistrer
compete-hosted-by = Organisé par [].
compete-unlisted = Seules les personnes ayant le lien peuvent le trouver.
compete-enter-free = Participer
compete-enter =
    Participer pour { $fee } { $fee ->
        [one] jeton
       *[other] jetons
    }
compete-sign-in-to-enter = Se connecter pour participer
compete-already-played = Vous avez joué votre unique essai.
compete-too-late = Il n’est plus possible d’y participer.
compete-full = Il est complet.
compete-too-few-chips =
    La mise est de { $fee } { $fee ->
        [one] jeton
       *[other] jetons
    }, et vous en avez { $balance }. Vous en recevez chaque jour.
compete-standings = Classement
compete-hidden-until-played = Il s’affiche une fois votre partie ou le tournoi terminés.
compete-nobody-entered = Personne n’a participé.
compete-still-playing = En jeu
compete-prize = Prix
compete-game = Partie

compete-host = Organiser un tournoi
compete-name = Nom
compete-suits = Couleurs
compete-time-limit = Temps imparti
compete-in-minutes =
    { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
compete-presets =
    Par défaut : 1 couleur, { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, mise de { $fee } { $fee ->
        [one] jeton
       *[other] jetons
    }, ouvert à tous pendant { $hours } { $hours ->
        [one] heure
       *[other] heures
    }.
compete-more-choices = Plus d’options
compete-closes-in = Clôture des inscriptions dans
compete-unit = Unité
compete-minutes = minutes
compete-hours = heures
compete-days = jours
compete-fee = Mise, en jetons
compete-fee-hint = { $most } au plus. Toutes les mises sont redistribuées en prix.
compete-who-can-find-it = Qui peut le trouver
compete-everyone = Tout le monde
compete-people-with-link = Les personnes ayant le lien
compete-create = Créer le tournoi

compete-chips =
    { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }
compete-balance =
    Vous avez { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }
compete-about-chips = Vous en recevez { $grant } au départ, puis { $top_up } chaque nouveau jour où vous visitez l’Arène. Les jetons ne s’achètent pas, ne s’échangent pas contre de l’argent et ne comptent dans aucun classement.
compete-tournament-transfer = { $transfer } : []
compete-daily-tournament = Tournoi du jour, { $day }

compete-status-playing = Votre partie est en cours
compete-status-unmatched = En attente d’un adversaire
compete-status-opponent-playing = Votre adversaire joue
compete-status-won = Vous avez gagné
compete-status-lost = Vous avez perdu
compete-status-drawn = Match nul
compete-status-void = Annulé : aucun adversaire
compete-status-not-accepted = Annulé : non accepté

compete-transfer-grant = Dotation de départ
compete-transfer-top-up = Recharge du jour
compete-transfer-fee = Mise
compete-transfer-prize = Prix
compete-transfer-refund = Remboursement
news-news = Actus
news-nothing = Rien pour l’instant. Les résultats et invitations des autres joueurs arrivent ici.
news-unread = Nouveau
news-clock-is-running = Votre chrono tourne dans une partie arbitrée.
news-match-won = Vous avez gagné le match contre { $name }
news-match-lost = Vous avez perdu le match contre { $name }
news-match-drawn = Match nul contre { $name }
news-match-void = Personne n’a accepté votre match
news-placed = Place { $place } sur { $entrants }
news-placed-with-prize =
    { $prize ->
        [one] Place { $place } sur { $entrants }, et un prix de { $prize } jeton
       *[other] Place { $place } sur { $entrants }, et un prix de { $prize } jetons
    }
news-refunded = Personne d’autre n’a participé ; toute mise a été rendue
news-called-off = Il a été annulé ; toute mise a été rendue

## Accounts

account-username = Pseudo
account-password = Mot de passe
account-new-password = Nouveau mot de passe
account-password-hint =
    Au moins { $shortest } { $shortest ->
        [one] caractère
       *[other] caractères
    }.
account-recovery-code = Code de récupération

account-sign-up = S’inscrire
account-why-sign-up = Avec un compte, vous retrouvez vos parties, vos statistiques et vos records sur tous vos appareils, y compris tout ce que vous avez joué en invité. Aucune adresse e-mail n’est demandée.
account-already-member = Déjà membre ? [Connectez-vous]
account-sign-in = Se connecter
account-new-here = Première visite ? [Inscrivez-vous], ou [jouez simplement en invité].
account-locked-out = Mot de passe oublié ? [Utilisez votre code de récupération]
account-cookies-blocked = Il faut un cookie pour garder la session ouverte, et ce navigateur ne l’a pas conservé. Autorisez les cookies pour ce site et réessayez.
account-session-ended = Votre session a pris fin : vous êtes ici en invité. [Reconnectez-vous]
account-leftovers = Ce navigateur contient les parties d’un compte dont la session a pris fin.
account-remove-leftovers = Les supprimer
account-confirm-removal = Tout ce qui n’a pas été synchronisé pour ce compte sera perdu. Supprimer ses parties ?
account-reset-password = Réinitialiser le mot de passe
account-about-reset = Le code vous a été donné à l’inscription. L’utiliser déconnecte vos autres appareils.
account-ask-for-code = Pas de code ? La personne qui gère ce site peut vous en donner un nouveau.

account-welcome = Bienvenue
account-password-was-reset = Votre mot de passe a été modifié
account-code-was-replaced = L’ancien code ne fonctionne plus
account-you-are-signed-in-as = Votre session est ouverte sous le pseudo [].
account-your-code = Votre code de récupération
account-keep-code-safe = Gardez-le en lieu sûr. Il permet de réinitialiser un mot de passe oublié, et vous ne pourrez plus le consulter.
account-copy-code = Copier
account-download-code = Télécharger
account-print-code = Imprimer
account-continue = Continuer
account-name-was-removed = La personne qui gère le site a retiré votre nom. Choisissez-en un autre, et connectez-vous désormais avec.
account-already-done = C’est déjà fait
account-code-not-shown-again = Rien n’a changé, et le code de récupération ne s’affiche qu’une fois. Si vous n’avez pas votre dernier code, demandez-en un nouveau depuis [votre compte].

account-account = Compte
account-signed-in-as = Session ouverte : []
account-sign-out = Se déconnecter
account-confirm-sign-out = Certains de vos coups ne sont pas encore synchronisés, et la déconnexion les effacera de ce navigateur. Vous déconnecter ?
account-signed-out-offline = Votre session est fermée, et ce navigateur ne contient plus vos parties.
account-current-password = Mot de passe actuel
account-change-password = Changer de mot de passe
account-password-was-changed = Votre mot de passe a été modifié, et vos autres appareils sont déconnectés.
account-why-replace-code = Si vous avez perdu le vôtre ou si quelqu’un l’a vu, remplacez-le.
account-confirm-password = Confirmez votre mot de passe
account-replace-code = Nouveau code de récupération

account-devices = Appareils
account-this-device = Cet appareil
account-last-seen = Dernière activité le []
account-disconnect = Déconnecter
account-disconnect-device = Déconnecter { $device }
account-disconnect-others = Déconnecter tous les autres
account-device-was-signed-out = Déconnexion effectuée.

account-export = Export
account-about-export = Toutes les données que nous avons sur vous, parties comprises, en un seul fichier JSON.
account-export-everything = Tout exporter
account-confirm-export = Certains de vos coups ne sont pas encore synchronisés et manqueront dans le fichier. Exporter quand même ?
account-not-exported = Rien n’a été exporté
account-sign-in-to-export = Votre session a pris fin. [Connectez-vous], puis relancez l’export.
account-deletion = Suppression du compte
account-about-deletion = Vos parties, statistiques et réglages seront définitivement supprimés du serveur et de ce navigateur. Chaque appareil connecté effacera sa copie à sa prochaine visite du site.
account-your-password = Votre mot de passe
account-delete-account = Supprimer le compte
account-account-was-deleted = Votre compte a été supprimé
account-after-deletion = Les parties, statistiques et réglages du compte ont été supprimés du serveur et de ce navigateur.
account-play-as-guest = Jouer en invité
account-browser-on-system = { $browser } sous { $system }
account-unknown-browser-on-system = Navigateur inconnu sous { $system }
account-unknown-browser = Navigateur inconnu

## The table's dialogs

menus-can-you-win = Saurez-vous gagner cette donne de Spider Solitaire ? { $game }.
menus-no-such-deal = Ce lien ne correspond à aucune donne
menus-needs-scripts = Le jeu nécessite JavaScript et WebAssembly.
menus-browser-too-old = Ce navigateur ne peut pas lancer le jeu. Il faut au moins Safari 16.4, Chrome 111 ou Firefox 121, avec WebAssembly activé.
menus-not-loaded = Impossible de charger le jeu. Vérifiez votre connexion et rechargez la page.
menus-table-help = Les flèches choisissent une carte. Entrée la déplace. Maj et Entrée la prennent en main. Le point d’interrogation affiche la liste des touches.

menus-pages = Pages
menus-settings = Réglages
menus-close = Fermer
menus-share = Partager
menus-copy-or-open-record = Copier ou ouvrir un relevé
menus-back-to-last-game = Reprendre la dernière partie inachevée
menus-start-untimed = Recommencer sans chrono
menus-fullscreen = Plein écran
menus-more = Plus
menus-keys = Touches
menus-read-column = Lire la colonne
menus-read-table = Lire le tableau

menus-choose-a-game = Choisir un jeu
menus-about-classic = Prenez votre temps.
menus-about-timed = Dix minutes pour marquer des points.
menus-simplest = Le plus simple
menus-harder = Plus dur
menus-hardest = Le plus dur
menus-solve-another = Résoudre une partie d’une autre appli

menus-about-solver = Après un coup gagnant ou la solution, toute victoire sur cette donne est assistée.
menus-can-i-win = Puis-je encore gagner ?
menus-winning-move = Voir un coup gagnant
menus-take-me-back = Revenir à une position gagnable
menus-watch-solution = Voir la solution

menus-look = Apparence
menus-motion-and-sound = Animations et son
menus-play = Jeu
menus-coaching = Coaching
menus-about-coaching = Afficher les chances marque la partie comme coachée.

menus-records = Relevés de partie
menus-this-game = Cette partie
menus-copy-record = Copier le relevé
menus-paste-record = Coller un relevé
menus-open-record = Ouvrir le relevé
menus-language = Langue
menus-automatic = Automatique
menus-language-later = La langue changera au prochain chargement de page.

## The names of settings

setting-cards = Style des cartes
setting-back = Dos des cartes
setting-felt = Tapis
setting-theme = Thème
setting-effects = Effets visuels
setting-speed = Vitesse des cartes
setting-dim = Griser les cartes bloquées
setting-sound = Son
setting-deals = Nouvelles donnes
setting-tap = Toucher une carte
setting-double-tap = Toucher deux fois le tapis pour annuler
setting-left-handed = Affichage pour gauchers
setting-clock = Afficher le temps en mode Classique
setting-letters = Raccourcis à une lettre
setting-tips = Conseils et rappels
setting-spare-copy = Garder une copie de mes parties sur le serveur
setting-suits = Couleurs
setting-grade = Difficulté de la donne
setting-no-undo = Sans annulation ni coach
setting-chance = Afficher les chances de gagner
setting-unseen = Compter les cartes cachées

## Their values

value-on = Oui
value-off = Non
value-auto = Comme mon appareil
value-traditional = Traditionnel
value-large = Grand
value-four-colour = Quatre teintes
value-large-four-colour = Grandes, quatre couleurs
value-blue = Bleu
value-crimson = Carmin
value-plum = Prune
value-charcoal = Anthracite
value-green = Vert
value-ocean = Océan
value-wine = Bordeaux
value-slate = Ardoise
value-light = Clair
value-dark = Sombre
value-normal = Normale
value-slow = Lente
value-fast = Rapide
value-winnable = Toujours gagnables
value-random = Au hasard
value-moves = La déplace
value-picks = La prend en main
value-easy-at-first = Facile au début
value-any = Peu importe

## The rules page

rules-title = Comment jouer
rules-description = Comment jouer au Spider Solitaire en mode Classique ou Chrono : règles, commandes, points et stratégie.
rules-goal = Rangez les cartes en séquences d’une même couleur (pique, cœur, trèfle ou carreau), du roi à l’as. Chaque séquence terminée quitte le tableau. Videz le tableau et c’est gagné.
rules-contents = Sur cette page

rules-name-move = Empilez en descendant
rules-name-run = Les suites se déplacent d’un bloc
rules-name-turn-up = Retournez les cartes
rules-name-empty-column = Utilisez les colonnes vides
rules-name-deal = Piochez quand tout est bloqué
rules-name-sequence = Terminez une séquence
rules-name-draw-piles = Les paquets
rules-name-free-column = La colonne libre
rules-statement-move = Une carte se pose sur toute carte de valeur juste supérieure, quelle que soit sa couleur. Rien ne se pose sur un as, et un roi ne va que dans une colonne vide.
rules-statement-run = Des cartes de même couleur qui se suivent en descendant forment une suite. Déplacez-la en entier, ou seulement sa partie basse. Des couleurs mélangées peuvent se suivre, mais ne se déplacent pas ensemble.
rules-statement-turn-up = Une carte cachée se retourne dès que plus rien ne la recouvre.
rules-statement-empty-column = Une colonne vide accepte toute carte ou suite.
rules-statement-deal = Un tirage pose une nouvelle carte sur chaque colonne, qu’elle y convienne ou non.
rules-statement-sequence = Une suite du roi à l’as est une séquence. Elle quitte le tableau d’elle-même.
rules-statement-draw-piles = Cinq paquets remplacent la pioche. Chacun montre la carte qui arrivera sur la colonne 1, et vous les distribuez dans l’ordre de votre choix. Les colonnes vides n’empêchent pas un tirage.
rules-statement-free-column = La neuvième colonne est vide au départ et ne reçoit aucune carte lors des tirages. Gagnez sans jamais y poser de carte pour obtenir un bonus. Annuler un tel coup ne rend pas le bonus.
rules-picture-move = Le 8 de pique se pose sur le 9 de cœur.
rules-picture-run = Le 9, le 8 et le 7 de pique se déplacent ensemble. Avec le 8 de cœur au milieu, seul le 7 de pique se déplace.
rules-picture-turn-up = Le 5 de pique se pose sur le 6, et la carte qu’il recouvrait se retourne : la dame de cœur.
rules-picture-empty-column = Le roi et la dame de pique quittent le 3 de cœur pour une colonne vide.
rules-picture-deal = Le tirage pose un 2 sur un 7, un valet sur une dame et un 9 sur un 4.
rules-picture-sequence = Les treize piques dans l’ordre, du roi à l’as.
rules-picture-draw-piles = Cinq paquets montrent un 4, un roi, un 8, un 2 et un valet. Le troisième est distribué, et son 8 de pique arrive sur le 9 de pique en colonne 1.
rules-picture-free-column = Le 4 de cœur va dans la colonne libre et dégage le 9 de pique.
rules-moves-together = Les trois bougent
rules-moves-alone = Seul le 7 bouge
rules-free = Libre

rules-chapter-moving = Déplacer les cartes
rules-chapter-classic = Classique
rules-chapter-timed = Chrono
rules-chapter-strategy = Stratégie
rules-chapter-controls = Commandes
rules-chapter-keys = Touches

rules-document-classic =
    <section>
      <h3>Le jeu</h3>
      <p>On joue avec 104 cartes et dix colonnes, à une, deux ou quatre couleurs. Il faut huit séquences pour gagner.</p>
      <ul>
        <li>La pioche contient cinq tirages. Chacun pose une carte sur chaque colonne.</li>
        <li>Vous ne pouvez pas piocher tant qu’une colonne est vide, sauf s’il reste moins de dix cartes sur le tableau.</li>
        <li>Vous pouvez annuler les 300 derniers coups, même après avoir rechargé la page ; le score revient lui aussi en arrière.</li>
      </ul>
    </section>
    <section>
      <h3>Les points</h3>
      <p>Vous partez avec 500 points. Chaque coup ou tirage en coûte 1, sans descendre sous 0, et chaque séquence en rapporte 100. Une victoire en 120 coups vaut 1 180 points. Les indices sont gratuits.</p>
      <p><a class="button" href="/?mode=classic">Jouer en mode Classique</a></p>
    </section>
rules-document-timed =
    <section>
      <h3>Le jeu</h3>
      <p>On joue avec 78 cartes et huit colonnes, à une ou deux couleurs, avec dix minutes au chrono. La partie prend fin à la sixième séquence, quand le temps est écoulé ou quand vous appuyez sur Terminer.</p>
      <ul>
        <li>Des paquets remplacent la pioche, et il y a une colonne libre. Les images ci-dessous montrent les deux.</li>
        <li>Vous pouvez annuler jusqu’au dernier tirage ou à la dernière séquence terminée.</li>
        <li>Pause arrête le chrono et masque les cartes. À l’entraînement, quitter l’onglet ou recharger la page met aussi en pause.</li>
        <li>Pour apprendre à votre rythme, choisissez <em>S’entraîner sans chrono</em>. Une telle partie n’établit pas de record.</li>
      </ul>
    </section>
    <section>
      <h3>Les points</h3>
      <table>
        <thead><tr><th scope="col">Pour</th><th scope="col">Points</th></tr></thead>
        <tbody>
          <tr><td>Chacune des 30 cartes cachées, une fois retournée</td><td>25</td></tr>
          <tr><td>Chaque séquence</td><td>100</td></tr>
          <tr><td>Le temps, à la fin</td><td>Secondes restantes × séquences ÷ 6</td></tr>
          <tr><td>Une victoire sans la colonne libre</td><td>100</td></tr>
        </tbody>
      </table>
      <p>Avec 20 cartes retournées, 3 séquences et 120 secondes restantes à la fin, vous marquez 500 + 300 + 60 = 860. Les coups ne coûtent que du temps : quand tout est bloqué, mieux vaut donc appuyer sur Terminer qu’attendre.</p>
      <p><a class="button" href="/?mode=timed">Jouer en mode Chrono</a></p>
    </section>
rules-document-strategy =
    <section>
      <h3>Dans toutes les parties</h3>
      <p>Retournez des cartes, en creusant surtout la colonne la plus courte : rien ne vaut une colonne vide. Jouez tous les coups utiles avant de piocher, car un tirage enterre tout votre travail.</p>
    </section>
    <section>
      <h3>Une couleur</h3>
      <p>Tout ce qui se suit se déplace d’un bloc : le danger est donc de manquer de place. Déplacez d’abord les cartes fortes, car les plus faibles pourront suivre. Ne sacrifiez pas une colonne vide pour un roi, sauf si cela retourne une carte.</p>
    </section>
    <section>
      <h3>Deux couleurs</h3>
      <p>Restez dans la même couleur dès que possible. Sinon, regroupez les mélanges sur une ou deux colonnes déjà en désordre, et gardez les autres bien rangées. Servez-vous d’une colonne vide comme relais pour trier les mélanges en suites, puis libérez-la de nouveau.</p>
    </section>
    <section>
      <h3>Quatre couleurs</h3>
      <p>La plupart des coups mélangent les couleurs, et chacun bloque les cartes du dessous. Réfléchissez à l’ordre de vos coups avant d’en jouer un, et faites partir les piles mélangées de cartes fortes, pour qu’elles servent plus longtemps. Évitez de recouvrir une carte avec un as. Repérez la couleur dont les treize valeurs sont visibles, et consacrez vos colonnes vides à la terminer.</p>
    </section>
rules-document-controls =
    <section>
      <h3>Les cartes</h3>
      <ul>
        <li><strong>Touchez une carte ou cliquez dessus</strong> pour l’envoyer à sa meilleure place : sur sa couleur, sinon sur une autre, sinon dans une colonne vide. Touchez-la de nouveau pour passer à la place suivante. La colonne libre n’est jamais choisie d’office.</li>
        <li><strong>Faites glisser</strong> une carte ou une suite à la souris, au doigt ou au stylet, et lâchez-la n’importe où sur une colonne.</li>
        <li><strong>Appuyez longuement</strong> sur une carte pour la prendre en main, puis touchez sa destination. Dans les Réglages, vous pouvez obtenir le même effet d’un simple appui.</li>
        <li>Toucher le tapis <strong>sous une colonne</strong> agit sur sa suite. Dans une longue colonne, le milieu d’une suite est replié.</li>
        <li>Quand une colonne est trop longue pour rester lisible, le bouton placé en haut permet de l’<strong>étaler</strong>.</li>
        <li>Avec un <strong>lecteur d’écran</strong>, chaque colonne et chaque carte a un nom, et les coups, tirages, indices et refus sont annoncés.</li>
      </ul>
    </section>
    <section>
      <h3>La barre</h3>
      <ul>
        <li><strong>Menu</strong> donne accès aux Réglages et aux autres pages.</li>
        <li>Le bouton qui <strong>porte le nom de votre jeu</strong>, comme « Classique, 2 couleurs », ouvre un volet où choisir le prochain jeu, la difficulté de sa donne et la possibilité d’annuler.</li>
        <li><strong>Nouvelle partie</strong> lance une autre donne, et la partie quittée est une défaite tant que vous ne l’avez pas reprise et gagnée. <strong>Rejouer cette donne</strong> revient à annuler tous les coups ; en Chrono et sans annulation, c’est aussi une défaite. Toutes vos parties figurent dans votre <a href="/stats">historique</a>.</li>
        <li><strong>Grandes cartes</strong> rend les valeurs et les couleurs plus lisibles.</li>
        <li>Toute nouvelle donne <strong>est gagnable</strong>, sauf si vous choisissez les donnes au hasard dans les Réglages.</li>
      </ul>
    </section>
    <section>
      <h3>En cours de partie</h3>
      <ul>
        <li><strong>Annuler</strong> revient un coup en arrière, et <strong>Rétablir</strong> le rejoue.</li>
        <li><strong>Indice</strong> montre d’une flèche un coup utile, d’après les seules cartes visibles.</li>
        <li><strong>Coach</strong> anticipe davantage et explique son choix. Lui aussi ne voit que ce que vous voyez. Les Réglages permettent d’afficher ses chances de gagner. Dans les deux cas, la partie est <em>coachée</em> : une victoire compte, mais n’est pas classée face aux autres joueurs.</li>
        <li><strong>Piocher</strong> pose une nouvelle carte sur chaque colonne. Cherchez d’abord des coups à jouer.</li>
        <li>Au clavier, <kbd>F2</kbd> lance une nouvelle partie, <kbd>Ctrl+Z</kbd> annule et <kbd>Ctrl+Y</kbd> rétablit.</li>
      </ul>
    </section>
    <section>
      <h3>Plus d’aide et Analyse</h3>
      <ul>
        <li>Le menu propose <strong>Plus d’aide</strong>, qui interroge le solveur. Celui-ci voit toutes les cartes. Il peut dire si vous pouvez encore gagner, montrer un coup gagnant, vous ramener en arrière ou jouer la solution.</li>
        <li>Une partie où le solveur vous a apporté son aide est <em>assistée</em> : elle est comptée à part et n’établit pas de record, de même que toute partie ultérieure sur une donne dont vous avez vu la solution.</li>
        <li>Une partie terminée propose une <strong>Analyse</strong>, avec la courbe de vos chances, les erreurs qui ont pesé et la possibilité de rejouer ces positions. Sur le graphique, les pointillés marquent les tirages.</li>
      </ul>
    </section>
rules-document-keys =
    <dl class="key-list">
    <dt><kbd>Tab</kbd></dt><dd>Atteindre le tableau</dd>
    <dt><kbd>Gauche</kbd> <kbd>Droite</kbd></dt><dd>Choisir une colonne</dd>
    <dt><kbd>Haut</kbd> <kbd>Bas</kbd></dt><dd>Choisir une carte</dd>
    <dt><kbd>Début</kbd> <kbd>Fin</kbd></dt><dd>Choisir toute la suite, ou seulement la carte du dessus</dd>
    <dt><kbd>Entrée</kbd> ou <kbd>Espace</kbd></dt><dd>L’envoyer à sa meilleure place ; répéter pour la place suivante</dd>
    <dt><kbd>Maj+Entrée</kbd> ou <kbd>M</kbd></dt><dd>La prendre en main. Choisir une colonne, puis Entrée pour la poser</dd>
    <dt><kbd>Échap</kbd></dt><dd>La remettre en place</dd>
    <dt><kbd>D</kbd></dt><dd>Piocher</dd>
    <dt><kbd>1</kbd> à <kbd>5</kbd></dt><dd>Distribuer ce paquet (Chrono)</dd>
    <dt><kbd>P</kbd></dt><dd>Mettre en pause ou reprendre (Chrono)</dd>
    <dt><kbd>H</kbd></dt><dd>Indice ; répéter pour le suivant</dd>
    <dt><kbd>A</kbd></dt><dd>Conseil du coach</dd>
    <dt><kbd>S</kbd></dt><dd>Plus d’aide, avec le solveur</dd>
    <dt><kbd>U</kbd> ou <kbd>Ctrl/Cmd+Z</kbd></dt><dd>Annuler</dd>
    <dt><kbd>Maj+Ctrl/Cmd+Z</kbd> ou <kbd>Ctrl+Y</kbd></dt><dd>Rétablir</dd>
    <dt><kbd>C</kbd> <kbd>T</kbd></dt><dd>Lire la colonne, ou tout le tableau</dd>
    <dt><kbd>N</kbd> ou <kbd>F2</kbd></dt><dd>Nouvelle partie</dd>
    <dt><kbd>F</kbd></dt><dd>Plein écran</dd>
    <dt><kbd>?</kbd></dt><dd>Cette liste</dd>
    </dl>

## The server's refusals

error-name-length = Un pseudo compte de { $fewest } à { $most } caractères.
error-name-characters = Un pseudo commence par une lettre ou un chiffre, et peut aussi contenir des espaces, des points, des apostrophes, des traits d’union et des tirets bas.
error-name-marks = Une lettre d’un pseudo porte au plus { $most } accents ou autres signes, et jamais deux fois le même de suite.
error-name-taken = Ce pseudo est déjà pris.
error-password-length = Un mot de passe compte de { $fewest } à { $most } caractères.
error-password-guessable = Ce mot de passe est trop facile à deviner.
error-wrong-credentials = Pseudo ou mot de passe incorrect.
error-wrong-password = Ce n’est pas votre mot de passe actuel.
error-wrong-recovery-code = Pseudo ou code de récupération incorrect.
error-suspended = Ce compte est suspendu. Adressez-vous à la personne qui gère ce site.
error-throttled = Trop de tentatives. Réessayez dans { $minutes } min.
error-over-budget = Trop de données ont été enregistrées d’ici aujourd’hui. Réessayez demain.
error-not-invited = Ici, l’inscription se fait sur invitation. Demandez le lien à la personne qui gère le site.
error-name-fixed = Votre nom d’utilisateur ne peut pas être modifié.
error-signed-out = Votre session est fermée. Connectez-vous pour continuer.
error-account-deleted = Ce compte a été supprimé.
error-already-done = C’est déjà fait.
error-other-account = Ce navigateur est maintenant connecté à un autre compte.
error-too-many-games = On ne peut envoyer que { $most } parties à la fois.
error-game-too-large = Impossible d’enregistrer une partie : elle dépasse { $most } Mo.
error-game-invalid = Impossible d’enregistrer une partie : { $cause }.
error-account-full = Impossible d’enregistrer une partie : un compte est limité à { $games } parties et à { $megabytes } Mo.
error-setting-name = Le nom d’un réglage compte de 1 à { $most } lettres, chiffres, points, traits d’union ou tirets bas.
error-setting-value = La valeur d’un réglage compte au plus { $most } octets, sans caractère de contrôle.
error-setting-time = L’horodatage d’un réglage est hors limites.
error-too-many-settings = Un compte est limité à { $most } réglages.
error-not-found = Partie, match, tournoi ou joueur introuvable.
error-no-daily-deal = Il n’y a pas de donne du jour à cette date.
error-not-settled = Une partie peut être revue une fois les résultats de son match ou de son tournoi définitifs.
error-suits = Le mode Chrono se joue à 1 ou 2 couleurs.
error-too-many-matches = Vous avez { $most } parties en attente d’un adversaire : c’est le maximum.
error-tournament-name = Le nom d’un tournoi compte de { $fewest } à { $most } caractères de texte brut, dont au moins une lettre ou un chiffre.
error-time-limit = Le temps imparti va de { $least } à { $most } minutes.
error-closing-time = Un tournoi doit se clore dans un délai de { $minutes } min à { $days } jours.
error-fee = La mise va de { $least } à { $most } jetons.
error-too-many-tournaments = Vous ne pouvez pas avoir plus de { $most } tournois ouverts à la fois.
error-tournament-closed = Ce tournoi est clos.
error-tournament-full = Ce tournoi est complet.
error-too-few-chips = Vous n’avez pas assez de jetons pour la mise.
error-tournament-removed = Ce tournoi a été annulé. Si ses résultats n’étaient pas définitifs, toutes les mises ont été rendues.
error-tournament-fixed = Seul l’organisateur peut modifier un tournoi, et seulement tant qu’il est ouvert et sans participant.
error-tournament-changed = L’organisateur a modifié ce tournoi depuis que vous l’avez affiché. Relisez ses conditions avant de participer.
error-clock-running = Votre chrono tourne dans une autre partie. Terminez-la d’abord.
error-match-taken = Ce match n’attend plus de joueur.
error-no-such-member = Aucun membre ne porte ce pseudo.
error-own-opponent = C’est votre propre pseudo.
error-challenge-closed = Un défi reste ouvert { $days } jours, et celui-ci a expiré.
error-challenge-full = Un défi est limité à { $most } résultats, et celui-ci est complet.
error-not-entered = Terminez d’abord votre partie. Vous pourrez ensuite voir celles des autres.
error-entry-too-large = Un défi n’accepte pas de partie de plus de { $most } ko.
error-entry-invalid = Cette partie ne peut pas servir à un défi : { $cause }.
error-entry-pasted = Cette partie ne peut pas servir à un défi : elle a été collée.
error-entry-unfinished = Cette partie ne peut pas servir à un défi : elle n’est pas terminée.
error-entry-of-other-deal = Cette partie ne peut pas servir à ce défi : elle porte sur une autre donne.
error-entry-taken = Cette partie ne peut pas servir à un défi : un membre l’a déjà présentée.
error-malformed = La requête est illisible : { $cause }.
error-too-large = Ce type de requête est limité à { $most } ko.
error-partly-saved =
    Ces parties sont si longues que { $saved ->
        [1] seule la première a été enregistrée
       *[other] seules les { $saved } premières ont été enregistrées
    }. Renvoyez la requête pour le reste.
error-busy = Le serveur est occupé. Réessayez dans un instant.
error-disk-full = Le disque du serveur est plein : rien ne peut être enregistré pour le moment.
error-internal = Une erreur s’est produite sur le serveur.
