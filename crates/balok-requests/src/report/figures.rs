//! The figures that players know, worked out from the moves.

use std::iter::Sum;

use balok_core::{Clear, Move, Spin, TetrioGame};

/// A kind of clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "these are the players' own names")]
pub enum ClearKind {
    Single,
    Double,
    Triple,
    Quad,
    Mini,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    /// It counts as one of the others too.
    Perfect,
}

impl ClearKind {
    /// Every kind.
    pub const ALL: [Self; 9] = [
        Self::Single,
        Self::Double,
        Self::Triple,
        Self::Quad,
        Self::Mini,
        Self::SpinSingle,
        Self::SpinDouble,
        Self::SpinTriple,
        Self::Perfect,
    ];

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "singles",
            Self::Double => "doubles",
            Self::Triple => "triples",
            Self::Quad => "quads",
            Self::Mini => "minis",
            Self::SpinSingle => "spin_singles",
            Self::SpinDouble => "spin_doubles",
            Self::SpinTriple => "spin_triples",
            Self::Perfect => "perfect_clears",
        }
    }

    fn includes(self, clear: Clear) -> bool {
        let kind = match (clear.spin, clear.lines) {
            (_, 0) => return false,
            (Spin::Mini, _) => Self::Mini,
            (_, 4..) => Self::Quad,
            (Spin::None, rows) => [Self::Single, Self::Double, Self::Triple][rows - 1],
            (Spin::Full, rows) => [Self::SpinSingle, Self::SpinDouble, Self::SpinTriple][rows - 1],
        };
        self == kind || (self == Self::Perfect && clear.perfect)
    }
}

/// Of one game, or the sum of several.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    /// The time played.
    pub seconds: f64,
    /// Pieces placed.
    pub pieces: u64,
    /// Rows completed.
    pub lines: u64,
    /// Rows of garbage earned.
    pub attack: u64,
    /// Those of them that cancelled nothing.
    pub sent: u64,
    /// Rows of garbage that came, whether or not they rose.
    pub received: u64,
    /// Rows of garbage completed.
    pub garbage_cleared: u64,
    /// Key presses too many.
    pub finesse_faults: u64,
    /// Points.
    pub score: u64,
    /// How many there were of each of [`ClearKind::ALL`].
    pub clears: [u64; ClearKind::ALL.len()],
}

impl Figures {
    /// Those of a game, unless it is not as it was played.
    pub fn of(recorded: &TetrioGame) -> Option<Self> {
        let replay = recorded.replay().ok()?;
        let (game, moves) = (replay.game(), replay.moves());
        let sum = |of: &dyn Fn(&Move) -> u32| moves.iter().map(|it| u64::from(of(it))).sum();
        Some(Self {
            seconds: recorded.seconds(),
            pieces: game.pieces(),
            lines: game.lines(),
            attack: game.attack(),
            sent: sum(&|it| it.lock.sent),
            received: recorded.received(),
            garbage_cleared: sum(&|it| it.lock.dug),
            finesse_faults: replay.finesse_faults().unwrap_or(0),
            score: game.score(),
            clears: ClearKind::ALL.map(|kind| sum(&|it| kind.includes(it.lock.clear).into())),
        })
    }

    /// PPS.
    pub fn pieces_per_second(&self) -> f64 {
        ratio(self.pieces, self.seconds)
    }

    /// APM.
    pub fn attack_per_minute(&self) -> f64 {
        ratio(self.attack, self.seconds / 60.0)
    }

    /// Attack and garbage cleared, for each 100 seconds.
    pub fn versus_score(&self) -> f64 {
        ratio(self.attack + self.garbage_cleared, self.seconds / 100.0)
    }

    /// So much for each piece.
    pub fn per_piece(&self, count: u64) -> f64 {
        ratio(count, self.pieces as f64)
    }
}

fn ratio(count: u64, of: f64) -> f64 {
    if of > 0.0 { count as f64 / of } else { 0.0 }
}

impl Sum for Figures {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.fold(Self::default(), |a, b| Self {
            seconds: a.seconds + b.seconds,
            pieces: a.pieces + b.pieces,
            lines: a.lines + b.lines,
            attack: a.attack + b.attack,
            sent: a.sent + b.sent,
            received: a.received + b.received,
            garbage_cleared: a.garbage_cleared + b.garbage_cleared,
            finesse_faults: a.finesse_faults + b.finesse_faults,
            score: a.score + b.score,
            clears: std::array::from_fn(|kind| a.clears[kind] + b.clears[kind]),
        })
    }
}
