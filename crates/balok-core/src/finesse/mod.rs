//! Finesse: making a move with the fewest key presses, where a key that is kept down is one press.

mod open_board;
mod tally;

pub use self::open_board::presses_on_open_board;
pub(crate) use self::tally::Tally;
use crate::falling::Falling;
use crate::reach::fewest_steps;
use crate::{Board, Game, Input, Landing, Position};

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Press {
    /// The input is made once.
    Tap(Input),
    /// The key is kept down until the piece can go no further: [`Left`](Input::Left) or
    /// [`Right`](Input::Right) to a wall or the stack, or [`Down`](Input::Down) to the ground.
    AllTheWay(Input),
}

/// The presses that turn and shift. Among paths of one length, the one whose presses come first here is found.
const STEERING: [Press; 7] = [
    Press::Tap(Input::Turn),
    Press::Tap(Input::TurnBack),
    Press::Tap(Input::HalfTurn),
    Press::Tap(Input::Left),
    Press::Tap(Input::Right),
    Press::AllTheWay(Input::Left),
    Press::AllTheWay(Input::Right),
];

const SOFT_DROPS: [Press; 2] = [Press::AllTheWay(Input::Down), Press::Tap(Input::Down)];

impl Press {
    /// The input that the key gives.
    pub const fn input(self) -> Input {
        let (Self::Tap(input) | Self::AllTheWay(input)) = self;
        input
    }

    /// The presses that finesse counts for it. Drops and holds are free.
    pub(crate) fn cost(self) -> u32 {
        match self {
            Self::Tap(Input::HalfTurn) => 2,
            _ => STEERING.contains(&self).into(),
        }
    }

    /// The piece after it, unless it does nothing.
    fn applied_to(self, piece: Falling, board: &Board) -> Option<Falling> {
        let step = |piece: &Falling| piece.steered(board, self.input());
        match self {
            Self::Tap(_) => step(&piece),
            Self::AllTheWay(_) => std::iter::successors(step(&piece), step).last(),
        }
    }
}

fn presses_from(piece: Falling, board: &Board, target: Landing) -> Option<Vec<Press>> {
    let mut presses = fewest_steps(
        piece,
        &[&STEERING[..], &SOFT_DROPS].concat(),
        |piece, press| press.applied_to(piece, board),
        |piece| piece.landed(board).landing() == target,
    )?;
    presses.push(Press::Tap(Input::Drop));
    Some(presses)
}

impl Position {
    /// The fewest key presses that make a move, if it can be reached. The last one is the drop.
    ///
    /// ```
    /// use balok_core::Input::{Drop, Left, Right};
    /// use balok_core::Press::{AllTheWay, Tap};
    /// use balok_core::{Board, Piece, Placement, Position, Rotation, Rules, Size};
    ///
    /// let position = Position::new(Rules::VERSUS, &Board::empty(Size::MODERN), &[Piece::O]);
    /// let beside_the_wall = Placement::new(Piece::O, Rotation::SPAWN, 7, 0);
    /// let presses = position.presses_to(beside_the_wall.into()).unwrap();
    /// assert_eq!(presses, [AllTheWay(Right), Tap(Left), Tap(Drop)]);
    /// ```
    pub fn presses_to(&self, landing: Landing) -> Option<Vec<Press>> {
        let holds = self.playable().position(|piece| piece == landing.piece())? == 1;
        let piece = Falling::entering(landing.piece(), self.rules(), self.board(), self.streak());
        let presses = presses_from(piece.if_free(self.board())?, self.board(), landing)?;
        Some(holds.then_some(Press::Tap(Input::Hold)).into_iter().chain(presses).collect())
    }
}

impl Game {
    /// The fewest key presses that make a move from where the piece is now. The last one is the drop.
    pub fn presses_to(&self, target: Landing) -> Option<Vec<Press>> {
        let piece = self.falling()?;
        match target.piece() == piece.placement().piece() {
            true => presses_from(piece, self.board(), target),
            false => self.position().presses_to(target),
        }
    }
}
