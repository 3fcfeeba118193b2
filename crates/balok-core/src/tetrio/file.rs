//! The layout of the JSON. Keys that make no difference to a game are passed over.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::{TetrioFile, TetrioTotals};
use crate::{Input, Message, printable};

/// With these a file of any size is read in a few seconds. A long match has 30 games of a few minutes.
const MOST_GAMES: usize = 1000;
const MOST_HOURS: u64 = 24;

const LONGEST_NAME: usize = 40;

/// One player's part in a round.
pub(super) struct Seat<'a> {
    pub(super) player: String,
    pub(super) recording: Result<Recording<'a>, Message>,
}

/// One player's game, as the file has it.
pub(super) struct Recording<'a> {
    pub(super) has_won: bool,
    pub(super) frames: Option<u32>,
    pub(super) options: Map<String, Value>,
    pub(super) totals: TetrioTotals,
    events: Vec<RawEvent<'a>>,
}

#[derive(Clone, Debug)]
pub(super) struct Event {
    pub(super) frame: u32,
    pub(super) kind: EventKind,
}

#[derive(Clone, Debug)]
pub(super) enum EventKind {
    Key {
        /// A key that moves no piece still marks a moment, which changes how the frame is divided.
        input: Option<Input>,
        is_down: bool,
        /// How far into the frame, from 0 to 1.
        subframe: f64,
        /// Whether it was held already as the game began.
        was_held: bool,
    },
    /// Garbage is on its way.
    Attack(Attack),
    /// The server has confirmed it, and its delay begins.
    Confirmed(Attack),
    /// The players whom this one attacks from now on.
    Targets(Vec<u64>),
    End,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Attack {
    #[serde(rename = "gameid")]
    pub(super) sender: u64,
    /// Each player numbers their own attacks.
    #[serde(rename = "iid")]
    pub(super) number: u64,
    /// The last attack of this player that the sender had seen.
    #[serde(rename = "ackiid")]
    pub(super) seen: u64,
    #[serde(rename = "amt")]
    pub(super) rows: u16,
}

#[derive(Deserialize)]
struct File<'a> {
    #[serde(default)]
    users: Vec<User>,
    #[serde(borrow)]
    replay: Option<Body<'a>>,
    /// Only the older layout has it.
    endcontext: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct User {
    username: Option<String>,
}

/// A match has `rounds`, and a game the rest.
#[derive(Deserialize)]
struct Body<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<RawSeat<'a>>>>,
    #[serde(borrow)]
    events: Option<Vec<RawEvent<'a>>>,
    options: Option<Map<String, Value>>,
    results: Option<Results>,
}

/// Its game is read by itself, so that damage there costs no other.
#[derive(Default, Deserialize)]
struct RawSeat<'a> {
    username: Option<String>,
    #[serde(borrow)]
    replay: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Results {
    stats: Stats,
    gameoverreason: Option<String>,
}

#[derive(Deserialize)]
struct Stats {
    piecesplaced: u64,
    lines: u64,
    garbage: Option<GarbageStats>,
    /// In milliseconds.
    finaltime: Option<f64>,
}

#[derive(Deserialize)]
struct GarbageStats {
    attack: u64,
}

#[derive(Deserialize)]
struct RawEvent<'a> {
    frame: u32,
    #[serde(rename = "type")]
    kind: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct KeyPress {
    key: String,
    subframe: f64,
    hoisted: Option<bool>,
}

/// What the server tells a game. Its `data` may be another of these.
#[derive(Deserialize)]
struct Notice<'a> {
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    targets: Option<Vec<u64>>,
}

pub(super) fn looks_like_one(text: &str) -> bool {
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    text.trim_start().starts_with('{')
        && ["gamemode", "users", "rounds", "keydown", "endcontext"].into_iter().any(has)
}

/// Every game of a file, round by round.
pub(super) fn rounds(text: &str) -> Result<Vec<Vec<Seat<'_>>>, Message> {
    let foreign = || {
        Message::new("tetrio-foreign", "this is not a TETR.IO replay; choose a .ttrm or .ttr file")
    };
    if text.len() > TetrioFile::LIMIT {
        let message = Message::new(
            "tetrio-large",
            "this file is larger than {limit} MB, and no TETR.IO replay is",
        );
        return Err(message.with("limit", TetrioFile::LIMIT >> 20));
    }
    let file: File<'_> =
        serde_json::from_str(text).map_err(|cause| match looks_like_one(text) {
            true if cause.is_eof() => {
                Message::new("tetrio-cut", "this TETR.IO replay is cut short; download it again")
            }
            true => damaged(cause),
            false => foreign(),
        })?;
    let mut rounds: Vec<Vec<Seat<'_>>> = match file.replay {
        None if file.endcontext.is_some() => {
            return Err(Message::new(
                "tetrio-old",
                "this TETR.IO replay has the layout of an older version, such as 15, and Balok reads version 19",
            ));
        }
        None => return Err(foreign()),
        Some(Body { rounds: Some(rounds), .. }) => rounds.into_iter().map(seats).collect(),
        Some(body) => {
            vec![vec![seat(file.users.into_iter().next().and_then(|it| it.username), Ok(body))]]
        }
    };
    if rounds.is_empty() {
        return Err(Message::new("tetrio-empty", "this TETR.IO replay has no rounds"));
    }
    let games = || rounds.iter().flatten().flat_map(|seat| &seat.recording);
    let frames: u64 =
        games().filter_map(|game| game.events.iter().map(|it| u64::from(it.frame)).max()).sum();
    if rounds.iter().flatten().count() > MOST_GAMES || frames > MOST_HOURS * 60 * 60 * 60 {
        let message = Message::new(
            "tetrio-long",
            "this TETR.IO replay has more than {games} games, or more than {hours} hours of play",
        );
        return Err(message.with("games", MOST_GAMES).with("hours", MOST_HOURS));
    }
    for round in &mut rounds {
        tell_namesakes_apart(round);
    }
    Ok(rounds)
}

fn tell_namesakes_apart(round: &mut [Seat<'_>]) {
    for seat in 1..round.len() {
        while round[..seat].iter().any(|earlier| earlier.player == round[seat].player) {
            round[seat].player += &format!("#{}", seat + 1);
        }
    }
}

/// A round with no players gets one whose game is missing.
fn seats(mut round: Vec<RawSeat<'_>>) -> Vec<Seat<'_>> {
    round.resize_with(round.len().max(1), RawSeat::default);
    let seats = round.into_iter().map(|RawSeat { username, replay }| {
        let text = replay.ok_or_else(|| lacks("replay"));
        seat(username, text.and_then(|it| serde_json::from_str(it.get()).map_err(damaged)))
    });
    seats.collect()
}

fn seat(name: Option<String>, body: Result<Body<'_>, Message>) -> Seat<'_> {
    let in_options = || body.as_ref().ok()?.options.as_ref()?.get("username")?.as_str();
    let name = name.as_deref().or_else(in_options).unwrap_or("?");
    let player = printable(&name.chars().take(LONGEST_NAME).collect::<String>());
    Seat { player, recording: body.and_then(recording) }
}

fn lacks(key: &str) -> Message {
    Message::new("tetrio-lacks", "this TETR.IO replay is damaged: a game has no `{key}`")
        .with("key", key)
}

fn recording(body: Body<'_>) -> Result<Recording<'_>, Message> {
    let options = body.options.ok_or_else(|| lacks("options"))?;
    let Results { stats, gameoverreason } = body.results.ok_or_else(|| lacks("results"))?;
    Ok(Recording {
        // A whole number of frames can be stored as a hair less.
        frames: stats.finaltime.map(|time| (time * 60.0 / 1000.0 + 1e-6) as u32),
        has_won: gameoverreason.as_deref() == Some("winner"),
        totals: TetrioTotals {
            pieces: stats.piecesplaced,
            lines: stats.lines,
            attack: stats.garbage.map(|it| it.attack),
        },
        events: body.events.ok_or_else(|| lacks("events"))?,
        options,
    })
}

impl Recording<'_> {
    /// The events that matter, in the order of their frames.
    pub(super) fn events(&self) -> Result<Vec<Event>, Message> {
        let faulty = |frame: u32| {
            Message::new("tetrio-event", "this TETR.IO replay is damaged: an event in frame {frame} is out of order or cannot be read")
                .with("frame", frame)
        };
        if let Some(pair) = self.events.windows(2).find(|pair| pair[1].frame < pair[0].frame) {
            return Err(faulty(pair[1].frame));
        }
        let mut events = Vec::with_capacity(self.events.len());
        for event in &self.events {
            let kind = event.meaning().ok_or_else(|| faulty(event.frame))?;
            events.extend(kind.map(|kind| Event { frame: event.frame, kind }));
        }
        Ok(events)
    }
}

impl RawEvent<'_> {
    /// It is `None` if the event is damaged, and `Some(None)` if it makes no difference.
    fn meaning(&self) -> Option<Option<EventKind>> {
        Some(match self.kind.as_str() {
            kind @ ("keydown" | "keyup") => {
                let KeyPress { key, subframe, hoisted } = parsed(self.data)?;
                let subframe = Some(subframe).filter(|it| (0.0..=1.0).contains(it))?;
                let (is_down, was_held) = (kind == "keydown", hoisted == Some(true));
                Some(EventKind::Key { input: input_of(&key), is_down, subframe, was_held })
            }
            "ige" => {
                let Notice { kind, data, .. } = parsed(self.data)?;
                let inner = || parsed::<Notice<'_>>(data);
                match kind?.as_str() {
                    "target" => Some(EventKind::Targets(inner()?.targets?)),
                    "interaction" | "interaction_confirm" if inner()?.kind? != "garbage" => None,
                    "interaction" => Some(EventKind::Attack(parsed(data)?)),
                    "interaction_confirm" => Some(EventKind::Confirmed(parsed(data)?)),
                    _ => None,
                }
            }
            "end" => Some(EventKind::End),
            _ => None,
        })
    }
}

fn parsed<'a, T: Deserialize<'a>>(data: Option<&'a RawValue>) -> Option<T> {
    serde_json::from_str(data?.get()).ok()
}

fn input_of(key: &str) -> Option<Input> {
    Some(match key {
        "moveLeft" => Input::Left,
        "moveRight" => Input::Right,
        "softDrop" => Input::Down,
        "hardDrop" => Input::Drop,
        "rotateCW" => Input::Turn,
        "rotateCCW" => Input::TurnBack,
        "rotate180" => Input::HalfTurn,
        "hold" => Input::Hold,
        _ => return None,
    })
}

fn damaged(cause: serde_json::Error) -> Message {
    // The parser quotes what it found, which may be long.
    let cause: String = cause.to_string().chars().take(160).collect();
    Message::new("tetrio-damaged", "this TETR.IO replay is damaged: {cause}").with("cause", cause)
}
