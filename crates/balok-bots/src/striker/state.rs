//! A position as small as the search needs it, and the aspects of a move.

use balok_core::bitboards::{Source, clear_rows, flood, map_width, set_bits, with_piece};
use balok_core::{Clear, Landing, Mode, Piece, Position, Rotation, Rules, Size, Spin, Streak};
use fearless_simd::{Level, dispatch};

use super::aspect::{Aspect, Counter, FirstLane};
use super::boards::{code, copies};
use super::shape;
use crate::striker::Goal;

pub(super) const WIDTH: usize = Size::MODERN.width();
pub(super) const HEIGHT: u32 = Size::MODERN.height() as u32;

/// The columns in which pieces enter.
pub(super) const MIDDLE: std::ops::Range<usize> = 3..7;

/// The search sees the rows below this. The rest of a column's bits are room for the flood.
const ROWS_SEEN: u32 = 28;

pub(super) type Columns = [u32; WIDTH];

/// With an empty hold, the piece in play counts as held: either way it or the next can be placed.
/// Under rules with no hold there is no reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) columns: Columns,
    pub(super) reserve: Option<Piece>,
    pub(super) streak: Streak,
    pub(super) garbage: Garbage,
    /// The rows to the end of a race. It is 0 once that is over, and where there is none.
    pub(super) to_go: u8,
}

/// What a move achieves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Deed {
    pub(super) clear: Clear,
    pub(super) attack: u32,
    /// The rows of garbage that it clears.
    pub(super) dug: u32,
    pub(super) finishes: bool,
}

/// Rows of garbage. Where those that rise will have their holes is not known, so they are not put
/// on the board. They only count as room that is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    /// At the bottom of the board.
    pub(super) on_board: u8,
    pub(super) incoming: u8,
    pub(super) risen: u8,
}

impl Garbage {
    /// After a lock that clears so many rows, with its attack cancelled already.
    #[inline(always)]
    pub(super) fn having_risen(self, rules: &Rules, lines: usize) -> Self {
        let rising = u32::from(self.incoming).min(rules.most_rising(lines)) as u8;
        Self { incoming: self.incoming - rising, risen: self.risen + rising, ..self }
    }

    /// What it adds to the aspects of a board whose middle columns are so high.
    #[inline(always)]
    pub(super) fn measure(self, middle: u32, counter: &mut impl Counter) {
        let danger = |height: u32| height.saturating_sub(HEIGHT / 2).pow(2) as i32;
        let load = u32::from(self.incoming + self.risen);
        counter.add(Aspect::Danger, danger(middle + load) - danger(middle));
        counter.add(Aspect::Risen, self.risen.into());
    }

    #[inline(always)]
    pub(super) fn is_a_threat(self) -> bool {
        self.incoming + self.risen > 0
    }
}

/// Whether a move lies within the rows that the search sees.
pub(super) fn is_in_view(landing: Landing) -> bool {
    landing.placement.y() + landing.placement.shape().height() <= ROWS_SEEN as usize
}

#[inline(always)]
pub(super) fn height_of(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

#[inline(always)]
pub(super) fn stack_height(columns: &Columns) -> u32 {
    height_of(columns.iter().fold(0, |all, column| all | column))
}

impl State {
    /// A position, and the pieces that are known to follow its reserve.
    pub(super) fn of(position: &Position) -> (Self, Vec<Piece>) {
        let mut pieces = position.hold().into_iter().chain(position.queue().iter().copied());
        let column = |x: usize| position.board().columns()[x] as u32 & ((1 << ROWS_SEEN) - 1);
        let columns = std::array::from_fn(column);
        let reserve = if position.rules().has_hold() { pieces.next() } else { None };
        let on_board = position.garbage_rows().trailing_ones() as u8;
        // More than fills the board makes no difference.
        let garbage =
            Garbage { on_board, incoming: position.incoming().min(HEIGHT - 2) as u8, risen: 0 };
        let is_race = Goal::of(position.rules()).is_some_and(Goal::is_race);
        let to_go = position.rows_to_go().filter(|_| is_race).unwrap_or(0).min(255) as u8;
        (Self { columns, reserve, streak: position.streak(), garbage, to_go }, pieces.collect())
    }

    /// Where a piece enters, unless it has no room to.
    #[inline(always)]
    pub(super) fn source(&self, rules: &Rules, piece: Piece) -> Option<Source> {
        let lowered = |row: usize| row as u32 - u32::from(self.garbage.risen);
        let (first, last) = rules.entry_rows().into_inner();
        let source = Source::for_stack(stack_height(&self.columns), lowered(first));
        if source == Source::Sky {
            return Some(source);
        }
        let shape = piece.shape(Rotation::SPAWN);
        let beneath = &self.columns[(WIDTH - shape.width()) / 2..];
        let is_free =
            |y: &u32| beneath.iter().zip(shape.columns()).all(|(c, &p)| c >> y & u32::from(p) == 0);
        [lowered(first), lowered(last)].into_iter().find(is_free).map(Source::Entry)
    }

    /// Lists the [codes](code) of a piece's landings that are in view. `shapes` are its own.
    #[inline(always)]
    pub(super) fn landings(
        &self,
        rules: &Rules,
        piece: Piece,
        shapes: &[u32; 4],
        source: Source,
        codes: &mut Vec<u32>,
    ) {
        codes.clear();
        let in_view = (1 << (HEIGHT - u32::from(self.garbage.risen))) - 1;
        flood::<_, { map_width(WIDTH) }>(
            &self.columns,
            piece,
            source,
            rules.turning(),
            #[inline(always)]
            |rotation, x, spin, rows: u32| {
                let on_floor =
                    shapes[rotation.turns()] | (x as u32) << code::COLUMN | code::of_spin(spin);
                for y in set_bits((rows & in_view).into()) {
                    codes.push(on_floor | (y as u32) << code::ROW);
                }
            },
        );
    }

    /// The same once a piece is placed that was either the reserve or `next`.
    #[inline(always)]
    pub(super) fn having_taken(self, piece: Piece, next: Piece) -> Self {
        Self { reserve: if piece == next { self.reserve } else { Some(next) }, ..self }
    }

    /// The pieces until a T is at hand, where so many come before the next in the queue.
    #[inline(always)]
    pub(super) fn wait_for_t(&self, until_t: i32) -> u32 {
        if self.reserve == Some(Piece::T) { 0 } else { until_t as u32 }
    }

    /// The aspects of the end of a plan that are not about its board.
    #[inline(always)]
    pub(super) fn measure_reserves(&self, rules: &Rules, counter: &mut impl Counter) {
        counter.add(Aspect::Chain, self.streak.chain.min(4).into());
        counter.add(Aspect::Surge, rules.surge(self.streak.chain) as i32);
        counter.add(Aspect::OpenCombo, self.streak.combo.into());
        counter.add(Aspect::BackToBack, self.streak.back_to_back.into());
        counter.add(Aspect::HeldT, (self.reserve == Some(Piece::T)).into());
        counter.add(Aspect::HeldI, (self.reserve == Some(Piece::I)).into());
    }

    /// Every aspect of the end of a plan. `until_t` pieces come before the next T, the reserve apart.
    pub(super) fn measure(&self, rules: &Rules, until_t: i32, counter: &mut impl Counter) {
        self.measure_reserves(rules, counter);
        self.measure_garbage(counter);
        self.measure_board(Goal::of(*rules), until_t, &mut FirstLane(counter));
    }

    #[inline(always)]
    pub(super) fn measure_garbage(&self, counter: &mut impl Counter) {
        if self.garbage.is_a_threat() {
            let middle = height_of(self.columns[MIDDLE].iter().fold(0, |all, column| all | column));
            self.garbage.measure(middle, counter);
        }
    }

    fn measure_board(&self, goal: Option<Goal>, until_t: i32, counter: &mut FirstLane<'_>) {
        let wait = self.wait_for_t(until_t);
        dispatch!(Level::new(), simd => {
            shape::measure(simd, copies(simd, &self.columns), goal, wait, counter);
        });
    }

    /// Places the reserve or `next`, and keeps the other.
    #[inline(always)]
    pub(super) fn play(&mut self, rules: &Rules, landing: Landing, next: Piece) -> Deed {
        let placement = landing.placement;
        self.columns = with_piece(&self.columns, placement);
        *self = self.having_taken(placement.piece(), next);
        let full = self.columns.iter().fold(u32::MAX, |all, column| all & column);
        let dug = (full & !u32::MAX.unbounded_shl(self.garbage.on_board.into())).count_ones() as u8;
        let lines = clear_rows(&mut self.columns) as usize;
        let is_empty = lines > 0 && self.columns == [0; WIDTH] && self.garbage.risen == 0;
        let lock = Clear::of_lock(landing, lines, is_empty, dug > 0);
        let clear = rules.count(&mut self.streak, lock);
        let attack = rules.attack(clear);
        self.garbage.on_board -= dug;
        self.garbage.incoming = u32::from(self.garbage.incoming).saturating_sub(attack) as u8;
        self.garbage = self.garbage.having_risen(rules, lines);
        let gone = if rules.mode() == Some(Mode::Dig) { dug } else { lines as u8 };
        let finishes = (1..=gone).contains(&self.to_go);
        self.to_go = self.to_go.saturating_sub(gone);
        Deed { clear, attack, dug: dug.into(), finishes }
    }

    /// Equal states have equal keys, and others hardly ever.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let reserve = self.reserve.map_or(7, |piece| piece as u64);
        let rest =
            reserve << 9 | u64::from(self.streak.combo) << 1 | u64::from(self.streak.back_to_back);
        let Garbage { incoming, risen, .. } = self.garbage;
        let more = u64::from(self.streak.chain) << 16 | u64::from(incoming) << 8 | u64::from(risen);
        self.columns.as_chunks().0.iter().fold(
            rest << 52 ^ more.wrapping_mul(0xd6e8_feb8_6659_fd93),
            #[inline(always)]
            |key, &[low, high]| {
                let mixed = (key ^ u64::from(low) ^ u64::from(high) << 26)
                    .wrapping_mul(0x9e37_79b9_7f4a_7c15);
                mixed ^ mixed >> 32
            },
        )
    }
}

/// The aspects of a move that `before` other pieces of its plan precede, and that leaves a stack so high.
#[inline(always)]
pub(super) fn measure_move(
    rules: &Rules,
    piece: Piece,
    Deed { clear, attack, dug, finishes }: Deed,
    before: usize,
    height: u32,
    counter: &mut impl Counter,
) {
    counter.add(Aspect::Exposure, height.saturating_sub(8) as i32);
    counter.add(Aspect::WastedTs, (piece == Piece::T && !clear.is_difficult()).into());
    if clear.lines == 0 {
        return;
    }
    if finishes {
        measure_finish(before, counter);
    }
    counter.add(Aspect::Dug, dug as i32);
    counter.add(Aspect::Points, rules.base_points(clear) as i32);
    let attack = attack as i32;
    counter.add(Aspect::Attack, attack);
    counter.add(Aspect::Delay, attack * before.min(6) as i32);
    counter.add(Aspect::Combos, (clear.combo > 0).into());
    counter.add(Aspect::OtherSpins, clear.spun.is_some().into());
    match (clear.spin, clear.lines) {
        (Spin::None, 4) => counter.add(Aspect::Quads, 1),
        (Spin::None, rows) => {
            counter.add(Aspect::PlainClears, 1);
            counter.add(Aspect::PlainRows, rows as i32);
        }
        (Spin::Mini, _) => counter.add(Aspect::Minis, 1),
        (Spin::Full, 1) => counter.add(Aspect::SpinSingles, 1),
        (Spin::Full, 2) => counter.add(Aspect::SpinDoubles, 1),
        (Spin::Full, _) => counter.add(Aspect::SpinTriples, 1),
    }
}

/// For a race that ends with the move after so many others.
#[inline(always)]
pub(super) fn measure_finish(before: usize, counter: &mut impl Counter) {
    counter.add(Aspect::Finish, 20 - before as i32);
}
