//! All that a player knows when a piece enters.

use crate::falling::Falling;
use crate::{
    Board, Clear, Input, Landing, Mode, Piece, PlayError, Randomizer, Rules, Streak, reach,
    transition,
};

/// A board with the pieces in view, the hold and the chains, under some rules.
///
/// A move is a [`Landing`]. Holding is implied: a landing of another piece than the one in play is
/// of the held piece or, with an empty hold, of the next one.
///
/// ```
/// use balok_core::{Piece, Position, Rules, Spin, read_board};
///
/// let slot = read_board("##........\n#...######\n##.#######", None)?.board;
/// let mut position = Position::new(Rules::VERSUS, &slot, &[Piece::O, Piece::T]);
/// let spins = position.moves().into_iter().filter(|landing| landing.spin == Spin::Full);
/// let attack = |&landing: &_| { position }.play(landing).map_or(0, |clear| Rules::VERSUS.attack(clear));
/// let best = spins.max_by_key(attack).unwrap();
/// assert_eq!(position.play(best)?.lines, 2);
/// assert_eq!(position.hold(), Some(Piece::O));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    board: Board,
    /// Entries past `queued` are all I, so that equal positions compare equal.
    queue: [Piece; Self::LONGEST_QUEUE],
    queued: usize,
    hold: Option<Piece>,
    may_hold: bool,
    /// A bit for each piece that is left in the bag after the queue, or 0 if no bag is known.
    bag: u8,
    streak: Streak,
    incoming: u32,
    garbage_rows: u64,
    rows_to_go: Option<u16>,
    late_time: u32,
}

const FULL_BAG: u8 = 0x7f;

impl Position {
    /// The most pieces that a queue keeps.
    pub const LONGEST_QUEUE: usize = 32;

    /// A position with an empty hold, no chain and no known bag. The queue starts with the piece in
    /// play, and is cut to [`LONGEST_QUEUE`](Self::LONGEST_QUEUE). The whole of the mode's goal is
    /// ahead, so in a dig every row of the board has to go.
    ///
    /// # Panics
    /// If the board is not as wide as the rules' [field](Rules::field), or its stack is higher.
    pub fn new(rules: Rules, board: &Board, queue: &[Piece]) -> Self {
        let mut position = Self {
            rules,
            board: board.resized(rules.field()).expect("the rules are for another size"),
            queue: [Piece::I; _],
            queued: 0,
            hold: None,
            may_hold: rules.has_hold(),
            bag: 0,
            streak: Streak::default(),
            incoming: 0,
            garbage_rows: 0,
            rows_to_go: None,
            late_time: 0,
        };
        queue.iter().for_each(|&piece| position.reveal(piece));
        match rules.mode() {
            Some(Mode::Dig) => {
                let position = position.with_garbage_rows(u64::MAX);
                let rows = position.garbage_rows.count_ones();
                position.with_rows_to_go(Some(rows.into()).filter(|&rows| rows > 0))
            }
            mode => position.with_rows_to_go(mode.and_then(Mode::line_goal)),
        }
    }

    /// With no queue, and without hidden rows only for a board of just the rules' size.
    pub(crate) fn of_board(rules: Rules, board: &Board) -> Self {
        assert!(
            rules.hidden_rows() > 0 || board.size() == rules.size(),
            "the rules are for another size"
        );
        Self::new(rules, board, &[])
    }

    /// The same with a piece in the hold. Under rules that have none it stays as it is.
    pub fn with_hold(self, hold: Option<Piece>) -> Self {
        Self { hold: hold.filter(|_| self.rules.has_hold()), ..self }
    }

    /// The same once the piece in play has come by holding, which cannot be done again.
    pub fn with_hold_used(self) -> Self {
        Self { may_hold: false, ..self }
    }

    /// The same with no more than so many pieces in its queue. If that drops any, no bag is known.
    pub fn with_queue_of_at_most(mut self, pieces: usize) -> Self {
        if pieces < self.queued {
            (self.queued, self.bag) = (pieces, 0);
            self.queue[pieces..].fill(Piece::I);
        }
        self
    }

    /// The same with these chains.
    pub fn with_streak(self, streak: Streak) -> Self {
        let chain = if self.rules.counts_runs() && streak.back_to_back { streak.chain } else { 0 };
        Self { streak: streak.with_chain(chain), ..self }
    }

    /// The same with so many rows of garbage on their way. Under rules that have none it stays as it is.
    pub fn with_incoming(self, rows: u32) -> Self {
        Self { incoming: if self.rules.has_garbage() { rows } else { 0 }, ..self }
    }

    /// The same, where row `y` from the floor is garbage if bit `y` is set. Under rules to which
    /// that makes no difference it stays as it is.
    pub fn with_garbage_rows(self, rows: u64) -> Self {
        let filled = self.board.columns().iter().fold(0, |rows, column| rows | column);
        Self {
            garbage_rows: if self.rules.minds_garbage_rows() { rows & filled } else { 0 },
            ..self
        }
    }

    /// The same with so many [rows to go](Self::rows_to_go).
    pub fn with_rows_to_go(self, rows: Option<u64>) -> Self {
        Self { rows_to_go: rows.map(|rows| rows.try_into().unwrap_or(u16::MAX)), ..self }
    }

    /// The same, so many milliseconds into its game. That counts only once attacks have begun to grow.
    pub fn with_time(self, time: u64) -> Self {
        let late_time = if self.rules.is_past_margin(time) { time } else { 0 };
        Self { late_time: late_time.try_into().unwrap_or(u32::MAX), ..self }
    }

    /// The same, knowing which pieces are left in the bag after the queue. None means a new bag.
    pub fn with_bag(self, left: impl IntoIterator<Item = Piece>) -> Self {
        let bag = left.into_iter().fold(0, |bag, piece| bag | 1 << piece as u8);
        Self { bag: if bag == 0 { FULL_BAG } else { bag }, ..self }
    }

    /// The same, knowing what a player can tell of the pieces that come after the queue.
    pub(crate) fn knowing_bag_of(self, later: &Randomizer) -> Self {
        later.left_in_bag().map_or(Self { bag: 0, ..self }, |left| self.with_bag(left))
    }

    /// Adds a piece to the end of the queue, unless that is full. One that the bag did not hold
    /// shows that there is no bag.
    pub fn reveal(&mut self, piece: Piece) {
        let bit = 1 << piece as u8;
        self.bag = match self.bag {
            _ if self.queued == Self::LONGEST_QUEUE => 0,
            bag if bag & bit == 0 => 0,
            bag if bag == bit => FULL_BAG,
            bag => bag & !bit,
        };
        if let Some(slot) = self.queue.get_mut(self.queued) {
            (*slot, self.queued) = (piece, self.queued + 1);
        }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board, with any hidden rows.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in play, then the next ones.
    pub fn queue(&self) -> &[Piece] {
        &self.queue[..self.queued]
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether the piece in play can be held.
    pub fn may_hold(&self) -> bool {
        self.may_hold
    }

    /// The chains.
    pub fn streak(&self) -> Streak {
        self.streak
    }

    /// The rows of garbage that are on their way.
    pub fn incoming(&self) -> u32 {
        self.incoming
    }

    /// A bit for each row from the floor that is [known to be garbage](Self::with_garbage_rows).
    pub fn garbage_rows(&self) -> u64 {
        self.garbage_rows
    }

    /// The rows that are still to be cleared, in a mode with such a goal. In a dig only garbage counts.
    pub fn rows_to_go(&self) -> Option<u64> {
        self.rows_to_go.map(u64::from)
    }

    /// The [time](Self::with_time), or 0 while it makes no difference.
    pub fn late_time(&self) -> u32 {
        self.late_time
    }

    /// The rows of garbage that a clear earns here, where the [time](Self::with_time) may add to them.
    pub fn attack(&self, clear: Clear) -> u32 {
        self.rules.packets(clear, self.late_time.into()).iter().sum()
    }

    /// The pieces that can come right after the queue, if they come from a bag. It is never empty.
    pub fn bag(&self) -> Option<Vec<Piece>> {
        let is_left = |piece: &Piece| self.bag >> *piece as u8 & 1 == 1;
        (self.bag != 0).then(|| Piece::ALL.into_iter().filter(is_left).collect())
    }

    /// The piece in play, then the one that holding would give, if that is another.
    pub fn playable(&self) -> impl Iterator<Item = Piece> + use<> {
        let own = self.queue().first().copied();
        let other = self.hold.or(self.queue().get(1).copied());
        // A piece that has no room to enter ends the game before it can be held.
        let may_hold = self.may_hold && own.is_some_and(|own| self.entering(own).is_some());
        own.into_iter().chain(other.filter(|_| may_hold && other != own))
    }

    fn entering(&self, piece: Piece) -> Option<Falling> {
        Falling::entering(piece, self.rules, &self.board, self.streak).if_free(&self.board)
    }

    /// Every move that does not top out: piece by piece, then by rotation and column.
    ///
    /// Under classic rules these are the straight drops. Under modern rules they are all that keys
    /// can reach, and the same cells come once for each spin that is possible there.
    pub fn moves(&self) -> Vec<Landing> {
        let mut moves = self.landings();
        moves.retain(|landing| landing.placement.y() < self.rules.fatal_row());
        moves
    }

    /// The [moves](Self::moves), and those too that end the game by resting wholly hidden.
    pub fn landings(&self) -> Vec<Landing> {
        let mut moves = Vec::with_capacity(72);
        self.playable().for_each(|piece| self.add_landings(piece, &mut moves));
        moves
    }

    /// Adds the landings of one piece, whether or not it is at hand.
    pub(crate) fn add_landings(&self, piece: Piece, landings: &mut Vec<Landing>) {
        if !self.rules.turns_both_ways() {
            landings.extend(self.board.placements(piece).map(Landing::from));
        } else if let Some(entering) = self.entering(piece) {
            reach::landings(&self.board, self.rules.turning, entering, landings);
        }
    }

    /// The [playable](Self::playable) pieces or, once the queue is empty, the held one.
    pub(crate) fn at_hand(&self) -> impl Iterator<Item = Piece> + use<> {
        self.playable().chain(self.hold.filter(|_| self.queued == 0 && self.may_hold))
    }

    /// The fewest inputs that make a move, if it can be reached. The last one is the drop.
    pub fn inputs_to(&self, landing: Landing) -> Option<Vec<Input>> {
        let holds = self.playable().position(|piece| piece == landing.piece())? == 1;
        let path = reach::shortest_path(&self.board, self.entering(landing.piece())?, landing)?;
        Some(holds.then_some(Input::Hold).into_iter().chain(path).collect())
    }

    /// Makes a move, and takes its pieces from the queue. On an error nothing changes.
    ///
    /// It checks that the piece is at hand and rests there, but not that keys can take it there.
    /// Its attack cancels garbage that is on its way. The rest does not rise, since its holes are not known.
    ///
    /// Once the queue is empty there are no [moves](Self::moves), but the held piece can still be
    /// played, as a game swaps it for whatever comes next. That piece is not known, so the hold is left empty.
    pub fn play(&mut self, landing: Landing) -> Result<Clear, PlayError> {
        if !self.at_hand().any(|piece| piece == landing.piece()) {
            return Err(PlayError::NotAtHand);
        }
        let garbage = self.garbage_rows.count_ones();
        let clear = transition::resolve(
            self.rules,
            &mut self.board,
            &mut self.streak,
            &mut self.garbage_rows,
            landing,
        )?;
        self.incoming = self.incoming.saturating_sub(self.attack(clear));
        let gone = match self.rules.mode() {
            Some(Mode::Dig) => (garbage - self.garbage_rows.count_ones()) as u16,
            _ => clear.lines as u16,
        };
        self.rows_to_go = self.rows_to_go.map(|rows| rows.saturating_sub(gone));
        self.take(landing.piece());
        Ok(clear)
    }

    /// Takes a piece that is at hand out of the queue or the hold.
    pub(crate) fn take(&mut self, piece: Piece) {
        if self.queued == 0 {
            self.hold = None;
            return;
        }
        let (in_play, mut taken) = (self.queue[0], 1);
        if piece != in_play {
            let held = self.hold.replace(in_play);
            // With an empty hold, it is the next piece that is placed.
            if held.is_none() {
                taken = 2;
            }
        }
        self.queue.copy_within(taken.., 0);
        self.queued -= taken;
        self.queue[self.queued..].fill(Piece::I);
        self.may_hold = self.rules.has_hold();
    }

    /// What a lock changes.
    pub(crate) fn stack_mut(&mut self) -> (&mut Board, &mut Streak) {
        (&mut self.board, &mut self.streak)
    }
}
