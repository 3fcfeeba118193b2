//! Names and short phrases for the parts of a decision.

use balok_bots::{
    Bot, Candidate, Criterion, Decision, Feature, Features, Method, Priority, Verdict,
};
use balok_core::{BoardNote, Dealing, Placement, Rules};

use crate::{Grade, Language, Phrasebook};

/// Puts decisions into words and figures, in one language.
///
/// The wording is for people, and may improve between releases.
///
/// ```
/// use balok_bots::Bot;
/// use balok_coach::{Language, Narrator};
/// use balok_core::{Piece, read_board};
///
/// let decision = Bot::default().decide(&read_board("####..####", None)?.board, Piece::O);
/// let reason = Narrator::new(Language::Indonesian).reason(&decision);
/// assert!(reason.starts_with("Kolom 4 membuat satu baris penuh"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Narrator {
    language: Language,
    phrases: Phrasebook,
    player: Option<String>,
}

impl Narrator {
    /// A narrator that speaks this language.
    pub fn new(language: Language) -> Self {
        let (english, indonesian) =
            (include_str!("../locales/en.ftl"), include_str!("../locales/id.ftl"));
        Self { language, phrases: Phrasebook::new(language, english, indonesian), player: None }
    }

    /// The same, for a game that may not be the reader's own. It names the player, and does not say "your".
    pub fn speaking_of(self, player: Option<&str>) -> Self {
        Self { player: player.map(str::to_owned), ..self }
    }

    pub(crate) fn players_move(&self) -> String {
        match &self.player {
            Some(player) => self.say("name-players", &[("player", player)]),
            None => self.say("name-player", &[]),
        }
    }

    /// The language that it speaks.
    pub fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn say(&self, id: &str, values: &[(&str, &dyn ToString)]) -> String {
        self.phrases.say(id, values)
    }

    /// A feature's name in plain words.
    pub fn feature(&self, feature: Feature) -> String {
        self.say(&format!("feature-{}", feature.name()), &[])
    }

    /// A priority's name in plain words.
    pub fn priority(&self, priority: Priority) -> String {
        self.feature(priority.features()[0])
    }

    /// A criterion's name in plain words.
    pub fn criterion(&self, criterion: Criterion<'_>) -> String {
        match criterion {
            Criterion::Priority(priority) => self.priority(priority),
            Criterion::Aspect(aspect, _) => self.aspect(aspect),
            Criterion::Term { term, .. } => {
                term.feature().map_or_else(|| term.name().to_owned(), |it| self.feature(it))
            }
            other => other.name().to_owned(),
        }
    }

    /// How a placement does on a priority, such as `14x2` for two rows with 14 cells.
    pub fn priority_value(&self, priority: Priority, features: &Features) -> String {
        let value = features.get(priority.features()[0]);
        tied_rows(priority, features).map_or(value.to_string(), |rows| format!("{value}x{rows}"))
    }

    /// How much of a criterion a candidate has, together with its plan.
    pub fn value(&self, criterion: Criterion<'_>, candidate: &Candidate) -> String {
        match criterion {
            Criterion::Priority(priority) if candidate.plan.is_empty() => {
                self.priority_value(priority, &candidate.outlook)
            }
            // Added up over a plan, "so many rows of so many cells" would mean nothing.
            Criterion::Priority(priority) => {
                self.number(candidate.outlook.get(priority.features()[0]))
            }
            _ => self.number(criterion.value(candidate)),
        }
    }

    /// A feature's value, to at most three decimals.
    pub fn number(&self, value: f64) -> String {
        self.language.numeral(rounded(value, 3))
    }

    /// A score or a part of one, with as many decimals as the bot's weights call for.
    pub fn points(&self, method: &Method, points: f64) -> String {
        // Adding zero turns -0 into 0.
        self.language.numeral(format!("{:.*}", decimals(method), points + 0.0))
    }

    /// A placement's name, such as "rotation 1, column 3".
    pub fn placement(&self, placement: Placement) -> String {
        self.say(
            "placement",
            &[("rotation", &placement.rotation()), ("column", &placement.column())],
        )
    }

    /// In a few words, why a candidate loses to a better one, such as "loses on new holes".
    pub fn loss(&self, decision: &Decision, winner: usize, loser: usize) -> String {
        if let Some(criterion) = decision.deciding(winner, loser) {
            let id = if criterion.weight().is_some() { "loses-most-on" } else { "loses-on" };
            // A plan's figure is only the first of a priority's features, and the second may decide.
            let what = match decision.verdict(winner, loser) {
                Verdict::Priority(_, it) if !decision.next().is_empty() => self.feature(it),
                _ => self.criterion(criterion),
            };
            return self.say(id, &[("what", &what)]);
        }
        let id = match decision.verdict(winner, loser) {
            Verdict::Future => "loses-future",
            Verdict::Risk => "loses-on-risk",
            Verdict::Score => "loses-on-score",
            Verdict::Shortlist => "loses-shortlist",
            Verdict::TopsOut => "loses-top-out",
            Verdict::Pruned => "loses-pruned",
            Verdict::Goal => "loses-goal",
            Verdict::Tie => "loses-tie",
            _ => "loses-preferred",
        };
        self.say(id, &[])
    }

    /// A grade's name.
    pub fn grade(&self, grade: Grade) -> String {
        self.say(&format!("grade-{}", grade.name()), &[])
    }

    /// How pieces are dealt, as part of a title.
    pub fn dealing(&self, dealing: Dealing) -> String {
        let way = if dealing.has_bag() { "bag" } else { "uniform" };
        let of = if dealing.has_the_usual_pieces() { "" } else { "-of" };
        self.say(&format!("dealing-{way}{of}"), &[("letters", &dealing.letters())])
    }

    /// How the bot ranks placements, in one sentence.
    pub fn method(&self, method: &Method) -> String {
        let wish = |criterion: Criterion<'_>| match criterion {
            Criterion::Term { term, .. } => {
                let id = if term.wants_more() { "aim-more" } else { "aim-less" };
                self.say(id, &[("what", &self.criterion(criterion))])
            }
            _ => self.criterion(criterion),
        };
        let list: Vec<String> = method.criteria().into_iter().map(wish).collect();
        let ranking = self.say(&format!("method-{}", method.name()), &[("list", &list.join(", "))]);
        match method {
            Method::Evaluator(it) if it.measures_before_clearing() => {
                format!("{ranking} {}", self.say("method-before-clearing", &[]))
            }
            _ => ranking,
        }
    }

    /// What plays in a bot's place under some rules, or which model of another size it plays with.
    pub fn stand_in_under(&self, bot: &Bot, rules: Rules) -> Option<String> {
        let (name, size) = (bot.name(), rules.size());
        if let Some(other) = bot.stand_in(rules) {
            let id =
                format!("stand-in-{}", bot.evaluator().map_or(bot.method().name(), |_| "formulas"));
            return Some(
                self.say(&id, &[("bot", &name), ("size", &size), ("other", &other.name())]),
            );
        }
        let model = bot.model_size(size).filter(|&model| model != size)?;
        Some(self.say("stand-in-model", &[("bot", &name), ("size", &size), ("model", &model)]))
    }

    /// What whoever runs a bot should be told: of a stand-in, and of features that have no say.
    pub fn notes_on(&self, bot: &Bot, rules: Rules) -> Vec<String> {
        let unused = bot.evaluator().into_iter().flat_map(|it| it.unused());
        let note = |name| self.say("feature-unused", &[("bot", &bot.name()), ("name", &name)]);
        self.stand_in_under(bot, rules).into_iter().chain(unused.map(note)).collect()
    }

    /// The one number that a bot gives a candidate, with its name: a score or a risk.
    pub fn rating(&self, method: &Method, candidate: &Candidate) -> Option<(String, String)> {
        let risk = candidate.risk.map(|risk| {
            (self.say("figure-risk", &[]), self.language.numeral(format!("{risk:.2e}")))
        });
        risk.or_else(|| {
            Some((self.say("figure-score", &[]), self.points(method, candidate.score?)))
        })
    }

    /// What the reader of a board's text should be told.
    pub fn board_note(&self, note: BoardNote) -> String {
        match note {
            BoardNote::FullRow(line) => self.say("note-full-row", &[("line", &line)]),
            BoardNote::EmptyRowBelow(line) => self.say("note-upside-down", &[("line", &line)]),
            BoardNote::Heading(line) => self.say("note-heading", &[("line", &line)]),
            BoardNote::BlankMargin => self.say("note-blank-margin", &[]),
            BoardNote::Walls => self.say("note-walls", &[]),
            BoardNote::RowNumbers => self.say("note-row-numbers", &[]),
            BoardNote::FallingPiece(line) => self.say("note-falling-piece", &[("line", &line)]),
            BoardNote::Outline => self.say("note-outline", &[]),
            other => format!("{other:?}"),
        }
    }
}

/// How many rows are as full as a priority's first feature says, if that is more than one.
pub(crate) fn tied_rows(priority: Priority, features: &Features) -> Option<f64> {
    priority.features().get(1).map(|&rows| features.get(rows)).filter(|&rows| rows > 1.0)
}

/// Three digits of the greatest weight, and at least two decimals.
pub(crate) fn decimals(method: &Method) -> usize {
    let of_a_feature = |criterion: Criterion<'_>| match criterion {
        Criterion::Aspect(..) => None,
        _ => criterion.weight().map(f64::abs),
    };
    let greatest = method.criteria().into_iter().filter_map(of_a_feature).reduce(f64::max);
    (2.0 - greatest.unwrap_or(1.0).log10().floor()).clamp(2.0, 8.0) as usize
}

/// A number to at most so many decimals.
pub(crate) fn rounded(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    let text = text.trim_end_matches('0').trim_end_matches('.');
    if text == "-0" { "0".into() } else { text.into() }
}
