//! Changing what form a value has, when only the name of the new form is given.

use super::check::check;
use super::draft::Draft;
use super::key::Scope;
use super::problem::suggestion;
use super::{Kind, Path, Problem, Problems, RowKey, Shape, Value};

impl Draft<'_> {
    /// Makes the choice at `path` the variant called `name`. It keeps the fields that suit the new
    /// variant, and any others start as examples.
    pub fn choose_variant(&mut self, path: &Path, name: &str) -> Result<(), Problems> {
        let (shape, old) = self.get(path)?;
        let Shape::Choice(variants) = shape.without_option() else {
            return Err(Problem::at(path, "this is not a choice").into());
        };
        let Some(variant) = variants.iter().find(|variant| variant.name.eq_ignore_ascii_case(name))
        else {
            let hint = suggestion(name, variants.iter().map(|variant| &variant.name));
            return Err(Problem::at(path, format!("unknown choice `{name:.60}`{hint}")).into());
        };
        // Fields of one name can differ in their limits, or in their whole shape.
        let kept = variant.fields.iter().filter_map(|field| {
            let value =
                old.get(&field.name).filter(|value| self.suits(&field.shape, value, path))?;
            Some((field.name.clone(), value.clone()))
        });
        let new = variant.example(&kept.collect(), &|kind| self.other_row(kind, path));
        self.set(path, new)
    }

    /// Gives the optional value at `path` an example to start from, if it is `None`.
    pub fn fill_option(&mut self, path: &Path) -> Result<(), Problems> {
        let (shape, Value::Null) = self.get(path)? else { return Ok(()) };
        let new = shape.without_option().example(&|kind| self.other_row(kind, path));
        self.set(path, new)
    }

    fn suits(&self, shape: &Shape, value: &Value, path: &Path) -> bool {
        let scope = Scope { keys: &self.base().keys, folder: path.steps()[0] };
        let (_, problems) = check(shape, value, path, scope, &[]);
        problems.is_empty()
    }

    /// A reference for the row at `path` to start with. It is not to that row, which few may name.
    fn other_row(&self, kind: Kind, path: &Path) -> String {
        let (own, folder) = (RowKey::of(path), path.steps()[0]);
        let others = self.rows().map(|(key, _)| key);
        let others = others.filter(|&key| key.kind.table() == kind && Some(key) != own.as_ref());
        let nearest = others.min_by_key(|key| key.folder != folder);
        nearest.map(|key| key.reference_from(folder)).unwrap_or_default()
    }
}
