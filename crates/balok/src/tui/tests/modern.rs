//! The screens under modern rules.

use balok_core::{Mode, Piece};
use crossterm::event::{KeyCode, KeyEventKind, KeyModifiers};

use super::*;
use crate::tui::screens::{OpponentSetup, Rounds};

const SLOT: &str = "...#......\n###...####\n####.#####";

/// A striker that only wants attack, so that tuning the built-in one changes no screen.
fn eager() -> Bot {
    Bot::from_toml("[aspects]\nattack = 1\ndelay = -0.1\nheight = -0.1\nhole_rows = -0.5", "eager")
        .unwrap()
        .with_nodes(2000)
}

fn start(mode: Mode, rows: &str, queue: &[Piece]) -> Position {
    Position::new(
        Rules::modern(Size::MODERN, mode, 1).unwrap(),
        &read_board(rows, None).unwrap().board,
        queue,
    )
}

fn playing(start: Position, opponent: Option<OpponentSetup>) -> Tester {
    let setup =
        PlaySetup { start, seed: Some(1), coach: eager().into(), practice: false, opponent };
    english(|context| Box::new(Play::new(setup, context)))
}

#[test]
fn a_hint_gives_the_keys_and_they_make_the_spin() {
    let mut tester = playing(start(Mode::Marathon, SLOT, &[Piece::O, Piece::T]), None);
    assert_snapshot!("modern_hint", tester.press("h").text());
    assert_snapshot!(
        "modern_play",
        tester.press("c x down*20 x space").shows("T-spin double").text()
    );
    assert_snapshot!("modern_help", tester.press("?").text());
}

#[test]
fn a_hints_keys_start_from_where_the_piece_is() {
    playing(start(Mode::Marathon, SLOT, &[Piece::T, Piece::T]), None)
        .press("right*2 h")
        .shows("left x2");
}

#[test]
fn a_finished_race_is_scored_and_reviewed() {
    let mut tester = playing(start(Mode::Dig, "###....###", &[Piece::I]), None);
    tester.press("down space").shows("Finished").shows("0:00.10");
    assert_eq!(tester.store.scores().unwrap()[0].contest.mode.as_deref(), Some("dig"));
    assert_snapshot!("modern_review", tester.press("enter").text());
}

#[test]
fn ultra_ends_by_the_clock_and_is_saved() {
    let mut tester = playing(start(Mode::Ultra, "..........", &[]), None);
    for _ in 0..4 {
        tester
            .press("left*4 space")
            .wait(10_000)
            .press("right*4 space")
            .wait(10_000)
            .press("space")
            .wait(9000);
    }
    tester.shows("Finished");
    assert_eq!(tester.store.scores().unwrap()[0].ms, 120_000);
}

#[test]
fn an_opponent_keeps_its_pace_and_buries_an_idle_player() {
    let opponent = OpponentSetup {
        contender: Bot::built_in("striker").unwrap().with_nodes(1000).into(),
        pace: 6.0,
    };
    let mut tester = playing(start(Mode::Versus, "..........", &[]), Some(opponent));
    tester.press("+ left").shows("10");
    while !tester.wait(100).text().contains("Game over") {}
    let replay = read_replay(&tester.store.last_replay().unwrap()).unwrap();
    let is_garbage = |row: &String| row.matches('#').count() == 9;
    assert!(replay.game().board().rows().any(|row| is_garbage(&row)));
    assert!(tester.store.scores().unwrap().is_empty());
}

#[test]
fn a_watched_bot_can_be_stepped_both_ways_and_taken_over() {
    let start = start(Mode::Versus, SLOT, &[Piece::O, Piece::T]);
    let setup = WatchSetup {
        start,
        seed: Some(1),
        bots: vec![eager().into()],
        pace: None,
        paused: true,
        preview: 0,
        best: None,
    };
    let mut tester = english(|_| Box::new(Watch::new(setup)));
    assert_snapshot!("modern_trial", tester.press("down right*3").text());
    let chosen = tester.press("n b").text();
    assert_snapshot!("modern_choice", chosen);
    assert_eq!(tester.press("n*5 b*5").text(), chosen);
    tester.press("t c x down*20 x space t").shows("pieces 1  lines 2").shows("Attack: 4");
}

#[test]
fn changed_rules_are_played_saved_and_reviewed() {
    let rules: Rules = "modern,hold=no,attack=1/2/3/5,mode=marathon".parse().unwrap();
    let board = read_board("#.........\n###....###", None).unwrap().board;
    let mut tester = playing(Position::new(rules, &board, &[Piece::I, Piece::O]), None);
    let before = tester.text();
    assert!(!before.to_lowercase().contains("hold"), "{before}");
    assert_eq!(tester.press("c").text(), before);
    tester.press("space*30").shows("Game over");

    let replay = read_replay(&tester.store.last_replay().unwrap()).unwrap();
    // By the usual table, one row sends nothing.
    assert_eq!((replay.game().rules(), replay.game().attack()), (rules, 1));
    assert_eq!(tester.store.scores().unwrap()[0].contest.rules, "modern,hold=no,attack=1/2/3/5");
    let review = tester.press("enter").shows("Move 1 of").text();
    assert!(!review.contains("Hold"), "{review}");
}

#[test]
fn a_key_that_is_kept_down_repeats_until_it_comes_up() {
    let mut tester = playing(start(Mode::Marathon, "..........", &[Piece::O]), None);
    tester.app.expect_releases();
    let left = |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind));
    tester.app.handle(&left(KeyEventKind::Press));
    // One shift at once, one after 167 ms, and one more after 33.
    tester.wait(210).app.handle(&left(KeyEventKind::Release));
    tester.wait(200).press("space q");
    let replay = read_replay(&tester.store.last_replay().unwrap()).unwrap();
    assert_eq!(replay.moves()[0].lock.placement.column(), 1);
}

#[test]
fn playing_on_from_a_versus_game_brings_an_opponent() {
    let mut replay = balok_core::Replay::new(Rules::VERSUS, &Board::empty(Size::MODERN), 1);
    replay.input(balok_core::Input::Drop);
    english(|it| {
        Box::new(Review::new(balok_play::Reviewed::own(replay), 0, eager().into(), &it.words))
    })
    .press("enter")
    .shows("striker");
}

#[test]
fn a_half_turn_has_a_key_under_rules_that_have_one() {
    let empty = Board::empty(Size::MODERN);
    let mut tester = playing(Position::new(Rules::TETRIO, &empty, &[Piece::T]), None);
    tester.press("a space ?").shows("half way round").press("? q");
    let replay = read_replay(&tester.store.last_replay().unwrap()).unwrap();
    assert_eq!(replay.moves()[0].lock.placement.rotation().turns(), 2);
}

#[test]
fn a_round_of_an_imported_match_is_reviewed_and_played_on() {
    let text = include_str!("../../../../balok-core/tests/cases/tetrio/match.ttrm");
    let games = crate::imported::list(&balok_core::TetrioFile::read(text).unwrap());
    let mut tester =
        english(|context| Box::new(Rounds::new(games, eager().into(), &context.words)));
    assert_snapshot!("imported_rounds", tester.press("down").text());
    assert_snapshot!("imported_review", tester.press("enter right*6").shows("Incoming").text());
    tester.press("left enter left").wait(600).shows("█").press("space q q").shows("Choose a game");
    let played = read_replay(&tester.store.last_replay().unwrap()).unwrap();
    assert_eq!((played.moves().len(), played.game().position().garbage_rows()), (6, 0b1111));
}

#[test]
fn a_report_opens_a_review_at_any_point_and_a_drill_of_a_habit() {
    use balok_requests::report::{Evening, MatchFile, Report, Round};
    let text = include_str!("../../../../balok-core/tests/cases/tetrio/losses.ttrm");
    let file = MatchFile { name: "m.ttrm".into(), contents: balok_core::TetrioFile::read(text) };
    let evening = Evening::gather(&[file], Some("budi")).unwrap();
    let studies = Vec::from_iter(evening.rounds.iter().map(Round::study));
    let report = std::rc::Rc::new(Report::new(evening, &studies));
    let screen = |_: &mut _| Box::new(crate::tui::screens::ReportScreen::new(report.clone())) as _;
    let mut tester = english(screen);
    assert_snapshot!("report", tester.text());
    tester.press("enter").shows("Drill: 0 of").press("q down").shows("Versus score");
    assert_snapshot!("report_round", tester.press("n").text());
    tester.press("home right*4 enter").shows("Move 5 of 19").press("q").shows("Round 1");

    super::CUT.take();
    super::tester(balok_coach::Language::Indonesian, true, screen)
        .press("right down*3 ? ? up enter");
    assert_eq!(super::CUT.take(), [""; 0]);
}

#[test]
fn a_piece_that_enters_high_up_is_seen_whole() {
    let (rules, empty) = (Rules::TETRIO.with_mode(Mode::Sprint), Board::empty(Size::MODERN));
    let mut tester = playing(Position::new(rules, &empty, &[Piece::T, Piece::T]), None);
    let text = tester.text();
    let above_the_board = text.lines().filter_map(|line| line.split('╎').nth(1));
    assert_eq!(above_the_board.map(|row| row.matches("██").count()).collect::<Vec<_>>(), [1, 3, 0]);
    let copied = tester.press("space h f").shows(" 0 1 2 3 4 5 6 7 8 9").text();
    let board = read_board(&copied, None).unwrap().board;
    assert_eq!((board.size(), board.stack_height()), (Size::MODERN, 2));
}

#[test]
fn the_figures_of_training_follow_the_game() {
    let mut tester = playing(start(Mode::Marathon, "###....###", &[Piece::I]), None);
    tester.press("left right").wait(500).press("space");
    // Each key takes 100 ms, and the perfect clear sends 10.
    tester.shows("PPS  1.25").shows("APM 750.0").shows("Faults  2");
}

#[test]
fn a_hint_can_be_stepped_through_and_keeps_its_figures_behind_a_key() {
    let mut tester = playing(start(Mode::Versus, SLOT, &[Piece::O, Piece::O, Piece::T]), None);
    let hint = tester.press("h").shows("keeps the slot open").shows("******").text();
    assert!(!hint.contains("score") && !hint.contains("column"), "{hint}");
    tester.press("tab").shows("The coach's plan, 2 of");
    tester.press("f").shows("score").shows(" 0 1 2 3 4 5 6 7 8 9");
}

#[test]
fn a_review_ends_with_its_costliest_moves_and_a_key_drills_them() {
    let mut replay =
        balok_core::Replay::from_position(&start(Mode::Sprint, "....#.....", &[Piece::O; 7]), 1);
    replay.advance(500);
    replay.input(balok_core::Input::Drop);
    let coach = balok_coach::usual_coach(Rules::VERSUS).into();
    let mut tester =
        english(|it| Box::new(Review::new(balok_play::Reviewed::own(replay), 0, coach, &it.words)));
    tester.shows("Your move makes a hole").shows("▒▒**").press("tab").shows("2 of");
    tester.wait(1).wait(1).press("right").shows("Move 1 cost most").shows("covering empty cells");
    tester.shows("Pieces a second: 2.00").press("d").shows("0 of 1 solved");
    tester
        .press("space")
        .shows("Your move makes a hole")
        .press("enter left*4 space")
        .shows("All solved");
    tester.press("enter").shows("Summary");
    assert!(tester.store.last_replay().is_err() && tester.store.scores().unwrap().is_empty());
}

#[test]
fn a_watched_race_ends_as_finished_and_cannot_be_taken_over() {
    let start = start(Mode::Dig, "###....###", &[Piece::I, Piece::O]);
    let bots = vec![balok_coach::usual_coach(Rules::VERSUS).into()];
    let setup =
        WatchSetup { start, seed: Some(1), bots, pace: None, paused: true, preview: 0, best: None };
    let mut tester = english(|_| Box::new(Watch::new(setup)));
    // A user who took over would see the game's own screen, which has no pace.
    tester.shows("To go: 1").press("t").shows("trials/s");
    tester.press("n*3").shows("Finished").shows("Finished. Pieces placed: 1.");
}
