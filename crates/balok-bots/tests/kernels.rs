//! Seeded property tests that hold every kernel to the plain code.

mod any;

use any::{FAST_KERNELS, boards, config, methods};
use balok_bots::{
    Afterstate, Batch, Bot, Decision, Engine, Feature, Kernel, Limits, Method, Population, Scorer,
};
use balok_core::{Board, Piece, Position, Randomizer, Rules, Size};
use proptest::prelude::*;

fn fast_engines(bot: &Bot, size: Size) -> Vec<Engine> {
    FAST_KERNELS.map(|kernel| Engine::new(bot, size, kernel)).into()
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn every_kernel_makes_the_decided_move(board in boards(), method in methods()) {
        let bot = Bot::new("any", method);
        let engines = fast_engines(&bot, board.size());
        for piece in Piece::ALL {
            let decision = bot.decide(&board, piece);
            let expected = decision.choice().map_or(board, |choice| decision.board_after(choice));
            for engine in &engines {
                let mut played = board;
                let run = engine.play(&mut played, &[piece]);
                prop_assert_eq!(played, expected, "{} on {}", piece, engine.kernel_name());
                prop_assert_eq!(run.topped_out, decision.choice().is_none());
            }
        }
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn every_kernel_plays_the_game_of_the_plain_code(board in boards(), method in methods(), seed: u64) {
        let bot = Bot::new("any", method);
        let pieces: Vec<Piece> = Randomizer::uniform(seed, 0).take(120).collect();
        let play = |engine: &Engine| {
            let mut played = board;
            (engine.play(&mut played, &pieces), played)
        };
        let expected = play(&Engine::new(&bot, board.size(), Kernel::Reference));
        for engine in fast_engines(&bot, board.size()) {
            prop_assert_eq!(play(&engine), expected, "{}", engine.kernel_name());
        }
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn with_a_preview_every_kernel_starts_the_decided_plan(board in boards(), method in methods(), seed: u64, preview in 1..=3_usize) {
        let (bot, queue): (_, Vec<Piece>) = (Bot::new("any", method), Randomizer::uniform(seed, 0).take(5).collect());
        let decision = decide_ahead(&bot, &board, queue[0], &queue[1..=preview]);
        let expected = decision.choice().map_or(board, |choice| decision.board_after(choice));
        for engine in fast_engines(&bot, board.size()) {
            let mut played = board;
            engine.with_preview(preview).play_some(&mut played, &queue, 1);
            prop_assert_eq!(played, expected);
        }
    }
}

#[test]
fn each_kernel_is_the_one_that_was_asked_for() {
    let names = |bot, size: &str| {
        let engines = fast_engines(&Bot::built_in(bot).unwrap(), size.parse().unwrap());
        engines.iter().map(Engine::kernel_name).collect::<Vec<_>>()
    };
    let usual = names("priority", "15x20");
    assert!(usual == names("dt20", "32x60") && usual[3] == "portable");
    // With no vectors, only the usual terms have a kernel.
    assert_eq!(names("lee", "10x20"), [usual[0], usual[1], usual[2], "reference"]);
    #[cfg(target_arch = "x86_64")]
    assert_eq!(
        usual[1..3],
        [if is_x86_feature_detected!("avx2") { "avx2" } else { "sse4.2" }, "sse4.2"]
    );
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn games_played_together_go_as_they_do_alone(start in boards(), method in methods(), seed: u64, games in prop_oneof![1..20_u64, 20..150_u64], preview in prop_oneof![4 => Just(0), 1 => Just(1_usize)]) {
        let bot = Bot::new("any", method);
        let longest = if preview == 0 { 40 } else { 4 };
        let deal = |game| Randomizer::uniform(seed, game).take(game as usize * 7 % longest).collect::<Vec<_>>();
        let deals: Vec<Vec<Piece>> = (0..games).map(deal).collect();
        let engines = fast_engines(&bot, start.size()).into_iter().map(|it| it.with_preview(preview));
        for engine in engines.filter(|it| it.games_at_once() > 1) {
            let starts = || [start, Board::empty(start.size())].into_iter().cycle().take(deals.len());
            let mut boards: Vec<Board> = starts().collect();
            let mut records = vec![Vec::new(); deals.len()];
            let mut batches: Vec<_> = boards.iter_mut().zip(&deals).zip(&mut records).map(|((board, it), record)| Batch::new(board, it, 40).recorded_in(record)).collect();
            engine.play_each(&mut batches);
            let runs: Vec<_> = batches.iter().map(Batch::run).collect();
            for (game, mut board) in starts().enumerate() {
                prop_assert_eq!((runs[game], boards[game]), (engine.play(&mut board, &deals[game]), board));
            }
            for ((mut board, record), end) in starts().zip(records).zip(boards) {
                prop_assert!(record.into_iter().all(|placement| board.play(placement).is_ok()) && board == end);
            }
        }
    }
}

proptest! {
    #![proptest_config(config(1500))]

    /// Each lane has another board and piece, so one that took anything from its neighbour would show.
    #[test]
    fn in_many_games_at_once_every_kernel_makes_the_decided_move(board in boards(), method in methods()) {
        let (bot, size) = (Bot::new("any", method), board.size());
        let turned = |by: usize| Board::from_columns(size, board.columns().iter().cycle().skip(by).map(|it| it >> by));
        let games: Vec<(Board, Piece)> = (0..3).flat_map(|by| Piece::ALL.map(|piece| (turned(by), piece))).collect();
        let reference = Engine::new(&bot, size, Kernel::Reference);
        let after = |&(mut board, piece): &(Board, Piece)| (reference.play(&mut board, &[piece]), board).1;
        let expected = games.iter().map(after).collect::<Vec<_>>().repeat(4);
        for engine in fast_engines(&bot, size).into_iter().filter(|it| it.games_at_once() > 1) {
            let (mut boards, pieces): (Vec<_>, Vec<_>) = games.repeat(4).into_iter().unzip();
            let batches = boards.iter_mut().zip(pieces.chunks(1)).map(|(board, piece)| Batch::new(board, piece, 1));
            engine.play_each(&mut Vec::from_iter(batches));
            prop_assert_eq!(&boards, &expected, "{}", engine.kernel_name());
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn each_bot_of_a_population_plays_as_it_does_alone(start in boards(), method in methods(), others in prop::collection::vec(methods(), 0..3), seed: u64, digits in 0..8_i32) {
        let (bot, size) = (Bot::new("any", method), start.size());
        // Some weights are 0, so that the bots differ in their features too.
        let mut numbers = Randomizer::uniform(seed, 1).map(|it| it as i32 - 3).zip(1..).map(|(sign, at)| f64::from(sign) * (1.0 + 0.1_f64.powi(digits) * f64::from(at % 9)));
        let count = bot.method().criteria().len();
        let mut bots: Vec<Bot> = (0..30).filter_map(|_| bot.clone().with_weights(&numbers.by_ref().take(count).collect::<Vec<_>>())).collect();
        bots.push(bot);
        bots.extend(others.into_iter().map(|it| Bot::new("other", it)).filter(|_| seed % 4 == 0));
        let deals: Vec<Vec<Piece>> = (0..90).map(|game| Randomizer::uniform(seed, game).take(10 + game as usize % 20).collect()).collect();
        let starts = || [start, Board::empty(size)].into_iter().cycle().take(deals.len());
        let engines: Vec<_> = bots.iter().map(|bot| Engine::new(bot, size, Kernel::Auto)).collect();
        for kernel in [Kernel::Auto, Kernel::Sse42] {
            let mut boards: Vec<Board> = starts().collect();
            let batches = boards.iter_mut().zip(&deals).enumerate();
            let mut batches: Vec<_> = batches.map(|(game, (board, it))| Batch::new(board, it, 30).played_by(game % bots.len())).collect();
            Population::new(&bots, size, kernel).play_each(&mut batches);
            let runs: Vec<_> = batches.iter().map(Batch::run).collect();
            for (game, mut board) in starts().enumerate() {
                prop_assert_eq!((runs[game], boards[game]), (engines[game % bots.len()].play(&mut board, &deals[game]), board));
            }
        }
    }
}

#[test]
fn every_kernel_plays_the_survivors_decided_game() {
    for (name, size) in [
        ("survivor", "10x10"),
        ("survivor", "10x6"),
        ("survivor-deep", "10x10"),
        ("survivor", "15x24"),
    ] {
        let (bot, size) = (Bot::built_in(name).unwrap(), size.parse::<Size>().unwrap());
        let engines = fast_engines(&bot, size);
        // A high, holed stack, so that the bot searches.
        let mut board = Board::from_columns(
            size,
            (0..16).map(|x| ((1 << (size.height() - 3)) - 1) & !(0x1111_1111 << (x % 4)) | (x & 1)),
        );
        for piece in Randomizer::uniform(3, 0).take(150) {
            let decision = bot.decide(&board, piece);
            let after = decision.choice().map(|choice| decision.board_after(choice));
            for engine in &engines {
                let mut played = board;
                engine.play(&mut played, &[piece]);
                assert_eq!(played, after.unwrap_or(board), "{name} on {}", engine.kernel_name());
            }
            board = after.unwrap_or(Board::empty(size));
        }
    }
}

#[test]
fn the_generated_boards_include_the_hard_cases() {
    use proptest::strategy::ValueTree;
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let (mut four_rows, mut at_top, mut deep_wells) = (0, 0, 0);
    for _ in 0..1000 {
        let board = boards().new_tree(&mut runner).unwrap().current();
        let decision = Bot::default().decide(&board, Piece::I);
        let any =
            |feature, least| decision.candidates().iter().any(|c| c.features.get(feature) >= least);
        four_rows += usize::from(any(Feature::Lines, 4.0));
        deep_wells += usize::from(any(Feature::Wells, 100.0));
        at_top += usize::from(board.stack_height() == board.size().height());
    }
    assert!(four_rows > 30 && at_top > 30 && deep_wells > 30, "{four_rows} {at_top} {deep_wells}");
}

#[test]
fn a_scorer_plays_the_same_however_many_games_it_wants() {
    struct Low(usize);
    impl Scorer for Low {
        fn score(&self, _: &Position, moves: &[Afterstate]) -> Vec<f64> {
            moves.iter().map(|it| -(it.board.stack_height() as f64)).collect()
        }
        fn games_at_once(&self) -> usize {
            self.0
        }
    }
    let pieces: Vec<_> = balok_core::Randomizer::uniform(1, 0).take(200).collect();
    let [alone, together] = [1, 8].map(|games| {
        let bot = Bot::new("low", Method::custom(Low(games)));
        let mut board = Board::empty("6x8".parse().unwrap());
        let engine = Engine::new(&bot, board.size(), Kernel::Auto);
        engine.play_each(&mut [Batch::new(&mut board, &pieces, pieces.len())]);
        board
    });
    assert!(alone == together && alone.stack_height() > 4);
}

fn decide_ahead(bot: &Bot, board: &Board, piece: Piece, next: &[Piece]) -> Decision {
    let position = Position::new(Rules::classic(board.size()), board, &[&[piece], next].concat());
    bot.think(&position, Limits::default().with_preview(next.len()))
}

#[test]
fn a_preview_tries_the_next_piece_after_each_line_that_is_kept() {
    let board = Board::empty(Size::MODERN);
    let tried = |next| decide_ahead(&Bot::default(), &board, Piece::T, next).placements_tried();
    assert_eq!(tried(&[]), 34);
    assert_eq!(tried(&[Piece::I]), 34 + 34 * 17);
    assert_eq!(tried(&[Piece::I, Piece::O]), 34 + 34 * 17 + 24 * 9);
}

#[test]
fn a_placement_that_does_not_fit_was_still_tried() {
    let board = balok_core::read_board(&"#...\n".repeat(4), Size::new(4, 4).ok()).unwrap().board;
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
            let decision = decide_ahead(&bot, &board, pieces[at], next);
            let placement = decision.landing().unwrap().placement;
            let own = Some((placement, decision.placements_tried()));
            assert_eq!(engine.choose(&board, &pieces[at..]), own, "{name}");
            tried += decision.placements_tried();
            board.play(placement).unwrap();
        }
        assert_eq!(run.placements_tried, tried, "{name}");
        let sweeps = |&piece: &Piece| {
            Bot::default().decide(&Board::empty(board.size()), piece).placements_tried()
        };
        let first_moves: u64 = pieces[..run.pieces as usize].iter().map(sweeps).sum();
        assert_eq!(tried > first_moves, name != "priority", "{name}");
    }
}
