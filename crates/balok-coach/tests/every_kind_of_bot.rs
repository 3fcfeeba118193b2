//! Whatever its kind, a bot is explained and can grade. A user's own is one more kind.

use balok_bots::{Afterstate, Bot, Engine, Evaluator, Feature, Kernel, Method, Scorer, Verdict};
use balok_coach::{Grade, Judgement, Language, Narrator, Step};
use balok_core::{Board, Input, Piece, Position, Randomizer, Replay, Rules, Size, read_board};

/// It scores as a weighted bot does, so that the two can be compared move for move.
struct Like(Evaluator);

impl Scorer for Like {
    fn score(&self, _: &Position, moves: &[Afterstate]) -> Vec<f64> {
        let sum = |it: &Afterstate| {
            self.0
                .terms()
                .iter()
                .map(|term| term.weight().unwrap() * it.features.get(term.feature().unwrap()))
                .sum()
        };
        moves.iter().map(sum).collect()
    }
}

struct Scores(fn(&Afterstate) -> f64);

impl Scorer for Scores {
    fn score(&self, _: &Position, moves: &[Afterstate]) -> Vec<f64> {
        moves.iter().map(self.0).collect()
    }
}

const FILES: [&str; 2] = [
    "features = { gaps = 'sum(column_holes)' }\nweights = { gaps = -2, max_height = -0.5 }",
    "features = { gaps = 'sum(column_holes) / 7' }\npriorities = ['lines', 'less gaps', 'more depth']",
];

fn built_in(name: &str) -> Bot {
    Bot::built_in(name).unwrap().with_nodes(2000)
}

fn own_dellacherie() -> Bot {
    let weights = built_in("dellacherie").evaluator().unwrap().clone();
    Bot::new("own", Method::custom(Like(weights)))
}

fn every_kind() -> Vec<Bot> {
    ["priority", "dt20", "survivor", "striker", "lee"]
        .map(built_in)
        .into_iter()
        .chain([own_dellacherie()])
        .chain(FILES.map(|file| Bot::from_toml(file, "file").unwrap()))
        .collect()
}

/// An I that is dropped on one cell, and so covers three.
fn careless_game(rules: Rules) -> Replay {
    drop_an_i(rules, "....#.....")
}

fn drop_an_i(rules: Rules, rows: &str) -> Replay {
    let board = read_board(rows, None).unwrap().board;
    let mut replay = Replay::from_position(&Position::new(rules, &board, &[Piece::I, Piece::I]), 0);
    replay.input(Input::Drop);
    replay
}

#[test]
fn a_scorer_plays_as_the_weights_that_it_copies_with_any_preview() {
    let size = Size::new(10, 12).unwrap();
    let pieces: Vec<Piece> = Randomizer::uniform(3, 0).take(120).collect();
    for preview in [0, 1, 2] {
        let play = |bot: &Bot| {
            let mut board = Board::empty(size);
            let run = Engine::new(bot, size, Kernel::Auto)
                .with_preview(preview)
                .play(&mut board, &pieces);
            (run, board)
        };
        assert_eq!(play(&own_dellacherie()), play(&built_in("dellacherie")), "{preview}");
    }
}

#[test]
fn every_kind_finds_fault_with_needless_holes_and_does_not_call_it_a_tie() {
    for rules in [Rules::classic(Size::MODERN), Rules::VERSUS] {
        for bot in every_kind() {
            // The I closes two wells, so that no tuck can reach them.
            let played = drop_an_i(rules, &"###.#.####\n".repeat(4));
            let judgement = Judgement::new(&bot, &played.moves()[0]);
            assert!(judgement.grade > Grade::Good, "{} under {rules}", bot.name());
            let (best, played) = (judgement.better().unwrap(), judgement.played.unwrap());
            assert_ne!(judgement.decision.verdict(best, played), Verdict::Tie);
        }
    }
}

/// A missing message fails a debug assertion.
#[test]
fn every_kind_has_its_words_in_both_languages() {
    for language in [Language::English, Language::Indonesian] {
        let narrator = Narrator::new(language);
        for bot in every_kind() {
            let judgement = Judgement::new(&bot, &careless_game(Rules::VERSUS).moves()[0]);
            let decision = &judgement.decision;
            let said = [
                narrator.method(bot.method()),
                narrator.reason(decision),
                narrator.judgement(&judgement),
            ];
            assert!(said.iter().all(|sentence| sentence.ends_with('.')), "{said:?}");
            assert_eq!(narrator.headings(decision).len(), narrator.figures(decision, 0).len());
            for step in Step::all(decision) {
                assert!(!narrator.contest(decision, step).is_empty(), "{}", bot.name());
            }
        }
    }
}

#[test]
fn a_scorer_that_does_not_mind_holes_still_grades() {
    let leftmost = Scores(|it| -(it.landing.placement.column() as f64));
    let played = careless_game(Rules::classic(Size::MODERN));
    let judgement = Judgement::new(&Bot::new("left", Method::custom(leftmost)), &played.moves()[0]);
    assert_eq!((judgement.grade, judgement.loss), (Grade::Mistake, Some(1.0)));
}

#[test]
fn nan_is_the_worst_score_and_is_no_fault() {
    let only_flat =
        Scores(|it| if it.features.get(Feature::Holes) > 0.0 { f64::NAN } else { -1e300 });
    let played = careless_game(Rules::classic(Size::MODERN));
    let judgement =
        Judgement::new(&Bot::new("flat", Method::custom(only_flat)), &played.moves()[0]);
    let best = &judgement.decision.candidates()[judgement.better().unwrap()];
    assert_eq!((best.features.get(Feature::Holes), judgement.grade), (0.0, Grade::Mistake));
}

#[test]
fn a_files_own_features_are_named_in_its_reasons() {
    let narrator = Narrator::new(Language::English);
    let played = careless_game(Rules::classic(Size::MODERN));
    let [weighted, ordered] = FILES.map(|file| {
        let judgement = Judgement::new(&Bot::from_toml(file, "file").unwrap(), &played.moves()[0]);
        let (best, played) = (judgement.better().unwrap(), judgement.played.unwrap());
        narrator.comparison(&judgement.decision, best, played)
    });
    assert!(weighted.contains("gaps (0 against 3: +6.00)"), "{weighted}");
    assert!(ordered.contains("gaps is 0 for rotation 0 at column 0, and 0.429 for rotation 0 at column 3; less is better."), "{ordered}");
}
