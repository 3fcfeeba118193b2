//! `balok mark`.

mod entry;
mod launch;
mod marker;
mod sources;
mod submissions;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;
use balok_coach::Part;
use balok_core::Rules;
use balok_lab::{Exam, Simulation};
use balok_requests::html;
use clap::Args;
use rayon::prelude::*;
use serde_json::{Value, json};

use self::entry::{Entry, Status};
use self::launch::{Launch, Runner};
use self::marker::{Marked, Marker};
use self::submissions::Submissions;
use super::{drawing, verify};
use crate::failure::{Interrupted, bad_input};
use crate::files::{self, FolderUpdate, Output, RowFile};
use crate::flags::{self, BotFlags, RulesRequest, SearchFlags, TimeoutFlag};
use crate::interrupt::Interrupt;
use crate::words::{Words, say};
use crate::{names, print, suspend};

/// Check and measure a whole class's programs and bot files
#[derive(Args, Debug)]
#[command(
    after_help = "The programs run with your own rights. Use a container for any that you do not trust.

Examples:
  balok mark submissions --csv marks.csv --out feedback
  balok mark submissions/*.py submissions/*.toml --size 10x10 --seed 7
  balok mark submissions --run rb=ruby --run \"go=go run {}\""
)]
pub(super) struct Flags {
    /// Python, Java, C, C++ or JavaScript sources, executables and bot files, or folders of them
    #[arg(value_name = "FILE|FOLDER", required = true)]
    paths: Vec<PathBuf>,

    /// How to run the files with an ending, or without one all of them. The file takes the place of {}, or goes last
    #[arg(long, value_name = "[ENDING=]COMMAND")]
    run: Vec<Runner>,

    #[command(flatten)]
    bot: BotFlags,

    #[command(flatten)]
    rules: RulesRequest,

    /// Fixes the positions and the games. Another seed gives a class ones that it has not seen
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How many games each plays [default: 10, or as many as are begun within --seconds]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    games: Option<u64>,

    /// Stop a game after this many pieces
    #[arg(long, value_name = "N", default_value = "2000", value_parser = flags::count)]
    max_pieces: u64,

    /// Begin no game of a program after so long. The check, or one game, may take five times that [default: 12, or no limit with --games]
    #[arg(long, value_name = "N", value_parser = flags::seconds)]
    seconds: Option<f64>,

    #[command(flatten)]
    timeout: TimeoutFlag,

    /// How many are marked at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::threads)]
    threads: Option<NonZeroUsize>,

    /// Write a row for each to this file as it is marked, or without one to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,

    /// Write a page of feedback for each to this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Plain Python plays so many games of the usual method in half of that time.
const USUAL_GAMES: u64 = 10;
const USUAL_SECONDS: f64 = 12.0;
const NO_LIMIT: f64 = 1e9;

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let interrupt = Interrupt::catch()?;
        let marker = self.marker(&interrupt, words)?;
        let paths = self.submissions(words)?;
        let prints_rows = self.csv.as_deref().is_some_and(files::is_standard_stream);
        if prints_rows && self.json {
            return Err(bad_input!(
                "mark-one-prints",
                "only one of --json and --csv can print; give --csv a file name"
            ));
        }
        self.out.as_deref().map(|folder| FolderUpdate::check(folder, words)).transpose()?;
        let csv =
            self.csv.as_deref().map(|path| Output::prepare_as("csv", path, words)).transpose()?;
        let mut csv = csv.map(|output| RowFile::new(output, Entry::csv_heading().into()));

        // One student's folder by itself is named as it would be among the others.
        let named = if paths.len() == 1 { &self.paths } else { &paths };
        let names = names::of_paths(&Vec::from_iter(named.iter().map(PathBuf::as_path)));
        let (mut entries, bar) = (Vec::new(), print::progress_bar(paths.len() as u64));
        self.mark_each(&paths, &marker, |at, marked| {
            let entry = Entry::new(paths[at].clone(), names[at].clone(), marked, &marker, words);
            if let Some(csv) = &mut csv {
                csv.add(entry.to_csv().as_bytes());
                // A failure to write is kept for the end, so that it does not cost the table.
                let _ = csv.save();
            }
            bar.inc(1);
            bar.set_message(entry.name.clone());
            entries.push((at, entry));
        })?;
        bar.finish_and_clear();
        entries.sort_by_key(|&(at, _)| at);
        let entries: Vec<Entry> = entries.into_iter().map(|(_, entry)| entry).collect();

        // Each of these is tried, so that a full disk or a closed pipe loses none of the others.
        let is_whole = entries.len() == paths.len();
        let printed = match (prints_rows, self.json) {
            (true, _) => Ok(()),
            (_, true) => print::json(&to_json(&entries, &marker, is_whole)),
            _ => print::text(&drawing::parts(&to_parts(&entries, &marker, is_whole, words))),
        };
        let saved = csv.map_or(Ok(()), |mut csv| csv.finish(is_whole, words));
        let saved =
            saved.and_then(|()| if is_whole { self.put_rows_in_order(&entries) } else { Ok(()) });
        let paged = self.out.as_deref().map(|it| write_pages(it, &entries, &marker, words));
        saved.and(paged.unwrap_or(Ok(()))).and(printed)?;
        if is_whole { Ok(()) } else { Err(Interrupted.into()) }
    }

    fn marker<'a>(&self, interrupt: &'a Interrupt, words: &Words) -> Result<Marker<'a>> {
        let sizes = verify::sizes(&self.rules, "mark")?;
        let model =
            self.bot.one_contender(Rules::classic(sizes[0]), &SearchFlags::default(), words)?;
        verify::check_sizes(&model, &sizes[1..], words)?;
        let mut games = Simulation::default();
        (games.seed, games.games) = (self.seed, self.games.unwrap_or(USUAL_GAMES));
        games.max_pieces = Some(self.max_pieces);
        let seconds =
            self.seconds.unwrap_or(if self.games.is_some() { NO_LIMIT } else { USUAL_SECONDS });
        let (time, search) =
            (Duration::from_secs_f64(seconds.min(NO_LIMIT)), SearchFlags::of_timeout(self.timeout));
        Ok(Marker {
            model,
            exam: Exam::new(&sizes, self.seed),
            sizes,
            games,
            time,
            search,
            interrupt,
        })
    }

    fn submissions(&self, words: &Words) -> Result<Vec<PathBuf>> {
        if !self.paths.iter().any(|path| path.exists()) {
            files::read_bytes(&self.paths[0], 0)?;
        }
        // A program is never an output, whatever `--csv` says.
        let table = self.csv.iter().filter(|it| !launch::knows(it, &[]));
        let outputs = Vec::from_iter(table.chain(&self.out).map(PathBuf::as_path));
        let Submissions { entries, passed_over, parts } =
            Submissions::among(&self.paths, &self.run, &outputs);
        files::check_distinct(
            entries.iter().chain(&parts).map(PathBuf::as_path),
            self.csv.as_deref(),
        )?;
        for (id, files) in [("mark-passed-over", passed_over), ("mark-part", parts)] {
            files.iter().for_each(|it| print::note(say!(words, id, file = it.display())));
        }
        Ok(entries)
    }

    /// `on_marked` hears of each as it is done, by its index. One that a stop cuts short is left out.
    fn mark_each(
        &self,
        paths: &[PathBuf],
        marker: &Marker<'_>,
        mut on_marked: impl FnMut(usize, Result<Marked>),
    ) -> Result<()> {
        flags::use_threads(self.threads)?;
        suspend::rest_programs_on_ctrl_z()?;
        let scratch = tempfile::tempdir()?;
        let read = |(at, path): (usize, &PathBuf)| {
            let own = scratch.path().join(at.to_string());
            std::fs::create_dir(&own)?;
            Launch::of(path, &self.run, &own)
        };
        let launches: Vec<Result<Launch>> = paths.iter().enumerate().map(read).collect();
        let (sender, results) = mpsc::channel();
        let is_stopped = || marker.interrupt.is_requested();
        let mark = move |(at, launch): (usize, Result<Launch>)| {
            let marked = (!is_stopped())
                .then(|| marker.mark(launch?.player(&paths[at], &mut { is_stopped })?));
            if let Some(marked) = marked.filter(|_| !is_stopped()) {
                sender.send((at, marked)).expect("the results are read to their end");
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(|| launches.into_iter().enumerate().par_bridge().for_each(mark));
            results.into_iter().for_each(|(at, marked)| on_marked(at, marked));
        });
        Ok(())
    }

    /// They were written in the order that they were done in.
    fn put_rows_in_order(&self, entries: &[Entry]) -> Result<()> {
        let file =
            self.csv.as_deref().map(Output::prepare).transpose()?.filter(Output::would_replace);
        let rows = [Entry::csv_heading()].into_iter().chain(entries.iter().map(Entry::to_csv));
        file.map_or(Ok(()), |mut file| file.write(rows.collect::<String>()))
    }
}

/// What the figures have to be read with.
fn conditions(marker: &Marker<'_>, words: &Words) -> String {
    let sizes: Vec<String> = marker.sizes.iter().map(ToString::to_string).collect();
    say!(
        words,
        "mark-conditions",
        bot = marker.model.name(),
        sizes = sizes.join(", "),
        size = sizes[0],
        seed = marker.games.seed,
        pieces = words.count(marker.games.max_pieces.unwrap_or(u64::MAX)),
    )
}

fn to_parts(entries: &[Entry], marker: &Marker<'_>, is_whole: bool, words: &Words) -> Vec<Part> {
    let causes = entries
        .iter()
        .filter_map(|it| Some(print::paragraph(&format!("{}: {}", it.name, it.cause()?))));
    let causes = Some(causes.collect::<Vec<_>>().join("\n")).filter(|it| !it.is_empty());
    let agreeing = entries.iter().filter(|it| it.status() == Status::Agrees).count();
    let total = say!(
        words,
        if is_whole { "mark-total" } else { "mark-stopped" },
        agreeing = agreeing,
        all = entries.len()
    );
    let start = [Part::Text(conditions(marker, words)), Entry::table(entries, words)];
    start.into_iter().chain(causes.map(Part::Verbatim)).chain([Part::Text(total)]).collect()
}

/// Every key here is promised to stay.
fn to_json(entries: &[Entry], marker: &Marker<'_>, is_whole: bool) -> Value {
    json!({
        "bot": marker.model.name(),
        "sizes": marker.sizes.iter().map(ToString::to_string).collect::<Value>(),
        "seed": marker.games.seed,
        "max_pieces": marker.games.max_pieces,
        "interrupted": !is_whole,
        "entries": entries.iter().map(Entry::to_json).collect::<Value>(),
    })
}

fn write_pages(folder: &Path, entries: &[Entry], marker: &Marker<'_>, words: &Words) -> Result<()> {
    // A name may hold anything, and a file's name may not.
    let safe = |it: char| if it.is_alphanumeric() || " -_".contains(it) { it } else { '_' };
    let stems = names::numbered(
        entries.iter().map(|it| it.name.chars().take(60).map(safe).collect()).collect(),
    );
    let mut update = FolderUpdate::beside_the_old(folder);
    for (entry, stem) in entries.iter().zip(stems) {
        let article =
            (say!(words, "mark-page-title", name = entry.name), entry.feedback(marker, words));
        update.add(format!("{stem}.html"), html::page(words.language(), &[article]).into());
    }
    update.apply(&[], words)?;
    print::note(say!(
        words,
        "mark-pages-written",
        count = entries.len(),
        folder = folder.display()
    ));
    Ok(())
}
