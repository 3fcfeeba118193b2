//! How the pages of a report look.

use balok_coach::Part;
use balok_requests::report::Telling;
use ratatui::layout::Rect;

use super::{Page, ReportScreen, timeline};
use crate::print;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, bar, clipped, take_rows};
use crate::tui::theme::{BOLD, DIM, PLAIN};
use crate::words::say;

pub(super) fn screen(screen: &ReportScreen, canvas: &mut Canvas<'_>) {
    let telling = Telling::new(&screen.report, canvas.words.language());
    let mut area = canvas.centred(78, 24);
    area.height -= 1;
    let bottom = area.bottom();
    let mut keys =
        vec![bar("bar-page", &[Action::Up, Action::Down]), bar("bar-loss", &[Action::NextMistake])];
    match screen.pages[screen.page] {
        Page::Habits => {
            habits(screen, &telling, canvas, area);
            keys.push(bar("bar-habit", &[Action::Left, Action::Right]));
            keys.push(bar("bar-drill", &[Action::Confirm]));
        }
        Page::Figures => telling.in_all().iter().for_each(|it| part(it, canvas, &mut area)),
        Page::Round(index) => {
            let place = format!("  {}/{}", index + 1, screen.report.defeats.len());
            canvas.line(&mut area, &[(&telling.title_of_round(index), BOLD), (&place, DIM)]);
            let title = clipped(&telling.title_of_match(index), area.width);
            canvas.line(&mut area, &[(&title, DIM)]);
            part(&telling.table_of(&[index]), canvas, &mut area);
            timeline::draw(screen.round(index), screen.point, canvas, &mut area);
            canvas.sentences(&mut area, &telling.defeat(index).unwrap_or_default(), false);
            keys.push(bar("bar-move", &[Action::Left, Action::Right]));
            keys.push(bar("bar-review", &[Action::Confirm]));
        }
    }
    keys.push(bar("bar-quit", &[Action::Quit]));
    canvas.key_bar(bottom, &keys);
}

fn habits(screen: &ReportScreen, telling: &Telling<'_>, canvas: &mut Canvas<'_>, mut area: Rect) {
    canvas.paragraph(&mut area, &telling.answer(), BOLD);
    for (at, weakness) in screen.report.habits.costliest.iter().enumerate() {
        take_rows(&mut area, 1);
        canvas.put(area.x, area.y, if at == screen.point { "►" } else { " " }, BOLD);
        let mut indented = Rect { x: area.x + 2, width: area.width - 2, ..area };
        canvas.paragraph(&mut indented, &telling.habit(weakness), PLAIN);
        area = Rect { x: area.x, width: area.width, ..indented };
    }
    take_rows(&mut area, 1);
    canvas.sentences(&mut area, &telling.note_on_habits(), false);
    let count = screen.report.evening.skipped.len();
    if count > 0 {
        canvas.paragraph(&mut area, &say!(canvas.words, "report-skipped", count = count), DIM);
    }
}

fn part(part: &Part, canvas: &mut Canvas<'_>, area: &mut Rect) {
    match part {
        Part::Heading(text) => canvas.paragraph(area, text, BOLD),
        Part::Table(sides, rows) => {
            let table = anstream::adapter::strip_str(&print::table(sides, rows)).to_string();
            for (at, line) in table.lines().enumerate() {
                let line = clipped(line, area.width);
                canvas.line(area, &[(&line, if at == 0 { DIM } else { PLAIN })]);
            }
        }
        _ => {}
    }
}
