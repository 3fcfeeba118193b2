//! Choosing by features: priorities, weights or formulas. All of it is done by the plain code, so
//! whoever changes that sees the change wherever a decision is shown.

use std::cmp::Ordering;

use balok_core::{Placement, Position, Rules};

use super::{Limits, Question, Ranking, Shortfall, WayOfChoosing};
use crate::candidate::{Candidate, Criterion, Loss, Standing, Verdict};
use crate::evaluator::{Assessment, Effects, Evaluator, Preference, Rater, Term};
use crate::greedy::{self, Feature, Features};
use crate::search::{self, Rated};

const FITS: &str = "another bot stands in where the formulas do not fit";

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

impl WayOfChoosing for Evaluator {
    fn rank(&self, question: Question<'_, '_>) -> Ranking {
        let position = question.position;
        let rater = self.rater(position.rules().size()).expect(FITS);
        let candidate = |landing| {
            let mut candidate = match question.limits.is_in_bulk {
                true => Candidate::measured_fast(position, landing),
                false => Candidate::measured(position, landing),
            };
            let assessment = match self.has_only_usual_terms() {
                // These need nothing that has not been counted already.
                true => rater.rate(candidate.features, Vec::new()),
                false => {
                    let effects = Effects::foreseen(position, landing);
                    rater.assess(
                        position.board(),
                        candidate.placement,
                        &Features::default(),
                        effects,
                    )
                }
            };
            show(&rater, &assessment, &mut candidate);
            let standing = Standing { tier: 1, rating: assessment.rating };
            Candidate { own_features: assessment.own, standing, ..candidate }
        };
        Ranking::of(question.one_way_to_each_place().map(candidate).collect())
    }

    fn rank_plans(&self, position: &Position, limits: &mut Limits<'_>) -> Option<Ranking> {
        let (start, rater) = (position.board(), self.rater(position.rules().size()).expect(FITS));
        let queue = position.queue();
        let is_full = queue.len() == 2
            || (limits.is_in_full && search::is_within_reach(queue, start.size().width()));
        let beam = if is_full { usize::MAX } else { search::BEAM };
        let (mut is_stopped, effects) = (false, Effects::default());
        let mut plans = search::plans(start, queue, beam, |fork, rated| {
            let line = (fork.line)();
            if !line.is_empty() && limits.may_go_on.as_mut().is_some_and(|may_go_on| !may_go_on()) {
                is_stopped = true;
                return;
            }
            let (board, earlier) = rater.follow(start, &line);
            let placements = greedy::every_placement(&board, fork.piece).into_iter();
            rated.extend(placements.map(|it| (it, rater.assess(&board, it, &earlier, effects))));
        });
        // A plan that the stop cut short has not topped out.
        plans.iter_mut().for_each(|plan| plan.tops_out &= !is_stopped);
        let ranking = Ranking::of_plans(position, &plans, |plan, candidate| {
            let (_, assessment) = &plan.last;
            show(&rater, assessment, candidate);
            candidate.own_features =
                rater.assess(start, plan.line[0], &Features::default(), effects).own;
            assessment.rating.clone()
        });
        Some(Ranking { has_tried_every_line: is_full && !is_stopped, ..ranking })
    }

    fn name(&self) -> &'static str {
        if self.is_weighted() { "weights" } else { "priorities" }
    }

    fn can_play(&self, rules: Rules) -> bool {
        self.formulas().next().is_none() || self.rater(rules.size()).is_ok()
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        let criterion = |(place, term): (usize, _)| match self.terms()[place].preference {
            Preference::Usual(priority) => Criterion::Priority(priority),
            _ => Criterion::Term { term, place },
        };
        self.terms().iter().enumerate().map(criterion).collect()
    }

    fn verdict(&self, a: &Candidate, b: &Candidate) -> Verdict {
        if self.is_weighted() {
            return Verdict::Sum;
        }
        // What each number of a rating stands for.
        let meanings = |(place, term): (usize, &Term)| match term.preference {
            Preference::Usual(usual) => {
                usual.features().iter().map(|&it| Verdict::Priority(usual, it)).collect()
            }
            _ => vec![Verdict::OwnPriority(place)],
        };
        let difference = greedy::first_difference(&a.standing.rating, &b.standing.rating);
        let mut meanings = self.terms().iter().enumerate().flat_map(meanings);
        difference.and_then(|(at, _)| meanings.nth(at)).unwrap_or(Verdict::Preferred)
    }

    fn loss(&self, shortfall: Shortfall<'_>) -> Loss {
        match self.is_weighted() {
            true if self.has_only_usual_terms() => {
                Loss::Holes(shortfall.score_gap() / price_of_a_hole(self.terms()))
            }
            true => shortfall.by_score(self),
            false => by_order(self.terms(), &shortfall.verdict),
        }
    }
}

impl Rated for (Placement, Assessment) {
    const COME_AS_TRIED: bool = true;

    fn placement(&self) -> Placement {
        self.0
    }

    fn compare(&self, other: &Self) -> Ordering {
        greedy::compare(&self.1.rating, &other.1.rating)
    }
}

/// Gives a candidate the figures that people see.
fn show(rater: &Rater<'_>, assessment: &Assessment, candidate: &mut Candidate) {
    let terms = rater.evaluator.terms().iter();
    candidate.term_values = terms.map(|term| assessment.value(term.subject)).collect();
    candidate.score = rater.score(assessment);
    for &feature in &rater.needs {
        candidate.outlook.set_halves(feature, assessment.features.halves(feature));
    }
}

fn price_of_a_hole(terms: &[Term]) -> f64 {
    let weights = || terms.iter().filter_map(|term| term.feature().zip(term.weight()));
    let weight = |feature| weights().find(|it| it.0 == feature).map_or(0.0, |it| it.1);
    let price: f64 = ONE_HOLE.iter().map(|&(feature, count)| -weight(feature) * count).sum();
    // A bot that does not mind holes still needs a scale.
    let all_weights: f64 = weights().map(|(_, weight)| weight.abs()).sum();
    if price > 0.0 { price } else { all_weights.max(f64::MIN_POSITIVE) }
}

/// A bot of priorities has no scale, so what counts is how early the one comes that the move loses on.
fn by_order(terms: &[Term], verdict: &Verdict) -> Loss {
    let lost_on = match *verdict {
        Verdict::Priority(usual, _) => {
            terms.iter().position(|it| it.preference == Preference::Usual(usual))
        }
        Verdict::OwnPriority(place) => Some(place),
        _ => None,
    };
    match lost_on {
        Some(0) => Loss::Serious,
        Some(place) if place + 1 == terms.len() => Loss::Slight,
        _ => Loss::Noticeable,
    }
}
