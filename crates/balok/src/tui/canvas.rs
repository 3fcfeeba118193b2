//! Writing text at places on the screen.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::theme::{self, BOLD, DIM, PLAIN, Theme};
use crate::print::wrap;
use crate::store::keys::{Action, Key, KeySet};
use crate::words::Words;

pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(super) context: &'a Context,
    pub(super) words: &'a Words,
    pub(super) theme: Theme,
    pub(super) key_set: KeySet,
}

/// An entry in the line of keys: a message's name, and the actions whose keys it stands for.
pub(super) struct BarEntry {
    label: &'static str,
    actions: &'static [Action],
}

pub(super) fn bar(label: &'static str, actions: &'static [Action]) -> BarEntry {
    BarEntry { label, actions }
}

impl BarEntry {
    pub(super) fn action(&self) -> Action {
        self.actions[0]
    }
}

pub(super) fn width_of(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// As much of a name as fits so many columns.
pub(super) fn clipped(text: &str, columns: u16) -> String {
    let ends = text.char_indices().map(|(at, letter)| at + letter.len_utf8());
    text[..ends.take_while(|&end| width_of(&text[..end]) <= columns).last().unwrap_or(0)].into()
}

/// Takes lines from the top of an area, and leaves it the rest.
pub(super) fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, context: &'a Context, key_set: KeySet) -> Self {
        Self { buffer, context, words: &context.words, theme: context.theme, key_set }
    }

    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    /// An area of at most this size in the middle of the screen.
    pub(super) fn centred(&self, width: u16, height: u16) -> Rect {
        let all = self.area();
        let (width, height) = (width.min(all.width), height.min(all.height));
        Rect::new((all.width - width) / 2, (all.height - height) / 2, width, height)
    }

    /// Writes as much as fits on the screen, and gives the column after it.
    pub(super) fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        #[cfg(test)]
        super::tests::note_if_cut(text.into(), self.area().width.saturating_sub(x));
        if x >= self.area().width || y >= self.area().height {
            return x;
        }
        self.buffer.set_stringn(x, y, text, usize::MAX, Style::reset().patch(style)).0
    }

    /// Writes one line at the top of an area, and takes that line from it.
    pub(super) fn line(&mut self, area: &mut Rect, parts: &[(&str, Style)]) {
        let row = take_rows(area, 1).intersection(self.area());
        let mut x = row.x;
        #[cfg(test)]
        super::tests::note_if_cut(parts.iter().map(|it| it.0).collect(), row.width * row.height);
        for &(text, style) in parts.iter().filter(|_| !row.is_empty()) {
            x = self.buffer.set_stringn(x, row.y, text, usize::from(row.right() - x), style).0;
        }
    }

    /// Writes wrapped text at the top of an area, and takes those lines from it.
    pub(super) fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in wrap(text, area.width.into()) {
            self.line(area, &[(&line, style)]);
        }
    }

    /// Writes as many whole sentences as fit, dropping the first ones or the last ones.
    pub(super) fn sentences(&mut self, area: &mut Rect, text: &str, keep_last: bool) {
        let mut sentences: Vec<&str> = text.split_inclusive(". ").collect();
        let fits = |text: &str| wrap(text, area.width.into()).len() <= area.height.into();
        while !sentences.is_empty() && !fits(&sentences.concat()) {
            sentences.remove(if keep_last { 0 } else { sentences.len() - 1 });
        }
        self.paragraph(area, &sentences.concat(), PLAIN);
    }

    /// One bar of a chart, in the first column of an area, filling a share of its height.
    pub(super) fn column(&mut self, area: Rect, share: f64, style: Style) {
        const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let eighths = (share * f64::from(8 * area.height)).round() as usize;
        for (line, y) in (area.y..area.bottom()).rev().enumerate() {
            self.put(area.x, y, BARS[eighths.saturating_sub(8 * line).min(8)], style);
        }
    }

    /// A name on the left and its value further on.
    pub(super) fn field(&mut self, area: &mut Rect, name: &str, value: &str) {
        self.line(area, &[(&format!("{name:<10}"), DIM), (value, BOLD)]);
    }

    pub(super) fn key_name(&self, key: Key) -> String {
        let arrows =
            [(KeyCode::Left, "←"), (KeyCode::Right, "→"), (KeyCode::Up, "↑"), (KeyCode::Down, "↓")];
        match arrows.iter().find(|(code, _)| *code == key.code() && !self.theme.ascii) {
            Some((_, arrow)) => (*arrow).to_owned(),
            None => {
                let name = key.to_string();
                let mut letters = name.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
        }
    }

    /// The first key for an action on this screen.
    pub(super) fn key_for(&self, action: Action) -> String {
        let bindings = self.context.settings.keys.bindings(self.key_set);
        let key = bindings
            .iter()
            .find(|binding| binding.action == action)
            .and_then(|binding| binding.keys.first());
        key.map_or_else(String::new, |&key| self.key_name(key))
    }

    /// The line of keys at the bottom. Help always shows, and of the rest as many as fit.
    pub(super) fn key_bar(&mut self, y: u16, entries: &[BarEntry]) {
        let entry = |&BarEntry { label, actions }: &BarEntry| {
            let keys: Vec<String> = actions.iter().map(|&action| self.key_for(action)).collect();
            (
                keys.join(if keys.iter().all(|key| width_of(key) == 1) { "" } else { "/" }),
                format!(" {}", self.words.say(label, &[])),
            )
        };
        let mut entries: Vec<(String, String)> = entries.iter().map(entry).collect();
        entries.push(entry(&bar("bar-help", &[Action::Help])));
        let width = |entries: &[(String, String)]| {
            entries.iter().map(|(keys, label)| width_of(keys) + width_of(label) + 2).sum::<u16>()
                - 2
        };
        while entries.len() > 1 && width(&entries) > self.area().width {
            entries.remove(entries.len() - 2);
        }
        let mut x = self.centred(width(&entries), 1).x;
        for (keys, label) in entries {
            x = self.put(x, y, &keys, BOLD);
            x = self.put(x, y, &label, DIM) + 2;
        }
    }

    pub(super) fn finish(self) {
        for cell in self.buffer.content.iter_mut().filter(|_| self.theme.ascii) {
            if let Some(symbol) = cell.symbol().chars().next().filter(|symbol| !symbol.is_ascii()) {
                cell.set_char(theme::to_ascii(symbol));
            }
        }
    }
}
