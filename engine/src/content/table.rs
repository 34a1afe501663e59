//! Compiled rows, and the typed indices that refer to them.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU8;
use std::ops::{Deref, Index};
use std::sync::Arc;
use std::{fmt, slice};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Kind, RowKey, Value};
use crate::math::Digest;

/// A Rust type that rows of one kind are compiled to, such as `Weapon`.
pub trait Row: DeserializeOwned + JsonSchema {
    /// The kind of row that this type holds.
    const KIND: Kind;
}

/// An [`Id`] of a small table that takes one byte, even in an `Option`. It keeps the columns of a
/// horde narrow.
#[derive(Debug)]
pub(crate) struct ByteId<T>(NonZeroU8, PhantomData<fn() -> T>);

impl<T> ByteId<T> {
    /// The most rows that one byte can tell apart.
    pub const CAPACITY: usize = u8::MAX as usize;

    /// The short form of an id, unless its table is too long.
    pub fn new(id: Id<T>) -> Option<Self> {
        Some(Self(NonZeroU8::new(u8::try_from(id.index() + 1).ok()?)?, PhantomData))
    }

    pub fn widened(self) -> Id<T> {
        Id::new(usize::from(self.0.get()) - 1)
    }
}

impl<T> Clone for ByteId<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for ByteId<T> {}

impl<T> PartialEq for ByteId<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// The index of a row in its [`Table`]. Only removing a row shifts it, and a run refuses that. In a
/// file it is written as the row's id.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T> {
    index: u16,
    #[serde(skip)]
    row: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    /// The most rows of one kind.
    pub(super) const CAPACITY: usize = 4096;

    pub(super) fn new(index: usize) -> Self {
        Self { index: index as u16, row: PhantomData }
    }

    pub(super) fn index(self) -> usize {
        self.index.into()
    }
}

// Written out because deriving would ask the same of `T`.
impl<T> Copy for Id<T> {}
impl<T> Eq for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.index)
    }
}

impl<T: Row> JsonSchema for Id<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Id{}", T::schema_name()).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "reference": T::KIND.file_stem() })
    }
}

/// A set of rows. In a file it is a list of ids, where `*` means every row of the folder.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Pool<T>(Vec<Id<T>>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for Pool<T> {
    type Target = [Id<T>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a, T> IntoIterator for &'a Pool<T> {
    type Item = &'a Id<T>;
    type IntoIter = slice::Iter<'a, Id<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<T: Row> JsonSchema for Pool<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Pool{}", T::schema_name()).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "pool": T::KIND.file_stem() })
    }
}

/// All rows of one kind, from every folder.
#[derive(Clone, Debug)]
pub struct Table<T> {
    /// Shared, so that an edit copies only the row that it changes.
    entries: Vec<Arc<TableEntry<T>>>,
}

#[derive(Debug)]
struct TableEntry<T> {
    key: RowKey,
    fingerprint: u64,
    row: T,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}

impl<T: Row> Table<T> {
    /// Every row with its index, by folder and then as written.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        self.entries.iter().enumerate().map(|(index, entry)| (Id::new(index), &entry.row))
    }

    /// The full name of a row.
    pub fn key(&self, id: Id<T>) -> &RowKey {
        &self.entries[id.index()].key
    }

    /// The text that names a row from any folder, such as `story.railgun`.
    pub fn reference(&self, id: Id<T>) -> String {
        self.key(id).reference()
    }

    /// A number that stands for the row in checksums and random draws. Unlike its index, it does
    /// not depend on which other rows exist.
    pub(crate) fn fingerprint(&self, id: Id<T>) -> u64 {
        self.entries[id.index()].fingerprint
    }

    /// Hashes a list of this table's rows by their fingerprints.
    pub(crate) fn digest_list(&self, ids: &[Id<T>], digest: &mut Digest) {
        digest.int(ids.len() as u64);
        for &id in ids {
            digest.int(self.fingerprint(id));
        }
    }

    /// Replaces the row at `index`, or adds it if the table ends there.
    pub(super) fn store(
        &mut self,
        index: usize,
        key: &RowKey,
        linked: Value,
    ) -> serde_json::Result<()> {
        let fingerprint = key.fingerprint();
        let row = serde_json::from_value(linked)?;
        let entry = Arc::new(TableEntry { key: key.clone(), fingerprint, row });
        match self.entries.get_mut(index) {
            Some(existing) => *existing = entry,
            None => self.entries.push(entry),
        }
        Ok(())
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.entries[id.index()].row
    }
}
