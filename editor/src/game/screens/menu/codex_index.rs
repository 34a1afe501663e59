//! What the codex lists, and under which tab.

use egui::Color32;
use voidbreaker_engine::content::{Content, Feat, Id, Need, Rarity, Tag, Unlock, Upgrade};
use voidbreaker_engine::profile::Profile;

use crate::game::screens::Glyph;
use crate::game::theme;

/// Something that has a page in the codex.
#[derive(Clone, Copy, PartialEq)]
pub enum CodexEntry {
    /// A tag, with its set bonuses.
    Set(Id<Tag>),
    Card(Id<Upgrade>),
}

impl CodexEntry {
    pub fn name(self, content: &Content) -> String {
        match self {
            Self::Set(id) => format!("{} set", content.tags[id].name),
            Self::Card(id) => content.upgrades[id].name.clone(),
        }
    }

    pub fn glyph(self, content: &Content) -> Glyph<'_> {
        match self {
            Self::Set(id) => Glyph::of_tag(content, &content.tags[id]),
            Self::Card(id) => Glyph::of_upgrade(content, &content.upgrades[id]),
        }
    }

    /// The feat that would open the entry, while it is locked.
    pub fn locking_feat(self, content: &Content, profile: &Profile) -> Option<Id<Feat>> {
        let Self::Card(card) = self else { return None };
        profile.feat_locking(content, Unlock::Card { card })
    }
}

/// The entries under one tab. There is at least one.
pub struct CodexTab {
    pub name: String,
    pub colour: Color32,
    pub entries: Vec<CodexEntry>,
}

/// Which of the codex's sections a card is in.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Tag(Id<Tag>),
    Untagged,
    Duos,
    Evolutions,
}

impl Section {
    fn of(card: &Upgrade) -> Self {
        let needs_weapon = card.needs.iter().any(|need| matches!(need, Need::Weapon { .. }));
        match (card.rarity, card.tags.first()) {
            (Rarity::Earned, _) if needs_weapon => Self::Evolutions,
            (Rarity::Earned, _) => Self::Duos,
            (_, Some(&tag)) => Self::Tag(tag),
            (_, None) => Self::Untagged,
        }
    }
}

/// The tabs of every card that some mode can offer. A section that is longer than `most_entries`
/// takes several.
pub fn tabs(content: &Content, most_entries: usize) -> Vec<CodexTab> {
    let is_offered = |&(id, card): &(Id<Upgrade>, &Upgrade)| {
        card.rarity != Rarity::Granted
            && content.modes.iter().any(|(_, mode)| mode.upgrades.contains(&id))
    };
    let mut cards = Vec::from_iter(content.upgrades.iter().filter(is_offered));
    cards.sort_by_key(|(_, card)| (card.rarity as u8, &card.name));
    let of_tags = content
        .tags
        .iter()
        .map(|(id, tag)| (Section::Tag(id), &*tag.name, theme::colour(tag.colour)));
    let sections = of_tags.chain([
        (Section::Untagged, "Untagged", theme::ACCENT),
        (Section::Duos, "Duos", theme::NEON),
        (Section::Evolutions, "Evolutions", theme::NEON),
    ]);
    let mut tabs = Vec::new();
    for (section, name, colour) in sections {
        let set = if let Section::Tag(id) = section { Some(CodexEntry::Set(id)) } else { None };
        let own = cards.iter().filter(|(_, card)| Section::of(card) == section);
        let entries =
            Vec::from_iter(set.into_iter().chain(own.map(|&(id, _)| CodexEntry::Card(id))));
        let count = entries.len().div_ceil(most_entries);
        tabs.extend((1..).zip(entries.chunks(most_entries)).map(|(number, entries)| {
            let name =
                if count == 1 { name.to_owned() } else { format!("{name} {number}/{count}") };
            CodexTab { name, colour, entries: entries.to_vec() }
        }));
    }
    tabs
}
