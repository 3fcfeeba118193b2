//! `balok review`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use balok_bots::Goal;
use balok_coach::{Grade, Judgement, Mark, Narrator, Summary};
use balok_core::{Piece, Rules, Streak};
use balok_lab::Contender;
use balok_play::Reviewed;
use clap::Args;
use serde_json::{Map, Value, json};

use super::import;
use super::json_parts::{self, placement};
use crate::adviser::Adviser;
use crate::failure::{bad_input, in_file};
use crate::flags::{CoachFlags, RuleSetParser, SearchFlags, TimeoutFlag};
use crate::store::Recording;
use crate::tui::screens::{Review, Rounds};
use crate::tui::{self, Context};
use crate::words::say;
use crate::{files, imported, print, store};

/// Go through a game with a coach, who grades every move
#[derive(Args, Debug)]
pub(super) struct Flags {
    /// A replay of Balok, or of TETR.IO (.ttrm or .ttr) [default: the last game]
    file: Option<PathBuf>,

    /// In a TETR.IO match, the round, from 1 [default: choose from a list]
    #[arg(long, value_name = "N")]
    round: Option<usize>,

    /// In a TETR.IO match, whose game [default: choose from a list]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: Option<String>,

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
        let path = self.file.clone().map_or_else(|| context.store.last_replay(), Ok)?;
        let games = match store::read_recording(&path)? {
            Recording::Own(_) if self.round.is_some() || self.player.is_some() => {
                return Err(bad_input!(
                    "review-not-a-match",
                    "--round and --player are for a TETR.IO replay, and {file} is one of Balok",
                    file = path.display()
                ));
            }
            Recording::Own(replay) => return self.review(Reviewed::own(*replay), &path, context),
            Recording::Tetrio(games) => {
                imported::narrowed(games, self.round, self.player.as_deref())?
            }
        };
        if let [only] = &games[..] {
            let game = only.to_review().map_err(|cause| in_file(&files::name_of(&path), cause))?;
            return self.review(game, &path, context);
        }
        let coach = self.coach(games[0].game.rules(), &path, &context)?;
        if self.fumen {
            return Err(bad_input!(
                "review-pick-one",
                "this file has {count} games; choose one with --round and --player",
                count = games.len()
            ));
        }
        if self.json {
            print::note(say!(context.words, "import-hint"));
            return import::print_json(&games, &[], &context.words);
        }
        if !tui::has_terminal() {
            import::print_table(&games, &context.words)?;
            return print::text(&say!(context.words, "import-hint"));
        }
        let rounds = Rounds::new(games, coach, &context.words);
        tui::run(context, Box::new(rounds))
    }

    /// The coach for a game by some rules, which must be those that were asked for.
    fn coach(&self, rules: Rules, path: &Path, context: &Context) -> Result<Contender> {
        // A preset's name alone also stands for the rooms of TETR.IO that change it.
        let fits = |asked: Rules| {
            asked == rules.rule_set() || (rules.counts_runs() && asked.to_string() == rules.name())
        };
        if self.rules.is_some_and(|asked| !fits(asked)) {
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
        Ok(coach)
    }

    fn review(&self, game: Reviewed, path: &Path, context: Context) -> Result<()> {
        let (replay, narrator) = (&game.replay, game.narrator(context.words.language()));
        let coach = self.coach(replay.game().rules(), path, &context)?;
        if self.fumen {
            let judgements = Adviser::new(&coach).judge_all(replay.moves(), |_, it| it)?;
            let fumen = narrator.review_fumen(judgements);
            return print::text(&fumen.map_err(|cause| in_file("--fumen", cause.to_string()))?);
        }
        if self.json {
            return print::json(&review(&game, &coach, &narrator)?);
        }
        tui::require_terminal("`balok review --json`, `balok simulate`")?;
        let review = Review::new(game, 0, coach, &context.words);
        tui::run(context, Box::new(review))
    }
}

/// Every key here is promised to stay.
fn review(reviewed: &Reviewed, coach: &Contender, narrator: &Narrator) -> Result<Value> {
    let replay = &reviewed.replay;
    let (game, size) = (replay.game(), replay.game().rules().size());
    let keep = |index: usize, it: Judgement| {
        let mark = Mark::from(&it);
        (judged(reviewed, index, &it, mark, narrator), mark)
    };
    let (moves, marks): (Vec<Value>, Vec<Mark>) =
        Adviser::new(coach).judge_all(replay.moves(), keep)?.into_iter().unzip();
    let summary = Summary::of(&marks);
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
        "player": reviewed.player,
        "opponent": reviewed.opponent.as_ref().map(|(name, _)| name),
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
        "pieces_per_second": replay.pieces_per_second(),
        "attack_per_minute": replay.attack_per_minute(),
        "finesse_faults": replay.finesse_faults(),
        "grades": Grade::ALL.iter().map(count).collect::<Map<_, _>>(),
        "goal": Goal::of(game.rules()).map(Goal::name),
        "summary": {
            "costliest": summary.costliest,
            "habit": summary.habit.map(|habit| habit.name()),
            "text": narrator.summary(&summary),
        },
        "moves": moves,
        "final_board": json_parts::rows(game.board(), size),
    }))
}

fn judged(
    game: &Reviewed,
    index: usize,
    judgement: &Judgement,
    mark: Mark,
    narrator: &Narrator,
) -> Value {
    let played = &game.replay.moves()[index];
    let (position, rules) = (&played.position, played.position.rules());
    let (size, own) = (rules.size(), played.lock.placement);
    let better = judgement.better().map(|better| judgement.decision.candidates()[better].landing());
    let verdict = narrator.verdict(judgement);
    let mut object = json!({
        "board": json_parts::rows(&played.board, size),
        "hold": position.hold().map(Piece::letter),
        "queue": Piece::letters(position.queue()),
        "seconds": played.time as f64 / 1000.0,
        "piece": own.piece().letter(),
        "played": placement(own, size),
        "tuck": !played.lock.topped_out && !played.board.is_straight_drop(own),
        "lines": played.lock.lines,
        "grade": judgement.grade.name(),
        "loss": judgement.loss,
        "better": better.map(|better| placement(better.placement, size)),
        "reason": verdict.text,
        "figures": verdict.figures,
        "habit": mark.habit.map(|habit| habit.name()),
        "quality": judgement.quality,
        "presses": played.presses(),
        "presses_needed": played.presses_needed(),
        "finesse_faults": played.finesse_faults(),
    });
    if !rules.drops_only() {
        json_parts::add_clear(&mut object, played.lock.clear, rules);
        object["attack"] = played.lock.attack.into();
        object["incoming"] = position.incoming().into();
        object["announced"] = played.announced.into();
        let Streak { back_to_back, chain, combo, .. } = position.streak();
        object["before"] = json!({ "back_to_back": back_to_back, "chain": chain, "combo": combo });
        object["opponent_board"] =
            json!(game.opponent_at(index).map(|(_, board)| json_parts::rows(board, size)));
        if let Some(better) = better {
            object["better"]["piece"] = json!(better.piece().letter());
            object["better"]["spin"] = better.spin.name().into();
        }
    }
    object
}
