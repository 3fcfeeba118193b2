//! The `priority` bot on all placements at once: each priority keeps only its best lanes.

use fearless_simd::prelude::*;

use super::lanes::{LandingRows, Lanes, Shapes};
use super::table::Slot;
use crate::fast::bits::{look_up_in, ones_where};
use crate::fast::row::{LANES, Part, PerLane};
use crate::greedy::Feature;
use crate::greedy::Priority;

/// One byte for each lane, of which more is better and 0 is kept for lanes that are out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Lines,
    NearFull,
    /// Those two together, as the default order has them, which saves a round of the leaders.
    LinesThenNearFull,
    NewHoles,
    Depth,
}

const KEYS: usize = 5;

/// One slot's lanes.
pub(super) struct Leaders {
    keys: [PerLane; KEYS],
    /// All ones in the lanes that are still in.
    alive: PerLane,
}

#[derive(Debug)]
pub(super) struct Tables {
    pub(super) order: Vec<Key>,
}

impl Tables {
    /// Gives `None` if a priority compares anything but what the keys stand for.
    pub(super) fn new(priorities: &[Priority]) -> Option<Self> {
        let mut order = Vec::new();
        for priority in priorities {
            order.push(match (priority.features(), priority.wants_more()) {
                ([Feature::Lines], true) => Key::Lines,
                ([Feature::NearFull, Feature::NearFullRows], true) => Key::NearFull,
                ([Feature::NewHoles], false) => Key::NewHoles,
                ([Feature::Depth], true) => Key::Depth,
                _ => return None,
            });
        }
        if let Some(at) = order.windows(2).position(|pair| pair == [Key::Lines, Key::NearFull]) {
            order.splice(at..at + 2, [Key::LinesThenNearFull]);
        }
        Some(Self { order })
    }

    /// Drops one part of a slot's placements, and works out their keys.
    #[inline(always)]
    pub(super) fn enter<S: Simd>(&self, lanes: &Lanes, slot: &mut Slot<'_, S>, part: Part<S>) {
        let Slot { stack, piece, drops, leaders: Leaders { keys, alive }, .. } = slot;
        let lanes = &lanes.pieces[*piece as usize];
        let landing = lanes.shapes.land(stack, part);
        drops.keep(part, &landing);
        part.keep(landing.fits, alive);
        fill_keys(&lanes.shapes, &landing, part, keys);
    }
}

impl Default for Leaders {
    #[inline(always)]
    fn default() -> Self {
        Self { keys: [PerLane::zero(); KEYS], alive: PerLane::zero() }
    }
}

impl Leaders {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.alive = PerLane::zero();
    }

    /// Puts out every lane but those with the most of a key.
    #[inline(always)]
    pub(super) fn keep_best<S: Simd>(&mut self, simd: S, key: Key) {
        let (values, mut best) = (&self.keys[key as usize], S::u8s::splat(simd, 0));
        for part in Part::covering(simd, LANES) {
            best = best.max(part.of(values) & part.of(&self.alive));
        }
        let best = best.reduce_max();
        for part in Part::covering(simd, LANES) {
            let is_best = ones_where::<S>(part.of(values).simd_eq(best));
            part.keep(part.of(&self.alive) & is_best, &mut self.alive);
        }
    }

    /// The first lane that is still in. With none, it is one past the last.
    #[inline(always)]
    pub(super) fn winner<S: Simd>(&self, simd: S) -> usize {
        let mut winners = 0_u64;
        for part in Part::covering(simd, LANES) {
            winners |= part.of(&self.alive).simd_eq(0xff).to_bitmask() << part.first;
        }
        winners.trailing_zeros() as usize
    }
}

#[inline(always)]
fn fill_keys<S: Simd>(
    shapes: &Shapes,
    landing: &LandingRows<S>,
    part: Part<S>,
    keys: &mut [PerLane; KEYS],
) {
    let zero = part.splat(0);
    let (mut unfinished, mut near_full, mut lines) = ([zero; 4], zero, zero);
    for (row, unfinished) in unfinished.iter_mut().enumerate() {
        let cells = part.of(&shapes.row_cells[row]);
        let counts = part.of(&shapes.touches[row]) & !landing.completes[row];
        *unfinished = (landing.fills[row] + cells) & counts;
        near_full = near_full.max(*unfinished);
        lines -= landing.completes[row];
    }
    let mut rows = zero;
    for fill in unfinished {
        rows -= ones_where::<S>(fill.simd_eq(near_full.max(1)));
    }
    let [_, second, third, fourth] = &shapes.row_cells;
    let upper = part.of(third) + part.of(fourth);
    let cell_heights = (landing.y << 2) + part.of(second) + upper + upper + part.of(fourth);
    part.keep(lines + 1, &mut keys[Key::Lines as usize]);
    // At most 15 cells in each of at most 4 rows: 60 ranks, and 0 for a piece that leaves no row.
    let twice = near_full + near_full;
    let nearness = (twice + twice + rows).saturating_sub(4);
    part.keep(nearness + 1, &mut keys[Key::NearFull as usize]);
    let of_lines = look_up_in(&[1, 62, 123, 184, 245, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], lines);
    part.keep(of_lines + nearness, &mut keys[Key::LinesThenNearFull as usize]);
    part.keep(!landing.new_holes(), &mut keys[Key::NewHoles as usize]);
    part.keep(!cell_heights, &mut keys[Key::Depth as usize]);
}
