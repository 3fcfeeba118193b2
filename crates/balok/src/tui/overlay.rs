//! Pages that cover a screen for a moment: help, a problem, and a window that is too small.

use super::Screen;
use super::canvas::{Canvas, take_rows};
use super::theme::{BOLD, DIM, PLAIN};
use crate::store::keys::Action;
use crate::words::say;

pub(super) fn too_small(canvas: &mut Canvas<'_>, (columns, rows): (u16, u16)) {
    let (needs, has) =
        (format!("{columns}x{rows}"), format!("{}x{}", canvas.area().width, canvas.area().height));
    let mut area = canvas.centred(40, 6);
    canvas.paragraph(&mut area, &say!(canvas.words, "too-small", needs = needs, has = has), BOLD);
}

pub(super) fn problem(canvas: &mut Canvas<'_>, problem: &str) {
    let lines = crate::print::wrap(problem, 76).len().min(100) as u16;
    let mut area = canvas.centred(76, (lines + 4).max(14));
    canvas.line(&mut area, &[(&say!(canvas.words, "problem-title"), canvas.theme.bad())]);
    take_rows(&mut area, 1);
    let room = lines.min(area.height.saturating_sub(2));
    canvas.paragraph(&mut take_rows(&mut area, room), problem, PLAIN);
    take_rows(&mut area, 1);
    canvas.line(&mut area, &[(&say!(canvas.words, "problem-dismiss"), DIM)]);
}

pub(super) fn help(canvas: &mut Canvas<'_>, screen: &dyn Screen) {
    let (words, key_set) = (canvas.words, canvas.key_set);
    let mut area = canvas.centred(72, 24);
    let topic = if screen.offers(Action::Undo) { key_set.name() } else { "versus" };
    canvas.paragraph(&mut area, &words.say(&format!("help-{topic}"), &[]), PLAIN);
    take_rows(&mut area, 1);
    for binding in canvas
        .context
        .settings
        .keys
        .bindings(key_set)
        .iter()
        .filter(|binding| screen.offers(binding.action))
    {
        let keys: Vec<String> = binding.keys.iter().map(|&key| canvas.key_name(key)).collect();
        let meaning = words.say(&format!("key-{}", binding.name), &[]);
        canvas.line(&mut area, &[(&format!("{:>14}  ", keys.join(", ")), BOLD), (&meaning, PLAIN)]);
    }
    take_rows(&mut area, 1);
    canvas.paragraph(&mut area, &say!(words, "help-footer"), DIM);
}
