//! The classic game and its replays.

use balok_core::{
    Board, Game, Input, Piece, Randomizer, Replay, ReplayError, Rules, Size, Tile, read_board,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn game(rows: &str, size: &str, piece: Piece) -> Game {
    let size: Size = size.parse().unwrap();
    let pieces =
        (0..).map(|seed| Randomizer::uniform(seed, 0)).find(|p| p.clone().draw() == piece).unwrap();
    Game::on_board(Rules::classic(size), &read_board(rows, Some(size)).unwrap().board, pieces)
}

#[test]
fn a_piece_enters_above_row_0_and_falls_at_a_constant_pace() {
    let mut game = game("....", "4x6", Piece::O);
    assert_eq!(game.active().unwrap().cells(game.board().size())[3].row, -1);
    assert_eq!(game.advance(3499), None);
    assert_eq!(game.active().unwrap().y(), 0);
    assert!(game.advance(10_000).is_some());
    assert_eq!(game.time(), 3500);
}

#[test]
fn full_rows_stay_in_view_and_then_go() {
    let mut game = game("#..#\n#..#", "4x6", Piece::O);
    assert_eq!(game.input(Input::Drop).unwrap().lines, 2);
    assert_eq!(
        (game.is_clearing(1), game.tile(1, 1), game.active()),
        (true, Tile::Piece(Piece::O), None)
    );
    game.advance(240);
    assert_eq!((game.tile(0, 0), game.score(), game.active().is_some()), (Tile::Empty, 312, true));
}

#[test]
fn a_piece_above_the_top_ends_the_game_even_if_it_completes_a_row() {
    let mut game = game("#..#\n.##.\n.##.\n.##.", "4x4", Piece::O);
    assert!(game.input(Input::Drop).unwrap().topped_out);
    assert_eq!((game.is_over(), game.lines(), game.next_change()), (true, 0, None));
}

#[test]
fn a_resting_piece_can_be_tucked_under_an_overhang() {
    let mut game = game("#...\n....\n....", "4x6", Piece::O);
    for input in [Input::Down; 9].into_iter().chain([Input::Left]) {
        assert_eq!(game.input(input), None);
    }
    let placement = game.input(Input::Drop).unwrap().placement;
    assert_eq!((placement.column(), placement.y()), (0, 0));
}

#[test]
fn version_1_replays_open_and_bad_ones_say_why() {
    let sample = include_str!("samples/replay-v1.json");
    let replay = Replay::from_json(sample).unwrap();
    assert_eq!((replay.game().pieces(), replay.game().lines(), replay.game().score()), (7, 0, 122));
    let resumed = Replay::from_json(include_str!("samples/replay-v1-resumed.json")).unwrap();
    assert_eq!(
        (resumed.seed(), resumed.is_assisted(), resumed.start().board().stack_height()),
        (None, true, 3)
    );

    let error =
        |from: &str, to: &str| Replay::from_json(&sample.replacen(from, to, 1)).unwrap_err();
    assert_eq!(error("\"version\":1", "\"version\":5"), ReplayError::Newer(5));
    assert_eq!(error("balok-replay", "other"), ReplayError::Foreign);
    for (from, to) in [("L ", "R "), ("X ", "? "), ("}}", ""), ("\"row_ms\":500", "\"row_ms\":0")] {
        assert!(matches!(error(from, to), ReplayError::Damaged(_)), "{from}");
    }
}

fn boards() -> impl Strategy<Value = Board> {
    (4..=32_usize, 4..=60_usize, 0..64_u32, any::<[u64; 32]>()).prop_map(
        |(width, height, rows, columns)| {
            Board::from_columns(
                Size::new(width, height).unwrap(),
                columns.map(|column| column >> rows),
            )
        },
    )
}

fn played(board: &Board, seed: u64, inputs: &[(u64, Input)]) -> Replay {
    let mut replay =
        Replay::new(Rules::classic(board.size()).with_speed(13.0).unwrap(), board, seed);
    for &(wait, input) in inputs {
        replay.advance(wait);
        replay.input(input);
    }
    replay
}

fn inputs() -> impl Strategy<Value = Vec<(u64, Input)>> {
    let input =
        prop::sample::select(&[Input::Left, Input::Right, Input::Down, Input::Turn, Input::Drop]);
    prop::collection::vec((prop_oneof![Just(0), Just(77), 0..900_u64], input), 0..200)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 500, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_straight_drop_can_be_reached_by_real_moves(board in boards(), seed: u64) {
        let start = Game::on_board(Rules::classic(board.size()), &board, Randomizer::uniform(seed, 0));
        for target in board.placements(start.upcoming().draw()) {
            let mut game = start.clone();
            for input in start.inputs_towards(target) {
                game.input(input);
            }
            prop_assert_eq!(game.input(Input::Drop).unwrap().placement, target);
        }
    }

    #[test]
    fn a_replay_reproduces_its_game_exactly(board in boards(), seed: u64, inputs in inputs()) {
        let replay = played(&board, seed, &inputs);
        prop_assert_eq!(Replay::from_json(&replay.to_json()), Ok(replay));
    }

    #[test]
    fn rewinding_restores_the_position_before_a_move(board in boards(), seed: u64, inputs in inputs(), at: prop::sample::Index) {
        let mut replay = played(&board, seed, &inputs);
        let moves = replay.moves().to_vec();
        prop_assume!(!moves.is_empty());
        let kept = at.index(moves.len());
        replay.rewind(kept);
        prop_assert_eq!(replay.moves(), &moves[..kept]);
        prop_assert_eq!(replay.game().board(), &moves[kept].board);
        prop_assert_eq!(replay.game().active().unwrap().piece(), moves[kept].lock.placement.piece());
        prop_assert_eq!(Replay::from_json(&replay.to_json()), Ok(replay));
    }
}
