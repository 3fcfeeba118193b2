//! A game's `options`. A file lists only those that differ from TETR.IO's defaults, which are given here.

use serde_json::{Map, Value};

use super::descent::{Levels, Physics};
use super::repeat::Handling;
use crate::rules::GROWTH_A_SECOND;
use crate::{Message, Piece, Randomizer, Rules};

const VERSION: f64 = 19.0;

/// Options that change the game, each with the only value that Balok plays by.
const FIXED: &str = "kickset=SRS+ bagtype=7-bag boardbuffer=20 map= are=0 lineclear_are=0 \
    allow_harddrop=true infinite_hold=false infinite_movement=false inverted=false stock=0 \
    infinite_stock=false b2bextras=false allclear_charges=false shielded=0 garbagefavor=0 \
    garbagemultiplier=1 receivemultiplier=1 cancelmultiplier=1 garbageholesize=1 garbagephase=0 \
    garbagequeue=false garbageentry=instant garbagecapincrease=0 garbageabsolutecap=0 \
    garbageattackcap=0 garbagetargetbonus=none garbageblocking=combo_blocking passthrough=zero \
    roundmode=down messiness_change=1 messiness_inner=0 messiness_nosame=false \
    messiness_center=false messiness_timeout=0 usebombs=false survivalmode=none void_holes=0 \
    masterlevels=false zenith=false";

/// How the names of the other known options begin. Those are read below, or change nothing on the board.
const KNOWN: &str = "version seed gameid username handling gincrease gmargin gravitymay20g garbagespeed garbagecap garbagemargin \
    garbageincrease garbagespecialbonus garbageare no_szo board allow180 clutch lock \
    nolockout spinbonuses combotable b2bch allclears allclear_garbage allclear_b2b hasgarbage \
    openerphase objective level startinglevel absolute_lines score display_ slot_ nextcount mission \
    no_mission_sound zoominto noextrawidth minoskin nosound nosiren song bgmnoreset neverstopbgm \
    countdown pre pro stride can_ retryisclear fromretry topoutisclear anchorseed forfeit_time \
    manual_allowed new_payback noreplay latencymode full room_handling_";

/// What a game is played by.
pub(super) struct Options {
    pub(super) rules: Rules,
    pub(super) pieces: Randomizer,
    pub(super) handling: Handling,
    pub(super) physics: Physics,
    pub(super) has_garbage: bool,
    /// The frames from when garbage is confirmed until it can rise.
    pub(super) garbage_frames: u32,
    /// The options that Balok does not know, or follows only in part. The totals tell whether that mattered.
    pub(super) doubtful: Vec<String>,
}

#[derive(Clone, Copy)]
struct Table<'a>(&'a Map<String, Value>);

impl Options {
    pub(super) fn read(options: &Map<String, Value>) -> Result<Self, Message> {
        let table = Table(options);
        if options.get("version").and_then(Value::as_f64) != Some(VERSION) {
            let message = Message::new(
                "tetrio-version",
                "this TETR.IO replay has version {found}, and Balok reads version 19",
            );
            return Err(message.with("found", table.shown("version")));
        }
        let fixed = || FIXED.split(' ').filter_map(|entry| entry.split_once('='));
        for (name, only) in fixed() {
            table.require(name, table.text(name, only).replace(' ', "_") == only)?;
        }
        let is_known = |name: &&String| {
            *name == "g"
                || fixed().any(|(known, _)| known == *name)
                || KNOWN.split(' ').any(|known| name.starts_with(known))
        };
        let mut doubtful: Vec<&str> =
            options.keys().filter(|name| !is_known(name)).map(|name| &**name).collect();
        if table.number("allclear_b2b", 0.0)? > 0.0 {
            doubtful
                .extend(table.flag("allclear_b2b_dupes", true)?.then_some("allclear_b2b_dupes"));
            doubtful.extend(
                (!table.flag("allclear_b2b_sends", false)?).then_some("allclear_b2b_sends"),
            );
        }
        let garbage_frames = table.number("garbagespeed", 20.0)? as u32;
        Ok(Self {
            rules: table.rules(garbage_frames)?,
            pieces: table.pieces()?,
            handling: table.handling()?,
            physics: table.physics()?,
            has_garbage: table.flag("hasgarbage", false)?,
            garbage_frames,
            doubtful: doubtful
                .into_iter()
                .take(8)
                .map(|name| format!("`{}`", shortened(name)))
                .collect(),
        })
    }
}

/// What the options mean.
impl Table<'_> {
    fn rules(self, garbage_frames: u32) -> Result<Rules, Message> {
        let yes_or_no = |name, usual| {
            Ok::<_, Message>(if self.flag(name, usual)? { "yes" } else { "no" }.to_owned())
        };
        let if_so = |is_so: bool, value: String| if is_so { value } else { "no".into() };
        let (surges, growth) =
            (self.flag("b2bcharging", false)?, self.number("garbageincrease", 0.0)?);
        self.require("b2bcharge_at", !surges || self.number("b2bcharge_at", 4.0)? == 4.0)?;
        self.require("garbageincrease", growth == 0.0 || growth == GROWTH_A_SECOND)?;
        let (has_perfect_clears, perfect_chain) =
            (self.flag("allclears", true)?, self.number("allclear_b2b", 0.0)?);
        self.require("allclear_b2b", perfect_chain <= 1.0)?;
        let cap =
            self.number("garbagecap", 8.0)?.min(self.number("garbagecapmax", 40.0)?).min(40.0);
        let mode = match &*self.text("objective_type", "none") {
            "lines" if self.number("objective_count", 0.0)? == 40.0 => "sprint",
            "timed" if self.number("objective_time", 0.0)? == 120_000.0 => "ultra",
            _ => "versus",
        };
        let width = self.text("boardwidth", "10");
        // Each option, the setting of Balok's rules that it stands for, and that setting's value.
        let settings = [
            ("boardwidth", "size", format!("{width}x20")),
            ("boardheight", "size", format!("{width}x{}", self.text("boardheight", "20"))),
            ("objective_type", "mode", mode.into()),
            ("display_hold", "hold", yes_or_no("display_hold", true)?),
            ("allow180", "half_turn", yes_or_no("allow180", false)?),
            ("clutch", "clutch", yes_or_no("clutch", true)?),
            ("spinbonuses", "spins", self.text("spinbonuses", "T-spins")),
            (
                "combotable",
                "combo",
                self.text("combotable", "multiplier").replace(" guideline", ""),
            ),
            ("b2bchaining", "growing_bonus", yes_or_no("b2bchaining", false)?),
            ("b2bcharge_base", "surge", if_so(surges, self.text("b2bcharge_base", "0"))),
            (
                "allclear_garbage",
                "perfect_attack",
                if has_perfect_clears { self.text("allclear_garbage", "10") } else { "0".into() },
            ),
            (
                "allclear_b2b",
                "perfect_is_difficult",
                if_so(has_perfect_clears && perfect_chain > 0.0, "yes".into()),
            ),
            ("garbagespecialbonus", "dig_bonus", yes_or_no("garbagespecialbonus", false)?),
            ("openerphase", "opener", self.text("openerphase", "0")),
            ("garbagecap", "cap", cap.floor().to_string()),
            ("garbagespeed", "garbage_ms", (u64::from(garbage_frames) * 1000 / 60).to_string()),
            (
                "garbagemargin",
                "margin",
                if_so(growth > 0.0, (self.number("garbagemargin", 0.0)? / 60.0).to_string()),
            ),
        ];
        settings.into_iter().try_fold(Rules::TETRIO, |rules, (option, setting, value)| {
            rules.with_setting(setting, &value.to_lowercase()).map_err(|_| self.unsupported(option))
        })
    }

    fn pieces(self) -> Result<Randomizer, Message> {
        let seed =
            self.0.get("seed").and_then(Value::as_u64).ok_or_else(|| self.unsupported("seed"))?;
        let mut pieces = Randomizer::of_tetrio(seed);
        if !self.flag("no_szo", false)? {
            return Ok(pieces);
        }
        // The pieces that cannot lie flat on an empty board go to the back of the first bag.
        let mut bag: Vec<Piece> = pieces.by_ref().take(7).collect();
        let awkward =
            bag.iter().take_while(|it| [Piece::S, Piece::Z, Piece::O].contains(it)).count();
        bag.rotate_left(awkward);
        Ok(pieces.after(&bag))
    }

    fn handling(self) -> Result<Handling, Message> {
        let table = Table(
            self.0
                .get("handling")
                .and_then(Value::as_object)
                .ok_or_else(|| self.unsupported("handling"))?,
        );
        Ok(Handling {
            delay: table.number("das", 10.0)?,
            interval: table.number("arr", 2.0)?,
            cut: table.number("dcd", 0.0)?,
            release_restarts_delay: table.flag("cancel", false)?,
            soft_drop: table.number("sdf", 6.0)?,
            drops_before_shifting: table.flag("may20g", true)?,
            guards_hard_drop: table.flag("safelock", true)?,
            held_turn_applies: table.text("irs", "tap") == "hold",
            held_hold_applies: table.text("ihs", "tap") == "hold",
        })
    }

    fn physics(self) -> Result<Physics, Message> {
        let levels = Levels {
            first: self.number("startinglevel", 1.0)?,
            base: self.number("levelgbase", 0.8)?,
            step: self.number("levelgspeed", 0.007)?,
            steady_rows: self
                .flag("levelstatic", false)?
                .then_some(self.number("levelstaticspeed", 10.0)?),
            pace: self.number("levelspeed", 1.0)?,
        };
        Ok(Physics {
            gravity: self.number("g", 0.02)?,
            growth: self.number("gincrease", 0.0)?,
            margin: self.number("gmargin", 0.0)?,
            levels: self.flag("levels", false)?.then_some(levels),
            may_be_instant: self.flag("gravitymay20g", true)?,
            lock_frames: self.number("locktime", 30.0)?,
            lock_resets: self.number("lockresets", 15.0)? as u32,
        })
    }
}

/// Reading one option.
impl Table<'_> {
    fn text(self, name: &str, usual: &str) -> String {
        match self.0.get(name) {
            None => usual.into(),
            Some(Value::String(text)) => text.clone(),
            // 10.0 is the same number as 10.
            Some(other) => {
                other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string())
            }
        }
    }

    fn number(self, name: &str, usual: f64) -> Result<f64, Message> {
        let number = self.0.get(name).map_or(Some(usual), Value::as_f64);
        number.filter(|it| (0.0..=1e6).contains(it)).ok_or_else(|| self.unsupported(name))
    }

    fn flag(self, name: &str, usual: bool) -> Result<bool, Message> {
        self.0.get(name).map_or(Some(usual), Value::as_bool).ok_or_else(|| self.unsupported(name))
    }

    fn require(self, name: &str, is_supported: bool) -> Result<(), Message> {
        if is_supported { Ok(()) } else { Err(self.unsupported(name)) }
    }

    fn shown(self, name: &str) -> String {
        shortened(&self.text(name, "null"))
    }

    fn unsupported(self, name: &str) -> Message {
        Message::new(
            "tetrio-option",
            "this TETR.IO replay has `{option}` set to `{value}`, which Balok cannot play by",
        )
        .with("option", name)
        .with("value", self.shown(name))
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(40).collect()
}
