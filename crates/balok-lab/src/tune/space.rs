//! The weights that are being tuned: how a point of the distribution becomes a bot.

use balok_bots::{Bot, Criterion, Evaluator, Feature, Method};
use balok_core::{Board, Randomizer, Size};

use super::distribution::{Point, normalised};

/// The features of the strongest published bots.
const USUAL_FEATURES: [Feature; 9] = [
    Feature::LandingHeight,
    Feature::ErodedCells,
    Feature::RowTransitions,
    Feature::ColumnTransitions,
    Feature::Holes,
    Feature::Wells,
    Feature::HoleDepth,
    Feature::RowsWithHoles,
    Feature::Diversity,
];

/// The moves that show how much each feature varies.
const SAMPLED_MOVES: usize = 300;

pub(super) struct Space {
    /// A weighted bot, whose weights are replaced.
    pattern: Bot,
    /// For each feature, the unit that a point measures it in. With these, a step along any axis
    /// changes about as many moves, though one feature counts holes and another squares of heights.
    units: Vec<f64>,
}

impl Space {
    /// The usual features, which are of like sizes as they are.
    pub(super) fn usual() -> Self {
        let weights =
            Evaluator::of_weights(USUAL_FEATURES.map(|it| (it, 1.0))).expect("1 is a weight");
        Self { pattern: Bot::new("tuned", Method::Evaluator(weights)), units: vec![1.0; 9] }
    }

    /// That of a bot's own features, if it weighs any and fits the size.
    pub(super) fn of(bot: &Bot, size: Size) -> Option<Self> {
        let pattern = Bot::new("tuned", bot.method().clone());
        let count = pattern.method().criteria().len();
        pattern.clone().with_weights(&vec![1.0; count]).filter(|_| count > 0)?;
        pattern.check_size(size).ok()?;
        Some(Self { units: spreads(&pattern, size), pattern })
    }

    pub(super) fn dimensions(&self) -> usize {
        self.units.len()
    }

    pub(super) fn fits(&self, size: Size) -> bool {
        self.pattern.check_size(size).is_ok()
    }

    /// Where the pattern's own weights lie.
    pub(super) fn start(&self) -> Point {
        let weights = self.pattern.method().criteria().into_iter().filter_map(Criterion::weight);
        weights.zip(&self.units).map(|(weight, unit)| weight * unit).collect()
    }

    /// A point as weights of a readable size. Those of large features get more decimals.
    pub(super) fn bot(&self, point: &Point) -> Bot {
        let weight = |(value, unit): (f64, &f64)| {
            let steps = (0..unit.log10().ceil().clamp(0.0, 4.0) as u32)
                .fold(1000.0, |steps, _| steps * 10.0);
            (value / unit * (10.0 * steps)).round() / steps
        };
        let weights: Vec<f64> =
            normalised(point.clone()).into_iter().zip(&self.units).map(weight).collect();
        self.pattern.clone().with_weights(&weights).expect("there is a weight for each feature")
    }
}

/// For each feature, how far a placement typically is from the bot's choice.
fn spreads(bot: &Bot, size: Size) -> Vec<f64> {
    let criteria = bot.method().criteria();
    let (mut board, mut distances, mut count) =
        (Board::empty(size), vec![0.0; criteria.len()], 0.0);
    for piece in Randomizer::uniform(0, 0).take(SAMPLED_MOVES) {
        let decision = bot.decide(&board, piece);
        let Some(choice) = decision.choice() else {
            board = Board::empty(size);
            continue;
        };
        for candidate in decision.candidates() {
            for (distance, it) in distances.iter_mut().zip(&criteria) {
                *distance += (it.value(candidate) - it.value(&decision.candidates()[choice])).abs();
            }
            count += 1.0;
        }
        board = decision.board_after(choice);
    }
    distances
        .into_iter()
        .map(|distance| if distance > 0.0 { distance / count } else { 1.0 })
        .collect()
}
