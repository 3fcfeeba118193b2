//! The top of a game's panel: what is being played, and how it stands.

use ratatui::layout::Rect;

use super::Play;
use crate::tui::board_view::draw_piece;
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::theme::{BOLD, DIM, INVERSE, Look, PLAIN};
use crate::words::{clock, say};

fn title(play: &Play, title: &str, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let assisted =
        play.replay().is_assisted().then(|| format!(" {} ", say!(canvas.words, "assisted")));
    canvas.line(panel, &[(title, BOLD), ("  ", PLAIN), (&assisted.unwrap_or_default(), INVERSE)]);
}

/// With every figure, for a board that has nothing at its sides.
pub(super) fn in_full(play: &Play, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let (game, words) = (play.replay().game(), canvas.words);
    title(
        play,
        &words.say(if play.setup.practice { "menu-practice" } else { "menu-play" }, &[]),
        canvas,
        panel,
    );
    let speed = words.language().numeral((game.rules().speed() * 10.0).round() / 10.0);
    let mut about = say!(words, "play-about", size = game.board().size(), speed = speed);
    about.extend(play.replay().seed().map(|seed| format!(", seed {seed}")));
    canvas.line(panel, &[(&about, DIM)]);
    take_rows(panel, 1);

    let next = take_rows(panel, 3);
    canvas.put(next.x, next.y, &say!(words, "label-next"), DIM);
    if let Some(piece) = game.previews().next() {
        draw_piece(canvas, (next.x + 10, next.y), piece, Look::Active);
    }
    canvas.field(panel, &say!(words, "label-score"), &words.count(game.score()));
    canvas.field(panel, &say!(words, "label-lines"), &words.count(game.lines()));
    canvas.field(panel, &say!(words, "label-time"), &clock(game.time()));
    let pace = words.language().decimal(play.replay().pieces_per_second(), 2);
    canvas.field(panel, &say!(words, "label-pps"), &pace);
    canvas.field(
        panel,
        &say!(words, "label-best"),
        &play.best.as_ref().map_or("-".into(), |best| words.count(best.score)),
    );
}

/// For a board whose figures stand at its sides.
pub(super) fn in_short(play: &Play, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let (words, mode) = (canvas.words, play.rules().mode().unwrap_or_default());
    title(play, &words.say(&format!("mode-{}", mode.name()), &[]), canvas, panel);
    let seed = play.replay().seed().map(|seed| format!("seed {seed}")).unwrap_or_default();
    canvas.line(panel, &[(&seed, DIM)]);
    let best = play.best.as_ref().map_or("-".into(), |best| {
        if mode.is_race() { words.exact_clock(best.ms) } else { words.count(best.score) }
    });
    canvas.line(panel, &[(&format!("{} ", say!(words, "label-best")), DIM), (&best, PLAIN)]);
}
