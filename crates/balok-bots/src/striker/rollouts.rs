//! Looking past the previews. A rollout is one way in which the bag could go on, and the best few
//! moves each play through the same rollouts.

use balok_core::{Piece, Randomizer};

use super::beam::{Beam, Node, Turn};
use super::search::{Search, Tree};

/// The most moves that take part, and how far behind the best one may be, in thousandths.
const FINALISTS: usize = 4;
const MARGIN: i32 = 3000;

/// The lines that each keeps, and the pieces that they play on for.
const WIDTH: usize = 16;
const DEPTH: usize = 4;

/// With fewer rollouts than this, luck would decide.
const FEWEST_ROLLOUTS: u64 = 3;

/// What a rollout in which every line tops out costs.
const TOP_OUT: i32 = 30_000;

struct Finalist {
    root: usize,
    lines: Vec<Node>,
    /// The best line's value at the end of each rollout, added up.
    total: i64,
}

/// Each finalist with its mean over up to `most` rollouts. It is empty if there were too few.
pub(super) fn contest(
    search: &Search<'_>,
    tree: &Tree,
    beam: &mut Beam<'_>,
    most: u64,
    may_go_on: &mut dyn FnMut(u64) -> bool,
) -> Vec<(usize, i32)> {
    let (mut finalists, mut rollouts) = (finalists(tree), 0);
    while finalists.len() > 1 && rollouts < most {
        let turns = pieces_of_rollout(search, rollouts);
        let play_on = |finalist: &Finalist| {
            let step = |lines: Vec<Node>, &turn| beam.step(&lines, turn, WIDTH, may_go_on);
            let lines = turns.iter().try_fold(finalist.lines.clone(), step)?;
            Some(lines.first().map_or(finalist.lines[0].value - TOP_OUT, |best| best.value))
        };
        let Some(values) = finalists.iter().map(play_on).collect::<Option<Vec<i32>>>() else {
            break;
        };
        finalists
            .iter_mut()
            .zip(values)
            .for_each(|(finalist, value)| finalist.total += i64::from(value));
        rollouts += 1;
        if rollouts > FEWEST_ROLLOUTS {
            // Stop sampling a move once it trails the leader by more than the noise, which grows as
            // the square root of the rollouts.
            finalists.sort_by_key(|finalist| -finalist.total);
            let least = finalists[0].total - i64::from(MARGIN) * rollouts.isqrt() as i64;
            finalists
                .truncate(finalists.partition_point(|finalist| finalist.total >= least).max(2));
        }
    }
    let mean = |finalist: &Finalist| (finalist.root, (finalist.total / rollouts as i64) as i32);
    finalists.iter().filter(|_| rollouts >= FEWEST_ROLLOUTS).map(mean).collect()
}

fn finalists(tree: &Tree) -> Vec<Finalist> {
    let leaves = tree.levels.last().map_or(&[][..], |leaves| leaves);
    let mut finalists: Vec<Finalist> = Vec::new();
    for &leaf in leaves.iter().filter(|leaf| leaves[0].value - leaf.value <= MARGIN) {
        let root = usize::from(leaf.root);
        match finalists.iter().position(|finalist| finalist.root == root) {
            Some(at) if finalists[at].lines.len() < WIDTH => finalists[at].lines.push(leaf),
            None if finalists.len() < FINALISTS => {
                finalists.push(Finalist { root, lines: vec![leaf], total: 0 })
            }
            _ => {}
        }
    }
    finalists
}

/// One way in which the pieces could go on past those in view.
fn pieces_of_rollout(search: &Search<'_>, number: u64) -> Vec<Turn> {
    // No T is further off than this in a bag of seven.
    const LONGEST_WAIT: usize = 12;
    let pieces: Vec<Piece> = match search.position.bag() {
        Some(left) => {
            let mut bags = Randomizer::bag(0, number);
            let first: Vec<Piece> =
                bags.by_ref().take(7).filter(|piece| left.contains(piece)).collect();
            first.into_iter().chain(bags.take(DEPTH + LONGEST_WAIT)).collect()
        }
        None => Randomizer::uniform(0, number).take(DEPTH + LONGEST_WAIT).collect(),
    };
    let turn = |index: usize| Turn {
        piece: pieces[index],
        before: search.known.len() + 1 + index,
        until_t: pieces[index + 1..].iter().take_while(|&&piece| piece != Piece::T).count() as i32,
    };
    (0..DEPTH).map(turn).collect()
}
