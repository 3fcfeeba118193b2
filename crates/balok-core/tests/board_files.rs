//! The board reader: every form gives the same board, and nothing is misread in silence.

use balok_core::{Board, BoardNote, Piece, Size, decode_text, read_board, read_pieces};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn stack(text: &str) -> Vec<String> {
    let board = read_board(text, None).unwrap_or_else(|error| panic!("{text}\n{error}")).board;
    board.rows().skip(board.size().height() - board.stack_height()).collect()
}

#[test]
fn every_sample_is_the_same_board() {
    let files: Vec<_> = std::fs::read_dir("tests/cases/boards").unwrap().collect();
    assert_eq!(files.len(), 11);
    for file in files {
        let text = decode_text(&std::fs::read(file.unwrap().path()).unwrap());
        assert_eq!(
            stack(&text),
            ["#.......##", "##..#..###", "###.######", "####.#####"],
            "{text}"
        );
    }
}

#[test]
fn forms_that_programs_and_chats_produce() {
    for text in [
        "```text\n#...\n##.#\n```",
        "[\"#...\", \"##.#\"]",
        "{\"board\": [\n \"#...\",\n \"##.#\"\n]}",
        "array([[1., 0., 0., 0.],\n [1., 1.,\n 0., 1.]], dtype=float32)",
        "[[True, False, False, False], [True, True, False, True]]",
        "[['J', None, None, None], ['J', 'J', ' ', 'O']]",
        "[1, 0, 0, 0]\n[1, 1, 0, 1]",
        "1.0e+00 0.0e+00 0.0e+00 0.0e+00\n1.0e+00 1.0e+00 0.0e+00 1.0e+00",
        "1,0,0,0,\n1,1,0,1,",
        "\t1\t0\t0\t0\n\t1\t1\t0\t1",
        "x\t\t\t\nx\tx\t\tx",
        "\t#...\n\t\t\t\t\n\t##.#",
        "| # | . | . | . |\n|---|---|---|---|\n| # | # | . | # |",
        "┌────┐\n│█   │\n│██ █│\n└────┘",
        "| #... |\n| ##.# |",
        "     0 1 2 3\n18 | # . . . |\n19 | # # . # |",
        "0123\n#...\n##.#",
        ",0,1,2,3\n0,0,0,0,0\n1,1,0,0,0\n2,1,1,0,1",
        "----\n#...\n##.#\n----",
        "Lists\n#... // top\n##.#",
        "# Soal 1\n\n1000\r1101\r",
        "🟥⬜\u{fe0f}⬜\u{fe0f}⬜\u{fe0f}\n🟩🟪⬜\u{fe0f}🟧",
        ";;;\nReport;;;\n;;;\nX;;;\nX;X;;X",
        "1E+00,0,0,0\n1E+00,1,0,1",
        "#...\n##.#\n0123",
        "| X |   |   |   |\n| X | X |   | X |",
        "int b[2][4] = { /* top */\n{1,0,0,0}, /* [0] */\n{1,1,0,1}};",
        "# board\n[[1,0,0,0],  # row [0]\n [1,1,0,1]]",
        "Xooo\nxxOx",
        "O...\nOo.o",
    ] {
        assert_eq!(stack(text), ["#...", "##.#"], "{text}");
    }
}

#[test]
fn what_is_left_out_or_odd_gets_a_note() {
    let read = read_board("2024-01-05\n#.........\n##########\n..........", None).unwrap();
    let expected = [BoardNote::Heading(1), BoardNote::FullRow(3), BoardNote::EmptyRowBelow(4)];
    assert_eq!(read.notes, expected);
    assert_eq!(read.board.columns()[..2], [0b10, 0]);
    assert_eq!(read_board("1,0,0,0,", None).unwrap().notes, [BoardNote::BlankMargin]);
    assert_eq!(read_board("⬛⬜⬜⬛", None).unwrap().notes, [BoardNote::BlackAndWhite]);
    assert_eq!(read_board("|████  ██|", None).unwrap().notes, [BoardNote::DoubleWide]);
    assert_eq!(
        read_board("|████  ██|", Size::new(4, 4).ok()).unwrap().board.columns(),
        [1, 1, 0, 1]
    );
}

#[test]
fn errors_show_the_place_and_the_cause() {
    for (text, size, line, column, cause) in [
        ("#...\r\n##?#", None, 2, 3, "unknown mark `?`"),
        ("#.?.\n##.#", None, 1, 3, "unknown mark `?`"),
        ("#..\n##.#\n##.#", None, 1, 4, "has 3 cells"),
        ("#...\n##.##\n##.#", None, 2, 5, "has 5 cells"),
        ("#...\n## #", None, 2, 1, "more than one cell"),
        ("1,0,0,0\n1,10,0,1", None, 2, 3, "more than one cell"),
        ("#...\n##.#\nthe end", None, 3, 2, "unknown mark `h`"),
        ("[[1,0,0,0],\n[1,1,0,1]", None, 1, 1, "never closed"),
        ("[[1,0,0,0]]\n[[1,1,0,1]]", None, 2, 1, "one board a file"),
        ("1 0 0 0 0\n2 1 0 0 0\n3 1 1 0 1", None, 1, 1, "row numbers"),
        ("1 # . . #\n2 # # . #", None, 1, 1, "row numbers"),
        ("17,0,0,0,1\n18,1,0,0,1\n19,1,1,0,1", None, 1, 1, "row numbers"),
        ("..AABBCC..\n##..#..###", None, 1, 3, "unknown mark `A`"),
        ("|# #   # #|", None, 1, 2, "5 or 9 columns"),
        ("#..\n#..", None, 1, 4, "4 to 32 columns"),
        (&"#...\n".repeat(61), None, 61, 1, "4 to 60 rows"),
        ("#....", Size::new(4, 4).ok(), 1, 5, "the size is 4x4"),
        (&"#...\n".repeat(5), Size::new(4, 4).ok(), 5, 1, "has 5 rows"),
        ("// nothing\n", None, 1, 1, "no board"),
    ] {
        let error = read_board(text, size).expect_err(text);
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn piece_letters_are_read_in_any_case_and_spacing() {
    assert_eq!(read_pieces("i, O\r\nt // go"), Ok(vec![Piece::I, Piece::O, Piece::T]));
    let error = read_pieces("IO\nTQ").unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 2));
}

fn boards() -> impl Strategy<Value = Board> {
    (4..=32_usize, 4..=60_usize, any::<[u64; 32]>()).prop_map(|(width, height, columns)| {
        Board::from_columns(Size::new(width, height).unwrap(), columns)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_written_board_reads_back(
        board in boards(),
        empty in prop::sample::select(&[".", "_", "-", "0", "·", "⬛", "⬜", "o"]),
        filled in prop::sample::select(&["#", "x", "*", "█", "G", "1", "7", "t", "L", "🟦"]),
        between in prop::sample::select(&["", " ", "\t", ",", "; "]),
        (left, right) in prop::sample::select(&[("", ""), ("  ", " // row"), ("\t", " ")]),
        line_end in prop::sample::select(&["\n", "\r\n", "\n\n"]),
        title in prop::sample::select(&["", "My board:\n", "\u{feff}", "=====\n"]),
        utf16 in any::<bool>(),
    ) {
        let mut text = title.to_owned();
        for row in board.rows() {
            let cells: Vec<_> = row.chars().map(|c| if c == '#' { filled } else { empty }).collect();
            // A tab before tab-separated cells is an empty cell where `o` could be a piece.
            let left = if between == "\t" && empty == "o" { "" } else { left };
            text += &format!("{left}{}{right}{line_end}", cells.join(between));
        }
        let bytes = match utf16 {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            false => text.clone().into_bytes(),
        };
        let read = read_board(&decode_text(&bytes), Some(board.size())).map(|read| read.board);
        prop_assert_eq!(read, Ok(board), "{}", text);
    }

    #[test]
    fn a_slip_in_any_row_is_an_error_on_its_line(
        board in boards(),
        place in any::<(prop::sample::Index, prop::sample::Index)>(),
        slip in prop::sample::select(&["", "?", "..", "q"]),
    ) {
        let mut rows: Vec<String> = board.rows().collect();
        let (row, column) = (place.0.index(rows.len()), place.1.index(board.size().width()));
        rows[row].replace_range(column..=column, slip);
        prop_assert_eq!(read_board(&rows.join("\n"), None).map_err(|e| e.line()), Err(row + 1));
    }

    #[test]
    fn any_text_gives_a_board_or_an_error_inside_the_text(
        text in "[\\[\\]{}()|│+=#.o0-3_\\-,;\t \n\r\"'/?é⬛\u{fe0f}]{0,60}",
        bytes in any::<Vec<u8>>(),
    ) {
        for text in [text, decode_text(&bytes)] {
            if let Err(error) = read_board(&text, None) {
                prop_assert!(error.line() <= text.split(['\n', '\r']).count());
            }
        }
    }
}
