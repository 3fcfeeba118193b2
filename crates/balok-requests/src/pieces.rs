//! The pieces that a position starts with. What is asked for comes before what a fumen's quiz says.

use std::str::FromStr;

use balok_core::{Message, Page, Piece, Position, Rules, read_pieces};
use serde::Deserialize;

use crate::rules::{refuse_if, too_many_next};
use crate::{Refusal, text};

/// Some pieces, by their letters.
#[derive(Clone, Debug)]
pub struct Letters(pub Vec<Piece>);

impl FromStr for Letters {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let most = Position::LONGEST_QUEUE;
        match read_pieces(text) {
            Ok(pieces) if pieces.len() <= most => Ok(Self(pieces)),
            Ok(_) => Err(format!("expected at most {most} pieces")),
            Err(_) => Err("expected some of the letters I, O, T, S, Z, J and L".into()),
        }
    }
}

/// The piece in play, the next ones and the held one.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default)]
pub struct PiecesRequest {
    /// The piece to place first: I, O, T, S, Z, J or L [default: the one in a fumen's quiz]
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(deserialize_with = "text::some")]
    pub piece: Option<Piece>,

    /// The pieces that are known to come after it, such as SZI [default: those of a fumen's quiz]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LETTERS"))]
    #[serde(deserialize_with = "text::some")]
    pub next: Option<Letters>,

    /// Under modern rules, the held piece
    #[cfg_attr(feature = "clap", arg(long, value_name = "PIECE"))]
    #[serde(deserialize_with = "text::some")]
    pub hold: Option<Piece>,
}

impl PiecesRequest {
    /// The first of a queue, and the rest.
    pub fn of_queue(queue: &[Piece]) -> Self {
        let next = queue.get(1..).map(|next| Letters(next.to_vec()));
        Self { piece: queue.first().copied(), next, hold: None }
    }

    /// The next pieces that were asked for.
    pub fn next(&self) -> Option<&[Piece]> {
        self.next.as_ref().map(|Letters(next)| &next[..])
    }

    /// A page's position, with at most `most_next` pieces after the first. Its queue may be empty.
    pub fn position(
        &self,
        rules: Rules,
        page: &Page,
        most_next: usize,
    ) -> Result<Position, Refusal> {
        let cause =
            Message::new("rules-no-hold", "the rules `{name}` have no hold; choose modern rules");
        refuse_if(self.hold.is_some() && !rules.has_hold(), "hold", rules, cause)?;
        let first = self.piece.or(page.queue.first().copied());
        let next = match self.next() {
            Some(next) if next.len() > most_next => {
                return Err(Refusal::new("next", too_many_next(most_next)));
            }
            Some([_, ..]) if first.is_none() => {
                let cause = Message::new(
                    "start-next-alone",
                    "say which piece comes before the next ones, such as T",
                );
                return Err(Refusal::new("piece", cause));
            }
            Some(next) => next,
            None => page.queue.get(1..).unwrap_or_default(),
        };
        let queue: Vec<Piece> =
            first.into_iter().chain(next.iter().copied().take(most_next)).collect();
        Ok(Position::new(rules, &page.board, &queue).with_hold(self.hold.or(page.hold)))
    }

    /// The same for a question about a piece, so there has to be one. The piece that a fumen's page
    /// shows will do.
    pub(crate) fn position_with_a_piece(
        &self,
        rules: Rules,
        page: &Page,
        most_next: usize,
    ) -> Result<Position, Refusal> {
        let shown = page.placement.map(|it| it.piece());
        let Some(piece) = self.piece.or(page.queue.first().copied()).or(shown) else {
            let cause = Message::new(
                "start-no-piece",
                "say which piece to place, such as T, or give a fumen with a quiz",
            );
            return Err(Refusal::new("piece", cause));
        };
        Self { piece: Some(piece), ..self.clone() }.position(rules, page, most_next)
    }
}
