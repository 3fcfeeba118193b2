//! Any bot file gives a bot that is written and read back the same, or an error at a place in it.

#![no_main]

use balok_bots::Bot;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Bot::from_toml(text, "bot") {
        Ok(bot) => {
            let written = bot.to_toml().expect("a bot from a file can be written as one");
            assert_eq!(Bot::from_toml(&written, bot.name()), Ok(bot));
        }
        Err(error) => {
            assert!(error.line() <= text.split(['\n', '\r']).count());
            // Nothing from a file may reach the terminal as an escape code.
            assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
        }
    }
});
