//! Why one placement beats another, in sentences.

use balok_bots::{Decision, Feature, Features, Method, Priority, Term, Verdict};
use balok_core::Placement;

use crate::Narrator;

/// Two candidates, the better one first, with the names that tell them apart.
struct Pair<'a> {
    a: &'a Features,
    b: &'a Features,
    a_name: String,
    b_name: String,
    width: usize,
}

impl Narrator {
    /// Why the bot's choice beats the runner-up, or why there is no choice to make.
    pub fn reason(&self, decision: &Decision) -> String {
        match (decision.choice(), decision.runner_up()) {
            (Some(choice), Some(runner_up)) => self.comparison(decision, choice, runner_up),
            (Some(_), None) => self.say("only-one-fits", &[]),
            (None, _) => self.say("nothing-fits", &[("piece", &decision.piece())]),
        }
    }

    /// Why the better of two candidates beats the other.
    ///
    /// # Panics
    /// If an index is not that of a candidate.
    pub fn comparison(&self, decision: &Decision, a: usize, b: usize) -> String {
        let (a, b) = if decision.compare(a, b).then(b.cmp(&a)).is_ge() { (a, b) } else { (b, a) };
        let (first, second) = (&decision.candidates()[a], &decision.candidates()[b]);
        let pair = Pair {
            a: &first.features,
            b: &second.features,
            a_name: self.name_beside(first.placement, second.placement),
            b_name: self.name_beside(second.placement, first.placement),
            width: decision.board().size().width(),
        };
        let verdict = decision.verdict(a, b);
        let mut sentences = match (decision.bot().method(), &verdict) {
            (Method::Priorities(order), _) => self.by_priorities(&pair, order.as_slice(), &verdict),
            (_, Verdict::Terms(terms)) => self.by_terms(&pair, first.score, second.score, terms),
            _ => vec![
                self.say("same-score", &[("score", &format!("{:.2}", first.score.unwrap_or(0.0)))]),
            ],
        };
        if verdict == Verdict::Tie {
            sentences.push(self.say("tie", &[("a", &pair.a_name), ("b", &pair.b_name)]));
        }
        sentences.iter().map(|sentence| capitalised(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// The shortest name that tells a placement from another.
    fn name_beside(&self, placement: Placement, other: Placement) -> String {
        let (rotation, column) = (placement.rotation(), placement.column());
        if rotation == other.rotation() {
            self.say("name-column", &[("column", &column)])
        } else {
            self.say("name-turned", &[("rotation", &rotation), ("column", &column)])
        }
    }

    /// A sentence for each priority on which they tie, and one for the priority that decides.
    fn by_priorities(&self, pair: &Pair<'_>, order: &[Priority], verdict: &Verdict) -> Vec<String> {
        let mut sentences = Vec::new();
        for &priority in order {
            let main = priority.features()[0];
            match *verdict {
                Verdict::Priority(deciding, feature) if deciding == priority => {
                    if feature != main {
                        sentences.push(self.about(pair, "same", main));
                    }
                    sentences.push(self.about(pair, "better", feature));
                    break;
                }
                _ => sentences.push(self.about(pair, "same", main)),
            }
        }
        sentences
    }

    fn about(&self, pair: &Pair<'_>, outcome: &str, feature: Feature) -> String {
        let (x, y) = (pair.a.get(feature), pair.b.get(feature));
        let in_words = |count: f64| self.say("count", &[("n", &count)]);
        self.say(
            &format!("{outcome}-{}", feature.name()),
            &[
                ("a", &pair.a_name),
                ("b", &pair.b_name),
                ("x", &x),
                ("y", &y),
                ("xs", &in_words(x)),
                ("ys", &in_words(y)),
                ("width", &pair.width),
            ],
        )
    }

    fn by_terms(
        &self,
        pair: &Pair<'_>,
        a: Option<f64>,
        b: Option<f64>,
        terms: &[Term],
    ) -> Vec<String> {
        let (a, b) = (a.unwrap_or(0.0), b.unwrap_or(0.0));
        // Enough decimals to show that the scores differ.
        let decimals = (2..8).find(|&n| format!("{a:.n$}") != format!("{b:.n$}")).unwrap_or(8);
        let describe = |term: &Term| {
            let (x, y) = (pair.a.get(term.feature), pair.b.get(term.feature));
            let points = format!("{:+.decimals$}", term.advantage);
            self.say(
                "term",
                &[("what", &self.feature(term.feature)), ("x", &x), ("y", &y), ("points", &points)],
            )
        };
        let (x, y) = (format!("{a:.decimals$}"), format!("{b:.decimals$}"));
        let gains: Vec<String> =
            terms.iter().filter(|term| term.advantage > 0.0).map(describe).collect();
        let mut sentences = vec![
            self.say(
                "better-score",
                &[("a", &pair.a_name), ("b", &pair.b_name), ("x", &x), ("y", &y)],
            ),
            match &gains[..] {
                [first, second, ..] => {
                    self.say("gains-two", &[("first", first), ("second", second)])
                }
                _ => self.say("gains-one", &[("first", &gains.concat())]),
            },
        ];
        if let Some(worst) = terms.last().filter(|term| term.advantage < 0.0) {
            sentences.push(self.say("gives-up", &[("first", &describe(worst))]));
        }
        sentences
    }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
