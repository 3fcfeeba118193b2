//! The pieces that a position starts with. Flags come before what a fumen's quiz says.

use anyhow::Result;
use balok_core::{Message, Page, Piece, Position, Rules};
use clap::Args;

use super::Letters;
use crate::failure::{bad_input, refusal};

#[derive(Args, Debug)]
pub(crate) struct PieceFlags {
    /// The piece to place first: I, O, T, S, Z, J or L [default: the one in a fumen's quiz]
    #[arg(long)]
    piece: Option<Piece>,

    /// The pieces that come next, such as SZI [default: those of a fumen's quiz]
    #[arg(long, value_name = "LETTERS")]
    next: Option<Letters>,

    /// Under modern rules, the held piece
    #[arg(long, value_name = "PIECE")]
    hold: Option<Piece>,
}

impl PieceFlags {
    pub(crate) fn next(&self) -> Option<&[Piece]> {
        self.next.as_ref().map(|Letters(next)| &next[..])
    }

    /// A page's position, with at most `most_next` pieces after the first. `usual` is the first
    /// piece if nothing else names one.
    pub(crate) fn position(
        &self,
        rules: Rules,
        page: &Page,
        usual: Option<Piece>,
        most_next: usize,
    ) -> Result<Position> {
        if self.hold.is_some() && !rules.has_hold() {
            let name = rules.rule_set();
            return Err(bad_input!(
                "rules-no-hold",
                "the rules `{name}` have no hold; give --rules modern",
                name = name
            ));
        }
        let first = self.piece.or(page.queue.first().copied()).or(usual);
        let next = match self.next() {
            Some(next) if next.len() > most_next => {
                return Err(bad_input!(
                    "next-too-long",
                    "--next: expected up to {most_next} pieces",
                    most_next = most_next
                ));
            }
            Some([_, ..]) if first.is_none() => {
                return Err(refusal(Message::new(
                    "start-next-alone",
                    "say which piece comes before --next, such as `--piece T`",
                )));
            }
            Some(next) => next,
            None => page.queue.get(1..).unwrap_or_default(),
        };
        let queue: Vec<Piece> =
            first.into_iter().chain(next.iter().copied().take(most_next)).collect();
        Ok(Position::new(rules, &page.board, &queue).with_hold(self.hold.or(page.hold)))
    }
}
