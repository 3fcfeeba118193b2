//! A row for each game, written as the games end.

use std::ops::ControlFlow;

use anyhow::Result;
use balok_lab::{Contender, Outcome};
use balok_requests::{Games, csv};

use super::Flags;
use super::row_file::RowFile;
use crate::files::Output;
use crate::words::Words;

const COLUMNS: [&str; 9] =
    ["bot", "size", "seed", "game", "pieces", "lines", "capped", "randomizer", "preview"];

/// Without an output, it writes nothing.
pub(super) struct CsvRows {
    file: Option<RowFile>,
    names: Vec<String>,
    size: String,
    seed: Option<u64>,
    randomizer: &'static str,
    preview: usize,
    /// Rules with garbage have a last column, for the rows sent.
    has_attack: bool,
}

impl CsvRows {
    pub(super) fn new(
        output: Option<Output>,
        bots: &[Contender],
        flags: &Flags,
        games: &Games,
    ) -> Self {
        let has_attack = flags.request.rules.rule_set.has_garbage();
        let columns: Vec<_> = COLUMNS.into_iter().chain(has_attack.then_some("attack")).collect();
        Self {
            file: output.map(|it| RowFile::new(it, csv::row(columns).into())),
            names: bots.iter().map(|bot| csv::text_cell(&bot.name())).collect(),
            size: flags.request.rules.size().to_string(),
            seed: flags.pieces.is_none().then_some(games.simulation.seed),
            randomizer: flags.randomizer(),
            preview: games.preview,
            has_attack,
        }
    }

    pub(super) fn add(&mut self, bot: usize, game: u64, outcome: Outcome) {
        let Some(file) = &mut self.file else { return };
        let row = (
            &self.names[bot],
            &self.size,
            self.seed,
            game,
            outcome.pieces,
            outcome.lines,
            outcome.capped,
            self.randomizer,
            self.preview,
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
