//! Problems that no single field shows.

use super::context::{NOT_A_VOLLEY, check_contexts};
use super::reach::reachable;
use super::{
    Action, Affix, ByteId, Content, Drawing, Enemy, Figure, FireMode, Id, Music, Pattern, Problem,
    Row, Table,
};

/// The most enemies that a single enemy can split into, over all generations.
const MAX_DESCENDANTS: u64 = 1000;

/// Finds the problems that involve several fields or rows, such as an upgrade that requires itself.
pub(super) fn cross_check(content: &Content) -> Vec<Problem> {
    let mut found = Findings(Vec::new());
    check_weapons(content, &mut found);
    check_enemies(content, &mut found);
    check_patterns(content, &mut found);
    check_music(content, &mut found);
    check_modes(content, &mut found);
    check_figures(content, &mut found);
    found.0.extend(check_contexts(content));
    found.0
}

struct Findings(Vec<Problem>);

impl Findings {
    /// Reports `cause` at `field` of each row for which `is_wrong` returns true.
    fn refuse<T: Row>(
        &mut self,
        table: &Table<T>,
        field: &str,
        cause: &str,
        is_wrong: impl Fn(Id<T>, &T) -> bool,
    ) {
        let wrong = table.iter().filter(|&(id, row)| is_wrong(id, row));
        self.0.extend(wrong.map(|(id, _)| Problem::at(&table.key(id).path().join(field), cause)));
    }
}

fn check_weapons(content: &Content, found: &mut Findings) {
    found.refuse(&content.weapons, "wielders", "nobody could equip it", |_, weapon| {
        weapon.wielders.as_ref().is_some_and(|wielders| wielders.is_empty())
    });
    found.refuse(&content.archetypes, "steps", "a combo needs at least one step", |_, row| {
        row.steps.is_empty()
    });
    found.refuse(&content.specials, "area", NOT_A_VOLLEY, |_, row| !row.area.is_volley());
    found.refuse(&content.zones, "gun.fire", NOT_A_VOLLEY, |_, row| {
        row.gun.as_ref().is_some_and(|gun| !gun.fire.is_volley())
    });
    found.refuse(&content.weapons, "evolves_from", "it evolves from itself", |id, _| {
        leads_to_itself(id, |weapon| content.weapons[weapon].evolves_from)
    });
    let cause = "a reaction is between two different elements";
    found.refuse(&content.reactions, "between", cause, |_, row| match row.between[..] {
        [one, other] => one == other,
        ref elements => elements.len() > 2,
    });
    let cause = "it requires itself, so it could never be offered";
    found.refuse(&content.upgrades, "requires", cause, |id, _| {
        leads_to_itself(id, |upgrade| content.upgrades[upgrade].requires.iter().copied())
    });
}

fn check_enemies(content: &Content, found: &mut Findings) {
    for (id, _) in content.enemies.iter() {
        if let Err(cause) = check_splitting(content, id) {
            found.0.push(Problem::at(&content.enemies.key(id).path().join("offspring"), cause));
        }
    }
    let cause = format!("there are more than {} affixes", ByteId::<Affix>::CAPACITY);
    found.refuse(&content.affixes, "name", &cause, |id, _| ByteId::new(id).is_none());
    found.refuse(&content.enemies, "boss.parts", "a part cannot be a boss itself", |_, row| {
        row.parts().iter().any(|part| content.enemies[part.enemy].boss.is_some())
    });
    found.refuse(&content.enemies, "attack", NOT_A_VOLLEY, |_, row| {
        let is_usable = |fire: &FireMode| fire.is_volley() || matches!(fire, FireMode::Orbit(_));
        row.attack.as_ref().is_some_and(|attack| !is_usable(&attack.fire))
    });
}

fn check_patterns(content: &Content, found: &mut Findings) {
    for (id, pattern) in content.patterns.iter() {
        for (index, step) in pattern.steps.iter().enumerate() {
            if matches!(&step.action, Action::Shoot { fire, .. } if !fire.is_volley()) {
                let path = pattern.step_path(&content.patterns.key(id).path(), index);
                found.0.push(Problem::at(&path.join("action"), NOT_A_VOLLEY));
            }
        }
    }
    let (is_overnested, limit) = (content.overnested_patterns(), Pattern::MOST_NESTED);
    let cause = format!("its patterns start one another in a ring, or more than {limit} deep");
    found.refuse(&content.patterns, "steps", &cause, |id, _| is_overnested[id.index()]);
}

fn check_music(content: &Content, found: &mut Findings) {
    for (id, music) in content.music.iter() {
        for (field, cause) in music.misspellings() {
            found.0.push(Problem::at(&content.music.key(id).path().join(field), cause));
        }
    }
    let cause = format!("there are more than {} voices", Music::MOST_VOICES);
    found.refuse(&content.music, "voices", &cause, |_, row| row.voices.len() > Music::MOST_VOICES);
}

fn check_modes(content: &Content, found: &mut Findings) {
    found.refuse(&content.modes, "weapons", "a mode needs at least one weapon", |_, mode| {
        mode.starting_weapons(content).next().is_none()
    });
    let cause = "an evolved weapon is never a starting weapon";
    found.refuse(&content.modes, "baseline_weapon", cause, |_, mode| {
        content.weapons[mode.baseline_weapon].evolves_from.is_some()
    });
    let cause = "none of the mode's characters can equip one of these";
    found.refuse(&content.modes, "weapons", cause, |_, mode| {
        let is_orphan = |weapon| {
            mode.characters
                .iter()
                .all(|&character| content.may_equip(Some(character), weapon).is_err())
        };
        !mode.characters.is_empty() && mode.starting_weapons(content).any(is_orphan)
    });
    let cause = "every character of the mode must be able to equip it";
    found.refuse(&content.modes, "baseline_weapon", cause, |_, mode| {
        mode.characters
            .iter()
            .any(|&character| content.may_equip(Some(character), mode.baseline_weapon).is_err())
    });
    let cause = "that node is an alternative itself; name the node that both are alternatives to";
    found.refuse(&content.forge, "instead_of", cause, |_, node| {
        node.instead_of.is_some_and(|first| content.forge[first].instead_of.is_some())
    });
    let cause = "it must be won before it can be played";
    found.refuse(&content.modes, "unlocked_by", cause, |id, _| {
        leads_to_itself(id, |mode| content.modes[mode].unlocked_by)
    });
    if content.modes.iter().next().is_none() {
        found.0.push(Problem::new("the content has no mode: no folder has a row in modes.ron"));
    }
}

fn check_figures(content: &Content, found: &mut Findings) {
    let cause = format!("a figure has at most {} parts", Figure::MOST_PARTS);
    found.refuse(&content.figures, "parts", &cause, |_, row| row.parts.len() > Figure::MOST_PARTS);
    for (id, figure) in content.figures.iter() {
        for (index, part) in figure.parts.iter().enumerate() {
            let shapes =
                || content.figures.key(id).path().join(format_args!("parts.{index}.shapes"));
            for (index, shape) in part.shapes.shapes().iter().enumerate() {
                let problem = |cause| Problem::at(&shapes().join(index).join("form.data"), cause);
                found.0.extend(shape.fault.clone().map(problem));
            }
            let (lines, limit) = (part.shapes.line_count(), Drawing::MOST_LINES);
            if lines > limit {
                let cause = format!(
                    "with their copies these come to {lines} lines, and a part can have {limit}; \
                     move some to another part"
                );
                found.0.push(Problem::at(&shapes(), cause));
            }
        }
    }
}

/// Whether following `next` from a row, any number of times, can come back to it.
fn leads_to_itself<T, Next: IntoIterator<Item = Id<T>>>(
    start: Id<T>,
    next: impl Fn(Id<T>) -> Next,
) -> bool {
    reachable(next(start), &next).contains(&start)
}

/// A wave ends only when all offspring are dead, so splitting must end too.
fn check_splitting(content: &Content, ancestor: Id<Enemy>) -> Result<(), String> {
    let (mut parent, mut generation, mut descendants) = (ancestor, 1, 0);
    while let Some(offspring) =
        content.enemies[parent].offspring.as_ref().filter(|split| split.count > 0)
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
