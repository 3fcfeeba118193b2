//! Modern moves in words: what they achieve, and what a striker plans to do next.

use balok_bots::{Aspect, Candidate, Decision};
use balok_core::{Board, Clear, Input, Landing, Piece, Placement, Position, Spin};

use crate::Narrator;

impl Narrator {
    /// An aspect's name in plain words.
    pub fn aspect(&self, aspect: Aspect) -> String {
        self.say(&format!("aspect-{}", aspect.name()), &[])
    }

    /// A move's name. Where a move is more than a drop, it says the piece, and whether it is spun or tucked in.
    pub fn landing(&self, position: &Position, landing: Landing) -> String {
        let place = self.placement(landing.placement);
        match position.rules().drops_only() {
            true => place,
            false => {
                let way = way(position.board(), landing);
                let name = self.say(
                    "landing",
                    &[("piece", &landing.piece()), ("place", &place), ("way", &way)],
                );
                self.with_row(name, position, landing)
            }
        }
    }

    /// Adds the row to a move's name, if another move would have that name too.
    pub(crate) fn with_row(&self, name: String, position: &Position, landing: Landing) -> String {
        match telling_row(position, landing) {
            Some(row) => self.say("name-with-row", &[("name", &name), ("row", &row)]),
            None => name,
        }
    }

    /// What a move achieved, such as "back-to-back T-spin double". It is `None` for a plain move.
    pub fn clear(&self, clear: Clear) -> Option<String> {
        let mut name = self.kind_of(clear)?;
        if clear.back_to_back && !clear.perfect {
            name = self.say("clear-back-to-back", &[("clear", &name)]);
        }
        if clear.chain > 1 {
            name = self.say("clear-chain", &[("clear", &name), ("chain", &clear.chain)]);
        }
        if clear.combo > 0 {
            name = self.say("clear-combo", &[("clear", &name), ("combo", &clear.combo)]);
        }
        Some(name)
    }

    fn kind_of(&self, clear: Clear) -> Option<String> {
        let id = match clear.spin {
            _ if clear.perfect => "clear-perfect",
            Spin::None if clear.lines == 0 => return None,
            Spin::None => "clear-plain",
            Spin::Mini => "clear-mini",
            Spin::Full => "clear-full",
        };
        Some(self.say(id, &[("lines", &clear.lines), ("piece", &clear.spun.unwrap_or(Piece::T))]))
    }

    /// The keys that make a move, such as "hold, left x2, drop".
    pub fn keys(&self, inputs: &[Input]) -> String {
        let run = |run: &[Input]| {
            let name = self.say(&format!("input-{}", run[0].name()), &[]);
            if run.len() > 1 { format!("{name} x{}", run.len()) } else { name }
        };
        inputs.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
    }

    /// What a move does, and what it is for. `name` is what the first sentence calls it.
    pub(crate) fn plan(&self, decision: &Decision, index: usize, name: &str) -> Vec<String> {
        let candidate = &decision.candidates()[index];
        let Some((&now, later)) = candidate.clears.split_first() else { return Vec::new() };
        let mut deeds = Vec::new();
        if let Some(clear) = self.kind_of(now).filter(|_| now.lines > 0) {
            deeds.push(self.say(
                "plan-now",
                &[("clear", &clear), ("rows", &decision.position().rules().attack(now))],
            ));
        }
        let rules = decision.position().rules();
        if rules.surge(now.ended_chain) > 0 {
            deeds.push(self.say("plan-surges", &[]));
        }
        let is_goal =
            |clear: &Clear| clear.perfect || (clear.is_difficult() && clear.spin != Spin::Mini);
        if let Some(at) = later.iter().position(is_goal).filter(|_| deeds.len() < 2) {
            let (clear, nth) = (
                self.kind_of(later[at]).unwrap_or_default(),
                self.say("nth-piece", &[("n", &(at + 2))]),
            );
            deeds.push(self.say(purpose(decision, index, at), &[("clear", &clear), ("nth", &nth)]));
        } else if deeds.is_empty() {
            deeds.push(self.quiet_plan(candidate));
        }
        let mut sentences = vec![match &deeds[..] {
            [first, second] => {
                self.say("plan-two", &[("a", &name), ("first", first), ("second", second)])
            }
            _ => self.say("plan-one", &[("a", &name), ("first", &deeds.concat())]),
        }];
        if candidate.placement.piece() != decision.piece() {
            sentences.push(self.say("plan-holds", &[("piece", &decision.piece())]));
        }
        sentences
    }

    /// For a plan with no big clear in view.
    fn quiet_plan(&self, candidate: &Candidate) -> String {
        let lines: usize = candidate.clears.iter().map(|clear| clear.lines).sum();
        let id = match lines {
            _ if candidate.aspect(Aspect::DoubleSlots) + candidate.aspect(Aspect::TripleSlots)
                > 0 =>
            {
                "plan-later-slot"
            }
            0 => "plan-stacks",
            _ => "plan-digs",
        };
        self.say(id, &[("lines", &lines)])
    }
}

/// How the piece gets there, as the messages select it.
pub(crate) fn way(board: &Board, landing: Landing) -> &'static str {
    match landing.spin {
        Spin::None if board.is_straight_drop(landing.placement) => "drop",
        Spin::None => "tuck",
        spin => spin.name(),
    }
}

/// The row of a move's top cell, if only that tells it from another move, as with two tucks into
/// one column.
pub(crate) fn telling_row(position: &Position, landing: Landing) -> Option<isize> {
    let name = |it: Landing| {
        (it.piece(), it.placement.rotation(), it.placement.column(), way(position.board(), it))
    };
    // A column has only one straight drop, which spares most moves the search.
    let has_namesake = way(position.board(), landing) != "drop"
        && position.moves().into_iter().any(|it| it != landing && name(it) == name(landing));
    let top = landing.placement.y() + landing.placement.shape().height();
    has_namesake.then(|| position.rules().size().height() as isize - top as isize)
}

/// A candidate's move and those of its plan, each with the board that it is made on.
pub(crate) fn planned_moves(decision: &Decision, index: usize) -> Vec<(Board, Placement)> {
    let (mut board, candidate) = (*decision.board(), &decision.candidates()[index]);
    let play = |&placement| {
        let before = board;
        board.play(placement).expect("a plan is legal");
        (before, placement)
    };
    [&candidate.placement].into_iter().chain(&candidate.plan).map(play).collect()
}

/// The message for how a candidate serves move `at` of its plan.
fn purpose(decision: &Decision, index: usize, at: usize) -> &'static str {
    let candidate = &decision.candidates()[index];
    let clear = candidate.clears[at + 1];
    let spin = Landing { placement: candidate.plan[at], spin: clear.spin };
    let has_slot = |board: &Board| {
        Position::new(decision.position().rules(), board, &[spin.piece()]).moves().contains(&spin)
    };
    match clear.spin {
        _ if clear.perfect => "plan-towards",
        Spin::None => "plan-well",
        _ if !has_slot(&decision.board_after(index)) => "plan-towards",
        _ if has_slot(decision.board()) => "plan-keeps-slot",
        _ => "plan-makes-slot",
    }
}
