//! Naming a proc, by the row that holds it and its place there.

use super::{
    Affix, Character, Content, Enemy, Id, Kind, Modifier, Path, Proc, RowKey, Tag, Upgrade, Weapon,
};

/// A row that can have procs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// A card.
    Upgrade(Id<Upgrade>),
    /// A weapon, with its levels.
    Weapon(Id<Weapon>),
    /// A character.
    Character(Id<Character>),
    /// A modifier.
    Modifier(Id<Modifier>),
    /// A tag, with its set bonuses.
    Tag(Id<Tag>),
    /// A kind of enemy.
    Enemy(Id<Enemy>),
    /// An affix of elites.
    Affix(Id<Affix>),
}

/// One of a row's procs, with where it is written.
#[derive(Clone, Copy, Debug)]
pub struct ListedProc<'a> {
    /// The proc's name.
    pub id: ProcId,
    /// The proc.
    pub proc: &'a Proc,
    /// The levels gained, or the cards of a tag held, from which it counts.
    pub from_rank: u32,
    /// The list of levels or bonuses that it is in, with the item's index, unless it is the row's own.
    section: Option<(&'static str, usize)>,
    index_in_list: usize,
}

impl ListedProc<'_> {
    /// The path of the proc within its row, such as `levels.2.procs.0`.
    pub fn field(&self) -> Path {
        let section = self.section.map(|(list, item)| Path::from(list).join(item));
        section.unwrap_or_default().join("procs").join(self.index_in_list)
    }
}

impl Holder {
    /// Every row that can have procs.
    pub fn all(content: &Content) -> impl Iterator<Item = Self> {
        (content.upgrades.iter().map(|(id, _)| Self::Upgrade(id)))
            .chain(content.weapons.iter().map(|(id, _)| Self::Weapon(id)))
            .chain(content.characters.iter().map(|(id, _)| Self::Character(id)))
            .chain(content.modifiers.iter().map(|(id, _)| Self::Modifier(id)))
            .chain(content.tags.iter().map(|(id, _)| Self::Tag(id)))
            .chain(content.enemies.iter().map(|(id, _)| Self::Enemy(id)))
            .chain(content.affixes.iter().map(|(id, _)| Self::Affix(id)))
    }

    /// The row with this key, if there is one and it can have procs.
    pub fn of(content: &Content, key: &RowKey) -> Option<Self> {
        let index = content.keys.table_index(content.keys.position(key)?);
        Some(match key.kind.table() {
            Kind::Upgrade => Self::Upgrade(Id::new(index)),
            Kind::Weapon => Self::Weapon(Id::new(index)),
            Kind::Character => Self::Character(Id::new(index)),
            Kind::Modifier => Self::Modifier(Id::new(index)),
            Kind::Tag => Self::Tag(Id::new(index)),
            Kind::Enemy => Self::Enemy(Id::new(index)),
            Kind::Affix => Self::Affix(Id::new(index)),
            _ => return None,
        })
    }

    /// The full name of the row.
    pub fn key(self, content: &Content) -> &RowKey {
        match self {
            Self::Upgrade(id) => content.upgrades.key(id),
            Self::Weapon(id) => content.weapons.key(id),
            Self::Character(id) => content.characters.key(id),
            Self::Modifier(id) => content.modifiers.key(id),
            Self::Tag(id) => content.tags.key(id),
            Self::Enemy(id) => content.enemies.key(id),
            Self::Affix(id) => content.affixes.key(id),
        }
    }

    /// The name that players see.
    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Upgrade(id) => &content.upgrades[id].name,
            Self::Weapon(id) => &content.weapons[id].name,
            Self::Character(id) => &content.characters[id].name,
            Self::Modifier(id) => &content.modifiers[id].name,
            Self::Tag(id) => &content.tags[id].name,
            Self::Enemy(id) => &content.enemies[id].name,
            Self::Affix(id) => &content.affixes[id].name,
        }
    }

    /// Whether an enemy owns the row's procs, and not the player.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Enemy(_) | Self::Affix(_))
    }

    /// The tags that the row's damage has.
    pub fn tags<'a>(&'a self, content: &'a Content) -> &'a [Id<Tag>] {
        match self {
            Self::Upgrade(id) => &content.upgrades[*id].tags,
            Self::Weapon(id) => &content.weapons[*id].tags,
            Self::Tag(id) => std::slice::from_ref(id),
            Self::Character(_) | Self::Modifier(_) | Self::Enemy(_) | Self::Affix(_) => &[],
        }
    }

    /// The row's own procs, and then those of its levels or its set bonuses.
    pub fn procs(self, content: &Content) -> impl Iterator<Item = ListedProc<'_>> {
        let (levels, bonuses) = match self {
            Self::Weapon(id) => (&content.weapons[id].levels[..], &[][..]),
            Self::Tag(id) => (&[][..], &content.tags[id].bonuses[..]),
            _ => Default::default(),
        };
        let levels = levels.iter().enumerate();
        let levels =
            levels.map(|(at, level)| (&level.procs[..], at as u32 + 1, Some(("levels", at))));
        let bonuses = bonuses.iter().enumerate();
        let bonuses =
            bonuses.map(|(at, bonus)| (&bonus.procs[..], bonus.cards, Some(("bonuses", at))));
        let lists = [(self.own_procs(content), 0, None)].into_iter().chain(levels).chain(bonuses);
        let procs = lists.flat_map(|(procs, from_rank, section)| {
            procs.iter().enumerate().map(move |(index, proc)| (proc, from_rank, section, index))
        });
        procs.enumerate().map(move |(index, (proc, from_rank, section, index_in_list))| {
            ListedProc { id: ProcId::new(self, index), proc, from_rank, section, index_in_list }
        })
    }

    #[inline]
    fn own_procs(self, content: &Content) -> &[Proc] {
        match self {
            Self::Upgrade(id) => &content.upgrades[id].procs,
            Self::Weapon(id) => &content.weapons[id].procs,
            Self::Character(id) => &content.characters[id].procs,
            Self::Modifier(id) => &content.modifiers[id].procs,
            Self::Enemy(id) => &content.enemies[id].procs,
            Self::Affix(id) => &content.affixes[id].procs,
            Self::Tag(_) => &[],
        }
    }

    pub(crate) fn fingerprint(self, content: &Content) -> u64 {
        match self {
            Self::Upgrade(id) => content.upgrades.fingerprint(id),
            Self::Weapon(id) => content.weapons.fingerprint(id),
            Self::Character(id) => content.characters.fingerprint(id),
            Self::Modifier(id) => content.modifiers.fingerprint(id),
            Self::Tag(id) => content.tags.fingerprint(id),
            Self::Enemy(id) => content.enemies.fingerprint(id),
            Self::Affix(id) => content.affixes.fingerprint(id),
        }
    }
}

/// Names one proc. Every projectile carries three, so the kind of its holder, the row and the
/// proc's place there are packed into few bits. They are never all zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProcId(pub(crate) u32);

impl ProcId {
    const INDEX_BITS: u32 = 5;
    const ROW_BITS: u32 = Id::<()>::CAPACITY.ilog2();
    const KIND_BITS: u32 = 4;
    pub(crate) const BITS: u32 = Self::KIND_BITS + Self::ROW_BITS + Self::INDEX_BITS;
    /// The most procs in one row, with those of its levels or bonuses.
    pub(super) const MOST_IN_A_ROW: usize = 1 << Self::INDEX_BITS;

    fn new(holder: Holder, index: usize) -> Self {
        let (kind, row) = match holder {
            Holder::Upgrade(id) => (1, id.index()),
            Holder::Weapon(id) => (2, id.index()),
            Holder::Character(id) => (3, id.index()),
            Holder::Modifier(id) => (4, id.index()),
            Holder::Tag(id) => (5, id.index()),
            Holder::Enemy(id) => (6, id.index()),
            Holder::Affix(id) => (7, id.index()),
        };
        let index = index % Self::MOST_IN_A_ROW;
        Self(((kind << Self::ROW_BITS | row) << Self::INDEX_BITS | index) as u32)
    }

    /// The row that holds the proc.
    pub fn holder(self) -> Holder {
        let row = (self.0 >> Self::INDEX_BITS) as usize % Id::<()>::CAPACITY;
        match self.0 >> (Self::INDEX_BITS + Self::ROW_BITS) {
            1 => Holder::Upgrade(Id::new(row)),
            2 => Holder::Weapon(Id::new(row)),
            3 => Holder::Character(Id::new(row)),
            4 => Holder::Modifier(Id::new(row)),
            5 => Holder::Tag(Id::new(row)),
            6 => Holder::Enemy(Id::new(row)),
            _ => Holder::Affix(Id::new(row)),
        }
    }

    /// The proc's place among all that its row holds, counted from 0.
    pub fn index(self) -> usize {
        self.0 as usize % Self::MOST_IN_A_ROW
    }

    /// The proc, unless an edit has removed it.
    #[inline]
    pub fn find(self, content: &Content) -> Option<&Proc> {
        self.holder().own_procs(content).get(self.index()).or_else(|| self.find_ranked(content))
    }

    /// The proc of a level or of a set bonus.
    #[inline(never)]
    fn find_ranked(self, content: &Content) -> Option<&Proc> {
        self.holder().procs(content).nth(self.index()).map(|listed| listed.proc)
    }

    /// A number that stands for the proc in checksums and random draws.
    pub(crate) fn fingerprint(self, content: &Content) -> u64 {
        self.holder().fingerprint(content).wrapping_add(self.index() as u64)
    }
}
