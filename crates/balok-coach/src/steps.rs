//! A decision as the steps that a person would follow.

use balok_bots::Decision;

use crate::Narrator;

/// One step of the search. Numbers are indices into the decision's candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Which part of the search this is.
    pub stage: Stage,
    /// The placement being looked at.
    pub candidate: usize,
    /// The placement that it is compared with: the best so far, or at the end the runner-up.
    pub rival: Option<usize>,
}

/// The parts of the search, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// A column is tried, against the best so far of its rotation.
    Trial,
    /// A sweep is over, and its best placement is kept.
    RotationWinner,
    /// A rotation's winner meets the best of the winners before it.
    Final,
    /// The choice is made.
    Choice,
}

impl Step {
    /// The whole search, in order. It is empty if nothing fits.
    pub fn all(decision: &Decision) -> Vec<Self> {
        let mut steps = Vec::new();
        let mut winners = Vec::new();
        for sweep in decision.sweeps() {
            let is_in_sweep = |&at: &usize| {
                let placement = decision.candidates()[at].placement;
                (placement.piece(), placement.rotation()) == sweep
            };
            let sweep = (0..decision.candidates().len()).filter(is_in_sweep);
            if let Some(candidate) = contest(decision, Stage::Trial, sweep, &mut steps) {
                steps.push(Self { stage: Stage::RotationWinner, candidate, rival: None });
                winners.push(candidate);
            }
        }
        contest(decision, Stage::Final, winners.into_iter(), &mut steps);
        // The first winner has nobody to meet.
        steps.retain(|step| step.stage != Stage::Final || step.rival.is_some());
        let rival = decision.runner_up();
        steps.extend(decision.choice().map(|candidate| Self {
            stage: Stage::Choice,
            candidate,
            rival,
        }));
        steps
    }

    /// The worse of the candidate and its rival, if it has one.
    pub fn loser(&self, decision: &Decision) -> Option<usize> {
        let rival = self.rival?;
        Some(if self.winner(decision) == rival { self.candidate } else { rival })
    }

    /// The better of the candidate and its rival.
    pub fn winner(&self, decision: &Decision) -> usize {
        match self.rival {
            Some(rival)
                if decision
                    .compare(rival, self.candidate)
                    .then(self.candidate.cmp(&rival))
                    .is_gt() =>
            {
                rival
            }
            _ => self.candidate,
        }
    }
}

impl Narrator {
    /// What a step does, as a heading.
    pub fn step(&self, decision: &Decision, step: Step) -> String {
        let placement = decision.candidates()[step.candidate].placement;
        let id = match step.stage {
            Stage::Trial => "step-trial",
            Stage::RotationWinner => "step-rotation-winner",
            Stage::Final => "step-final",
            Stage::Choice => "step-choice",
        };
        self.say(id, &[("rotation", &placement.rotation()), ("column", &placement.column())])
    }

    /// How a step's contest came out, in a few words. It is empty for a step that has none.
    pub fn outcome(&self, decision: &Decision, step: Step) -> String {
        let id = match step.rival {
            _ if matches!(step.stage, Stage::Choice | Stage::RotationWinner) => {
                return String::new();
            }
            None => "step-first",
            Some(_) if step.winner(decision) == step.candidate => "step-better",
            Some(rival) if decision.compare(step.candidate, rival).is_eq() => "step-tie",
            Some(_) => "step-worse",
        };
        self.say(id, &[])
    }
}

/// Adds a step for each entrant against the best before it, and gives the best of all.
fn contest(
    decision: &Decision,
    stage: Stage,
    entrants: impl Iterator<Item = usize>,
    steps: &mut Vec<Step>,
) -> Option<usize> {
    entrants.fold(None, |rival, candidate| {
        let step = Step { stage, candidate, rival };
        steps.push(step);
        Some(step.winner(decision))
    })
}
