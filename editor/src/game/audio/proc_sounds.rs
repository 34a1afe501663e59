//! Telling procs apart by ear: each tag has a figure of its own, and each card a note.

use voidbreaker_engine::content::Holder;
use voidbreaker_engine::sim::Sim;

use super::house_music::music_for;

/// How many cards of one tag have notes of their own.
pub const NOTES: usize = 8;

/// What sets one row's procs apart.
pub struct ProcSignature {
    /// The place of its first tag among all tags, if it has one.
    pub tag: Option<usize>,
    /// Which of the [`NOTES`] it has.
    pub note: usize,
    /// The factor that turns an A into that note of the music's scale.
    pub pitch: f32,
}

impl ProcSignature {
    pub fn of(holder: Holder, sim: &Sim) -> Self {
        let content = sim.content();
        let tag_of = |holder: Holder| holder.tags(content).first().copied();
        let tag = tag_of(holder);
        let earlier = Holder::all(content).take_while(|&other| other != holder);
        let kin =
            earlier.filter(|&other| tag_of(other) == tag && other.procs(content).next().is_some());
        let note = kin.count() % NOTES;
        let (_, music) = music_for(Some(sim));
        // Whatever the key, the lowest note lies within half an octave of the A.
        let octaves = (music.key + 6).div_euclid(12);
        let semitones = music.semitones_of(note as i32) - 12 * octaves;
        Self {
            tag: content.tags.iter().position(|(id, _)| Some(id) == tag),
            note,
            pitch: (semitones as f32 / 12.0).exp2(),
        }
    }
}
