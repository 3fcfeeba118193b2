## Shared

chosen = chosen
game-over = Game over
span = { $low } to { $high }
heading-bot = bot
heading-credit = credit
heading-rotation = rotation
heading-column = column
heading-score = score
heading-feature = feature
heading-weight = weight
heading-runner-up = runner-up
heading-asked = asked
heading-gain = gain
heading-games = games
heading-mean = mean lines
heading-interval = 95% interval
heading-median = median
heading-range = range
heading-speed = pieces/s
heading-tried = tries/piece
heading-place = #
heading-lead = lead
millions = { $number }M
thousands = { $number }k

## balok bots

bots-hint =
    To make your own, run `balok bots dellacherie > mine.toml`, edit the file,
    and pass it as `--bot mine.toml`.

## balok explain

explain-intro = The { $bot } bot tried { $count } { $count ->
    [1] placement
    *[other] placements
} of the { $piece } on a { $size } board.
explain-intro-program = { $bot } was asked where the { $piece } goes on a { $size } board.
explain-chosen = Chosen: { $place }
explain-runner-up = Runner-up: { $place }
explain-asked = Asked: { $place }
explain-cells = The chosen cells, as [row, column]: { $cells }
explain-winners = Each rotation's best.
explain-every-placement = Every placement, in the order tried. A star marks each rotation's best.
explain-held-against = Each trial is compared with its rotation's best, and each of those with the choice.
explain-winners-and-others = Each rotation's best, with a star, and any other placement that is named here. Each is compared with the choice.
explain-how-won = How each rotation was won
explain-example = this is an example. For a board of your own, run `balok explain board.txt --piece T`
explain-why = Why
explain-why-not = Why not rotation { $rotation }, column { $column }?
explain-figures-written = { $count } { $count ->
    [1] figure is
    *[other] figures are
} in { $folder }
figure-ending = a picture is saved as SVG or PNG; end the name in .svg or .png, which { $file } does not
folder-expected = expected a folder, and { $folder } is not one
figure-no-png = this build of Balok has no `png` feature, so it draws figures as SVG only
folder-in-the-way = { $file } is in the way: Balok did not write it, or it has been changed since. Move it, or choose another folder
folder-changed-file = { $file } is from an earlier run, and is left there because it has been changed

## balok simulate

simulate-title = Classic rules on { $size }, { $dealing }, { $preview }, seed { $seed }
simulate-title-given = Classic rules on { $size }, given pieces, { $preview }
simulate-plot-title = { $conditions }, { $games } games
simulate-progress = { $games } of { $all } games, { $pieces } pieces
simulate-long-games = these games seldom end, and may take hours or years; press Ctrl-C for what is known so far, or use --estimate, --max-pieces or a smaller --size
simulate-interrupted = Stopped early. Every game that had begun is counted.
simulate-capped = { $bot }: { $capped } of { $games } games were stopped before they ended, so its mean is a lower bound.
simulate-per-top-out = If its risk is the same all through a game, its mean is about { $lines }: all lines over its top-outs ({ $ended }).
simulate-still-going = Games still going (%)
simulate-unfair = The bots did not get the same chance, so they are not compared.
simulate-ahead = { $better } beats { $worse } by { $lines } lines a game (95% interval { $interval }): more than noise ({ $p }).
simulate-within-noise = { $better } leads { $worse } by { $lines } lines a game (95% interval { $interval }): that could be noise ({ $p }).
simulate-level = { $better } and { $worse } made the same number of lines.
simulate-many-pairs = Among this many bots, some pair can differ that much by luck.
simulate-capped-gap = That counts stopped games only as far as they got.
simulate-mean-axis = Mean lines, with the 95% interval
simulate-ranking = Each played the same { $games } games. The lead is over the next in the table, and a star marks one that is more than noise among so many bots.
simulate-ranking-capped = A mean with >= counts games that were stopped before they ended, so it is a lower bound.

## balok verify

verify-agrees = { $program } makes the same move as { $bot } in all { $positions } positions, on { $sizes }.
verify-differs = { $program } makes the same move as { $bot } in { $agreed } of { $positions } positions, on { $sizes }.
verify-first = The first difference: the { $piece } on { $size } ({ $topic })
verify-expected = Expected: { $place }
verify-answered = Answered: rotation { $rotation }, column { $column }
verify-one-piece = Every difference is with the { $piece }, so look at its shapes.
verify-right-wall = In every difference the expected move touches the right wall, so see whether the last column is tried.
verify-decides = < decides
verify-illegal = That answer is not a legal move: { $cause }.
verify-remark = The program's own reason: { $remark }
verify-question = It was sent these lines. Paste them into it to see it happen, with its standard error:
heading-topic = topic
heading-positions = positions
heading-agreed = the same
heading-expected = expected
heading-answered = answered
topic-ties = ties
topic-walls = the walls
topic-four_rows = four rows
topic-holes = holes
topic-full_top = a full top
topic-games = real games

## Screens

paused = Paused
assisted = assisted
language-name = English
too-small = Paused. This screen needs { $needs } characters, and the window has { $has }. Make it larger.
problem-title = Something is not right
problem-dismiss = Press Enter to go on.
label-next = Next
label-score = Score
label-lines = Lines
label-pieces = Pieces
label-time = Time
label-best = Best
label-date = Date

## The menu

menu-play = Play
menu-play-about = Complete rows, and keep the stack below the top.
menu-practice = Practice
menu-practice-about = A coach stops you after a clearly worse move, says why, and offers to undo it.
menu-watch = Watch a bot think
menu-watch-about = It tries every rotation and column (brute force), then takes the best one now (greedy).
menu-race = Race two bots
menu-race-about = The priority bot against a weighted one, on the same pieces.
menu-review = Review the last game
menu-review-about = Every move graded, with the better one beside it.
menu-scores = High scores
menu-scores-about = Your best games on the size below.
menu-size = Size
menu-size-about = Columns by rows. `balok play --size WxH` takes others.
menu-speed = Speed
menu-speed-about = The rows that a piece falls in a second.
menu-bot = Bot
menu-bot-about = The one to watch, or to meet in versus. `balok bots` says where each comes from.
menu-language = Language
menu-language-about = To keep a choice, put it in the settings: see `balok settings`.

## Playing

play-about = { $size }, speed { $speed }
play-waiting = The piece waits until you move it.
play-hint = { $bot } plays { $place }.
play-place = Number { $place } in the high scores.

## Watching

pace-trials = { $rate } trials/s
pace-pieces = { $rate } pieces/s
pace-full = full speed
watch-totals = pieces { $pieces }  lines { $lines }
watch-this = this
watch-best = best
watch-place = rotation, column
watch-winners = Each rotation's winner

## Reviewing

review-title = Move { $number } of { $moves }
review-by = coach: { $bot }
review-yours = Yours
review-coach = Coach's
review-quality = Position { $quality }/100
review-tally = best moves: { $best }   ? mistakes: { $mistakes }   X blunders: { $blunders }

## Scores and settings

scores-title = High scores, classic rules on { $size }
scores-none = No games yet.
settings-places =
    Settings: { $settings }
    Scores:   { $scores }
    Replays:  { $replays }
settings-none = There is no settings file yet. `balok settings --create` writes one to edit.

## The line of keys

bar-again = new game
bar-back = back
bar-change = change
bar-down = down
bar-drop = drop
bar-go-on = go on
bar-hand-back = hand back
bar-help = help
bar-hint = hint
bar-mistake = mistake
bar-move = move
bar-open = open
bar-pace = pace
bar-pause = pause
bar-piece = piece
bar-play-on = play on
bar-quit = quit
bar-review = review
bar-rotation = rotation
bar-select = select
bar-shift = shift
bar-step = step
bar-take-over = take over
bar-turn = turn
bar-undo = undo

## Help

help-play = Fill a row and it goes. A piece that comes to rest above the top ends the game. A hint or an undo marks the game as assisted.
help-watch = The bot drops the piece in every column of every rotation, and holds each trial against the best so far (<>). An arrow points at the winner of the line that decides. 8x2 means two rows with 8 cells. For a weighted bot, each line is a weight times a feature.
help-review = The coach grades each move against its own, by the goal of the game. ** marks the cells that it speaks of, and [T] is the piece that came. The plot shows the room that you had left: it falls as the stack grows and gets holes.
help-menu = Balok is a falling-block game that shows its reasoning. `balok --help` lists what else it can do.
help-footer = Any key closes this page. To change keys, see `balok settings`.
key-left = shift left
key-right = shift right
key-turn = turn clockwise
key-down = down
key-up = up
key-drop = drop
key-hint = show the best move (<>), and why (**)
key-undo = take back the last piece
key-confirm = go on, or review a finished game
key-pause = pause or go on
key-restart = new game
key-indices = show or hide [row, column] numbers
key-matrix = show or hide the 0/1 matrix
key-hand_back = hand back to the bot, after taking over
key-help = this page
key-quit = leave
key-next_trial = forward one trial
key-previous_trial = back one trial
key-next_rotation = forward one rotation
key-previous_rotation = back one rotation
key-next_piece = forward one piece
key-previous_piece = back one piece
key-faster = faster, up to the engine's full speed
key-slower = slower, down to one trial a second
key-take_over = take over from the bot
key-next_move = next move
key-previous_move = previous move
key-next_mistake = next mistake or blunder
key-previous_mistake = previous mistake or blunder
key-next_inaccuracy = next inaccuracy or worse
key-previous_inaccuracy = previous inaccuracy or worse
key-first_move = first move
key-last_move = last move
key-play_on = play on from before this move
key-less = previous value
key-more = next value
key-choose = open

## Plans and estimates

preview = { $pieces ->
    [0] no preview
    *[other] preview of { $pieces }
}
watch-widen = Reasons show in { $columns } columns.
explain-then = Then the { $piece }: { $place }
explain-plan-ends = The bot finds no plan in which the { $piece } fits.
heading-estimate = estimated lines
heading-error = standard error
heading-work = work
estimate-progress = about { $lines } lines
estimate-caveat = An estimate by splitting plays no whole game. To repeat one, give the same seed with `--estimate --work` and the figure above.
estimate-too-short = { $bot }: the run was too short to tell. Give it --estimate with more --seconds or --work, or a smaller --size.
estimate-longest = Its longest plain game got to { $lines } lines.
estimate-played = { $bot }: this is the mean of { $games } plain games.
estimate-unasked = the games of { $bot } are too long to play to their end, so this is an estimate, which takes under a minute; to play them anyway, give --games or --max-pieces
estimate-axis = Estimated lines, with the 95% interval

## balok solve, tune and train

heading-share = of the best
heading-boards = boards reached
solve-title = Exact means under classic rules on { $size }, uniform pieces, no preview
solve-optimal = best possible
solve-progress = working through every board
run-resumed = going on from { $file }
run-stopped = stopped; the same command goes on from { $file }
tune-title = Tuning for { $size }, { $dealing }, no preview
tune-generation = Generation
tune-lines = Lines a game
tune-progress = generation { $number }: { $lines } lines on { $size }
tune-lower-board = Some generations play on a lower board, where games end sooner.
tune-played = On { $games } fresh games (seed { $seed }), the bot makes { $lines } lines a game (95% interval { $interval }).
tune-estimated = Its games are too long for this much --work to play. On fresh pieces (seed { $seed }), the estimate is { $lines } lines a game (95% interval { $interval }).
tune-unchecked = There was too little --work to check the result. Try `balok simulate --estimate` on it.
tune-done = It is in { $file }, for `--bot`.
train-progress = { $boards } boards, error { $error }
train-done =
    Learned from { $boards } boards, with a last error of { $error } in log risk. To measure it:
    balok simulate --size { $size } --bot { $file } --estimate
estimate-interrupted = Stopped early.

## Modern rules

menu-rules = Rules
menu-rules-about = Classic, or a mode under modern or TETR.IO's rules, with hold, five previews and spins.
mode-classic = Classic
mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-versus = Versus
label-hold = Hold
label-level = Level
label-to-go = To go
label-surge = Surge
label-incoming = Incoming
label-attack = Attack
label-pps = PPS
label-apm = APM
label-faults = Faults
bar-hold = hold
key-half_turn = turn half way round
key-turn_back = turn anticlockwise
key-hold = hold the piece, or take the held one
key-faster_opponent = make the opponent faster
key-slower_opponent = make the opponent slower
play-won = You win
play-finished = Finished
forfeit = { $bot } forfeits: { $cause }.
forfeit-more = The whole report is printed when you leave.
scores-title-modern = High scores, { $rules } { $mode } on { $size }
explain-intro-modern = The { $bot } bot tried every move that keys can reach: { $count } on a { $size } board.
explain-keys = Keys: { $keys }
heading-move = move
heading-budget = a move
heading-wins = wins
heading-forfeits = forfeits
heading-pieces = pieces
heading-top-outs = top-outs
heading-attack = sent a piece
budget-nodes = { $nodes } nodes
simulate-title-modern = { $rules } rules on { $size }, bags of seven, five previews, no garbage, seed { $seed }
simulate-title-modern-given = { $rules } rules on { $size }, given pieces, five previews, no garbage
the-fumen = the fumen
perft-result = { $queue }: { $nodes } ways, in { $seconds } s
match-title = { $rules } rules, a piece each in step, seed { $seed }. Games: { $games }
match-rate = { $bot } won { $rate } of the { $games } decided by play (95% interval { $interval }).
match-undecided = No game was decided by play.
match-draws = Draws, where both topped out at once or lasted { $pieces } pieces: { $draws }.
match-forfeit = Game { $game }: { $bot } forfeits: { $cause }.
match-abandoned = one side has forfeited { $games } games in a row, so the match ends here
simulate-title-goal = { $rules } rules on { $size }, bags of seven, five previews, { $goal }, seed { $seed }
simulate-title-goal-given = { $rules } rules on { $size }, given pieces, five previews, { $goal }
simulate-goal-sprint = a sprint of { $rows } rows
simulate-goal-dig = a dig through { $rows } rows of garbage
simulate-goal-points = a marathon of { $rows } rows
heading-finished = finished
heading-mean-pieces = mean pieces
heading-mean-points = mean points
tune-striker-progress = generation { $number }: { $rows } a piece
tune-striker-played = Alone on { $pieces } fresh pieces (seed { $seed }), at the same budget, the bot sends { $rows } rows a piece (95% interval { $interval }).
heading-took = took
mode-modern = { $rules }: { $mode }
help-versus = Outlast the bot. Quads, spins and combos send it rows of garbage. The red bar shows the rows on their way to you, which your own attacks cancel.
match-resigned = Games that { $bot } lost by resigning: { $games }.
resigns = { $bot } resigns.
watch-waiting = Waiting for { $bot } to move.
simulate-forfeited = { $bot } could not go on, and is compared with no other. Only its finished games are counted.
previews = several previews
heading-time = time/move
coach-failed = { $bot } has failed, so it gives no more hints.
explain-perfect = The known pieces make a perfect clear
explain-perfect-step = The { $piece }: { $place }
explain-perfect-unknown = No perfect clear takes seven pieces or fewer. Whether there is a longer one is not known: the search reached its limit.
play-hint-marked = { $bot } plays the marked cells.
play-plan-step = The coach's plan, { $step }
play-perfect-step = The perfect clear, { $step }
watch-finished = Finished. Pieces placed: { $pieces }.
drill-rule = A miss or a hint comes round again.
play-solved = All solved
drill-progress = Drill: { $solved } of { $all } solved
drill-just-solved = Right! Drill: { $solved } of { $all } solved
seen-back-to-back = B2B
seen-yes = yes
seen-combo = Combo
seen-announced = { " " }just in
review-summary = Summary
review-pps = Pieces a second: { $rate }
review-apm = Attack a minute: { $rate }
review-faults = Finesse faults: { $count }
bar-plan = plan
bar-figures = figures
bar-summary = summary
bar-drill = drill these moves
key-next_in_plan = show the next move of the plan
key-previous_in_plan = show the move of the plan before
key-figures = show or hide the coach's figures
key-summary = show or hide the summary
key-drill = drill the moves that cost most, until each is solved
review-no-coach = { $bot } has failed, so this move has no grade.
review-grading = grading: { $done } of { $moves }

## Notes about flags and files

file-format = { $file } is written as { $own }, and not as { $promised }
file-kept-beside = the run was not whole, so { $file } is as it was, and the new rows are in { $draft }
file-kept = { $file } is left as it was, since the run gave no row
flag-unused = { $flag } changes nothing here: { $why }
unused-english-help = help is in English only
unused-given-pieces = --pieces is one game, on the pieces of its file
unused-no-answer = its answer is only in the text, in figures and in --json
unused-no-chance = a choice has no chance in it
unused-no-estimate = it is for --estimate
unused-no-kernel = the kernels play classic rules only
unused-no-program = it is for a program outside, and none is playing
unused-no-striker = it is for a striker under modern rules on 10x20, and none is playing
unused-no-table = it is for the table in the text
unused-no-thinker = it is for a program outside or a striker, under modern rules on 10x20, and neither is playing
unused-old-checkpoint = the run goes on with the weights in its checkpoint, which is too old to say what it began with
unused-traced = a trace is played on one thread, to keep its order
unused-one-move = under modern rules only a striker plans for pieces that are not at hand

## TETR.IO's replays

import-title = Choose a game to review
import-round = round
import-player = player
import-time = time
import-lines = lines
import-attack = attack
import-won = won
import-differs = differs from the file
import-hint = Review one with `balok review FILE --round N --player NAME`.
import-written = Replays written to { $folder }: { $count }

## The best plan

solve-so-far = the best is { $least } to { $most } rows
solve-longer = A larger --seconds or --work may close it.
solve-played = { $bot }, move { $number }
solve-instead = Instead
solve-moves-key = Each move as rotation,column, with the rows that it completes. A ? marks where the best is lost.
solve-stopped = stopped early
solve-tuned = The best plan itself comes from another, faster search, which is not in this table.
heading-rows = rows
heading-search = search
heading-placements = placements
heading-seconds = seconds
heading-depth = pieces
heading-short = falls short in
heading-proved = proved
heading-best-rows = best rows
heading-median-placements = median placements
heading-median-seconds = median seconds
shares-title = { $positions } positions on { $size }, as priority leaves them, seed { $seed }
shares-depth-axis = Pieces
shares-depth-axis-open = Pieces. From { $depth } on, some positions are not proved, so a share may be too high
shares-axis = Share of the best (%), with its 95% interval
shares-key = The best plans know all the pieces, and each bot sees one at a time. The most rows soon is not the longest game.
shares-not-proved = Some positions are not proved, so a share may be too high. The lower end of its interval takes them at their bounds.
shares-interrupted = The run was stopped, so only the positions before the first unfinished one count.
unused-no-position = there are no pieces to search, and no --positions
unused-stopped = the run was stopped

diagnose-written = the changed bot is in { $file }
diagnose-not-written = there is no change to suggest, so { $file } was not written

heading-name = name
heading-agreement = agreement
heading-status = status
mark-status = { $status }
mark-conditions = Moves are checked against { $bot } on { $sizes }. The games are the first of seed { $seed } on { $size }, each stopped after { $pieces } pieces. A slow program plays fewer of them.
mark-differs = it first differs with the { $piece } on { $size }. { $reason }
mark-total = { $agreeing } of { $all } agree in every position.
mark-stopped = Stopped early. { $agreeing } of the { $all } that were marked agree in every position.
mark-passed-over = { $file } is no known kind of program, and gets no row
mark-part = { $file } is taken for a part of a program beside it, and gets no row
mark-file = What was marked: { $file }
mark-page-title = Feedback for { $name }
mark-failure = What went wrong
mark-against-method = Against the method
mark-pages-written = pages of feedback in { $folder }: { $count }

exercises-title = Greedy placement: sheet { $seed }
exercises-key-title = Key to sheet { $seed }
exercises-name = Name: ______________________________
exercises-method = A piece is turned, and dropped straight down. Its column is that of its leftmost cell. The greedy method takes the best placement by four priorities, where a later one only breaks a tie: (1) complete the most rows; (2) of the rows that the piece touches and leaves unfinished, make the fullest as full as can be, and then as many as can be that full; (3) leave the fewest empty cells between the piece and the stack or floor beneath it; (4) go deepest, by the sum of the row numbers of its cells. If all four tie, the lowest rotation wins, and then the leftmost column.
exercises-one = With one piece, give the rotation and the column that the method takes.
exercises-two = With two pieces, do not follow the method: find the one way to drop them, in that order, that completes the most rows. Full rows go before the second piece comes.
exercises-rotations = Each piece and its rotations:
exercises-piece = { $number }. { $first }
exercises-pieces = { $number }. { $first } then { $second }: the most rows
exercises-blank = { $piece }: rotation ____ column ____
exercises-answer = { $number }. { $answer } ({ $topic ->
    [lines] priority 1
    [near_full] priority 2
    [new_holes] priority 3
    [depth] priority 4
    [tie] a tie
   *[trap] a greedy trap
})
exercises-move = { $piece }: { $place }
exercises-runner-up = Runner-up: { $place }
exercises-written = the sheet is in { $sheet }, and its key in { $key }; print them from a browser

## A report

report-ask = Whose report? Type a number or a name:
report-stack = { $player }: rows sent, and the stack
report-skipped = Files or rounds left out: { $count }. Quit to see why.
help-report = The first page has your habits, each with a drill. The second has your figures. Each of the rest is a round, where a digit is the rows of an attack, and + is ten or more. The whole report is printed when you quit.
bar-page = page
bar-loss = next loss
bar-habit = habit
key-next_page = next page
key-previous_page = previous page
key-next_loss = next round that was lost
key-previous_loss = previous round that was lost
key-next_point = next habit, or next move
key-previous_point = previous habit, or previous move
key-open = drill the habit, or review the round from this move
