//! Planning with a preview.

use balok_bots::{Bot, Decision, Engine, Feature, Kernel, Limits, Verdict};
use balok_core::{Board, Piece, Position, Randomizer, Rules, Size, read_board};

#[test]
fn one_next_piece_is_searched_exhaustively() {
    let bot =
        Bot::from_toml("[weights]\nholes = -3.1\nwells = -1.3\nrow_transitions = -1", "board only")
            .unwrap();
    let mut board = Board::empty(Size::new(7, 12).unwrap());
    let pieces: Vec<Piece> = Randomizer::uniform(8, 0).take(25).collect();
    for pair in pieces.windows(2) {
        let decision = decide_ahead(&bot, &board, pair[0], &pair[1..]);
        for (index, candidate) in decision.candidates().iter().enumerate() {
            let reply = bot.decide(&decision.board_after(index), pair[1]);
            let Some(best) = reply.choice().map(|best| &reply.candidates()[best]) else { continue };
            assert_eq!((&candidate.plan[..], candidate.score), (&[best.placement][..], best.score));
        }
        board = decision.board_after(decision.choice().unwrap());
    }
}

#[test]
fn a_preview_gets_the_priority_bot_out_of_the_greedy_trap() {
    let board = read_board(&"####.#####\n".repeat(4), None).unwrap().board;
    let lines = |next: &[Piece]| {
        let decision = decide_ahead(&Bot::default(), &board, Piece::J, next);
        let choice = &decision.candidates()[decision.choice().unwrap()];
        (choice.features.get(Feature::Lines), choice.outlook.get(Feature::Lines))
    };
    assert_eq!((lines(&[]), lines(&[Piece::I])), ((2.0, 2.0), (0.0, 4.0)));
}

#[test]
fn a_line_that_tops_out_loses_to_any_that_does_not() {
    let board = read_board("...#\n#.##", Size::new(4, 4).ok()).unwrap().board;
    let decision = decide_ahead(&Bot::default(), &board, Piece::O, &[Piece::O]);
    let [best, .., worst] = decision.ranking()[..] else { panic!("{decision:?}") };
    assert_eq!(decision.verdict(best, worst), Verdict::TopsOut);
}

#[test]
fn a_game_played_in_parts_is_the_game_played_whole() {
    let engine = Engine::new(&Bot::default(), Size::CLASSIC, Kernel::Auto).with_preview(2);
    let pieces: Vec<Piece> = Randomizer::uniform(8, 0).take(60).collect();
    let [mut whole, mut parts] = [Board::empty(Size::CLASSIC); 2];
    engine.play(&mut whole, &pieces);
    for start in (0..60).step_by(7) {
        engine.play_some(&mut parts, &pieces[start..], 7);
    }
    assert_eq!(whole, parts);
}

#[test]
fn a_line_that_falls_out_of_the_beam_is_not_said_to_top_out() {
    let decision = decide_ahead(
        &Bot::default(),
        &Board::empty(Size::CLASSIC),
        Piece::T,
        &[Piece::S, Piece::Z],
    );
    let [best, .., worst] = decision.ranking()[..] else { panic!("{decision:?}") };
    assert_eq!(decision.verdict(best, worst), Verdict::Pruned);
}

#[test]
fn above_its_model_the_survivor_still_plans_sensibly() {
    let board = read_board(&"#########.\n".repeat(21), Size::new(10, 24).ok()).unwrap().board;
    let board = Board::from_columns(
        board.size(),
        board.columns().iter().zip(0..).map(|(c, x)| if x == 5 || x == 6 { c >> 1 } else { *c }),
    );
    let decision = decide_ahead(&Bot::built_in("survivor").unwrap(), &board, Piece::O, &[Piece::O]);
    let choice = &decision.candidates()[decision.choice().unwrap()];
    assert_eq!((choice.risk, choice.outlook.get(Feature::NewHoles)), (Some(1.0), 0.0));
    assert!([choice.placement, choice.plan[0]].iter().any(|placement| placement.column() == 5));
}

fn decide_ahead(bot: &Bot, board: &Board, piece: Piece, next: &[Piece]) -> Decision {
    let position = Position::new(Rules::classic(board.size()), board, &[&[piece], next].concat());
    bot.think(&position, Limits::default().with_preview(next.len()))
}
