//! How many placements a search tries.
//!
//! A try is one rotation in one column between the walls, whether or not the piece then fits under
//! the top. So the count needs no board, and costs the kernels next to nothing.

use balok_core::Piece;

/// For each piece, its rotations, and the columns that they lose to the right wall between them.
/// A table has no branch for a random piece to mispredict.
const SWEEPS: [(u64, u64); 7] = [(2, 3), (1, 1), (4, 6), (2, 3), (2, 3), (4, 6), (4, 6)];

/// The tries that it takes to sweep each of some pieces once across a board.
#[inline]
pub(crate) fn to_sweep(pieces: &[Piece], width: usize) -> u64 {
    let sweeps = pieces.iter().map(|&piece| SWEEPS[piece as usize]);
    sweeps.map(|(rotations, lost)| rotations * width as u64 - lost).sum()
}

#[cfg(test)]
mod tests {
    use balok_core::{Board, Randomizer, Size, read_board};

    use super::*;
    use crate::{Bot, Engine, Kernel};

    #[test]
    fn on_an_empty_board_every_try_fits() {
        for (width, piece) in (4..=32).flat_map(|width| Piece::ALL.map(|it| (width, it))) {
            let board = Board::empty(Size::new(width, 4).unwrap());
            assert_eq!(to_sweep(&[piece], width), board.placements(piece).count() as u64);
        }
    }

    #[test]
    fn a_preview_tries_the_next_piece_after_each_line_that_is_kept() {
        let board = Board::empty(Size::MODERN);
        let tried = |next| Bot::default().decide_ahead(&board, Piece::T, next).placements_tried();
        assert_eq!(tried(&[]), 34);
        assert_eq!(tried(&[Piece::I]), 34 + 34 * 17);
        assert_eq!(tried(&[Piece::I, Piece::O]), 34 + 34 * 17 + 24 * 9);
    }

    #[test]
    fn a_placement_that_does_not_fit_was_still_tried() {
        let board = read_board(&"#...\n".repeat(4), Size::new(4, 4).ok()).unwrap().board;
        let decision = Bot::default().decide(&board, Piece::O);
        assert_eq!((decision.placements_tried(), decision.candidates().len()), (3, 2));
    }

    #[test]
    fn an_engine_counts_and_chooses_as_the_decisions_do() {
        let size = Size::new(10, 10).unwrap();
        // A run of S pieces brings the danger that makes a survivor search.
        let pieces: Vec<Piece> =
            [Piece::S; 12].into_iter().chain(Randomizer::uniform(1, 0).take(150)).collect();
        for (name, preview) in [("priority", 0), ("dt10", 2), ("survivor", 0), ("survivor", 1)] {
            let bot = Bot::built_in(name).unwrap();
            let engine = Engine::new(&bot, size, Kernel::Auto).with_preview(preview);
            let run = engine.play(&mut Board::empty(size), &pieces);
            let (mut board, mut tried) = (Board::empty(size), 0);
            for at in 0..run.pieces as usize {
                let next = &pieces[at + 1..pieces.len().min(at + 1 + preview)];
                let decision = bot.decide_ahead(&board, pieces[at], next);
                let placement = decision.landing().unwrap().placement;
                let own = Some((placement, decision.placements_tried()));
                assert_eq!(engine.choose(&board, &pieces[at..]), own, "{name}");
                tried += decision.placements_tried();
                board.play(placement).unwrap();
            }
            assert_eq!(run.placements_tried, tried, "{name}");
            let first_moves = to_sweep(&pieces[..run.pieces as usize], 10);
            assert_eq!(tried > first_moves, name != "priority", "{name}");
        }
    }
}
