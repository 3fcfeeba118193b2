//! The speed of `Position::perfect_clear`, beside solution-finder in the same run. It needs Linux.
//!
//! `PEER_PERFECT` is the command that starts solution-finder, such as `java -jar sfinder.jar`.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use balok_core::{Board, PerfectClear, Piece, Position, Randomizer, Rules, Size, read_fumen};

/// A board, the different pieces in each queue, and how many of those queues clear it.
const COUNTS: [(&str, usize, usize); 2] =
    [("v115@9gD8DeF8CeG8BeH8CeC8JeAgH", 4, 514), ("m115@EhC8HeD8DeF8EeC8JeAgH", 7, 4374)];
const ROUNDS: usize = 7;
const GAPS: u64 = 5000;

/// The user and system time of this process and its finished children, in ticks of 10 ms.
fn cpu_milliseconds() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(11).take(4).map(|ticks| 10.0 * ticks.parse::<f64>().unwrap()).sum()
}

/// Every queue of so many different pieces.
fn orders(length: usize) -> Vec<Vec<Piece>> {
    let longer = |queue: &Vec<Piece>| -> Vec<_> {
        let unused = Piece::ALL.into_iter().filter(|piece| !queue.contains(piece));
        unused.map(|piece| [&queue[..], &[piece]].concat()).collect()
    };
    (0..length).fold(vec![Vec::new()], |queues, _| queues.iter().flat_map(longer).collect())
}

/// One search for each order, repeated until the ticks are fine enough.
fn ours(fumen: &str, length: usize, expected: usize) -> f64 {
    let (start, mut repeats) = (cpu_milliseconds(), 0.0);
    while cpu_milliseconds() - start < 400.0 {
        let board = read_fumen(fumen).unwrap()[0].board;
        let search = |queue: &Vec<_>| Position::new(Rules::VERSUS, &board, queue).perfect_clear();
        let is_found = |answer: &_| matches!(answer, PerfectClear::Found(_));
        assert_eq!(orders(length).iter().map(search).filter(is_found).count(), expected);
        repeats += 1.0;
    }
    (cpu_milliseconds() - start) / repeats
}

fn theirs(peer: &str, fumen: &str, pattern: &str, expected: usize) -> f64 {
    let (start, mut words) = (cpu_milliseconds(), peer.split_whitespace());
    let mut command = Command::new(words.next().unwrap());
    command.args(words).args(["percent", "-th", "1", "-t", fumen, "-p", pattern]);
    let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(printed.contains(&format!("({expected}/")), "{command:?} printed {printed}");
    cpu_milliseconds() - start
}

fn spread(values: impl Iterator<Item = f64>) -> String {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let last = values.len() - 1;
    format!("{:.3} ({:.3} to {:.3})", values[last / 2], values[0], values[last])
}

/// Seven pieces of bags, and 3 to 14 full rows with just their 28 cells dug out from above.
fn gap(seed: u64) -> Position {
    let mut dice = Randomizer::uniform(seed, 1).map(|piece| piece as usize);
    let (mut columns, mut x) = ([(1_u64 << (3 + seed % 12)) - 1; 10], (seed / 12 % 10) as i32);
    let mut left = 28;
    while left > 0 {
        x = (x + dice.next().unwrap().cmp(&3) as i32).clamp(0, 9);
        left -= columns[x as usize] & 1;
        columns[x as usize] >>= 1;
    }
    let pieces: Vec<_> = Randomizer::bag(seed, 0).skip(dice.next().unwrap()).take(7).collect();
    let board = Board::from_columns(Size::MODERN, columns);
    Position::new(Rules::VERSUS, &board, &pieces[1..]).with_hold(Some(pieces[0]))
}

/// The quickest of three searches, which leaves out the time that other programs take.
fn one_search(position: Position) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(position.perfect_clear());
        1e3 * start.elapsed().as_secs_f64()
    };
    (0..3).map(time).fold(f64::MAX, f64::min)
}

fn main() {
    let peer = std::env::var("PEER_PERFECT").ok();
    println!("CPU milliseconds: the median and range of {ROUNDS} rounds");
    for (fumen, length, expected) in COUNTS {
        let round = |_| {
            // A run with one short queue stands for the start of the JVM and of the program.
            let less_start = |peer| {
                theirs(peer, fumen, &format!("*p{length}"), expected)
                    - theirs(peer, COUNTS[0].0, "T,I,O,S", 1)
            };
            (ours(fumen, length, expected), peer.as_deref().map_or(f64::NAN, less_start))
        };
        let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
        println!("{fumen}\n  balok  {}", spread(rounds.iter().map(|round| round.0)));
        if peer.is_some() {
            println!("  peer   {}", spread(rounds.iter().map(|round| round.1)));
            println!("  ratio  {}", spread(rounds.iter().map(|round| round.1 / round.0)));
        }
    }
    println!("One search, in milliseconds");
    println!("  {GAPS} gaps of 28 cells  {}", spread((0..GAPS).map(gap).map(one_search)));
    let hopeless = [Piece::S, Piece::Z].repeat(16);
    let position = Position::new(Rules::VERSUS, &Board::empty(Size::MODERN), &hopeless);
    assert_eq!(position.perfect_clear(), PerfectClear::Unknown);
    println!("  to the limit of steps  {:.0}", one_search(position));
}
