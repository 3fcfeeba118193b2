//! One step of a beam search: from the best lines so far to the best that are a piece longer.

use std::cmp::Reverse;

use balok_core::{Landing, Piece, Rules};
use fearless_simd::{Level, dispatch};

use super::aspect::{Counts, WeightedSum};
use super::shape;
use super::state::{State, measure_move};

/// A move that covers empty cells in more columns than this is hardly ever part of a good plan, and
/// leaving such moves out saves half the work. The first move of a plan may be any.
const MOST_NEW_ROOFS: u32 = 1;

/// A line of moves, by its last one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) state: State,
    pub(super) landing: Landing,
    /// The line's first move among the candidates, and the line before this move in its level.
    pub(super) root: u16,
    pub(super) parent: u16,
    /// The worth of its moves, and that with the worth of its board.
    pub(super) reward: i32,
    pub(super) value: i32,
}

/// What is known of the piece that a step places.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub(super) piece: Piece,
    /// The pieces of the plan before it, and those after it until a T.
    pub(super) before: usize,
    pub(super) until_t: i32,
}

/// A state that this step has reached before, by other moves.
#[derive(Clone, Copy, Default)]
struct Seen {
    key: u64,
    reward: i32,
    board_value: i32,
}

pub(super) struct Beam<'a> {
    pub(super) weights: &'a Counts,
    rules: Rules,
    /// The placements looked at so far.
    pub(super) nodes: u64,
    /// After a step, each root's best line, whether or not it stayed in the beam.
    pub(super) leaders: Vec<Option<Node>>,
    level: Level,
    seen: Vec<Seen>,
    landings: Vec<Landing>,
}

impl<'a> Beam<'a> {
    pub(super) fn new(weights: &'a Counts, rules: Rules, roots: usize) -> Self {
        Self {
            weights,
            rules,
            nodes: 0,
            leaders: vec![None; roots],
            level: Level::new(),
            seen: Vec::new(),
            landings: Vec::new(),
        }
    }

    /// The best `width` lines that add a move to one of `lines`, best first. It is `None` if
    /// `may_go_on`, which is told the nodes so far, says no.
    pub(super) fn step(
        &mut self,
        lines: &[Node],
        turn: Turn,
        width: usize,
        may_go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Vec<Node>> {
        self.leaders.fill(None);
        self.seen.clear();
        self.seen.resize((lines.len() * 32).next_power_of_two().min(1 << 15), Seen::default());
        let (mut next, mut least) = (Vec::with_capacity(2 * width + 160), i32::MIN);
        for (parent, line) in lines.iter().enumerate() {
            if parent % 16 == 0 && !may_go_on(self.nodes) {
                return None;
            }
            dispatch!(self.level, _ => self.extend(line, parent as u16, turn, least, &mut next));
            if next.len() > 2 * width {
                keep_best(&mut next, width);
                least = next[width - 1].value;
            }
        }
        keep_best(&mut next, width);
        next.sort_unstable_by_key(rank);
        Some(next)
    }

    #[inline(always)]
    fn extend(&mut self, line: &Node, parent: u16, turn: Turn, least: i32, next: &mut Vec<Node>) {
        // With no room for the piece in play, the game ends before that can be held.
        if line.state.source(turn.piece).is_none() {
            return;
        }
        let reserve = line.state.reserve.filter(|&reserve| reserve != turn.piece);
        for piece in [Some(turn.piece), reserve] {
            let Some(piece) = piece else { continue };
            let Some(source) = line.state.source(piece) else { continue };
            line.state.landings(piece, source, &mut self.landings);
            for &landing in &self.landings {
                let mut state = line.state;
                let clear = state.play(landing, turn.piece);
                if clear.lines == 0 && state.roofs_since(&line.state) > MOST_NEW_ROOFS {
                    continue;
                }
                self.nodes += 1;
                let mut reward = WeightedSum { weights: self.weights, sum: line.reward };
                measure_move(&self.rules, piece, clear, turn.before, &state, &mut reward);
                let (reward, key, slots) = (reward.sum, state.key(), self.seen.len());
                let seen = &mut self.seen[key as usize & (slots - 1)];
                if seen.key != key {
                    let mut board = WeightedSum { weights: self.weights, sum: 0 };
                    shape::measure(&state, turn.until_t, &mut board);
                    *seen = Seen { key, reward: i32::MIN, board_value: board.sum };
                }
                let value = reward + seen.board_value;
                let node = || Node { state, landing, root: line.root, parent, reward, value };
                let leader = &mut self.leaders[usize::from(line.root)];
                if leader.as_ref().is_none_or(|leader| value > leader.value) {
                    *leader = Some(node());
                }
                if value > least && reward > seen.reward {
                    next.push(node());
                }
                seen.reward = seen.reward.max(reward);
            }
        }
    }
}

/// No two nodes of a level rank alike, so an unstable sort gives the same order everywhere.
pub(super) fn rank(node: &Node) -> impl Ord + use<> {
    let Landing { placement, spin } = node.landing;
    (
        Reverse(node.value),
        node.parent,
        placement.piece(),
        placement.rotation(),
        placement.column(),
        placement.y(),
        spin,
    )
}

fn keep_best(nodes: &mut Vec<Node>, width: usize) {
    if nodes.len() > width {
        nodes.select_nth_unstable_by_key(width - 1, rank);
        nodes.truncate(width);
    }
}
