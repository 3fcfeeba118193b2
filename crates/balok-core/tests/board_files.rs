//! The board reader: every form gives the same board, and nothing is misread in silence.

use balok_core::{Board, BoardNote, Piece, Size, decode_text, read_board, read_pieces};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

mod readings;
use readings::{offered, outcome};

/// Every text that does not give these rows is listed, and not only the first.
#[track_caller]
fn assert_all_read<'a>(texts: impl IntoIterator<Item = &'a str>, rows: &[&str]) {
    let rows = Ok(rows.join("\n"));
    let wrong = texts.into_iter().filter(|text| outcome(text) != rows);
    let wrong: Vec<_> = wrong.map(|text| format!("{text}\n{:#?}\n", outcome(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_sample_is_the_same_board() {
    let files: Vec<_> = std::fs::read_dir("tests/cases/boards").unwrap().collect();
    assert_eq!(files.len(), 11);
    for file in files {
        let text = decode_text(&std::fs::read(file.unwrap().path()).unwrap());
        assert_all_read([&*text], &["#.......##", "##..#..###", "###.######", "####.#####"]);
    }
}

#[test]
fn forms_that_programs_and_chats_produce() {
    let texts = [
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
        "1|0|0|0\n1|1|0|1",
        "|True False False False|\n|True True False True|",
        "[[#,  ,  ,  ], [#, #,  , #]]",
        "[[X, , , ], [X, X, , X]]",
        "[[1, 0, 0, 0,], [1, 1, 0, 1,],]",
        "[[x, o, o, o, ], [x, x, o, x, ]]",
        "A = [1,0,0,0;1,1,0,1];",
        "A = [ % top first\n1 0 ...\n0 0\n1 1 0 1\n]",
        "int b[] = {\n1, 0, 0, 0,\n1, 1, 0, 1,\n};",
        "A =\n\n   1   0   0   0\n   1   1   0   1\n",
        "pieces = [I, O, T, S]\n#...\n##.#",
        "#...;##.#",
        "[X][ ][ ][ ]\n[X][X][ ][X]",
        "[#] [] [] []\n[#] [#] [] [#]",
        "[][ ][ ][ ]\n[][][ ][]",
        "[] . . .\n[][] .[]",
        "[]......\n[][]..[]",
        "|[]      |\n|[][]  []|\n+--------+",
        "[][][][][][]\n#...\n##.#",
        "Level 1 | Score 200 | Lines 3\n|#...|\n|##.#|",
        "Slot 2\n#...\n##.#",
        "20 4\n1000\n1101",
        "# an opening\n4\nX___\nXX_X",
        "#4\n#XX__\n#XX__\n4\nX___\nXX_X\n# the end",
        "4 -p *p7 --hold avoid\nX___\nXX_X\n-c 4",
    ];
    assert_all_read(texts, &["#...", "##.#"]);
}

#[test]
fn boards_as_people_pasted_them() {
    let three_rows = &["#.......##", "##..#..###", "###.######"][..];
    let two_rows = &["#.......##", "###..#####"][..];
    let read = |name| decode_text(&std::fs::read(format!("tests/cases/pasted/{name}")).unwrap());
    for (name, rows) in [
        ("brackets_x.txt", three_rows),
        ("excel_letters.csv", three_rows),
        ("excel_nums_colours.csv", three_rows),
        ("java_char_blank.txt", three_rows),
        ("matlab_lines.txt", three_rows),
        ("pandas_20_colours.txt", three_rows),
        ("pandas_colours.txt", three_rows),
        ("pandas_footer.txt", three_rows),
        ("right_index.txt", three_rows),
        ("screen-ascii.txt", three_rows),
        ("screen-modern.txt", three_rows),
        ("screen-paused.txt", three_rows),
        ("screen-hint.txt", &["#............##", "##..##...##.###"]),
        ("own-screen.txt", two_rows),
        ("semicolon-rows.txt", two_rows),
        ("own-drawing.txt", &["#..#....##", "#####..###", "####.#####"]),
        ("height-line.txt", &["...#######", "..########", ".#########"]),
        ("hash-comment-fumen.txt", &["######...."]),
    ] {
        assert_all_read([&*read(name), &read(name).replace('\n', "\r\n")], rows);
    }
    let on_one_line = read_board(&read("one-line-200.txt"), Some(Size::MODERN)).unwrap();
    assert_eq!(on_one_line.board.stack_rows(), two_rows);
    let notes = read_board(&read("own-drawing.txt"), None).unwrap().notes;
    assert_eq!(notes, [BoardNote::Heading(1), BoardNote::FullRow(6)]);
}

#[test]
fn row_numbers_and_column_labels_are_no_cells() {
    let texts = [
        "1 # . . .\n2 # # . #",
        "# . . . 1\n# # . # 0",
        ",,A,B,C,D\n,1,X,,,\n,2,X,X,,X",
        "18 1 0 0 0\n19 1 1 0 1\nthe end",
        "\"\",\"A\",\"B\",\"C\",\"D\"\n\"1\",\"1\",\"0\",\"0\",\"0\"\n\"2\",\"1\",\"1\",\"0\",\"1\"",
        "1 #... 1\n2 ##.# 2",
        "18,1,0,0,0\n19,1,1,0,1",
        "0: 1 0 0 0\n1: 1 1 0 1",
        "0 | 1 0 0 0\n1 | 1 1 0 1",
        "Row 0: [3, 0, 0, 0]\nRow 1: [3, 3, 0, 5]",
        "0 [X][ ][ ][ ]\n1 [X][X][ ][X]",
        "  ABCD\n2 #...\n1 ##.#",
        "1 5 0 0 0\n0 5 5 0 2\n  a b c d",
        ",A,B,C,D\n1.0,1.0,0.0,0.0,0.0\n2.0,1.0,1.0,0.0,1.0",
        "row,c0,c1,c2,c3\n0,1,,,\n1,1,1,,1",
        "   0  1  2  3\n7  4  0  0  0\n2  4  4  0  1",
        "     0    1    2    3\n0  1.0  NaN  NaN  NaN\n1  1.0  2.0  NaN  3.0",
        "|    | 0 | 1 | 2 | 3 |\n|---:|--:|--:|--:|--:|\n|  0 | 2 | 0 | 0 | 0 |\n|  1 | 2 | 2 | 0 | 1 |",
        "     [,1] [,2] [,3] [,4]\n[1,]    1    0    0    0\n[2,]    1    1    0    1",
        "\"V1\" \"V2\" \"V3\" \"V4\"\n\"1\" 1 0 0 0\n\"2\" 1 1 0 1",
        "Chosen\n    0 1 2 3\n-1 |# . . .|\n 0 |# T . #|\n\nWhy\n0 5 1 0 chosen",
    ];
    assert_all_read(texts, &["#...", "##.#"]);
    let tens =
        "                        1 1\n    0 1 2 3 4 5 6 7 8 9 0 1\n19 |# . . . . . . . . . . #|";
    assert_all_read([tens, "          11\n012345678901\n#..........#"], &["#..........#"]);
}

#[test]
fn a_size_settles_whether_a_counting_column_is_cells() {
    let text = "1 0 0 0 0\n2 1 0 0 0\n3 1 1 0 1";
    let read = |width| read_board(text, Size::new(width, 20).ok()).unwrap();
    assert_eq!(read(4).board.stack_rows(), ["#...", "##.#"]);
    assert_eq!(read(4).notes, [BoardNote::RowNumbers]);
    assert_eq!(read(5).board.stack_rows(), ["#....", "##...", "###.#"]);
    assert_eq!(read(5).notes, []);
}

#[test]
fn two_rows_of_a_usual_width_are_not_taken_for_numbered() {
    assert_all_read(["0 0 0 0 0 0 0 0 1 1\n1 1 0 0 0 0 0 0 1 1"], &["........##", "##......##"]);
}

const ROWS: [&str; 3] = ["#.......##", "##..#..###", "###.######"];

/// `ROWS` in other marks, and with something between the cells.
fn written(empty: &str, filled: &str, between: &str) -> String {
    let cell = |mark| if mark == '#' { filled } else { empty };
    ROWS.map(|row| row.chars().map(cell).collect::<Vec<_>>().join(between)).join("\n")
}

/// Puts something before and after each line.
fn framed(left: &str, text: &str, right: &str) -> String {
    text.lines().map(|line| format!("{left}{line}{right}\n")).collect()
}

#[test]
fn the_block_shows_which_marks_are_empty() {
    let from_zero = "[[4, null, null, null, null, null, null, null, 0, 0],
        [4, 4, null, null, 2, null, null, 6, 0, 0], [4, 1, 1, null, 2, 2, 2, 6, 6, 6]]";
    let texts = [
        written(".", "0", " "),
        written("·", "⬛", ""),
        written("□", "■", ""),
        written("-1", "3", ","),
        written("⬜", "🟩", ""),
        written("0", "O", ""),
        from_zero.to_owned(),
    ];
    assert_all_read(texts.iter().map(String::as_str), &ROWS);
    let latin_1: Vec<u8> = written("·", "#", "").chars().map(|mark| mark as u8).collect();
    assert_all_read([&*decode_text(&latin_1)], &ROWS);
}

#[test]
fn lines_and_columns_in_other_marks_are_no_cells() {
    let (plain, spaced, binary) =
        (written(".", "#", ""), written(".", "#", " "), written("0", "1", ""));
    let table = framed("|", &written(".", "X", "|"), "|");
    let matrix = framed("...  [", &written("0", "1", ", "), "],");
    let padded = framed("[1 1 1 ", &written("0", "5", " "), " 1 1 1]");
    let texts = [
        format!("05-01-2027\n{plain}"),
        format!("05-01-2027\n{binary}"),
        format!("2206081347\n05-01-2027\n{plain}\n3210211233"),
        format!("{spaced}\n3 2 1 0 2 1 2 2 3 3"),
        table.replacen('\n', "\n|-|-|-|-|-|-|-|-|-|-|\n", 1),
        format!(">>> grid = [\n{matrix}... ]"),
        framed("# ", &plain, ""),
        framed("#", &format!("..........\n{}", written(".", "X", "")), "#"),
        format!("[{padded}[{}]]", "1 ".repeat(16)),
    ];
    assert_all_read(texts.iter().map(String::as_str), &ROWS);
}

#[test]
fn a_text_with_several_readings_shows_them_and_what_to_type() {
    let (plain, binary) = (written(".", "#", ""), written("0", "1", ""));
    let board = &*ROWS.join("\n");
    let upside_down = "1110111111\n1100100111\n1000000011\n0000000000";
    for (text, cause, choice, rows) in [
        (written("⬜", "⬛", ""), "which cells are empty", "empty: ⬜", board),
        (written("◼", "◻", ""), "which cells are empty", "empty: ◼", board),
        (written("2", "1", " "), "which cells are empty", "empty: 2", board),
        (written("-", "_", " "), "which cells are empty", "empty: -", board),
        ("⬛⬛🟥🟥\n⬜⬜⬛⬜".into(), "which cells are empty", "empty: ⬛", "..##\n##.#"),
        (",A,B,C,D\n0,1,,,\n1,1,1,0,1".into(), "are empty", "empty: blank 0", "#...\n##.#"),
        (format!("{plain}\n\n##......##\n###.#..###"), "second board", "rows: 1-3", board),
        ("[[1,0,0,0]]\n[[1,1,0,1]]".into(), "second board", "rows: 2-2", "##.#"),
        (format!("2206081347\n{binary}"), "may be none", "rows: 2-4", board),
        (framed("#", &plain, "#"), "walls", "columns: 2-11", board),
        ("1 0 0 0 0\n2 1 0 0 0\n3 1 1 0 1".into(), "row numbers", "columns: 2-5", "#...\n##.#"),
        ("0 0 0 0 3\n1 0 0 0 2\n1 1 0 1 1".into(), "row numbers", "columns: 1-4", "#...\n##.#"),
        (
            "1 0 0 0 5\n2 2 0 0 5\n3 3 7 0 5".into(),
            "row numbers",
            "columns: 1-5",
            "#...#\n##..#\n###.#",
        ),
        ("0 1 2 3\n0 1 0 0 1\n1 1 1 0 0".into(), "row numbers", "columns: 2-5", "#..#\n##.."),
        (framed("", &written("", "X", ","), ","), "margin", "columns: 1-10", board),
        ("|████  ██|".into(), "two characters", "width: 4", "##.#"),
        ("|# #   # #|".into(), "two characters", "width: 5", "##.##"),
        (upside_down.into(), "cells above it", "top row: last", board),
        (format!("....##....\n..........\n{plain}"), "cells above it", "rows: 3-5", board),
        (
            "1 ⬛ ⬜ ⬜ ⬜\n2 ⬛ ⬛ ⬜ ⬛".into(),
            "row numbers",
            "columns: 2-5, empty: ⬜",
            "#...\n##.#",
        ),
    ] {
        let error = outcome(&text).expect_err(&text);
        let readings = offered(&error);
        assert!(error.contains(cause) && readings.len() > 1, "{error}");
        assert!(readings.contains(&(choice.to_owned(), rows.to_owned())), "{error}");
        for (choice, rows) in readings {
            for chosen in [format!("{text}\n{choice}"), format!("{choice}\n{text}")] {
                assert_eq!(outcome(&chosen).as_ref(), Ok(&rows), "{chosen}");
            }
        }
    }
}

#[test]
fn a_line_of_choices_gives_the_width_of_a_board_on_one_line() {
    let cells = "0".repeat(170) + &written("0", "1", "").replace('\n', "");
    assert!(outcome(&cells).unwrap_err().contains("`width: 10`"));
    assert_all_read([&*format!("{cells}\nwidth: 10"), &format!("Width: 10,,,\n{cells}")], &ROWS);
}

#[test]
fn a_screen_gives_its_stack_without_the_piece_in_play() {
    let read = |text| read_board(text, None).map(|read| (read.board.stack_rows(), read.notes));
    let stack = vec!["#...".to_owned(), "#...".to_owned(), "#...".to_owned()];
    let beside_the_stack = "|[]#### .|\n|[]#### .|\n|[] . . .|";
    assert_eq!(read(beside_the_stack), Ok((stack.clone(), vec![BoardNote::FallingPiece(1)])));
    let in_digits = "╎   1 1  ╎\n│ 0 1 1 0│\n│ 0 0 0 0│\n│ 1 0 0 0│\n│ 1 0 0 0│\n│ 1 0 0 0│";
    assert_eq!(read(in_digits), Ok((stack.clone(), vec![BoardNote::FallingPiece(1)])));
    let ghost_alone = "│▒▒ · · ·│\n│▒▒░░░░ ·│\n│▒▒░░░░ ·│";
    assert_eq!(read(ghost_alone), Ok((stack, vec![BoardNote::Outline])));
    let at_rest = read("│ ·████ ·│\n│▒▒████ ·│").unwrap();
    assert_eq!(at_rest, (vec![".##.".to_owned(), "###.".to_owned()], vec![]));
}

#[test]
fn a_line_end_after_an_open_bracket_is_no_cell() {
    assert!(outcome("[,1] [\n│#.\n.#│").is_err());
}

/// A reader that searched on from every repeat would take hours over these, and not a moment.
#[test]
fn long_repetitive_texts_are_refused() {
    for piece in ["/* ", "[", "[]", "|", "1;", "\" ", "v115@", "%25", "# a\n"] {
        let text = piece.repeat((1 << 20) / piece.len());
        assert!(read_board(&text, None).is_err(), "{piece}");
    }
    let many_fumens = format!("v115@{}A {}", "?".repeat(1 << 19), "v115@A ".repeat(1 << 16));
    assert!(read_board(&many_fumens, None).is_err());
}

#[test]
fn what_is_left_out_or_odd_gets_a_note() {
    let text = "2024-01-05\n#.........\n##########\n..........\ntop row: first";
    let read = read_board(text, None).unwrap();
    let expected = [BoardNote::Heading(1), BoardNote::FullRow(3), BoardNote::EmptyRowBelow(4)];
    assert_eq!(read.notes, expected);
    assert_eq!(read.board.columns()[..2], [0b10, 0]);
    assert_eq!(read_board("1,0,0,0,", None).unwrap().notes, [BoardNote::BlankMargin]);
    assert_eq!(
        read_board("|████  ██|", Size::new(4, 4).ok()).unwrap().board.columns(),
        [1, 1, 0, 1]
    );
}

#[test]
fn errors_show_the_place_and_the_cause() {
    let mut wrong = Vec::new();
    for (text, size, line, column, cause) in [
        ("#...\r\n##?#", None, 2, 3, "unknown mark `?`"),
        ("#.?.\n##.#", None, 1, 3, "unknown mark `?`"),
        ("#..\n##.#\n##.#", None, 1, 4, "has 3 cells"),
        ("#...\n##.##\n##.#", None, 2, 5, "has 5 cells"),
        ("#...\n## #", None, 2, 3, "a blank between"),
        ("1,0,0,0\n1,10,0,1", None, 2, 3, "more than one cell"),
        ("[[1,0,0,0],\n[1,1,0,1]", None, 1, 1, "never closed"),
        ("1 0 0 0 0 0 0 0 0 0 3\n2 5 5 0 0 0 0 0 0 0 3", None, 1, 1, "`columns: 2-11`"),
        (",A,B,C,D\n0,6,q.0,,4.0\n1,7,,,3", None, 2, 5, "unknown mark `q`"),
        ("[X][?][ ][ ]\n[X][X][ ][X]", None, 1, 5, "unknown mark `?`"),
        ("1 #...\n5 ##.#", None, 1, 1, "not numbered in order"),
        ("   0  1  ...  8  9\n0  1  0  ...  0  1\n1  1  1  ...  0  1", None, 1, 10, "left out"),
        ("[[0 0 0 ... 0 0 0]\n ...\n [1 1 1 ... 1 0 1]]", None, 1, 9, "left out"),
        ("[,1] [,2] [,3] [,4]\n[1,] 1 0 0 0\n     [,5]\n[1,] 1", None, 3, 1, "more columns"),
        (
            " Columns 1 through 4\n1 0 0 0\n Columns 5 through 8\n1 0 0 1",
            None,
            3,
            1,
            "more columns",
        ),
        ("A = [1 0 0 0; 1 1 0 1]';", None, 1, 23, "transposed"),
        ("A = [1 0 0 0; 1 1 0; 1 1 0 1]", None, 1, 20, "has 3 cells"),
        ("18 |# . . .|  18 |# T . .|", None, 1, 19, "a second board"),
        (" 0 1 2 3\n|# . . .|\nThen\n 0 1 2 3\n|# T . .|", None, 5, 1, "a second board"),
        ("|#...\n|##.#|\n|##.#|", None, 1, 1, "unknown mark `|`"),
        ("|##.#|\n|##.#|\n|#...", None, 3, 1, "unknown mark `|`"),
        ("|[] Paused .|\n|[][][] .[][]|", None, 1, 5, "hide some cells"),
        ("|[] . . .|\n|[][]**[]|", None, 2, 6, "hide some cells"),
        ("│ ·▒▒ · ·│\n└ · · · ·┘", None, 2, 2, "only the top"),
        ("│ ·▒▒ · ·│\r\n└ · · · ·┘", None, 2, 2, "only the top"),
        (&"0011".repeat(50), None, 1, 1, "200 cells in one row"),
        (&"0011".repeat(50), Size::new(15, 20).ok(), 1, 1, "a width that divides them"),
        ("..AABBCC..\n##..#..###", None, 1, 3, "unknown mark `A`"),
        ("#..\n#..", None, 1, 4, "4 to 32 columns"),
        (&"#...\n".repeat(61), None, 61, 1, "4 to 60 rows"),
        ("#....", Size::new(4, 4).ok(), 1, 5, "the size is 4x4"),
        (&"#...\n".repeat(5), Size::new(4, 4).ok(), 5, 1, "has 5 rows"),
        ("// nothing\n", None, 1, 1, "no board"),
    ] {
        match read_board(text, size) {
            Err(it)
                if (it.line(), it.column()) == (line, column) && it.to_string().contains(cause) => {
            }
            other => wrong.push(format!(
                "{text}\n{:?}",
                other.map(|it| it.board.stack_rows()).map_err(|it| it.to_string())
            )),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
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
        // Cells are drawn at random here, so some may float.
        text += "top row: first";
        let bytes = match utf16 {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            false => text.clone().into_bytes(),
        };
        let read = read_board(&decode_text(&bytes), Some(board.size())).map(|read| read.board);
        prop_assert_eq!(read, Ok(board), "{}", text);
    }

    #[test]
    fn a_labelled_table_of_colours_reads_back(
        board in boards(),
        rows in 1..=20_usize,
        colours in any::<[u8; 32]>(),
        between in prop::sample::select(&[" ", "\t", ",", " | "]),
        (first_row, first_column) in (0..=1_usize, 0..=1_usize),
        counts_down in any::<bool>(),
    ) {
        let all: Vec<String> = board.rows().collect();
        let rows = &all[all.len().saturating_sub(rows)..];
        let width = board.size().width();
        let labels = (0..width).map(|x| format!("{between}{}", first_column + x));
        let mut text = format!("row{}\n", labels.collect::<String>());
        for (y, row) in rows.iter().enumerate() {
            text += &(first_row + if counts_down { rows.len() - 1 - y } else { y }).to_string();
            for (x, cell) in row.chars().enumerate() {
                let colour = if cell == '#' { 1 + colours[(x + y) % 32] % 7 } else { 0 };
                text += &format!("{between}{colour}");
            }
            text += "\n";
        }
        let read = |text: &str| read_board(&format!("{text}\ntop row: first"), None).map(|read| read.board);
        prop_assert_eq!(read(&text), Ok(read(&format!("{}\ncolumns: 1-{width}, width: {width}", rows.join("\n"))).unwrap()), "{}", text);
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

#[test]
fn a_slip_in_the_first_or_last_row_is_refused_in_every_layout() {
    let boards =
        [["..#.......", "###.######"], ["0030000000", "8880888888"], ["..T.......", "GGG.GGGGGG"]];
    let slips: [fn(&str) -> String; 6] = [
        |row| format!("?{}", &row[1..]),
        |row| format!("{}q{}", &row[..4], &row[5..]),
        |row| format!("{}ab{}", &row[..4], &row[6..]),
        |row| format!("{row}{}", &row[..1]),
        |row| row[..9].to_owned(),
        |row| row[..3].to_owned(),
    ];
    let layouts = [
        ("", "", "", "\n"),
        ("", ",", "", "\n"),
        ("|", "", "|", "\n"),
        ("|", "|", "|", "\n"),
        ("[", ", ", "]", ", "),
        ("[", ", ", "]", ",\n"),
        ("  \"", "", "\"", ",\n"),
        ("# ", "", "", "\n"),
    ];
    for ([top, bottom], slip) in boards.into_iter().flat_map(|rows| slips.map(|slip| (rows, slip)))
    {
        for (left, between, right, line_end) in layouts {
            let line = |row: &str| {
                let cells: Vec<String> = row.chars().map(String::from).collect();
                format!("{left}{}{right}", cells.join(between))
            };
            let text = |rows: [&str; 4]| rows.map(line).join(line_end);
            assert!(outcome(&text([top, top, top, bottom])).is_ok());
            for text in [text([&slip(top), top, top, bottom]), text([top, top, top, &slip(bottom)])]
            {
                assert!(outcome(&text).is_err(), "{text}");
            }
        }
    }
}
