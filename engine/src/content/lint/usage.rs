//! Which rows each way of playing can bring into a run.

use crate::content::key::Scope;
use crate::content::mention::Mention;
use crate::content::{Content, Director, Kind, Mode, Problem, RowKey, Rulebook, Value};
use crate::math::Vec2;

/// The fields that speak of a row without bringing it into a run.
const PASSING_MENTIONS: [(Kind, &str); 16] = [
    (Kind::Feat, "measure"),
    (Kind::Feat, "modes"),
    (Kind::Feat, "only_if"),
    (Kind::Feat, "opens"),
    (Kind::Figure, "parts"),
    (Kind::ForgeNode, "instead_of"),
    (Kind::Mode, "unlocked_by"),
    (Kind::Reaction, "between"),
    (Kind::Scene, "conditions"),
    (Kind::Scene, "unless"),
    (Kind::Scene, "when"),
    (Kind::Upgrade, "excludes"),
    (Kind::Upgrade, "needs"),
    (Kind::Upgrade, "requires"),
    (Kind::Weapon, "evolves_from"),
    (Kind::Weapon, "wielders"),
];

/// One way to play: a mode as it is, or with the director of a scenario.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub mode: &'a Mode,
    pub book: &'a Rulebook,
    pub director: &'a Director,
    /// The arena's far corner.
    pub arena: Vec2,
    folder: &'a str,
}

/// For each row, by its position, whether something brings it into a run.
type Reached = Vec<bool>;

/// What uses each row.
pub(super) struct Usage<'a> {
    content: &'a Content,
    /// Each mode, with the rows that it uses.
    modes: Vec<(Setting<'a>, Reached)>,
    /// Each scenario's director and arena, with the rows that it uses. It can be staged in any mode.
    scenarios: Vec<(&'a Director, Option<Vec2>, Reached)>,
    used: Reached,
}

impl<'a> Usage<'a> {
    pub fn of(content: &'a Content) -> Self {
        let links = Vec::from_iter(content.rows().map(|(key, row)| links_of(content, key, row)));
        let reached_from = |key| reach(&links, Vec::from_iter(content.keys.position(key)));
        let modes = content.modes.iter().map(|(id, mode)| {
            let (key, book) = (content.modes.key(id), &content.rulebooks[mode.rulebook]);
            let (director, arena) = (&content.directors[mode.director], book.arena.into());
            (Setting { mode, book, director, arena, folder: &key.folder }, reached_from(key))
        });
        let scenarios = content.scenarios.iter().filter_map(|(id, scenario)| {
            let reached = reached_from(content.scenarios.key(id));
            Some((&content.directors[scenario.director?], scenario.arena.map(Vec2::from), reached))
        });
        let roots = (0..links.len()).filter(|&row| where_to_name(content.keys[row].kind).is_none());
        let used = reach(&links, roots.collect());
        Self { content, modes: modes.collect(), scenarios: scenarios.collect(), used }
    }

    /// The settings that can bring a row into a run. A row that none can is judged by the modes of
    /// its folder, or else by all, so there is always at least one.
    pub fn settings_of(&self, key: &RowKey) -> Vec<Setting<'a>> {
        let modes = || self.modes.iter().map(|&(setting, _)| setting);
        let mut settings = Vec::from_iter(self.modes_using(key));
        for &(director, arena, ref reached) in &self.scenarios {
            if self.is_among(reached, key) {
                let staged = |own: Setting<'a>| Setting {
                    director,
                    arena: arena.unwrap_or(own.arena),
                    ..own
                };
                settings.extend(modes().map(staged));
            }
        }
        if settings.is_empty() {
            settings.extend(modes().filter(|setting| setting.folder == key.folder));
        }
        if settings.is_empty() {
            settings.extend(modes());
        }
        settings
    }

    /// Whether a mode of this content can bring a row into a run with no scenario.
    pub fn is_used_by(&self, mode: &Mode, key: &RowKey) -> bool {
        self.modes_using(key).any(|setting| std::ptr::eq(setting.mode, mode))
    }

    fn modes_using(&self, key: &RowKey) -> impl Iterator<Item = Setting<'a>> {
        let using = self.modes.iter().filter(|(_, reached)| self.is_among(reached, key));
        using.map(|&(setting, _)| setting)
    }

    /// A warning for each row that nothing can bring into a run.
    pub fn unused_rows(&self) -> impl Iterator<Item = Problem> {
        let unused = self.content.keys.iter().zip(&self.used).filter(|(_, is_used)| !**is_used);
        unused.filter_map(|(key, _)| {
            let place = where_to_name(key.kind)?;
            let cause = format!("no mode or scenario can use it; name it {place}, or remove it");
            Some(Problem::at(&key.path(), cause))
        })
    }

    fn is_among(&self, reached: &Reached, key: &RowKey) -> bool {
        self.content.keys.position(key).is_some_and(|position| reached[position])
    }
}

/// Where a row of a kind has to be named to come into a run. `None` if it needs no naming.
fn where_to_name(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Mode | Kind::Feat | Kind::Scenario | Kind::Reaction => return None,
        Kind::Weapon => "under a mode's `weapons`",
        Kind::Upgrade => "under a mode's `upgrades`",
        Kind::Tag => "under a card's `tags`",
        Kind::Buff => "in a proc's `Buff`",
        Kind::Zone => "in a proc's `Leave`",
        Kind::Ability => "under a mode's `abilities`",
        Kind::Character => "under a mode's `characters`",
        Kind::Modifier => "under a mode's `modifiers` or `ladder`",
        Kind::ForgeNode => "under a mode's `forge`",
        Kind::Scene => "under a mode's `dialogue`",
        Kind::Rulebook => "as a mode's `rulebook`",
        Kind::Director => "as the `director` of a mode or a scenario",
        Kind::Enemy => "under a director's `spawns` or a band's `mix`",
        Kind::Boss => "under a director's `bosses`",
        Kind::Map => "as a stage's `map`",
        Kind::Music => "as a map's `music`",
        Kind::Encounter => "under a stage's `encounters`",
        Kind::Stage => "in a director's `route`",
        Kind::Band => "under a director's `bands`",
        Kind::Pattern => "in an enemy's `routines`",
        Kind::Affix => "under the `affixes` of a director's or a stage's `elites`",
        Kind::Archetype => "in a weapon's `fire`",
        Kind::Special => "as a weapon's `special`",
        Kind::Element => "as a weapon's `element`",
        Kind::Speaker => "in a scene's `lines`",
        Kind::Staging => "as a scene's `staging`",
        Kind::Lore => "under a scene's `unlocks`",
        Kind::Figure => "as the `figure` of an enemy, a card or a prop",
        Kind::Decor => "as a map's `decor`",
    })
}

/// The positions of the rows that a row brings with it.
fn links_of(content: &Content, key: &RowKey, row: &Value) -> Vec<usize> {
    let (scope, mut links) = (Scope { keys: &content.keys, folder: &key.folder }, Vec::new());
    Mention::for_each(key.kind, row, |mention| {
        if !PASSING_MENTIONS.contains(&(key.kind, mention.field())) {
            links.extend(mention.positions(scope));
        }
    });
    links
}

/// The rows that `links` lead to from the `pending` ones, those included.
fn reach(links: &[Vec<usize>], mut pending: Vec<usize>) -> Reached {
    let mut reached = vec![false; links.len()];
    while let Some(row) = pending.pop() {
        if !std::mem::replace(&mut reached[row], true) {
            pending.extend(&links[row]);
        }
    }
    reached
}
