//! Pasted text over a setup. What the text does not speak of stays as it was, and whatever else
//! has to change gets a note.

use balok_bots::LONGEST_PREVIEW;
use balok_core::{Board, Page, Piece, Size, is_fumen};
use balok_requests::ReadPage;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::setup::Setup;
use crate::words::{Words, problem};

/// The most bytes of pasted text or of a link, as for a board file.
const LIMIT: usize = 1 << 20;

/// What pasted text or a link came to.
#[derive(Serialize, Tsify)]
pub struct Pasted {
    pub(crate) setup: Setup,
    /// The pages of a fumen, or 1.
    pages: usize,
    pub(crate) notes: Vec<String>,
}

pub(crate) fn check_length(text: &str) -> Result<()> {
    if text.len() > LIMIT { Err(problem("problem-too-long", &[])) } else { Ok(()) }
}

impl Pasted {
    pub(crate) fn unchanged(setup: Setup) -> Self {
        Self { setup, pages: 1, notes: Vec::new() }
    }

    /// Puts a board's text, or a page of a fumen from 1, in place of a setup's board.
    pub(crate) fn over(setup: Setup, text: &str, page: usize) -> Result<Self> {
        check_length(text)?;
        let mut pasted = Self::unchanged(setup);
        let read = ReadPage::new(text, Some(page as u64), None, &Words::now().narrator)?;
        (pasted.pages, pasted.notes) = (read.pages, read.notes);
        pasted.take_pieces(&read.page);
        pasted.take_board(&read.page.board)?;
        pasted.setup.bag.clear();
        pasted.setup.garbage_rows.clear();
        pasted.setup.check()?;
        Ok(pasted)
    }

    pub(crate) fn note(&mut self, id: &str, values: &[(&str, &dyn ToString)]) {
        self.notes.push(Words::now().say(id, values));
    }

    /// Under rules with no hold, a held piece would otherwise vanish with no word.
    pub(crate) fn note_unused_hold(&mut self) -> Result<()> {
        let (rules, piece) = (self.setup.rules()?, self.setup.hold.clone());
        if !rules.has_hold() && !piece.is_empty() {
            self.note("note-no-hold", &[("rules", &rules.name()), ("piece", &piece)]);
        }
        Ok(())
    }

    fn take_pieces(&mut self, page: &Page) {
        if !page.queue.is_empty() {
            let kept = page.queue.len().min(1 + LONGEST_PREVIEW);
            if kept < page.queue.len() {
                self.note("note-long-queue", &[("kept", &kept), ("all", &page.queue.len())]);
            }
            self.setup.queue = Piece::letters(&page.queue[..kept]);
            self.setup.hold = Piece::letters(page.hold.as_slice());
        } else if let Some(shown) = page.placement {
            let next = self.setup.queue.chars().skip(1);
            self.setup.queue = [shown.piece().letter()].into_iter().chain(next).collect();
        }
    }

    /// Text seldom has its empty rows, so a board is read as 20 high unless it has more. The setup
    /// keeps its own height, and only grows where it must.
    fn take_board(&mut self, board: &Board) -> Result<()> {
        let (setup, usual) = (&mut self.setup, Size::CLASSIC.height());
        // Where there are hidden rows, what is above the usual height goes in those.
        let has_hidden_rows = setup.rules()?.hidden_rows() > 0;
        let read_height = if has_hidden_rows { usual } else { board.size().height() };
        if board.stack_height() > setup.height || read_height > usual {
            setup.height = setup.height.max(read_height);
        }
        (setup.width, setup.rows) = (board.size().width(), board.stack_rows());
        Ok(())
    }
}

/// As [`Pasted::over`], with a note of each thing that the reader had set and has lost.
fn paste_over(before: &Setup, text: &str, page: usize) -> Result<Pasted> {
    let mut pasted = Pasted::over(before.clone(), text, page)?;
    let after = pasted.setup.clone();
    if (after.width, after.height) != (before.width, before.height) {
        pasted.note("note-size", &[("size", &after.rules()?.size())]);
    }
    let had_a_hold = before.rules()?.has_hold() && !before.hold.is_empty();
    let had_pieces = before.queue.len() > 1 || had_a_hold;
    if had_pieces && (after.queue.get(1..), &after.hold) != (before.queue.get(1..), &before.hold) {
        pasted.note("note-quiz", &[]);
    }
    if is_fumen(text) {
        pasted.note_unused_hold()?;
    }
    Ok(pasted)
}

#[wasm_bindgen]
pub fn paste(setup: Ts<Setup>, text: &str, page: usize) -> Result<Ts<Pasted>> {
    send(&paste_over(&setup.to_rust()?, text, page)?)
}

#[cfg(test)]
mod tests {
    use balok_core::{Position, Rules};

    use super::*;
    use crate::setup::BotChoice;

    /// A Z on an empty board.
    const WITH_A_PIECE: &str = "v115@vhAkJm";
    /// A quiz of OSTZL, with an I in the hold.
    const QUIZ: &str = "v115@KhA8FeC8CeH8AeE8JeAgWZAFLDmClcJSAVDVSAVG88A4W88A5MmFDsAAAA";

    fn classic(height: usize) -> Setup {
        let size = Size::new(10, height).unwrap();
        let queue = [Piece::J, Piece::S, Piece::Z];
        Setup::of(
            &Position::new(Rules::classic(size), &Board::empty(size), &queue),
            BotChoice::Coach,
        )
    }

    #[test]
    fn the_height_and_the_next_pieces_stay() {
        let modern = Setup { rules: "modern".into(), ..classic(12) };
        for before in [classic(10), classic(30), modern] {
            for (text, queue) in [("##.......#", "JSZ"), (WITH_A_PIECE, "ZSZ")] {
                let Pasted { setup, notes, .. } = paste_over(&before, text, 1).unwrap();
                assert_eq!((setup.height, &*setup.queue), (before.height, queue));
                assert_eq!(notes, [""; 0]);
            }
        }
    }

    #[test]
    fn the_rows_to_go_stay() {
        let (rules, goal) = ("modern".into(), "sprint".into());
        let before = Setup { rules, goal, rows_to_go: Some(4), ..classic(20) };
        for text in ["##.......#", QUIZ] {
            assert_eq!(paste_over(&before, text, 1).unwrap().setup.rows_to_go, Some(4));
        }
    }

    #[test]
    fn a_size_that_has_to_change_is_told() {
        let row = "##.......#\n";
        for (text, size) in
            [("#..#.\n".into(), "5x10"), (row.repeat(12), "10x20"), (row.repeat(24), "10x24")]
        {
            let notes = paste_over(&classic(10), &text, 1).unwrap().notes;
            assert_eq!(notes, [format!("the board is now {size}")]);
        }
    }

    #[test]
    fn a_quiz_tells_what_it_replaces_and_what_goes_unused() {
        let Pasted { setup, notes, .. } = paste_over(&classic(20), QUIZ, 1).unwrap();
        assert_eq!((&*setup.queue, &*setup.hold), ("OSTZL", "I"));
        assert!(notes[0].contains("replace") && notes[1].contains("no hold"), "{notes:?}");
    }
}
