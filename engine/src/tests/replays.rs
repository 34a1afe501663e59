//! Recording, seeking, the file and its verification.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::support::*;
use crate::bot::{Bot, Style};
use crate::feel::Feel;
use crate::math::{Checksum, Tick};
use crate::replay::{ReadError, Replay, Timeline, Verdict};
use crate::world::Input;

const TICKS: Tick = 2500;

struct Recorded {
    timeline: Timeline,
    /// The checksum and the effects at every tick, from playing straight through.
    straight: Vec<(Checksum, Feel)>,
    bytes: Vec<u8>,
}

/// A railgun run with edits on, beside and between keyframes.
static RECORDED: LazyLock<Recorded> = LazyLock::new(|| {
    let mut timeline = Timeline::new(content(&[]), story("railgun", &["deadeye"])).unwrap();
    let (mut bot, mut feel) = (Bot::new(Style::Expert), Feel::default());
    let mut straight = vec![(timeline.sim().checksum(), feel.clone())];
    for tick in 0..TICKS {
        let changes: &[&str] = match tick {
            0 => &["story.enemies.drifter.health=9"],
            600 => &["story.weapons.railgun.damage=2.5", "story.enemies.drifter.speed=50"],
            601 => &["story.rulebooks.story.player.health=6"],
            1234 => &["story.weapons.railgun.interval_secs=0.3"],
            _ => &[],
        };
        timeline.record(&edits(changes), bot.input(timeline.sim())).unwrap();
        feel.observe(timeline.sim());
        straight.push((timeline.sim().checksum(), feel.clone()));
    }
    assert!(timeline.sim().summary().wave >= 3 && !timeline.sim().is_over());
    Recorded { bytes: timeline.to_replay().to_bytes(), timeline, straight }
});

fn verdict(bytes: &[u8]) -> Result<Verdict, ReadError> {
    Ok(Timeline::open(Replay::from_bytes(bytes)?).verify())
}

#[test]
fn a_stored_replay_verifies_and_stores_as_the_same_bytes() {
    let mut opened = Timeline::open(Replay::from_bytes(&RECORDED.bytes).unwrap());
    assert_eq!(opened.verify(), Verdict::Verified);
    assert_eq!(opened.sim().checksum(), RECORDED.straight[TICKS as usize].0);
    assert_eq!(opened.chronicle(), RECORDED.timeline.chronicle());
    assert_eq!(opened.replay().edits().count(), 5);
    assert_eq!(opened.to_replay().to_bytes(), RECORDED.bytes);
}

#[test]
fn saving_while_rewound_stores_the_whole_run() {
    let mut timeline = RECORDED.timeline.clone();
    timeline.seek(100);
    assert_eq!(timeline.to_replay().to_bytes(), RECORDED.bytes);
}

#[test]
fn a_run_of_no_ticks_is_a_valid_replay() {
    let empty = Timeline::new(content(&[]), story("arc", &[])).unwrap();
    assert_eq!(verdict(&empty.to_replay().to_bytes()).unwrap(), Verdict::Verified);
}

#[test]
fn recording_after_a_rewind_branches_and_forgets_the_old_future() {
    let mut timeline = RECORDED.timeline.clone();
    timeline.seek(590);
    assert!(
        timeline.record(&edits(&["story.weapons.railgun.damage=-1"]), Input::default()).is_err()
    );
    assert_eq!(timeline.replay().ticks(), TICKS, "a refused edit loses nothing");

    timeline.record(&edits(&["story.weapons.railgun.damage=50"]), Input::default()).unwrap();
    let mut straight = vec![];
    for _ in 0..200 {
        timeline.record(&[], aim_right(50.0)).unwrap();
        straight.push((timeline.sim().tick(), timeline.sim().checksum()));
    }
    for (tick, checksum) in straight.into_iter().rev().step_by(7) {
        timeline.seek(tick);
        assert_eq!(timeline.sim().checksum(), checksum);
    }
    assert_eq!(timeline.replay().edits().map(|(tick, _)| tick).collect::<Vec<_>>(), [0, 590]);
    assert_eq!(verdict(&timeline.to_replay().to_bytes()).unwrap(), Verdict::Verified);
}

#[test]
fn other_files_each_get_their_own_refusal() {
    let mut newer = RECORDED.bytes.clone();
    newer[8] += 1;
    let padded = [&RECORDED.bytes[..], b"\0"].concat();
    assert!(matches!(verdict(b""), Err(ReadError::Empty)));
    assert!(matches!(verdict(b"\x89PNG and so on"), Err(ReadError::NotAReplay)));
    assert!(matches!(verdict(&newer), Err(ReadError::Unsupported { format: 2, .. })));
    assert!(matches!(verdict(&padded), Err(ReadError::Damaged(_))));
}

#[test]
fn a_file_without_its_last_byte_is_incomplete_and_stays_so_when_saved_again() {
    let cut = Replay::from_bytes(&RECORDED.bytes[..RECORDED.bytes.len() - 1]).unwrap();
    assert_eq!(cut.ticks(), TICKS - TICKS % 60);
    assert_eq!(verdict(&Timeline::open(cut).to_replay().to_bytes()).unwrap(), Verdict::Incomplete);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn random_seeks_equal_a_straight_run(
        ticks in prop::collection::vec(prop_oneof![0..=TICKS, 598..=603_u32], 12),
        is_replay: bool,
    ) {
        let mut timeline = match is_replay {
            true => Timeline::open(Replay::from_bytes(&RECORDED.bytes).unwrap()),
            false => RECORDED.timeline.clone(),
        };
        for tick in ticks {
            let mut feel = Feel::default();
            timeline.seek_watching(tick, Feel::MEMORY_TICKS, |sim| feel.observe(sim));
            prop_assert_eq!(&(timeline.sim().checksum(), feel), &RECORDED.straight[tick as usize]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_flipped_bit_is_refused(offset in 0..RECORDED.bytes.len(), bit in 0..8_u8) {
        let mut bytes = RECORDED.bytes.clone();
        bytes[offset] ^= 1 << bit;
        prop_assert!(Replay::from_bytes(&bytes).is_err());
    }

    #[test]
    fn zeros_after_a_cut_change_nothing(
        length in prop_oneof![1..40_usize, 1..RECORDED.bytes.len(), RECORDED.bytes.len() - 90..RECORDED.bytes.len() - 8],
        zeros in 1..5000_usize,
    ) {
        let cut = &RECORDED.bytes[..length];
        let opened = |bytes: &[u8]| {
            Replay::from_bytes(bytes).map(|replay| replay.to_bytes()).map_err(|error| error.to_string())
        };
        prop_assert_eq!(opened(&[cut, &vec![0; zeros]].concat()), opened(cut));
    }

    #[test]
    fn a_file_cut_anywhere_is_never_called_verified(length in 0..RECORDED.bytes.len()) {
        let verdict = verdict(&RECORDED.bytes[..length]);
        prop_assert!(matches!(verdict, Err(_) | Ok(Verdict::Incomplete)), "{verdict:?}");
    }
}
