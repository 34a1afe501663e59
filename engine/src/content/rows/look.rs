//! How a row is drawn. None of this changes an outcome.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Red, green and blue in sRGB, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| {
                digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
            })
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(|rgb| Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8]))
            .ok_or_else(|| format!("expected a colour like \"#00f5ff\", found {text:?}"))
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

impl JsonSchema for Colour {
    fn schema_name() -> Cow<'static, str> {
        "Colour".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "colour" })
    }
}

/// A plain outline, for an enemy that has no figure of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Silhouette {
    /// A triangle.
    #[default]
    Triangle,
    /// A notched arrowhead.
    Dart,
    /// A dot inside a ring.
    RingedDot,
    /// A long diamond.
    Diamond,
    /// A hexagon with a second one inside.
    Hexagon,
    /// Two lobes about to part.
    Twin,
    /// A small four-pointed star.
    Spark,
    /// Rings under a crosshair.
    Bullseye,
    /// A square around a dot.
    Square,
    /// A ball with a fuse.
    Keg,
    /// A plus sign.
    Cross,
    /// Three hexagonal cells.
    Comb,
    /// A broad wedge with a spine.
    Ram,
    /// A pentagon around a ring.
    Bastion,
    /// A three-armed rotor.
    Trefoil,
    /// A frame with bars.
    Gate,
    /// An eye with its pupil.
    Eye,
    /// Two triangles, point to point.
    Hourglass,
    /// A toothed wheel.
    Cog,
    /// A seven-pointed star around a hollow.
    Crown,
    /// A star of nine thin spikes.
    Star,
    /// Six legs from one point.
    Asterisk,
    /// Two chevrons, one behind the other.
    Chevron,
    /// A five-pointed star with one long point.
    Burr,
    /// A hexagon with a plate on each side.
    Bulwark,
    /// An arrow with its shaft.
    Arrow,
    /// A jagged bolt.
    Bolt,
    /// A ball with a bore and a lit fuse.
    Mortar,
    /// A dot inside two rings.
    Planet,
    /// A long, thin needle.
    Sliver,
    /// Rays that fan out from a hub.
    Burst,
    /// A shield with a keyhole.
    Keyhole,
    /// A saw blade.
    Saw,
}

/// How an enemy dies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum DeathStyle {
    /// It whitens, and flies apart in splinters.
    #[default]
    Shatter,
    /// It fades into motes that drift up.
    Dissolve,
    /// It is sucked into a point.
    Implode,
    /// It falls into heavy blocks.
    Rubble,
    /// It swells and bursts.
    Pop,
    /// It sinks in, ring by ring.
    CaveIn,
}

/// The pattern on a map's floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Floor {
    /// Squares.
    #[default]
    Grid,
    /// Hexagons.
    Honeycomb,
    /// Circles around the middle.
    Rings,
    /// Bricks, in rows that are offset by half.
    Bricks,
    /// Large plates, riveted at their corners.
    Plates,
}
