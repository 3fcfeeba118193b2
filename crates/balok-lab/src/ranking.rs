//! A chart of many bots, one to a row. Their survival curves would be a tangle.

use std::ops::RangeInclusive;

use balok_core::printable;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::chart::{Axis, COLOURS, FONT};

const ROW: u32 = 24;
const LETTER: u32 = 9;

/// One bot's row in a [ranking](ranking_svg).
#[derive(Clone, Debug, PartialEq)]
pub struct RankedMean {
    /// The bot's name.
    pub name: String,
    /// Its mean lines, if they are known.
    pub mean: Option<f64>,
    /// Their 95% interval. A mean that is only a lower bound has none.
    pub interval: Option<RangeInclusive<f64>>,
}

/// An SVG file with a row for each bot, in the order given: a dot at its mean lines, and a bar over
/// the interval. A mean that has no interval gets a hollow dot.
///
/// The axis, whose title is `lines`, is logarithmic where one mean is many times another.
pub fn ranking_svg(title: &str, lines: &str, bots: &[RankedMean]) -> String {
    let highest = |bot: &RankedMean| bot.interval.as_ref().map(|it| *it.end()).or(bot.mean);
    let least = bots.iter().filter_map(|bot| bot.mean).fold(f64::MAX, f64::min);
    let most = bots.iter().filter_map(highest).fold(1.0, f64::max);
    let logarithmic = most > 30.0 * least.max(1.0);
    let place = |lines: f64| if logarithmic { lines.max(1.0).log10() } else { lines.max(0.0) };
    let right = if logarithmic { place(most).ceil() } else { 1.05 * most };
    let axis = Axis { title: lines, logarithmic, range: 0.0..right };

    let longest_name = bots.iter().map(|bot| bot.name.chars().count()).max().unwrap_or(0) as u32;
    let (names_width, rows) = (20 + LETTER * longest_name, bots.len() as u32);
    let mut svg = String::new();
    let mut draw = || -> Result<(), Box<dyn std::error::Error>> {
        let size = ((names_width + 560).max(850), 140 + ROW * rows);
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&page)
            .caption(printable(title), (FONT, 22))
            .margin(20)
            .x_label_area_size(50)
            .y_label_area_size(names_width)
            .build_cartesian_2d(axis.range.clone(), 0.0..f64::from(rows.max(1)))?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.1))
            .label_style((FONT, 16))
            .disable_y_mesh()
            .disable_y_axis()
            .x_desc(printable(axis.title))
            .x_labels(axis.labels())
            .x_label_formatter(&|&at| axis.label(at))
            .draw()?;
        let name_style = TextStyle::from((FONT, 18)).pos(Pos::new(HPos::Right, VPos::Center));
        for (RankedMean { name, mean, interval }, row) in bots.iter().zip((0..rows).rev()) {
            let at = |x: f64| chart.backend_coord(&(x, f64::from(row) + 0.5));
            let (left, y) = at(0.0);
            page.draw(&Text::new(printable(name), (left - 10, y), name_style.clone()))?;
            page.draw(&PathElement::new([(left, y), at(right)], BLACK.mix(0.1)))?;
            if let Some(interval) = interval {
                let ends = [interval.start(), interval.end()].map(|&end| at(place(end)));
                page.draw(&PathElement::new(ends, COLOURS[0].stroke_width(3)))?;
            }
            if let Some(mean) = *mean {
                let dot = if interval.is_some() { COLOURS[0].filled() } else { COLOURS[0].into() };
                page.draw(&Circle::new(at(place(mean)), 4, dot))?;
            }
        }
        Ok(page.present()?)
    };
    draw().expect("drawing into a string does not fail");
    svg
}
