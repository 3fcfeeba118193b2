//! A report on some matches of TETR.IO. Several workers each open the files, and share the rounds.

use balok_core::{Message, TetrioFile};
use balok_requests::report::{Beat, Evening, MatchFile, Report, Study, Telling, Weakness};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::grader::Seat;
use crate::passage::PartView;
use crate::words::Words;

/// A file that the reader has given.
#[derive(Deserialize, Tsify)]
pub struct GivenFile {
    name: String,
    /// It is empty if there is a problem.
    text: String,
    /// Why the browser did not read it.
    #[tsify(optional)]
    problem: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReportView {
    answer: String,
    habits: Vec<HabitView>,
    note_on_habits: String,
    /// The figures of the whole evening, and what was left out.
    rest: Vec<PartView>,
    rounds: Vec<RoundView>,
}

#[derive(Serialize, Tsify)]
pub struct HabitView {
    text: String,
    /// The index of a round, and of a move in it.
    drill: Vec<(usize, usize)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    /// From 1.
    number: usize,
    title: String,
    title_of_match: String,
    table: PartView,
    /// Why it was lost, or nothing.
    defeat: String,
    /// The index of the move where it turned.
    #[tsify(type = "number | null")]
    turn: Option<usize>,
    /// The rows of the board.
    height: usize,
    /// The player's, and then the opponent's.
    seats: (Seat, Seat),
    beats: (Vec<BeatView>, Vec<BeatView>),
}

#[derive(Serialize, Tsify)]
pub struct BeatView {
    /// Milliseconds.
    time: f64,
    height: usize,
    sent: u32,
}

#[wasm_bindgen]
pub struct Reporter {
    files: Vec<MatchFile>,
    evening: Option<Evening>,
}

#[wasm_bindgen]
impl Reporter {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Vec<Ts<GivenFile>>) -> Result<Reporter> {
        let read = |file: Ts<GivenFile>| {
            let GivenFile { name, text, problem } = file.to_rust()?;
            let contents =
                problem.map_or_else(|| TetrioFile::read(&text), |it| Err(Message::from(it)));
            Ok(MatchFile { name, contents })
        };
        Ok(Self { files: files.into_iter().map(read).collect::<Result<_>>()?, evening: None })
    }

    /// With more than one, the reader has to choose.
    pub fn players(&self) -> Vec<String> {
        Evening::likely_players(&self.files)
    }

    /// Takes up one player's rounds, and counts them.
    pub fn gather(&mut self, player: Option<String>) -> Result<usize> {
        Ok(self.evening.insert(Evening::gather(&self.files, player.as_deref())?).rounds.len())
    }

    /// The study of a round, in a form that only [`tell`](Self::tell) has to understand.
    pub fn study(&self, round: usize) -> Result<String> {
        Ok(serde_json::to_string(&self.evening().rounds[round].study())?)
    }

    pub fn tell(&self, studies: Vec<String>) -> Result<Ts<ReportView>> {
        let studies = studies.iter().map(|text| Ok(serde_json::from_str(text)?));
        let report = Report::new(self.evening().clone(), &studies.collect::<Result<Vec<Study>>>()?);
        let telling = Telling::new(&report, Words::now().narrator.language());
        let habit = |weakness: &Weakness| HabitView {
            text: telling.habit(weakness),
            drill: weakness.drill.iter().map(|it| (it.round, it.index)).collect(),
        };
        send(&ReportView {
            answer: telling.answer(),
            habits: report.habits.costliest.iter().map(habit).collect(),
            note_on_habits: telling.note_on_habits(),
            rest: telling.in_all().into_iter().chain(telling.left_out()).map(Into::into).collect(),
            rounds: (0..report.defeats.len()).map(|at| round(&report, &telling, at)).collect(),
        })
    }

    fn evening(&self) -> &Evening {
        self.evening.as_ref().expect("the rounds are gathered first")
    }
}

fn round(report: &Report, telling: &Telling<'_>, at: usize) -> RoundView {
    let round = &report.evening.rounds[at];
    let seat = |side: usize| Seat {
        player: round.games[side].player().into(),
        replay: round.replays()[side].to_json(),
    };
    let beat = |Beat { time, height, sent }| BeatView { time: time as f64, height, sent };
    RoundView {
        number: round.number,
        title: telling.title_of_round(at),
        title_of_match: telling.title_of_match(at),
        table: telling.table_of(&[at]).into(),
        defeat: telling.defeat(at).unwrap_or_default(),
        turn: report.defeats[at].and_then(|defeat| defeat.turn),
        height: round.games[0].rules().size().height(),
        seats: (seat(0), seat(1)),
        beats: round.timeline().map(|beats| beats.into_iter().map(beat).collect()).into(),
    }
}
