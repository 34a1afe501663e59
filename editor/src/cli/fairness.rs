//! `voidbreaker fairness`

use anyhow::ensure;
use serde_json::{Map, json};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Enemy, Id, Pattern};
use voidbreaker_engine::rehearsal::FAIRNESS_TRIES;

use super::batch::ThreadArgs;
use super::output::align;
use super::progress;
use super::setup_args::SetupArgs;
use super::shared_args::SharedArgs;
use super::status::ExitStatus;
use crate::common::fairness::FairnessTallies;

#[derive(clap::Args)]
pub struct FairnessArgs {
    /// Try only the patterns of these enemies or bosses [default: of all that the mode sends]
    #[arg(long, value_name = "ID,ID...", value_delimiter = ',', num_args = 1..)]
    among: Vec<String>,
    /// Exit with 1 if the expert is hit in more than half of its tries at any pattern
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

/// Has each bot face each pattern that a routine names.
pub fn execute(args: &FairnessArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (_, base) = args.setup.prepare(shared)?;
    let patterns = patterns_to_try(&base, &args.among)?;
    ensure!(!patterns.is_empty(), "none of those enemies has a pattern");
    let (jobs, home) = (args.threads.jobs(), base.clone());
    let results = progress::map(&jobs, patterns, "patterns", async move |&pattern| {
        Ok((pattern, FairnessTallies::measure(&home, pattern).await?))
    })?;

    let bots = Style::ALL.map(|style| format!("hits on {style}"));
    let (mut described, mut table) = (Vec::new(), vec![[&["pattern".into()], &bots[..]].concat()]);
    for (pattern, tallies) in &results {
        let id = base.content().patterns.key(*pattern).reference_from(base.folder());
        let hit =
            Map::from_iter(tallies.0.map(|(style, tally)| (style.to_string(), tally.hit.into())));
        described.push(json!({ "id": id, "hit": hit, "unfair": tallies.is_unfair() }));
        let counts = tallies.0.map(|(_, tally)| format!("{} of {FAIRNESS_TRIES}", tally.hit));
        let mark = tallies.is_unfair().then(|| "unfair".into());
        table.push([id].into_iter().chain(counts).chain(mark).collect());
    }
    shared.print(&json!({ "tries": FAIRNESS_TRIES, "patterns": described }), &align(&table))?;
    let has_failed = args.check && results.iter().any(|(_, tallies)| tallies.is_unfair());
    Ok(if has_failed { ExitStatus::CheckFailed } else { ExitStatus::Done })
}

/// The patterns that the routines of some enemies and of their parts name, each once.
fn patterns_to_try(base: &Series, among: &[String]) -> anyhow::Result<Vec<Id<Pattern>>> {
    let content = base.content();
    let named = among.iter().map(|name| content.find::<Enemy>(base.folder(), name.trim()));
    let enemies = match among {
        [] => base.start().rules().director().roster(content),
        _ => named.collect::<Result<_, _>>()?,
    };
    let mut patterns = Vec::new();
    for row in enemies.into_iter().map(|id| &content.enemies[id]) {
        let parts = row.parts().iter().map(|part| &content.enemies[part.enemy]);
        for pattern in [row].into_iter().chain(parts).flat_map(Enemy::own_patterns) {
            patterns.extend((!patterns.contains(&pattern)).then_some(pattern));
        }
    }
    Ok(patterns)
}
