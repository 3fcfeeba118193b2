//! Perfect clears: against a plain brute force, and against solution-finder's counts.

use std::collections::HashMap;

use balok_core::{
    Board, Landing, PerfectClear, Piece, PlayError, Position, Rules, Size, read_board, read_fumen,
    read_pieces,
};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

fn position(rules: &str, rows: &str, queue: &str) -> Position {
    let board = read_board(rows, None).unwrap().board;
    Position::new(rules.parse().unwrap(), &board, &read_pieces(queue).unwrap())
}

/// The moves, with those of a held piece that is swapped for one that is not known yet.
fn moves(position: &Position) -> Vec<Landing> {
    let mut swapped = *position;
    if let ([], Some(held), true) = (position.queue(), position.hold(), position.may_hold()) {
        swapped.reveal(held);
    }
    swapped.moves()
}

/// The length of the plan, after checking that keys can play it and that it empties the board.
fn checked_length(position: &Position) -> Option<usize> {
    let plan = match position.perfect_clear() {
        PerfectClear::Found(plan) => plan,
        PerfectClear::Impossible => return None,
        other => panic!("{other:?} for {position:?}"),
    };
    let (mut played, mut is_perfect) = (*position, false);
    for &landing in &plan {
        assert!(moves(&played).contains(&landing), "{landing:?} in {played:?}");
        is_perfect = played.play(landing).unwrap().perfect;
    }
    assert_eq!((played.board().stack_height(), is_perfect), (0, position.rules().has_chains()));
    Some(plan.len())
}

type Known = HashMap<(Board, usize, Option<Piece>, bool), Option<usize>>;

/// The fewest moves that empty the board. It only gives up where the pieces have too few cells.
fn brute_force(position: &Position, known: &mut Known) -> Option<usize> {
    let (board, queued, hold) = (*position.board(), position.queue().len(), position.hold());
    let filled = board.columns().iter().map(|column| column.count_ones() as usize).sum::<usize>();
    let to_come = 4 * (queued + usize::from(hold.is_some()));
    if board.stack_height() * board.size().width() > filled + to_come {
        return None;
    }
    let key = (board, queued, hold, position.streak().combo > 0);
    if let Some(&fewest) = known.get(&key) {
        return fewest;
    }
    let length = |landing| {
        let mut after = *position;
        after.play(landing).unwrap();
        let is_empty = after.board().stack_height() == 0;
        if is_empty { Some(1) } else { brute_force(&after, known).map(|rest| rest + 1) }
    };
    let fewest = moves(position).into_iter().filter_map(length).min();
    known.insert(key, fewest);
    fewest
}

/// Full rows with the cells of a few pieces dug out, mostly near each other and from the top.
fn dug_board(size: Size, rows: usize, pieces: usize, digs: &[(usize, u8)]) -> Board {
    let (width, mut x) = (size.width(), digs[0].0 % size.width());
    let mut columns = vec![(1_u64 << rows) - 1; width];
    let mut left = 4 * pieces;
    for &(step, depth) in digs {
        x = (x + step % 3).saturating_sub(1).min(width - 1);
        let depth = if depth < 200 { 0 } else { usize::from(depth) % 3 };
        let cell = (0..rows).rev().filter(|y| columns[x] >> y & 1 == 1).nth(depth);
        if let Some(y) = cell.filter(|_| left > 0) {
            (columns[x], left) = (columns[x] ^ 1 << y, left - 1);
        }
    }
    Board::from_columns(size, columns)
}

fn positions() -> impl Strategy<Value = Position> {
    let rules = prop::sample::select(&["modern", "modern,hold=no", "tetrio", "classic"]);
    let sizes =
        prop::sample::select(&[(10, 20), (10, 20), (4, 4), (4, 8), (5, 6), (7, 9), (22, 8)]);
    let digs = prop::collection::vec(any::<(usize, u8)>(), 80);
    let pieces = prop::array::uniform5(prop::sample::select(&Piece::ALL));
    let hand = (pieces, 0..2_usize, any::<bool>(), prop::bool::weighted(0.2));
    (rules, sizes, 1..=8_usize, 1..=4_usize, digs, hand).prop_map(
        |(rules, (width, height), rows, dug, digs, (pieces, spare, holds, has_held))| {
            let size = Size::new(width, height).unwrap();
            let rules = rules.parse::<Rules>().unwrap().with_size(size).unwrap();
            let board = dug_board(size, rows.min(height), dug, &digs);
            let (hold, queue) = pieces[..dug + spare].split_at((holds && rules.has_hold()).into());
            let position = Position::new(rules, &board, queue).with_hold(hold.first().copied());
            if has_held { position.with_hold_used() } else { position }
        },
    )
}

#[test]
fn the_search_agrees_with_brute_force() {
    let mut runner = TestRunner::new(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        cases: 4000,
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let found = std::cell::Cell::new(0);
    let agrees = |position: Position| {
        let fewest = brute_force(&position, &mut Known::new());
        found.set(found.get() + usize::from(fewest.is_some()));
        prop_assert_eq!(checked_length(&position), fewest);
        Ok(())
    };
    runner.run(&positions(), agrees).unwrap();
    assert!(found.get() > 400, "only {} of the positions have a perfect clear", found.get());
}

/// Every queue of so many different pieces.
fn orders(length: usize) -> Vec<Vec<Piece>> {
    let longer = |queue: &Vec<Piece>| -> Vec<_> {
        let unused = Piece::ALL.into_iter().filter(|piece| !queue.contains(piece));
        unused.map(|piece| [&queue[..], &[piece]].concat()).collect()
    };
    (0..length).fold(vec![Vec::new()], |queues, _| queues.iter().flat_map(longer).collect())
}

#[test]
fn counts_over_every_order_equal_those_of_solution_finder() {
    let count = |fumen: &str, length: usize| {
        let (board, queues) = (read_fumen(fumen).unwrap()[0].board, orders(length));
        let clears = |queue: &&Vec<_>| checked_length(&Position::new(Rules::VERSUS, &board, queue));
        (queues.iter().filter(|queue| clears(queue).is_some()).count(), queues.len())
    };
    assert_eq!(count("v115@9gD8DeF8CeG8BeH8CeC8JeAgH", 4), (514, 840));
    assert_eq!(count("m115@EhC8HeD8DeF8EeC8JeAgH", 7), (4374, 5040));
}

#[test]
fn the_usual_opener_is_finished() {
    let opener = "###.....##\n###....###\n###...####\n###....###";
    let position = position("modern", opener, "ZTLJOS").with_hold(Some(Piece::I));
    assert_eq!(checked_length(&position), Some(4));
}

#[test]
fn a_cleared_row_joins_what_it_kept_apart() {
    // The gaps have two cells each on the left, and take an O once the row between them has gone.
    let rows = "..##....##\n####....##\n..########";
    let position = |queue| position("modern,hold=no", rows, queue);
    assert_eq!(checked_length(&position("IOI")), Some(3));
    assert_eq!(checked_length(&position("OII")), None);
}

#[test]
fn a_clear_may_be_of_any_height() {
    let well = "#########.\n".repeat(16);
    assert_eq!(checked_length(&position("modern", &well, "IIII")), Some(4));
    let empty = |queue| Position::new(Rules::VERSUS, &Board::empty(Size::MODERN), queue);
    assert_eq!(checked_length(&empty(&[Piece::O; 7])), Some(5));
    let bags = read_pieces("TILJSZOTILJ").unwrap();
    assert_eq!(checked_length(&empty(&bags)), Some(10));
}

#[test]
fn the_last_piece_may_come_out_of_the_hold() {
    let board = read_board("######....", None).unwrap().board;
    let mut position = Position::new(Rules::VERSUS, &board, &[]).with_hold(Some(Piece::I));
    assert_eq!(position.with_hold_used().perfect_clear(), PerfectClear::Impossible);
    let PerfectClear::Found(plan) = position.perfect_clear() else { panic!("the I fits") };
    assert_eq!(position.with_hold_used().play(plan[0]), Err(PlayError::NotAtHand));
    assert!(position.play(plan[0]).unwrap().perfect);
    assert_eq!((position.hold(), position.play(plan[0])), (None, Err(PlayError::NotAtHand)));
}

#[test]
fn a_long_queue_that_exhausts_the_steps_is_not_called_impossible() {
    let queue = read_pieces(&"SZ".repeat(16)).unwrap();
    let position = Position::new(Rules::VERSUS, &Board::empty(Size::MODERN), &queue);
    assert_eq!(position.perfect_clear(), PerfectClear::Unknown);
}
