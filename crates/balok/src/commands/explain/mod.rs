//! `balok explain`.

mod figures;
mod json;
mod spot;
mod text;

use anyhow::Result;
use balok_bots::{Decision, Goal, LONGEST_PREVIEW, Limits};
use balok_core::{Message, Page, Position, Rules, Streak};
use clap::Args;

use self::figures::FigureFlags;
use self::spot::Spot;
use crate::contender::Contender;
use crate::failure::{bad_input, forfeit, in_file, refusal};
use crate::flags::{self, BotFlags, GoalFlag, PieceFlags, RulesFlags, SearchFlags, StartFlags};
use crate::print;
use crate::words::Words;

/// Choose where one piece goes on a board, and say why
#[derive(Args, Debug)]
#[command(after_help = "Examples:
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
    pieces: PieceFlags,

    /// Under modern rules, the last clear was a quad or a spin
    #[arg(long)]
    back_to_back: bool,

    /// Under modern rules, how many pieces in a row have cleared rows
    #[arg(long, value_name = "N")]
    combo: Option<u8>,

    /// Under tetrio rules, how many clears in a row have earned the back-to-back bonus
    #[arg(long, value_name = "N")]
    chain: Option<u8>,

    /// The rows of garbage that are on their way
    #[arg(long, value_name = "N")]
    incoming: Option<u8>,

    #[command(flatten)]
    rules: RulesFlags,

    #[command(flatten)]
    goal: GoalFlag,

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
        let start = self.start.read(&self.rules, words)?;
        let rules = self.goal.applied_to(self.rules.rules_on(start.size)?)?;
        let position = self.position(rules, &start.page)?;
        let bot = self.bot.one_contender(position.rules(), &self.search, words)?;
        let inputs = self.start.path().into_iter().chain(self.bot.paths()).chain(bot.paths());
        let inputs: Vec<_> = inputs.collect();
        self.figures.check(&inputs, words)?;
        self.note_unused(&bot, &position, svg_is_printed, words);
        let mut decision = decide(&bot, &position)?;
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
        let searches = bot.searches_under(position.rules());
        let is_drawn_only = self.fumen || svg_is_printed;
        // With an empty hold, the first of them can be had by holding.
        let at_hand = usize::from(position.rules().has_hold() && position.hold().is_none());
        let has_later_pieces = self.pieces.next().is_some_and(|next| next.len() > at_hand);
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

    fn position(&self, rules: Rules, page: &Page) -> Result<Position> {
        if (self.back_to_back || self.combo.is_some()) && !rules.has_chains() {
            let name = rules.rule_set();
            return Err(bad_input!(
                "rules-no-chains",
                "the rules `{name}` have no chains; give --rules modern",
                name = name
            ));
        }
        if self.chain.is_some() && !rules.counts_runs() {
            return Err(bad_input!(
                "rules-no-runs",
                "the rules `{name}` do not count the length of a run; give --rules tetrio",
                name = rules.rule_set()
            ));
        }
        if self.incoming.is_some() && !rules.has_garbage() {
            return Err(bad_input!(
                "rules-no-garbage",
                "the rules `{name}` have no garbage; give --rules modern or --rules tetrio",
                name = rules.rule_set()
            ));
        }
        let on_the_page = page.placement.map(|shown| shown.piece());
        let position = self.pieces.position(rules, page, on_the_page, LONGEST_PREVIEW)?;
        if position.queue().is_empty() {
            return Err(refusal(Message::new(
                "start-no-piece",
                "say which piece to place, such as `--piece T`, or give a fumen with a quiz",
            )));
        }
        if Goal::of(rules) == Some(Goal::Dig) && position.rows_to_go().is_none() {
            return Err(bad_input!("goal-no-rows", "--goal dig needs a board with rows to dig"));
        }
        let streak = Streak::new(self.back_to_back, self.combo.unwrap_or(0));
        let position = position.with_streak(streak.with_chain(self.chain.unwrap_or(0)));
        Ok(position.with_incoming(self.incoming.unwrap_or(0).into()))
    }
}

fn decide(contender: &Contender, position: &Position) -> Result<Decision> {
    let mut contender = contender.clone();
    match &mut contender {
        Contender::Own(bot, None) => {
            let limits = Limits::default().with_preview(position.queue().len() - 1);
            return Ok(bot.think(position, limits));
        }
        Contender::Own(..) => {}
        // With only one position, whatever its author prints to find a bug is worth showing.
        Contender::Outside(program, _) => {
            *program = program.clone().with_error_listener(print::aside)
        }
    }
    let decision = contender.player().decide(position, &mut || false);
    decision.map_err(|cause| forfeit(&contender.name(), cause))
}
