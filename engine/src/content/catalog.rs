//! All rows, both as written and compiled.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use super::check::Checker;
use super::cross_check::cross_check;
use super::key::{Scope, is_plain_name};
use super::link::link;
use super::print::enclose;
use super::problem::suggestion;
use super::{
    Ability, Archetype, Band, Character, Director, Element, Enemy, ForgeNode, Id, Lore, Map, Mode,
    Modifier, Path, Pattern, Problem, Problems, Reaction, Row, RowKey, Rulebook, Scenario, Scene,
    Shape, Speaker, Special, Table, Upgrade, Value, Weapon,
};

/// Declares the kinds of row. A new kind is one more line where this is called. A kind after
/// `also` has a file of its own, but its rows join another kind's table.
macro_rules! kinds {
    ($($row:ident in $table:ident $(also $guest:ident in $guest_file:ident)?),* $(,)?) => {
        /// A kind of row. Each folder has one file for each kind that it uses.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind {
            $(
                #[doc = concat!("A [`", stringify!($row), "`].")] $row,
                $(#[doc = concat!("A [`", stringify!($row), "`] in a file apart.")] $guest,)?
            )*
        }

        impl Kind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$row, $(Self::$guest,)?)*];

            /// The name of its file without `.ron`, which is also its step in a path.
            pub fn file_stem(self) -> &'static str {
                match self {
                    $(Self::$row => stringify!($table), $(Self::$guest => stringify!($guest_file),)?)*
                }
            }

            /// The kind whose table holds its rows, and whose references can name them.
            pub fn table(self) -> Self {
                match self { $(Self::$row $(| Self::$guest)? => Self::$row,)* }
            }

            /// The fields of such a row.
            pub fn shape(self) -> &'static Shape {
                match self {
                    $(Self::$row $(| Self::$guest)? => {
                        static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<$row>);
                        &SHAPE
                    })*
                }
            }
        }

        $(impl Row for $row { const KIND: Kind = Kind::$row; })*

        /// A validated set of rows. It never changes: an edit makes another, which shares the rest.
        #[derive(Clone, Debug)]
        pub struct Content {
            keys: Arc<[RowKey]>,
            /// Each row as written, in the order of `keys`.
            written: Vec<Arc<Value>>,
            $(#[doc(hidden)] pub $table: Table<$row>,)*
        }

        impl Content {
            fn without_rows(keys: Arc<[RowKey]>) -> Self {
                let written = vec![Arc::default(); keys.len()];
                Self { keys, written, $($table: Table::default(),)* }
            }

            fn store_compiled(&mut self, key: &RowKey, linked: Value) -> serde_json::Result<()> {
                match key.kind {
                    $(Kind::$row $(| Kind::$guest)? => self.$table.store(key, linked),)*
                }
            }
        }
    };
}

kinds! {
    Weapon in weapons,
    Upgrade in upgrades,
    Enemy in enemies also Boss in bosses,
    Pattern in patterns,
    Archetype in archetypes,
    Special in specials,
    Element in elements,
    Reaction in reactions,
    Ability in abilities,
    Character in characters,
    Modifier in modifiers,
    ForgeNode in forge,
    Map in maps,
    Rulebook in rulebooks,
    Band in bands,
    Director in directors,
    Mode in modes,
    Scenario in scenarios,
    Speaker in speakers,
    Scene in dialogue,
    Lore in lore,
}

impl Kind {
    pub(super) fn from_file_stem(stem: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.file_stem() == stem)
    }

    pub(super) fn file_in(self, folder: &str) -> String {
        format!("{folder}/{}.ron", self.file_stem())
    }
}

impl Content {
    /// Validates and compiles rows. `unread_kinds` are those with a file that could not be read.
    pub(super) fn compile(
        rows: Vec<(RowKey, Value)>,
        unread_kinds: &[Kind],
    ) -> Result<Self, Problems> {
        let (keys, values): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        check_keys(&keys)?;
        Self::without_rows(keys.into()).with_rows(values.into_iter().enumerate(), unread_kinds)
    }

    /// Validates and compiles the rows at these positions of [`Self::rows`].
    pub(super) fn with_rows(
        mut self,
        rows: impl Iterator<Item = (usize, Value)>,
        unread_kinds: &[Kind],
    ) -> Result<Self, Problems> {
        let keys = Arc::clone(&self.keys);
        let (mut problems, mut is_compiled) = (Vec::new(), unread_kinds.is_empty());
        for (position, value) in rows {
            let key = &keys[position];
            let (shape, scope) = (key.kind.shape(), Scope { keys: &keys, folder: &key.folder });
            let mut checker = Checker { scope, unread_kinds, problems: &mut problems };
            let written = checker.check(shape, &value, &key.path());
            if is_compiled
                && let Err(error) = self.store_compiled(key, link(shape, &written, scope))
            {
                is_compiled = false;
                if problems.is_empty() {
                    problems.push(Problem::at(&key.path(), error.to_string()));
                }
            }
            self.written[position] = Arc::new(written);
        }
        if !is_compiled {
            return Err(Problems(problems));
        }
        // What is wrong with a stand-in for a bad value is nothing that anyone wrote.
        let mut across = cross_check(&self);
        across.retain(|it| !problems.iter().any(|bad| bad.covers(it)));
        problems.append(&mut across);
        Problems::unless_empty(problems).map(|()| self)
    }

    /// Every row as written, with defaults filled in.
    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = (&RowKey, &Value)> {
        self.keys.iter().zip(self.written.iter().map(Arc::as_ref))
    }

    /// The row with this key as written, if there is one.
    #[doc(hidden)]
    pub fn row(&self, key: &RowKey) -> Option<&Value> {
        self.rows().find(|(it, _)| *it == key).map(|(_, row)| row)
    }

    /// The row that `reference` names for a row in `folder`: `id` there or in `common`, or else
    /// `other_folder.id`.
    #[doc(hidden)]
    pub fn find<T: Row>(&self, folder: &str, reference: &str) -> Result<Id<T>, Problem> {
        let scope = Scope { keys: &self.keys, folder };
        scope.find(T::KIND, reference).map(Id::new).map_err(Problem::new)
    }

    /// The mode that `reference` names: `folder.id`, or the first with that id in any folder.
    #[doc(hidden)]
    pub fn find_mode(&self, reference: &str) -> Result<Id<Mode>, Problem> {
        let modes = || self.modes.iter().map(|(id, _)| (id, self.modes.key(id)));
        let found = modes().find(|(_, key)| key.id == reference || key.reference() == reference);
        found.map(|(id, _)| id).ok_or_else(|| {
            let hint = suggestion(reference, modes().map(|(_, key)| &key.id));
            Problem::new(format!("no mode `{reference}` in any modes.ron{hint}"))
        })
    }

    /// The row or field at `path`, with its shape.
    #[doc(hidden)]
    pub fn get(&self, path: &Path) -> Result<(&Shape, &Value), Problem> {
        let position = self.position_of(path)?;
        let row = (self.keys[position].kind.shape(), &*self.written[position]);
        let steps = path.steps();
        let reached =
            steps[3..].iter().try_fold(row, |(shape, value), step| shape.child(value, step));
        reached.map_err(|cause| Problem::at(path, cause))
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
        let steps = path.steps();
        self.keys.iter().position(|key| steps.starts_with(&names(key))).ok_or_else(|| {
            let too_short = || Problem::at(path, "a path goes folder.file.row.field");
            self.check_names(path).err().unwrap_or_else(too_short)
        })
    }

    /// Finds the first of a path's folder, file and row that does not exist.
    fn check_names(&self, path: &Path) -> Result<(), Problem> {
        let steps = path.steps();
        for (depth, (noun, step)) in ["folder", "file", "row"].iter().zip(&steps).enumerate() {
            let siblings = self.keys.iter().map(names).filter(|it| it[..depth] == steps[..depth]);
            let mut known: Vec<_> = siblings.map(|names| names[depth]).collect();
            known.dedup();
            if !known.contains(step) {
                let hint = suggestion(step, known.into_iter());
                return Err(Problem::at(path, format!("no {noun} `{step}`{hint}")));
            }
        }
        Ok(())
    }

    /// The rows in a form that names every field, for a replay to carry.
    pub(crate) fn to_stored(&self) -> Vec<(Path, Value)> {
        self.rows().map(|(key, value)| (key.path(), value.clone())).collect()
    }

    /// Reads [`Self::to_stored`] back, with the same checks as for files.
    pub(crate) fn from_stored(rows: Vec<(Path, Value)>) -> Result<Self, Problems> {
        let keyed = rows.into_iter().map(|(path, value)| {
            let key = RowKey::of(&path).filter(|_| path.is_row());
            key.map(|key| (key, value))
                .ok_or_else(|| Problem::at(&path, "this is not the path of a row"))
        });
        Self::compile(keyed.collect::<Result<_, _>>()?, &[])
    }
}

fn names(key: &RowKey) -> [&str; 3] {
    [&key.folder, key.kind.file_stem(), &key.id]
}

fn check_keys(keys: &[RowKey]) -> Result<(), Problems> {
    let capacity = Id::<()>::CAPACITY;
    for &kind in Kind::ALL {
        if let Some(excess) = keys.iter().filter(|key| key.kind.table() == kind).nth(capacity) {
            let cause = format!("there are more than {capacity} {}", kind.file_stem());
            return Err(Problem::at(&excess.path(), cause).into());
        }
    }
    let (mut seen, mut folders) = (BTreeSet::new(), BTreeMap::new());
    let problems = keys.iter().filter_map(|key| {
        // On Windows and macOS two such folders are one, and saving to either would replace both.
        let spelling = *folders.entry(key.folder.to_lowercase()).or_insert(&key.folder);
        let cause = if !is_plain_name(&key.folder) || !is_plain_name(&key.id) {
            "an id is letters and digits, with _ or - between".to_owned()
        } else if *spelling != key.folder {
            format!("its folder differs from `{spelling}` only in case")
        } else if !seen.insert([&key.folder, key.kind.table().file_stem(), &key.id]) {
            format!("the id is there twice among the {}", key.kind.table().file_stem())
        } else {
            return None;
        };
        Some(Problem::at(&key.path(), cause))
    });
    Problems::unless_empty(problems.collect())
}
