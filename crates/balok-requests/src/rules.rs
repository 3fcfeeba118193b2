//! Which rules a request goes by.

use balok_bots::{Goal, LONGEST_PREVIEW};
use balok_core::{Dealing, Message, Rules, Size};
use serde::Deserialize;

use crate::{Refusal, text};

/// A rule set and a size.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default)]
pub struct RulesRequest {
    /// The rules of the game
    ///
    /// They are classic (uniform pieces, straight drops), modern (SRS, bags, hold, spins, garbage), or
    /// tetrio (as in TETR.IO, with half turns, all-spins and surge). Changes may follow, as in
    /// modern,hold=no, classic,bag=7 or classic,pieces=SZ.
    #[cfg_attr(feature = "clap", arg(long = "rules", value_name = "RULES", default_value = "classic", value_parser = crate::flags::RuleSetParser))]
    #[serde(rename = "rules", deserialize_with = "text::rule_set")]
    pub rule_set: Rules,

    /// The board's width and height, from 4x4 to 32x60 [default: 15x20, or 10x20 under modern rules]
    #[cfg_attr(feature = "clap", arg(long, value_name = "WxH"))]
    #[serde(deserialize_with = "text::some")]
    pub size: Option<Size>,
}

impl Default for RulesRequest {
    fn default() -> Self {
        Self { rule_set: Rules::classic(Size::CLASSIC), size: None }
    }
}

impl RulesRequest {
    /// The size that is asked for, or else the rule set's own.
    pub fn size(&self) -> Size {
        self.size.unwrap_or(self.rule_set.size())
    }

    /// The rules on that size, with no goal.
    pub fn rules(&self) -> Result<Rules, Refusal> {
        self.rules_on(self.size())
    }

    pub(crate) fn rules_on(&self, size: Size) -> Result<Rules, Refusal> {
        self.rule_set.with_size(size).map_err(|cause| Refusal::new("size", cause.to_string()))
    }

    /// The rules, for work that knows only straight drops.
    pub fn classic_rules(&self, work: &str) -> Result<Rules, Refusal> {
        let cause = Message::new("classic-only", "`{work}` is for classic rules only");
        match self.rule_set.drops_only() {
            true => self.rules(),
            false => Err(Refusal::new("rules", cause.with("work", work))),
        }
    }

    /// The size, for such work that also takes each piece to be as likely as any other.
    pub fn classic_size(&self, work: &str) -> Result<Size, Refusal> {
        let rules = self.classic_rules(work)?;
        let cause = Message::new(
            "uniform-only",
            "`{work}` is for uniform pieces only; leave out `bag` and `pieces`",
        );
        match rules.dealing() == Dealing::UNIFORM {
            true => Ok(rules.size()),
            false => Err(Refusal::new("rules", cause.with("work", work))),
        }
    }
}

/// What to play for.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default)]
pub struct GoalRequest {
    /// Under modern rules, what to play for: attack, the fewest pieces and keys for 40 rows, the fewest pieces through garbage, or points [default: attack]
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, value_parser = crate::flags::goal()))]
    #[serde(deserialize_with = "text::some")]
    pub goal: Option<Goal>,
}

impl GoalRequest {
    /// The same rules, played for the goal.
    pub fn applied_to(self, rules: Rules) -> Result<Rules, Refusal> {
        let cause = Message::new(
            "goal-modern",
            "classic rules have no goal but to last; choose modern or tetrio rules",
        );
        match self.goal {
            Some(_) if rules.modes().is_empty() => Err(Refusal::new("goal", cause)),
            goal => Ok(goal.map_or(rules, |goal| goal.applied_to(rules))),
        }
    }

    /// The goal, unless it is the usual one.
    pub fn unusual(self) -> Option<Goal> {
        self.goal.filter(|&goal| goal != Goal::Attack)
    }
}

/// How many next pieces bots see. Only under classic rules is that a choice, and by default none.
pub fn preview_under(rules: Rules, asked: Option<usize>) -> Result<usize, Refusal> {
    let cause = match (rules.drops_only(), asked) {
        (true, Some(pieces)) if pieces > LONGEST_PREVIEW => too_many_next(LONGEST_PREVIEW),
        (true, _) => return Ok(asked.unwrap_or(0)),
        (false, Some(pieces)) if pieces != rules.previews() => {
            Message::new("preview-fixed", "{rules} rules always show {count} next pieces")
                .with("rules", rules.name())
                .with("count", rules.previews())
        }
        (false, _) => return Ok(rules.previews()),
    };
    Err(Refusal::new("preview", cause))
}

pub(crate) fn too_many_next(most: usize) -> Message {
    Message::new("next-too-long", "expected at most {most} next pieces").with("most", most)
}

/// Refuses a field that was given for a part, such as the hold, that the rules do not have.
pub(crate) fn refuse_if(
    is_unusable: bool,
    field: &'static str,
    rules: Rules,
    cause: Message,
) -> Result<(), Refusal> {
    if is_unusable {
        Err(Refusal::new(field, cause.with("name", rules.rule_set())))
    } else {
        Ok(())
    }
}
