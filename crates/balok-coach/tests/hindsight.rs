//! A mistake is one that a good player would accept.

use balok_bots::{Bot, Limits};
use balok_coach::{Author, Grade, Judgement, Language, Narrator, usual_coach};
use balok_core::{Board, Input, Mode, Piece, Position, Replay, Rules, read_board, read_pieces};

fn new_game(rules: Rules, seed: u64) -> Replay {
    Replay::new(rules, &Board::empty(rules.size()), seed)
}

/// A player who knows twelve pieces ahead, as one who has learned an opener does, plays one plan out.
fn opening_with_foresight(seed: u64) -> Replay {
    let mut replay = new_game(Rules::VERSUS, seed);
    let pieces = Vec::from_iter(replay.game().upcoming().take(13));
    let position = Position::new(Rules::VERSUS, replay.game().board(), &pieces);
    let decision = Bot::usual(Rules::VERSUS).with_nodes(15_000).think(&position, Limits::default());
    let advice = Narrator::new(Language::English).hint(&decision);
    advice.plans[0].steps().iter().for_each(|step| _ = replay.turn(Some(step.landing)));
    replay
}

#[test]
fn a_move_is_good_if_the_next_ones_show_what_it_was_for() {
    let (coach, narrator) = (usual_coach(Rules::VERSUS), Narrator::new(Language::English));
    let (mut doubted, mut cleared) = (0, 0);
    for replay in (0..250).map(opening_with_foresight) {
        let moves = replay.moves();
        let mut opener = moves.split(|it| it.lock.lines > 0 && !it.lock.clear.is_difficult());
        let last_spin =
            opener.next().unwrap().iter().rposition(|it| it.lock.lines > 0).unwrap_or(0);
        for at in
            (0..last_spin).filter(|&at| Judgement::new(&coach, &moves[at]).grade > Grade::Good)
        {
            doubted += 1;
            let judgement = Judgement::in_hindsight(&coach, &moves[at..]);
            if judgement.grade == Grade::Good {
                cleared += 1;
                let advice = narrator.verdict(&judgement);
                assert!(advice.text.contains("is part of a line that makes a"), "{}", advice.text);
                let shown = advice.plans[0].steps().iter().map(|step| step.landing);
                assert!(shown.zip(&moves[at..]).all(|(step, real)| step == real.lock.landing()));
            }
        }
    }
    assert!(doubted >= 5 && 4 * cleared >= 3 * doubted, "{cleared} of {doubted}");
}

#[test]
fn a_hole_that_is_only_dug_out_again_is_not_forgiven() {
    let board = read_board("###.#####.\n###.#####.\n#########.", None).unwrap().board;
    let start = Position::new(Rules::VERSUS, &board, &read_pieces("OLJSZO").unwrap());
    let (coach, mut replay) = (usual_coach(Rules::VERSUS), Replay::from_position(&start, 1));
    let on_the_gap =
        |it: &balok_core::Landing| it.piece() == Piece::O && it.placement.column() == 3;
    replay.turn(start.moves().into_iter().find(on_the_gap));
    for _ in 0..12 {
        replay.turn(coach.think(&replay.game().position(), Limits::default()).landing());
    }
    assert!(Judgement::in_hindsight(&coach, replay.moves()).grade >= Grade::Mistake);
}

#[test]
fn a_far_perfect_clear_is_a_remark() {
    let board = read_board("###.....##\n###....###\n###...####\n###....###", None).unwrap().board;
    let start = Position::new(Rules::VERSUS, &board, &read_pieces("ZTLJOS").unwrap())
        .with_hold(Some(Piece::I));
    let (coach, mut remarks) = (usual_coach(Rules::VERSUS), 0);
    for landing in start.moves() {
        let mut replay = Replay::from_position(&start, 0);
        replay.turn(Some(landing));
        let judgement = Judgement::new(&coach, &replay.moves()[0]);
        if Narrator::new(Language::English).judgement(&judgement).contains("rules out the perfect")
        {
            assert!(judgement.grade <= Grade::Inaccuracy);
            remarks += usize::from(judgement.grade == Grade::Good);
        }
    }
    assert!(remarks > 0);
}

#[test]
fn a_verdict_names_the_move_that_a_hint_does_and_a_mistake_has_a_fault() {
    let narrator = Narrator::new(Language::English);
    let mut mistakes = 0;
    for rules in [Rules::TETRIO.with_mode(Mode::Sprint), Rules::TETRIO] {
        let (coach, mut replay) = (usual_coach(rules), new_game(rules, 3));
        for _ in 0..40 {
            let hint = coach.think(&replay.game().position(), Limits::default()).landing();
            let mut careless = replay.clone();
            careless.input(Input::Drop);
            let judgement = Judgement::new(&coach, careless.moves().last().unwrap());
            let advice = narrator.verdict(&judgement);
            if let Some(better) = advice.plans.iter().find(|it| it.author() == Author::Coach) {
                assert_eq!(Some(better.step(0).landing), hint);
            }
            if judgement.grade >= Grade::Mistake {
                mistakes += 1;
                assert!(judgement.habit().is_some() && !judgement.is_sound(), "{}", advice.text);
            }
            replay.turn(hint);
        }
    }
    assert!(mistakes > 20);
}
