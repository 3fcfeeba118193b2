//! A small tree of branch and bound: the way down to its best plan, and the branches beside it.

use balok_bots::{Branch, Search};
use balok_core::{Board, Piece, Placement};
use svg::Node;

use super::board::{BoardView, Scene};
use super::sheet::{Font, INK, MARGIN, ROOM, Sheet};
use super::trials::busy_rows;
use crate::Narrator;

/// The tree is of the first so many pieces, or fewer if that would take more placements than these.
const MOST_PIECES: usize = 4;
const MOST_PLACEMENTS: u64 = 2_000_000;

/// Of each kind, cut and followed, so many branches are drawn beside the one that leads to the best plan.
const OF_EACH_KIND: usize = 3;
const SLOT: usize = ROOM / (2 * OF_EACH_KIND + 1);
const TALLEST_BOARD: usize = 80;
const EDGE: usize = 26;

const CUT: &str = "#c2410c";
const BEST: &str = "#0b7a4b";

struct Child {
    placement: Placement,
    at_most: u32,
    is_cut: bool,
}

impl Narrator {
    pub(super) fn draw_tree(&self, sheet: &mut Sheet, start: &Board, pieces: &[Piece]) {
        // 1. Run the search to learn where it ends, and again to see the branches on the way there.
        let search = Search::BranchAndBound;
        let run = |count: usize| {
            search.run(start, &pieces[..count], &mut |tried| tried < MOST_PLACEMENTS)
        };
        let mut runs = (1..=pieces.len().min(MOST_PIECES)).rev().map(|count| (count, run(count)));
        let Some((count, found)) = runs.find(|(_, found)| found.is_finished) else { return };
        let id = if count < pieces.len() { "figure-tree-first" } else { "figure-tree-about" };
        let (pieces, path) = (&pieces[..count], found.plan.moves());
        let mut levels: Vec<Vec<Child>> = path.iter().map(|_| Vec::new()).collect();
        search.run_watched(
            start,
            pieces,
            &mut |_| true,
            &mut |Branch { plan, at_most, is_cut, .. }| {
                if let [before @ .., placement] = plan.moves()
                    && path.starts_with(before)
                {
                    levels[before.len()].push(Child { placement: *placement, at_most, is_cut });
                }
            },
        );
        let tried = self.language().decimal(found.placements_tried as f64, 0);
        let about = [
            ("pieces", &Piece::letters(pieces) as _),
            ("x", &found.plan.lines() as _),
            ("tried", &tried as _),
        ];
        sheet.paragraph(&self.say(id, &about), Font::BODY);

        // 2. Draw the start, and under each move of the path the branches that it opens.
        let boards: Vec<Board> = found.plan.steps().map(|(board, _)| board).collect();
        let shown: Vec<Vec<&Child>> =
            levels.iter().zip(path).map(|(all, &on)| some_of(all, on)).collect();
        let moves = boards
            .iter()
            .zip(&shown)
            .flat_map(|(board, all)| all.iter().map(move |it| (board, Some(it.placement))));
        let (size, rows) =
            busy_rows(start.size(), &moves.chain([(start, None)]).collect::<Vec<_>>());
        let cell = ((SLOT - 8) / size.width()).min(TALLEST_BOARD / rows.len()).max(2);
        let view = BoardView { columns: size.width(), rows, top: size.height(), cell };
        let mut parent = MARGIN + ROOM / 2;
        view.draw(sheet, (parent - view.width() / 2, sheet.y), &Scene::Cells(*start, None));
        sheet.y += view.height() + 2;
        for (depth, children) in shown.iter().enumerate() {
            parent = self.draw_level(sheet, &view, (&boards[depth], parent), children, path[depth]);
        }
        sheet.y += 6;
        let tally = |(depth, all): (usize, &Vec<Child>)| {
            let cut = all.iter().filter(|it| it.is_cut).count();
            self.say(
                "figure-tree-level",
                &[("piece", &pieces[depth]), ("all", &all.len()), ("cut", &cut)],
            )
        };
        let key = [self.say("figure-tree-key", &[])]
            .into_iter()
            .chain(levels.iter().enumerate().map(tally));
        sheet.paragraph(&key.collect::<Vec<_>>().join(" "), Font::SMALL);
    }

    /// `parent` is where their edges start. It gives the place of the child that is on the path.
    fn draw_level(
        &self,
        sheet: &mut Sheet,
        view: &BoardView,
        (board, parent): (&Board, usize),
        children: &[&Child],
        on_the_path: Placement,
    ) -> usize {
        let (from, top) = (sheet.y, sheet.y + EDGE);
        let (left, mut next_parent) = (MARGIN + (ROOM - children.len() * SLOT) / 2, parent);
        for (at, &&Child { placement, at_most, is_cut }) in children.iter().enumerate() {
            let centre = left + at * SLOT + SLOT / 2;
            let (id, colour, thickness, dashes) = match is_cut {
                true => ("figure-tree-cut", CUT, "1", "4 3"),
                false if placement == on_the_path => ("figure-tree-best", BEST, "2.5", "none"),
                false => ("figure-tree-followed", INK, "1", "none"),
            };
            let edge = sheet.add(
                "line",
                &[("x1", parent), ("y1", from), ("x2", centre), ("y2", top - 2)],
                "none",
            );
            for (attribute, value) in
                [("stroke", colour), ("stroke-width", thickness), ("stroke-dasharray", dashes)]
            {
                edge.assign(attribute, value);
            }
            view.draw(
                sheet,
                (centre - view.width() / 2, top),
                &Scene::Cells(*board, Some(placement)),
            );
            let texts = [self.say("figure-tree-bound", &[("most", &at_most)]), self.say(id, &[])];
            for (line, text) in (1..).zip(texts) {
                let font = Font { colour, is_bold: line == 2, ..Font::CENTRED };
                sheet.text(&text, (centre, top + view.height() + line * Font::SMALL.line()), font);
            }
            if placement == on_the_path {
                next_parent = centre;
            }
        }
        sheet.y = top + view.height() + 2 * Font::SMALL.line() + 5;
        next_parent
    }
}

/// The child on the path, and the first few of each kind beside it, in the order tried.
fn some_of(children: &[Child], on_the_path: Placement) -> Vec<&Child> {
    let mut taken = [0; 2];
    let has_room = |child: &&Child| {
        let is_beside = child.placement != on_the_path;
        taken[usize::from(child.is_cut)] += usize::from(is_beside);
        !is_beside || taken[usize::from(child.is_cut)] <= OF_EACH_KIND
    };
    children.iter().filter(has_room).collect()
}
