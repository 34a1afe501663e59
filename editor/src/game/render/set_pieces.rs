//! The set pieces, which take the whole picture: a new map, a detonation, a surge, a boss's fall.

use egui::Color32;
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::math::{Circle, Vec2};

use super::RunInstant;
use crate::game::theme;

const BLOOM: f32 = 1.25;
const SURGE_TINT: Color32 = Color32::from_rgb(85, 70, 255);
/// The wave that brings a new map has spread this many world units by the end of its cue.
const NEW_MAP_REACH: f32 = 4200.0;
/// A smaller blast leaves the floor still.
const RIPPLING_RADIUS: f32 = 60.0;

/// The tint, flash and bloom that are applied to the whole picture.
#[derive(Clone, Copy)]
pub(super) struct ColourGrade {
    /// The tint and the flash are colours, each with its strength as alpha.
    pub tint: [f32; 4],
    pub flash: [f32; 4],
    pub bloom: f32,
}

impl Default for ColourGrade {
    fn default() -> Self {
        Self { tint: [0.0; 4], flash: [0.0; 4], bloom: BLOOM }
    }
}

pub(super) fn grade(instant: RunInstant) -> ColourGrade {
    let (content, kit) = (instant.sim.content(), &instant.sim.world().player.kit);
    let fading = |progress: f32, share: f32| (1.0 - progress / share).max(0.0).powi(2);
    let flashes = instant.feel.effects(instant.ticks_since_step).filter_map(
        |(effect, progress)| match effect.cue {
            Cue::BossFall { .. } => Some((Color32::WHITE, 0.5 * fading(progress, 0.1))),
            Cue::Blast { source: DamageSource::Detonation, .. } => {
                Some((theme::SHARD, 0.4 * fading(progress, 0.5)))
            }
            Cue::NewMap(id) => {
                Some((theme::colour(content.maps[id].colour), 0.45 * fading(progress, 0.16)))
            }
            _ => None,
        },
    );
    let flash = flashes.max_by(|(_, a), (_, b)| a.total_cmp(b)).unwrap_or_default();
    let tint = match kit.focus.is_active() {
        true => (theme::ACCENT, 0.35),
        false => (SURGE_TINT, ((kit.surge() - 1.0) * 0.6).min(0.45)),
    };
    let graded = |(colour, strength): (Color32, f32), setting: f32| {
        let [red, green, blue, _] = colour.to_normalized_gamma_f32();
        [red, green, blue, strength * setting]
    };
    let look = instant.look;
    ColourGrade {
        tint: graded(tint, look.intensity()),
        flash: graded(flash, look.flashes()),
        bloom: BLOOM * look.intensity(),
    }
}

/// The waves that bend the floor's lines, each with its strength, strongest first.
pub(super) fn ripples(instant: RunInstant) -> Vec<(Circle, f32)> {
    let ripples =
        instant.feel.effects(instant.ticks_since_step).filter_map(|(effect, progress)| {
            let eased = 1.0 - (1.0 - progress).powi(2);
            let (radius, strength) = match effect.cue {
                Cue::Blast { source: DamageSource::Detonation, radius } => {
                    (1.6 * radius * eased, 1.6)
                }
                Cue::Blast { radius, .. } if radius >= RIPPLING_RADIUS => {
                    (1.3 * radius * eased, 0.5)
                }
                Cue::BossFall { .. } => (900.0 * eased, 1.6),
                Cue::Roar { .. } => (1600.0 * progress, 1.0),
                Cue::NewMap(_) => (NEW_MAP_REACH * progress, 1.8),
                Cue::WaveCleared | Cue::Retry => (1000.0 * progress, 0.7),
                _ => return None,
            };
            Some((
                Circle { centre: effect.position, radius },
                strength * (1.0 - progress) * instant.look.intensity(),
            ))
        });
    let mut ripples: Vec<_> = ripples.collect();
    ripples.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    ripples
}

/// How far a piece of a new map has risen from the floor, as the wave that brings it passes.
pub(super) fn risen_share(instant: RunInstant, centre: Vec2) -> f32 {
    let mut arrivals = instant
        .feel
        .effects(instant.ticks_since_step)
        .filter(|(effect, _)| matches!(effect.cue, Cue::NewMap(_)));
    let lead = arrivals
        .next()
        .map(|(effect, progress)| NEW_MAP_REACH * progress - effect.position.distance(centre));
    lead.filter(|_| !instant.look.is_reduced).map_or(1.0, |lead| (lead / 400.0).clamp(0.02, 1.0))
}
