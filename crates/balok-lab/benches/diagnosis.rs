//! Takes one ability at a time from each published bot on Dellacherie's features, and sees whether a
//! diagnosis names that one first.

use balok_bots::Bot;
use balok_lab::{Examination, Habit, Workload};

const BOTS: [&str; 6] = ["dellacherie", "el-tetris", "bcts", "dt10", "dt20", "rv-ce"];

/// The features that keep a bot from a habit.
fn features_against(habit: Habit) -> &'static [&'static str] {
    match habit {
        Habit::Covering => &["holes", "column_transitions", "hole_depth", "rows_with_holes"],
        Habit::Wells => &["wells"],
        Habit::Roughness => &["row_transitions", "diversity"],
        Habit::Height => &["landing_height"],
        _ => &["eroded_cells"],
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let examination = Examination {
        rules: "classic,size=10x10".parse()?,
        seed: 20261231,
        workload: Workload::Pieces(500_000),
    };
    for habit in Habit::ALL {
        let mut named_first = Vec::new();
        for name in BOTS {
            let whole = Bot::built_in(name)?.to_toml().expect("it has weights");
            let is_kept =
                |line: &&str| !features_against(habit).iter().any(|it| line.starts_with(it));
            let mut file = whole.lines().filter(is_kept).collect::<Vec<_>>().join("\n");
            // A board that is measured without its full rows rewards a clear by itself.
            if habit == Habit::MissedClears {
                file.insert_str(0, "measure = 'before_clearing'\n");
            }
            let diagnosis = examination.run(&Bot::from_toml(&file, name)?.into(), &|_| true)?;
            let first = diagnosis.expect("nothing stops it").findings.remove(0);
            named_first.push(if first.gain.is_real { first.habit.name() } else { "none" });
        }
        let right = named_first.iter().filter(|&&it| it == habit.name()).count();
        println!("{:14} {right} of {}: {}", habit.name(), BOTS.len(), named_first.join(", "));
    }
    Ok(())
}
