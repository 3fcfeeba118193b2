//! `balok play`, `balok watch` and the menu.

use std::path::PathBuf;

use anyhow::Result;
use balok_core::{Board, Rules};
use clap::Args;

use crate::failure::bad_input;
use crate::files;
use crate::flags::{self, BotFlags, RulesFlags};
use crate::tui::screens::{Menu, PACES, Play, PlaySetup, Watch, WatchSetup};
use crate::tui::{self, Context};

const WITHOUT_A_TERMINAL: &str = "`balok simulate` or `balok explain` (see `balok --help`)";

#[derive(Args, Debug)]
struct GameFlags {
    /// A board file to start from [default: an empty board]
    board: Option<PathBuf>,

    #[command(flatten)]
    rules: RulesFlags,

    /// How many rows a piece falls in a second while you play, from 0.1 to 60 [default: 2]
    #[arg(long, value_name = "ROWS", allow_negative_numbers = true)]
    speed: Option<f64>,

    /// Fixes the pieces, which are those of game 0 in `balok simulate` [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Play a game
#[derive(Args, Debug)]
pub(super) struct PlayFlags {
    #[command(flatten)]
    game: GameFlags,

    /// Have the coach stop you after a clearly worse move, explain it, and offer to undo it
    #[arg(long)]
    practice: bool,

    #[command(flatten)]
    coach: flags::CoachFlags,
}

/// Watch a bot think, step by step. Give --bot twice for a race on the same pieces
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok watch
  balok watch board.txt --bot dellacherie --paused
  balok watch --bot priority --bot dellacherie")]
pub(super) struct WatchFlags {
    #[command(flatten)]
    game: GameFlags,

    #[command(flatten)]
    bots: BotFlags,

    /// The pace to start at, from 1 (one trial a second) to 12 (the engine's full speed)
    #[arg(long, value_name = "1-12", value_parser = clap::value_parser!(u8).range(1..=PACES.len() as i64))]
    pace: Option<u8>,

    /// How many next pieces the bots see and plan for
    #[arg(long, value_name = "N", default_value = "0", value_parser = flags::preview)]
    preview: usize,

    /// Start paused, to step by hand
    #[arg(long)]
    paused: bool,
}

impl GameFlags {
    fn prepare(&self, context: &Context) -> Result<(Rules, Board)> {
        let board = files::board(self.board.as_deref(), self.rules.size, &context.words)?;
        let rules =
            Rules::classic(board.size()).with_speed(self.speed.unwrap_or(context.settings.speed));
        Ok((rules.map_err(|cause| bad_input!("--speed: {cause}"))?, board))
    }
}

impl PlayFlags {
    pub(super) fn run(self, mut context: Context) -> Result<()> {
        let (rules, board) = self.game.prepare(&context)?;
        let coach = self.coach.load(rules.size(), &context.settings, &context.words)?;
        tui::require_terminal(WITHOUT_A_TERMINAL)?;
        let setup =
            PlaySetup { rules, board, seed: self.game.seed, coach, practice: self.practice };
        let play = Play::new(setup, &mut context);
        tui::run(context, Box::new(play))
    }
}

impl WatchFlags {
    pub(super) fn run(self, context: Context) -> Result<()> {
        let (rules, board) = self.game.prepare(&context)?;
        let bots = self.bots.all(rules.size(), &context.words)?;
        if bots.len() > 2 {
            return Err(bad_input!("a race has two bots; to compare more, use `balok simulate`"));
        }
        tui::require_terminal(WITHOUT_A_TERMINAL)?;
        let pace = self.pace.map(|pace| usize::from(pace) - 1);
        let setup = WatchSetup {
            rules,
            board,
            seed: self.game.seed,
            bots,
            pace,
            paused: self.paused,
            preview: self.preview,
        };
        tui::run(context, Box::new(Watch::new(setup)))
    }
}

pub(super) fn menu(context: Context) -> Result<()> {
    tui::require_terminal(WITHOUT_A_TERMINAL)?;
    tui::run(context, Box::new(Menu::default()))
}
