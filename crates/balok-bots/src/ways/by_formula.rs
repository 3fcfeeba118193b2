//! A decision by a bot file's own features, weighted or in order.

use balok_core::{Board, Placement, Rules, Size};

use super::{Question, Ranking, Way, loss};
use crate::decision::Standing;
use crate::engine::Mover;
use crate::formula::{Measured, Subject, Wish};
use crate::kernel::sweep::Sweeper;
use crate::{Candidate, Criterion, Decision, Formulas, Kernel, Loss, Verdict, priority};

const FITS: &str = "another bot stands in where the formulas do not fit";

impl Way for Formulas {
    fn kind(&self) -> &'static str {
        if self.is_weighted() { "weights" } else { "priorities" }
    }

    fn can_play(&self, rules: Rules) -> bool {
        self.judge(rules.size()).is_ok()
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        let criterion = |(place, aim): (usize, _)| match self.aims[place].wish {
            Wish::Usual(priority) => Criterion::Priority(priority),
            _ => Criterion::Aim { aim, place },
        };
        self.aims.iter().enumerate().map(criterion).collect()
    }

    fn rank(&self, question: Question<'_, '_>) -> Ranking {
        let (position, mut candidates) = (question.position, question.places());
        let placements: Vec<Placement> = candidates.iter().map(|it| it.placement).collect();
        if !placements.is_empty() {
            let rater = self.rater(position.rules().size()).expect(FITS);
            let measured = rater.measure(position.board(), &[], &placements);
            let ratings: Vec<_> = (0..placements.len()).map(|lane| measured.rating(lane)).collect();
            for (lane, candidate) in candidates.iter_mut().enumerate() {
                let beaten = ratings.iter().filter(|&other| *other < ratings[lane]).count();
                candidate.standing = Standing::new(1, beaten as u64);
                self.keep_own_features(&measured, lane, candidate);
                self.keep_what_is_judged(&measured, lane, candidate);
            }
        }
        Ranking::of(candidates)
    }

    fn show_worth(&self, board: &Board, candidate: &mut Candidate) {
        let rater = self.rater(board.size()).expect(FITS);
        let line = [&[candidate.placement], &candidate.plan[..]].concat();
        let (earlier, last) = line.split_at(line.len() - 1);
        self.keep_own_features(&rater.measure(board, &[], &line[..1]), 0, candidate);
        self.keep_what_is_judged(&rater.measure(board, earlier, last), 0, candidate);
    }

    fn verdict(&self, a: &Candidate, b: &Candidate) -> Option<Verdict> {
        if self.is_weighted() {
            return Some(Verdict::Sum);
        }
        self.aims.iter().enumerate().find_map(|(place, aim)| match aim.wish {
            Wish::Usual(usual) => priority::first_difference(&[usual], &a.outlook, &b.outlook)
                .map(|(priority, feature, _)| Verdict::Priority(priority, feature)),
            _ => (a.aim_values[place] != b.aim_values[place]).then_some(Verdict::Aim(place)),
        })
    }

    fn loss(&self, decision: &Decision, best: usize, played: usize) -> Loss {
        let measure = if self.is_weighted() { loss::by_score } else { loss::by_order };
        measure(decision, best, played)
    }

    fn mover(&self, size: Size, kernel: Kernel) -> Option<Mover> {
        Some(Mover::ByFormulas(Sweeper::new(self.judge(size).ok()?, kernel)))
    }
}

impl Formulas {
    fn keep_own_features(&self, measured: &Measured<'_>, lane: usize, candidate: &mut Candidate) {
        let own = (0..self.definitions.len()).map(Subject::Own);
        candidate.own_features = own.map(|subject| measured.value(subject, lane)).collect();
    }

    fn keep_what_is_judged(&self, measured: &Measured<'_>, lane: usize, candidate: &mut Candidate) {
        let values = self.aims.iter().map(|aim| measured.value(aim.subject, lane));
        (candidate.aim_values, candidate.score) = (values.collect(), measured.score(lane));
    }
}
