//! Boards in a program's brackets: a bracket or a string for each row, or one bracket for all.

use super::mark::{Mark, unquoted};
use super::row::{FEWEST_CELLS, Row, check_not_shortened, is_board_row};
use super::text::{Source, TextError, characters};
use super::tokens::{CLOSERS, OPENERS, is_separator, tokens};
use crate::Message;

/// The rows of the matrix in the text, or `None` if the text holds no matrix.
pub(super) fn rows<'a>(source: &Source<'a>) -> Result<Option<Vec<Row<'a>>>, TextError> {
    let tokens: Vec<&str> = source.lines().flat_map(tokens).collect();
    match (0..tokens.len()).find(|&at| opens_nested(&tokens[at..])) {
        Some(start) => nested_rows(source, &tokens[start..]).map(Some),
        None => flat_rows(source, &tokens),
    }
}

/// Whether the tokens start with a bracket around rows, unlike `board[5][10]`, the `(` of
/// `array([[`, or a row of quoted cells.
fn opens_nested(tokens: &[&str]) -> bool {
    let [outer, first, second, ..] = tokens else { return false };
    let row_in_brackets = first.starts_with(OPENERS)
        && !second.starts_with(OPENERS)
        && !is_row_string(second)
        && !second.starts_with(CLOSERS);
    let row_in_quotes = is_row_string(first) && !second.starts_with(':');
    outer.starts_with(OPENERS) && (row_in_brackets || row_in_quotes)
}

fn is_row_string(token: &str) -> bool {
    unquoted(token).is_some_and(|string| characters(string).count() >= FEWEST_CELLS)
}

/// The rows of JSON, Python, NumPy, Java or C: `[[1, 0], [1, 1]]` or `["#.", "##"]`.
fn nested_rows<'a>(source: &Source<'a>, tokens: &[&'a str]) -> Result<Vec<Row<'a>>, TextError> {
    let unclosed =
        || source.error(tokens[0], Message::new("board-unclosed", "this bracket is never closed"));
    let mut at = 1;
    let mut rows = Vec::new();
    loop {
        let token = *tokens.get(at).ok_or_else(unclosed)?;
        if token.starts_with(CLOSERS) {
            break;
        } else if token.starts_with(OPENERS) {
            let length = tokens[at..].iter().position(|t| t.starts_with(CLOSERS));
            let end = at + length.ok_or_else(unclosed)?;
            check_not_shortened(source, &tokens[at..end])?;
            rows.push(Row::new(token, fields(source, &tokens[at..=end])));
            at = end;
        } else if let Some(string) = unquoted(token) {
            rows.push(Row::new(token, characters(string).collect()));
        } else if !is_separator(token) {
            check_not_shortened(source, &[token])?;
            return Err(source.error(
                token,
                Message::new("board-no-row", "expected a row in brackets or quotes here"),
            ));
        }
        at += 1;
    }
    if let Some(more) = tokens[at..].iter().find(|token| token.starts_with(OPENERS)) {
        return Err(source.error(
            more,
            Message::new("board-after-matrix", "more follows the matrix; keep one board a file"),
        ));
    }
    settle_blank_fields(&mut rows);
    Ok(rows)
}

/// The cells between a row's brackets. Where a comma has no cell on one side, the blanks are one.
fn fields<'a>(source: &Source<'a>, row: &[&'a str]) -> Vec<&'a str> {
    let field = |(index, pair): (usize, &[&'a str])| {
        let (is_first, is_last) = (index == 0, index + 2 == row.len());
        if !is_separator(pair[1]) && !is_last {
            return Some(pair[1]);
        }
        let gap = &source.text[source.offset(pair[0]) + pair[0].len()..source.offset(pair[1])];
        // A gap with a comment or a line's end in it is no cell.
        let is_blank_cell = (pair[0] == "," || (is_first && !is_last)) && is_spaces(gap);
        is_blank_cell.then_some(gap)
    };
    row.windows(2).enumerate().filter_map(field).collect()
}

fn is_spaces(field: &str) -> bool {
    field.bytes().all(|byte| byte == b' ')
}

/// Java prints a blank cell bare, as in `[#,  ,  , #]`. Elsewhere a spare comma means nothing.
fn settle_blank_fields(rows: &mut [Row<'_>]) {
    let written = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !is_spaces(cell));
    let has = |mark: Mark| written().any(|cell| Mark::of(cell) == Some(mark));
    // A comma at the end of a row is followed by one blank at most, unless a blank cell is there.
    let is_surely_blank = |row: &Row<'_>| {
        let Some((last, others)) = row.cells.split_last() else { return false };
        *last == "  " || others.iter().any(|cell| is_spaces(cell))
    };
    let has_empty_mark = has(Mark::Empty) || has(Mark::Blank);
    if has_empty_mark || (has(Mark::LetterO) && !rows.iter().any(is_surely_blank)) {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !is_spaces(cell)));
    }
}

/// The rows of MATLAB, Octave or Julia, where a `;` or a line's end ends a row: `[1 0; 1 1]`.
fn flat_rows<'a>(
    source: &Source<'a>,
    tokens: &[&'a str],
) -> Result<Option<Vec<Row<'a>>>, TextError> {
    let is_bracket = |token: &&str| token.starts_with(['[', ']', '{', '}']);
    let brackets: Vec<usize> = (0..tokens.len()).filter(|&at| is_bracket(&tokens[at])).collect();
    let holds_cells = |pair: &&[usize]| {
        let cells = tokens[pair[0]..pair[1]].iter().filter(|token| Mark::of(token).is_some());
        tokens[pair[0]].starts_with(OPENERS) && cells.count() >= FEWEST_CELLS
    };
    let mut matrices = brackets.windows(2).filter(holds_cells);
    // With several, each is a row on a line of its own.
    let (Some(&[open, close]), None) = (matrices.next(), matrices.next()) else { return Ok(None) };
    let (start, end) = (source.offset(tokens[open]), source.offset(tokens[close]));
    let (before, after) = (&source.text[..start], &source.text[end + 1..]);
    let mut outside = [before, after].into_iter().flat_map(|text| text.split(['\n', '\r']));
    let is_alone_on_line = !source.text[start..end].contains(['\n', '\r', ';'])
        && !before.trim_end().ends_with(['=', '(']);
    if is_alone_on_line || outside.any(is_board_row) || tokens[close].starts_with(OPENERS) {
        return Ok(None);
    }
    if after.starts_with(['\'', '.']) {
        return Err(source.error(
            after,
            Message::new(
                "board-transposed",
                "the matrix is transposed; write it one row after another",
            ),
        ));
    }
    // NumPy breaks a flat array wherever its line is full.
    let lines_are_rows = !before.ends_with("array(");
    let mut rows = vec![Row::new(tokens[open], Vec::new())];
    for pair in tokens[open..close].windows(2) {
        let (previous, token) = (pair[0], pair[1]);
        let gap = &source.text[source.offset(previous)..source.offset(token)];
        let starts_line = gap.contains(['\n', '\r']);
        // At a line's end, MATLAB's `...` carries a row over.
        if !starts_line {
            check_not_shortened(source, &[previous])?;
        }
        if previous == ";" || (lines_are_rows && starts_line && previous != "...") {
            rows.push(Row::new(token, Vec::new()));
        }
        if let Some(row) = rows.last_mut().filter(|_| !is_separator(token) && token != "...") {
            row.cells.push(token);
        }
    }
    rows.retain(|row| !row.cells.is_empty());
    Ok(Some(rows))
}
