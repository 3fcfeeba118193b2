//! What follows the bot's choice, as Analyse steps through it.

use balok_bots::Decision;
use balok_coach::{PerfectClearFate, Plans};
use serde::Serialize;
use tsify::Tsify;

use crate::advice::PlanView;
use crate::words::Words;

#[derive(Serialize, Tsify)]
pub struct PlansView {
    own: PlanView,
    /// A perfect clear that the bot's own plan does not take.
    #[serde(rename = "passedOver")]
    #[tsify(type = "PlanView | null")]
    passed_over: Option<PlanView>,
    /// Whether the known pieces make one. It is not asked under rules to which it is nothing special.
    #[tsify(type = r#""found" | "none" | "unknown" | "spoiled" | null"#)]
    perfect: Option<&'static str>,
    /// What becomes of one that is found, and why.
    fate: String,
}

impl PlansView {
    pub(crate) fn of(decision: &Decision) -> Option<Self> {
        let plans = Plans::of(decision)?;
        Some(Self {
            own: PlanView::of(&plans.own),
            passed_over: plans.passed_over().map(PlanView::of),
            perfect: match plans.fate {
                PerfectClearFate::Made | PerfectClearFate::PassedOver(_) => Some("found"),
                PerfectClearFate::Impossible => Some("none"),
                PerfectClearFate::Unknown => Some("unknown"),
                PerfectClearFate::Spoiled => Some("spoiled"),
                _ => None,
            },
            fate: Words::now().narrator.fate(decision, &plans).unwrap_or_default(),
        })
    }
}
