//! Decisions and reviews as fumens, with the words as comments.

use balok_bots::Decision;
use balok_core::{FumenError, Page, Placement, Position, write_fumen};

use crate::{Author, Judgement, Narrator, Plan, Plans};

impl Narrator {
    /// The position with its pieces and the bot's move, then a page for each move of its plan. A
    /// perfect clear that the plan passes over follows, from the position again.
    pub fn fumen(&self, decision: &Decision) -> Result<String, FumenError> {
        let Some(plans) = Plans::of(decision) else {
            return write_fumen(&[page(decision.position(), None, self.reason(decision))]);
        };
        let mut pages = pages_of(&plans.own, self.reason(decision));
        if let Some(perfect) = plans.passed_over() {
            pages.extend(pages_of(perfect, self.author(Author::PerfectClear)));
        }
        // The first page is read back as the position, so it is whole or it is refused.
        pages[1..].iter_mut().for_each(|page| self.fit(page));
        write_fumen(&pages)
    }

    /// A page for each move of a game, with its grade and, if there was a better one, the reason.
    /// A page that is too tall for a fumen shows the rows round its move, and says so.
    pub fn review_fumen(
        &self,
        judgements: impl IntoIterator<Item = Judgement>,
    ) -> Result<String, FumenError> {
        let pages = judgements.into_iter().map(|judgement| {
            let played = judgement.played.map(|at| judgement.decision.candidates()[at].placement);
            let mut comment = self.grade(judgement.grade);
            comment.extend(judgement.better().map(|_| format!(". {}", self.judgement(&judgement))));
            let mut page = page(judgement.decision.position(), played, comment);
            self.fit(&mut page);
            page
        });
        write_fumen(&pages.collect::<Vec<_>>())
    }

    fn fit(&self, page: &mut Page) {
        if let Some(rows) = page.crop_to_fit() {
            let values = [("from", &(rows.start + 1) as _), ("to", &rows.end as _)];
            let note = self.say("fumen-cropped", &values);
            page.comment = format!("{} {note}", page.comment).trim_start().to_owned();
        }
    }
}

/// The comment is on the first.
fn pages_of(plan: &Plan, mut comment: String) -> Vec<Page> {
    let steps = plan.steps().iter();
    steps
        .map(|it| page(&it.position, Some(it.landing.placement), std::mem::take(&mut comment)))
        .collect()
}

fn page(position: &Position, placement: Option<Placement>, comment: String) -> Page {
    let mut page = Page::new(*position.board());
    (page.placement, page.comment) = (placement, comment);
    (page.hold, page.queue) = (position.hold(), position.queue().to_vec());
    page
}
