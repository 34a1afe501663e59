//! Procs and effects in a form, in the words that a player reads, with how often they fire.

use egui::{Label, RichText, Ui};
use voidbreaker_engine::content::{Content, Effect, Holder, Path, Proc, RowKey};
use voidbreaker_engine::math::secs_from_ticks;
use voidbreaker_engine::sim::Sim;

use super::form::RowForm;
use crate::common::card_text::Phrasing;
use crate::common::words;
use crate::game::theme;
use crate::platform::clock;
use crate::tools::widgets;

/// How long the light beside a proc stays on after it fires.
const FLASH_SECS: f64 = 0.35;

/// The words that head the item at `path`, if it is an effect or a proc, or a part of one.
pub fn heading(content: &Content, path: &Path) -> Option<String> {
    let phrasing = phrasing_at(content, path);
    let text = match path.steps()[..] {
        [.., "effects", _] => phrasing.effects(&[content.compiled_at::<Effect>(path)?]),
        [.., "procs", _] => phrasing.event(content.compiled_at::<Proc>(path)?.when),
        [.., "only_if" | "unless", _] => phrasing.criterion(&content.compiled_at(path)?, true),
        [ref proc @ .., "actions", _] => {
            let event = content.compiled_at(&Path::from(proc.join(".").as_str()).join("when"))?;
            phrasing.action(&content.compiled_at(path)?, event)
        }
        _ => return None,
    };
    (!text.is_empty()).then(|| words::capitalised(&text))
}

impl RowForm<'_> {
    /// Draws the whole sentence of the item at `path`, and what it does in the run on screen, if it
    /// is a proc or an effect that depends on the moment.
    pub(super) fn sentence_ui(&self, ui: &mut Ui, content: &Content, path: &Path) {
        let phrasing = phrasing_at(content, path);
        let (sentence, activity_ui): (_, fn(&mut Ui, &Sim, &Path)) = match path.steps()[..] {
            [.., "procs", _] => {
                (content.compiled_at(path).map(|proc| phrasing.proc(&proc)), firings_ui)
            }
            [.., "effects", _] => {
                let effect = content.compiled_at(path).filter(Effect::is_variable);
                (effect.map(|effect| phrasing.rules(&[effect], &[])), strength_ui)
            }
            _ => return,
        };
        let Some(sentence) = sentence else { return };
        self.remark_ui(ui, |ui| {
            ui.add(Label::new(RichText::new(sentence).color(theme::ACCENT)).wrap());
        });
        if let Some(sim) = self.run {
            self.remark_ui(ui, |ui| activity_ui(ui, sim, path));
        }
    }
}

fn phrasing_at<'a>(content: &'a Content, path: &Path) -> Phrasing<'a> {
    let holder = RowKey::of(path).and_then(|key| Holder::of(content, &key));
    holder.map_or(Phrasing::of(content), |holder| Phrasing::of_holder(content, holder))
}

/// Says how often the proc at `path` has fired in the run on screen, beside a light that shows each time.
fn firings_ui(ui: &mut Ui, sim: &Sim, path: &Path) {
    let (content, world) = (sim.content(), sim.world());
    // The run has content of its own, in which the row may have another index.
    let id = RowKey::of(path).and_then(|key| {
        let mut procs = Holder::of(content, &key)?.procs(content);
        procs.find(|listed| key.path().join(listed.field()) == *path).map(|listed| listed.id)
    });
    let firings = id.map_or(0, |id| world.procs.firings_of(id));
    let is_held = id.is_some_and(|id| {
        id.holder().is_hostile() || world.player.build.procs.iter().any(|held| held.id == id)
    });
    let text = match firings {
        0 if is_held => "Has not fired in this run".into(),
        0 => "Not held in this run".into(),
        1 => "Fired once in this run".into(),
        _ => {
            let per_minute = firings as f64 * 60.0 / secs_from_ticks(world.tick).max(1.0);
            format!(
                "Fired {} in this run, {per_minute:.1} a minute",
                words::count(firings as usize, "time")
            )
        }
    };

    let now_secs = clock::window_secs(ui);
    let fired_secs = ui.data_mut(|data| {
        let id = egui::Id::unique("firings").with(path);
        let (seen, fired_secs) = data.get_temp_mut_or(id, (firings, f64::NEG_INFINITY));
        if std::mem::replace(seen, firings) < firings {
            *fired_secs = now_secs;
        }
        *fired_secs
    });
    let is_lit = now_secs - fired_secs < FLASH_SECS;
    if is_lit {
        ui.request_repaint_after_secs(FLASH_SECS as f32);
    }
    light_ui(ui, is_lit, text);
}

/// Says how much the effect at `path` would count for the player on screen.
fn strength_ui(ui: &mut Ui, sim: &Sim, path: &Path) {
    let Some(effect) = sim.content().compiled_at::<Effect>(path) else { return };
    let strength = sim.world().player.strength_of(sim.rules(), &effect);
    let text = match effect.per {
        _ if strength == 0.0 => "Would not count now".into(),
        None => "Would count now".into(),
        Some(_) => format!("Would count {strength:.1} times now"),
    };
    light_ui(ui, strength > 0.0, text);
}

fn light_ui(ui: &mut Ui, is_lit: bool, text: String) {
    widgets::swatch(ui, if is_lit { theme::GOOD } else { theme::HOVERED });
    ui.add(Label::new(RichText::new(text).small().color(theme::DIM)).truncate());
}
