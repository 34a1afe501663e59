//! `voidbreaker replay diff`

use serde_json::{Value, json};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Discrepancy, Divergence, Replay};

use crate::cli::output::abridged;
use crate::cli::shared_args::SharedArgs;
use crate::cli::status::ExitStatus;
use crate::common::recordings;

pub fn execute(files: [&StoragePath; 2], shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let [a, b] = [recordings::load(files[0])?, recordings::load(files[1])?];
    let divergence = a.first_divergence(&b);
    let (kind, tick, subsystems, fields, headline) = match &divergence {
        None => (
            "none",
            None,
            &[][..],
            &[][..],
            format!("the runs are the same in all {} ticks", a.ticks()),
        ),
        Some(Divergence::Length { tick }) => {
            let shorter = files[usize::from(b.ticks() < a.ticks())];
            (
                "length",
                Some(*tick),
                &[][..],
                &[][..],
                format!("the runs are the same until {shorter} ends at tick {tick}"),
            )
        }
        Some(Divergence::Recording { replay, desync }) => {
            let text = format!(
                "this build plays both alike so far, but the recording in {} {desync}",
                files[*replay]
            );
            ("recording", Some(desync.first_bad_tick), &desync.subsystems[..], &[][..], text)
        }
        Some(Divergence::State { tick, subsystems, fields }) => {
            let parts = Vec::from_iter(subsystems.iter().map(ToString::to_string)).join(", ");
            (
                "state",
                Some(*tick),
                &subsystems[..],
                &fields[..],
                format!("the runs part at tick {tick}, in {parts}"),
            )
        }
    };
    let causes =
        tick.filter(|_| kind == "state").map(|tick| causes([&a, &b], tick)).unwrap_or_default();
    let json = json!({
        "same": divergence.is_none(),
        "parting": kind,
        "tick": tick,
        "entity": fields.first().map(|discrepancy| discrepancy.entity.to_string()),
        "field": fields.first().map(|discrepancy| &discrepancy.field),
        "subsystems": Value::from_iter(subsystems.iter().map(ToString::to_string)),
        "fields": Value::from_iter(fields.iter().map(|discrepancy| {
            let [a, b] = readings(discrepancy);
            json!({
                "entity": discrepancy.entity.to_string(),
                "field": discrepancy.field,
                "a": a,
                "b": b,
            })
        })),
        "causes": causes,
    });
    let listed = fields.iter().map(|discrepancy| {
        let Discrepancy { entity, field, .. } = discrepancy;
        format!("{entity}, {field}: {}", readings(discrepancy).join(" against "))
    });
    let listed = abridged(listed.collect()).into_iter().map(|line| format!("  {line}"));
    let causes =
        (!causes.is_empty()).then(|| format!("by then they differ in: {}", causes.join(", ")));
    shared.print(
        &json,
        &Vec::from_iter([headline].into_iter().chain(listed).chain(causes)).join("\n"),
    )?;
    Ok(if divergence.is_none() { ExitStatus::Done } else { ExitStatus::CheckFailed })
}

fn readings(discrepancy: &Discrepancy) -> [String; 2] {
    discrepancy
        .readings
        .each_ref()
        .map(|reading| reading.as_ref().map_or("nothing".into(), ToString::to_string))
}

/// Names which of the setup, content, edits and inputs differ before `tick`. A run's state follows
/// from those four alone.
fn causes([a, b]: [&Replay; 2], tick: Tick) -> Vec<&'static str> {
    let [a_edits, b_edits] =
        [a, b].map(|replay| replay.edits().take_while(move |&(edited_at, _)| edited_at < tick));
    let all = [
        ("setup", a.setup() != b.setup()),
        ("content", !a.start().content().changes_to(b.start().content()).is_empty()),
        ("edits", a_edits.ne(b_edits)),
        ("inputs", (0..tick).any(|earlier| a.input_after(earlier) != b.input_after(earlier))),
    ];
    all.into_iter().filter_map(|(name, differs)| differs.then_some(name)).collect()
}
