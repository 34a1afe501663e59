//! Laying a chart out as plain shapes, which the window paints and a page writes as SVG.

use voidbreaker_engine::math::Vec2;

use super::chart::MarkShape;
use super::scale::AxisScale;
use super::{Chart, ChartAxis, ChartMark, Ink};
use crate::common::{palette, words};

/// The angle of the names over a plot, which would not fit side by side.
pub const SLANT_RADIANS: f32 = -0.9;
/// No font is at hand here, so text is given this much room for each letter.
const LETTER_WIDTH: f32 = 6.4;
/// A name is cut where it would take more than this share of the width.
const NAME_SHARE: f32 = 0.3;
const NUMBERED_HEIGHT: f32 = 150.0;
const ROW_HEIGHT: f32 = 14.0;
/// A plot of few rows spreads them out, as far as this.
const TALLEST_ROW_HEIGHT: f32 = 26.0;
/// The room above the plot for its title, and as much again for its legend.
const TITLE_HEIGHT: f32 = 19.0;
const GAP: f32 = 6.0;
/// A plot of more rows than this may not fit in view.
const LONG_LIST_ROWS: usize = 16;

/// Which end of a text is at its position. It is always centred vertically.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// It starts there, and rises at [`SLANT_RADIANS`].
    SlantedStart,
}

/// A shape in points from the drawing's top left corner.
pub enum Primitive {
    Rectangle { min: Vec2, max: Vec2 },
    Circle { centre: Vec2, radius: f32 },
    Path { points: Vec<Vec2>, width: f32 },
    Text { at: Vec2, text: String, anchor: Anchor, is_title: bool },
}

pub struct DrawnItem<'a> {
    pub primitive: Primitive,
    pub ink: Ink,
    /// The mark that it shows, unless it is part of the frame.
    pub mark: Option<&'a ChartMark>,
}

/// A chart at one width.
pub struct ChartDrawing<'a> {
    pub size: Vec2,
    pub items: Vec<DrawnItem<'a>>,
}

/// The rectangle between the axes, and where values fall in it.
struct PlotArea<'a> {
    min: Vec2,
    max: Vec2,
    x: AxisScale<'a>,
    y: AxisScale<'a>,
    /// Names go down from the top, and numbers up from the bottom.
    is_top_down: bool,
    is_long_list: bool,
}

impl PlotArea<'_> {
    fn position_of(&self, [x, y]: [f64; 2]) -> Vec2 {
        let down = if self.is_top_down { self.y.share(y) } else { 1.0 - self.y.share(y) };
        self.min + (self.max - self.min) * Vec2::new(self.x.share(x), down)
    }

    fn primitive_of(&self, shape: &MarkShape) -> Primitive {
        let path = |points: &[[f64; 2]], width| Primitive::Path {
            points: points.iter().map(|&point| self.position_of(point)).collect(),
            width,
        };
        match shape {
            MarkShape::Dot { at, radius } => {
                Primitive::Circle { centre: self.position_of(*at), radius: *radius }
            }
            MarkShape::Line(points) => path(points, 1.6),
            MarkShape::Whisker(ends) => path(ends, 1.0),
            MarkShape::Area([x, y]) => {
                let [one, other] = [0, 1].map(|end| self.position_of([x[end], y[end]]));
                Primitive::Rectangle { min: one.min(other), max: one.max(other) }
            }
            MarkShape::Label { at, text } => {
                let at = self.position_of(*at) + Vec2::X * GAP;
                let text = shortened(text, self.max.x + 2.0 * GAP - at.x);
                Primitive::Text { at, text, anchor: Anchor::Start, is_title: false }
            }
        }
    }
}

impl<'a> ChartDrawing<'a> {
    pub fn of(chart: &'a Chart, width: f32) -> Self {
        let points = Vec::from_iter(chart.marks.iter().flat_map(ChartMark::extent));
        // Heights are read from zero, or small differences would look large.
        let x = AxisScale::fitting(&chart.x, points.iter().map(|&[x, _]| x));
        let y = AxisScale::fitting(&chart.y, points.iter().map(|&[_, y]| y).chain([0.0]));
        let [x_ticks, y_ticks] = [x.ticks(f64::from(width) / 60.0), y.ticks(5.0)].map(|ticks| {
            Vec::from_iter(
                ticks
                    .into_iter()
                    .map(|(value, text)| (value, shortened(&text, width * NAME_SHARE))),
            )
        });
        let widest = |ticks: &[(f64, String)]| {
            ticks.iter().map(|(_, text)| width_of(text)).fold(0.0, f32::max)
        };

        let mut drawing = Self { size: Vec2::new(width, 0.0), items: Vec::new() };
        // What a long list is measured by goes over it, where the reader begins.
        let is_long_list =
            matches!(&chart.y, ChartAxis::Names(names) if names.len() > LONG_LIST_ROWS);
        let over_the_plot = match &chart.x {
            ChartAxis::Names(_) => {
                Vec2::from([SLANT_RADIANS.cos(), -SLANT_RADIANS.sin()]) * widest(&x_ticks)
            }
            _ => Vec2::Y * ROW_HEIGHT * f32::from(is_long_list),
        };
        let top = drawing.add_heading(chart) + over_the_plot.y;
        let height = match &chart.y {
            ChartAxis::Names(names) => {
                let rows = names.len().max(1) as f32;
                rows * (NUMBERED_HEIGHT / rows).clamp(ROW_HEIGHT, TALLEST_ROW_HEIGHT)
            }
            ChartAxis::Linear(..) | ChartAxis::Logarithmic => NUMBERED_HEIGHT,
        };
        let min = Vec2::new(widest(&y_ticks).max(24.0) + 2.0 * GAP, top);
        let max = Vec2::new((width - 2.0 * GAP - over_the_plot.x).max(min.x + 1.0), top + height);
        let area = PlotArea {
            min,
            max,
            x,
            y,
            is_long_list,
            is_top_down: matches!(chart.y, ChartAxis::Names(_)),
        };
        drawing.size.y = max.y
            + 2.0 * GAP
            + match &chart.x {
                ChartAxis::Names(_) => 0.0,
                ChartAxis::Linear(label, _) if !label.is_empty() => 2.0 * ROW_HEIGHT,
                ChartAxis::Linear(..) | ChartAxis::Logarithmic => ROW_HEIGHT,
            };
        drawing.add_axes(chart, &area, x_ticks, y_ticks);
        drawing.items.extend(chart.marks.iter().map(|mark| DrawnItem {
            primitive: area.primitive_of(&mark.shape),
            ink: mark.ink,
            mark: Some(mark),
        }));
        drawing
    }

    /// Adds the title and the legend, and returns the height that they take.
    fn add_heading(&mut self, chart: &Chart) -> f32 {
        let mut at = Vec2::new(GAP, TITLE_HEIGHT - GAP);
        self.add(
            Primitive::Text {
                at,
                text: chart.title.clone(),
                anchor: Anchor::Start,
                is_title: true,
            },
            palette::TEXT,
        );
        at.y += TITLE_HEIGHT;
        for (name, colour) in &chart.legend {
            let room = width_of(name) + 4.0 * GAP;
            if at.x > GAP && at.x + room > self.size.x {
                at = Vec2::new(GAP, at.y + ROW_HEIGHT);
            }
            self.add(Primitive::Circle { centre: at + Vec2::X * 4.0, radius: 3.5 }, *colour);
            self.add_text(at + Vec2::X * 2.0 * GAP, name.clone(), Anchor::Start);
            at.x += room;
        }
        at.y + ROW_HEIGHT
    }

    fn add_axes(
        &mut self,
        chart: &Chart,
        area: &PlotArea,
        x_ticks: Vec<(f64, String)>,
        y_ticks: Vec<(f64, String)>,
    ) {
        let PlotArea { min, max, .. } = *area;
        let rule = |from: [f32; 2], to: [f32; 2]| Primitive::Path {
            points: vec![from.into(), to.into()],
            width: 1.0,
        };
        let grid = Ink::faint(palette::OUTLINE, 0.7);
        for (value, text) in y_ticks {
            let y = area.position_of([0.0, value]).y;
            if !area.is_top_down {
                self.add(rule([min.x, y], [max.x, y]), grid);
            }
            self.add_text(Vec2::new(min.x - GAP, y), text, Anchor::End);
        }
        for (value, text) in x_ticks {
            let x = area.position_of([value, 0.0]).x;
            if let ChartAxis::Names(_) = chart.x {
                self.add_text(Vec2::new(x, min.y - GAP), text, Anchor::SlantedStart);
            } else {
                self.add(rule([x, min.y], [x, max.y]), grid);
                if area.is_long_list {
                    self.add_text(Vec2::new(x, min.y - 1.5 * GAP), text.clone(), Anchor::Middle);
                }
                self.add_text(Vec2::new(x, max.y + 2.0 * GAP), text, Anchor::Middle);
            }
        }
        if let ChartAxis::Linear(label, _) = &chart.x {
            let at = Vec2::new(min.x.midpoint(max.x), max.y + 2.0 * GAP + ROW_HEIGHT);
            self.add_text(at, label.clone(), Anchor::Middle);
        }
    }

    fn add(&mut self, primitive: Primitive, ink: impl Into<Ink>) {
        self.items.push(DrawnItem { primitive, ink: ink.into(), mark: None });
    }

    fn add_text(&mut self, at: Vec2, text: String, anchor: Anchor) {
        self.add(Primitive::Text { at, text, anchor, is_title: false }, palette::DIM);
    }
}

fn width_of(text: &str) -> f32 {
    text.chars().count() as f32 * LETTER_WIDTH
}

fn shortened(name: &str, room: f32) -> String {
    words::one_line(name, ((room / LETTER_WIDTH) as usize).max(8))
}
