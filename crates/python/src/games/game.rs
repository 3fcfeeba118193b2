//! One game as a learner plays it: by numbered actions.

use balok_bots::{Bot, Limits};
use balok_core::{
    Board, Clear, Landing, Piece, Placement, Position, Randomizer, Rotation, Rules, UntimedGame,
};

use crate::arrays::has_a_drop;

/// Under modern rules: the straight drops of two pieces, and room for tucks and spins.
const MODERN_ACTIONS_A_COLUMN: usize = 24;

pub(super) fn actions(rules: Rules) -> usize {
    rules.size().width() * if rules.drops_only() { 4 } else { MODERN_ACTIONS_A_COLUMN }
}

#[inline]
pub(super) fn action_of_drop(placement: Placement, width: usize) -> usize {
    placement.rotation().turns() * width + placement.column()
}

/// What a move has earned.
#[derive(Clone, Copy, Default)]
pub(super) struct Earned {
    pub(super) lines: u64,
    pub(super) score: u64,
    pub(super) attack: u64,
}

/// Straight drops need so little that they get a game of their own, which is many times faster.
pub(super) struct Drops {
    pub(super) board: Board,
    /// The piece in play, then those of the preview.
    pub(super) queue: Vec<Piece>,
    pub(super) later: Randomizer,
}

pub(super) struct Keys {
    pub(super) own: UntimedGame,
    pub(super) opponent: Option<UntimedGame>,
}

#[expect(clippy::large_enum_variant, reason = "the fast kind is the one that must lie in line")]
pub(super) enum Kind {
    Drops(Drops),
    Keys(Box<Keys>),
}

pub(super) struct Game {
    pub(super) kind: Kind,
    pub(super) seed: u64,
    pub(super) number: u64,
    pub(super) pieces: u64,
    pub(super) lines: u64,
    pub(super) is_over: bool,
}

impl Game {
    pub(super) fn new(
        rules: Rules,
        preview: usize,
        (seed, number): (u64, u64),
        has_opponent: bool,
    ) -> Self {
        let mut later = Randomizer::under(rules, seed, number);
        let kind = if rules.drops_only() {
            let queue = later.by_ref().take(1 + preview).collect();
            Kind::Drops(Drops { board: Board::empty(rules.size()), queue, later })
        } else {
            let opponent = has_opponent
                .then(|| UntimedGame::new(rules, Randomizer::under(rules, seed, !number)));
            Kind::Keys(Box::new(Keys { own: UntimedGame::new(rules, later), opponent }))
        };
        Self { kind, seed, number, pieces: 0, lines: 0, is_over: false }
    }

    /// With any hidden rows.
    pub(super) fn board(&self) -> &Board {
        match &self.kind {
            Kind::Drops(game) => &game.board,
            Kind::Keys(game) => game.own.position().board(),
        }
    }

    pub(super) fn queue(&self) -> &[Piece] {
        match &self.kind {
            Kind::Drops(game) => &game.queue,
            Kind::Keys(game) => game.own.position().queue(),
        }
    }

    pub(super) fn position(&self, rules: Rules) -> Position {
        match &self.kind {
            Kind::Drops(game) => Position::new(rules, &game.board, &game.queue),
            Kind::Keys(game) => *game.own.position(),
        }
    }

    pub(super) fn has_won(&self) -> bool {
        let Kind::Keys(game) = &self.kind else { return false };
        !game.own.is_over() && game.opponent.as_ref().is_some_and(UntimedGame::is_over)
    }

    /// Every legal action with its move.
    pub(super) fn moves(&self, rules: Rules) -> Vec<(usize, Landing)> {
        let width = rules.size().width();
        match &self.kind {
            _ if self.is_over => Vec::new(),
            Kind::Drops(game) => game
                .board
                .placements(game.queue[0])
                .map(|it| (action_of_drop(it, width), it.into()))
                .collect(),
            Kind::Keys(game) => {
                let (position, mut others) = (game.own.position(), 8 * width..actions(rules));
                let numbered = |&landing: &Landing| {
                    let is_a_drop = landing == landing.placement.into()
                        && position.board().is_straight_drop(landing.placement);
                    let by_hold =
                        if landing.piece() == position.queue()[0] { 0 } else { 4 * width };
                    let action = if is_a_drop {
                        by_hold + action_of_drop(landing.placement, width)
                    } else {
                        others.next()?
                    };
                    Some((action, landing))
                };
                game.own.moves().iter().filter_map(numbered).collect()
            }
        }
    }

    /// The move of an action, if that is legal.
    #[inline]
    pub(super) fn landing(&self, rules: Rules, action: usize) -> Option<Landing> {
        let Kind::Drops(game) = &self.kind else {
            return self.moves(rules).into_iter().find(|&(own, _)| own == action).map(|(_, it)| it);
        };
        let (width, piece) = (rules.size().width() as u32, game.queue[0]);
        let (turns, column) = ((action as u32 / width) as usize, (action as u32 % width) as usize);
        let placement = game.board.drop_piece(piece, Rotation::new(turns), column);
        placement.filter(|_| turns < piece.rotations().len()).map(Landing::from)
    }

    /// Makes a legal move, and has any opponent make its own.
    #[inline]
    pub(super) fn play(
        &mut self,
        rules: Rules,
        landing: Landing,
        opponent: Option<&Bot>,
    ) -> Earned {
        let earned = match &mut self.kind {
            Kind::Drops(Drops { board, queue, later }) => {
                let mut clear = Clear::default();
                clear.lines = board.play(landing.placement).expect("the move is legal");
                let last = queue.len() - 1;
                (0..last).for_each(|at| queue[at] = queue[at + 1]);
                queue[last] = later.draw();
                self.is_over = !has_room_for_all(board) && !has_a_drop(board, queue[0]);
                Earned {
                    lines: clear.lines as u64,
                    score: rules.points(clear, self.lines),
                    attack: 0,
                }
            }
            Kind::Keys(game) => {
                let earned = game.play(landing, opponent);
                self.is_over =
                    game.own.is_over() || game.opponent.as_ref().is_some_and(UntimedGame::is_over);
                earned
            }
        };
        self.pieces += 1;
        self.lines += earned.lines;
        earned
    }

    /// Stored pickles depend on the order of these numbers.
    pub(super) fn snapshot(&self) -> Vec<Vec<u64>> {
        let mut parts =
            vec![vec![self.seed, self.number, self.pieces, self.lines, self.is_over.into()]];
        match &self.kind {
            Kind::Drops(game) => parts.extend([
                game.board.columns().to_vec(),
                game.queue.iter().map(|&piece| piece as u64).collect(),
                game.later.snapshot().to_vec(),
            ]),
            Kind::Keys(game) => parts.extend(
                [&game.own].into_iter().chain(&game.opponent).flat_map(UntimedGame::snapshot),
            ),
        }
        parts
    }

    pub(super) fn restore(&mut self, parts: &[Vec<u64>]) -> Option<()> {
        let (totals, parts) = parts.split_first()?;
        let &[seed, number, pieces, lines, is_over] = &totals[..] else { return None };
        (self.seed, self.number, self.pieces, self.lines, self.is_over) =
            (seed, number, pieces, lines, is_over == 1);
        match (&mut self.kind, parts) {
            (Kind::Drops(game), [columns, queue, later]) if queue.len() == game.queue.len() => {
                game.board = Board::from_columns(game.board.size(), columns.iter().copied());
                game.queue = queue
                    .iter()
                    .map(|&it| Piece::ALL.get(it as usize).copied())
                    .collect::<Option<_>>()?;
                game.later = Randomizer::restored(later[..].try_into().ok()?)?;
            }
            (Kind::Keys(game), [own, opponent @ ..]) => {
                game.own.restore(own)?;
                game.opponent.iter_mut().try_for_each(|it| it.restore(opponent.first()?))?;
            }
            _ => return None,
        }
        Some(())
    }
}

/// Whether every straight drop of any piece fits.
#[inline]
pub(super) fn has_room_for_all(board: &Board) -> bool {
    board.stack_height() + 4 <= board.size().height()
}

impl Keys {
    /// Both move at once, and garbage is sent after, as in a match.
    fn play(&mut self, landing: Landing, bot: Option<&Bot>) -> Earned {
        let (score, attack) = (self.own.score(), self.own.attack());
        let lock = self.own.step(landing).expect("the move is legal");
        if let Some((opponent, bot)) = self.opponent.as_mut().zip(bot) {
            let reply = bot.think(opponent.position(), Limits::default().in_bulk()).landing();
            let reply = reply.and_then(|it| opponent.step(it).ok());
            lock.attacks().for_each(|rows| opponent.receive(rows));
            reply.iter().flat_map(|lock| lock.attacks()).for_each(|rows| self.own.receive(rows));
        }
        Earned {
            lines: lock.lines as u64,
            score: self.own.score() - score,
            attack: self.own.attack() - attack,
        }
    }
}
