//! The sweep kernel: any bot in a single game, with one placement a lane.
//!
//! 1. The columns' heights give each placement its landing row.
//! 2. Each lane makes its [move](super::moves) on a copy of the board, and counts what the bot needs.
//! 3. The [judge](super::formulas) gives every lane its keys, and the first of the greatest wins.

use balok_core::{Board, Piece, Placement, Size};
use fearless_simd::prelude::*;

use super::boards::{Bits, Columns, Slot, with_rows};
use super::counting::Counting;
use super::formulas::{Judge, Keys, Layout, Sheet};
use super::instruction_set::{InstructionSet, with_simd};
use super::moves::Moves;
use super::portable::{self, height_of};
use super::row::{LANES, PartOf, Row, Words};
use super::{FAR_ABOVE, on_the_floor, rows_needed};
use crate::evaluator::{MOST_PRIORITIES, Term};
use crate::greedy::{self, Features};
use crate::search::{self, Plan, Rated};

/// One lane's keys. Two of the usual priorities can have two each.
type Rating = [f64; MOST_PRIORITIES + 2];

/// A judge with the tables for its size.
#[derive(Debug)]
pub(super) struct Sweeper {
    judge: Judge,
    set: InstructionSet,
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
    /// The least landing height at which it does not fit. It is 0 in spare lanes.
    too_high: Row<i16>,
}

/// A piece's placements on a board. It is kept from move to move, so that none allocates.
pub(super) struct RatedDrops {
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
    pub(super) fn new(judge: Judge, set: InstructionSet) -> Self {
        let size = judge.needs.layout.0;
        let sweep = |piece| {
            on_the_floor(piece, size).chunks(LANES).map(|it| Stamps::new(it, size)).collect()
        };
        Self { judge, set, sweeps: Piece::ALL.map(sweep) }
    }

    pub(super) fn blank(&self) -> RatedDrops {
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
    pub(super) fn measure(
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
            let fitting = with_rows!(rows_needed(board), B => {
                with_simd!(self.set, simd => self.drop_all::<_, B>(simd, board, stamps, (moves, sheet), &mut rated.columns))
            });
            rated.fitting |= u128::from(fitting) << (index * LANES);
            if let Some(earlier) = earlier {
                let row = |it| Row([(earlier.halves(it) / Layout::halves_a_unit(it)) as i16; _]);
                rated.sheets[index].add_earlier(&self.judge.needs, row);
            }
            self.judge.run_formulas(self.set, 0, &mut rated.sheets[index]);
        }
    }

    /// It gives a bit for each lane that fits.
    #[inline(always)]
    fn drop_all<S: Simd, B: Bits>(
        &self,
        simd: S,
        board: &Board,
        stamps: &Stamps,
        (moves, sheet): (&mut Moves, &mut Sheet),
        columns: &mut [Slot],
    ) -> u64 {
        let (count, stack, mut fitting) = (stamps.on_the_floor.len(), board.columns(), 0);
        *moves = stamps.moves;
        for part in Words::covering(simd, count) {
            // The piece rests on whichever column holds it up highest.
            let mut y = part.splat(0);
            for (&column, underside) in stack.iter().zip(&stamps.undersides) {
                y = y.max(part.splat(height_of(column) as i16) - part.of(underside));
            }
            let fits = y.simd_lt(part.of(&stamps.too_high));
            fitting |= part.lanes(fits);
            part.keep(fits.select(y, part.splat(0)), &mut moves.y);
        }
        for part in Columns::<S, B>::covering(simd, count) {
            let (needs, rows) = (&self.judge.needs, &mut sheet.whole[..]);
            Counting::<S, B> { part, needs, columns, rows }.try_moves(
                moves,
                #[inline(always)]
                |x| B::all(simd, stack[x]),
            );
        }
        fitting
    }

    /// All three steps.
    pub(super) fn rate(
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
        let it = self.sweeps[rated.piece as usize][lane / LANES].on_the_floor[lane % LANES];
        let y = rated.moves[lane / LANES].y.0[lane % LANES];
        Placement::new(it.piece(), it.rotation(), it.column(), y as usize)
    }

    /// The lanes that fit, in the order tried.
    #[inline]
    pub(super) fn placements(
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
    pub(super) fn values(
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

    pub(super) fn choose(
        &self,
        board: &Board,
        piece: Piece,
        rated: &mut RatedDrops,
    ) -> Option<Placement> {
        self.rate(board, piece, None, rated);
        Some(self.placement(rated, rated.best?))
    }

    /// The best plan through a queue that starts with each drop of its first piece.
    pub(super) fn plans(&self, start: &Board, queue: &[Piece]) -> Vec<Plan<(Placement, Rating)>> {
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
    let keys = &keys[..1 + lanes.checked_ilog2()? as usize / LANES];
    for place in 0..keys[0].len() {
        let (mut tops, mut found) = (S::f64s::splat(simd, f64::NEG_INFINITY), 0);
        for (index, keys) in keys.iter().enumerate() {
            for part in PartOf::<S, S::f64s>::covering(simd, LANES) {
                let is_in = part.mask((lanes >> (index * LANES)) as u64);
                tops = tops.max(is_in.select(part.of(&keys[place]), part.splat(f64::NEG_INFINITY)));
            }
        }
        let top = tops.reduce_max();
        for keys in keys.iter().rev() {
            found <<= LANES;
            for part in PartOf::<S, S::f64s>::covering(simd, LANES) {
                found |= u128::from(part.lanes(part.of(&keys[place]).simd_eq(top)));
            }
        }
        lanes &= found;
    }
    Some(lanes.trailing_zeros() as usize)
}
