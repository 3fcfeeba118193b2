//! How near a board is to topping out. Any measure gives the right mean, and one that follows the true
//! risk gives it sooner.

use balok_bots::training::{LOG_STEPS, Thinker, is_roomy, rows_with_holes};
use balok_bots::{Bot, Engine, Kernel};
use balok_core::Board;

/// What an [`Estimator`](crate::Estimator) sorts boards by. Two estimates that go by different
/// measures check each other.
///
/// Where there is no model of `survivor` for the width, the shape stands in for the risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Danger {
    /// The stack's height plus its rows with holes. It is the cheapest.
    Height,
    /// The same with the mean height and the bumps. Nothing in it is learned either.
    Shape,
    /// The risk that a model of `survivor` sees.
    Risk,
    /// Half the shape, and half the risk.
    Mixed,
}

impl Danger {
    /// Every measure.
    pub const ALL: &[Self] = &[Self::Height, Self::Shape, Self::Risk, Self::Mixed];

    /// Its name in flags and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Height => "height",
            Self::Shape => "shape",
            Self::Risk => "risk",
            Self::Mixed => "mixed",
        }
    }

    /// On a roomy board the way to the top is so long that only the best measure finds it.
    pub(super) fn usual_for(engine: &Engine) -> Self {
        match engine.thinker() {
            _ if is_roomy(engine.size()) => Self::Mixed,
            Some(_) => Self::Risk,
            None => Self::Height,
        }
    }
}

/// Danger is counted in so many steps to a level.
pub(super) const STEPS_A_LEVEL: i32 = 100;

pub(super) struct Gauge<'a> {
    engine: &'a Engine,
    pub(super) danger: Danger,
    /// For a bot that has no model of its own.
    survivor: Option<Engine>,
}

impl<'a> Gauge<'a> {
    pub(super) fn new(engine: &'a Engine, danger: Danger) -> Self {
        let survivor = || {
            Engine::new(
                &Bot::built_in("survivor").expect("it is built in"),
                engine.size(),
                Kernel::Auto,
            )
        };
        Self {
            engine,
            danger,
            survivor: matches!(danger, Danger::Risk | Danger::Mixed).then(survivor),
        }
    }

    /// The model that it goes by, if any.
    pub(super) fn thinker(&self) -> Option<Thinker<'_>> {
        self.survivor.as_ref().and_then(|it| self.engine.thinker().or(it.thinker()))
    }

    pub(super) fn read(&self, thinker: Option<Thinker<'_>>, board: &Board) -> i32 {
        match (self.danger, thinker) {
            (Danger::Height, _) => burden(board) as i32 * STEPS_A_LEVEL,
            (Danger::Risk, Some(thinker)) => {
                let above_the_model = board.stack_height().saturating_sub(thinker.size().height());
                (thinker.log_risk(board).div_euclid(LOG_STEPS) + above_the_model as i32)
                    * STEPS_A_LEVEL
            }
            (Danger::Mixed, Some(thinker)) => {
                (shape(board) + thinker.log_risk(board) * STEPS_A_LEVEL / LOG_STEPS) / 2
            }
            _ => shape(board),
        }
    }
}

/// The stack's height, where a row with a hole counts twice, since it cannot go until it is dug out.
pub(crate) fn burden(board: &Board) -> usize {
    board.stack_height() + rows_with_holes(board) as usize
}

/// The weights were found by trial, on `dt20`.
fn shape(board: &Board) -> i32 {
    let (width, height) = (board.size().width(), |x| board.column_height(x));
    let area: usize = (0..width).map(height).sum();
    let bumps: usize = (1..width).map(|x| height(x).abs_diff(height(x - 1))).sum();
    let hole_rows = rows_with_holes(board) as usize;
    (100 * area / width + 100 * hole_rows + 50 * board.stack_height() + 10 * bumps) as i32
}
