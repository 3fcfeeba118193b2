//! The screens, driven by keys and milliseconds, and read off a buffer.

use balok_bots::Bot;
use balok_coach::Language;
use balok_core::{Board, Position, Rules, Size, read_board};
use crossterm::event::{Event, KeyEvent};
use insta::assert_snapshot;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::app::{App, Context, Screen};
use super::keyboard::Reporting;
use super::screens::{Menu, Play, PlaySetup, Review, Watch, WatchSetup};
use crate::store::keys::Key;
use crate::store::settings::{Colours, Settings};
use crate::store::{Store, read_replay};
use crate::words::Words;

const BOARD: &str = "#.......##...##\n##..#..###.####\n###.###########\n####.##########";

thread_local! {
    /// The texts that a screen has had no room for.
    static CUT: std::cell::RefCell<Vec<String>> = Default::default();
}

pub(super) fn note_if_cut(text: String, room: u16) {
    if super::canvas::width_of(text.trim_end()) > room {
        CUT.with_borrow_mut(|cut| cut.push(text));
    }
}

struct Tester {
    app: App,
    area: Rect,
    store: Store,
    full_speed: String,
    _home: tempfile::TempDir,
}

fn tester(
    language: Language,
    ascii: bool,
    screen: impl FnOnce(&mut Context) -> Box<dyn Screen>,
) -> Tester {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let settings = Settings { colours: Colours::None, ascii, ..Settings::default() };
    let mut context = Context::new(Words::new(Some(language)), settings, store.clone());
    let screen = screen(&mut context);
    Tester {
        full_speed: context.words.say("pace-full", &[]),
        app: App::new(context, screen, Reporting::PressesOnly),
        area: Rect::new(0, 0, 80, 24),
        store,
        _home: home,
    }
}

fn playing(practice: bool) -> impl FnOnce(&mut Context) -> Box<dyn Screen> {
    let (rules, board) = (Rules::classic(Size::CLASSIC), Board::empty(Size::CLASSIC));
    let (start, coach) = (Position::new(rules, &board, &[]), Bot::built_in("dt20").unwrap().into());
    let setup = PlaySetup { start, seed: Some(1), coach, practice, opponent: None };
    |context| Box::new(Play::new(setup, context))
}

fn watching(bots: &[&str]) -> impl FnOnce(&mut Context) -> Box<dyn Screen> + use<> {
    let (rules, board) = (Rules::classic(Size::CLASSIC), read_board(BOARD, None).unwrap().board);
    let bots = bots.iter().map(|name| Bot::built_in(name).unwrap().into()).collect();
    move |_| {
        Box::new(Watch::new(WatchSetup {
            start: Position::new(rules, &board, &[]),
            seed: Some(1),
            bots,
            pace: None,
            paused: true,
            preview: 0,
            best: None,
        }))
    }
}

fn english(screen: impl FnOnce(&mut Context) -> Box<dyn Screen>) -> Tester {
    tester(Language::English, false, screen)
}

impl Tester {
    /// Presses keys a tenth of a second apart, drawing after each. `left*3` is three presses.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split(' ') {
            let (name, times) = word.split_once('*').unwrap_or((word, "1"));
            for _ in 0..times.parse().unwrap() {
                self.app.handle(&Event::Key(KeyEvent::from(name.parse::<Key>().unwrap().code())));
                self.wait(100).buffer();
            }
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.app.advance(milliseconds);
        self.settle()
    }

    /// Lets a screen finish grading, or hear from its bots. At full speed it would never be done.
    fn settle(&mut self) -> &mut Self {
        while self.app.next_change() == Some(0) && !self.text().contains(&self.full_speed) {
            self.app.advance(0);
        }
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let buffer = self.buffer();
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        let lines = buffer
            .content
            .chunks(self.area.width.into())
            .map(|cells| line(cells).trim_end().to_owned());
        lines.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

#[test]
fn play_and_its_hint_look_right() {
    let mut tester = english(playing(false));
    assert_snapshot!("play", tester.press("left*6 space up right*7 space down*3").text());
    assert_snapshot!("hint", tester.press("h").text());
    assert_snapshot!("help", tester.press("?").text());
}

#[test]
fn practice_objects_to_a_bad_move_and_undoes_it() {
    let mut tester = english(playing(true));
    assert_snapshot!("objection", tester.press("up space*3").text());
    assert_eq!(tester.text(), tester.wait(5000).press("space left").text());
    tester.press("u").shows("dt20 plays").shows("assisted");
}

#[test]
fn a_finished_game_is_saved_scored_and_reviewed() {
    let mut tester = english(playing(false));
    tester.press("space*20").shows("Game over").shows("Number 1");
    let replay = read_replay(&tester.store.last_replay().unwrap()).unwrap();
    assert_eq!(tester.store.scores().unwrap()[0].score, replay.game().score());
    assert!(replay.game().is_over() && !replay.is_assisted());
    assert_snapshot!("review", tester.press("enter down down").text());
    tester.press("enter").shows("assisted").press("left space q").shows("Move ");
    assert!(tester.store.scores().unwrap()[1].assisted);
}

#[test]
fn a_review_is_drawn_before_it_is_graded_and_then_finds_the_mistake() {
    let mut replay =
        balok_core::Replay::new(Rules::classic(Size::CLASSIC), &Board::empty(Size::CLASSIC), 1);
    (0..6).for_each(|_| _ = replay.input(balok_core::Input::Drop));
    let review = || {
        english(|it| {
            Box::new(Review::new(
                balok_play::Reviewed::own(replay.clone()),
                0,
                Bot::built_in("dt20").unwrap().into(),
                &it.words,
            ))
        })
    };
    let mut early = review();
    early.shows("Move 1 of 6").shows("grading: 0 of 6").press("down").shows("mistakes:");
    assert_eq!(early.text(), review().settle().press("down").text());
    assert!(!early.text().contains("Move 1 of"));
}

#[test]
fn watch_shows_each_stage() {
    let mut tester = english(watching(&["priority"]));
    assert_snapshot!("trial", tester.press("down right*4").text());
    assert_snapshot!("choice_as_matrix", tester.press("n b m").text());
    assert_snapshot!("terms", english(watching(&["dt20"])).press("down right*4").text());
    assert_snapshot!(
        "ascii_id",
        self::tester(Language::Indonesian, true, watching(&["priority"]))
            .press("down right*4")
            .text()
    );
}

#[test]
fn stepping_back_retraces_stepping_forward() {
    for (forward, back) in [("right", "left"), ("down", "up"), ("n", "b")] {
        let mut tester = english(watching(&["priority"]));
        let screens: Vec<String> = (0..120).map(|_| tester.press(forward).text()).collect();
        for screen in screens.iter().rev().skip(1) {
            assert_eq!(&tester.press(back).text(), screen, "{back}");
        }
    }
}

#[test]
fn in_a_race_priority_tops_out_where_dellacherie_lives() {
    let mut tester = english(watching(&["priority", "dellacherie"]));
    assert_snapshot!("race", tester.press("n*400").text());
}

#[test]
fn the_user_takes_over_and_hands_back() {
    let mut tester = english(watching(&["priority"]));
    tester
        .press("n t")
        .shows("hand back")
        .press("left*7 space")
        .wait(500)
        .press("space t")
        .shows("pieces 3");
    assert_eq!(read_replay(&tester.store.last_replay().unwrap()).unwrap().moves().len(), 2);
    assert_eq!(tester.store.scores().unwrap(), []);
}

#[test]
fn a_small_window_pauses_and_says_what_it_needs() {
    let mut tester = english(playing(false));
    tester.area.height = 20;
    tester.shows("needs 80x24").wait(60_000);
    tester.area.height = 24;
    tester.shows("Paused").shows("0:00");
    assert_eq!(tester.app.next_change(), None);
}

#[test]
fn files_that_cannot_be_written_do_not_stop_play() {
    let mut tester = english(playing(false));
    // A file where the folder should be stops even an administrator.
    std::fs::write(tester.store.replays_path().unwrap(), "").unwrap();
    tester.press("space*20").shows("cannot write").press("enter enter").shows("Move 1 of");
}

/// A missing message fails a debug assertion.
#[test]
fn every_screen_draws_in_both_languages_at_any_size_in_plain_ascii() {
    let tour = "? x enter ? x h space*30 enter ? x end q down enter space*5 q down enter ? x down*5 right*9 t space t \
                +*7 q down enter n q down enter q down enter q down right down left down right*7 down right up*7 enter n ? x";
    for language in [Language::English, Language::Indonesian] {
        for size in [0, 2, 3] {
            let mut tester = tester(language, true, |_| Box::new(Menu::default()));
            tester.press(&format!("up*4 right*{size} down*4"));
            for key in tour.split_whitespace() {
                tester.press(key);
                assert!(tester.app.is_running());
                for (width, height) in [(1, 1), (47, 30), (200, 70), (80, 24)] {
                    // Only while the game stands still, since a small window would pause it.
                    if width >= 80 || tester.app.next_change().is_none() {
                        tester.area = Rect::new(0, 0, width, height);
                        let cells = tester.buffer().content;
                        assert!(
                            cells
                                .iter()
                                .all(|cell| cell.symbol().is_ascii() && cell.fg == Color::Reset)
                        );
                    }
                }
            }
        }
    }
    assert_snapshot!("menu", english(|_| Box::new(Menu::default())).text());
}

#[test]
fn no_screen_cuts_its_text_at_80x24_in_either_language() {
    let tour = "? x enter ? x h space*30 enter ? x right*3 end q down enter h space*5 q down enter ? x \
                   right*60 down*5 t space t +*7 q down enter n right*9 q down enter q down enter q";
    let mut cut = std::collections::BTreeSet::new();
    for language in [Language::English, Language::Indonesian] {
        for setting in [0, 2, 5, 7].map(|rules| format!("up*5 right*{rules} down*5")) {
            let mut tester = tester(language, false, |_| Box::new(Menu::default()));
            for key in [&setting, tour].join(" ").split_whitespace() {
                CUT.take();
                tester.press(key);
                cut.extend(CUT.take());
            }
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn the_best_plan_is_raced_to_the_end_of_the_queue() {
    let well = read_board(&"####.#####\n".repeat(4), None).unwrap().board;
    let pieces = balok_core::read_pieces("JI").unwrap();
    let best = balok_bots::BestPlan::find(&well, &pieces, &mut |_| true).plan;
    let setup = WatchSetup {
        start: Position::new(Rules::classic(well.size()), &well, &pieces),
        seed: Some(1),
        bots: vec![Bot::default().into()],
        pace: Some(9),
        paused: false,
        preview: 0,
        best: Some(("The best plan".into(), best)),
    };
    let mut tester = english(|_| Box::new(Watch::new(setup)));
    assert_snapshot!("best", tester.wait(1000).wait(1000).text());
}

mod modern;
