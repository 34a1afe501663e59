//! Warnings about content that is valid, and yet cannot do what it says.
//!
//! A check is a small function of one row, in the file for its subject. To add one, write it and
//! name it in [`Content::warnings`]. It must hold for certain, so a row that several modes share is
//! warned of only if it fails in all of them. Its message ends with a way to mend the row.

mod builds;
mod clock;
mod dialogue;
mod effects;
mod enemies;
mod feats;
mod figures;
mod lessons;
mod linter;
mod maps;
mod modes;
mod patterns;
mod procs;
mod stages;
mod usage;
mod waves;
mod weapons;

use super::{Content, Problem};
use linter::Linter;

impl Content {
    /// What is valid but cannot do what it says. Each warning has the path of the field or row at
    /// fault. It is cheap enough to ask again after every edit.
    #[doc(hidden)]
    pub fn warnings(&self) -> Vec<Problem> {
        let mut linter = Linter::new(self);
        linter.check(
            &self.weapons,
            &[
                weapons::harmless,
                weapons::idle_fields,
                effects::of_weapon_levels,
                procs::idle_procs,
                builds::ungranted_evolution,
            ],
        );
        linter.check(&self.specials, &[weapons::harmless_special]);
        linter.check(&self.archetypes, &[weapons::harmless_steps]);
        linter.check(&self.elements, &[weapons::idle_aura]);
        linter.check(&self.reactions, &[weapons::impossible_reaction, weapons::idle_reaction]);
        linter.check(
            &self.upgrades,
            &[
                effects::of_upgrade,
                effects::unmet_requirements,
                procs::idle_procs,
                procs::idle_stacks,
                builds::unmet_needs,
            ],
        );
        linter.check(
            &self.tags,
            &[effects::of_set_bonuses, procs::idle_procs, builds::unreached_bonuses],
        );
        linter.check(&self.buffs, &[effects::of_buff]);
        linter.check(&self.zones, &[procs::idle_zone]);
        linter.check(&self.characters, &[effects::of_character, procs::idle_procs]);
        linter.check(&self.modifiers, &[effects::of_modifier, procs::idle_procs]);
        linter.check(&self.forge, &[effects::of_forge_node, modes::unsold_node]);
        linter.check(&self.abilities, &[effects::of_ability, modes::unusable_ability]);
        linter.check(
            &self.enemies,
            &[
                enemies::missing_phases,
                enemies::unreached_phases,
                enemies::idle_fields,
                enemies::idle_boss_parts,
                figures::hidden_silhouette,
                procs::idle_procs,
            ],
        );
        linter.check(&self.affixes, &[enemies::idle_affix, procs::idle_procs]);
        linter.check(&self.patterns, &[patterns::idle_steps, patterns::hurried_finisher]);
        linter.check(&self.maps, &[maps::outside_pieces, maps::idle_pieces, maps::sealed_ground]);
        linter.check(&self.encounters, &[stages::idle_groups]);
        linter.check(&self.stages, &[stages::idle_stage]);
        linter.check(&self.bands, &[clock::idle_band]);
        linter.check(
            &self.directors,
            &[
                waves::empty_waves,
                waves::unbought_spawns,
                waves::unplayed_bosses,
                waves::idle_schedules,
                waves::unkillable_enemies,
                waves::reversed_sizes,
                stages::empty_legs,
                clock::idle_onslaught,
                clock::idle_horde,
                lessons::empty_lessons,
                lessons::impossible_goals,
                lessons::outside_placements,
            ],
        );
        linter.check(&self.feats, &[feats::unreachable_figure, feats::unmet_conditions]);
        linter.check(&self.rulebooks, &[modes::idle_mechanics]);
        linter.check(
            &self.modes,
            &[
                effects::of_mode,
                modes::unearned_cards,
                modes::idle_fields,
                modes::idle_goals,
                modes::shared_id,
            ],
        );
        linter.check(
            &self.dialogue,
            &[
                dialogue::silent_scene,
                dialogue::unreached_moment,
                dialogue::buried_page,
                dialogue::unmet_conditions,
                dialogue::unknown_choices,
                dialogue::unknown_controls,
                dialogue::certain_exceptions,
                dialogue::outranked_scene,
                dialogue::lucky_plot,
                dialogue::idle_staging,
            ],
        );
        linter.check(
            &self.figures,
            &[figures::unseen_parts, figures::unscaled_paths, figures::idle_motions],
        );
        linter.finish()
    }
}
