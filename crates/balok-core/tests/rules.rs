//! Rules as data: their text, and one game under all of them, with a clock or without.

use balok_core::{
    Board, Input, Mode, Piece, Position, Randomizer, Replay, Rules, Size, UntimedGame,
};
use balok_core::{PlayError, read_board};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Modern rules with no hold and another attack table.
const TRIAL: &str = "modern,hold=no,attack=1/2/3/5";

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// Every preset and the trial, on any board and for any goal. Narrow boards complete many rows.
fn any_rules() -> impl Strategy<Value = Rules> {
    let sets: Vec<Rules> = Rules::presets().chain([rules(TRIAL)]).collect();
    let width = prop_oneof![3 => 4..=5_usize, 1 => 6..=12_usize];
    (select(sets), width, 4..=22_usize, select(Mode::ALL)).prop_map(|(set, width, height, mode)| {
        set.with_size(Size::new(width, height).unwrap()).unwrap().with_mode(mode)
    })
}

/// For each turn: the rows of garbage before it, and its move among the few lowest.
fn turns() -> impl Strategy<Value = Vec<(u32, Index)>> {
    prop::collection::vec((prop_oneof![8 => Just(0), 1 => 1..5_u32], any::<Index>()), 60)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 400, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_untimed_game_plays_out_as_the_timed_one(rules in any_rules(), seed: u64, turns in turns()) {
        let mut untimed = UntimedGame::new(rules, Randomizer::under(rules, seed, 0));
        let mut timed = Replay::new(rules, &Board::empty(rules.size()), seed);
        for (garbage, pick) in turns {
            if untimed.is_over() {
                // The timed game may still have a piece to drop, which then tops out.
                timed.turn(None);
                prop_assert!(timed.game().is_over());
                prop_assert_eq!(timed.game().is_topped_out(), untimed.is_topped_out());
                break;
            }
            prop_assert_eq!(&timed.game().position(), untimed.position());
            untimed.receive(garbage);
            timed.receive(garbage);
            let mut moves = untimed.moves().to_vec();
            moves.sort_by_key(|landing| landing.placement.y());
            let landing = *pick.get(&moves[..moves.len().min(3)]);
            // Past the first levels a piece falls during a turn, and may get out of reach.
            if timed.game().level() > 1 {
                break;
            }
            let expected = { *untimed.position() }.play(landing).unwrap();
            let lock = untimed.step(landing).unwrap();
            timed.turn(Some(landing));
            prop_assert_eq!((lock, lock.clear), (timed.moves().last().unwrap().lock, expected));
            let game = timed.game();
            prop_assert_eq!(
                (game.board(), game.pieces(), game.lines(), game.attack(), game.pending_garbage()),
                (untimed.position().board(), untimed.pieces(), untimed.lines(), untimed.attack(), untimed.pending_garbage())
            );
        }
        prop_assert_eq!(Replay::from_json(&timed.to_json()).unwrap(), timed);
    }

    #[test]
    fn rules_read_back_as_they_are_written(rules in any_rules(), level in 1..=15_usize, speed in 0.1..60.0) {
        let rules = rules.with_level(level).unwrap().with_speed(speed).unwrap();
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}

#[test]
fn the_text_names_only_what_differs_from_the_preset() {
    assert_eq!(
        Rules::presets().map(|it| it.to_string()).take(2).collect::<Vec<_>>(),
        ["classic", "modern"]
    );
    assert_eq!(rules(" Modern, HOLD = no, attack=1/2/3/5,size=10x20").to_string(), TRIAL);
    let sprint = rules(&format!("{TRIAL},size=6x8,mode=sprint,level=3"));
    assert_eq!(sprint.endless().to_string(), format!("{TRIAL},size=6x8"));
    assert_eq!(sprint.rule_set().to_string(), TRIAL);
}

#[test]
fn bad_text_names_its_fault() {
    for (text, cause) in [
        ("", "choose from classic, modern"),
        ("classic,hold=yes", "classic rules have no `hold`; they have pieces, bag, size, speed"),
        ("modern,hold", "write `yes` or `no`"),
        ("modern,attack=1/2/3", "such as 0/1/2/4"),
        ("modern,attack=1/2/3/21", "from 0 to 20"),
        ("modern,size=10x41", "at most 40"),
        ("modern,mode=zen", "no such mode"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn the_trial_rules_have_no_hold_and_their_own_attack() {
    let board = read_board("#.........\n###....###", None).unwrap().board;
    let mut replay = Replay::from_position(&Position::new(rules(TRIAL), &board, &[Piece::I]), 1);
    replay.input(Input::Hold);
    assert_eq!(replay.input(Input::Drop).map(|lock| (lock.lines, lock.sent)), Some((1, 1)));
    assert_eq!(replay.game().hold(), None);
    let sample = include_str!("samples/replay-v2-changed-rules.json");
    assert_eq!((Replay::from_json(sample).unwrap(), &*replay.to_json()), (replay.clone(), sample));
}

#[test]
fn a_replay_keeps_the_dealing_of_classic_rules() {
    let sample = include_str!("samples/replay-v4-dealing.json");
    let replay = Replay::from_json(sample).unwrap();
    let dealt = Randomizer::under(rules("classic,bag=yes,pieces=tsz"), 1, 1).take(9);
    assert!(replay.moves().iter().map(|it| it.lock.placement.piece()).eq(dealt));
    assert_eq!(replay.to_json(), sample);
}

#[test]
fn an_untimed_game_refuses_a_move_out_of_reach_and_ends_with_its_given_pieces() {
    let mut game = UntimedGame::on_pieces(Rules::VERSUS, &[Piece::T]);
    let (before, mut landing) = (game.clone(), game.moves()[0]);
    landing.spin = balok_core::Spin::Full;
    assert_eq!((game.step(landing), &game), (Err(PlayError::OutOfReach), &before));
    game.step(before.moves()[0]).unwrap();
    assert!(game.is_over() && !game.is_topped_out());
}
