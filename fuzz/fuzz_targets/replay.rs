//! Any replay that is accepted can be saved, and then opens as the same game.

#![no_main]

use balok_core::Replay;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut replay) = Replay::from_json(text) else { return };
    assert_eq!(Replay::from_json(&replay.to_json()).as_ref(), Ok(&replay));
    // A review goes back to earlier moves, by playing the inputs again.
    let kept = replay.moves()[..replay.moves().len() / 2].to_vec();
    replay.rewind(kept.len());
    assert_eq!(replay.moves(), kept);
});
