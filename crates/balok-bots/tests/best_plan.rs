//! The exact search against plain brute force.

use balok_bots::{Attempt, BestPlan, Bot, DropPlan, Limits, Search};
use balok_core::{Board, Piece, Position, Randomizer, Rules, Size, read_board, read_pieces};
use proptest::prelude::*;

/// Rows that are nearly full, half full or empty, so that there is something to dig and to build.
fn positions(most_pieces: usize) -> impl Strategy<Value = (Board, Vec<Piece>)> {
    let rows = prop::collection::vec((any::<[u8; 3]>(), 0..8_usize), 0..7);
    let pieces = prop::collection::vec(prop::sample::select(&Piece::ALL[..]), 1..=most_pieces);
    (4..=6_usize, 4..=8_usize, rows, pieces).prop_map(|(width, height, rows, pieces)| {
        let cells = |([a, b, c], kind): ([u8; 3], usize)| {
            [0, a & b, a, a | b, a | b | c, 255, 255, 255][kind] & !(1 << (usize::from(c) % width))
        };
        let rows: Vec<u8> = rows.into_iter().map(cells).take(height).collect();
        let column =
            |x: usize| rows.iter().fold(0, |bits, row| bits << 1 | u64::from(row >> x & 1));
        (Board::from_columns(Size::new(width, height).unwrap(), (0..width).map(column)), pieces)
    })
}

fn run(search: Search, board: &Board, pieces: &[Piece]) -> DropPlan {
    search.run(board, pieces, &mut |_| true).plan
}

fn is_whole(plan: &DropPlan, pieces: &[Piece]) -> bool {
    let next = pieces.get(plan.moves().len());
    plan.steps()
        .zip(pieces)
        .all(|((board, it), &own)| it.piece() == own && board.is_straight_drop(it))
        && next.is_none_or(|&piece| plan.end().placements(piece).next().is_none())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn it_finds_what_brute_force_does((board, pieces) in positions(4)) {
        let right = run(Search::BruteForce, &board, &pieces).lines();
        let best = BestPlan::find(&board, &pieces, &mut |_| true);
        prop_assert_eq!((best.plan.lines(), best.upper_bound), (right, right));
        prop_assert_eq!(run(Search::BranchAndBound, &board, &pieces).lines(), right);
        prop_assert!(is_whole(&best.plan, &pieces));
        for search in [Search::Greedy, Search::Beam, Search::BranchAndBound] {
            prop_assert!(is_whole(&run(search, &board, &pieces), &pieces), "{search:?}");
        }
    }

    #[test]
    fn when_it_is_stopped_the_answer_lies_between_its_bounds(
        (board, pieces) in positions(6),
        work in 0..300_u64,
    ) {
        let right = run(Search::BranchAndBound, &board, &pieces).lines();
        let best = BestPlan::find(&board, &pieces, &mut |it| it.placements_tried < work);
        prop_assert!((best.plan.lines()..=best.upper_bound).contains(&right));
        prop_assert!(is_whole(&best.plan, &pieces));
    }

    #[test]
    fn a_slip_is_the_first_move_that_loses_the_best((board, pieces) in positions(5)) {
        let best = BestPlan::find(&board, &pieces, &mut |_| true);
        let plan = run(Search::Greedy, &board, &pieces);
        let most_after = |made: DropPlan| {
            made.lines() + run(Search::BranchAndBound, made.end(), &pieces[made.moves().len()..]).lines()
        };
        match Attempt::new("greedy".into(), plan.clone(), &best, &mut |_| true).slip {
            None => prop_assert_eq!(plan.lines(), best.upper_bound),
            Some(slip) => {
                prop_assert_eq!(most_after(plan.up_to(slip.at).then(slip.better.unwrap())), best.upper_bound);
                prop_assert_eq!(most_after(plan.up_to(slip.at + 1)), slip.at_most);
                prop_assert!(slip.at_most < best.upper_bound);
            }
        }
    }
}

#[test]
fn the_greedy_search_is_the_priority_bot() {
    let pieces: Vec<Piece> = Randomizer::uniform(3, 0).take(32).collect();
    let plan = run(Search::Greedy, &Board::empty(Size::MODERN), &pieces);
    for (board, placement) in plan.steps() {
        assert_eq!(
            Bot::default().decide(&board, placement.piece()).landing(),
            Some(placement.into())
        );
    }
}

#[test]
fn a_preview_in_full_completes_the_most_rows_where_the_beam_does_not() {
    let well = read_board(&"####.#####\n".repeat(4), None).unwrap().board;
    let position = Position::new(Rules::classic(well.size()), &well, &read_pieces("OSTI").unwrap());
    let planned = |limits: Limits| {
        let decision = Bot::default().think(&position, limits.with_preview(3));
        let choice = &decision.candidates()[decision.choice().unwrap()];
        (choice.outlook.get(balok_bots::Feature::Lines), decision.has_tried_every_line())
    };
    assert_eq!(planned(Limits::default().in_full()), (4.0, true));
    assert_eq!(planned(Limits::default()), (1.0, false));
}

#[test]
fn the_largest_board_and_the_most_pieces_are_taken() {
    let size = Size::new(32, 60).unwrap();
    let well = Board::from_columns(size, (0..32).map(|x| if x == 31 { 0 } else { (1 << 58) - 1 }));
    let best = BestPlan::find(&well, &[Piece::I; 32], &mut |it| it.placements_tried < 200_000);
    assert!(best.plan.lines() >= 58 && best.upper_bound >= best.plan.lines());

    // No row of a staircase covers another, so there are very many ways to choose among them.
    let stairs = Board::from_columns(size, (0..32).map(|x| (1 << x) - 1));
    let best = BestPlan::find(&stairs, &[Piece::T; 32], &mut |it| it.placements_tried < 20_000);
    assert!(best.plan.lines() > 0 && !best.is_proved());
}
