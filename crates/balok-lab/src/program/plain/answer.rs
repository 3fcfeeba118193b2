//! The text of the line protocol: a position out, and `ROTATION COLUMN` back.

use balok_core::{Board, Message, Piece, Placement, Position, Rotation};

/// What a program is sent for one move.
pub(crate) fn question(position: &Position) -> String {
    let (board, piece) = (position.board(), position.queue()[0]);
    let (width, height) = (board.size().width(), board.size().height());
    let next = match &position.queue()[1..] {
        [] => "-".to_owned(),
        pieces => Piece::letters(pieces),
    };
    format!("{width} {height} {piece} {next}\n{board}")
}

/// A move as a program wrote it. It may be illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) rotation: i64,
    pub(crate) column: i64,
    /// It may be empty, and has not been made printable.
    pub(crate) reason: String,
}

impl Answer {
    /// Reads two whole numbers and any words after them, with blanks or a comma between.
    pub(crate) fn read(line: &str) -> Option<Self> {
        let (rotation, rest) = number(line.trim_start())?;
        let (column, reason) = number(rest)?;
        Some(Self { rotation, column, reason: reason.to_owned() })
    }

    /// Where the piece comes to rest, or why it cannot be dropped there.
    pub(crate) fn placement(&self, board: &Board, piece: Piece) -> Result<Placement, Message> {
        let Ok(turns @ 0..4) = usize::try_from(self.rotation) else {
            return Err(Message::new("program-no-rotation", "a rotation is 0, 1, 2 or 3"));
        };
        let rotation = Rotation::new(turns);
        let last = board.size().width() - piece.shape(rotation).width();
        let Some(column) = usize::try_from(self.column).ok().filter(|&it| it <= last) else {
            let through_the_wall = Message::new(
                "program-through-wall",
                "in rotation {rotation} the {piece} has its leftmost cell in columns 0 to {last}",
            );
            return Err(through_the_wall
                .with("rotation", rotation)
                .with("piece", piece)
                .with("last", last));
        };
        board.drop_piece(piece, rotation, column).ok_or_else(|| {
            let above_the_top = Message::new(
                "program-above-top",
                "there the {piece} would rest with a cell above row 0, so it does not fit",
            );
            above_the_top.with("piece", piece)
        })
    }
}

/// The number that a text starts with, and what follows its blanks or comma.
fn number(text: &str) -> Option<(i64, &str)> {
    let end = text.find(|it: char| it.is_whitespace() || it == ',').unwrap_or(text.len());
    let (digits, rest) = (&text[..end], text[end..].trim_start());
    Some((digits.parse().ok()?, rest.strip_prefix(',').unwrap_or(rest).trim_start()))
}

#[cfg(test)]
mod tests {
    use balok_core::{Rules, Size, read_board};

    use super::*;

    fn board() -> Board {
        read_board("#...\n#...\n#...\n##.#", Size::new(4, 4).ok()).unwrap().board
    }

    #[test]
    fn a_question_is_a_line_of_sizes_and_pieces_and_then_every_row() {
        let ask = |queue| question(&Position::new(Rules::classic(board().size()), &board(), queue));
        assert_eq!(ask(&[Piece::T]), "4 4 T -\n#...\n#...\n#...\n##.#\n");
        assert!(ask(&[Piece::T, Piece::S, Piece::Z]).starts_with("4 4 T SZ\n#"));
    }

    #[test]
    fn an_answer_is_two_whole_numbers_and_a_reason() {
        let read = |line| Answer::read(line).map(|it| (it.rotation, it.column, it.reason));
        for line in ["1 12", " 1\t 12", "1,12", "1, 12", "1 , 12,"] {
            assert_eq!(read(line), Some((1, 12, String::new())), "{line}");
        }
        assert_eq!(read("0,-3, 2 rows, no hole"), Some((0, -3, "2 rows, no hole".into())));
        for line in ["", "1", "1 2.5", "1 2x", "1,,2", "column 1 2", "1 99999999999999999999"] {
            assert_eq!(read(line), None, "{line}");
        }
    }

    #[test]
    fn a_repeated_shape_is_legal_and_a_move_off_the_board_says_why_not() {
        let play = |line, piece| Answer::read(line).unwrap().placement(&board(), piece);
        assert_eq!(play("3 2", Piece::I), Ok(Placement::new(Piece::I, Rotation::new(1), 2, 0)));
        for (line, cause) in [
            ("4 1", "0, 1, 2 or 3"),
            ("-1 1", "0, 1, 2 or 3"),
            ("0 3", "columns 0 to 2"),
            ("0 -1", "columns 0 to 2"),
            ("0 0", "above row 0"),
        ] {
            assert!(play(line, Piece::O).unwrap_err().to_string().contains(cause), "{line}");
        }
    }
}
