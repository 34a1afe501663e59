//! A walk over the whole schema, through the widgets of the form.

use std::collections::BTreeSet;

use egui::{Key, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;
use voidbreaker_engine::content::{
    ContentFolder, Edit, Kind, Path, Quantity, RowKey, Shape, Value,
};
use voidbreaker_engine::files::StoragePath;

use super::form::RowForm;
use super::proposals::Proposer;
use crate::tools::document::Document;
use crate::tools::panels::Command;

const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");

struct Bench {
    document: Document,
    /// The value being tried. Only the field of the row that holds it is drawn, which is quick.
    path: Path,
    refusal: Option<String>,
}

struct Walk {
    window: Harness<'static, Bench>,
    /// The shapes that have been walked. Many fields share one.
    seen: BTreeSet<String>,
    /// The variants that a menu has left out.
    unoffered: BTreeSet<String>,
}

fn present(shape: &Shape) -> &Shape {
    if let Shape::Optional(inner) = shape { inner } else { shape }
}

impl Walk {
    fn new() -> Self {
        let folder = ContentFolder::at(StoragePath::on_disk(CONTENT));
        let document = Document::open(folder).unwrap();
        let bench = Bench { document, path: Path::default(), refusal: None };
        let form_ui = |ui: &mut egui::Ui, bench: &mut Bench| {
            let Some(key) = RowKey::of(&bench.path) else { return };
            let row = bench.document.content().row(&key).unwrap();
            let fields = key.kind.shape().fields_of(row).iter();
            let holders = fields.filter(|field| key.path().join(&field.name).contains(&bench.path));
            let form = RowForm::new(ui, &bench.document, None);
            for command in form.row_ui(ui, &key, row, &Vec::from_iter(holders)) {
                let Command::Edit(edit) = command else { panic!("only edits were asked for") };
                bench.refusal = bench.document.edit(&[edit]).err().map(|why| why.to_string());
            }
        };
        let window = Harness::builder().with_size([500.0, 2000.0]).build_ui_state(form_ui, bench);
        Self { window, seen: BTreeSet::new(), unoffered: BTreeSet::new() }
    }

    fn look_at(&mut self, path: &Path) {
        self.window.state_mut().path = path.clone();
        self.window.step();
    }

    fn value(&self, path: &Path) -> Value {
        self.window.state().document.content().get(path).unwrap().1.clone()
    }

    fn set(&mut self, edit: &str) {
        self.window.state_mut().document.edit(&[edit.parse::<Edit>().unwrap()]).unwrap();
    }

    fn click(&mut self, role: Role, label: &str) {
        self.window.get_by_role_and_label(role, label).click_accesskit();
        self.window.run_steps(2);
    }

    fn expect_accepted(&mut self, path: &Path) {
        assert_eq!(self.window.state_mut().refusal.take(), None, "{path}");
    }

    fn choose(&mut self, path: &Path, option: &str) {
        self.click(Role::ComboBox, path.as_str());
        self.window.get_by_role_and_label(Role::Button, option).click_accesskit();
        self.window.key_press(Key::Escape);
        self.window.step();
    }

    fn type_into(&mut self, role: Role, path: &Path, text: &str) {
        self.window.get_by_role_and_label(role, path.as_str()).focus();
        self.window.step();
        self.window.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.window.event(egui::Event::Text(text.into()));
        self.window.key_press(Key::Enter);
        self.window.run_steps(2);
        self.expect_accepted(path);
    }

    /// The variants that the menu at `path` offers.
    fn offered(&self, path: &Path) -> Vec<String> {
        let document = &self.window.state().document;
        let Shape::Choice(variants) = present(document.content().get(path).unwrap().0) else {
            panic!("{path} is no choice")
        };
        let fitting = variants.iter().filter(|variant| Proposer { document, path }.fits(variant));
        fitting.map(|variant| variant.name.clone()).collect()
    }

    fn is_new(&mut self, shape: &Shape) -> bool {
        self.seen.insert(format!("{shape:?}"))
    }

    /// Reaches every variant, option and list at `path` and within it.
    fn visit(&mut self, path: &Path, shape: &Shape) {
        self.look_at(path);
        let name = path.as_str();
        match shape {
            Shape::Number(_) => _ = self.window.get_by_role_and_label(Role::SpinButton, name),
            Shape::Flag => _ = self.window.get_by_role_and_label(Role::CheckBox, name),
            Shape::Text => _ = self.window.get_by_role_and_label(Role::TextInput, name),
            Shape::Colour => _ = self.window.get_by_role_and_label(Role::ColorWell, name),
            Shape::Reference(_) => _ = self.window.get_by_role_and_label(Role::ComboBox, name),
            Shape::Pool(_) => self.visit_pool(path),
            Shape::Optional(inner) => self.visit_option(path, inner),
            Shape::List(item) => self.visit_list(path, item),
            Shape::Record(_) if self.is_new(shape) => self.visit_fields(path, shape),
            Shape::Record(_) => {}
            Shape::Choice(_) => self.visit_choice(path, shape),
        }
    }

    fn visit_fields(&mut self, path: &Path, shape: &Shape) {
        let value = self.value(path);
        for field in
            shape.fields_of(&value).iter().filter(|field| field.is_offered(&value[&field.name]))
        {
            self.visit(&path.join(&field.name), &field.shape);
        }
    }

    fn visit_choice(&mut self, path: &Path, shape: &Shape) {
        let (Shape::Choice(variants), is_new) = (shape, self.is_new(shape)) else { return };
        let offered = self.offered(path);
        // Whether a variant's fields are valid depends on where it is, so it is tried everywhere.
        for variant in variants.iter().filter(|variant| is_new || !variant.fields.is_empty()) {
            self.look_at(path);
            if !offered.contains(&variant.name) {
                self.unoffered.insert(variant.name.clone());
                continue;
            }
            self.choose(path, &variant.name);
            self.expect_accepted(path);
            assert_eq!(shape.variant_of(&self.value(path)).unwrap().name, variant.name, "{path}");
            if is_new {
                self.visit_fields(path, shape);
            }
        }
    }

    fn visit_option(&mut self, path: &Path, inner: &Shape) {
        for _ in 0..2 {
            let was_absent = self.value(path).is_null();
            self.look_at(path);
            self.click(Role::CheckBox, &format!("{path} present"));
            self.expect_accepted(path);
            assert_ne!(self.value(path).is_null(), was_absent, "{path}");
            if was_absent {
                self.visit(path, inner);
            }
        }
    }

    fn visit_list(&mut self, path: &Path, item: &Shape) {
        // The first item is made from nothing, so the list is emptied if it may be.
        _ = self.window.state_mut().document.edit(&[Edit { path: path.clone(), ron: "[]".into() }]);
        self.look_at(path);
        let count = self.count(path);
        for added in 1..=2 {
            self.click(Role::Button, &format!("Add to {path}"));
            self.expect_accepted(path);
            assert_eq!(self.count(path), count + added, "{path}");
        }
        self.remove(path, count + 1);
        self.visit(&path.join(count), item);
    }

    fn visit_pool(&mut self, path: &Path) {
        let (count, Ok((shape, _))) =
            (self.count(path), self.window.state().document.content().get(path))
        else {
            unreachable!("it was counted")
        };
        let &Shape::Pool(kind) = present(shape) else { panic!("{path} is no pool") };
        let key = self.first_row(kind);
        let folder = path.steps()[0];
        self.choose(path, &key.reference_from(folder));
        self.expect_accepted(path);
        self.window.step();
        let pattern = format!("{}*", key.reference());
        self.type_into(Role::TextInput, &path.join(count), &pattern);
        assert_eq!(self.value(path)[count], pattern);
        self.remove(path, count);
    }

    fn remove(&mut self, list: &Path, last: usize) {
        self.click(Role::Button, &format!("Remove {list}.{last}"));
        self.expect_accepted(list);
        assert_eq!(self.count(list), last, "{list}");
    }

    fn count(&self, list: &Path) -> usize {
        self.value(list).as_array().unwrap().len()
    }

    /// A kind's first row is the one that the plainest example of a reference would name.
    fn first_row(&self, kind: Kind) -> RowKey {
        let mut keys = self.window.state().document.content().rows().map(|(key, _)| key);
        keys.find(|key| key.kind == kind).unwrap().clone()
    }
}

#[test]
fn every_variant_option_and_list_of_every_kind_of_row_can_be_reached() {
    let mut walk = Walk::new();
    for &kind in Kind::ALL {
        // The tests' content has none of these, and each round's undoing removes them.
        walk.set(
            r#"story.feats.far=(name: "Far", modes: ["story"], measure: Cleared, at_least: 5)"#,
        );
        walk.set(r#"story.affixes.quick=(name: "Quick", from_wave: 1, speed_factor: 2)"#);
        walk.set("story.stagings.dark=(camera: (x: 0, y: 0))");
        // The first weapon is its modes' baseline, which cannot be an evolution.
        let row = match kind {
            Kind::Weapon => "story.weapons.scatter".into(),
            _ => walk.first_row(kind).path(),
        };
        walk.visit(&row, kind.shape());
        while walk.window.state().document.can_undo() {
            walk.window.state_mut().document.undo();
        }
    }
    let for_weapons = ["Burst", "Melee", "Orbit", "Turret"];
    let for_other_events = ["Block", "ChangeHit", "ChangeShot", "Critical", "Other"];
    assert!(for_weapons.iter().chain(&for_other_events).all(|name| walk.unoffered.contains(*name)));
}

#[test]
fn a_procs_menus_offer_only_what_its_event_allows_and_between_them_everything() {
    let (mut walk, proc) = (Walk::new(), Path::from("story.upgrades.swift.procs.0"));
    let mut missing_for = |event: &str, list: &str| {
        let parts = "only_if: [Chance(share: 1)], actions: [Heal(amount: 1)]";
        walk.set(&format!("story.upgrades.swift.procs=[(when: {event}, {parts})]"));
        let item = proc.join(list).join(0);
        walk.look_at(&item);
        walk.click(Role::ComboBox, item.as_str());
        let shape = walk.window.state().document.content().get(&item).unwrap().0;
        let Shape::Choice(variants) = shape.clone() else { panic!("{item} is no choice") };
        let names = variants.into_iter().map(|variant| variant.name);
        let is_listed =
            |name: &String| walk.window.query_by_role_and_label(Role::Button, name).is_some();
        let (_, missing): (Vec<_>, Vec<_>) = names.partition(is_listed);
        walk.window.key_press(Key::Escape);
        walk.window.step();
        missing
    };
    assert_eq!(missing_for("Used(what: Dash)", "actions"), ["ChangeHit", "ChangeShot", "Block"]);
    assert_eq!(missing_for("Fired", "actions"), ["Block"]);
    assert_eq!(missing_for("BeforeHurt", "actions"), ["ChangeShot"]);
    assert_eq!(missing_for("BeforeHit", "only_if"), ["Critical"]);
    assert_eq!(missing_for("Hit", "only_if"), [""; 0]);
}

#[test]
fn a_number_takes_both_of_its_limits_and_every_digit() {
    let (mut walk, path) = (Walk::new(), Path::from("story.weapons.railgun.interval_secs"));
    walk.look_at(&path);
    let shape = walk.window.state().document.content().get(&path).unwrap().0.clone();
    let &Quantity { limits: [least, most], .. } = shape.quantity().unwrap();
    for number in [least, most, 0.123_456_789] {
        walk.type_into(Role::SpinButton, &path, &number.to_string());
        assert_eq!(walk.value(&path).as_f64(), Some(number));
    }
}

#[test]
fn wielders_can_be_ticked_on_any_weapon() {
    let mut walk = Walk::new();
    let content = walk.window.state().document.content().clone();
    for (key, row) in content.rows().filter(|(key, _)| key.kind == Kind::Weapon) {
        if row["wielders"].is_null() {
            let path = key.path().join("wielders");
            walk.look_at(&path);
            walk.click(Role::CheckBox, &format!("{path} present"));
            walk.expect_accepted(&path);
        }
    }
}

#[test]
fn a_new_effect_does_something() {
    let mut walk = Walk::new();
    let path = walk.first_row(Kind::Upgrade).path().join("effects");
    walk.set(&format!("{path}=[]"));
    walk.look_at(&path);
    walk.click(Role::Button, &format!("Add to {path}"));
    let effect = &walk.value(&path)[0];
    assert!(effect["stat"] == "DamageMultiplier" && effect["add"].as_f64() > Some(0.0), "{effect}");
}

#[test]
fn going_back_to_the_saved_variant_brings_back_its_values() {
    let (mut walk, path) = (Walk::new(), Path::from("story.directors.campaign"));
    walk.look_at(&path);
    for variant in ["Onslaught", "Waves"] {
        walk.choose(&path, variant);
        assert_eq!(walk.value(&path)["variant"], variant);
    }
    assert_eq!(walk.window.state().document.changes(), []);
}
