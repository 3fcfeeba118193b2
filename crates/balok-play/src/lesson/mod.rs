//! Watching bots think and play: one alone, or several in a race on the same pieces.

mod film;
mod lane;
mod timeline;

use std::collections::VecDeque;

use balok_bots::{Bot, Decision, NoMove};
use balok_core::{Position, Replay};

pub use self::film::Frame;
use self::film::{Cue, TRIAL};
pub use self::lane::Lane;
pub use self::timeline::Moment;

/// The most steps by hand that are remembered while a player keeps the lesson waiting.
const MOST_STEPS_AHEAD: usize = 32;

/// How fast a lesson runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// So many trials of the search a second.
    Trials(u64),
    /// So many whole pieces a second.
    Pieces(u64),
    /// As many pieces as there is time for.
    Full,
}

impl Pace {
    /// The paces that a reader steps through, slowest first.
    pub const ALL: &[Self] = &[
        Self::Trials(1),
        Self::Trials(2),
        Self::Trials(4),
        Self::Trials(8),
        Self::Trials(20),
        Self::Trials(60),
        Self::Pieces(3),
        Self::Pieces(10),
        Self::Pieces(50),
        Self::Pieces(1000),
        Self::Pieces(100_000),
        Self::Full,
    ];
}

/// How far a step by hand goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stride {
    /// One frame.
    Trial,
    /// To a rotation's winner, or to the choice.
    Rotation,
    /// To the choice for another piece.
    Piece,
}

/// Lanes that go through their pieces together, by themselves or by hand.
///
/// ```
/// use balok_bots::Bot;
/// use balok_core::{Game, Randomizer, Rules, Size};
/// use balok_play::{Lane, Lesson, Stride};
///
/// let game = Game::new(Rules::classic(Size::CLASSIC), Randomizer::uniform(1, 0));
/// let mut lesson = Lesson::new(vec![Lane::new(&Bot::default(), game, 0)]);
/// lesson.advance(1000, &mut || true);
/// assert_eq!(lesson.lanes()[0].steps_so_far().count(), 5);
/// lesson.step_forward(Stride::Piece);
/// assert_eq!(lesson.pieces(), 1);
/// ```
#[derive(Debug)]
pub struct Lesson {
    lanes: Vec<Lane>,
    /// An index into [`Pace::ALL`].
    pace: usize,
    is_paused: bool,
    /// Thousandths of a trial or a piece that are due.
    owed: u64,
    /// Steps by hand that wait for a move, each with whether it goes forward.
    steps_ahead: VecDeque<(Stride, bool)>,
}

/// Setting up, and looking.
impl Lesson {
    /// A running lesson, at the usual pace for its lanes.
    pub fn new(lanes: Vec<Lane>) -> Self {
        let usual = match &lanes[..] {
            [only] if only.now().game.rules().drops_only() => Pace::Trials(4),
            // With the hold and tucks, there are far more trials to a piece.
            [_] => Pace::Trials(20),
            // A race is about who lasts.
            _ => Pace::Pieces(10),
        };
        let pace = Pace::ALL.iter().position(|&pace| pace == usual).unwrap_or(0);
        Self { lanes, pace, is_paused: false, owed: 0, steps_ahead: VecDeque::new() }
    }

    /// One for each bot.
    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// The pieces placed by the lanes that are furthest on. The others have topped out.
    pub fn pieces(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.now().pieces).max().unwrap_or(0)
    }

    /// The pace, as an index into [`Pace::ALL`].
    pub fn pace(&self) -> usize {
        self.pace
    }

    /// Sets the pace by its index, or the fastest for any past the last.
    pub fn set_pace(&mut self, index: usize) {
        (self.pace, self.owed) = (index.min(Pace::ALL.len() - 1), 0);
    }

    /// Whether it stands still until it is stepped by hand.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Stops it, or lets it run.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Whether every game has ended.
    pub fn is_over(&self) -> bool {
        self.lanes.iter().all(Lane::is_over)
    }

    /// Whether a lane is waiting for an [answer](Self::answer).
    pub fn is_waiting(&self) -> bool {
        self.lanes.iter().any(|lane| lane.waited().is_some())
    }

    /// The milliseconds until it would look different, if it is running.
    pub fn next_change(&self) -> Option<u64> {
        self.is_moving().then(|| match Pace::ALL[self.pace] {
            Pace::Trials(rate) => self.dwell().saturating_sub(self.owed).div_ceil(rate),
            // No screen shows more than a few dozen pictures a second.
            Pace::Pieces(rate) => TRIAL.saturating_sub(self.owed).div_ceil(rate).max(20),
            Pace::Full => 0,
        })
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.is_over()
    }

    fn dwell(&self) -> u64 {
        let playing = self.lanes.iter().filter(|lane| !lane.is_over());
        playing.map(|lane| lane.film.dwell()).max().unwrap_or(TRIAL)
    }
}

/// Changing a lane, by its index. These panic if there is no such lane.
impl Lesson {
    /// The position that a lane [answered elsewhere](Lane::answered_elsewhere) has to move in. Each is
    /// given once, and outdates the one before.
    pub fn take_question(&mut self, lane: usize) -> Option<Position> {
        self.lanes[lane].take_question()
    }

    /// Takes the decision for a lane's last question.
    pub fn answer(&mut self, lane: usize, answer: Result<Decision, NoMove>) {
        self.lanes[lane].answer(answer);
        self.catch_up();
    }

    /// Has another bot play a lane from the piece in view on.
    pub fn change_bot(&mut self, lane: usize, bot: &Bot) {
        self.lanes[lane].change_bot(bot);
    }

    /// Shows the frame of this index in a lane's piece, or its last.
    pub fn seek(&mut self, lane: usize, frame: usize) {
        let film = &mut self.lanes[lane].film;
        (film.cursor, self.owed) = (frame.min(film.frames.len().saturating_sub(1)), 0);
    }

    /// Gives a lane back to its bot after a person has played on from it. The others catch up.
    pub fn hand_back(&mut self, lane: usize, played: &Replay) {
        self.steps_ahead.clear();
        self.lanes[lane].follow(played);
        self.go_to_piece(self.pieces(), Cue::Start);
    }
}

/// Moving through it.
impl Lesson {
    /// Pauses, and takes one step forward.
    pub fn step_forward(&mut self, stride: Stride) {
        self.step(stride, true);
    }

    /// Pauses, and takes one step back.
    pub fn step_back(&mut self, stride: Stride) {
        self.step(stride, false);
    }

    /// Lets time pass. At a pace of whole pieces it stops playing once `has_time` says no.
    pub fn advance(&mut self, milliseconds: u64, has_time: &mut dyn FnMut() -> bool) {
        for awaited in self.lanes.iter_mut().filter_map(|lane| lane.awaited.as_mut()) {
            awaited.milliseconds += milliseconds;
        }
        if !self.is_moving() {
            return;
        }
        match Pace::ALL[self.pace] {
            Pace::Trials(rate) => {
                self.owed += if self.is_waiting() { 0 } else { milliseconds * rate };
                while !self.is_waiting()
                    && let Some(left) = self.owed.checked_sub(self.dwell())
                {
                    self.owed = left;
                    self.forward(Cue::NextFrame, Cue::Start);
                }
            }
            Pace::Pieces(rate) => {
                // Pieces that there was no time for are not made up later.
                if milliseconds > 0 {
                    self.owed = self.owed.min(TRIAL) + milliseconds * rate;
                }
                self.owed -= TRIAL * self.play_pieces(self.owed / TRIAL, has_time);
            }
            Pace::Full => _ = self.play_pieces(u64::MAX, has_time),
        }
    }

    /// Plays up to so many whole pieces, in batches that double, and says how many it did.
    fn play_pieces(&mut self, most: u64, has_time: &mut dyn FnMut() -> bool) -> u64 {
        let mut done = 0;
        while done < most && self.is_moving() && !self.is_waiting() && has_time() {
            let batch = done.clamp(1, most - done);
            self.go_to_piece(self.pieces() + batch, Cue::Choice);
            done += batch;
        }
        done
    }

    fn step(&mut self, stride: Stride, is_forward: bool) {
        self.is_paused = true;
        self.steps_ahead.push_back((stride, is_forward));
        self.steps_ahead.truncate(MOST_STEPS_AHEAD);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        while !self.is_waiting()
            && let Some(step) = self.steps_ahead.pop_front()
        {
            match step {
                (Stride::Trial, true) => self.forward(Cue::NextFrame, Cue::Start),
                (Stride::Trial, false) => self.back(Cue::PreviousFrame, Cue::End),
                (Stride::Rotation, true) => self.forward(Cue::NextStop, Cue::NextStop),
                (Stride::Rotation, false) => self.back(Cue::PreviousStop, Cue::Choice),
                (Stride::Piece, true) => self.go_to_piece(self.pieces() + 1, Cue::Choice),
                (Stride::Piece, false) => {
                    self.go_to_piece(self.pieces().saturating_sub(1), Cue::Choice)
                }
            }
        }
    }

    /// Winds every lane on within its piece. Once all are through, they take the next together.
    fn forward(&mut self, within: Cue, in_the_next: Cue) {
        if !self.wind_leaders(within) {
            self.go_to_piece(self.pieces() + 1, in_the_next);
        }
    }

    fn back(&mut self, within: Cue, in_the_one_before: Cue) {
        let pieces = self.pieces();
        if !self.wind_leaders(within) {
            self.go_to_piece(pieces.saturating_sub(1), Cue::Start);
            if self.pieces() < pieces {
                self.lanes.iter_mut().for_each(|lane| lane.cue(in_the_one_before));
            }
        }
    }

    /// Says whether any of the lanes that are furthest on had such a frame.
    fn wind_leaders(&mut self, cue: Cue) -> bool {
        let pieces = self.pieces();
        let leaders = self.lanes.iter_mut().filter(|lane| lane.now().pieces == pieces);
        leaders.fold(false, |has_moved, lane| lane.film.wind_to(cue) | has_moved)
    }

    fn go_to_piece(&mut self, pieces: u64, cue: Cue) {
        for lane in &mut self.lanes {
            lane.go_to(pieces);
            lane.cue(cue);
        }
    }
}
