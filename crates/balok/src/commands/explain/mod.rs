//! `balok explain`.

mod figures;
mod json;
mod spot;
mod text;

use balok_lab::Contender;
use std::slice;

use anyhow::Result;
use balok_core::{Piece, Position};
use balok_requests::{Explain, Start};
use clap::Args;

use self::figures::FigureFlags;
use self::spot::Spot;
use crate::failure::{bad_input, forfeit, in_file};
use crate::flags::{self, BotFlags, SearchFlags, StartFlags};
use crate::print;
use crate::words::{Words, say};

/// The board that a bare `balok explain` places a T on. It is that of `examples/board.txt`.
const EXAMPLE: &str = "#.......##\n##..#..###\n###.######\n####.#####";

/// Choose where one piece goes on a board, and say why
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok explain
  balok explain board.txt --piece T
  balok explain board.txt --piece T --at 2,5
  balok explain board.txt --piece S --bot dellacherie --figure sweep.png
  balok explain board.txt --piece T --figures report
  balok explain board.txt --piece T --bot \"python3 mine.py\"
  balok explain --rules modern 'v115@KhA8FeC8CeH8AeE8JeAgH' --piece O --next LTSZ --hold I")]
pub(super) struct Flags {
    #[command(flatten)]
    start: StartFlags,

    #[command(flatten)]
    request: Explain,

    #[command(flatten)]
    bot: BotFlags,

    #[command(flatten)]
    search: SearchFlags,

    /// List every placement, and not only each rotation's best
    #[arg(long)]
    all: bool,

    /// Ask "why not here?": quarter turns clockwise, and the piece's leftmost column
    #[arg(long, value_name = "ROTATION,COLUMN")]
    at: Option<Spot>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Print the move and its plan as a fumen
    #[arg(long, conflicts_with = "json")]
    fumen: bool,

    #[command(flatten)]
    figures: FigureFlags,

    /// Changes nothing here, since a choice has no chance in it
    #[arg(long, value_name = "N", hide = true)]
    seed: Option<u64>,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let svg_is_printed = self.figures.is_printed();
        if svg_is_printed && (self.json || self.fumen) {
            let other = if self.json { "--json" } else { "--fumen" };
            return Err(bad_input!(
                "svg-prints",
                "{other} and `--svg -` both print; give --svg a file name",
                other = other
            ));
        }
        let position = self.position(words)?;
        let bot = self.bot.one_contender(position.rules(), &self.search.showing_errors(), words)?;
        let inputs = self.start.path().into_iter().chain(self.bot.paths(slice::from_ref(&bot)));
        let inputs: Vec<_> = inputs.collect();
        self.figures.check(&inputs, words)?;
        self.note_unused(&bot, &position, svg_is_printed, words);
        let decision = bot.explain(&position, &mut || false);
        let mut decision = decision.map_err(|cause| forfeit(&bot.name(), cause))?;
        let asked = self.at.map(|it| words.narrator.why_not(&mut decision, it.rotation, it.column));
        let asked = asked.transpose().map_err(|cause| in_file("--at", cause))?;
        let fumen = self.fumen.then(|| words.narrator.fumen(&decision)).transpose();
        let fumen = fumen.map_err(|cause| in_file("--fumen", cause.to_string()))?;
        self.figures.write(&decision, asked.as_ref(), &inputs, words)?;
        match fumen {
            _ if svg_is_printed => Ok(()),
            _ if self.json => print::json(&json::decision(&bot, &decision, asked.as_ref(), words)),
            Some(fumen) => print::text(&fumen),
            None => print::text(&text::decision(&decision, asked.as_ref(), self.all, words)),
        }
    }

    fn note_unused(
        &self,
        bot: &Contender,
        position: &Position,
        svg_is_printed: bool,
        words: &Words,
    ) {
        let searches = SearchFlags::apply_to(bot, position.rules());
        let is_drawn_only = self.fumen || svg_is_printed;
        // With an empty hold, the first of them can be had by holding.
        let at_hand = usize::from(position.rules().has_hold() && position.hold().is_none());
        let has_later_pieces = self.request.pieces.next().is_some_and(|next| next.len() > at_hand);
        let looks_at_one_move = !position.rules().drops_only() && !searches && !bot.is_program();
        let flags = [
            ("--seed", self.seed.is_some(), "no-chance"),
            ("--all", self.all && (self.json || is_drawn_only), "no-table"),
            ("--at", self.at.is_some() && self.fumen && !self.figures.draws(), "no-answer"),
            ("--next", has_later_pieces && looks_at_one_move, "one-move"),
        ];
        for (flag, is_unused, why) in flags {
            flags::note_if_unused(is_unused, flag, why, words);
        }
    }

    /// With no board and no piece there is nothing to explain, so it takes an example.
    fn position(&self, words: &Words) -> Result<Position> {
        let Explain { pieces, rules, .. } = &self.request;
        let is_bare = self.start.path().is_none() && rules.size.is_none() && pieces.piece.is_none();
        if !is_bare {
            return Ok(self.request.position(&self.start.read(rules, words)?)?);
        }
        print::note(say!(words, "explain-example"));
        let mut request = self.request.clone();
        request.pieces.piece = Some(Piece::T);
        Ok(request.position(&Start::read(EXAMPLE, None, rules, &words.narrator)?)?)
    }
}
