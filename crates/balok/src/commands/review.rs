//! `balok review`.

use std::path::PathBuf;

use anyhow::Result;
use balok_coach::{Grade, Judgement};
use balok_core::{Move, Replay, Rules};
use clap::Args;
use serde_json::{Map, Value, json};

use super::json_parts::{self, placement};
use crate::adviser::Adviser;
use crate::contender::Contender;
use crate::failure::{bad_input, in_file};
use crate::flags::{CoachFlags, RuleSetParser, SearchFlags, TimeoutFlag};
use crate::tui::screens::Review;
use crate::tui::{self, Context};
use crate::words::Words;
use crate::{print, store};

/// Go through a game with a coach, who grades every move
#[derive(Args, Debug)]
pub(super) struct Flags {
    /// A replay file [default: the last game]
    file: Option<PathBuf>,

    #[command(flatten)]
    coach: CoachFlags,

    #[command(flatten)]
    timeout: TimeoutFlag,

    /// Print JSON, and show no screen
    #[arg(long)]
    pub(super) json: bool,

    /// Print the game as a fumen with a page for each move and its grade, and show no screen
    #[arg(long, conflicts_with = "json")]
    pub(super) fumen: bool,

    /// The rules that the game must have been played by [default: its own]
    #[arg(long, value_parser = RuleSetParser)]
    rules: Option<Rules>,
}

impl Flags {
    pub(super) fn run(self, context: Context) -> Result<()> {
        let path = self.file.map_or_else(|| context.store.last_replay(), Ok)?;
        let replay = store::read_replay(&path)?;
        let rules = replay.game().rules();
        if self.rules.is_some_and(|asked| asked != rules.rule_set()) {
            return Err(bad_input!(
                "replay-other-rules",
                "{file} was played by {rules} rules; leave out --rules",
                file = path.display(),
                rules = rules.rule_set()
            ));
        }
        let search = SearchFlags::of_timeout(self.timeout);
        let coach = self.coach.load(rules, &search, &context.settings, &context.words)?;
        search.note_unused(std::slice::from_ref(&coach), rules, &context.words);
        if self.fumen {
            let judgements = Adviser::new(&coach).judge_all(replay.moves(), |_, it| it)?;
            let fumen = context.words.narrator.review_fumen(judgements);
            return print::text(&fumen.map_err(|cause| in_file("--fumen", cause.to_string()))?);
        }
        if self.json {
            return print::json(&review(&replay, &coach, &context.words)?);
        }
        tui::require_terminal("`balok review --json`, `balok simulate`")?;
        tui::run(context, Box::new(Review::new(replay, coach)))
    }
}

/// Every key here is promised to stay.
fn review(replay: &Replay, coach: &Contender, words: &Words) -> Result<Value> {
    let (game, size) = (replay.game(), replay.game().rules().size());
    let moves: Vec<Value> =
        Adviser::new(coach).judge_all(replay.moves(), |played, it| judged(played, &it, words))?;
    let count = |grade: &Grade| {
        (
            grade.name().to_owned(),
            moves.iter().filter(|judged| judged["grade"] == grade.name()).count().into(),
        )
    };
    Ok(json!({
        "rules": game.rules().rule_set().to_string(),
        "width": size.width(),
        "height": size.height(),
        "seed": replay.seed(),
        "coach": coach.name(),
        "assisted": replay.is_assisted(),
        "pieces": game.pieces(),
        "lines": game.lines(),
        "score": game.score(),
        "seconds": game.time() as f64 / 1000.0,
        "topped_out": game.is_topped_out(),
        "mode": game.rules().mode().map(|mode| mode.name()),
        "finished": game.is_finished(),
        "attack": game.attack(),
        "grades": Grade::ALL.iter().map(count).collect::<Map<_, _>>(),
        "moves": moves,
        "final_board": json_parts::rows(game.board(), size),
    }))
}

fn judged(played: &Move, judgement: &Judgement, words: &Words) -> Value {
    let rules = played.position.rules();
    let (size, own) = (rules.size(), played.lock.placement);
    let better = judgement.better().map(|better| judgement.decision.candidates()[better].landing());
    let mut object = json!({
        "piece": own.piece().letter(),
        "played": placement(own, size),
        "tuck": !played.lock.topped_out && !played.board.is_straight_drop(own),
        "lines": played.lock.lines,
        "grade": judgement.grade.name(),
        "loss": judgement.loss,
        "better": better.map(|better| placement(better.placement, size)),
        "reason": words.narrator.judgement(judgement),
        "quality": judgement.quality,
    });
    if !rules.drops_only() {
        json_parts::add_clear(&mut object, played.lock.clear, rules);
        if let Some(better) = better {
            object["better"]["piece"] = json!(better.piece().letter());
            object["better"]["spin"] = better.spin.name().into();
        }
    }
    object
}
