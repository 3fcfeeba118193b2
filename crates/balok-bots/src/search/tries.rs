//! How many placements a search tries.
//!
//! A try is one rotation in one column between the walls, whether or not the piece then fits under
//! the top. So the count needs no board, and costs the kernels next to nothing.

use balok_core::Piece;

/// For each piece, in the order IOTSZJL: its rotations, and the sum of (shape's width - 1) over them. A shape
/// `w` wide has `width - w + 1` places. A table is faster here than a `match`, since pieces come at random.
const SWEEPS: [(u64, u64); 7] = [(2, 3), (1, 1), (4, 6), (2, 3), (2, 3), (4, 6), (4, 6)];

/// The tries that it takes to sweep each of some pieces once across a board.
#[inline]
pub(crate) fn to_sweep(pieces: &[Piece], width: usize) -> u64 {
    let sweeps = pieces.iter().map(|&piece| SWEEPS[piece as usize]);
    sweeps.map(|(rotations, lost)| rotations * width as u64 - lost).sum()
}

#[test]
fn on_an_empty_board_every_try_fits() {
    for (width, piece) in (4..=32).flat_map(|width| Piece::ALL.map(|it| (width, it))) {
        let board = balok_core::Board::empty(balok_core::Size::new(width, 4).unwrap());
        assert_eq!(to_sweep(&[piece], width), board.placements(piece).count() as u64);
    }
}
