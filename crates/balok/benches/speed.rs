//! The speed and memory of `balok simulate`, beside peers in the same run.
//!
//! A peer is a program, named by an environment variable, that takes a number of pieces, plays
//! that many on 10x20, and prints the seconds that it took. See `docs/performance.md`.

mod support;

use std::collections::BTreeMap;
use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::Value;
use wait4::Wait4;

use self::support::spread;

/// Everything takes turns, and ratios are taken within a round, since machines drift.
const ROUNDS: usize = 9;

/// Name, flags, games, and the pieces at which a game is stopped.
const OURS: &[(&str, &str, u64, u64)] = &[
    ("dellacherie 10x20", "--bot dellacherie --size 10x20", 8, 500_000),
    ("dt20 10x20", "--bot dt20 --size 10x20", 8, 500_000),
    ("priority 10x20", "--bot priority --size 10x20", 20_000, 500_000),
    ("dellacherie 15x20", "--bot dellacherie", 8, 500_000),
    ("dt20 15x20", "--bot dt20", 8, 500_000),
    ("priority 15x20", "--bot priority", 12_000, 500_000),
    ("survivor 10x10", "--bot survivor --size 10x10", 4, 50_000),
    ("survivor 10x20", "--bot survivor --size 10x20", 4, 100_000),
    ("dt20 10x20, preview 1", "--bot dt20 --size 10x20 --preview 1", 1, 40_000),
    ("dellacherie, portable", "--bot dellacherie --size 10x20 --kernel portable", 1, 100_000),
    ("dellacherie, reference", "--bot dellacherie --size 10x20 --kernel reference", 1, 4_000),
];

const PEERS: &[(&str, &str, u64)] = &[
    ("board-repr-perft dellacherie", "PEER_BOARD_REPR_PERFT", 400_000),
    ("mdptetris dt20", "PEER_MDPTETRIS", 80_000),
];

const RATIOS: &[(&str, &str)] = &[
    ("dellacherie 10x20", "board-repr-perft dellacherie"),
    ("dt20 10x20", "mdptetris dt20"),
    ("survivor 10x10", "mdptetris dt20"),
    ("survivor 10x20", "mdptetris dt20"),
    ("priority 10x20", "dellacherie 10x20"),
    ("dellacherie 10x20", "dellacherie 15x20"),
    ("dt20 10x20", "dt20 15x20"),
    ("priority 10x20", "priority 15x20"),
    ("two threads (clock)", "one thread (clock)"),
];

struct Measured {
    per_cpu_second: f64,
    per_clock_second: f64,
    megabytes: f64,
}

fn simulate(flags: &str, games: u64, max_pieces: u64, threads: usize) -> Measured {
    let flags = format!(
        "simulate --json {flags} --games {games} --max-pieces {max_pieces} --threads {threads}"
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_balok"));
    let mut child = command.args(flags.split(' ')).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = String::new();
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    let usage = child.wait4().unwrap().rusage;
    let result = &serde_json::from_str::<Value>(&output).unwrap()["results"][0];
    let number = |key: &str| result[key].as_f64().unwrap();
    // A game that was really played clears a row for every few pieces.
    assert!(result["games"] == games && number("lines") > number("pieces") / 8.0, "{result}");
    Measured {
        per_cpu_second: number("pieces") / (usage.utime + usage.stime).as_secs_f64(),
        per_clock_second: number("pieces_per_second"),
        megabytes: usage.maxrss as f64 / 1e6,
    }
}

fn peer(variable: &str, pieces: u64) -> Option<f64> {
    let output =
        Command::new(std::env::var_os(variable)?).arg(pieces.to_string()).output().unwrap();
    let seconds: f64 =
        String::from_utf8(output.stdout).unwrap().lines().last().unwrap().parse().unwrap();
    Some(pieces as f64 / seconds)
}

fn main() {
    let mut speeds: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let mut megabytes: f64 = 0.0;
    for _ in 0..ROUNDS {
        for &(name, variable, pieces) in PEERS {
            if let Some(speed) = peer(variable, pieces) {
                speeds.entry(name).or_default().push(speed);
            }
        }
        for &(name, flags, games, max_pieces) in OURS {
            let measured = simulate(flags, games, max_pieces, 1);
            speeds.entry(name).or_default().push(measured.per_cpu_second);
            megabytes = megabytes.max(measured.megabytes);
        }
        for (name, threads) in [("one thread (clock)", 1), ("two threads (clock)", 2)] {
            let measured = simulate("--bot dellacherie --size 10x10", 1500, u64::MAX, threads);
            speeds.entry(name).or_default().push(measured.per_clock_second);
            megabytes = megabytes.max(measured.megabytes);
        }
    }
    println!("Million pieces a CPU second: the median and range of {ROUNDS} rounds");
    for (name, rounds) in &speeds {
        println!("{name:52}{}", spread(rounds.iter().map(|speed| speed / 1e6).collect()));
    }
    println!("\nRatios");
    for (a, b) in RATIOS {
        let ratios = speeds.get(b).map(|b| speeds[a].iter().zip(b).map(|(a, b)| a / b).collect());
        println!("{:52}{}", format!("{a} / {b}"), ratios.map_or("no peer given".into(), spread));
    }
    println!("\nMost memory in any run of ours: {megabytes:.1} MB");
}
