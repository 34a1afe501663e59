//! Recording to disk, crashes, clips, histories and differences, and a reader that is fed rubbish.

#![expect(clippy::disallowed_methods, reason = "it checks what is really on the disk")]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use proptest::prelude::*;
use tempfile::NamedTempFile;

use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::Target;
use crate::math::{Purpose, Random, Tick, Vec2};
use crate::replay::{
    Divergence, History, HistoryEntry, Note, Panic, ReadError, Recorder, Replay, Timeline, Verdict,
    frame,
};
use crate::sim::PLANTED_BUG;
use crate::sim::{Entity, Setup};
use crate::world::{Button, Event, Input};

fn play_on(timeline: &mut Timeline, ticks: Tick, mut after_each: impl FnMut(&Timeline)) {
    let mut bot = Bot::new(Style::Expert);
    for _ in 0..ticks {
        timeline.record(&[], bot.input(timeline.sim())).unwrap();
        after_each(timeline);
    }
}

fn played(ticks: Tick) -> Timeline {
    let mut timeline = Timeline::new(content(&[]), story("pulse", &[])).unwrap();
    play_on(&mut timeline, ticks, |_| {});
    timeline
}

fn stored(replay: &Replay) -> Replay {
    Replay::from_bytes(&replay.to_bytes()).unwrap()
}

#[test]
fn a_recording_on_disk_is_never_2_seconds_behind_and_follows_a_branch() {
    let (file, mut timeline) = (NamedTempFile::new().unwrap(), played(0));
    let mut recorder = Recorder::new(Box::new(file.reopen().unwrap()), timeline.replay()).unwrap();
    let record = |recorder: &mut Recorder, timeline: &mut Timeline, ticks| {
        play_on(timeline, ticks, |timeline| {
            recorder.keep_up(timeline.replay()).unwrap();
            if timeline.sim().tick() % 120 == 119 {
                let on_disk = Replay::load(file.path()).unwrap();
                assert!(on_disk.ticks() + 120 > timeline.sim().tick());
                assert!(matches!(on_disk.verify().0, Verdict::Incomplete | Verdict::Verified));
            }
        });
        recorder.close(&timeline.to_replay()).unwrap();
        assert_eq!(std::fs::read(file.path()).unwrap(), timeline.to_replay().to_bytes());
    };
    record(&mut recorder, &mut timeline, 400);
    record(&mut recorder, &mut timeline, 200);
    timeline.seek(250);
    recorder.rewind(250);
    timeline.record(&[], aim_right(9.0)).unwrap();
    record(&mut recorder, &mut timeline, 150);
}

#[test]
fn twenty_minutes_of_a_mouse_that_never_rests_take_under_500_kb() {
    let setup = Setup { scenario: Some("dummy".into()), ..story("pulse", &[]) };
    let (mut timeline, mut random) =
        (Timeline::new(content(&[]), setup).unwrap(), Random::new(1, Purpose::Stress, [0, 0]));
    let (mut aim, mut swing, mut movement) = (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO);
    for _ in 0..20 * 3600 {
        // Flicks of hundreds of units a second, with a tremor, and keys that change 4 times a second.
        swing = swing * 0.9 + random.in_disc() * 8.0 - aim * 0.004;
        aim += swing + random.in_disc();
        if random.chance(4.0 / 60.0) {
            movement = (random.direction() * 1.3).round();
        }
        let input = Input::new(movement, aim);
        timeline
            .record(&[], if random.chance(0.02) { input.pressing(Button::Dash) } else { input })
            .unwrap();
    }
    let bytes = timeline.to_replay().to_bytes().len();
    println!("{bytes} bytes");
    assert!(bytes < 500_000, "{bytes}");
}

#[test]
fn a_panic_leaves_a_replay_that_ends_just_before_it_and_fails_until_it_is_mended() {
    let (mut timeline, sound) = (played(100), played(200));
    PLANTED_BUG.set(Some(|world, _| assert!(world.tick != 135, "a planted bug")));
    assert!(catch_unwind(AssertUnwindSafe(|| play_on(&mut timeline, 100, |_| {}))).is_err());
    let mut crashed = timeline.to_replay();
    crashed.record_crash(Panic::saying("a planted bug"));

    let opened = stored(&crashed);
    assert_eq!((opened.ticks(), opened.annotations().opens_at), (134, 134));
    assert_eq!(opened.annotations().crash.as_ref().unwrap().panic.message, "a planted bug");
    for replay in [&opened, &sound.to_replay()] {
        let (verdict, last) = replay.verify();
        assert_eq!(
            (verdict, last.tick()),
            (Verdict::Crash { tick: 135, message: "a planted bug".into() }, 134)
        );
    }
    PLANTED_BUG.set(None);
    assert_eq!(opened.verify().0, Verdict::Incomplete);
}

#[test]
fn a_clip_opens_on_its_range_and_keeps_the_notes_up_to_its_end() {
    let mut timeline = played(900);
    for tick in [800, 310] {
        timeline.annotations_mut().add_note(Note { tick, text: format!("=at {tick}") });
    }
    let clip = stored(&timeline.to_replay().clip([300, 430]));
    let annotations = clip.annotations();
    assert_eq!(
        (annotations.opens_at, annotations.range, clip.ticks()),
        (300, Some([300, 430]), 480)
    );
    assert_eq!(annotations.notes, [Note { tick: 310, text: "=at 310".into() }]);
    timeline.seek(480);
    let (verdict, last) = clip.verify();
    assert_eq!((verdict, last.checksum()), (Verdict::Verified, timeline.sim().checksum()));
}

#[test]
fn a_seek_in_small_steps_on_an_index_from_elsewhere_arrives_where_playing_does() {
    let mut straight = played(2000);
    let mut opened = Timeline::open(straight.to_replay());
    opened.limit_keyframes(30_000);
    let mut index = opened.index().clone();
    opened.replay().verify_watching(|sim| index.observe(sim));
    opened.adopt(index);
    assert_eq!(opened.chronicle(), straight.chronicle());

    let (mut seek, mut frames) = (Some(opened.begin_seek(1990, 1900)), 0);
    while let Some(unfinished) = seek {
        assert_eq!(opened.sim().tick(), 0);
        let mut steps = 0..500;
        seek = opened.pursue(unfinished, || steps.next().is_some(), |_| {});
        frames += 1;
    }
    straight.seek(1990);
    assert!(frames > 1 && opened.sim().checksum() == straight.sim().checksum());
}

#[test]
fn a_history_has_an_enemys_arrival_every_hit_on_it_and_its_end() {
    let mut events = Vec::new();
    let mut timeline = played(0);
    play_on(&mut timeline, 2000, |timeline| {
        events.extend(
            timeline.sim().world().events.iter().map(|&event| (timeline.sim().tick(), event)),
        )
    });
    let (death, id) = events
        .iter()
        .rev()
        .find_map(|&(tick, event)| match event {
            Event::EnemyDied { id, .. } => Some((tick, id)),
            _ => None,
        })
        .unwrap();
    let taken = events.iter().filter_map(|&(tick, event)| match event {
        Event::Hit { hit, .. } if hit.target == Target::Enemy(id) => {
            Some((tick, HistoryEntry::Hit(hit)))
        }
        _ => None,
    });
    timeline.seek(death - 1);
    let mut history = History::new(&timeline, Entity::Body(Target::Enemy(id)), death - 1);
    assert!(history.extend(&timeline, || false) && !history.extend(&timeline, || true));

    let (arrival, rest) = history.entries().split_first().unwrap();
    assert_eq!(rest, Vec::from_iter(taken.chain([(death, HistoryEntry::Gone)])));
    let is_there = |tick| {
        timeline.seek(tick);
        timeline.sim().body_of(history.entity()).is_some()
    };
    assert_eq!([arrival.0 - 1, arrival.0].map(is_there), [false, true]);
}

#[test]
fn two_runs_part_at_the_first_tick_entity_and_field_that_differ() {
    let with_edits = |changes: &[&str], ticks| {
        let mut timeline = Timeline::new(content(&[]), story("pulse", &[])).unwrap();
        for tick in 0..ticks {
            timeline
                .record(&edits(if tick == 77 { changes } else { &[] }), aim_right(50.0))
                .unwrap();
        }
        timeline.to_replay()
    };
    let plain = with_edits(&[], 200);
    assert_eq!(plain.first_divergence(&with_edits(&["story.weapons.arc.damage=9"], 200)), None);
    assert_eq!(
        plain.first_divergence(&with_edits(&[], 150)),
        Some(Divergence::Length { tick: 150 })
    );
    let Some(Divergence::State { tick, fields, .. }) =
        plain.first_divergence(&with_edits(&["story.rulebooks.story.player.health=9"], 200))
    else {
        panic!()
    };
    assert_eq!(
        (tick, fields[0].entity, &*fields[0].field),
        (78, Entity::Body(Target::Player), "health")
    );
}

/// The chunks of a short replay with an edit and a note.
static PAYLOADS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut timeline = played(130);
    timeline.record(&edits(&["story.weapons.pulse.damage=2"]), aim_right(1.0)).unwrap();
    timeline.annotations_mut().add_note(Note { tick: 99, text: "here".into() });
    timeline.to_replay().payloads().collect()
});

#[test]
fn what_is_past_a_limit_or_is_invalid_content_is_refused_by_name() {
    let header = String::from_utf8(PAYLOADS[0].clone()).unwrap();
    let long_note = |json: String| [vec![2], postcard::to_stdvec(&json).unwrap()].concat();
    let refusals = [
        (vec![vec![b' '; 17 << 20]], "unpacks to more than"),
        (
            vec![header.replacen("\"interval_secs\":", "\"interval_secs\":-", 1).into()],
            "outside the range",
        ),
        (
            vec![
                header
                    .replace("\"upgrades\":[]", &format!("\"upgrades\":{:?}", vec!["x"; 10_001]))
                    .into(),
            ],
            "longer than the limit",
        ),
        (vec![header.clone().into(), long_note(r#"{"opens_at":1}"#.into())], "outside the run"),
        (
            vec![header.into(), long_note(format!(r#"{{"log":["{}"]}}"#, "x".repeat(10_001)))],
            "limit of 10000 characters",
        ),
    ];
    for (payloads, cause) in refusals {
        let error =
            Replay::from_bytes(&frame(crate::world::RULES_VERSION, payloads.iter())).err().unwrap();
        assert!(
            matches!(&error, ReadError::Damaged(message) if message.contains(cause)),
            "{error}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The chunks are hashed after they are damaged, so that the damage gets as far as the parsers.
    #[test]
    fn no_chunks_make_the_reader_or_the_run_panic(
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), any::<u8>()), 1..4),
        order in Just(vec![1, 2, 3, 4]).prop_shuffle(),
        is_shuffled in prop::bool::weighted(0.2),
    ) {
        let mut payloads = PAYLOADS.clone();
        for (chunk, offset, byte) in damage {
            let chunk = chunk.get_mut(&mut payloads);
            *offset.get_mut(chunk) = byte;
        }
        let order = [0].into_iter().chain(if is_shuffled { order } else { vec![1, 2, 3, 4] });
        if let Ok(replay) = Replay::from_bytes(&frame(crate::world::RULES_VERSION, order.map(|index| &payloads[index]))) {
            let verdict = replay.verify().0;
            prop_assert!(!matches!(verdict, Verdict::Crash { .. }), "{verdict:?}");
            prop_assert_eq!(stored(&replay).verify().0, verdict);
        }
    }
}
