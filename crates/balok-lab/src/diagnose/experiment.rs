//! A bot's games with a strong bot looking on, who may overrule it on one habit.

use std::ops::Range;

use balok_bots::{Batch, Bot, Engine, Kernel};
use balok_core::{Board, Piece, Placement, Randomizer, Rules};
use rayon::prelude::*;

use super::{Example, Habit};
use crate::Outcome;

/// The strong bot. It is the best of the published ones on low boards, where games are tried.
const MENTOR: &str = "dt10";

const MOST_AT_ONCE: usize = 64;

pub(super) struct Experiment<'a> {
    bot: Engine,
    mentor: Engine,
    rules: Rules,
    seed: u64,
    should_stop: &'a (dyn Fn() -> bool + Sync),
}

/// One game, finished or not.
pub(super) struct Game {
    board: Board,
    pieces: Randomizer,
    pub(super) outcome: Outcome,
    /// The bot's moves, each with the mentor's. They are kept only where nothing is corrected.
    moves: Vec<[Placement; 2]>,
}

impl<'a> Experiment<'a> {
    pub(super) fn new(
        bot: &Bot,
        rules: Rules,
        seed: u64,
        should_stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        let mentor = Bot::built_in(MENTOR).expect("it is built in");
        let [bot, mentor] = [bot, &mentor].map(|it| Engine::new(it, rules.size(), Kernel::Auto));
        Self { bot, mentor, rules, seed, should_stop }
    }

    /// Plays some games of the seed, each for at most `limit` pieces.
    pub(super) fn play(
        &self,
        corrected: Option<Habit>,
        games: Range<u64>,
        limit: u64,
    ) -> Vec<Game> {
        let game = |number| Game {
            board: Board::empty(self.bot.size()),
            pieces: Randomizer::under(self.rules, self.seed, number),
            outcome: Outcome { capped: true, ..Outcome::default() },
            moves: Vec::new(),
        };
        let mut games: Vec<Game> = games.map(game).collect();
        let together = games.len().div_ceil(rayon::current_num_threads()).clamp(1, MOST_AT_ONCE);
        games
            .par_chunks_mut(together)
            .for_each(|games| self.play_together(corrected, games, limit));
        games
    }

    fn play_together(&self, corrected: Option<Habit>, games: &mut [Game], limit: u64) {
        let mut playing: Vec<&mut Game> = games.iter_mut().collect();
        let mut asking = [Asking::default(), Asking::default()];
        while !playing.is_empty() && !(self.should_stop)() {
            let pieces: Vec<Piece> = playing.iter_mut().map(|game| game.pieces.draw()).collect();
            let [own, mentors] = &mut asking;
            let own = own.moves(&self.bot, &playing, &pieces);
            let mentors = mentors.moves(&self.mentor, &playing, &pieces);
            for (game, (own, mentors)) in playing.iter_mut().zip(own.zip(mentors)) {
                game.play(own.zip(mentors), corrected);
            }
            playing.retain(|game| game.outcome.capped && game.outcome.pieces < limit);
        }
    }
}

impl Game {
    fn play(&mut self, moves: Option<(Placement, Placement)>, corrected: Option<Habit>) {
        let Some((played, better)) = moves else { return self.outcome.capped = false };
        let shows = |habit| Example { board: self.board, played, better }.habits()[habit as usize];
        let placement = if corrected.is_some_and(shows) { better } else { played };
        self.moves.extend(corrected.is_none().then_some([played, better]));
        self.outcome.lines += self.board.play(placement).expect("drops are legal") as u64;
        self.outcome.pieces += 1;
    }

    /// Each move of a game in which nothing was corrected.
    pub(super) fn examples(&self) -> impl Iterator<Item = Example> {
        self.moves.iter().scan(Board::empty(self.board.size()), |board, &[played, better]| {
            let example = Example { board: *board, played, better };
            board.play(played).expect("it was played");
            Some(example)
        })
    }

    pub(super) fn last_board(&self) -> Board {
        self.board
    }
}

/// Room for asking an engine for one move in each of many games.
#[derive(Default)]
struct Asking(Vec<(Board, Vec<Placement>)>);

impl Asking {
    fn moves(
        &mut self,
        engine: &Engine,
        games: &[&mut Game],
        pieces: &[Piece],
    ) -> impl Iterator<Item = Option<Placement>> + use<'_> {
        self.0.resize(games.len(), (Board::empty(engine.size()), Vec::new()));
        let mut batches = Vec::with_capacity(games.len());
        for (((copy, record), game), piece) in self.0.iter_mut().zip(games).zip(pieces.chunks(1)) {
            *copy = game.board;
            batches.push(Batch::new(copy, piece, 1).recorded_in(record));
        }
        engine.play_each(&mut batches);
        self.0.iter_mut().map(|(_, record)| record.pop())
    }
}
