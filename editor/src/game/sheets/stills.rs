//! Short runs that are played only to be looked at.

use std::sync::Arc;

use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::{Content, Edit, Enemy, Id, Loadout, Mode, Problems, RowKey};
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{Circle, TICKS_PER_SEC, Tick, Vec2};
use voidbreaker_engine::rehearsal::{Act, Rehearsal};
use voidbreaker_engine::sim::{Setup, Sim, Start};
use voidbreaker_engine::world::{Input, Rules};

/// A run is played for this long, so that its opening banners have gone.
const SETTLING_TICKS: Tick = 4 * TICKS_PER_SEC;
/// A crowd is given this long to gather.
const GATHERING_TICKS: Tick = 9 * TICKS_PER_SEC;
/// The run is then played for this long more, and the tick with the most going on is kept.
const WATCHED_TICKS: Tick = 4 * TICKS_PER_SEC;
/// A boss's fall is shown this long after its death.
const FALLEN_TICKS: f32 = 32.0;
const INDESTRUCTIBLE: (&str, &str) = ("indestructible", "true");

/// A run at one tick, with its effects.
#[derive(Clone)]
pub struct Still {
    pub sim: Sim,
    pub feel: Feel,
    /// Past 1, the effects have played on while the run stood still.
    pub ticks_since_step: f32,
}

impl Still {
    fn of(sim: &Sim, feel: &Feel) -> Self {
        Self { sim: sim.clone(), feel: feel.clone(), ticks_since_step: 1.0 }
    }
}

/// A plain run, in which nothing hurts the player, of the mode that best suits a row.
pub fn setup_for(content: &Content, row: &RowKey) -> Setup {
    let rank = |&(id, mode): &(Id<Mode>, &Mode)| {
        let is_plain = mode.wave_stride == 1 && matches!(mode.loadout, Loadout::Chosen);
        let has_route = content.directors[mode.director].route().is_some();
        (!has_route, content.modes.key(id).folder != row.folder, !is_plain)
    };
    let (mode, _) = content.modes.iter().min_by_key(rank).expect("content has a mode");
    let mut setup = Setup::new(&content.modes.reference(mode));
    setup.is_invulnerable = true;
    setup
}

/// A setup with the heaviest build of its mode: every card at its most stacks, and every slot filled
/// with a weapon at its last level.
pub fn with_heaviest_build(content: &Content, mut setup: Setup) -> Result<Setup, Problems> {
    let mode = &content.modes[content.find_mode(&setup.mode)?];
    for &card in &mode.upgrades {
        let stacks = content.upgrades[card].max_stacks as usize;
        setup.upgrades.extend(vec![content.upgrades.reference(card); stacks]);
    }
    let others = mode.starting_weapons(content).filter(|&weapon| weapon != mode.baseline_weapon);
    let others = others.filter(|&weapon| content.weapons[weapon].wielders.is_none());
    for weapon in others.take(mode.weapon_slots as usize - 1).chain([mode.baseline_weapon]) {
        let cards =
            content.weapons[weapon].levels.len() + usize::from(weapon != mode.baseline_weapon);
        setup.more_weapons.extend(vec![content.weapons.reference(weapon); cards]);
    }
    Ok(setup)
}

/// A fight with a boss that cannot be worn down, so that any build is seen to fight it.
pub fn duel(content: &Content, setup: &Setup, boss: Id<Enemy>) -> Result<Still, Problems> {
    let lasting = Arc::new(content.with_edits(&edits_of(content, boss, &[INDESTRUCTIBLE]))?);
    Ok(busiest(Rehearsal::new(&lasting, setup, Act::Enemy(boss))?, SETTLING_TICKS))
}

/// A boss that is flying apart, and where it fell. If a bot cannot kill it, it is shown alive.
pub fn fall(
    content: &Content,
    setup: &Setup,
    boss: Id<Enemy>,
) -> Result<(Still, Circle), Problems> {
    let bare = r#"Some((title: "", phases: []))"#;
    let frail = edits_of(content, boss, &[("health", "0.01"), ("boss", bare), ("routines", "[]")]);
    let frail = Arc::new(content.with_edits(&frail)?);
    let mut run = Rehearsal::new(&frail, setup, Act::Enemy(boss))?;
    let (mut bot, mut feel) = (Bot::new(Style::Expert), Feel::default());
    let mut body =
        Circle { centre: run.sim().world().player.position, radius: content.enemies[boss].radius };
    while let Some(index) =
        run.sim().world().enemies.boss_index().filter(|_| run.tick() < run.length_ticks())
    {
        body = run.sim().world().enemies.body(index);
        run.step(bot.input(run.sim()));
        feel.observe(run.sim());
    }
    Ok((Still { ticks_since_step: FALLEN_TICKS, ..Still::of(run.sim(), &feel) }, body))
}

/// The edits that set some fields of an enemy.
fn edits_of(content: &Content, enemy: Id<Enemy>, fields: &[(&str, &str)]) -> Vec<Edit> {
    let row = content.enemies.key(enemy).path();
    fields.iter().map(|&(field, ron)| Edit { path: row.join(field), ron: ron.into() }).collect()
}

/// A fight near the end of the setup's mode, against a crowd that cannot be worn down.
pub fn late_fight(content: &Content, mut setup: Setup) -> Result<Still, Problems> {
    let rules = Rules::of(content, &content.modes[content.find_mode(&setup.mode)?]);
    let starts = Start::all(rules)
        .into_iter()
        .filter(|start| matches!(start, Start::Wave(_) | Start::Minute(_)));
    // The very last is most often a boss's.
    setup.start_at(starts.rev().nth(1).unwrap_or_default());
    let lasting =
        content.enemies.iter().flat_map(|(id, _)| edits_of(content, id, &[INDESTRUCTIBLE]));
    let content = Arc::new(content.with_edits(&Vec::from_iter(lasting))?);
    Ok(busiest(Rehearsal::new(&content, &setup, Act::Run)?, GATHERING_TICKS))
}

/// The setup's arena with nobody in it but the ship, which stands at shares of its width and height.
pub fn deserted(content: &Arc<Content>, setup: &Setup, place: Vec2) -> Result<Still, Problems> {
    let mut run = Rehearsal::new(content, setup, Act::Deserted)?;
    run.put_player(place * run.sim().rules().arena());
    (0..SETTLING_TICKS).for_each(|_| run.step(Input::default()));
    Ok(Still::of(run.sim(), &Feel::default()))
}

/// Lets a bot play, and returns the moment from `first_tick` on with the most shots, warnings and effects.
fn busiest(mut run: Rehearsal, first_tick: Tick) -> Still {
    let (mut bot, mut feel) = (Bot::new(Style::Expert), Feel::default());
    let (mut best, mut most_bustle) = (Still::of(run.sim(), &feel), 0);
    for tick in 0..first_tick + WATCHED_TICKS {
        run.step(bot.input(run.sim()));
        let (sim, world) = (run.sim(), run.sim().world());
        feel.observe(sim);
        let danger =
            world.projectiles(Side::Enemy).len() + 8 * world.telegraphs(sim.rules()).count();
        let bustle = 4 * danger + feel.effects(1.0).count();
        let is_fighting = world.progress.offer.is_empty() && !world.enemies.is_empty();
        if tick >= first_tick && is_fighting && bustle > most_bustle {
            (best, most_bustle) = (Still::of(sim, &feel), bustle);
        }
    }
    best
}
