//! A setup in a link: `v=1&size=10x20&board=101-3e0&queue=TSZ&bot=priority`.
//!
//! The board's rows are hexadecimal numbers, top first, whose highest bit is the left column.
//! Modern rules add `rules=modern`, and any of `hold`, `b2b=1` and `combo`. Links are promised to
//! open in every later release.

use balok_core::Size;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::setup::{BotChoice, Setup, check_length, pasted_over};
use crate::words::problem;
use crate::{Result, send};

const VERSION: &str = "1";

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
        ("bot", if let BotChoice::Name(name) = &setup.bot { name.clone() } else { String::new() }),
    ];
    let given = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
}

fn read(query: &str) -> Result<Setup> {
    check_length(query)?;
    let value = |name: &str| {
        form_urlencoded::parse(query.as_bytes())
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into_owned())
    };
    let bad = |key: &str| problem("problem-link-part", &[("key", &key)]);
    if value("v").is_some_and(|version| version != VERSION) {
        return Err(problem("problem-link-newer", &[]));
    }
    let modern = match value("rules").as_deref() {
        None | Some("classic") => false,
        Some("modern") => true,
        Some(_) => return Err(bad("rules")),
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
        rows: rows.ok_or_else(|| bad("board"))?,
        queue: value("queue").unwrap_or("T".into()).to_uppercase(),
        hold: value("hold").unwrap_or_default().to_uppercase(),
        back_to_back: value("b2b").is_some_and(|value| value != "0"),
        combo: value("combo").map_or(Ok(0), |combo| combo.parse()).map_err(|_| bad("combo"))?,
        bag: String::new(),
        hold_used: false,
        bot: BotChoice::Name(String::new()),
    };
    let bot = match value("bot") {
        Some(name) => balok_bots::Bot::built_in(&name)?,
        None => balok_bots::Bot::usual(setup.rules()?),
    };
    let setup = Setup { bot: BotChoice::Name(bot.name().into()), ..setup };
    setup.check()?;
    match value("fumen") {
        // A fumen's own plus signs have been taken for blanks.
        Some(fumen) => Ok(pasted_over(setup, &fumen.replace(' ', "+"), 1)?.setup),
        None => Ok(setup),
    }
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(setup: Ts<Setup>) -> Result<String> {
    Ok(write(&setup.to_rust()?))
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(query: &str) -> Result<Ts<Setup>> {
    send(&read(query)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_of_version_1_open() {
        let link =
            "v=1&rules=modern&size=10x20&board=40-38f-3df&queue=OST&hold=I&b2b=1&combo=2&bot=dt20";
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
    fn a_bad_link_names_its_fault() {
        for (link, cause) in [
            ("v=2", "newer"),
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
