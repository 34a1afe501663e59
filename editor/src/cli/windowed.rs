//! The commands that need a window, a graphics adapter or the game's mixer.

use std::sync::Arc;

use anyhow::Context as _;
use serde_json::Value;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::Timeline;

use super::picture_args::{PictureSpec, ViewName};
use super::progress;
use super::shared_args::SharedArgs;
use crate::common::sheet::Sheet;
use crate::common::ticket::Ticket;
use crate::game::audio::SoundFile;
use crate::game::film::{self, Film};
use crate::game::launch::Launch;
use crate::game::settings::{Look, Settings, Viewpoint};
use crate::game::sheets;
use crate::game::standalone::Standalone;
use crate::platform::jobs::Jobs;
use crate::platform::system;
use crate::platform::window::open_window;
use crate::tools::Editor;

/// Runs the editor until it is closed. It can open on a replay, at a tick.
pub fn edit(
    shared: &SharedArgs,
    replay: Option<(StoragePath, Option<Tick>)>,
) -> anyhow::Result<()> {
    let editor = Editor::new(Launch { replay, ..launch(shared) })?;
    let layout = shared.save_dir().join("editor-window.ron");
    open_window("Void Breaker Editor", &layout, |window| editor.attach(window).plugged_in())
}

/// Runs the game until it is closed.
pub fn play(shared: &SharedArgs) -> anyhow::Result<()> {
    let game = Standalone::new(launch(shared))?;
    let layout = shared.save_dir().join("game-window.ron");
    open_window("Void Breaker", &layout, |window| game.attach(window).plugged_in())
}

fn launch(shared: &SharedArgs) -> Launch {
    Launch {
        content: shared.content_folder(),
        save_dir: shared.save_dir(),
        replay: None,
        keyframe_bytes: shared.keyframe_bytes(),
        fresh_seed: system::random_seed,
        jobs: Jobs::beside_a_window(),
    }
}

/// Writes the frame of a tick as a PNG.
pub fn save_picture(timeline: Timeline, tick: Tick, spec: PictureSpec) -> anyhow::Result<()> {
    let jobs = Jobs::on_threads(None);
    jobs.wait(film(spec).save_picture(&jobs, timeline, tick), drop).map(drop)
}

/// Writes the stretch between two ticks as an animated GIF.
pub fn save_gif(timeline: Timeline, stretch: [Tick; 2], spec: PictureSpec) -> anyhow::Result<()> {
    let jobs = Jobs::on_threads(None);
    progress::wait(&jobs, film(spec).save_gif(&jobs, timeline, stretch), "ticks").map(drop)
}

/// Writes a ticket with its animation.
pub fn save_ticket(ticket: Ticket, spec: PictureSpec) -> anyhow::Result<()> {
    let jobs = Jobs::on_threads(None);
    progress::wait(&jobs, film(spec).save_ticket(&jobs, async || ticket), "ticks").map(drop)
}

/// Writes contact sheets of the rows with some ids, or of all if there are no ids. Returns the sheets
/// that had any.
pub fn save_sheets(
    content: Arc<Content>,
    files: Vec<(Sheet, Output)>,
    ids: Vec<String>,
) -> anyhow::Result<Vec<Sheet>> {
    let jobs = Jobs::on_threads(None);
    progress::wait(&jobs, sheets::save(&jobs, content, files, ids), "rows")
}

/// Writes the stretch between two ticks as a WAV file, and returns what was measured of it.
pub fn save_sound(timeline: Timeline, stretch: [Tick; 2], file: Output) -> anyhow::Result<Value> {
    let jobs = Jobs::on_threads(None);
    let results =
        progress::wait(&jobs, SoundFile { timeline, file }.save(&jobs, stretch), "ticks")?;
    Ok(serde_json::to_value(results.first().context("nothing was measured")?)?)
}

fn film(PictureSpec { file, size, look }: PictureSpec) -> Film {
    let view = match look.view {
        ViewName::Flat => Viewpoint::Flat,
        ViewName::Tilted => Viewpoint::Tilted,
    };
    let settings = Settings { view, ..Settings::default() };
    let look = Look { settings, is_reduced: look.reduced_effects, ..Look::default() };
    Film { size: size.unwrap_or(film::GIF_SIZE), look, file }
}
