//! Every row of the content, with a control for each field.

mod form;

use egui::collapsing_header::CollapsingState;
use egui::{Label, RichText, Role, ScrollArea, Sense, TextEdit, Ui};
use voidbreaker_engine::content::{Colour, Kind, RowKey, Stats, Value};
use voidbreaker_engine::sim::WeaponSheet;
use voidbreaker_engine::world::Rules;

use super::{Command, Workspace};
use crate::{theme, widgets, words};
use form::Form;

/// This many kinds of row have a tab. The rest are in a list.
const TABS: usize = 4;

pub struct TuningPanel {
    kind: Kind,
    search: String,
}

impl Default for TuningPanel {
    fn default() -> Self {
        Self { kind: Kind::Weapon, search: String::new() }
    }
}

impl TuningPanel {
    pub fn ui(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        let search = TextEdit::singleline(&mut self.search).hint_text("Search all rows");
        widgets::named(ui.add(search.desired_width(f32::INFINITY)), Role::TextInput, "Search");
        let search = self.search.trim().to_lowercase();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let label = |kind: Kind| words::field_label(kind.file_stem());
            let (tabs, others) = Kind::ALL.split_at(TABS);
            let mut chosen = None;
            for &kind in tabs {
                let is_shown = self.kind == kind && search.is_empty();
                chosen =
                    chosen.or(ui.selectable_label(is_shown, label(kind)).clicked().then_some(kind));
            }
            let current = others.contains(&self.kind).then_some(self.kind);
            let options = current.is_none().then(|| (None, "More".to_owned())).into_iter();
            let options = options.chain(others.iter().map(|&kind| (Some(kind), label(kind))));
            if let Some(kind) =
                chosen.or(widgets::choice_ui(ui, "More kinds", 60.0, current, options).flatten())
            {
                self.kind = kind;
                self.search.clear();
            }
        });
        ui.separator();

        let (rows, sim) = (workspace.document.content().rows(), workspace.playback.sim());
        let mut rows: Vec<_> = rows
            .filter(|(key, row)| match search.as_str() {
                "" => key.kind == self.kind,
                _ => format!("{key} {}", name_of(key, row)).to_lowercase().contains(&search),
            })
            .collect();
        if rows.is_empty() {
            ui.weak("No row matches.");
        }
        ScrollArea::vertical().id_salt(self.kind).auto_shrink(false).show(ui, |ui| {
            // The folder of the mode being played comes first.
            let playing = &sim.content().modes.key(sim.mode()).folder;
            rows.sort_by_key(|(key, _)| key.folder != *playing);
            for folder in rows.chunk_by(|a, b| a.0.folder == b.0.folder) {
                ui.label(
                    RichText::new(folder[0].0.folder.to_uppercase()).small().color(theme::DIM),
                );
                for (key, row) in folder {
                    row_ui(ui, workspace, key, row);
                }
            }
        });
    }
}

fn name_of<'a>(key: &'a RowKey, row: &'a Value) -> &'a str {
    row["name"]
        .as_str()
        .or(row["title"].as_str())
        .filter(|name| !name.is_empty())
        .unwrap_or(&key.id)
}

fn row_ui(ui: &mut Ui, workspace: &mut Workspace, key: &RowKey, row: &Value) {
    let (document, sim) = (workspace.document, workspace.playback.sim());
    let path = key.path();
    // The weapon in hand is open until someone says otherwise.
    let is_carried = key == sim.content().weapons.key(sim.world().player.first_weapon());
    let state = CollapsingState::load_with_default_open(
        ui.ctx(),
        ui.scope_id().with((&path, is_carried)),
        is_carried,
    );

    let mut is_clicked = false;
    let mut header = state.show_header(ui, |ui| {
        if let Some(colour) =
            row["colour"].as_str().and_then(|it| Colour::try_from(it.to_owned()).ok())
        {
            widgets::swatch(ui, theme::colour(colour));
        }
        let is_changed = document.changes().iter().any(|change| path.contains(&change.edit.path));
        let colour = if is_changed { theme::GOLD } else { theme::TEXT };
        let name = RichText::new(name_of(key, row)).font(theme::strong_font(13.0)).color(colour);
        let name = ui.add(Label::new(name).truncate().sense(Sense::click()));
        is_clicked = widgets::named(name, Role::Button, path.as_str())
            .on_hover_text(path.as_str())
            .clicked();
        if ui.is_rect_visible(ui.min_rect())
            && let Some(sheet) = weapon_sheet(workspace, key)
        {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.add_space(8.0);
                ui.weak(format!("{} DPS", words::number(sheet.damage_per_sec))).on_hover_text(
                    "Damage in a second to one target that every projectile hits, before upgrades",
                );
            });
        }
    });
    if is_clicked {
        header.toggle();
    }
    header.body_unindented(|ui| {
        let mut form = Form::new(ui, document);
        form.fields_ui(ui, key.kind.shape(), row, &path);
        workspace.commands.extend(form.into_edits().into_iter().map(Command::Edit));
        ui.separator();
    });
}

fn weapon_sheet(workspace: &Workspace, key: &RowKey) -> Option<WeaponSheet> {
    let content = workspace.document.content();
    let id = (key.kind == Kind::Weapon).then(|| content.find(&key.folder, &key.id).ok())??;
    let weapon = &content.weapons[id];
    let mode = &content.modes[content.find_mode(&workspace.setup.mode).ok()?];
    let rules = Rules::of(content, mode);
    Some(WeaponSheet::new(rules, weapon, &Stats::base(rules.book), 0))
}
