//! The search over the pieces in view: the best plan that starts with each move.

use balok_core::bitboards::presses_on_open_board;
use balok_core::{Board, Landing, PerfectClear, Piece, Position};

use super::AttackPlan;
use super::aspect::{Aspect, Counter, Counts, WeightedSum};
use super::beam::{Beam, Node, Turn, rank};
use super::state::{Deed, State, is_in_view, measure_finish, measure_move, stack_height};
use crate::striker::Goal;

/// The most pieces that a plan has after its first.
const LONGEST_PLAN: usize = 12;

/// A tuck or a spin needs a soft drop and another key, and a wait for the piece to get there.
const KEYS_OF_A_TUCK: i32 = 3;

/// The lines that are followed on from the end of a given one.
const WIDTH_AFTER_A_LINE: usize = 32;

/// A position with its moves, made ready for searching.
pub(super) struct Search<'a> {
    pub(super) position: &'a Position,
    pub(super) moves: &'a [Landing],
    /// The pieces in view after the first move and the reserve.
    pub(super) known: Vec<Piece>,
    /// How many pieces past those the next T is expected.
    t_in_bag: i32,
}

/// The best lines after each piece.
pub(super) struct Tree {
    pub(super) levels: Vec<Vec<Node>>,
    /// For each move, the longest line found, and the level that its last node is of.
    pub(super) ends: Vec<Option<(Node, usize)>>,
    /// Whether any line of a move was dropped from the beam while it could go on.
    pub(super) was_pruned: Vec<bool>,
}

impl<'a> Search<'a> {
    /// There must be a move.
    pub(super) fn new(position: &'a Position, moves: &'a [Landing]) -> Self {
        // Whichever move is made, the same pieces follow the reserve.
        let mut known = State::of(&after(position, moves[0]).0).1;
        known.truncate(LONGEST_PLAN);
        let t_in_bag = match position.bag() {
            Some(left) if left.contains(&Piece::T) => left.len() as i32 / 2,
            Some(left) => left.len() as i32 + 3,
            None => 4,
        };
        Self { position, moves, known, t_in_bag }
    }

    /// The pieces before the next T, once so many of the known ones have been dealt.
    fn until_t(&self, dealt: usize) -> i32 {
        let rest = &self.known[dealt..];
        rest.iter()
            .position(|&piece| piece == Piece::T)
            .map_or(rest.len() as i32 + self.t_in_bag, |at| at as i32)
    }

    fn turn(&self, index: usize) -> Turn {
        Turn { piece: self.known[index], before: index + 1, until_t: self.until_t(index + 1) }
    }

    /// Counts the aspects of a plan's moves into `counter`, and gives its last state.
    fn play(&self, first: Landing, rest: &[Landing], counter: &mut impl Counter) -> State {
        let (position, clear) = after(self.position, first);
        let (rules, mut state) = (position.rules(), State::of(&position).0);
        state.garbage = state.garbage.having_risen(&rules, clear.lines);
        let dug = self.position.garbage_rows().count_ones() - position.garbage_rows().count_ones();
        let finishes = self.is_race() && position.rows_to_go() == Some(0);
        let deed = Deed { clear, attack: rules.attack(clear), dug, finishes };
        measure_move(&rules, first.piece(), deed, 0, stack_height(&state.columns), counter);
        self.measure_first(first, counter);
        for (index, &landing) in rest.iter().enumerate() {
            let deed = state.play(&rules, landing, self.known[index]);
            measure_move(
                &rules,
                landing.piece(),
                deed,
                index + 1,
                stack_height(&state.columns),
                counter,
            );
        }
        state
    }

    fn is_race(&self) -> bool {
        Goal::of(self.position.rules()).is_some_and(Goal::is_race)
    }

    /// In a race, what the move that is really made costs its player. Later ones may still change.
    fn measure_first(&self, first: Landing, counter: &mut impl Counter) {
        if !self.is_race() {
            return;
        }
        let (board, placement) = (self.position.board(), first.placement);
        let holds = first.piece() != self.position.queue()[0];
        let tuck = if board.is_straight_drop(placement) { 0 } else { KEYS_OF_A_TUCK };
        let steering = presses_on_open_board(self.position.rules(), placement) as i32;
        counter.add(Aspect::Keys, i32::from(holds) + steering + tuck);
        let [before, after] = [board, after(self.position, first).0.board()].map(covered_cells);
        counter.add(Aspect::Covering, (after > before).into());
    }

    /// A line of moves with its aspects. It ends at the goal, and then nothing counts but how soon
    /// it gets there, and with how few keys.
    pub(super) fn plan_of(&self, mut line: Vec<Landing>, weights: &Counts) -> AttackPlan {
        let mut counts = [0; _];
        let state = self.play(line[0], &line[1..], &mut counts);
        let finishes = counts[Aspect::Finish as usize] > 0;
        if finishes {
            let is_over =
                |moves: &usize| self.play(line[0], &line[1..*moves], &mut [0; _]).to_go == 0;
            line.truncate((1..line.len()).find(is_over).unwrap_or(line.len()));
            let keys = std::mem::replace(&mut counts, [0; _])[Aspect::Keys as usize];
            counts.add(Aspect::Keys, keys);
            measure_finish(line.len() - 1, &mut counts);
        } else {
            state.measure(&self.position.rules(), self.until_t(line.len() - 1), &mut counts);
        }
        let value = counts.iter().zip(weights).map(|(count, weight)| count * weight).sum();
        AttackPlan { line, counts, value, future: None, tops_out: false, finishes }
    }

    /// A line of one move for each move, best first.
    pub(super) fn roots(&self, weights: &Counts) -> Vec<Node> {
        let root = |(root, &landing): (usize, &Landing)| {
            let mut sum = WeightedSum { weights, sum: 0 };
            let (state, reward) = (self.play(landing, &[], &mut sum), sum.sum);
            state.measure(&self.position.rules(), self.until_t(0), &mut sum);
            Node { state, landing, root: root as u16, parent: 0, reward, value: sum.sum }
        };
        let mut roots: Vec<Node> = self.moves.iter().enumerate().map(root).collect();
        roots.sort_unstable_by_key(rank);
        roots
    }

    /// The best plan that begins with the quickest perfect clear, and the index of its first move.
    /// The boards on the way to one look poor, so a beam often drops them.
    pub(super) fn by_perfect_clear(&self, beam: &mut Beam<'_>) -> Option<(usize, AttackPlan)> {
        let PerfectClear::Found(line) = (!self.is_race()).then(|| self.position.perfect_clear())?
        else {
            return None;
        };
        let root = self.moves.iter().position(|&landing| landing == line[0])?;
        Some((root, self.carried_on(line, beam)?))
    }

    /// As many of some moves as can be played in turn, and fit in a plan.
    pub(super) fn legal_part<'b>(&self, line: impl Iterator<Item = &'b Landing>) -> Vec<Landing> {
        let mut position = *self.position;
        let is_legal = |&landing: &Landing| is_in_view(landing) && position.play(landing).is_ok();
        line.copied().take(self.known.len() + 1).take_while(is_legal).collect()
    }

    /// The best plan that begins with some moves, unless they are too many or none can follow them.
    pub(super) fn carried_on(
        &self,
        mut line: Vec<Landing>,
        beam: &mut Beam<'_>,
    ) -> Option<AttackPlan> {
        let later = self.known.len().checked_sub(line.len().checked_sub(1)?)?;
        let state = self.play(line[0], &line[1..], &mut [0; _]);
        let last = Node { state, landing: line[0], root: 0, parent: 0, reward: 0, value: 0 };
        let mut tree = Tree { levels: vec![vec![last]], ends: Vec::new(), was_pruned: Vec::new() };
        for level in 0..later {
            let turn = self.turn(line.len() - 1 + level);
            tree.levels.push(beam.step(
                &tree.levels[level],
                turn,
                WIDTH_AFTER_A_LINE,
                &mut |_| true,
            )?);
        }
        line.extend(&tree.plan((*tree.levels[later].first()?, later))[1..]);
        Some(self.plan_of(line, beam.weights))
    }

    pub(super) fn whole_tree(&self, beam: &mut Beam<'_>, roots: &[Node], width: usize) -> Tree {
        self.tree(beam, roots, width, &mut |_| true).expect("nothing stops it")
    }

    /// Follows the best `width` lines from some roots to the last piece in view.
    pub(super) fn tree(
        &self,
        beam: &mut Beam<'_>,
        roots: &[Node],
        width: usize,
        may_go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Tree> {
        let mut tree = Tree {
            levels: Vec::new(),
            ends: vec![None; self.moves.len()],
            was_pruned: vec![true; self.moves.len()],
        };
        roots.iter().for_each(|root| tree.ends[usize::from(root.root)] = Some((*root, 0)));
        tree.levels.push(roots[..roots.len().min(width)].to_vec());
        for index in 0..self.known.len() {
            let lines = &tree.levels[index];
            let mut next = beam.step(lines, self.turn(index), width, may_go_on)?;
            for root in lines.iter().map(|line| usize::from(line.root)) {
                tree.was_pruned[root] = beam.leaders[root].is_some();
            }
            // The best few moves each keep a line, so that there are whole plans to compare.
            let mut leaders: Vec<Node> = beam.leaders.iter().flatten().copied().collect();
            leaders.sort_unstable_by_key(rank);
            for (place, leader) in leaders.into_iter().enumerate() {
                tree.ends[usize::from(leader.root)] = Some((leader, index + 1));
                if place < (width / 8).max(2) && next.iter().all(|node| node.root != leader.root) {
                    next.push(leader);
                }
            }
            tree.levels.push(next);
        }
        Some(tree)
    }
}

impl Tree {
    /// The moves of the line that ends in a node of some level.
    pub(super) fn plan(&self, (end, level): (Node, usize)) -> Vec<Landing> {
        let mut plan = vec![end.landing];
        let mut node = end;
        for earlier in self.levels[..level].iter().rev() {
            node = earlier[usize::from(node.parent)];
            plan.push(node.landing);
        }
        plan.reverse();
        plan
    }
}

fn after(position: &Position, landing: Landing) -> (Position, balok_core::Clear) {
    let mut position = *position;
    let clear = position.play(landing).expect("it is one of the position's moves");
    (position, clear)
}

fn covered_cells(board: &Board) -> u32 {
    board.columns().iter().map(|it| u64::BITS - it.leading_zeros() - it.count_ones()).sum()
}
