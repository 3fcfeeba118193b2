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

## balok bots

bots-hint =
    To make your own, run `balok bots dellacherie > mine.toml`, edit the file,
    and pass it as `--bot mine.toml`.

## balok explain

explain-intro = The { $bot } bot tried { $count } { $count ->
    [1] placement
    *[other] placements
} of the { $piece } on a { $size } board.
explain-chosen = Chosen: { $place }
explain-runner-up = Runner-up: { $place }
explain-asked = Asked: { $place }
explain-cells = The chosen cells, as [row, column]: { $cells }
explain-winners = Each rotation's best.
explain-every-placement = Every placement, in the order tried. A star marks each rotation's best.
explain-rows-key = (8x2 means two rows with 8 cells.)
explain-why = Why
explain-why-not = Why not rotation { $rotation }, column { $column }?
explain-does-not-fit = There the piece would rest with a cell above row 0, so it does not fit.
explain-is-the-choice = That is the choice.
explain-same-shape = Rotation { $asked } has the same shape as rotation { $tried }.

## balok simulate

simulate-title = Classic rules on { $size }, uniform pieces, no preview, seed { $seed }
simulate-title-given = Classic rules on { $size }, given pieces, no preview
simulate-progress = { $games } of { $all } games, { $pieces } pieces
simulate-long-games = these games may last for days; press Ctrl-C for what is known so far, or use --max-pieces or a smaller --size
simulate-interrupted = Stopped early. Every game that had begun is counted.
simulate-capped = { $bot }: { $capped } of { $games } games were stopped alive, so its mean is a lower bound.
simulate-per-top-out = All its lines over all its top-outs ({ $ended }) come to { $lines } a game.
simulate-few-games = With fewer than { $few } games the interval is too narrow to trust; play more.
simulate-ahead = { $better } beats { $worse } by { $lines } lines a game (95% interval { $interval }): more than noise.
simulate-within-noise = { $better } leads { $worse } by { $lines } lines a game (95% interval { $interval }): that could be noise.
simulate-level = { $better } and { $worse } made the same number of lines.
simulate-many-pairs = Among this many bots, some pair can differ that much by luck.
simulate-capped-gap = That counts stopped games only as far as they got.
