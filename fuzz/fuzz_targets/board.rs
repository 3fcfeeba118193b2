//! Any file gives a board that reads back the same, or an error at a place in the file. Each line
//! that an error says to add gives the board that it shows.

#![no_main]

use balok_core::{Size, decode_text, is_fumen, read_board};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode_text(bytes);
    for size in [None, Some(Size::MODERN), Size::new(4, 4).ok()] {
        match read_board(&text, size) {
            Ok(read) => {
                let board = read.board;
                assert!(size.is_none_or(|size| size == board.size()));
                let written = board.rows().collect::<Vec<_>>().join("\n");
                let again = read_board(&written, Some(board.size()));
                assert_eq!(again.map(|read| read.board), Ok(board));
            }
            Err(error) => {
                assert!(error.line() <= text.split(['\n', '\r']).count());
                // Nothing from a file may reach the terminal as an escape code.
                assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
                check_choices(&text, size, &error.to_string());
            }
        }
    }
    // The kind of line end makes no difference to a board.
    if !text.contains('\r') && !is_fumen(&text) {
        let read = |text: &str| read_board(text, None).ok();
        assert_eq!(read(&text.replace('\n', "\r\n")), read(&text));
    }
});

fn check_choices(text: &str, size: Option<Size>, error: &str) {
    for reading in error.split("\nFor this board, add the line `").skip(1) {
        let (choice, shown) = reading.split_once("` to the text:").unwrap();
        let board = read_board(&format!("{text}\n{choice}"), size).unwrap().board;
        let shown = shown.split_whitespace().skip_while(|row| !row.contains('#'));
        assert!(shown.eq(board.stack_rows().iter().map(String::as_str)));
    }
}
