//! The speed of `balok perft`, beside peers in the same run.
//!
//! `PEER_PERFT` lists programs, as `PATH` lists folders. Each takes a queue and prints the count.

mod support;

use std::process::Command;
use std::time::Instant;

const QUEUE: &str = "IOLJSZT";
const LEAVES: &str = "2647076135";
const ROUNDS: usize = 5;

fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let printed = String::from_utf8(command.arg(QUEUE).output().unwrap().stdout).unwrap();
    assert!(printed.contains(LEAVES), "{command:?} printed {printed}");
    start.elapsed().as_secs_f64()
}

fn main() {
    let peers: Vec<_> =
        std::env::var_os("PEER_PERFT").iter().flat_map(std::env::split_paths).collect();
    let round = |_| -> Vec<f64> {
        let ours = seconds(Command::new(env!("CARGO_BIN_EXE_balok")).args(["perft", "--json"]));
        [ours]
            .into_iter()
            .chain(peers.iter().map(|peer| seconds(&mut Command::new(peer))))
            .collect()
    };
    let rounds: Vec<Vec<f64>> = (0..ROUNDS).map(round).collect();
    let column =
        |value: &dyn Fn(&Vec<f64>) -> f64| support::spread(rounds.iter().map(value).collect());
    println!("{QUEUE}: the median and range of {ROUNDS} rounds");
    println!("{:32}{} s", "balok", column(&|round| round[0]));
    for (peer, at) in peers.iter().zip(1..) {
        let (time, ratio) = (column(&|round| round[at]), column(&|round| round[at] / round[0]));
        println!("{:32}{time} s   Balok's speed to its: {ratio}", peer.display());
    }
}
