//! The kinds of row.

/// Hands the list of kinds to another macro. A new kind is one more line here: its row type, and
/// the name of its file. A kind after `also` has a file of its own, but its rows join another
/// kind's table.
macro_rules! for_each_kind {
    ($declare:ident) => {
        $declare! {
            Weapon in weapons,
            Upgrade in upgrades,
            Enemy in enemies also Boss in bosses,
            Pattern in patterns,
            Affix in affixes,
            Tag in tags,
            Buff in buffs,
            Zone in zones,
            Archetype in archetypes,
            Special in specials,
            Element in elements,
            Reaction in reactions,
            Ability in abilities,
            Character in characters,
            Modifier in modifiers,
            ForgeNode in forge,
            Map in maps,
            Music in music,
            Encounter in encounters,
            Stage in stages,
            Rulebook in rulebooks,
            Band in bands,
            Director in directors,
            Mode in modes,
            Feat in feats,
            Scenario in scenarios,
            Speaker in speakers,
            Scene in dialogue,
            Staging in stagings,
            Lore in lore,
            Figure in figures,
            Decor in decor,
        }
    };
}
pub(super) use for_each_kind;

macro_rules! declare_kind {
    ($($row:ident in $table:ident $(also $guest:ident in $guest_file:ident)?),* $(,)?) => {
        /// A kind of row. Each folder has one file for each kind that it uses.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind {
            $(
                #[doc = concat!("A row of `", stringify!($table), ".ron`.")] $row,
                $(#[doc = concat!("A row of `", stringify!($guest_file), ".ron`.")] $guest,)?
            )*
        }

        impl Kind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$row, $(Self::$guest,)?)*];

            /// The name of this kind's file without `.ron`, which is also the second step of a
            /// path.
            pub fn file_stem(self) -> &'static str {
                match self {
                    $(Self::$row => stringify!($table), $(Self::$guest => stringify!($guest_file),)?)*
                }
            }

            /// The kind whose table holds this kind's rows. That is the kind itself, except that
            /// bosses are stored with enemies, and a reference to an enemy can name one.
            pub fn table(self) -> Self {
                match self { $(Self::$row $(| Self::$guest)? => Self::$row,)* }
            }
        }
    };
}

for_each_kind!(declare_kind);

impl Kind {
    pub(crate) fn from_file_stem(stem: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.file_stem() == stem)
    }

    pub(super) fn file_in(self, folder: &str) -> String {
        format!("{folder}/{}.ron", self.file_stem())
    }

    /// The same as a path, with the system's own separator. On Windows, `join` would keep the `/`.
    pub(super) fn path_in(self, folder: &str) -> std::path::PathBuf {
        self.file_in(folder).split('/').collect()
    }
}
