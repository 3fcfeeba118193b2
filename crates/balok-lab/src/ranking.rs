//! A chart of many bots, one to a row. Their survival curves would be a tangle.

use balok_core::printable;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Summary;
use crate::chart::{Axis, COLOURS, FONT};

const ROW: u32 = 24;
const LETTER: u32 = 9;

/// An SVG file with a row for each named bot, in the order given: a dot at its mean lines, and a bar
/// over the 95% interval. A mean that stopped games make a lower bound has a hollow dot and no bar.
///
/// The axis, whose title is `lines`, is logarithmic where one mean is many times another.
pub fn ranking_svg(title: &str, lines: &str, bots: &[(&str, &Summary)]) -> String {
    let mean = |summary: &Summary| summary.lines().mean();
    let bar = |summary: &Summary| {
        let interval = summary.lines().interval().filter(|_| summary.capped() == 0);
        interval.map_or((mean(summary), mean(summary)), |ends| ends.into_inner())
    };
    let least = bots.iter().map(|(_, summary)| mean(summary)).fold(f64::MAX, f64::min);
    let most = bots.iter().map(|(_, summary)| bar(summary).1).fold(1.0, f64::max);
    let logarithmic = most > 30.0 * least.max(1.0);
    let place = |lines: f64| if logarithmic { lines.max(1.0).log10() } else { lines.max(0.0) };
    let right = if logarithmic { place(most).ceil() } else { 1.05 * most };
    let axis = Axis { title: lines, logarithmic, range: 0.0..right };

    let longest_name = bots.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0) as u32;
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
        for (&(name, summary), row) in bots.iter().zip((0..rows).rev()) {
            let at = |x: f64| chart.backend_coord(&(x, f64::from(row) + 0.5));
            let ((left, y), (low, high)) = (at(0.0), bar(summary));
            let dot = if summary.capped() == 0 { COLOURS[0].filled() } else { COLOURS[0].into() };
            page.draw(&Text::new(printable(name), (left - 10, y), name_style.clone()))?;
            page.draw(&PathElement::new([(left, y), at(right)], BLACK.mix(0.1)))?;
            page.draw(&PathElement::new(
                [at(place(low)), at(place(high))],
                COLOURS[0].stroke_width(3),
            ))?;
            page.draw(&Circle::new(at(place(mean(summary))), 4, dot))?;
        }
        Ok(page.present()?)
    };
    draw().expect("drawing into a string does not fail");
    svg
}
