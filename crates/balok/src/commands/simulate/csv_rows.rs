//! A row for each game, written as the games end.

use std::borrow::Cow;
use std::ops::ControlFlow;

use anyhow::Result;
use balok_lab::Outcome;

use super::Flags;
use super::row_file::RowFile;
use crate::contender::Contender;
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
    pub(super) fn new(output: Option<Output>, bots: &[Contender], flags: &Flags) -> Self {
        let has_attack = flags.rules.rule_set.has_garbage();
        let columns: Vec<_> = COLUMNS.into_iter().chain(has_attack.then_some("attack")).collect();
        Self {
            file: output.map(|it| RowFile::new(it, as_csv(columns))),
            names: bots.iter().map(|bot| as_text(&bot.name()).into_owned()).collect(),
            size: flags.rules.size().to_string(),
            seed: flags.pieces.is_none().then_some(flags.seed()),
            randomizer: flags.randomizer(),
            preview: flags.preview(),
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
        file.add(&as_csv(row));
    }

    pub(super) fn save(&mut self) -> ControlFlow<()> {
        self.file.as_mut().map_or(ControlFlow::Continue(()), RowFile::save)
    }

    pub(super) fn finish(self, is_whole: bool, words: &Words) -> Result<()> {
        self.file.map_or(Ok(()), |mut file| file.finish(is_whole, words))
    }
}

fn as_csv(row: impl serde::Serialize) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(128).from_writer(Vec::new());
    writer.serialize(row).expect("a row has plain columns");
    writer.into_inner().expect("memory takes all that is written")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(name: &str) -> Cow<'_, str> {
    let starts_formula =
        name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_formula { format!("'{name}").into() } else { name.into() }
}
