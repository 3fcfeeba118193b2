//! A game in a link, `v=1&mode=sprint&level=3&seed=7`, or a setup:
//! `v=1&size=10x20&board=101-3e0&queue=TSZ&bot=priority`.
//!
//! The board's rows are hexadecimal numbers, top first, whose highest bit is the left column.
//! Modern rules add `rules=modern`, and any of `hold`, `b2b=1`, `combo` and `bag`. Links are promised to
//! open in every later release.

use balok_bots::Bot;
use balok_core::{Rules, Size};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::new_game::NewGame;
use crate::paste::{Pasted, check_length};
use crate::setup::{BotChoice, Setup};
use crate::words::{bad_link_part, problem};
use crate::{Result, send};

const VERSION: &str = "1";

/// As a bot's name: the coach of hints and reviews, with its budget.
const COACH: &str = "coach";

fn write(setup: &Setup) -> String {
    let number = |row: &String| {
        format!("{:x}", row.chars().fold(0_u64, |bits, mark| bits << 1 | u64::from(mark == '#')))
    };
    let if_modern = |value: String| if setup.modern { value } else { String::new() };
    let pairs = [
        ("v", VERSION.to_owned()),
        ("rules", if_modern("modern".into())),
        ("size", format!("{}x{}", setup.width, setup.height)),
        ("board", setup.rows.iter().map(number).collect::<Vec<_>>().join("-")),
        ("queue", setup.queue.clone()),
        ("hold", if_modern(setup.hold.clone())),
        ("b2b", if_modern(if setup.back_to_back { "1".into() } else { String::new() })),
        ("combo", if_modern(if setup.combo > 0 { setup.combo.to_string() } else { String::new() })),
        ("bag", if_modern(setup.bag.clone())),
        ("bot", if let BotChoice::Name(name) = &setup.bot { name.clone() } else { COACH.into() }),
    ];
    let given = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
}

/// Whether a key is one slip of the fingers away from another, as `sede` is from `seed`.
fn is_misspelling(key: &str, of: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key.get(..1) == of.get(..1) && strsim::osa_distance(&key, of) <= 1
}

/// Checks a query's version and keys, and gives a way to look up their values.
///
/// Other sites add keys of their own, such as `utm_source`, and those are passed over. A misspelt
/// key is refused, since the link would open on something that its writer did not mean.
fn values<'a>(query: &'a str, keys: &[&str]) -> Result<impl Fn(&str) -> Option<String> + use<'a>> {
    check_length(query)?;
    let pairs = form_urlencoded::parse(query.as_bytes());
    let value = move |name: &str| {
        { pairs }.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    };
    if value("v").is_some_and(|version| version != VERSION) {
        return Err(problem("problem-link-newer", &[]));
    }
    let missing: Vec<_> = keys.iter().filter(|key| value(key).is_none()).collect();
    let mut unknown = pairs.map(|(key, _)| key).filter(|key| !keys.contains(&&**key));
    match unknown.find(|key| missing.iter().any(|meant| is_misspelling(key, meant))) {
        Some(misspelt) => Err(bad_link_part(&misspelt)),
        None => Ok(value),
    }
}

fn read_game(query: &str, fresh_seed: String) -> Result<NewGame> {
    let value = values(query, &["mode", "level", "speed", "seed"])?;
    let usual_speed = Rules::classic(Size::CLASSIC).speed();
    let game = NewGame {
        mode: value("mode").unwrap_or("classic".into()),
        level: value("level")
            .map_or(Ok(1), |level| level.parse())
            .map_err(|_| bad_link_part("level"))?,
        speed: value("speed")
            .map_or(Ok(usual_speed), |speed| speed.parse())
            .map_err(|_| bad_link_part("speed"))?,
        seed: value("seed").unwrap_or(fresh_seed),
    };
    game.rules_and_seed().map(|_| game)
}

fn read(query: &str) -> Result<Setup> {
    Ok(open(query)?.setup)
}

/// A link's setup, with notes on what became of it.
fn open(query: &str) -> Result<Pasted> {
    let keys = ["rules", "size", "board", "queue", "hold", "b2b", "combo", "bag", "bot", "fumen"];
    let value = values(query, &keys)?;
    let modern = match value("rules").as_deref() {
        None | Some("classic") => false,
        Some("modern") => true,
        Some(_) => return Err(bad_link_part("rules")),
    };
    let size = value("size")
        .map_or(Ok(if modern { Size::MODERN } else { Size::CLASSIC }), |size| size.parse())?;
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
    let setup = Setup {
        modern,
        width: size.width(),
        height: size.height(),
        rows: rows.ok_or_else(|| bad_link_part("board"))?,
        queue: value("queue").unwrap_or("T".into()).to_uppercase(),
        hold: value("hold").unwrap_or_default().to_uppercase(),
        back_to_back: value("b2b").is_some_and(|value| value != "0"),
        combo: value("combo")
            .map_or(Ok(0), |combo| combo.parse())
            .map_err(|_| bad_link_part("combo"))?,
        bag: value("bag").unwrap_or_default().to_uppercase(),
        hold_used: false,
        bot: BotChoice::Coach,
    };
    let bot = match value("bot").as_deref() {
        Some(COACH) => BotChoice::Coach,
        Some(name) => BotChoice::Name(Bot::built_in(name)?.name().into()),
        None => BotChoice::Name(Bot::usual(setup.rules()?).name().into()),
    };
    let setup = Setup { bot, ..setup };
    setup.check()?;
    let mut opened = match value("fumen") {
        // A fumen's own plus signs have been taken for blanks.
        Some(fumen) => Pasted::over(setup, &fumen.replace(' ', "+"), 1)?,
        None => Pasted::unchanged(setup),
    };
    // A fumen does not name its rules, but only modern ones have a hold.
    let leaves_rules_open = ["rules", "size", "bot"].iter().all(|key| value(key).is_none());
    if value("fumen").is_some() && leaves_rules_open && !opened.setup.hold.is_empty() {
        opened = open(&format!("{query}&rules=modern"))?;
        opened.note("note-modern-for-hold", &[]);
    }
    opened.note_unused_hold();
    Ok(opened)
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(setup: Ts<Setup>) -> Result<String> {
    Ok(write(&setup.to_rust()?))
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(query: &str) -> Result<Ts<Setup>> {
    send(&read(query)?)
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(query: &str) -> Result<Ts<Pasted>> {
    send(&open(query)?)
}

#[wasm_bindgen(js_name = writeGameLink)]
pub fn write_game_link(game: Ts<NewGame>) -> Result<String> {
    let game = game.to_rust()?;
    let (rules, seed) = game.rules_and_seed()?;
    let pace = if rules.is_modern() {
        format!("level={}", game.level)
    } else {
        format!("speed={}", game.speed)
    };
    Ok(format!("v={VERSION}&mode={}&{pace}&seed={seed}", game.mode))
}

#[wasm_bindgen(js_name = readGameLink)]
pub fn read_game_link(query: &str, fresh_seed: String) -> Result<Ts<NewGame>> {
    send(&read_game(query, fresh_seed)?)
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
            (setup.modern, &*setup.hold, setup.back_to_back, setup.combo),
            (true, "I", true, 2)
        );
        assert_eq!(write(&setup), link);
        assert_eq!(write(&read("").unwrap()), "v=1&size=15x20&queue=T&bot=priority");
        assert_eq!(read("fumen=v115@KhA8FeC8CeH8AeE8JeAgH").unwrap().rows, setup.rows);
    }

    #[test]
    fn links_to_games_of_version_1_open() {
        let game = |query| read_game(query, "5".into());
        let sprint = NewGame { mode: "sprint".into(), level: 3, speed: 2.0, seed: "7".into() };
        assert_eq!(game("v=1&mode=sprint&level=3&seed=7"), Ok(sprint));
        assert_eq!(
            game("speed=8"),
            Ok(NewGame { mode: "classic".into(), level: 1, speed: 8.0, seed: "5".into() })
        );
        for query in ["mode=zen", "seed=-1", "level=16", "speed=NaN", "sede=1", "v=2"] {
            assert!(game(query).is_err(), "{query}");
        }
    }

    #[test]
    fn keys_that_other_sites_add_are_passed_over() {
        let added = "utm_source=chat&fbclid=a1&ref=x&si=2&s=20&tag=y&code=3&site=z";
        assert_eq!(read(&format!("size=6x8&{added}")), read("size=6x8"));
        assert_eq!(read_game(added, "5".into()), read_game("", "5".into()));
        assert!(read_game("Seed=7", "5".into()).is_err());
    }

    #[test]
    fn a_fumen_keeps_its_hold_or_says_that_it_is_unused() {
        let quiz = "fumen=v115@KhA8FeC8CeH8AeE8JeAgWZAFLDmClcJSAVDVSAVG88A4W88A5MmFDsAAAA";
        let Pasted { setup, notes, .. } = open(quiz).unwrap();
        assert!(write(&setup).ends_with("queue=OSTZL&hold=I&bot=striker") && setup.modern);
        assert!(notes.concat().contains("modern rules"), "{notes:?}");
        let Pasted { setup, notes, .. } = open(&format!("{quiz}&rules=classic")).unwrap();
        assert!(!setup.modern && notes.concat().contains("no hold"), "{notes:?}");
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        for (link, cause) in [
            ("v=2", "newer"),
            ("bord=1", "bord"),
            ("bag=Q", "not a piece"),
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
