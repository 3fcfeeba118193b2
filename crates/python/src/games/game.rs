//! One game as a learner plays it: by numbered actions.

use balok_core::{
    Board, Clear, Landing, Piece, Placement, Position, Randomizer, Replay, Rotation, Rules,
    UntimedGame,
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

/// Every legal action of a position with its move, given its [moves](Position::moves).
pub(crate) fn numbered(position: &Position, moves: &[Landing]) -> Vec<(usize, Landing)> {
    let width = position.rules().size().width();
    let mut others = 8 * width..actions(position.rules());
    let number = |&landing: &Landing| {
        let is_a_drop = landing == landing.placement.into()
            && position.board().is_straight_drop(landing.placement);
        let by_hold = if landing.piece() == position.queue()[0] { 0 } else { 4 * width };
        let action = if is_a_drop {
            by_hold + action_of_drop(landing.placement, width)
        } else {
            others.next()?
        };
        Some((action, landing))
    };
    moves.iter().filter_map(number).collect()
}

/// How games begin.
#[derive(Clone)]
pub(super) struct Setup {
    pub(super) rules: Rules,
    pub(super) preview: usize,
    /// With any hidden rows.
    pub(super) board: Board,
    /// Those that come before the seed's.
    pub(super) pieces: Vec<Piece>,
    pub(super) has_opponent: bool,
    pub(super) is_recorded: bool,
}

impl Setup {
    pub(super) fn new(rules: Rules, preview: usize) -> Self {
        let (board, pieces) = (Board::empty(rules.field()), Vec::new());
        Self { rules, preview, board, pieces, has_opponent: false, is_recorded: false }
    }

    fn position(&self) -> Position {
        Position::new(self.rules, &self.board, &self.pieces)
    }

    /// A replay that is ready for the moves of a game.
    pub(super) fn replay(&self, (seed, number): (u64, u64)) -> Replay {
        let start = Position::new(self.rules.without_margin(), &self.board, &self.pieces);
        match number {
            0 => Replay::from_position(&start, seed),
            _ => Replay::dealt(&start, Randomizer::under(self.rules, seed, number)),
        }
    }
}

/// A game ends when no move is left, and its replay only when a piece is dropped that does not fit.
pub(super) fn top_out(replay: &mut Replay) {
    if !replay.game().is_over() && replay.game().position().moves().is_empty() {
        replay.turn(None);
    }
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
    /// The given pieces that are yet to come, with the next one last. The seed's follow.
    given: Vec<Piece>,
    pub(super) later: Randomizer,
}

impl Drops {
    #[inline]
    fn draw(&mut self) -> Piece {
        self.given.pop().unwrap_or_else(|| self.later.draw())
    }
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
    pub(super) replay: Option<Box<Replay>>,
}

impl Game {
    pub(super) fn new(setup: &Setup, (seed, number): (u64, u64)) -> Self {
        let (rules, later) = (setup.rules, Randomizer::under(setup.rules, seed, number));
        let (kind, is_over) = if rules.drops_only() {
            let given = setup.pieces.iter().rev().copied().collect();
            let mut game = Drops { board: setup.board, queue: Vec::new(), given, later };
            game.queue = (0..=setup.preview).map(|_| game.draw()).collect();
            let is_over = !has_a_drop(&game.board, game.queue[0]);
            (Kind::Drops(game), is_over)
        } else {
            let own = UntimedGame::from_position(&setup.position(), later);
            let opponent = (setup.has_opponent)
                .then(|| UntimedGame::new(rules, Randomizer::under(rules, seed, !number)));
            let is_over = own.is_over();
            (Kind::Keys(Box::new(Keys { own, opponent })), is_over)
        };
        let replay = setup.is_recorded.then(|| Box::new(setup.replay((seed, number))));
        Self { kind, seed, number, pieces: 0, lines: 0, is_over, replay }
    }

    pub(super) fn opponent(&self) -> Option<&Position> {
        let Kind::Keys(game) = &self.kind else { return None };
        game.opponent.as_ref().map(UntimedGame::position)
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
            Kind::Keys(game) => numbered(game.own.position(), game.own.moves()),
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

    /// Makes a legal move, and the `reply` of any opponent.
    #[inline]
    pub(super) fn play(
        &mut self,
        rules: Rules,
        landing: Landing,
        reply: Option<Landing>,
    ) -> Earned {
        self.replay.iter_mut().for_each(|replay| _ = replay.turn(Some(landing)));
        let earned = match &mut self.kind {
            Kind::Drops(game) => {
                let mut clear = Clear::default();
                clear.lines = game.board.play(landing.placement).expect("the move is legal");
                let last = game.queue.len() - 1;
                (0..last).for_each(|at| game.queue[at] = game.queue[at + 1]);
                game.queue[last] = game.draw();
                self.is_over =
                    !has_room_for_all(&game.board) && !has_a_drop(&game.board, game.queue[0]);
                Earned {
                    lines: clear.lines as u64,
                    score: rules.points(clear, self.lines),
                    attack: 0,
                }
            }
            Kind::Keys(game) => {
                let earned = game.play(landing, reply, self.replay.as_deref_mut());
                self.is_over =
                    game.own.is_over() || game.opponent.as_ref().is_some_and(UntimedGame::is_over);
                earned
            }
        };
        if self.is_over && !self.has_won() {
            self.replay.iter_mut().for_each(|replay| top_out(replay));
        }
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
                game.given.iter().map(|&piece| piece as u64).collect(),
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
            // Pickles before version 3 have no given pieces.
            (Kind::Drops(game), [columns, queue, later, given @ ..])
                if queue.len() == game.queue.len() =>
            {
                let pieces = |numbers: &[u64]| -> Option<Vec<Piece>> {
                    numbers.iter().map(|&it| Piece::ALL.get(it as usize).copied()).collect()
                };
                game.board = Board::from_columns(game.board.size(), columns.iter().copied());
                (game.queue, game.given) = (pieces(queue)?, pieces(&given.concat())?);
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
    fn play(
        &mut self,
        landing: Landing,
        reply: Option<Landing>,
        mut replay: Option<&mut Replay>,
    ) -> Earned {
        let (score, attack) = (self.own.score(), self.own.attack());
        let lock = self.own.step(landing).expect("the move is legal");
        if let Some(opponent) = &mut self.opponent {
            let reply = reply.and_then(|it| opponent.step(it).ok());
            // A program may choose to top out.
            if reply.is_none() {
                opponent.resign();
            }
            lock.attacks().for_each(|rows| opponent.receive(rows));
            for rows in reply.iter().flat_map(|lock| lock.attacks()) {
                self.own.receive(rows);
                replay.iter_mut().for_each(|replay| replay.receive(rows));
            }
        }
        Earned {
            lines: lock.lines as u64,
            score: self.own.score() - score,
            attack: self.own.attack() - attack,
        }
    }
}
