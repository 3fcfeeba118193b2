//! "Where does this piece go, and why?"

use std::num::NonZeroU32;

use balok_bots::{Goal, LONGEST_PREVIEW};
use balok_core::{Message, Position, Streak};
use serde::Deserialize;

use crate::rules::refuse_if;
use crate::{GoalRequest, PiecesRequest, Refusal, RulesRequest, Start};

/// All of a position but its board. Any [`Chooser`](balok_lab::Chooser) can explain its move there.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default)]
pub struct Explain {
    /// The pieces.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub pieces: PiecesRequest,

    /// The rules.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: RulesRequest,

    /// What is played for.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub goal: GoalRequest,

    /// The rows that are left to clear, for a goal that ends after some [default: all of them]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub rows_to_go: Option<NonZeroU32>,

    /// Under modern rules, the last clear was a quad or a spin
    #[cfg_attr(feature = "clap", arg(long))]
    pub back_to_back: bool,

    /// Under modern rules, how many pieces in a row have cleared rows
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub combo: Option<u8>,

    /// Under tetrio rules, how many clears in a row have earned the back-to-back bonus
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub chain: Option<u8>,

    /// The rows of garbage that are on their way
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub incoming: Option<u32>,
}

impl Explain {
    /// The position on a board that was read under [its rules](Self::rules).
    pub fn position(&self, start: &Start) -> Result<Position, Refusal> {
        let rules = self.goal.applied_to(start.rules)?;
        let no_chains = Message::new(
            "rules-no-chains",
            "the rules `{name}` have no chains; choose modern rules",
        );
        let no_runs = Message::new(
            "rules-no-runs",
            "the rules `{name}` do not count the length of a run; choose tetrio rules",
        );
        let no_garbage = Message::new(
            "rules-no-garbage",
            "the rules `{name}` have no garbage; choose modern or tetrio rules",
        );
        let no_end = Message::new("goal-no-end", "rows to go are for a sprint, a dig or points");
        let has_an_end = self.goal.unusual().is_some();
        refuse_if(
            self.back_to_back && !rules.has_chains(),
            "back_to_back",
            rules,
            no_chains.clone(),
        )?;
        refuse_if(self.combo.is_some() && !rules.has_chains(), "combo", rules, no_chains)?;
        refuse_if(self.chain.is_some() && !rules.counts_runs(), "chain", rules, no_runs)?;
        refuse_if(self.incoming.is_some() && !rules.has_garbage(), "incoming", rules, no_garbage)?;
        refuse_if(self.rows_to_go.is_some() && !has_an_end, "rows_to_go", rules, no_end)?;

        let streak = Streak::new(self.back_to_back, self.combo.unwrap_or(0));
        let position = (self.pieces.position_with_a_piece(rules, &start.page, LONGEST_PREVIEW)?)
            .with_streak(streak.with_chain(self.chain.unwrap_or(0)))
            .with_incoming(self.incoming.unwrap_or(0));
        if Goal::of(rules) == Some(Goal::Dig) && position.rows_to_go().is_none() {
            let cause = Message::new("goal-no-rows", "a dig needs a board with rows to dig");
            return Err(Refusal::new("goal", cause));
        }
        Ok(match self.rows_to_go {
            Some(rows) => position.with_rows_to_go(Some(rows.get().into())),
            None => position,
        })
    }
}
