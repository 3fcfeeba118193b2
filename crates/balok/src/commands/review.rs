//! `balok review`.

use std::path::PathBuf;

use anyhow::Result;
use balok_bots::Bot;
use balok_coach::{Grade, Judgement};
use balok_core::{Move, Replay};
use clap::Args;
use serde_json::{Map, Value, json};

use super::json_parts::placement;
use crate::flags::CoachFlags;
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

    /// Print JSON, and show no screen
    #[arg(long)]
    pub(super) json: bool,
}

impl Flags {
    pub(super) fn run(self, context: Context) -> Result<()> {
        let path = self.file.map_or_else(|| context.store.last_replay(), Ok)?;
        let replay = store::read_replay(&path)?;
        let coach =
            self.coach.load(replay.game().board().size(), &context.settings, &context.words)?;
        if self.json {
            return print::json(&review(&replay, &coach, &context.words));
        }
        tui::require_terminal("`balok review --json`, or `balok simulate` to measure a bot")?;
        tui::run(context, Box::new(Review::new(replay, coach)))
    }
}

/// Every key here is promised to stay.
fn review(replay: &Replay, coach: &Bot, words: &Words) -> Value {
    let (game, size) = (replay.game(), replay.game().board().size());
    let moves: Vec<Value> =
        replay.moves().iter().map(|played| judged(played, coach, words)).collect();
    let count = |grade: &Grade| {
        (
            grade.name().to_owned(),
            moves.iter().filter(|judged| judged["grade"] == grade.name()).count().into(),
        )
    };
    json!({
        "rules": game.rules().name(),
        "width": size.width(),
        "height": size.height(),
        "seed": replay.seed(),
        "coach": coach.name(),
        "assisted": replay.is_assisted(),
        "pieces": game.pieces(),
        "lines": game.lines(),
        "score": game.score(),
        "seconds": game.time() as f64 / 1000.0,
        "topped_out": game.is_over(),
        "grades": Grade::ALL.iter().map(count).collect::<Map<_, _>>(),
        "moves": moves,
        "final_board": game.board().rows().collect::<Value>(),
    })
}

fn judged(played: &Move, coach: &Bot, words: &Words) -> Value {
    let judgement = Judgement::new(coach, played);
    let (board, own) = (&played.board, played.lock.placement);
    let better = judgement.better().map(|better| judgement.decision.candidates()[better].placement);
    json!({
        "piece": own.piece().letter(),
        "played": placement(own, board.size()),
        "tuck": !played.lock.topped_out && board.drop_piece(own.piece(), own.rotation(), own.column()) != Some(own),
        "lines": played.lock.lines,
        "grade": judgement.grade.name(),
        "loss": judgement.loss,
        "better": better.map(|better| placement(better, board.size())),
        "reason": words.narrator.judgement(&judgement),
        "quality": judgement.quality,
    })
}
