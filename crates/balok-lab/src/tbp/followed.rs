//! Another program's game, as far as its messages tell.
//!
//! That game is the referee, and its rules may allow more than ours. So a move is followed whether
//! or not Balok would call it legal, and a board may hold a full row until the next piece locks.

use std::collections::VecDeque;

use balok_core::{Board, Clear, Landing, Piece, Placement, Position, Rules, Size, Streak};

use super::message::Start;

const WIDTH: usize = Size::MODERN.width();

pub(super) struct Followed {
    rules: Rules,
    pub(super) incoming: u32,
    /// Bit `y` of entry `x` is the cell `(x, y)`.
    columns: [u64; WIDTH],
    queue: VecDeque<Piece>,
    hold: Option<Piece>,
    streak: Streak,
    /// What is left in the bag after the queue, if there is one. An empty one is about to be filled.
    bag: Option<Vec<Piece>>,
    /// Once a piece could not be read, the place of later ones in the queue is not known.
    has_missed_a_piece: bool,
}

/// A position to think about, which begins `floor` rows up the game's own board.
#[derive(Clone, Copy)]
pub(super) struct Excerpt {
    pub(super) position: Position,
    floor: usize,
}

impl Followed {
    pub(super) fn start(rules: Rules, start: &Start) -> Result<Self, String> {
        let rows = &start.board;
        if rows.len() > Rules::VERSUS.field().height() || rows.iter().any(|row| row.len() != WIDTH)
        {
            return Err("`board` must have up to 40 rows of 10 cells".into());
        }
        let column = |x: usize| {
            rows.iter().rfold(0, |column, row| column << 1 | u64::from(row[x].is_some()))
        };
        Ok(Self {
            rules,
            incoming: 0,
            columns: std::array::from_fn(column),
            queue: start.queue.iter().map(|letter| letter.0).collect(),
            hold: start.hold.map(|letter| letter.0),
            streak: Streak::new(start.back_to_back, start.combo.try_into().unwrap_or(u8::MAX))
                .with_chain(start.back_to_back_chain.unwrap_or(0)),
            bag: start.bag(),
            has_missed_a_piece: false,
        })
    }

    pub(super) fn reveal(&mut self, piece: Piece) {
        if self.has_missed_a_piece {
            return;
        }
        self.queue.push_back(piece);
        let left =
            self.bag.take().map(|left| if left.is_empty() { Piece::ALL.into() } else { left });
        // A piece that the bag did not hold shows that there is no bag.
        self.bag = left.filter(|left| left.contains(&piece));
        self.bag.iter_mut().for_each(|left| left.retain(|&other| other != piece));
    }

    pub(super) fn miss_a_piece(&mut self) {
        (self.has_missed_a_piece, self.bag) = (true, None);
    }

    /// Locks a piece, and gives anything that is odd about its place. After an error the game can
    /// no longer be followed.
    pub(super) fn play(&mut self, landing: Landing) -> Result<Option<String>, String> {
        let (field, cells) = (Rules::VERSUS.field(), landing.placement.coordinates());
        if cells.iter().any(|&(x, y)| x >= WIDTH || y >= field.height()) {
            return Err("the move is outside the board".into());
        }
        self.take(landing.piece())
            .ok_or("its piece is neither in play nor to be had by holding")?;
        let oddity = Board::from_columns(field, self.columns).play(landing.placement).err();
        let oddity = oddity.filter(|_| self.full_rows() == 0).map(|cause| cause.to_string());
        cells.iter().for_each(|&(x, y)| self.columns[x] |= 1 << y);
        let lines = self.full_rows().count_ones() as usize;
        let board = Board::from_columns(field, self.columns);
        self.columns.copy_from_slice(board.columns());
        self.rules.count(
            &mut self.streak,
            Clear::of_lock(landing, lines, board.stack_height() == 0, false),
        );
        Ok(oddity)
    }

    /// Takes a piece from the queue, holding first if it is not the one in play.
    fn take(&mut self, piece: Piece) -> Option<()> {
        let in_play = self.queue.pop_front();
        if in_play == Some(piece) {
            return Some(());
        }
        let held = std::mem::replace(&mut self.hold, in_play);
        (held.or_else(|| self.queue.pop_front()) == Some(piece)).then_some(())
    }

    fn full_rows(&self) -> u64 {
        self.columns.iter().fold(u64::MAX, |all, column| all & column)
    }

    /// What to think about, if a piece is in play.
    pub(super) fn excerpt(&self) -> Option<Excerpt> {
        // No piece gets past a full row, so the highest one serves as the floor.
        let floor = (u64::BITS - self.full_rows().leading_zeros()) as usize;
        let size = Size::new(WIDTH, Size::MODERN.height().checked_sub(floor)?).ok()?;
        let rules = self.rules.with_size(size).ok()?;
        let board = Board::from_columns(rules.field(), self.columns.map(|column| column >> floor));
        let position_with = |queue: &[Piece], hold| {
            let position =
                Position::new(rules, &board, queue).with_hold(hold).with_incoming(self.incoming);
            let bag = self.bag.clone().filter(|_| self.queue.len() <= Position::LONGEST_QUEUE);
            bag.map_or(position, |left| position.with_bag(left)).with_streak(self.streak)
        };
        let queue: Vec<Piece> = self.queue.iter().copied().take(Position::LONGEST_QUEUE).collect();
        let (&in_play, later) = queue.split_first()?;
        let mut position = position_with(&queue, self.hold);
        if position.landings().is_empty() {
            // Balok's game would be over, but others let a piece that has no room be held.
            let after_holding = [self.hold.as_slice(), later].concat();
            position = position_with(&after_holding, Some(in_play)).with_hold_used();
        }
        (!position.queue().is_empty()).then_some(Excerpt { position, floor })
    }
}

impl Excerpt {
    /// The moves that rest wholly hidden, which end Balok's game but not every other. Those that
    /// leave most room for the next piece to enter come first.
    pub(super) fn last_resorts(&self) -> Vec<Landing> {
        let mut landings = self.position.landings();
        landings.sort_by_key(|Landing { placement, .. }| {
            let is_in_the_middle = |&(x, _): &(usize, usize)| (3..7).contains(&x);
            (placement.coordinates().iter().any(is_in_the_middle), placement.y())
        });
        landings
    }

    /// A move of the position, on the game's own board.
    pub(super) fn on_the_board(&self, Landing { placement, spin }: Landing) -> Landing {
        let (piece, rotation) = (placement.piece(), placement.rotation());
        let y = placement.y() + self.floor;
        Landing { placement: Placement::new(piece, rotation, placement.column(), y), spin }
    }
}
