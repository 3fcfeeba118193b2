## The frame

tagline = A falling-block game that shows its reasoning
view-learn = Learn
view-analyse = Analyse
view-play = Play
views = Views
skip = Skip to the content
other-language = Bahasa Indonesia
theme-dark = Dark theme
dismiss = Dismiss
footer = Everything runs in your browser, and nothing is sent anywhere. Tetris is a trademark of its owner, and Balok is not affiliated with it, nor with TETR.IO.
board-label = A board { $width } wide and { $height } high
thinking = Thinking…
fetching-model = Fetching the bot's model…
try-again = Try again

## Problems

problem-link = This link cannot be opened, so the page is as it was.
problem-link-part = Its `{ $key }` part cannot be read.
problem-link-newer = It was made by a newer Balok.
problem-paste = This text cannot be read as a board, so the board is as it was.
problem-change = That cannot be changed.
problem-file = This file cannot be opened, so the game is as it was.
problem-bot-file = This file cannot be opened, so your bot is as it was.
problem-export = This cannot be exported.
problem-bot = The bot cannot go on.
problem-model = The bot's model cannot be fetched. Check the connection, and try again.
problem-rows = The stack does not fit a board of { $size }.
problem-queue = The pieces are the letters I, O, T, S, Z, J and L: one to play, and up to { $most } next ones.
problem-full-row = Row { $row } is full, and a full row would be gone. Clear one of its cells.
problem-too-long = It is over the limit of 1 MiB.
problem-file-size = It is over the limit of { $limit } MiB.
problem-foreign = This is not a Balok replay, nor one of TETR.IO.
problem-no-moves = No piece was placed in this game.
note-size = the board is now { $size }
note-quiz = the fumen's next pieces and hold replace yours, and Undo brings yours back
note-long-queue = only the first { $kept } of the fumen's { $all } pieces are kept
note-no-hold = { $rules ->
    [classic] classic rules have no hold, so the held { $piece } is not used until you choose modern ones
   *[other] these rules have no hold, so the held { $piece } is not used
}
note-modern-for-hold = the fumen has a held piece, so it opens under modern rules
note-cut-off = filled cells are cut off ({ $cells }), and Undo brings them back
note-usual-bot = the bot is now { $bot }, the usual one for these rules

## The lesson

learn-title = Watch an algorithm think
learn-lead = It tries every rotation and column (brute force), then takes the best placement now (greedy).
chapters = The lesson
chapter-matrix = Matrix
chapter-matrix-text = The board is a matrix of { $height } rows and { $width } columns: 1 for a filled cell, 0 for an empty one. Row 0 is on top, so a falling piece's row numbers grow. A row of ones is complete, and goes.
chapter-sweep = Sweep
chapter-sweep-text = Drop the piece in column 0, then 1, and on to the right wall. Each trial is compared with the best so far, drawn in outline. No column is skipped: that is the brute force.
chapter-priorities = Priorities
chapter-priorities-text = The priorities are asked in order, as a dictionary orders words: the first on which two trials differ decides. { $order ->
    [usual] The usual order is: complete rows, bring rows nearest to full, leave no holes, go deepest.
   *[other] Your bot's order is: { $order }.
}
chapter-weights = Weights
chapter-weights-text = Your bot from the lab has weights in place of priorities. Each feature of a trial is multiplied by its weight, and the products are added up. The trial with the higher sum wins.
about-depth = sum of its row numbers
chapter-turn = Turn
chapter-turn-text = At the wall, the best trial is kept as the winner of this rotation. Then the piece turns 90° clockwise and sweeps again. A T has four shapes, an S two, and an O only one.
chapter-winners = Winners
chapter-winners-text = The rotations' winners meet, by the same priorities. The best is played at once, with no thought of the next piece and no going back: that is the greedy choice.
chapter-winners-by-weights-text = The rotations' winners meet, by the same sum. The best is played at once, with no thought of the next piece and no going back: that is the greedy choice.
film-restart = Start again
film-back = Step back
film-forward = Step forward
film-next-piece = Next piece
film-play = Run
film-pause = Pause
film-pace = Pace
film-pace-value = { $rate } a second
film-progress = Piece { $piece }, step { $step } of { $steps }
contest-priority = Priority
contest-term = Feature × weight
contest-this = This one
contest-best = Best so far
contest-runner-up = Runner-up
contest-decides = decides
contest-key = 8x2 means two rows with 8 cells.
winners = Each rotation's winner
lab-title = Change it, and measure it
lab-lead = Does the order matter? Can you invent a better feature? Every change plays the same games, on a small board so that they end soon. The bot above follows your change too.
lab-method = How placements are ranked
lab-priorities = Priorities
lab-weights = Weights
lab-file = Bot file
lab-file-label = Your bot, as the file that the command line reads
lab-file-own = Your own features, by formula.
lab-file-weights = The placement with the highest sum is played.
lab-file-fault = Line { $line }: { $message }
lab-file-sound = The file has no mistake.
lab-file-unstored = The browser would not store it, so save it before you leave.
lab-file-earlier = Back to the file before
lab-file-open = Open file
lab-file-save = Save file
lab-file-analyse = Use in Analyse
lab-file-command = The command line gives the same figure for the saved file:
lab-help = What a formula can use
lab-help-lists = Lists, of the board after the move: heights, column_holes, steps (right minus left) and fills (by row, from the top).
lab-help-operations = Operations: + - * /, comparisons (1 or 0), abs, sum, min, max, indices such as heights[-1], and slices such as heights[1:4].
lab-help-priorities = In place of [weights], a line at the top can rank features: priorities = ["lines", "less rough"].
lab-help-numbers = Numbers: width, height, your own features above, and these:
lab-your-bot = your bot
lab-why = Why does it lose?
lab-why-working = Playing its games again, with one habit corrected at a time…
lab-why-apply = Apply this change
lab-why-undo = Take the change back
lab-why-evidence = The experiments and the positions
lab-watch = Watch it think
lab-csv = Save CSV
lab-try = Try { $number }
lab-restore = Bring back
lab-restore-try = Bring back try { $number }
lab-first-game = its first game is a long one…
lab-interrupted = interrupted after { $games } of its games; bring it back to finish it
lab-no-difference = It cannot be compared with try { $number }, since { $why ->
    [capped] some games were stopped before they ended.
   *[count] they did not play the same number of games.
}
lab-weights-text = Add everything up instead, each feature times its weight. These start as Pierre Dellacherie's.
about-landing_height = How high the piece lands
about-eroded_cells = Rows completed, times the piece's cells in them
about-row_transitions = Changes between filled and empty along the rows
about-column_transitions = The same down the columns
about-holes = Empty cells with a filled one above
about-wells = Narrow gaps; deep ones count more
lab-up = Move { $what } up
lab-down = Move { $what } down
lab-invitation = Move a priority, try the weights, or write a bot file. Each try adds a bar here.
lab-difference = Against try { $number }, on the same pieces: { $mean } lines a game (95% interval { $low } to { $high }). { $verdict ->
    [real] That is more than noise.
   *[noise] That could be noise.
}
lab-before = before: { $mean }
lab-reset = Reset
lab-weights-run = weights, from the top: { $list }
chart-title = Mean lines a game
chart-key = Bars are on a logarithmic scale. Whiskers are 95% intervals.
chart-games = { $games } games
chart-so-far = still playing; games so far: { $games }
chart-interval = { $low } to { $high }, { $games } games
chart-capped = { $capped } of { $games } games stopped before they ended
beyond-title = Beyond greedy
beyond-lead = The best move at each step is not the best game.
trap-title = A trap
trap-text = The J can complete two rows at once, but it plugs the well. Shown that an I comes next, the same bot waits, and the I takes four.
trap-greedy = Greedy
trap-ahead = Looking ahead
trap-then = Then the I
ladder-title = Lookahead and learning
ladder-text = All play on 10x10 by the same search. Seeing one piece ahead helps, and a better way to rank moves helps far more. The survivor has learned the risk of topping out.
ladder-greedy = The four priorities
ladder-ahead = The same, one piece ahead
ladder-weights = Dellacherie's weights
ladder-survivor = survivor
ladder-run = Add the survivor (fetches its model)
exact-title = The exact optimum
exact-text = On a 4x5 board every position can be worked out, and so can the best possible play. These means are exact, and your browser has just computed them.
exact-best = The best possible
exact-share = { $share }% of the best

## Analysing

analyse-title = Analyse a position
analyse-paint = Click or drag to paint. By keyboard, use the arrows and Space.
analyse-filled = Row { $row }, column { $column }: filled
analyse-empty = Row { $row }, column { $column }: empty
undo = Undo
redo = Redo
analyse-clear = Clear
analyse-enlarge = Enlarge
analyse-position = Position
rules = Rules
rules-name = { $name ->
    [classic] Classic
    [modern] Modern
    [tetrio] TETR.IO
   *[other] { $name }
}
rules-changed = { $rules } ({ $changes })
width = Width
height = Height
piece = Piece
next = Next
hold = Hold
none = None
bot = Bot
back-to-back = Back-to-back
combo = Combo
chain = Back-to-back chain
incoming-rows = Incoming rows
garbage-rows = Rows of the stack that came as garbage: { $rows }
paste-label = Paste a board, a fumen or a link
paste-load = Load
paste-page = Page (1 to { $pages })
export = Share
export-svg = Save SVG
export-png = Save PNG
export-series = Figures for a report
export-figure = { $format }: { $title }
bot-yours = yours, from the lab
bot-linked = the file in the link
export-fumen = Fumen
export-link = Link
export-result = Text to copy
export-copied = Copied.
ranking = Placements, best first: { $count }
ranking-chosen = chosen
ranking-order = The few that it looks at most closely come first, so the figures may be out of order.
ranking-why = Why this one
ranking-why-not = Why not this one
goal = Goal
goal-attack = Attack
goal-sprint = Sprint
goal-dig = Dig
goal-points = Points
goal-unused = This bot ranks moves alike for every goal. Only striker and the coach play for one, on a board of 10x20.
rows-to-go = Rows to go
rows-to-go-all = All
perfect-title = Perfect clear
perfect-found = The known pieces make a perfect clear.
perfect-none = The known pieces make no perfect clear.
perfect-spoiled = The known pieces make a perfect clear, but the incoming garbage could rise first.
perfect-unknown = No perfect clear takes seven pieces or fewer. Whether there is a longer one is not known: the search reached its limit.
perfect-fate = On the bot's choice: { $fate }
ranking-plan = The plan
keys-to-press = Keys: { $keys }

## Playing and reviewing

play-title = Play
mode = Game
rules-and-mode = { $rules }: { $mode }
mode-marathon = marathon
mode-sprint = 40-line sprint
mode-ultra = two-minute ultra
mode-dig = dig
mode-versus = versus a bot
speed = Rows a second
level = Level
opponent = Opponent
opponent-pace = The bot's pieces a second
score = Score
lines = Lines
time = Time
to-go = To go
sent = Sent
surge = Surge
pps = PPS
pps-about = Pieces a second
apm = APM
apm-about = Attack a minute
faults = Faults
faults-about = Finesse faults: key presses beyond the fewest
incoming = Rows on their way: { $rows }
play-field = The game. { $left } and { $right } move the piece, and { $drop } drops it.
play-start = Start
play-resume = Go on
play-pause = Pause
play-new = New game
play-retry = Same pieces again
play-hint = Hint
play-review = Review
play-last = Review the last game
play-save = Save replay
play-open = Open replay
play-seed = Seed { $seed }. This page's address gives others the same pieces.
play-mode-later = This applies to your next game.
play-no-link = This game comes from a replay, and no link gives its pieces.
play-waiting = The piece waits until you move it.
play-assisted = No high score: this game had a hint or an undo, or was played on from a review.
play-assisted-mark = No high score
status-playing = Unfinished
status-paused = Paused
status-toppedOut = Game over
status-finished = Finished
status-won = You win
controls = Keys and repeat
key-left = Left
key-right = Right
key-down = Down
key-turn = Turn
key-turnBack = Turn back
key-halfTurn = Half turn
key-hold = Hold
key-drop = Drop
key-space = Space
key-faster = Faster bot
key-slower = Slower bot
keys-change = Change keys
keys-done = Done
keys-choose = Choose an action, and then press its new key.
keys-press = Press a key for “{ $action }”, or Esc to leave it as it is.
keys-bound = “{ $action }” is now on { $keys }.
keys-taken = That key was for “{ $action }”, which is now on { $keys }.
keys-reserved = The page or the browser needs that key, so it cannot be chosen.
keys-unstored = The keys could not be stored, so this lasts only until the page closes.
keys-usual = Back to the usual keys
keys-are-usual = The keys are the usual ones again.
scores-title = High scores · { $game }
scores-rank = Place
scores-speed = Speed
scores-date = Date
scores-about = A game counts when it ends, unless it had a hint or an undo.
scores-about-race = A game counts when it reaches the goal, unless it had a hint or an undo.
scores-place = Number { $place } in the high scores.
repeat-delay = Repeat delay
repeat-interval = Repeat interval
repeat-down = Down interval
recent-title = Recent games
recent-figures = Score { $score }, pieces { $pieces }
recent-current = On the board
recent-download = Download
recent-action = { $action }: { $game }
recent-unstored = The browser would not store this game, so it goes when the page closes. Download it to keep it.
plan-back = Back in the plan
plan-on = On in the plan
plan-place = Plan: { $number } of { $moves }
plan-marks = Marked cells: { $cells }. Their columns: { $columns }.
figures = Figures
drill-start = Drill these moves
drill-title = Drill
drill-progress = Drill: { $solved } of { $all } solved
drill-right = Right!
drill-about = Find a good move in each position. One that you miss, or take a hint for, comes round again. A drill is not saved, and enters no high score.
drill-objection = Undo to try the coach's move, or go on. The position comes round again.
drill-back = Back to the review
status-solved = All solved
review-summary = Summary
review-grading = Grading: { $done } of { $moves }
review-faults = Finesse faults: { $count }
review-to-go = To go: { $rows }
review-hold = Hold: { $piece }
review-pieces = Pieces: { $pieces }
faults-name = Finesse faults
review-keys-plan = The plan
review-keys-moves = Moves
review-keys-mistakes = Mistakes
review-keys-ends = First, last
review-title = Review
review-move = Move { $number } of { $moves }
review-back-to-back = Back-to-back{ $chain ->
    [0] { "" }
   *[other] { " " }×{ $chain }
}
review-combo = Combo: { $count }
review-announced = Announced during this piece: { $rows }
review-inaccuracy = Next inaccuracy
review-keys-inaccuracies = Inaccuracies
review-surge = Surge: { $rows }
review-previous = Previous move
review-next = Next move
review-previous-mistake = Previous mistake
review-mistake = Next mistake
review-analyse = Analyse this position
review-play-on = Play on from here
review-close = Back to the game
review-plot = The room that was left. Dots mark mistakes and blunders.
review-tally = Best moves: { $best }. Mistakes: { $mistakes }. Blunders: { $blunders }.
problem-worker = Part of the page did not load. Check the connection, and reload it.

## TETR.IO's replays

import-invitation = Open or drop a TETR.IO replay (.ttrm or .ttr) to review it, or several matches for a report.
import-privacy = The file never leaves your browser. Balok is not affiliated with TETR.IO.
import-title = Choose a game to review
import-round = Round { $round }
import-player = Player
import-pieces = Pieces
import-attack = Attack
import-won = won
import-game = Round { $round }, { $player }
import-back = Back to the list
import-played-on = This game goes on from a TETR.IO replay, and the garbage comes as it did there.
import-recent = On from a TETR.IO replay
report-title = Why do I lose?
report-whose = Whose report?
report-progress = The coach has been through { $done } of { $all } rounds.
report-practise = What to practise
report-drill = { $count ->
    [1] Drill 1 position
   *[other] Drill { $count } positions
}
report-timelines = A timeline shows both stacks. Red bars are the attacks that came at each, and the dashed line is where a lost round turned. Choose any point to review it.
report-review = Review: { $place }
report-back = Back to the report

## The best plan, and the puzzle

best-title = The best possible
best-text = The most rows that these pieces can complete, beside what the bot makes of them one at a time.
best-find = Find the best plan
best-cancel = Cancel the search
best-searching = Searching…
best-as-puzzle = Try it as a puzzle
best-rows = Rows so far: { $rows }.
best-slip = Here the best is lost.
best-move = Move { $number } of { $count }
puzzle-title = Can you beat greedy?
puzzle-lead = You can see all the pieces, and the bot sees one at a time. Complete as many rows as you can, and then compare.
puzzle-keys = Tap the board to aim. With the board in focus, ← and → move the piece, ↑ turns it, ↓ drops it, and Backspace takes a move back.
puzzle-left = Move the piece left
puzzle-right = Move the piece right
puzzle-turn = Turn the piece
puzzle-drop = Drop the piece
puzzle-too-high = The piece would rest too high there.
puzzle-yours = Your plan
puzzle-back = Take a move back
puzzle-again = Start the puzzle again
puzzle-new = Another puzzle
puzzle-share = Share this puzzle
