//! Trying many bots against each other. Every bot plays the same pieces, and starts anew after each top-out.

use balok_bots::{Batch, Bot, Kernel, Population, Run};
use balok_core::{Board, Piece, Randomizer, Rules};
use rayon::prelude::*;

/// A bot's pieces are shared out over several tables, since many games at once are far quicker than one.
/// Each gets this many for every cell of the board, so that its start from an empty one counts for little.
const FEWEST_A_CELL: u64 = 20;
const MOST_TABLES: u64 = 64;

const BATCH: u64 = 256;

struct Table {
    bot: usize,
    board: Board,
    randomizer: Randomizer,
    /// The pieces that have been drawn and not played, and those that are yet to be drawn.
    drawn: Vec<Piece>,
    undrawn: u64,
    top_outs: u64,
    lines: u64,
}

/// Has each bot play about so many pieces of one round of a seed. Gives each one's top-outs and lines.
pub(crate) fn play(
    bots: &[Bot],
    rules: Rules,
    (seed, round): (u64, u64),
    pieces: u64,
    should_stop: &(impl Fn() -> bool + Sync),
) -> Option<Vec<(u64, u64)>> {
    let size = rules.size();
    let population = Population::new(bots, size, Kernel::Auto);
    let count =
        (pieces / (FEWEST_A_CELL * (size.width() * size.height()) as u64)).clamp(1, MOST_TABLES);
    let table = |bot, number: u64| Table {
        bot,
        board: Board::empty(size),
        randomizer: Randomizer::under(rules, seed, number << 32 | round),
        drawn: Vec::new(),
        undrawn: pieces / count,
        top_outs: 0,
        lines: 0,
    };
    let mut tables: Vec<Table> =
        (0..bots.len()).flat_map(|bot| (0..count).map(move |it| table(bot, it))).collect();
    // A thread takes whole bots: enough to fill its lanes, unless that leaves another with none.
    let bots_a_thread =
        ((MOST_TABLES / count) as usize).min(bots.len().div_ceil(rayon::current_num_threads()));
    let is_whole = (tables.par_chunks_mut(bots_a_thread * count as usize))
        .all(|tables| play_out(&population, tables, should_stop));
    let add_up = |own: &[Table]| {
        (own.iter().map(|it| it.top_outs).sum(), own.iter().map(|it| it.lines).sum())
    };
    is_whole.then(|| tables.chunks(count as usize).map(add_up).collect())
}

/// Says whether it got to the end.
fn play_out(
    population: &Population,
    tables: &mut [Table],
    should_stop: &impl Fn() -> bool,
) -> bool {
    while tables.iter().any(|it| it.undrawn > 0 || !it.drawn.is_empty()) {
        if should_stop() {
            return false;
        }
        let mut batches = Vec::with_capacity(tables.len());
        for Table { bot, board, randomizer, drawn, undrawn, .. } in &mut *tables {
            let (known, more) = (drawn.len(), (BATCH - drawn.len() as u64).min(*undrawn));
            drawn.resize(known + more as usize, Piece::I);
            randomizer.fill(&mut drawn[known..]);
            *undrawn -= more;
            batches.push(Batch::new(board, drawn, drawn.len()).played_by(*bot));
        }
        population.play_each(&mut batches);
        let runs: Vec<Run> = batches.iter().map(Batch::run).collect();
        for (table, run) in tables.iter_mut().zip(runs) {
            table.drawn.drain(..run.pieces as usize + usize::from(run.topped_out));
            table.lines += run.lines;
            if run.topped_out {
                (table.board, table.top_outs) =
                    (Board::empty(table.board.size()), table.top_outs + 1);
            }
        }
    }
    true
}
