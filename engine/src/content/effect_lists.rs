//! The one walk over every list of effects in the content.

use super::{Content, Effect, Path};

impl Content {
    /// Shows `visit` every list of effects, with a way to get its path.
    pub(super) fn visit_effects(&self, mut visit: impl FnMut(&[Effect], &dyn Fn() -> Path)) {
        macro_rules! visit_rows {
            ($($table:ident),*) => {$(
                for (id, row) in self.$table.iter() {
                    visit(&row.effects, &|| self.$table.key(id).path().join("effects"));
                }
            )*};
        }
        macro_rules! visit_items {
            ($($table:ident . $list:ident),*) => {$(
                for (id, row) in self.$table.iter() {
                    let list = || self.$table.key(id).path().join(stringify!($list));
                    for (index, item) in row.$list.iter().enumerate() {
                        visit(&item.effects, &|| list().join(index).join("effects"));
                    }
                }
            )*};
        }
        visit_rows!(upgrades, buffs, characters, modifiers, forge, abilities, modes);
        visit_items!(weapons.levels, tags.bonuses);
    }
}
