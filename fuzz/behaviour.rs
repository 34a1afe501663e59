//! Takes each line as an edit of the tests' content, and plays whatever is accepted. Its seeds are
//! procs and patterns.

#![no_main]

use std::sync::LazyLock;

use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::content::{Content, Edit, Kind, Source};
use voidbreaker_engine::sim::{Setup, Sim, Start};

const TICKS: u32 = 240;
/// Valid content can be slow, so a run ends after this much work.
const MOST_COLLISION_TESTS: u64 = 1_000_000;

static PLAIN: LazyLock<Content> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");
    let prompt =
        ["story.rulebooks.story.player.health=1000", "story.directors.campaign.countdown_secs=0"];
    let content = Source::Directory(folder.into()).load().unwrap();
    content.with_edits(&prompt.map(|edit| edit.parse().unwrap())).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let edits: Vec<Edit> = text.lines().filter_map(|line| line.parse().ok()).collect();
    if edits.is_empty() {
        return;
    }
    let Ok(content) = PLAIN.with_edits(&edits) else { return };
    let cards = content.rows().filter(|(key, _)| key.kind == Kind::Upgrade);
    let mut setup = Setup::new("story");
    setup.upgrades = cards.map(|(key, _)| key.reference()).collect();
    setup.start = Start::Wave(5);
    let Ok(mut sim) = Sim::new(content.into(), &setup) else { return };

    let (mut bot, mut collision_tests) = (Bot::new(Style::Expert), 0);
    while !sim.is_over() && sim.tick() < TICKS && collision_tests < MOST_COLLISION_TESTS {
        sim.step(bot.input(&sim));
        collision_tests += sim.workload().collision_tests;
    }
    assert_eq!(sim.not_finite(), None);
});
