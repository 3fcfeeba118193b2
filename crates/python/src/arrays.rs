//! A board's cells and its legal drops as arrays of bytes, fast enough for every step of an environment.

use balok_core::{Board, Piece, Shape};

const WIDEST: usize = 32;

type Room = [i8; WIDEST + 4];

/// Sets the filled cells in a matrix of zeros that has `height` rows, top first.
///
/// They are signed, since NumPy would wrap a negative sum of unsigned cells round without a word.
#[inline]
pub(crate) fn fill_cells(board: &Board, height: usize, cells: &mut [i8]) {
    let cells = &mut cells[..board.size().width() * height];
    match board.size().width() {
        ..8 => fill_by_tiles::<4, 2>(board, cells),
        8..=16 => fill_by_tiles::<8, 2>(board, cells),
        _ => fill_by_tiles::<8, 4>(board, cells),
    }
}

/// A tile is eight rows of `COLUMNS` columns, in one word with a byte for each column. So one shift
/// and one mask give a row of it. `TILES` of them cover the width, and the last ones may overlap.
#[inline(always)]
fn fill_by_tiles<const COLUMNS: usize, const TILES: usize>(board: &Board, mut cells: &mut [i8]) {
    const LOWEST_BITS: u64 = u64::from_le_bytes([1; 8]);
    let (columns, width) = (board.columns(), board.columns().len());
    assert!(width >= COLUMNS, "checked once, so that no row needs a check of its own");
    let left = |tile: usize| (tile * COLUMNS).min(width - COLUMNS);
    for bottom in (0..board.stack_height()).step_by(8) {
        let mut tiles = [0; TILES];
        for (at, tile) in tiles.iter_mut().enumerate() {
            let own = columns[left(at)..][..COLUMNS].iter();
            *tile = own.rfold(0, |tile, column| tile << 8 | (column >> bottom) & 0xff);
        }
        for y in 0..8 {
            let Some(start) = cells.len().checked_sub(width) else { return };
            let (above, row) = cells.split_at_mut(start);
            for (at, tile) in tiles.iter().enumerate() {
                let bytes = (tile >> y & LOWEST_BITS).to_le_bytes();
                let own = row[left(at)..][..COLUMNS].iter_mut();
                own.zip(bytes).for_each(|(cell, byte)| *cell = byte.cast_signed());
            }
            cells = above;
        }
    }
}

/// Sets `mask[rotation * width + column]` for each of [`Board::placements`], without dropping any.
#[inline]
pub(crate) fn fill_drops(board: &Board, piece: Piece, mask: &mut [i8]) {
    let (width, room) = (board.size().width(), room_above(board));
    for (rotation, mask) in piece.rotations().zip(mask.chunks_exact_mut(width)) {
        mask.copy_from_slice(&fits(&room, piece.shape(rotation))[..width]);
    }
}

/// Whether there is any of [`Board::placements`].
#[inline]
pub(crate) fn has_a_drop(board: &Board, piece: Piece) -> bool {
    let room = room_above(board);
    piece.rotations().any(|it| fits(&room, piece.shape(it)) != [0; WIDEST])
}

/// The empty rows above each column. Beyond the wall there are none.
#[inline]
fn room_above(board: &Board) -> Room {
    let mut room = [0; _];
    for (x, room) in room[..board.size().width()].iter_mut().enumerate() {
        *room = (board.size().height() - board.column_height(x)) as i8;
    }
    room
}

/// 1 for each column at which a shape fits.
#[inline]
fn fits(room: &Room, shape: &Shape) -> [i8; WIDEST] {
    let mut fits = [1; WIDEST];
    for (x, cells) in shape.columns().iter().enumerate() {
        // From this column's lowest cell to the top of the piece.
        let needed = shape.height() as i8 - cells.trailing_zeros() as i8;
        for (fits, &room) in fits.iter_mut().zip(&room[x..][..WIDEST]) {
            *fits &= i8::from(room >= needed);
        }
    }
    fits
}
