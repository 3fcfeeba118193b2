//! The command line. Help, the man page and completions all come from these types.

mod bots;
mod diagnose;
mod drawing;
mod exercises;
mod explain;
mod help;
mod import;
mod json_parts;
mod long_run;
mod manual;
mod mark;
mod perft;
mod play;
mod report;
mod review;
mod simulate;
mod solve;
mod stored;
mod tbp;
mod train;
mod tune;
mod verify;
mod versus;

use std::ffi::OsString;

use anyhow::Result;
use balok_coach::Language;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::store::Store;
use crate::store::settings::Settings;
use crate::tui::Context;
use crate::words::Words;
use crate::{failure, flags, print};

/// A falling-block game and engine that shows its reasoning. With no command, it opens a menu
#[derive(Debug, Parser)]
#[command(name = "balok", version, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// The language of screens and explanations [default: the locale's]
    #[arg(long, global = true, value_name = "en|id", display_order = 100)]
    lang: Option<Language>,

    /// Draw screens with ASCII characters only
    #[arg(long, global = true, display_order = 101)]
    ascii: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::PlayFlags),
    Watch(play::WatchFlags),
    Review(review::Flags),
    Report(report::Flags),
    Import(import::Flags),
    Explain(explain::Flags),
    Simulate(simulate::Flags),
    Diagnose(diagnose::Flags),
    Verify(verify::Flags),
    Mark(mark::Flags),
    Exercises(exercises::Flags),
    Match(versus::Flags),
    Tbp(tbp::Flags),
    Perft(perft::Flags),
    Solve(solve::Flags),
    Tune(tune::Flags),
    Train(train::Flags),
    Bots(bots::Flags),
    Scores(stored::ScoresFlags),
    Settings(stored::SettingsFlags),
    Completions(manual::CompletionsFlags),
    Man(manual::ManFlags),
}

impl Cli {
    /// Prints help or the fault in a command line, if that is called for, and then exits.
    pub(crate) fn read(arguments: Vec<OsString>) -> Self {
        let matches = help::laid_out(Self::command()).get_matches_from(arguments);
        Self::from_arg_matches(&matches).unwrap_or_else(|fault| fault.exit())
    }

    pub(crate) fn run(self) -> u8 {
        let store = Store::locate();
        // A bad settings file is reported, and stops nothing.
        let (mut settings, problem) = match store.settings() {
            Ok(settings) => (settings, None),
            Err(cause) => (Settings::default(), Some(cause.context("the settings are not used"))),
        };
        settings.ascii |= self.ascii;
        let language = self.lang.or(settings.language);
        match self.run_in(Context::new(Words::new(language), settings, store), problem) {
            Ok(()) => 0,
            Err(error) => failure::report(&error, Words::new(language).error(&error)),
        }
    }

    /// `problem` is what is wrong with the settings.
    fn run_in(self, mut context: Context, problem: Option<anyhow::Error>) -> Result<()> {
        match (problem, &self.command) {
            (None, _) | (_, Some(Command::Settings(_))) => {}
            (
                Some(problem),
                None
                | Some(
                    Command::Play(_)
                    | Command::Watch(_)
                    | Command::Review(review::Flags { json: false, fumen: false, .. }),
                ),
            ) => {
                context.report(&problem);
            }
            (Some(problem), _) => print::note(context.words.error(&problem)),
        }
        let Context { words, store, .. } = &context;
        let is_help = matches!(self.command, Some(Command::Completions(_) | Command::Man(_)));
        let wants_translation = self.lang.is_some_and(|language| language != Language::English);
        flags::note_if_unused(is_help && wants_translation, "--lang", "english-help", words);
        match self.command {
            None => play::menu(context),
            Some(Command::Play(flags)) => flags.run(context),
            Some(Command::Watch(flags)) => flags.run(context),
            Some(Command::Review(flags)) => flags.run(context),
            Some(Command::Report(flags)) => flags.run(context),
            Some(Command::Import(flags)) => flags.run(words),
            Some(Command::Explain(flags)) => flags.run(words),
            Some(Command::Simulate(flags)) => flags.run(words),
            Some(Command::Diagnose(flags)) => flags.run(words),
            Some(Command::Verify(flags)) => flags.run(words),
            Some(Command::Mark(flags)) => flags.run(words),
            Some(Command::Exercises(flags)) => flags.run(words),
            Some(Command::Match(flags)) => flags.run(words),
            Some(Command::Tbp(flags)) => flags.run(words),
            Some(Command::Perft(flags)) => flags.run(words),
            Some(Command::Solve(flags)) => flags.run(words),
            Some(Command::Tune(flags)) => flags.run(words),
            Some(Command::Train(flags)) => flags.run(words),
            Some(Command::Bots(flags)) => flags.run(words),
            Some(Command::Scores(flags)) => flags.run(store, words),
            Some(Command::Settings(flags)) => flags.run(store, words),
            Some(Command::Completions(flags)) => flags.run(),
            Some(Command::Man(flags)) => flags.run(),
        }
    }
}
