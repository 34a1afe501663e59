//! All weapons side by side, with what the dummies measure of each.

use egui::{Label, RichText, Role, Sense, Ui};
use voidbreaker_engine::balance::{Series, Trial};
use voidbreaker_engine::content::{Edit, Enemy, Id, RowKey, Scenario, Shape, Weapon};

use super::trials::{TrialAnswer, TrialQuestion, Trials};
use super::tuning::number_box_ui;
use super::{Command, PanelContext};
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets::{self, Pick, Sorting, TablePlace};

/// The fields that every weapon has, and that can be set from here.
const FIELDS: [&str; 3] = ["damage", "interval_secs", "crit_chance"];
const ROW_HEIGHT: f32 = 22.0;
const METHOD: &str =
    "Measured in real runs against the dummies, with the toolbar's mode, build and bot";

/// A table of weapons, with fields to edit and figures that are measured against the dummies.
#[derive(Default)]
pub struct WeaponsPanel {
    /// The index of the cell that the rows are sorted by. `None` keeps the order of the files.
    sorting: Sorting<Option<usize>>,
    shows_all: bool,
    /// The enemy whose time to kill is shown. It is kept as a key, since ids shift when a row is
    /// deleted.
    victim: Option<RowKey>,
    /// Kept until the toolbar's choices or the table's options change.
    plan: Option<TablePlan>,
}

/// The rows and columns of the table. Finding them reads every row and starts runs, so they are kept.
struct TablePlan {
    choices: Series,
    scenarios: Vec<Id<Scenario>>,
    /// The trial that kills are timed in, and its victim.
    kill: Option<(Trial, Id<Enemy>)>,
    weapons: Vec<Id<Weapon>>,
    /// False until every figure that the weapons are sorted by has been measured.
    is_sorted: bool,
}

impl TablePlan {
    fn new(choices: &Series, shows_all: bool, victim: Option<&RowKey>) -> Self {
        let (content, scenarios) = (choices.content(), Trial::scenarios(choices));
        let mortal = mortal_enemies(choices);
        let chosen = mortal.iter().find(|&&id| Some(content.enemies.key(id)) == victim);
        let trial = scenarios.first().and_then(|&scenario| Trial::new(choices, scenario).ok());
        let kill = trial.zip(chosen.or(mortal.first()).copied());
        let own = &choices.start().rules().mode.weapons;
        let weapons = content.weapons.iter().map(|(id, _)| id);
        let weapons = weapons.filter(|weapon| shows_all || own.contains(weapon)).collect();
        Self { choices: choices.clone(), scenarios, kill, weapons, is_sorted: false }
    }

    fn headings(&self) -> Vec<String> {
        let scenarios = &self.choices.content().scenarios;
        (FIELDS.map(words::field_label).into_iter().chain(["Range".into()]))
            .chain(self.scenarios.iter().map(|&id| format!("DPS: {}", scenarios[id].name)))
            .chain(self.kill.iter().map(|_| "Time to kill".into()))
            .collect()
    }

    /// A weapon's cell under one of the [`Self::headings`].
    fn cell(&self, weapon: Id<Weapon>, column: usize, trials: &mut Trials) -> WeaponCell {
        let (content, sim) = (self.choices.content(), self.choices.start());
        if let Some(&name) = FIELDS.get(column) {
            let row = content.row(content.weapons.key(weapon));
            return WeaponCell::Field(name, row.and_then(|row| row[name].as_f64()).unwrap_or(0.0));
        }
        let Some(trial) = column.checked_sub(FIELDS.len() + 1) else {
            let fire = &content.weapons[weapon].fire;
            let range = sim.world().player.stats.for_fire_mode(sim.rules().book, fire).range(fire);
            return WeaponCell::Figure(
                TrialAnswer { value: Some(range.into()), is_fresh: true },
                " u",
            );
        };
        let (scenario, victim, unit) = match self.scenarios.get(trial) {
            Some(&scenario) => (scenario, None, ""),
            None => (self.scenarios[0], self.kill.as_ref().map(|&(_, victim)| victim), " s"),
        };
        WeaponCell::Figure(trials.ask(TrialQuestion { weapon, scenario, victim }), unit)
    }

    fn sort(&mut self, sorting: &Sorting<Option<usize>>, column: usize, trials: &mut Trials) {
        let cells = self.weapons.iter().map(|&weapon| (weapon, self.cell(weapon, column, trials)));
        let mut cells = Vec::from_iter(cells);
        cells.sort_by(|(_, a), (_, b)| sorting.directed(b.value().total_cmp(&a.value())));
        self.is_sorted = cells.iter().all(|(_, cell)| cell.is_fresh());
        self.weapons = cells.into_iter().map(|(weapon, _)| weapon).collect();
    }
}

/// The enemies that can be killed, with those of the mode's folder first.
fn mortal_enemies(choices: &Series) -> Vec<Id<Enemy>> {
    let content = choices.content();
    let folder = &content.modes.key(choices.start().mode()).folder;
    let mortal = content.enemies.iter().filter(|(_, row)| !row.indestructible);
    let mut mortal = Vec::from_iter(mortal.map(|(id, _)| id));
    mortal.sort_by_key(|&id| content.enemies.key(id).folder != *folder);
    mortal
}

enum WeaponCell {
    /// A field that can be edited, with its name and value.
    Field(&'static str, f64),
    /// A figure that is only shown, with its unit.
    Figure(TrialAnswer, &'static str),
}

impl WeaponCell {
    fn is_fresh(&self) -> bool {
        !matches!(self, Self::Figure(TrialAnswer { is_fresh: false, .. }, _))
    }

    fn value(&self) -> f64 {
        match self {
            Self::Field(_, value) => *value,
            Self::Figure(answer, _) => answer.value.unwrap_or(f64::MAX),
        }
    }
}

impl WeaponsPanel {
    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext, trials: &mut Trials) {
        let known = self.plan.take().filter(|plan| plan.choices == *context.choices);
        let mut plan = known.unwrap_or_else(|| {
            TablePlan::new(context.choices, self.shows_all, self.victim.as_ref())
        });
        let has_new_options = ui.horizontal(|ui| self.options_ui(ui, &plan)).inner;
        let (headings, sorting) = (plan.headings(), self.sorting.clone());
        if let Some(column) = sorting.column.filter(|&column| column < headings.len())
            && !plan.is_sorted
        {
            plan.sort(&sorting, column, trials);
        }

        let size = [plan.weapons.len(), 1 + headings.len()];
        widgets::table_ui(ui, "weapons", size, ROW_HEIGHT, |ui, place| match place {
            TablePlace::Heading { column: 0 } => self.sorting.heading_ui(ui, None, "Weapon"),
            TablePlace::Heading { column } => {
                self.sorting.heading_ui(ui, Some(column - 1), &headings[column - 1]);
            }
            TablePlace::Cell { row, column: 0 } => name_ui(ui, context, plan.weapons[row]),
            TablePlace::Cell { row, column } => {
                let cell = plan.cell(plan.weapons[row], column - 1, trials);
                cell_ui(ui, context, plan.weapons[row], &cell, &headings[column - 1]);
            }
        });
        self.plan = (!has_new_options && self.sorting == sorting).then_some(plan);
    }

    /// Draws the options above the table, and returns whether one was changed.
    fn options_ui(&mut self, ui: &mut Ui, plan: &TablePlan) -> bool {
        let is_toggled = ui.checkbox(&mut self.shows_all, "Other modes' too").changed();
        let Some((trial, victim)) = &plan.kill else { return is_toggled };
        ui.separator();
        ui.weak("Time to kill");
        let enemies = &plan.choices.content().enemies;
        let pick = |id| Pick {
            value: enemies.key(id).to_string(),
            label: format!("{} ({} hp)", enemies[id].name, words::number(trial.health_of(id))),
        };
        let options = || mortal_enemies(&plan.choices).into_iter().map(pick).collect();
        let picked = widgets::picker_ui(ui, "Victim", 170.0, &pick(*victim), options);
        if let Some(path) = &picked {
            self.victim = RowKey::of(&path.as_str().into());
        }
        ui.add(Label::new(RichText::new(METHOD).weak()).truncate());
        is_toggled || picked.is_some()
    }
}

fn name_ui(ui: &mut Ui, context: &mut PanelContext, weapon: Id<Weapon>) {
    let content = context.choices.content();
    let (key, row) = (content.weapons.key(weapon), &content.weapons[weapon]);
    let name = Label::new(RichText::new(&row.name).color(theme::colour(row.colour)));
    let name = widgets::named(ui.add(name.sense(Sense::click())), Role::RowHeader, &row.name);
    if name.on_hover_text(format!("Show {key} in Tuning")).clicked() {
        context.commands.push(Command::Reveal(key.path()));
    }
}

fn cell_ui(
    ui: &mut Ui,
    context: &mut PanelContext,
    weapon: Id<Weapon>,
    cell: &WeaponCell,
    heading: &str,
) {
    let content = context.choices.content();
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
            context
                .commands
                .extend(new.map(|value| Command::Edit(Edit { path, ron: value.to_string() })));
        }
    }
}
