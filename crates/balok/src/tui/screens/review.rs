//! Going through a game with a coach.

use std::time::{Duration, Instant};

use anyhow::Result;
use balok_coach::{Emphasis, Grade, Judgement};
use balok_core::{Landing, Move, Replay};
use balok_play::{Mark, ReviewCursor, ReviewStep};
use ratatui::layout::Rect;

use super::Play;
use crate::adviser::Adviser;
use crate::contender::Contender;
use crate::store::keys::{Action, KeySet};
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::board_view::{BoardView, Lens, MARGIN, board_width};
use crate::tui::canvas::{Canvas, bar, take_rows};
use crate::tui::theme::{BOLD, DIM, Look, PLAIN};
use crate::words::say;

/// The lines that are not rows of the boards.
const OTHER_LINES: u16 = 14;
const PLOT_LINES: u16 = 3;

/// The longest that moves are graded before keys are looked at again.
const BURST: Duration = Duration::from_millis(20);

pub(crate) struct Review {
    replay: Replay,
    coach: Contender,
    adviser: Adviser,
    cursor: ReviewCursor,
    /// Of the move in view, once the coach has given it.
    judgement: Option<Judgement>,
    matrix: bool,
}

impl Review {
    /// The replay must have a move.
    pub(crate) fn new(replay: Replay, coach: Contender) -> Self {
        let (cursor, adviser) = (ReviewCursor::new(replay.moves().len()), Adviser::new(&coach));
        let judgement = coach.bot().map(|bot| Judgement::new(bot, &replay.moves()[0]));
        Self { replay, coach, adviser, cursor, judgement, matrix: false }
    }

    fn ungraded(&self) -> &[Move] {
        &self.replay.moves()[self.cursor.marks().len()..]
    }

    fn has_work(&self) -> bool {
        !self.adviser.has_failed() && (self.judgement.is_none() || !self.cursor.is_graded())
    }

    fn grade_a_burst(&mut self) -> Result<()> {
        let start = Instant::now();
        while self.has_work() && start.elapsed() < BURST {
            if self.judgement.is_some() {
                let ungraded = &self.replay.moves()[self.cursor.marks().len()..];
                let found = self.adviser.judge_some(ungraded)?;
                self.with_cursor(|cursor| found.iter().for_each(|it| cursor.add(Mark::from(it))));
            }
            self.judge_move_in_view()?;
        }
        Ok(())
    }

    fn judge_move_in_view(&mut self) -> Result<()> {
        if self.judgement.is_none() {
            self.judgement = self.adviser.judge(&self.replay.moves()[self.cursor.current()])?;
        }
        Ok(())
    }

    /// Changes the cursor, and forgets the judgement if another move is now in view.
    fn with_cursor(&mut self, change: impl FnOnce(&mut ReviewCursor)) {
        let before = self.cursor.current();
        change(&mut self.cursor);
        self.judgement.take_if(|_| self.cursor.current() != before);
    }

    fn draw_boards(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (played, words) = (&self.replay.moves()[self.cursor.current()], canvas.words);
        let (size, rows) = (played.position.rules().size(), usize::from(area.height) - 2);
        let better = self
            .judgement
            .as_ref()
            .and_then(|it| Some(it.decision.candidates()[it.better()?].landing()));
        let top_of = |Landing { placement, .. }| placement.y() + placement.shape().height();
        // The same rows for both where that shows both, and the floor where it can.
        let shared_top = better.map_or(0, top_of).max(top_of(played.lock.landing())) + 1;
        let sides = [(Some(played.lock.landing()), "review-yours"), (better, "review-coach")];
        for ((landing, caption), left) in
            sides.into_iter().zip([area.x + MARGIN, area.x + area.width / 2 + MARGIN])
        {
            let Some(landing @ Landing { placement, .. }) = landing else { continue };
            let top = shared_top.min(placement.y() + rows).max(rows);
            let caption = format!(
                "{}: {}",
                words.say(caption, &[]),
                words.narrator.landing(&played.position, landing)
            );
            canvas.put(left - 2, area.y, &caption, BOLD);
            let view = BoardView::of_position(&played.position).with(Some(placement), Look::Active);
            let top = top.min(size.height() + 4);
            view.draw(
                canvas,
                (left, area.y + 1),
                top - rows..top,
                Lens { indices: true, matrix: self.matrix },
            );
        }
        // Between the boards, there is room for what the first move had to reckon with.
        let mut beside = Rect {
            x: area.x + MARGIN + board_width(size) + 2,
            y: area.y + 2,
            width: 10,
            height: 6,
        };
        let rules = played.position.rules();
        let figures = [
            ("label-incoming", played.position.incoming()),
            ("label-surge", rules.surge(played.position.streak().chain)),
        ];
        for (label, rows) in figures
            .into_iter()
            .filter(|&(_, rows)| rows > 0 && beside.right() <= area.x + area.width / 2)
            .collect::<Vec<_>>()
        {
            canvas.line(&mut beside, &[(&words.say(label, &[]), DIM)]);
            canvas.line(&mut take_rows(&mut beside, 2), &[(&rows.to_string(), BOLD)]);
        }
    }

    /// The quality of the position over the game, with the mistakes and the move in view beneath.
    fn draw_plot(&self, canvas: &mut Canvas<'_>, area: Rect) {
        const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let (moves, room) = (self.replay.moves().len(), usize::from(area.width));
        let columns = if moves < room { moves * (room / moves).min(4) } else { room };
        let mut previous = None;
        for (column, x) in (0..columns).zip(area.x..) {
            let first = column * moves / columns;
            let span = first..((column + 1) * moves / columns).max(first + 1);
            let graded = || self.cursor.marks().iter().take(span.end).skip(span.start);
            let quality = graded().map(|mark| mark.quality).reduce(f64::min).unwrap_or(0.0);
            let worst = graded().map(|mark| mark.grade).max().unwrap_or(Grade::Best);
            let is_current = span.contains(&self.cursor.current());
            let eighths = (quality / 100.0 * f64::from(8 * PLOT_LINES)).round() as usize;
            for line in 0..PLOT_LINES {
                let bar = BARS[eighths.saturating_sub(8 * usize::from(line)).min(8)];
                canvas.put(
                    x,
                    area.y + PLOT_LINES - 1 - line,
                    bar,
                    if is_current { PLAIN } else { DIM },
                );
            }
            // A move that is several columns wide gets one sign.
            if previous.replace(first) != Some(first) {
                let sign = match worst {
                    _ if is_current => "▲",
                    Grade::Mistake => "?",
                    Grade::Blunder => "X",
                    _ => " ",
                };
                canvas.put(
                    x,
                    area.y + PLOT_LINES,
                    sign,
                    if is_current { BOLD } else { canvas.theme.grade(worst) },
                );
            }
        }
    }
}

impl Screen for Review {
    fn key_set(&self) -> KeySet {
        KeySet::Review
    }

    fn needs(&self) -> (u16, u16) {
        ((2 * (MARGIN + board_width(self.replay.game().rules().size()) + 1)).max(78), 24)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (words, theme) = (canvas.words, canvas.theme);
        let height = self.replay.game().rules().size().height() as u16;
        let mut area = canvas.centred(self.needs().0, OTHER_LINES + height + 2);

        let moves = self.replay.moves().len();
        let title = say!(words, "review-title", number = self.cursor.current() + 1, moves = moves);
        let coach = format!("  {}", say!(words, "review-by", bot = self.coach.name()));
        let Some(judgement) = &self.judgement else {
            canvas.line(&mut area, &[(&title, BOLD), (&coach, DIM)]);
            let board_lines = area.height + 3 - OTHER_LINES;
            self.draw_boards(canvas, take_rows(&mut area, board_lines));
            let id = if self.adviser.has_failed() { "review-no-coach" } else { "watch-waiting" };
            return canvas.paragraph(&mut area, &say!(words, id, bot = self.coach.name()), PLAIN);
        };
        let position = judgement.decision.position();
        let pieces = if !position.rules().drops_only() {
            format!("  {}", super::pieces_in_view(position, words))
        } else {
            String::new()
        };
        let grade = words.narrator.grade(judgement.grade);
        canvas.line(
            &mut area,
            &[
                (&title, BOLD),
                ("  ", PLAIN),
                (&grade, theme.grade(judgement.grade)),
                (&coach, DIM),
                (&pieces, PLAIN),
            ],
        );
        let board_lines = area.height + 3 - OTHER_LINES;
        self.draw_boards(canvas, take_rows(&mut area, board_lines));
        let keep_last = Emphasis::of(&judgement.decision) == Emphasis::Priorities;
        canvas.sentences(
            &mut take_rows(&mut area, 4),
            &words.narrator.judgement(judgement),
            keep_last,
        );

        let count = |grade| self.cursor.count(grade);
        let tally = match self.ungraded() {
            [] => say!(
                words,
                "review-tally",
                best = count(Grade::Best),
                mistakes = count(Grade::Mistake),
                blunders = count(Grade::Blunder)
            ),
            _ => say!(words, "review-grading", done = self.cursor.marks().len(), moves = moves),
        };
        canvas.line(
            &mut area,
            &[
                (&say!(words, "review-quality", quality = judgement.quality.round()), BOLD),
                ("   ", PLAIN),
                (&tally, DIM),
            ],
        );
        self.draw_plot(canvas, take_rows(&mut area, PLOT_LINES + 1));
        let keys = [
            bar("bar-move", &[Action::Left, Action::Right]),
            bar("bar-mistake", &[Action::PreviousMistake, Action::NextMistake]),
            bar("bar-play-on", &[Action::Confirm]),
            bar("bar-quit", &[Action::Quit]),
        ];
        canvas.key_bar(area.y, &keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let step = match action {
            Action::Right => ReviewStep::Next,
            Action::Left => ReviewStep::Previous,
            Action::NextMistake => ReviewStep::NextMistake,
            Action::PreviousMistake => ReviewStep::PreviousMistake,
            Action::First => ReviewStep::First,
            Action::Last => ReviewStep::Last,
            Action::Confirm => {
                let (replay, moves) = (self.replay.clone(), self.cursor.current());
                let play = Play::playing_on(replay, moves, self.coach.clone(), context);
                return Flow::Open(Box::new(play));
            }
            Action::Quit => return Flow::Leave,
            other => {
                self.matrix ^= other == Action::Matrix;
                return Flow::Stay;
            }
        };
        self.with_cursor(|cursor| cursor.step(step));
        let judged = self.judge_move_in_view();
        context.reported(judged);
        Flow::Stay
    }

    fn advance(&mut self, _: u64, context: &mut Context) {
        let graded = self.grade_a_burst();
        context.reported(graded);
    }

    fn next_change(&self) -> Option<u64> {
        self.has_work().then_some(0)
    }
}
