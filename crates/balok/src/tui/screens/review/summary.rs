//! The last page of a review: how the game was played, and what to work on.

use super::{Review, draw};
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, bar, take_rows};
use crate::tui::theme::{BOLD, DIM, PLAIN};
use crate::words::say;

pub(super) fn screen(review: &Review, canvas: &mut Canvas<'_>) {
    let (words, language, replay) = (canvas.words, canvas.words.language(), &review.game.replay);
    let mut area = canvas.centred(76, 24);
    let bottom = area.bottom() - 1;
    area.height -= 1;
    canvas.line(
        &mut area,
        &[
            (&say!(words, "review-summary"), BOLD),
            ("   ", PLAIN),
            (&draw::tally(review, canvas), DIM),
        ],
    );
    let attack = replay.game().rules().has_garbage().then(|| replay.attack_per_minute());
    let figures = [
        Some(say!(words, "review-pps", rate = language.decimal(replay.pieces_per_second(), 2))),
        attack.map(|rate| say!(words, "review-apm", rate = language.decimal(rate, 1))),
        replay.finesse_faults().map(|count| say!(words, "review-faults", count = count)),
    ];
    canvas.paragraph(
        &mut area,
        &figures.into_iter().flatten().collect::<Vec<_>>().join("   "),
        PLAIN,
    );
    take_rows(&mut area, 1);

    let mut keys = vec![bar("bar-back", &[Action::Summary]), bar("bar-quit", &[Action::Quit])];
    if let Some(summary) = review.cursor.summary() {
        canvas.paragraph(&mut area, &words.narrator.summary(&summary), BOLD);
        for (&at, verdict) in summary.costliest.iter().zip(&review.costliest) {
            let (grade, moves) = (review.cursor.marks()[at].grade, replay.moves().len());
            let title =
                format!("{}  ", say!(words, "review-title", number = at + 1, moves = moves));
            take_rows(&mut area, 1);
            canvas.line(
                &mut area,
                &[(&title, BOLD), (&words.narrator.grade(grade), canvas.theme.grade(grade))],
            );
            let lines = crate::print::wrap(verdict, area.width.into()).len().min(3) as u16;
            canvas.sentences(&mut take_rows(&mut area, lines), verdict, true);
        }
        if !summary.costliest.is_empty() {
            keys.insert(0, bar("bar-drill", &[Action::Drill]));
        }
    }
    canvas.key_bar(bottom, &keys);
}
