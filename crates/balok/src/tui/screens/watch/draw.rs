//! How a bot's game looks, alone or in a race.

use balok_coach::Stage;
use balok_core::{Piece, Placement};
use balok_play::{Frame, Lane, Pace};
use ratatui::layout::Rect;

use super::{Watch, thinking};
use crate::store::keys::Action;
use crate::tui::Screen;
use crate::tui::board_view::{BoardView, MARGIN, board_width};
use crate::tui::canvas::{Canvas, bar, take_rows};
use crate::tui::screens::layout::Layout;
use crate::tui::screens::pieces_in_view;
use crate::tui::theme::{BOLD, DIM, INVERSE, Look, PLAIN};
use crate::words::{Words, say};

/// The columns between two boards in a race that has no room for panels.
const SCOREBOARD: u16 = 16;

pub(super) fn needs(watch: &Watch) -> (u16, u16) {
    let size = watch.setup.start.rules().size();
    let (width, height) = Layout::needs(size);
    (
        if watch.lesson.lanes().len() == 1 { width } else { 2 * board_width(size) + SCOREBOARD },
        height,
    )
}

pub(super) fn screen(watch: &Watch, canvas: &mut Canvas<'_>) {
    let (rules, words) = (watch.setup.start.rules(), canvas.words);
    let size = rules.size();
    let (with_panel, lanes) = (Layout::needs(size).0, watch.lesson.lanes().len() as u16);
    let has_panels = canvas.area().width >= lanes * with_panel;
    let (left, stride) = match has_panels {
        true => (canvas.centred(lanes * with_panel, 1).x + MARGIN, with_panel),
        false => (canvas.centred(needs(watch).0, 1).x, board_width(size) + SCOREBOARD),
    };
    let first = Layout::at(canvas, rules, left);
    for (lane, index) in watch.lesson.lanes().iter().zip(0..) {
        let layout = Layout::at(canvas, rules, left + index * stride);
        let mut lens = watch.lens;
        lens.indices &= has_panels;
        layout.draw_board(canvas, &view(lane), lens);
        if lane.is_over() {
            let id = if lane.is_finished() { "play-finished" } else { "game-over" };
            layout.draw_banner(canvas, &say!(words, id));
        }
        if has_panels {
            panel(watch, lane, canvas, layout.panel);
        }
    }
    if !has_panels {
        scoreboard(
            watch,
            canvas,
            Rect { x: first.panel.x - 1, width: SCOREBOARD - 2, ..first.panel },
        );
    }
    let keys = [
        match watch.lesson.is_paused() {
            _ if watch.lesson.is_over() => bar("bar-again", &[Action::Restart]),
            true => bar("bar-go-on", &[Action::Pause]),
            false => bar("bar-pause", &[Action::Pause]),
        },
        bar("bar-step", &[Action::Left, Action::Right]),
        bar("bar-pace", &[Action::Faster, Action::Slower]),
        bar("bar-quit", &[Action::Quit]),
        bar("bar-take-over", &[Action::TakeOver]),
        bar("bar-rotation", &[Action::PreviousRotation, Action::NextRotation]),
        bar("bar-piece", &[Action::PreviousPiece, Action::NextPiece]),
    ];
    let keys = keys.into_iter().filter(|entry| watch.offers(entry.action()));
    canvas.key_bar(first.bottom, &keys.collect::<Vec<_>>());
}

fn view(lane: &Lane) -> BoardView {
    let placement = |index: usize| lane.decision().candidates()[index].placement;
    match lane.frame() {
        Some(Frame::Moving(_)) => BoardView::of_game(&lane.game_in_view(), false),
        Some(Frame::Thinking(step)) => {
            let tried = placement(step.candidate);
            let above = Placement::new(
                tried.piece(),
                tried.rotation(),
                tried.column(),
                lane.decision().size().height(),
            );
            let rival = step.rival.filter(|_| step.stage != Stage::Choice).map(placement);
            BoardView::of_position(lane.decision().position())
                .with(Some(above).filter(|_| step.stage == Stage::Trial), Look::Ghost)
                .with(rival, |_| Look::Mark)
                .with(Some(tried), Look::Active)
        }
        None => BoardView::of_position(&lane.now().game.position())
            .with(lane.now().game.active().filter(|_| !lane.is_finished()), Look::Active),
    }
}

fn pace(watch: &Watch, words: &Words) -> String {
    match Pace::ALL[watch.lesson.pace()] {
        Pace::Trials(rate) => say!(words, "pace-trials", rate = rate),
        Pace::Pieces(rate) => say!(words, "pace-pieces", rate = words.count(rate)),
        Pace::Full => say!(words, "pace-full"),
    }
}

fn paused(watch: &Watch, words: &Words) -> String {
    if watch.lesson.is_paused() { format!(" {} ", say!(words, "paused")) } else { String::new() }
}

/// The rows to go where the game has an end, and else those sent. Each comes with its label.
fn progress(lane: &Lane) -> (&'static str, u64) {
    lane.now()
        .game
        .rows_to_go()
        .map_or(("label-attack", lane.now().attack), |rows| ("label-to-go", rows))
}

fn panel(watch: &Watch, lane: &Lane, canvas: &mut Canvas<'_>, mut area: Rect) {
    let words = canvas.words;
    let totals = say!(
        words,
        "watch-totals",
        pieces = words.count(lane.now().pieces),
        lines = words.count(lane.now().lines)
    );
    let position = lane.decision().position();
    canvas
        .line(&mut area, &[(lane.decision().bot().name(), BOLD), ("  ", PLAIN), (&totals, PLAIN)]);
    let about = format!("{}, seed {} ", pace(watch, words), watch.seed);
    canvas.line(&mut area, &[(&about, DIM), (&paused(watch, words), INVERSE)]);
    let next = Piece::letters(lane.decision().next());
    let next = match next.is_empty() {
        _ if position.rules().has_garbage() => {
            let (label, rows) = progress(lane);
            format!(
                "{}  {}: {}",
                pieces_in_view(position, words),
                say!(words, label),
                words.count(rows)
            )
        }
        true => next,
        false => format!("{}: {next}", say!(words, "label-next")),
    };
    canvas.line(&mut area, &[(&next, PLAIN)]);
    thinking::draw(lane, canvas, area);
}

fn scoreboard(watch: &Watch, canvas: &mut Canvas<'_>, mut area: Rect) {
    let words = canvas.words;
    for (lane, is_left) in watch.lesson.lanes().iter().zip([true, false]) {
        let name = lane.decision().bot().name();
        canvas.paragraph(
            &mut area,
            &if is_left { format!("◄ {name}") } else { format!("{name} ►") },
            BOLD,
        );
        let (now, has_garbage) = (lane.now(), watch.setup.start.rules().has_garbage());
        let counts = [("label-lines", now.lines), ("label-pieces", now.pieces)];
        for (label, count) in counts.into_iter().chain(has_garbage.then(|| progress(lane))) {
            let label = say!(words, label);
            canvas.line(&mut area, &[(&label, DIM)]);
            canvas.line(&mut area, &[(&words.count(count), PLAIN)]);
        }
        take_rows(&mut area, 1);
    }
    canvas.paragraph(&mut area, &format!("{}\nseed {}", pace(watch, words), watch.seed), DIM);
    canvas.line(&mut area, &[(&paused(watch, words), INVERSE)]);
    if matches!(Pace::ALL[watch.lesson.pace()], Pace::Trials(_)) || watch.lesson.is_paused() {
        take_rows(&mut area, 1);
        let columns = 2 * Layout::needs(watch.setup.start.rules().size()).0;
        canvas.paragraph(&mut area, &say!(words, "watch-widen", columns = columns), DIM);
    }
}
