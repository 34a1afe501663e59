//! What a career's bot plays next, and what each run adds to its profile.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::following::{call_at_desk, has_finished, leads};
use super::plan::Plan;
use super::shopping::{buy_cheapest, is_for_sale, owns, shop_share, wares_of};
use super::{CareerRun, Outing};
use crate::balance::{DEFAULT_TICK_LIMIT, Playstyle, Series};
use crate::bot::Skill;
use crate::content::{Character, Content, Id, Loadout, Mode, Problem, Scene, Weapon};
use crate::profile::{Profile, Ware};
use crate::world::Outcome;

const SECS_PER_HOUR: f64 = 3600.0;
/// The bot's skill rises evenly from 0 to 1 over this long.
const HOURS_TO_MASTERY: f64 = 8.0;
/// A bot picks a card at once, and a person is taken to need this long.
const SECS_PER_CARD: f64 = 4.0;
/// A career ends after this many runs, however short they are. Each career has as many seeds.
const MOST_RUNS: usize = 10_000;

/// What a run was played with, and for how long.
struct PastRun {
    plan: Plan,
    weapon: Id<Weapon>,
    character: Option<Id<Character>>,
    hours: f64,
}

/// A bot that plays the whole game as a new player would, a run at a time.
pub struct BotCareer {
    content: Arc<Content>,
    /// The mode whose story has the ending.
    campaign: Id<Mode>,
    seed: u64,
    most_hours: f64,
    profile: Profile,
    hours: f64,
    past: Vec<PastRun>,
    /// The paths of the rows that have been met.
    met: BTreeSet<String>,
    /// The scenes that have been set off, as `folder.id`.
    heard: BTreeSet<String>,
}

impl BotCareer {
    /// The career with this number, on the content of `base`. Career 0 has the seed of `base`.
    pub fn new(base: &Series, number: u32, most_hours: f64) -> Self {
        Self {
            content: Arc::clone(base.content()),
            campaign: base.start().mode(),
            seed: base.setup_of(number).seed,
            most_hours,
            profile: Profile::default(),
            hours: 0.0,
            past: Vec::new(),
            met: BTreeSet::new(),
            heard: BTreeSet::new(),
        }
    }

    /// Begins the next run, unless the time is up or nothing is left to play for.
    pub fn next_outing(&mut self) -> Result<Option<Outing>, Problem> {
        let has_time = self.hours < self.most_hours && self.past.len() < MOST_RUNS;
        let Some(mut plan) = self.next_plan().filter(|_| has_time) else { return Ok(None) };
        let leads = leads(&self.content, &self.profile);
        plan.follow(&self.content, &self.profile, &leads);
        self.pick_loadout(&plan);
        let content = &self.content;
        let seed = self.seed.wrapping_mul(MOST_RUNS as u64).wrapping_add(self.past.len() as u64);
        let mut setup = self.profile.setup(content, plan.mode, seed);
        setup.stages = plan.stages.iter().map(|&id| content.stages.reference(id)).collect();
        let playstyle = Playstyle {
            skill: Skill::from(self.hours / HOURS_TO_MASTERY),
            favoured_tag: plan.favoured_tag.map(|id| content.tags.reference(id)),
        };
        let series = Series::played_as(Arc::clone(content), setup, playstyle, DEFAULT_TICK_LIMIT)?;
        let memory = self.profile.memory(content, plan.mode);
        Ok(Some(Outing::new(series, plan, memory, leads)))
    }

    /// Pays out a run that has ended, and spends what there is.
    pub fn settle(&mut self, outing: &Outing) -> CareerRun {
        let (sim, impressions) = (outing.sim(), &outing.impressions);
        let (content, mode, summary) = (sim.content(), sim.mode(), sim.summary());
        let (told, player) = (impressions.narrator.told(), &sim.world().player);
        let lines_of = |scene: &String| {
            content.named(scene).map_or(0, |id: Id<Scene>| content.dialogue[id].lines.len())
        };
        let repeated_lines = told.scenes.intersection(&self.heard).map(lines_of).sum();
        self.heard.extend(told.scenes.iter().cloned());

        let is_first_win =
            summary.outcome == Some(Outcome::Won) && self.profile.record(content, mode).wins == 0;
        let was_finished = has_finished(content, &self.profile, self.campaign);
        let earnings = self.profile.pay_out(content, sim, told);
        let desk_lines = call_at_desk(content, &mut self.profile, sim.rules().seed);
        let open_modes = Vec::from_iter(self.open_modes());
        let bought =
            std::iter::from_fn(|| buy_cheapest(&mut self.profile, content, &open_modes)).collect();

        let hours =
            (summary.seconds() + SECS_PER_CARD * f64::from(impressions.choices)) / SECS_PER_HOUR;
        let first_hour = self.hours;
        self.hours += hours;
        self.past.push(PastRun {
            plan: outing.plan.clone(),
            weapon: outing.series().weapon(),
            character: player.loadout.character,
            hours,
        });
        let row = &content.modes[mode];
        CareerRun {
            setup: outing.series().setup().clone(),
            skill: outing.series().playstyle().skill,
            hours: [first_hour, self.hours],
            summary,
            lines: told.scenes.iter().map(lines_of).sum(),
            repeated_lines,
            desk_lines,
            is_campaign: mode == self.campaign,
            first_met: impressions
                .met(content)
                .filter(|row| self.met.insert(row.path.clone()))
                .collect(),
            shop_share: shop_share(content, row, &earnings).map(|share| (row.shop.clone(), share)),
            bought,
            feats: earnings.feats.iter().map(|&id| content.feats[id].name.clone()).collect(),
            is_first_win,
            is_ending: !was_finished && has_finished(content, &self.profile, self.campaign),
            has_everything: !self.modes().any(|mode| self.has_more_to_give(mode)),
        }
    }

    /// The modes that a career takes in. One that is drawn by the date can only be played once a
    /// day, and a career has no days.
    fn modes(&self) -> impl Iterator<Item = Id<Mode>> {
        let counts = |(_, mode): &(_, &Mode)| {
            self.content.directors[mode.director].progress_unit().is_some()
                && !matches!(mode.loadout, Loadout::Daily { .. })
        };
        self.content.modes.iter().filter(counts).map(|(id, _)| id)
    }

    fn open_modes(&self) -> impl Iterator<Item = Id<Mode>> {
        self.modes().filter(|&mode| self.profile.lock_on(&self.content, mode).is_none())
    }

    /// Whether a mode has yet to be finished, or has a feat to do or anything left to buy.
    fn has_more_to_give(&self, mode: Id<Mode>) -> bool {
        let (profile, content, row) = (&self.profile, &*self.content, &self.content.modes[mode]);
        (content.directors[row.director].has_end() && !has_finished(content, profile, mode))
            || profile.undone_feats(content).any(|id| content.feats[id].modes.contains(&mode))
            || wares_of(content, row).into_iter().any(|ware| is_for_sale(profile, content, ware))
    }

    /// Takes the mode with more to give that has had the least time, and in it the feat that seems
    /// nearest. Of feats that seem alike it takes the first.
    fn next_plan(&self) -> Option<Plan> {
        let (profile, content) = (&self.profile, &*self.content);
        let hours_in = |mode| -> f64 {
            self.past.iter().filter(|run| run.plan.mode == mode).map(|run| run.hours).sum()
        };
        let worth_playing = self.open_modes().filter(|&mode| self.has_more_to_give(mode));
        let mode = worth_playing.min_by(|&a, &b| hours_in(a).total_cmp(&hours_in(b)))?;

        let feats =
            profile.undone_feats(content).filter(|&id| content.feats[id].modes.contains(&mode));
        let plans = feats.filter_map(|id| Plan::toward(content, profile, id, mode));
        let appeal = |plan: &Plan| {
            let attempts = self.past.iter().filter(|run| run.plan.feat == plan.feat).count();
            plan.appeal(content, profile, attempts)
        };
        Some(plans.min_by(|a, b| appeal(b).total_cmp(&appeal(a))).unwrap_or(Plan::plain(mode)))
    }

    /// Picks what the plan asks for. Where it is silent, the character and then the weapon are those
    /// that have been played least, so that whatever was just opened or bought is tried.
    fn pick_loadout(&mut self, plan: &Plan) {
        let (content, row) = (&*self.content, &self.content.modes[plan.mode]);
        let runs_with =
            |has: &dyn Fn(&PastRun) -> bool| self.past.iter().filter(|run| has(run)).count();
        let can_wield =
            |id| plan.weapon.is_none_or(|weapon| content.may_equip(Some(id), weapon).is_ok());
        let characters = (row.characters.iter().copied())
            .filter(|&id| owns(&self.profile, content, Ware::Character(id)) && can_wield(id));
        let least_played = characters.min_by_key(|&id| runs_with(&|run| run.character == Some(id)));
        let character = plan.character.or(least_played);
        let weapons = row.starting_weapons(content).filter(|&id| {
            owns(&self.profile, content, Ware::Weapon(id))
                && content.may_equip(character, id).is_ok()
        });
        let weapon = plan.weapon.or(weapons.min_by_key(|&id| runs_with(&|run| run.weapon == id)));
        for ware in character.map(Ware::Character).into_iter().chain(weapon.map(Ware::Weapon)) {
            self.profile.take(content, plan.mode, ware);
        }
        self.profile.pick_step(content, plan.mode, plan.step);
        for (place, &id) in row.modifiers.iter().enumerate() {
            if self.profile.has_modifier(content, id) != (place < plan.modifiers) {
                self.profile.toggle_modifier(content, id);
            }
        }
    }
}
