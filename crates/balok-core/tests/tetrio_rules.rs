//! TETR.IO's rules, against the tables that describe them.

use balok_core::Input::{Drop, HalfTurn, Hold, Left, Right, Sink, Turn, TurnBack};
use balok_core::{
    Board, Clear, Game, Input, Landing, Lock, Piece, Position, Randomizer, Replay, Rules, Spin,
    Spins, Streak, perft_under, read_board, read_pieces,
};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn position(text: &str, rows: &str, queue: &str) -> Position {
    let board = match rows {
        "" => Board::empty(rules(text).field()),
        _ => read_board(rows, Some(rules(text).field())).unwrap().board,
    };
    Position::new(rules(text), &board, &read_pieces(queue).unwrap())
}

fn game(position: &Position) -> Game {
    Game::from_position(position, Randomizer::bag(1, 0))
}

fn play(game: &mut Game, inputs: &[Input]) -> Lock {
    inputs.iter().filter_map(|&input| game.input(input)).last().unwrap()
}

/// A well at the right wall, so many rows deep, and a cell that no quad takes away.
fn well(rows: usize) -> String {
    format!("#.........\n{}", "#########.\n".repeat(rows))
}

const INTO_THE_WELL: &[Input] = &[Turn, Right, Right, Right, Right, Drop];

/// What a clear sends after the given chains.
fn attack(text: &str, lines: usize, spin: Spin, mut streak: Streak) -> u32 {
    let landing = Landing { spin, ..position(text, "", "T").moves()[0] };
    rules(text).attack(rules(text).count(&mut streak, Clear::of_lock(landing, lines, false, false)))
}

#[test]
fn the_combo_multiplies_as_in_season_2() {
    for (lines, spin, back_to_back, expected) in [
        (1, Spin::None, false, [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2]),
        (2, Spin::Mini, false, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3]),
        (1, Spin::Mini, true, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3]),
        (3, Spin::None, false, [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]),
        (1, Spin::Full, true, [3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10]),
        (4, Spin::None, false, [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]),
        (2, Spin::Full, true, [5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17]),
        (3, Spin::Full, true, [7, 8, 10, 12, 14, 15, 17, 19, 21, 22, 24]),
    ] {
        let sent = |combo| attack("tetrio", lines, spin, Streak::new(back_to_back, combo as u8));
        assert_eq!(std::array::from_fn(sent), expected, "{lines} {spin:?}");
    }
}

#[test]
fn in_season_1_the_bonus_grows_with_the_run_and_nothing_surges() {
    let after = |chain: u8| Streak::new(true, 0).with_chain(chain - 1);
    let bonus = |chain| attack("tetrio,season=1", 4, Spin::None, after(chain)) - 4;
    assert_eq!(
        [1, 2, 3, 7, 8, 23, 24, 66, 67, 184, 185].map(bonus),
        [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]
    );
    assert_eq!(attack("tetrio,season=1", 1, Spin::None, after(9)), 0);
}

#[test]
fn a_surge_goes_in_three_parts_ahead_of_the_clear() {
    for (chain, expected) in [(3, vec![1]), (4, vec![1, 1, 2, 1]), (8, vec![3, 3, 2, 1])] {
        let start =
            position("tetrio", &well(2), "I").with_streak(Streak::default().with_chain(chain));
        let mut game = game(&start);
        assert_eq!(play(&mut game, INTO_THE_WELL).attacks().collect::<Vec<_>>(), expected);
        assert_eq!(game.position().streak(), Streak::new(false, 1));
    }
}

#[test]
fn a_perfect_clear_is_a_further_attack_and_keeps_the_run() {
    let sent = |text| {
        let mut game = game(&position(text, "###....###", "I").with_streak(Streak::new(true, 0)));
        (play(&mut game, &[Drop]).attacks().collect::<Vec<_>>(), game.position().streak().chain)
    };
    assert_eq!([sent("tetrio"), sent("tetrio,season=1")], [(vec![1, 5], 1), (vec![10], 0)]);
}

#[test]
fn a_quad_through_garbage_sends_one_more() {
    let start = position("tetrio", &well(4), "I");
    let quad = start.moves().into_iter().find(|it| it.placement.column() == 9).unwrap();
    let sent = |rows| Rules::TETRIO.attack(start.with_garbage_rows(rows).play(quad).unwrap());
    assert_eq!([sent(0), sent(1), sent(0b1_0000)], [4, 5, 4]);
}

#[test]
fn garbage_waits_for_a_lock_that_clears_nothing_and_rises_eight_rows_at_a_time() {
    let mut game = game(&position("tetrio", &well(1), "IOO"));
    game.receive(11);
    game.advance(333);
    play(&mut game, INTO_THE_WELL);
    assert_eq!((game.pending_garbage(), game.position().incoming()), (11, 11));
    play(&mut game, &[Drop]);
    assert_eq!(game.pending_garbage(), 3);
    play(&mut game, &[Drop]);
    let is_the_hole = |column: &&u64| **column & 0x7ff == 0;
    assert_eq!(game.board().columns().iter().filter(is_the_hole).count(), 1);
}

#[test]
fn in_the_opener_an_attack_cancels_double() {
    let left = |text| {
        let mut game = game(&position(text, &well(4), "I"));
        game.receive(9);
        (play(&mut game, INTO_THE_WELL).sent, game.pending_garbage())
    };
    assert_eq!(
        [left("tetrio,dig_bonus=no"), left("tetrio,dig_bonus=no,opener=0")],
        [(0, 1), (0, 5)]
    );
}

#[test]
fn any_piece_that_turns_and_is_stuck_has_spun() {
    let spin = |text| {
        let mut game = game(&position(text, "####..####\n###..####.", "S"));
        let clear = play(&mut game, &[Turn, Left, Sink, Turn, Drop]).clear;
        (clear.lines, clear.spin, clear.spun)
    };
    assert_eq!(spin("tetrio"), (1, Spin::Mini, Some(Piece::S)));
    assert_eq!(spin("tetrio,spins=all"), (1, Spin::Full, Some(Piece::S)));
    assert_eq!([spin("tetrio,season=1"), spin("modern")], [(1, Spin::None, None); 2]);
}

#[test]
fn a_half_turn_on_the_floor_kicks_upwards() {
    let turned = |text| {
        let placement =
            play(&mut game(&position(text, "", "T")), &[Sink, HalfTurn, Drop]).placement;
        (placement.rotation().turns(), placement.column())
    };
    assert_eq!(
        [turned("tetrio"), turned("tetrio,half_turn=no"), turned("modern")],
        [(2, 3), (0, 3), (0, 3)]
    );
}

#[test]
fn the_kicks_of_the_i_treat_left_and_right_alike() {
    let is_symmetric = |text, seed: u64| {
        let columns: Vec<u64> = (0..10).map(|x| (seed * 0x9e37_79b9) >> (3 * x) & 15).collect();
        let ending = |columns: Vec<u64>, turn| {
            let board = Board::from_columns(rules(text).field(), columns);
            let mut game = game(&Position::new(rules(text), &board, &[Piece::I]));
            play(&mut game, &[Sink, turn, Sink, turn, Sink, turn, Drop]);
            game.board().columns().to_vec()
        };
        let mirrored = ending(columns.iter().rev().copied().collect(), TurnBack);
        ending(columns, Turn).iter().eq(mirrored.iter().rev())
    };
    assert!((0..500).all(|seed| is_symmetric("tetrio", seed)));
    assert!(!(0..500).all(|seed| is_symmetric("modern", seed)));
}

#[test]
fn the_count_of_five_pieces_is_that_of_other_generators() {
    assert_eq!(
        perft_under(Rules::TETRIO, &read_pieces("IOLJS").unwrap(), Spins::Merged),
        3_500_883
    );
}

#[test]
fn a_piece_may_rest_hidden_and_a_clear_lifts_the_next_one_free() {
    let tower = |rows| "...####...\n".repeat(rows);
    assert!(!play(&mut game(&position("tetrio", &tower(20), "OO")), &[Drop]).topped_out);
    let blocked = position("tetrio", &tower(23), "T");
    assert!(game(&blocked).is_over() && blocked.moves().is_empty());
    let after_a_clear = blocked.with_streak(Streak::new(false, 1));
    assert_eq!(game(&after_a_clear).active().map(|piece| piece.y()), Some(23));
    assert!(
        game(&position("tetrio,clutch=no", &tower(23), "T").with_streak(Streak::new(false, 1)))
            .is_over()
    );
}

#[test]
fn the_settings_read_as_they_are_written() {
    for text in [
        "tetrio",
        "tetrio,season=1",
        "tetrio,season=1,combo=classic,cap=no",
        "tetrio,spins=all+,surge=0,margin=no,hold=no",
    ] {
        assert_eq!(rules(text).to_string(), text);
    }
    assert_eq!(rules("tetrio,season=1,season=2"), Rules::TETRIO);
    for (text, cause) in [
        ("modern,season=1", "modern rules have no `season`"),
        ("tetrio,cap=41", "0 to 40, or `no`"),
    ] {
        assert!(text.parse::<Rules>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_replay_of_version_3_opens() {
    let start = position("tetrio", &well(2), "TI").with_streak(Streak::default().with_chain(5));
    let mut replay = Replay::from_position(&start, 7);
    for &input in [&[Hold], INTO_THE_WELL, &[HalfTurn, Left, Drop]].concat().iter() {
        replay.advance(100);
        replay.input(input);
    }
    assert_eq!(replay.game().attack(), 6);
    let sample = include_str!("samples/replay-v3.json");
    assert_eq!(Replay::from_json(sample).as_ref(), Ok(&replay));
    assert_eq!(replay.to_json(), sample.replace(r#""version":3"#, r#""version":4"#));
}

#[test]
fn the_largest_spins_and_perfect_clears_are_worth_what_they_are_in_tetrio() {
    let worth = |lines, spin, perfect| {
        let clear = balok_core::Streak::default().count(lines, spin, perfect);
        (Rules::TETRIO.points(clear, 0), Rules::TETRIO.attack(clear))
    };
    assert_eq!(worth(3, Spin::Mini, false), (800, 2));
    assert_eq!(worth(4, Spin::Mini, false), (1600, 4));
    assert_eq!(worth(4, Spin::Full, false), (2600, 10));
    assert_eq!(worth(2, Spin::None, true), (300 + 3500, 1 + 5));
}
