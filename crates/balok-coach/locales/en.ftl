## Features and priorities

feature-lines = lines
feature-near_full = near full
feature-near_full_rows = near-full rows
feature-new_holes = new holes
feature-depth = depth
feature-landing_height = landing height
feature-eroded_cells = eroded cells
feature-row_transitions = row transitions
feature-column_transitions = column transitions
feature-holes = holes
feature-wells = wells
feature-hole_depth = hole depth
feature-rows_with_holes = rows with holes
feature-diversity = diversity
feature-fullest_row = fullest row
feature-fullest_row_count = fullest rows
feature-aggregate_height = total height
feature-bumpiness = bumpiness
feature-max_height = greatest height

dealing-uniform = uniform pieces
dealing-bag = bags of seven
dealing-uniform-of = pieces drawn from { $letters }
dealing-bag-of = bags of { $letters }

method-priorities = It compares one priority at a time: { $list }.
method-custom = It plays the move that its own code scores highest.
method-random = It plays any placement, by lot.
method-outside = It is a program outside Balok, which chooses its own moves.
method-weights = It plays the highest weighted sum of features.

## A bot file's own features

aim-less = less { $what }
aim-more = more { $what }
same-aim = Both have { $what } at { $x }.
better-aim = The value of { $what } is { $x } for { $a }, and { $y } for { $b }; { $wish ->
    [more] more
    *[less] less
} is better.
method-before-clearing = It measures the board before full rows go.
feature-unused = { $bot } defines `{ $name }` and does not use it; add it to the priorities, or give it a weight
stand-in-formulas = the formulas of { $bot } do not fit { $size }, so here { $other } plays in its place

## Placements

placement = rotation { $rotation }, column { $column }
name-column = column { $column }
name-turned = rotation { $rotation } at column { $column }
name-tuck = the tuck at rotation { $rotation }, column { $column }
name-with-row = { $name } (row { $row })
name-coach = the coach's move
name-player = your move
name-players = the move by { $player }
loses-on = loses on { $what }
loses-most-on = loses most on { $what }
loses-tie = ties, but tried later

## Reasons. $a is the better placement and has $x of the feature; $b has $y.
## $xs and $ys are those counts in words.

count = { $n ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    *[other] { $n }
}
nothing-fits = The { $piece } fits nowhere: every placement has a cell above row 0, so the game is over.
asked-does-not-fit = There the piece would rest with a cell above row 0, so it does not fit.
asked-is-the-choice = That is the choice.
asked-same-shape = Rotation { $asked } has the same shape as rotation { $tried }.
no-opinion = The bot sees no way on from here, and names no move.
only-one-fits = It is the only placement that fits.
only-one-in-rotation = It is the only placement that fits in this rotation.
tie = { $a } and { $b } tie, so the one tried first wins.
same-lines = { $x ->
    [0] Neither completes a row.
    [1] Both complete one row.
    *[other] Both complete { $xs } rows.
}
better-lines = { $a } completes { $xs } { $x ->
    [1] row
    *[other] rows
}, and { $b } completes { $ys }.
same-near_full = { $x ->
    [0] Neither touches a row that stays unfinished.
    *[other] Both bring a row to { $x } of { $width }.
}
better-near_full = { $a } brings a row to { $x } of { $width }, and { $b } { $y ->
    [0] touches no row that stays unfinished.
    *[other] only to { $y }.
}
better-near_full_rows = { $a } does that for { $xs } rows, and { $b } for { $ys }.
same-new_holes = { $x ->
    [0] Neither covers an empty cell.
    [1] Both cover one empty cell.
    *[other] Both cover { $xs } empty cells.
}
better-new_holes = { $a } covers { $x ->
    [0] no empty cell
    [1] one empty cell
    *[other] { $xs } empty cells
}, and { $b } covers { $ys }.
same-depth = Both go equally deep.
better-depth = { $a } goes deeper: its row numbers add up to { $x }, against { $y } for { $b }.
same-fullest_row = { $x ->
    [0] Both empty the board.
    *[other] Both leave the fullest row at { $x } of { $width }.
}
better-fullest_row = { $a } leaves the fullest row at { $x } of { $width }, and { $b } at { $y }.
better-fullest_row_count = { $a } leaves { $xs } rows that full, and { $b } leaves { $ys }.
better-wells = { $b } leaves a deeper well.
better-landing_height = { $a } lands lower.
better-row_transitions = { $a } fits more snugly.

same-score = Both score { $score }.
better-score = { $a } scores { $x }, and { $b } scores { $y }.
term = { $what } ({ $x } against { $y }: { $points })
gains-one = { $a } gains on { $first }.
gains-two = { $a } gains most on { $first } and { $second }.
gives-up = It gives up most on { $first }.

## Coaching

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
as-good = The coach rates { $a } as highly as its own.
needless-end = The piece came to rest above row 0, which ends the game. The coach's move still fits.

## Board files

note-full-row = line { $line } is a full row, so it is removed
note-upside-down = line { $line } is an empty row beneath filled ones; is the board upside down?
note-blank-margin = the blank fields at the ends of the rows are not counted as cells
note-walls = the outer columns and the floor are taken for walls, and passed over
note-heading = line { $line } is taken for a heading or a remark, and passed over
note-row-numbers = the numbers beside the rows are taken for row numbers, and passed over
note-falling-piece = the piece at line { $line } is still falling, so it is left out
note-outline = a ghost or a hint is read as empty cells, and any other piece as part of the stack

## Figures

figure-chosen = The { $piece } goes to { $place }
figure-game-over = Game over
figure-about = The { $bot } bot tried { $count } { $count ->
    [1] placement
    *[other] placements
} on a { $size } board.
tried-with-misfits = With those that do not fit, it tried { $count } in all.
tried-in-all = With those that do not fit, and those of later pieces, it tried { $count } in all.
figure-about-program = The { $bot } bot plays on a { $size } board.
figure-rotation = Rotation { $rotation }
figure-column = column
figure-score = score
figure-too-high = too high
figure-piece = piece
figure-turns = rotation
figure-row = top row
figure-entry = way in
figure-way = { $way ->
    *[drop] drop
    [tuck] tuck
    [mini] mini
    [full] spin
}
figure-term = { $what } (weight { $weight })
figure-choice = Chosen
figure-winner = Winner
figure-runner-up = Runner-up
figure-asked = Asked
figure-position = The position: where does the { $piece } go?
figure-next = Next: { $next }.
figure-held = In the hold: { $piece }.
figure-board = Board
figure-matrix = Matrix
figure-sweep = Sweeping rotation { $rotation }
figure-after = The board after the move
figure-landed = The piece lands
figure-left = The board that is left
figure-cleared = { $x ->
    [0] It completes no row, so none is removed.
    [1] It completes one row, drawn darker. That row is removed, and those above it move down.
    *[other] It completes { $xs } rows, drawn darker. They are removed, and those above them move down.
}
figure-plan = The plan for the next pieces
figure-plan-after = The plan that starts with { $place }
figure-passed-over = On the bot's choice: { $fate }
fumen-cropped = (Too tall for a fumen: this page has rows { $from } to { $to } from the floor.)
figure-move = Move { $n }
figure-plan-ends = The bot finds no plan in which the { $piece } fits.
figure-why-not = Why not rotation { $rotation }, column { $column }?
figure-key-matrix = In the matrix, 1 is a filled cell and 0 an empty one. Rows count from the top and columns from the left, both from 0. A placement's column is that of its leftmost cell.
figure-key-sweep = Each trial is compared with this rotation's winner.
figure-key-frames = A thin frame marks each rotation's winner, and a thick one the choice. Each trial is compared with its rotation's winner, and each winner with the choice.
figure-key-brackets = Brackets mark the priority on which a placement loses.
figure-key-terms = Each feature on which the two differ is listed with its weight.
figure-key-cropped = Rows below row { $row } are not drawn.
figure-key-plan = Only move 1 is played now. The bot plans again for the next piece.

## How to read a table

key-plans = Each number is the total of a plan.
key-short-plans = { key-plans } A plan that was dropped early or tops out has none.
key-rows = 8x2 means two rows with 8 cells.

## Learned risk and plans

method-risk = It plays the least risk of topping out in the next few dozen pieces, as a trained model sees it. The figures compare moves; they are too hopeful as probabilities.
stand-in-model = { $bot } has no model for { $size }, so it plays with the one for { $model }; any risks shown are those of that board
stand-in-risk = { $bot } has no model for boards of the width of { $size }, so it plays by the weights of { $other }; `balok train` makes one
figure-risk = risk
loses-on-risk = riskier
loses-shortlist = not looked at closely
loses-top-out = tops out
risk-lower = { $b } is { $ratio } times as risky as { $a }, by the model ({ $y } against { $x }).
risk-shortlist = { $b } was not among the few that the bot looked at closely, though the model puts its risk at { $y }, against { $x } for { $a }.
seen = What can be seen: { $what }
seen-against = Against that, { $what }
seen-nothing = The two boards differ in no plain way.
with-plans = Every plan for the next pieces, { $next }, was tried, and each move is judged with its best.
with-some-plans = Each is judged with the best plan found for { $next }: the bot kept only some lines.
better-sum = In { $what }, the plan of { $a } totals { $x }, against { $y } for that of { $b }.
plan-tops-out = After { $b }, every plan that the bot tried tops out sooner than after { $a }.
loses-pruned = dropped early as weak
plan-pruned = Part way through the next pieces, the plans after { $b } had fallen behind, so the bot dropped them. Those after { $a } were followed further.

## Modern moves. $way is drop, tuck, mini or full.

landing = { $piece }, { $place }{ $way ->
    *[drop] { "" }
    [tuck] , tuck
    [mini] , mini
    [full] , spin
}
name-landing = the { $piece } { $way ->
    *[drop] in
    [tuck] tucked in
    [mini] spun (mini) into
    [full] spun into
} rotation { $rotation } at column { $column }
name-this = this move
nothing-fits-modern = The { $piece } has no room to enter, or to rest with a cell in view, so the game is over.
clear-plain = { $lines ->
    [1] single
    [2] double
    [3] triple
    *[other] quad
}
clear-full = { $lines ->
    [0] { $piece }-spin
    *[other] { $piece }-spin { clear-plain }
}
clear-mini = mini { clear-full }
clear-perfect = perfect clear
clear-back-to-back = back-to-back { $clear }
clear-chain = { $clear }, run of { $chain }
clear-combo = { $clear }, combo { $combo }
input-left = left
input-right = right
input-down = down
input-turn = turn
input-turn_back = turn back
input-half_turn = half turn
input-hold = hold
input-sink = down all the way
input-drop = drop
suggested = This is the move of { $bot }. { $remark }
preferred = The bot puts { $a } before { $b }.
loses-preferred = ranked lower
loses-on-score = scores less
stand-in-outside = { $bot } is a program outside Balok, so here { $other } plays in its place

## A striker's plans

method-attack = It plans through the next pieces and the hold, and plays the move that starts the plan with the highest score. With time for it, the best few then play on past the previews, and that decides.
stand-in-attack = { $bot } plans only under modern rules on 10x20, so here it plays by the weights of { $other }
plan-finishes = The plan after { $a } reaches the goal sooner than any that was found after { $b }.
loses-goal = reaches the goal later
figure-future = past previews
future-better = Past the previews, over several ways in which the pieces could come, { $a } comes to { $x } on average, and { $b } to { $y }.
future-untried = { $a } was followed past the previews, and { $b } was not.
loses-future = worse past the previews
aspect-attack = rows sent
aspect-delay = attack delay
aspect-plain_clears = plain clears
aspect-plain_rows = plain rows
aspect-quads = quads
aspect-minis = mini spins
aspect-spin_singles = T-spin singles
aspect-spin_doubles = T-spin doubles
aspect-spin_triples = T-spin triples
aspect-combos = combos
aspect-wasted_ts = wasted Ts
aspect-exposure = time spent high
aspect-back_to_back = back-to-back
aspect-held_t = a held T
aspect-held_i = a held I
aspect-height = height
aspect-danger = a high middle
aspect-open_slots = unfilled slots
aspect-single_slots = single slots
aspect-double_slots = double slots
aspect-triple_slots = triple slots
aspect-slot_wait = the wait for a T
aspect-overhangs = overhangs
aspect-cavities = closed holes
aspect-hole_rows = rows with holes
aspect-cover = cells on holes
aspect-top_cover = top hole's cover
aspect-row_changes = row transitions
aspect-roofs = roofs
aspect-bumps = bumps
aspect-cliffs = cliffs
aspect-crevices = crevices
aspect-ready_rows = rows ready for I
aspect-well_at_wall = well at a wall
aspect-well_near_wall = well near a wall
aspect-parity = parity
aspect-other_spins = other pieces' spins
aspect-chain = a run's first clears
aspect-surge = stored surge
aspect-open_combo = an open combo
aspect-points = points
aspect-finish = a sooner finish
aspect-keys = key presses
aspect-covering = covering any cell
aspect-dug = garbage cleared
aspect-first_gaps = gaps over hole 1
aspect-second_gaps = gaps over hole 2
aspect-third_gaps = gaps over hole 3
aspect-later_gaps = gaps over later holes
aspect-gap_runs = separate gaps
aspect-covering_rows = rows over holes
aspect-risen = garbage let in

## The steps of a search

step-trial = Sweeping rotation { $rotation }: column { $column }
step-rotation-winner = Column { $column } wins rotation { $rotation }
step-final = Comparing the rotations' winners
step-choice = Chosen: rotation { $rotation }, column { $column }
step-first = The first trial is the best so far.
step-better = Better: this is the new best.
step-tie = A tie: the earlier one stays.
step-worse = Worse: the best so far stays.
figure-by-hold = { $piece }, by holding

press-all-the-way = { $shift } all the way

## Advice to a player. A deed, a prospect or a fault follows its subject, $a.
## $n is a count, and $ns the same in words.

number = { $n ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    *[other] { $n }
}
rows = { $n ->
    [1] one row
    *[other] { $ns } rows
}
next-pieces = { $n ->
    [1] the next piece
    *[other] the next { $ns } pieces
}
subject-piece = the { $piece }
pieces-later = { $n ->
    [1] with the next piece
    *[other] { $ns } pieces later
}
subject-coach = the coach's { $piece }
subject-by-hold = with the { $held } held, { $name }
one-clause = { $a } { $first }.
two-clauses = { $a } { $first }, and { $second }.
danger-lost = No plan that was tried has room for the next pieces: { $sentence }
danger-now = The stack is near the top: { $sentence }
danger-coming = The garbage on its way would take the stack near the top: { $sentence }

deed-finishes = clears the last row
deed-big-clear = makes a { $clear }{ $n ->
    [0] { "" }
    *[other] { " " }that sends { rows }
}
deed-cancels = makes a { $clear } that cancels garbage on its way
deed-keeps-combo = clears { rows } to keep the combo going
deed-digs = clears { rows } of garbage
deed-opens-hole = clears { rows } to uncover a hole
deed-clears = clears { rows }
deed-fills-hole = fills a gap beneath an overhang
deed-roofs-slot = puts the roof on a slot
deed-no-clean-place = makes a hole, as every move here does
deed-covers = covers { $n ->
    [1] an empty cell
    *[other] { $ns } empty cells
}
deed-covers-for-now = { deed-covers } for now
deed-stays-low = adds no height
deed-keeps-off-hole = keeps off the next hole to be opened
deed-no-hole = fits without a hole

prospect-finish = leads to the finish { $nth }
prospect-perfect-clear = sets up a perfect clear with { $within }
prospect-passes-over = passes over a perfect clear in { $n ->
    [1] one piece
    *[other] { $ns } pieces
}, { $why }
prospect-plan-passes-over = starts a plan that passes over a perfect clear in { $n ->
    [1] one piece
    *[other] { $ns } pieces
}, { $why }
prospect-combo = sets up { $within } to carry the combo on
prospect-keeps-slot = keeps the slot open for a { $clear } { $nth }
prospect-makes-slot = sets up a { $clear } { $nth }
prospect-keeps-well = keeps the well open for a quad { $nth }
prospect-towards = builds towards a { $clear } { $nth }
prospect-digs = lets { $within } clear { rows } of garbage
prospect-lowers = starts a plan that brings the stack down by { rows }
prospect-slot-for-later = works towards a stack with a slot for a later T
prospect-open-well = keeps the well open
prospect-clears = lets { $within } clear { rows }
prospect-place-for-each = leaves a clean place for every piece
prospect-place-for = leaves a clean place for the { $piece }

excuse-race = which is worth no more than other clears in a race
excuse-one-move = since this bot looks at only one move
excuse-sends-more = for a plan that sends more rows
excuse-stack = for the stack that its own plan leaves
excuse-not-found = which none of the bot's plans came to
excuse-silent = for a reason that the bot does not give

fault-tops-out = leaves no room inside the board for the next pieces, in every plan that was tried
fault-misses-finish = misses the finish
fault-finishes-later = takes longer to finish, in every plan that was tried
fault-loses-perfect-clear = rules out the perfect clear
fault-spoils-slot = spoils the slot for a T-spin
fault-covers-well = covers the well
fault-buries-hole = stacks on the next hole to be opened{ $n ->
    [0] { "" }
    [1] , which one piece could open
    *[other] , which { $ns } pieces could open
}
fault-passes-up = passes up a { $clear } that is ready
fault-covers = makes a hole{ $n ->
    [1] { "" }
    *[other] { " " }by covering { $ns } empty cells
}
fault-covers-for-now = makes a hole that the next pieces have to mend
fault-stays-high = leaves the stack higher, with little room left
fault-lets-garbage-in = cancels less of the garbage on its way
fault-ends-back-to-back = ends the back-to-back run
fault-ends-combo = ends the combo
fault-spends = spends the { $piece } without { $piece ->
    [T] a T-spin
    *[I] a quad
}
fault-clears-fewer = { $n ->
    [0] passes up a clear
    *[other] clears only { rows }
}
fault-no-place = leaves no clean place for the { $piece }
fault-needs-an-i = leaves a deep gap that waits for an I
fault-sends-less = leads to { $n ->
    [0] no attack with the pieces in view, where { $better } rows were possible
    [1] 1 row of attack with the pieces in view, where { $better } were possible
    *[other] { $n } rows of attack with the pieces in view, where { $better } were possible
}
fault-digs-less = digs { $n ->
    [0] no garbage with the pieces in view
    [1] 1 row with the pieces in view, where { $better } were possible
    *[other] { $n } rows with the pieces in view, where { $better } were possible
}
fault-needs-tuck = needs a soft drop, which takes time
fault-hole-later = leads to a new hole with the pieces in view
fault-higher = leaves the stack higher
fault-rougher = leaves a rougher surface
fault-vindicated = is part of a line that makes a { $clear } { $nth }
fault-slight = is nearly as good as the best
fault-none = is behind the best, for no reason that can be seen yet

author-coach = The coach's move
author-perfect-clear = The perfect clear
plan-step = { $n } of { $of }: { $what }

summary-moves = { $n ->
    [0] No move cost much.
    [1] Move { $a } cost most.
    [2] Moves { $a } and { $b } cost most.
    *[other] Moves { $a }, { $b } and { $c } cost most.
}
habit-holes = The habit to break is covering empty cells: look beneath a piece before you drop it.
habit-burying = The habit to break is stacking on holes: find the next one to open, and keep its column free.
habit-height = The habit to break is letting the stack rise: clear rows sooner, above all when garbage is coming.
habit-spending = The habit to break is wasting slots and pieces: keep the T for its slot, and the I for the well.
habit-chains = The habit to break is ending chains early: see whether the next pieces can carry them on.
habit-surface = The habit to break is a rough surface: leave a place for each of the next pieces.
habit-previews = The habit to break is passing up clears: look for one with this piece and the next before you build.

## The best plan for known pieces. $x is a number of rows.

so-many-rows = { $x ->
    [0] no row
    [1] 1 row
   *[other] { $x } rows
}
best-proved = The best plan for { $pieces } completes { so-many-rows }, and it is proved that no plan completes more.
best-open = The best plan found for { $pieces } completes { so-many-rows }. No plan completes more than { $most }, but the search ended before it could close that gap.
best-name = The best plan
best-name-open = The best found
attempt-level = { $bot } completes { so-many-rows } too.
attempt-short = { $bot } completes { so-many-rows }.
plan-leaves-no-place = Piece { $n }, the { $piece }, then has no place.
slip = The slip is move { $n }, the { $piece } at { $place }: after it, the total can be at most { $most }, not { $goal }.
slip-at-the-latest = After move { $n }, the { $piece } at { $place }, the total can be at most { $most }, not { $goal }. The search ended before it could tell whether an earlier move is to blame.
slip-instead = { $how ->
    [sooner] It takes rows now at the price of more later
    [fewer] It passes over rows that it could complete
    [covers] It covers empty cells
   *[shape] It leaves a surface that suits the later pieces less
}. In rotation { $rotation } at column { $column }, it would keep { $goal } within reach.
figure-beside-best = { $bot } beside { $best }: moves { $first } to { $last }
figure-beside-best-once = { $bot } beside { $best }: move { $first }
figure-rows-so-far = rows so far
figure-tree = The search tree of branch and bound
figure-tree-about = For the pieces { $pieces } it finds a plan that completes { so-many-rows }, in { $tried } placements. There may be others as good. It goes depth first, from left to right. Here is the way down to that plan, with some of the branches beside it.
figure-tree-first = The whole tree would be too large, so this is for the first pieces only. { figure-tree-about }
figure-tree-bound = at most { $most }
figure-tree-cut = cut
figure-tree-followed = followed
figure-tree-best = best
figure-tree-key = Each branch has its bound: the most rows that it could complete in all. It is cut if a plan with as many is known by then. On this way down:
figure-tree-level = The { $piece } has { $all } branches, with { $cut } cut.
