//! The pages of any fumen can be written, and then read the same.

#![no_main]

use balok_core::{FumenError, is_fumen, read_board, read_fumen, write_fumen};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(pages) = read_fumen(text) else { return };
    if is_fumen(text) {
        assert_eq!(read_board(text, None).map(|read| read.board), Ok(pages[0].board));
    }
    let written = match write_fumen(&pages) {
        // Another writer may escape less, and so fit a longer quiz in a comment.
        Err(FumenError::QueueTooLong { .. }) => return,
        written => written.expect("what was read can be written"),
    };
    let again = read_fumen(&written).expect("what was written can be read");
    assert_eq!(again.len(), pages.len());
    for (again, page) in again.iter().zip(&pages) {
        assert_eq!((again.board, again.placement), (page.board, page.placement));
        assert_eq!((again.hold, &again.queue), (page.hold, &page.queue));
        // A comment is cut at 4,095 characters, of which a byte takes up to three.
        if page.comment.len() + page.queue.len() < 1300 {
            assert_eq!(again.comment, page.comment);
        } else {
            assert!(page.comment.starts_with(&again.comment));
        }
    }
});
