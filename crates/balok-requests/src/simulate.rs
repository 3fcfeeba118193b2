//! "How good are these bots?"

use std::num::NonZeroUsize;

use balok_bots::Kernel;
use balok_core::{Message, Rules};
use balok_lab::{Contender, Lineup, Simulation};
use serde::Deserialize;

use crate::{GoalRequest, Refusal, RulesRequest, preview_under, text};

/// Under modern rules a good bot never tops out alone, so games are few, and are stopped.
const USUAL_MODERN_GAMES: u64 = 10;
const USUAL_MODERN_PIECES: u64 = 500;

/// A bot that ignores the goal may never get there, and never top out.
pub const MOST_PIECES_TO_A_GOAL: u64 = 100_000;

/// Which games to play.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default)]
pub struct Simulate {
    /// The rules.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: RulesRequest,

    /// What is played for.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub goal: GoalRequest,

    /// How many games each bot plays [default: 1000, or an estimate if they are too long; 10 under modern rules]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::flags::count))]
    pub games: Option<u64>,

    /// With a game's number, this fixes its pieces [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seed: Option<u64>,

    /// The number of the first game, to split a run between machines [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub first_game: Option<u64>,

    /// Stop a game after this many pieces [default: never, or 500 for attack under modern rules]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::flags::count))]
    pub max_pieces: Option<u64>,

    /// How many next pieces the bots see and plan for, under classic rules. With a list such as 0,1,2, each bot plays with each [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_delimiter = ','))]
    #[serde(deserialize_with = "text::one")]
    pub preview: Vec<usize>,

    /// How many threads play [default: one for each core]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::flags::threads))]
    pub threads: Option<NonZeroUsize>,
}

/// A [`Simulate`] that is checked, with its defaults filled in.
#[derive(Clone, Debug)]
pub struct Games {
    /// With their size and their goal.
    pub rules: Rules,
    /// The next pieces that bots see. Each bot plays with each of these, of which there is at least one.
    pub previews: Vec<usize>,
    /// The seed, the games and their limit.
    pub simulation: Simulation,
    /// Whether just these games are wanted. If not, an estimate may take the place of long ones.
    pub are_particular: bool,
}

impl Simulate {
    /// Checks the fields against each other.
    pub fn check(&self) -> Result<Games, Refusal> {
        let rules = self.goal.applied_to(self.rules.rules()?)?;
        let mut simulation = Simulation::default();
        if !rules.drops_only() {
            let pieces = self.goal.unusual().map_or(USUAL_MODERN_PIECES, |_| MOST_PIECES_TO_A_GOAL);
            (simulation.games, simulation.max_pieces) = (USUAL_MODERN_GAMES, Some(pieces));
        }
        simulation.games = self.games.unwrap_or(simulation.games);
        simulation.max_pieces = self.max_pieces.or(simulation.max_pieces);
        simulation.seed = self.seed.unwrap_or(0);
        simulation.first_game = self.first_game.unwrap_or(0);
        simulation.threads = self.threads;
        if simulation.first_game.checked_add(simulation.games).is_none() {
            let cause =
                Message::new("games-too-many", "the last game's number must be under {most}");
            return Err(Refusal::new("first_game", cause.with("most", u64::MAX)));
        }
        let are_particular = self.games.or(self.max_pieces).or(self.first_game).is_some();
        let mut previews = Vec::new();
        for asked in
            self.preview.iter().copied().map(Some).chain(self.preview.is_empty().then_some(None))
        {
            let preview = preview_under(rules, asked)?;
            previews.extend((!previews.contains(&preview)).then_some(preview));
        }
        Ok(Games { rules, previews, simulation, are_particular })
    }
}

impl Games {
    /// Some bots, made ready for these games.
    pub fn lineup<'a>(&self, kernel: Kernel, bots: &[Contender]) -> Lineup<'a> {
        Lineup::with_previews(self.rules, &self.previews, kernel, bots)
    }
}
