//! How one move of a review looks.

use balok_coach::{Author, Grade, Plan};
use balok_core::Placement;
use ratatui::layout::Rect;

use super::{Review, circumstances, plot};
use crate::store::keys::Action;
use crate::tui::Screen;
use crate::tui::board_view::{BoardView, Lens, MARGIN, board_width};
use crate::tui::canvas::{Canvas, bar, clipped, take_rows};
use crate::tui::screens::pieces_in_view;
use crate::tui::screens::reading::Reading;
use crate::tui::theme::{BOLD, DIM, Look, PLAIN};
use crate::words::say;

/// The lines that are not rows of the boards.
const OTHER_LINES: u16 = 14;

/// What a caption has room for beside the move.
const LONGEST_NAME: u16 = 10;

/// A board to show, with the piece that has to be in view.
struct Side {
    caption: String,
    view: BoardView,
    placement: Placement,
}

pub(super) fn screen(review: &Review, canvas: &mut Canvas<'_>) {
    let (words, theme, played) = (canvas.words, canvas.theme, review.move_in_view());
    let (rules, moves) = (played.position.rules(), review.game.replay.moves().len());
    let mut area = canvas.centred(review.needs().0, OTHER_LINES + rules.size().height() as u16 + 2);

    let title = say!(words, "review-title", number = review.cursor.current() + 1, moves = moves);
    let grade = review.judged.as_ref().map(|(judgement, _)| judgement.grade);
    let name = grade.map(|grade| format!("  {}", words.narrator.grade(grade))).unwrap_or_default();
    let coach = format!("  {}", say!(words, "review-by", bot = review.coach.name()));
    let pieces = (!rules.drops_only()).then(|| {
        format!("  [{}]  {}", played.position.queue()[0], pieces_in_view(&played.position, words))
    });
    let style = grade.map_or(PLAIN, |grade| theme.grade(grade));
    canvas.line(
        &mut area,
        &[(&title, BOLD), (&name, style), (&coach, DIM), (&pieces.unwrap_or_default(), PLAIN)],
    );
    let board_lines = area.height + 3 - OTHER_LINES;
    boards(review, canvas, take_rows(&mut area, board_lines));

    let Some((judgement, reading)) = &review.judged else {
        let id = if review.adviser.has_failed() { "review-no-coach" } else { "watch-waiting" };
        return canvas.paragraph(&mut area, &say!(words, id, bot = review.coach.name()), PLAIN);
    };
    reading.draw(canvas, &mut take_rows(&mut area, 4));
    let quality = say!(words, "review-quality", quality = judgement.quality.round());
    canvas.line(&mut area, &[(&quality, BOLD), ("   ", PLAIN), (&tally(review, canvas), DIM)]);
    plot::draw(&review.cursor, moves, canvas, take_rows(&mut area, plot::LINES + 1));
    let offered =
        |label, actions: &'static [Action]| reading.offers(actions[0]).then(|| bar(label, actions));
    let keys = [
        Some(bar("bar-move", &[Action::Left, Action::Right])),
        Some(bar("bar-mistake", &[Action::PreviousMistake, Action::NextMistake])),
        offered("bar-plan", &[Action::NextInPlan]),
        Some(bar("bar-summary", &[Action::Summary])),
        Some(bar("bar-play-on", &[Action::Confirm])),
        offered("bar-figures", &[Action::Figures]),
        Some(bar("bar-quit", &[Action::Quit])),
    ];
    canvas.key_bar(area.y, &keys.into_iter().flatten().collect::<Vec<_>>());
}

/// The grades so far, or how far grading has come.
pub(super) fn tally(review: &Review, canvas: &Canvas<'_>) -> String {
    let (words, count) = (canvas.words, |grade| review.cursor.count(grade));
    if !review.cursor.is_graded() {
        let (done, moves) = (review.cursor.marks().len(), review.game.replay.moves().len());
        return say!(words, "review-grading", done = done, moves = moves);
    }
    let [best, mistakes, blunders] = [Grade::Best, Grade::Mistake, Grade::Blunder].map(count);
    say!(words, "review-tally", best = best, mistakes = mistakes, blunders = blunders)
}

fn sides(review: &Review, canvas: &Canvas<'_>) -> Vec<Side> {
    let (narrator, played) = (&canvas.words.narrator, review.move_in_view());
    let reading = review.judged.as_ref().map(|(_, reading)| reading);
    let (plans, step) = reading.map(Reading::in_view).unwrap_or_default();
    // These are short, to leave room for the clear.
    let name = |author| match author {
        Author::Player => match &review.game.player {
            Some(player) => clipped(player, LONGEST_NAME),
            None => say!(canvas.words, "review-yours"),
        },
        Author::Coach => say!(canvas.words, "review-coach"),
        _ => narrator.author(author),
    };
    let of_plan = |plan: &&Plan| Side {
        caption: format!("{}, {}", name(plan.author()), narrator.plan_step(plan, step)),
        view: BoardView::of_step(plan.step(step), Look::Active),
        placement: plan.step(step).landing.placement,
    };
    // A move that ends the game has no plan, and nor has one that is not judged yet.
    let placement = played.lock.placement;
    let has_plan = plans.first().is_some_and(|plan| plan.author() != Author::Coach);
    let bare = (!has_plan).then(|| Side {
        caption: format!("{}, {}", name(Author::Player), placement.piece()),
        view: BoardView::of_position(&played.position).with(Some(placement), Look::Active),
        placement,
    });
    bare.into_iter().chain(plans.iter().map(of_plan)).collect()
}

fn boards(review: &Review, canvas: &mut Canvas<'_>, area: Rect) {
    let (played, sides) = (review.move_in_view(), sides(review, canvas));
    let (size, rows) = (played.position.rules().size(), usize::from(area.height) - 2);
    // The same rows for both where that shows both, and the floor where it can.
    let top_of = |side: &Side| side.placement.y() + side.placement.shape().height();
    let shared_top = sides.iter().map(top_of).max().unwrap_or(0) + 1;
    for (side, left) in sides.iter().zip([area.x + MARGIN, area.x + area.width / 2 + MARGIN]) {
        let top = shared_top.min(side.placement.y() + rows).max(rows).min(size.height() + 4);
        let mut caption = Rect::new(left - 2, area.y, area.width / 2 - 1, 1);
        canvas.line(&mut caption, &[(&side.caption, BOLD)]);
        let lens = Lens { indices: true, matrix: review.matrix };
        side.view.draw(canvas, (left, area.y + 1), top - rows..top, lens);
    }
    // Each board may have room on its right.
    let beside = |left: u16| {
        Rect::new(left + MARGIN + board_width(size) + 2, area.y + 1, 11, area.height - 1)
    };
    if beside(area.x).right() <= area.x + area.width / 2 {
        circumstances::figures(played, canvas, beside(area.x));
        if let Some((name, board)) = review.game.opponent_at(review.cursor.current()) {
            circumstances::opponent(name, board, size, canvas, beside(area.x + area.width / 2));
        }
    }
}
