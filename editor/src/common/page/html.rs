//! A page as one HTML file, which has no scripts and fetches nothing.
//!
//! `maud` escapes every value that it is given, so a row's name stays text.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use voidbreaker_engine::content::Colour;

use super::drawing::{Anchor, DrawnItem, Primitive, SLANT_RADIANS};
use super::{Chart, ChartDrawing, Headline, Page, PageTable, Recipe};
use crate::common::palette;

/// What the names of exported pages end in.
pub const FILE_EXTENSION: &str = "html";
const STYLE: &str = include_str!("page.css");
/// The widths that charts are laid out for. A narrower browser scales them down.
const COLUMN_WIDTH: f32 = 560.0;
const PAGE_WIDTH: f32 = 1132.0;

impl Page {
    pub fn to_html(&self, recipe: &Recipe) -> String {
        let body = html! {
            h1 { (self.title) }
            p.dim { (self.subject) }
            div.headlines { @for headline in &self.headlines { (of_headline(headline)) } }
            @for caveat in &self.caveats { p.caveat { (caveat) } }
            div.charts { @for chart in &self.charts { (of_chart(chart)) } }
            @for table in &self.tables { (of_table(table)) }
            (of_recipe(recipe))
        };
        html_document(&format!("{}: {}", self.title, self.subject), body)
    }
}

/// A whole file in the project's style, with a policy that forbids it scripts and the network.
pub fn html_document(title: &str, body: Markup) -> String {
    let colours = [
        ("sunken", palette::SUNKEN),
        ("panel", palette::PANEL),
        ("outline", palette::OUTLINE),
        ("text", palette::TEXT),
        ("dim", palette::DIM),
        ("accent", palette::ACCENT),
        ("gold", palette::GOLD),
    ];
    let variables = colours.map(|(name, colour)| format!("--{name}:{}", hex(colour))).join(";");
    let page = html! {
        (DOCTYPE)
        html lang="en" style=(variables) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn of_headline(Headline { label, figure, verdict, detail, range, standing }: &Headline) -> Markup {
    html! {
        div {
            div.dim { (label) }
            div style={ "color:" (hex(standing.colour())) } { strong { (figure) } " " (verdict) }
            div { (detail) }
            div.dim { (range) }
        }
    }
}

fn of_chart(chart: &Chart) -> Markup {
    let ChartDrawing { size, items } =
        ChartDrawing::of(chart, if chart.is_wide { PAGE_WIDTH } else { COLUMN_WIDTH });
    html! {
        svg.wide[chart.is_wide] viewBox={ "0 0 " (size.x) " " (size.y) } role="img" aria-label=(chart.title) {
            @for item in &items { (of_item(item)) }
        }
    }
}

fn of_item(DrawnItem { primitive, ink, mark }: &DrawnItem) -> Markup {
    // Finer places would only make the file larger.
    let short = |length: f32| (length * 10.0).round() / 10.0;
    let (colour, opacity) = (hex(ink.colour), Some(ink.opacity).filter(|&opacity| opacity < 1.0));
    let hint = html! {
        @if let Some((hint, link)) = mark.and_then(|mark| Some((mark.hint.as_ref()?, &mark.link))) {
            title { (hint) @if let Some(link) = link { "\nSee " (link) } }
        }
    };
    html! {
        @match primitive {
            Primitive::Rectangle { min, max } => {
                rect x=(short(min.x)) y=(short(min.y)) width=(short(max.x - min.x)) height=(short(max.y - min.y))
                    fill=(colour) opacity=[opacity] { (hint) }
            }
            Primitive::Circle { centre, radius } => {
                circle cx=(short(centre.x)) cy=(short(centre.y)) r=(radius) fill=(colour) opacity=[opacity] { (hint) }
            }
            Primitive::Path { points, width } => {
                polyline points={ @for point in points { (short(point.x)) "," (short(point.y)) " " } }
                    stroke=(colour) stroke-width=(width) opacity=[opacity] {}
            }
            Primitive::Text { at, text, anchor, is_title } => {
                @let (end, degrees) = match anchor {
                    Anchor::Start => ("start", 0.0),
                    Anchor::Middle => ("middle", 0.0),
                    Anchor::End => ("end", 0.0),
                    Anchor::SlantedStart => ("start", SLANT_RADIANS.to_degrees()),
                };
                text.title[*is_title] text-anchor=(end) fill=(colour)
                    transform={ "translate(" (short(at.x)) " " (short(at.y)) ") rotate(" (short(degrees)) ")" } { (text) }
            }
        }
    }
}

fn of_table(table: &PageTable) -> Markup {
    html! {
        h2 { (table.title) }
        div.table {
            table {
                tr { @for heading in &table.headings { th { (heading) } } }
                @for row in &table.rows {
                    tr title=[row.link.as_ref().map(|link| format!("See {link}"))] {
                        @for cell in &row.cells { td { (cell) } }
                    }
                }
            }
        }
    }
}

fn of_recipe(Recipe { command, content, edits }: &Recipe) -> Markup {
    html! {
        h2 { "How this was made" }
        dl {
            dt { "Command" } dd { code { (command) } }
            dt { "Content" } dd { (content) }
            dt { "Edits" }
            dd {
                @for edit in edits { div { code { (edit) } } }
                @if edits.is_empty() { "None" }
            }
            dt { "Program" } dd { "Void Breaker " (env!("CARGO_PKG_VERSION")) }
        }
    }
}
