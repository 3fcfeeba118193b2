//! `balok explain`.

mod ask;
mod drawing;
mod json;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use balok_bots::{Bot, Engine, Limits};
use balok_core::{Page, Piece, Position, Rules, Streak};
use clap::Args;

use self::ask::{Asked, Spot, ask};
use crate::contender::Contender;
use crate::failure::bad_input;
use crate::files::{self, Output};
use crate::flags::{self, BotFlags, Letters, RulesFlags, StartFlags};
use crate::print;
use crate::words::Words;

/// Choose where one piece goes on a board, and say why
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok explain board.txt --piece T
  balok explain board.txt --piece T --at 2,5
  balok explain board.txt --piece S --bot dellacherie --svg sweep.svg
  balok explain --rules modern 'v115@KhA8FeC8CeH8AeE8JeAgH' --piece O --next LTSZ --hold I")]
pub(super) struct Flags {
    #[command(flatten)]
    start: StartFlags,

    /// The piece to place: I, O, T, S, Z, J or L [default: the one in a fumen's quiz]
    #[arg(long)]
    piece: Option<Piece>,

    /// The next pieces, such as SZI, for the bot to plan with [default: those of a fumen's quiz]
    #[arg(long, value_name = "LETTERS")]
    next: Option<Letters>,

    /// Under modern rules, the held piece
    #[arg(long, value_name = "PIECE")]
    hold: Option<Piece>,

    /// Under modern rules, the last clear was a quad or a spin
    #[arg(long)]
    back_to_back: bool,

    /// Under modern rules, how many pieces in a row have cleared rows
    #[arg(long, value_name = "N")]
    combo: Option<u8>,

    #[command(flatten)]
    rules: RulesFlags,

    #[command(flatten)]
    bot: BotFlags,

    /// About how many placements a striker looks at
    #[arg(long, value_name = "N", value_parser = flags::count)]
    nodes: Option<u64>,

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

    /// Draw the whole search as a figure, or - for standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Changes nothing here, since a choice has no chance in it
    #[arg(long, value_name = "N", hide = true)]
    seed: Option<u64>,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let svg_is_printed = self.svg.as_deref().is_some_and(files::is_standard_stream);
        if svg_is_printed && (self.json || self.fumen) {
            let other = if self.json { "--json" } else { "--fumen" };
            return Err(bad_input!("{other} and `--svg -` both print; give --svg a file name"));
        }
        files::check_distinct(
            self.start.path().into_iter().chain(self.bot.paths()),
            self.svg.as_deref(),
        )?;
        let start = self.start.read(&self.rules, words)?;
        let position = self.position(self.rules.rules_on(start.size)?, &start.page)?;
        let mut bot = self.bot.one(position.rules(), words)?;
        self.note_unused(&bot, &position, svg_is_printed, words);
        if let Some(nodes) = self.nodes {
            bot = bot.with_nodes(nodes);
        }
        let limits = Limits::default().with_preview(position.queue().len() - 1);
        let mut decision = bot.think(&position, limits);
        let asked = self.at.map(|spot| ask(&bot, &mut decision, spot, words)).transpose()?;
        let fumen = self.fumen.then(|| words.narrator.fumen(&decision)).transpose();
        let fumen = fumen.map_err(|cause| bad_input!("--fumen: {cause}"))?;
        if let Some(path) = &self.svg {
            Output::prepare_as("svg", path, words)?.write(words.narrator.sweep_svg(&decision))?;
        }
        match fumen {
            _ if svg_is_printed => Ok(()),
            _ if self.json => print::json(&json::decision(&bot, &decision, asked.as_ref(), words)),
            Some(fumen) => print::text(&fumen),
            None => print::text(&text::decision(&decision, asked.as_ref(), self.all, words)),
        }
    }

    fn note_unused(&self, bot: &Bot, position: &Position, svg_is_printed: bool, words: &Words) {
        let searches = Contender::from(bot.clone()).searches_under(position.rules());
        let is_drawn_only = self.fumen || svg_is_printed;
        // With an empty hold, the first of them can be had by holding.
        let at_hand = usize::from(position.rules().has_hold() && position.hold().is_none());
        let has_later_pieces = self.next.as_ref().is_some_and(|next| next.0.len() > at_hand);
        let looks_at_one_move = !position.rules().drops_only() && !searches;
        let flags = [
            ("--seed", self.seed.is_some(), "no-chance"),
            ("--nodes", self.nodes.is_some() && !searches, "no-striker"),
            ("--all", self.all && (self.json || is_drawn_only), "no-table"),
            ("--at", self.at.is_some() && is_drawn_only, "no-answer"),
            ("--next", has_later_pieces && looks_at_one_move, "one-move"),
        ];
        for (flag, is_unused, why) in flags {
            flags::note_if_unused(is_unused, flag, why, words);
        }
    }

    /// Flags come before what a quiz says.
    fn position(&self, rules: Rules, page: &Page) -> Result<Position> {
        let lacks_hold = self.hold.is_some() && !rules.has_hold();
        let lacks_chains = (self.back_to_back || self.combo.is_some()) && !rules.has_chains();
        if lacks_hold || lacks_chains {
            let (name, part) = (rules.rule_set(), if lacks_hold { "hold" } else { "chains" });
            return Err(bad_input!("the rules `{name}` have no {part}; give --rules modern"));
        }
        let on_the_page = page.queue.first().copied().or(page.placement.map(|shown| shown.piece()));
        let Some(piece) = self.piece.or(on_the_page) else {
            return Err(bad_input!(
                "say which piece to place, such as `--piece T`, or give a fumen with a quiz"
            ));
        };
        let next = match &self.next {
            Some(Letters(next)) if next.len() > Engine::LONGEST_PREVIEW => {
                return Err(bad_input!(
                    "--next: expected up to {} pieces",
                    Engine::LONGEST_PREVIEW
                ));
            }
            Some(Letters(next)) => next,
            None => page.queue.get(1..).unwrap_or_default(),
        };
        let queue: Vec<Piece> =
            [piece].into_iter().chain(next.iter().copied().take(Engine::LONGEST_PREVIEW)).collect();
        let streak = Streak::new(self.back_to_back, self.combo.unwrap_or(0));
        Ok(Position::new(rules, &page.board, &queue)
            .with_hold(self.hold.or(page.hold))
            .with_streak(streak))
    }
}
