//! "What is the best that these pieces can do, and what does a bot give away?"

use balok_bots::{DropPlan, Search};
use balok_core::{Position, Rules};
use balok_lab::{Allowance, Solved, Watcher};
use serde::Deserialize;

use crate::{PiecesRequest, Refusal, RulesRequest, Start, text};

const USUAL_SECONDS: f64 = 10.0;

/// All of a position but its board, and how to search it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default)]
pub struct Solve {
    /// The pieces.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub pieces: PiecesRequest,

    /// The rules, which have to be classic.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: RulesRequest,

    /// Also run this plain search on the position. Repeat it to compare several
    #[cfg_attr(feature = "clap", arg(long, value_name = "SEARCH", value_delimiter = ',', value_parser = crate::flags::search()))]
    #[serde(deserialize_with = "text::list")]
    pub search: Vec<Search>,

    /// How long to search a position for [default: 10]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::flags::seconds))]
    pub seconds: Option<f64>,

    /// Search a position for this many placements instead, which makes the answer repeatable
    #[cfg_attr(feature = "clap", arg(long, value_name = "PLACEMENTS", conflicts_with = "seconds", value_parser = crate::flags::count))]
    pub work: Option<u64>,
}

impl Solve {
    /// The position on a board that was read under [its rules](Self::rules).
    pub fn position(&self, start: &Start) -> Result<Position, Refusal> {
        self.rules.classic_rules("solve")?;
        let rules = Rules::classic(start.rules.size());
        self.pieces.position_with_a_piece(rules, &start.page, Position::LONGEST_QUEUE - 1)
    }

    /// What the search of one position may take.
    pub fn allowance(&self) -> Allowance {
        let by_time = Allowance::Seconds(self.seconds.unwrap_or(USUAL_SECONDS));
        self.work.map_or(by_time, Allowance::Placements)
    }

    /// Solves the position, and sets some named plans beside the best, such as
    /// [those of bots](balok_lab::play_in_turn).
    pub fn run(
        &self,
        position: &Position,
        plans: Vec<(String, DropPlan)>,
        watch: &mut Watcher<'_>,
    ) -> Solved {
        Solved::new(
            position.board(),
            position.queue(),
            plans,
            &self.search,
            self.allowance(),
            watch,
        )
    }
}
