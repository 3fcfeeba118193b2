//! Key presses in words.

use balok_core::{Input, Press};

use crate::Narrator;

impl Narrator {
    /// The presses that make a move, such as "turn, right all the way, left, drop".
    pub fn presses(&self, presses: &[Press]) -> String {
        let run = |run: &[Press]| match run[0] {
            // "Hold right" would read as the hold of a piece.
            Press::AllTheWay(Input::Down) => self.keys(&[Input::Sink]),
            Press::AllTheWay(shift) => {
                self.say("press-all-the-way", &[("shift", &self.keys(&[shift]))])
            }
            tap => self.keys(&vec![tap.input(); run.len()]),
        };
        presses.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use Input::{Down, Drop, Hold, Left, Right};
    use Press::{AllTheWay, Tap};

    use super::*;
    use crate::Language;

    #[test]
    fn a_held_key_reads_unlike_the_hold() {
        let presses =
            [Tap(Hold), AllTheWay(Right), AllTheWay(Down), Tap(Left), Tap(Left), Tap(Drop)];
        assert_eq!(
            Narrator::new(Language::English).presses(&presses),
            "hold, right all the way, down all the way, left x2, drop"
        );
        assert_eq!(
            Narrator::new(Language::Indonesian).presses(&presses),
            "simpan, kanan sampai mentok, turun sampai dasar, kiri x2, jatuhkan"
        );
    }
}
