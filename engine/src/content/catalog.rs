//! All rows, both as written and compiled.

use std::sync::{Arc, LazyLock};

use super::key::{Keys, Scope};
use super::kind::for_each_kind;
use super::lineage::Lineage;
use super::print::enclose;
use super::problem::suggestion;
use super::shaping::shapes;
use super::{
    Ability, Affix, Archetype, Band, Buff, Character, Decor, Director, Element, Encounter, Enemy,
    Feat, Figure, ForgeNode, Id, Kind, Lore, Map, Mode, Modifier, Music, Path, Pattern, Problem,
    Reaction, Row, RowKey, Rulebook, Scenario, Scene, Shape, Speaker, Special, Stage, Staging,
    Table, Tag, Upgrade, Value, Weapon, Zone,
};

/// Gives each kind of row its type, and a table in the content.
macro_rules! declare_tables {
    ($($row:ident in $table:ident $(also $guest:ident in $guest_file:ident)?),* $(,)?) => {
        impl Kind {
            /// The fields that a row of this kind has, and what each may hold.
            pub fn shape(self) -> &'static Shape {
                static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
                    shapes(|kind, generator| match kind {
                        $(Kind::$row $(| Kind::$guest)? => generator.subschema_for::<$row>(),)*
                    })
                });
                &SHAPES[self as usize]
            }
        }

        $(impl Row for $row { const KIND: Kind = Kind::$row; })*

        /// A validated set of rows. It never changes: an edit makes another, which shares the rest.
        #[derive(Clone, Debug)]
        pub struct Content {
            pub(super) keys: Arc<Keys>,
            /// Each row as written, in the order of `keys`.
            pub(super) written: Vec<Arc<Value>>,
            pub(super) lineage: Arc<Lineage>,
            $(#[doc(hidden)] pub $table: Table<$row>,)*
        }

        impl Content {
            pub(super) fn without_rows(keys: Arc<Keys>) -> Self {
                let written = vec![Arc::default(); keys.len()];
                Self { keys, written, lineage: Arc::default(), $($table: Table::default(),)* }
            }

            pub(super) fn store_compiled(
                &mut self,
                position: usize,
                linked: Value,
            ) -> serde_json::Result<()> {
                let (key, index) = (&self.keys[position], self.keys.table_index(position));
                match key.kind {
                    $(Kind::$row $(| Kind::$guest)? => self.$table.store(index, key, linked),)*
                }
            }
        }
    };
}

for_each_kind!(declare_tables);

impl Content {
    /// Every row as written, with defaults filled in.
    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = (&RowKey, &Value)> {
        self.keys.iter().zip(self.written.iter().map(Arc::as_ref))
    }

    /// The row with this key as written, if there is one.
    #[doc(hidden)]
    pub fn row(&self, key: &RowKey) -> Option<&Value> {
        self.keys.position(key).map(|position| &*self.written[position])
    }

    /// Finds the row that `reference` names when it is written in `folder`. A bare `id` is looked
    /// for there and then in `common`, and `other_folder.id` only in that folder.
    #[doc(hidden)]
    pub fn find<T: Row>(&self, folder: &str, reference: &str) -> Result<Id<T>, Problem> {
        let scope = Scope { keys: &self.keys, folder };
        let position = scope.find(T::KIND, reference).map_err(Problem::new)?;
        Ok(Id::new(self.keys.table_index(position)))
    }

    /// The row that a stored `folder.id` names, unless the content has lost it.
    #[doc(hidden)]
    pub fn named<T: Row>(&self, reference: &str) -> Option<Id<T>> {
        self.find("", reference).ok()
    }

    /// The same search as [`Self::find`], for a row whose type is not known.
    pub(crate) fn find_written(&self, folder: &str, kind: Kind, reference: &str) -> Option<&Value> {
        let scope = Scope { keys: &self.keys, folder };
        Some(&self.written[scope.find(kind.table(), reference).ok()?])
    }

    /// The mode that `reference` names: `folder.id`, or a bare id. Where several folders have that
    /// id, it means the mode in the folder of the same name, and is refused if there is none.
    #[doc(hidden)]
    pub fn find_mode(&self, reference: &str) -> Result<Id<Mode>, Problem> {
        let fitting = Vec::from_iter(self.modes_called(reference));
        let key = |&id: &Id<Mode>| self.modes.key(id);
        let namesake = fitting.iter().find(|id| key(id).folder == reference);
        match (&fitting[..], namesake) {
            ([mode], _) | (_, Some(mode)) => Ok(*mode),
            ([], _) => {
                let hint = suggestion(reference, self.modes.iter().map(|(id, _)| &key(&id).id));
                Err(Problem::new(format!("no mode `{reference}` in any modes.ron{hint}")))
            }
            (_, None) => {
                let names = fitting.iter().map(|id| format!("`{}`", key(id).reference()));
                let names = Vec::from_iter(names).join(" or ");
                let cause = format!("several folders have a mode `{reference}`; say {names}");
                Err(Problem::new(cause))
            }
        }
    }

    /// Each mode that `reference` could name, in order of folder.
    pub(crate) fn modes_called(&self, reference: &str) -> impl Iterator<Item = Id<Mode>> {
        self.modes.iter().map(|(id, _)| id).filter(move |&id| {
            let key = self.modes.key(id);
            key.id == reference || key.reference() == reference
        })
    }

    /// The row or field at `path`, with its shape.
    #[doc(hidden)]
    pub fn get(&self, path: &Path) -> Result<(&Shape, &Value), Problem> {
        let position = self.position_of(path)?;
        self.keys[position].kind.shape().within_row(&self.written[position], path)
    }

    /// The file, row or field at `path`, both as RON text and as a value.
    pub fn show(&self, path: &Path) -> Result<(String, Value), Problem> {
        if path.steps().len() != 2 {
            let (shape, value) = self.get(path)?;
            return Ok((shape.print(value, Some(0)), value.clone()));
        }
        self.check_names(path)?;
        let rows = || self.rows().filter(|(key, _)| path.contains(&key.path()));
        let entries = rows()
            .map(|(key, row)| format!("\"{}\": {}", key.id, key.kind.shape().print(row, Some(4))));
        let value = rows().map(|(key, row)| (key.id.clone(), row.clone())).collect();
        Ok((enclose(['{', '}'], entries, Some(0)), value))
    }

    /// The position in [`Self::rows`] of the row that `path` starts with.
    pub(super) fn position_of(&self, path: &Path) -> Result<usize, Problem> {
        RowKey::of(path).and_then(|key| self.keys.position(&key)).ok_or_else(|| {
            let too_short = || Problem::at(path, "a path goes folder.file.row.field");
            self.check_names(path).err().unwrap_or_else(too_short)
        })
    }

    /// Reports the first of a path's folder, file and row that does not exist.
    pub(super) fn check_names(&self, path: &Path) -> Result<(), Problem> {
        let steps = path.steps();
        for (depth, (noun, step)) in ["folder", "file", "row"].iter().zip(&steps).enumerate() {
            let siblings = self
                .keys
                .iter()
                .map(RowKey::steps)
                .filter(|other| other[..depth] == steps[..depth]);
            let mut known: Vec<_> = siblings.map(|other| other[depth]).collect();
            known.dedup();
            if !known.contains(step) {
                let hint = suggestion(step, known.into_iter());
                return Err(Problem::at(path, format!("no {noun} `{step}`{hint}")));
            }
        }
        Ok(())
    }

    /// The rows in a form that names every field, for a replay to carry.
    #[doc(hidden)]
    pub fn to_stored(&self) -> Vec<(Path, Value)> {
        self.rows().map(|(key, value)| (key.path(), value.clone())).collect()
    }
}
