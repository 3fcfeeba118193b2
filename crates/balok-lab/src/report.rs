//! The results of several bots on the same pieces.

use std::ops::RangeInclusive;

use balok_core::Message;

use crate::{Outcome, Sample, Summary};

/// What a simulation found. Bots are named by their index among the engines.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// One for each bot.
    pub summaries: Vec<Summary>,
    /// Each bot's share of the time on the clock.
    pub seconds: Vec<f64>,
    /// The time that all threads together spent on each bot.
    pub busy_seconds: Vec<f64>,
    /// Whether the run was stopped before all its games were played.
    pub interrupted: bool,
    /// For each bot, the cause if it has forfeited. The others play on, and only its finished games are counted.
    pub forfeits: Vec<Option<Message>>,
    /// Whether the stop came in the middle of a game.
    pub(crate) has_cut_a_game: bool,
    /// `gaps[a][b]`, for `b` before `a`, has a's lines minus b's, game by game.
    gaps: Vec<Vec<Sample>>,
    /// Each bot's latest game and its lines.
    latest: Vec<Option<(u64, u64)>>,
}

/// How much better one bot did than another, on the games that both played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// The bot with more lines.
    pub better: usize,
    /// The bot with fewer.
    pub worse: usize,
    /// The better bot's lines minus the other's, game by game.
    pub lines: Sample,
    /// The 95% interval for their mean. Its lower end is that of the test. The upper one reaches
    /// further, as the better bot's [own interval](crate::Lengths::interval) does.
    pub interval: RangeInclusive<f64>,
    /// The chance of so large a gap between equal bots, by a paired t-test. It is multiplied by
    /// the number of pairs, since among many bots some pair differs by luck.
    pub p_value: f64,
}

impl Difference {
    /// Whether the gap is more than noise, at the 5% level.
    pub fn is_significant(&self) -> bool {
        self.p_value < 0.05
    }
}

impl Report {
    pub(crate) fn new(bots: usize) -> Self {
        Self {
            summaries: vec![Summary::default(); bots],
            seconds: vec![0.0; bots],
            interrupted: false,
            busy_seconds: vec![0.0; bots],
            forfeits: vec![None; bots],
            has_cut_a_game: false,
            gaps: (0..bots).map(|bot| vec![Sample::default(); bot]).collect(),
            latest: vec![None; bots],
        }
    }

    /// The report of games that were played elsewhere: each game's outcomes, one for each bot.
    pub fn of_games<G: IntoIterator<Item = Outcome>>(
        bots: usize,
        games: impl IntoIterator<Item = G>,
    ) -> Self {
        let mut report = Self::new(bots);
        for (game, outcomes) in (0..).zip(games) {
            (0..bots).zip(outcomes).for_each(|(bot, outcome)| report.add(game, bot, outcome));
        }
        report
    }

    /// Games must come in order, and the bots of one game too.
    pub(crate) fn add(&mut self, game: u64, bot: usize, outcome: Outcome) {
        self.summaries[bot].add(outcome);
        self.latest[bot] = Some((game, outcome.lines));
        for (gap, latest) in self.gaps[bot].iter_mut().zip(&self.latest) {
            if let Some((_, lines)) = latest.filter(|&(played, _)| played == game) {
                gap.add(outcome.lines as f64 - lines as f64);
            }
        }
    }

    /// Whether the bots can be set against each other. A game that a stop has cut off shows only how
    /// much of the processor it got.
    pub fn is_fair(&self) -> bool {
        !self.has_cut_a_game
    }

    /// Each bot against the next best, from the strongest down. It takes two shared games, and a
    /// [fair](Self::is_fair) run. One that has forfeited is left out, since only its shorter games were finished.
    pub fn differences(&self) -> Vec<Difference> {
        if !self.is_fair() {
            return Vec::new();
        }
        let mean = |bot: usize| self.summaries[bot].lines().mean();
        let mut ranking: Vec<usize> =
            (0..self.summaries.len()).filter(|&bot| self.forfeits[bot].is_none()).collect();
        let bots = ranking.len();
        ranking.sort_by(|&a, &b| mean(b).total_cmp(&mean(a)));
        let difference = |pair: &[usize]| {
            let (better, worse) = (pair[0], pair[1]);
            let lines = match self.gaps[better].get(worse) {
                Some(&gap) => gap,
                None => self.gaps[worse][better].negated(),
            };
            // After a stop, the games that both played can tell another story than all do.
            let (better, worse, lines) = if lines.mean() < 0.0 {
                (worse, better, lines.negated())
            } else {
                (better, worse, lines)
            };
            let p_value = (lines.p_value()? * (bots * (bots - 1) / 2) as f64).min(1.0);
            let (reach, stretch) = (lines.reach()?, self.summaries[better].lines().stretch()?);
            let interval = lines.mean() - reach..=lines.mean() + reach * stretch;
            Some(Difference { better, worse, lines, interval, p_value })
        };
        ranking.windows(2).filter_map(difference).collect()
    }
}
