//! A piece as ten columns, so that it can be laid on a modern board with no branch or index.

use crate::{Piece, Placement, Rotation, Size};

const WIDTH: usize = Size::MODERN.width();

/// For each piece and rotation, its columns from entry `WIDTH` on, with empty ones on both sides.
static SPREAD: [[[u32; 2 * WIDTH]; 4]; 7] = {
    let mut table = [[[0; _]; 4]; 7];
    let mut entry = 0;
    while entry < 7 * 4 * 4 {
        let (piece, turns, cell) = (entry / 16, entry / 4 % 4, entry % 4);
        let (x, y) = Piece::ALL[piece].shape(Rotation::new(turns)).cell(cell);
        table[piece][turns][WIDTH + x] |= 1 << y;
        entry += 1;
    }
    table
};

/// Ten columns with a piece added. No row is removed.
#[inline(always)]
pub fn with_piece(columns: &[u32; WIDTH], placement: Placement) -> [u32; WIDTH] {
    let spread = &SPREAD[placement.piece() as usize][placement.rotation().turns()];
    let cells = &spread[WIDTH - placement.column().min(WIDTH)..][..WIDTH];
    std::array::from_fn(
        #[inline(always)]
        |x| columns[x] | cells[x] << (placement.y() % 32),
    )
}

/// Removes the full rows from ten columns, and counts them.
#[inline(always)]
pub fn clear_rows(columns: &mut [u32; WIDTH]) -> u32 {
    let mut full = columns.iter().fold(u32::MAX, |all, column| all & column);
    let count = full.count_ones();
    while full != 0 {
        let below = (1 << full.ilog2()) - 1;
        *columns = columns.map(
            #[inline(always)]
            |column| column & below | column >> 1 & !below,
        );
        full &= below;
    }
    count
}
