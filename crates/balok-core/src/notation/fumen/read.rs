//! From a fumen to pages.

use super::action::Action;
use super::digits::Reader;
use super::field::Field;
use super::paste::{self, Paste};
use super::quiz::Caption;
use super::{HEIGHT, MOST_PAGES, Page, WIDTH, comment};
use crate::notation::text::{Source, at_odds_with};
use crate::{Board, BoardNote, Message, Placement, ReadBoard, Size, TextError};

const LEAST_HEIGHT: usize = 20;

/// Reads a fumen of version 115 or 110, bare, in a link or in a sentence. It has from 1 to 10,000 pages.
///
/// ```
/// let pages = balok_core::read_fumen("https://fumen.zui.jp/?v115@bhF8NeAgH")?;
/// assert_eq!(pages[0].board.rows().last().unwrap(), "######....");
/// # Ok::<(), balok_core::TextError>(())
/// ```
pub fn read_fumen(text: &str) -> Result<Vec<Page>, TextError> {
    let source = Source::new(text);
    pages(&source, &paste::unwrap(&source)?)
}

/// The board of a fumen's first page, at `size` if one is asked for.
pub(in crate::notation) fn first_board(
    source: &Source<'_>,
    size: Option<Size>,
) -> Result<ReadBoard, TextError> {
    let paste = paste::unwrap(source)?;
    let Page { board, full_rows, .. } = pages(source, &paste)?.swap_remove(0);
    let (place, size) = (&source.text[paste.start..], size.unwrap_or(board.size()));
    let at_odds = |found| source.error(place, at_odds_with(size, found));
    if size.width() != WIDTH {
        return Err(at_odds(
            Message::new("fumen-width", "a fumen is {width} columns wide").with("width", WIDTH),
        ));
    }
    if size.height() < board.stack_height() {
        return Err(at_odds(
            Message::new("fumen-height", "the fumen's stack is {rows} rows high")
                .with("rows", board.stack_height()),
        ));
    }
    let note = (full_rows > 0).then(|| BoardNote::FullRow(source.line_of(place)));
    let board = Board::from_columns(size, board.columns().iter().copied());
    Ok(ReadBoard { board, notes: note.into_iter().collect() })
}

fn pages(source: &Source<'_>, paste: &Paste) -> Result<Vec<Page>, TextError> {
    let mut reader = Reader::new(source.text, paste);
    let (mut field, mut caption) = (Field::default(), Caption::default());
    let mut pages = Vec::new();
    let mut repeats = 0;
    while pages.is_empty() || repeats > 0 || !reader.is_done() {
        let may_be_over = !pages.is_empty() && repeats == 0 && reader.is_between_words();
        let mut read_page = || {
            repeats = match repeats {
                0 => field.read_changes(&mut reader, paste.height)?,
                _ => repeats - 1,
            };
            Action::read(&mut reader, paste.height)
        };
        // Words all but never make a page, so what follows a whole fumen and is none is prose.
        let action = match read_page() {
            Err(_) if may_be_over => break,
            read => read?,
        };
        if pages.len() == MOST_PAGES {
            return Err(reader.error(
                Message::new("fumen-many-pages", "the fumen has more than {most} pages")
                    .with("most", MOST_PAGES),
            ));
        }
        if action.has_comment {
            caption = Caption::parse(&comment::read(&mut reader)?);
        }
        pages.push(page(&field, action.placement, &caption));
        field.turn_page(action);
        caption.turn_page(action);
    }
    Ok(pages)
}

fn page(field: &Field, placement: Option<Placement>, caption: &Caption) -> Page {
    let columns = field.columns();
    let full = columns.iter().fold(u64::MAX, |all, column| all & column);
    let full_rows = full.count_ones() as usize;
    let placement = placement.and_then(|placement| without_rows(placement, full));
    let piece_top = placement.map_or(0, |placement| placement.y() + placement.shape().height());
    let size = |height: usize| {
        Size::new(WIDTH, height.max(LEAST_HEIGHT)).expect("a fumen's field is within the limits")
    };
    let cleared = Board::from_columns(size(HEIGHT), columns);
    let height = cleared.stack_height().max(piece_top);
    Page {
        board: Board::from_columns(size(height), cleared.columns().iter().copied()),
        placement,
        comment: caption.comment.clone(),
        hold: caption.quiz.as_ref().and_then(|quiz| quiz.hold),
        queue: caption.quiz.iter().flat_map(|quiz| quiz.queue()).collect(),
        full_rows,
    }
}

/// Where a piece is once the rows of a mask are removed, unless it has a cell in one.
fn without_rows(placement: Placement, rows: u64) -> Option<Placement> {
    let beneath = (rows & ((1 << placement.y()) - 1)).count_ones() as usize;
    let is_whole = placement.coordinates().iter().all(|(_, y)| rows >> y & 1 == 0);
    let y = placement.y() - beneath;
    is_whole.then(|| Placement::new(placement.piece(), placement.rotation(), placement.column(), y))
}
