//! `balok tune` under rules with attacks.

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use balok_bots::{Bot, Goal, Method, Striker};
use balok_lab::{Lineup, Simulation, StrikerTuner};
use serde_json::json;

use super::Flags;
use crate::commands::json_parts;
use crate::commands::simulate::goal;
use crate::failure::bad_input;
use crate::interrupt::Interrupt;
use crate::words::{Words, say};
use crate::{flags, print};

const USUAL_WORK: u64 = 1_600_000;
const USUAL_NODES: u64 = 4000;
const CHECK_GAMES: u64 = 20;

pub(super) fn run(flags: &Flags, words: &Words) -> Result<()> {
    let rules = flags.goal.applied_to(flags.run.rules.rules()?)?;
    if !Striker::plays(rules) || flags.plot.is_some() {
        return Err(bad_input!(
            "tune-modern",
            "under modern rules, `balok tune` is for 10x20, and draws no --plot"
        ));
    }
    let start = flags::load_bot(flags.from.as_deref().unwrap_or("striker"))?
        .with_nodes(flags.nodes.unwrap_or(USUAL_NODES));
    let Method::Striker(start) = start.method() else {
        return Err(bad_input!(
            "tune-no-aspects",
            "--from: `{bot}` has no `[aspects]`; begin with `balok bots striker > mine.toml`",
            bot = start.name()
        ));
    };
    let run = flags.run.begin("tuned-striker.toml".into(), None)?;
    let command = |it: &StrikerTuner| {
        let goal = Goal::of(it.rules()).filter(|&goal| goal != Goal::Attack);
        format!(
            "--rules {}{} --work {} --nodes {} --seed {}",
            it.rules().rule_set(),
            goal.map(|goal| format!(" --goal {}", goal.name())).unwrap_or_default(),
            it.work(),
            it.striker().nodes(),
            it.seed()
        )
    };
    let fresh = StrikerTuner::under(rules, start, flags.work.unwrap_or(USUAL_WORK), flags.run.seed);
    let same_start = |saved: &StrikerTuner, fresh: &StrikerTuner| match saved.began_like(fresh) {
        Some(false) => Err("is of a run that began with other weights; give the same --from"),
        Some(true) => Ok(()),
        None => {
            flags::note_if_unused(flags.from.is_some(), "--from", "old-checkpoint", words);
            Ok(())
        }
    };
    let mut tuner =
        run.resume_or(fresh, StrikerTuner::from_checkpoint, command, same_start, words)?;

    let (interrupt, bar) = (Interrupt::catch()?, print::progress_bar(1000));
    run.save(&tuner.to_checkpoint())?;
    while tuner.progress() < 1.0 && !interrupt.is_requested() {
        tuner.step(|| interrupt.is_requested());
        run.save(&tuner.to_checkpoint())?;
        bar.set_position((tuner.progress() * 1000.0) as u64);
        let (number, fitness) =
            (tuner.fitness().len(), tuner.fitness().last().copied().unwrap_or(0.0));
        bar.set_message(say!(
            words,
            "tune-striker-progress",
            number = number,
            rows = words.decimal(fitness, 3)
        ));
    }
    bar.finish_and_clear();
    let bot = Bot::new("tuned", Method::Striker(tuner.striker()))
        .with_credit(format!("balok tune {}", command(&tuner)));
    let mut check = Simulation::default();
    (check.seed, check.games) = (tuner.fresh_seed(), CHECK_GAMES);
    let goal = flags.goal.unusual();
    // A game with a goal is played to its end.
    check.max_pieces = Some(goal.map_or((tuner.work() / 50 / CHECK_GAMES).max(50), |_| {
        balok_requests::MOST_PIECES_TO_A_GOAL
    }));
    check.threads = NonZeroUsize::new(rayon::current_num_threads());
    let lineup = Lineup::new(rules, 0, balok_bots::Kernel::Auto, &[bot.clone().into()]);
    let mut report = check.run_lineup(&lineup, |_| interrupt.flow());
    if interrupt.is_requested() {
        return Err(run.stopped(words));
    }
    if let Some(cause) = report.forfeits[0].clone() {
        anyhow::bail!(cause);
    }
    let summary = report.summaries.remove(0);
    run.finish(bot.to_toml().context("a striker has a file")?.as_bytes())?;
    let (file, (low, high)) = (
        run.out.display().to_string(),
        summary.attack_interval().map_or((0.0, 0.0), |ends| ends.into_inner()),
    );
    if flags.run.json {
        return print::json(&json!({
            "file": file,
            "rules": rules.rule_set().to_string(),
            "seed": tuner.seed(),
            "nodes": tuner.striker().nodes(),
            "aspects": json_parts::aspects(&tuner.striker()),
            "fitness": tuner.fitness(),
            "check": {
                "seed": tuner.fresh_seed(),
                "games": summary.games(),
                "pieces": summary.pieces(),
                "attack_per_piece": summary.attack_per_piece(),
                "interval": [low, high],
                "goal": goal.map(|goal| goal::json(goal, &summary)),
            },
        }));
    }
    let done = say!(words, "tune-done", file = file);
    if let Some(goal) = goal {
        let row =
            goal::row(bot.name(), words.count(tuner.striker().nodes()), goal, &summary, words);
        let headings = goal::headings(goal).map(|name| say!(words, &format!("heading-{name}")));
        return print::text(&format!(
            "{}\n{done}",
            print::table("<<>>>>", &[headings.into(), row])
        ));
    }
    let verdict = say!(
        words,
        "tune-striker-played",
        pieces = words.count(summary.pieces()),
        seed = tuner.fresh_seed(),
        rows = words.decimal(summary.attack_per_piece(), 3),
        interval = say!(words, "span", low = words.decimal(low, 3), high = words.decimal(high, 3)),
    );
    print::text(&format!("{}\n{done}", print::paragraph(&verdict)))
}
