//! Numbers and rules put into words, the same way everywhere.

use serde::Serialize;
use serde_json::json;
use voidbreaker_engine::balance::{Difference, Measure, SweepFinding};
use voidbreaker_engine::combat::{Delivery, Hit};
use voidbreaker_engine::content::{Change, Content, Edit, ProcId};
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::profile::{Earnings, Price, Profile};
use voidbreaker_engine::replay::{Fault, FaultKind, Replay};
use voidbreaker_engine::sim::{Setup, Sim, Start};
use voidbreaker_engine::world::Outcome;

/// Writes a time as minutes and seconds: `1:05` for 65 seconds.
pub fn clock(ticks: Tick) -> String {
    let secs = ticks / TICKS_PER_SEC;
    format!("{}:{:02}", secs / 60, secs % 60)
}

/// Writes a number with at most two decimals, and no trailing zeros.
pub fn number(value: impl Into<f64>) -> String {
    // Adding zero turns -0 into 0.
    ((value.into() * 100.0).round() / 100.0 + 0.0).to_string()
}

/// Writes a count with commas, as in `12,345`.
pub fn thousands(value: u64) -> String {
    indicatif::HumanCount(value).to_string()
}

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

/// What a run earned to spend, and what else it brought. Either may be empty.
pub fn earnings(earnings: &Earnings) -> (String, String) {
    let listed =
        |parts: [Option<String>; 2]| Vec::from_iter(parts.into_iter().flatten()).join("  ·  ");
    let money = listed([
        (earnings.cores > 0).then(|| format!("+{}", count(earnings.cores as usize, "Void Core"))),
        (earnings.gold > 0).then(|| format!("+{} gold", thousands(earnings.gold))),
    ]);
    let news = listed([
        (earnings.new_lore > 0).then(|| format!("{} new in the Grimoire", earnings.new_lore)),
        earnings.is_best_score.then(|| "Best score".to_owned()),
    ]);
    (money, news)
}

/// What a player has to spend.
pub fn purse(profile: &Profile) -> String {
    let cores = count(profile.cores() as usize, "Void Core");
    format!("{cores}  ·  {} gold", thousands(profile.gold()))
}

/// Writes a price as `30 cores`, `400 gold`, or both.
pub fn price(Price { cores, gold }: Price) -> String {
    let parts = [
        (cores > 0).then(|| count(cores as usize, "core")),
        (gold > 0).then(|| format!("{} gold", thousands(gold.into()))),
    ];
    parts
        .into_iter()
        .flatten()
        .reduce(|all, part| format!("{all} and {part}"))
        .unwrap_or("Free".into())
}

/// Writes a value of a measure: a wave's number, or a time as `7:30`.
pub fn measured(measure: Measure, value: f64) -> String {
    match measure {
        Measure::Wave => number(value),
        Measure::Progress => format!("{value:.1}"),
        Measure::Seconds => clock((value * f64::from(TICKS_PER_SEC)).round() as Tick),
    }
}

/// The noun that follows "median".
pub fn measure_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Wave => "wave",
        Measure::Progress => "progress",
        Measure::Seconds => "time",
    }
}

/// What progress is counted in, in a mode with this measure.
pub fn progress_unit(measure: Measure) -> &'static str {
    if measure == Measure::Seconds { "minutes" } else { "waves" }
}

/// Writes an interval as `8 to 12`, or as a dash where there are too few runs.
pub fn interval(measure: Measure, interval: Option<[f64; 2]>) -> String {
    interval.map_or("–".into(), |ends| ends.map(|end| measured(measure, end)).join(" to "))
}

/// Writes a difference with its interval, as in `+1.5 (+0.2 to +2.8)`.
pub fn difference(&Difference { mean, interval: [low, high], .. }: &Difference) -> String {
    format!("{mean:+.1} ({low:+.1} to {high:+.1})")
}

/// An edit's value, short enough for a button.
pub fn brief(edit: &Edit) -> String {
    const MOST_CHARS: usize = 28;
    match edit.ron.char_indices().nth(MOST_CHARS) {
        _ if edit.is_removal() => "no such row".into(),
        Some((cut, _)) => format!("{}…", &edit.ron[..cut]),
        None => edit.ron.clone(),
    }
}

/// One way in which today's data differs from a replay's.
pub fn difference_in_data(change: &Change) -> String {
    match &change.edit.path {
        path if change.is_addition() => format!("{path} is new"),
        path if change.edit.is_removal() => format!("{path} is gone"),
        path => format!("{path} was {}, and is {}", brief(&change.reverse()), brief(&change.edit)),
    }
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

/// What dealt a hit, with the other rows whose procs led to it: `Drifter, by way of Tribute`.
pub fn attacker(hit: &Hit, content: &Content) -> String {
    let others = hit
        .power
        .cause
        .procs()
        .map(ProcId::holder)
        .filter(|&holder| Some(holder) != hit.source.holder());
    match Vec::from_iter(others.map(|holder| holder.name(content))).join(" › ") {
        chain if chain.is_empty() => hit.source.name(content).into(),
        chain => format!("{}, by way of {chain}", hit.source.name(content)),
    }
}

/// What a hit took: `2 damage`, or for a sliver of steady damage its rate.
pub fn damage(hit: &Hit) -> String {
    match hit.delivery {
        Delivery::Steady(secs) => format!("{} damage a second", number(hit.amount / secs)),
        _ => format!("{} damage", number(hit.amount)),
    }
}

/// Writes each step from the attacker's row to the damage of a hit, leaving out those that change
/// nothing.
pub fn arithmetic(hit: &Hit) -> String {
    let (power, defence) = (hit.power, hit.defence);
    let secs = if let Delivery::Steady(secs) = hit.delivery { secs } else { 1.0 };
    let through = hit.amount / secs / (1.0 + defence.vulnerability);
    let steps = [
        (true, format!("{} base", number(power.base))),
        (power.bonus != 0.0, format!("+ {} bonus", number(power.bonus))),
        (power.multiplier != 1.0, format!("× {}", number(power.multiplier))),
        (hit.is_critical, format!("× {} critical", number(power.crit_multiplier))),
        (
            defence.armour != 0.0,
            format!("{} armour leaves {}", number(defence.armour), number(through)),
        ),
        (
            defence.vulnerability != 0.0,
            format!(
                "× {} {}",
                number(1.0 + defence.vulnerability),
                if defence.vulnerability < 0.0 { "by an assist" } else { "vulnerable" }
            ),
        ),
    ];
    let steps =
        Vec::from_iter(steps.into_iter().filter_map(|(counts, step)| counts.then_some(step)));
    format!("{} = {}", steps.join(", "), damage(hit))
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

/// What a recorded run is, as pairs of a name and a value.
pub fn run_facts(replay: &Replay) -> impl Iterator<Item = (&'static str, String)> {
    let (sim, setup) = (replay.start(), replay.setup());
    let staging = (sim.rules().scenario.map(|scenario| scenario.name.clone()).into_iter())
        .chain((setup.start != Start::Beginning).then(|| start(&setup.start, sim)))
        .chain(overrides(setup))
        .chain(
            sim.world().player.upgrades.iter().map(|&id| sim.content().upgrades[id].name.clone()),
        )
        .chain(setup.more_weapons.iter().cloned());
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
        ("Staged", Vec::from_iter(staging).join(", ")),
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

/// The word that scripts read for a variant with no fields, such as `in_solid`.
pub fn stored_name(variant: impl Serialize) -> String {
    json!(variant).as_str().unwrap_or_default().into()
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

/// Writes a count with its noun, as in `1 edit` or `2 edits`.
pub fn count(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(amount as u64), if amount == 1 { "" } else { "s" })
}

/// Lists the first few names, and counts the rest.
pub fn some_of(names: &[String]) -> String {
    const MOST_NAMED: usize = 4;
    match names.split_at_checked(MOST_NAMED) {
        Some((named, rest @ [_, ..])) => format!("{} and {} more", named.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

/// The word that scripts read for how a run ended.
pub fn outcome(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Died) => "died",
        Some(Outcome::Won) => "won",
        None => "stopped",
    }
}

/// Makes a label of a field's name, as `Fan step` of `fan_step_radians`. The unit is left out, since
/// it is shown beside the value.
pub fn field_label(name: &str) -> String {
    let name = ["_secs", "_radians", "_cores", "_gold"]
        .iter()
        .find_map(|unit| name.strip_suffix(unit))
        .unwrap_or(name);
    capitalised(&name.replace('_', " "))
}

/// Whether a text has each word of a search, in upper or lower case.
pub fn has_each(text: &str, search: &str) -> bool {
    let text = text.to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// The beginning of someone's text, with nothing in it that could break a line or steer a terminal.
pub fn one_line(text: &str, most_chars: usize) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let line = String::from_iter(letters.by_ref().take(most_chars));
    if letters.next().is_some() { line + "…" } else { line }
}

/// Gives a text a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Says what a sweep found about the values at which `baseline` is matched.
pub fn sweep_finding(finding: SweepFinding, baseline: &str) -> String {
    match finding {
        SweepFinding::CannotTell => format!(
            "Cannot tell: no value is clearly weaker or stronger than {baseline}. Try more runs, \
             or a wider range."
        ),
        SweepFinding::NoMatch => format!("No value in this range matches {baseline}."),
        SweepFinding::Open { range: [least, most] } => {
            let values =
                if least == most { least.to_string() } else { format!("{least} to {most}") };
            format!(
                "Cannot be told from {baseline} at {values}. More runs or a wider range may narrow that."
            )
        }
        SweepFinding::Bounded { range: [least, most], likeliest } => {
            format!("Matches {baseline} at about {likeliest}, between {least} and {most}.")
        }
    }
}
