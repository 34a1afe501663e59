//! A frame does no work in step with the number of rows or items. Allocations stand for work, since
//! every widget, label and path makes some.

use egui::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;
use voidbreaker::harness::Editor;

use crate::support::{Desk, Driving};

/// Content with `size` more enemies that are warned of, as many more upgrades that are in pools,
/// and `items` more spawns in one list.
fn desk_with(size: usize, items: usize) -> Desk {
    let desk = Desk::with_data();
    let insert = |stem: &str, after: &str, count: usize, entry: &str| {
        let file = format!("data/story/{stem}.ron");
        let entries = (0..count).map(|number| entry.replace('@', &number.to_string()));
        let text =
            desk.read(&file).replacen(after, &(after.to_owned() + &String::from_iter(entries)), 1);
        std::fs::write(desk.path(&file), text).unwrap();
    };
    let enemy = r##""foe_@": (name: "Foe @", silhouette: Dart, colour: "#ffff00", health: 2,
        radius: 9, speed: 90, contact_damage: 1, movement: Chase),"##;
    insert("enemies", "rows: {", size, enemy);
    let card = r#""card_@": (name: "Card @", rarity: Rare, max_stacks: 1, effects: [(stat: Bounces, add: 1)]),"#;
    insert("upgrades", "rows: {", size, card);
    insert("directors", "spawns: [", items, r#"(enemy: "tank", cost: 1, from_wave: 1),"#);
    desk
}

/// The allocations of a frame, in each of several views.
fn frame_costs(desk: &Desk) -> Vec<(&'static str, u64)> {
    let (mut window, mut costs) = (desk.editor(), Vec::new());
    let mut measure = |window: &mut Harness<Editor>, view| {
        window.run_steps(5);
        let frames = (0..3).map(|_| allocation_counter::measure(|| window.step()).count_total);
        costs.push((view, frames.min().unwrap()));
    };
    window.click("Pause");
    window.click("Enemies");
    measure(&mut window, "rows with warnings");
    window.type_into(Role::TextInput, "Search", "health");
    measure(&mut window, "a search that opens every row");
    window.type_into(Role::TextInput, "Search", "campaign spawns");
    measure(&mut window, "a list");
    window.press(Role::ComboBox, "story.directors.campaign.spawns.0.enemy");
    measure(&mut window, "a menu of references");
    window.key_press(egui::Key::Escape);
    window.run_steps(2);
    window.click("Scenario");
    measure(&mut window, "the cards of a build");
    window.click("Weapon table");
    measure(&mut window, "the table of weapons");
    window.get_all_by_label_contains(" warnings").last().unwrap().click_accesskit();
    measure(&mut window, "the warnings");
    costs
}

#[test]
fn a_frame_costs_no_more_with_thousands_of_rows_and_a_thousand_items() {
    let [small, large] = [desk_with(100, 60), desk_with(2500, 1000)].map(|desk| frame_costs(&desk));
    let is_level = small.iter().zip(&large).all(|((_, small), (_, large))| *large < small + 500);
    assert!(is_level, "{small:?}, and then {large:?}");
}

#[test]
fn a_link_reaches_a_far_item_of_a_folded_list() {
    let desk = desk_with(100, 1000);
    desk.json(r#"data set story.directors.campaign.spawns.900.enemy="foe_90""#);
    let mut window = desk.editor();
    window.type_into(Role::TextInput, "Search", "enemies.foe_90");
    window.click("story.enemies.foe_90");
    window.click("Uses of story.enemies.foe_90");
    window.press(Role::Link, "story.directors.campaign.spawns.900.enemy");
    window.run_steps(5);
    let field =
        window.get_by_role_and_label(Role::ComboBox, "story.directors.campaign.spawns.900.enemy");
    assert!((100.0..700.0).contains(&field.rect().center().y), "{}", field.rect());
    assert!(window.query_all_by_label_contains("Remove story.directors").count() < 60);
}
