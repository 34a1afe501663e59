//! All weapons side by side, with what the dummies measure of each.

use egui::{Label, RichText, Role, Sense, Ui};
use voidbreaker_engine::balance::Trial;
use voidbreaker_engine::content::{Edit, Enemy, Id, RowKey, Shape, Weapon};

use super::trials::{TrialAnswer, TrialQuestion, Trials};
use super::tuning::number_box_ui;
use super::{Command, Workspace};
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets::{self, Sorting, TablePlace};

/// The fields that every weapon has, and that can be set from here.
const FIELDS: [&str; 3] = ["damage", "interval_secs", "crit_chance"];
const ROW_HEIGHT: f32 = 22.0;

/// A table of weapons, with fields to edit and figures that are measured against the dummies.
#[derive(Default)]
pub struct WeaponsPanel {
    /// The index of the cell that the rows are sorted by. `None` keeps the order of the files.
    sorting: Sorting<Option<usize>>,
    shows_all: bool,
    /// The enemy whose time to kill is shown. It is kept as a key, since ids shift when a row is
    /// deleted.
    victim: Option<RowKey>,
}

enum WeaponCell {
    /// A field that can be edited, with its name and value.
    Field(&'static str, f64),
    /// A figure that is only shown, with its unit.
    Figure(TrialAnswer, &'static str),
}

impl WeaponCell {
    fn value(&self) -> f64 {
        match self {
            Self::Field(_, value) => *value,
            Self::Figure(answer, _) => answer.value.unwrap_or(f64::MAX),
        }
    }
}

impl WeaponsPanel {
    pub fn ui(&mut self, ui: &mut Ui, workspace: &mut Workspace, trials: &mut Trials) {
        let (choices, content) = (workspace.choices, workspace.choices.content());
        let victim = ui.horizontal(|ui| self.options_ui(ui, workspace)).inner;
        let scenarios = Trial::scenarios(choices);
        let kill = scenarios.first().copied().zip(victim);
        let headings: Vec<_> = (FIELDS.map(words::field_label).into_iter().chain(["Range".into()]))
            .chain(
                scenarios
                    .iter()
                    .map(|&scenario| format!("DPS: {}", content.scenarios[scenario].name)),
            )
            .chain(kill.map(|_| "Time to kill".into()))
            .collect();

        let (rules, player) = (choices.start().rules(), &choices.start().world().player);
        let mut cells_of = |weapon: Id<Weapon>| {
            let (row, fire) =
                (content.row(content.weapons.key(weapon))?, &content.weapons[weapon].fire);
            let mut cells = Vec::from(
                FIELDS.map(|name| WeaponCell::Field(name, row[name].as_f64().unwrap_or_default())),
            );
            let range = player.stats.for_fire_mode(rules.book, fire).range(fire);
            cells.push(WeaponCell::Figure(
                TrialAnswer { value: Some(range.into()), is_fresh: true },
                " u",
            ));
            let asks = scenarios
                .iter()
                .map(|&scenario| (scenario, None, ""))
                .chain(kill.map(|(scenario, victim)| (scenario, Some(victim), " s")));
            cells.extend(asks.map(|(scenario, victim, unit)| {
                WeaponCell::Figure(trials.ask(TrialQuestion { weapon, scenario, victim }), unit)
            }));
            Some((weapon, cells))
        };
        let weapons = content
            .weapons
            .iter()
            .map(|(id, _)| id)
            .filter(|weapon| self.shows_all || rules.mode.weapons.contains(weapon));
        let mut rows: Vec<_> = weapons.filter_map(&mut cells_of).collect();
        if let Some(column) = self.sorting.column.filter(|&column| column < headings.len()) {
            rows.sort_by(|(_, a), (_, b)| {
                self.sorting.directed(b[column].value().total_cmp(&a[column].value()))
            });
        }

        let size = [rows.len(), 1 + headings.len()];
        widgets::table_ui(ui, "weapons", size, ROW_HEIGHT, |ui, place| match place {
            TablePlace::Heading { column: 0 } => self.sorting.heading_ui(ui, None, "Weapon"),
            TablePlace::Heading { column } => {
                self.sorting.heading_ui(ui, Some(column - 1), &headings[column - 1]);
            }
            TablePlace::Cell { row, column: 0 } => name_ui(ui, workspace, rows[row].0),
            TablePlace::Cell { row, column } => {
                let (weapon, cells) = &rows[row];
                cell_ui(ui, workspace, *weapon, &cells[column - 1], &headings[column - 1]);
            }
        });
    }

    /// Draws the options above the table, and returns the enemy whose time to kill is shown.
    fn options_ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Option<Id<Enemy>> {
        let (content, mode) = (workspace.choices.content(), workspace.choices.start().mode());
        let folder = &content.modes.key(mode).folder;
        let mut mortal: Vec<_> =
            content.enemies.iter().filter(|(_, row)| !row.indestructible).collect();
        mortal.sort_by_key(|(id, _)| content.enemies.key(*id).folder != *folder);
        let chosen =
            mortal.iter().find(|&&(id, _)| Some(content.enemies.key(id)) == self.victim.as_ref());
        let &(victim, _) = chosen.or(mortal.first())?;

        ui.checkbox(&mut self.shows_all, "Other modes' too");
        ui.separator();
        ui.weak("Time to kill");
        let scenario = *Trial::scenarios(workspace.choices).first()?;
        let trial = Trial::new(workspace.choices, scenario).ok()?;
        let options = mortal.iter().map(|&(id, row)| {
            (id, format!("{} ({} hp)", row.name, words::number(trial.health_of(id))))
        });
        if let Some(id) = widgets::choice_ui(ui, "Victim", 170.0, victim, options) {
            self.victim = Some(content.enemies.key(id).clone());
        }
        ui.add(Label::new(RichText::new("Measured in real runs against the dummies, with the toolbar's mode, build and bot").weak()).truncate());
        Some(victim)
    }
}

fn name_ui(ui: &mut Ui, workspace: &mut Workspace, weapon: Id<Weapon>) {
    let content = workspace.choices.content();
    let (key, row) = (content.weapons.key(weapon), &content.weapons[weapon]);
    let name = ui.add(
        Label::new(RichText::new(&row.name).color(theme::colour(row.colour))).sense(Sense::click()),
    );
    if widgets::named(name, Role::RowHeader, &row.name)
        .on_hover_text(format!("Show {key} in Tuning"))
        .clicked()
    {
        workspace.commands.push(Command::Reveal(key.path()));
    }
}

fn cell_ui(
    ui: &mut Ui,
    workspace: &mut Workspace,
    weapon: Id<Weapon>,
    cell: &WeaponCell,
    heading: &str,
) {
    let content = workspace.choices.content();
    let name = format!("{}, {heading}", content.weapons[weapon].name);
    match *cell {
        WeaponCell::Figure(answer, unit) => _ = answer.ui(ui, &name, unit),
        WeaponCell::Field(field, old) => {
            let path = content.weapons.key(weapon).path().join(field);
            let Ok((Shape::Number(quantity), _)) = content.get(&path) else { return };
            // The box's id comes from its path, so that a drag stays with its weapon when the rows
            // are sorted anew.
            let builder =
                egui::UiBuilder::new().scope_id(egui::Id::unique("weapon cell").with(&path));
            let new = ui.scope_builder(builder, |ui| number_box_ui(ui, quantity, old, &name)).inner;
            workspace
                .commands
                .extend(new.map(|value| Command::Edit(Edit { path, ron: value.to_string() })));
        }
    }
}
