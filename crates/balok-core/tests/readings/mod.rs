//! What the board reader makes of a text, as a user sees it.

/// The rows of the stack, one to a line, or the error.
pub(crate) fn outcome(text: &str) -> Result<String, String> {
    let read = balok_core::read_board(text, None).map_err(|error| error.to_string())?;
    Ok(read.board.stack_rows().join("\n"))
}

/// Each line that an error says to add, and the stack that it shows for it.
pub(crate) fn offered(error: &str) -> Vec<(String, String)> {
    let reading = |part: &str| {
        let choice = part.split('`').next().unwrap().to_owned();
        let rows = part.lines().filter_map(|line| line.strip_prefix("    "));
        (choice, rows.skip_while(|row| !row.contains('#')).collect::<Vec<_>>().join("\n"))
    };
    error.split("For this board, add the line `").skip(1).map(reading).collect()
}
