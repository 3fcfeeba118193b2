//! What happens to a game from outside, and how a replay file writes it.

use crate::Input;
use crate::game::TimedAttack;

/// Longer than any game, and short enough that no sum of times overflows.
pub(super) const LONGEST: u64 = 1 << 48;

const LETTERS: [(Input, char); 9] = [
    (Input::Left, 'L'),
    (Input::Right, 'R'),
    (Input::Down, 'D'),
    (Input::Turn, 'T'),
    (Input::Drop, 'X'),
    (Input::TurnBack, 'B'),
    (Input::Hold, 'H'),
    (Input::Sink, 'S'),
    (Input::HalfTurn, 'F'),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// `L`, by its letter.
    Input(Input),
    /// `l`: the same move with no key press of its own, as by a held key.
    Unpressed(Input),
    /// `V`: gravity takes the piece of an imported game a row down.
    Fall,
    /// `WL`: a press that did not move the piece by itself.
    Idle(Input),
    /// `K1` or `K0`: from here on the repeats of held keys are told from presses, or are not.
    TellsRepeats(bool),
    /// `G4`: rows of garbage.
    Garbage(u32),
    /// `A4/0/333`: rows of garbage, and the milliseconds until they are on their way and can rise.
    TimedAttack(TimedAttack),
    /// `P`: a player takes over an imported game.
    TakeOver,
}

impl Event {
    /// The first version of the format that has it.
    pub(super) fn version(self) -> u64 {
        match self {
            Self::Fall => 4,
            Self::Input(Input::HalfTurn)
            | Self::Unpressed(_)
            | Self::Idle(_)
            | Self::TellsRepeats(_)
            | Self::TimedAttack(_)
            | Self::TakeOver => 3,
            Self::Input(_) | Self::Garbage(_) => 1,
        }
    }

    /// Its text, when it happens at this time.
    pub(super) fn text(self, time: u64) -> String {
        let letter =
            |input| LETTERS.iter().find(|it| it.0 == input).expect("every input has a letter").1;
        match self {
            Self::Input(input) => letter(input).into(),
            Self::Unpressed(input) => letter(input).to_ascii_lowercase().into(),
            Self::Fall => "V".into(),
            Self::Idle(input) => format!("W{}", letter(input)),
            Self::TellsRepeats(tells) => format!("K{}", u8::from(tells)),
            Self::Garbage(rows) => format!("G{rows}"),
            Self::TimedAttack(TimedAttack { rows, arrival, ready }) => {
                format!("A{rows}/{}/{}", arrival.saturating_sub(time), ready.saturating_sub(time))
            }
            Self::TakeOver => "P".into(),
        }
    }

    /// Reads the milliseconds since the event `before` and then an event's text. It gives the event's time.
    pub(super) fn parse(token: &str, before: u64) -> Option<(u64, Self)> {
        let later =
            |time: u64, wait: &str| Some(time.saturating_add(wait.parse().ok()?).min(LONGEST));
        let (wait, text) = token.split_at(token.find(|it: char| it.is_ascii_alphabetic())?);
        let time = later(before, wait)?;
        let event = match text.split_at(1) {
            ("G", rows) => Self::Garbage(rows.parse().ok()?),
            ("A", numbers) => {
                let [rows, arrival, ready] =
                    numbers.split('/').collect::<Vec<_>>().try_into().ok()?;
                let (arrival, ready) = (later(time, arrival)?, later(time, ready)?);
                Self::TimedAttack(TimedAttack { rows: rows.parse().ok()?, arrival, ready })
            }
            ("W", letter) => Self::Idle(LETTERS.iter().find(|it| letter.parse() == Ok(it.1))?.0),
            ("K", digit @ ("0" | "1")) => Self::TellsRepeats(digit == "1"),
            ("V", "") => Self::Fall,
            ("P", "") => Self::TakeOver,
            (letter, "") => LETTERS.iter().find_map(|&(input, own)| {
                let pressed = letter.starts_with(own).then_some(Self::Input(input));
                pressed.or(letter
                    .starts_with(own.to_ascii_lowercase())
                    .then_some(Self::Unpressed(input)))
            })?,
            _ => return None,
        };
        Some((time, event))
    }
}
