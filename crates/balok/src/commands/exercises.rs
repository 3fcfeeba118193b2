//! `balok exercises`.

use std::path::PathBuf;

use anyhow::Result;
use balok_bots::{Bot, Search};
use balok_coach::{Panel, Part};
use balok_core::{Board, Piece, Placement, Size};
use balok_lab::{Allowance, Exercise, Exercises, Point, Solved};
use balok_requests::html;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use super::{drawing, json_parts};
use crate::failure::bad_input;
use crate::files::FolderUpdate;
use crate::words::{Words, say};
use crate::{flags, print};

/// In all sheets together.
const MOST_EXERCISES: u64 = 10_000;

/// Make a worksheet of positions, and its key
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok exercises --count 12 --out sheet
  balok exercises --count 6 --sheets 30 --seed 100 --out exam --lang id
  balok exercises --topic trap,tie --size 8x8")]
pub(super) struct Flags {
    /// How many exercises a sheet has. They take the topics in turn
    #[arg(long, value_name = "N", default_value = "6", value_parser = flags::count)]
    count: u64,

    /// What they turn on [default: all]
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = topic())]
    topic: Vec<Point>,

    /// The board's width and height
    #[arg(long, value_name = "WxH", default_value = "10x10")]
    size: Size,

    /// The sheet's number. Each gives other positions
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Make so many sheets, numbered from the seed on: one for each student
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::count)]
    sheets: u64,

    /// Write sheet.html and key.html to this folder, to print from a browser
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn topic() -> impl TypedValueParser<Value = Point> {
    let named =
        |name: String| Point::ALL.into_iter().find(|it| it.name() == name).expect("it is listed");
    PossibleValuesParser::new(Point::ALL.map(Point::name)).map(named)
}

struct Sheet {
    seed: u64,
    exercises: Vec<Exercise>,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        if self.count.saturating_mul(self.sheets) > MOST_EXERCISES {
            return Err(bad_input!(
                "exercises-too-many",
                "all the sheets together can have at most {most} exercises",
                most = MOST_EXERCISES
            ));
        }
        self.out.as_deref().map(|folder| FolderUpdate::check(folder, words)).transpose()?;
        let sheets = (0..self.sheets).map(|at| self.sheet(self.seed.wrapping_add(at)));
        let sheets = sheets.collect::<Result<Vec<Sheet>>>()?;
        let questions = |is_printed| sheets.iter().map(move |it| it.questions(is_printed, words));
        let keys = || sheets.iter().map(|it| it.key(words));

        if let Some(folder) = &self.out {
            let mut update = FolderUpdate::new(folder);
            update.add(
                "sheet.html".into(),
                html::page(words.language(), &Vec::from_iter(questions(true))).into(),
            );
            update.add(
                "key.html".into(),
                html::page(words.language(), &Vec::from_iter(keys())).into(),
            );
            update.apply(&[], words)?;
            let [sheet, key] = ["sheet.html", "key.html"].map(|name| folder.join(name));
            print::note(say!(
                words,
                "exercises-written",
                sheet = sheet.display(),
                key = key.display()
            ));
        }
        if self.json {
            let all = sheets
                .iter()
                .flat_map(|sheet| sheet.exercises.iter().map(|it| to_json(it, sheet.seed, words)));
            print::json(&json!({ "seed": self.seed, "exercises": all.collect::<Value>() }))?;
        } else if self.out.is_none() {
            let parts = questions(false)
                .chain(keys())
                .flat_map(|(title, parts)| [Part::Heading(title)].into_iter().chain(parts));
            print::text(&drawing::parts(&Vec::from_iter(parts)))?;
        }
        Ok(())
    }

    fn sheet(&self, seed: u64) -> Result<Sheet> {
        let topics = if self.topic.is_empty() { &Point::ALL[..] } else { &self.topic };
        let mut source = Exercises::new(self.size, seed);
        let exercise = |&topic: &Point| {
            source.on(topic).ok_or_else(|| {
                bad_input!(
                    "exercises-none",
                    "too few positions on `{topic}` were found on {size}; choose another --size, or a lower --count",
                    topic = topic.name(),
                    size = self.size
                )
            })
        };
        let exercises = topics.iter().cycle().take(self.count as usize).map(exercise);
        Ok(Sheet { seed, exercises: exercises.collect::<Result<_>>()? })
    }
}

impl Sheet {
    /// Its title and its parts. Only a printed one has a line for a name, and a table of the rotations.
    fn questions(&self, is_printed: bool, words: &Words) -> (String, Vec<Part>) {
        let has = |pieces| self.exercises.iter().any(|it| it.pieces().len() == pieces);
        let texts = [
            ("name", is_printed),
            ("method", true),
            ("one", has(1)),
            ("two", has(2)),
            ("rotations", is_printed),
        ];
        let texts = texts.into_iter().filter(|&(_, is_wanted)| is_wanted);
        let mut parts = Vec::from_iter(
            texts.map(|(id, _)| Part::Text(say!(words, &format!("exercises-{id}")))),
        );
        parts.extend(is_printed.then(rotations));
        let question = |(number, exercise): (u64, &Exercise)| {
            let pieces = exercise.pieces();
            let caption = match pieces[..] {
                [first, second] => {
                    say!(words, "exercises-pieces", number = number, first = first, second = second)
                }
                _ => say!(words, "exercises-piece", number = number, first = pieces[0]),
            };
            // A line may break only between two pieces.
            let blanks = Vec::from_iter(
                pieces
                    .iter()
                    .map(|it| say!(words, "exercises-blank", piece = it).replace(' ', "\u{a0}")),
            );
            Panel { note: blanks.join(" "), ..Panel::new(caption, exercise.answer.start(), None) }
        };
        let panels: Vec<Panel> = (1..).zip(&self.exercises).map(question).collect();
        parts.extend(panels.chunks(2).map(|pair| Part::Boards(pair.into())));
        (say!(words, "exercises-title", seed = self.seed), parts)
    }

    fn key(&self, words: &Words) -> (String, Vec<Part>) {
        let name = |it: Placement| {
            say!(words, "exercises-move", piece = it.piece(), place = words.narrator.placement(it))
        };
        let answer = |(number, exercise): (u64, &Exercise)| {
            let (reason, runner_up) = reason(exercise, words);
            let moves = Vec::from_iter(exercise.answer.moves().iter().copied().map(name));
            let heading = say!(
                words,
                "exercises-answer",
                number = number,
                answer = moves.join("; "),
                topic = exercise.point.name()
            );
            let mut panels = Vec::from_iter(
                exercise.answer.steps().map(|(board, it)| Panel::new(name(it), &board, Some(it))),
            );
            panels.extend(runner_up.map(|it| {
                let caption =
                    say!(words, "exercises-runner-up", place = words.narrator.placement(it));
                Panel::new(caption, exercise.answer.start(), Some(it))
            }));
            [Part::Heading(heading), Part::Text(reason), Part::Boards(panels)]
        };
        (
            say!(words, "exercises-key-title", seed = self.seed),
            (1..).zip(&self.exercises).flat_map(answer).collect(),
        )
    }
}

/// Why the answer is right, and for one piece the placement that comes nearest to it.
fn reason(exercise: &Exercise, words: &Words) -> (String, Option<Placement>) {
    let (board, pieces) = (exercise.answer.start(), exercise.pieces());
    if let [piece] = pieces[..] {
        let decision = Bot::default().decide(board, piece);
        let runner_up = decision.runner_up().map(|at| decision.candidates()[at].placement);
        return (words.narrator.reason(&decision), runner_up);
    }
    let greedy = vec![("Greedy".into(), Search::Greedy.run(board, &pieces, &mut |_| true).plan)];
    let Solved { best, attempts, .. } =
        Solved::new(board, &pieces, greedy, &[], Allowance::Placements(u64::MAX), &mut |_, _| true);
    (
        format!(
            "{} {}",
            words.narrator.best_plan(&best),
            words.narrator.attempt(&attempts[0], &best)
        ),
        None,
    )
}

fn rotations() -> Part {
    let board = Board::empty(Size::new(4, 4).expect("it is the smallest size"));
    let panels = |piece: Piece| {
        piece.rotations().map(move |turn| {
            Panel::new(format!("{piece} {turn}"), &board, board.drop_piece(piece, turn, 0))
        })
    };
    Part::Boards(Piece::ALL.into_iter().flat_map(panels).collect())
}

/// Every key here is promised to stay.
fn to_json(exercise: &Exercise, seed: u64, words: &Words) -> Value {
    let (board, size) = (exercise.answer.start(), exercise.answer.start().size());
    json!({
        "sheet": seed,
        "topic": exercise.point.name(),
        "width": size.width(),
        "height": size.height(),
        "board": json_parts::rows(board, size),
        "pieces": Piece::letters(&exercise.pieces()),
        "answer": json_parts::plan(&exercise.answer),
        "lines": exercise.answer.lines(),
        "reason": reason(exercise, words).0,
    })
}
