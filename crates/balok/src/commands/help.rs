//! How `--help` and `-h` are laid out.

use clap::Command;

/// Every command, under those who want it.
const GROUPS: [(&str, &[&str]); 6] = [
    ("To learn the method", &["watch", "explain", "solve", "verify"]),
    ("To teach it", &["exercises", "mark"]),
    ("To play", &["play", "review", "report", "import", "scores"]),
    ("To measure bots", &["simulate", "diagnose", "match", "bots"]),
    ("To make a stronger bot", &["tune", "train", "tbp", "perft"]),
    ("To set up", &["settings", "completions", "man", "help"]),
];

/// The flags that `-h` shows. Only `--help` shows the rest.
const COMMON_FLAGS: [&str; 21] = [
    "count",
    "csv",
    "at",
    "best",
    "depth",
    "search",
    "bot",
    "figures",
    "games",
    "json",
    "lang",
    "mode",
    "next",
    "out",
    "piece",
    "player",
    "positions",
    "practice",
    "rules",
    "seed",
    "size",
];

pub(super) fn laid_out(command: Command) -> Command {
    let listing = listing(&command);
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n{listing}\n{HEADING}Options:{HEADING:#}\n{{options}}"
    );
    command.mut_subcommands(shortened).help_template(template)
}

const HEADING: anstyle::Style = anstyle::Style::new().bold().underline();

fn listing(command: &Command) -> String {
    let line = |name: &&str| {
        let about = command.find_subcommand(name).and_then(Command::get_about);
        let about = about.map_or("Print the help of a command".into(), ToString::to_string);
        format!("  {name:<13}{about}\n")
    };
    let group = |(heading, names): &(&str, &[&str])| {
        format!("\n{HEADING}{heading}:{HEADING:#}\n{}", names.iter().map(line).collect::<String>())
    };
    GROUPS.iter().map(group).collect()
}

/// A command whose `-h` has only its common flags, and no examples.
fn shortened(command: Command) -> Command {
    let examples = command.get_after_help().cloned();
    let has_few = command.get_arguments().count() <= 6;
    let command = command.mut_args(|flag| {
        let is_common = has_few || flag.get_long().is_none_or(|name| COMMON_FLAGS.contains(&name));
        flag.hide_short_help(!is_common)
    });
    command.after_help(None).after_long_help(examples.unwrap_or_default())
}

#[test]
fn every_command_is_in_one_group() {
    let command = <super::Cli as clap::CommandFactory>::command();
    let mut all: Vec<&str> = command.get_subcommands().map(Command::get_name).collect();
    let mut grouped = GROUPS.map(|(_, names)| names).concat();
    all.push("help");
    all.sort_unstable();
    grouped.sort_unstable();
    assert_eq!(grouped, all);
}
