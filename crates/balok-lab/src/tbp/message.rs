//! The messages, and their values in Balok's terms. The names of the fields are the protocol's.

use std::collections::BTreeMap;

use balok_core::{Landing, Piece, Placement, Position, Rotation, Rules, Spin};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: Value,
    },
    Start(Start),
    Suggest,
    /// A [`Move`], kept in the words that it came in.
    Play {
        r#move: Value,
    },
    NewPiece {
        piece: Letter,
    },
    /// Balok's own, under TETR.IO's rules: the rows of garbage that are now on their way.
    Incoming {
        rows: u32,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum FromBot {
    /// Nothing here is used, so nothing here can be wrong.
    Info {
        #[serde(default)]
        name: Value,
        #[serde(default)]
        version: Value,
        #[serde(default)]
        author: Value,
        #[serde(default)]
        features: Value,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: Value,
    },
    Suggestion {
        /// Each is a [`Move`], or else it is passed over.
        moves: Vec<Value>,
        #[serde(default)]
        move_info: Value,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Letter(pub(super) Piece);

impl TryFrom<String> for Letter {
    type Error = balok_core::ParsePieceError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl From<Letter> for String {
    fn from(letter: Letter) -> Self {
        letter.0.to_string()
    }
}

#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Start {
    pub(super) hold: Option<Letter>,
    pub(super) queue: Vec<Letter>,
    #[serde(default)]
    pub(super) combo: u64,
    #[serde(default)]
    pub(super) back_to_back: bool,
    /// Balok's own, under TETR.IO's rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) back_to_back_chain: Option<u8>,
    /// From the floor up.
    pub(super) board: Vec<Vec<Option<String>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    randomizer: Option<Dealer>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Dealer {
    SevenBag {
        bag_state: Vec<Letter>,
    },
    GeneralBag {
        current_bag: BTreeMap<Letter, u32>,
        filled_bag: BTreeMap<Letter, u32>,
    },
    #[serde(other)]
    Unknown,
}

impl Start {
    pub(super) fn of(position: &Position) -> Self {
        let (board, letters) =
            (position.board(), |pieces: &[Piece]| pieces.iter().copied().map(Letter).collect());
        let row = |y| {
            (0..board.size().width())
                .map(|x| board.is_filled(x, y).then(|| "G".to_owned()))
                .collect()
        };
        Self {
            hold: position.hold().map(Letter),
            queue: letters(position.queue()),
            combo: position.streak().combo.into(),
            back_to_back: position.streak().back_to_back,
            back_to_back_chain: position.rules().counts_runs().then_some(position.streak().chain),
            board: (0..board.size().height()).map(row).collect(),
            randomizer: position.bag().map(|left| Dealer::SevenBag { bag_state: letters(&left) }),
        }
    }

    /// What is left in the bag after the queue, if the game says that it has one of seven.
    pub(super) fn bag(&self) -> Option<Vec<Piece>> {
        self.randomizer.as_ref()?.left()
    }
}

impl Dealer {
    /// What is left in the bag, if it is one of seven.
    fn left(&self) -> Option<Vec<Piece>> {
        match self {
            Self::SevenBag { bag_state } => Some(bag_state.iter().map(|letter| letter.0).collect()),
            Self::GeneralBag { current_bag, filled_bag } if filled_bag.values().eq(&[1; 7]) => {
                Some(
                    current_bag
                        .iter()
                        .filter(|&(_, &count)| count > 0)
                        .map(|(letter, _)| letter.0)
                        .collect(),
                )
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(super) struct Move {
    location: Location,
    #[serde(default, with = "SpinName")]
    spin: Spin,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Spin", rename_all = "lowercase")]
enum SpinName {
    None,
    Mini,
    Full,
}

/// `x` and `y` are those of the cell that the piece turns about.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
struct Location {
    r#type: Letter,
    orientation: Orientation,
    x: i64,
    y: i64,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Orientation {
    North,
    East,
    South,
    West,
}

/// Where that cell is, from the shape's bottom left corner.
fn centre(piece: Piece, rotation: Rotation) -> (i64, i64) {
    let unturned = (i64::from(piece != Piece::O), 0);
    let turn =
        |(x, y): (i64, i64), turns| (y, piece.shape(Rotation::new(turns)).width() as i64 - 1 - x);
    (0..rotation.turns()).fold(unturned, turn)
}

impl Move {
    pub(super) fn of(Landing { placement, spin }: Landing) -> Self {
        use Orientation::*;
        let (x, y) = centre(placement.piece(), placement.rotation());
        let location = Location {
            r#type: Letter(placement.piece()),
            orientation: [North, East, South, West][placement.rotation().turns()],
            x: placement.column() as i64 + x,
            y: placement.y() as i64 + y,
        };
        Self { location, spin }
    }

    /// The move in a message, or what is wrong with it.
    pub(super) fn read(words: &Value) -> Result<Self, String> {
        Self::deserialize(words).map_err(|cause| cause.to_string())
    }

    /// `None` if it reaches through the left wall or the floor.
    pub(super) fn landing(self, rules: Rules) -> Option<Landing> {
        let Location { r#type: Letter(piece), orientation, x, y } = self.location;
        let rotation = Rotation::new(orientation as usize);
        let (dx, dy) = centre(piece, rotation);
        let (x, y) = (x.checked_sub(dx)?.try_into().ok()?, y.checked_sub(dy)?.try_into().ok()?);
        // Some games count the spins of other pieces. Under rules that do not, they are plain moves.
        let spin = if piece == Piece::T || rules.has_all_spins() { self.spin } else { Spin::None };
        Some(Landing { placement: Placement::new(piece, rotation, x, y), spin })
    }
}

/// The type of a line that is no valid message, or nothing if it does not even have one.
pub(super) fn type_of(line: &str) -> String {
    let object: Value = serde_json::from_str(line).unwrap_or_default();
    object["type"].as_str().unwrap_or_default().to_owned()
}

pub(super) fn to_line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_orientation_has_the_protocols_cells() {
        let north = [
            (Piece::I, [(-1, 0), (0, 0), (1, 0), (2, 0)]),
            (Piece::O, [(0, 0), (0, 1), (1, 0), (1, 1)]),
            (Piece::T, [(-1, 0), (0, 0), (0, 1), (1, 0)]),
            (Piece::L, [(-1, 0), (0, 0), (1, 0), (1, 1)]),
            (Piece::J, [(-1, 0), (-1, 1), (0, 0), (1, 0)]),
            (Piece::S, [(-1, 0), (0, 0), (0, 1), (1, 1)]),
            (Piece::Z, [(-1, 1), (0, 0), (0, 1), (1, 0)]),
        ];
        for (piece, mut offsets) in north {
            for orientation in ["north", "east", "south", "west"] {
                let json = serde_json::json!({ "location": { "type": Letter(piece), "orientation": orientation, "x": 4, "y": 9 } });
                let landing =
                    serde_json::from_value::<Move>(json).unwrap().landing(Rules::VERSUS).unwrap();
                let mut cells =
                    landing.placement.coordinates().map(|(x, y)| (x as i64 - 4, y as i64 - 9));
                cells.sort();
                offsets.sort();
                assert_eq!(cells, offsets, "{piece} {orientation}");
                assert_eq!(Move::of(landing).landing(Rules::VERSUS), Some(landing));
                offsets = offsets.map(|(x, y)| (y, -x));
            }
        }
    }
}
