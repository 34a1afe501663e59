//! Rows of music: their notes, their faults, and that no run depends on them.

use super::support::*;
use crate::bot::{Bot, Style};
use crate::content::Music;
use crate::sim::Sim;

const ROUND: &str = "story.music.round";

#[test]
fn steps_count_up_the_scale_from_the_root_of_each_chord() {
    let content = content(&[]);
    let music = &content.music[content.find::<Music>("story", "round").unwrap()];
    let notes = Vec::from_iter((0..9).map(|step| music.note_at(&music.voices[0], step)));
    let [c, e, low_g, low_b] = [3, 7, -2, 2].map(Some);
    assert_eq!(notes, [c, e, None, c, low_g, low_b, None, c, c]);
}

#[test]
fn what_cannot_be_played_is_refused_with_its_place_and_cause() {
    let voice = r#"(steps: "1", wave: Sine, decay_secs: 1, gain: 0.1),"#;
    for (field, value, cause) in [
        ("voices.1.steps", r#""1. é.""#, "number 3 is `é`, but a step is 1 to 9"),
        ("chords", r#""1 8""#, "number 2 is `8`, but a chord is 1 to 7"),
        ("voices", &format!("[{}]", voice.repeat(33)), "more than 32 voices"),
    ] {
        let path = format!("{ROUND}.{field}");
        let refused = content(&[]).with_edits(&edits(&[&format!("{path}={value}")]));
        let message = refused.unwrap_err().to_string();
        assert!(message.contains(&path) && message.contains(cause), "{message}");
    }
}

#[test]
fn music_changes_no_checksum() {
    let faster = format!("{ROUND}.beats_per_minute=200");
    let checksums = [&[][..], &[&*faster], &["story.maps.ward.music=None"]].map(|changes| {
        let mut sim = Sim::new(content(changes), &story("pulse", &[])).unwrap();
        let mut bot = Bot::new(Style::Expert);
        for _ in 0..400 {
            sim.step(bot.input(&sim));
        }
        sim.checksum()
    });
    assert_eq!(checksums, [checksums[0]; 3]);
}
