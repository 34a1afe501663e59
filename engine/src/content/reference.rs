//! The data reference, written from the row types' own declarations.

use std::fmt::Write as _;

use super::{Field, Kind, Quantity, Shape};

const INTRODUCTION: &str = "# Data reference

Every field of every kind of row. `voidbreaker data reference` writes this page from the engine's
own declarations. [Content](content.md) describes the files and paths.

A field with no default must be written. `u` is world units, and `.N` stands for an item of a list.
An optional value is written `None` or `Some(value)`.
";

/// A Markdown page that describes every field.
pub fn reference() -> String {
    let mut page = ReferencePage { text: INTRODUCTION.into(), described: Vec::new() };
    for kind in Kind::ALL {
        let stem = kind.file_stem();
        _ = write!(page.text, "\n## {stem}\n\n");
        if kind.table() != *kind {
            _ = writeln!(page.text, "As [{0}](#{0}).", kind.table().file_stem());
            continue;
        }
        page.text += "| Field | Holds | Default | Meaning |\n|---|---|---|---|\n";
        page.parts(stem, "", kind.shape());
    }
    page.text
}

struct ReferencePage {
    text: String,
    /// Each shape whose parts have been listed, as its debug text, with a link to that list. Many
    /// fields hold a fire mode, for example, and only the first lists its parts.
    described: Vec<(String, String)>,
}

impl ReferencePage {
    fn parts(&mut self, stem: &str, prefix: &str, shape: &Shape) {
        match shape {
            Shape::Optional(inner) => self.parts(stem, prefix, inner),
            Shape::List(item) => self.parts(stem, &format!("{prefix}N."), item),
            Shape::Record(fields) => {
                fields.iter().for_each(|field| self.field(stem, prefix, field))
            }
            Shape::Choice(variants) => {
                for variant in variants {
                    let of = prefix
                        .strip_suffix('.')
                        .map(|owner| format!("`{owner}`: "))
                        .unwrap_or_default();
                    _ = writeln!(
                        self.text,
                        "| {of}**{}** | | | {} |",
                        variant.name, variant.description
                    );
                    variant.fields.iter().for_each(|field| self.field(stem, prefix, field));
                }
            }
            _ => {}
        }
    }

    fn field(&mut self, stem: &str, prefix: &str, field: &Field) {
        let (path, core) = (format!("{prefix}{}", field.name), core_of(&field.shape));
        let signature =
            matches!(core, Shape::Record(_) | Shape::Choice(_)).then(|| format!("{core:?}"));
        let earlier = self.described.iter().find(|(known, _)| Some(known) == signature.as_ref());
        let pointer = earlier.map(|(_, place)| format!(", as in {place}"));
        let default =
            field.default.as_ref().map(|value| format!("`{}`", field.shape.to_ron(value)));
        _ = writeln!(
            self.text,
            "| `{path}` | {}{} | {} | {}{} |",
            holds(&field.shape),
            pointer.as_deref().unwrap_or_default(),
            default.unwrap_or_default(),
            if field.is_retired { "**Older form.** " } else { "" },
            field.description,
        );
        if let Some(signature) = signature.filter(|_| pointer.is_none()) {
            self.described.push((signature, format!("[{stem}](#{stem}) `{path}`")));
            self.parts(stem, &format!("{path}."), &field.shape);
        }
    }
}

/// The shape that is left once any `Optional` and `List` around it are taken off.
fn core_of(shape: &Shape) -> &Shape {
    match shape {
        Shape::Optional(inner) | Shape::List(inner) => core_of(inner),
        _ => shape,
    }
}

/// The text for a field's "Holds" column.
fn holds(shape: &Shape) -> String {
    match shape {
        Shape::Number(Quantity { unit, limits: [min, max], whole, .. }) => {
            let noun = if *whole { "whole number" } else { "number" };
            format!("{noun}, {min} to {max} {unit}").trim_end().into()
        }
        Shape::Flag => "`true` or `false`".into(),
        Shape::Text => "text".into(),
        Shape::Colour => "`\"#rrggbb\"`".into(),
        Shape::Reference(kind) => format!("id in [{0}](#{0})", kind.file_stem()),
        Shape::Pool(kind) => format!("pool of [{0}](#{0})", kind.file_stem()),
        Shape::Optional(inner) => format!("optional {}", holds(inner)),
        Shape::List(item) => format!("list, each {}", holds(item)),
        Shape::Record(_) => "fields".into(),
        Shape::Choice(_) => "choice".into(),
    }
}
