//! Modern moves in words: what they achieve, and what a striker plans to do next.

use balok_bots::{Aspect, Candidate, Decision};
use balok_core::{Board, Clear, Input, Landing, Piece, Position, Spin};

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
            false => self.say(
                "landing",
                &[
                    ("piece", &landing.piece()),
                    ("place", &place),
                    ("way", &way(position.board(), landing)),
                ],
            ),
        }
    }

    /// What a move achieved, such as "back-to-back T-spin double". It is `None` for a plain move.
    pub fn clear(&self, clear: Clear) -> Option<String> {
        let mut name = self.kind_of(clear)?;
        if clear.back_to_back && !clear.perfect {
            name = self.say("clear-back-to-back", &[("clear", &name)]);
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
        Some(self.say(id, &[("lines", &clear.lines)]))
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
        let is_goal =
            |clear: &Clear| clear.perfect || (clear.is_difficult() && clear.spin != Spin::Mini);
        if let Some(at) = later.iter().position(is_goal) {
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

/// The message for how a candidate serves move `at` of its plan.
fn purpose(decision: &Decision, index: usize, at: usize) -> &'static str {
    let candidate = &decision.candidates()[index];
    let clear = candidate.clears[at + 1];
    let spin = Landing { placement: candidate.plan[at], spin: clear.spin };
    let has_slot = |board: &Board| {
        Position::new(decision.position().rules(), board, &[Piece::T]).moves().contains(&spin)
    };
    match clear.spin {
        _ if clear.perfect => "plan-towards",
        Spin::None => "plan-well",
        _ if !has_slot(&decision.board_after(index)) => "plan-towards",
        _ if has_slot(decision.board()) => "plan-keeps-slot",
        _ => "plan-makes-slot",
    }
}
