//! A bot's plan beside the best one, move by move.

use std::ops::Range;

use balok_bots::{Attempt, BestPlan, DropPlan};
use balok_core::{Board, Placement};

use super::Figure;
use super::board::Scene;
use super::grid::{Card, Frame, Grid, Scale};
use super::series::titled;
use super::sheet::{Font, Sheet};
use super::trials::busy_rows;
use crate::Narrator;

/// So many moves fit across a page.
const MOVES_ABREAST: usize = 4;

impl Narrator {
    /// Figures for a report: each attempt above the best plan, a few moves at a time, and then a small
    /// tree of branch and bound.
    pub fn best_series(&self, best: &BestPlan, attempts: &[Attempt]) -> Vec<Figure> {
        let mut figures = Vec::new();
        let mut add = |name: String, title: String, draw: &dyn Fn(&mut Sheet)| {
            let name = format!("{:02}-{name}", figures.len() + 1);
            figures.push(Figure { name, svg: titled(&title, draw).finish(&title), title });
        };
        for (number, attempt) in (1..).zip(attempts) {
            let longest = best.plan.moves().len().max(attempt.plan.moves().len());
            for first in (0..longest).step_by(MOVES_ABREAST) {
                let end = longest.min(first + MOVES_ABREAST);
                let title = self.say(
                    if end == first + 1 { "figure-beside-best-once" } else { "figure-beside-best" },
                    &[
                        ("bot", &attempt.name),
                        ("best", &self.best_name(best).to_lowercase()),
                        ("first", &(first + 1)),
                        ("last", &end),
                    ],
                );
                add(format!("bot-{number}-moves-{}-{end}", first + 1), title, &|sheet| {
                    self.draw_beside(sheet, best, attempt, first..end);
                });
            }
        }
        if !best.plan.moves().is_empty() {
            add("search-tree".into(), self.say("figure-tree", &[]), &|sheet| {
                self.draw_tree(sheet, best.plan.start(), &best.pieces);
            });
        }
        figures
    }

    fn draw_beside(
        &self,
        sheet: &mut Sheet,
        best: &BestPlan,
        attempt: &Attempt,
        moves: Range<usize>,
    ) {
        let shown = |plan: &DropPlan| -> Vec<(Board, Placement)> {
            plan.steps().take(moves.end).skip(moves.start).collect()
        };
        // Both have the same rows in view, so that their heights compare.
        let all = [shown(&attempt.plan), shown(&best.plan)].concat();
        let all: Vec<_> = all.iter().map(|(board, it)| (board, Some(*it))).collect();
        let (size, rows) = busy_rows(best.plan.start().size(), &all);
        let slip = attempt.slip.map(|slip| slip.at).filter(|at| moves.contains(at));
        let strips =
            [(attempt.name.clone(), &attempt.plan, slip), (self.best_name(best), &best.plan, None)];
        for (name, plan, slip) in strips {
            let card = |(at, (board, placement)): (usize, (Board, Placement))| Card {
                values: vec![
                    placement.piece().to_string(),
                    placement.rotation().to_string(),
                    placement.column().to_string(),
                    plan.up_to(at + 1).lines().to_string(),
                ],
                frame: (slip == Some(at)).then_some(Frame::Dashed),
                ..Card::new(
                    self.say("figure-move", &[("n", &(at + 1))]),
                    Scene::Cells(board, Some(placement)),
                )
            };
            let headings = ["figure-piece", "figure-turns", "figure-column", "figure-rows-so-far"];
            let cards: Vec<Card> = moves.clone().zip(shown(plan)).map(card).collect();
            sheet.heading(&name);
            if cards.is_empty() {
                sheet.paragraph(&self.top_out(plan, best).unwrap_or_default(), Font::BODY);
            } else {
                let headings = headings.map(|id| self.say(id, &[])).to_vec();
                Grid::new(headings, cards, (size, 0..rows.end), Scale::MEDIUM).draw(sheet);
            }
        }
        if slip.is_some() || (attempt.slip.is_none() && moves.start == 0) {
            sheet.paragraph(
                &format!("{} {}", self.best_plan(best), self.attempt(attempt, best)),
                Font::BODY,
            );
        }
    }
}
