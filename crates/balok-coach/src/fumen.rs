//! Decisions and reviews as fumens, with the words as comments.

use balok_bots::Decision;
use balok_core::{FumenError, Page, Placement, Position, write_fumen};

use crate::{Judgement, Narrator};

impl Narrator {
    /// The position with its pieces and the bot's move, then a page for each move of its plan.
    pub fn fumen(&self, decision: &Decision) -> Result<String, FumenError> {
        let mut position = *decision.position();
        let Some(choice) = decision.choice().map(|choice| &decision.candidates()[choice]) else {
            return write_fumen(&[page(&position, None, self.reason(decision))]);
        };
        let mut comment = self.reason(decision);
        let pages = [&choice.placement].into_iter().chain(&choice.plan).map(|&placement| {
            let page = page(&position, Some(placement), std::mem::take(&mut comment));
            position.play(placement.into()).expect("a plan is legal");
            page
        });
        write_fumen(&pages.collect::<Vec<_>>())
    }

    /// A page for each move of a game, with its grade and, if there was a better one, the reason.
    pub fn review_fumen(
        &self,
        judgements: impl IntoIterator<Item = Judgement>,
    ) -> Result<String, FumenError> {
        let pages = judgements.into_iter().map(|judgement| {
            let played = judgement.played.map(|at| judgement.decision.candidates()[at].placement);
            let mut comment = self.grade(judgement.grade);
            comment.extend(judgement.better().map(|_| format!(". {}", self.judgement(&judgement))));
            page(judgement.decision.position(), played, comment)
        });
        write_fumen(&pages.collect::<Vec<_>>())
    }
}

fn page(position: &Position, placement: Option<Placement>, comment: String) -> Page {
    let mut page = Page::new(*position.board());
    (page.placement, page.comment) = (placement, comment);
    (page.hold, page.queue) = (position.hold(), position.queue().to_vec());
    page
}
