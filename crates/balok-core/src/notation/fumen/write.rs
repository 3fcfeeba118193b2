//! From pages to a fumen.

use std::ops::Range;

use super::action::{Action, is_low_enough};
use super::comment::{self, MOST_CHARACTERS};
use super::digits::{BASE, Writer};
use super::field::Field;
use super::quiz::{Caption, Quiz};
use super::{HEIGHT, MOST_PAGES, Page, WIDTH};
use crate::{Board, Placement};

/// Why some pages cannot be written as a fumen. Pages count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    /// There is nothing to write.
    #[error("a fumen needs at least one page")]
    NoPages,
    /// There are this many pages, which is more than can be read back.
    #[error("a fumen has at most {MOST_PAGES} pages, not {0}")]
    TooManyPages(usize),
    /// A board is not 10 wide.
    #[error("a fumen is {WIDTH} columns wide, but the board of page {page} has {width}")]
    #[non_exhaustive]
    Width {
        /// The page at fault.
        page: usize,
        /// The width of its board.
        width: usize,
    },
    /// A stack or a piece is above fumen's 23 rows.
    #[error("a fumen is {HEIGHT} rows high, but the stack or piece of page {page} needs {height}")]
    #[non_exhaustive]
    Height {
        /// The page at fault.
        page: usize,
        /// The rows that it needs.
        height: usize,
    },
    /// A piece has a cell beyond the right wall.
    #[error("the piece of page {page} reaches through the wall")]
    #[non_exhaustive]
    ThroughWall {
        /// The page at fault.
        page: usize,
    },
    /// A queue does not fit in a comment.
    #[error("the queue of page {page} does not fit in a comment's {MOST_CHARACTERS} characters")]
    #[non_exhaustive]
    QueueTooLong {
        /// The page at fault.
        page: usize,
    },
}

/// Writes pages as `v115@…`. Boards may be of any height, so long as their cells fit in 23 rows.
/// A piece may poke one row above those, if the format has a place for it.
///
/// Every piece locks. A board that follows from the page before keeps the colours of the pieces
/// played, and any other is grey. A hold or a queue is written as a quiz. A comment is cut to
/// 4,095 characters, of which one that is not an ASCII letter or digit takes up to 12.
///
/// ```
/// use balok_core::{Page, read_board, write_fumen};
///
/// let page = Page::new(read_board("######....", None)?.board);
/// assert_eq!(write_fumen(&[page])?, "v115@bhF8NeAgH");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_fumen(pages: &[Page]) -> Result<String, FumenError> {
    match pages.len() {
        0 => return Err(FumenError::NoPages),
        count if count > MOST_PAGES => return Err(FumenError::TooManyPages(count)),
        _ => pages.iter().zip(1..).try_for_each(|(page, number)| check(page, number))?,
    }
    let fields = fields(pages);
    let is_unchanged = |(handed_on, shown): &(Field, Field)| handed_on == shown;
    let mut writer = Writer::default();
    let mut carried = Some(Caption::default());
    let mut repeats = 0;
    for (index, (page, (handed_on, shown))) in pages.iter().zip(&fields).enumerate() {
        if repeats > 0 {
            repeats -= 1;
        } else {
            handed_on.write_changes(shown, &mut writer);
            if handed_on == shown {
                let later = fields[index + 1..].iter().take(BASE - 1);
                repeats = later.take_while(|pair| is_unchanged(pair)).count();
                writer.number(repeats, 1);
            }
        }
        let text = caption_text(page);
        let text = comment::cut_to_fit(&text);
        let mut caption = Caption::parse(text);
        let has_comment = carried.as_ref() != Some(&caption);
        let action = Action { has_comment, has_guideline_colours: index == 0, ..locking(page) };
        action.write(&mut writer);
        if has_comment {
            comment::write(text, &mut writer);
        }
        // Other readers garble the words after a quiz as they carry it over, so it is written anew.
        let carries_over = caption.quiz.is_none() || caption.comment.is_empty();
        caption.turn_page(action);
        carried = carries_over.then_some(caption);
    }
    Ok(writer.finish())
}

impl Page {
    /// Cuts a page that is too tall for a fumen down to 23 rows: the highest ones that hold its
    /// piece. It gives the rows that are kept, from the floor, or `None` if the page fits as it is.
    pub fn crop_to_fit(&mut self) -> Option<Range<usize>> {
        if !self.is_too_tall() {
            return None;
        }
        let beneath_the_piece = self.placement.map_or(usize::MAX, |piece| piece.y());
        let floor = (self.rows_needed() - HEIGHT).min(beneath_the_piece);
        let kept = self.board.columns().iter().map(|column| column >> floor & ((1 << HEIGHT) - 1));
        self.board = Board::from_columns(self.board.size(), kept);
        self.placement = self
            .placement
            .map(|it| Placement::new(it.piece(), it.rotation(), it.column(), it.y() - floor));
        Some(floor..floor + HEIGHT)
    }

    fn is_too_tall(&self) -> bool {
        self.board.stack_height() > HEIGHT || !self.placement.is_none_or(is_low_enough)
    }

    fn rows_needed(&self) -> usize {
        self.cells_of_the_piece().map(|(_, y)| y + 1).fold(self.board.stack_height(), usize::max)
    }

    fn cells_of_the_piece(&self) -> impl Iterator<Item = (usize, usize)> {
        self.placement.iter().flat_map(|placement| placement.coordinates())
    }
}

fn check(page: &Page, number: usize) -> Result<(), FumenError> {
    let width = page.board.size().width();
    if width != WIDTH {
        return Err(FumenError::Width { page: number, width });
    }
    if page.cells_of_the_piece().any(|(x, _)| x >= WIDTH) {
        return Err(FumenError::ThroughWall { page: number });
    }
    if page.is_too_tall() {
        return Err(FumenError::Height { page: number, height: page.rows_needed() });
    }
    let quiz = Quiz::text(page.hold, &page.queue);
    if comment::cut_to_fit(&quiz) != quiz {
        return Err(FumenError::QueueTooLong { page: number });
    }
    Ok(())
}

fn locking(page: &Page) -> Action {
    Action { placement: page.placement, locks: true, ..Action::default() }
}

/// For each page, the field that the page before hands on and the field that it shows.
fn fields(pages: &[Page]) -> Vec<(Field, Field)> {
    let mut field = Field::default();
    let step = |page: &Page| {
        let handed_on = field;
        if field.columns() != page.board.columns() {
            field = Field::in_grey(&page.board);
        }
        let shown = field;
        field.turn_page(locking(page));
        (handed_on, shown)
    };
    pages.iter().map(step).collect()
}

fn caption_text(page: &Page) -> String {
    // A comment that looks like a quiz goes behind an empty one, lest it give the page a queue.
    if page.hold.is_none() && page.queue.is_empty() && Quiz::parse(&page.comment).is_none() {
        return page.comment.clone();
    }
    let separator = if page.comment.is_empty() { "" } else { ";" };
    format!("{}{separator}{}", Quiz::text(page.hold, &page.queue), page.comment)
}
