//! Engines and players side by side, so that any mix of them can play the same games.

use std::ops::ControlFlow;

use balok_bots::{Engine, Player};
use balok_core::{Board, Lock, Message, Piece, Position, Randomizer, Rules, UntimedGame};

use crate::Outcome;
use crate::game::{self, Choose};
use crate::pool::Pool;
use crate::versus::ask;

/// The bots of a [simulation](crate::Simulation::run_lineup), by index in the order added.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use balok_bots::{Bot, Engine, Kernel};
/// use balok_core::{Piece, Rules, Size};
/// use balok_lab::Lineup;
///
/// let (size, bot) = (Size::new(4, 4)?, Bot::default());
/// let engine = Engine::new(&bot, size, Kernel::Auto);
/// let mut lineup = Lineup::new(Rules::classic(size));
/// lineup.add_engine(&engine);
/// lineup.add_player(0, || Box::new(bot.clone()));
/// let play = |bot| lineup.play_given(bot, &[Piece::O; 3], || ControlFlow::Continue(()));
/// assert_eq!(play(0)?, play(1)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Lineup<'a> {
    rules: Rules,
    entrants: Vec<Entrant<'a>>,
    on_move: Option<Box<Observer<'a>>>,
}

type Observer<'a> = dyn Fn(&TracedMove) + Sync + 'a;

enum Entrant<'a> {
    Engine(&'a Engine),
    Player { preview: usize, make: Box<dyn Fn() -> Box<dyn Player> + Sync + 'a>, pool: Pool },
}

/// The fastest bots play a thousand games of so many pieces in some seconds.
const LONG_GAME: u64 = 150_000;

impl Entrant<'_> {
    /// How many times sooner its games are too long, for the time that its moves take.
    fn slowness(&self) -> u64 {
        match self {
            Self::Engine(engine) => game::slowness(engine).min(64),
            Self::Player { .. } => 64,
        }
    }
}

/// One move in a game of a [`Lineup`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TracedMove {
    /// The bot's index.
    pub bot: usize,
    /// The game's number.
    pub game: u64,
    /// The move's number in the game, from 0.
    pub number: u64,
    /// The position before it.
    pub position: Position,
    /// How the piece came to rest.
    pub lock: Lock,
}

/// Where a game's pieces come from.
#[derive(Clone, Copy)]
enum Deal<'a> {
    Seeded(&'a Randomizer),
    Given(&'a [Piece]),
}

impl<'a> Lineup<'a> {
    /// No bots yet, for games under these rules.
    pub fn new(rules: Rules) -> Self {
        Self { rules, entrants: Vec::new(), on_move: None }
    }

    /// Adds an engine.
    ///
    /// # Panics
    /// If the rules are not those of straight drops on its size.
    pub fn add_engine(&mut self, engine: &'a Engine) {
        let is_fit = self.rules.drops_only() && self.rules.size() == engine.size();
        assert!(is_fit, "the engine was prepared for other rules");
        self.entrants.push(Entrant::Engine(engine));
    }

    /// Adds a bot that is asked for each move. Under rules of straight drops it is shown `preview` next
    /// pieces. `make` is called at most once for each thread, and its players go on from game to game.
    pub fn add_player(&mut self, preview: usize, make: impl Fn() -> Box<dyn Player> + Sync + 'a) {
        self.entrants.push(Entrant::Player {
            preview,
            make: Box::new(make),
            pool: Pool::default(),
        });
    }

    /// Tells an observer of every move, on the thread that makes it. Engines are then far slower.
    pub fn trace(&mut self, observer: impl Fn(&TracedMove) + Sync + 'a) {
        self.on_move = Some(Box::new(observer));
    }

    /// Has one bot play these pieces as game 0, for as long as `between` lets it. It gives the last
    /// board too. The error is the cause of a forfeit.
    pub fn play_given(
        &self,
        bot: usize,
        pieces: &[Piece],
        mut between: impl FnMut() -> ControlFlow<()>,
    ) -> Result<(Outcome, Board), Message> {
        self.play(bot, 0, Deal::Given(pieces), u64::MAX, &mut |_| between())
    }

    /// Whether a bot's games are too long to play a thousand of: whether at least three of the seed's
    /// first five outlast a limit of pieces. The answer does not depend on the machine. It is no if
    /// `between` breaks or the bot forfeits.
    pub fn has_long_games(
        &self,
        bot: usize,
        seed: u64,
        mut between: impl FnMut() -> ControlFlow<()>,
    ) -> bool {
        let limit = LONG_GAME / self.entrants[bot].slowness();
        let (mut long, mut short) = (0, 0);
        while long < 3 && short < 3 {
            match self.play_seeded(bot, (seed, long + short), limit, &mut |_| between()) {
                Ok(outcome) if !outcome.capped => short += 1,
                Ok(outcome) if outcome.pieces == limit => long += 1,
                _ => return false,
            }
        }
        long == 3
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The bots' engines, unless any of them has to be asked for each move.
    pub(crate) fn engines(&self) -> Option<Vec<&'a Engine>> {
        let engine = |entrant: &Entrant<'a>| match *entrant {
            Entrant::Engine(engine) if self.on_move.is_none() => Some(engine),
            _ => None,
        };
        self.entrants.iter().map(engine).collect()
    }

    pub(crate) fn bots(&self) -> usize {
        self.entrants.len()
    }

    pub(crate) fn play_seeded(
        &self,
        bot: usize,
        (seed, game): (u64, u64),
        limit: u64,
        between: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Outcome, Message> {
        let pieces = Randomizer::under(self.rules, seed, game);
        Ok(self.play(bot, game, Deal::Seeded(&pieces), limit, between)?.0)
    }

    fn play(
        &self,
        bot: usize,
        game: u64,
        deal: Deal<'_>,
        limit: u64,
        between: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(Outcome, Board), Message> {
        let mut by_moves = |preview: usize, choose: &mut Choose<'_>| {
            let (mut played, mut numbers) = (deal.game(self.rules), 0..);
            let mut with_preview = deal.showing(preview);
            let on_move = |&position: &Position, lock| {
                if let Some((observer, number)) = self.on_move.as_ref().zip(numbers.next()) {
                    observer(&TracedMove { bot, game, number, position, lock });
                }
            };
            let choose: &mut Choose<'_> =
                &mut |position, should_stop| choose(&with_preview(position), should_stop);
            let outcome = game::play_by_moves(&mut played, limit, choose, on_move, &mut *between)?;
            let board = played.position().board();
            Ok((outcome, board.resized(self.rules.size()).unwrap_or(*board)))
        };
        match &self.entrants[bot] {
            Entrant::Player { preview, make, pool } => pool.lend(make, |player| {
                by_moves(*preview, &mut |position, should_stop| ask(player, position, should_stop))
            }),
            Entrant::Engine(engine) if self.on_move.is_some() => {
                by_moves(engine.preview(), &mut |position, _| {
                    let choice = engine.choose(position.board(), position.queue());
                    let (placement, tried) = choice.expect("the position has a move");
                    Ok((placement.into(), tried))
                })
            }
            Entrant::Engine(engine) => {
                let mut board = Board::empty(engine.size());
                let outcome = match deal {
                    Deal::Seeded(pieces) => {
                        game::play(engine, &mut board, pieces.clone(), limit, between)
                    }
                    Deal::Given(pieces) => {
                        game::play(engine, &mut board, pieces.iter().copied(), limit, between)
                    }
                };
                Ok((outcome, board))
            }
        }
    }
}

impl<'a> Deal<'a> {
    fn game(self, rules: Rules) -> UntimedGame {
        match self {
            Self::Seeded(pieces) => UntimedGame::new(rules, pieces.clone()),
            Self::Given(pieces) => UntimedGame::on_pieces(rules, pieces),
        }
    }

    /// Gives each position of the game in turn as a bot sees it. Under rules of straight drops that is
    /// with `preview` next pieces, however many the rules show a person.
    fn showing(self, preview: usize) -> impl FnMut(&Position) -> Position + 'a {
        let mut later: Box<dyn Iterator<Item = Piece>> = match self {
            Self::Seeded(pieces) => Box::new(pieces.clone()),
            Self::Given(pieces) => Box::new(pieces.iter().copied()),
        };
        let mut queue: Vec<Piece> = later.by_ref().take(preview).collect();
        move |position| {
            if !position.rules().drops_only() {
                return *position;
            }
            queue.extend(later.next());
            let seen = Position::new(position.rules(), position.board(), &queue);
            queue.remove(0);
            seen
        }
    }
}
