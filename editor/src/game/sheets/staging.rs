//! Short runs that are played only to be looked at.

use std::sync::Arc;

use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::{Content, Edit, Enemy, Id, Loadout, Mode, Problems, RowKey};
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick, Vec2};
use voidbreaker_engine::rehearsal::{Act, Rehearsal};
use voidbreaker_engine::sim::{Setup, Sim, Start};
use voidbreaker_engine::world::{Input, Rules};

/// A run is played for this long, so that its opening banners have gone.
const SETTLING_TICKS: Tick = 4 * TICKS_PER_SEC;
/// It is then played for this long again, and the tick with the most going on is kept.
const WATCHED_TICKS: Tick = 4 * TICKS_PER_SEC;

/// A run at one tick, with its effects.
#[derive(Clone)]
pub struct Still {
    pub sim: Sim,
    pub feel: Feel,
}

/// A plain run, in which nothing hurts the player, of the mode that best suits a row.
pub fn setup_for(content: &Content, row: &RowKey) -> Setup {
    let rank = |&(id, mode): &(Id<Mode>, &Mode)| {
        let is_plain = mode.wave_stride == 1 && matches!(mode.loadout, Loadout::Chosen);
        let has_route = content.directors[mode.director].route().is_some();
        (!has_route, content.modes.key(id).folder != row.folder, !is_plain)
    };
    let (mode, _) = content.modes.iter().min_by_key(rank).expect("content has a mode");
    let mut setup = Setup::new(&content.modes.key(mode).reference());
    setup.is_invulnerable = true;
    setup
}

/// A setup with the heaviest build of its mode: every card at its most stacks, and every slot filled
/// with a weapon at its last level.
pub fn with_heaviest_build(content: &Content, mut setup: Setup) -> Result<Setup, Problems> {
    let mode = &content.modes[content.find_mode(&setup.mode)?];
    for &card in &mode.upgrades {
        let stacks = content.upgrades[card].max_stacks as usize;
        setup.upgrades.extend(vec![content.upgrades.key(card).reference(); stacks]);
    }
    let others = mode.starting_weapons(content).filter(|&weapon| weapon != mode.baseline_weapon);
    let others = others.filter(|&weapon| content.weapons[weapon].wielders.is_none());
    for weapon in others.take(mode.weapon_slots as usize - 1).chain([mode.baseline_weapon]) {
        let cards =
            content.weapons[weapon].levels.len() + usize::from(weapon != mode.baseline_weapon);
        setup.more_weapons.extend(vec![content.weapons.key(weapon).reference(); cards]);
    }
    Ok(setup)
}

/// A fight with a boss that cannot be worn down, so that any build is seen to fight it.
pub fn duel(content: &Content, setup: &Setup, boss: Id<Enemy>) -> Result<Still, Problems> {
    let edit = |field, ron: &str| Edit {
        path: content.enemies.key(boss).path().join(field),
        ron: ron.into(),
    };
    let lasting = content.with_edits(&[edit("indestructible", "true")])?;
    Ok(busiest(Rehearsal::new(&lasting.into(), setup, Act::Enemy(boss))?))
}

/// A fight against the crowd near the end of the setup's mode.
pub fn late_fight(content: &Arc<Content>, mut setup: Setup) -> Result<Still, Problems> {
    let mode = content.find_mode(&setup.mode)?;
    let (rules, folder) =
        (Rules::of(content, &content.modes[mode]), &content.modes.key(mode).folder);
    let starts = Start::all(rules)
        .into_iter()
        .filter(|start| matches!(start, Start::Wave(_) | Start::Minute(_)));
    // The very last is most often a boss's.
    setup.start_at(starts.rev().nth(1).unwrap_or_default());
    // No crowd would last long enough to be seen. Any that cannot be made so tough is left as it is.
    let tough = content.with_assignments(&[format!("{folder}.enemies.*.health*=200").parse()?]);
    let content = tough.map_or_else(|_| Arc::clone(content), Arc::new);
    Ok(busiest(Rehearsal::new(&content, &setup, Act::Run)?))
}

/// The setup's arena with nobody in it but the ship, which stands at shares of its width and height.
pub fn deserted(content: &Arc<Content>, setup: &Setup, place: Vec2) -> Result<Still, Problems> {
    let mut run = Rehearsal::new(content, setup, Act::Deserted)?;
    run.put_player(place * run.sim().rules().arena());
    (0..SETTLING_TICKS).for_each(|_| run.step(Input::default()));
    Ok(Still { sim: run.sim().clone(), feel: Feel::default() })
}

/// Lets a bot play, and returns the moment with the most shots, warnings and effects.
fn busiest(mut run: Rehearsal) -> Still {
    let (mut bot, mut feel) = (Bot::new(Style::Expert), Feel::default());
    let (mut best, mut most_bustle) = (Still { sim: run.sim().clone(), feel: feel.clone() }, 0);
    for tick in 0..SETTLING_TICKS + WATCHED_TICKS {
        run.step(bot.input(run.sim()));
        let (sim, world) = (run.sim(), run.sim().world());
        feel.observe(sim);
        let danger =
            world.projectiles(Side::Enemy).len() + 8 * world.telegraphs(sim.rules()).count();
        let bustle = 4 * danger + feel.effects(1.0).count();
        let is_fighting = world.progress.offer.is_empty() && !world.enemies.is_empty();
        if tick >= SETTLING_TICKS && is_fighting && bustle > most_bustle {
            (best, most_bustle) = (Still { sim: sim.clone(), feel: feel.clone() }, bustle);
        }
    }
    best
}
