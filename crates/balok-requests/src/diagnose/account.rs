//! A diagnosis in words.

use std::ops::RangeInclusive;

use balok_bots::Change;
use balok_coach::{Language, Narrator, Panel, Part, Phrasebook};
use balok_lab::{Contender, Diagnosis, Downfall, Examination, Example, Finding, Habit, Summary};

/// Tells of one diagnosis in one language.
pub struct Account<'a> {
    bot: String,
    has_a_file: bool,
    examination: Examination,
    diagnosis: &'a Diagnosis,
    narrator: Narrator,
    phrases: Phrasebook,
}

impl<'a> Account<'a> {
    /// Of what an examination of a bot has found.
    pub fn new(
        bot: &Contender,
        examination: Examination,
        diagnosis: &'a Diagnosis,
        language: Language,
    ) -> Self {
        let (english, indonesian) = (
            include_str!("../../locales/diagnose/en.ftl"),
            include_str!("../../locales/diagnose/id.ftl"),
        );
        Self {
            bot: bot.name(),
            has_a_file: bot.bot().is_some_and(|bot| bot.evaluator().is_some()),
            examination,
            diagnosis,
            narrator: Narrator::new(language),
            phrases: Phrasebook::new(language, english, indonesian),
        }
    }

    /// The whole report.
    pub fn parts(&self) -> Vec<Part> {
        let advice = vec![Part::Heading(say!(self, "advice-heading")), Part::Text(self.advice())];
        [vec![Part::Text(self.answer())], self.evidence(), advice].concat()
    }

    /// A table of the habits, each real cause with a position, and the end of a game.
    pub fn evidence(&self) -> Vec<Part> {
        let mut parts = vec![self.table(), Part::Text(say!(self, "method"))];
        for finding in self.diagnosis.findings.iter().filter(|it| it.gain.is_real) {
            let heading = say!(self, "habit-heading", habit = finding.habit.name());
            parts.extend([Part::Heading(heading), Part::Text(self.finding(finding))]);
            if let Some(example) = &finding.example {
                parts.extend([
                    self.boards(example),
                    Part::Text(self.amounts(example, finding.habit)),
                ]);
            }
        }
        if let Some(downfall) = &self.diagnosis.downfall {
            parts.extend([
                Part::Heading(say!(self, "downfall-heading")),
                Part::Text(self.downfall(downfall)),
            ]);
            parts.extend([self.boards(&downfall.example), self.stacks(downfall)]);
        }
        parts
    }

    /// How good the bot is, and its costliest habit.
    pub fn answer(&self) -> String {
        let Diagnosis { size, games, findings, .. } = self.diagnosis;
        let lowered = (*size != self.examination.rules.size()).then(|| {
            say!(
                self,
                "lowered",
                bot = self.bot,
                asked = self.examination.rules.size(),
                size = size
            )
        });
        let strength = say!(
            self,
            "strength",
            bot = self.bot,
            size = size,
            dealing = self.narrator.dealing(self.examination.rules.dealing()),
            lines = self.lines(games),
            games = self.language().decimal(games.games() as f64, 0),
            seed = self.examination.seed,
        );
        let worst = findings.first().filter(|it| it.gain.is_real);
        let no_cause = if self.diagnosis.downfall.is_none() && games.capped() > 0 {
            "too-long"
        } else {
            "no-cause"
        };
        let cause = worst.map_or_else(|| say!(self, no_cause), |it| self.finding(it));
        lowered.into_iter().chain([strength, cause]).collect::<Vec<_>>().join(" ")
    }

    /// How often a habit occurs, and what it costs.
    pub fn finding(&self, finding: &Finding) -> String {
        let (share, one_in) = (finding.share_of_moves, finding.share_of_moves.recip().round());
        let often = match share {
            0.0 => return say!(self, "habit-never", habit = finding.habit.name()),
            // A fraction is easier to picture, where one is near enough.
            _ if one_in > 1.0 && (share * one_in - 1.0).abs() < 0.13 => {
                say!(self, "often", n = one_in)
            }
            _ => say!(self, "often-percent", percent = (100.0 * share).round()),
        };
        let cost = match finding.gain.is_real {
            true => say!(
                self,
                "cost",
                new = self.mean(&finding.games),
                old = self.mean(&self.diagnosis.games)
            ),
            false => say!(self, "cost-unproved"),
        };
        format!("{} {cost}", say!(self, "habit", habit = finding.habit.name(), often = often))
    }

    /// The move from which the bot never recovered.
    pub fn downfall(&self, downfall: &Downfall) -> String {
        let told = say!(
            self,
            "downfall",
            game = downfall.game,
            moves = downfall.turning_point + downfall.boards.len(),
            lines = downfall.lines,
            number = downfall.turning_point + 1,
            piece = downfall.example.played.piece(),
        );
        let flaw = downfall.habits.first().map(|&habit| self.amounts(&downfall.example, habit));
        [told].into_iter().chain(flaw).collect::<Vec<_>>().join(" ")
    }

    /// The one change to make, or why there is none.
    pub fn advice(&self) -> String {
        let Some(suggestion) = &self.diagnosis.suggestion else {
            return say!(self, if self.has_a_file { "advice-none" } else { "advice-no-file" });
        };
        let change = match &suggestion.change {
            // Weights are written as the file has them, whatever the language.
            Change::Weigh { feature, old: 0.0, new } => {
                say!(self, "change-add", feature = feature, new = new)
            }
            Change::Weigh { feature, new: 0.0, .. } => say!(self, "change-drop", feature = feature),
            Change::Weigh { feature, old, new } => {
                say!(self, "change-weight", feature = feature, old = old, new = new)
            }
            Change::Insert { priority, before: Some(next) } => {
                say!(self, "change-insert", priority = priority, next = next)
            }
            Change::Insert { priority, before: None } => {
                say!(self, "change-append", priority = priority)
            }
            Change::Swap([first, second]) => {
                say!(self, "change-swap", first = first, second = second)
            }
        };
        let gain = say!(
            self,
            "change-gain",
            new = self.lines(&suggestion.games),
            old = self.mean(&self.diagnosis.games),
        );
        format!("{change} {gain}")
    }

    /// The text of the file of the changed bot.
    pub fn bot_file(&self) -> Option<String> {
        self.narrator.bot_file(&self.diagnosis.suggestion.as_ref()?.bot)
    }

    fn table(&self) -> Part {
        let headings = ["habit", "moves", "games", "lines", "gain"];
        let mut rows = vec![headings.map(|it| say!(self, "heading", column = it)).to_vec()];
        for Finding { habit, share_of_moves, games, gain, .. } in &self.diagnosis.findings {
            let (lower_bound, interval) = match games.capped() {
                0 => ("", self.interval(&gain.interval)),
                _ => (
                    ">= ",
                    say!(self, "or-more", low = self.language().measure(*gain.interval.start())),
                ),
            };
            rows.push(vec![
                say!(self, "habit-heading", habit = habit.name()),
                format!("{}%", self.language().decimal(100.0 * share_of_moves, 1)),
                self.language().decimal(games.games() as f64, 0),
                format!("{lower_bound}{}", self.language().measure(games.lines().mean())),
                format!("{interval} {}", if gain.is_real { '*' } else { ' ' }),
            ]);
        }
        Part::Table("<>>>>", rows)
    }

    fn boards(&self, Example { board, played, better, .. }: &Example) -> Part {
        let panel = |id, &placement| {
            let caption = say!(self, id, place = self.narrator.placement(placement));
            Panel::new(caption, board, Some(placement))
        };
        let other = (better != played).then(|| panel("better", better));
        Part::Boards([panel("played", played)].into_iter().chain(other).collect())
    }

    fn amounts(&self, example: &Example, habit: Habit) -> String {
        let [own, other] = example.amounts(habit);
        say!(self, "amounts", habit = habit.name(), own = own, other = other)
    }

    /// The stack at four moments, evenly spaced up to the end.
    fn stacks(&self, Downfall { turning_point, boards, .. }: &Downfall) -> Part {
        let mut moments = Vec::from_iter((0..4).map(|step| step * (boards.len() - 1) / 3));
        moments.dedup();
        let panel = |at: usize| {
            Panel::new(say!(self, "after", number = turning_point + at + 1), &boards[at], None)
        };
        Part::Boards(moments.into_iter().map(panel).collect())
    }

    /// The mean with its interval. A game that was stopped leaves only a lower bound.
    fn lines(&self, games: &Summary) -> String {
        let lines = self.rounded(games.lines().mean());
        match games.lines_interval() {
            Some(ends) => say!(self, "lines", lines = lines, interval = self.interval(&ends)),
            None => say!(self, "lines-at-least", lines = lines),
        }
    }

    fn mean(&self, games: &Summary) -> String {
        let lines = self.rounded(games.lines().mean());
        if games.capped() > 0 { say!(self, "at-least", lines = lines) } else { lines }
    }

    fn rounded(&self, lines: f64) -> String {
        self.language().decimal(lines, usize::from(lines < 20.0) + usize::from(lines < 2.0))
    }

    fn interval(&self, ends: &RangeInclusive<f64>) -> String {
        let [low, high] = [ends.start(), ends.end()].map(|&end| self.language().measure(end));
        say!(self, "span", low = low, high = high)
    }

    fn language(&self) -> Language {
        self.narrator.language()
    }
}
