//! Line charts in SVG.

use balok_core::printable;
use plotters::prelude::*;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
pub(crate) const COLOURS: [RGBColor; 8] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x99, 0x99, 0x99),
    RGBColor(0x00, 0x00, 0x00),
];
pub(crate) const FONT: &str = "sans-serif";

/// One side of a chart.
pub(crate) struct Axis<'a> {
    pub(crate) title: &'a str,
    /// Whether the points hold powers of ten, and not the values themselves.
    pub(crate) logarithmic: bool,
    pub(crate) range: std::ops::Range<f64>,
}

impl Axis<'_> {
    pub(crate) fn label(&self, at: f64) -> String {
        match self.logarithmic {
            true if at.fract() == 0.0 => abbreviated(10_f64.powf(at).round()),
            true => String::new(),
            false => abbreviated(at),
        }
    }

    pub(crate) fn labels(&self) -> usize {
        let whole_numbers = (self.range.end - self.range.start) as usize + 1;
        if self.logarithmic { whole_numbers } else { whole_numbers.min(10) }
    }
}

/// Plain digits or a power of ten, which read the same in every language. "M" would not: in Indonesian
/// it is a thousand million.
fn abbreviated(value: f64) -> String {
    if value >= 1e6 { format!("{value:e}") } else { ((value * 100.0).round() / 100.0).to_string() }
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
            .caption(printable(title), (FONT, 22))
            .margin(20)
            .x_label_area_size(50)
            .y_label_area_size(70)
            .build_cartesian_2d(x.range.clone(), y.range.clone())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.1))
            .label_style((FONT, 16))
            .x_desc(printable(x.title))
            .y_desc(printable(y.title))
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
            legend.draw(&Text::new(printable(name), (32, top - 6), (FONT, 17)))?;
        }
        Ok(page.present()?)
    };
    draw().expect("drawing into a string does not fail");
    svg
}
