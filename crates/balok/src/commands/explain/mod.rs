//! `balok explain`.

mod drawing;
mod json;
mod text;

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Result;
use balok_bots::{Decision, Engine};
use balok_core::{Piece, Rotation, read_pieces};
use clap::Args;

use crate::failure::bad_input;
use crate::files::{self, Output};
use crate::flags::{BotFlags, RulesFlags};
use crate::print;
use crate::words::{Words, say};

/// Choose where one piece goes on a board, and say why
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok explain board.txt --piece T
  balok explain board.txt --piece T --at 2,5
  balok explain board.txt --piece S --bot dellacherie --svg sweep.svg")]
pub(super) struct Flags {
    /// A board file with one line a row, or - for standard input [default: an empty board]
    board: Option<PathBuf>,

    /// The piece to place: I, O, T, S, Z, J or L
    #[arg(long)]
    piece: Piece,

    /// The next pieces, such as SZI, for the bot to plan with
    #[arg(long, value_name = "LETTERS")]
    next: Option<Next>,

    #[command(flatten)]
    rules: RulesFlags,

    #[command(flatten)]
    bot: BotFlags,

    /// List every placement, and not only each rotation's best
    #[arg(long)]
    all: bool,

    /// Ask "why not here?": quarter turns clockwise, and the piece's leftmost column
    #[arg(long, value_name = "ROTATION,COLUMN")]
    at: Option<Spot>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Draw the whole search as a figure, or - for standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Changes nothing here, since a choice has no chance in it
    #[arg(long, value_name = "N", hide = true)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
struct Spot {
    rotation: Rotation,
    column: usize,
}

/// The answer to "why not here?".
struct Asked {
    spot: Spot,
    /// `None` if the piece does not fit there.
    candidate: Option<usize>,
    answer: String,
}

#[derive(Clone, Debug)]
struct Next(Vec<Piece>);

impl FromStr for Next {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let pieces =
            read_pieces(text).ok().filter(|pieces| pieces.len() <= Engine::LONGEST_PREVIEW);
        pieces.map(Self).ok_or_else(|| {
            format!(
                "expected up to {} of the letters I, O, T, S, Z, J and L",
                Engine::LONGEST_PREVIEW
            )
        })
    }
}

impl FromStr for Spot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split(',').map(|part| part.trim().parse::<usize>().ok());
        match numbers.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[turns @ 0..4, column]) => Ok(Self { rotation: Rotation::new(turns), column }),
            _ => Err("expected a rotation from 0 to 3 and a column from 0, such as 1,7"),
        }
    }
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let svg_is_printed = self.svg.as_deref().is_some_and(files::is_standard_stream);
        if svg_is_printed && self.json {
            return Err(bad_input!("--json and `--svg -` both print; give --svg a file name"));
        }
        let inputs = self.board.as_deref().into_iter().chain(self.bot.paths());
        files::check_distinct(inputs, self.svg.as_deref())?;
        let board = files::board(self.board.as_deref(), self.rules.size, words)?;
        let bot = self.bot.one(board.size(), words)?;
        let decision =
            bot.decide_ahead(&board, self.piece, self.next.as_ref().map_or(&[], |next| &next.0));
        let asked = self.at.map(|spot| ask(&decision, spot, words)).transpose()?;
        if let Some(path) = &self.svg {
            Output::prepare(path)?.write(&words.narrator.sweep_svg(&decision))?;
        }
        match (svg_is_printed, self.json) {
            (true, _) => Ok(()),
            (_, true) => print::json(&json::decision(&bot, &decision, asked.as_ref(), words)),
            _ => print::text(&text::decision(&decision, asked.as_ref(), self.all, words)),
        }
    }
}

fn ask(decision: &Decision, spot: Spot, words: &Words) -> Result<Asked> {
    let (board, piece) = (decision.board(), decision.piece());
    let last_column = board.size().width() - piece.shape(spot.rotation).width();
    if spot.column > last_column {
        return Err(bad_input!(
            "--at: in rotation {} the {piece} has its leftmost cell in columns 0 to {last_column}, not {}",
            spot.rotation,
            spot.column
        ));
    }
    let drop = board.drop_piece(piece, spot.rotation, spot.column);
    let candidate = drop.and_then(|drop| decision.find(drop));
    let mut answer = match candidate.zip(decision.choice()) {
        None => say!(words, "explain-does-not-fit"),
        Some((asked, choice)) if asked == choice => {
            format!("{} {}", say!(words, "explain-is-the-choice"), words.narrator.reason(decision))
        }
        Some((asked, choice)) => words.narrator.comparison(decision, choice, asked),
    };
    if let Some(tried) = drop.map(|drop| drop.rotation()).filter(|&tried| tried != spot.rotation) {
        answer = format!(
            "{} {answer}",
            say!(words, "explain-same-shape", asked = spot.rotation, tried = tried)
        );
    }
    Ok(Asked { spot, candidate, answer })
}
