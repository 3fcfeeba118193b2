//! Telling a command from the name of a bot or a bot file.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::Result;
use balok_bots::Bot;
use balok_core::Message;
use balok_lab::Program;

use crate::failure::{bad_input, refusal};

const INTERPRETERS: [&str; 5] = ["python3", "python", "py", "java", "node"];

/// The endings of files that hold a program.
const ENDINGS: [&str; 20] = [
    "py", "pyw", "java", "class", "jar", "kt", "js", "mjs", "cjs", "ts", "c", "cc", "cpp", "cs",
    "go", "rs", "rb", "php", "sh", "exe",
];

/// The program that a name stands for, unless it is one of our bots or a file that is not to be run.
pub(crate) fn program_named(name: &str) -> Result<Option<Program>> {
    let path = Path::new(name);
    if Bot::built_in(name).is_ok() {
        return Ok(None);
    }
    if path.is_file() {
        // On a memory stick every file may be executable, so the contents have to agree.
        let runnable = which::which(Path::new(".").join(path)).ok();
        let runnable = runnable.filter(|_| cfg!(windows) || starts_as_a_program(path));
        runnable.as_deref().map(check_line_ends).transpose()?;
        return Ok(runnable.map(|path| Program::new(vec![path.to_string_lossy().into_owned()])));
    }
    // A shell would take the backslashes of a Windows path for escapes.
    let line = if cfg!(windows) { name.replace('\\', "/") } else { name.to_owned() };
    let mut words = shell_words::split(&line).map_err(|_| {
        let message = Message::new(
            "program-bad-quotes",
            "the command `{command}` has a missing closing quote",
        );
        refusal(message.with("command", name))
    })?;
    match words.first().map(which::which) {
        Some(Ok(path)) => {
            check_line_ends(&path)?;
            words[0] = path.to_string_lossy().into_owned();
        }
        Some(Err(_)) if words.len() > 1 => {
            let message = Message::new(
                "program-not-found",
                "`{command}` is no bot or bot file, and there is no program `{program}` to run",
            );
            return Err(refusal(message.with("command", name).with("program", &words[0])));
        }
        _ => return Ok(None),
    }
    Ok(Some(Program::new(words)))
}

/// The system would take the carriage return for part of the interpreter's name, and say only that a file is missing.
fn check_line_ends(program: &Path) -> Result<()> {
    let mut line = Vec::new();
    let _ = File::open(program)
        .and_then(|file| BufReader::new(file.take(256)).read_until(b'\n', &mut line));
    match line.starts_with(b"#!") && line.ends_with(b"\r\n") {
        false => Ok(()),
        true => Err(bad_input!(
            "program-windows-lines",
            "{file} has Windows line ends, so its `#!` line cannot work; save it with LF, or put its interpreter first, as in \"python3 mine.py\"",
            file = program.display()
        )),
    }
}

/// What to tell someone who has named a program, or its source, where that cannot be run.
pub(crate) fn advice_on(name: &str) -> Option<anyhow::Error> {
    let (path, file) = (Path::new(name), shell_words::quote(name));
    let run_with = |command: &str| {
        Message::new(
            "program-is-source",
            "{file} is source code, and no bot file; give the command that runs it, in quotes, such as \"{command}\"",
        )
        .with("command", format!("{command} {file}"))
    };
    let compile_with = |compiler: &str| {
        Message::new(
            "program-needs-compiling",
            "{file} is source code, and no bot file; compile it, as with `{command}`, and name ./bot",
        )
        .with("command", format!("{compiler} {file} -o bot"))
    };
    let message = match path.extension().and_then(|ending| ending.to_str()) {
        _ if matches!(program_named(name), Ok(Some(_))) => Message::new(
            "program-not-here",
            "`{command}` is a program, and here only a built-in bot or a bot file will do",
        )
        .with("command", name),
        _ if !path.is_file() => return None,
        _ if cfg!(unix) && starts_as_a_program(path) => Message::new(
            "program-not-executable",
            "{file} is a program, and no bot file; let it be run with `chmod +x {file}`",
        ),
        Some("py") => run_with(if cfg!(windows) { "py" } else { "python3" }),
        Some("java") => run_with("java"),
        Some("jar") => run_with("java -jar"),
        Some("js" | "mjs") => run_with("node"),
        Some("c") => compile_with("cc"),
        Some("cc" | "cpp") => compile_with("c++"),
        _ => return None,
    };
    Some(refusal(message.with("file", file)))
}

/// Refuses a line such as `--bot python3 mine.py`, of which the parser would blame the file.
pub(crate) fn check_quotes(arguments: &[String]) -> Result<()> {
    for words in arguments.windows(3) {
        let (flag, program, file) = (&*words[0], &*words[1], &words[2]);
        let names_a_bot = ["--bot", "--coach", "--opponent"].contains(&flag);
        if names_a_bot && INTERPRETERS.contains(&program) && !Path::new(program).is_file() {
            return Err(bad_input!(
                "program-unquoted",
                "put the whole command in quotes, as in {flag} \"{command}\"",
                flag = flag,
                command = format!("{program} {file}")
            ));
        }
    }
    Ok(())
}

/// Refuses unquoted words such as `python3 a.py b.py`, of which only the first file would be run.
pub(crate) fn check_is_one_program(words: &[String]) -> Result<()> {
    let holds_a_program = |word: &&String| {
        let path = Path::new(word);
        let has_ending =
            |ending| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        ENDINGS.into_iter().any(has_ending) || (path.is_file() && starts_as_a_program(path))
    };
    // An interpreter may be named by its path, as that of a virtual environment is.
    let stem = Path::new(&words[0]).file_stem().and_then(|stem| stem.to_str());
    let is_interpreted = stem.is_some_and(|stem| INTERPRETERS.contains(&stem));
    match words[is_interpreted.into()..].iter().filter(holds_a_program).nth(1) {
        None => Ok(()),
        Some(second) => Err(bad_input!(
            "program-second",
            "{file} is a second program, and one is checked at a time; if it is meant as an argument of the first, put the whole command in quotes: {command}",
            file = second,
            command = shell_words::quote(&shell_words::join(words))
        )),
    }
}

/// Whether a file is a script with `#!`, or compiled for Linux, Windows or macOS.
pub(crate) fn starts_as_a_program(path: &Path) -> bool {
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && matches!(
            &start,
            [b'#', b'!', ..]
                | b"\x7fELF"
                | [b'M', b'Z', ..]
                | b"\xcf\xfa\xed\xfe"
                | b"\xca\xfe\xba\xbe"
        )
}
