//! A board's cells and its legal drops as arrays of bytes, fast enough for every step of an environment.

use balok_core::{Board, Piece};

const WIDEST: usize = 32;

/// Sets the filled cells in a matrix of zeros that has `height` rows, top first.
///
/// They are signed, since NumPy would wrap a negative sum of unsigned cells round without a word.
#[inline]
pub(crate) fn fill_cells(board: &Board, height: usize, cells: &mut [i8]) {
    match board.size().width() {
        ..8 => fill_by_tiles::<4>(board, height, cells),
        _ => fill_by_tiles::<8>(board, height, cells),
    }
}

/// A tile is eight rows of `COLUMNS` columns, in one word with a byte for each column. So one shift
/// and one mask give a row of it. The last tile may overlap the one before.
#[inline]
fn fill_by_tiles<const COLUMNS: usize>(board: &Board, height: usize, cells: &mut [i8]) {
    const LOWEST_BITS: u64 = u64::from_le_bytes([1; 8]);
    let width = board.size().width();
    for bottom in (0..board.stack_height().min(height)).step_by(8) {
        for left in (0..width).step_by(COLUMNS).map(|x| x.min(width - COLUMNS)) {
            let columns = board.columns()[left..][..COLUMNS].iter();
            let mut tile = columns.rfold(0, |tile, column| tile << 8 | (column >> bottom) & 0xff);
            for y in bottom..height.min(bottom + 8) {
                let row = (tile & LOWEST_BITS).to_le_bytes().map(u8::cast_signed);
                cells[(height - 1 - y) * width + left..][..COLUMNS]
                    .copy_from_slice(&row[..COLUMNS]);
                tile >>= 1;
            }
        }
    }
}

/// Sets `mask[rotation * width + column]` for each of [`Board::placements`], without dropping any.
#[inline]
pub(crate) fn fill_drops(board: &Board, piece: Piece, mask: &mut [i8]) {
    let (width, height) = (board.size().width(), board.size().height());
    // The empty rows above each column. Beyond the wall there are none.
    let mut room = [0; WIDEST + 4];
    for (x, room) in room[..width].iter_mut().enumerate() {
        *room = (height - board.column_height(x)) as i8;
    }
    for (rotation, mask) in piece.rotations().zip(mask.chunks_exact_mut(width)) {
        let (shape, mut fits) = (piece.shape(rotation), [1; WIDEST]);
        for (x, cells) in shape.columns().iter().enumerate() {
            // From this column's lowest cell to the top of the piece.
            let needed = shape.height() as i8 - cells.trailing_zeros() as i8;
            for (fits, &room) in fits.iter_mut().zip(&room[x..][..WIDEST]) {
                *fits &= i8::from(room >= needed);
            }
        }
        mask.copy_from_slice(&fits[..width]);
    }
}
