//! The lesson: one bot's search, a step at a time.

use balok_bots::{Bot, Decision, Feature};
use balok_coach::{ContestRow, Emphasis, Stage, Step};
use balok_core::{Game, Randomizer};
use balok_play::{Lane, Stride};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::scene::Scene;
use crate::setup::{BotChoice, Setup};
use crate::words::Words;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonView {
    /// The stack, top first.
    rows: Vec<String>,
    /// The numbers of the piece and of the step, from 1, and how many steps the piece has.
    piece: u32,
    step: usize,
    steps: usize,
    /// The bot's priorities, the first that is asked first. A bot that adds up weights has none.
    priorities: Vec<String>,
    /// There is none once the game is over, and `why` says so.
    #[tsify(type = "Contest | null")]
    contest: Option<Contest>,
    why: String,
    /// Each rotation's winner, or nothing for one that the search has not come to.
    #[tsify(type = "(Entrant | null)[]")]
    winners: Vec<Option<Entrant>>,
    /// An index into the catalogue's lesson paces.
    pace: usize,
    is_paused: bool,
}

/// One step of the search: a placement beside its rival.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Contest {
    kind: StepKind,
    title: String,
    /// Whether the rows are priorities, of which the first to differ decides.
    is_ordered: bool,
    rows: Vec<Compared>,
    candidate: Entrant,
    #[tsify(type = "Entrant | null")]
    rival: Option<Entrant>,
}

#[derive(Serialize, Tsify)]
pub struct Compared {
    name: String,
    /// What the name means, if a newcomer could not guess. Otherwise it is empty.
    meaning: String,
    /// The candidate's, and the rival's or nothing.
    values: (String, String),
    decides: bool,
}

#[derive(Serialize, Tsify)]
pub struct Entrant {
    scene: Scene,
    /// Whether it comes out of the step in view as the best so far.
    leads: bool,
}

#[derive(Serialize, Tsify)]
pub struct StepKind {
    #[tsify(type = r#""trial" | "winner" | "final" | "choice""#)]
    stage: &'static str,
    /// The heading on which the candidate and its rival first differ.
    #[tsify(type = "number | null")]
    deciding: Option<usize>,
}

impl StepKind {
    fn of(decision: &Decision, step: Step) -> Self {
        let stage = match step.stage {
            Stage::Trial => "trial",
            Stage::RotationWinner => "winner",
            Stage::Final => "final",
            _ => "choice",
        };
        let deciding =
            |rival| Words::now().narrator.deciding_heading(decision, step.candidate, rival);
        Self { stage, deciding: step.rival.and_then(deciding) }
    }
}

/// A [`balok_play::Lesson`] with one lane.
#[wasm_bindgen]
pub struct Lesson {
    lesson: balok_play::Lesson,
    bot: Bot,
    start: Game,
}

fn begin(bot: &Bot, start: &Game) -> balok_play::Lesson {
    // The page lets pieces glide by itself.
    balok_play::Lesson::new(vec![Lane::new(bot, start.clone(), 0).without_moves()])
}

#[wasm_bindgen]
impl Lesson {
    /// The setup's bot plays on from its board, on the pieces of a seed.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>, seed: u32) -> Result<Lesson> {
        let setup = setup.to_rust()?;
        let position = setup.position()?;
        let (rules, board) = (position.rules(), position.board());
        let start = Game::on_board(rules, board, Randomizer::under(rules, seed.into(), 0));
        let bot = setup.bot.load(rules)?;
        Ok(Self { lesson: begin(&bot, &start), bot, start })
    }

    /// Goes back to the first piece, at the same pace, and pauses.
    pub fn restart(&mut self) {
        let pace = self.lesson.pace();
        self.lesson = begin(&self.bot, &self.start);
        self.lesson.set_pace(pace);
        self.lesson.set_paused(true);
    }

    #[wasm_bindgen(js_name = changeBot)]
    pub fn change_bot(&mut self, bot: Ts<BotChoice>) -> Result<()> {
        self.bot = bot.to_rust()?.load(self.start.rules())?;
        self.lesson.change_bot(0, &self.bot);
        Ok(())
    }

    #[wasm_bindgen(js_name = setPace)]
    pub fn set_pace(&mut self, index: usize) {
        self.lesson.set_pace(index);
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&mut self, is_paused: bool) {
        self.lesson.set_paused(is_paused);
    }

    #[wasm_bindgen(js_name = stepForward)]
    pub fn step_forward(&mut self) {
        self.lesson.step_forward(Stride::Trial);
    }

    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) {
        self.lesson.step_back(Stride::Trial);
    }

    /// Goes to the first step of the next piece.
    #[wasm_bindgen(js_name = nextPiece)]
    pub fn next_piece(&mut self) {
        self.lesson.step_forward(Stride::Piece);
        self.seek(0);
    }

    /// Shows the step of this index in the [outline](Self::outline).
    pub fn seek(&mut self, step: usize) {
        self.lesson.seek(0, step);
    }

    /// The milliseconds until the next step, if it is running.
    #[wasm_bindgen(js_name = nextChange)]
    pub fn next_change(&self) -> Option<u32> {
        self.lesson.next_change().map(|wait| wait as u32)
    }

    pub fn advance(&mut self, milliseconds: u32) {
        self.lesson.advance(milliseconds.into(), &mut || true);
    }

    /// Every step of the search for the piece in view.
    pub fn outline(&self) -> Result<Vec<Ts<StepKind>>> {
        let decision = self.lesson.lanes()[0].decision();
        Step::all(decision).into_iter().map(|step| send(&StepKind::of(decision, step))).collect()
    }

    pub fn view(&self) -> Result<Ts<LessonView>> {
        let (lane, words) = (&self.lesson.lanes()[0], Words::now());
        let (decision, narrator) = (lane.decision(), &words.narrator);
        let (steps, shown) = (Step::all(decision), lane.steps_so_far().count());
        let in_view = lane.steps_so_far().next_back();
        let entrant = |at: usize| Entrant {
            scene: Scene::of(decision.position(), decision.candidates()[at].landing()),
            leads: in_view.is_some_and(|step| step.winner(decision) == at),
        };
        let compared = |ContestRow { name, values, decides, .. }| {
            let is_depth = name == narrator.feature(Feature::Depth);
            let meaning = if is_depth { words.say("about-depth", &[]) } else { String::new() };
            Compared { name, meaning, values: values.into(), decides }
        };
        let contest = |step: Step| Contest {
            kind: StepKind::of(decision, step),
            title: narrator.step(decision, step),
            is_ordered: Emphasis::of(decision) == Emphasis::Priorities,
            rows: narrator.contest(decision, step).into_iter().map(compared).collect(),
            candidate: entrant(step.candidate),
            rival: step.rival.map(entrant),
        };
        let why = |step: Step| match step.rival {
            Some(rival) => narrator.comparison(decision, step.candidate, rival),
            None => narrator.outcome(decision, step),
        };
        let wins = steps.iter().enumerate().filter(|(_, step)| step.stage == Stage::RotationWinner);
        let priorities = decision.criteria().into_iter().filter(|it| it.weight().is_none());
        send(&LessonView {
            priorities: priorities.map(|it| narrator.criterion(it)).collect(),
            rows: decision.board().stack_rows(),
            piece: lane.now().pieces as u32 + 1,
            step: shown,
            steps: steps.len(),
            contest: in_view.map(contest),
            why: in_view.map_or_else(|| narrator.reason(decision), why),
            winners: wins.map(|(at, step)| (at < shown).then(|| entrant(step.candidate))).collect(),
            pace: self.lesson.pace(),
            is_paused: self.lesson.is_paused(),
        })
    }
}
