//! Line charts in SVG.

use plotters::prelude::*;

use crate::Summary;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x00, 0x00, 0x00),
];
const FONT: &str = "sans-serif";

/// One side of a chart.
pub(crate) struct Axis<'a> {
    pub(crate) title: &'a str,
    /// Whether the points hold powers of ten, and not the values themselves.
    pub(crate) logarithmic: bool,
    pub(crate) range: std::ops::Range<f64>,
}

impl Axis<'_> {
    fn label(&self, at: f64) -> String {
        match self.logarithmic {
            true if at.fract() == 0.0 => abbreviated(10_f64.powf(at)),
            true => String::new(),
            false => abbreviated(at),
        }
    }

    fn labels(&self) -> usize {
        if self.logarithmic { (self.range.end - self.range.start) as usize + 1 } else { 10 }
    }
}

fn abbreviated(value: f64) -> String {
    let scales = [(1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (scale, suffix) =
        scales.into_iter().find(|&(scale, _)| value >= scale).unwrap_or((1.0, ""));
    if value >= 1e12 {
        format!("{value:.0e}")
    } else {
        format!("{}{suffix}", (value / scale * 100.0).round() / 100.0)
    }
}

/// Named lines on two axes, with the legend beside them.
pub(crate) fn chart(
    title: &str,
    x: &Axis<'_>,
    y: &Axis<'_>,
    lines: &[(&str, Vec<(f64, f64)>)],
) -> String {
    let mut svg = String::new();
    let longest_name = lines.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0) as u32;
    let mut draw = || -> Result<(), Box<dyn std::error::Error>> {
        let page =
            SVGBackend::with_string(&mut svg, (850 + 8 * longest_name, 500)).into_drawing_area();
        page.fill(&WHITE)?;
        let (left, legend) = page.split_horizontally(790);
        let mut chart = ChartBuilder::on(&left)
            .caption(title, (FONT, 22))
            .margin(20)
            .x_label_area_size(50)
            .y_label_area_size(70)
            .build_cartesian_2d(x.range.clone(), y.range.clone())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.1))
            .label_style((FONT, 16))
            .x_desc(x.title)
            .y_desc(y.title)
            .x_labels(x.labels())
            .y_labels(y.labels())
            .x_label_formatter(&|&at| x.label(at))
            .y_label_formatter(&|&at| y.label(at))
            .draw()?;
        for ((name, points), (index, colour)) in lines.iter().zip((0..).zip(COLOURS.iter().cycle()))
        {
            chart.draw_series(LineSeries::new(points.iter().copied(), colour.stroke_width(2)))?;
            let top = 70 + 24 * index;
            legend.draw(&PathElement::new([(0, top), (24, top)], colour.stroke_width(3)))?;
            legend.draw(&Text::new(*name, (32, top - 6), (FONT, 17)))?;
        }
        Ok(page.present()?)
    };
    draw().expect("drawing into a string does not fail");
    svg
}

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
