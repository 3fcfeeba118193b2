//! Steps follow the decision, and grades follow the harm done.

use balok_bots::Bot;
use balok_coach::{Grade, Judgement, Language, Narrator, Stage, Step};
use balok_core::Input::{self, Down, Drop, Left, Right};
use balok_core::{Board, Piece, Randomizer, Replay, Rules, Size, read_board};

fn judge_an_o(coach: &str, rows: &str, inputs: &[Input]) -> Judgement {
    let size = Size::new(6, 6).unwrap();
    let seed = (0..).find(|&seed| Randomizer::uniform(seed, 0).draw() == Piece::O).unwrap();
    let mut replay =
        Replay::new(Rules::classic(size), &read_board(rows, Some(size)).unwrap().board, seed);
    for &input in inputs.iter().chain(&[Drop]) {
        replay.input(input);
    }
    Judgement::new(&Bot::built_in(coach).unwrap(), &replay.moves()[0])
}

#[test]
fn a_needless_hole_is_at_least_a_mistake_for_every_weighted_coach() {
    for coach in ["dellacherie", "el-tetris", "bcts", "dt10", "dt20", "rv-ce"] {
        let careless = judge_an_o(coach, "..#...", &[]);
        assert!(
            careless.grade >= Grade::Mistake && careless.better().is_some(),
            "{coach}: {:?}",
            careless.loss
        );
        assert!(judge_an_o(coach, "..#...", &[Left, Left]).grade <= Grade::Good, "{coach}");
    }
}

#[test]
fn a_tuck_is_judged_and_named() {
    let judgement = judge_an_o(
        "dt20",
        "##....\n....##\n....##",
        &[Down, Down, Down, Down, Down, Down, Left, Left],
    );
    assert_eq!((judgement.grade, judgement.played), (Grade::Best, judgement.decision.choice()));
    let verdict = Narrator::new(Language::English).verdict(&judgement);
    assert!(verdict.text.contains("beneath an overhang"), "{}", verdict.text);
    assert!(verdict.figures.contains("tuck at rotation 0, column 0"));
}

#[test]
fn ending_the_game_is_a_blunder_only_if_something_fitted() {
    assert_eq!(judge_an_o("dt20", &"####..\n".repeat(6), &[]).grade, Grade::Blunder);
    assert_eq!(judge_an_o("dt20", &"####..\n".repeat(6), &[Right, Right]).grade, Grade::Best);
    assert_eq!(judge_an_o("dt20", &"#####.\n".repeat(6), &[]).grade, Grade::Best);
}

#[test]
fn the_steps_try_everything_and_arrive_at_the_choice() {
    for bot in [Bot::default(), Bot::built_in("dellacherie").unwrap()] {
        let mut board = Board::empty(Size::CLASSIC);
        for piece in Randomizer::uniform(4, 0).take(60) {
            let decision = bot.decide(&board, piece);
            let steps = Step::all(&decision);
            let at = |stage| steps.iter().filter(move |step| step.stage == stage);
            assert!(at(Stage::Trial).map(|step| step.candidate).eq(0..decision.candidates().len()));
            let winners =
                piece.rotations().filter_map(|rotation| decision.rotation_winner(rotation));
            assert!(at(Stage::RotationWinner).map(|step| step.candidate).eq(winners));
            assert_eq!(Some(steps[steps.len() - 2].winner(&decision)), decision.choice());
            board = decision.board_after(decision.choice().unwrap());
        }
    }
}

#[test]
fn the_survivor_passes_most_of_a_strong_bots_moves_and_few_random_ones() {
    let (coach, strong) = (Bot::built_in("survivor").unwrap(), Bot::built_in("dt20").unwrap());
    for size in [Size::CLASSIC, Size::new(10, 20).unwrap()] {
        let mut replay = Replay::new(Rules::classic(size), &Board::empty(size), 6);
        let is_mistake = |replay: &Replay| {
            Judgement::new(&coach, replay.moves().last().unwrap()).grade >= Grade::Mistake
        };
        let (mut strong_mistakes, mut careless_mistakes) = (0, 0);
        for _ in 0..200 {
            let mut careless = replay.clone();
            careless.input(Drop);
            careless_mistakes += usize::from(is_mistake(&careless));
            let decision = strong.decide(replay.game().board(), replay.game().upcoming().draw());
            let inputs = replay
                .game()
                .inputs_towards(decision.candidates()[decision.choice().unwrap()].placement);
            for input in inputs.into_iter().chain([Drop]) {
                replay.input(input);
            }
            strong_mistakes += usize::from(is_mistake(&replay));
            replay.advance(300);
        }
        assert!(
            strong_mistakes < 15 && careless_mistakes > 110,
            "{size}: {strong_mistakes}, {careless_mistakes}"
        );
    }
}
