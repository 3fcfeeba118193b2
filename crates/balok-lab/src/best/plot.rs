//! Bots' shares of the best, against the depth.

use std::ops::RangeInclusive;

use super::{BotShare, Shares};
use crate::chart::{Axis, chart};

/// Bots stand so far apart at one depth, so that no interval hides another.
const APART: f64 = 0.08;

/// Each named bot's share against the depth as an SVG file, with a bar over each interval. After the
/// title come those of the two axes.
pub fn shares_svg(
    title: &str,
    [depth, share]: [&str; 2],
    bots: &[String],
    by_depth: &[Shares],
) -> String {
    let points = |bot: usize| {
        let aside = APART * (bot as f64 - (bots.len() - 1) as f64 / 2.0);
        let at_depth = |shares: &Shares| {
            let BotShare { share, interval, .. } = shares.bots[bot].clone();
            // The line goes down to one end of the interval, up to the other, and back.
            let (low, high) = interval.map(RangeInclusive::into_inner).unzip();
            let x = shares.depth as f64 + aside;
            [share, low, high, share].into_iter().flatten().map(move |y| (x, 100.0 * y))
        };
        by_depth.iter().flat_map(at_depth).collect()
    };
    let deepest = by_depth.last().map_or(0, |it| it.depth) as f64;
    chart(
        title,
        &Axis { title: depth, logarithmic: false, range: 0.5..deepest + 0.5 },
        &Axis { title: share, logarithmic: false, range: 0.0..100.0 },
        &bots.iter().enumerate().map(|(at, name)| (&name[..], points(at))).collect::<Vec<_>>(),
    )
}
