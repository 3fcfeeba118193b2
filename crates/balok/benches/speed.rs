//! The speed and memory of `balok simulate`, beside the last release and peers in the same run.
//!
//! Each is a program that an environment variable names. `PEER_RELEASE` is another `balok`. Any other
//! takes a number of pieces, plays that many on 10x20, and prints the seconds that it took.
//! `KERNEL=avx2` or `KERNEL=sse4.2` holds both builds of `balok` to a lower instruction set.

mod support;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::Value;
use wait4::Wait4;

use self::support::spread;

/// Everything takes turns, and ratios are taken within a round, since machines drift.
const ROUNDS: usize = 5;

const OURS: &str = env!("CARGO_BIN_EXE_balok");

/// Each case's name and flags.
const CASES: &[(&str, &str)] = &[
    ("dellacherie 10x20", "--bot dellacherie --size 10x20 --games 256 --max-pieces 2e4"),
    ("dt20 10x20", "--bot dt20 --size 10x20 --games 256 --max-pieces 2e4"),
    ("dellacherie 15x20", "--bot dellacherie --games 256 --max-pieces 2e4"),
    ("dt20 15x20", "--bot dt20 --games 256 --max-pieces 2e4"),
    ("priority 15x20", "--bot priority --games 2e4"),
    ("priority 17x20", "--bot priority --size 17x20 --games 4000"),
    ("priority 32x60", "--bot priority --size 32x60 --games 64 --max-pieces 3e3"),
    ("one long game", "--bot dellacherie --size 10x20 --games 1 --max-pieces 3e6"),
    ("priority, preview 1", "--bot priority --preview 1 --games 128 --max-pieces 400"),
    ("lee, preview 1", "--bot lee --size 10x20 --preview 1 --games 128 --max-pieces 1e3"),
    ("dt20, preview 1", "--bot dt20 --size 10x20 --preview 1 --games 128 --max-pieces 1e3"),
    ("survivor 10x10", "--bot survivor --size 10x10 --games 4 --max-pieces 5e4"),
    ("survivor 10x20", "--bot survivor --size 10x20 --games 4 --max-pieces 1e5"),
    ("lee 10x20", "--bot lee --size 10x20 --games 2000"),
    ("own weights 10x20", "--bot benches/weights.toml --size 10x20 --games 1024 --max-pieces 2e3"),
    ("formulas 10x20", "--bot benches/formulas.toml --size 10x20 --games 8000"),
    ("formulas 15x20", "--bot benches/formulas.toml --games 1500"),
];

const ESTIMATES: &[(&str, &str)] = &[
    ("estimate dt20 10x20", "--bot dt20 --size 10x20"),
    ("estimate dellacherie 10x10", "--bot dellacherie --size 10x10"),
];

/// Its speed is in placements looked at, of which each piece has this many.
const STRIKER: (&str, f64) = ("--rules modern --nodes 39000 --games 1 --max-pieces 150", 39_000.0);

const PEERS: &[(&str, &str, u64)] = &[
    ("board-repr-perft dellacherie", "PEER_BOARD_REPR_PERFT", 400_000),
    ("mdptetris dt20", "PEER_MDPTETRIS", 80_000),
];

const RATIOS: &[(&str, &str)] = &[
    ("own weights 10x20", "board-repr-perft dellacherie"),
    ("formulas 10x20", "board-repr-perft dellacherie"),
    ("dellacherie 10x20", "board-repr-perft dellacherie"),
    ("dt20 10x20", "mdptetris dt20"),
    ("two threads (clock)", "one thread (clock)"),
];

struct Measured {
    per_cpu_second: f64,
    per_clock_second: f64,
    megabytes: f64,
    lines: Option<u64>,
    kernel: String,
}

fn simulate(program: impl AsRef<OsStr>, flags: &str, threads: usize) -> Measured {
    let flags = format!("simulate --json {flags} --threads {threads}");
    let mut command = Command::new(program);
    let mut child = command.args(flags.split(' ')).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = String::new();
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    let usage = child.wait4().unwrap().rusage;
    let result = &serde_json::from_str::<Value>(&output).unwrap()["results"][0];
    let number = |key: &str| result[key].as_f64().unwrap();
    // A game that was really played clears a row for every few pieces. An estimate gives only their mean.
    let lines = result["lines"].as_u64();
    assert!(
        lines.map_or(number("mean_lines") > 1.0, |it| it as f64 > number("pieces") / 12.0),
        "{result}"
    );
    Measured {
        per_cpu_second: number("pieces") / (usage.utime + usage.stime).as_secs_f64(),
        per_clock_second: number("pieces") / number("seconds"),
        megabytes: usage.maxrss as f64 / 1e6,
        lines,
        kernel: result["kernel"].to_string(),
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
    let release = std::env::var_os("PEER_RELEASE");
    let kernel = std::env::var("KERNEL").unwrap_or("auto".into());
    let mut speeds: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    let mut add = |name: &str, speed| speeds.entry(name.into()).or_default().push(speed);
    let (mut megabytes, mut in_use) = (0.0_f64, String::new());
    for _ in 0..ROUNDS {
        for &(name, variable, pieces) in PEERS {
            peer(variable, pieces).into_iter().for_each(|speed| add(name, speed));
        }
        for &(name, flags) in CASES {
            let own = simulate(OURS, &format!("{flags} --kernel {kernel}"), 1);
            add(name, own.per_cpu_second);
            if let Some(release) = &release {
                let old = simulate(release, &format!("{flags} --kernel {kernel}"), 1);
                assert!(
                    old.lines == own.lines || name.starts_with("survivor"),
                    "{name} has changed"
                );
                add(&format!("{name}, release"), old.per_cpu_second);
            }
            (megabytes, in_use) = (megabytes.max(own.megabytes), own.kernel);
        }
        for &(name, flags) in ESTIMATES {
            let flags = format!("{flags} --estimate --work 1e7");
            add(name, simulate(OURS, &format!("{flags} --kernel {kernel}"), 1).per_cpu_second);
            if let Some(release) = &release {
                add(
                    &format!("{name}, release"),
                    simulate(release, &format!("{flags} --kernel {kernel}"), 1).per_cpu_second,
                );
            }
        }
        add("striker", STRIKER.1 * simulate(OURS, STRIKER.0, 1).per_cpu_second);
        if let Some(release) = &release {
            add("striker, release", STRIKER.1 * simulate(release, STRIKER.0, 1).per_cpu_second);
        }
        for (name, threads) in [("one thread (clock)", 1), ("two threads (clock)", 2)] {
            let flags = format!("--bot dellacherie --size 10x10 --games 2e4 --kernel {kernel}");
            let measured = simulate(OURS, &flags, threads);
            add(name, measured.per_clock_second);
            megabytes = megabytes.max(measured.megabytes);
        }
    }

    println!("Million pieces a CPU second on {in_use}: the median and range of {ROUNDS} rounds");
    for (name, rounds) in &speeds {
        println!("{name:52}{}", spread(rounds.iter().map(|speed| speed / 1e6).collect()));
    }
    println!("\nRatios");
    let to_release = speeds.keys().filter_map(|old| Some((old.strip_suffix(", release")?, &**old)));
    for (a, b) in to_release.chain(RATIOS.iter().copied()) {
        let ratios = speeds.get(b).map(|b| speeds[a].iter().zip(b).map(|(a, b)| a / b).collect());
        println!("{:52}{}", format!("{a} / {b}"), ratios.map_or("no peer given".into(), spread));
    }
    println!("\nMost memory in any run of ours: {megabytes:.1} MB");
}
