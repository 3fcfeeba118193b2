//! A trained model, and its file.

use balok_core::Size;
use balok_core::formats::{Envelope, EnvelopeError};

use super::inputs::{input_count, shared_start};
use super::network::{FIRST, Network, Row, SECOND};

const VERSION: u32 = 2;
const ENVELOPE: Envelope = Envelope::new("balok-model\n", VERSION, 4);

/// What `balok train` learns about one size of board.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    size: Size,
    pub(crate) discount: f32,
    /// The logarithms of the risks that play exceeds on half of its moves, and on one in twenty.
    pub(crate) usual_risk: i32,
    pub(crate) high_risk: i32,
    pub(crate) network: Network,
}

/// Why some bytes are not a model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// It is some other kind of file.
    #[error("this is not a Balok model")]
    Foreign,
    /// A later release wrote it, in this version of the format.
    #[error(
        "this model has version {0}, and this Balok reads version {VERSION}; it needs a newer Balok"
    )]
    Newer(u32),
    /// It is a model, with this fault.
    #[error("this model is damaged: {0}; copy or train it again")]
    Damaged(&'static str),
}

impl From<EnvelopeError> for ModelError {
    fn from(cause: EnvelopeError) -> Self {
        match cause {
            EnvelopeError::Foreign => Self::Foreign,
            EnvelopeError::Newer(version) => Self::Newer(version),
            EnvelopeError::Damaged(fault) => Self::Damaged(fault),
        }
    }
}

/// A model of a network, with the logarithms of its usual and its high risk.
pub fn new_model(size: Size, discount: f32, risks: [i32; 2], network: Network) -> Model {
    assert_eq!(network.first.len(), input_count(size));
    let [usual_risk, high_risk] = risks;
    Model { size, discount, usual_risk, high_risk, network }
}

impl Model {
    /// The size that it was trained on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Writes the model's file. Numbers are little-endian, and a CRC-32 of the rest comes last.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Network { first, second, second_bias, output, output_bias } = &self.network;
        let header = [self.size.width() as u32, self.size.height() as u32, self.discount.to_bits()];
        let words = [self.usual_risk, self.high_risk, *output_bias]
            .into_iter()
            .chain(*second_bias)
            .chain(*output);
        let weights = second.iter().flatten().chain(first.iter().flat_map(|row| &row.0));
        let mut bytes = Vec::new();
        bytes.extend(header.into_iter().flat_map(u32::to_le_bytes));
        bytes.extend(words.flat_map(i32::to_le_bytes));
        bytes.extend(weights.flat_map(|weight| weight.to_le_bytes()));
        ENVELOPE.seal(&bytes)
    }

    /// Reads a model's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let cut_short = ModelError::Damaged("it is cut short");
        let (version, rest) = ENVELOPE.open(bytes)?;
        let (words, weights) = rest.split_at_checked(4 * (6 + 2 * SECOND)).ok_or(cut_short)?;
        let words: Vec<i32> = words.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect();
        let size = Size::new(words[0] as usize, words[1] as usize);
        let size = size.map_err(|_| ModelError::Damaged("its size is outside the limits"))?;
        let discount = f32::from_bits(words[2] as u32);
        if !(discount > 0.0 && discount <= 1.0) {
            return Err(ModelError::Damaged("its discount is not a finite number from 0 to 1"));
        }
        // Version 1 has no shared inputs. With rows of zeros for them, it gives the risks that it did.
        let stored = if version == 1 { shared_start(size) } else { input_count(size) };
        if weights.len() != 2 * FIRST * (SECOND + stored) {
            return Err(ModelError::Damaged("its length does not match its size"));
        }
        let weight = |at: usize| i16::from_le_bytes([weights[2 * at], weights[2 * at + 1]]);
        let row =
            |input: usize| Row(std::array::from_fn(|unit| weight(FIRST * (SECOND + input) + unit)));
        let mut first: Vec<Row> = (0..stored).map(row).collect();
        first.resize(input_count(size), Row([0; FIRST]));
        let network = Network {
            first,
            second: Box::new(std::array::from_fn(|pair| {
                std::array::from_fn(|at| weight(2 * SECOND * pair + at))
            })),
            second_bias: std::array::from_fn(|unit| words[6 + unit]),
            output: std::array::from_fn(|unit| words[6 + SECOND + unit]),
            output_bias: words[5],
        };
        Ok(new_model(size, discount, [words[3], words[4]], network))
    }
}
