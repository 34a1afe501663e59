//! The rehearsal on show: its clock, and who plays in it.

use egui::{RichText, Role, Slider, Ui};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::content::Problems;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{TICK_SECS, TICKS_PER_SEC, Tick, Vec2};
use voidbreaker_engine::rehearsal::{Act, Rehearsal};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Input;

use crate::game::theme;
use crate::tools::widgets::{self, Icon};

/// After a slow frame the clock jumps by no more than this, so that it cannot fall ever further
/// behind.
const LONGEST_FRAME_SECS: f32 = 0.1;

/// Who is the player.
#[derive(Clone, Copy, PartialEq)]
pub enum Cast {
    /// A ship that holds its fire and stands still: where it was put, or else where a run starts.
    StandIn(Option<Vec2>),
    Bot(Style),
}

/// A rehearsal at some tick, with its effects.
#[derive(Clone)]
pub struct Take {
    rehearsal: Rehearsal,
    pub feel: Feel,
    bot: Option<Bot>,
}

impl Take {
    fn new(series: &Series, act: Act, cast: Cast) -> Result<Self, Problems> {
        let mut setup = series.setup().clone();
        setup.is_invulnerable = true;
        let mut rehearsal = Rehearsal::new(series.content(), &setup, act)?;
        if let Cast::StandIn(Some(place)) = cast {
            rehearsal.put_player(place);
        }
        let bot = if let Cast::Bot(style) = cast { Some(Bot::new(style)) } else { None };
        Ok(Self { rehearsal, feel: Feel::default(), bot })
    }

    /// The run at the take's tick.
    pub fn sim(&self) -> &Sim {
        self.rehearsal.sim()
    }

    /// Advances by one tick, and leaves the effects behind.
    pub fn step_unseen(&mut self) {
        let input = self.bot.as_mut().map(|bot| bot.input(self.rehearsal.sim()));
        self.rehearsal.step(input.unwrap_or(Input::default().picking(0)));
    }

    fn play_to(&mut self, tick: Tick) {
        while self.rehearsal.tick() < tick {
            self.step_unseen();
            self.feel.observe(self.rehearsal.sim());
        }
    }
}

/// Plays a take in a loop. Whenever what it shows changes, it plays that anew up to the same moment.
pub struct Projector {
    pub cast: Cast,
    pub is_playing: bool,
    /// The moment on show, from the start of the act.
    secs: f32,
    /// What the takes were made from, or why the tool has nothing to show.
    script: Result<(Series, Act, Cast), String>,
    /// The take at its start and at that moment, or why there is none.
    takes: Result<[Take; 2], String>,
}

impl Projector {
    pub fn new(cast: Cast) -> Self {
        let (script, takes) = (Err(String::new()), Err(String::new()));
        Self { cast, is_playing: true, secs: 0.0, script, takes }
    }

    /// Lets a frame's time pass, and brings the take up to date.
    pub fn advance(&mut self, staged: Result<(Series, Act), String>, frame_secs: f32) {
        let script = staged.map(|(series, act)| (series, act, self.cast));
        if self.script != script {
            self.script.clone_from(&script);
            let start = script.and_then(|(series, act, cast)| {
                Take::new(&series, act, cast).map_err(|problems| problems.to_string())
            });
            self.takes = start.map(|start| [start.clone(), start]);
        }
        if self.is_playing {
            self.secs += frame_secs.min(LONGEST_FRAME_SECS);
        }
        if self.secs > self.length_secs() {
            self.secs = if self.is_playing { 0.0 } else { self.length_secs() };
        }
        // The first tick is played at once, so that whatever opens the act is in the picture.
        let tick = (self.secs * TICKS_PER_SEC as f32) as Tick + 1;
        if let Ok([start, shown]) = &mut self.takes {
            if shown.rehearsal.tick() > tick {
                shown.clone_from(start);
            }
            shown.play_to(tick);
        }
    }

    /// The take at the moment on show, or why there is none.
    pub fn take(&self) -> Result<&Take, &str> {
        self.takes.as_ref().map(|[_, shown]| shown).map_err(String::as_str)
    }

    /// The run as the act begins.
    pub fn start(&self) -> Option<&Sim> {
        self.takes.as_ref().ok().map(|[start, _]| start.sim())
    }

    /// Whether a bot plays, and not a stand-in.
    pub fn has_bot(&self) -> bool {
        matches!(self.cast, Cast::Bot(_))
    }

    /// The moment on show, from the start of the act.
    pub fn secs(&self) -> f32 {
        self.secs
    }

    /// How long the act lasts before it loops, or 0 if there is no take.
    pub fn length_secs(&self) -> f32 {
        self.takes
            .as_ref()
            .map_or(0.0, |[start, _]| start.rehearsal.length_ticks() as f32 * TICK_SECS)
    }

    /// How far the picture is from the tick before to the take's own.
    pub fn tick_fraction(&self) -> f32 {
        if self.is_playing { (self.secs * TICKS_PER_SEC as f32).fract() } else { 1.0 }
    }

    /// Pauses at a moment.
    pub fn scrub_to(&mut self, secs: f32) {
        (self.secs, self.is_playing) = (secs.max(0.0), false);
    }

    /// Goes back to the start, and plays or stays paused as before.
    pub fn rewind(&mut self) {
        self.secs = 0.0;
    }

    /// Draws the buttons that play and pause, the scrubber, and, if the run is on show, the
    /// choice of who plays.
    pub fn transport_ui(&mut self, ui: &mut Ui, shows_run: bool) {
        let (icon, name) = if self.is_playing {
            (Icon::Pause, "Pause the preview")
        } else {
            (Icon::Play, "Play the preview")
        };
        self.is_playing ^= widgets::icon_button(ui, icon, name).clicked();
        if widgets::icon_button(ui, Icon::Restart, "Rewind the preview").clicked() {
            self.rewind();
        }
        let style = if let Cast::Bot(style) = self.cast { Some(style) } else { None };
        let bots = Style::ALL.map(|style| (Some(style), format!("The {style} bot")));
        let casts = [(None, "A stand-in".to_owned())].into_iter().chain(bots);
        if shows_run
            && let Some(style) =
                widgets::choice_ui(ui, "Who plays in the preview", 110.0, style, casts)
        {
            self.cast = style.map_or(Cast::StandIn(None), Cast::Bot);
        }
        let mut secs = self.secs;
        ui.spacing_mut().slider_width = (ui.available_width() - 90.0).max(30.0);
        let slider = ui.add(Slider::new(&mut secs, 0.0..=self.length_secs()).show_value(false));
        if widgets::named(slider, Role::Slider, "Preview time").changed() {
            self.scrub_to(secs);
        }
        ui.label(
            RichText::new(format!("{:.1} / {:.0} s", self.secs, self.length_secs()))
                .color(theme::DIM),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_that_has_never_been_shown_says_why() {
        let mut projector = Projector::new(Cast::StandIn(None));
        for cause in ["there is no map", "there is no mode"] {
            projector.advance(Err(cause.into()), 0.0);
            assert_eq!(projector.take().err(), Some(cause));
        }
    }
}
