## The answer

score = { $player } won { $won } of { $rounds ->
    [1] 1 round
   *[other] { $rounds } rounds
} in { $matches ->
    [1] 1 match
   *[other] { $matches } matches
}.
losses = Lost: { $causes }.
lost-to = { $n } { $cause ->
    [misdrop] to a misdrop
    [surge] to a surge
    [spike] to a spike
    [stacking] by stacking too high
    [messy_garbage] to messy garbage
    [pressure] to steady pressure
   *[forfeit] with no top-out
}

## Habits

practise = What to practise
habit = { $habit ->
    [holes] Covering empty cells
    [burying] Stacking on the hole that has to be opened next
    [height] Letting the stack and the garbage rise
    [spending] Wasting slots, Ts and Is
    [chains] Ending back-to-back or a combo early
    [surface] Leaving a surface that the next pieces do not fit
   *[previews] Passing up a big clear
}: { $moves ->
    [1] 1 move
   *[other] { $moves } moves
}, at a cost of { $own }. { $standing ->
    [more] That is more than
    [less] That is less than
   *[same] These rounds are too few to tell that from
} the opponents' { $others }. { $habit ->
    [holes] Look beneath a piece before you drop it, and hold one that does not fit.
    [burying] Find the top hole, and keep its column free until it is open.
    [height] When garbage is on its way, cancel it or clear rows before you build.
    [spending] Keep the T for its slot, and the I for the well.
    [chains] See whether the next pieces can carry the chain on before you clear a row.
    [surface] Leave a place for each of the next two pieces, and no second well.
   *[previews] Look for a spin or a quad with this piece and the held one before you build.
}
cost = A cost is what the coach thinks is lost in 100 pieces, where a needless hole counts as 1.
too-close = The first is too close to another to tell them apart in so few rounds.
no-habit = No move showed a habit to work on.

## Figures

in-all = In all
figures = Figure
opponents = Opponents
figure = { $id ->
    [pps] Pieces a second (PPS)
    [apm] Attack a minute (APM)
    [app] Attack a piece (APP)
    [vs] Versus score (VS)
    [sent] Garbage sent
    [received] Garbage received
    [cleared] Garbage cleared
    [faults] Finesse faults a piece
    [singles] Singles
    [doubles] Doubles
    [triples] Triples
    [quads] Quads
    [minis] Mini spins
    [spin_singles] Spin singles
    [spin_doubles] Spin doubles
    [spin_triples] Spin triples
   *[perfect_clears] Perfect clears
}
column = { $id ->
    [round] Round
    [player] Player (* won)
    [pps] PPS
    [apm] APM
    [app] APP
    [vs] VS
    [sent] Sent
    [in] Got
    [dug] Dug
   *[faults] Finesse
}

## Rounds

match = Against { $opponent }, in { $file }
round = Round { $number }, { $result ->
    [won] won
    [misdrop] lost to a misdrop
    [surge] lost to a surge
    [spike] lost to a spike
    [stacking] lost by stacking too high
    [messy_garbage] lost to messy garbage
    [pressure] lost to steady pressure
   *[forfeit] lost with no top-out
}
defeat = { $cause ->
    [misdrop] The { $piece } went one key away from a good place, and made a hole.
    [surge] At { $clock }, { $burst } rows came within four seconds, mostly by a surge, at a stack of { $height }.
    [spike] At { $clock }, { $burst } rows came within four seconds, at a stack of { $height }.
    [stacking] The stack reached the top with { $garbage ->
        [0] no garbage
        [1] only 1 row of garbage
       *[other] only { $garbage } rows of garbage
    } in it or on its way.
    [messy_garbage] Garbage with { $holes } separate holes was not dug out, and grew to { $garbage } rows.
    [pressure] Garbage came faster than it was cleared, and grew to { $garbage } rows.
   *[forfeit] The game ended with room left, as when a player leaves or loses the connection.
}
way-out = move { $number } of { $moves } ({ $clock }): from there the coach survives the same garbage at the same pace.
last-chance = The last chance was { way-out }
turn = It turned at a mistake, { way-out }
turn-and-last-chance = { turn } The last chance was move { $last }.
no-rescue = No move would have saved it: the coach tops out too, wherever it takes over.
no-late-rescue = None of the last { $n } moves would have saved it: the coach tops out too.

left-out = Left out
skipped = { $file }{ $round ->
    [0] { "" }
   *[other] , round { $round }
}: { $cause }
