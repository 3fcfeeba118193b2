//! The sentences say what decided, in both languages.

use balok_bots::{Bot, Decision, Evaluator, Feature, Limits, Method, Priorities, Priority};
use balok_coach::{Language, Narrator};
use balok_core::{Board, Piece, Position, Randomizer, Rules, Size, read_board};

fn reason(language: Language, bot: &Bot, rows: &str, piece: Piece) -> String {
    Narrator::new(language).reason(&bot.decide(&read_board(rows, None).unwrap().board, piece))
}

#[test]
fn ties_are_told_up_to_the_priority_that_decides() {
    let rows = "..###..\n##.##..";
    assert_eq!(
        reason(Language::English, &Bot::default(), rows, Piece::O),
        "Neither completes a row. Column 5 brings a row to 6 of 7, and column 0 only to 5."
    );
    let rows = "..###..\n##.##.#";
    assert_eq!(
        reason(Language::English, &Bot::default(), rows, Piece::O),
        "Neither completes a row. Both bring a row to 5 of 7. \
         Column 0 covers no empty cell, and column 5 covers one."
    );
    assert_eq!(
        reason(Language::Indonesian, &Bot::default(), rows, Piece::O),
        "Keduanya tidak membuat baris penuh. Keduanya mengisi sebuah baris hingga 5 dari 7 sel. \
         Kolom 0 tidak menutup sel kosong, sedangkan kolom 5 menutup satu sel."
    );
}

#[test]
fn a_weighted_bot_names_its_terms() {
    let bot = Bot::from_toml("[weights]\nlanding_height = -1\nholes = -4", "two").unwrap();
    assert_eq!(
        reason(Language::English, &bot, "##..\n###.", Piece::O),
        "Column 0 scores -2.50, and column 2 scores -5.50. Column 0 gains on holes (0 against 1: +4.00). \
         It gives up most on landing height (2.5 against 1.5: -1.00)."
    );
}

/// A missing message or value fails a debug assertion.
#[test]
fn every_comparison_in_whole_games_can_be_said() {
    let mut bots = vec![Bot::built_in("dt20").unwrap(), Bot::built_in("survivor").unwrap()];
    for turn in 0..Priority::ALL.len() {
        let mut order = Priority::ALL.to_vec();
        order.rotate_left(turn);
        bots.push(Bot::new(
            "turned",
            Method::Evaluator(Evaluator::of_priorities(&Priorities::new(&order).unwrap())),
        ));
    }
    for narrator in [Language::English, Language::Indonesian].map(Narrator::new) {
        assert!(
            Feature::ALL.iter().all(|&feature| !narrator.feature(feature).starts_with("feature"))
        );
        for bot in &bots {
            let mut board = Board::empty(Size::new(10, 6).unwrap());
            for (turn, piece) in Randomizer::uniform(1, 0).take(90).enumerate() {
                let decision = decide_ahead(bot, &board, piece, &[Piece::S, Piece::I][..turn % 3]);
                assert!(narrator.sweep_svg(&decision).contains(&narrator.reason(&decision)));
                for pair in decision.ranking().windows(2) {
                    let said = narrator.comparison(&decision, pair[0], pair[1]);
                    assert_eq!(said, narrator.comparison(&decision, pair[1], pair[0]));
                    assert!(
                        said.starts_with(char::is_uppercase) && !said.contains(['{', '\n']),
                        "{said}"
                    );
                }
                board = decision
                    .choice()
                    .map_or(Board::empty(board.size()), |c| decision.board_after(c));
            }
        }
    }
}

fn decide_ahead(bot: &Bot, board: &Board, piece: Piece, next: &[Piece]) -> Decision {
    let position = Position::new(Rules::classic(board.size()), board, &[&[piece], next].concat());
    bot.think(&position, Limits::default().with_preview(next.len()))
}
