//! A known board, decorated in many ways at once, gives that board or a refusal, and never another.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

mod readings;
use readings::{offered, outcome};

const TEXTS: u64 = 5_000;

/// The mark for empty, and those for filled. Each filled cell takes one of the latter.
const NARROW_MARKS: &[(&str, &[&str])] = &[
    (".", &["#"]),
    (".", &["X"]),
    (".", &["0"]),
    ("_", &["X"]),
    ("-", &["#"]),
    ("-", &["*"]),
    ("·", &["■"]),
    ("□", &["■"]),
    ("o", &["x"]),
    ("0", &["1"]),
    ("0", &["1", "2", "3", "4", "5", "6", "7"]),
    (".", &["I", "O", "T", "S", "Z", "J", "L"]),
    ("_", &["I", "O", "T", "S", "Z", "J", "L", "G"]),
    ("⬛", &["🟥", "🟦", "🟩", "🟨", "🟪"]),
    ("⬜\u{fe0f}", &["🟦"]),
];
const WORD_MARKS: &[(&str, &[&str])] = &[
    ("False", &["True"]),
    ("0.0", &["1.0"]),
    ("0.", &["1.", "2.", "3."]),
    ("None", &["'T'", "'L'", "'O'"]),
    ("null", &["0", "1", "2", "3", "4", "5", "6"]),
];
const TITLES: &[&str] = &[
    "Board:",
    "Soal 3",
    "List",
    "Tugas Kecil 1 - Strategi Algoritma",
    "NIM: 13521042",
    "1352104217",
    "29-12-2026",
    "2026/12/29 10:31",
    "# the board after move 12",
    "## Example 2",
    "Next: T, hold: I",
    "Level 1 | Score 200 | Lines 3",
    "20 10",
    "$ cat board.txt",
    "what should I do here?",
    "================",
];
const ENDINGS: &[&str] = &["Thanks!", "Score: 1200", "piece = T", "// end", "-----", "(3 rows)"];

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u64() as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// A stack with holes, as a game leaves it: no row is full, and none is empty.
fn stack(dice: &mut Dice) -> Vec<String> {
    let (width, rows) = (dice.pick(&[10, 10, 10, 10, 15, 15, 6, 8, 12]), 2 + dice.below(9));
    let mut heights: Vec<usize> = (0..width).map(|_| dice.below(rows + 1)).collect();
    let (tallest, well) = (dice.below(width), 1 + dice.below(width - 1));
    heights[tallest] = rows;
    let row = |y: usize| {
        let hole =
            (tallest + if dice.one_in(3) { 1 + dice.below(width - 1) } else { well }) % width;
        (0..width).map(|x| if y < heights[x] && x != hole { '#' } else { '.' }).collect()
    };
    (0..rows).rev().map(row).collect()
}

/// The rows as lines of a drawing, a table or a program.
fn draw(dice: &mut Dice, rows: &[String]) -> Vec<String> {
    let between = dice.pick(&["", "", "", " ", " ", ",", ", ", ";", "\t", " | "]);
    let marks = if !between.is_empty() && dice.one_in(5) { WORD_MARKS } else { NARROW_MARKS };
    let (mut empty, filled) = dice.pick(marks);
    if [",", ";", "\t"].contains(&between) && dice.one_in(4) {
        empty = "";
    }
    let mut line = |row: &String| {
        let cells = row.chars().map(|cell| if cell == '#' { dice.pick(filled) } else { empty });
        cells.collect::<Vec<_>>().join(between)
    };
    let lines: Vec<String> = rows.iter().map(&mut line).collect();
    let framed = |left: &str, right: &str| -> Vec<String> {
        lines.iter().map(|line| format!("{left}{line}{right}")).collect()
    };
    let width = rows[0].len();
    match (dice.below(8), between) {
        (0 | 1, "" | " ") => {
            let (wall, corner, stroke) =
                dice.pick(&[("|", "+", "-"), ("│", "└", "─"), ("║", "╚", "═")]);
            let mut lines = framed(wall, wall);
            if dice.one_in(2) {
                lines = numbered(dice, lines, " ");
            }
            lines.extend(
                dice.one_in(2).then(|| format!("{corner}{}{corner}", stroke.repeat(width))),
            );
            lines
        }
        (2, "") if dice.one_in(3) && filled != ["#"] && filled != ["0"] => {
            let mut lines = framed("#", "#");
            lines.extend(dice.one_in(2).then(|| "#".repeat(width + 2)));
            lines
        }
        (2, "") => framed(dice.pick(&["# ", "> ", "    "]), ""),
        (3, "") => [vec!["rows = [".into()], framed("    \"", "\","), vec!["]".into()]].concat(),
        (0..=2, ", ") | (2, " ") => {
            let (first, rest) =
                dice.pick(&[("board = [", ""), (">>> b = [", "... "), ("np.array([", "")]);
            [vec![first.into()], framed(&format!("{rest}["), "],"), vec![format!("{rest}]")]]
                .concat()
        }
        (3, ", ") => framed("[", "]"),
        (0..=3, " | ") => {
            let mut lines = framed("| ", " |");
            lines.insert(1, "|".to_owned() + &dice.pick(&["-|", "---|", ":-:|"]).repeat(width));
            lines
        }
        (4, _) => {
            let gap = if between.is_empty() { " " } else { between };
            let first = dice.below(2);
            let label =
                |x: usize| if between.is_empty() { (x % 10).to_string() } else { x.to_string() };
            let labels: Vec<String> = (first..first + width).map(label).collect();
            let corner = if [",", ", ", ";", "\t"].contains(&between) { "" } else { "row" };
            let corner = if between.is_empty() { "  " } else { corner };
            [vec![format!("{corner}{gap}{}", labels.join(between))], numbered(dice, lines, gap)]
                .concat()
        }
        (5, "" | " ") => {
            let gap = dice.pick(&[": ", " | "]);
            numbered(dice, lines, gap)
        }
        _ => lines,
    }
}

fn numbered(dice: &mut Dice, lines: Vec<String>, gap: &str) -> Vec<String> {
    let (count, way) = (lines.len(), dice.below(4));
    let number = |at: usize| [at, at + 1, count - at, 20 - count + at][way];
    lines.iter().enumerate().map(|(at, line)| format!("{:>2}{gap}{line}", number(at))).collect()
}

fn decorate(dice: &mut Dice, stack: &[String]) -> String {
    let above = vec![".".repeat(stack[0].len()); dice.pick(&[0, 0, 1, 3, 20 - stack.len()])];
    let mut lines = draw(dice, &[&above, stack].concat());
    if dice.one_in(6) {
        let at = dice.below(lines.len());
        lines[at] += " // look here";
    }
    if dice.one_in(6) {
        lines = [vec!["```text".into()], lines, vec!["```".into()]].concat();
    }
    for _ in 0..dice.pick(&[0, 0, 1, 1, 2]) {
        lines.insert(0, dice.pick(TITLES).to_owned() + dice.pick(&["", "", "\n"]));
    }
    lines.extend(dice.one_in(4).then(|| dice.pick(ENDINGS).to_owned()));
    lines.join("\n").replace('\n', dice.pick(&["\n", "\n", "\r\n", "\n\n"]))
}

#[test]
fn a_decorated_board_is_read_or_refused_and_never_misread() {
    let (mut misread, mut refused, mut unhelped) = (Vec::new(), Vec::new(), 0);
    for seed in 0..TEXTS {
        let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
        let stack = stack(&mut dice);
        let (text, board) = (decorate(&mut dice, &stack), stack.join("\n"));
        match outcome(&text) {
            Ok(read) if read == board => {}
            Ok(read) => misread.push(format!("seed {seed}:\n{text}\ngave\n{read}\n")),
            Err(error) => {
                let readings = offered(&error);
                for (choice, shown) in &readings {
                    assert_eq!(outcome(&format!("{text}\n{choice}")).as_ref(), Ok(shown), "{text}");
                }
                unhelped += usize::from(readings.iter().all(|(_, shown)| *shown != board));
                refused.push(format!("seed {seed}:\n{text}\n{error}\n"));
            }
        }
    }
    println!("{}", refused.join("\n"));
    println!("of {TEXTS}, {} are refused, {unhelped} without the board on offer", refused.len());
    assert!(misread.is_empty(), "{} misread:\n{}", misread.len(), misread.join("\n"));
    assert!(refused.len() as u64 * 100 <= TEXTS * 3, "{} refused", refused.len());
}
