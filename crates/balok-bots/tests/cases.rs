//! Expected results from a separate, plain implementation of the classic rules.
//!
//! `positions.jsonl` has a board, a piece, every placement that fits as its rotation, column and
//! features, and each bot's choice. `games.jsonl` has a piece sequence and how the game ends.

use balok_bots::{Bot, Engine, Feature, Kernel};
use balok_core::{Board, Size, read_board, read_pieces};
use serde_json::Value;

const KERNELS: [Kernel; 3] = [Kernel::Auto, Kernel::Portable, Kernel::Reference];

fn cases(file: &str) -> Vec<Value> {
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn board(rows: &Value) -> Board {
    let size = Size::new(rows[0].as_str().unwrap().len(), rows.as_array().unwrap().len());
    read_board(&rows.to_string(), size.ok()).unwrap().board
}

#[test]
fn positions() {
    let cases = cases(include_str!("cases/positions.jsonl"));
    assert_eq!(cases.len(), 42);
    for case in cases {
        let board = board(&case["board"]);
        let piece = case["piece"].as_str().unwrap().parse().unwrap();
        let expected: Vec<Vec<f64>> = serde_json::from_value(case["candidates"].clone()).unwrap();
        for (name, choice) in case["choice"].as_object().unwrap() {
            let bot = Bot::built_in(name).unwrap();
            let decision = bot.decide(&board, piece);
            let rows = decision.candidates().iter().map(|candidate| {
                let place = [candidate.placement.rotation().turns(), candidate.placement.column()];
                let features = Feature::ALL[..14].iter().map(|&f| candidate.features.get(f));
                place.map(|n| n as f64).into_iter().chain(features).collect::<Vec<_>>()
            });
            assert_eq!(rows.collect::<Vec<_>>(), expected, "{piece} on {board:?}");
            assert_eq!(decision.choice(), choice.as_u64().map(|index| index as usize), "{name}");

            let after = decision.choice().map_or(board, |choice| decision.board_after(choice));
            for kernel in KERNELS {
                let mut played = board;
                Engine::new(&bot, board.size(), kernel).play(&mut played, &[piece]);
                assert_eq!(played, after, "{name} on {kernel:?}");
            }
        }
    }
}

#[test]
fn games() {
    let cases = cases(include_str!("cases/games.jsonl"));
    assert_eq!(cases.len(), 10);
    for case in cases {
        let bot = Bot::built_in(case["bot"].as_str().unwrap()).unwrap();
        let size = case["size"].as_str().unwrap().parse().unwrap();
        let pieces = read_pieces(case["sequence"].as_str().unwrap()).unwrap();
        for kernel in KERNELS {
            let mut played = Board::empty(size);
            let run = Engine::new(&bot, size, kernel).play(&mut played, &pieces);
            assert_eq!(case["pieces"], run.pieces, "{kernel:?}");
            assert_eq!(case["lines"], run.lines, "{kernel:?}");
            assert_eq!(played, board(&case["final_board"]), "{kernel:?}");
        }
    }
}
