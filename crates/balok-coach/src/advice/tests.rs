//! Every kind of claim is checked, cell by cell and without `sights`, in games of good and careless moves.

use std::collections::BTreeSet;

use balok_bots::{Bot, Decision, Goal, Limits, Verdict};
use balok_core::{
    Board, Landing, PerfectClear, Piece, Position, Randomizer, Rules, Size, Spin, UntimedGame,
};

use super::claim::{Claim, Deed, Excuse, Fault, Prospect};
use super::plan::{Author, Plan, Spot};
use super::{Plans, faults, merits};
use crate::{Language, Narrator};

fn is_hole(board: &Board, (x, y): Spot) -> bool {
    !board.is_filled(x, y) && (y..board.size().height()).any(|y| board.is_filled(x, y))
}

fn holes(board: &Board) -> usize {
    let column = |x| (0..board.stack_height()).filter(move |&y| is_hole(board, (x, y)));
    (0..board.size().width()).flat_map(column).count()
}

/// Where a cell of the board after the first move was, found by counting the rows that stay.
fn before(plan: &Plan, (x, y): Spot) -> Spot {
    let (board, piece) = (plan.start().board(), plan.first().landing.placement.coordinates());
    let is_full =
        |y| (0..board.size().width()).all(|x| board.is_filled(x, y) || piece.contains(&(x, y)));
    (x, (0..).filter(|&y| y >= board.size().height() || !is_full(y)).nth(y).unwrap())
}

fn made(plan: &Plan) -> Vec<Spot> {
    let board = plan.next_board();
    let cells =
        (0..board.size().width()).flat_map(|x| (0..board.stack_height()).map(move |y| (x, y)));
    cells
        .filter(|&it| is_hole(board, it) && !is_hole(plan.start().board(), before(plan, it)))
        .collect()
}

fn moves_of(position: &Position, piece: Piece) -> Vec<Plan> {
    let position = Position::new(position.rules(), position.board(), &[piece]);
    position
        .moves()
        .into_iter()
        .filter_map(|it| Plan::of_moves(Author::Coach, &position, [it]))
        .collect()
}

fn has_clean_place(position: &Position, piece: Piece) -> bool {
    moves_of(position, piece).iter().any(|plan| made(plan).is_empty())
}

fn has_slot(position: &Position) -> bool {
    let is_spin =
        |plan: &Plan| plan.first().clear.spin == Spin::Full && plan.first().clear.lines >= 2;
    moves_of(position, Piece::T).iter().any(is_spin)
}

fn is_in_a_well(board: &Board, (x, y): Spot) -> bool {
    let is_wall = |x: usize| x >= board.size().width() || board.column_height(x) >= y + 3;
    board.column_height(x) == y && is_wall(x.wrapping_sub(1)) && is_wall(x + 1)
}

fn lines(plan: &Plan, moves: std::ops::Range<usize>) -> usize {
    plan.steps()[moves].iter().map(|step| step.clear.lines).sum()
}

fn garbage(position: &Position) -> usize {
    position.garbage_rows().count_ones() as usize
}

fn attack(plan: &Plan) -> u32 {
    plan.steps().iter().map(|step| plan.start().rules().attack(step.clear)).sum()
}

fn is_next_hole(position: &Position, (x, y): Spot) -> bool {
    let board = position.board();
    match Goal::of(position.rules()) {
        Some(Goal::Dig) => !board.is_filled(x, y) && position.garbage_rows() >> y == 1,
        _ => {
            let has_hole = |y| (0..board.size().width()).any(|x| is_hole(board, (x, y)));
            is_hole(board, (x, y)) && !(y + 1..board.stack_height()).any(has_hole)
        }
    }
}

fn spins_beneath(plan: &Plan) -> bool {
    plan.steps().iter().any(|it| {
        let is_beneath =
            it.landing.placement.coordinates().iter().any(|cell| made(plan).contains(cell));
        it.clear.spin != Spin::None && it.clear.lines > 0 && is_beneath
    })
}

fn deed_is_true(Claim { fact, cells, .. }: &Claim<Deed>, plan: &Plan) -> bool {
    let (start, after, step) = (plan.start(), plan.after(1), plan.first());
    let (piece, cleared) = (step.landing.placement.coordinates(), step.clear.lines);
    match *fact {
        Deed::Finishes => after.rows_to_go() == Some(0),
        Deed::BigClear { clear, sent, cancels } => {
            let is_sent = !cancels && Goal::of(start.rules()) == Some(Goal::Attack);
            clear == step.clear
                && cancels == (after.incoming() < start.incoming())
                && sent == if is_sent { start.rules().attack(clear) } else { 0 }
        }
        Deed::KeepsCombo { rows } => {
            rows == cleared && start.streak().combo > 0 && after.streak().combo > 1
        }
        Deed::Digs { rows } => rows > 0 && rows == garbage(start) - garbage(after),
        Deed::OpensHole { rows } => {
            let is_opened = |&it: &Spot| {
                is_hole(start.board(), before(plan, it))
                    && after.board().column_height(it.0) <= it.1
            };
            rows == cleared && !cells.is_empty() && cells.iter().all(is_opened)
        }
        Deed::Clears { rows } => rows == cleared && rows > 0,
        Deed::FillsHole => holes(after.board()) < holes(start.board()) && cleared == 0,
        Deed::RoofsSlot => spins_beneath(plan),
        Deed::HasNoCleanPlace => {
            let plan = |it| Plan::of_moves(Author::Coach, start, [it]).unwrap();
            start.moves().into_iter().all(|it| !made(&plan(it)).is_empty())
        }
        Deed::Covers { cells: count, for_now } => {
            let is_mended = holes(plan.end().board()) <= holes(start.board());
            count > 0 && *cells == made(plan) && count == cells.len() && for_now == is_mended
        }
        Deed::StaysLow => after.board().stack_height() <= start.board().stack_height(),
        Deed::KeepsOffHole => {
            is_next_hole(start, cells[0]) && piece.iter().all(|it| it.0 != cells[0].0)
        }
        Deed::LeavesNoHole => holes(after.board()) == holes(start.board()),
    }
}

fn prospect_is_true(claim: &Claim<Prospect>, plans: &Plans, decision: &Decision) -> bool {
    let plan = &plans.own;
    let (start, after, moves) = (plan.start(), plan.after(1), plan.steps().len());
    let is_step = |clear, piece: usize| piece > 1 && plan.steps()[piece - 1].clear == clear;
    let reaches = |position, piece: usize| {
        let landing = plan.steps()[piece - 1].landing;
        moves_of(position, landing.piece()).iter().any(|it| it.first().landing == landing)
    };
    let is_empty_after = |position: &Position, pieces: usize| match position.perfect_clear() {
        PerfectClear::Found(line) if line.len() <= pieces => {
            Plan::of_moves(Author::Coach, position, line).unwrap().end().board().stack_height() == 0
        }
        _ => false,
    };
    match claim.fact {
        Prospect::Finish { piece } => {
            plan.after(piece).rows_to_go() == Some(0)
                && plan.after(piece - 1).rows_to_go() > Some(0)
        }
        Prospect::PerfectClear { pieces } => plan.after(1 + pieces).board().stack_height() == 0,
        Prospect::PassesOver { pieces, why, is_later } => {
            let is_why = match why {
                Excuse::Race => start.rules().mode().unwrap().is_race(),
                Excuse::SeesOneMove => decision.candidates().iter().all(|it| it.plan.is_empty()),
                Excuse::SendsMore => attack(plan) > attack(plans.passed_over().unwrap()),
                Excuse::LikesItsStack | Excuse::NotAmongItsPlans => {
                    let mut clears = decision.candidates().iter().flat_map(|it| &it.clears);
                    clears.any(|it| it.perfect) == (why == Excuse::LikesItsStack)
                }
                Excuse::DoesNotSay => decision.remark().is_some(),
            };
            is_why
                && is_empty_after(start, pieces)
                && is_empty_after(after, usize::MAX) == is_later
                && plan.steps().iter().all(|it| !it.clear.perfect)
                && !is_empty_after(plan.end(), usize::MAX)
        }
        Prospect::Combo { pieces } => {
            pieces > 0 && (0..=pieces).all(|at| plan.steps()[at].clear.lines > 0)
        }
        Prospect::KeepsSlot { clear, piece } => {
            is_step(clear, piece) && reaches(start, piece) && reaches(after, piece)
        }
        Prospect::MakesSlot { clear, piece } => {
            is_step(clear, piece) && !reaches(start, piece) && reaches(after, piece)
        }
        Prospect::KeepsWell { piece } => {
            let placement = plan.steps()[piece - 1].landing.placement;
            lines(plan, piece - 1..piece) == 4
                && is_in_a_well(after.board(), (placement.column(), placement.y()))
        }
        Prospect::Towards { clear, piece } => is_step(clear, piece) && clear.is_difficult(),
        Prospect::Digs { rows, pieces } => {
            rows > 0 && rows == garbage(after) - garbage(plan.after(1 + pieces))
        }
        Prospect::Lowers { rows } => {
            rows > 0 && plan.end().board().stack_height() + rows == start.board().stack_height()
        }
        Prospect::SlotForLater => has_slot(plan.end()),
        Prospect::OpenWell => {
            let x = claim.cells[0].0;
            is_in_a_well(after.board(), claim.cells[0])
                && is_in_a_well(start.board(), (x, start.board().column_height(x)))
        }
        Prospect::Clears { rows, pieces } => {
            rows > 0 && pieces < moves && rows == lines(plan, 1..1 + pieces)
        }
        Prospect::PlaceForEach => Piece::ALL.into_iter().all(|piece| has_clean_place(after, piece)),
        Prospect::PlaceFor(piece) => after.queue()[0] == piece && has_clean_place(after, piece),
    }
}

fn fault_is_true(Claim { fact, cells, .. }: &Claim<Fault>, own: &Plan, better: &Plan) -> bool {
    let (start, after, other, step) = (own.start(), own.after(1), better.after(1), own.first());
    let height = |position: &Position| position.board().stack_height();
    match *fact {
        Fault::TopsOut => own.steps().len() < better.steps().len(),
        Fault::FinishesLater => (1..=better.steps().len()).any(|it| {
            better.after(it).rows_to_go() == Some(0) && own.after(it).rows_to_go() > Some(0)
        }),
        Fault::LosesPerfectClear { pieces } => {
            better.steps()[pieces - 1].clear.perfect
                && after.perfect_clear() == PerfectClear::Impossible
        }
        Fault::SpoilsSlot => {
            has_slot(start)
                && !has_slot(after)
                && !(step.clear.spin == Spin::Full && step.clear.lines > 0)
        }
        Fault::CoversWell => {
            made(own).into_iter().any(|it| is_in_a_well(start.board(), before(own, it)))
        }
        Fault::PassesUp(clear) => {
            clear == better.first().clear
                && clear.is_difficult()
                && !step.clear.is_difficult()
                && attack(own) < attack(better)
        }
        Fault::BuriesHole { opened } => {
            let is_above = |it: &Spot| it.0 == cells[0].0 && it.1 > cells[0].1;
            let is_gone = |it: &Position| {
                holes(it.board()) < holes(start.board()) || lines(better, 0..opened) > 0
            };
            is_next_hole(start, cells[0])
                && (opened == 0 || is_gone(better.after(opened)))
                && step.landing.placement.coordinates().iter().any(is_above)
        }
        Fault::Covers { cells: count } => {
            cells.iter().all(|it| made(own).contains(it))
                && count == cells.len()
                && (count > made(better).len() || spins_beneath(better))
        }
        Fault::CoversForNow => {
            !cells.is_empty()
                && cells.iter().all(|it| made(own).contains(it))
                && step.clear.lines == 0
        }
        Fault::StaysHigh => {
            let rows = height(after) + after.incoming() as usize;
            height(after) > height(other) && 5 * rows >= 4 * start.rules().size().height()
        }
        Fault::LetsGarbageIn => after.incoming() > other.incoming(),
        Fault::MissesFinish => other.rows_to_go() == Some(0) && after.rows_to_go() > Some(0),
        Fault::EndsBackToBack => {
            [start, after, other].map(|it| it.streak().back_to_back) == [true, false, true]
        }
        Fault::EndsCombo => {
            start.streak().combo > 1 && step.clear.lines == 0 && better.first().clear.lines > 0
        }
        Fault::Spends(piece) => {
            let uses = || better.steps().iter().filter(|it| it.landing.piece() == piece);
            let is_used = uses().count() > 0 && uses().all(|it| it.clear.is_difficult());
            step.landing.piece() == piece && !step.clear.is_difficult() && is_used
        }
        Fault::ClearsFewer { rows } => {
            rows == step.clear.lines && rows < better.first().clear.lines
        }
        Fault::NoPlaceFor(piece) => !has_clean_place(after, piece) && has_clean_place(other, piece),
        Fault::NeedsAnI => is_in_a_well(after.board(), cells[0]),
        Fault::SendsLess { rows, better: more } => {
            rows < more && [rows, more] == [own, better].map(attack)
        }
        Fault::DigsLess { rows, better: more } => {
            rows < more
                && [rows, more] == [own, better].map(|it| garbage(start) - garbage(it.end()))
        }
        Fault::NeedsTuck => !start.board().is_straight_drop(step.landing.placement),
        Fault::HoleLater => holes(own.end().board()) > holes(after.board()),
        Fault::Higher => height(after) > height(other),
        Fault::Rougher => {
            let steps = |it: &Position| -> usize {
                let heights: Vec<_> =
                    (0..it.board().size().width()).map(|x| it.board().column_height(x)).collect();
                heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
            };
            steps(after) > steps(other)
        }
    }
}

struct Checker {
    narrators: [Narrator; 2],
    /// The kinds that have been checked.
    kinds: BTreeSet<String>,
}

impl Checker {
    fn note(&mut self, group: &str, fact: impl std::fmt::Debug, is_true: bool, plan: &Plan) {
        let fact = format!("{fact:?}");
        assert!(
            is_true,
            "{fact} is false of {:?} on\n{}",
            plan.first().landing,
            plan.start().board()
        );
        self.kinds.insert(format!("{group} {}", fact.split([' ', '(']).next().unwrap()));
    }

    fn check(&mut self, decision: &Decision, played: Landing) {
        let (best, played) = (decision.choice().unwrap(), decision.find_landing(played).unwrap());
        let [better, own] =
            [best, played].map(|it| Plan::of_candidate(Author::Coach, decision, it).unwrap());
        for plan in [&better, &own] {
            let deed = merits::deed(plan);
            self.note("deed", deed.fact, deed_is_true(&deed, plan), plan);
            self.narrators.iter().for_each(|it| assert!(!it.deed(deed.fact).contains('{')));
            let plans = Plans::along(plan.clone());
            if let Some(claim) = merits::prospect(decision, &plans) {
                self.note("prospect", claim.fact, prospect_is_true(&claim, &plans, decision), plan);
                self.narrators
                    .iter()
                    .for_each(|it| assert!(!it.prospect(claim.fact).contains('{')));
            }
        }
        let verdict = decision.verdict(best, played);
        if let Some(claim) =
            faults::fault(&own, &better, &verdict).filter(|_| verdict != Verdict::Tie)
        {
            self.note("fault", claim.fact, fault_is_true(&claim, &own, &better), &own);
            self.narrators.iter().for_each(|it| assert!(!it.fault(claim.fact).contains('{')));
        }
        for narrator in &self.narrators {
            let super::Advice { text, plans, .. } = narrator.hint(decision);
            if text.contains("sets up a perfect clear") {
                let [shown] = &plans[..] else { panic!("{text} has one plan") };
                assert_eq!(shown.first().landing, better.first().landing);
                assert_eq!(shown.end().board().stack_height(), 0);
            }
            assert!(
                text.matches(". ").count() == 0
                    && !text.contains("olumn")
                    && !text.contains("kolom"),
                "{text}"
            );
        }
    }

    /// The coach's move is played, but now and then the careless one that it is compared with.
    fn play(&mut self, coach: &Bot, rules: Rules, seed: u64, start: &str) {
        let board = balok_core::read_board(start, Some(rules.size())).unwrap().board;
        let start = Position::new(rules, &board, &[]);
        let mut game = UntimedGame::from_position(&start, Randomizer::under(rules, seed, 0));
        let mut chance = Randomizer::uniform(seed, 1).map(|piece| piece as usize);
        while !game.is_over() && game.pieces() < 110 {
            let [a, b, c] = [(); 3].map(|()| chance.next().unwrap());
            let ranked = coach.think(game.position(), Limits::default());
            let place = if a < 4 { 1 + b } else { 7 * b + c }.min(ranked.ranking().len() - 1);
            let other = ranked.candidates()[ranked.ranking()[place]].landing();
            let decision = coach.think(game.position(), Limits::default().about(other));
            self.check(&decision, other);
            game.step(if (a, b % 2) == (0, 0) { other } else { decision.landing().unwrap() })
                .unwrap();
            if Goal::of(rules) == Some(Goal::Attack) && c == 0 && seed.is_multiple_of(2) {
                game.receive(2 + b as u32);
            }
        }
    }
}

#[test]
fn every_kind_of_claim_is_true_wherever_it_is_made() {
    let narrators = [Language::English, Language::Indonesian].map(Narrator::new);
    let mut checker = Checker { narrators, kinds: BTreeSet::new() };
    let striker = Bot::usual(Rules::VERSUS).with_nodes(1500);
    let (empty, opening) = ("..........", "###.....##\n###....###\n###...####\n###....###");
    let four_wide = format!("{}#########.", "######....\n".repeat(9));
    for seed in 0..4 {
        for &goal in Goal::ALL {
            checker.play(&striker, goal.applied_to(Rules::VERSUS), seed, empty);
        }
        checker.play(&striker, Rules::TETRIO, seed, &four_wide);
        checker.play(&striker, Goal::Sprint.applied_to(Rules::VERSUS), seed, opening);
        checker.play(&striker, Rules::VERSUS, seed, opening);
        let [dt20, survivor] = ["dt20", "survivor"].map(|name| Bot::built_in(name).unwrap());
        checker.play(&dt20, Rules::VERSUS, seed, opening);
        checker.play(&survivor, Rules::classic(Size::new(10, 20).unwrap()), seed, empty);
        checker.play(&dt20, Rules::classic(Size::new(10, 10).unwrap()), seed, empty);
    }
    let count = |group| checker.kinds.iter().filter(|kind| kind.starts_with(group)).count();
    assert_eq!(["deed", "prospect", "fault"].map(count), [13, 15, 24], "{:?}", checker.kinds);
}
