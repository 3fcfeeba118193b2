//! A lesson is the same however fast it runs, and wherever its bot thinks.

use balok_bots::{Bot, Limits};
use balok_core::{Game, Randomizer, Rules, Size};
use balok_play::{Lane, Lesson, Pace, Stride};

fn game(rules: Rules) -> Game {
    Game::new(rules, Randomizer::under(rules, 3, 0))
}

#[test]
fn whole_pieces_at_speed_are_the_pieces_that_are_shown_one_by_one() {
    for (name, preview) in [("priority", 0), ("dt20", 1)] {
        let lane = || {
            Lane::new(&Bot::built_in(name).unwrap(), game(Rules::classic(Size::CLASSIC)), preview)
        };
        let (mut fast, mut by_hand) = (Lesson::new(vec![lane()]), Lesson::new(vec![lane()]));
        fast.set_pace(Pace::ALL.iter().position(|&pace| pace == Pace::Pieces(1000)).unwrap());
        fast.advance(60, &mut || true);
        (0..60).for_each(|_| by_hand.step_forward(Stride::Piece));
        assert_eq!(
            (fast.pieces(), fast.lanes()[0].decision()),
            (60, by_hand.lanes()[0].decision())
        );
        (0..7).for_each(|_| {
            [&mut fast, &mut by_hand].into_iter().for_each(|it| it.step_back(Stride::Piece))
        });
        assert_eq!(
            (fast.pieces(), fast.lanes()[0].decision()),
            (53, by_hand.lanes()[0].decision())
        );
    }
}

#[test]
fn steps_by_hand_wait_for_answers_from_elsewhere() {
    let bot = Bot::built_in("dt20").unwrap();
    let mut here = Lesson::new(vec![Lane::new(&bot, game(Rules::VERSUS), 0)]);
    let mut elsewhere = Lesson::new(vec![Lane::answered_elsewhere("dt20", game(Rules::VERSUS), 0)]);
    for lesson in [&mut here, &mut elsewhere] {
        (0..3).for_each(|_| lesson.step_forward(Stride::Piece));
        lesson.step_back(Stride::Piece);
        lesson.step_forward(Stride::Rotation);
    }
    assert!(elsewhere.is_waiting() && elsewhere.pieces() == 0);
    while let Some(position) = elsewhere.take_question(0) {
        elsewhere.answer(0, Ok(bot.think(&position, Limits::default())));
    }
    let [here, elsewhere] = [&here, &elsewhere]
        .map(|it| (it.pieces(), it.lanes()[0].decision(), it.lanes()[0].frame()));
    assert_eq!((here.0, here), (3, elsewhere));
}
