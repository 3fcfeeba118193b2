//! A decision's trials as cards: where each one is, its figures, and what it loses on.

use std::ops::Range;

use balok_bots::Share;
use balok_core::{Board, Piece, Placement, Rotation, Size};

use super::Subject;
use super::board::Scene;
use super::grid::{Card, Frame, Grid, Scale};
use crate::moves::{telling_row, way};

/// A place where the piece was tried.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Trial {
    piece: Piece,
    rotation: Rotation,
    column: usize,
    /// `None` if the decision has nothing there, as when the piece would rest too high.
    pub(super) candidate: Option<usize>,
}

/// What a grid of trials is to show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Every sweep, small and without words.
    Overview,
    /// One sweep, whose trials meet its winner.
    Sweep,
    /// The sweeps' winners, which meet the choice.
    Final,
    /// Two trials, large. The first is the better.
    Pair,
}

/// The rows where something happens on any of some boards, so that cells can be large.
pub(super) fn busy_rows(size: Size, moves: &[(&Board, Option<Placement>)]) -> (Size, Range<usize>) {
    let (mut lowest, mut highest) = (size.height(), 0);
    for &(board, placement) in moves {
        let surface = (0..size.width()).map(|x| board.column_height(x));
        let piece = placement.iter().flat_map(|it| [it.y(), it.y() + it.shape().height()]);
        for y in surface.chain(piece) {
            (lowest, highest) = (lowest.min(y), highest.max(y));
        }
    }
    // A spare row on top, unless that would be one above the board.
    let end = (highest + 1).max(4).min(size.height()).max(highest);
    (size, lowest.saturating_sub(2).min(end.saturating_sub(4))..end)
}

impl Subject<'_> {
    pub(super) fn trial(&self, candidate: usize) -> Trial {
        let placement = self.decision.candidates()[candidate].placement;
        let (piece, rotation) = (placement.piece(), placement.rotation());
        Trial { piece, rotation, column: placement.column(), candidate: Some(candidate) }
    }

    /// The trial that the reader asks about.
    pub(super) fn asked(&self) -> Option<Trial> {
        let (question, piece) = (self.question?, self.decision.piece());
        let rotation = Rotation::new(question.rotation.turns() % piece.rotations().len());
        let missing = Trial { piece, rotation, column: question.column, candidate: None };
        Some(question.candidate.map_or(missing, |candidate| self.trial(candidate)))
    }

    /// One rotation's trials from left to right, with the straight drops that rest too high.
    pub(super) fn sweep(&self, piece: Piece, rotation: Rotation) -> Vec<Trial> {
        let (decision, board) = (self.decision, self.decision.board());
        let mut trials: Vec<Trial> = (0..decision.candidates().len())
            .map(|candidate| self.trial(candidate))
            .filter(|trial| (trial.piece, trial.rotation) == (piece, rotation))
            .collect();
        if decision.position().rules().drops_only() {
            for column in 0..=board.size().width() - piece.shape(rotation).width() {
                if board.drop_piece(piece, rotation, column).is_none() {
                    let place = trials.iter().take_while(|trial| trial.column < column).count();
                    trials.insert(place, Trial { piece, rotation, column, candidate: None });
                }
            }
        }
        trials
    }

    /// The rows that every picture of a trial shows.
    pub(super) fn trial_rows(&self) -> (Size, Range<usize>) {
        let (decision, board) = (self.decision, self.decision.board());
        let placements = decision.candidates().iter().map(|it| Some(it.placement)).chain([None]);
        busy_rows(decision.size(), &placements.map(|it| (board, it)).collect::<Vec<_>>())
    }

    /// `best` is the candidate that wins among them, if any fits.
    pub(super) fn grid(&self, trials: &[Trial], best: Option<usize>, layout: Layout) -> Grid {
        let (narrator, decision) = (self.narrator, self.decision);
        let shares = self.shares(trials, layout);
        let places: Vec<_> = trials.iter().map(|&trial| self.place(trial, layout)).collect();
        // A line that is blank on every card is left out.
        let lines: Vec<usize> = (0..PLACE_HEADINGS.len())
            .filter(|&line| places.iter().any(|place| !place[line].is_empty()))
            .collect();

        let mut headings: Vec<String> =
            lines.iter().map(|&line| narrator.say(PLACE_HEADINGS[line], &[])).collect();
        headings.extend(narrator.headings(decision));
        headings.extend(shares.iter().map(|share| self.share_heading(share)));

        let mut cards = Vec::new();
        for (at, (&trial, place)) in trials.iter().zip(&places).enumerate() {
            let mut card = self.card(trial, best, layout);
            card.lost_on = card.lost_on.map(|figure| lines.len() + figure);
            card.values.splice(0..0, lines.iter().map(|&line| place[line].clone()));
            card.values.extend(shares.iter().map(|share| narrator.number(share.values[at])));
            cards.push(card);
        }
        let scale = match layout {
            Layout::Overview => Scale::SMALL,
            Layout::Sweep | Layout::Final => Scale::MEDIUM,
            Layout::Pair => Scale::LARGE,
        };
        Grid::new(headings, cards, self.trial_rows(), scale)
    }

    /// The weighted terms on which a pair differs.
    pub(super) fn shares(&self, trials: &[Trial], layout: Layout) -> Vec<Share<'_>> {
        match (layout, trials) {
            (
                Layout::Pair,
                &[Trial { candidate: Some(a), .. }, Trial { candidate: Some(b), .. }],
            ) => self.decision.shares(a, b),
            _ => Vec::new(),
        }
    }

    fn share_heading(&self, share: &Share<'_>) -> String {
        let weight = self.narrator.language().numeral(share.criterion.weight().unwrap_or_default());
        let what = self.narrator.criterion(share.criterion);
        self.narrator.say("figure-term", &[("what", &what), ("weight", &weight)])
    }

    /// A value for each of the [`PLACE_HEADINGS`], which is blank where it would tell nothing.
    fn place(&self, trial: Trial, layout: Layout) -> [String; 5] {
        let position = self.decision.position();
        // A sweep's heading names its piece and rotation.
        let stands_alone = matches!(layout, Layout::Final | Layout::Pair);
        let landing = trial.candidate.map(|at| self.decision.candidates()[at].landing());
        let way = landing.map(|landing| way(position.board(), landing));
        [
            (stands_alone && position.rules().has_hold()).then(|| trial.piece.to_string()),
            stands_alone.then(|| trial.rotation.to_string()),
            Some(trial.column.to_string()),
            landing.and_then(|it| telling_row(position, it)).map(|row| row.to_string()),
            (way.filter(|&way| way != "drop" || !position.rules().drops_only()))
                .map(|way| self.narrator.say("figure-way", &[("way", &way)])),
        ]
        .map(Option::unwrap_or_default)
    }

    /// A trial's card, with only its figures for values.
    fn card(&self, trial: Trial, best: Option<usize>, layout: Layout) -> Card {
        let (narrator, decision) = (self.narrator, self.decision);
        let placement = trial.candidate.map(|at| decision.candidates()[at].placement);
        let is_asked = self.asked() == Some(trial);
        let label = match trial.candidate {
            _ if is_asked => Some("figure-asked"),
            None => None,
            _ if layout == Layout::Overview => None,
            own if own == best && best == decision.choice() && layout != Layout::Sweep => {
                Some("figure-choice")
            }
            own if own == best => Some("figure-winner"),
            own if own == decision.runner_up() && layout != Layout::Sweep => {
                Some("figure-runner-up")
            }
            _ => None,
        };
        let label = label.map(|id| narrator.say(id, &[])).unwrap_or_default();
        let mut card = Card::new(label, Scene::Cells(*decision.board(), placement));
        card.frame = is_asked.then_some(Frame::Dashed);
        let Some(own) = trial.candidate else {
            // A program is no search, so a place that it does not name may well fit.
            if decision.board().drop_piece(trial.piece, trial.rotation, trial.column).is_none() {
                card.note = narrator.say("figure-too-high", &[]);
            }
            return card;
        };
        card.values = narrator.figures(decision, own);
        let rival = if layout == Layout::Pair { best } else { decision.beaten_by(own) };
        let Some(rival) = rival.filter(|_| best != Some(own)) else {
            return Card { frame: Some(Frame::Thick), ..card };
        };
        card.lost_on = narrator.deciding_heading(decision, rival, own);
        if layout != Layout::Overview {
            card.note = narrator.loss(decision, rival, own);
        } else if decision.sweep_winner(trial.piece, trial.rotation) == Some(own) {
            card.frame = Some(Frame::Thin);
        }
        card
    }
}

/// What tells one trial from another.
const PLACE_HEADINGS: [&str; 5] =
    ["figure-piece", "figure-turns", "figure-column", "figure-row", "figure-entry"];
