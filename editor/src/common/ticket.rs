//! One HTML page that says all of a report, to attach to a bug ticket.
//!
//! It has no scripts and fetches nothing. `maud` escapes every value, so a player's note stays text.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use maud::{Markup, html};
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::{FILE_EXTENSION, Replay, Timeline, Verdict, Verification};

use super::page::html_document;
use super::recordings::{self, ReplayStatus};
use super::words;

/// The width and height in pixels, which usually keep a page under the 10 MB that many trackers take.
pub const ANIMATION_SIZE: [u32; 2] = [480, 270];
/// With no marked stretch, the animation shows this long up to the tick that the report is about.
const LEAD_TICKS: Tick = 4 * TICKS_PER_SEC;
const LAST_HITS: usize = 6;

/// The stretch that a ticket shows: up to `last` if that is given, or else the marked one, or else
/// up to the tick that is reported.
pub fn stretch(replay: &Replay, last: Option<Tick>) -> [Tick; 2] {
    let annotations = replay.annotations();
    let to = last.unwrap_or(recordings::reported_tick(annotations, replay.ticks()));
    annotations.range.filter(|_| last.is_none()).unwrap_or([to.saturating_sub(LEAD_TICKS), to])
}

/// A report that has been verified, and what its ticket is to show.
pub struct Ticket {
    /// The name that the replay is downloaded under.
    pub name: String,
    /// What is downloaded. Writing an older or cut-short file again would change it, and its mark in
    /// the inbox goes by its bytes.
    pub bytes: Vec<u8>,
    /// What sets the run apart from a report as it came, such as being a re-run.
    pub caveat: Option<String>,
    /// The replay, indexed as far as it plays.
    pub timeline: Timeline,
    pub verdict: Verdict,
    /// The ticks that the animation shows. The last hits lead up to their end.
    pub stretch: [Tick; 2],
}

impl Ticket {
    /// Verifies a replay for its ticket.
    pub async fn of(name: String, replay: Replay, stretch: [Tick; 2]) -> Self {
        let mut timeline = Timeline::open(replay.clone());
        let (mut verification, mut index) = (Verification::of(&replay), timeline.index().clone());
        let verdict = recordings::verify(&mut verification, |sim| index.observe(sim)).await;
        timeline.adopt(index);
        Self { name, bytes: replay.to_bytes(), caveat: None, timeline, verdict, stretch }
    }

    /// The page, with a GIF of the stretch if one has been drawn.
    pub fn to_html(&self, gif: Option<&[u8]>) -> String {
        let (replay, [from, to]) = (self.timeline.replay(), self.stretch);
        let annotations = replay.annotations();
        let (status, message) = ReplayStatus::of(replay, &self.verdict);
        let stem = self.name.strip_suffix(&format!(".{FILE_EXTENSION}")).unwrap_or(&self.name);
        let body = html! {
            h1 { (stem) }
            p.dim {
                "Played again by Void Breaker " (env!("CARGO_PKG_VERSION")) ", the replay is " code { (words::stored_name(status)) } ": "
                (message.as_deref().unwrap_or("it shows just what was recorded")) "."
            }
            @if let Some(caveat) = &self.caveat { p.caveat { (caveat) "." } }
            @if let Some(crash) = &annotations.crash { p.caveat.said { "It ended in a crash: " (crash.panic) } }
            @else if let Some(fault) = &annotations.fault { p.caveat { (words::fault(fault)) ": " (fault.detail) } }
            @for note in annotations.notes.iter().filter(|note| !note.text.is_empty()) {
                blockquote { div.dim { (moment(note.tick)) } div.said dir="auto" { (note.text) } }
            }
            @if let Some(gif) = gif {
                figure {
                    img src=(data_address("image/gif", gif)) alt="The game, in the stretch that is reported";
                    figcaption.dim { "From " (moment(from)) " to " (moment(to)) }
                }
            }
            p { a.button href=(data_address("application/octet-stream", &self.bytes)) download={ (stem) "." (FILE_EXTENSION) } { "Download the replay" } }
            (self.last_hits())
            h2 { "The run" }
            (facts(words::run_facts(replay)))
            @if !annotations.environment.is_empty() {
                h2 { "The machine" }
                (facts(annotations.environment.iter().map(|(name, value)| (&**name, value.clone()))))
            }
            @if !annotations.log.is_empty() {
                details { summary { "The log" } div.said { code { (annotations.log.join("\n")) } } }
            }
        };
        html_document(stem, body)
    }

    fn last_hits(&self) -> Markup {
        let content = self.timeline.latest_content();
        let hits = self.timeline.chronicle().hits_taken();
        let last = self.timeline.chronicle().hits_taken().next();
        let later_death = last.filter(|(tick, hit)| hit.is_fatal && *tick > self.stretch[1]);
        let hits = hits.skip_while(|&(tick, _)| tick > self.stretch[1]);
        let hits = Vec::from_iter(hits.take(LAST_HITS));
        html! {
            h2 { "The last hits taken" }
            @if let Some((tick, hit)) = later_death {
                p { "The player dies after this stretch, at " (moment(tick)) ", killed by " (words::attacker(&hit, content)) "." }
            }
            @if hits.is_empty() { p.dim { "None" } }
            table {
                @for (tick, hit) in &hits {
                    tr {
                        td { (moment(*tick)) }
                        td { @if hit.is_fatal { "Killed" } @else { "Hit" } " by " (words::attacker(hit, content)) }
                        td { (words::blow(hit)) }
                    }
                }
            }
        }
    }
}

fn facts<'a>(facts: impl Iterator<Item = (&'a str, String)>) -> Markup {
    html! { dl { @for (name, value) in facts { dt { (name) } dd { (value) } } } }
}

fn moment(tick: Tick) -> String {
    format!("{} (tick {tick})", words::clock(tick))
}

fn data_address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64.encode(bytes))
}
