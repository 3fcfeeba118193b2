//! The coach judges by the goal, and says what a player can see.

use balok_bots::{Bot, Feature, Goal, Limits};
use balok_coach::{Author, Grade, Judgement, Language, Narrator, usual_coach};
use balok_core::{Board, Landing, Mode, Move, Piece, Position, Randomizer, Replay, Rules, Streak};
use balok_core::{read_board, read_pieces};

fn position(rules: Rules, rows: &str, queue: &str) -> Position {
    Position::new(rules, &read_board(rows, None).unwrap().board, &read_pieces(queue).unwrap())
}

fn played(replay: &Replay, landing: Landing) -> Move {
    let mut replay = replay.clone();
    replay.turn(Some(landing));
    *replay.moves().last().unwrap()
}

fn hint(position: &Position) -> String {
    Narrator::new(Language::English)
        .hint(&usual_coach(position.rules()).think(position, Limits::default()))
        .text
}

/// Plays a sprint by straight drops that cover nothing, choosing among the player's best few. It gives
/// each move, with one that makes a needless hole in its place. It is `None` if a hole is forced.
fn clean_sprint(player: &Bot, among: usize, seed: u64) -> Option<Vec<(Move, Option<Move>)>> {
    let rules = Rules::VERSUS.with_mode(Mode::Sprint);
    let mut replay = Replay::new(rules, &Board::empty(rules.size()), seed);
    let (mut moves, mut chance) = (Vec::new(), Randomizer::uniform(seed, 1).map(|it| it as usize));
    while !replay.game().is_finished() {
        let decision = player.think(&replay.game().position(), Limits::default());
        let ranked = decision.ranking().iter().map(|&at| &decision.candidates()[at]);
        let (clean, holed): (Vec<_>, Vec<_>) = ranked
            .filter(|it| decision.board().is_straight_drop(it.placement))
            .partition(|it| it.features.get(Feature::Holes) == 0.0);
        let [a, b] = [(); 2].map(|()| chance.next().unwrap());
        let own = clean.get(a % among).or(clean.first())?.landing();
        // The player's own order puts the holes that do least harm first, and those are hardest to see.
        let planted = holed.get(b).map(|it| played(&replay, it.landing()));
        moves.push((played(&replay, own), planted));
        replay.turn(Some(own));
    }
    Some(moves)
}

#[test]
fn clean_sprints_pass_and_needless_holes_in_them_do_not() {
    let for_quads = "[aspects]\nquads = 3\nplain_rows = -1\nhole_rows = -9\nroofs = -9\n\
        bumps = -0.2\ncrevices = -1\nwell_at_wall = 3\nready_rows = 0.4\ndanger = -0.2";
    let players = [
        (Bot::from_toml(for_quads, "").unwrap().with_nodes(2000), 1),
        (Bot::built_in("dt20").unwrap(), 1),
        (Bot::built_in("el-tetris").unwrap(), 2),
    ];
    let coach = usual_coach(Rules::VERSUS);
    let is_mistake = |it: &Move| Judgement::new(&coach, it).grade >= Grade::Mistake;
    for (player, among) in players {
        let sprints = (0..200).filter_map(|seed| clean_sprint(&player, among, seed)).take(3);
        let (own, planted): (Vec<Move>, Vec<Option<Move>>) = sprints.flatten().unzip();
        let planted: Vec<Move> = planted.into_iter().flatten().collect();
        let [blamed, caught] =
            [&own, &planted].map(|it| it.iter().filter(|it| is_mistake(it)).count());
        println!("{blamed} of {} clean moves, {caught} of {} holes", own.len(), planted.len());
        assert!(own.len() >= 300 && 100 * blamed <= 3 * own.len());
        assert!(planted.len() >= 200 && 100 * caught >= 90 * planted.len());
    }
}

#[test]
fn a_move_that_reaches_the_goal_is_best_for_any_coach() {
    // The I finishes by standing in the gap, which leaves a tower and spends the piece.
    let start = position(Rules::VERSUS.with_mode(Mode::Dig), "####.#####", "ITOLJS");
    let replay = Replay::from_position(&start, 0);
    let finishes = |&it: &Landing| it.piece() == Piece::I && { start }.play(it).unwrap().lines == 1;
    let last = played(&replay, start.moves().into_iter().find(finishes).unwrap());
    for coach in Bot::built_in_names() {
        let judgement = Judgement::new(&Bot::built_in(coach).unwrap(), &last);
        assert_eq!((judgement.grade, judgement.better()), (Grade::Best, None), "{coach}");
    }
    assert_eq!(hint(&start).split_once(" clears ").unwrap().1, "the last row.");
}

#[test]
fn no_move_is_a_blunder_unless_both_budgets_say_so() {
    let (coach, rules) = (Bot::usual(Rules::VERSUS).with_nodes(400), Rules::VERSUS);
    let (player, mut spared) = (Bot::built_in("dt20").unwrap(), 0);
    let new_game = |seed: usize| Replay::new(rules, &Board::empty(rules.size()), seed as u64);
    let mut replay = new_game(0);
    for piece in 0..400 {
        if replay.game().is_over() || replay.game().position().moves().is_empty() {
            replay = new_game(piece);
        }
        let decision = player.think(&replay.game().position(), Limits::default());
        let place = if piece % 4 == 0 { piece % decision.ranking().len() } else { 0 };
        replay.turn(Some(decision.candidates()[decision.ranking()[place]].landing()));
        let last = replay.moves().last().unwrap();
        let [small, large] = [400, 2000].map(|nodes| {
            let decision = coach
                .clone()
                .with_nodes(nodes)
                .think(&last.position, Limits::default().about(last.lock.landing()));
            Judgement::by(decision, last).grade == Grade::Blunder
        });
        assert_eq!(Judgement::new(&coach, last).grade == Grade::Blunder, small && large);
        spared += usize::from(small && !large);
    }
    assert!(spared > 0);
}

#[test]
fn a_perfect_clear_is_named_whether_it_is_taken_or_passed_over() {
    let opening = "###.....##\n###....###\n###...####\n###....###";
    let start = position(Rules::VERSUS, opening, "ZTLJOS").with_hold(Some(Piece::I));
    assert!(hint(&start).contains("sets up a perfect clear"), "{}", hint(&start));

    // A bot that only builds upwards leaves the four rows at once.
    let builder = Bot::from_toml("[weights]\nlanding_height = 1", "").unwrap();
    let advice = Narrator::new(Language::English).hint(&builder.think(&start, Limits::default()));
    let passing =
        "passes over a perfect clear in four pieces, since this bot looks at only one move.";
    assert!(advice.text.ends_with(passing), "{}", advice.text);
    assert_eq!(advice.plans[1].author(), Author::PerfectClear);
    assert!(advice.plans[1].step(3).clear.perfect);
}

#[test]
fn a_hint_names_the_combo_and_the_danger_and_no_figure() {
    let four_wide = format!("{}#########.", "######....\n".repeat(12));
    let combo = position(Rules::VERSUS, &four_wide, "LSZOIT").with_streak(Streak::new(false, 3));
    let high = position(Rules::VERSUS, &"###.######\n".repeat(17), "OSZLJT");
    let empty = Position::new(Rules::VERSUS, &Board::empty(Rules::VERSUS.size()), &Piece::ALL);
    for (position, words) in [(combo, "keep the combo going"), (high, "near the top"), (empty, "")]
    {
        let text = hint(&position);
        assert!(text.contains(words) && !text.contains(|it: char| it.is_ascii_digit()), "{text}");
    }
}

#[test]
fn a_verdict_marks_the_cell_that_was_covered() {
    let start = position(Goal::Sprint.applied_to(Rules::VERSUS), "....#.....", "OOOOOO");
    let over_the_step = start.moves().into_iter().find(|it| it.placement.column() == 4).unwrap();
    let judgement = Judgement::new(
        &usual_coach(start.rules()),
        &played(&Replay::from_position(&start, 0), over_the_step),
    );
    let advice = Narrator::new(Language::English).verdict(&judgement);
    assert!(advice.text.starts_with("Your move makes a hole. The coach's O"), "{}", advice.text);
    assert!(advice.figures.contains("scores"));
    assert_eq!(advice.plans[0].step(0).marks, [(5, 0)]);
    assert_eq!(judgement.habit(), Some(balok_coach::Habit::Holes));
}

#[test]
fn a_strikers_table_has_the_figure_that_ranks_its_moves() {
    let messy = "..##......\n.###..##.#\n#.###.####\n###.#.####\n##.#######\n#######.##";
    let narrator = Narrator::new(Language::English);
    for queue in ["LSZOIT", "SZOITL", "TLSZOI", "OITLSZ"] {
        let decision = Bot::usual(Rules::VERSUS)
            .think(&position(Rules::VERSUS, messy, queue), Limits::default());
        // The last figure that a move has is the one that it stands by.
        let standing = |&at: &usize| {
            let figures = narrator.figures(&decision, at).into_iter().enumerate();
            figures.filter_map(|(column, it)| Some((column, it.parse::<f64>().ok()?))).next_back()
        };
        let standings: Vec<_> = decision.ranking().iter().filter_map(standing).collect();
        assert!(standings.len() > 3 && standings.is_sorted_by(|a, b| a >= b), "{standings:?}");
    }
}

#[test]
fn no_perfect_clear_is_promised_that_garbage_would_spoil() {
    let start = position(Rules::TETRIO, "####......\n####......", "OOOSZT");
    assert!(hint(&start).contains("perfect clear"));
    assert!(!hint(&start.with_incoming(6)).contains("perfect clear"));
}

#[test]
fn a_striker_with_no_weights_for_a_race_grades_one_as_it_grades_attack() {
    let for_attack = usual_coach(Rules::VERSUS).under(Rules::VERSUS);
    let grades = |mode| {
        let start = position(Rules::VERSUS.with_mode(mode), "###..#####\n####.#####", "LSZOJT");
        let replay = Replay::from_position(&start, 0);
        let grade = |it| Judgement::new(&for_attack, &played(&replay, it)).grade;
        let grades: Vec<Grade> = start.moves().into_iter().map(grade).collect();
        grades.iter().filter(|&&it| it == Grade::Blunder).count()
    };
    assert!(grades(Mode::Sprint) <= grades(Mode::Versus));
}
