//! Colours and glyphs. Text keeps the terminal's own colours, so it reads on any background, and
//! every kind of cell has a glyph of its own, so colour is never the only signal.

use balok_coach::{Grade, piece_colour};
use balok_core::Piece;
use ratatui::style::{Color, Style};

use crate::store::settings::Colours;

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dim();
pub(super) const INVERSE: Style = Style::new().reversed();

/// What a cell of the board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Empty,
    /// The stack, with no colour of its own.
    Stack,
    Locked(Piece),
    Active(Piece),
    /// Where the active piece would land.
    Ghost(Piece),
    /// Another placement to look at: a hint, or the best so far.
    Mark,
    /// A cell that the coach speaks of.
    Meant,
    /// A full row about to go.
    Flash,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    colours: Colours,
    pub(super) ascii: bool,
}

impl Theme {
    pub(super) fn new(colours: Colours, ascii: bool) -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let colours = match colours {
            Colours::Auto if !variable("NO_COLOR").is_empty() => Colours::None,
            Colours::Auto
                if cfg!(windows) || ["truecolor", "24bit"].contains(&&*variable("COLORTERM")) =>
            {
                Colours::TrueColor
            }
            Colours::Auto if variable("TERM").contains("256") => Colours::Indexed,
            Colours::Auto => Colours::Basic,
            chosen => chosen,
        };
        // The theme has decided. Left to itself, crossterm would obey NO_COLOR over the settings.
        crossterm::style::force_color_output(true);
        Self { colours, ascii }
    }

    fn tint(self, [red, green, blue]: [u8; 3], basic: Color) -> Style {
        let level = |value: u8| value.saturating_sub(35) / 40;
        match self.colours {
            Colours::TrueColor => PLAIN.fg(Color::Rgb(red, green, blue)),
            Colours::Indexed => {
                PLAIN.fg(Color::Indexed(16 + 36 * level(red) + 6 * level(green) + level(blue)))
            }
            Colours::Basic => PLAIN.fg(basic),
            Colours::Auto | Colours::None => PLAIN,
        }
    }

    pub(super) fn piece(self, piece: Piece) -> Style {
        let basic = match piece {
            Piece::I => Color::Cyan,
            Piece::O => Color::Yellow,
            Piece::T => Color::Magenta,
            Piece::S => Color::Green,
            Piece::Z => Color::Red,
            Piece::J => Color::LightBlue,
            Piece::L => Color::LightRed,
        };
        self.tint(piece_colour(piece), basic)
    }

    pub(super) fn good(self) -> Style {
        self.piece(Piece::S).bold()
    }

    pub(super) fn bad(self) -> Style {
        self.piece(Piece::Z).bold()
    }

    pub(super) fn grade(self, grade: Grade) -> Style {
        match grade {
            Grade::Best | Grade::Good => self.good(),
            Grade::Inaccuracy => self.piece(Piece::J).bold(),
            Grade::Mistake => self.piece(Piece::L).bold(),
            _ => self.bad(),
        }
    }

    /// The two characters of a cell.
    pub(super) fn cell(self, look: Look) -> (&'static str, Style) {
        let glyph = |unicode, ascii| if self.ascii { ascii } else { unicode };
        let is_plain = self.colours == Colours::None;
        match look {
            Look::Empty => (glyph(" ·", " ."), DIM),
            Look::Stack => (glyph("▒▒", "[]"), if is_plain { PLAIN } else { DIM }),
            Look::Locked(piece) => {
                (glyph(if is_plain { "▒▒" } else { "██" }, "[]"), self.piece(piece))
            }
            Look::Active(piece) => (glyph("██", "##"), self.piece(piece)),
            Look::Ghost(piece) => {
                (glyph(if is_plain { "::" } else { "░░" }, "::"), self.piece(piece))
            }
            Look::Mark => ("<>", self.good()),
            Look::Meant => ("**", self.piece(Piece::O).bold()),
            Look::Flash => ("==", BOLD.reversed()),
        }
    }
}

/// What stands for a character on a terminal with ASCII only.
pub(super) fn to_ascii(symbol: char) -> char {
    match symbol {
        '│' => '|',
        '─' => '-',
        '└' | '┘' | '┌' | '┐' => '+',
        '╎' => ':',
        '·' => '.',
        '◄' => '<',
        '►' => '>',
        '▲' => '^',
        '█' | '▇' | '▆' | '▅' => '#',
        '▄' | '▃' => '=',
        '▂' | '▁' => '_',
        '▀' => '"',
        _ => '?',
    }
}
