//! Survival curves.

use crate::Summary;
use crate::chart::{Axis, chart};

/// Survival curves as an SVG file: for each named bot, the share of games still going after so
/// many lines. After the title come those of the two axes.
///
/// The axis of lines is logarithmic where one bot lasts many times as long as another.
pub fn survival_svg(title: &str, [lines, share]: [&str; 2], bots: &[(&str, &Summary)]) -> String {
    let longest = |summary: &Summary| summary.range().map_or(1, |(_, most)| most.max(1)) as f64;
    let ends = || bots.iter().map(|(_, summary)| longest(summary));
    let (first_end, last_end) = (ends().fold(f64::MAX, f64::min), ends().fold(1.0, f64::max));
    let logarithmic = last_end > 10.0 * first_end;
    let place = |lines: f64| if logarithmic { lines.max(1.0).log10() } else { lines };
    let right = if logarithmic { place(last_end).ceil() } else { last_end };
    let curve = |summary: &Summary| {
        let mut points = vec![(0.0, 100.0)];
        let mut survival = summary.survival().peekable();
        while let Some((lines, share)) = survival.next() {
            let (_, before) = points[points.len() - 1];
            // Steps too small to see are merged, so that the file stays small.
            if before - 100.0 * share > 0.2 || survival.peek().is_none() {
                points.extend([before, 100.0 * share].map(|level| (place(lines as f64), level)));
            }
        }
        points
    };
    chart(
        title,
        &Axis { title: lines, logarithmic, range: 0.0..right },
        &Axis { title: share, logarithmic: false, range: 0.0..100.0 },
        &bots.iter().map(|&(name, summary)| (name, curve(summary))).collect::<Vec<_>>(),
    )
}
