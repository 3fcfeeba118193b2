//! `balok report`.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use balok_core::{Message, TetrioFile, decode_text};
use balok_requests::report::{
    ClearKind, Evening, Figures, MatchFile, Report, Round, Skipped, Study, Telling, Weakness,
};
use clap::Args;
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::drawing;
use crate::failure::{BadInput, refusal};
use crate::tui::screens::ReportScreen;
use crate::tui::{self, Context};
use crate::words::{Words, say};
use crate::{files, print};

/// Find out why you lose in TETR.IO, and what to practise
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok report monday/*.ttrm
  balok report monday/*.ttrm --player NAME > report.txt

Balok is not affiliated with TETR.IO, and makes no request to it.")]
pub(super) struct Flags {
    /// Matches (.ttrm) as TETR.IO saves them, or folders of them
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// Whose report [default: the one who is in every file]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: Option<String>,

    /// Print JSON, and show no screen
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub(super) fn run(self, context: Context) -> Result<()> {
        let paths: Vec<PathBuf> = self.files.iter().flat_map(|it| matches_in(it)).collect();
        let files: Vec<MatchFile> = paths.par_iter().map(|path| read(path)).collect();
        let has_a_screen = !self.json && tui::has_terminal();
        let likely = Evening::likely_players(&files);
        let player = match self.player {
            None if likely.len() > 1 && has_a_screen => ask(&likely, &context.words)?,
            given => given,
        };
        let evening = Evening::gather(&files, player.as_deref()).map_err(refusal)?;

        let bar = print::progress_bar(evening.rounds.len() as u64);
        // One round at a time, since some take ten times as long as others.
        let rounds = evening.rounds.par_iter().with_max_len(1);
        let studies: Vec<Study> = rounds.map(Round::study).inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();

        let report = Rc::new(Report::new(evening, &studies));
        let telling = Telling::new(&report, context.words.language());
        if self.json {
            return print::json(&to_json(&report, &telling));
        }
        // The report is printed first, so that it stays in the terminal however the screen is left.
        print::text(&drawing::parts(&telling.parts()))?;
        if has_a_screen {
            tui::run(context, Box::new(ReportScreen::new(Rc::clone(&report))))?;
        }
        Ok(())
    }
}

/// The matches in a folder, by name. Any other path stands for itself, and is read as a file.
fn matches_in(path: &Path) -> Vec<PathBuf> {
    let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_match = |it: &PathBuf| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("ttrm"));
    let mut found: Vec<PathBuf> = entries.filter(is_match).collect();
    found.sort();
    if found.is_empty() { vec![path.to_owned()] } else { found }
}

fn read(path: &Path) -> MatchFile {
    let contents = match files::read_bytes(path, (TetrioFile::LIMIT >> 20) as u64) {
        Err(_) if path.is_dir() => {
            Err(Message::new("report-no-match", "the folder has no .ttrm file"))
        }
        Ok(bytes) => TetrioFile::read(&decode_text(&bytes)),
        Err(cause) => {
            Err(cause.downcast().map_or_else(|it| Message::from(it.to_string()), |BadInput(it)| it))
        }
    };
    MatchFile { name: files::name_of(path), contents }
}

/// Takes a name, or its number in the list. With no answer there is none.
fn ask(players: &[String], words: &Words) -> Result<Option<String>> {
    (1..).zip(players).for_each(|(number, name)| print::aside(&format!("{number:>3}  {name}")));
    print::aside(&say!(words, "report-ask"));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    let numbered =
        (1..).zip(players).find(|(number, _)| answer.trim().parse() == Ok(*number as u32));
    let name = numbered.map_or(answer.trim(), |(_, name)| name);
    Ok((!name.is_empty()).then(|| name.to_owned()))
}

/// Every key here is promised to stay.
fn to_json(report: &Report, telling: &Telling<'_>) -> Value {
    let (evening, [own, others]) = (&report.evening, report.totals());
    let game = |(at, round): (usize, &Round)| {
        let [mut game, mut opponent] = round.figures().map(figures);
        for (object, beats) in [&mut game, &mut opponent].into_iter().zip(round.timeline()) {
            let beats = beats.iter().map(|it| json!([it.time as f64 / 1000.0, it.height, it.sent]));
            object["timeline"] = beats.collect();
        }
        opponent["player"] = round.games[1].player().into();
        game["opponent"] = opponent;
        game["file"] = round.file.clone().into();
        game["round"] = round.number.into();
        game["won"] = round.games[0].has_won().into();
        game["loss"] = json!(report.defeats[at].map(|it| json!({
            "cause": it.cause.name(),
            "move": it.turn,
            "last_chance": it.last_chance,
            "text": telling.defeat(at),
        })));
        game
    };
    let habit = |it: &Weakness| {
        let drill = it.drill.iter().map(|it| {
            let round = &evening.rounds[it.round];
            json!({ "file": round.file, "round": round.number, "move": it.index })
        });
        json!({
            "habit": it.habit.name(),
            "moves": it.moves,
            "cost": it.costs[0],
            "opponents_cost": it.costs[1],
            "differs_from_opponents": it.differs,
            "drill": drill.collect::<Value>(),
            "text": telling.habit(it),
        })
    };
    let skipped =
        |it: &Skipped| json!({ "file": it.file, "round": it.round, "cause": telling.cause_of(it) });
    json!({
        "player": evening.player,
        "matches": evening.matches,
        "rounds": evening.rounds.len(),
        "won": report.won(),
        "text": telling.answer(),
        "totals": figures(own),
        "opponents": figures(others),
        "games": evening.rounds.iter().enumerate().map(game).collect::<Value>(),
        "habits": report.habits.costliest.iter().map(habit).collect::<Value>(),
        "too_close": report.habits.is_too_close,
        "skipped": evening.skipped.iter().map(skipped).collect::<Value>(),
    })
}

fn figures(it: Figures) -> Value {
    let clears = ClearKind::ALL.map(|kind| kind.name().to_owned()).into_iter();
    json!({
        "seconds": it.seconds,
        "pieces": it.pieces,
        "lines": it.lines,
        "attack": it.attack,
        "sent": it.sent,
        "received": it.received,
        "garbage_cleared": it.garbage_cleared,
        "finesse_faults": it.finesse_faults,
        "score": it.score,
        "pieces_per_second": it.pieces_per_second(),
        "attack_per_minute": it.attack_per_minute(),
        "attack_per_piece": it.per_piece(it.attack),
        "versus_score": it.versus_score(),
        "clears": clears.zip(it.clears.map(Value::from)).collect::<Map<_, _>>(),
    })
}
