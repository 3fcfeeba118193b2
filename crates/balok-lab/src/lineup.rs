//! Bots, programs and functions side by side, so that any mix of them can play the same games.

use std::ops::ControlFlow;
use std::time::Instant;

use balok_bots::{Engine, Kernel};
use balok_core::{Board, Lock, Message, Piece, Position, Randomizer, Rules, UntimedGame};

use crate::game::{self, Choose};
use crate::pool::Pool;
use crate::versus::ask;
use crate::{Contender, Effort, Outcome};

/// The bots of a [simulation](crate::Simulation::run_lineup), by their index.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use balok_bots::{Bot, Kernel};
/// use balok_core::{Piece, Rules, Size};
/// use balok_lab::Lineup;
///
/// let rules = Rules::classic(Size::new(4, 4)?);
/// let lineup = Lineup::new(rules, 0, Kernel::Auto, &[Bot::default().into()]);
/// let (outcome, _) = lineup.play_given(0, &[Piece::O; 3], || ControlFlow::Continue(()))?;
/// assert_eq!(outcome.lines, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Lineup<'a> {
    rules: Rules,
    entries: Vec<Entry>,
    on_move: Option<Box<Observer<'a>>>,
}

type Observer<'a> = dyn Fn(&TracedMove) + Sync + 'a;

struct Entry {
    contender: Contender,
    preview: usize,
    /// Without one it is asked for each move, through the players in the pool.
    engine: Option<Engine>,
    pool: Pool,
}

/// The fastest bots play a thousand games of so many pieces in some seconds.
const LONG_GAME: u64 = 150_000;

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
    /// Under classic rules each sees `preview` next pieces, and a kernel plays those that are bots.
    pub fn new(rules: Rules, preview: usize, kernel: Kernel, contenders: &[Contender]) -> Self {
        Self::with_previews(rules, &[preview], kernel, contenders)
    }

    /// The same with each contender once for each of some previews, before the next contender.
    pub fn with_previews(
        rules: Rules,
        previews: &[usize],
        kernel: Kernel,
        contenders: &[Contender],
    ) -> Self {
        let entry = |contender: &Contender, preview| Entry {
            contender: contender.clone(),
            preview,
            engine: (contender.bot().filter(|_| rules.drops_only()))
                .map(|bot| Engine::new(bot, rules.size(), kernel).with_preview(preview)),
            pool: Pool::default(),
        };
        let entries = contenders
            .iter()
            .flat_map(|it| previews.iter().map(move |&preview| entry(it, preview)));
        Self { rules, entries: entries.collect(), on_move: None }
    }

    /// Each bot, with the next pieces that it sees.
    pub fn contenders(&self) -> impl Iterator<Item = (&Contender, usize)> {
        self.entries.iter().map(|it| (&it.contender, it.preview))
    }

    /// The engine that plays a bot's games, unless it is asked for each move.
    pub fn engine(&self, bot: usize) -> Option<&Engine> {
        self.entries[bot].engine.as_ref()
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

    /// If the games of any bot are too long to play a thousand of, and all can be estimated instead:
    /// the first such bot, and what each one's estimate may take.
    pub fn efforts_if_too_long(
        &self,
        seed: u64,
        mut between: impl FnMut() -> ControlFlow<()>,
    ) -> Option<(usize, Vec<Effort>)> {
        // A proxy can show no next pieces.
        let cannot_be_estimated = |it: &Entry| it.engine.is_none() && it.preview > 0;
        if !self.rules.drops_only() || self.entries.iter().any(cannot_be_estimated) {
            return None;
        }
        let start = Instant::now();
        let is_long = |bot| self.has_long_games(bot, seed, &mut between);
        let are_long: Vec<bool> = (0..self.bots()).map(is_long).collect();
        let first = are_long.iter().position(|&is_long| is_long)?;
        Some((first, Effort::unasked(&are_long, start.elapsed().as_secs_f64())))
    }

    /// Whether at least three of the seed's first five games outlast a limit of pieces, so the answer
    /// does not depend on the machine. It is no if `between` breaks or the bot forfeits.
    fn has_long_games(
        &self,
        bot: usize,
        seed: u64,
        mut between: impl FnMut() -> ControlFlow<()>,
    ) -> bool {
        let limit = LONG_GAME / self.engine(bot).map_or(u64::MAX, game::slowness).min(64);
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
    pub(crate) fn engines(&self) -> Option<Vec<&Engine>> {
        let engines = self.entries.iter().map(|it| it.engine.as_ref());
        engines.collect::<Option<_>>().filter(|_| self.on_move.is_none())
    }

    pub(crate) fn bots(&self) -> usize {
        self.entries.len()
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
        let Entry { contender, preview, engine, pool } = &self.entries[bot];
        let mut by_moves = |choose: &mut Choose<'_>| {
            let (mut played, mut numbers) = (deal.game(self.rules), 0..);
            let mut with_preview = deal.showing(*preview);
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
        match engine {
            None => pool.lend(contender, |player| {
                by_moves(&mut |position, should_stop| ask(player, position, should_stop))
            }),
            Some(engine) if self.on_move.is_some() => by_moves(&mut |position, _| {
                let choice = engine.choose(position.board(), position.queue());
                let (placement, tried) = choice.expect("the position has a move");
                Ok((placement.into(), tried))
            }),
            Some(engine) => {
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
        // What has come out of the bag that the last piece in view is from.
        let (mut drawn, is_seeded) = (queue.clone(), matches!(self, Self::Seeded(_)));
        move |position| {
            if !position.rules().drops_only() {
                return *position;
            }
            let next = later.next();
            queue.extend(next);
            drawn.extend(next);
            drawn.drain(..drawn.len() - drawn.len() % Piece::ALL.len());
            let seen = Position::new(position.rules(), position.board(), &queue);
            queue.remove(0);
            let left = Piece::ALL.into_iter().filter(|piece| !drawn.contains(piece));
            if is_seeded && seen.rules().has_bag() { seen.with_bag(left) } else { seen }
        }
    }
}
