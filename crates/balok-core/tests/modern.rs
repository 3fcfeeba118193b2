//! Modern rules, as a player meets them.

use balok_core::Input::*;
use balok_core::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn position(mode: Mode, rows: &str, queue: &str) -> Position {
    let rules = Rules::modern(Size::MODERN, mode, 1).unwrap();
    let board = read_board(rows, Some(rules.field())).unwrap().board;
    Position::new(rules, &board, &read_pieces(queue).unwrap())
}

fn game(rows: &str, queue: &str) -> Game {
    Game::from_position(&position(Mode::Versus, rows, queue), Randomizer::bag(0, 0))
}

fn press(game: &mut Game, inputs: &[Input]) -> Option<Lock> {
    inputs.iter().filter_map(|&input| game.input(input)).last()
}

const EMPTY: &str = "..........";
const DOUBLE: &str = "...#......\n###...####\n####.#####";
const TRIPLE: &str = "##........\n#.........\n#.########\n#..#######\n#.########";

#[test]
fn perft_gives_every_published_count() {
    for line in include_str!("cases/perft.txt").lines().skip(1) {
        let [queue, spins, leaves] = line.split(' ').collect::<Vec<_>>()[..] else { panic!() };
        let spins = if spins == "apart" { Spins::Apart } else { Spins::Merged };
        assert_eq!(perft(&read_pieces(queue).unwrap(), spins).to_string(), leaves, "{line}");
    }
}

#[test]
fn every_run_of_seven_is_a_whole_bag_and_the_position_knows_what_is_left() {
    let mut game = Game::new(Rules::VERSUS, Randomizer::bag(3, 0));
    let pieces: Vec<Piece> = game.upcoming().take(700).collect();
    assert!(pieces.chunks(7).all(|bag| Piece::ALL.iter().all(|piece| bag.contains(piece))));
    assert_eq!(
        (game.position().queue(), game.position().bag()),
        (&pieces[..6], Some(vec![pieces[6]]))
    );
    game.input(Drop);
    assert_eq!(game.position().bag(), Some(Piece::ALL.to_vec()));
}

#[test]
fn a_piece_enters_in_the_top_row_or_above_it_or_not_at_all() {
    let tower = |rows: usize| game(&"....#.....\n".repeat(rows), "T");
    let place = |game: &Game| game.active().map(|piece| (piece.column(), piece.y()));
    assert_eq!([19, 20].map(|rows| place(&tower(rows))), [Some((3, 19)), Some((3, 20))]);
    assert!(!tower(20).is_over() && tower(21).is_topped_out());
    assert!(tower(20).input(Drop).unwrap().topped_out, "all four cells are out of view");
    assert!(!tower(19).input(Drop).unwrap().topped_out, "one cell may be");
}

#[test]
fn a_piece_is_held_once() {
    let mut game = game(EMPTY, "TTOI");
    press(&mut game, &[Left, Hold, Hold]);
    assert_eq!((game.hold(), game.active().unwrap().column()), (Some(Piece::T), 3));
    assert_eq!((game.previews().next(), game.position().playable().count()), (Some(Piece::O), 1));
    press(&mut game, &[Drop, Hold]);
    assert_eq!((game.hold(), game.active().unwrap().piece()), (Some(Piece::O), Piece::T));
}

#[test]
fn spins_are_judged_by_the_last_move_and_the_corners() {
    let spin = |rows, inputs: &[Input]| {
        let clear = press(&mut game(rows, "T"), inputs).unwrap().clear;
        (clear.spin, clear.lines, Rules::VERSUS.attack(clear))
    };
    assert_eq!(spin(DOUBLE, &[Turn, Sink, Turn, Drop]), (Spin::Full, 2, 4));
    assert_eq!(spin(DOUBLE, &[Turn, Drop]), (Spin::None, 1, 0));
    assert_eq!(spin(TRIPLE, &[Sink, Left, Left, Turn, Drop]), (Spin::Full, 3, 6));
    assert_eq!(spin(".#########", &[Left, Left, Left, Sink, Turn, Drop]), (Spin::Mini, 1, 0));
}

#[test]
fn the_shortest_path_is_found() {
    let start = position(Mode::Versus, TRIPLE, "OT");
    let triple =
        Landing { placement: Placement::new(Piece::T, Rotation::new(1), 1, 0), spin: Spin::Full };
    assert_eq!(start.inputs_to(triple).unwrap(), [Hold, Left, Sink, Left, Turn, Drop]);
    assert_eq!(start.inputs_to(Landing { spin: Spin::None, ..triple }), None);
}

#[test]
fn a_grounded_piece_locks_after_half_a_second_and_fifteen_resets() {
    let mut game = game(EMPTY, "T");
    game.input(Sink);
    for reset in 0..15 {
        assert_eq!(game.advance(499), None, "{reset}");
        game.input([Left, Right][reset % 2]);
    }
    assert!(game.clone().advance(499).is_none() && game.clone().advance(500).is_some());
    game.input(Right);
    assert!(game.advance(0).is_some());
}

#[test]
fn a_lower_row_gives_the_resets_back() {
    let mut game = game("......####", "O");
    press(&mut game, &[Right, Right, Right, Sink]);
    press(&mut game, &[[Left, Right]; 6].concat());
    press(&mut game, &[Left, Left, Left, Down]);
    press(&mut game, &[[Left, Right]; 7].concat());
    assert!(game.advance(499).is_none() && game.advance(1).is_some());
}

#[test]
fn points_are_multiplied_by_the_level_but_drops_are_not() {
    let rules = Rules::modern(Size::MODERN, Mode::Marathon, 3).unwrap();
    let start = Position::new(rules, position(Mode::Versus, DOUBLE, "T").board(), &[Piece::T]);
    let mut game = Game::from_position(&start, Randomizer::bag(0, 0));
    press(&mut game, &[Turn, Sink, Turn, Drop]);
    assert_eq!(game.score(), 3 * 1200 + 18);
}

#[test]
fn garbage_is_cancelled_first_and_rises_after_its_delay() {
    let mut game = game(DOUBLE, "TOO");
    game.receive(3);
    game.receive(3);
    assert_eq!(press(&mut game, &[Turn, Sink, Turn, Drop]).unwrap().sent, 0);
    assert_eq!((game.pending_garbage(), game.board().stack_height()), (2, 1));
    game.advance(500);
    press(&mut game, &[Right, Right, Drop]);
    assert_eq!((game.pending_garbage(), game.board().stack_height()), (0, 4));
    assert!(game.board().rows().skip(38).all(|row| row.matches('.').count() == 1));
    game.receive(u32::MAX);
    game.advance(500);
    game.input(Drop);
    assert!(game.is_topped_out());
}

#[test]
fn dig_ends_with_its_last_row() {
    let start = |mode, rows, queue| {
        Game::from_position(&position(mode, rows, queue), Randomizer::bag(0, 0))
    };
    assert_eq!(start(Mode::Dig, EMPTY, "").rows_to_go(), Some(10));
    let mut dig = start(Mode::Dig, "###....###", "I");
    dig.input(Drop);
    assert!(dig.is_finished());
}

#[test]
fn a_replay_of_version_2_opens() {
    let replay = Replay::from_json(include_str!("samples/replay-v2.json")).unwrap();
    let (game, first) = (replay.game(), replay.moves()[0].lock);
    assert_eq!((first.clear.spin, first.lines, game.hold()), (Spin::Full, 2, Some(Piece::O)));
    assert_eq!((game.rules(), game.attack(), game.pieces()), (Rules::VERSUS, 4, 3));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_replay_reproduces_its_game_and_rewinds_to_its_positions(
        seed: u64,
        mode in prop::sample::select(Mode::ALL),
        level in 1..=15_usize,
        steps in prop::collection::vec((prop_oneof![Just(0), 0..900_u64], 0..9_usize), 0..200),
        at: prop::sample::Index,
    ) {
        let mut replay = Replay::new(Rules::modern(Size::MODERN, mode, level).unwrap(), &Board::empty(Size::MODERN), seed);
        for (wait, step) in steps {
            replay.advance(wait);
            match [Left, Right, Down, Turn, Drop, TurnBack, Hold, Sink].get(step) {
                Some(&input) => _ = replay.input(input),
                None => replay.receive(1),
            }
        }
        prop_assert_eq!(&Replay::from_json(&replay.to_json()).unwrap(), &replay);
        let resumed = Replay::continuing(replay.game());
        prop_assert_eq!(Replay::from_json(&resumed.to_json()), Ok(resumed));
        if !replay.moves().is_empty() {
            let kept = at.index(replay.moves().len());
            let played = replay.moves()[kept];
            let before = played.position.with_incoming(played.position.incoming() - played.announced);
            replay.rewind(kept);
            prop_assert_eq!(replay.game().position(), before);
        }
    }
}

#[test]
fn a_long_dig_keeps_its_garbage_coming_and_a_position_knows_how_much_is_left() {
    let rules: Rules = "modern,dig=12,mode=dig".parse().unwrap();
    let mut game = balok_core::UntimedGame::new(rules, Randomizer::bag(1, 0));
    let garbage = |it: &Position| u64::from(it.garbage_rows().count_ones());
    assert_eq!((garbage(game.position()), game.position().rows_to_go()), (9, Some(12)));
    let mut refills = 0;
    while !game.is_over() {
        let outcome = |&landing: &_| {
            let mut after = *game.position();
            let lines = after.play(landing).unwrap().lines;
            (after, lines)
        };
        let best =
            game.moves().iter().min_by_key(|it| (outcome(it).0.rows_to_go(), it.placement.y()));
        let (best, (after, lines)) = (*best.unwrap(), outcome(best.unwrap()));
        game.step(best).unwrap();
        let (left, depth) = (after.rows_to_go().unwrap(), if lines == 0 { 9 } else { 4 });
        assert_eq!(game.position().rows_to_go(), Some(left));
        assert_eq!(garbage(game.position()), garbage(&after).max(depth).min(left));
        refills += u32::from(garbage(game.position()) > garbage(&after));
    }
    assert!(refills > 0);
    assert!("modern,dig=0".parse::<Rules>().unwrap_err().to_string().contains("from 1 to 10000"));
}
