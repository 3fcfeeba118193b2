//! The flood against the plain search, on ragged boards.

use std::collections::HashSet;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Game, Piece, Position, Randomizer, Rules, Streak};

const RULES: [&str; 8] = [
    "modern",
    "modern",
    "modern",
    "tetrio",
    "tetrio",
    "tetrio,spins=all",
    "tetrio,season=1",
    "tetrio,half_turn=no,spins=t-spins+",
];

/// Columns of uneven heights, with holes and overhangs, from nearly empty to nearly solid.
fn fields(
    size: impl Strategy<Value = (usize, usize)>,
    highest: usize,
) -> impl Strategy<Value = (Rules, Board)> {
    let columns = any::<[(u64, u64, u64, u8); 32]>();
    (prop::sample::select(&RULES), size, 0..=highest, 0..4, columns).prop_map(
        |(rules, (width, height), top, density, columns)| {
            let rules = rules
                .parse::<Rules>()
                .unwrap()
                .with_size(Size::new(width, height).unwrap())
                .unwrap();
            let columns = columns.map(|(a, b, c, dip)| {
                let rows = top.saturating_sub(usize::from(dip) % (3 + top / 2));
                [a & b & c, a & b, a, a | b][density as usize] & ((1 << rows) - 1)
            });
            (rules, Board::from_columns(rules.field(), columns))
        },
    )
}

fn any_field() -> impl Strategy<Value = (Rules, Board)> {
    prop_oneof![3 => fields(Just((10, 20)), 25), 1 => fields((4..=32_usize, 4..=40_usize), 60)]
}

/// After a clear, so that a clutch is tried too.
fn entering(board: &Board, rules: Rules, piece: Piece) -> Falling {
    Falling::entering(piece, rules, board, Streak::new(false, 1))
}

fn searched(board: &Board, rules: Rules, piece: Piece) -> HashSet<Landing> {
    let start = entering(board, rules, piece).if_free(board);
    start.map(|start| search::landings(board, start)).unwrap_or_default()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_flood_finds_what_the_search_finds((rules, board) in any_field()) {
        for piece in Piece::ALL {
            let mut flooded = Vec::new();
            landings(&board, rules.turning, entering(&board, rules, piece), &mut flooded);
            let expected = searched(&board, rules, piece);
            prop_assert_eq!(flooded.len(), expected.len());
            prop_assert_eq!(flooded.into_iter().collect::<HashSet<_>>(), expected);
        }
    }

    #[test]
    fn boards_side_by_side_do_not_disturb_each_other(pair in prop::array::uniform2(fields(Just((10, 20)), 13)), piece in prop::sample::select(&Piece::ALL)) {
        let mut found = [HashSet::new(), HashSet::new()];
        dispatch!(Level::new(), simd => {
            let column = |x: usize| u16x16::from_fn(simd, |lane| pair[lane % 2].1.columns()[x] as u16);
            let columns: [_; 10] = std::array::from_fn(column);
            flood::<_, { map_width(10) }>(&columns, piece, Source::Sky, pair[0].0.turning, |rotation, x, spin, rows| {
                let landing = |y| Landing { placement: Placement::new(piece, rotation, x, y), spin };
                for (lane, found) in found.iter_mut().enumerate() {
                    found.extend(set_bits(rows[lane].into()).map(landing));
                }
            });
        });
        prop_assert_eq!(found, pair.map(|(_, board)| searched(&board, pair[0].0, piece)));
    }

    #[test]
    fn a_path_played_in_a_game_locks_the_piece_there((rules, board) in any_field(), seed: u64, pick: prop::sample::Index) {
        let mut game = Game::on_board(rules, &board, Randomizer::bag(seed, 0));
        let position: Position = game.position();
        let moves = position.moves();
        if !moves.is_empty() && !game.is_over() {
            let target = *pick.get(&moves);
            let locks: Vec<_> = game.inputs_to(target).unwrap().into_iter().filter_map(|input| game.input(input)).collect();
            prop_assert_eq!(locks.iter().map(|lock| lock.landing()).collect::<Vec<_>>(), [target]);
            let mut played = position;
            prop_assert_eq!(played.play(target), Ok(locks[0].clear));
            prop_assert_eq!((played.board(), played.hold()), (game.board(), game.hold()));
            prop_assert!(game.position().queue().starts_with(played.queue()));
        }
    }
}
