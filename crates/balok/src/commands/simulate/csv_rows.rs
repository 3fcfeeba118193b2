//! A row for each game, written as the games end.

use std::ops::ControlFlow;

use anyhow::Result;
use balok_lab::Outcome;
use balok_requests::{Games, csv};

use super::{Entrant, Flags};
use crate::files::{Output, RowFile};
use crate::words::Words;

const COLUMNS: [&str; 9] =
    ["bot", "size", "seed", "game", "pieces", "lines", "capped", "randomizer", "preview"];

/// Without an output, it writes nothing.
pub(super) struct CsvRows {
    file: Option<RowFile>,
    /// Each one's name and preview.
    bots: Vec<(String, usize)>,
    size: String,
    seed: Option<u64>,
    randomizer: String,
    /// Rules with garbage have a last column, for the rows sent.
    has_attack: bool,
}

impl CsvRows {
    pub(super) fn new(
        output: Option<Output>,
        bots: &[Entrant<'_>],
        flags: &Flags,
        games: &Games,
    ) -> Self {
        let has_attack = flags.request.rules.rule_set.has_garbage();
        let columns: Vec<_> = COLUMNS.into_iter().chain(has_attack.then_some("attack")).collect();
        Self {
            file: output.map(|it| RowFile::new(it, csv::row(columns).into())),
            bots: bots.iter().map(|it| (csv::text_cell(&it.bot.name()), it.preview)).collect(),
            size: flags.request.rules.size().to_string(),
            seed: flags.pieces.is_none().then_some(games.simulation.seed),
            randomizer: flags.randomizer(),
            has_attack,
        }
    }

    pub(super) fn add(&mut self, bot: usize, game: u64, outcome: Outcome) {
        let Some(file) = &mut self.file else { return };
        let row = (
            &self.bots[bot].0,
            &self.size,
            self.seed,
            game,
            outcome.pieces,
            outcome.lines,
            outcome.capped,
            &self.randomizer,
            self.bots[bot].1,
            &[outcome.attack][..usize::from(self.has_attack)],
        );
        file.add(csv::row(row).as_bytes());
    }

    pub(super) fn save(&mut self) -> ControlFlow<()> {
        self.file.as_mut().map_or(ControlFlow::Continue(()), RowFile::save)
    }

    pub(super) fn finish(self, is_whole: bool, words: &Words) -> Result<()> {
        self.file.map_or(Ok(()), |mut file| file.finish(is_whole, words))
    }
}
