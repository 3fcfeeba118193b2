//! Reading and writing fumens.
//!
//! The cases are generated. Their answers come from the npm package `tetris-fumen` 1.1.3: `pages`
//! is what it reads from `fumen`, and `written` is what it writes for those pages.

use balok_core::{
    Board, BoardNote, FumenError, Page, Piece, Placement, Rotation, Size, is_fumen, read_board,
    read_fumen, read_pieces, write_fumen,
};
use proptest::prelude::*;
use proptest::{collection, option, sample};
use serde::Deserialize;

const SIX_CELLS: &str = "v115@bhF8NeAgH";

#[derive(Deserialize)]
struct Case {
    fumen: String,
    pages: Vec<Summary>,
    written: Option<String>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
struct Summary {
    height: usize,
    columns: Vec<u64>,
    piece: String,
    cells: Vec<(usize, usize)>,
    comment: String,
    hold: String,
    queue: String,
    full_rows: usize,
}

fn summary(page: &Page) -> Summary {
    let mut cells: Vec<_> = page.placement.iter().flat_map(|p| p.coordinates()).collect();
    cells.sort();
    Summary {
        height: page.board.size().height(),
        columns: page.board.columns().to_vec(),
        piece: page.placement.iter().map(|placement| placement.piece().letter()).collect(),
        cells,
        comment: page.comment.clone(),
        hold: page.hold.iter().map(|piece| piece.letter()).collect(),
        queue: page.queue.iter().map(|piece| piece.letter()).collect(),
        full_rows: page.full_rows,
    }
}

fn cases() -> impl Iterator<Item = Case> {
    include_str!("cases/fumen.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn page_with(change: impl FnOnce(&mut Page)) -> Page {
    let mut page = Page::new(Board::empty(size(10, 20)));
    change(&mut page);
    page
}

fn round_trip(pages: &[Page]) -> Vec<Page> {
    read_fumen(&write_fumen(pages).unwrap()).unwrap()
}

#[test]
fn reading_agrees_with_the_reference() {
    for case in cases() {
        let read: Vec<_> = read_fumen(&case.fumen).unwrap().iter().map(summary).collect();
        assert_eq!(read, case.pages, "{}", case.fumen);
    }
}

#[test]
fn writing_agrees_with_the_reference() {
    for case in cases().filter(|case| case.written.is_some()) {
        assert_eq!(write_fumen(&read_fumen(&case.fumen).unwrap()).ok(), case.written);
    }
}

#[test]
fn every_pasted_form_is_read() {
    let forms = [
        "v115@bhF8NeAgH",
        "m115@bhF8NeAgH",
        "d115@bhF8NeAgH",
        "D115@bhF8NeAgH",
        "v110@neF3tbA4G",
        "https://fumen.zui.jp/?v115@bhF8NeAgH",
        "http://fumen.zui.jp/?v115@bhF8NeAgH#english.js",
        "fumen.zui.jp/?v115@bhF8NeAgH",
        "https://harddrop.com/fumen/?m115@bhF8NeAgH",
        "http://www.harddrop.com/fumen/?d115@bhF8NeAgH",
        "https://knewjade.github.io/fumen-for-mobile/#?d=v115@bhF8NeAgH&lng=en",
        "https://knewjade.github.io/fumen-for-mobile/#?lng=en&d=v115%40bhF8%3FNeAgH",
        "https%3A%2F%2Ffumen.zui.jp%2F%3Fv115%2540bhF8%20NeAgH",
        "v115%40bhF8%3fNeAgH",
        "v115@bhF8?NeAgH?#top",
        "\u{feff}  v115@bh F8\r\n\tNe\u{200b}AgH\n",
        "\"v115@bhF8NeAgH\"",
        "'v115@bhF8NeAgH'",
        "“v115@bhF8NeAgH”",
        "<https://fumen.zui.jp/?v115@bhF8NeAgH>",
        "```text\nv115@bhF8NeAgH\n```",
        "// an opening\nv115@bhF8NeAgH",
        "?v115@bhF8NeAgH",
        "Try v115@bhF8NeAgH and tell me",
        "Is it v115@bhF8NeAgH? I think so.",
        "Look (https://fumen.zui.jp/?v115@bhF8?NeAgH), it is mine.",
        "My opening:\nv115@bhF8\nNeAgH.\nThanks!",
        "[v115@bhF8NeAgH](https://fumen.zui.jp/?v115@bhF8NeAgH)",
        "sfinder percent --tetfu v115@bhF8NeAgH --patterns *p4",
        "v115@bhF8NeAgH -P 1 // the first",
        "# page: 1\n# XXXXXX____\nv115@bhF8NeAgH\n# another\n# v115@vhAAgH",
    ];
    let board = read_board("######....", None).unwrap().board;
    for form in forms {
        assert!(is_fumen(form), "{form}");
        assert_eq!(read_fumen(form), Ok(vec![Page::new(board)]), "{form}");
        assert_eq!(read_board(form, None).unwrap().board, board, "{form}");
    }
}

#[test]
fn boards_and_file_names_are_no_fumens() {
    let others = [
        "",
        "####..####",
        "// v115@bhF8NeAgH\n####..####",
        "v115@bhF8NeAgH\n####..####",
        "https://fumen.zui.jp/?v115@bhF8NeAgH\n1 1 1 1 0 0 1 1 1 1",
        "From v115@bhF8NeAgH\nLLLSSZZIIO\nooooooooot",
        "From v115@bhF8NeAgH\n0 1 2 3\n0 5 0 0 1\n1 5 5 0 2",
        "####..####\nv115@bhF8NeAgH",
        r#"{"fumen": "v115@bhF8NeAgH", "board": [[1, 0, 0, 1]]}"#,
        "board.txt",
        "v115",
        "v115@home.txt",
        "dev115@home",
        "boards/v115@bhF8NeAgH",
        "fumen.zui.jp/board.txt",
    ];
    for text in others {
        assert!(!is_fumen(text), "{text}");
    }
}

#[test]
fn an_error_has_a_place_and_a_cause() {
    let faults = [
        ("v114@bhF8NeAgH", (1, 1), "unknown fumen version `v114`"),
        ("https://fumen.zui.jp/?bhF8NeAgH", (1, 1), "there is no fumen here"),
        ("v115@bhF8\nN!AgH", (2, 2), "`!` cannot be part of a fumen"),
        ("v115%40bh%21", (1, 10), "`!` cannot be part of a fumen"),
        ("v115@", (1, 6), "cut short in a page's field"),
        ("v115@bhF8NeAg#top", (1, 14), "cut short in a page's piece"),
        ("v115@vhBAgH", (1, 12), "cut short in a page's piece"),
        ("v115@vhAAgWEAAA", (1, 16), "cut short in a page's comment"),
        ("v115@bhF8OeAgH", (1, 10), "more than its 240 cells"),
        ("v115@bhFANeAgH", (1, 8), "colour is out of range"),
        ("v115@vhAAgH!vhAAgH", (1, 12), "`!` cannot be part of a fumen"),
        ("v115@vhAAgHbhF8 was cut", (1, 17), "damaged"),
        ("v115@bhF8NeAgH or v115@vhAAgH", (1, 19), "a second fumen"),
        ("v115@vhARAA", (1, 9), "the I piece is off the field"),
        ("v115@vhAAg/", (1, 9), "flags are out of range"),
        ("v115@vhAAgWEA/////", (1, 14), "comment is out of range"),
    ];
    for (text, place, cause) in faults {
        assert!(is_fumen(text), "{text}");
        let error = read_fumen(text).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_fumen_that_is_wrapped_between_pages_keeps_them_all() {
    assert_eq!(read_fumen("See v115@vhAAgH\nbhF8NeAgH here").unwrap().len(), 2);
}

#[test]
fn a_piece_may_poke_above_the_top_row() {
    let pages = read_fumen("v115@bhD8PeVil").unwrap();
    assert_eq!(pages[0].board.stack_rows(), ["####......"]);
    assert_eq!(pages[0].board.size().height(), 24);
    assert_eq!(summary(&pages[0]).cells, [(3, 22), (4, 22), (4, 23), (5, 22)]);
    assert_eq!(round_trip(&pages), pages);
}

#[test]
fn pages_are_limited() {
    let mut pages = vec![page_with(|_| ()); 10_000];
    assert_eq!(round_trip(&pages), pages);
    let error = read_fumen(&(write_fumen(&pages).unwrap() + "vhAAgH")).unwrap_err();
    assert!(error.to_string().contains("more than 10000 pages"), "{error}");
    pages.push(page_with(|_| ()));
    assert_eq!(write_fumen(&pages), Err(FumenError::TooManyPages(10_001)));
}

#[test]
fn what_a_fumen_cannot_hold_is_refused_with_the_reason() {
    let refusal = |page| write_fumen(&[page_with(|_| ()), page]).unwrap_err().to_string();
    let square =
        |x, y| page_with(|p| p.placement = Some(Placement::new(Piece::O, Rotation::SPAWN, x, y)));
    assert_eq!(write_fumen(&[]), Err(FumenError::NoPages));
    assert!(refusal(Page::new(Board::empty(Size::CLASSIC))).contains("page 2 has 15"));
    assert!(refusal(Page::new(Board::from_columns(size(10, 40), [1 << 23]))).contains("needs 24"));
    assert!(refusal(square(0, 22)).contains("needs 24"));
    assert!(refusal(square(9, 0)).contains("through the wall"));
    assert!(refusal(page_with(|page| page.queue = vec![Piece::T; 5000])).contains("queue"));
}

#[test]
fn a_long_comment_is_cut_between_characters() {
    let page = page_with(|page| page.comment = "🙂".repeat(400));
    assert_eq!(round_trip(&[page])[0].comment, "🙂".repeat(4095 / 12));
}

#[test]
fn a_quiz_with_a_comment_advances_and_keeps_its_blanks() {
    // `#Q=[](T)I;well done`, then an I and a T are played.
    let pages =
        read_fumen("v115@vhCxOYjAFLDmClcJSAVDEHBEooRBUoAVBJ4azB3oMD?EFbEmDPGdCA1wBAAA").unwrap();
    let queues: Vec<_> = pages.iter().map(|page| page.queue.clone()).collect();
    assert_eq!(queues, ["TI", "T", ""].map(|queue| read_pieces(queue).unwrap()));
    assert!(pages.iter().all(|page| page.comment == "well done"));
}

#[test]
fn a_board_is_refitted_to_the_size_asked_for() {
    let refitted = read_board(SIX_CELLS, Some(size(10, 40))).unwrap();
    assert_eq!(refitted, read_board("######....", Some(size(10, 40))).unwrap());
    let refusal = |text: &str, size| read_board(text, Some(size)).unwrap_err().to_string();
    assert!(refusal(SIX_CELLS, Size::CLASSIC).contains("10 columns wide, but the size is 15x20"));
    let tower = write_fumen(&[Page::new(Board::from_columns(size(10, 20), [0b11111]))]).unwrap();
    assert!(refusal(&tower, size(10, 4)).contains("5 rows high, but the size is 10x4"));
}

#[test]
fn a_full_row_is_noted() {
    assert_eq!(read_board("\nv115@bhJ8JeAgH", None).unwrap().notes, [BoardNote::FullRow(2)]);
}

fn any_piece() -> impl Strategy<Value = Piece> {
    sample::select(&Piece::ALL[..])
}

fn any_page() -> impl Strategy<Value = Page> {
    let columns = (0..=23_u32, any::<[u64; 10]>())
        .prop_map(|(height, columns)| columns.map(|column| column & ((1_u64 << height) - 1)));
    let placement =
        (any_piece(), 0..4_usize, 0..10_usize, 0..23_usize).prop_map(|(p, turns, x, y)| {
            let (rotation, shape) = (Rotation::new(turns), p.shape(Rotation::new(turns)));
            Placement::new(p, rotation, x.min(10 - shape.width()), y.min(23 - shape.height()))
        });
    let comment = prop_oneof![Just(String::new()), ".{0,8}", r"#Q=\[T?\]\(I?\)[SZ; ]{0,3}"];
    let quiz = (option::of(any_piece()), collection::vec(any_piece(), 0..3));
    (columns, option::of(placement), comment, quiz).prop_map(
        |(columns, placement, comment, quiz)| {
            let mut page = Page::new(Board::from_columns(size(10, 40), columns));
            (page.placement, page.comment, (page.hold, page.queue)) = (placement, comment, quiz);
            page
        },
    )
}

proptest! {
    #[test]
    fn what_is_written_is_read_back(pages in collection::vec(any_page(), 1..6)) {
        let contents = |pages: &[Page]| -> Vec<_> {
            pages.iter().map(|page| Summary { height: 0, ..summary(page) }).collect()
        };
        prop_assert_eq!(contents(&round_trip(&pages)), contents(&pages));
    }

    #[test]
    fn a_mutated_fumen_never_panics(
        mut fumen in sample::select(cases().map(|case| case.fumen).collect::<Vec<_>>()),
        edits in collection::vec((any::<sample::Index>(), "[A-Za-z0-9+/]|[%?#&@ é\n]{0,2}|.?"), 1..4),
    ) {
        for (index, replacement) in edits {
            let (at, old) = fumen.char_indices().nth(index.index(fumen.chars().count())).unwrap();
            fumen.replace_range(at..at + old.len_utf8(), &replacement);
        }
        let _ = read_board(&fumen, None);
        if let Ok(pages) = read_fumen(&fumen) {
            prop_assert_eq!(round_trip(&pages).len(), pages.len());
        }
    }
}
