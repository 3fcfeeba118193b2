//! One step of a beam search: from the best lines so far to the best that are a piece longer.

use std::cmp::Reverse;
use std::ops::Range;

use balok_core::{Landing, Piece, Rotation, Rules};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::aspect::{Counts, LaneSums, WeightedSum};
use super::boards::{self, Lanes, MOST_LANES, code, full_rows, remove_rows, stamped};
use super::shape;
use super::state::{Columns, Deed, State, measure_move, stack_height};
use crate::Goal;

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
}

/// A line that is to be made longer, and the value that a new line has to beat to be kept.
#[derive(Clone, Copy)]
struct Stem<'a> {
    line: &'a Node,
    parent: u16,
    turn: Turn,
    least: i32,
}

pub(super) struct Beam<'a> {
    pub(super) weights: &'a Counts,
    rules: Rules,
    goal: Option<Goal>,
    /// The placements looked at so far.
    pub(super) nodes: u64,
    /// After a step, each root's best line, whether or not it stayed in the beam.
    pub(super) leaders: Vec<Option<Node>>,
    level: Level,
    seen: Vec<Seen>,
    /// The [code] of each piece in each rotation, and of the landings in hand.
    shapes: [[u32; 4]; 7],
    codes: Vec<u32>,
}

impl<'a> Beam<'a> {
    pub(super) fn new(weights: &'a Counts, rules: Rules, roots: usize) -> Self {
        Self {
            weights,
            rules,
            goal: Goal::of(rules),
            nodes: 0,
            leaders: vec![None; roots],
            level: Level::new(),
            seen: Vec::new(),
            shapes: Piece::ALL
                .map(|it| [0, 1, 2, 3].map(|turns| code::of_shape(it, Rotation::new(turns)))),
            codes: Vec::new(),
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
            let stem = Stem { line, parent: parent as u16, turn, least };
            dispatch!(self.level, simd => self.extend(simd, stem, &mut next));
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
    fn extend<S: Simd>(&mut self, simd: S, stem: Stem<'_>, next: &mut Vec<Node>) {
        let state = &stem.line.state;
        // With no room for the piece in play, the game ends before that can be held.
        if state.source(&self.rules, stem.turn.piece).is_none() {
            return;
        }
        let reserve = state.reserve.filter(|&reserve| reserve != stem.turn.piece);
        for piece in [Some(stem.turn.piece), reserve] {
            let Some(piece) = piece else { continue };
            let Some(source) = state.source(&self.rules, piece) else { continue };
            state.landings(
                &self.rules,
                piece,
                &self.shapes[piece as usize],
                source,
                &mut self.codes,
            );
            let count = self.sift(simd, &state.columns);
            self.nodes += count as u64;
            for first in (0..count).step_by(Lanes::<S>::LEN) {
                self.weigh(simd, stem, piece, first..count.min(first + Lanes::<S>::LEN), next);
            }
        }
    }

    /// Moves the landings that are worth a look to the front, and counts them.
    #[inline(always)]
    fn sift<S: Simd>(&mut self, simd: S, columns: &Columns) -> usize {
        let (all, mut kept) = (self.codes.len(), 0);
        // The last vector may reach past the end.
        self.codes.extend([0; MOST_LANES]);
        for first in (0..all).step_by(Lanes::<S>::LEN) {
            let (boards, roofs) = stamped::<S>(columns, self.codes_from(simd, first));
            let is_worthy = roofs.simd_le(MOST_NEW_ROOFS) | !full_rows::<S>(&boards).simd_eq(0);
            let worthy = is_worthy.to_bitmask();
            for lane in 0..(all - first).min(Lanes::<S>::LEN) {
                self.codes[kept] = self.codes[first + lane];
                kept += (worthy >> lane & 1) as usize;
            }
        }
        kept
    }

    #[inline(always)]
    fn codes_from<S: Simd>(&self, simd: S, first: usize) -> Lanes<S> {
        Lanes::<S>::from_slice(simd, &self.codes[first..][..Lanes::<S>::LEN])
    }

    /// Measures one vector of landings, and offers those that could be kept or lead.
    #[inline(always)]
    fn weigh<S: Simd>(
        &mut self,
        simd: S,
        stem: Stem<'_>,
        piece: Piece,
        some: Range<usize>,
        next: &mut Vec<Node>,
    ) {
        let Stem { line, turn, least, .. } = stem;
        let (mut boards, _) = stamped::<S>(&line.state.columns, self.codes_from(simd, some.start));
        let full = full_rows::<S>(&boards);
        remove_rows::<S>(&mut boards, full);
        let mut after = line.state.having_taken(piece, turn.piece);
        (after.streak.combo, after.garbage) = (0, after.garbage.having_risen(&self.rules, 0));
        let mut shapes = LaneSums::<S> { weights: self.weights, sums: boards::all(simd, 0) };
        let (heights, middles) =
            shape::measure(simd, boards, self.goal, after.wait_for_t(turn.until_t), &mut shapes);

        let mut unmoved = WeightedSum { weights: self.weights, sum: line.reward };
        after.measure_reserves(&self.rules, &mut unmoved);
        for (lane, at) in some.enumerate() {
            let (code, shape) = (self.codes[at], shapes.sums.as_slice()[lane].cast_signed());
            // Most moves clear nothing and fall short, which can be told without playing them.
            let mut quiet = WeightedSum { weights: self.weights, sum: unmoved.sum + shape };
            measure_move(
                &self.rules,
                piece,
                Deed::default(),
                turn.before,
                heights.as_slice()[lane],
                &mut quiet,
            );
            if after.garbage.is_a_threat() {
                after.garbage.measure(middles.as_slice()[lane], &mut quiet);
            }
            let leader = self.leaders[usize::from(line.root)].as_ref();
            let bar = leader.map_or(i32::MIN, |leader| leader.value.min(least));
            if (quiet.sum > bar) | (full.as_slice()[lane] != 0) | code::has_spin(code) {
                self.offer(stem, code::landing(piece, code), shape, next);
            }
        }
    }

    /// `shape` is the worth of the board that the move leaves.
    #[inline(always)]
    fn offer(&mut self, stem: Stem<'_>, landing: Landing, shape: i32, next: &mut Vec<Node>) {
        let Stem { line, parent, turn, least } = stem;
        let mut state = line.state;
        let deed = state.play(&self.rules, landing, turn.piece);
        let mut worth = WeightedSum { weights: self.weights, sum: line.reward };
        measure_move(
            &self.rules,
            landing.piece(),
            deed,
            turn.before,
            stack_height(&state.columns),
            &mut worth,
        );
        let reward = worth.sum;
        state.measure_reserves(&self.rules, &mut worth);
        state.measure_garbage(&mut worth);
        let node =
            Node { state, landing, root: line.root, parent, reward, value: worth.sum + shape };
        let leader = &mut self.leaders[usize::from(line.root)];
        if leader.as_ref().is_none_or(|leader| node.value > leader.value) {
            *leader = Some(node);
        }
        if node.value > least {
            let (key, slots) = (state.key(), self.seen.len());
            let seen = &mut self.seen[key as usize & (slots - 1)];
            if seen.key != key || reward > seen.reward {
                *seen = Seen { key, reward };
                next.push(node);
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
