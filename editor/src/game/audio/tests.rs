//! What comes out of the mixer.

use voidbreaker_engine::content::{Holder, Music, Source};
use voidbreaker_engine::sim::{Setup, Sim, Start};
use voidbreaker_engine::world::Input;

use super::house_music::music_for;
use super::layer::{self, LayerFrames, MixLayer};
use super::mixer::{CEILING, Mixer};
use super::sequencer::{Mood, Sequencer};
use super::sounds::{HeardSound, Sound};
use super::synth::SAMPLE_RATE;
use crate::game::test_content;

const ROUND: &str = "story.music.round";

fn render(mixer: &mut Mixer, secs: f32) -> Vec<LayerFrames> {
    (0..(secs * SAMPLE_RATE as f32) as usize).map(|_| mixer.next_frame()).collect()
}

fn peak(frames: &[LayerFrames]) -> f32 {
    let samples = || frames.iter().flat_map(layer::sum);
    assert!(samples().all(f32::is_finite));
    samples().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn energy(frames: &[LayerFrames], layer: MixLayer) -> f32 {
    frames.iter().flat_map(|layers| layers[layer as usize]).map(|sample| sample * sample).sum()
}

fn mixer(effects_volume: f32, music_volume: f32) -> Mixer {
    let mut mixer = Mixer::default();
    (mixer.effects_volume, mixer.music_volume) = (effects_volume, music_volume);
    mixer.sequencer.is_wanted = music_volume > 0.0;
    mixer
}

/// A run in the first place of the tests' Story, after these edits.
fn run(edits: &[&str]) -> Sim {
    let mut sim = Sim::new(test_content::load(edits), &Setup::new("story")).unwrap();
    sim.step(Input::default());
    sim
}

/// The music alone of a run's place, in a mood.
fn playing(sim: &Sim, mood: Mood) -> Mixer {
    let mut mixer = mixer(0.0, 1.0);
    mixer.follow_place(Some(sim));
    mixer.sequencer.mood = mood;
    mixer.sequencer.settle();
    mixer
}

#[test]
fn every_sound_is_audible_at_once_and_ends() {
    for &sound in Sound::ALL {
        let mut mixer = mixer(1.0, 0.0);
        mixer.play(sound.into());
        assert!(peak(&render(&mut mixer, 0.25)) > 0.02, "{sound:?}");
        render(&mut mixer, 1.7);
        assert_eq!(peak(&render(&mut mixer, 0.02)), 0.0, "{sound:?}");
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut mixer = mixer(1.0, 1.0);
    for _ in 0..30 {
        Sound::ALL.iter().for_each(|&sound| mixer.play(sound.into()));
        assert!((0.2..=CEILING + 1e-5).contains(&peak(&render(&mut mixer, 0.02))));
    }
}

#[test]
fn a_thousand_kills_in_a_tick_sound_as_one() {
    let [one, thousand] = [1, 1000].map(|count| {
        let mut mixer = mixer(1.0, 0.0);
        (0..count).for_each(|_| mixer.play(Sound::Kill.into()));
        render(&mut mixer, 0.1)
    });
    assert_eq!(one, thousand);
}

#[test]
fn a_stream_of_one_sound_softens_and_recovers_in_a_lull() {
    let mut mixer = mixer(1.0, 0.0);
    let mut shot_after = |lull_secs| {
        render(&mut mixer, lull_secs);
        mixer.play(Sound::Shot.into());
        peak(&render(&mut mixer, 0.08))
    };
    let first = shot_after(0.1);
    let last = (0..15).map(|_| shot_after(0.0)).fold(first, f32::min);
    assert!(last < 0.7 * first && shot_after(4.0) > 0.95 * first);
}

#[test]
fn music_grows_with_the_fight_and_is_silent_at_no_volume() {
    let sim = run(&["story.maps.ward.music=None"]);
    let energy_at = |intensity, music_volume| {
        let mut mixer = playing(&sim, Mood { intensity, boss_phase: 0 });
        mixer.music_volume = music_volume;
        energy(&render(&mut mixer, 2.0), MixLayer::Music)
    };
    assert!(energy_at(1.0, 1.0) > 1.3 * energy_at(0.0, 1.0) && energy_at(0.0, 1.0) > 10.0);
    assert_eq!(energy_at(1.0, 0.0), 0.0);
}

#[test]
fn a_place_plays_its_own_music_and_one_with_none_plays_that_of_the_menus() {
    let [own, none] = [run(&[]), run(&["story.maps.ward.music=None"])]
        .map(|sim| render(&mut playing(&sim, Mood::default()), 0.1));
    let menus = render(&mut mixer(0.0, 1.0), 0.1);
    assert!(none == menus && own != menus && peak(&own) > 0.01);
}

#[test]
fn a_boss_adds_a_layer_that_grows_with_its_phase() {
    let mut setup = Setup::new("story");
    setup.start = Start::Boss("assessor".into());
    let mut fight = Sim::new(test_content::load(&[]), &setup).unwrap();
    (0..300).for_each(|_| fight.step(Input::default()));
    let (calm, arrived) = (run(&[]), Mood::of(&fight));
    let [none, first, second] = [Mood::of(&calm), arrived, Mood { boss_phase: 2, ..arrived }]
        .map(|mood| energy(&render(&mut playing(&calm, mood), 0.5), MixLayer::Boss));
    assert!(none == 0.0 && first > 0.0 && second > 1.3 * first, "{none} {first} {second}");
}

#[test]
fn neither_a_change_of_place_nor_falling_silent_clicks() {
    let drone =
        format!(r#"{ROUND}.voices=[(steps: "1...", wave: Sine, decay_secs: 8, gain: 0.3)]"#);
    let sim = run(&[&drone]);
    let steepest = |frames: &[LayerFrames]| {
        let left = Vec::from_iter(frames.iter().map(|layers| layer::sum(layers)[0]));
        left.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
    };
    let changes: [fn(&mut Mixer); 2] =
        [|mixer| mixer.follow_place(None), |mixer| mixer.sequencer.is_wanted = false];
    for change in changes {
        let mut mixer = playing(&sim, Mood::default());
        let before = render(&mut mixer, 0.301);
        change(&mut mixer);
        let across = [&before[before.len() - 1..], &render(&mut mixer, 1.0)].concat();
        assert!(steepest(&across) < 1.5 * steepest(&before));
        assert!(peak(&across[across.len() - 4000..]) < 0.8 * peak(&before), "the drone has gone");
    }
}

#[test]
fn an_edit_is_heard_at_once_and_for_a_while_even_where_music_is_off() {
    let muted = run(&[&format!("{ROUND}.gain=0")]);
    for is_wanted in [true, false] {
        let mut mixer = playing(&muted, Mood::default());
        mixer.sequencer.is_wanted = is_wanted;
        assert_eq!(peak(&render(&mut mixer, 0.2)), 0.0);
        mixer.follow_place(Some(&run(&[])));
        assert!(peak(&render(&mut mixer, 0.3)) > 0.01);
        (0..10 * SAMPLE_RATE).for_each(|_| mixer.sequencer.next_frame(|_, _| ()));
        assert_eq!(mixer.sequencer.is_audible(), is_wanted);
    }
}

#[test]
fn music_at_the_limits_of_its_fields_is_finite_and_has_few_voices() {
    let waves = ["Sine", "Triangle", "Saw", "Square", "Reed", "Bell", "Noise", "Hiss"];
    for (row, voice) in [
        (
            r#"beats_per_minute: 300, key: 12, chords: "4", swing: 0.5, echo_steps: 1"#,
            r#"steps: "9", octave: 4, glide: 20, brightness: 4, decay_secs: 8, pan: 1"#,
        ),
        (
            r#"beats_per_minute: 30, key: -12, chords: "", steps_per_chord: 1"#,
            r#"steps: "1", octave: -3, glide: 0.05, brightness: 0.1, decay_secs: 0.01, pan: -1"#,
        ),
        (r#"beats_per_minute: 300, chords: " ""#, r#"steps: "", attack_secs: 8, decay_secs: 8"#),
    ] {
        let voices = waves.map(|wave| format!("(wave: {wave}, gain: 1, echo: 1, {voice}),"));
        let voices = voices.concat().repeat(Music::MOST_VOICES / waves.len());
        let sim = run(&[&format!("{ROUND}=({row}, gain: 8, voices: [{voices}])")]);
        let mut mixer = playing(&sim, Mood::default());
        assert!(peak(&render(&mut mixer, 0.25)) <= CEILING + 1e-4);
        assert!(mixer.voice_count() <= MixLayer::Music.most_voices());
    }
}

#[test]
fn procs_of_two_cards_differ_in_note_and_those_of_two_tags_in_sound() {
    let cards =
        [("one", r#""swift""#), ("two", r#""swift""#), ("three", r#""slow""#), ("four", "")];
    let mut edits = vec![r##"common.tags.slow=(name: "", colour: "#ffffff")"##.to_owned()];
    edits.extend(cards.map(|(id, tag)| {
        let fields =
            "rarity: Common, max_stacks: 1, procs: [(when: Kill, actions: [Heal(amount: 1)])]";
        format!(r#"story.upgrades.{id}=(name: "", tags: [{tag}], {fields})"#)
    }));
    let sim = run(&Vec::from_iter(edits.iter().map(String::as_str)));
    let [one, two, three, four] = cards.map(|(id, _)| {
        HeardSound::of_proc(Holder::Upgrade(sim.content().find("story", id).unwrap()), &sim)
    });
    assert!(one.sound == two.sound && one.pitch != two.pitch);
    assert!(one.sound != three.sound && ![one.sound, three.sound].contains(&four.sound));
}

#[test]
fn a_storm_of_procs_stays_far_below_the_least_sound_of_danger() {
    let procs = Sound::ALL.iter().filter(|sound| sound.layer() == MixLayer::Procs);
    for &sound in procs {
        let (mut mixer, mut frames) = (mixer(1.0, 0.0), Vec::new());
        for tick in 0..30 {
            (0..8).for_each(|note| mixer.play(HeardSound { note, ..sound.into() }));
            if tick % 10 == 0 {
                mixer.play(Sound::EnemyShot.into());
            }
            frames.extend(render(&mut mixer, 1.0 / 60.0));
        }
        let [procs, danger] =
            [MixLayer::Procs, MixLayer::Danger].map(|layer| energy(&frames, layer));
        assert!(procs > 0.0 && danger > 2.0 * procs, "{sound:?}: {procs} against {danger}");
    }
}

#[test]
fn a_card_that_fires_all_the_time_leaves_room_for_another_of_its_tag() {
    let mut mixer = mixer(1.0, 0.0);
    mixer.play(Sound::Proc.into());
    render(&mut mixer, 0.4);
    mixer.play(Sound::Proc.into());
    assert_eq!(peak(&render(&mut mixer, 0.05)), 0.0);
    mixer.play(HeardSound { note: 1, ..Sound::Proc.into() });
    assert!(peak(&render(&mut mixer, 0.05)) > 0.0);
}

#[test]
fn the_music_dips_under_a_wound() {
    let [calm, wounded] = [None, Some(Sound::Hurt)].map(|sound| {
        let mut mixer = mixer(1.0, 1.0);
        sound.into_iter().for_each(|sound| mixer.play(sound.into()));
        energy(&render(&mut mixer, 0.2), MixLayer::Music)
    });
    assert!(wounded < 0.5 * calm, "{wounded} against {calm}");
}

mod shipped {
    use super::*;

    #[test]
    fn each_place_has_music_of_its_own_with_a_layer_for_bosses() {
        let content = Source::BuiltIn.load().unwrap();
        let mut seen = vec![music_for(None).1];
        for (_, map) in content.maps.iter() {
            let row = map.music.unwrap_or_else(|| panic!("{} has no music", map.name));
            let music = &content.music[row];
            let is_unlike = |other: &&Music| {
                other.beats_per_minute != music.beats_per_minute
                    && (other.key, other.scale) != (music.key, music.scale)
            };
            assert!(seen.iter().all(is_unlike), "{}", map.name);
            seen.push(music);

            let mut sequencer = Sequencer::default();
            sequencer.follow(Some(row), music);
            sequencer.mood = Mood { intensity: 1.0, boss_phase: 1 };
            let mut has_layer = false;
            for _ in 0..SAMPLE_RATE {
                sequencer.next_frame(|layer, _| has_layer |= layer == MixLayer::Boss);
            }
            assert!(has_layer, "{}", map.name);
        }
    }
}
