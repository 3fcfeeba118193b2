//! No line from a game or from a bot makes Balok panic, and every move that it takes from one is legal.

#![no_main]

use balok_bots::{Bot, Decision};
use balok_core::{Piece, Position, Rules, read_board};
use balok_lab::Budget;
use balok_lab::tbp::{Voice, read_suggestion, serve};

struct Silent;

impl Voice for Silent {
    fn reason(&self, _: &Decision) -> String {
        String::new()
    }

    fn complain(&self, _: &str) {}
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut answers = Vec::new();
    // Only a line that is too long is an error.
    let _ = serve(&Bot::default(), Budget::Usual, &Silent, text.as_bytes(), &mut answers);
    assert!(answers.ends_with(b"\n"), "it greets, and answers in whole lines");

    let board =
        read_board("...#......\n###...####\n####.#####", None).expect("it is a board").board;
    let position = Position::new(Rules::VERSUS, &board, &[Piece::T, Piece::I, Piece::S]);
    for landing in text.lines().flat_map(|line| read_suggestion(line, &position)).flatten() {
        assert!(position.inputs_to(landing).is_some(), "keys can make {landing:?}");
    }
});
