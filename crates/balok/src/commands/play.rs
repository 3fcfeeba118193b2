//! `balok play`, `balok watch` and the menu.

use anyhow::Result;
use balok_bots::{DropPlan, LONGEST_PREVIEW};
use balok_core::{Mode, Page, Position, Rules};
use balok_lab::Contender;
use balok_play::{Opponent, Pace};
use balok_requests::{Solve, Start};
use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::failure::{bad_input, in_file};
use crate::flags::{
    self, BotFlags, GoalRequest, PiecesRequest, RulesRequest, SearchFlags, StartFlags,
};
use crate::tui::screens::{Menu, OpponentSetup, Play, PlaySetup, Watch, WatchSetup};
use crate::tui::{self, Context};
use crate::words::Words;

const WITHOUT_A_TERMINAL: &str = "`balok simulate`, `balok explain`, `balok --help`";

#[derive(Args, Debug)]
struct GameFlags {
    #[command(flatten)]
    start: StartFlags,

    #[command(flatten)]
    pieces: PiecesRequest,

    #[command(flatten)]
    rules: RulesRequest,

    #[command(flatten)]
    search: SearchFlags,

    /// Under classic rules, how many rows a piece falls in a second while you play, from 0.1 to 60 [default: 2]
    #[arg(long, value_name = "ROWS", allow_negative_numbers = true)]
    speed: Option<f64>,

    /// Fixes the pieces, which are those of game 0 in `balok simulate` [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Play a game
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok play --practice
  balok play --rules modern --mode sprint
  balok play --rules modern --mode versus --opponent striker --pace 1.5")]
pub(super) struct PlayFlags {
    #[command(flatten)]
    game: GameFlags,

    /// Have the coach stop you after a clearly worse move, explain it, and offer to undo it
    #[arg(long)]
    practice: bool,

    #[command(flatten)]
    coach: flags::CoachFlags,

    /// Under modern rules, what to play for [default: marathon]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Mode::ALL.iter().map(|mode| mode.name())))]
    mode: Option<String>,

    /// Under modern rules, the level to start at [default: 1]
    #[arg(long, value_name = "1-15")]
    level: Option<usize>,

    /// In versus, a bot, a bot file, or a command that speaks the Tetris Bot Protocol [default: striker]
    #[arg(long, value_name = "BOT")]
    opponent: Option<String>,

    /// In versus, the opponent's pieces a second, from 0.1 to 10 [default: 0.5]
    #[arg(long, value_name = "PIECES", allow_negative_numbers = true)]
    pace: Option<f64>,
}

/// Watch a bot think, step by step. Give --bot twice for a race
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok watch
  balok watch board.txt --piece T --bot dellacherie --paused
  balok watch --bot \"python3 mine.py\"
  balok watch --bot priority --bot dellacherie
  balok watch examples/greedy-trap.txt --piece O --next STI --best
  balok watch --rules modern --goal dig
  balok watch --rules modern --bot \"./my-bot --fast\"")]
pub(super) struct WatchFlags {
    #[command(flatten)]
    game: GameFlags,

    #[command(flatten)]
    goal: GoalRequest,

    #[command(flatten)]
    bots: BotFlags,

    /// The pace to start at, from 1 (one trial a second) to 12 (the engine's full speed)
    #[arg(long, value_name = "1-12", value_parser = clap::value_parser!(u8).range(1..=Pace::ALL.len() as i64))]
    pace: Option<u8>,

    /// How many next pieces the bots see and plan for, under classic rules [default: as many as --next has]
    #[arg(long, value_name = "N")]
    preview: Option<usize>,

    /// Race the bot against the best plan for --piece and --next. The bot then sees one piece at a time
    #[arg(long)]
    best: bool,

    /// Start paused, to step by hand
    #[arg(long)]
    paused: bool,
}

impl GameFlags {
    /// The position to start from, under the rules as `adjusted` leaves them.
    fn prepare(
        &self,
        context: &Context,
        adjusted: impl FnOnce(Rules) -> Result<Rules>,
    ) -> Result<Position> {
        let start = self.start.read(&self.rules, &context.words)?;
        let rules = start.rules;
        if rules.has_levels() && self.speed.is_some() {
            let name = rules.name();
            return Err(bad_input!(
                "speed-by-level",
                "{name} rules take their speed from the level; use --level",
                name = name
            ));
        }
        let rules = adjusted(rules)?
            .with_speed(self.speed.unwrap_or(context.settings.speed))
            .map_err(|cause| in_file("--speed", cause.to_string()))?;
        Ok(self.pieces.position(rules, &start.page, Position::LONGEST_QUEUE - 1)?)
    }
}

impl PlayFlags {
    pub(super) fn run(self, mut context: Context) -> Result<()> {
        let is_versus = self.opponent.is_some() || self.pace.is_some();
        if self.game.rules.rule_set.modes().is_empty()
            && (is_versus || self.mode.is_some() || self.level.is_some())
        {
            return Err(bad_input!(
                "flags-modern",
                "--mode, --level, --opponent and --pace are for modern rules; add --rules modern"
            ));
        }
        let mode = match self.mode.as_ref().and_then(|name| Mode::from_name(&name.to_lowercase())) {
            None | Some(Mode::Versus) if is_versus => Mode::Versus,
            Some(_) if is_versus => {
                return Err(bad_input!(
                    "flags-versus",
                    "--opponent and --pace are for `--mode versus`"
                ));
            }
            mode => mode.unwrap_or_default(),
        };
        let start = self.game.prepare(&context, |rules| {
            let rules = rules.with_mode(mode).with_level(self.level.unwrap_or(1));
            rules.map_err(|cause| in_file("--level", cause.to_string()))
        })?;
        let coach =
            self.coach.load(start.rules(), &self.game.search, &context.settings, &context.words)?;
        let opponent = (mode == Mode::Versus).then(|| self.opponent(start.rules(), &context.words));
        let opponent = opponent.transpose()?;
        let mut players = Vec::from_iter(opponent.as_ref().map(|setup| setup.contender.clone()));
        players.extend(coach.is_program().then(|| coach.clone()));
        self.game.search.note_unused(&players, start.rules(), &context.words);
        tui::require_terminal(WITHOUT_A_TERMINAL)?;
        let setup =
            PlaySetup { start, seed: self.game.seed, coach, practice: self.practice, opponent };
        let play = Play::new(setup, &mut context);
        tui::run(context, Box::new(play))
    }

    fn opponent(&self, rules: Rules, words: &Words) -> Result<OpponentSetup> {
        let pace = self.pace.unwrap_or(Opponent::USUAL_PACE);
        if !(0.1..=10.0).contains(&pace) {
            return Err(bad_input!(
                "pace-range",
                "--pace: the opponent's pace is in pieces a second, from 0.1 to 10"
            ));
        }
        if self.practice {
            return Err(bad_input!(
                "versus-practice",
                "in versus no move can be taken back; leave out --practice, and use hints, or review the game and drill its mistakes"
            ));
        }
        let usual = balok_bots::Bot::usual(rules);
        let name = self.opponent.as_deref().unwrap_or(usual.name());
        Ok(OpponentSetup {
            contender: flags::contender_named(name, rules, &self.game.search, words)?,
            pace,
        })
    }
}

impl WatchFlags {
    pub(super) fn run(self, context: Context) -> Result<()> {
        let start = self.game.prepare(&context, |rules| Ok(self.goal.applied_to(rules)?))?;
        // As in `explain`, a bot plans over the pieces that are known to come.
        let known = start.queue().len().saturating_sub(1).min(LONGEST_PREVIEW);
        let known = (start.rules().drops_only() && !self.best).then_some(known);
        let preview = balok_requests::preview_under(start.rules(), self.preview.or(known))?;
        let bots = self.bots.contenders(start.rules(), &self.game.search, &context.words)?;
        if bots.len() > 2 {
            return Err(bad_input!(
                "race-two",
                "a race has two bots; to compare more, use `balok simulate`"
            ));
        }
        let to_solve = self.best.then(|| self.to_solve(&start, bots.len())).transpose()?;
        tui::require_terminal(WITHOUT_A_TERMINAL)?;
        let best =
            to_solve.map(|position| best_plan(&position, &bots, &context.words)).transpose()?;
        // A race of a few pieces would be over before it could be seen.
        let pace = self.pace.or(self.best.then_some(5)).map(|pace| usize::from(pace) - 1);
        let setup = WatchSetup {
            start,
            seed: self.game.seed,
            bots,
            pace,
            paused: self.paused,
            preview,
            best,
        };
        tui::run(context, Box::new(Watch::new(setup)))
    }

    fn to_solve(&self, start: &Position, bots: usize) -> Result<Position> {
        if bots > 1 {
            return Err(bad_input!(
                "watch-best-one",
                "--best races one bot against the best plan; give --bot once"
            ));
        }
        let (pieces, rules) = (PiecesRequest::of_queue(start.queue()), self.game.rules);
        let board = Start::of(Page::new(*start.board()), &rules)?;
        Ok(Solve { pieces, rules, ..Solve::default() }.position(&board)?)
    }
}

fn best_plan(position: &Position, bots: &[Contender], words: &Words) -> Result<(String, DropPlan)> {
    let best = super::solve::solve(&Solve::default(), position, bots, || false, words)?.best;
    Ok((words.narrator.best_name(&best), best.plan))
}

pub(super) fn menu(context: Context) -> Result<()> {
    tui::require_terminal(WITHOUT_A_TERMINAL)?;
    tui::run(context, Box::new(Menu::default()))
}
