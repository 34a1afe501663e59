//! What happened in a run, in the words that it is searched by.

use voidbreaker_engine::combat::Target;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::replay::{Concordance, Occurrence, Topic};
use voidbreaker_engine::world::Event;

use super::words;

/// A topic of a run that has been searched for.
pub struct FoundTopic<'a> {
    pub topic: Topic,
    /// What it is, such as "Hits taken from Drifter".
    pub title: String,
    pub occurrences: &'a [Occurrence],
    /// How often it came up in all.
    pub count: u64,
}

/// The topics whose title, or the id of whose row, has each word of `query`. They are in order of title.
pub fn find<'a>(
    concordance: &'a Concordance,
    content: &Content,
    query: &str,
) -> Vec<FoundTopic<'a>> {
    let found = concordance.topics().filter_map(|(topic, occurrences)| {
        let (title, id) = title_and_id(topic, content);
        let count = || occurrences.iter().map(|occurrence| occurrence.count).sum();
        let is_found = words::has_each(&format!("{title} {id} {}", synonyms(occurrences)), query);
        is_found.then(|| FoundTopic { topic, title, occurrences, count: count() })
    });
    let mut found = Vec::from_iter(found);
    found.sort_by(|one, other| one.title.cmp(&other.title));
    found
}

/// Other words that someone might look for a topic by.
fn synonyms(occurrences: &[Occurrence]) -> &'static str {
    match occurrences.last().and_then(|last| last.event) {
        Some(Event::Hit { hit, .. }) if hit.is_fatal && hit.target == Target::Player => {
            "damage death died killed fatal"
        }
        Some(Event::Hit { .. }) => "damage",
        _ => "",
    }
}

fn title_and_id(topic: Topic, content: &Content) -> (String, String) {
    let of_enemy = |what, id| {
        (format!("{what} {}", content.enemies[id].name), content.enemies.key(id).to_string())
    };
    let plain = |title: &str| (title.to_owned(), String::new());
    match topic {
        Topic::HitsTaken(source) => {
            (format!("Hits taken from {}", source.name(content)), source.id(content))
        }
        Topic::HitsDealt(source) => {
            (format!("Hits dealt by {}", source.name(content)), source.id(content))
        }
        Topic::Procs(holder) => {
            (format!("Procs of {}", holder.name(content)), holder.key(content).to_string())
        }
        Topic::Phases(boss) => of_enemy("Phases of the boss", boss),
        Topic::Arrivals(enemy) => of_enemy("Spawns of", enemy),
        Topic::Deaths(enemy) => of_enemy("Kills of", enemy),
        Topic::Ability(id) => (
            format!("Uses of {}", content.abilities[id].name),
            content.abilities.key(id).to_string(),
        ),
        Topic::Special(id) => {
            (format!("Uses of {}", content.specials[id].name), content.specials.key(id).to_string())
        }
        Topic::Pickups(kind) => plain(&format!("Pickups: {kind:?}s")),
        Topic::Cards => plain("Cards taken"),
        Topic::Waves => plain("Waves"),
        Topic::Encounters => plain("Encounters"),
        Topic::Dashes => plain("Dashes"),
        Topic::Healing => plain("Healing"),
    }
}

/// What happened at an occurrence, as far as its topic does not say.
pub fn describe(
    &Occurrence { count, health, event, .. }: &Occurrence,
    content: &Content,
) -> String {
    match event {
        Some(Event::Hit { hit, .. }) if count == 1 => {
            let end = match (hit.is_fatal, hit.target) {
                (true, Target::Player) => ", fatal",
                (true, _) => ", a kill",
                (false, _) => "",
            };
            words::arithmetic(&hit) + end
        }
        Some(Event::Hit { .. }) => format!("{count} hits, {} damage", words::number(health)),
        Some(Event::Healed { .. }) => format!("{} health", words::number(health)),
        Some(Event::BossPhase { phase, .. }) => format!("Phase {phase}"),
        Some(Event::CardTaken { card }) => card.name(content).into(),
        Some(Event::WaveStarted { wave }) => format!("Wave {wave}"),
        Some(Event::EncounterBegan { encounter }) => content.encounters[encounter].name.clone(),
        _ => words::count(count as usize, "time"),
    }
}
