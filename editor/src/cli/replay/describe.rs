//! What `replay info` and `replay state` print.

use serde_json::{Value, json};

use voidbreaker_engine::replay::{FORMAT_VERSION, Timeline, Verdict};
use voidbreaker_engine::sim::{Sim, Start};

use crate::cli::output::describe_run;
use crate::common::recordings::ReplayStatus;
use crate::common::words;

const LAST_HITS: usize = 5;

/// Describes a replay for `replay info`. The run's result is read at the timeline's cursor.
/// `differences` are those of the present content, if that could be loaded.
pub fn replay(timeline: &Timeline, verdict: &Verdict, differences: Option<Vec<String>>) -> Value {
    let (replay, setup, annotations) =
        (timeline.replay(), timeline.replay().setup(), timeline.replay().annotations());
    let edits = replay
        .edits()
        .map(|(tick, edit)| json!({ "tick": tick, "path": edit.path, "value": edit.ron }));
    let hits = timeline.chronicle().hits_taken().map(|(tick, hit)| {
        json!({
            "tick": tick,
            "id": hit.source.id(timeline.latest_content()),
            "attacker": hit.source.name(timeline.latest_content()),
            "arithmetic": words::arithmetic(&hit),
            "manner": words::manner(&hit),
            "fatal": hit.is_fatal,
        })
    });

    let (status, _) = ReplayStatus::of(replay, verdict);
    let more = json!({
        "status": status,
        "scenario": setup.scenario,
        "start": (setup.start != Start::Beginning).then_some(&setup.start),
        "overrides": Vec::from_iter(words::overrides(setup)),
        "starting_upgrades": upgrades(replay.start()),
        "steady_controls": setup.assists.has_steady_controls,
        "assists": words::assists(setup),
        "edits": Value::from_iter(edits),
        "last_hits": Value::from_iter(hits.take(LAST_HITS)),
        "notes": annotations.notes,
        "opens_at": annotations.opens_at,
        "range": annotations.range,
        "crash": annotations.crash.as_ref().map(|crash| &crash.panic.message),
        "crash_place": annotations.crash.as_ref().map(|crash| &crash.panic.place),
        "fault": annotations.fault,
        "environment": Value::from_iter(annotations.environment.iter().map(|(name, value)| json!({ "name": name, "value": value }))),
        "log": annotations.log,
        "data_differences": differences,
        "build": replay.build(),
        "format_version": FORMAT_VERSION,
        "rules_version": timeline.sim().rules().version,
    });
    [describe_run(timeline.sim()), more]
        .iter()
        .filter_map(Value::as_object)
        .flat_map(Clone::clone)
        .collect()
}

fn upgrades(sim: &Sim) -> Vec<String> {
    let (content, held) = (sim.content(), &sim.world().player.upgrades);
    let folder = &content.modes.key(sim.mode()).folder;
    held.iter().map(|&id| content.upgrades.key(id).reference_from(folder)).collect()
}

/// Describes the player and the enemies at one tick, for `replay state`.
pub fn state(sim: &Sim) -> Value {
    let (world, content) = (sim.world(), sim.content());
    let (player, enemies) = (&world.player, &world.enemies);
    let folder = &content.modes.key(sim.mode()).folder;
    let enemies = (0..enemies.len()).map(|index| {
        json!({
            "id": enemies.id[index].0,
            "kind": content.enemies.key(enemies.kind[index]).reference_from(folder),
            "x": enemies.position[index].x,
            "y": enemies.position[index].y,
            "hp": enemies.health[index].current(),
        })
    });
    json!({
        "tick": world.tick,
        "checksum": sim.checksum().to_string(),
        "wave": world.progress.wave,
        "score": world.progress.score,
        "player": {
            "x": player.position.x,
            "y": player.position.y,
            "hp": player.health.current(),
            "max_hp": player.health.max(),
            "shards": player.kit.shard_count(),
            "upgrades": upgrades(sim),
        },
        "enemies": enemies.collect::<Value>(),
    })
}
