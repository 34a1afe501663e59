//! Whom a director sends, and by when.

use super::{Content, Director, Enemy, Id, Stage};

impl Director {
    /// The kinds of enemy that this director sends, possibly with repeats. Their escorts, offspring
    /// and summons are not listed.
    pub fn roster(&self, content: &Content) -> Vec<Id<Enemy>> {
        self.roster_until(content, u32::MAX, f32::INFINITY, 1)
    }

    /// The bosses that this director sends, in order, when every `wave_stride`th wave is played. Each
    /// is with its wave, or with its time in minutes. At a fork they are those of the stage that is
    /// among `entered`, or else of the first.
    pub fn boss_schedule(&self, wave_stride: u32, entered: &[Id<Stage>]) -> Vec<(f64, Id<Enemy>)> {
        let stage_at = |wave| {
            let stages = &self.leg_at(wave)?.stages;
            entered.iter().rfind(|stage| stages.contains(stage)).or(stages.first()).copied()
        };
        let mut schedule: Vec<_> = match self {
            Self::Waves(waves) => (waves.bosses.iter())
                .filter(|boss| {
                    boss.wave.is_multiple_of(wave_stride) && boss.comes_in(stage_at(boss.wave))
                })
                .map(|boss| (f64::from(boss.wave), boss.enemy))
                .collect(),
            Self::Onslaught(onslaught) => (onslaught.bosses.iter())
                .map(|boss| (f64::from(boss.at_secs) / 60.0, boss.enemy))
                .collect(),
            Self::Lessons { .. } | Self::Horde(_) | Self::Target { .. } => Vec::new(),
        };
        schedule.retain(|&(due, _)| due <= self.length());
        schedule.sort_by(|a, b| a.0.total_cmp(&b.0));
        schedule
    }

    /// The part of the [roster](Self::roster) that can have come by `last_wave`, or in the first
    /// `secs` of a run on the clock. Waves are counted in steps of `wave_stride`.
    pub fn roster_until(
        &self,
        content: &Content,
        last_wave: u32,
        secs: f32,
        wave_stride: u32,
    ) -> Vec<Id<Enemy>> {
        let stages = || self.stages_until(last_wave).map(|stage| &content.stages[stage]);
        let scheduled =
            stages().flat_map(|stage| &stage.encounters).filter(|entry| entry.wave <= last_wave);
        let groups = scheduled.flat_map(|entry| &content.encounters[entry.encounter].groups);
        let mut roster: Vec<_> = match self {
            Self::Waves(waves) => {
                let last_wave = last_wave.min(waves.count);
                let mut played = (1..=last_wave).rev().filter(|wave| wave % wave_stride == 0);
                let last_bought =
                    played.find(|&wave| waves.bosses.iter().all(|boss| boss.wave != wave));
                let bought = (waves.spawns.iter().chain(stages().flat_map(|stage| &stage.spawns)))
                    .filter(|spawn| last_bought.is_some_and(|wave| spawn.from_wave <= wave));
                let bosses = (waves.bosses.iter())
                    .filter(|boss| boss.wave <= last_wave && boss.wave % wave_stride == 0);
                bought.map(|spawn| spawn.enemy).chain(bosses.map(|boss| boss.enemy)).collect()
            }
            Self::Onslaught(onslaught) => {
                let all = onslaught
                    .bands
                    .iter()
                    .chain(stages().flat_map(|stage| &stage.bands))
                    .map(|&band| &content.bands[band]);
                let entries = all.filter(|band| band.from_secs < secs).flat_map(|band| &band.mix);
                let bosses = onslaught.bosses.iter().filter(|boss| boss.at_secs < secs);
                entries.map(|entry| entry.enemy).chain(bosses.map(|boss| boss.enemy)).collect()
            }
            Self::Lessons { lessons, .. } => {
                let begun = lessons.iter().take(last_wave as usize);
                begun.flat_map(|lesson| &lesson.enemies).map(|placement| placement.enemy).collect()
            }
            Self::Horde(horde) => horde.mix.iter().map(|entry| entry.enemy).collect(),
            Self::Target { enemy, .. } => vec![*enemy],
        };
        roster.extend(groups.map(|group| group.enemy));
        roster
    }
}
