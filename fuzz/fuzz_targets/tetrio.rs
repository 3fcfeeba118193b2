//! Any game that is read from a TETR.IO file can be saved, and played on from its middle.

#![no_main]

use balok_core::{Replay, TetrioFile};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(file) = TetrioFile::read(text) else { return };
    for game in file.rounds().iter().flatten() {
        assert!(!game.player().contains(char::is_control));
        let Ok(mut replay) = game.replay().cloned() else { continue };
        assert_eq!(Replay::from_json(&replay.to_json()).as_ref(), Ok(&replay));
        let kept = replay.moves()[..replay.moves().len() / 2].to_vec();
        replay.rewind(kept.len());
        assert_eq!(replay.moves(), kept);
        replay.advance(5000);
        assert_eq!(Replay::from_json(&replay.to_json()).as_ref(), Ok(&replay));
    }
});
