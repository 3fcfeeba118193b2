//! Bots with features of their own: what formulas give, how such bots play, and what mistakes say.

use balok_bots::{Bot, Decision, Engine, Feature, Kernel, Limits, Verdict};
use balok_core::{Board, Piece, Position, Randomizer, Rules, Size, read_board};

fn bot(file: &str) -> Bot {
    Bot::from_toml(file, "mine").unwrap_or_else(|error| panic!("{error}"))
}

fn file_of(formula: &str) -> String {
    format!("[features]\nmine = \"{formula}\"\n[weights]\nmine = 1")
}

/// An O goes into the gap on the right and completes a row. That leaves heights of 3, 2, 0, 1, 1, 1,
/// with one hole in column 1.
fn value(formula: &str) -> f64 {
    let size = Size::new(6, 5).unwrap();
    let board = read_board("#.....\n##....\n####..\n#..###", Some(size)).unwrap().board;
    let decision = bot(&file_of(formula)).decide(&board, Piece::O);
    let at = decision.candidates().iter().position(|it| it.placement.column() == 4).unwrap();
    assert_eq!(
        decision.board_after(at).to_string().trim_end(),
        "......\n......\n#.....\n##..##\n#..###"
    );
    decision.own_features(at)[0].1
}

fn game(bot: &Bot, size: Size, preview: usize, pieces: usize) -> (u64, Board) {
    let (mut board, pieces) =
        (Board::empty(size), Randomizer::uniform(5, 0).take(pieces).collect::<Vec<_>>());
    let run = Engine::new(bot, size, Kernel::Auto).with_preview(preview).play(&mut board, &pieces);
    (run.lines, board)
}

#[test]
fn formulas_give_what_numpy_gives() {
    // heights = [3, 2, 0, 1, 2, 2], steps = [-1, -2, 1, 1, 0], fills = [0, 0, 1, 4, 4]
    for (formula, expected) in [
        ("sum(steps * steps)", 7.0),
        ("heights[-1] + heights[0]", 5.0),
        ("sum(heights > 1)", 4.0),
        ("sum(abs(steps)) - bumpiness + aggregate_height + max_height", 13.0),
        ("column_holes[1] + 10 * sum(column_holes)", 11.0),
        ("fills[2] + 10 * fills[-1] + 100 * fills[0]", 41.0),
        ("sum(heights[1:-1])", 5.0),
        ("sum(heights[::2]) - sum(heights[1::2] * 10)", -45.0),
        ("heights[::-1][1] + heights[4:0:-2][1]", 2.0),
        ("sum(heights[-100:100]) + sum(heights[4:2])", 10.0),
        ("sum(heights[1:] - heights[:-1] == steps)", 5.0),
        ("heights[width // 2] + height", 6.0),
        ("max(heights) - min(steps)", 5.0),
        ("sum(max(heights - 1, 0)) + min(lines, 3, 2)", 6.0),
        ("sum(10 - heights) + sum(6 / (heights + 1))", 50.0 + 1.5 + 2.0 + 6.0 + 3.0 + 2.0 + 2.0),
        ("1 + 2 * 3 - 8 / 4 / 2 - -1", 7.0),
        ("-7 // 2 + (1 < 2) + (2 <= 1) + (1 != 1) + .5e1", 2.0),
        ("1 // 0.1", 9.0),
        ("holes // 0.1 + 100 * (holes // -0.1)", 9.0 - 1000.0),
        ("-holes // 0.1 + 100 * (6 * holes // 0.2)", -10.0 + 2900.0),
        ("  SUM( Heights ) − 2 × Lines ", 8.0),
    ] {
        assert_eq!(value(formula), expected, "{formula}");
    }
}

#[test]
fn every_feature_of_the_board_can_be_measured_before_clearing() {
    let board = read_board("####..\n####..\n#..###", None).unwrap().board;
    let measured = |measure: &str, formula: &str| {
        let bot = bot(&format!("measure = '{measure}'\n{}", file_of(formula)));
        let decision = bot.decide(&board, Piece::O);
        let at = decision.candidates().iter().position(|it| it.placement.column() == 4).unwrap();
        decision.own_features(at)[0].1
    };
    for (feature, after, before) in [
        ("fullest_row", 4.0, 6.0),
        ("fullest_row_count", 1.0, 2.0),
        ("max_height", 1.0, 3.0),
        ("holes", 0.0, 2.0),
        ("hole_depth", 0.0, 4.0),
        ("rows_with_holes", 0.0, 1.0),
    ] {
        let both = ["after_clearing", "before_clearing"].map(|it| measured(it, feature));
        assert_eq!(both, [after, before], "{feature}");
    }
    let playing = |formula: &str| {
        let weights = "holes = -3\nlanding_height = -1";
        let file = format!("measure = 'before_clearing'\n{}\n{weights}", file_of(formula));
        game(&bot(&file), Size::new(6, 14).unwrap(), 0, 300)
    };
    assert_eq!(playing("fullest_row"), playing("max(fills)"));
    assert_eq!(
        playing("fullest_row_count"),
        playing("sum(fills == max(fills)) * (max(fills) > 0)")
    );
}

#[test]
fn powers_bind_as_in_python_and_are_always_numbers() {
    let powers =
        ["-2 ** 2", "2 ** 3 ** 2", "2^-1", "2 * 3 ** 2", "9 ** 0.5", "(-8) ** 0.5", "0 ** -1"];
    assert_eq!(powers.map(value), [-4.0, 512.0, 0.5, 18.0, 3.0, 0.0, 0.0]);
    assert_eq!(value("10 ** 400"), 1e15);
    let playing = |formula: &str| {
        let file = format!("{}\nholes = -30", file_of(formula));
        game(&bot(&file), Size::new(8, 12).unwrap(), 0, 300)
    };
    assert_eq!(playing("-sum(steps ** 2)"), playing("-sum(steps * steps)"));
    assert_eq!(playing("-sum(abs(steps) ^ 3)"), playing("-sum(abs(steps * steps * steps))"));
}

#[test]
fn a_feature_may_have_the_name_of_an_effect_and_a_weight_for_one_needs_no_formula() {
    let own = bot("[features]\nattack = 'holes + 1'\nown = '2 * attack'\n[weights]\nown = 1");
    let decision = own.decide(&Board::empty(Size::MODERN), Piece::O);
    assert_eq!(decision.own_features(0)[1].1, 2.0);
    let direct = bot("priorities = ['more attack', 'less holds', 'depth']");
    assert_eq!(bot(&direct.to_toml().unwrap()).method(), direct.method());
}

#[test]
fn dividing_by_zero_gives_zero_and_large_results_are_held() {
    assert_eq!([value("holes / 0"), value("0 / 0"), value("sum(1 // heights)")], [0.0, 0.0, 1.0]);
    assert_eq!(value("1e15 * 1e15 * holes"), 1e15);
    assert_eq!(value("-holes / 1e-320 + 1e15 * 1e15"), 0.0);
}

#[test]
fn a_formula_that_restates_a_feature_plays_the_same_game() {
    let size = Size::new(10, 14).unwrap();
    let plain = bot(
        "[weights]\nholes = -0.3\nbumpiness = -0.1\naggregate_height = -0.2\nlines = 0.1\nfullest_row = 0.1",
    );
    let restated = bot(r#"
        [features]
        gaps = "sum(column_holes)"
        bumps = "sum(abs(steps))"
        total = "sum(fills) + gaps"
        densest = "max(fills)"
        [weights]
        gaps = -0.3
        bumps = -0.1
        total = -0.2
        lines = 0.1
        densest = 0.1
    "#);
    assert!(plain.evaluator().unwrap().has_only_usual_terms());
    for (preview, pieces) in [(0, 1000), (1, 100), (3, 30)] {
        let played = game(&restated, size, preview, pieces);
        assert!(played.0 > 5 && played == game(&plain, size, preview, pieces), "{preview}");
    }
}

#[test]
fn priorities_with_a_direction_play_as_the_usual_ones() {
    let restated = bot(r#"
        priorities = ["more lines", "near_full", "less covered", "more depth"]
        features = { covered = "new_holes / 3" }
    "#);
    for (preview, pieces) in [(0, 500), (1, 60), (2, 30)] {
        let play = |bot: &Bot| game(bot, Size::CLASSIC, preview, pieces);
        assert_eq!(play(&restated), play(&Bot::default()), "{preview}");
    }
    let decision = restated.decide(&read_board("#.########", None).unwrap().board, Piece::O);
    let over_the_gap = decision.candidates().iter().position(|it| it.placement.column() == 0);
    assert_eq!(
        decision.verdict(decision.choice().unwrap(), over_the_gap.unwrap()),
        Verdict::OwnPriority(2)
    );
}

#[test]
fn the_engine_makes_the_decided_moves() {
    let size = Size::new(10, 10).unwrap();
    let pieces: Vec<Piece> = Randomizer::uniform(2, 0).take(40).collect();
    for bot in [bot(include_str!("samples/formulas-v1.toml")), Bot::built_in("lee").unwrap()] {
        for preview in [0, 1] {
            let (engine, mut board) =
                (Engine::new(&bot, size, Kernel::Auto).with_preview(preview), Board::empty(size));
            for queue in pieces.windows(1 + preview) {
                let decision = decide_ahead(&bot, &board, queue[0], &queue[1..]);
                let (best, score) =
                    (decision.choice().unwrap(), |at: usize| decision.candidates()[at].score);
                assert!(decision.runner_up().is_none_or(|second| score(second) <= score(best)));
                engine.play_some(&mut board, queue, 1);
                assert_eq!(board, decision.board_after(best));
            }
        }
    }
}

#[test]
fn lee_measures_the_board_before_full_rows_go() {
    // Clearing the upper row would uncover the hole beneath it.
    let board = read_board("######....\n#.########", None).unwrap().board;
    let decision = Bot::built_in("lee").unwrap().decide(&board, Piece::I);
    let best = &decision.candidates()[decision.choice().unwrap()];
    let judged: Vec<f64> = decision.criteria().iter().map(|it| it.value(best)).collect();
    assert_eq!(judged, [20.0, 1.0, 1.0, 0.0]);
    assert_eq!(best.score, Some(-9.797284));
    let after = [Feature::AggregateHeight, Feature::Holes, Feature::Bumpiness];
    assert_eq!(after.map(|feature| best.features.get(feature)), [9.0, 0.0, 2.0]);
}

#[test]
fn under_modern_rules_the_lists_are_of_the_rows_in_view() {
    let position = Position::new(Rules::VERSUS, &Board::empty(Size::MODERN), &[Piece::O]);
    let decision: Decision =
        bot(&file_of("fills[height - 1] + 100 * height")).think(&position, Limits::default());
    assert_eq!(decision.own_features(0), [("mine", 2002.0)]);
}

#[test]
fn a_file_with_formulas_reads_back() {
    let priorities = "priorities = [\"lines\", \"less tinggi_é\"]\n[features]\n\"tinggi_é\" = '''\nmax(heights)\n- 1'''";
    for file in [include_str!("samples/formulas-v1.toml"), priorities] {
        assert_eq!(bot(&bot(file).to_toml().unwrap()), bot(file));
    }
}

/// The error's line, the text from its caret on, and its message.
fn fault(file: &str, size: Size) -> (usize, String, String) {
    let error = Bot::from_toml(file, "bad").and_then(|bot| bot.check_size(size)).expect_err(file);
    let line = file.lines().nth(error.line() - 1).unwrap();
    (error.line(), line.chars().skip(error.column() - 1).collect(), error.cause().to_string())
}

#[test]
fn a_mistake_shows_its_place_and_its_cause() {
    for (formula, place, cause) in [
        ("sum(hieghts)", "hieghts", "did you mean `heights`?"),
        ("summ(heights)", "summ", "did you mean `sum`?"),
        ("mine + 1", "mine", "no value is called `mine`"),
        ("steps * steps", "steps * steps", "gives a list"),
        ("sum(holes)", "sum", "needs a list"),
        ("holes[0]", "[0]", "needs a list"),
        ("heights[10]", "10]", "on 10x20 this list has 10 items"),
        ("steps[-10]", "-10]", "no item -10"),
        ("heights[width / 4]", "/ 4", "2.5, which is not whole"),
        ("heights[lines]", "lines", "numbers, `width` and `height`"),
        ("sum(heights * steps)", "* steps", "10 and 9 items"),
        ("max(heights[12:])", "max", "is empty"),
        ("sum(heights[::0])", "[::0]", "cannot be 0"),
        ("sum(steps *** 2)", "* 2", "a number or a name"),
        ("holes + game_over", "game_over", "game_over"),
        ("0 < holes < 3", "< 3", "do not chain"),
        ("0,5 * holes", ",5", "with a point"),
        ("holes = 0", "= 0", "`==`"),
        ("2 holes", "holes", "expected an operator"),
        ("sum(heights", "\"", "expected `)`"),
        ("heights[1)", ")", "expected `]`"),
        ("holes)", ")", "never opened"),
        ("holes +", "\"", "a number or a name"),
        ("", "\"", "a number or a name"),
        ("heights[]", "]", "a number or a name"),
        ("1.2.3", "1.2.3", "like 2 or 0.5"),
        ("1e99", "1e99", "at most 1e15"),
        ("abs(1, 2)", "abs", "one value"),
        (&"1+".repeat(251), "1+\"", "at most 500 characters"),
        (&"(".repeat(21), "(\"", "at most 20 brackets"),
    ] {
        let (line, from_the_caret, message) = fault(&file_of(formula), Size::MODERN);
        assert!(line == 2 && from_the_caret.starts_with(place), "{formula}: {from_the_caret}");
        assert!(message.contains(cause), "{formula}: {message}");
    }
}

#[test]
fn a_mistake_around_the_formulas_does_too() {
    let many: String = (0..33).map(|n| format!("f{n} = \"1\"\n")).collect();
    for (file, line, cause) in [
        ("[features]\nholes = \"1\"", 2, "has a meaning already"),
        ("[features]\na_b = \"1\"\nAB = \"2\"", 3, "has a meaning already"),
        ("[features]\nmy-own = \"1\"", 2, "letters, digits and `_`"),
        ("[features]\nrough = sum(steps)", 2, "in double quotes"),
        ("[features]\nrough = “1”", 2, "word processor"),
        ("[features]\nrough = 1", 2, "text in quotes"),
        ("[features]\nrough = \"1\"\npriorities = [\"lines\"]", 3, "at the top of the file"),
        ("[features]\nrough = \"1\"\n[weights]\nrugh = 1", 4, "did you mean `rough`?"),
        ("[features]\na = \"b\"\nb = \"1\"\n[weights]\na = 1", 2, "no value is called `b`"),
        ("[features]\na = \"\"\"\n1 +\n  hols\"\"\"\n[weights]\na = 1", 4, "did you mean `holes`?"),
        ("[weights]\nholes = -0,5", 2, "with a point"),
        ("priorities = [\"bumpiness\"]", 1, "`less bumpiness` or `more bumpiness`"),
        ("priorities = [\"lines\", \"less lines\"]", 1, "twice"),
        ("measure = \"before\"\n[weights]", 1, "did you mean `before_clearing`?"),
        (&format!("[features]\n{many}"), 34, "at most 32"),
    ] {
        let (found, _, message) = fault(file, Size::MODERN);
        assert!(found == line && message.contains(cause), "{file}: line {found}: {message}");
    }
}

#[test]
fn a_bot_whose_formula_does_not_fit_has_a_stand_in() {
    let bot = bot(&file_of("heights[12]"));
    assert!(bot.check_size(Size::CLASSIC).is_ok());
    assert_eq!(bot.decide(&Board::empty(Size::MODERN), Piece::T).bot().name(), "mine (dt20)");
}

fn decide_ahead(bot: &Bot, board: &Board, piece: Piece, next: &[Piece]) -> Decision {
    let position = Position::new(Rules::classic(board.size()), board, &[&[piece], next].concat());
    bot.think(&position, Limits::default().with_preview(next.len()))
}
