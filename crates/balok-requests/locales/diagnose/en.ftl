## A diagnosis

span = { $low } to { $high }
at-least = at least { $lines }
lowered = The games of { $bot } on { $asked } would take too long, so it was tried on { $size }.
lines = { $lines } lines a game (95% interval { $interval })
lines-at-least = at least { $lines } lines a game
strength = On { $size } with { $dealing }, { $bot } makes { $lines }, in { $games } games of seed { $seed }.
too-long = Too few of its games ended to tell why. Give it more work, or a lower board that its formulas fit.
or-more = { $low } or more
often-percent = on { $percent }% of its moves
no-cause = None of the five habits costs it more than can be put down to luck.
method = For each habit it played the same games again, and a strong bot took over on just the moves that show it. A star marks a gain that is more than noise. The habits overlap, so the gains do not add up.
heading = { $column ->
    [habit] habit
    [moves] moves
    [games] games
    [lines] lines without it
   *[gain] gain, 95% interval
}
habit-heading = { $habit ->
    [covering] Covering cells
    [wells] Digging wells
    [roughness] A rough surface
    [height] Building high
   *[missed_clears] Passing over clears
}
habit = { $habit ->
    [covering] It covers a cell needlessly
    [wells] It digs a well needlessly
    [roughness] It leaves the surface rougher than it needs to
    [height] It builds higher than it needs to
   *[missed_clears] It passes over a row that it could complete
} { $often }.
habit-never = { $habit ->
    [covering] It never covers a cell needlessly.
    [wells] It never digs a well needlessly.
    [roughness] It never leaves the surface rougher than it needs to.
    [height] It never builds higher than it needs to.
   *[missed_clears] It never passes over a row that the strong bot completes.
}
often = { $n ->
    [2] on half of its moves
    [3] on a third of its moves
    [4] on a quarter of its moves
   *[other] on one move in { $n }
}
cost = Without that it would make { $new } lines, not { $old }.
cost-unproved = Correcting that gains nothing that can be told from luck.
played = Its move: { $place }
better = Better: { $place }
amounts = { $habit ->
    [covering] Cells covered: { $own } by its move, and { $other } by the better one.
    [wells] Cells in wells, with a higher column or a wall on both sides: { $own } after its move, and { $other } after the better one.
    [roughness] The steps between columns add up to { $own } after its move, and to { $other } after the better one.
    [height] Rows beneath the piece: { $own } for its move, and { $other } for the better one.
   *[missed_clears] Rows completed: { $own } by its move, and { $other } by the better one.
}
downfall-heading = How a typical game ended
downfall = Game { $game } is the one of middle length, with { $moves } moves. It never recovered from move { $number }, with the { $piece }: the stack was never again as low and clean as it was before.
after = After move { $number }
advice-heading = What to change
advice-none = No single change of a feature, a weight or a priority was found to help.
advice-no-file = A change can be suggested only for a bot of priorities or weights. Start with any habit that has a star, from the top.
change-add = Add `{ $feature }` with a weight of { $new }.
change-drop = Leave out `{ $feature }`.
change-weight = Change the weight of `{ $feature }` from { $old } to { $new }.
change-insert = Add the priority `{ $priority }` just before `{ $next }`.
change-append = Add `{ $priority }` as the last priority.
change-swap = Swap the priorities `{ $first }` and `{ $second }`.
change-gain = Then it makes { $new }, not { $old }, on games that had no part in choosing this change.
