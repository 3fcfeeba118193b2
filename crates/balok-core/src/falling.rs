//! How a piece moves.

use crate::rules::{Entry, RotationSystem, Turning};
use crate::srs::{self, Direction, corner};
use crate::{Board, Input, Landing, Piece, Placement, Rotation, Rules, Spin, Streak};

/// A piece on its way down. Unlike a [`Placement`], it tells all four rotations apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Falling {
    piece: Piece,
    rotation: Rotation,
    x: usize,
    y: usize,
    /// What its last move was worth.
    spin: Spin,
    handling: Handling,
}

/// The parts of the rules that say how a piece moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Handling {
    turning: Turning,
    has_hidden_rows: bool,
}

impl Falling {
    /// Where the rules have it enter. It may have no room there.
    pub(crate) fn entering(piece: Piece, rules: Rules, board: &Board, streak: Streak) -> Self {
        let (x, (first, last)) =
            (entry_column(piece, rules.size().width()), rules.entry_rows().into_inner());
        let handling =
            Handling { turning: rules.turning, has_hidden_rows: rules.hidden_rows() > 0 };
        let in_row =
            |y| Self { piece, rotation: Rotation::SPAWN, x, y, spin: Spin::None, handling };
        let is_clutch = rules.entry == Entry::HighUp { has_clutch: true } && streak.combo > 0;
        let highest = if is_clutch { board.size().height() } else { last };
        (first..=highest).find_map(|y| in_row(y).if_free(board)).unwrap_or(in_row(last))
    }

    /// The column and row of the bottom left corner of the square that it turns in.
    pub(crate) fn square(self) -> srs::Shift {
        let (left, bottom) = corner(self.piece, self.rotation);
        (self.x as isize - left, self.y as isize - bottom)
    }

    pub(crate) fn placement(self) -> Placement {
        Placement::new(self.piece, self.rotation, self.x, self.y)
    }

    pub(crate) fn landing(self) -> Landing {
        Landing { placement: self.placement(), spin: self.spin }
    }

    /// Walls and floor are solid. So is the top of the hidden rows, if there are any.
    fn is_solid(self, board: &Board, x: isize, y: isize) -> bool {
        let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else { return true };
        let size = board.size();
        let is_above_the_field = self.handling.has_hidden_rows && y >= size.height();
        x >= size.width() || is_above_the_field || board.is_filled(x, y)
    }

    pub(crate) fn if_free(self, board: &Board) -> Option<Self> {
        let is_solid = |&(x, y): &(usize, usize)| self.is_solid(board, x as isize, y as isize);
        (!self.placement().coordinates().iter().any(is_solid)).then_some(self)
    }

    fn moved(self, board: &Board, (x, y): srs::Shift) -> Option<Self> {
        let (x, y) = (self.x.checked_add_signed(x)?, self.y.checked_add_signed(y)?);
        Self { x, y, spin: Spin::None, ..self }.if_free(board)
    }

    pub(crate) fn fallen(self, board: &Board) -> Option<Self> {
        self.moved(board, (0, -1))
    }

    pub(crate) fn landed(self, board: &Board) -> Self {
        let gap = |(column, &cells): (&u64, &u8)| {
            let lowest = self.y + cells.trailing_zeros() as usize;
            let beneath = column & !u64::MAX.unbounded_shl(lowest as u32);
            lowest - (u64::BITS - beneath.leading_zeros()) as usize
        };
        let columns =
            board.columns()[self.x..].iter().zip(self.piece.shape(self.rotation).columns());
        match columns.map(gap).min().unwrap_or(0) {
            0 => self,
            rows => Self { y: self.y - rows, spin: Spin::None, ..self },
        }
    }

    /// The piece after an input that steers it, unless that is blocked.
    pub(crate) fn steered(self, board: &Board, input: Input) -> Option<Self> {
        let kicks = self.handling.turning.system != RotationSystem::Classic;
        match input {
            Input::Left => self.moved(board, (-1, 0)),
            Input::Right => self.moved(board, (1, 0)),
            Input::Down => self.fallen(board),
            Input::Turn if kicks => self.kicked(board, Direction::Clockwise),
            Input::Turn => self.turned(board),
            Input::TurnBack if kicks => self.kicked(board, Direction::Back),
            Input::HalfTurn if self.handling.turning.has_half_turn => self.half_turned(board),
            Input::Sink if kicks => Some(self.fallen(board)?.landed(board)),
            _ => None,
        }
    }

    /// A classic turn about the piece's centre. A wall pushes the piece in; the stack blocks it.
    fn turned(self, board: &Board) -> Option<Self> {
        let rotation = Rotation::new(self.rotation.turns() + usize::from(self.piece != Piece::O));
        let (from, to) = (corner(self.piece, self.rotation), corner(self.piece, rotation));
        let last_column = board.size().width() - self.piece.shape(rotation).width();
        let x = self.x.saturating_add_signed(to.0 - from.0).min(last_column);
        // Above the board it keeps its height, so that it can always turn there.
        let is_above = self.y >= board.size().height();
        let y = if is_above { self.y } else { self.y.checked_add_signed(to.1 - from.1)? };
        Self { rotation, x, y, ..self }.if_free(board)
    }

    /// A quarter turn with kicks.
    fn kicked(self, board: &Board, direction: Direction) -> Option<Self> {
        let (Turning { system, spins, .. }, to) =
            (self.handling.turning, direction.applied_to(self.rotation));
        let (kick, piece) =
            self.first_fit(board, to, srs::kicks(system, self.piece, self.rotation, direction))?;
        Some(piece.judged(board, kick == srs::LAST_KICK && spins.last_kick_is_full(to)))
    }

    fn half_turned(self, board: &Board) -> Option<Self> {
        let to = Rotation::new(self.rotation.turns() + 2);
        let (_, piece) = self.first_fit(board, to, srs::half_kicks(self.piece, self.rotation))?;
        Some(piece.judged(board, false))
    }

    /// The piece turned and moved by the first shift that fits, with that shift's number.
    fn first_fit(
        self,
        board: &Board,
        rotation: Rotation,
        kicks: &[srs::Shift],
    ) -> Option<(usize, Self)> {
        let turned = Some(Self { rotation, ..self }).filter(|_| self.piece != Piece::O)?;
        kicks.iter().enumerate().find_map(|(kick, &by)| Some((kick, turned.moved(board, by)?)))
    }

    /// With the spin that it has just turned into.
    fn judged(self, board: &Board, kick_makes_it_full: bool) -> Self {
        let (rule, (x, y), front) =
            (self.handling.turning.spins, self.square(), self.rotation.turns());
        let solid = srs::CORNERS.map(|(dx, dy)| self.is_solid(board, x + dx, y + dy));
        let is_cornered =
            rule.counts_corners(self.piece) && solid.iter().filter(|&&it| it).count() >= 3;
        let is_stuck =
            || [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().all(|&by| self.moved(board, by).is_none());
        let spin = match (is_cornered, rule.when_stuck(self.piece)) {
            (true, _) if kick_makes_it_full || (solid[front] && solid[(front + 1) % 4]) => {
                Spin::Full
            }
            (true, _) => Spin::Mini,
            (false, spin) if spin != Spin::None && is_stuck() => spin,
            (false, _) => Spin::None,
        };
        Self { spin, ..self }
    }

    /// The turns and shifts that take it above a placement, if the way is free.
    pub(crate) fn inputs_towards(mut self, board: &Board, target: Placement) -> Vec<Input> {
        let mut inputs = Vec::new();
        while self.placement().rotation() != target.rotation() && inputs.len() < 3 {
            self = self.steered(board, Input::Turn).unwrap_or(self);
            inputs.push(Input::Turn);
        }
        let shift = if target.column() < self.x { Input::Left } else { Input::Right };
        inputs.extend(std::iter::repeat_n(shift, target.column().abs_diff(self.x)));
        inputs
    }
}

#[inline]
pub(crate) fn entry_column(piece: Piece, width: usize) -> usize {
    (width - piece.shape(Rotation::SPAWN).width()) / 2
}
