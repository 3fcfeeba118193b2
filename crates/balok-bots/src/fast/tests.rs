//! The parts of the kernels that cannot be reached from outside. `tests/kernels.rs` has the rest, since a test
//! in here makes the compiler build a second time all that it calls.

#[path = "../../tests/any/mod.rs"]
mod any;

use balok_core::{Piece, Size};
use proptest::prelude::*;

use self::any::{FAST_KERNELS, boards, config, methods};
use super::{Ranker, SCORE_PER_UNIT, Shortlist};
use crate::{Bot, Feature, Features};

proptest! {
    #![proptest_config(config(500))]

    /// A shortlist is only right if no lane's bound overstates its cost.
    #[test]
    fn every_kernel_lists_the_same_choices(board in boards(), method in methods(), points in 0..30_i64, most in 1..9_usize) {
        let bot = Bot::new("any", method);
        let Some(evaluator) = bot.evaluator().filter(|it| it.has_only_usual_terms()) else { return Ok(()) };
        // A feature that no kernel counts is left to the plain code.
        let rankers = FAST_KERNELS.iter().map(|&kernel| Ranker::new(evaluator, board.size(), kernel));
        let Some(rankers) = rankers.collect::<Option<Vec<_>>>() else { return Ok(()) };
        let mut found = Vec::new();
        for piece in Piece::ALL {
            let decision = bot.decide(&board, piece);
            let ranked: Vec<_> = decision.ranking().iter().map(|&at| &decision.candidates()[at]).collect();
            // Priorities have no scale for a margin.
            let margin = if evaluator.is_weighted() { points * SCORE_PER_UNIT } else { Shortlist::ALL.margin };
            for wanted in [Shortlist::ALL, Shortlist::best(1), Shortlist { margin, most }] {
                let behind = |it: &&crate::Candidate| 2.0 * (ranked[0].standing.rating[0] - it.standing.rating[0]);
                let expected = ranked.iter().copied().filter(|it| !evaluator.is_weighted() || behind(it) <= wanted.margin as f64);
                let expected: Vec<_> = expected.take(wanted.most).map(|it| it.placement).collect();
                for ranker in rankers.iter().filter(|it| it.rule.is_some()) {
                    ranker.shortlist(&board, piece, wanted, &mut found);
                    let found: Vec<_> = found.iter().map(|it| it.placement).collect();
                    prop_assert_eq!(&found, &expected, "{} on {}", piece, ranker.name());
                }
            }
        }
    }

    #[test]
    fn the_kernel_for_single_moves_counts_every_feature_as_the_plain_code_does(board in boards(), hidden_rows in 0..20_usize) {
        let size = Size::new(board.size().width(), board.size().height().saturating_sub(hidden_rows).max(4)).unwrap();
        for placement in Piece::ALL.into_iter().flat_map(|piece| board.placements(piece)) {
            let plain = Features::counted(&crate::greedy::Trial::new(&board, placement, size), Feature::ALL);
            prop_assert_eq!(crate::fast::features(&board, placement, size), plain);
        }
    }
}
