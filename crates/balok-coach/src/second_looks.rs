//! Before a move is held against a player, the coach looks for a kinder view of it.

use balok_bots::{Bot, Goal, Limits};
use balok_core::{Landing, Move, Placement, Position};

use crate::{Author, Grade, Judgement, Plan};

/// A deeper look has so many times the budget.
const DEEPER: u64 = 5;

/// A person plans for about so many pieces, with the one in play.
const PIECES_IN_MIND: usize = 3;

/// The most moves of a player's own line that are weighed. A striker's plan has no more.
const LONGEST_LINE: usize = 13;

/// The holes that each later move of that line may lose. They are graded by themselves, and a
/// person loses about so much to the coach on every move.
const ALLOWANCE_A_MOVE: f64 = 0.2;

/// A line that loses no more holes than that and these is as good as the coach's.
const AS_GOOD: f64 = 0.33;

impl Judgement {
    /// `moves` begin with the one that is judged. The decision stays, so that a verdict shows the
    /// move that a hint does. Only the grade and the loss can fall.
    pub(crate) fn reconsidered(mut self, coach: &Bot, moves: &[Move]) -> Self {
        let Some(nodes) = coach.nodes().filter(|_| self.grade >= Grade::Inaccuracy) else {
            return self;
        };
        let Move { position, announced, lock, .. } = &moves[0];
        let (landing, is_race) =
            (lock.landing(), Goal::of(position.rules()).is_none_or(Goal::is_race));

        // 1. What the player did next may show what the move was for.
        if !is_race && let Some((sequel, loss)) = vindication(coach, moves) {
            return Self { grade: Grade::Good, loss: Some(loss), sequel: Some(sequel), ..self };
        }
        // 2. What shows only far down the queue is no mistake for a person. A hole shows at once.
        if !is_race && self.grade >= Grade::Mistake && !self.makes_a_hole() {
            let near = coach.think(&with_near_pieces(position), Limits::default().about(landing));
            if Self::of_landing(near, landing).grade <= Grade::Good {
                self.grade = Grade::Inaccuracy;
            }
        }
        // 3. Garbage may have been announced too late to be answered.
        if self.grade >= Grade::Mistake && *announced > 0 {
            let entered = position.with_incoming(position.incoming() - announced);
            self.soften(Self::at_first_sight(coach, &entered, landing));
        }
        // 4. A wider search may find a use for the move.
        if self.grade >= Grade::Mistake {
            let deeper = coach.clone().with_nodes(nodes.saturating_mul(DEEPER));
            self.soften(Self::at_first_sight(&deeper, position, landing));
        }
        self
    }

    fn soften(&mut self, other: Self) {
        if (other.grade, other.loss) < (self.grade, self.loss) {
            (self.grade, self.loss) = (other.grade.max(Grade::Good), other.loss);
        }
    }
}

/// The position without its far pieces.
fn with_near_pieces(position: &Position) -> Position {
    // With an empty hold, the last piece in view cannot be planned for.
    let pieces = PIECES_IN_MIND + usize::from(position.hold().is_none());
    position.with_queue_of_at_most(pieces)
}

/// The player's line up to a spin, a quad or a perfect clear, if it is as good as the coach's best with
/// the same pieces. With it comes what it loses.
fn vindication(coach: &Bot, moves: &[Move]) -> Option<(Plan, f64)> {
    let line = as_if_no_garbage_rose(&moves[..moves.len().min(LONGEST_LINE)]);
    let is_big = |&at: &usize| moves[at].lock.clear.is_difficult() || moves[at].lock.clear.perfect;
    (1..line.len()).filter(is_big).find_map(|last| {
        let (line, position) = (&line[..=last], knowing_the_pieces_of(&moves[..=last]));
        let sequel = Plan::of_moves(Author::Player, &position, line.iter().copied())?;
        let has_the_same_clears = sequel.steps().len() == line.len()
            && sequel.steps().iter().zip(moves).all(|(a, b)| a.clear.lines == b.lock.lines);
        // A big clear that comes after the mess is mended was not what the move was for.
        let has_no_small_clear = moves[last].lock.clear.perfect
            || moves[..last].iter().all(|it| it.lock.lines == 0 || it.lock.clear.is_difficult());
        if !(has_the_same_clears
            && has_no_small_clear
            && sequel.has_mended_its_holes_after(line.len()))
        {
            return None;
        }
        let limits = Limits::default().about(line[0]).followed_by(&line[1..]);
        let decision = coach.think(&position, limits);
        let whole = Judgement::of_landing(decision, line[0]);
        let loss = (whole.loss? - ALLOWANCE_A_MOVE * last as f64).max(0.0);
        let planned = whole.decision.candidates()[whole.played?].plan.iter().take(last);
        let is_followed = planned.eq(line[1..].iter().map(|it| &it.placement));
        (is_followed && loss <= AS_GOOD).then_some((sequel, loss))
    })
}

/// The moves on the first one's board, as far as they keep out of the garbage that rose meanwhile.
fn as_if_no_garbage_rose(moves: &[Move]) -> Vec<Landing> {
    let mut risen = 0;
    let lowered = |played: &Move| {
        let at = played.lock.placement;
        let y = at.y().checked_sub(risen)?;
        risen += played.lock.risen as usize;
        let placement = Placement::new(at.piece(), at.rotation(), at.column(), y);
        Some(Landing { placement, ..played.lock.landing() })
    };
    moves.iter().map_while(lowered).collect()
}

/// The first move's position, with just enough of the pieces that came for a plan one move longer.
fn knowing_the_pieces_of(moves: &[Move]) -> Position {
    let mut position = moves[0].position;
    for pair in moves.windows(2) {
        let [before, after] = [&pair[0].position, &pair[1].position];
        // The first hold takes a second piece from the queue.
        let new = 1 + usize::from(before.hold().is_none() && after.hold().is_some());
        let queue = after.queue();
        queue[queue.len().saturating_sub(new)..].iter().for_each(|&piece| position.reveal(piece));
    }
    position.with_queue_of_at_most(moves.len() + 1 + usize::from(position.hold().is_none()))
}
