//! What every front end gets from a session.

use balok_bots::{Bot, Limits, NoMove};
use balok_core::{Board, Input, Mode, Piece, Position, Rules, Size};
use balok_play::{Phase, Session, Status};

fn start(rules: Rules, queue: &[Piece]) -> Session {
    Session::start(&Position::new(rules, &Board::empty(rules.size()), queue), 1)
}

fn marathon() -> Session {
    start(Rules::VERSUS.with_mode(Mode::Marathon), &[Piece::T, Piece::I])
}

fn column(session: &Session) -> usize {
    session.game().active().unwrap().column()
}

#[test]
fn a_held_key_repeats_until_the_game_stops_and_not_after() {
    let mut session = start(Rules::classic(Size::CLASSIC), &[Piece::T]);
    session.press(Input::Left);
    session.keep_down(Input::Left);
    session.advance(167 + 33);
    assert_eq!(column(&session), 3);
    session.interrupt();
    session.press(Input::Left);
    session.go_on();
    session.advance(400);
    assert_eq!(column(&session), 3);
}

#[test]
fn a_pause_in_a_hint_leaves_the_piece_waiting() {
    let mut session = marathon();
    session.ask_for_hint();
    session.pause_or_go_on();
    assert_eq!(session.phase(), Phase::Paused);
    session.pause_or_go_on();
    assert_eq!((session.phase(), session.next_change()), (Phase::Waiting, None));
    assert!(session.hint().is_some() && session.replay().is_assisted());
}

#[test]
fn a_hint_during_a_clear_is_for_a_piece_that_is_in_play() {
    let board = balok_core::read_board("###....###", None).unwrap().board;
    let rules = Rules::classic(board.size());
    let mut session = Session::start(&Position::new(rules, &board, &[Piece::I, Piece::T]), 1);
    session.press(Input::Drop);
    assert!(session.game().is_clearing(0) && session.game().active().is_none());
    session.ask_for_hint();
    assert_eq!(session.game().active().map(|it| it.piece()), Some(Piece::T));
    assert!(!session.game().is_clearing(0));
    assert_eq!((session.phase(), session.hint().unwrap().queue()[0]), (Phase::Waiting, Piece::T));
    let entered_at = column(&session);
    session.press(Input::Left);
    assert_eq!(column(&session), entered_at - 1);
}

#[test]
fn a_hint_outlasts_only_the_hold_that_it_calls_for() {
    for (advised, stays) in [(Piece::I, true), (Piece::T, false)] {
        let mut session = marathon();
        session.ask_for_hint();
        let moves = session.hint().unwrap().moves();
        session.advise(moves.into_iter().find(|landing| landing.piece() == advised).unwrap());
        session.press(Input::Hold);
        assert_eq!(session.hint().is_some(), stays);
        session.press(Input::Drop);
        assert_eq!(session.hint(), None);
    }
}

#[test]
fn it_takes_two_presses_to_give_up_a_game_that_has_begun() {
    let mut session = marathon();
    assert!(session.ask_to_restart());
    session.press(Input::Drop);
    for interlude in [Session::ask_for_hint, |_: &mut Session| {}] {
        session.go_on();
        interlude(&mut session);
        assert_eq!([(); 2].map(|()| session.ask_to_restart()), [false, true]);
    }
}

#[test]
fn undoing_what_the_coach_objects_to_gives_a_hint() {
    let rules = Rules::classic(Size::CLASSIC);
    let mut session = start(rules, &[Piece::O, Piece::I]).as_practice();
    while session.phase() != Phase::Objection {
        session.press(Input::Drop);
        let coach = Bot::built_in("dt20").unwrap();
        session.take_judgement(
            session.move_to_judge().map(|it| balok_coach::Judgement::new(&coach, it)),
        );
    }
    let (moves, position) =
        (session.replay().moves().len(), session.replay().moves().last().unwrap().position);
    session.undo();
    assert_eq!((session.replay().moves().len(), session.hint()), (moves - 1, Some(&position)));
}

#[test]
fn an_opponent_keeps_its_pace_once_it_has_its_move_and_loses_by_resigning() {
    let mut session = start(Rules::VERSUS, &[]);
    session.set_opponents_pace(2.0);
    session.press(Input::Drop);
    assert!(session.take_unsaved() && !session.can_undo());
    let position = session.take_opponents_question().unwrap();
    assert_eq!(
        (session.take_opponents_question(), position.queue()),
        (None, session.replay().start().position().queue())
    );
    session.answer_for_opponent(Ok(position.moves().first().copied()));
    let pieces_after = |session: &mut Session, milliseconds| {
        session.advance(milliseconds);
        session.opponent().unwrap().game().pieces()
    };
    assert_eq!([499, 1, 900].map(|time| pieces_after(&mut session, time)), [0, 1, 1]);
    session.take_opponents_question().unwrap();
    session.answer_for_opponent(Err(NoMove::Resigned));
    assert_eq!(
        (session.status(), session.phase(), session.take_unsaved()),
        (Status::Won, Phase::Over, true)
    );
}

#[test]
fn playing_on_has_an_opponent_only_in_versus() {
    for (mut session, has_opponent) in [(start(Rules::VERSUS, &[]), true), (marathon(), false)] {
        session.press(Input::Drop);
        assert_eq!(
            Session::play_on(session.replay().clone(), 0).opponent().is_some(),
            has_opponent
        );
    }
}

#[test]
fn going_on_with_a_game_is_help_only_against_a_fresh_opponent() {
    for mode in [Mode::Sprint, Mode::Versus] {
        let mut session = start(Rules::VERSUS.with_mode(mode), &[]);
        session.press(Input::Drop);
        assert!(!session.replay().is_assisted());
        let resumed = Session::resume(session.replay().clone());
        assert_eq!(resumed.replay().is_assisted(), mode == Mode::Versus);
    }
}

#[test]
fn a_slow_coach_misses_no_move_and_no_key_is_lost() {
    let mut session = start(Rules::classic(Size::CLASSIC), &[]).as_practice();
    (0..3).for_each(|_| session.press(Input::Drop));
    session.advance(60_000);
    for moves in 1..=3 {
        assert_eq!((session.replay().moves().len(), session.game().time()), (moves, 0));
        session.take_judgement(None);
    }
    assert!(session.move_to_judge().is_none());
}

#[test]
fn a_held_shift_is_one_press_and_taps_count_once_keys_are_seen_to_be_held() {
    let mut session = start(Rules::VERSUS.with_mode(Mode::Marathon), &[Piece::O; 3]);
    let tap_to_the_wall = [Input::Left, Input::Left, Input::Left, Input::Left, Input::Drop];
    tap_to_the_wall.into_iter().for_each(|input| session.press(input));
    session.press(Input::Right);
    session.keep_down(Input::Right);
    session.advance(400);
    session.release(Input::Right);
    session.press(Input::Drop);
    tap_to_the_wall.into_iter().for_each(|input| session.press(input));
    let moves = session.replay().moves().iter();
    let counts: Vec<_> = moves.map(|it| (it.lock.placement.column(), it.presses())).collect();
    assert_eq!(counts, [(0, Some(1)), (8, Some(1)), (0, Some(4))]);
    assert_eq!(session.replay().finesse_faults(), Some(3));
}

#[test]
fn a_drill_comes_round_until_each_position_is_solved_unaided() {
    let board = balok_core::read_board("....#.....", None).unwrap().board;
    let start = Position::new(Rules::classic(board.size()), &board, &[Piece::O; 3]);
    let mut game = balok_core::Replay::from_position(&start, 0);
    for _ in 0..2 {
        game.input(Input::Drop);
        game.advance(1);
    }
    let coach = Bot::built_in("dt20").unwrap();
    let attempt = |drill: &mut Session, is_careful: bool| {
        let best = coach.think(&drill.game().position(), Limits::default()).landing().unwrap();
        let keys =
            if is_careful { drill.game().inputs_towards(best.placement) } else { Vec::new() };
        keys.into_iter().chain([Input::Drop]).for_each(|input| drill.press(input));
        drill.take_judgement(Some(balok_coach::Judgement::new(
            &coach,
            drill.move_to_judge().unwrap(),
        )));
        assert!(!drill.take_unsaved());
        (drill.drill_progress().unwrap().solved, drill.phase())
    };
    assert!(Session::drill([]).is_none());
    let mut drill = Session::drill([(&game, 0), (&game, 1)]).unwrap();
    drill.press(Input::Down);
    drill.advance(600_000);
    assert_eq!(attempt(&mut drill, false), (0, Phase::Objection));
    drill.go_on();
    assert_eq!((drill.game().pieces(), drill.fresh_moves()), (1, &[][..]));
    assert_eq!(attempt(&mut drill, true), (1, Phase::Ready));
    assert_eq!(drill.game().pieces(), 0);
    drill.ask_for_hint();
    assert_eq!(attempt(&mut drill, true), (1, Phase::Ready));
    assert_eq!(attempt(&mut drill, true), (2, Phase::Over));
    assert_eq!(drill.status(), Status::Solved);
}

#[test]
fn a_drill_keeps_the_garbage_that_was_announced_during_the_move() {
    let board = balok_core::Board::empty(Rules::VERSUS.size());
    let mut game = balok_core::Replay::new(Rules::VERSUS, &board, 1);
    game.receive(3);
    game.input(Input::Drop);
    let mut drill = Session::drill([(&game, 0)]).unwrap();
    drill.press(Input::Drop);
    let attempt = *drill.move_to_judge().unwrap();
    assert_eq!((attempt.position.incoming(), attempt.announced), (3, 0));
    let mut verdict = balok_coach::Judgement::new(&Bot::built_in("dt20").unwrap(), &attempt);
    verdict.grade = balok_coach::Grade::Blunder;
    drill.take_judgement(Some(verdict));
    drill.undo();
    assert_eq!((drill.game().pieces(), drill.game().pending_garbage()), (0, 3));
}
