//! `balok simulate --rules modern`: what differs from classic rules.

use anyhow::Result;
use balok_core::{Board, Piece, Position, Rules};
use balok_lab::{Forfeit, Outcome, Summary};

use super::Flags;
use crate::contender::Contender;
use crate::failure::bad_input;
use crate::interrupt::Interrupt;
use crate::words::{Words, say};

/// A good bot never tops out alone, so games are few and stopped unless the flags say otherwise.
pub(super) const USUAL_GAMES: u64 = 10;
pub(super) const USUAL_PIECES: u64 = 500;

pub(super) fn check(flags: &Flags) -> Result<()> {
    if flags.estimate {
        return Err(bad_input!(
            "--estimate is for classic rules; leave it out, or leave out --rules"
        ));
    }
    crate::flags::check_no_preview(flags.preview)
}

pub(super) fn forfeited(contender: &Contender, cause: Forfeit) -> anyhow::Error {
    anyhow::anyhow!("`{}` cannot go on: {cause}", contender.name())
}

pub(super) fn play_given(
    contender: &Contender,
    rules: Rules,
    pieces: &[Piece],
    interrupt: &Interrupt,
) -> Result<(Outcome, Board)> {
    let mut position = Position::new(rules, &Board::empty(rules.size()), &[]);
    let outcome = Outcome::of_player(
        &mut *contender.player(),
        &mut position,
        pieces.iter().copied(),
        u64::MAX,
        || interrupt.is_requested(),
    );
    let board = position.board();
    Ok((
        outcome.map_err(|cause| forfeited(contender, cause))?,
        board.resized(rules.size()).unwrap_or(*board),
    ))
}

pub(super) const HEADINGS: [&str; 8] =
    ["bot", "budget", "games", "top-outs", "pieces", "mean", "attack", "interval"];

pub(super) fn row(contender: &Contender, summary: &Summary, words: &Words) -> Vec<String> {
    let rows = |rows: f64| words.decimal(rows, 3);
    let interval = summary
        .attack_interval()
        .map(|ends| say!(words, "span", low = rows(*ends.start()), high = rows(*ends.end())));
    vec![
        contender.name(),
        contender.budget_in_words(words),
        words.count(summary.games()),
        words.count(summary.games() - summary.capped()),
        words.count(summary.pieces()),
        words.measure(summary.lines().mean()),
        rows(summary.attack_per_piece()),
        interval.unwrap_or_else(|| "-".into()),
    ]
}
