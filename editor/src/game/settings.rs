//! How the game looks, sounds and is controlled. None of it reaches a run.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use voidbreaker_engine::files::{StoragePath, Stored};

use crate::game::input::Bindings;

/// With Reduced Effects, particles, flashes, ripples and bloom keep this share of their strength.
const REDUCED_INTENSITY: f32 = 0.4;

/// Whether the arena is seen from straight above, in 2D, or at a tilt, in 3D.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewpoint {
    #[default]
    #[serde(rename = "2d")]
    Flat,
    #[serde(rename = "3d")]
    Tilted,
}

impl Viewpoint {
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "2D",
            Self::Tilted => "3D",
        }
    }
}

/// How much work the graphics adapter is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    /// There is no bloom, and figures are coarse.
    Low,
    Medium,
    /// Figures are at their finest, and edges are multisampled.
    #[default]
    High,
}

/// What a person has chosen on the settings screen. Volumes and strengths run from 0 to 1.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub view: Viewpoint,
    /// `None` picks the quality that suits the graphics adapter.
    pub quality: Option<Quality>,

    pub master_volume: f32,
    pub effects_volume: f32,
    pub music_volume: f32,
    /// `None` follows the system's preference for reduced motion.
    pub reduces_effects: Option<bool>,
    pub shake: f32,
    pub flashes: f32,
    pub effect_opacity: f32,
    /// A factor on the size of text, within [`Self::TEXT_SIZES`].
    pub text_size: f32,
    pub has_hitstop: bool,
    pub shows_numbers: bool,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            view: Viewpoint::Flat,
            quality: None,

            master_volume: 0.8,
            effects_volume: 1.0,
            music_volume: 0.7,
            reduces_effects: None,
            shake: 1.0,
            flashes: 1.0,
            effect_opacity: 1.0,
            text_size: 1.0,
            has_hitstop: true,
            shows_numbers: true,
            bindings: Bindings::default(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

impl Settings {
    pub const TEXT_SIZES: RangeInclusive<f32> = 0.8..=1.5;

    pub fn file(save_dir: &StoragePath) -> StoragePath {
        save_dir.join("settings.json")
    }

    /// Clamps every number to the range of its slider, since the file may have been edited.
    pub fn within_limits(mut self) -> Self {
        let Self {
            master_volume,
            effects_volume,
            music_volume,
            shake,
            flashes,
            effect_opacity,
            ..
        } = &mut self;
        for share in [master_volume, effects_volume, music_volume, shake, flashes, effect_opacity] {
            *share = share.clamp(0.0, 1.0);
        }
        self.text_size = self.text_size.clamp(*Self::TEXT_SIZES.start(), *Self::TEXT_SIZES.end());
        self
    }

    /// Takes over what changed from `before` to `after`, and keeps the rest, which another window
    /// may have set.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        let [mut merged, before, after] =
            [&*self, before, after].map(|settings| serde_json::json!(settings));
        for (name, value) in
            after.as_object().into_iter().flatten().filter(|&(name, value)| before[name] != *value)
        {
            merged[name] = value.clone();
        }
        *self = serde_json::from_value(merged).expect("each field came from settings");
    }

    pub fn switch_view(&mut self) {
        self.view = if self.view == Viewpoint::Flat { Viewpoint::Tilted } else { Viewpoint::Flat };
    }
}

/// Whether the window fills the screen. This is not a setting: each window remembers it with its
/// size.
pub fn is_fullscreen(ctx: &egui::Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

pub fn set_fullscreen(ctx: &egui::Context, is_on: bool) {
    if is_on != is_fullscreen(ctx) {
        ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(is_on));
    }
}

/// The settings, with the choices that they leave to the machine filled in. Like egui's style it is
/// kept in the context, so that whatever draws can read it.
#[derive(Clone, Default)]
pub struct Look {
    pub settings: Settings,
    pub quality: Quality,
    /// Whether Reduced Effects is on.
    pub is_reduced: bool,
}

impl Look {
    /// The look that was last installed in the context, or else the default.
    pub fn of(ctx: &egui::Context) -> Arc<Self> {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }

    pub fn install(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, Arc::new(self)));
    }

    /// The strength of particles, ripples, tints and bloom, from 0 to 1.
    pub fn intensity(&self) -> f32 {
        if self.is_reduced { REDUCED_INTENSITY } else { 1.0 }
    }

    /// The strength of flashes, from 0 to 1.
    pub fn flashes(&self) -> f32 {
        self.settings.flashes * self.intensity()
    }

    /// The strength of the camera's shake, from 0 to 1.
    pub fn shake(&self) -> f32 {
        if self.is_reduced { 0.0 } else { self.settings.shake }
    }
}
