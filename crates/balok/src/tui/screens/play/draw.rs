//! How a game in play looks.

use balok_bots::Decision;
use balok_coach::{Author, Judgement};
use balok_core::Game;
use balok_play::{Opponent, Phase, Status};
use ratatui::layout::Rect;

use super::{Play, sides, status};
use crate::store::keys::Action;
use crate::tui::Screen;
use crate::tui::board_view::{BoardView, Lens};
use crate::tui::canvas::{Canvas, bar, take_rows};
use crate::tui::screens::departure;
use crate::tui::screens::layout::Layout;
use crate::tui::screens::reading::Reading;
use crate::tui::theme::{BOLD, DIM, Look, PLAIN};
use crate::words::say;

pub(super) fn screen(play: &Play, canvas: &mut Canvas<'_>) {
    let (session, words) = (&play.session, canvas.words);
    let has_sides = sides::are_needed(play.rules());
    let layout = match has_sides {
        true => sides::layout(session, canvas),
        false => Layout::centred(canvas, play.rules()),
    };
    let reading = play.reading.as_ref();
    let lens = Lens {
        indices: play.lens.indices || reading.is_some_and(Reading::needs_numbers),
        ..play.lens
    };
    layout.draw_board(canvas, &view(play), lens);

    let mut panel = layout.panel;
    let left_the_game = session.opponent().and_then(Opponent::departure);
    if has_sides {
        sides::draw(session, &layout, canvas);
        // What has to be read takes the opponent's place, while the game stands still.
        match session.opponent().filter(|_| play.hint.is_none() && left_the_game.is_none()) {
            Some(opponent) => {
                panel = sides::opponent(&play.opponents_name(), opponent, panel, canvas)
            }
            None => status::in_short(play, canvas, &mut panel),
        }
        // In a drill the last clear would be one of the old game.
        let announcement = match session.drill_progress() {
            Some(_) => say!(words, "drill-rule"),
            None => sides::announcement(session, canvas),
        };
        let style = if session.drill_progress().is_some() { DIM } else { canvas.theme.good() };
        canvas.paragraph(&mut panel, &announcement, style);
    } else {
        status::in_full(play, canvas, &mut panel);
    }
    take_rows(&mut panel, 1);
    if let Some(drill) = session.drill_progress() {
        let id = if drill.has_just_solved { "drill-just-solved" } else { "drill-progress" };
        canvas.paragraph(
            &mut panel,
            &say!(words, id, solved = drill.solved, all = drill.all),
            BOLD,
        );
    }
    if let Some((judgement, reading)) = session.objection().zip(reading) {
        objection(judgement, reading, canvas, &mut panel);
    }
    match session.phase() {
        Phase::Objection => {}
        Phase::Over => {
            let ending = match session.status() {
                Status::Won => say!(words, "play-won"),
                Status::Solved => say!(words, "play-solved"),
                Status::Finished => say!(words, "play-finished"),
                _ => say!(words, "game-over"),
            };
            layout.draw_banner(canvas, &ending);
            if let Some(cause) = left_the_game {
                let departure = departure(&play.opponents_name(), cause, words);
                canvas.paragraph(&mut panel, &departure, PLAIN);
            }
            let place = play.place.map(|place| say!(words, "play-place", place = place));
            canvas.paragraph(&mut panel, &place.unwrap_or_default(), canvas.theme.good());
        }
        Phase::Paused => layout.draw_banner(canvas, &say!(words, "paused")),
        phase => {
            if phase != Phase::Running {
                canvas.paragraph(&mut panel, &say!(words, "play-waiting"), BOLD);
            }
            if let Some((decision, reading)) = play.hint().zip(reading) {
                hint(decision, reading, session.game(), canvas, &mut panel);
            } else if play.waits_for_hint() {
                let waiting = say!(words, "watch-waiting", bot = play.setup.coach.name());
                canvas.paragraph(&mut panel, &waiting, PLAIN);
            }
        }
    }
    key_bar(play, layout.bottom, canvas);
}

fn view(play: &Play) -> BoardView {
    let game = play.session.game();
    let Some(reading) = &play.reading else { return BoardView::of_game(game, true) };
    let (plans, step) = reading.in_view();
    let own = plans.iter().find(|plan| plan.author() == Author::Player);
    let Some(coach) = plans.iter().find(|plan| plan.author() != Author::Player) else {
        return BoardView::of_game(game, true);
    };
    let (advised, marks) = (Some(coach.step(0).landing.placement), &coach.step(0).marks);
    match play.session.objection() {
        _ if reading.step > 0 => BoardView::of_step(coach.step(step), Look::Active),
        Some(judgement) => BoardView::of_position(judgement.decision.position())
            .with_cells(own.map_or(&[], |own| &own.step(0).marks), Look::Meant)
            .with(play.replay().moves().last().map(|last| last.lock.placement), Look::Active)
            .with(advised, |_| Look::Mark),
        None => BoardView::of_game(game, true)
            .with_cells(marks, Look::Meant)
            .with(advised, |_| Look::Mark)
            .with(game.active(), Look::Active),
    }
}

fn key_bar(play: &Play, line: u16, canvas: &mut Canvas<'_>) {
    let offered =
        |label, actions: &'static [Action]| play.offers(actions[0]).then(|| bar(label, actions));
    let in_own_game = |label, actions| offered(label, actions).filter(|_| !play.is_guest);
    let leave = match play.is_guest {
        true => offered("bar-hand-back", &[Action::TakeOver]),
        false => offered("bar-quit", &[Action::Quit]),
    };
    let (undo, again) =
        (offered("bar-undo", &[Action::Undo]), in_own_game("bar-again", &[Action::Restart]));
    let turns: &[Action] = match play.offers(Action::TurnBack) {
        true if play.offers(Action::HalfTurn) => {
            &[Action::Turn, Action::TurnBack, Action::HalfTurn]
        }
        true => &[Action::Turn, Action::TurnBack],
        false => &[Action::Turn],
    };
    let (plan, figures) =
        (offered("bar-plan", &[Action::NextInPlan]), offered("bar-figures", &[Action::Figures]));
    let keys = match play.session.phase() {
        Phase::Objection => {
            vec![undo, offered("bar-go-on", &[Action::Confirm]), plan, figures, leave]
        }
        _ if play.session.status() == Status::Solved => {
            vec![offered("bar-back", &[Action::Confirm])]
        }
        Phase::Over => vec![in_own_game("bar-review", &[Action::Confirm]), again, undo, leave],
        Phase::Paused => vec![offered("bar-go-on", &[Action::Pause]), again, leave],
        _ => vec![
            plan,
            figures,
            offered("bar-shift", &[Action::Left, Action::Right]),
            offered("bar-turn", turns),
            offered("bar-hold", &[Action::Hold]),
            offered("bar-drop", &[Action::Drop]),
            leave,
            offered("bar-pace", &[Action::Faster, Action::Slower]),
            offered("bar-hint", &[Action::Hint]),
            offered("bar-pause", &[Action::Pause]),
            offered("bar-down", &[Action::Down]),
        ],
    };
    canvas.key_bar(line, &keys.into_iter().flatten().collect::<Vec<_>>());
}

/// Says which move of the coach's plan is on the board, if that is a later one than the first.
fn later_step(reading: &Reading, canvas: &mut Canvas<'_>, panel: &mut Rect) -> bool {
    let ((plans, step), words) = (reading.in_view(), canvas.words);
    let Some(plan) = plans.last().filter(|_| reading.step > 0) else { return false };
    let id =
        if plan.author() == Author::PerfectClear { "play-perfect-step" } else { "play-plan-step" };
    canvas.paragraph(
        panel,
        &say!(words, id, step = words.narrator.plan_step(plan, step)),
        canvas.theme.good(),
    );
    true
}

fn hint(
    decision: &Decision,
    reading: &Reading,
    game: &Game,
    canvas: &mut Canvas<'_>,
    panel: &mut Rect,
) {
    let words = canvas.words;
    if let Some(landing) = decision.landing().filter(|_| !later_step(reading, canvas, panel)) {
        let (bot, place) =
            (decision.bot().name(), words.narrator.landing(decision.position(), landing));
        let id = if reading.needs_numbers() { "play-hint" } else { "play-hint-marked" };
        canvas.paragraph(
            panel,
            &format!("<> {}", say!(words, id, bot = bot, place = place)),
            canvas.theme.good(),
        );
        if let Some(keys) = game.presses_to(landing).filter(|_| !game.rules().drops_only()) {
            let keys = say!(words, "explain-keys", keys = words.narrator.presses(&keys));
            canvas.paragraph(panel, &keys, DIM);
        }
    }
    reading.draw(canvas, panel);
}

fn objection(judgement: &Judgement, reading: &Reading, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let (words, theme) = (canvas.words, canvas.theme);
    canvas.line(panel, &[(&words.narrator.grade(judgement.grade), theme.grade(judgement.grade))]);
    if !later_step(reading, canvas, panel) {
        let yours = theme.cell(Look::Active(judgement.decision.piece()));
        let (own, coach) = (
            format!(" {}   ", say!(words, "review-yours")),
            format!(" {}", say!(words, "review-coach")),
        );
        canvas.line(panel, &[yours, (&own, PLAIN), theme.cell(Look::Mark), (&coach, PLAIN)]);
    }
    take_rows(panel, 1);
    reading.draw(canvas, panel);
}
