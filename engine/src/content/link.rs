//! From ids to indices, and the checks that span rows.

use super::key::Scope;
use super::{Content, Id, Problem, Shape, Value};

/// The most enemies that one can become by splitting, over all generations.
const MAX_DESCENDANTS: u64 = 1000;

/// A checked value with each reference replaced by the index of its row.
pub(super) fn link(shape: &Shape, value: &Value, scope: Scope) -> Value {
    let items = || value.as_array().into_iter().flatten();
    match shape {
        Shape::Reference(kind) => value.as_str().and_then(|id| scope.find(*kind, id).ok()).into(),
        Shape::Pool(kind) => {
            let entries = items().filter_map(|entry| scope.expand(*kind, entry.as_str()?).ok());
            let mut seen = std::collections::BTreeSet::new();
            entries.flatten().filter(|&index| seen.insert(index)).collect()
        }
        Shape::Optional(inner) if !value.is_null() => link(inner, value, scope),
        Shape::List(item) => items().map(|it| link(item, it, scope)).collect(),
        _ => {
            let mut linked = value.clone();
            for field in shape.fields_of(value) {
                linked[&field.name] = link(&field.shape, &value[&field.name], scope);
            }
            linked
        }
    }
}

/// Problems that no single field shows.
pub(super) fn cross_check(content: &Content) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (id, _) in content.enemies.iter() {
        if let Err(cause) = check_splitting(content, id) {
            problems.push(Problem::at(&content.enemies.key(id).path().join("offspring"), cause));
        }
    }
    for (id, mode) in content.modes.iter() {
        if mode.weapons.is_empty() {
            let path = content.modes.key(id).path().join("weapons");
            problems.push(Problem::at(&path, "a mode needs at least one weapon"));
        }
    }
    for (id, upgrade) in content.upgrades.iter() {
        if upgrade.requires.contains(&id) {
            let path = content.upgrades.key(id).path().join("requires");
            problems.push(Problem::at(&path, "it requires itself, so it could never be offered"));
        }
    }
    if content.modes.iter().next().is_none() {
        problems.push(Problem::new("the content has no mode: no folder has a row in modes.ron"));
    }
    problems
}

/// A wave ends only when all offspring are dead, so splitting must end too.
fn check_splitting(content: &Content, ancestor: Id<super::Enemy>) -> Result<(), String> {
    let (mut parent, mut generation, mut descendants) = (ancestor, 1, 0);
    while let Some(offspring) = content.enemies[parent].offspring.as_ref().filter(|it| it.count > 0)
    {
        generation *= u64::from(offspring.count);
        descendants += generation;
        parent = offspring.enemy;
        if parent == ancestor {
            return Err("it splits into itself, so it could never be killed off".into());
        }
        if descendants > MAX_DESCENDANTS {
            return Err(format!("it splits into more than {MAX_DESCENDANTS} enemies in all"));
        }
    }
    Ok(())
}
