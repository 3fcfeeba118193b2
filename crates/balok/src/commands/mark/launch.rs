//! Turning a file that was handed in into something that plays.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::Result;
use balok_bots::Bot;
use balok_core::Message;
use balok_lab::Program;
use walkdir::WalkDir;

use super::sources::{ending, java_name, parts_of};
use crate::failure::{bad_input, refusal};
use crate::files::{self, SMALL};
use crate::flags::starts_as_a_program;

const TIME_TO_COMPILE: Duration = Duration::from_secs(60);

/// The most mebibytes in a program that is compiled already.
const LARGEST_EXECUTABLE: u64 = 256;

/// Runs a script with its folder last among the places to import from, so that a classmate's `random.py`
/// does not stand in for Python's own. With `-B`, Python also leaves nothing among the students' files.
const RUN_PYTHON: &str = "import sys; own = sys.path.pop(0); import runpy; sys.path.append(own); \
    del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')";

/// A teacher's own way to run some files.
#[derive(Clone, Debug)]
pub(super) struct Runner {
    /// Without one, it is for every file but bot files.
    ending: Option<String>,
    words: Vec<String>,
}

impl FromStr for Runner {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_an_ending =
            |it: &str| !it.is_empty() && it.chars().all(|it| it.is_alphanumeric() || it == '.');
        let (ending, command) = match text.split_once('=').filter(|(it, _)| is_an_ending(it)) {
            Some((ending, command)) => {
                (Some(ending.trim_start_matches('.').to_lowercase()), command)
            }
            None => (None, text),
        };
        let mut words = shell_words::split(command).map_err(|cause| cause.to_string())?;
        let first = words.first().ok_or("expected a command, such as rb=ruby")?;
        // Programs are started in their own folders, where a relative path would lead nowhere.
        if !first.contains("{}") {
            let found =
                which::which(first).map_err(|_| format!("there is no program `{first}` to run"))?;
            words[0] = whole(&found);
        }
        words
            .iter_mut()
            .skip(1)
            .filter(|it| Path::new(it).is_file())
            .for_each(|it| *it = whole(Path::new(it)));
        if !command.contains("{}") {
            words.push("{}".into());
        }
        Ok(Self { ending, words })
    }
}

enum Way<'a> {
    Asked(&'a Runner),
    BotFile,
    Interpreted(&'static [&'static str]),
    Compiled(&'static str),
    Java,
    Executable,
}

fn way<'a>(path: &Path, runners: &'a [Runner]) -> Option<Way<'a>> {
    let ending = ending(path);
    let runner = |ending: Option<&String>| runners.iter().rfind(|it| it.ending.as_ref() == ending);
    Some(match (&*ending, runner(Some(&ending)), runner(None)) {
        (_, Some(runner), _) => Way::Asked(runner),
        ("toml" | "model", ..) => Way::BotFile,
        (.., Some(runner)) => Way::Asked(runner),
        ("py", ..) if cfg!(windows) => Way::Interpreted(&["py", "-B", "-c", RUN_PYTHON]),
        ("py", ..) => Way::Interpreted(&["python3", "-B", "-c", RUN_PYTHON]),
        ("js" | "mjs", ..) => Way::Interpreted(&["node"]),
        ("jar", ..) => Way::Interpreted(&["java", "-jar"]),
        ("java", ..) => Way::Java,
        ("c", ..) => Way::Compiled("cc"),
        ("cc" | "cpp", ..) => Way::Compiled("c++"),
        ("class" | "o", ..) => return None,
        _ if path.is_file() && starts_as_a_program(path) => Way::Executable,
        _ => return None,
    })
}

pub(super) fn knows(path: &Path, runners: &[Runner]) -> bool {
    way(path, runners).is_some()
}

/// A submission that has been read.
pub(super) enum Launch {
    Bot(Bot),
    Program(Vec<String>),
    /// A compiler's command, and the executable that it makes.
    Compiled(Vec<String>, String),
    /// The same, and the folder of classes that it fills.
    Java(Vec<String>, PathBuf),
}

/// What a submission plays with.
pub(super) enum Player {
    Bot(Bot),
    Program(Program),
}

impl Launch {
    /// `scratch` is an empty folder of its own. This may write an executable, so no program is to be started
    /// meanwhile: it would inherit the open file, and the system would refuse to run that.
    pub(super) fn of(path: &Path, runners: &[Runner], scratch: &Path) -> Result<Self> {
        if path.is_dir() {
            return Err(bad_input!("mark-no-program", "the folder holds no program or bot file"));
        }
        if !path.is_file() {
            return Err(bad_input!("mark-no-file", "there is no such file"));
        }
        let Some(way) = way(path, runners) else {
            return Err(bad_input!(
                "mark-unknown-kind",
                "there is no known way to run such a file; give one with --run"
            ));
        };
        let executable = scratch.join("bot").with_extension(std::env::consts::EXE_EXTENSION);
        Ok(match way {
            Way::BotFile => Self::Bot(files::bot(path, "")?),
            Way::Asked(runner) => Self::Program(
                runner.words.iter().map(|it| it.replace("{}", &whole(path))).collect(),
            ),
            Way::Interpreted(words) => Self::Program(command(words, [whole(path)])?),
            Way::Compiled(compiler) => {
                // One that is included whole is not compiled again.
                let source = files::read_text(path, SMALL)?;
                let is_included = |it: &PathBuf| {
                    it.file_name()
                        .and_then(OsStr::to_str)
                        .is_some_and(|name| source.contains(&format!("{name}\"")))
                };
                let parts = parts_of(path).into_iter().filter(|it| !is_included(it));
                let sources =
                    [path.to_owned()].into_iter().chain(parts).map(|it| from_its_folder(&it));
                let arguments = sources.chain(["-lm".into(), "-o".into(), whole(&executable)]);
                Self::Compiled(command(&[compiler, "-O2"], arguments)?, whole(&executable))
            }
            Way::Java => {
                let source = files::read_text(path, SMALL)?;
                let copy = scratch.join(java_name(path, &source));
                fs::write(&copy, source)?;
                // The compiler takes from the student's folder only the classes that it needs.
                let arguments = [whole(files::folder_of(path)), from_its_folder(&copy)];
                Self::Java(
                    command(&["javac", "-encoding", "UTF-8", "-d", ".", "-sourcepath"], arguments)?,
                    scratch.into(),
                )
            }
            Way::Executable => {
                copy_as_executable(path, &executable)?;
                Self::Program(vec![whole(&executable)])
            }
        })
    }

    /// Compiles what has to be. A program runs in the folder of the file that it came from.
    pub(super) fn player(
        self,
        path: &Path,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Player> {
        let own_folder = files::folder_of(path);
        let mut compile = |words, folder: &Path| {
            let compiler =
                Program::new(words).in_folder(folder.into()).with_time_to_answer(TIME_TO_COMPILE);
            let failed = Message::new("mark-not-compiled", "it does not compile: {cause}");
            compiler
                .run_as_a_tool(should_stop)
                .map_err(|cause| refusal(failed.with_message("cause", cause)))
        };
        let words = match self {
            Self::Bot(bot) => return Ok(Player::Bot(bot)),
            Self::Program(words) => words,
            Self::Compiled(compiler, executable) => {
                compile(compiler, own_folder).map(|()| vec![executable])?
            }
            Self::Java(compiler, classes) => {
                compile(compiler, &classes)?;
                command(&["java", "-cp"], [whole(&classes), main_class(&classes)?])?
            }
        };
        Ok(Player::Program(Program::new(words).in_folder(own_folder.into())))
    }
}

fn command(start: &[&str], rest: impl IntoIterator<Item = String>) -> Result<Vec<String>> {
    let program = which::which(start[0]).map_err(|_| {
        bad_input!(
            "mark-no-tool",
            "it needs `{program}`, which is not installed here",
            program = start[0]
        )
    })?;
    Ok([whole(&program)]
        .into_iter()
        .chain(start[1..].iter().map(|&it| it.into()))
        .chain(rest)
        .collect())
}

/// A whole path cannot be taken for a flag, whatever the file's name.
fn whole(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).to_string_lossy().into_owned()
}

/// Nor can this, which keeps a compiler's messages short.
fn from_its_folder(path: &Path) -> String {
    Path::new(".").join(path.file_name().unwrap_or_default()).to_string_lossy().into_owned()
}

/// The name of the compiled class that has a `main`, with its package.
fn main_class(classes: &Path) -> Result<String> {
    // A class file holds each name as its length and its letters.
    let has_a_main = |path: &PathBuf| {
        ending(path) == "class"
            && fs::read(path).is_ok_and(|it| it.windows(6).any(|it| it == b"\0\x04main"))
    };
    let walk = WalkDir::new(classes).sort_by_file_name().into_iter().flatten();
    let found = walk.map(walkdir::DirEntry::into_path).find(has_a_main);
    let found = found
        .ok_or_else(|| bad_input!("mark-no-main", "no class in it has a `main`"))?
        .with_extension("");
    Ok(found.strip_prefix(classes)?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "."))
}

/// A file that has come through a download has lost its right to run, and a script from Windows has line
/// ends that a shell cannot read.
fn copy_as_executable(path: &Path, copy: &Path) -> Result<()> {
    match files::read_bytes(path, LARGEST_EXECUTABLE)? {
        script if script.starts_with(b"#!") => {
            fs::write(copy, files::read_text(path, SMALL)?.replace("\r\n", "\n"))?
        }
        compiled => fs::write(copy, compiled)?,
    }
    #[cfg(unix)]
    fs::set_permissions(copy, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}
