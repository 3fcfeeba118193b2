//! A coach's word to a player: a sentence or two about what can be seen, and the plans that show it.
//!
//! `sights` looks at boards. From that, `merits` and `faults` each pick the one thing most worth saying,
//! as a `claim`, and `wording` says it. No figure of the bot's comes into it.

mod blame;
mod claim;
mod faults;
mod merits;
mod plan;
mod plans;
mod sights;
#[cfg(test)]
mod tests;
mod wording;

use balok_bots::Decision;

use self::blame::fault_of;
use self::claim::{Claim, Prospect};
pub use self::plan::{Author, Plan, PlanStep};
pub use self::plans::{PerfectClearFate, Plans};
use crate::reason::paragraph;
use crate::{Emphasis, Grade, Judgement, Narrator};

/// A hint, or a verdict on a move.
///
/// ```
/// use balok_bots::{Bot, Limits};
/// use balok_coach::{Language, Narrator};
/// use balok_core::{Piece, Position, Rules, read_board};
///
/// let slot = read_board("##........\n#...######\n##.#######", None)?.board;
/// let decision = Bot::usual(Rules::VERSUS).think(&Position::new(Rules::VERSUS, &slot, &[Piece::T]), Limits::default());
/// let advice = Narrator::new(Language::English).hint(&decision);
/// assert!(advice.text.starts_with("The T makes a T-spin double that sends four rows"));
/// assert_eq!(advice.plans[0].step(0).clear.lines, 2);
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// What is said. A bot of priorities, and a program outside, speak in their own words.
    pub text: String,
    /// The scores, terms or risks behind it, for a reader who asks. It may be empty.
    pub figures: String,
    /// What to show: the player's move if there is one, then any better one, then any perfect clear
    /// that is named and is in neither.
    pub plans: Vec<Plan>,
}

impl Narrator {
    /// What the bot's move does, and what it is for.
    pub fn hint(&self, decision: &Decision) -> Advice {
        let Some(plans) = Plans::of(decision) else {
            return Advice { text: self.in_own_terms(decision), ..Advice::default() };
        };
        let subject = self.subject(&plans.own, "subject-piece");
        self.warned(decision, self.praise(decision, plans, &subject, self.in_own_terms(decision)))
    }

    /// What is wrong with a move, and what the coach would do. Of a best move, what it does.
    pub fn verdict(&self, judgement: &Judgement) -> Advice {
        let (decision, figures) = (&judgement.decision, self.against_the_coach(judgement));
        let plan = |author, index: Option<usize>| Plan::of_candidate(author, decision, index?);
        let advice =
            match (plan(Author::Player, judgement.played), plan(Author::Coach, judgement.better()))
            {
                (Some(mut own), Some(better)) => {
                    let blame = match &judgement.sequel {
                        Some(sequel) => {
                            own = sequel.clone();
                            Some(self.vindication(sequel))
                        }
                        None => speaks_plainly(decision)
                            .then(|| self.blame(judgement, &mut own, &better)),
                    };
                    let subject = self.subject(&better, "subject-coach");
                    let mut plans = Plans::along(better);
                    // Beside a mistake, a third way that the coach does not take would only distract.
                    if judgement.grade >= Grade::Mistake && plans.passed_over().is_some() {
                        plans.fate = PerfectClearFate::NotSought;
                    }
                    let mut advice = self.praise(decision, plans, &subject, figures);
                    if let Some(blame) = blame {
                        advice.text = format!("{blame} {}", paragraph(&[advice.text]));
                    }
                    advice.plans.insert(0, own);
                    advice
                }
                (Some(own), None) => {
                    self.praise(decision, Plans::along(own), &self.players_move(), figures)
                }
                (None, better) => {
                    return Advice {
                        text: figures,
                        figures: String::new(),
                        plans: Vec::from_iter(better),
                    };
                }
            };
        self.warned(decision, advice)
    }

    /// The piece of a plan's first move as a message names it, and the hold if it takes that.
    fn subject(&self, plan: &Plan, id: &str) -> String {
        let (piece, in_play) = (plan.first().landing.piece(), plan.start().queue()[0]);
        let name = self.say(id, &[("piece", &piece)]);
        if piece == in_play {
            name
        } else {
            self.say("subject-by-hold", &[("name", &name), ("held", &in_play)])
        }
    }

    /// The sentence on a move that is not the best. It marks the cells meant.
    fn blame(&self, judgement: &Judgement, own: &mut Plan, better: &Plan) -> String {
        let is_good = judgement.grade <= Grade::Good;
        let fault =
            fault_of(judgement, own, better).filter(|it| !(is_good && it.fact.is_of_the_outline()));
        let clauses = match fault {
            Some(Claim { fact, moves, cells }) => {
                own.mark(moves, &cells);
                vec![self.fault(fact)]
            }
            None if is_good => {
                let Claim { fact, moves, cells } = merits::deed(own);
                own.mark(moves, &cells);
                vec![self.deed(fact), self.say("fault-slight", &[])]
            }
            None => vec![self.say("fault-none", &[])],
        };
        self.sentence(&self.players_move(), &clauses)
    }

    /// The sentence on a move that the player's next ones have made good.
    fn vindication(&self, sequel: &Plan) -> String {
        let last = sequel.steps().len() - 1;
        let (clear, nth) =
            (self.named(sequel.step(last).clear), self.counted("pieces-later", last, &[]));
        let clause = self.say("fault-vindicated", &[("clear", &clear), ("nth", &nth)]);
        self.sentence(&self.players_move(), &[clause])
    }

    /// What becomes of a perfect clear in a decision's plans, if they make one or pass one over.
    pub fn fate(&self, decision: &Decision, plans: &Plans) -> Option<String> {
        Some(self.about_perfect_clear(&plans.own, merits::perfect_clear(decision, plans)?.fact))
    }

    fn about_perfect_clear(&self, plan: &Plan, prospect: Prospect) -> String {
        let what = match plan.first().clear.perfect {
            true => self.deed(merits::deed(plan).fact),
            false => self.prospect(prospect),
        };
        paragraph(&[self.sentence(&self.say("name-this", &[]), &[what])])
    }

    /// Says what speaks for a plan. `own_terms` is how the bot itself would put it.
    fn praise(
        &self,
        decision: &Decision,
        plans: Plans,
        subject: &str,
        own_terms: String,
    ) -> Advice {
        let prospect = match speaks_plainly(decision) {
            true => merits::prospect(decision, &plans),
            false => merits::perfect_clear(decision, &plans),
        };
        let is_named =
            prospect.as_ref().is_some_and(|it| matches!(it.fact, Prospect::PassesOver { .. }));
        let passed_over = plans.passed_over().filter(|_| is_named).cloned();
        let mut plan = plans.own;
        let (text, figures) = if speaks_plainly(decision) {
            let deed = merits::deed(&plan);
            let clauses =
                [Some(self.deed(deed.fact)), prospect.as_ref().map(|it| self.prospect(it.fact))];
            let sentence =
                self.sentence(subject, &clauses.into_iter().flatten().collect::<Vec<_>>());
            plan.mark(deed.moves, &deed.cells);
            prospect.iter().for_each(|it| plan.mark(it.moves, &it.cells));
            (sentence, own_terms)
        } else {
            let more = prospect.as_ref().map(|it| self.about_perfect_clear(&plan, it.fact));
            (Vec::from_iter([own_terms].into_iter().chain(more)).join(" "), String::new())
        };
        Advice { text, figures, plans: [plan].into_iter().chain(passed_over).collect() }
    }

    fn sentence(&self, subject: &str, clauses: &[String]) -> String {
        match clauses {
            [first, second] => {
                self.say("two-clauses", &[("a", &subject), ("first", first), ("second", second)])
            }
            _ => self.say("one-clause", &[("a", &subject), ("first", &clauses.concat())]),
        }
    }

    /// Begins plain words with any danger, and with a capital.
    fn warned(&self, decision: &Decision, advice: Advice) -> Advice {
        let position = decision.position();
        let text = match [0, position.incoming()]
            .map(|rows| sights::is_near_the_top(position, rows))
        {
            _ if !speaks_plainly(decision) => return advice,
            _ if decision.is_hopeless() => self.say("danger-lost", &[("sentence", &advice.text)]),
            [true, _] => self.say("danger-now", &[("sentence", &advice.text)]),
            [false, true] => self.say("danger-coming", &[("sentence", &advice.text)]),
            _ => paragraph(&[advice.text]),
        };
        Advice { text, ..advice }
    }

    /// Whose a plan is, as a caption.
    pub fn author(&self, author: Author) -> String {
        match author {
            Author::Player => paragraph(&[self.players_move()]),
            Author::Coach => self.say("author-coach", &[]),
            Author::PerfectClear => self.say("author-perfect-clear", &[]),
        }
    }

    /// What a move of a plan achieves, under rules in which clears differ in kind.
    pub fn clear_of(&self, step: &PlanStep) -> Option<String> {
        self.clear(step.clear).filter(|_| !step.position.rules().drops_only())
    }

    /// One move of a plan as a caption, such as "3 of 6: T, T-spin double".
    pub fn plan_step(&self, plan: &Plan, index: usize) -> String {
        let (step, steps) = (plan.step(index), plan.steps().len());
        let piece = step.landing.piece().to_string();
        let clear = self
            .kind_of(step.clear)
            .filter(|_| step.clear.lines > 0 && step.position.rules().has_chains());
        let what = clear.map_or(piece.clone(), |clear| format!("{piece}, {clear}"));
        match steps {
            1 => what,
            _ => self.say(
                "plan-step",
                &[("n", &(index + 1).min(steps)), ("of", &steps), ("what", &what)],
            ),
        }
    }
}

/// The four priorities are plain already, and a program outside speaks for itself.
fn speaks_plainly(decision: &Decision) -> bool {
    !matches!(Emphasis::of(decision), Emphasis::Priorities | Emphasis::Remark)
}
