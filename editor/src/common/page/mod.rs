//! What a study has to show, apart from where it is shown. The terminal, the window and an exported
//! HTML file all take the same [`Page`], so they cannot disagree.

mod chart;
mod drawing;
mod html;
mod link;
mod parts;
mod recipe;
mod scale;

pub use chart::{Chart, ChartAxis, ChartMark, Ink, NumberUnit};
pub use drawing::{Anchor, ChartDrawing, DrawnItem, Primitive, SLANT_RADIANS};
pub use html::{FILE_EXTENSION, html_document};
pub use link::{RunLink, RunSource};
pub use parts::{Headline, Page, PageRow, PageTable, Standing};
pub use recipe::Recipe;
