//! One submission's row, in each form that it is given in.

use std::path::PathBuf;

use balok_coach::Part;
use balok_core::printable;
use balok_requests::csv;
use serde_json::{Value, json};

use super::marker::{Marked, Marker};
use crate::commands::{json_parts, verify};
use crate::words::{Words, say};

const COLUMNS: [&str; 12] = [
    "name",
    "file",
    "status",
    "agreed",
    "positions",
    "games",
    "capped",
    "mean_lines",
    "interval_low",
    "interval_high",
    "ms_per_move",
    "cause",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Agrees,
    Differs,
    Forfeit,
    Unreadable,
}

impl Status {
    fn name(self) -> &'static str {
        ["agrees", "differs", "forfeit", "unreadable"][self as usize]
    }
}

pub(super) struct Entry {
    file: PathBuf,
    pub(super) name: String,
    /// There is none if it could not be run.
    marked: Option<Marked>,
    positions: usize,
    /// Why it does not agree. The first line says it, and any others help to mend it.
    cause: Option<String>,
}

impl Entry {
    pub(super) fn new(
        file: PathBuf,
        name: String,
        marked: anyhow::Result<Marked>,
        marker: &Marker<'_>,
        words: &Words,
    ) -> Self {
        let cause = match &marked {
            Err(cause) => Some(words.error(cause)),
            Ok(Marked { forfeit: Some(cause), .. }) => {
                Some(words.narrator.translate(cause.clone()))
            }
            Ok(Marked { marks, .. }) => marks.first_difference.as_ref().map(|first| {
                let (piece, size) = (first.decision.piece(), first.decision.size());
                say!(
                    words,
                    "mark-differs",
                    piece = piece,
                    size = size,
                    reason = verify::reason(first, words)
                )
            }),
        };
        Self { file, name, marked: marked.ok(), positions: marker.exam.positions(), cause }
    }

    pub(super) fn status(&self) -> Status {
        match &self.marked {
            None => Status::Unreadable,
            Some(Marked { forfeit: Some(_), .. }) => Status::Forfeit,
            Some(_) if self.cause.is_some() => Status::Differs,
            Some(_) => Status::Agrees,
        }
    }

    /// The cause in one line.
    pub(super) fn cause(&self) -> Option<String> {
        self.cause.as_ref()?.lines().next().map(printable)
    }

    /// Every key here is promised to stay.
    pub(super) fn to_json(&self) -> Value {
        let marked = self.marked.as_ref();
        let games = marked.map(|it| &it.games).filter(|it| it.games() > 0);
        json!({
            "file": self.file.to_string_lossy(),
            "name": self.name,
            "status": self.status().name(),
            "agreed": marked.map(|it| it.marks.agreed()),
            "positions": marked.map(|_| self.positions),
            "games": games.map(|it| it.games()),
            "capped": games.map(|it| it.capped()),
            "mean_lines": games.map(|it| it.lines().mean()),
            "interval": games.and_then(|it| it.lines_interval()).map(json_parts::ends),
            "ms_per_move": marked.and_then(|it| it.seconds_a_move).map(|seconds| 1e3 * seconds),
            "cause": self.cause(),
        })
    }

    pub(super) fn csv_heading() -> String {
        csv::row(COLUMNS)
    }

    pub(super) fn to_csv(&self) -> String {
        let mut object = self.to_json();
        let ends = object["interval"].take();
        (object["interval_low"], object["interval_high"]) = (ends[0].clone(), ends[1].clone());
        csv::row(COLUMNS.map(|column| match &object[column] {
            Value::Null => String::new(),
            Value::String(text) => csv::text_cell(&printable(text)),
            number => number.to_string(),
        }))
    }

    pub(super) fn table(entries: &[Self], words: &Words) -> Part {
        let headings = ["name", "status", "agreement", "games", "mean", "interval", "time"];
        let mut rows = vec![headings.map(|it| say!(words, &format!("heading-{it}"))).to_vec()];
        rows.extend(entries.iter().map(|entry| entry.row(words)));
        Part::Table("<<>>>>>", rows)
    }

    fn row(&self, words: &Words) -> Vec<String> {
        let marked = self.marked.as_ref();
        let games = marked.map(|it| &it.games).filter(|it| it.games() > 0);
        let at_least = if games.is_some_and(|it| it.capped() > 0) { ">= " } else { "" };
        let figures = [
            marked.map(|it| format!("{}/{}", it.marks.agreed(), self.positions)),
            games.map(|it| words.count(it.games())),
            games.map(|it| format!("{at_least}{}", words.measure(it.lines().mean()))),
            games.and_then(|it| it.lines_interval()).map(|ends| {
                say!(
                    words,
                    "span",
                    low = words.measure(*ends.start()),
                    high = words.measure(*ends.end())
                )
            }),
            marked.and_then(|it| it.seconds_a_move).map(|it| words.brief_time(it)),
        ];
        let start = [self.name.clone(), say!(words, "mark-status", status = self.status().name())];
        start.into_iter().chain(figures.map(|it| it.unwrap_or("-".into()))).collect()
    }

    /// A student's page. It tells of nobody else.
    pub(super) fn feedback(&self, marker: &Marker<'_>, words: &Words) -> Vec<Part> {
        let mut parts = vec![
            Part::Text(say!(
                words,
                "mark-file",
                file = self.file.file_name().unwrap_or_default().display()
            )),
            Self::table(std::slice::from_ref(self), words),
            Part::Text(super::conditions(marker, words)),
        ];
        if let (Some(cause), Status::Unreadable | Status::Forfeit) = (&self.cause, self.status()) {
            parts.extend([
                Part::Heading(say!(words, "mark-failure")),
                Part::Verbatim(crate::print::plain_lines(cause)),
            ]);
        }
        if let Some(Marked { marks, is_a_program, .. }) =
            self.marked.as_ref().filter(|it| it.marks.asked() > 1)
        {
            let found = verify::Findings {
                program: self.name.clone(),
                bot: marker.model.name(),
                sizes: marker.sizes.clone(),
                seed: marker.games.seed,
                positions: self.positions,
                marks: marks.clone(),
            };
            parts.push(Part::Heading(say!(words, "mark-against-method")));
            // The lines that a program is sent mean nothing for a bot file.
            let is_of_use = |part: &Part| *is_a_program || !matches!(part, Part::Verbatim(_));
            parts.extend(verify::text::findings(&found, words).into_iter().filter(is_of_use));
        }
        parts
    }
}
