//! Modern moves in words: their names, and what they achieve.

use balok_bots::Aspect;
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

    pub(crate) fn kind_of(&self, clear: Clear) -> Option<String> {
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
