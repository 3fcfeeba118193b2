//! What `striker` weighs in a plan.

use std::str::FromStr;

use balok_core::Rules;
use fearless_simd::prelude::*;

use super::boards::Lanes;
use crate::names;
use crate::names::NameError;
use crate::striker::Goal;

macro_rules! aspects {
    ($($(#[$doc:meta])+ $aspect:ident = $name:literal,)+) => {
        /// One count that describes a plan: of its moves, added up, or of the board at its end.
        ///
        /// The board's shape is counted as if T pieces had filled its slots and cleared their rows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Aspect {
            $($(#[$doc])+ $aspect,)+
        }

        impl Aspect {
            /// Every aspect.
            pub const ALL: &[Self] = &[$(Self::$aspect,)+];

            /// The name in bot files and JSON.
            pub fn name(self) -> &'static str {
                [$($name,)+][self as usize]
            }
        }
    };
}

aspects! {
    /// Rows sent.
    Attack = "attack",
    /// Rows sent, each times the number of pieces that come before it.
    Delay = "delay",
    /// Clears of one to three rows with no spin.
    PlainClears = "plain_clears",
    /// The rows in those clears.
    PlainRows = "plain_rows",
    /// Clears of four rows.
    Quads = "quads",
    /// Clears by a mini spin.
    Minis = "minis",
    /// Clears of one row by a full spin.
    SpinSingles = "spin_singles",
    /// Clears of two rows by a full spin.
    SpinDoubles = "spin_doubles",
    /// Clears of three rows by a full spin.
    SpinTriples = "spin_triples",
    /// Clears that follow a clear.
    Combos = "combos",
    /// T pieces that clear nothing by a spin.
    WastedTs = "wasted_ts",
    /// After each move, the rows of the stack above the eighth, which garbage could push out.
    Exposure = "exposure",
    /// 1 if the next difficult clear earns the bonus.
    BackToBack = "back_to_back",
    /// 1 if a T is held.
    HeldT = "held_t",
    /// 1 if an I is held.
    HeldI = "held_i",
    /// The highest column.
    Height = "height",
    /// The square of the rows by which the middle four columns pass half the board, once the garbage
    /// that is on its way has risen.
    Danger = "danger",
    /// Slots in which a T would spin and clear no row yet.
    OpenSlots = "open_slots",
    /// Slots in which it would clear one.
    SingleSlots = "single_slots",
    /// Slots in which it would clear two.
    DoubleSlots = "double_slots",
    /// Slots in which it would clear three.
    TripleSlots = "triple_slots",
    /// With a slot, the pieces to go until a T, by the queue and the bag.
    SlotWait = "slot_wait",
    /// Covered empty cells that are open to the sky from one side.
    Overhangs = "overhangs",
    /// The other covered empty cells.
    Cavities = "cavities",
    /// Rows with a covered empty cell.
    HoleRows = "hole_rows",
    /// The cells on each column's highest hole, up to six a column.
    Cover = "cover",
    /// The cells on the highest holes of all.
    TopCover = "top_cover",
    /// Changes between filled and empty along the rows.
    RowChanges = "row_changes",
    /// Runs of empty cells that are covered.
    Roofs = "roofs",
    /// The steps between neighbouring columns, leaving out the well, which is the lowest column.
    Bumps = "bumps",
    /// The squares of those steps.
    Cliffs = "cliffs",
    /// The depth past one row of every other column that is lower than both its neighbours.
    Crevices = "crevices",
    /// The rows, up to four, that an I in the well would clear.
    ReadyRows = "ready_rows",
    /// 1 if the well is at a wall.
    WellAtWall = "well_at_wall",
    /// 1 if the well is one column from a wall.
    WellNearWall = "well_near_wall",
    /// How many more cells lie on one colour of a chessboard than on the other.
    Parity = "parity",
    /// Clears by a spin of another piece than the T. They also count as minis or full spins.
    OtherSpins = "other_spins",
    /// The clears of the back-to-back run so far, up to the four from which it surges.
    Chain = "chain",
    /// The rows that the run would send if it ended.
    Surge = "surge",
    /// The clears of a combo that is still going.
    OpenCombo = "open_combo",
    /// Rows of garbage that the plan lets rise.
    Risen = "risen",
    /// Points for clears, at level 1.
    Points = "points",
    /// In a race, 20 less the pieces that come before the one that ends it. Otherwise 0.
    Finish = "finish",
    /// In a race, the key presses of the first move, without its drop.
    Keys = "keys",
    /// In a race, 1 if the first move leaves more covered cells than there were.
    Covering = "covering",
    /// Rows of garbage cleared.
    Dug = "dug",
    /// In a dig, the empty cells of the rows that cover the highest hole.
    FirstGaps = "first_gaps",
    /// The same for the next hole, once those rows are gone.
    SecondGaps = "second_gaps",
    /// The same for the third hole.
    ThirdGaps = "third_gaps",
    /// The same for the fourth and the fifth.
    LaterGaps = "later_gaps",
    /// The runs of empty cells along all those rows.
    GapRuns = "gap_runs",
    /// The number of those rows.
    CoveringRows = "covering_rows",
}

impl Aspect {
    /// Whether it is worth tuning under some rules, for their goal.
    pub fn matters_under(self, rules: Rules) -> bool {
        let is_among = |first: Self, last: Self| (first as u8..=last as u8).contains(&(self as u8));
        let is_of_the_stack = is_among(Self::HeldT, Self::Danger)
            || is_among(Self::Overhangs, Self::Parity)
            || is_among(Self::Finish, Self::Covering);
        match Goal::of(rules) {
            Some(Goal::Sprint) => is_of_the_stack,
            Some(Goal::Dig) => is_of_the_stack || is_among(Self::Dug, Self::CoveringRows),
            Some(Goal::Points) => is_among(Self::PlainClears, Self::Parity) || self == Self::Points,
            _ if rules.counts_runs() => is_among(Self::Attack, Self::Risen),
            _ => is_among(Self::Attack, Self::Parity),
        }
    }
}

pub(crate) const ASPECT_COUNT: usize = Aspect::ALL.len();

impl FromStr for Aspect {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        names::find("aspect", text, Self::ALL, Self::name)
    }
}

/// Takes counts as they are measured: to weigh them in the search, or to keep them for a reader.
pub(crate) trait Counter {
    fn add(&mut self, aspect: Aspect, count: i32);
}

pub(crate) type Counts = [i32; ASPECT_COUNT];

impl Counter for Counts {
    fn add(&mut self, aspect: Aspect, count: i32) {
        self[aspect as usize] += count;
    }
}

pub(super) struct WeightedSum<'a> {
    pub(super) weights: &'a Counts,
    pub(super) sum: i32,
}

impl Counter for WeightedSum<'_> {
    #[inline(always)]
    fn add(&mut self, aspect: Aspect, count: i32) {
        self.sum += self.weights[aspect as usize] * count;
    }
}

/// A [`Counter`] for many boards at once.
pub(super) trait LaneCounter<S: Simd> {
    fn add(&mut self, aspect: Aspect, counts: Lanes<S>);
}

/// A negative sum wraps round, as an `i32` does.
pub(super) struct LaneSums<'a, S: Simd> {
    pub(super) weights: &'a Counts,
    pub(super) sums: Lanes<S>,
}

impl<S: Simd> LaneCounter<S> for LaneSums<'_, S> {
    #[inline(always)]
    fn add(&mut self, aspect: Aspect, counts: Lanes<S>) {
        self.sums += counts * self.weights[aspect as usize].cast_unsigned();
    }
}

/// Passes on the counts of the first board alone.
pub(super) struct FirstLane<'a>(pub(super) &'a mut dyn Counter);

impl<S: Simd> LaneCounter<S> for FirstLane<'_> {
    #[inline(always)]
    fn add(&mut self, aspect: Aspect, counts: Lanes<S>) {
        self.0.add(aspect, counts.as_slice()[0].cast_signed());
    }
}
