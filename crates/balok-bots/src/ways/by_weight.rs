//! A decision by a weighted sum of features.

use balok_core::{Board, Rules, Size};

use super::loss::score_gap;
use super::{Question, Ranking, Way};
use crate::decision::Standing;
use crate::engine::Mover;
use crate::kernel::{Ranker, Rule};
use crate::short_sort::ShortSort;
use crate::weights::shown;
use crate::{Candidate, Criterion, Decision, Feature, Kernel, Loss, Term, Verdict, Weights};

/// What covering one empty cell in a clean row adds to the features.
const ONE_HOLE: [(Feature, f64); 8] = [
    (Feature::AggregateHeight, 1.0),
    (Feature::NewHoles, 1.0),
    (Feature::Holes, 1.0),
    (Feature::RowsWithHoles, 1.0),
    (Feature::HoleDepth, 1.0),
    (Feature::Wells, 1.0),
    (Feature::RowTransitions, 2.0),
    (Feature::ColumnTransitions, 2.0),
];

impl Way for Weights {
    fn kind(&self) -> &'static str {
        "weights"
    }

    fn can_play(&self, _: Rules) -> bool {
        true
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        self.features().map(|feature| Criterion::Feature(feature, self.get(feature))).collect()
    }

    fn rank(&self, question: Question<'_, '_>) -> Ranking {
        let mut candidates = question.places();
        for candidate in &mut candidates {
            candidate.standing = Standing::new(1, self.score(&candidate.outlook));
            self.show_worth(question.position.board(), candidate);
        }
        Ranking::of(candidates)
    }

    fn show_worth(&self, _: &Board, candidate: &mut Candidate) {
        candidate.score = Some(shown(self.score(&candidate.outlook)));
    }

    fn verdict(&self, a: &Candidate, b: &Candidate) -> Option<Verdict> {
        let gain = |feature| self.term(feature, &a.outlook) - self.term(feature, &b.outlook);
        let term = |feature| Term { feature, advantage: shown(gain(feature)) };
        let mut terms: Vec<Term> =
            self.features().map(term).filter(|term| term.advantage != 0.0).collect();
        terms.short_sort_by(|a, b| b.advantage.total_cmp(&a.advantage));
        (!terms.is_empty()).then_some(Verdict::Terms(terms))
    }

    fn loss(&self, decision: &Decision, best: usize, played: usize) -> Loss {
        let price: f64 = ONE_HOLE.iter().map(|&(feature, count)| -self.get(feature) * count).sum();
        // A bot that does not mind holes still needs a scale.
        let all_weights: f64 = self.features().map(|feature| self.get(feature).abs()).sum();
        let price = if price > 0.0 { price } else { all_weights.max(f64::MIN_POSITIVE) };
        Loss::Holes(score_gap(decision, best, played) / price)
    }

    fn mover(&self, size: Size, kernel: Kernel) -> Option<Mover> {
        Some(Mover::ByRule(Ranker::new(Rule::Weights(self.clone()), size, kernel)))
    }
}
