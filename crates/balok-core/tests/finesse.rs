//! The fewest key presses, and the count of those that a player made.

use balok_core::Input::{Down, Drop, HalfTurn, Hold, Left, Right, Turn, TurnBack};
use balok_core::bitboards::presses_on_open_board;
use balok_core::{
    Board, Game, Input, Piece, Position, Press, Randomizer, Replay, Rules, Size, read_board,
};

fn empty(rules: Rules, queue: &[Piece]) -> Position {
    Position::new(rules, &Board::empty(rules.size()), queue)
}

/// The presses, those needed and the faults of one move, in a replay that tells repeats or not.
fn counted(position: &Position, tells_repeats: bool, inputs: &[Input]) -> [u32; 3] {
    let mut replay = Replay::from_position(position, 1);
    replay.set_tells_repeats(tells_repeats);
    inputs.iter().chain([&Drop]).for_each(|&input| _ = replay.press(input));
    assert_eq!(Replay::from_json(&replay.to_json()).as_ref(), Ok(&replay));
    let played = replay.moves()[0];
    assert_eq!(replay.finesse_faults(), played.finesse_faults().map(u64::from));
    [played.presses(), played.presses_needed(), played.finesse_faults()].map(Option::unwrap)
}

#[test]
fn the_presses_make_every_move_and_are_no_more_than_the_taps() {
    let board = read_board("##......##\n#...######\n##.#######\n#..#######", None).unwrap().board;
    for (rules, piece) in [Rules::VERSUS, Rules::TETRIO].into_iter().zip([Piece::T, Piece::S]) {
        let position = Position::new(rules, &board, &[piece, Piece::I]);
        for landing in position.moves() {
            let presses = position.presses_to(landing).unwrap();
            assert!(presses.len() <= position.inputs_to(landing).unwrap().len());
            let mut game = Game::from_position(&position, Randomizer::uniform(1, 0));
            let inputs = presses.iter().flat_map(|&press| {
                std::iter::repeat_n(press.input(), if let Press::Tap(_) = press { 1 } else { 30 })
            });
            let lock = inputs.filter_map(|input| game.input(input)).last();
            assert_eq!(lock.unwrap().landing(), landing);
        }
    }
}

#[test]
fn the_table_is_the_search_on_an_empty_board() {
    for rules in [Rules::VERSUS, Rules::TETRIO] {
        for piece in Piece::ALL {
            let position = empty(rules, &[piece]);
            for placement in position.board().placements(piece) {
                let with_the_drop = position.presses_to(placement.into()).unwrap().len() as u32;
                assert_eq!(presses_on_open_board(rules, placement), with_the_drop - 1);
            }
        }
    }
    let board = Board::empty(Size::MODERN);
    for rules in [Rules::VERSUS, Rules::classic(Size::CLASSIC)] {
        let of_an_o = board.placements(Piece::O).map(|it| presses_on_open_board(rules, it));
        assert_eq!(of_an_o.collect::<Vec<_>>(), [1, 2, 2, 1, 0, 1, 2, 2, 1]);
    }
}

#[test]
fn each_press_too_many_is_a_fault() {
    let (o, t) = (empty(Rules::VERSUS, &[Piece::O, Piece::T]), empty(Rules::TETRIO, &[Piece::T]));
    assert_eq!(counted(&o, true, &[Right; 4]), [4, 1, 3]);
    assert_eq!(counted(&o, true, &[Turn]), [1, 0, 1], "a press that does nothing");
    assert_eq!(counted(&o, true, &[Left, Right, Hold, TurnBack]), [1, 1, 0]);
    assert_eq!(counted(&o, true, &[Left, Right, Down]), [2, 0, 0], "a soft drop");
    assert_eq!(counted(&t, true, &[Turn, Turn]), [2, 2, 0]);
    assert_eq!(counted(&t, true, &[HalfTurn]), [2, 2, 0], "a half turn counts as two");
    assert_eq!(counted(&t, true, &[HalfTurn, Turn]), [3, 1, 2]);
    let wide = empty(Rules::VERSUS.with_size(Size::new(16, 20).unwrap()).unwrap(), &[Piece::O]);
    assert_eq!(counted(&wide, true, &[Right; 5]), [5, 3, 2]);
}

#[test]
fn where_repeats_look_like_presses_a_run_to_the_wall_is_one() {
    let (o, t) = (empty(Rules::VERSUS, &[Piece::O]), empty(Rules::VERSUS, &[Piece::T]));
    assert_eq!(counted(&o, false, &[Right; 9]), [1, 1, 0]);
    assert_eq!(counted(&o, false, &[Right, Right, Right, Right, Left]), [2, 2, 0]);
    assert_eq!(counted(&o, false, &[Right; 3]), [3, 2, 1]);
    assert_eq!(counted(&t, false, &[Left, Left, Turn, Left, Left]), [2, 2, 0]);
}

#[test]
fn repeats_are_free_and_an_undo_takes_faults_back() {
    let mut replay = Replay::from_position(&empty(Rules::VERSUS, &[Piece::O, Piece::O]), 1);
    replay.set_tells_repeats(true);
    replay.press(Left);
    (0..5).for_each(|_| _ = replay.repeat(Left));
    replay.advance(500);
    for input in [Drop, Left, Right, Drop] {
        replay.press(input);
    }
    assert!(replay.to_json().contains(r#""0K1 0L 0l 0l 0l 500X 0L 0R 0X""#));
    assert_eq!((replay.finesse_faults(), replay.pieces_per_second()), (Some(2), 4.0));
    replay.rewind(1);
    assert_eq!((replay.finesse_faults(), replay.moves()[0].presses()), (Some(0), Some(1)));
}

#[test]
fn a_classic_game_has_no_finesse_and_stays_in_version_1() {
    let mut replay = Replay::from_position(&empty(Rules::classic(Size::CLASSIC), &[]), 1);
    assert_eq!((replay.pieces_per_second(), replay.attack_per_minute()), (0.0, 0.0));
    replay.set_tells_repeats(true);
    (0..20).for_each(|_| _ = replay.press(Left));
    replay.repeat(Right);
    replay.press(Drop);
    assert_eq!((replay.finesse_faults(), replay.moves()[0].presses()), (None, None));
    assert!(replay.to_json().contains(r#""version":1"#));
}

#[test]
fn a_released_replay_has_figures_too() {
    let replay = Replay::from_json(include_str!("samples/replay-v2.json")).unwrap();
    let faults = replay.moves().iter().map(|played| u64::from(played.finesse_faults().unwrap()));
    assert_eq!(replay.finesse_faults(), Some(faults.sum()));
    let minutes = replay.game().time() as f64 / 60_000.0;
    assert!(replay.game().attack() > 0);
    assert!((replay.attack_per_minute() * minutes - replay.game().attack() as f64).abs() < 1e-9);
}

#[test]
fn the_presses_of_a_hint_make_no_fault() {
    for piece in Piece::ALL {
        let position = empty(Rules::TETRIO, &[piece]);
        for placement in position.board().placements(piece) {
            let mut replay = Replay::from_position(&position, 1);
            replay.set_tells_repeats(true);
            for press in position.presses_to(placement.into()).unwrap() {
                replay.press(press.input());
                if let Press::AllTheWay(input) = press {
                    (0..10).for_each(|_| _ = replay.repeat(input));
                }
            }
            assert_eq!(
                (replay.moves().len(), replay.finesse_faults()),
                (1, Some(0)),
                "{placement:?}"
            );
        }
    }
}
