//! The best plan for a setup's queue, and the lesson's puzzle of finding it.

use balok_bots::{BestPlan, Bot, DropPlan, Search};
use balok_core::{Placement, Position, Rotation, Rules, Size};
use balok_lab::{Positions, Solved, play_in_turn};
use balok_requests::{PiecesRequest, RulesRequest, Solve, Start};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::scene::Scene;
use crate::setup::{BotChoice, Setup};
use crate::words::Words;

/// Some seconds in a browser. By placements, a link gives everyone the same answer.
const WORK: u64 = 20_000_000;

/// Plans for the same pieces, side by side.
#[derive(Serialize, Tsify)]
pub struct BestView {
    /// How many rows can be had, and whether that is proved.
    pub(crate) answer: String,
    /// The reader's if there is one, the bot's, and last the best.
    pub(crate) plans: Vec<Played>,
}

#[derive(Serialize, Tsify)]
pub struct Played {
    name: String,
    moves: Vec<Scene>,
    /// The rows completed after each move.
    lines: Vec<u32>,
    /// The index of the move that gave the best away, if that is certain.
    #[tsify(type = "number | null")]
    slip: Option<usize>,
    /// In sentences. The best plan has none.
    pub(crate) account: String,
}

/// Where the reader drops a piece.
#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
pub struct Aim {
    rotation: usize,
    column: usize,
}

#[derive(Serialize, Tsify)]
pub struct PuzzleView {
    /// The stack, top first.
    rows: Vec<String>,
    lines: u32,
    /// The aim, turned and moved to one that the piece has.
    aim: Aim,
    /// The piece at that aim, unless it would rest too high.
    #[tsify(type = "Scene | null")]
    landed: Option<Scene>,
    /// The pieces that are left. It is empty once the puzzle is over.
    left: String,
}

fn scene(plan: &DropPlan, placement: Placement) -> Scene {
    let rules = Rules::classic(plan.end().size());
    Scene::of(&Position::new(rules, plan.end(), &[placement.piece()]), placement.into())
}

impl Played {
    fn of(name: String, plan: &DropPlan) -> Self {
        let moves = plan.moves().iter().enumerate().map(|(at, &it)| scene(&plan.up_to(at), it));
        let lines = (1..=plan.moves().len()).map(|moves| plan.up_to(moves).lines());
        Self {
            name,
            moves: moves.collect(),
            lines: lines.collect(),
            slip: None,
            account: String::new(),
        }
    }
}

fn request(setup: &Setup) -> Result<(Solve, Position)> {
    let position = setup.position()?;
    let rules = RulesRequest { rule_set: position.rules(), size: Some(position.rules().size()) };
    let pieces = PiecesRequest::of_queue(position.queue());
    let request = Solve { pieces, rules, work: Some(WORK), ..Solve::default() };
    let position =
        request.position(&Start::of(balok_core::Page::new(*position.board()), &rules)?)?;
    Ok((request, position))
}

/// The reader's moves, as far as they fit.
fn played(position: &Position, aims: &[Aim]) -> DropPlan {
    let mut plan = DropPlan::new(position.board());
    for (&piece, aim) in position.queue().iter().zip(aims) {
        match plan.end().drop_piece(piece, Rotation::new(aim.rotation), aim.column) {
            Some(placement) => plan = plan.then(placement),
            None => break,
        }
    }
    plan
}

impl BestView {
    pub(crate) fn of(setup: &Setup, aims: &[Aim]) -> Result<Self> {
        let ((request, position), words) = (request(setup)?, Words::now());
        let bot = setup.bot.load(position.rules())?.into();
        let of_bot = play_in_turn(&bot, position.board(), position.queue(), &mut || false);
        let own =
            (!aims.is_empty()).then(|| (words.say("puzzle-yours", &[]), played(&position, aims)));
        let plans = own.into_iter().chain([of_bot.map_err(|(_, cause)| cause)?]).collect();
        let Solved { best, attempts, .. } = request.run(&position, plans, &mut |_, _| true);
        let beside = attempts.iter().map(|it| Played {
            slip: it.slip.filter(|slip| slip.better.is_some()).map(|slip| slip.at),
            account: words.narrator.attempt(it, &best),
            ..Played::of(it.name.clone(), &it.plan)
        });
        let plans = beside.chain([Played::of(words.narrator.best_name(&best), &best.plan)]);
        Ok(Self { answer: words.narrator.best_plan(&best), plans: plans.collect() })
    }
}

/// Whether its rules are such that the best plan can be searched for.
#[wasm_bindgen(js_name = hasABestPlan)]
pub fn has_a_best_plan(setup: Ts<Setup>) -> Result<bool> {
    Ok(setup.to_rust()?.rules()?.drops_only())
}

/// `aims` are the reader's own moves, if they have made any.
#[wasm_bindgen(js_name = findBest)]
pub fn find_best(setup: Ts<Setup>, aims: Vec<Ts<Aim>>) -> Result<Ts<BestView>> {
    send(&BestView::of(&setup.to_rust()?, &aims_of(aims)?)?)
}

fn aims_of(aims: Vec<Ts<Aim>>) -> Result<Vec<Aim>> {
    aims.into_iter().map(|aim| Ok(aim.to_rust()?)).collect()
}

/// A puzzle after some moves, with the next piece held over an aim.
#[wasm_bindgen(js_name = viewPuzzle)]
pub fn view_puzzle(setup: Ts<Setup>, aims: Vec<Ts<Aim>>, aim: Ts<Aim>) -> Result<Ts<PuzzleView>> {
    let (position, mut aim) = (request(&setup.to_rust()?)?.1, aim.to_rust()?);
    let plan = played(&position, &aims_of(aims)?);
    let (board, left) = (plan.end(), &position.queue()[plan.moves().len()..]);
    let piece = left.first().copied().filter(|&piece| board.placements(piece).next().is_some());
    let landed = piece.and_then(|piece| {
        aim.rotation %= piece.rotations().len();
        let rotation = Rotation::new(aim.rotation);
        aim.column = aim.column.min(board.size().width() - piece.shape(rotation).width());
        board.drop_piece(piece, rotation, aim.column).map(|placement| scene(&plan, placement))
    });
    let left = piece.map_or(String::new(), |_| balok_core::Piece::letters(left));
    send(&PuzzleView { rows: board.stack_rows(), lines: plan.lines(), aim, landed, left })
}

/// A puzzle of four pieces in which the greedy choice gives away at least two rows.
#[wasm_bindgen(js_name = makePuzzle)]
pub fn make_puzzle(seed: u32) -> Result<Ts<Setup>> {
    let size = Size::new(8, 12)?;
    let positions = Positions::new(size, seed.into());
    let (board, pieces) = (0..)
        .map(|game| positions.get(game, 4))
        .find(|(board, pieces)| {
            let greedy = Search::Greedy.run(board, pieces, &mut |_| true).plan;
            BestPlan::find(board, pieces, &mut |_| true).plan.lines() >= greedy.lines() + 2
        })
        .expect("about one position in ten is such");
    let bot = BotChoice::Name(Bot::default().name().into());
    send(&Setup::of(&Position::new(Rules::classic(size), &board, &pieces), bot))
}
