//! Users' text, made safe to show.

/// The text with U+FFFD in place of each character that a terminal would obey, that XML forbids, or
/// that turns the text around it backwards.
///
/// ```
/// assert_eq!(balok_core::printable("a\x1b[2Jb"), "a\u{fffd}[2Jb");
/// ```
pub fn printable(text: &str) -> String {
    let is_hazard = |character: char| {
        let breaks_or_turns_lines =
            matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_no_character = matches!(character, '\u{fffe}' | '\u{ffff}');
        character.is_control() || breaks_or_turns_lines || is_no_character
    };
    text.replace(is_hazard, "\u{fffd}")
}
