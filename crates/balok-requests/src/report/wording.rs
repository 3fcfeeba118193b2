//! A report in words.

use balok_coach::{Language, Narrator, Part, Phrasebook, clock};

use super::defeat::LONGEST_WAY_BACK;
use super::{Cause, ClearKind, Figures, Report, Skipped, Weakness};

/// Tells of one report in one language.
pub struct Telling<'a> {
    report: &'a Report,
    narrator: Narrator,
    phrases: Phrasebook,
}

impl<'a> Telling<'a> {
    /// Of this report.
    pub fn new(report: &'a Report, language: Language) -> Self {
        let (english, indonesian) = (
            include_str!("../../locales/report/en.ftl"),
            include_str!("../../locales/report/id.ftl"),
        );
        let phrases = Phrasebook::new(language, english, indonesian);
        Self { report, narrator: Narrator::new(language), phrases }
    }

    /// The whole report.
    pub fn parts(&self) -> Vec<Part> {
        let habits = self.report.habits.costliest.iter().enumerate();
        let habits = habits.map(|(at, it)| Part::Text(format!("{}. {}", at + 1, self.habit(it))));
        let mut parts = vec![Part::Text(self.answer()), Part::Heading(say!(self, "practise"))];
        parts.extend(habits.chain([Part::Text(self.note_on_habits())]));
        parts.extend(self.in_all());
        let rounds = Vec::from_iter(0..self.report.evening.rounds.len());
        let file = |&round: &usize| &self.report.evening.rounds[round].file;
        for rounds in rounds.chunk_by(|a, b| file(a) == file(b)) {
            parts.extend([Part::Heading(self.title_of_match(rounds[0])), self.table_of(rounds)]);
            let defeats = rounds.iter().filter_map(|&at| Some((at, self.defeat(at)?)));
            parts.extend(
                defeats
                    .map(|(at, text)| Part::Text(format!("{}: {text}", self.title_of_round(at)))),
            );
        }
        parts.extend(self.left_out());
        parts
    }

    /// How the evening went, and what ended the rounds that were lost.
    pub fn answer(&self) -> String {
        let (evening, causes) = (&self.report.evening, self.report.causes());
        let score = say!(
            self,
            "score",
            player = evening.player,
            won = self.report.won(),
            rounds = evening.rounds.len(),
            matches = evening.matches,
        );
        let cause =
            |&(cause, n): &(Cause, usize)| say!(self, "lost-to", cause = cause.name(), n = n);
        match causes.iter().map(cause).collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => score,
            causes => format!("{score} {}", say!(self, "losses", causes = causes)),
        }
    }

    /// What a habit costs, beside the opponents', and what to do about it.
    pub fn habit(&self, weakness: &Weakness) -> String {
        let Weakness { habit, moves, costs: [own, others], differs, .. } = *weakness;
        let standing = match differs {
            true if own > others => "more",
            true => "less",
            false => "same",
        };
        say!(
            self,
            "habit",
            habit = habit.name(),
            moves = moves,
            own = self.decimal(own, 1),
            others = self.decimal(others, 1),
            standing = standing,
        )
    }

    /// What a cost is, and whether the order of the habits can be trusted.
    pub fn note_on_habits(&self) -> String {
        let habits = &self.report.habits;
        match (habits.costliest.len(), habits.is_too_close) {
            (0, _) => say!(self, "no-habit"),
            (_, true) => format!("{} {}", say!(self, "too-close"), say!(self, "cost")),
            (_, false) => say!(self, "cost"),
        }
    }

    /// The figures of the whole evening.
    pub fn in_all(&self) -> Vec<Part> {
        let totals = self.report.totals();
        let row = |id: &str, decimals: usize, of: &dyn Fn(&Figures) -> f64| {
            let [own, others] = totals.map(|it| self.decimal(of(&it), decimals));
            vec![say!(self, "figure", id = id), own, others]
        };
        let mut rows = vec![
            vec![
                say!(self, "figures"),
                self.report.evening.player.clone(),
                say!(self, "opponents"),
            ],
            row("pps", 2, &Figures::pieces_per_second),
            row("apm", 1, &Figures::attack_per_minute),
            row("app", 2, &|it| it.per_piece(it.attack)),
            row("vs", 1, &Figures::versus_score),
            row("sent", 0, &|it| it.sent as f64),
            row("received", 0, &|it| it.received as f64),
            row("cleared", 0, &|it| it.garbage_cleared as f64),
            row("faults", 2, &|it| it.per_piece(it.finesse_faults)),
        ];
        let kinds = ClearKind::ALL.iter().enumerate();
        rows.extend(kinds.map(|(at, kind)| row(kind.name(), 0, &|it| it.clears[at] as f64)));
        vec![Part::Heading(say!(self, "in-all")), Part::Table("<>>", rows)]
    }

    /// The opponent and the file of the round of this index.
    pub fn title_of_match(&self, round: usize) -> String {
        let round = &self.report.evening.rounds[round];
        say!(self, "match", opponent = round.games[1].player(), file = round.file)
    }

    /// Its number in its match, and how it ended.
    pub fn title_of_round(&self, at: usize) -> String {
        let result = self.report.defeats[at].map_or("won", |it| it.cause.name());
        say!(self, "round", number = self.report.evening.rounds[at].number, result = result)
    }

    /// Both players' figures in the rounds of these indices.
    pub fn table_of(&self, rounds: &[usize]) -> Part {
        let columns = ["round", "player", "pps", "apm", "app", "vs", "sent", "in", "dug", "faults"];
        let mut rows = vec![columns.map(|id| say!(self, "column", id = id)).to_vec()];
        for round in rounds.iter().map(|&at| &self.report.evening.rounds[at]) {
            for (side, (game, it)) in round.games.iter().zip(round.figures()).enumerate() {
                let number = if side == 0 { round.number.to_string() } else { String::new() };
                let name = format!("{}{}", game.player(), if game.has_won() { " *" } else { "" });
                let rates = [
                    (it.pieces_per_second(), 2),
                    (it.attack_per_minute(), 1),
                    (it.per_piece(it.attack), 2),
                    (it.versus_score(), 1),
                ];
                let counts = [it.sent, it.received, it.garbage_cleared, it.finesse_faults];
                let values = rates.into_iter().chain(counts.map(|count| (count as f64, 0)));
                let values = values.map(|(value, decimals)| self.decimal(value, decimals));
                rows.push([number, name].into_iter().chain(values).collect());
            }
        }
        Part::Table("><>>>>>>>>", rows)
    }

    /// Why the round of this index was lost, and what would have saved it.
    pub fn defeat(&self, at: usize) -> Option<String> {
        let (defeat, [own, _]) =
            (self.report.defeats[at]?, self.report.evening.rounds[at].replays());
        let turn = defeat.turn.map(|index| &own.moves()[index]);
        let piece = turn.map(|it| it.lock.placement.piece().to_string()).unwrap_or_default();
        let cause = say!(
            self,
            "defeat",
            cause = defeat.cause.name(),
            burst = defeat.burst,
            clock = clock(defeat.time_of_burst),
            height = defeat.height_at_burst,
            garbage = defeat.garbage,
            holes = defeat.holes,
            piece = piece,
        );
        let moves = own.moves().len();
        let rescue = match (defeat.turn.zip(turn), defeat.last_chance) {
            _ if defeat.cause == Cause::Forfeit => return Some(cause),
            (Some((index, played)), Some(last)) => {
                let id = match defeat.is_by_a_mistake {
                    true if index < last => "turn-and-last-chance",
                    true => "turn",
                    false => "last-chance",
                };
                say!(
                    self,
                    id,
                    number = index + 1,
                    moves = moves,
                    clock = clock(played.time),
                    last = last + 1,
                )
            }
            _ if moves > LONGEST_WAY_BACK => say!(self, "no-late-rescue", n = LONGEST_WAY_BACK),
            _ => say!(self, "no-rescue"),
        };
        Some(format!("{cause} {rescue}"))
    }

    /// What plays no part, if there is any.
    pub fn left_out(&self) -> Vec<Part> {
        let line = |it: &Skipped| {
            let (file, cause, round) = (&it.file, self.cause_of(it), it.round.unwrap_or(0));
            Part::Text(say!(self, "skipped", file = file, round = round, cause = cause))
        };
        let skipped = &self.report.evening.skipped;
        let heading = skipped.first().map(|_| Part::Heading(say!(self, "left-out")));
        heading.into_iter().chain(skipped.iter().map(line)).collect()
    }

    /// Why a file or a round was left out.
    pub fn cause_of(&self, skipped: &Skipped) -> String {
        self.narrator.translate(skipped.cause.clone())
    }

    fn decimal(&self, value: f64, decimals: usize) -> String {
        self.narrator.language().decimal(value, decimals)
    }
}
