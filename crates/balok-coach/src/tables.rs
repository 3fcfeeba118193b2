//! A decision as the cells of tables. Front ends only lay these out, and so know no kind of bot.

use balok_bots::{Aspect, Candidate, Criterion, Decision, Feature, Goal, Verdict};

use crate::{Narrator, Step};

/// The most weighted terms that a contest lists.
const MOST_TERMS: usize = 9;

const NO_FIGURE: &str = "-";

/// These fill a contest between plans, so that its table keeps its height.
fn usual_aspects(decision: &Decision) -> [Aspect; 4] {
    let [first, second] = match Goal::of(decision.position().rules()) {
        Some(Goal::Sprint) => [Aspect::Keys, Aspect::Bumps],
        Some(Goal::Dig) => [Aspect::Dug, Aspect::FirstGaps],
        Some(Goal::Points) => [Aspect::Points, Aspect::DoubleSlots],
        _ => [Aspect::Attack, Aspect::DoubleSlots],
    };
    [first, second, Aspect::HoleRows, Aspect::Height]
}

/// What anyone can see of a move, for a bot that does not say what it looks at.
const PLAIN_FEATURES: [Feature; 4] =
    [Feature::Lines, Feature::NewHoles, Feature::LandingHeight, Feature::Wells];

/// What there is most to say about a decision. It follows from what the decision holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emphasis {
    /// The priority that decides. A reason tells that last, after those that tie.
    Priorities,
    /// The terms of a weighted sum.
    Terms,
    /// What the move is for.
    Plan,
    /// The bot's own words.
    Remark,
    /// One figure, a score or a risk, beside what can be seen.
    Rating,
}

impl Emphasis {
    /// That of a decision.
    pub fn of(decision: &Decision) -> Self {
        match decision.criteria().first() {
            _ if !decision.shows_its_search() => Self::Remark,
            Some(first) if first.weight().is_none() => Self::Priorities,
            Some(Criterion::Aspect(..)) => Self::Plan,
            Some(_) => Self::Terms,
            None => Self::Rating,
        }
    }
}

/// One thing that is compared in a step of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ContestRow {
    /// What it is. Priorities come in their order.
    pub name: String,
    /// For the step's candidate, and for its rival. Without a rival the second is empty.
    pub values: [String; 2],
    /// Whether it does most to settle the contest.
    pub decides: bool,
}

/// The decision's priorities, in order.
pub(crate) fn priorities(decision: &Decision) -> Vec<Criterion<'_>> {
    decision.criteria().into_iter().filter(|criterion| criterion.weight().is_none()).collect()
}

impl Narrator {
    /// The headings of the figures that sum up each candidate: its priorities, or its rating. Where a
    /// striker has played on past the previews, that figure comes last, and decides.
    pub fn headings(&self, decision: &Decision) -> Vec<String> {
        let first = decision.candidates().first();
        let rating = first.and_then(|first| self.rating(decision.bot().method(), first));
        let priorities = priorities(decision).into_iter().map(|priority| self.criterion(priority));
        let future = has_future_scores(decision).then(|| self.say("figure-future", &[]));
        priorities.chain(rating.map(|(name, _)| name)).chain(future).collect()
    }

    /// A candidate's figure under each of the [headings](Self::headings).
    pub fn figures(&self, decision: &Decision, candidate: usize) -> Vec<String> {
        let is_cut_short = is_cut_short(decision, candidate);
        let (method, figures) = (decision.bot().method(), &decision.candidates()[candidate]);
        let if_whole = |value: String| if is_cut_short { NO_FIGURE.to_owned() } else { value };
        let rating = self.rating(method, figures).map(|(_, value)| if_whole(value));
        let future = has_future_scores(decision).then(|| self.future_score(decision, figures));
        let value = |priority| if_whole(self.value(priority, figures));
        priorities(decision).into_iter().map(value).chain(rating).chain(future).collect()
    }

    fn future_score(&self, decision: &Decision, candidate: &Candidate) -> String {
        candidate
            .future_score
            .map_or(NO_FIGURE.into(), |it| self.points(decision.bot().method(), it))
    }

    /// The place among the [headings](Self::headings) of the priority on which two candidates first
    /// differ.
    pub fn deciding_heading(&self, decision: &Decision, a: usize, b: usize) -> Option<usize> {
        let deciding = decision.deciding(a, b)?;
        priorities(decision).into_iter().position(|it| it == deciding)
    }

    /// A step's candidate beside its rival, on what the bot compares.
    pub fn contest(&self, decision: &Decision, step: Step) -> Vec<ContestRow> {
        let (winner, loser, method) =
            (step.winner(decision), step.loser(decision), decision.bot().method());
        let deciding = loser.and_then(|loser| decision.deciding(winner, loser));
        let verdict = loser.map(|loser| decision.verdict(winner, loser));
        let row = |name: String, value: &dyn Fn(&Candidate) -> String, decides: bool| {
            let is_shown =
                |at| Emphasis::of(decision) == Emphasis::Plan || !is_cut_short(decision, at);
            let of = |at| {
                if is_shown(at) { value(&decision.candidates()[at]) } else { NO_FIGURE.into() }
            };
            let of = |at: Option<usize>| at.map(of);
            let values = [Some(step.candidate), step.rival].map(|at| of(at).unwrap_or_default());
            ContestRow { name, values, decides }
        };
        let listed = match Emphasis::of(decision) {
            Emphasis::Plan => {
                aspects_to_list(decision, winner, loser.filter(|_| deciding.is_some()))
            }
            _ => at_most(MOST_TERMS, decision.criteria(), deciding),
        };
        let of_criterion = |criterion: Criterion<'_>| {
            let (name, decides) = (self.criterion(criterion), Some(criterion) == deciding);
            // A plan's figure is only the first of a priority's features, and the second may decide.
            if let Some(Verdict::Priority(_, feature)) =
                verdict.filter(|_| decides && !decision.next().is_empty())
            {
                return row(
                    self.feature(feature),
                    &|it| self.number(it.outlook.get(feature)),
                    true,
                );
            }
            match (criterion, criterion.weight()) {
                (_, None) | (Criterion::Aspect(..), _) => {
                    row(name, &|it| self.value(criterion, it), decides)
                }
                (_, Some(weight)) => {
                    row(name, &|it| self.points(method, weight * criterion.value(it)), decides)
                }
            }
        };
        let mut rows: Vec<ContestRow> = listed.into_iter().map(of_criterion).collect();
        if Emphasis::of(decision) == Emphasis::Rating {
            rows.extend(PLAIN_FEATURES.map(|feature| {
                row(self.feature(feature), &|it| self.number(it.features.get(feature)), false)
            }));
        }
        if let Some((name, _)) = self.rating(method, &decision.candidates()[step.candidate]) {
            let value = |it: &Candidate| self.rating(method, it).unwrap_or_default().1;
            rows.push(row(name, &value, matches!(verdict, Some(Verdict::Risk | Verdict::Score))));
        }
        if let Some(Verdict::Future) = verdict {
            rows.push(row(
                self.say("figure-future", &[]),
                &|it| self.future_score(decision, it),
                true,
            ));
        }
        rows
    }
}

/// The figures of a plan of another length than the choice's are on another scale, and would only mislead.
pub(crate) fn is_cut_short(decision: &Decision, candidate: usize) -> bool {
    let verdict = decision.choice().map(|choice| decision.verdict(choice, candidate));
    let has_a_risk = decision.candidates()[candidate].risk.is_some();
    !has_a_risk && matches!(verdict, Some(Verdict::Pruned | Verdict::TopsOut | Verdict::Goal))
}

fn has_future_scores(decision: &Decision) -> bool {
    decision.candidates().iter().any(|candidate| candidate.future_score.is_some())
}

/// Leaves out the last criteria, but never the one that decides.
fn at_most<'a>(
    most: usize,
    mut criteria: Vec<Criterion<'a>>,
    deciding: Option<Criterion<'a>>,
) -> Vec<Criterion<'a>> {
    while criteria.len() > most {
        let spare = criteria.iter().rposition(|&criterion| Some(criterion) != deciding);
        criteria.remove(spare.unwrap_or(0));
    }
    criteria
}

/// The aspects that make the difference come first, and then the usual ones.
fn aspects_to_list(decision: &Decision, winner: usize, loser: Option<usize>) -> Vec<Criterion<'_>> {
    let shares = loser.map(|loser| decision.shares(winner, loser)).unwrap_or_default();
    let mut listed: Vec<Criterion<'_>> = shares.iter().map(|share| share.criterion).collect();
    let usual_aspects = usual_aspects(decision);
    for usual in usual_aspects {
        let criterion = decision.criteria().into_iter().find(|it| it.name() == usual.name());
        listed.extend(criterion.filter(|criterion| !listed.contains(criterion)));
    }
    listed.truncate(usual_aspects.len());
    listed
}
