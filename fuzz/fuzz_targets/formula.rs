//! Any formula gives an error at a place in its file, or a finite number for every placement.

#![no_main]

use balok_bots::Bot;
use balok_core::{Board, Piece, Size};

libfuzzer_sys::fuzz_target!(|formula: &str| {
    let file = format!("weights = {{ mine = 1 }}\n[features]\nmine = '''{formula}'''");
    let bot = match Bot::from_toml(&file, "bot") {
        Ok(bot) => bot,
        Err(error) => return assert!(error.line() <= file.split(['\n', '\r']).count()),
    };
    for (width, height) in [(4, 4), (7, 9)] {
        let size = Size::new(width, height).expect("it is a size");
        let board = Board::from_columns(size, [0b10, 0b01, 0b01]);
        let decision = bot.decide(&board, Piece::O);
        assert_eq!(decision.bot().name() == bot.name(), bot.check_size(size).is_ok());
        for at in 0..decision.candidates().len() {
            assert!(decision.own_features(at).iter().all(|(_, value)| value.abs() <= 1e15));
        }
    }
});
