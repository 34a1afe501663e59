//! Edits that add a row, with its name and looks filled in so that a test states only what matters.

/// Adds an enemy, given as `folder.id`, with these fields.
pub fn enemy(reference: &str, fields: &str) -> String {
    named(reference, "enemies", &format!(r##"silhouette: Triangle, colour: "#ffffff", {fields}"##))
}

/// Adds a weapon, given as `folder.id`, with these fields.
pub fn weapon(reference: &str, fields: &str) -> String {
    named(reference, "weapons", &format!(r##"colour: "#ffffff", {fields}"##))
}

/// Adds a common upgrade of up to three stacks, given as `folder.id`, with these effects.
pub fn upgrade(reference: &str, effects: &str) -> String {
    named(reference, "upgrades", &format!("rarity: Common, max_stacks: 3, effects: [{effects}]"))
}

/// Adds a row of any kind that has a name, given as `folder.id`. Its id serves as that name.
pub fn named(reference: &str, file: &str, fields: &str) -> String {
    let (folder, id) = reference.split_once('.').unwrap();
    format!(r#"{folder}.{file}.{id}=(name: "{id}", {fields})"#)
}
