//! Figures as PNG, for editors that take no SVG.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

/// What printers ask for.
const DOTS_PER_INCH: f32 = 300.0;
const SVG_UNITS_PER_INCH: f32 = 96.0;
/// The text of an A4 page, in the units of an SVG.
const PAGE_WIDTH: f32 = 600.0;
const INCHES_PER_METRE: f32 = 39.37;

/// No font of the system is used, so a figure is the same everywhere. `fonts/README.md` has the credit.
const FONTS: [&[u8]; 2] =
    [include_bytes!("../../fonts/Arimo-Regular.ttf"), include_bytes!("../../fonts/Arimo-Bold.ttf")];

pub(super) fn from_svg(svg: &str) -> Result<Vec<u8>> {
    let font = &FontdbResolver::new(fonts);
    let tree =
        Tree::from_str(svg, &Options::default(), &Resolvers { font, ..Resolvers::default() })
            .context("cannot read the figure")?;
    // A wide chart is shrunk to fit the page.
    let scale = DOTS_PER_INCH / SVG_UNITS_PER_INCH * (PAGE_WIDTH / tree.size().width()).min(1.0);
    let [width, height] = [tree.size().width(), tree.size().height()].map(|it| (it * scale) as u32);
    let mut picture = Pixmap::new(width, height).context("the figure is too large for a PNG")?;
    picture.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut picture.as_mut());
    encode(&picture).context("cannot make a PNG of the figure")
}

fn fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    FONTS.iter().for_each(|font| fonts.load_font_data(font.to_vec()));
    fonts.set_sans_serif_family("Arimo");
    fonts
}

/// The file states its resolution, so that a word processor gives it the width of the SVG.
fn encode(picture: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    let per_metre = (DOTS_PER_INCH * INCHES_PER_METRE).round() as u32;
    let resolution =
        png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter };
    encoder.set_pixel_dims(Some(resolution));
    let colours: Vec<u8> =
        picture.pixels().iter().flat_map(|it| [it.red(), it.green(), it.blue()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&colours)?;
    writer.finish()?;
    Ok(file)
}
