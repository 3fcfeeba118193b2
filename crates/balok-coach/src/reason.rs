//! Why one placement beats another, in sentences.

use balok_bots::{Criterion, Decision, Feature, Features, Verdict};
use balok_core::Piece;

use crate::moves::way;
use crate::narrator::{decimals, rounded};
use crate::tables::priorities;
use crate::{Emphasis, Judgement, Narrator};

/// Two candidates, the better one first, with the names that tell them apart.
struct Pair<'a> {
    a: &'a Features,
    b: &'a Features,
    a_name: String,
    b_name: String,
    width: usize,
}

impl<'a> Pair<'a> {
    fn new(
        decision: &'a Decision,
        (a, b): (usize, usize),
        (a_name, b_name): (String, String),
    ) -> Self {
        let [a, b] = [a, b].map(|index| &decision.candidates()[index].features);
        Self { a, b, a_name, b_name, width: decision.board().size().width() }
    }
}

impl Narrator {
    /// Why the bot's choice beats the runner-up, or why there is no choice to make. Of a striker's
    /// move it says what that does, as a [hint](Self::hint) would.
    pub fn reason(&self, decision: &Decision) -> String {
        match Emphasis::of(decision) {
            Emphasis::Plan => self.hint(decision).text,
            _ => self.in_own_terms(decision),
        }
    }

    /// The reason in what the bot itself goes by: priorities, terms, scores or risks.
    pub(crate) fn in_own_terms(&self, decision: &Decision) -> String {
        let Some(choice) = decision.choice() else {
            let id = if !decision.position().moves().is_empty() {
                "no-opinion"
            } else if decision.position().rules().hidden_rows() > 0 {
                "nothing-fits-modern"
            } else {
                "nothing-fits"
            };
            return self.say(id, &[("piece", &decision.piece())]);
        };
        if let Some(remark) = decision.remark() {
            let said =
                self.say("suggested", &[("bot", &decision.bot().name()), ("remark", &remark)]);
            return said.trim_end().to_owned();
        }
        match decision.runner_up() {
            Some(runner_up) => self.comparison(decision, choice, runner_up),
            None => self.say("only-one-fits", &[]),
        }
    }

    /// Why the better of two candidates beats the other.
    ///
    /// # Panics
    /// If an index is not that of a candidate.
    pub fn comparison(&self, decision: &Decision, a: usize, b: usize) -> String {
        let (a, b) = if decision.compare(a, b).then(b.cmp(&a)).is_ge() { (a, b) } else { (b, a) };
        let names = (self.name_of(decision, a), self.name_of(decision, b));
        let pair = Pair::new(decision, (a, b), names);
        paragraph(&self.sentences(decision, (a, b), &pair))
    }

    fn sentences(
        &self,
        decision: &Decision,
        (a, b): (usize, usize),
        pair: &Pair<'_>,
    ) -> Vec<String> {
        let (first, second) = (&decision.candidates()[a], &decision.candidates()[b]);
        let (verdict, has_plans) = (decision.verdict(a, b), !decision.next().is_empty());
        let names = [&*pair.a_name, &*pair.b_name];
        let of_both = |id| vec![self.say(id, &[("a", &names[0]), ("b", &names[1])])];
        let by_scores = || {
            let (scores, decimals) =
                ([first.score, second.score], decimals(decision.bot().method()));
            self.by_shares(names, scores, &decision.shares(a, b), decimals)
        };
        let mut sentences = match &verdict {
            Verdict::TopsOut => of_both("plan-tops-out"),
            Verdict::Pruned => of_both("plan-pruned"),
            Verdict::Goal => return of_both("plan-finishes"),
            Verdict::Aspects => return by_scores(),
            Verdict::Future => {
                let [x, y] = [first, second]
                    .map(|c| self.language().decimal(c.future_score.unwrap_or(0.0), 2));
                let values =
                    [("a", &names[0] as _), ("b", &names[1] as _), ("x", &x as _), ("y", &y as _)];
                let future = self.say("future-better", &values);
                return [vec![future], self.gains(names[0], &decision.shares(a, b), 2)].concat();
            }
            Verdict::Risk | Verdict::Shortlist | Verdict::Tie if first.risk.is_some() => {
                self.by_risk(pair, [first.risk, second.risk], &verdict)
            }
            Verdict::Shortlist => return of_both("future-untried"),
            &Verdict::Priority(_, feature) if has_plans => {
                let [x, y] = [first, second].map(|candidate| candidate.outlook.get(feature));
                let what = self.feature(feature);
                vec![self.say(
                    "better-sum",
                    &[("a", &names[0]), ("b", &names[1]), ("what", &what), ("x", &x), ("y", &y)],
                )]
            }
            Verdict::Priority(..) | Verdict::OwnPriority(_) if !has_plans => {
                self.by_priorities(decision, (a, b), pair)
            }
            &Verdict::OwnPriority(place) => {
                let criterion = decision.criteria()[place];
                let values = [first, second].map(|candidate| criterion.value(candidate));
                vec![self.about_aim(criterion, values, pair)]
            }
            Verdict::Sum => by_scores(),
            Verdict::Score if has_plans => by_scores(),
            Verdict::Score => [by_scores(), self.what_can_be_seen(pair)].concat(),
            Verdict::Tie => match first.score {
                Some(score) => {
                    let score = self.points(decision.bot().method(), score);
                    vec![self.say("same-score", &[("score", &score)])]
                }
                None if has_plans => Vec::new(),
                None => self.by_priorities(decision, (a, b), pair),
            },
            Verdict::Preferred if !decision.shows_its_search() => {
                [of_both("preferred"), self.what_can_be_seen(pair)].concat()
            }
            // True of any verdict, even one that has no words of its own yet.
            _ => of_both("preferred"),
        };
        if has_plans && !matches!(verdict, Verdict::TopsOut | Verdict::Pruned) {
            let next = Piece::letters(decision.next());
            let id = if decision.has_tried_every_line() { "with-plans" } else { "with-some-plans" };
            sentences.insert(0, self.say(id, &[("next", &next)]));
        }
        if verdict == Verdict::Tie {
            sentences.push(self.say("tie", &[("a", &pair.a_name), ("b", &pair.b_name)]));
        }
        sentences
    }

    /// What a coach has to say about a move. It is the text of its [verdict](Self::verdict).
    pub fn judgement(&self, judgement: &Judgement) -> String {
        self.verdict(judgement).text
    }

    /// A move against the coach's, in what the coach itself goes by.
    pub(crate) fn against_the_coach(&self, judgement: &Judgement) -> String {
        let decision = &judgement.decision;
        match (judgement.played, decision.choice()) {
            (Some(played), Some(best)) if played != best && judgement.better().is_some() => {
                let names = (self.say("name-coach", &[]), self.players_move());
                let pair = Pair::new(decision, (best, played), names);
                paragraph(&self.sentences(decision, (best, played), &pair))
            }
            (Some(played), Some(best)) if played != best => {
                self.say("as-good", &[("a", &self.players_move())])
            }
            (None, Some(_)) => self.say("needless-end", &[]),
            _ => self.in_own_terms(decision),
        }
    }

    /// The plainest ways in which the first placement looks better than the second.
    fn visible_gains(&self, pair: &Pair<'_>, most: usize) -> Vec<String> {
        let least_gains = [
            (Feature::Lines, 1.0),
            (Feature::NewHoles, -1.0),
            (Feature::Wells, -3.0),
            (Feature::LandingHeight, -1.0),
            (Feature::RowTransitions, -2.0),
        ];
        let is_gain = |&(feature, least): &(Feature, f64)| {
            (pair.a.get(feature) - pair.b.get(feature)) / least >= 1.0
        };
        least_gains
            .into_iter()
            .filter(is_gain)
            .take(most)
            .map(|(feature, _)| self.about(pair, "better", feature))
            .collect()
    }

    /// The shortest name that fits no other candidate. A reader looks it up among them all, so it
    /// is not enough to tell it from the one that it is compared with.
    fn name_of(&self, decision: &Decision, candidate: usize) -> String {
        let landing = decision.candidates()[candidate].landing();
        let (rotation, column) = (landing.placement.rotation(), landing.placement.column());
        let way = way(decision.board(), landing);
        if !decision.position().rules().drops_only() {
            let name = self.say(
                "name-landing",
                &[
                    ("piece", &landing.piece()),
                    ("way", &way),
                    ("rotation", &rotation),
                    ("column", &column),
                ],
            );
            return self.with_row(name, decision.position(), landing);
        }
        let id = match decision.sweeps().count() {
            _ if way == "tuck" => "name-tuck",
            1 => "name-column",
            _ => "name-turned",
        };
        self.say(id, &[("rotation", &rotation), ("column", &column)])
    }

    fn by_risk(&self, pair: &Pair<'_>, risks: [Option<f64>; 2], verdict: &Verdict) -> Vec<String> {
        let [x, y] = risks.map(|risk| risk.unwrap_or(1.0));
        let ratio = match y / x {
            ratio @ 100.0.. => format!("{ratio:.0}"),
            ratio @ 1.1.. => format!("{ratio:.1}"),
            ratio => format!("{ratio:.3}"),
        };
        let digits = (2..5).find(|&n| format!("{x:.n$e}") != format!("{y:.n$e}")).unwrap_or(2);
        let (x, y) = (format!("{x:.digits$e}"), format!("{y:.digits$e}"));
        let [x, y, ratio] = [x, y, ratio].map(|it| self.language().numeral(it));
        let id = if *verdict == Verdict::Shortlist { "risk-shortlist" } else { "risk-lower" };
        let risks = self.say(
            id,
            &[("a", &pair.a_name), ("b", &pair.b_name), ("x", &x), ("y", &y), ("ratio", &ratio)],
        );
        [vec![risks], self.what_can_be_seen(pair)].concat()
    }

    /// A network or a scorer gives no reasons, so what can be seen is offered as that, and not as
    /// the cause.
    fn what_can_be_seen(&self, pair: &Pair<'_>) -> Vec<String> {
        let turned = Pair {
            a: pair.b,
            b: pair.a,
            a_name: pair.b_name.clone(),
            b_name: pair.a_name.clone(),
            ..*pair
        };
        let mut seen = self.visible_gains(pair, 2);
        seen.extend(
            self.visible_gains(&turned, 1)
                .iter()
                .map(|against| self.say("seen-against", &[("what", against)])),
        );
        match seen.first_mut() {
            Some(first) if !self.visible_gains(pair, 1).is_empty() => {
                *first = self.say("seen", &[("what", first)])
            }
            Some(_) => {}
            None => seen.push(self.say("seen-nothing", &[])),
        }
        seen
    }

    /// A sentence for each priority on which they tie, and one for the priority that decides.
    fn by_priorities(
        &self,
        decision: &Decision,
        (a, b): (usize, usize),
        pair: &Pair<'_>,
    ) -> Vec<String> {
        let (verdict, deciding) = (decision.verdict(a, b), decision.deciding(a, b));
        let mut sentences = Vec::new();
        for criterion in priorities(decision) {
            let decides = Some(criterion) == deciding;
            if let Criterion::Priority(priority) = criterion {
                // A priority may tie on its first feature, and decide by its second.
                let main = priority.features()[0];
                let better = match verdict {
                    Verdict::Priority(_, feature) if decides => Some(feature),
                    _ => None,
                };
                sentences.extend((better != Some(main)).then(|| self.about(pair, "same", main)));
                sentences.extend(better.map(|feature| self.about(pair, "better", feature)));
            } else {
                let values = [a, b].map(|at| criterion.value(&decision.candidates()[at]));
                sentences.push(self.about_aim(criterion, values, pair));
            }
            if decides {
                break;
            }
        }
        sentences
    }

    /// Any feature can be a priority of a bot file, so these sentences do not know what it means.
    fn about_aim(&self, criterion: Criterion<'_>, [x, y]: [f64; 2], pair: &Pair<'_>) -> String {
        let what = self.criterion(criterion);
        if x == y {
            return self.say("same-aim", &[("what", &what), ("x", &self.number(x))]);
        }
        let decimals = (3..20).find(|&n| rounded(x, n) != rounded(y, n)).unwrap_or(3);
        let (wish, [x, y]) = (
            if x > y { "more" } else { "less" },
            [x, y].map(|it| self.language().numeral(rounded(it, decimals))),
        );
        self.say(
            "better-aim",
            &[
                ("a", &pair.a_name),
                ("b", &pair.b_name),
                ("what", &what),
                ("x", &x),
                ("y", &y),
                ("wish", &wish),
            ],
        )
    }

    fn about(&self, pair: &Pair<'_>, outcome: &str, feature: Feature) -> String {
        let (x, y) = (pair.a.get(feature), pair.b.get(feature));
        let in_words = |count: f64| self.say("count", &[("n", &count)]);
        self.say(
            &format!("{outcome}-{}", feature.name()),
            &[
                ("a", &pair.a_name),
                ("b", &pair.b_name),
                ("x", &self.number(x)),
                ("y", &self.number(y)),
                ("xs", &in_words(x)),
                ("ys", &in_words(y)),
                ("width", &pair.width),
            ],
        )
    }
}

pub(crate) fn paragraph(sentences: &[String]) -> String {
    sentences.iter().map(|sentence| capitalised(sentence)).collect::<Vec<_>>().join(" ")
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
