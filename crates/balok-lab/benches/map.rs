//! A map of speed over widths, heights, kinds of bot and previews, in which a cliff would show.
//!
//! Each cell has the million placements that are decided among in a second, which should fall only slowly
//! with the size. A star marks one where a kernel that can be asked for beats `auto` by more than a tenth.

use std::time::{Duration, Instant};

use balok_bots::{Batch, Bot, Engine, Kernel};
use balok_core::{Board, Piece, Randomizer, Size};

const WIDTHS: [usize; 7] = [6, 10, 15, 16, 17, 24, 32];
const HEIGHTS: [usize; 4] = [10, 20, 32, 60];
const OTHERS: [Kernel; 3] = [Kernel::Avx2, Kernel::Sse42, Kernel::Portable];

fn bots() -> Vec<Bot> {
    let files = [
        ("own weights", include_str!("../../balok/benches/weights.toml")),
        ("formulas", include_str!("../../balok/benches/formulas.toml")),
    ];
    let built_in = ["priority", "dt20", "lee"].map(|name| Bot::built_in(name).unwrap());
    built_in
        .into_iter()
        .chain(files.map(|(name, file)| Bot::from_toml(file, name).unwrap()))
        .collect()
}

/// Plays on some boards for a while. A game that ends starts anew.
fn speed(engine: &Engine, boards: &mut [Board], time: Duration) -> f64 {
    let (start, mut tried, mut randomizer) = (Instant::now(), 0, Randomizer::uniform(1, 0));
    let count = if engine.games_at_once() == 1 { 1 } else { 64 >> (4 * engine.preview()) };
    let boards = &mut boards[..engine.games_at_once().max(8)];
    let mut pieces = vec![Piece::I; boards.len() * (count + 1)];
    while start.elapsed() < time {
        randomizer.fill(&mut pieces);
        let batches = boards
            .iter_mut()
            .zip(pieces.chunks(count + 1))
            .map(|(board, it)| Batch::new(board, it, count));
        let mut batches = Vec::from_iter(batches);
        engine.play_each(&mut batches);
        let runs = Vec::from_iter(batches.iter().map(Batch::run));
        for (board, run) in boards.iter_mut().zip(runs) {
            tried += run.placements_tried;
            if run.topped_out {
                *board = Board::empty(engine.size());
            }
        }
    }
    tried as f64 / start.elapsed().as_secs_f64() / 1e6
}

fn cell(bot: &Bot, size: Size, preview: usize) -> String {
    let (engine, mut boards) =
        (|kernel| Engine::new(bot, size, kernel), vec![Board::empty(size); 1024]);
    // The stacks first grow to the heights that this bot keeps.
    speed(&engine(Kernel::Auto), &mut boards, Duration::from_millis(100));
    let measure = |kernel| {
        let engine = engine(kernel).with_preview(preview);
        let once = |_| speed(&engine, &mut boards.clone(), Duration::from_millis(12));
        (0..3).map(once).fold(0.0, f64::max)
    };
    let auto = measure(Kernel::Auto);
    let is_beaten = OTHERS.into_iter().any(|kernel| measure(kernel) > 1.1 * auto);
    format!("{auto:7.0}{}", if is_beaten { '*' } else { ' ' })
}

fn main() {
    for preview in [0, 1] {
        for bot in bots() {
            println!("\n{}, preview {preview}", bot.name());
            println!("rows{}", WIDTHS.map(|width| format!("{width:7} ")).concat());
            for height in HEIGHTS {
                let cells =
                    WIDTHS.map(|width| cell(&bot, Size::new(width, height).unwrap(), preview));
                println!("{height:4}{}", cells.concat());
            }
        }
    }
}
