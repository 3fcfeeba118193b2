//! Where a piece that turns by SRS can go, and how it gets there.

mod flood;
mod lane;
mod perft;
mod search;
mod spins;
mod spread;
#[cfg(test)]
mod tests;

pub use self::flood::{Source, flood, map_width};
pub use self::lane::Lane;
pub use self::perft::{Spins, perft, perft_under};
pub(crate) use self::search::{fewest_steps, shortest_path};
pub use self::spread::{clear_rows, with_piece};
use crate::falling::Falling;
use crate::rules::Turning;
use crate::{Board, Landing, Placement, Size};

const WIDEST: usize = *Size::WIDTHS.end();

/// Every landing of a piece that enters a field with hidden rows: by rotation, column, spin and height.
pub(crate) fn landings(
    board: &Board,
    turning: Turning,
    entering: Falling,
    landings: &mut Vec<Landing>,
) {
    let (piece, entry) = (entering.placement().piece(), entering.placement().y());
    let source = Source::for_stack(board.stack_height() as u32, entry as u32);
    let ceiling = if source == Source::Sky { 0 } else { u64::MAX << board.size().height() };
    let mut columns = [0; WIDEST];
    let columns = &mut columns[..board.size().width()];
    columns.iter_mut().zip(board.columns()).for_each(|(slot, column)| *slot = column | ceiling);
    let found = |rotation, x, spin, rows: u64| {
        let landing = |y| Landing { placement: Placement::new(piece, rotation, x, y), spin };
        landings.extend(set_bits(rows & !ceiling).map(landing));
    };
    if columns.len() <= Size::MODERN.width() {
        flood::<_, { map_width(Size::MODERN.width()) }>(columns, piece, source, turning, found);
    } else {
        flood::<_, { map_width(WIDEST) }>(columns, piece, source, turning, found);
    }
}

/// The numbers of the bits that are set, lowest first.
#[inline(always)]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
