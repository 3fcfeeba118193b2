//! How good a player's move was. `docs/playing.md` gives the grounds for the thresholds.

use balok_bots::{Aspect, Bot, Decision, Feature, Method, Verdict, Weights};
use balok_core::{Move, Rules};

/// A coach judges every move of a game while the player waits, so it searches less than in play.
#[doc(hidden)]
pub const COACH_NODES: u64 = 20_000;

/// The least loss, in holes, of an inaccuracy, a mistake and a blunder.
const THRESHOLDS: [(f64, Grade); 3] =
    [(2.0, Grade::Blunder), (0.75, Grade::Mistake), (0.33, Grade::Inaccuracy)];

/// What a needless hole typically multiplies the risk by, as measured on the built-in models.
const RISK_OF_A_HOLE: f64 = 4.4;

/// What covering one empty cell in a clean row adds to the features.
const ONE_HOLE: [(Feature, f64); 7] = [
    (Feature::NewHoles, 1.0),
    (Feature::Holes, 1.0),
    (Feature::RowsWithHoles, 1.0),
    (Feature::HoleDepth, 1.0),
    (Feature::Wells, 1.0),
    (Feature::RowTransitions, 2.0),
    (Feature::ColumnTransitions, 2.0),
];

/// What a hole adds to a striker's aspects, with the plain clear that digs it out and ends a chain.
const ONE_HOLE_IN_A_PLAN: [(Aspect, f64); 7] = [
    (Aspect::Cavities, 1.0),
    (Aspect::HoleRows, 1.0),
    (Aspect::Roofs, 1.0),
    (Aspect::RowChanges, 2.0),
    (Aspect::PlainClears, 1.0),
    (Aspect::PlainRows, 1.0),
    (Aspect::BackToBack, -1.0),
];

/// A move's grade, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// The coach knows none better.
    Best,
    /// Nearly as good.
    Good,
    /// Noticeably worse.
    Inaccuracy,
    /// Clearly worse: about a needless hole.
    Mistake,
    /// Much worse, or a needless end to the game.
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: &[Self] =
        &[Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// The strongest bot for some rules, made ready to coach.
#[doc(hidden)]
pub fn usual_coach(rules: Rules) -> Bot {
    let built_in = |name| Bot::built_in(name).expect("it is built in");
    let survivor = built_in("survivor");
    match survivor.method() {
        _ if rules.is_modern() => Bot::usual(rules).with_nodes(COACH_NODES),
        // Where it has no model it plays as `dt20`, so it goes by that name.
        Method::Risk(models) if models.model_size_for(rules.size()).is_none() => built_in("dt20"),
        _ => survivor,
    }
}

/// A coach's view of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The coach's ranking of its own candidates, and of the move if that was none of them.
    pub decision: Decision,
    /// The move among the candidates, unless it ended the game.
    pub played: Option<usize>,
    /// How much worse than the best it is, in holes. A bot of priorities has no such measure.
    pub loss: Option<f64>,
    /// The grade.
    pub grade: Grade,
    /// The room left after the move, from 100 on an empty board to 0 when the game is over.
    pub quality: f64,
}

impl Judgement {
    /// Has a bot judge a move.
    pub fn new(coach: &Bot, played: &Move) -> Self {
        let landing = played.lock.landing();
        let decision = coach.decide_about(&played.position, landing);
        let Some((played, best)) = decision.find_landing(landing).zip(decision.choice()) else {
            let grade = if decision.choice().is_some() { Grade::Blunder } else { Grade::Best };
            return Self { decision, played: None, loss: None, grade, quality: 0.0 };
        };
        let loss = loss_in_holes(&decision, best, played);
        let grade = match (decision.verdict(best, played), coach.method()) {
            (Verdict::Tie, _) => Grade::Best,
            (Verdict::TopsOut, _) => Grade::Blunder,
            _ if loss == Some(0.0) => Grade::Best,
            (Verdict::Priority(lost_on, _), Method::Priorities(order)) => match order.as_slice() {
                [first, ..] if *first == lost_on => Grade::Mistake,
                [.., last] if *last == lost_on => Grade::Good,
                _ => Grade::Inaccuracy,
            },
            _ => THRESHOLDS
                .iter()
                .find(|&&(least, _)| loss >= Some(least))
                .map_or(Grade::Good, |&(_, grade)| grade),
        };
        let rows_with_holes = decision.candidates()[played].features.get(Feature::RowsWithHoles);
        let quality = quality(
            decision.board_after(played).stack_height(),
            rows_with_holes,
            decision.size().height(),
        );
        Self { decision, played: Some(played), loss, grade, quality }
    }

    /// The coach's own choice, if that is better than the move.
    pub fn better(&self) -> Option<usize> {
        self.decision.choice().filter(|_| self.grade != Grade::Best)
    }
}

fn loss_in_holes(decision: &Decision, best: usize, played: usize) -> Option<f64> {
    let (best, played) = (&decision.candidates()[best], &decision.candidates()[played]);
    match decision.bot().method() {
        Method::Weights(weights) => Some((best.score? - played.score?) / price_of_a_hole(weights)),
        Method::Attack(striker) => {
            let price: f64 = ONE_HOLE_IN_A_PLAN
                .iter()
                .map(|&(aspect, count)| -striker.get(aspect) * count)
                .sum();
            Some(((best.score? - played.score?) / price.max(1.0)).max(0.0))
        }
        // A move off the shortlist can look safer than the coach's own. It then lost nothing.
        _ => Some((played.risk? / best.risk?).log(RISK_OF_A_HOLE).max(0.0)),
    }
}

fn price_of_a_hole(weights: &Weights) -> f64 {
    let price: f64 = ONE_HOLE.iter().map(|&(feature, count)| -weights.get(feature) * count).sum();
    // A bot that does not mind holes still needs a scale.
    let all_weights = || weights.features().map(|feature| weights.get(feature).abs()).sum::<f64>();
    if price > 0.0 { price } else { all_weights().max(f64::MIN_POSITIVE) }
}

/// The same for every coach: each row of the stack counts against it, and twice if it has a hole.
fn quality(stack_height: usize, rows_with_holes: f64, height: usize) -> f64 {
    (100.0 * (1.0 - (stack_height as f64 + rows_with_holes) / (2 * height) as f64)).max(0.0)
}
