//! How a game in play looks.

use balok_bots::{Decision, Method};
use balok_coach::Judgement;
use balok_core::{Game, Placement};
use ratatui::layout::Rect;

use super::{Play, State, modern};
use crate::store::keys::Action;
use crate::tui::board_view::{BoardView, Lens, draw_piece};
use crate::tui::canvas::{Canvas, bar, take_rows};
use crate::tui::screens::departure;
use crate::tui::screens::stage::Stage;
use crate::tui::theme::{BOLD, DIM, INVERSE, Look, PLAIN};
use crate::words::{clock, say};

pub(super) fn screen(play: &Play, canvas: &mut Canvas<'_>) {
    let (game, words) = (play.replay.game(), canvas.words);
    let is_modern = play.rules().is_modern();
    let stage = if is_modern {
        modern::stage(play, canvas)
    } else {
        Stage::centred(canvas, play.rules().size())
    };
    let view = match (&play.state, &play.hint) {
        (State::Objection(judgement), _) => BoardView::of_position(judgement.decision.position())
            .with(play.replay.moves().last().map(|last| last.lock.placement), Look::Active)
            .with(choice(&judgement.decision), |_| Look::Mark),
        (_, Some(hint)) => BoardView::of_game(game, true)
            .with(choice(hint), |_| Look::Mark)
            .with(game.active(), Look::Active),
        _ => BoardView::of_game(game, true),
    };
    // A hint names columns, so their numbers are shown with it.
    stage.draw_board(
        canvas,
        &view,
        Lens { indices: play.lens.indices || play.hint.is_some(), ..play.lens },
    );

    let mut panel = stage.panel;
    if is_modern {
        modern::sides(play, &stage, canvas);
        // What has to be read takes the opponent's place, while the game stands still.
        match play
            .opponent
            .as_ref()
            .filter(|opponent| play.hint.is_none() && opponent.no_move.is_none())
        {
            Some(opponent) => panel = modern::opponent(opponent, panel, canvas),
            None => modern::status(play, canvas, &mut panel),
        }
        canvas.paragraph(&mut panel, &modern::announcement(play, canvas), canvas.theme.good());
    } else {
        status(play, canvas, &mut panel);
    }
    take_rows(&mut panel, 1);
    let leave = match play.is_guest {
        true => bar("bar-hand-back", &[Action::TakeOver]),
        false => bar("bar-quit", &[Action::Quit]),
    };
    let keys = match &play.state {
        State::Objection(judgement) => {
            objection(judgement, canvas, &mut panel);
            vec![bar("bar-undo", &[Action::Undo]), bar("bar-go-on", &[Action::Confirm]), leave]
        }
        _ if play.is_over() => {
            let ending = match (play.has_won(), game.is_finished()) {
                (true, _) => say!(words, "play-won"),
                (_, true) => say!(words, "play-finished"),
                _ => say!(words, "game-over"),
            };
            stage.draw_banner(canvas, &ending);
            if let Some((opponent, cause)) =
                play.opponent.as_ref().and_then(|it| Some((it, it.no_move.as_ref()?)))
            {
                canvas.paragraph(&mut panel, &departure(&opponent.name, cause, words), PLAIN);
            }
            let place = play.place.map(|place| say!(words, "play-place", place = place));
            canvas.paragraph(&mut panel, &place.unwrap_or_default(), canvas.theme.good());
            let own = [bar("bar-review", &[Action::Confirm]), bar("bar-again", &[Action::Restart])];
            own.into_iter()
                .filter(|_| !play.is_guest)
                .chain(play.opponent.is_none().then(|| bar("bar-undo", &[Action::Undo])))
                .chain([leave])
                .collect()
        }
        State::Paused => {
            stage.draw_banner(canvas, &say!(words, "paused"));
            let restart = (!play.is_guest).then(|| bar("bar-again", &[Action::Restart]));
            [bar("bar-go-on", &[Action::Pause])].into_iter().chain(restart).chain([leave]).collect()
        }
        State::Waiting | State::Running => {
            if matches!(play.state, State::Waiting) {
                canvas.paragraph(&mut panel, &say!(words, "play-waiting"), BOLD);
            }
            if let Some(decision) = &play.hint {
                hint(decision, game, canvas, &mut panel);
            }
            let turns: &[Action] =
                if is_modern { &[Action::Turn, Action::TurnBack] } else { &[Action::Turn] };
            let mut keys =
                vec![bar("bar-shift", &[Action::Left, Action::Right]), bar("bar-turn", turns)];
            keys.extend(is_modern.then(|| bar("bar-hold", &[Action::Hold])));
            keys.extend([bar("bar-drop", &[Action::Drop]), leave]);
            keys.extend(
                play.opponent.is_some().then(|| bar("bar-pace", &[Action::Faster, Action::Slower])),
            );
            keys.extend([
                bar("bar-hint", &[Action::Hint]),
                bar("bar-pause", &[Action::Pause]),
                bar("bar-down", &[Action::Down]),
            ]);
            keys
        }
    };
    canvas.key_bar(stage.bottom, &keys);
}

fn choice(decision: &Decision) -> Option<Placement> {
    Some(decision.candidates()[decision.choice()?].placement)
}

pub(super) fn title(play: &Play, title: &str, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let assisted =
        play.replay.is_assisted().then(|| format!(" {} ", say!(canvas.words, "assisted")));
    canvas.line(panel, &[(title, BOLD), ("  ", PLAIN), (&assisted.unwrap_or_default(), INVERSE)]);
}

fn status(play: &Play, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let (game, words) = (play.replay.game(), canvas.words);
    title(
        play,
        &words.say(if play.setup.practice { "menu-practice" } else { "menu-play" }, &[]),
        canvas,
        panel,
    );
    let speed = (game.rules().speed() * 10.0).round() / 10.0;
    let mut about = say!(words, "play-about", size = game.board().size(), speed = speed);
    about.extend(play.replay.seed().map(|seed| format!(", seed {seed}")));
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
    canvas.field(
        panel,
        &say!(words, "label-best"),
        &play.best.as_ref().map_or("-".into(), |best| words.count(best.score)),
    );
}

/// A bot of priorities tells what decided last, and the others first.
fn reason(decision: &Decision, text: &str, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    canvas.sentences(panel, text, matches!(decision.bot().method(), Method::Priorities(_)));
}

fn hint(decision: &Decision, game: &Game, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let words = canvas.words;
    if let Some(landing) = decision.landing() {
        let advice = say!(
            words,
            "play-hint",
            bot = decision.bot().name(),
            place = words.narrator.landing(decision.position(), landing)
        );
        canvas.paragraph(panel, &format!("<> {advice}"), canvas.theme.good());
        let keys = game.rules().is_modern().then(|| game.inputs_to(landing)).flatten();
        keys.into_iter().for_each(|keys| {
            canvas.paragraph(
                panel,
                &say!(words, "explain-keys", keys = words.narrator.keys(&keys)),
                DIM,
            )
        });
    }
    reason(decision, &words.narrator.reason(decision), canvas, panel);
}

fn objection(judgement: &Judgement, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let (words, theme) = (canvas.words, canvas.theme);
    canvas.line(panel, &[(&words.narrator.grade(judgement.grade), theme.grade(judgement.grade))]);
    let yours = theme.cell(Look::Active(judgement.decision.piece()));
    let (own, coach) = (
        format!(" {}   ", say!(words, "review-yours")),
        format!(" {}", say!(words, "review-coach")),
    );
    canvas.line(panel, &[yours, (&own, PLAIN), theme.cell(Look::Mark), (&coach, PLAIN)]);
    take_rows(panel, 1);
    reason(&judgement.decision, &words.narrator.judgement(judgement), canvas, panel);
}
