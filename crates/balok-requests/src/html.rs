//! A report as a page that stands by itself, and prints on A4.

use balok_coach::{Language, Panel, Part};
use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = "
@page { size: A4; margin: 16mm 20mm }
body { max-width: 600px; margin: 1.5em auto; padding: 0 1em; color: #1f2933; background: #fff;
  font: 14px/1.4 Arial, Helvetica, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 20px; margin: 0 0 .5em }
h2 { font-size: 15px; margin: 1.2em 0 .3em; break-after: avoid }
p { margin: .4em 0 }
pre { background: #eef1f4; padding: .6em; white-space: pre-wrap }
table { border-collapse: collapse; margin: .6em 0; overflow-wrap: normal }
th, td { padding: .15em .6em; border-bottom: 1px solid #d9dee3 }
svg { display: block; max-width: 100%; height: auto }
section, figure { margin: 0; break-inside: avoid }
article + article { margin-top: 3em; break-before: page }
@media print { body, article + article { margin: 0 auto; padding: 0 } }
";

/// Some articles, each a title and its parts. Each begins on a new sheet of paper.
pub fn page(language: Language, articles: &[(String, Vec<Part>)]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { @if let Some((title, _)) = articles.first() { (title) } }
                style { (PreEscaped(STYLE)) }
            }
            body {
                @for (title, parts) in articles {
                    article { h1 { (title) } (PreEscaped(fragment(parts))) }
                }
            }
        }
    };
    page.into_string() + "\n"
}

/// The same with no page round it, as for a notebook.
pub fn fragment(parts: &[Part]) -> String {
    // A heading stays on one sheet with what it heads, if that fits.
    let sections = parts.chunk_by(|_, next| !matches!(next, Part::Heading(_)));
    let fragment = html! {
        @for parts in sections {
            @if let Part::Heading(_) = parts[0] {
                section { @for part in parts { (markup(part)) } }
            } @else {
                @for part in parts { (markup(part)) }
            }
        }
    };
    fragment.into_string()
}

fn markup(part: &Part) -> Markup {
    let side = |mark| if mark == '<' { "text-align: left" } else { "text-align: right" };
    html! {
        @match part {
            Part::Heading(text) => h2 { (text) },
            Part::Text(text) => p { (text) },
            Part::Verbatim(text) => pre { (text) },
            Part::Boards(panels) => figure { (PreEscaped(Panel::svg(panels))) },
            Part::Table(sides, rows) => table {
                @for (number, row) in rows.iter().enumerate() {
                    tr {
                        @for (cell, mark) in row.iter().zip(sides.chars()) {
                            @if number == 0 { th style=(side(mark)) { (cell) } }
                            @else { td style=(side(mark)) { (cell) } }
                        }
                    }
                }
            },
        }
    }
}
