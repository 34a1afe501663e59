//! Finding what dealt a hit to the player. A hit names only a kind of enemy, since the rules need
//! no more, so the one enemy is found by playing the run again.

use voidbreaker_engine::combat::{DamageSource, Delivery, Hit, Side, Target};
use voidbreaker_engine::content::PieceKind;
use voidbreaker_engine::math::{TICK_SECS, TICKS_PER_SEC, Tick, Vec2};
use voidbreaker_engine::replay::Timeline;
use voidbreaker_engine::sim::{Entity, Sim};
use voidbreaker_engine::world::ProjectileId;

use super::sighting::Sighting;
use crate::platform::jobs::pause;

/// Finds the enemy or the hazard that dealt a hit which first shows at `tick`. For a shot, that is
/// the enemy that fired it, who may have died since.
pub async fn find(mut timeline: Timeline, tick: Tick, hit: Hit) -> Option<Sighting> {
    go_to(&mut timeline, tick.checked_sub(1)?).await;
    let before = timeline.sim().clone();
    timeline.advance();
    let player = timeline.sim().world().player.position;
    match hit.source {
        DamageSource::Hazard => hazard_at(timeline.sim(), player),
        DamageSource::Enemy(_) => match shot_that_hit(&before, timeline.sim(), &hit) {
            Some(shot) => shooter_of(timeline, shot, &hit).await,
            // An enemy that blows itself up is only in the one state, and a new one in the other.
            None => enemy_at(&before, &hit, player).or(enemy_at(timeline.sim(), &hit, player)),
        },
        _ => None,
    }
}

async fn go_to(timeline: &mut Timeline, tick: Tick) {
    let mut seek = Some(timeline.begin_seek(tick, 0));
    while let Some(unfinished) = seek {
        let mut steps = 0..1;
        seek = timeline.pursue(unfinished, || steps.next().is_some(), |_| {});
        pause().await;
    }
}

fn hazard_at(sim: &Sim, point: Vec2) -> Option<Sighting> {
    let hazards = sim.world().terrain.standing().filter(|piece| piece.kind == PieceKind::Hazard);
    let gaps = hazards.map(|piece| {
        let outside = ((point - piece.rect.centre).abs() - piece.rect.half_size).max(Vec2::ZERO);
        (piece.index, outside.length())
    });
    Sighting::of(sim, Entity::Body(Target::Piece(nearest(gaps)?)))
}

/// The enemy of the hit's kind that is nearest to `point`.
fn enemy_at(sim: &Sim, hit: &Hit, point: Vec2) -> Option<Sighting> {
    let enemies = &sim.world().enemies;
    let gaps = (0..enemies.len())
        .filter(|&index| DamageSource::Enemy(enemies.kind[index]) == hit.source)
        .map(|index| (enemies.id[index], enemies.body(index)))
        .map(|(id, body)| (id, body.centre.distance(point) - body.radius));
    Sighting::of(sim, Entity::Body(Target::Enemy(nearest(gaps)?)))
}

/// The projectile that struck or burst in the step from `before` to `after`, if one did.
fn shot_that_hit(before: &Sim, after: &Sim, hit: &Hit) -> Option<ProjectileId> {
    let (shots, player) = (before.world().projectiles(Side::Enemy), after.world().player.position);
    let gaps = (0..shots.len()).filter_map(|index| {
        let id = shots.id[index];
        let has_burst = shots.blast_radius(index) > 0.0
            && after.body_of(Entity::Projectile(Side::Enemy, id)).is_none();
        let reach = shots.radius[index].max(shots.blast_radius(index))
            + shots.speed[index] * TICK_SECS
            + 2.0 * before.rules().book.player.radius;
        let gap = shots.position[index].distance(player) - reach;
        let could_hit = (hit.delivery == Delivery::Shot || has_burst) && gap <= 0.0;
        (could_hit && shots.source[index] == hit.source).then_some((id, gap))
    });
    nearest(gaps)
}

/// Goes back to the tick at which a shot appeared, and finds the enemy that it came from.
async fn shooter_of(mut timeline: Timeline, shot: ProjectileId, hit: &Hit) -> Option<Sighting> {
    let origin = |sim: &Sim| {
        let shots = sim.world().projectiles(Side::Enemy);
        Some(shots.previous_position[shots.id.binary_search(&shot).ok()?])
    };
    loop {
        let earlier = timeline.sim().tick().saturating_sub(TICKS_PER_SEC);
        go_to(&mut timeline, earlier).await;
        if earlier == 0 || origin(timeline.sim()).is_none() {
            break;
        }
    }
    while origin(timeline.sim()).is_none() && !timeline.is_at_end() {
        timeline.advance();
        pause().await;
    }
    enemy_at(timeline.sim(), hit, origin(timeline.sim())?)
}

fn nearest<T>(gaps: impl Iterator<Item = (T, f32)>) -> Option<T> {
    gaps.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(thing, _)| thing)
}
