//! What a game is played for.

/// What a game under modern rules is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Points, over 150 rows. The level rises with every ten.
    #[default]
    Marathon,
    /// 40 rows, as fast as can be.
    Sprint,
    /// Points, in two minutes.
    Ultra,
    /// Clearing garbage that fills half the board, as fast as can be.
    Dig,
    /// Outlasting another player. It has no end of its own.
    Versus,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Versus];

    /// The name in flags and files.
    pub const fn name(self) -> &'static str {
        ["marathon", "sprint", "ultra", "dig", "versus"][self as usize]
    }

    /// The mode of this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.name() == name)
    }

    /// The rows that finish the game.
    pub const fn line_goal(self) -> Option<u64> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            _ => None,
        }
    }

    /// The milliseconds that finish the game.
    pub const fn time_limit(self) -> Option<u64> {
        if matches!(self, Self::Ultra) { Some(120_000) } else { None }
    }

    /// Whether the best game is the fastest one, and not the one with the most points.
    pub const fn is_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }
}
