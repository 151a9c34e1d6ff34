### Spider in English, which the other catalogues follow. docs/contributing.md says how to correct or add one.
###
### Square brackets mark a link, or if empty a name or a time that the page puts there. Keep them, in their order.
### CAPITAL($x) begins a phrase with a capital. FORM($x, "dative") says a phrase with its $form set to "dative", so
### that a language can give a card or a column its case, or ask for its gender.

# In this language itself, as the settings list it.
language-name = English

## Cards, games, and ways to join things

# Makes a sentence of a clause, such as a refusal.
noun-sentence = { CAPITAL($clause) }.
# Whole sentences, one after another.
noun-sentences = { $first } { $rest }
noun-list = { $first }, { $rest }
noun-alternatives = { $first } or { $rest }
noun-thousands-separator = { "," }

noun-rank =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    }
# How many suits a game is played with.
noun-suits =
    { $suits ->
        [one] { $suits } suit
       *[other] { $suits } suits
    }
noun-spades = spades
noun-hearts = hearts
noun-clubs = clubs
noun-diamonds = diamonds

noun-card = { $rank } of { $suit }

noun-classic = Classic
noun-timed = Timed

noun-variant = { $mode }, { $suits }

## Buttons, headings and figures at the table

label-spider = Spider Solitaire
label-table = Table
label-controls = Controls
label-assisted = Assisted
label-coached = Coached
label-no-undo = No undo
label-stock = Stock, { $deals_left } left
label-draw-pile = Draw Pile { $pile }
label-draw-pile-showing = Draw Pile { $pile }, { $card }
label-draw-pile-dealt = Draw Pile { $pile }, dealt
label-spread = Spread
# Written in the empty Free Column, which is one card wide: no word of more than 5 letters.
label-free-column =
    Free
    −100
    if used
label-free-column-spent =
    Free
    to use

label-daily = Daily, { $suits }
label-pasted = Practice, { $suits }
label-refereed-game = Refereed game
label-lesson = Lesson { $number } of { $all }
label-puzzles = Puzzles

# Buttons. The bar has six across a phone, so the first of these, and the short ones, should keep to 8 letters.
# This one is the verb: deal a new row of cards.
label-deal = Deal
# The noun: the name of the figure that says how hard this deal is.
label-deal-grade = Deal
label-hint = Hint
label-undo = Undo
label-redo = Redo
label-coach = Coach
label-ask-the-coach = Ask the coach
label-more-help = More help
label-menu = Menu
label-new-game = New game
label-restart = Restart this deal
label-large-cards = Large cards
label-new-game-in-short = New
label-restart-in-short = Restart
label-other-line-in-short = Other
label-large-cards-in-short = Large
label-pause = Pause
label-end = End
label-go = Go
label-resume = Resume
label-practise-untimed = Practise untimed
label-keep-playing = Keep playing
label-end-game = End game
label-give-up = Give up
label-play-another = Play another
label-review = Review
label-watch-solution = Watch the solution
label-where-was-it-lost = Where was it lost?
label-what-went-wrong = What went wrong?
label-play-on = Play on
label-play-on-from-here = Play on from here
label-skip = Skip
label-learn = Learn by playing
label-again = Again
label-next = Next
label-daily-results = Daily results
label-see-how-you-did = See how you did
label-first = First
label-back = Back
label-play = Play
# Runs through the moves of a game, as a video plays.
label-play-back = Play
label-step = Step
label-last = Last
label-other-line = Other line
label-close = Close
label-cancel = Cancel
label-go-ahead = Get help
label-resume-it = Resume it
label-get-them-back = Get them back
label-take-me-back = Take me back
label-show-the-move = Show the move
label-take-it-back = Take it back
label-collect-points = Collect your points
label-finish-game = Finish the game
label-add-them = Add to my account
label-keep-them = Keep them
label-not-mine = Not mine
label-show-the-plan = Show the plan
label-show-mistake = Show the mistake
label-next-mistake = Next mistake
label-to-the-end = To the end
label-better-plan = Better plan
label-try-again = Try again
label-give-up-for-hindsight = Give up, and ask the solver
label-back-to-review = Back to the review
label-carry-on = Carry on
label-show = Show
label-this-line =
    { $moves ->
        [one] The one on this table: { $moves } move, score { $score }
       *[other] The one on this table: { $moves } moves, score { $score }
    }
label-the-other-line =
    { $moves ->
        [one] The other one: { $moves } move, score { $score }
       *[other] The other one: { $moves } moves, score { $score }
    }

label-timed-spider = Timed Spider
label-ready = Ready?
label-paused = Paused
label-ending = Ending…
label-ask-to-end = End this game?
label-ask-to-give-up = Give up this game?
label-ask-the-solver = Ask the solver?
label-ask-to-lose-rank = Give up your rank?
label-ask-to-adopt = Did you play here as a guest?
label-ask-to-keep = Are these games yours?
label-two-ways = This game went two ways
label-won = You won!
label-new-best = A new best!
label-cleared = Table cleared!
label-called-off = Called off
label-challenge-a-friend = Challenge a friend
label-compare-results = Compare results
label-take-a-look = Take a look
label-install = Install the app
label-par = Par, at { $seconds } s a move
label-back-to-compete = Back to Compete
label-time-up = Time's up
label-ended = Game ended
label-gave-up = You gave up

label-score = Score
label-moves = Moves
label-done = Done
label-deals-left = Deals left
label-time = Time
label-time-left = Time left
label-untimed = Untimed
label-time-played = Time played
label-cards-turned-up = Cards turned up ({ $cards })
label-sequences = Sequences ({ $sequences })
label-time-bonus = Time bonus
label-free-column-bonus = Free Column bonus
label-games-won = Games won
label-win-rate = Win rate
label-streak = Streak
label-coach-win-rate = Coach's rate
label-chance = Chance
label-unseen = Unseen

label-gain = +{ $points }
label-percent = { $percent }%
label-easy = Easy
label-medium = Medium
label-hard = Hard
label-expert = Expert
label-won-in =
    { $moves ->
        [one] won in { $moves } move
       *[other] won in { $moves } moves
    }
label-not-won = didn't win it

## Notices at the table, and the texts of its panels

table-title = Deal { $seed } · { $game } · Spider Solitaire
table-title-pasted = A pasted deal · { $game } · Spider Solitaire

table-goal = Build runs of one suit, from King down to Ace, to clear the table.
table-no-place-for = There is no place for { $run }.
table-picked-up-stuck = Picked up { $run }. It has nowhere to go.
table-picked-up = Picked up { $run }. It can go to { $places }.
table-only-free-column = Only the Free Column can take it.
table-nothing-to-redo = There is nothing to redo.
# Such as "7 of spades from column 1 to column 3: turns up a card."
table-suggestion = { CAPITAL($action) }: { $why }.
table-costs-bonus = It costs the 100-point bonus.
table-no-legal-move = No legal move is left.
table-no-useful-move = No useful move is left.
table-more-to-find = There is more to find here.
table-time-to-deal = Time to deal.
table-only-tidying = Only tidying remains.
table-ending-pays =
    { $points ->
        [one] Ending now pays { $points } point.
       *[other] Ending now pays { $points } points.
    }

table-restarted = Back at the start.
table-left-as-a-loss = The game you left counts as a loss for now.
table-set-aside = Your game in progress is set aside.
table-unfinished = You have an unfinished game: { $game }.
table-played-before = You have played this deal before.
table-played-another-since = You have played another game since: { $game }.
table-no-other-game = There is no other recent game to go back to.
table-not-in-this-browser = That game isn't in this browser.
table-fetching-game = Fetching that game from your account…
table-game-unreadable = That game can't be read from this browser's storage just now. Try again.
table-bad-link = That link doesn't work: { $cause }. Here is another deal.
table-playing-as-guest = Your session has ended, so you are playing as a guest.

table-thinking = Thinking…
table-solver-unavailable = The solver couldn't be started. Check your connection, and try again.
table-coach-sees-nothing = The coach sees no useful move.
table-not-in-no-undo-game = This is a no-undo game, so it has no Undo, coach or solver.
table-can-win = You can win from here.
table-marks-the-deal = If you see how, later wins of this deal are assisted.
table-no-win-from-here = There is no win from here.
table-could-not-tell = The solver couldn't tell.
table-no-win-in-deal = The solver found no win in this deal, even from the start.
table-beyond-undo =
    { $moves ->
        [one] A win was last known { $moves } move ago, which undo can't reach.
       *[other] A win was last known { $moves } moves ago, which undo can't reach.
    }
table-asked-after-giving-up = You have given this game up. Choose Play on to go on with it.
table-asked-after-the-end = This game is over. Its solution is in the review.
table-nothing-to-look-back-on = There are no moves to look back on yet.

table-review = Review.
table-solver-scores = The solver scores { $score }.
table-solver-scores-before-bonus = The solver scores { $score }, untimed.
table-solver-has-no-win = The solver found no win in this deal.
table-solution = The solution.
table-playing-on-assisted = Your game goes on from here, assisted.
table-playing-on-for-practice = This is practice, and won't count in your statistics.
table-step-of = Step { $step } of { $last }
table-this-is-a-review = This is a review. Close it to play.
table-nothing-to-review = There are no moves to review yet.
table-clock-bars-review = A game against the clock can be reviewed once it has ended.

table-link-copied = Link copied.
table-copy-this-link = Copy this page's address: { $link }
table-pasted-has-no-link = A pasted layout has no link. Copy its record instead.
table-record-copied = Record copied.
table-record-selected = The record is selected: copy it.
table-record-opened = Record opened. It won't count in your statistics.
table-record-opened-and-set-aside = Record opened, as practice. Your game is set aside.

table-before-timed = Ten minutes, six sequences. The cards show when the clock starts.
table-clock-stopped = The clock has stopped, and the cards are hidden.
table-ending-is-final = It pays what you have now, and can't be resumed.
table-giving-up-is-final = It will count as a loss for good.
table-review-needs-an-end = The review uses the hidden cards, so the game must end as a loss first.
table-help-costs-rank = With this help, your result at this deal won't be ranked.
table-solver-assists = It sees the hidden cards, so a win would no longer count as your own.
table-two-ways = Pick the one to go on with.
table-played-on-phone = Played on a phone
table-played-on-tablet = Played on a tablet
table-played-on-computer = Played on a computer
table-last-played = Last played
table-pasted-counts-nowhere = Practice doesn't count in your statistics.
table-before-fresh-start = This game is from before your statistics were started afresh.
table-assisted-counts-apart = An assisted win is counted apart.
table-assisted-sets-no-best = That counts as a loss. An assisted game sets no best score.
table-no-moves-count-nowhere = A game with no moves doesn't count in your statistics.
table-counts-as-a-loss = That counts as a loss.
table-stays-a-loss = It still counts as a loss: it was given up, or left and then finished with help.
table-untimed-sets-no-best = An untimed game sets no best score.
table-no-points = No points this time.
table-first-best = { $score } is your first best score in { $game }.
table-new-best = A new best score in { $game }, up from { $was }.
table-equals-best = That equals your best score in { $game }.
table-best-is = Your best score in { $game } is { $best }.
table-looking-back = Looking for where it was lost…
table-winnable-to-the-end = It could still be won where you stopped.
table-winnable-at-start = It could be won from the start.
table-winnable-until = It could still be won after move { $number }.

table-left-the-daily = Only the daily game that you left can rank.

table-why-leads-to-win = leads to a win
# Why a hint is good. The move is the subject.
table-why-finishes-sequence = finishes a sequence
table-why-builds-in-suit = builds in suit
table-why-turns-up-card = turns up a card
table-why-empties-column = empties a column
table-why-opens-move = opens a better move
table-why-fills-gap = fills a gap, so that you can deal
table-why-new-cards = brings new cards

table-column-numbered = column { $number }
table-column-free = the Free Column

table-run-unknown = a card
# A card, with those that lie on it.
table-run-long =
    { $more ->
        [one] { $card } and { $more } more card
       *[other] { $card } and { $more } more cards
    }

# An action: as a hint, as an instruction on /solve, and in what is said after it is played or undone.
table-action-move = { $run } from { $from } to { $to }
table-action-deal = deal from the stock
table-action-draw = deal Draw Pile { $pile }
table-action-undo = undo
table-action-restart = restart

## The coach

# The coach's reasons. Each is a phrase whose subject is the move.
coach-wins = wins the game
coach-both = { $first } and { $second }
coach-to-win = { $does }, on the way to winning
coach-to-finish-sequence = { $does }, on the way to finishing a sequence
coach-to-turn-up-card = { $does }, on the way to turning up a card
coach-to-prepare-deal = { $does } before the next deal
coach-to-empty-column = { $does }, on the way to emptying a column
coach-to-tidy = { $does } to tidy the table
coach-deals = deals new cards, as no move looks better
coach-draws-to-fit = deals a pile whose showing card fits where it lands
coach-draws-in-suit = deals a pile whose showing card builds in suit
coach-looks-best = looks best
coach-aim =
    { $moves ->
        [one] { $moves } move to { $gains }
       *[other] { $moves } moves to { $gains }
    }
coach-deal-now = deal, as no move looks better
coach-gains = { $first } and { $second }
coach-gain-win = win
coach-gain-sequence = finish a sequence
coach-gain-card = turn up a card
coach-gain-empty-column = empty a column
coach-gain-keep-empty-column = keep your empty column
coach-gain-suit = build in suit
coach-gain-deal = get ready to deal
coach-gain-tidy = tidy the table

coach-finishes-sequence = finishes a sequence
coach-turns-up-card = turns up a card
coach-empties-column = empties a column
coach-builds-in-suit = builds in suit
coach-uses-free-column = uses the free column
coach-keeps-empty-column = keeps your empty column
coach-fills-empty-column = fills an empty column
coach-uncovers =
    { $rank ->
        [1] uncovers an ace
        [8] uncovers an 8
        [11] uncovers a jack
        [12] uncovers a queen
        [13] uncovers a king
       *[other] uncovers a { $rank }
    }
coach-moves-run-aside = moves a run aside

## What the table says to screen readers

speech-card-with-run = { $card }, run of { $run }
speech-card-covered = { $card }, covered
speech-face-down = Face down
speech-lane-bonus-stands = { $column }, bonus stands
speech-lane-bonus-spent = { $column }, bonus spent
speech-column = { $column }: { $cards }.
speech-stretch = { $first } down to { $last }
speech-draw-pile = Draw Pile { $pile }, { $card }.
speech-standing =
    { $deals_left ->
        [one] { $deals_left } deal left. { $done } of { $sequences } done. Score { $score }.
       *[other] { $deals_left } deals left. { $done } of { $sequences } done. Score { $score }.
    }
speech-bonus-stands = The Free Column bonus stands.
speech-bonus-spent = The Free Column bonus is spent.
speech-seconds-left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }

speech-moved = Moved { $action }.
speech-undone = Undone: { $action }.
speech-dealt =
    { $left ->
        [one] Dealt { $cards }. { $left } deal left.
       *[other] Dealt { $cards }. { $left } deals left.
    }
speech-sequence-finished = Sequence finished: { $done } of { $all }.
speech-turned-up = Turned up { $card } in { $column }.
speech-emptied = { CAPITAL($column) } is empty.
speech-score = Score { $score }.
speech-step-of = Step { $step } of { $last }.

speech-card-is-face-down = That card is face down.
speech-column-is-empty = That column is empty.
speech-cards-hidden = The cards are hidden until the clock runs.
speech-put-back = Put back.
speech-took-back = Moves taken back: { $moves }.
speech-clock-running = The clock is running.
speech-new-game = New game.
speech-dealt-again = Dealt again.
speech-resumed = Game resumed.
speech-back-in-the-game = Back in the game.
speech-played-elsewhere = The game has been played on elsewhere.

speech-counts-empty = { CAPITAL($column) }, empty
speech-counts-face-up = { CAPITAL($column) }, { $up } face up
speech-counts-both = { CAPITAL($column) }, { $down } face down, { $up } face up
speech-counts-free-column = Free Column

## Where the games are kept

saving-saved = Saved
saving-saving = Saving
saving-fetching = Fetching your games
saving-offline = Offline
saving-not-synced = Not synced

saving-storage-full = Storage is blocked or full, so this browser can't save everything. You can play on.
saving-damaged = Something saved in this browser couldn't be read. It has been set aside, not erased.
saving-older-games-unreadable = The older games in this browser can't be read just now. Trying again…
saving-session-ended = Your session has ended. Your play stays in this browser.
saving-account-deleted = This account has been deleted, and its games with it. Reload to play as a guest.
saving-game-refused = The server refused a game, which stays in this browser. { $why }
saving-server-failed = { $why } Your games are safe in this browser.

saving-guest-games-found =
    { $games ->
        [one] This browser has { $games } game that was played as a guest. Adding to your account can't be undone.
       *[other] This browser has { $games } games that were played as a guest. Adding to your account can't be undone.
    }
saving-guest-progress-found = This browser has a guest's puzzles, lessons or cards to solve.
saving-lost-account-found = This browser has the games of an account that the site no longer has.

## Illegal moves

# Why a move isn't allowed. Each is a clause, which noun-sentence makes a sentence of.
refusal-no-such-column = there is no column { $column }
refusal-same-column = the cards are already in that column
refusal-too-few-cards = column { $column } hasn't that many cards face up
refusal-not-a-run = cards move together only when they descend by one in a single suit
refusal-does-not-fit = { $card } can't go on { $onto }: it needs a card one rank higher, or an empty column
refusal-card-awaited = a card is still being turned up
refusal-empty-column = every column needs a card before you can deal
refusal-nothing-to-deal = there are no cards left to deal
refusal-pile-needed = Timed deals a Draw Pile, d1 to d5
refusal-no-draw-piles = Classic has no Draw Piles: deal with d
refusal-no-such-pile = there is no Draw Pile { $pile }
refusal-pile-used = Draw Pile { $pile } has been dealt already
refusal-nothing-to-undo = there is nothing to undo
refusal-beyond-undo = undo reaches back only 300 moves
refusal-undo-blocked = a deal or a finished sequence can't be undone in Timed
refusal-undo-refereed = a deal, a finished sequence or a card turned up can't be undone in a refereed game
refusal-no-restart = a Timed game can't be restarted
refusal-won = the game is already won
refusal-ended = the game has ended
refusal-no-clock = only a Timed game has a clock
refusal-too-much-time = the clock holds at most 3600 seconds
refusal-too-many-actions = a game holds at most 100,000 actions
refusal-other = that isn't allowed

## Impossible deals

# What is wrong with a link or a record. The words classic and timed here are as they are typed.
deal-mode = the mode must be classic or timed
deal-classic-suits = Classic is played with 1, 2 or 4 suits
deal-timed-suits = Timed is played with 1 or 2 suits
deal-seed = the seed must be a whole number from 0 to 4294967295
deal-other = the deal isn't possible

## Notices in a refereed game

referee-no-help-when-refereed = Hints, the coach and the solver are off in a refereed game.
referee-end-this-game-first = End this game first, then start another from Compete.
# A length of time is as a clock shows it, such as 10:00.
referee-before-refereed = You have { $limit }. The clock starts when you say go, or by itself within a minute.
referee-resumes-in = The clock starts by itself in { $wait }.
referee-pause-on-its-way = The clock runs until the referee hears of the pause.
referee-nothing-known-offline = The table returns by itself once the referee can be reached.
referee-end-on-its-way = The game ends, and is scored, as soon as the referee hears of it.
referee-not-started = The game has not started.
referee-paused = The game is paused.
referee-no-pause-left = You have used all 60 seconds of pause.
referee-overtaken = Another move was played first.
referee-too-long = A refereed game holds no more actions than this.
referee-over = The game has ended.
referee-illegal = The referee didn't allow that move.
referee-called-off = The tournament was removed, which ended this game. Your entry fee is back.
referee-closed-by-referee = The referee has closed the game, with this score.
referee-waiting-for-referee = Waiting for the referee, and the clock is running…
referee-unreachable = The referee can't be reached, and the clock is running. Trying again…
referee-signed-out = You are signed out, and the clock is running. Sign in again to go on.
referee-lost-account = This account has been deleted, so the game can't go on.
referee-lost-game = The referee no longer knows this game. Reload the page.

## The review of a game

review-graph = Your chance of winning, move by move
review-at-start = At the start: { $chance }%
review-point = After move { $moves }: { $chance }%
review-after-deal = After deal { $deal }: { $chance }%.
review-at-the-end = At the end: { $chance }%.

review-working-out-chances = Working out your chances…
review-unavailable = The coach couldn't be started. Check your connection, and try again.
review-too-long =
    { $most ->
        [one] The coach reviews games of up to { $most } move.
       *[other] The coach reviews games of up to { $most } moves.
    }
review-played-well = You played about as well as the coach.
review-too-short = There are too few moves to judge your play.
review-lost-some = Your play gave away some of your chance.
review-lost-most = Your play gave away most of your chance.

review-no-luck = The cards were neither kind nor cruel.
review-good-luck = The cards were kind.
review-bad-luck = The cards were against you.
review-habit = Next time, { $habit }.
review-habit-dealt-too-soon = make every useful move before you deal
review-habit-missed-sequence = look first for a suit that you can finish
review-habit-spent-empty-column = fill an empty column only if you can empty it again
review-habit-missed-empty-column = look first for a way to empty a column
review-habit-missed-card = plan how to turn up the most cards before you move
review-habit-missed-suit = join cards in suit while you can
review-habit-other = compare two or three plans before you move
review-ended-with-a-chance = The game stopped with { $chance }% still there.

review-mistake = Move { $number } cut the chance from { $before }% to { $after }%.
review-cards = What turned up took the chance from { $before }% to { $after }%.
review-plan-ends = The plan ends here.

review-flaw-dealt-too-soon = There was more to do before dealing.
review-flaw-missed-sequence = It let a finished sequence slip.
review-flaw-spent-empty-column = It used up an empty column that you could have kept.
review-flaw-missed-empty-column = It gave up the chance of an empty column.
review-flaw-missed-card = It shut in a card that you could have turned up.
review-flaw-missed-suit = You could have built more in suit first.
review-flaw-other = It leaves a table that the coach wins less often.
review-kind-dealt-too-soon = Dealing too soon
review-kind-missed-sequence = Missing a sequence
review-kind-spent-empty-column = Spending an empty column
review-kind-missed-empty-column = Missing an empty column
review-kind-missed-card = Missing a card
review-kind-missed-suit = Not building in suit
review-kind-other = Choosing a weaker plan

## The lessons

lesson-this-is-a-lesson = This is a lesson. Choose Play for a game.
lesson-follow-the-lesson = That is allowed, but for this lesson do what is lit.
lesson-is-done = This lesson is done.
lesson-heading = Learn to play
lesson-lessons = Lessons
lesson-move-onto = Move the { $run } onto the { $onto }.
lesson-move-to-free-column = Move the { $run } to the Free Column.
lesson-move-to-gap = Move the { $run } to an empty column.
lesson-deal = Press Deal.
lesson-draw = Deal Draw Pile { $pile }.
lesson-end = Press End, and then End game.
lesson-enter-does-it = The Enter key does it.

lesson-title-moving = Moving cards
lesson-title-runs = Runs
lesson-title-empty-columns = Empty columns
lesson-title-dealing = Dealing
lesson-title-sequences = Finishing a sequence
lesson-title-two-suits = Two suits
lesson-title-draw-piles = The Draw Piles
lesson-title-free-column = The Free Column
lesson-title-ending = When to End

lesson-moving-1 = A card can go on a card one rank higher. Tap it, or drag it.
lesson-moving-2 = The card beneath has turned up. Each one gives you more to play with.
lesson-moving-3 = Well done. Turning up hidden cards is your first aim in every game.
lesson-runs-1 = Cards of one suit in falling order are a run. Make this one longer.
lesson-runs-2 = A run moves as one. Take it by its highest card.
lesson-runs-3 = The longer your runs, the more you can move at once.
lesson-empty-columns-1 = Move a column's last card, and the column is empty.
lesson-empty-columns-2 = An empty column takes any card or run. Use it to reach hidden cards.
lesson-empty-columns-3 = Empty columns are your best tool, so try to win them back.
lesson-dealing-1 = Make every useful move before you deal: a deal covers your runs.
lesson-dealing-2 = Now nothing useful is left. A deal lays a new card on every column.
lesson-dealing-3 = There are five deals. Before each, every column must hold a card.
lesson-sequences-1 = A run from King down to Ace is a sequence. This one is nearly there.
lesson-sequences-2 = One move more, and it is whole.
lesson-sequences-3 = A sequence leaves the table. Finish eight and you have won. You are ready to play!
lesson-two-suits-1 = With more suits, a card can still go on any suit.
lesson-two-suits-2 = But mixed suits don't move together. Keep to one suit when you can.
lesson-two-suits-3 = These are of one suit, so they move as a run.
lesson-two-suits-4 = That is all of Classic. Next is Timed, the game against the clock.
lesson-draw-piles-1 = Timed has ten minutes, and five Draw Piles to deal in any order.
lesson-draw-piles-2 = A pile shows the card that it lays on the first column. This deal can't be undone, so look first.
lesson-free-column-1 = The Free Column, the last, takes any card or run, and no deal covers it. Tap the card, then the column.
lesson-free-column-2 = Using it, even once, costs the 100-point bonus. After that it costs no more.
lesson-free-column-3 = So keep out of it, unless it will earn you more than 100 points.
lesson-ending-1 = Nothing useful is left. With a sequence done, time left earns points, so don't wait.
lesson-ending-2 = That is everything. In a game, Hint shows a move, and Undo takes one back.

## The puzzles

puzzle-this-is-a-puzzle = This is a puzzle. Choose Show for its solution, or Play for a game.
puzzle-setting-out-puzzle = Setting out the cards…
puzzle-unavailable = The puzzle couldn't be loaded. Check your connection, and choose Again.
puzzle-no-deal-in-puzzle = A puzzle is solved without dealing.
puzzle-is-done = This puzzle is done.
puzzle-heading = Puzzles
puzzle-description = Three Spider Solitaire puzzles a day, each a minute or two.
puzzle-todays =
    { $level ->
        [0] Today's easy puzzle
        [1] Today's medium puzzle
       *[other] Today's hard puzzle
    }
puzzle-another =
    { $level ->
        [0] Puzzle { $number }, easy
        [1] Puzzle { $number }, medium
       *[other] Puzzle { $number }, hard
    }
puzzle-task =
    { $moves ->
        [one] { $goal } It can be done in { $moves } move, without dealing.
       *[other] { $goal } It can be done in { $moves } moves, without dealing.
    }
puzzle-solved =
    { $moves ->
        [one] Solved, in { $moves } move!
       *[other] Solved, in { $moves } moves!
    }
puzzle-all-of-todays-solved = Solved! That is all three of today's. Next gives you more.
puzzle-solution-shown = That is how it goes. Choose Again to solve it yourself.
puzzle-shown-does-not-count = That is how it goes. A puzzle that was shown doesn't keep your streak.

puzzle-goal-empty-column = Empty a column.
puzzle-goal-finish-sequence = Finish a sequence.
puzzle-goal-turn-up = Turn up a card, and still have an empty column.
puzzle-list = Today's puzzles and drills
puzzle-listed-solved = { $name }, solved
drill-drills = Drills
drill-number = Drill { $number }
drill-heading = From your own game
drill-description = A position in which there was a better move.
drill-goal = Find the best way to { $gains }.
drill-length =
    { $moves ->
        [one] The coach takes { $moves } move.
       *[other] The coach takes { $moves } moves.
    }
drill-solved = Solved! That is about as good as the coach's plan.
drill-failed = Not solved: your move { $number } cost too much.
drill-is-over = This try is over. Choose Again for another.
drill-game-unfinished = This drill opens once its game is over.
drill-none = There is no drill at this address.

## Challenges between friends

challenge-challenge-a-friend = Challenge a friend
challenge-about-challenges = Send a link to a deal that you have played, with your result to beat. Nobody needs an account.
challenge-your-name = Your name
challenge-name-hint = Whoever has the link will see it.
challenge-make = Make the link
challenge-of-game = { $game }, score { $score }
challenge-now-ready = Your challenge's link is ready.
challenge-not-made = Your challenge wasn't made. { $why }
challenge-making = Making your link…
challenge-no-such-game = A challenge needs a win in this browser, or a Timed game with some points.
challenge-will-send-later = The server can't be reached. Your result is safe here, and will be sent by itself.
challenge-will-keep-trying = The server can't be reached. Once it can, the link will be made, here or at the table.
challenge-needs-scripts = Your game is kept in this browser, and it takes JavaScript to send it.

challenge-challenges-you = { $name } challenges you to Spider
challenge-untitled = A Spider challenge
challenge-terms = { $game }. The score to beat is { $score }.
challenge-terms-unwon = { $game }. They didn't win it. Can you?
challenge-score-coached = { $score } (coached)
challenge-score-assisted = { $score } (assisted)
challenge-score-untimed = { $score } (untimed)
challenge-score-retried = { $score } (a later try)
challenge-terms-of-rematch = { $game }. Be the first to set a score.
challenge-invite = Can you beat me at this deal of Spider? { $game }.
challenge-share = Send the link
challenge-expired = This challenge has expired
challenge-full = This challenge is full
challenge-play-anyway = Play its deal anyway
challenge-bad-link = That isn't a challenge's link. Part of it may have been cut off.

challenge-to-beat = To beat: { $score }, by { $name }
challenge-to-beat-guest = To beat: { $score }, by a guest
challenge-any-win-beats = Any win beats { $name }
challenge-any-win-beats-guest = Any win beats a guest
challenge-nothing-to-beat = A challenge: your first attempt counts
challenge-not-your-entry = Only your first attempt counts, not this one
challenge-beat-target = That beats the target of { $target }.
challenge-equalled-target = That equals the target of { $target }.
challenge-missed-target = That doesn't beat the target of { $target }.
challenge-beat-their-loss = That beats the target, a game that wasn't won.

challenge-results = Challenge results
challenge-sending = Looking for your result, and sending it…
challenge-play-first = The results show once you have played.
challenge-play = Play the deal
challenge-resume = Resume your game
challenge-ready = Your challenge is ready
challenge-rematch-ready = Your rematch is ready
challenge-they-are-told = The others hear of it at their next visit. You can send them the link too.
challenge-you-won = You won the challenge
challenge-you-lost = You lost the challenge
challenge-drawn = The challenge is a draw
challenge-place = You are placed { $place } of { $of }
challenge-unranked = Your result is listed, unranked
challenge-open-until = { $game }. Open until [].
challenge-closed = { $game }. Closed.
challenge-pass-it-on = Send it to one friend or to a group. Their results appear here.
challenge-honour = Each player's first attempt counts. The server replays every move, and the rest rests on honour.
challenge-give-your-name = Say who you are, so that the others know whose result this is.
challenge-save-name = Save name
challenge-change-name = Change your name
challenge-sign-up-to-keep = Your challenges go with this browser. [Sign up] to have them on every device.
challenge-a-guest = A guest
challenge-guest = [] (guest)
challenge-result = Result
challenge-score = Score
challenge-moves = Moves
challenge-undos = Undos
challenge-time = Time
challenge-help = Help
challenge-tally = Tally
challenge-game = Game
challenge-won = Won
challenge-not-won = Not won
challenge-cleared = Cleared
challenge-ended = On points
challenge-playing = Playing
# Under the heading Help.
challenge-unaided = None
challenge-coached = Coached
challenge-assisted = Assisted
challenge-untimed = Untimed
challenge-retried = A later try
challenge-leading =
    You lead { $won }–{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } draw
       *[other] , { $drawn } draws
    }
challenge-trailing =
    You trail { $won }–{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } draw
       *[other] , { $drawn } draws
    }
challenge-level =
    Level at { $won }–{ $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } draw
       *[other] , { $drawn } draws
    }
challenge-step-through = Step through
challenge-ask-to-freeze = Make your result final?
challenge-freezing-is-final = Once you have seen their moves, playing on won't improve your result.
challenge-show-their-moves = Show their moves
challenge-back-to-results = Back to the results
challenge-rematch = Rematch on a new deal
challenge-play-rematch = Play the rematch
challenge-see-rematch = See the rematch
challenge-rematch-sent = [] has played a rematch, and is waiting for you.

challenge-new-entry = { $name } has a result in your challenge
challenge-new-rematch = { $name } wants a rematch.
challenge-listed =
    { $entries ->
        [one] { $game } · { $entries } result · []
       *[other] { $game } · { $entries } results · []
    }
challenge-unfinished = { $game } · Not finished yet
challenge-from = A challenge from { $name }
challenge-to-play = A challenge to play
challenge-yours = Your challenge
challenge-with-one = A challenge with []
challenge-with =
    { $others ->
        [one] A challenge with [] and { $others } other
       *[other] A challenge with [] and { $others } others
    }

## Every page

site-site-name = Spider Solitaire
# Under the icon on a home screen.
site-short-name = Spider
site-title = { $heading } · Spider Solitaire
site-description = Classic and Timed Spider Solitaire, free in your browser. No sign-up needed.
site-brand = Play Spider
site-not-loaded = Part of this page couldn't be loaded. Check your connection, and reload it.
site-navigation = Site
site-puzzles = Puzzles
site-learn = Learn
site-daily = Daily
site-compete = Compete
site-statistics = Statistics
site-rules = Rules
site-account = Account
site-sign-in = Sign in

site-no-such-page = No such page
site-nothing-here = There is nothing at this address.
site-failed = That didn't work
site-back-to-compete = Back to Compete
site-todays-deals = Today's deals
site-play-new-deal = Play a new deal

site-copy-link = Copy link
site-copied = Copied.
site-copy-it-yourself = This browser won't copy it. Select it, and copy it yourself.

site-offline = You are offline
site-needs-server = This page needs the server. Both games, the solver, the rules and your statistics work without it.
site-play = Play

site-place = Place
site-player = Player
# How far a lost game got: its finished sequences, and the cards left face down.
site-face-down = { $face_down } face down
site-headway =
    { $sequences ->
        [one] { $sequences } sequence, { $face_down } face down
       *[other] { $sequences } sequences, { $face_down } face down
    }
site-more-rows = The next { $rows }
site-former-member = A former member
site-viewer = [] (you)

## Dates

date-month = { $month } { $year }
date-month-name =
    { $number ->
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
       *[other] December
    }
date-short-month-name =
    { $number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[other] Dec
    }

date-day = { $day } { $month } { $year }

date-moment = { $day } { $month } { $year }, { $time } UTC

date-weekday =
    { $number ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[other] Sun
    }

## The daily deal

daily-title = Daily deal, { $day }
daily-description = One winnable deal of Spider Solitaire for each suit count, the same for everyone.
daily-about-deals = The same deals for everyone, each proven winnable. New ones come at midnight, your time.
daily-play-suits = Play { $suits }
daily-earlier-month = Earlier month
daily-later-month = Later month
daily-no-such-day = That link doesn't name a day
daily-how-to-write-a-day = A day is written as year, month and day, like 2026-12-25.

daily-puzzles = Today's three puzzles
daily-about-puzzles = Five minutes. Solving them keeps your streak too.
daily-past-puzzles = This day's three puzzles
daily-coach-wins = The coach wins { $percent }% of such deals
daily-not-kept = This day's deals need a connection.
daily-offline = The leaderboards need a connection. A member's game is sent once there is one.

daily-leaderboards = Leaderboards
daily-about-ranking = A member's first attempt ranks, unless it is coached or assisted. The server replays every move, but the rest rests on honour: anyone can feed a numbered deal to a solver.
daily-sign-up-to-rank = [Sign up] to be listed.
daily-leaderboard = Leaderboard, { $suits }
daily-result = Result
daily-score = Score
daily-time = Time
daily-won = Won
daily-not-won = Not won
daily-playing = Playing
daily-won-coached = Won, coached
daily-not-won-coached = Not won, coached
daily-won-assisted = Won, assisted
daily-not-won-assisted = Not won, assisted
daily-nobody-played = Nobody has played it yet.

## A player's record at the daily deals

record-your-record = Your record
record-daily-streak =
    { $days ->
        [one] Daily streak: { $days } day
       *[other] Daily streak: { $days } days
    }
record-streaks =
    Streak: { $current } { $current ->
        [one] day
       *[other] days
    }. Best: { $best } { $best ->
        [one] day
       *[other] days
    }.
record-nothing-played = You haven't played this day's deals yet.
record-shared =
    Spider daily, { $date }
    { $results }
    { $link }
record-shared-with-streak =
    Spider daily, { $date }
    { $results }
    Streak: { $streak } { $streak ->
        [one] day
       *[other] days
    }
    { $link }
record-share = Share result
record-deal-won = ★ Won
record-deal-begun = Begun
record-puzzles-solved = ◆ Solved, which keeps your streak.
record-day-won = , won
record-day-puzzled = , puzzles solved
record-legend = ★ a deal won · ◆ the puzzles solved
record-month =
    { $all ->
        [one] { CAPITAL($month) }: { $marked } of { $all } day
       *[other] { CAPITAL($month) }: { $marked } of { $all } days
    }
record-how-to-earn-a-trophy = Mark every day for a silver trophy, or win every day for gold. Past deals count.
record-gold-trophy = Gold, { $month }
record-silver-trophy = Silver, { $month }
record-puzzles = Puzzles: ◆ solved
record-won =
    { $suits }: ★ won in { $moves } { $moves ->
        [one] move
       *[other] moves
    }{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } attempts
    }{ $help ->
        [assisted] , assisted
        [coached] , coached
       *[other] { "" }
    }
record-not-won =
    { $suits }: not won yet{ $attempts ->
        [1] { "" }
       *[other] , { $attempts } attempts
    }{ $help ->
        [assisted] , assisted
        [coached] , coached
       *[other] { "" }
    }

## Statistics

stats-kept-in-this-browser = These are kept in this browser. [Sign up] to have them on every device.
stats-needs-scripts = Statistics need JavaScript.
stats-nothing-played = Your win rate, your streaks and your best games will gather here.
stats-play-first-game = Play a game
stats-unplayed = Games you haven't played

stats-counting-all = Counting every game
stats-counting-since = Counting since { $day }
stats-fresh-start = A fresh start
stats-about-fresh-start = Starting afresh sets the figures and charts back to zero. No game is deleted: the history keeps them all, and you can count everything again at any time.
stats-start-afresh = Start afresh
stats-started-afresh = You started afresh on { $day }.
stats-count-everything = Count everything again

stats-played = Played
# The number of games won.
stats-wins = Won
# These say how one game went.
stats-won = Won
stats-win-rate = Win rate
stats-best-score = Best score
stats-average-score = Average score
stats-against-par = Against par, on average
stats-par = Par { $par }
stats-refereed = Refereed games, { $suits }
stats-fewest-moves = Fewest moves
stats-fastest-win = Fastest win
stats-current-streak = Current streak
stats-best-streak = Best streak
stats-wins-without-undo = Wins without undo
stats-in-progress = In progress
stats-assisted-wins = Assisted wins
stats-coach-win-rate = Coach's win rate on such deals
stats-progress = Progress
stats-progress-in = Progress: { $game }
stats-reviewing = Reviewing your games…
stats-chance-lost = Chance lost to mistakes
stats-chance-lost-in-each = The share of your chance that mistakes, large and small, lost in each game. Lower is better.
stats-sequences-finished = Sequences finished, in all
stats-commonest-mistake = Commonest mistake
stats-from-to = { $before } → { $latest }
stats-over-games =
    { $games ->
        [one] Over { $games } game without help.
       *[other] Over { $games } games without help.
    }
stats-compared = The { $games } games before → your latest { $games }, without help.
stats-of = { $some } of { $all }

stats-results-over-time = Results over time
stats-show = Show
stats-all-games = All games
stats-nothing-to-chart = Finish a game, and it shows here.
stats-trend-so-far = Your win rate so far is { $latest }%.
stats-trend-lately =
    { $games ->
        [one] Your win rate over your latest { $games } game is { $latest }%.
       *[other] Your win rate over your latest { $games } games is { $latest }%.
    }
stats-trend-range = It has been between { $low }% and { $high }%.
stats-as-list = Read it as a list
stats-after = After game { $games }, { $day }
stats-scores = Scores
stats-chart =
    { $games } { $games ->
        [one] game
       *[other] games
    }, { $won } won, from { $from } to { $to }. A bar stands for { $games_per_bar } { $games_per_bar ->
        [one] game
       *[other] games
    }: its height is the score, up to { $top }, and wins are filled.

stats-history = History
stats-no-games = No games yet.
stats-range = { $first } to { $last } of { $all }
stats-newest = Newest
stats-newer = Newer
stats-older = Older
stats-oldest = Oldest

stats-ended = Ended
stats-left = Left
stats-given-up = Given up
stats-being-played = Being played
stats-unrated-match = Unrated match
stats-rated-match = Rated match
stats-tournament = Tournament
stats-game = { $game }, deal { $seed }
stats-score = score { $score }
stats-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
stats-pasted = practice
stats-daily = daily
stats-assisted = assisted
stats-coached = coached
stats-no-undo = no undo
stats-untimed = untimed
stats-loss-until-won = left once, so a loss unless won unassisted
stats-resume = Resume
stats-deal-again = Deal again
stats-review = Review
stats-result = Result

stats-keeping = Keeping your games
stats-storage-lasts = This browser has agreed to keep your games until you clear its data.
stats-storage-may-be-cleared = This browser may clear your games when it is short of space.
stats-about-transfer = Export saves your games and settings as a file. Import adds such a file to what is here, in this browser or another.
stats-export = Export games
stats-import = Import games

stats-category-no-undo = { $game }, no undo

## Exporting and importing games

transfer-exported =
    { $games ->
        [one] Exported { $games } game.
       *[other] Exported { $games } games.
    }
transfer-exporting = Exporting…
transfer-may-lack-some = Your account can't be reached, and may have more.
transfer-cannot-export = Some of your games can't be read just now, so nothing was exported. Try again.
transfer-account-unreachable = Your games are in your account, which can't be reached just now.
transfer-importing = Importing…
transfer-imported-without-games = Imported. The file has no games in it.
transfer-cannot-store = Storage is blocked or full, so the import stopped.
transfer-waiting-for-storage = Storage is blocked or full. The import goes on once there is room.
transfer-interrupted = The import was interrupted before it began. Choose the file again.
transfer-imported =
    { $games ->
        [one] Imported { $games } game.
       *[other] Imported { $games } games.
    }
transfer-known =
    { $games ->
        [one] { $games } was here already.
       *[other] { $games } were here already.
    }
transfer-unreadable =
    { $games ->
        [one] { $games } game in the file can't be read.
       *[other] { $games } games in the file can't be read.
    }
transfer-not-an-export = That file isn't an export of Spider games. Choose the .json file that Export saved.
transfer-cut-short = That file ends too soon, so nothing was imported. Export it again.
transfer-from-later-release = That file is from a newer version of Spider. Reload this page, and try again.
transfer-too-large = A file to import is at most { $most_megabytes } MB.
transfer-file-unreadable = That file couldn't be opened.

## Solving a game from another app

solving-title = Solve any game
solving-about = Stuck in another app? Enter its cards, and follow the moves.
solving-needs-scripts = The solver runs in your browser, and needs JavaScript and WebAssembly.
solving-table = The table
solving-stock = The stock, with the next deal first
solving-keypad = What to do next
solving-keys = With a keyboard, type a card as KS or 10H. # adds a face-down card, and a full stop the next of a run. Enter goes on, Backspace goes back, and the arrows choose a place.
solving-setup = Enter another game
solving-new-deal = A new deal
solving-under-way = A game under way
solving-bring-back = Bring back the last one
solving-deals-left = Deals left
solving-paste = Paste a table or a record
solving-about-pasting = A line for each column, buried card first, such as 1: ## -4D KS 9H..7H. Then the stock, or stock: 3.
solving-pasting-is-help = After you paste a numbered deal, your play of it counts as assisted.
solving-paste-again-for-help = Your unfinished game of this deal would become assisted, and lose any rank. Press again to go ahead.
solving-open-pasted = Open it

solving-place = { CAPITAL($place) }: { $card }
solving-place-unknown = { CAPITAL($place) }: unknown
solving-add-to = Add to column { $column }
solving-empty-column = Column { $column }: empty
solving-suit = { CAPITAL($suit) }
solving-face-down = Face down
solving-next-column = Next column
solving-start = Start
solving-moves-dropped = The earlier moves don't fit these cards, so the game goes on from here.
solving-why-restart = The next try will use the cards that you have seen.
solving-why-undo-to-uncover = This looks lost, and from there you can uncover another card.
solving-why-undo-to-win = No win was found from here, but there is one from there.
solving-change-card = Change this card
solving-is-this-it = Is this your table? If so, press Start.
solving-rank-first = Choose the rank first.
solving-wrong-count = The count is off. Are the deals left really { $deals }? If so, a card is missing or extra, since the total is { $cards }.
solving-how-many-face-down = Column { $column }: how many are face down?
solving-how-many-deals = How many deals are left?
solving-so-many-face-down = Face down: { $count }
solving-remove = Remove the card
solving-insert = Insert

solving-how-many-suits = How many suits does your game have?
solving-which-card = { CAPITAL($place) }: which card?
solving-which-next = Column { $column }: its next card, from the buried end
solving-which-suit = { CAPITAL($rank) } of which suit?
solving-which-is-finished = Which suit is the finished sequence?
solving-which-are-finished = Which suits are finished? { $left } to name.
solving-can-start = That is enough to start. Hidden cards are optional.
solving-all-entered = Every card is in.
solving-used-up = That card is used up. If it is right, an earlier one is wrong.

solving-turned-up = Which card has turned up in column { $column }?
solving-thinking = Thinking…
solving-step = { CAPITAL($action) }
# "It" is the move, and the rest one of the coach's reasons.
solving-why = It { $why }.
solving-chance = Chance { $percent }%.
solving-unknown =
    { $cards ->
        [one] { $cards } card unknown.
       *[other] { $cards } cards unknown.
    }
solving-uncover-column = Uncover next: column { $column }.
solving-uncover-stock = Uncover next: the stock.
solving-moves-to-win =
    { $moves ->
        [one] Every card is known. { $moves } move to the win.
       *[other] Every card is known. { $moves } moves to the win.
    }
solving-undo-some =
    { $moves ->
        [one] Undo { $moves } move
       *[other] Undo { $moves } moves
    }
solving-undo-all =
    { $moves ->
        [one] Go back to the table that you entered, by undoing { $moves } move
       *[other] Go back to the table that you entered, by undoing { $moves } moves
    }
solving-move-where = Tap the column that you moved it to.
solving-won = That wins the game.
solving-lost = This table can't be won. Undo some moves in your app, and enter that table.
solving-no-way-found = No way on was found, though there may be one. Try moves of your own, or an earlier table.
solving-unavailable = The solver couldn't be loaded. Check your connection.
solving-done = Done
solving-back = Back
solving-wrong-card = Wrong card
solving-try-again = Try again
solving-deal-instead = I dealt
solving-restart = Restart
solving-uncover = Uncover the cards first
solving-edit-cards = Edit the cards
solving-about-own-moves = Played something else? Tap that card, and then where it went.

solving-place-face-up = column { $column }, face up
solving-place-in-column = column { $column }, card { $card }
solving-place-in-stock = deal { $deal }, card { $card }

## Reading a record

# What is wrong with a pasted record or table. Each is a clause. Keys such as "seed:", and cards such as KS, stay as they are.
reading-too-large = the record is over the limit of 1 MiB
reading-too-many-actions = the record is over the limit of 100,000 actions
reading-no-deal = the record needs a line such as "seed: 123", a layout, or a table's ten columns
reading-illegal = move { $number } ({ $action }): { $refusal }
reading-unknown-cards = { $cards } of the table's cards are unknown; "Solve a game from another app" can guide you through it
reading-line = line { $line }: { $cause }
reading-other = the record can't be read

reading-no-key = expected a line such as "seed: 123", not { $text }
reading-unknown-key = unknown key { $key }; the keys are mode, suits, seed, layout, moves, seconds_left
reading-unknown-table-key = unknown key { $key }; a table's keys are suits, stock, done and moves
reading-repeated-key = the key { $key } is repeated
reading-bad-move = move { $number } ({ $text }) can't be read; a move is written like 3-7, 10-2x3, u, r, d or d1, with numbers from 1
reading-seconds = seconds_left must be a whole number
reading-not-classic = only a Classic game can be laid out as a table
reading-seed-and-layout = a deal needs either a seed or a layout, and not both
reading-card-count =
    { $found ->
        [one] the layout has { $found } card, but this game has { $expected }
       *[other] the layout has { $found } cards, but this game has { $expected }
    }
reading-wrong-cards = the layout has { $found } of { $card }, but this game and suit count have { $expected }
reading-other-suits = { $cause }; for these cards, add the line "suits: { $suits }"
reading-other-game = { $cause }; for these cards, add the lines "mode: { $mode }" and "suits: { $suits }"
reading-by-columns = this looks typed a column to a line, but a layout is in dealing order; take out "layout:" to have it read as a table, and put - before each face-down card
reading-timed-by-columns = this looks typed a column to a line, but a layout is in dealing order; write it row by row
reading-bad-layout-card = { $text } is no card; a card is written like KS, TH, 10H or 2C
reading-bad-table-card = { $text } is no card; a card is written like KS, 10h or 2♣, with - before it if it is face down, or as ## if it is unknown
reading-bad-run = { $text } is no card; a run goes down in one suit, like 9H..7H
reading-too-jumbled = column { $column } has more cards out of order than the deals could have put there; any that are face down need a - before them
reading-read-as-deal = this was read as a new deal, with only each column's last card face up
reading-perhaps-no-stock = { $cause }; if there are deals left, add a line such as "stock: 3"
reading-no-deal-in-link = this link names no deal; one that does has "seed=" in it
reading-broken-link = this link has been broken over two lines; join them
reading-where-is-the-stock = it isn't clear where the last column ends; put "stock:" before the stock
reading-grid-hole = column { $column } of the grid has an empty cell above this card
reading-grid-out-of-line = these cards don't line up under the grid's ten columns
reading-grid-or-lines = this could be a column to a line, or a grid; give each line a label such as "1:", or put the numbers 1 to 10 above the grid
reading-no-cards = the table has no cards
reading-ten-or-ace = T could be a ten or a Russian Ace; write a ten as 10, and an Ace as A
reading-no-suit = { $text } has no suit; if the game has only one, add the line "suits: 1"
reading-bad-done = done takes a suit for each finished sequence, such as "done: S H"
reading-bare-deck = these look like a whole deck; put "layout:" before it if it is in dealing order, or else type a column to a line, with a label such as "1:"
reading-far-too-many-cards = the table has far more than the 104 cards of a game
reading-missing-column = column { $column } should be here; an empty column needs a label, such as "3:"
reading-column-count = a table has ten columns, and this has { $columns }; an empty column needs a label, such as "3:"
reading-column-or-deal = this could be the tenth column or a deal; an empty column needs a label, such as "3:", and "10:" settles it
reading-last-face-down = a column's last card is face up, and must be named; each line is a column, buried card first
reading-face-down-on-face-up = a face-down card can't lie on one that is face up
reading-stock-forms = the stock is up to five lines of ten cards, ten lines of up to five, or a number of unseen deals such as "stock: 3"
reading-stock-line =
    { $cards ->
        [one] this line of the stock has { $cards } card; { $forms }
       *[other] this line of the stock has { $cards } cards; { $forms }
    }
reading-stock-line-or-column =
    { $cards ->
        [one] this line of the stock has { $cards } card; { $forms }, and an empty column needs a label, such as "3:"
       *[other] this line of the stock has { $cards } cards; { $forms }, and an empty column needs a label, such as "3:"
    }
reading-add-suits = { $cause }; add a line such as "suits: 4"
reading-add-done = { $cause }; add a line with a suit for each sequence, such as "done: { $example }"
reading-no-stock = { $cause }; for that, add the line "stock: { $deals }"
reading-no-hidden-cards = { $cause }; each face-down card needs a ##
reading-traced =
    { $cause }; { $card } is on { $count ->
        [1] line
       *[other] lines
    } { $lines }

reading-table-stock = the stock must have ten cards for each deal, and at most five deals
reading-table-too-many-face-down = column { $column } has more than five face-down cards, which no game deals
reading-table-unknown-face-up = in column { $column }, a card that isn't known lies on one that is face up
reading-table-buried-sequence = column { $column } has a whole sequence under other cards, which would have left the table
reading-table-suits = the suits or the finished sequences aren't possible: a game has 1, 2 or 4 suits, and 8 sequences
reading-table-pack = the cards don't add up ({ $faults })
reading-table-pack-with-other-stock = the cards don't add up ({ $faults }), but would if the deals left were { $deals }
reading-table-count =
    { $found ->
        [one] { $found } card, not { $expected }
       *[other] { $found } cards, not { $expected }
    }
reading-table-missing = missing: { $cards }
reading-table-extra = there too often: { $cards }
reading-table-faults = { $first }; { $rest }
reading-table-suits-open = the cards that are known don't show how many suits there are
reading-table-done-open = the cards that are known don't show which suits are finished

## Matches, tournaments and chips

compete-compete = Compete
compete-about-competing = Timed Spider against people. No money and no bots. [Practice] is free.
compete-clock-is-running = Your clock is running: back to your game
compete-back-to-game = Back to your game
compete-refereed-game = Refereed game
compete-score = Score

compete-about-matches = Ten minutes each on one deal, for rating points. You play now, and they play later.
compete-play-a-match = Play a match
compete-enter-a-tournament = Enter a tournament
compete-todays-tournament = Today's tournament
compete-sign-in-to-play = Sign in to play
compete-own-challenges = Your challenges
compete-par = Par: { $par }. That is the coach's game at { $seconds } seconds a move, with its bonuses.
compete-this-week = This week's best scores
compete-last-week = Last week's best scores
compete-about-weeks = In rated matches and daily tournaments, until []. Yours show at once, and others' once they are settled.
compete-best = Best
compete-next-best = Next best
compete-empty-week = No scores. One match is enough to be listed.
compete-waiting-to-play = Waiting for an opponent
compete-own-matches = Your matches
compete-rated-terms = { $suits }, rated
compete-unrated-terms = { $suits }, unrated
compete-has-invited-you = [] has invited you to a match
compete-accept = Accept
compete-decline = Decline
compete-join = Join
compete-invite = A match with a named member
compete-about-inviting = You play your ten minutes now. They have a week to play the same deal.
compete-their-name = Their username
compete-kind = Kind of match
compete-rated = Rated
compete-unrated = Unrated
compete-play-and-invite = Play, and invite them
compete-play-suits = Play { $suits }
compete-match-against = [{ $status }] · against []
compete-match-in-brief = { $terms } · []
compete-about-rated-match = A match with { $suits }, rated, begun [].
compete-about-unrated-match = A match with { $suits }, unrated, begun [].
compete-hidden-score = Hidden for now
compete-while-unmatched = The next player near your rating gets this deal, within a week. This page updates itself.
compete-while-invited = [] has a week to play this deal. This page updates itself.
compete-while-opponent-plays = This page updates itself when they finish.
compete-rematch = Rematch
compete-accept-rematch = Accept their rematch
compete-play-another = Play another match

compete-ladder = Ladder, { $suits }
compete-about-ratings = A question mark means that a rating is still settling.
compete-rating = Rating
compete-provisional-rating = { $rating }?
compete-changed-rating = { $after } ({ $change })
compete-rating-chart = Your rating, match by match: now { $latest }, lowest { $low }, highest { $high }.
compete-matches = Matches
compete-empty-ladder = No match has been decided yet.

compete-replay = Replay
compete-replay-side-by-side = Replay side by side
compete-forward = Forward
# It follows a player's name.
compete-replay-standing = { " " }· score { $score } of { $result } · step { $step } of { $steps }
compete-review-with-coach = Review with the coach
compete-practise = Practise this deal
compete-how-to-practise = At the table, choose Menu, then Copy or open a record. Paste this, and then restart the deal.

compete-about-tournaments = One deal for everyone, and one attempt each. The fees are free chips, and the best share them.
compete-own-tournaments = Yours
compete-closed-tournaments = Closed lately
compete-free-terms =
    { $entrants ->
        [one] { $suits }, { $limit } on the clock, free to enter, { $entrants } entrant.
       *[other] { $suits }, { $limit } on the clock, free to enter, { $entrants } entrants.
    }
compete-terms =
    { $suits }, { $limit } on the clock, { $fee } { $fee ->
        [one] chip
       *[other] chips
    } to enter, { $entrants } { $entrants ->
        [one] entrant
       *[other] entrants
    }.
compete-entries-close = Entries close [].
compete-entries-closed = Entries have closed, and the last games are being played.
compete-settled = Settled.
compete-refunded = It closed with fewer than two entrants, and any fee was refunded.
# The prizes are a list, such as "140, 60".
compete-prizes = Prizes, from first place down: { $prizes } chips. Equal scores share.
compete-prize-split = All fees are paid out: to the winner of two entrants, 70% and 30% among three to five, and 50%, 30% and 20% among more. A lone entrant gets the fee back.
compete-prizes-if-you-enter = If nobody enters after you, it pays { $prizes } chips.
compete-before-entering-free = You get one attempt, and your clock starts within a minute of entering.
compete-before-entering =
    { $balance ->
        [one] You have { $balance } chip. You get one attempt, and your clock starts within a minute of entering.
       *[other] You have { $balance } chips. You get one attempt, and your clock starts within a minute of entering.
    }
compete-finish-other-game-first = Your clock is running in another game: back to it
compete-edit = Edit
compete-edit-tournament = Edit the tournament
compete-cancel = Cancel tournament
compete-ask-to-cancel = Cancel it for good? Its link will stop working.
compete-yes-cancel = Yes, cancel it
compete-save-changes = Save changes
compete-hosted-by = Hosted by [].
compete-unlisted = Only people with the link can find it.
compete-enter-free = Enter
compete-enter =
    { $fee ->
        [one] Enter for { $fee } chip
       *[other] Enter for { $fee } chips
    }
compete-sign-in-to-enter = Sign in to enter
compete-already-played = You have played your one attempt.
compete-too-late = It can no longer be entered.
compete-full = It is full.
compete-too-few-chips =
    { $fee ->
        [one] Entry costs { $fee } chip, and you have { $balance }. More come each day.
       *[other] Entry costs { $fee } chips, and you have { $balance }. More come each day.
    }
compete-standings = Standings
compete-hidden-until-played = They show once you have finished your game, or the tournament is over.
compete-nobody-entered = Nobody entered.
compete-still-playing = Playing
compete-prize = Prize
compete-game = Game

compete-host = Host a tournament
compete-name = Name
compete-suits = Suits
compete-time-limit = Time limit
compete-in-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
compete-presets =
    Unless you choose otherwise: 1 suit, { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, { $fee } { $fee ->
        [one] chip
       *[other] chips
    } to enter, and open to everyone for { $hours } { $hours ->
        [one] hour
       *[other] hours
    }.
compete-more-choices = More choices
compete-closes-in = Entries close in
compete-unit = Unit
compete-minutes = minutes
compete-hours = hours
compete-days = days
compete-fee = Entry fee, in chips
compete-fee-hint = Up to { $most }. All fees are paid out as prizes.
compete-who-can-find-it = Who can find it
compete-everyone = Everyone
compete-people-with-link = People with the link
compete-create = Create tournament

compete-chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
compete-balance =
    { $chips ->
        [one] You have { $chips } chip
       *[other] You have { $chips } chips
    }
compete-about-chips = You start with { $grant }, and get { $top_up } on each later day that you visit Compete. Chips can't be bought or cashed, and they rank nobody.
compete-tournament-transfer = { $transfer }: []
compete-daily-tournament = Daily tournament, { $day }

compete-status-playing = Your game is under way
compete-status-unmatched = Waiting for an opponent
compete-status-opponent-playing = Your opponent is playing
compete-status-won = You won
compete-status-lost = You lost
compete-status-drawn = A draw
compete-status-void = Void: nobody took it up
compete-status-not-accepted = Void: not accepted

compete-transfer-grant = Starting grant
compete-transfer-top-up = Daily top-up
compete-transfer-fee = Entry fee
compete-transfer-prize = Prize
compete-transfer-refund = Refund

## News

news-news = News
news-nothing = Nothing yet. Results and invitations from other players come here.
news-unread = New
news-clock-is-running = Your clock is running in a refereed game.
news-match-won = You won your match with { $name }
news-match-lost = You lost your match with { $name }
news-match-drawn = You drew your match with { $name }
news-match-void = Nobody took up your match
news-placed = Place { $place } of { $entrants }
news-placed-with-prize =
    { $prize ->
        [one] Place { $place } of { $entrants }, and a prize of { $prize } chip
       *[other] Place { $place } of { $entrants }, and a prize of { $prize } chips
    }
news-refunded = Nobody else entered, so any fee was refunded
news-called-off = It was called off, and any fee was refunded

## Accounts

account-username = Username
account-password = Password
account-new-password = New password
account-password-hint =
    { $shortest ->
        [one] At least { $shortest } character.
       *[other] At least { $shortest } characters.
    }
account-recovery-code = Recovery code

account-sign-up = Sign up
account-why-sign-up = An account keeps your games, statistics and best scores on every device, and takes in all that you have played as a guest. It needs no email address.
account-already-member = Already a member? [Sign in]
account-sign-in = Sign in
account-new-here = New here? [Sign up], or just [play as a guest].
account-locked-out = Locked out? [Use your recovery code]
account-cookies-blocked = Staying signed in needs a cookie, and this browser didn't keep it. Allow cookies for this site, and try again.
account-session-ended = Your session has ended, so you are here as a guest. [Sign in again]
account-leftovers = This browser holds the games of an account whose session has ended.
account-remove-leftovers = Remove them
account-confirm-removal = Any of that account's play that hasn't synced will be lost. Remove its games?
account-reset-password = Reset password
account-about-reset = The code was shown when you signed up. Using it signs out your other devices.
account-ask-for-code = No code? Whoever runs this site can give you a new one.

account-welcome = Welcome
account-password-was-reset = Your password is changed
account-code-was-replaced = The old code no longer works
account-you-are-signed-in-as = You are signed in as [].
account-your-code = Your recovery code
account-keep-code-safe = Keep it somewhere safe. It resets a forgotten password, and you can't look it up later.
account-copy-code = Copy
account-download-code = Download
account-print-code = Print
account-continue = Continue
account-name-was-removed = The host has removed your name. Choose another, and sign in with it from now on.
account-already-done = That was done already
account-code-not-shown-again = Nothing has changed, and the recovery code isn't shown again. If you don't have your latest code, get a new one from [your account].

account-account = Account
account-signed-in-as = Signed in as []
account-sign-out = Sign out
account-confirm-sign-out = Some of your play hasn't synced yet, and signing out removes it from this browser. Sign out?
account-signed-out-offline = You are signed out, and this browser no longer holds your games.
account-current-password = Current password
account-change-password = Change password
account-password-was-changed = Your password is changed, and your other devices are signed out.
account-why-replace-code = If yours is lost, or someone else has seen it, replace it.
account-confirm-password = Confirm your password
account-replace-code = New recovery code

account-devices = Devices
account-this-device = This device
account-last-seen = Last seen []
account-disconnect = Disconnect
account-disconnect-device = Disconnect { $device }
account-disconnect-others = Disconnect all others
account-device-was-signed-out = Signed out there.

account-export = Export
account-about-export = Everything that we hold about you, with every game, as one JSON file.
account-export-everything = Export everything
account-confirm-export = Some of your play hasn't synced yet, and will be missing from the file. Export anyway?
account-not-exported = Nothing was exported
account-sign-in-to-export = Your session has ended. [Sign in], and export again.
account-deletion = Delete the account
account-about-deletion = This removes your games, statistics and settings from the server and from this browser, for good. Each device that is signed in removes its copy when it next opens the site.
account-your-password = Your password
account-delete-account = Delete account
account-account-was-deleted = Your account has been deleted
account-after-deletion = The account's games, statistics and settings are deleted from the server and from this browser.
account-play-as-guest = Play as a guest
# Such as "Firefox on Linux".
account-browser-on-system = { $browser } on { $system }
account-unknown-browser-on-system = Unknown browser on { $system }
account-unknown-browser = Unknown browser

## The table's dialogs

menus-can-you-win = Can you win this deal of Spider Solitaire? { $game }.
menus-no-such-deal = That link doesn't name a deal
menus-needs-scripts = Playing needs JavaScript and WebAssembly.
menus-browser-too-old = This browser can't run the game. It needs Safari 16.4, Chrome 111, Firefox 121 or later, with WebAssembly turned on.
menus-not-loaded = The game couldn't be loaded. Check your connection, and reload the page.
menus-table-help = Arrow keys choose a card. Enter moves it. Shift and Enter picks it up. Question mark lists the keys.

menus-pages = Pages
menus-settings = Settings
menus-close = Close
menus-share = Share
menus-copy-or-open-record = Copy or open a record
menus-back-to-last-game = Back to the last unfinished game
menus-start-untimed = Start again without the clock
menus-fullscreen = Fullscreen
menus-more = More
menus-keys = Keys
menus-read-column = Read out the column
menus-read-table = Read out the table

menus-choose-a-game = Choose a game
menus-about-classic = Take your time.
menus-about-timed = Ten minutes, for points.
menus-simplest = Simplest
menus-harder = Harder
menus-hardest = Hardest
menus-solve-another = Solve a game from another app

menus-about-solver = Once you see a winning move or the solution, any win of this deal is assisted.
menus-can-i-win = Can I still win?
menus-winning-move = Show me a winning move
menus-take-me-back = Take me back to a winnable position
menus-watch-solution = Watch the solution

menus-look = Look
menus-motion-and-sound = Motion and sound
menus-play = Play
menus-coaching = Coaching
menus-about-coaching = Showing the chance marks a game as coached.

menus-records = Game records
menus-this-game = This game
menus-copy-record = Copy record
menus-paste-record = Paste a record
menus-open-record = Open record
menus-language = Language
# Follow the browser's language.
menus-automatic = Automatic
menus-language-later = The language changes the next time that a page loads.

## The names of settings

setting-cards = Card style
setting-back = Card back
setting-felt = Table
setting-theme = Theme
setting-effects = Visual effects
setting-speed = Speed of the cards
setting-dim = Dim cards that can't move
setting-sound = Sound
setting-deals = New deals
setting-tap = A tap on a card
setting-double-tap = Double-tap the felt to undo
setting-left-handed = Left-handed layout
setting-clock = Show the clock in Classic
setting-letters = Single-letter shortcuts
setting-tips = Tips and reminders
setting-spare-copy = Keep a spare copy of my games on the server
setting-suits = Suits
setting-grade = Grade of the deal
setting-no-undo = No undo, and no coach
setting-chance = Show the chance of winning
setting-unseen = Count the unseen cards

## Their values

value-on = On
value-off = Off
value-auto = As my device
value-traditional = Traditional
value-large = Large
value-four-colour = Four-colour
value-large-four-colour = Large, four colours
value-blue = Blue
value-crimson = Crimson
value-plum = Plum
value-charcoal = Charcoal
value-green = Green
value-ocean = Ocean
value-wine = Wine
value-slate = Slate
value-light = Light
value-dark = Dark
value-normal = Normal
value-slow = Slow
value-fast = Fast
value-winnable = Winnable only
value-random = Plain random
value-moves = Moves it
value-picks = Picks it up
value-easy-at-first = Easy at first
value-any = Any

## The rules page

rules-title = How to play
rules-description = How to play Classic and Timed Spider Solitaire: rules, controls, scoring and strategy.
rules-goal = Sort the cards into sequences of one suit, King down to Ace. Each one you finish leaves the table. Clear the table and you have won.
rules-contents = On this page

rules-name-move = Build downwards
rules-name-run = Runs move together
rules-name-turn-up = Turn cards up
rules-name-empty-column = Use empty columns
rules-name-deal = Deal when you are stuck
rules-name-sequence = Finish a sequence
rules-name-draw-piles = The Draw Piles
rules-name-free-column = The Free Column
rules-statement-move = A card goes onto any card one rank higher, whatever its suit. Nothing goes on an Ace, and a King goes only into an empty column.
rules-statement-run = Cards that descend by one in a single suit are a run. Move all of it, or just its lower part. Mixed suits can lie in order, but they don't move together.
rules-statement-turn-up = A face-down card turns up as soon as nothing covers it.
rules-statement-empty-column = An empty column takes any card or run.
rules-statement-deal = A deal puts one new card on every column, whether it fits there or not.
rules-statement-sequence = A run from King to Ace is a sequence. It leaves the table by itself.
rules-statement-draw-piles = Five Draw Piles take the place of the stock. Each shows the card that will land on column 1, and you deal them in any order. Empty columns don't stop a deal.
rules-statement-free-column = The ninth column starts empty, and is never dealt a card. Win without ever putting a card there for a bonus. Undoing that move doesn't bring the bonus back.
# What each picture shows, for whoever can't see it.
rules-picture-move = The 8 of spades moves onto the 9 of hearts.
rules-picture-run = The 9, 8 and 7 of spades move together. With the 8 of hearts in the middle, only the 7 of spades moves.
rules-picture-turn-up = The 5 of spades moves onto the 6, and the card that it covered turns up: the Queen of hearts.
rules-picture-empty-column = The King and Queen of spades move off the 3 of hearts into an empty column.
rules-picture-deal = The stock deals a 2 onto a 7, a Jack onto a Queen, and a 9 onto a 4.
rules-picture-sequence = All thirteen spades in order, from the King down to the Ace.
rules-picture-draw-piles = Five piles show a 4, a King, an 8, a 2 and a Jack. The third is dealt, and its 8 of spades lands on the 9 of spades in column 1.
rules-picture-free-column = The 4 of hearts moves into the Free Column, and uncovers the 9 of spades.
rules-moves-together = All three move
rules-moves-alone = Only the 7 moves
rules-free = Free

rules-chapter-moving = Moving cards
rules-chapter-classic = Classic
rules-chapter-timed = Timed
rules-chapter-strategy = Strategy
rules-chapter-controls = Controls
rules-chapter-keys = Keys

# These five are HTML. Keep their tags and links as they are.
rules-document-classic =
    <section>
      <h3>The game</h3>
      <p>There are 104 cards in ten columns, in one, two or four suits. Eight sequences win.</p>
      <ul>
        <li>The stock holds five deals. Each puts one card on every column.</li>
        <li>You can't deal while a column is empty, unless there are fewer than ten cards on the table.</li>
        <li>Undo reaches back 300 moves, even after a reload, and puts the score back too.</li>
      </ul>
    </section>
    <section>
      <h3>Scoring</h3>
      <p>You start with 500 points. Each move or deal costs 1, down to 0, and each sequence earns 100. A win in 120 moves scores 1,180. Hints are free.</p>
      <p><a class="button" href="/?mode=classic">Play Classic</a></p>
    </section>
rules-document-timed =
    <section>
      <h3>The game</h3>
      <p>There are 78 cards in eight columns, in one or two suits, and ten minutes on the clock. The game ends at the sixth sequence, when the time is up, or when you press End.</p>
      <ul>
        <li>Draw Piles take the place of the stock, and there is a Free Column. The pictures below show both.</li>
        <li>Undo goes back as far as the last deal or finished sequence.</li>
        <li>Pause stops the clock and hides the cards. In practice, leaving the tab or reloading pauses too.</li>
        <li>To learn without the clock, choose <em>Practise untimed</em>. Such a game sets no best score.</li>
      </ul>
    </section>
    <section>
      <h3>Scoring</h3>
      <table>
        <thead><tr><th scope="col">For</th><th scope="col">Points</th></tr></thead>
        <tbody>
          <tr><td>Each of the 30 face-down cards turned up</td><td>25</td></tr>
          <tr><td>Each sequence</td><td>100</td></tr>
          <tr><td>Time, at the end</td><td>Seconds left × sequences ÷ 6</td></tr>
          <tr><td>A win without the Free Column</td><td>100</td></tr>
        </tbody>
      </table>
      <p>Turn up 20 cards, finish 3 sequences and end with 120 seconds left, and you score 500 + 300 + 60 = 860. Moves cost nothing but time, so once you are stuck, End pays more than waiting.</p>
      <p><a class="button" href="/?mode=timed">Play Timed</a></p>
    </section>
rules-document-strategy =
    <section>
      <h3>In every game</h3>
      <p>Turn cards up, and dig hardest in the shortest column: an empty column is worth more than anything else on the table. Make every useful move before you deal, since a deal buries all your work.</p>
    </section>
    <section>
      <h3>One suit</h3>
      <p>Everything in order moves together, so the danger is running out of places to go. Move high cards first, because the lower ones can then follow. Don't spend an empty column on a King unless that turns a card up.</p>
    </section>
    <section>
      <h3>Two suits</h3>
      <p>Build in suit when you can. When you can't, put the mixed cards on one or two columns that are already untidy, and keep the rest clean. Use an empty column as a stepping stone to swap mixed cards into runs, and have it empty again afterwards.</p>
    </section>
    <section>
      <h3>Four suits</h3>
      <p>Most moves are out of suit, and each one locks the cards beneath it. Look at the order of your moves before you make any, and build mixed piles from high cards so that they stay useful for longer. Beware of covering a card with an Ace. Count which suit has all thirteen ranks showing, and spend your empty columns on finishing that one.</p>
    </section>
rules-document-controls =
    <section>
      <h3>The cards</h3>
      <ul>
        <li><strong>Tap or click</strong> a card to send it to its best place: its own suit, then another suit, then an empty column. Tap it again for the next place. A tap never picks the Free Column for you.</li>
        <li><strong>Drag</strong> a card or run with a mouse, finger or pen, and let go anywhere over a column.</li>
        <li><strong>Press and hold</strong> a card to pick it up, then tap where it should go. Settings can make every tap work this way.</li>
        <li>A tap on the felt <strong>below a column</strong> acts on its run. In a tall column the middle of a run is folded.</li>
        <li>When a column is too tall to read, the button at its head <strong>spreads</strong> it out.</li>
        <li>With a <strong>screen reader</strong>, each column and card has a name, and moves, deals, hints and refusals are announced.</li>
      </ul>
    </section>
    <section>
      <h3>The bar</h3>
      <ul>
        <li><strong>Menu</strong> has Settings and the other pages.</li>
        <li>The button that <strong>names your game</strong>, such as “Classic, 2 suits”, opens a sheet for choosing the next one, the grade of its deal, and whether it has Undo.</li>
        <li><strong>New game</strong> deals another, and the game you leave is a loss until you resume it and win. <strong>Restart this deal</strong> is like undoing every move; in Timed and no-undo games it is a loss too. Every game is in your <a href="/stats">history</a>.</li>
        <li><strong>Large cards</strong> makes every rank and suit easier to read.</li>
        <li>Every new deal <strong>can be won</strong>, unless you choose plain random deals in Settings.</li>
      </ul>
    </section>
    <section>
      <h3>While you play</h3>
      <ul>
        <li><strong>Undo</strong> takes a move back, and <strong>Redo</strong> plays it again.</li>
        <li><strong>Hint</strong> shows a useful move with an arrow, using only the cards that you can see.</li>
        <li><strong>Coach</strong> thinks further ahead and gives its reason. It too sees only what you see. Settings can show its chance of winning. Either marks a game as <em>coached</em>: a win counts, but isn’t ranked against other people’s.</li>
        <li><strong>Deal</strong> puts a new card on every column. Look for moves first.</li>
        <li>On a keyboard, <kbd>F2</kbd> starts a new game, <kbd>Ctrl+Z</kbd> is Undo and <kbd>Ctrl+Y</kbd> is Redo.</li>
      </ul>
    </section>
    <section>
      <h3>More help, and Review</h3>
      <ul>
        <li>The menu has <strong>More help</strong>, which asks the solver. The solver sees every card. It can say whether you can still win, show a winning move, take you back, or play the solution.</li>
        <li>A game that the solver has helped is <em>assisted</em>: it is counted apart and sets no best score, and so is any later game of a deal whose solution you have watched.</li>
        <li>A finished game offers <strong>Review</strong>, with a graph of your chances, the mistakes that mattered, and a way to try them again. Dashed lines on the graph are the deals.</li>
      </ul>
    </section>
rules-document-keys =
    <dl class="key-list">
    <dt><kbd>Tab</kbd></dt><dd>Reach the table</dd>
    <dt><kbd>Left</kbd> <kbd>Right</kbd></dt><dd>Choose a column</dd>
    <dt><kbd>Up</kbd> <kbd>Down</kbd></dt><dd>Choose a card</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>Choose the whole run, or only the exposed card</dd>
    <dt><kbd>Enter</kbd> or <kbd>Space</kbd></dt><dd>Move it to its best place; again for the next place</dd>
    <dt><kbd>Shift+Enter</kbd> or <kbd>M</kbd></dt><dd>Pick it up. Choose a column, and Enter puts it down</dd>
    <dt><kbd>Esc</kbd></dt><dd>Put it back</dd>
    <dt><kbd>D</kbd></dt><dd>Deal</dd>
    <dt><kbd>1</kbd> to <kbd>5</kbd></dt><dd>Deal that Draw Pile (Timed)</dd>
    <dt><kbd>P</kbd></dt><dd>Pause or go on (Timed)</dd>
    <dt><kbd>H</kbd></dt><dd>Hint; again for the next</dd>
    <dt><kbd>A</kbd></dt><dd>Advice from the coach</dd>
    <dt><kbd>S</kbd></dt><dd>More help, from the solver</dd>
    <dt><kbd>U</kbd> or <kbd>Ctrl/Cmd+Z</kbd></dt><dd>Undo</dd>
    <dt><kbd>Shift+Ctrl/Cmd+Z</kbd> or <kbd>Ctrl+Y</kbd></dt><dd>Redo</dd>
    <dt><kbd>C</kbd> <kbd>T</kbd></dt><dd>Read out the column, or the whole table</dd>
    <dt><kbd>N</kbd> or <kbd>F2</kbd></dt><dd>New game</dd>
    <dt><kbd>F</kbd></dt><dd>Fullscreen</dd>
    <dt><kbd>?</kbd></dt><dd>This list</dd>
    </dl>

## The server's refusals

error-name-length =
    { $most ->
        [one] A username has { $fewest } to { $most } character.
       *[other] A username has { $fewest } to { $most } characters.
    }
error-name-characters = A username starts with a letter or digit, and may also hold spaces, dots, apostrophes, hyphens and underscores.
error-name-marks = A letter in a username takes at most { $most } accents or other marks, and none twice in a row.
error-name-taken = That username is taken.
error-password-length =
    { $most ->
        [one] A password has { $fewest } to { $most } character.
       *[other] A password has { $fewest } to { $most } characters.
    }
error-password-guessable = That password is too easy to guess.
error-wrong-credentials = Wrong username or password.
error-wrong-password = That is not your current password.
error-wrong-recovery-code = Wrong username or recovery code.
error-suspended = This account is suspended. Ask whoever runs this site.
error-throttled = Too many tries. Try again in { $minutes } min.
error-over-budget = Too much has been stored from here today. Try again tomorrow.
error-not-invited = Signing up here is by invitation. Ask the host for the link.
error-name-fixed = Your username can't be changed.
error-signed-out = You are signed out. Sign in to go on.
error-account-deleted = This account has been deleted.
error-already-done = That has been done already.
error-other-account = This browser is now signed in to another account.
error-too-many-games = At most { $most } games can be sent at once.
error-game-too-large = A game can't be saved: it is larger than { $most } MB.
# The cause is for a programmer, and in English.
error-game-invalid = A game can't be saved: { $cause }.
error-account-full = A game can't be saved: an account holds at most { $games } games, and { $megabytes } MB of them.
error-setting-name = A setting's name is 1 to { $most } letters, digits, dots, hyphens or underscores.
error-setting-value = A setting's value is at most { $most } bytes, with no control characters.
error-setting-time = A setting's time is out of range.
error-too-many-settings = An account holds at most { $most } settings.
error-not-found = There is no such game, match, tournament or player.
error-no-daily-deal = There is no daily deal for that day.
error-not-settled = A game can be replayed once its match or tournament is settled.
error-suits = Timed is played with 1 or 2 suits.
error-too-many-matches = You have { $most } games waiting for an opponent, which is the most allowed.
error-tournament-name = A tournament's name is { $fewest } to { $most } characters of plain text, with a letter or digit among them.
error-time-limit = The time limit is { $least } to { $most } minutes.
error-closing-time = A tournament closes { $minutes } min to { $days } days from now.
error-fee = The entry fee is { $least } to { $most } chips.
error-too-many-tournaments = You can have at most { $most } tournaments open at once.
error-tournament-closed = This tournament has closed.
error-tournament-full = This tournament is full.
error-too-few-chips = You have too few chips for the entry fee.
error-tournament-removed = This tournament was called off. If it hadn't been settled, every entry fee has gone back.
error-tournament-fixed = Only its host can change a tournament, and only while it is open and nobody has entered.
error-tournament-changed = The host has changed this tournament since you opened it. Look at its terms again before entering.
error-clock-running = Your clock is running in another game. Finish that one first.
error-match-taken = That match is no longer waiting for a player.
error-no-such-member = No member has that username.
error-own-opponent = That is your own username.
error-challenge-closed = A challenge is open for { $days } days, and this one has expired.
error-challenge-full = A challenge holds at most { $most } results, and this one is full.
error-not-entered = Finish your own game first. Then you can see the others.
error-entry-too-large = A challenge takes a game of at most { $most } kB.
error-entry-invalid = A challenge can't take this game: { $cause }.
error-entry-pasted = A challenge can't take this game: it was pasted.
error-entry-unfinished = A challenge can't take this game: it isn't finished.
error-entry-of-other-deal = A challenge can't take this game: it is of another deal.
error-entry-taken = A challenge can't take this game: a member has entered it already.
error-malformed = The request can't be read: { $cause }.
error-too-large = This kind of request is at most { $most } kB.
error-partly-saved = These games are so long that only the first { $saved } are saved. Send the request again for the rest.
error-busy = The server is busy. Try again in a moment.
error-disk-full = The server's disk is full, so nothing can be saved for now.
error-internal = Something went wrong on the server.
