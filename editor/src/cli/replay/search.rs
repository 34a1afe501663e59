//! `voidbreaker replay search`

use futures_lite::future::block_on;
use serde_json::{Value, json};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::{Concordance, Verification};

use crate::cli::output::align;
use crate::cli::shared_args::SharedArgs;
use crate::common::event_search::{self, FoundTopic};
use crate::common::{recordings, words};

/// Lists the events whose topic has each of some words. With no words, it lists only the topics.
pub fn execute(file: &StoragePath, query: &str, shared: &SharedArgs) -> anyhow::Result<()> {
    let replay = recordings::load(file)?;
    let (mut verification, mut concordance) = (Verification::of(&replay), Concordance::default());
    let verdict = block_on(recordings::verify(&mut verification, |sim| concordance.observe(sim)));
    super::verify::warn_of(file, &replay, &verdict);
    let content = verification.sim().content();
    let found = event_search::find(&concordance, content, query);

    let topics = found.iter().map(|FoundTopic { title, occurrences, count, .. }| {
        let events = occurrences.iter().map(|occurrence| {
            let detail = event_search::describe(occurrence, content);
            json!({ "tick": occurrence.tick, "count": occurrence.count, "detail": detail })
        });
        json!({ "topic": title, "count": count, "events": Value::from_iter(events) })
    });
    let texts = found.iter().map(|FoundTopic { title, occurrences, count, .. }| {
        let rows = occurrences.iter().filter(|_| !query.is_empty()).map(|occurrence| {
            let (tick, detail) = (occurrence.tick, event_search::describe(occurrence, content));
            vec![format!("  {}", words::clock(tick)), format!("tick {tick}"), detail]
        });
        format!("{title} ({count})\n{}", align(&Vec::from_iter(rows))).trim_end().to_owned()
    });
    let text = texts.reduce(|all, text| format!("{all}\n{text}"));
    let text =
        text.unwrap_or("Nothing in the run matches. With no words, every topic is listed.".into());
    Ok(shared.print(&json!({ "topics": Value::from_iter(topics) }), &text)?)
}
