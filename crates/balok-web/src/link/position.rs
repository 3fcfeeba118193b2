//! A setup in a link: `v=1&size=10x20&board=101-3e0&queue=TSZ&bot=priority`.
//!
//! The board's rows are hexadecimal numbers, top first, whose highest bit is the left column. Other
//! rules than classic ones add `rules` in their text form, and any of `hold`, `b2b=1`, `chain`,
//! `combo`, `incoming`, `garbage` and `bag` that they have a use for. `garbage` is a hexadecimal
//! number too, whose lowest bit is the row on the floor. Rules with modes take a `goal`, and the
//! rows `to_go` to it.

use std::num::NonZeroU16;

use balok_bots::{Bot, Goal};
use balok_core::{Rules, Size};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::query::{self, Query};
use crate::bridge::{Result, send};
use crate::paste::Pasted;
use crate::setup::{BotChoice, Setup, USUAL_GOAL, counts_rows, rows_in};
use crate::words::bad_link_part;

/// The rules of a link that names none.
const UNNAMED_RULES: Rules = Rules::classic(Size::CLASSIC);

/// As a bot's name: the coach of hints and reviews, with its budget.
const COACH: &str = "coach";

/// Which parts of a setup go into its link.
#[derive(Clone, Copy, PartialEq)]
enum Parts {
    /// Those that its rules have a use for.
    InUse,
    /// Those too that wait for other rules, such as a held piece under classic ones.
    All,
}

fn write(setup: &Setup) -> Result<String> {
    write_parts(setup, Parts::InUse)
}

fn write_parts(setup: &Setup, parts: Parts) -> Result<String> {
    let rules = setup.rules()?;
    let number = |row: &String| {
        format!("{:x}", row.chars().fold(0_u64, |bits, mark| bits << 1 | u64::from(mark == '#')))
    };
    let only_if = |is_given: bool, value: &str| if is_given { value.into() } else { String::new() };
    let part = |is_used: bool, value: &str| only_if(is_used || parts == Parts::All, value);
    let count = |is_used: bool, count: u32| part(is_used, &only_if(count > 0, &count.to_string()));
    let garbage = setup.garbage_bits();
    Ok(query::write(&[
        ("rules", only_if(rules.rule_set() != UNNAMED_RULES, &setup.rules)),
        ("goal", part(Goal::of(rules).is_some_and(|goal| goal != USUAL_GOAL), &setup.goal)),
        ("to_go", count(counts_rows(rules), setup.rows_to_go.unwrap_or(0))),
        ("size", rules.size().to_string()),
        ("board", setup.rows.iter().map(number).collect::<Vec<_>>().join("-")),
        ("queue", setup.queue.clone()),
        ("hold", part(rules.has_hold(), &setup.hold)),
        ("b2b", count(rules.has_chains(), setup.back_to_back.into())),
        ("chain", count(rules.counts_runs(), setup.chain.into())),
        ("combo", count(rules.has_chains(), setup.combo.into())),
        ("incoming", count(rules.has_garbage(), setup.incoming)),
        ("garbage", part(rules.has_garbage(), &only_if(garbage != 0, &format!("{garbage:x}")))),
        ("bag", part(rules.has_bag(), &setup.bag)),
        match &setup.bot {
            BotChoice::Name(name) => ("bot", name.clone()),
            BotChoice::Coach => ("bot", COACH.into()),
            BotChoice::File(text) => ("bot_file", text.clone()),
            by_dials => ("bot_file", by_dials.load(rules)?.to_toml().unwrap_or_default()),
        },
    ]))
}

pub(crate) fn read(text: &str) -> Result<Setup> {
    Ok(open(text)?.setup)
}

/// A link's setup, with notes on what became of it.
fn open(text: &str) -> Result<Pasted> {
    let keys = [
        "rules", "size", "board", "queue", "hold", "b2b", "chain", "combo", "incoming", "garbage",
        "bag", "bot", "bot_file", "fumen", "goal", "to_go",
    ];
    let query = Query::read(text, &keys)?;
    let mut opened = open_under(query.parse("rules")?.unwrap_or(UNNAMED_RULES), &query)?;
    // A fumen does not name its rules, but a held piece shows that they have a hold.
    let leaves_rules_open =
        ["rules", "size", "bot", "bot_file"].iter().all(|key| query.get(key).is_none());
    if query.get("fumen").is_some()
        && leaves_rules_open
        && !opened.setup.hold.is_empty()
        && let Some(rules) = Rules::presets().find(|preset| preset.has_hold())
    {
        opened = open_under(rules, &query)?;
        opened.note("note-modern-for-hold", &[]);
    }
    opened.note_unused_hold()?;
    Ok(opened)
}

fn open_under(rules: Rules, query: &Query<'_>) -> Result<Pasted> {
    let value = |key| query.get(key);
    let size = value("size").map_or(Ok(rules.size()), |size| size.parse())?;
    let row = |number: &str| {
        let bits = u64::from_str_radix(number, 16).ok().filter(|bits| bits >> size.width() == 0)?;
        Some(
            (0..size.width())
                .rev()
                .map(|bit| if bits >> bit & 1 == 1 { '#' } else { '.' })
                .collect(),
        )
    };
    let rows =
        value("board").unwrap_or_default().split_terminator('-').map(row).collect::<Option<_>>();
    let chain = query.parse("chain")?.unwrap_or(0);
    let garbage = value("garbage").map_or(Ok(0), |bits| u64::from_str_radix(&bits, 16));
    let setup = Setup {
        rules: rules.rule_set().to_string(),
        goal: query.parse("goal")?.unwrap_or(USUAL_GOAL).name().into(),
        rows_to_go: query.parse::<NonZeroU16>("to_go")?.map(|rows| rows.get().into()),
        width: size.width(),
        height: size.height(),
        rows: rows.ok_or_else(|| bad_link_part("board"))?,
        queue: value("queue").unwrap_or("T".into()).to_uppercase(),
        hold: value("hold").unwrap_or_default().to_uppercase(),
        back_to_back: chain > 0 || value("b2b").is_some_and(|value| value != "0"),
        combo: query.parse("combo")?.unwrap_or(0),
        chain,
        incoming: query.parse("incoming")?.unwrap_or(0),
        garbage_rows: rows_in(garbage.map_err(|_| bad_link_part("garbage"))?),
        bag: value("bag").unwrap_or_default().to_uppercase(),
        hold_used: false,
        late_time: None,
        bot: match value("bot").as_deref() {
            Some(COACH) => BotChoice::Coach,
            Some(name) => BotChoice::Name(Bot::built_in(name)?.name().into()),
            None => {
                value("bot_file").map_or(BotChoice::usual(rules.with_size(size)?), BotChoice::File)
            }
        },
    };
    setup.check()?;
    match value("fumen") {
        // A fumen's own plus signs have been taken for blanks.
        Some(fumen) => Pasted::over(setup, &fumen.replace(' ', "+"), 1),
        None => Ok(Pasted::unchanged(setup)),
    }
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(setup: Ts<Setup>) -> Result<String> {
    write(&setup.to_rust()?)
}

/// The link by which a tab keeps its position. It loses nothing that other rules would use.
#[wasm_bindgen(js_name = writeWholeLink)]
pub fn write_whole_link(setup: Ts<Setup>) -> Result<String> {
    write_parts(&setup.to_rust()?, Parts::All)
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(query: &str) -> Result<Ts<Setup>> {
    send(&read(query)?)
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(query: &str) -> Result<Ts<Pasted>> {
    send(&open(query)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_of_version_1_open() {
        let link = "v=1&rules=modern&size=10x20&board=40-38f-3df&queue=OST&hold=I&b2b=1&combo=2&bag=JL&bot=coach";
        let setup = read(link).unwrap();
        assert_eq!(setup.rows, ["...#......", "###...####", "####.#####"]);
        assert_eq!(
            (&*setup.rules, &*setup.hold, setup.back_to_back, setup.combo),
            ("modern", "I", true, 2)
        );
        assert_eq!(write(&setup).unwrap(), link);
        assert_eq!(write(&read("").unwrap()).unwrap(), "v=1&size=15x20&queue=T&bot=priority");
        assert_eq!(read("fumen=v115@KhA8FeC8CeH8AeE8JeAgH").unwrap().rows, setup.rows);
    }

    #[test]
    fn a_position_keeps_its_chain_and_its_garbage() {
        let link = "v=1&rules=tetrio&size=10x20&board=40-3df-3df&queue=OST&b2b=1&chain=5&incoming=4&garbage=3&bag=JL&bot=coach";
        let position = read(link).unwrap().position().unwrap();
        assert_eq!(
            (position.streak().chain, position.incoming(), position.garbage_rows()),
            (5, 4, 3)
        );
        assert_eq!(write(&Setup::of(&position, BotChoice::Coach)).unwrap(), link);
        assert!(read("rules=tetrio&chain=1").unwrap().back_to_back);
    }

    #[test]
    fn a_whole_link_keeps_what_its_rules_have_no_use_for() {
        let unused = "goal=dig&to_go=3&hold=I&chain=5&combo=2&incoming=4&garbage=1&bag=JL";
        let setup = read(&format!("size=10x20&board=3df&{unused}")).unwrap();
        assert_eq!(write(&setup).unwrap(), "v=1&size=10x20&board=3df&queue=T&bot=priority");
        assert_eq!(read(&write_parts(&setup, Parts::All).unwrap()), Ok(setup));
    }

    #[test]
    fn a_bot_of_the_labs_dials_travels_as_a_file() {
        let bot = BotChoice::Weights([("holes".to_owned(), -2.5)].into());
        let link = write(&Setup { bot: bot.clone(), ..read("").unwrap() }).unwrap();
        let [sent, come] =
            [bot, read(&link).unwrap().bot].map(|it| it.load(UNNAMED_RULES).unwrap());
        assert_eq!(sent.method(), come.method());
    }

    #[test]
    fn a_link_has_a_goal_only_if_it_names_one() {
        let link = "v=1&rules=modern&goal=sprint&to_go=2&size=10x20&queue=T&bot=striker";
        assert_eq!(write(&read(link).unwrap()).unwrap(), link);
        for (query, goal, rows) in [
            (link, Some(Goal::Sprint), Some(2)),
            ("rules=modern&goal=sprint", Some(Goal::Sprint), Some(40)),
            ("rules=modern&goal=dig&board=1-3df-3df", Some(Goal::Dig), Some(3)),
            ("rules=modern&goal=dig&board=1-3df-3df&garbage=3", Some(Goal::Dig), Some(2)),
            ("rules=modern,mode=sprint&to_go=2", Some(Goal::Attack), None),
            ("goal=dig&to_go=2", None, None),
        ] {
            let position = read(query).unwrap().position().unwrap();
            assert_eq!(
                (Goal::of(position.rules()), position.rows_to_go()),
                (goal, rows),
                "{query}"
            );
        }
    }

    #[test]
    fn changed_rules_travel_whole() {
        let link = "v=1&rules=modern,hold=no,attack=1/2/3/5&size=8x20&queue=T&bot=dt20";
        for query in [link, "rules=modern,hold=no,attack=1/2/3/5,size=8x20"] {
            assert_eq!(write(&read(query).unwrap()).unwrap(), link);
        }
    }

    #[test]
    fn keys_that_other_sites_add_are_passed_over() {
        let added = "utm_source=chat&fbclid=a1&ref=x&si=2&s=20&tag=y&code=3&site=z";
        assert_eq!(read(&format!("size=6x8&{added}")), read("size=6x8"));
    }

    #[test]
    fn a_fumen_keeps_its_hold_or_says_that_it_is_unused() {
        let quiz = "fumen=v115@KhA8FeC8CeH8AeE8JeAgWZAFLDmClcJSAVDVSAVG88A4W88A5MmFDsAAAA";
        let Pasted { setup, notes, .. } = open(quiz).unwrap();
        assert!(write(&setup).unwrap().ends_with("queue=OSTZL&hold=I&bot=striker"));
        assert_eq!(setup.rules, "modern");
        assert!(notes.concat().contains("modern rules"), "{notes:?}");
        let Pasted { setup, notes, .. } = open(&format!("{quiz}&rules=classic")).unwrap();
        assert!(setup.rules == "classic" && notes.concat().contains("no hold"), "{notes:?}");
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        for (link, cause) in [
            ("v=2", "newer"),
            ("bord=1", "bord"),
            ("bag=Q", "not a piece"),
            ("goal=glory", "goal"),
            ("to_go=0", "to_go"),
            ("chain=256", "chain"),
            ("incoming=-1", "incoming"),
            ("garbage=x", "garbage"),
            ("size=99x20", "4 to 32"),
            ("size=4x4&board=1f", "board"),
            ("size=4x4&board=1-1-1-1-1", "4x4"),
            ("queue=TQ", "letters"),
            ("bot=nobody", "no bot"),
            ("rules=modern&size=10x50", "at most 40"),
            ("fumen=v115@vh", "fumen"),
        ] {
            let problem = read(link).unwrap_err().0;
            assert!(problem.contains(cause), "{link}: {problem}");
        }
    }
}
