//! Words, plans, figures and fumens tell of one and the same line.

use balok_bots::{Bot, Decision, Goal, Limits};
use balok_coach::{Judgement, Language, Narrator, PerfectClearFate, Plan, Plans};
use balok_core::{Board, Input, Page, Piece, Placement, Position, Randomizer, Replay, Rules, Size};
use balok_core::{read_fumen, read_pieces};

/// Three pieces can empty this board.
const OPENER: &str = "v115@9gD8DeF8CeG8BeH8CeC8JeAgH";

fn decide(bot: &Bot, goal: Goal, queue: &[Piece], hold: Option<Piece>) -> Decision {
    let board = read_fumen(OPENER).unwrap()[0].board;
    let position = Position::new(goal.applied_to(Rules::VERSUS), &board, queue).with_hold(hold);
    bot.think(&position, Limits::default().with_preview(queue.len() - 1))
}

fn striker(goal: Goal, queue: &str, hold: Option<Piece>) -> Decision {
    decide(&Bot::usual(Rules::VERSUS), goal, &read_pieces(queue).unwrap(), hold)
}

fn narrator() -> Narrator {
    Narrator::new(Language::English)
}

fn exported(decision: &Decision) -> Vec<Page> {
    read_fumen(&narrator().fumen(decision).unwrap()).unwrap()
}

fn ends_empty(pages: &[Page]) -> bool {
    let Page { mut board, placement, .. } = *pages.last().unwrap();
    board.play(placement.unwrap()).unwrap();
    board.stack_height() == 0
}

fn moves(plan: &Plan) -> impl Iterator<Item = Placement> {
    plan.steps().iter().map(|step| step.landing.placement)
}

#[test]
fn an_exported_perfect_clear_ends_on_an_empty_board() {
    // The bot's own plan stops short of the first, and goes on after the second.
    for (queue, hold) in [("TJL", None), ("TJLOSZT", Some(Piece::I))] {
        let decision = striker(Goal::Attack, queue, hold);
        let pages = exported(&decision);
        assert!(pages[0].comment.contains("sets up a perfect clear with the next two pieces"));
        assert!(pages.len() == 3 && ends_empty(&pages), "{queue}");
    }
}

#[test]
fn a_plan_that_throws_a_perfect_clear_away_does_not_promise_it() {
    let decision = striker(Goal::Sprint, "TJLOSZT", Some(Piece::I));
    let reason = narrator().reason(&decision);
    assert!(reason.contains("starts a plan that passes over a perfect clear in three"), "{reason}");
    let pages = exported(&decision);
    let perfect = &pages[pages.len() - 3..];
    assert_eq!((&*perfect[0].comment, perfect[0].board), ("The perfect clear", pages[0].board));
    assert!(ends_empty(perfect));
}

#[test]
fn what_is_said_is_what_is_shown_drawn_and_exported() {
    let bots = [Bot::usual(Rules::VERSUS).with_nodes(2000), Bot::built_in("dt20").unwrap()];
    let (mut made, mut passed_over) = (0, 0);
    for seed in 0..24 {
        let pieces: Vec<Piece> = Randomizer::under(Rules::VERSUS, seed, 0).take(7).collect();
        let (queue, hold) = (&pieces[1..4 + seed as usize % 4], pieces.first().copied());
        let goal = [Goal::Attack, Goal::Sprint, Goal::Points][seed as usize % 3];
        for bot in &bots {
            let decision = decide(bot, goal, queue, hold);
            let (plans, hint) = (Plans::of(&decision).unwrap(), narrator().hint(&decision));
            let pages = exported(&decision);
            let shown: Vec<_> = hint.plans.iter().flat_map(moves).collect();
            let cells = |it: Placement| it.cells(Size::MODERN).map(|cell| cell.to_string());
            let in_the_fumen = pages.iter().map(|page| cells(page.placement.unwrap()));
            assert!(in_the_fumen.eq(shown.iter().copied().map(cells)), "{}", hint.text);

            let figures = narrator().series(&decision, None);
            let drawn: usize = figures.iter().map(|it| it.svg.matches(">Move ").count()).sum();
            // A move with nothing after it is in the figure of the choice, and needs none of a plan.
            let lone_move = usize::from(plans.own.steps().len() == 1);
            assert_eq!(drawn + lone_move, shown.len(), "{}", hint.text);

            let is_made = plans.fate == PerfectClearFate::Made;
            assert_eq!(hint.text.contains("sets up a perfect clear"), is_made, "{}", hint.text);
            assert_eq!(hint.text.contains("perfect clear"), ends_empty(&pages), "{}", hint.text);
            made += usize::from(is_made);
            passed_over += usize::from(plans.passed_over().is_some());
        }
    }
    assert!(made >= 5 && passed_over >= 5, "{made} made, {passed_over} passed over");
}

#[test]
fn a_review_keeps_every_move_though_its_stack_is_too_tall_for_a_fumen() {
    // A tower of 26 rows stands at the left wall, and the first piece goes to the floor beside it.
    let rules = Rules::VERSUS;
    let tower = Board::from_columns(rules.field(), [(1 << 26) - 1]);
    let mut replay = Replay::from_position(&Position::new(rules, &tower, &[Piece::O; 12]), 0);
    for _ in 0..8 {
        replay.input(Input::Drop);
    }
    let coach = Bot::built_in("dt20").unwrap();
    let judgements = replay.moves().iter().map(|it| Judgement::new(&coach, it));
    let pages = read_fumen(&narrator().review_fumen(judgements).unwrap()).unwrap();
    assert_eq!(pages.len(), 8);
    for (page, (from, y)) in pages.iter().zip([(1, 0), (3, 0), (4, 1), (4, 3)]) {
        let note = format!("this page has rows {from} to {} from the floor.)", from + 22);
        assert!(page.comment.ends_with(&note), "{}", page.comment);
        assert_eq!((page.board.stack_height(), page.placement.unwrap().y()), (23, y));
    }
}
