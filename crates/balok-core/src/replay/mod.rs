//! A game that remembers its inputs, so that it can be taken back, saved and played again.

mod events;
mod file;
mod imported;
mod keys;
mod rerun;

pub use file::ReplayError;
pub use rerun::Rerun;

use self::events::Event;
use crate::finesse::Tally;
use crate::untimed::TURN;
use crate::{Board, Game, Input, Landing, Lock, Piece, Position, Randomizer, Rules};

/// One piece of a recorded game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The board that the piece fell on.
    pub board: Board,
    /// All that the player knew: the position as it entered, with the garbage and the time of its lock.
    pub position: Position,
    /// The rows of that garbage which were announced while it was in play.
    pub announced: u32,
    /// How it came to rest.
    pub lock: Lock,
    /// When it did, in milliseconds from the start.
    pub time: u64,
    /// How many inputs had been given by then.
    inputs: usize,
    tally: Tally,
}

/// Where a recorded game's pieces come from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Pieces {
    Seeded(u64),
    /// Part way through a sequence.
    Resumed(Randomizer),
}

/// A game with its whole history. It is stored as the rules, the seed and the timed inputs.
///
/// ```
/// use balok_core::{Board, Input, Replay, Rules, Size};
///
/// let mut replay = Replay::new(Rules::classic(Size::CLASSIC), &Board::empty(Size::CLASSIC), 7);
/// replay.advance(1200);
/// replay.input(Input::Drop);
/// assert_eq!(Replay::from_json(&replay.to_json())?.game(), replay.game());
/// # Ok::<(), balok_core::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pieces: Pieces,
    /// What the game was made from. Its queue comes before the pieces.
    origin: Position,
    start: Game,
    game: Game,
    /// The position as the piece in play entered, before any hold.
    entered: Position,
    /// Each input that did something or bears on finesse, and each attack, with its time.
    inputs: Vec<(u64, Event)>,
    moves: Vec<Move>,
    assisted: bool,
    /// The presses for the piece in play, and the finesse faults of those before it.
    tally: Tally,
    faults: u64,
    tells_repeats: bool,
}

impl Replay {
    /// Starts to record a game on the pieces of game 0 of a seed.
    ///
    /// # Panics
    /// If the board is not of the rules' size.
    pub fn new(rules: Rules, board: &Board, seed: u64) -> Self {
        Self::starting(Position::of_board(rules, board), Pieces::Seeded(seed))
    }

    /// Starts to record from a position. After its queue come the pieces of game 0 of a seed.
    pub fn from_position(position: &Position, seed: u64) -> Self {
        Self::starting(*position, Pieces::Seeded(seed))
    }

    /// Starts to record where a game stands, with its piece back at the top and no garbage pending.
    pub fn continuing(game: &Game) -> Self {
        let known = game.position();
        let origin = Position::new(game.rules(), game.board(), &[]);
        let origin = origin.with_hold(known.hold()).with_streak(known.streak());
        Self::starting(origin, Pieces::Resumed(game.upcoming()))
    }

    /// Starts to record part way through a sequence of pieces.
    ///
    /// # Panics
    /// If the board is not of the rules' size.
    pub fn resuming(rules: Rules, board: &Board, pieces: Randomizer) -> Self {
        Self::dealt(&Position::of_board(rules, board), pieces)
    }

    /// Starts to record from a position. After its queue come these pieces.
    pub fn dealt(position: &Position, pieces: Randomizer) -> Self {
        Self::starting(*position, Pieces::Resumed(pieces))
    }

    fn starting(origin: Position, pieces: Pieces) -> Self {
        let randomizer = match &pieces {
            Pieces::Seeded(seed) => Randomizer::under(origin.rules(), *seed, 0),
            Pieces::Resumed(randomizer) => randomizer.clone(),
        };
        let start = Game::from_position(&origin, randomizer);
        Self {
            pieces,
            // Only what a file keeps, so that a replay equals itself when read back.
            origin: Position::new(origin.rules(), origin.board(), origin.queue())
                .with_hold(origin.hold())
                .with_streak(origin.streak()),
            entered: start.position(),
            game: start.clone(),
            start,
            inputs: Vec::new(),
            moves: Vec::new(),
            assisted: false,
            tally: Tally::default(),
            faults: 0,
            tells_repeats: false,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game as it began.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The seed, unless the recording began part way through a sequence.
    pub fn seed(&self) -> Option<u64> {
        match self.pieces {
            Pieces::Seeded(seed) => Some(seed),
            Pieces::Resumed(_) => None,
        }
    }

    /// Every piece that has come to rest, the one that ended the game included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the player had help, such as a hint or an undo.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Records that the player had help.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// As [`Game::input`].
    pub fn input(&mut self, input: Input) -> Option<Lock> {
        self.try_input(input).flatten()
    }

    /// Like [`input`](Self::input), but `None` if it did nothing.
    pub(crate) fn try_input(&mut self, input: Input) -> Option<Option<Lock>> {
        let is_an_o = self.game.active().is_some_and(|active| active.piece() == Piece::O);
        let lock = self.game.try_input(input)?;
        // Where an O can turn, it does so without moving, which is not worth keeping.
        if !(is_an_o && input == Input::Turn) {
            self.record(Event::Input(input));
        }
        Some(self.note(lock))
    }

    /// As [`Game::advance`].
    pub fn advance(&mut self, milliseconds: u64) -> Option<Lock> {
        let lock = self.game.advance(milliseconds);
        self.note(lock)
    }

    /// Makes a bot's move by real key presses, 0.4 s after its last. With no move that keys can make, the
    /// piece is dropped where it is. The other player should receive the lock's [attacks](Lock::attacks) one by one.
    pub fn turn(&mut self, landing: Option<Landing>) -> Option<Lock> {
        self.advance(TURN);
        let inputs = landing.and_then(|landing| self.game.inputs_to(landing));
        inputs
            .unwrap_or(vec![Input::Drop])
            .into_iter()
            .fold(None, |lock, key| self.input(key).or(lock))
    }

    /// As [`Game::receive`].
    pub fn receive(&mut self, rows: u32) {
        let before = self.game.pending_garbage();
        self.game.receive(rows);
        if self.game.pending_garbage() != before {
            self.record(Event::Garbage(rows));
        }
    }

    fn note(&mut self, lock: Option<Lock>) -> Option<Lock> {
        let (lock, time, inputs) = (lock?, self.game.time(), self.inputs.len());
        let entered = std::mem::replace(&mut self.entered, self.game.position());
        let position = entered.with_incoming(lock.incoming).with_time(time);
        let announced = position.incoming().saturating_sub(entered.incoming());
        let (board, tally) = (*position.board(), std::mem::take(&mut self.tally));
        let played = Move { board, position, announced, lock, time, inputs, tally };
        self.faults += u64::from(played.finesse_faults().unwrap_or(0));
        self.moves.push(played);
        Some(lock)
    }

    fn apply(&mut self, time: u64, event: Event) {
        self.advance_to(time);
        match event {
            Event::Input(input) => _ = self.input(input),
            Event::Unpressed(input) => _ = self.input_without_a_press(input),
            Event::Fall => self.fall(),
            Event::Idle(input) => self.press_idly(input),
            Event::TellsRepeats(tells) => self.set_tells_repeats(tells),
            Event::Garbage(rows) => self.receive(rows),
            Event::TimedAttack(attack) => self.expect(attack),
            Event::TakeOver => self.take_over(),
        }
    }

    fn advance_to(&mut self, time: u64) {
        while self.advance(time.saturating_sub(self.game.time())).is_some() {}
    }

    /// Takes the game back to when the piece after this many moves entered, and marks it assisted.
    /// An [imported](Self::is_imported) game can be played on from there, against the garbage that came.
    pub fn rewind(&mut self, moves: usize) {
        let taken_back = self.keep_only(moves);
        self.assisted = true;
        if self.game.is_recording() {
            self.take_over_expecting(&taken_back);
        }
        if self.game.active().is_none() {
            self.advance(self.game.next_change().unwrap_or(0));
        }
    }

    /// The game before the move of this index, with the garbage that was announced during that move there
    /// from the start. It is for playing the move again with no clock.
    pub fn before(&self, index: usize) -> Option<Self> {
        let (incoming, mut replay) = (self.moves.get(index)?.position.incoming(), self.clone());
        replay.rewind(index);
        replay.receive(incoming.saturating_sub(replay.game.pending_garbage()));
        replay.entered = replay.game.position();
        Some(replay)
    }

    /// Plays the game again as far as the lock of so many pieces, and gives the events after that.
    fn keep_only(&mut self, moves: usize) -> Vec<(u64, Event)> {
        let last = self.moves[..moves.min(self.moves.len())].last();
        let (kept, end) = last.map_or((0, 0), |last| (last.inputs, last.time));
        let mut inputs = std::mem::take(&mut self.inputs);
        let taken_back = inputs.split_off(kept);
        (self.game, self.moves) = (self.start.clone(), Vec::new());
        self.entered = self.game.position();
        (self.tally, self.faults, self.tells_repeats) = (Tally::default(), 0, false);
        inputs.into_iter().for_each(|(time, event)| self.apply(time, event));
        self.advance_to(end);
        taken_back
    }

    /// The stack as it stood at some millisecond, without the piece in play.
    pub fn board_at(&self, time: u64) -> &Board {
        let next = self.moves.get(self.moves.partition_point(|played| played.time <= time));
        next.map_or(self.game.board(), |next| &next.board)
    }
}
