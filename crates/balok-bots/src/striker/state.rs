//! A position as small as the search needs it, and the aspects of a move.

use balok_core::bitboards::{Source, clear_rows, flood, map_width, set_bits, with_piece};
use balok_core::{Clear, Landing, Piece, Position, Rotation, Rules, Size, Spin, Streak};
use fearless_simd::{Level, dispatch};

use super::aspect::{Aspect, Counter, FirstLane};
use super::boards::{code, copies};
use super::shape;

pub(super) const WIDTH: usize = Size::MODERN.width();
pub(super) const HEIGHT: u32 = Size::MODERN.height() as u32;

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
        (Self { columns, reserve, streak: position.streak() }, pieces.collect())
    }

    /// Where a piece enters, unless it has no room to.
    #[inline(always)]
    pub(super) fn source(&self, piece: Piece) -> Option<Source> {
        let source = Source::for_stack(stack_height(&self.columns), HEIGHT - 1);
        if source == Source::Sky {
            return Some(source);
        }
        let shape = piece.shape(Rotation::SPAWN);
        let beneath = &self.columns[(WIDTH - shape.width()) / 2..];
        let is_free =
            |y: &u32| beneath.iter().zip(shape.columns()).all(|(c, &p)| c >> y & u32::from(p) == 0);
        [HEIGHT - 1, HEIGHT].into_iter().find(is_free).map(Source::Entry)
    }

    /// Lists the [codes](code) of a piece's landings that do not top out. `shapes` are its own.
    #[inline(always)]
    pub(super) fn landings(
        &self,
        piece: Piece,
        shapes: &[u32; 4],
        source: Source,
        codes: &mut Vec<u32>,
    ) {
        codes.clear();
        flood::<_, { map_width(WIDTH) }>(
            &self.columns,
            piece,
            source,
            true,
            #[inline(always)]
            |rotation, x, spin, rows: u32| {
                let on_floor =
                    shapes[rotation.turns()] | (x as u32) << code::COLUMN | code::of_spin(spin);
                for y in set_bits((rows & ((1 << HEIGHT) - 1)).into()) {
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
    pub(super) fn measure_reserves(&self, counter: &mut impl Counter) {
        counter.add(Aspect::BackToBack, self.streak.back_to_back.into());
        counter.add(Aspect::HeldT, (self.reserve == Some(Piece::T)).into());
        counter.add(Aspect::HeldI, (self.reserve == Some(Piece::I)).into());
    }

    /// Every aspect of the end of a plan. `until_t` pieces come before the next T, the reserve apart.
    pub(super) fn measure(&self, until_t: i32, counter: &mut impl Counter) {
        self.measure_reserves(counter);
        self.measure_board(until_t, &mut FirstLane(counter));
    }

    fn measure_board(&self, until_t: i32, counter: &mut FirstLane<'_>) {
        let wait = self.wait_for_t(until_t);
        dispatch!(Level::new(), simd => {
            shape::measure(simd, copies(simd, &self.columns), wait, counter);
        });
    }

    /// Places the reserve or `next`, and keeps the other.
    #[inline(always)]
    pub(super) fn play(&mut self, landing: Landing, next: Piece) -> Clear {
        let placement = landing.placement;
        self.columns = with_piece(&self.columns, placement);
        *self = self.having_taken(placement.piece(), next);
        let lines = clear_rows(&mut self.columns) as usize;
        self.streak.count(lines, landing.spin, lines > 0 && self.columns == [0; WIDTH])
    }

    /// Equal states have equal keys, and others hardly ever.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let reserve = self.reserve.map_or(7, |piece| piece as u64);
        let rest =
            reserve << 9 | u64::from(self.streak.combo) << 1 | u64::from(self.streak.back_to_back);
        self.columns.as_chunks().0.iter().fold(
            rest << 52,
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
    clear: Clear,
    before: usize,
    height: u32,
    counter: &mut impl Counter,
) {
    counter.add(Aspect::Exposure, height.saturating_sub(8) as i32);
    counter.add(Aspect::WastedTs, (piece == Piece::T && !clear.is_difficult()).into());
    if clear.lines == 0 {
        return;
    }
    let attack = rules.attack(clear) as i32;
    counter.add(Aspect::Attack, attack);
    counter.add(Aspect::Delay, attack * before.min(6) as i32);
    counter.add(Aspect::Combos, (clear.combo > 0).into());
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
