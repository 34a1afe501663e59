//! How a run was set up, and how it ended.

use voidbreaker_engine::balance::Series;
use voidbreaker_engine::replay::{Fault, FaultKind, Replay};
use voidbreaker_engine::sim::{Setup, Sim, Start};
use voidbreaker_engine::world::Outcome;

use super::text::{clock, count};

/// The weapon, character, modifiers and ladder step of a run.
pub fn loadout(sim: &Sim) -> String {
    let (content, player) = (sim.content(), &sim.world().player);
    let names = [&content.weapons[player.first_weapon()].name]
        .into_iter()
        .chain(player.loadout.character.map(|id| &content.characters[id].name))
        .chain(player.loadout.modifiers.iter().map(|&id| &content.modifiers[id].name));
    let step = Some(player.loadout.ladder.len()).filter(|&step| step > 0);
    let step = step.map(|step| format!("ladder step {step}"));
    names.chain(&step).map(String::as_str).collect::<Vec<_>>().join(", ")
}

/// The assists that a run was played with.
pub fn assists(setup: &Setup) -> Vec<String> {
    let all = [
        setup.assists.has_steady_controls.then(|| "steady controls".into()),
        setup.assists.has_manual_fire.then(|| "manual fire".into()),
        setup
            .assists
            .aims_itself
            .map(|is_on| if is_on { "automatic aim" } else { "manual aim" }.into()),
        (setup.assists.damage_reduction_percent > 0)
            .then(|| format!("{}% less damage", setup.assists.damage_reduction_percent)),
        (setup.assists.slowdown_percent > 0)
            .then(|| format!("{}% slower", setup.assists.slowdown_percent)),
        setup.is_invulnerable.then(|| "invulnerable".into()),
    ];
    all.into_iter().flatten().collect()
}

/// Where a run of `sim`'s mode begins.
pub fn start(start: &Start, sim: &Sim) -> String {
    let (content, folder) = (sim.content(), &sim.content().modes.key(sim.mode()).folder);
    match start {
        Start::Beginning => "The beginning".into(),
        Start::Wave(wave) => format!("Wave {wave}"),
        Start::Minute(minute) => format!("Minute {minute}"),
        Start::Boss(id) => {
            format!(
                "Boss: {}",
                content.find(folder, id).map_or(id, |boss| &content.enemies[boss].name)
            )
        }
        Start::Encounter(id) => {
            format!(
                "Encounter: {}",
                content.find(folder, id).map_or(id, |row| &content.encounters[row].name)
            )
        }
        other => format!("{other:?}"),
    }
}

/// What a setup decides in the director's place, besides its start.
pub fn overrides(setup: &Setup) -> impl Iterator<Item = String> {
    (setup.phase.map(|phase| format!("from phase {phase}")).into_iter())
        .chain(setup.is_solo.then(|| "alone".into()))
        .chain(setup.map.iter().map(|map| format!("on the map {map}")))
        .chain(setup.stages.iter().map(|stage| format!("by way of {stage}")))
}

/// What sets a run apart from an ordinary one, besides a scenario: where it begins, and what it
/// holds by then. `sim` is the run at its start.
fn staging(setup: &Setup, sim: &Sim) -> Vec<String> {
    let cards = sim.world().player.upgrades.iter().map(|&id| &sim.content().upgrades[id].name);
    ((setup.start != Start::Beginning).then(|| start(&setup.start, sim)).into_iter())
        .chain(overrides(setup))
        .chain(cards.chain(&setup.more_weapons).cloned())
        .collect()
}

/// The same for the runs of a series. Cards that a mode gives to everyone are no staging.
pub fn series_staging(series: &Series) -> Vec<String> {
    match series.setup().is_staged() {
        true => staging(series.setup(), series.start()),
        false => Vec::new(),
    }
}

/// What a recorded run is, as pairs of a name and a value.
pub fn run_facts(replay: &Replay) -> impl Iterator<Item = (&'static str, String)> {
    let (sim, setup) = (replay.start(), replay.setup());
    let scenario = sim.rules().scenario.map(|scenario| scenario.name.clone());
    let purchases = format!(
        "{}, {}",
        count(setup.forge.len(), "Forge level"),
        count(setup.grind.len(), "grind level")
    );
    let facts = [
        ("Build", replay.build().to_owned()),
        ("Mode", sim.rules().mode.name.clone()),
        ("Seed", setup.seed.to_string()),
        ("Loadout", loadout(sim)),
        (
            "Bought",
            if setup.forge.is_empty() && setup.grind.is_empty() {
                String::new()
            } else {
                purchases
            },
        ),
        ("Assists", assists(setup).join(", ")),
        ("Staged", Vec::from_iter(scenario.into_iter().chain(staging(setup, sim))).join(", ")),
        ("Edits", replay.edits().count().to_string()),
        (
            "Length",
            format!("{}, {}", clock(replay.ticks()), count(replay.ticks() as usize, "tick")),
        ),
    ];
    facts
        .into_iter()
        .map(|(name, value)| (name, if value.is_empty() { "none".into() } else { value }))
}

/// All that a setup adds to its mode, by id.
pub fn choices(setup: &Setup) -> String {
    let rows = (setup.weapon.iter().chain(&setup.character))
        .chain([&setup.modifiers, &setup.more_weapons, &setup.upgrades].into_iter().flatten())
        .cloned();
    let bought = [("forged", &setup.forge), ("ground", &setup.grind)].into_iter();
    let bought = bought.flat_map(|(how, ids)| ids.iter().map(move |id| format!("{how} {id}")));
    let step = (setup.ladder > 0).then(|| format!("ladder step {}", setup.ladder));
    let all = Vec::from_iter(rows.chain(bought).chain(step).chain(assists(setup)));
    if all.is_empty() { "the mode's own".into() } else { all.join(", ") }
}

/// The word that scripts read for how a run ended.
pub fn outcome(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Died) => "died",
        Some(Outcome::Won) => "won",
        None => "stopped",
    }
}

/// What faults like this one have in common, as in `Inside a solid of story.maps.docks`.
pub fn fault(Fault { kind, subject, .. }: &Fault) -> String {
    match kind {
        // A list may have room only for the beginning, and the folders say the least.
        FaultKind::Panic => {
            match subject.rsplit_once(['/', '\\']).filter(|(_, file)| file.contains(".rs:")) {
                Some((folder, file)) => format!("Crash at {file}, in {folder}"),
                None => format!("Crash: {subject}"),
            }
        }
        FaultKind::Desync => format!("Desync after a seek, in {subject}"),
        FaultKind::Stall => format!("Stalled on {subject}"),
        FaultKind::InSolid => format!("Inside a solid of {subject}"),
        FaultKind::OutOfArena => format!("Out of the arena: {subject}"),
        FaultKind::NotFinite => format!("A number that is not finite, in {subject}"),
        FaultKind::OverBudget => format!("A tick at its limit of {subject}"),
    }
}
