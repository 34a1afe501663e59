//! A plot, in the units of its figures.

use voidbreaker_engine::content::Colour;

use super::RunLink;
use crate::common::palette;

/// A colour that what is behind it may show through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub colour: Colour,
    pub opacity: f32,
}

impl Ink {
    pub fn faint(colour: Colour, opacity: f32) -> Self {
        Self { colour, opacity }
    }
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self { colour, opacity: 1.0 }
    }
}

/// How the numbers of an axis are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberUnit {
    Plain,
    /// Only whole numbers are marked.
    Whole,
    /// 1 is written as 100%.
    Share,
}

pub enum ChartAxis {
    /// Evenly spaced numbers, with what they count.
    Linear(String, NumberUnit),
    /// Each tenfold rise takes the same room.
    Logarithmic,
    /// The first name is at 0 and the next at 1, from the left or from the top.
    Names(Vec<String>),
}

impl ChartAxis {
    pub fn of(label: &str) -> Self {
        Self::Linear(label.into(), NumberUnit::Plain)
    }

    pub fn of_shares() -> Self {
        Self::Linear(String::new(), NumberUnit::Share)
    }
}

pub(super) enum MarkShape {
    Dot {
        at: [f64; 2],
        radius: f32,
    },
    Line(Vec<[f64; 2]>),
    /// A thin line between two ends. The axes make no room for it, since an interval of few runs
    /// would squeeze all else flat.
    Whisker([[f64; 2]; 2]),
    /// A rectangle, by its ranges of x and of y. An infinite end reaches the edge of the plot.
    Area([[f64; 2]; 2]),
    /// Text just to the right of a point.
    Label {
        at: [f64; 2],
        text: String,
    },
}

/// One thing that is drawn.
pub struct ChartMark {
    pub(super) shape: MarkShape,
    pub(super) ink: Ink,
    /// What is said while the pointer is on it.
    pub hint: Option<String>,
    /// Where a click on it leads.
    pub link: Option<RunLink>,
}

impl ChartMark {
    /// The range that spans a whole axis.
    pub const THROUGHOUT: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

    fn new(shape: MarkShape, ink: impl Into<Ink>) -> Self {
        Self { shape, ink: ink.into(), hint: None, link: None }
    }

    pub fn dot(at: [f64; 2], ink: impl Into<Ink>) -> Self {
        Self::new(MarkShape::Dot { at, radius: 3.2 }, ink)
    }

    /// A larger dot, to go behind one that is picked out.
    pub fn halo(at: [f64; 2], colour: Colour) -> Self {
        Self::new(MarkShape::Dot { at, radius: 5.2 }, colour)
    }

    /// A small, faint dot for one run among many.
    pub fn speck(at: [f64; 2], colour: Colour) -> Self {
        Self::new(MarkShape::Dot { at, radius: 1.5 }, Ink::faint(colour, 0.35))
    }

    pub fn line(points: impl IntoIterator<Item = [f64; 2]>, ink: impl Into<Ink>) -> Self {
        Self::new(MarkShape::Line(points.into_iter().collect()), ink)
    }

    pub fn whisker(ends: [[f64; 2]; 2], colour: Colour) -> Self {
        Self::new(MarkShape::Whisker(ends), Ink::faint(colour, 0.55))
    }

    pub fn area(x_range: [f64; 2], y_range: [f64; 2], ink: impl Into<Ink>) -> Self {
        Self::new(MarkShape::Area([x_range, y_range]), ink)
    }

    pub fn label(at: [f64; 2], text: impl Into<String>, colour: Colour) -> Self {
        Self::new(MarkShape::Label { at, text: text.into() }, colour)
    }

    #[must_use]
    pub fn hinting(self, hint: impl Into<String>, link: Option<RunLink>) -> Self {
        Self { hint: Some(hint.into()), link, ..self }
    }

    /// The points that the axes must make room for.
    pub(super) fn extent(&self) -> Vec<[f64; 2]> {
        match &self.shape {
            MarkShape::Dot { at, .. } | MarkShape::Label { at, .. } => vec![*at],
            MarkShape::Line(points) => points.clone(),
            MarkShape::Whisker(_) => Vec::new(),
            MarkShape::Area([x, y]) => vec![[x[0], y[0]], [x[1], y[1]]],
        }
    }
}

pub struct Chart {
    pub title: String,
    pub x: ChartAxis,
    pub y: ChartAxis,
    /// Later marks are drawn over earlier ones.
    pub marks: Vec<ChartMark>,
    pub legend: Vec<(String, Colour)>,
    /// Whether it takes a page's whole width, and not one column.
    pub is_wide: bool,
}

impl Chart {
    pub fn new(title: impl Into<String>, x: ChartAxis, y: ChartAxis) -> Self {
        Self { title: title.into(), x, y, marks: Vec::new(), legend: Vec::new(), is_wide: false }
    }

    /// Shades the part of the plot in which figures are wanted. Its edges show between the bars that
    /// are drawn over it.
    pub fn add_wanted(&mut self, x_range: [f64; 2], y_range: [f64; 2]) {
        self.marks.push(ChartMark::area(x_range, y_range, Ink::faint(palette::GOOD, 0.09)));
        let upright =
            x_range.into_iter().filter(|x| x.is_finite()).map(|x| y_range.map(|y| [x, y]));
        let level = y_range.into_iter().filter(|y| y.is_finite()).map(|y| x_range.map(|x| [x, y]));
        self.marks.extend(upright.chain(level).map(|ends| ChartMark::whisker(ends, palette::GOOD)));
        self.explain("wanted", palette::GOOD);
    }

    /// Makes the x axis reach over a range, whatever is drawn in it.
    pub fn make_room(&mut self, x_range: [f64; 2]) {
        self.marks.push(ChartMark::area(
            x_range,
            ChartMark::THROUGHOUT,
            Ink::faint(palette::DIM, 0.0),
        ));
    }

    /// Adds to the legend, unless it has that name already.
    pub fn explain(&mut self, name: &str, colour: Colour) {
        if self.legend.iter().all(|(known, _)| known != name) {
            self.legend.push((name.into(), colour));
        }
    }
}
