//! The game as data: loading, validation, edits and saving.
//!
//! Every value takes one road, whether it comes from a file, an edit or a replay:
//!
//! ```text
//! RON text --parse--> Value --check--> row as written --link--> typed row with indices
//! ```

mod alignment;
mod arithmetic;
mod assignment;
mod audit;
mod auras;
mod catalog;
mod check;
mod compile;
mod context;
mod cross_check;
mod difference;
mod draft;
mod edit;
mod effect_lists;
mod enclosures;
mod equip;
mod file;
mod folder;
mod forge;
mod holder;
mod key;
mod kind;
mod layout;
mod lineage;
mod link;
mod lint;
mod locks;
mod lone_rows;
mod mechanics;
mod mention;
mod merge;
mod parse;
mod path;
mod patterns;
mod print;
mod problem;
mod reach;
mod reference;
mod rename;
mod roster;
mod route;
#[doc(hidden)]
mod rows;
mod save;
mod scene_order;
mod schema;
mod shaping;
mod source;
mod splice;
mod start;
mod stats;
mod switching;
mod syntax;
mod table;
mod uses;
mod wildcard;

#[doc(hidden)]
pub use arithmetic::Arithmetic;
#[doc(hidden)]
pub use assignment::{Assignment, Operation};
#[doc(hidden)]
pub use audit::Audit;
pub use catalog::Content;
#[doc(hidden)]
pub use difference::ContentDifference;
#[doc(hidden)]
pub use draft::Draft;
#[doc(hidden)]
pub use edit::Change;
pub use edit::Edit;
#[doc(hidden)]
pub use enclosures::Enclosure;
#[doc(hidden)]
pub use equip::EquipRefusal;
#[doc(hidden)]
pub use folder::ContentFolder;
#[doc(hidden)]
pub use holder::{Holder, ListedProc, ProcId};
#[doc(hidden)]
pub use key::RowKey;
#[doc(hidden)]
pub use kind::Kind;
pub(crate) use lone_rows::lone_rows;
#[doc(hidden)]
pub use merge::{Clash, Merge};
pub use path::Path;
pub use problem::{Place, Problem, Problems};
pub(crate) use reach::reachable;
#[doc(hidden)]
pub use reference::reference;
#[doc(hidden)]
pub use rename::Rename;
// rustdoc would inline a glob from a private module, and then show it in spite of `hidden`.
pub use rows::AbilitySlot;
#[doc(hidden)]
#[doc(no_inline)]
pub use rows::*;
#[doc(hidden)]
pub use schema::{Field, Quantity, Shape, Variant};
/// A value as the designer wrote it, before it is compiled into a typed row.
pub use serde_json::Value;
pub use source::Source;
#[doc(hidden)]
pub use stats::Stats;
pub(crate) use table::ByteId;
#[doc(hidden)]
pub use table::{Id, Pool, Row, Table};
#[doc(hidden)]
pub use uses::{Use, Uses};
