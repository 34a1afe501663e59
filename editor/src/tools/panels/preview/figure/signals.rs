//! Sliders that stand in for what a figure's owner does.

use egui::{Role, Slider, Ui};
use voidbreaker_engine::content::{Content, Figure, Id, Pattern, Signal};
use voidbreaker_engine::figures::Stance;
use voidbreaker_engine::world::WindUp;

use crate::tools::widgets;

/// Where each slider stands.
#[derive(Default)]
pub struct SignalSliders {
    /// All of the stance but its time and its attacks.
    stance: Stance<'static>,
    /// One for each kind of attack that the figure answers.
    wind_ups: Vec<WindUp>,
}

impl SignalSliders {
    /// The stance that the sliders set, at a time.
    pub fn stance(&self, secs: f32) -> Stance<'_> {
        Stance { secs, wind_ups: &self.wind_ups, ..self.stance }
    }

    /// Draws a slider for each signal that the figure follows, apart from time.
    pub fn ui(&mut self, ui: &mut Ui, figure: &Figure, content: &Content) {
        let signals =
            || figure.parts.iter().flat_map(|part| &part.motions).map(|motion| motion.with);
        let follows = |is_it: fn(Signal) -> bool| f32::from(signals().any(is_it));
        let later_phases = signals().map(|signal| match signal {
            Signal::Phase { from } => from - 1,
            _ => 0,
        });
        self.follow_attacks(signals().filter_map(|signal| match signal {
            Signal::WindUp { pattern } => Some(pattern),
            _ => None,
        }));

        let Stance { arrival, thrust, recoil, damage, phases_passed, .. } = &mut self.stance;
        let mut sliders = vec![
            ("Arrival".to_owned(), arrival, follows(|signal| matches!(signal, Signal::Arrival))),
            ("Thrust".into(), thrust, follows(|signal| matches!(signal, Signal::Thrust))),
            ("Recoil".into(), recoil, follows(|signal| matches!(signal, Signal::Recoil))),
            ("Damage".into(), damage, follows(|signal| matches!(signal, Signal::Damage { .. }))),
            ("Later phases".into(), phases_passed, later_phases.max().unwrap_or(0) as f32),
        ];
        sliders.extend(self.wind_ups.iter_mut().map(|WindUp { pattern, share, .. }| {
            let attack = pattern.map_or("any attack", |id| &content.patterns.key(id).id);
            (format!("Wind-up of {attack}"), share, 1.0)
        }));
        sliders.retain(|&(.., most)| most > 0.0);

        const COLUMN_POINTS: f32 = 230.0;
        let columns = ((ui.available_width() / COLUMN_POINTS) as usize).max(1);
        ui.columns(columns, |columns| {
            for (index, (name, level, most)) in sliders.into_iter().enumerate() {
                let ui = &mut columns[index % columns.len()];
                ui.spacing_mut().slider_width = 70.0;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                let slider = ui.add(Slider::new(level, 0.0..=most).show_value(false).text(&name));
                widgets::named(slider, Role::Slider, &name);
            }
        });
    }

    /// Keeps one wind-up for each of these attacks, as it stood before.
    fn follow_attacks(&mut self, patterns: impl Iterator<Item = Option<Id<Pattern>>>) {
        let earlier = std::mem::take(&mut self.wind_ups);
        for pattern in patterns {
            let among = |wind_ups: &[WindUp]| {
                wind_ups.iter().copied().find(|other| other.pattern == pattern)
            };
            if among(&self.wind_ups).is_none() {
                let at_rest = WindUp { pattern, share: 0.0, is_ceaseless: false };
                self.wind_ups.push(among(&earlier).unwrap_or(at_rest));
            }
        }
    }
}
