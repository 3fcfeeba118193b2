//! What `balok` alone opens.

use anyhow::Result;
use balok_bots::Bot;
use balok_coach::Language;
use balok_core::{Board, Mode, Piece, Position, Rules, Size};
use balok_play::Reviewed;

use super::scores::Scores;
use super::{Play, PlaySetup, Review, Watch, WatchSetup};
use crate::store::keys::{Action, KeySet};
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::canvas::{Canvas, bar, take_rows};
use crate::tui::theme::{BOLD, DIM, Look, PLAIN};
use crate::words::{Words, say, say_of_rules};
use crate::{flags, store};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Practice,
    Watch,
    Race,
    Review,
    Scores,
    Rules,
    Size,
    Speed,
    Bot,
    Language,
}

const ITEMS: [(Item, &str); 11] = [
    (Item::Play, "play"),
    (Item::Practice, "practice"),
    (Item::Watch, "watch"),
    (Item::Race, "race"),
    (Item::Review, "review"),
    (Item::Scores, "scores"),
    (Item::Rules, "rules"),
    (Item::Size, "size"),
    (Item::Speed, "speed"),
    (Item::Bot, "bot"),
    (Item::Language, "language"),
];

const SIZES: [(usize, usize); 4] = [(15, 20), (10, 20), (10, 10), (6, 12)];
const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 3.0, 5.0, 8.0, 12.0, 20.0];

/// The name in cells, a piece's colour for each letter.
const LOGO: [(Piece, [&str; 5]); 5] = [
    (Piece::J, ["##.", "#.#", "##.", "#.#", "##."]),
    (Piece::S, [".#.", "#.#", "###", "#.#", "#.#"]),
    (Piece::L, ["#..", "#..", "#..", "#..", "###"]),
    (Piece::O, ["###", "#.#", "#.#", "#.#", "###"]),
    (Piece::T, ["#.#", "#.#", "##.", "#.#", "#.#"]),
];

#[derive(Default)]
pub(crate) struct Menu {
    selected: usize,
    /// An index into [`choices_of_rules`].
    rules: usize,
    /// Counted from 0.
    level: usize,
    size: usize,
    bot: usize,
}

fn cycled(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

/// Each preset, in each of its modes if it has any.
fn choices_of_rules() -> Vec<Rules> {
    let choices = |preset: Rules| match preset.modes() {
        [] => vec![preset],
        modes => modes.iter().map(|&mode| preset.with_mode(mode)).collect(),
    };
    Rules::presets().flat_map(choices).collect()
}

impl Menu {
    fn size(&self) -> Size {
        Size::new(SIZES[self.size].0, SIZES[self.size].1).expect("the menu's sizes are valid")
    }

    /// The chosen rules, on their usual board.
    fn rules(&self) -> Rules {
        choices_of_rules()[self.rules]
    }

    /// The bots that can play by the rules, the usual one first.
    fn bot_names(&self) -> Vec<&'static str> {
        let (rules, usual) = (self.rules(), Bot::usual(self.rules()));
        let can_play =
            |name: &&str| Bot::built_in(name).is_ok_and(|bot| bot.stand_in(rules).is_none());
        let mut names: Vec<_> = Bot::built_in_names().filter(can_play).collect();
        names.sort_by_key(|&name| name != usual.name());
        names
    }

    fn bot_name(&self) -> &'static str {
        self.bot_names()[self.bot]
    }

    fn value(&self, item: Item, context: &Context) -> Option<String> {
        match item {
            Item::Rules => Some(match self.rules().mode() {
                Some(mode) => {
                    let mode = context.words.say(&format!("mode-{}", mode.name()), &[]);
                    say_of_rules(&context.words, "mode-modern", self.rules(), &[("mode", &mode)])
                }
                None => say!(context.words, "mode-classic"),
            }),
            Item::Speed if self.rules().has_levels() => {
                Some(format!("{} {}", say!(context.words, "label-level"), self.level + 1))
            }
            Item::Size => Some(self.size().to_string()),
            Item::Speed => Some(context.settings.speed.to_string()),
            Item::Bot => Some(self.bot_name().to_owned()),
            Item::Language => Some(say!(context.words, "language-name")),
            _ => None,
        }
    }

    fn change(&mut self, item: Item, forward: bool, context: &mut Context) {
        let speed = &mut context.settings.speed;
        match item {
            Item::Rules => {
                let before = self.rules().rule_set();
                self.rules = cycled(self.rules, choices_of_rules().len(), forward);
                if self.rules().rule_set() != before {
                    // Each rule set's usual size and bot.
                    let usual = (self.rules().size().width(), self.rules().size().height());
                    self.size = SIZES.iter().position(|&size| size == usual).unwrap_or(0);
                    self.bot = 0;
                }
            }
            Item::Speed if self.rules().has_levels() => {
                self.level = cycled(self.level, 15, forward)
            }
            Item::Size => self.size = cycled(self.size, SIZES.len(), forward),
            Item::Speed if forward => {
                *speed = SPEEDS.into_iter().find(|next| next > speed).unwrap_or(*speed)
            }
            Item::Speed => *speed = SPEEDS.into_iter().rfind(|next| next < speed).unwrap_or(*speed),
            Item::Bot => self.bot = cycled(self.bot, self.bot_names().len(), forward),
            Item::Language => {
                let is_english = context.words.language() == Language::English;
                context.words = Words::new(Some(if is_english {
                    Language::Indonesian
                } else {
                    Language::English
                }));
            }
            _ => {}
        }
    }

    fn open(&self, item: Item, context: &mut Context) -> Result<Box<dyn Screen>> {
        let rules = self.rules().with_size(self.size())?;
        let rules = rules.with_level(self.level + 1)?.with_speed(context.settings.speed)?;
        let (start, seed) = (|rules| Position::new(rules, &Board::empty(self.size()), &[]), None);
        let coach = |rules| {
            flags::load_coach(None, rules, &flags::SearchFlags::default(), &context.settings)
        };
        let watch = |names: &[&str]| -> Result<Box<dyn Screen>> {
            let bots = names
                .iter()
                .map(|name| Bot::built_in(name).map(Into::into))
                .collect::<Result<_, _>>()?;
            let start = start(if rules.mode().is_some() { rules.endless() } else { rules });
            Ok(Box::new(Watch::new(WatchSetup {
                start,
                seed,
                bots,
                pace: None,
                paused: false,
                preview: 0,
                best: None,
            })))
        };
        Ok(match item {
            Item::Watch => watch(&[self.bot_name()])?,
            Item::Race => watch(&[
                "priority",
                if self.bot_name() == "priority" { "dellacherie" } else { self.bot_name() },
            ])?,
            Item::Review => {
                let last = context
                    .store
                    .last_replay()
                    .map_err(|_| anyhow::anyhow!(say!(context.words, "scores-none")))?;
                let replay = store::read_replay(&last)?;
                let coach = coach(replay.game().rules())?;
                Box::new(Review::new(Reviewed::own(replay), 0, coach, &context.words))
            }
            Item::Scores => Box::new(Scores::new(rules, context)),
            _ => {
                let practice = item == Item::Practice;
                let has_opponent = rules.mode() == Some(Mode::Versus) && !practice;
                let opponent = has_opponent.then_some(Bot::built_in(self.bot_name())?.into());
                let setup = PlaySetup {
                    start: start(rules),
                    seed,
                    coach: coach(rules)?,
                    practice,
                    opponent,
                };
                Box::new(Play::new(setup, context))
            }
        })
    }
}

impl Screen for Menu {
    fn key_set(&self) -> KeySet {
        KeySet::Menu
    }

    fn needs(&self) -> (u16, u16) {
        (48, 24)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let words = canvas.words;
        let mut area = canvas.centred(44, 24);
        take_rows(&mut area, 1);
        for row in 0..5 {
            let cells = LOGO.iter().flat_map(|(piece, rows)| {
                let cell = canvas.theme.cell(Look::Active(*piece));
                rows[row]
                    .chars()
                    .chain(['.'])
                    .map(move |mark| if mark == '#' { cell } else { ("  ", PLAIN) })
            });
            let cells: Vec<_> = cells.collect();
            canvas.line(&mut area, &cells);
        }
        take_rows(&mut area, 1);
        for (index, (item, name)) in ITEMS.into_iter().enumerate() {
            take_rows(&mut area, u16::from(item == Item::Rules));
            let (pointer, style) =
                if index == self.selected { ("►", BOLD.reversed()) } else { (" ", PLAIN) };
            let value = self
                .value(item, canvas.context)
                .map(|value| format!("< {value} >"))
                .unwrap_or_default();
            let label = words.say(&format!("menu-{name}"), &[]);
            let padding = 35 - label.chars().count();
            canvas.line(&mut area, &[(&format!("{pointer} {label}{value:>padding$} "), style)]);
        }
        take_rows(&mut area, 1);
        let about = words.say(&format!("menu-{}-about", ITEMS[self.selected].1), &[]);
        canvas.paragraph(&mut take_rows(&mut area, 3), &about, DIM);
        let keys = [
            bar("bar-select", &[Action::Up, Action::Down]),
            bar("bar-open", &[Action::Confirm]),
            bar("bar-change", &[Action::Left, Action::Right]),
            bar("bar-quit", &[Action::Quit]),
        ];
        canvas.key_bar(area.y, &keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let item = ITEMS[self.selected].0;
        match action {
            Action::Up | Action::Down => {
                self.selected = cycled(self.selected, ITEMS.len(), action == Action::Down)
            }
            Action::Confirm if self.value(item, context).is_none() => {
                match self.open(item, context) {
                    Ok(screen) => return Flow::Open(screen),
                    Err(problem) => context.report(&problem),
                }
            }
            Action::Left | Action::Right | Action::Confirm => {
                self.change(item, action != Action::Left, context)
            }
            Action::Quit => return Flow::Leave,
            _ => {}
        }
        Flow::Stay
    }
}
