//! The sweep kernel: any bot in a single game, with one placement a lane.
//!
//! 1. The columns' heights give each placement its landing row.
//! 2. Each lane makes its [move](crate::fast::moves) on a copy of the board, and counts what the bot needs.
//!    `by_heights` is a short cut for the simplest needs.
//! 3. The [judge](crate::fast::formulas) gives every lane its keys, and the first of the greatest wins.

mod by_heights;

use balok_core::{Board, Piece, Placement, Size};
use fearless_simd::prelude::*;

use crate::evaluator::{MOST_PRIORITIES, Term};
use crate::fast::boards::{Bits, Columns, Slot, with_rows};
use crate::fast::bound::{cells_of, top_of};
use crate::fast::counting::Counting;
use crate::fast::formulas::{Judge, Keys, Layout, Sheet};
use crate::fast::instruction_set::{InstructionSet, with_simd};
use crate::fast::moves::Moves;
use crate::fast::portable::{self, height_of};
use crate::fast::row::{LANES, PartOf, Row, Words};
use crate::fast::{FAR_ABOVE, on_the_floor, rows_needed};
use crate::greedy::{self, Features};
use crate::search::{self, Plan, Rated};

/// One lane's keys. Two of the usual priorities can have two each.
type Rating = [f64; MOST_PRIORITIES + 2];

/// A judge with the tables for its size.
#[derive(Debug)]
pub(in crate::fast) struct Sweeper {
    judge: Judge,
    set: InstructionSet,
    goes_by_heights: bool,
    /// Each piece's placements in the order tried, a sheet at a time.
    sweeps: [Vec<Stamps>; 7],
}

/// What is known about the placements of one sheet before any board is seen.
#[derive(Debug)]
struct Stamps {
    on_the_floor: Vec<Placement>,
    moves: Moves,
    /// For each column of the board, the rows of the piece's box beneath its cells there.
    undersides: Vec<Row<i16>>,
    /// The same with those cells, or 0 if it has none.
    tops: Vec<Row<i16>>,
    /// The number of the shape's highest row, and its `depth` on the floor.
    top_row: Row<i16>,
    floor_depth: Row<i16>,
    /// The least landing height at which it does not fit. It is 0 in spare lanes.
    too_high: Row<i16>,
}

/// A piece's placements on a board. It is kept from move to move, so that none allocates.
pub(in crate::fast) struct RatedDrops {
    piece: Piece,
    /// As many of each as the widest sweep needs. Only those of the piece's own hold its placements.
    moves: Vec<Moves>,
    sheets: Vec<Sheet>,
    keys: Vec<Vec<Row<f64>>>,
    scoring: Box<dyn Keys>,
    columns: Vec<Slot>,
    /// A bit for each lane that fits, counting on from one sheet to the next.
    fitting: u128,
    /// The lane of the first best placement.
    best: Option<usize>,
}

impl Stamps {
    /// Step 1. It gives a bit for each lane that fits.
    #[inline(always)]
    fn land<S: Simd>(&self, simd: S, board: &Board, moves: &mut Moves) -> u64 {
        let mut fitting = 0;
        (moves.shape, moves.x) = (self.moves.shape, self.moves.x);
        for part in Words::covering(simd, self.on_the_floor.len()) {
            // The piece rests on whichever column holds it up highest.
            let mut y = part.splat(0);
            for (&column, underside) in board.columns().iter().zip(&self.undersides) {
                y = y.max(part.splat(height_of(column) as i16) - part.of(underside));
            }
            let fits = y.simd_lt(part.of(&self.too_high));
            fitting |= part.lanes(fits);
            part.keep(fits.select(y, part.splat(0)), &mut moves.y);
        }
        fitting
    }

    #[inline(always)]
    fn placement(&self, lane: usize, landings: &Row<i16>) -> Placement {
        let it = self.on_the_floor[lane];
        Placement::new(it.piece(), it.rotation(), it.column(), landings.0[lane] as usize)
    }

    fn new(placements: &[Placement], size: Size) -> Self {
        let underside = |x: usize, it: Placement| {
            let cells = it.shape().columns().get(x.wrapping_sub(it.column()));
            cells.map_or(FAR_ABOVE.into(), |cells| cells.trailing_zeros() as i16)
        };
        Self {
            on_the_floor: placements.into(),
            moves: Moves::of(placements),
            undersides: (0..size.width())
                .map(|x| Row::of(placements, &|it| underside(x, it)))
                .collect(),
            tops: (0..size.width())
                .map(|x| {
                    Row::of(placements, &|it| {
                        top_of(cells_of(it.shape(), x.wrapping_sub(it.column()))) as i16
                    })
                })
                .collect(),
            top_row: Row::of(placements, &|it| it.shape().height() as i16 - 1),
            floor_depth: Row::of(placements, &|it| {
                it.coordinates().iter().map(|(_, y)| (size.height() - 1 - y) as i16).sum()
            }),
            too_high: Row::of(placements, &|it| (size.height() + 1 - it.shape().height()) as i16),
        }
    }
}

impl RatedDrops {
    fn rating(&self, lane: usize) -> Rating {
        let keys = &self.keys[lane / LANES];
        std::array::from_fn(|place| keys.get(place).map_or(0.0, |key| key.0[lane % LANES]))
    }
}

impl Sweeper {
    pub(in crate::fast) fn new(judge: Judge, set: InstructionSet) -> Self {
        let size = judge.needs.layout.0;
        let sweep = |piece| {
            on_the_floor(piece, size).chunks(LANES).map(|it| Stamps::new(it, size)).collect()
        };
        Self {
            goes_by_heights: by_heights::serves(&judge.needs),
            judge,
            set,
            sweeps: Piece::ALL.map(sweep),
        }
    }

    pub(in crate::fast) fn blank(&self) -> RatedDrops {
        let (judge, count) = (&self.judge, self.sweeps[Piece::T as usize].len());
        RatedDrops {
            piece: Piece::T,
            moves: vec![Moves::of(&[]); count],
            sheets: vec![judge.blank_sheet(); count],
            keys: vec![judge.ranking.blank_keys(); count],
            scoring: judge.ranking.keys(self.set),
            columns: vec![Slot([0; _]); judge.needs.layout.0.width()],
            fitting: 0,
            best: None,
        }
    }

    /// Steps 1 and 2, and the formulas. In a plan, `earlier` are the features of the moves before.
    pub(in crate::fast) fn measure(
        &self,
        board: &Board,
        piece: Piece,
        earlier: Option<&Features>,
        rated: &mut RatedDrops,
    ) {
        let sweep = &self.sweeps[piece as usize];
        (rated.piece, rated.fitting) = (piece, 0);
        for (index, stamps) in sweep.iter().enumerate() {
            let (moves, sheet) = (&mut rated.moves[index], &mut rated.sheets[index]);
            let (needs, rows) = (&self.judge.needs, &mut sheet.whole[..]);
            let fitting = with_simd!(self.set, simd => {
                let fitting = stamps.land(simd, board, moves);
                if self.goes_by_heights {
                    by_heights::measure(simd, needs, (board, stamps), (&moves.y, fitting), rows);
                }
                fitting
            });
            if !self.goes_by_heights {
                with_rows!(rows_needed(board), B => with_simd!(self.set, simd => {
                    for part in Columns::<_, B>::covering(simd, stamps.on_the_floor.len()) {
                        Counting::<_, B> { part, needs, columns: &mut rated.columns, rows }
                            .try_moves(moves, #[inline(always)] |x| B::all(simd, board.columns()[x]));
                    }
                }));
            }
            rated.fitting |= u128::from(fitting) << (index * LANES);
            if let Some(earlier) = earlier {
                let row = |it| Row([(earlier.halves(it) / Layout::halves_a_unit(it)) as i16; _]);
                rated.sheets[index].add_earlier(&self.judge.needs, row);
            }
            self.judge.run_formulas(self.set, 0, &mut rated.sheets[index]);
        }
    }

    /// All three steps.
    pub(in crate::fast) fn rate(
        &self,
        board: &Board,
        piece: Piece,
        earlier: Option<&Features>,
        rated: &mut RatedDrops,
    ) {
        self.measure(board, piece, earlier, rated);
        for (sheet, keys) in
            rated.sheets.iter().zip(&mut rated.keys).take(self.sweeps[piece as usize].len())
        {
            rated.scoring.fill(sheet, keys);
        }
        rated.best = with_simd!(self.set, simd => best_lane(simd, &rated.keys, rated.fitting));
    }

    #[inline(always)]
    fn placement(&self, rated: &RatedDrops, lane: usize) -> Placement {
        self.sweeps[rated.piece as usize][lane / LANES]
            .placement(lane % LANES, &rated.moves[lane / LANES].y)
    }

    /// The lanes that fit, in the order tried.
    #[inline]
    pub(in crate::fast) fn placements(
        &self,
        rated: &RatedDrops,
    ) -> impl Iterator<Item = (usize, Placement)> {
        let mut lanes = rated.fitting;
        std::iter::from_fn(move || {
            let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize)?;
            lanes &= lanes - 1;
            Some((lane, self.placement(rated, lane)))
        })
    }

    /// Some features, each lane by lane.
    pub(in crate::fast) fn values(
        &self,
        rated: &RatedDrops,
        terms: &[Term],
        values: &mut [[f32; 2 * LANES]],
    ) {
        let sheets = &rated.sheets[..self.sweeps[rated.piece as usize].len()];
        with_simd!(self.set, _simd => for (term, values) in terms.iter().zip(values) {
            for (sheet, values) in sheets.iter().zip(values.as_chunks_mut().0) {
                self.judge.values(sheet, term.subject, values);
            }
        });
    }

    pub(in crate::fast) fn choose(
        &self,
        board: &Board,
        piece: Piece,
        rated: &mut RatedDrops,
    ) -> Option<Placement> {
        self.rate(board, piece, None, rated);
        Some(self.placement(rated, rated.best?))
    }

    /// The best plan through a queue that starts with each drop of its first piece.
    pub(in crate::fast) fn plans(
        &self,
        start: &Board,
        queue: &[Piece],
    ) -> Vec<Plan<(Placement, Rating)>> {
        let mut rated = self.blank();
        search::plans(start, queue, search::BEAM, |fork, listed| {
            let earlier = portable::features_of_line(start, &(fork.line)());
            self.rate(fork.board, fork.piece, Some(&earlier), &mut rated);
            listed.extend(self.placements(&rated).map(|(lane, it)| (it, rated.rating(lane))));
        })
    }
}

impl Rated for (Placement, Rating) {
    fn placement(&self) -> Placement {
        self.0
    }

    fn compare(&self, other: &Self) -> std::cmp::Ordering {
        greedy::compare(&self.1, &other.1)
    }
}

/// Step 3. Each key in turn keeps only those of the `lanes` that have the most of it.
#[inline(always)]
fn best_lane<S: Simd>(simd: S, keys: &[Vec<Row<f64>>], mut lanes: u128) -> Option<usize> {
    let last = lanes.checked_ilog2()? as usize;
    let (keys, used) = (&keys[..1 + last / LANES], LANES.min(last + 1));
    for place in 0..keys[0].len() {
        let (mut tops, mut found) = (S::f64s::splat(simd, f64::NEG_INFINITY), 0);
        for (index, keys) in keys.iter().enumerate() {
            for part in PartOf::<S, S::f64s>::covering(simd, used) {
                let is_in = part.mask((lanes >> (index * LANES)) as u64);
                tops = tops.max(is_in.select(part.of(&keys[place]), part.splat(f64::NEG_INFINITY)));
            }
        }
        let top = tops.reduce_max();
        for keys in keys.iter().rev() {
            found <<= LANES;
            for part in PartOf::<S, S::f64s>::covering(simd, used) {
                found |= u128::from(part.lanes(part.of(&keys[place]).simd_eq(top)));
            }
        }
        lanes &= found;
    }
    Some(lanes.trailing_zeros() as usize)
}
