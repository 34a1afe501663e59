//! The state as named things with named fields, for an inspector and for comparing two runs.

use std::fmt;

use super::Sim;
use crate::combat::{EnemyId, Health, Side, Target};
use crate::content::{RowKey, Stat};
use crate::math::{Circle, Vec2};
use crate::world::{AttackStage, Gait, ProjectileId};

/// Something in a run. It names the same thing at every tick, and nothing once that is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entity {
    /// The run as a whole: its wave, score and totals.
    Run,
    /// The player, the ally, an enemy or a piece of the map.
    Body(Target),
    /// A projectile of one side.
    Projectile(Side, ProjectileId),
    /// The pickup with this id.
    Pickup(u32),
}

impl fmt::Display for Entity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Run => write!(f, "run"),
            Self::Body(Target::Player) => write!(f, "player"),
            Self::Body(Target::Ally) => write!(f, "ally"),
            Self::Body(Target::Enemy(EnemyId(id))) => write!(f, "enemy {id}"),
            Self::Body(Target::Piece(index)) => write!(f, "map piece {index}"),
            Self::Projectile(Side::Player, id) => write!(f, "player projectile {}", id.0),
            Self::Projectile(Side::Enemy, id) => write!(f, "enemy projectile {}", id.0),
            Self::Pickup(id) => write!(f, "pickup {id}"),
        }
    }
}

/// The value of one field. It displays exactly, or rounded to a format's precision.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue {
    /// An amount.
    Number(f32),
    /// A point or a direction.
    Vector(Vec2),
    /// A name, a state, or a count.
    Text(String),
}

impl fmt::Display for FieldValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scale = f.precision().map(|digits| 10_u32.pow(digits.min(9) as u32) as f32);
        let round = |value: f32| scale.map_or(value, |scale| (value * scale).round() / scale) + 0.0;
        match self {
            Self::Number(value) => write!(f, "{}", round(*value)),
            Self::Vector(value) => write!(f, "{}, {}", round(value.x), round(value.y)),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// The named fields of one entity, as they are being listed.
#[derive(Default)]
struct Fields(Vec<(String, FieldValue)>);

impl Fields {
    fn number(&mut self, name: impl Into<String>, value: f32) -> &mut Self {
        self.0.push((name.into(), FieldValue::Number(value)));
        self
    }

    fn vector(&mut self, name: &str, value: Vec2) -> &mut Self {
        self.0.push((name.into(), FieldValue::Vector(value)));
        self
    }

    fn text(&mut self, name: impl Into<String>, value: impl ToString) -> &mut Self {
        self.0.push((name.into(), FieldValue::Text(value.to_string())));
        self
    }

    fn health(&mut self, health: Health) -> &mut Self {
        self.number("health", health.current()).number("max_health", health.max())
    }
}

impl Sim {
    /// Every entity in the run at this tick, in the order that [`Entity`] sorts in.
    #[doc(hidden)]
    pub fn entities(&self) -> Vec<Entity> {
        let world = self.world();
        let bodies = [Target::Player]
            .into_iter()
            .chain(world.enemies.id.iter().copied().map(Target::Enemy))
            .chain(world.ally.as_ref().map(|_| Target::Ally))
            .chain(world.terrain.standing().map(|piece| Target::Piece(piece.index)));
        let shots = Side::BOTH.into_iter().flat_map(|side| {
            world.projectiles(side).id.iter().map(move |&id| Entity::Projectile(side, id))
        });
        let pickups = world.pickups.id.iter().copied().map(Entity::Pickup);
        [Entity::Run]
            .into_iter()
            .chain(bodies.map(Entity::Body))
            .chain(shots)
            .chain(pickups)
            .collect()
    }

    /// The circle that something fills, or for a piece of the map the largest that fits in it.
    #[doc(hidden)]
    pub fn body_of(&self, entity: Entity) -> Option<Circle> {
        let (world, book) = (self.world(), self.rules().book);
        let (centre, radius) = match entity {
            Entity::Run => return None,
            Entity::Body(Target::Player) => (world.player.position, book.player.radius),
            Entity::Body(Target::Ally) => {
                (world.ally.as_ref()?.position, book.ally.as_ref()?.radius)
            }
            Entity::Body(Target::Enemy(id)) => {
                return Some(world.enemies.body(world.enemies.index_of(id)?));
            }
            Entity::Body(Target::Piece(index)) => {
                let rect = world.terrain.standing().find(|piece| piece.index == index)?.rect;
                (rect.centre, rect.half_size.min_element())
            }
            Entity::Projectile(side, id) => {
                let pool = world.projectiles(side);
                let index = pool.id.binary_search(&id).ok()?;
                (pool.position[index], pool.radius[index])
            }
            Entity::Pickup(id) => {
                (world.pickups.position[world.pickups.id.binary_search(&id).ok()?], 0.0)
            }
        };
        Some(Circle { centre, radius })
    }

    /// The row that says how something behaves.
    #[doc(hidden)]
    pub fn row_of(&self, entity: Entity) -> Option<&RowKey> {
        let (world, content) = (self.world(), self.content());
        let rulebook = content.rulebooks.key(self.rules().mode.rulebook);
        Some(match entity {
            Entity::Run => content.modes.key(self.mode()),
            Entity::Body(Target::Player | Target::Ally) | Entity::Pickup(_) => rulebook,
            Entity::Body(Target::Enemy(id)) => {
                content.enemies.key(world.enemies.kind[world.enemies.index_of(id)?])
            }
            Entity::Body(Target::Piece(_)) => content.maps.key(world.terrain.map?),
            Entity::Projectile(side, id) => {
                let pool = world.projectiles(side);
                pool.source[pool.id.binary_search(&id).ok()?].key(content).unwrap_or(rulebook)
            }
        })
    }

    /// The fields of something, by name. `None` if it is not there at this tick.
    #[doc(hidden)]
    pub fn inspect(&self, entity: Entity) -> Option<Vec<(String, FieldValue)>> {
        let (world, mut fields) = (self.world(), Fields::default());
        match entity {
            Entity::Run => self.inspect_run(&mut fields),
            Entity::Body(Target::Player) => self.inspect_player(&mut fields),
            Entity::Body(Target::Enemy(id)) => {
                self.inspect_enemy(&mut fields, world.enemies.index_of(id)?)
            }
            Entity::Body(Target::Ally) => {
                let ally = world.ally.as_ref()?;
                fields.vector("position", ally.position).health(ally.health);
                fields.number("recovery_secs", ally.recovery.secs_left());
            }
            Entity::Body(Target::Piece(index)) => {
                let piece = world.terrain.standing().find(|piece| piece.index == index)?;
                fields
                    .text("kind", format!("{:?}", piece.kind))
                    .vector("position", piece.rect.centre);
                fields.vector("size", piece.rect.half_size * 2.0);
                if let Some(health) = piece.health {
                    fields.health(health);
                }
            }
            Entity::Projectile(side, id) => {
                self.inspect_projectile(
                    &mut fields,
                    side,
                    world.projectiles(side).id.binary_search(&id).ok()?,
                );
            }
            Entity::Pickup(id) => {
                let (pool, index) = (&world.pickups, world.pickups.id.binary_search(&id).ok()?);
                fields
                    .text("kind", format!("{:?}", pool.kind[index]))
                    .vector("position", pool.position[index]);
                fields
                    .vector("velocity", pool.velocity[index])
                    .number("life_left_secs", pool.secs_left[index]);
                fields.text("experience", pool.xp[index]);
            }
        }
        Some(fields.0)
    }

    fn inspect_run(&self, fields: &mut Fields) {
        let (progress, content) = (&self.world().progress, self.content());
        let offer: Vec<_> = progress.offer.iter().map(|card| card.name(content)).collect();
        fields.text("seed", self.rules().seed).text("wave", progress.wave);
        fields
            .text("phase", format!("{:?}", progress.phase))
            .number("wait_secs", progress.wait_secs());
        fields.text("score", progress.score).text("level", progress.levels + 1);
        fields
            .text("experience", progress.xp)
            .text("gold", progress.gold)
            .text("cards", offer.join(", "));
        for (source, totals) in self.world().ledger.accounts() {
            fields.number(format!("damage by {}", source.name(content)), totals.dealt as f32);
        }
        let stats = &self.world().player.stats;
        fields.text("rerolls", progress.rerolls_left(stats));
        fields.text("banishes", progress.banishes_left(stats));
        for (proc, firings) in self.world().procs.firings() {
            let (holder, number) = (proc.holder().name(content), proc.index() + 1);
            fields.text(format!("firings of {holder}, proc {number}"), firings);
        }
        for (number, zone) in
            Side::BOTH.iter().flat_map(|&side| self.world().zones.of(side)).enumerate()
        {
            fields.vector(
                &format!("zone {number}, {}", content.zones[zone.zone].name),
                zone.position,
            );
        }
        let itinerary = &self.world().itinerary;
        if let Some(stage) = itinerary.stage(self.content()) {
            fields
                .text("stage", &stage.name)
                .text("encounters_under_way", itinerary.encounters.len());
        }
        if !itinerary.reserves.purchases.is_empty() {
            fields.text("enemies_held_back", itinerary.reserves.enemies());
        }
    }

    fn inspect_player(&self, fields: &mut Fields) {
        let (player, content) = (&self.world().player, self.content());
        fields.vector("position", player.position).health(player.health).vector("aim", player.aim);
        fields
            .number("invulnerable_secs", player.invulnerable_secs())
            .number("dash_charge", player.dash_charge());
        fields
            .number("focus_charge", player.kit.focus.charge())
            .text("shards", player.kit.shard_count());
        for slot in &player.weapons {
            let name = &content.weapons[slot.weapon].name;
            fields
                .text(format!("{name} level"), slot.levels + 1)
                .number(format!("{name} charge"), slot.charge());
        }
        let upgrades: Vec<_> =
            player.upgrades.iter().map(|&id| &*content.upgrades[id].name).collect();
        fields.text("upgrades", upgrades.join(", "));
        for &(tag, cards) in &player.build.tags {
            fields.text(format!("tag {}", content.tags[tag].name), cards);
        }
        for active in player.buffs.iter() {
            fields.text(format!("buff {}", content.buffs[active.buff].name), active.stacks);
        }
        for &stat in Stat::ALL.iter() {
            fields.number(format!("stat {stat:?}"), player.stats[stat]);
        }
    }

    fn inspect_enemy(&self, fields: &mut Fields, index: usize) {
        let (enemies, content) = (&self.world().enemies, self.content());
        let (traits, gait, trigger) =
            (enemies.traits[index], enemies.gait[index], enemies.trigger[index]);
        fields
            .text("kind", &content.enemies[enemies.kind[index]].name)
            .health(enemies.health[index]);
        fields.vector("position", enemies.position[index]).number("radius", enemies.radius[index]);
        // A movement or an attack that has no stages stays in the first one, long after arriving.
        let has_arrived = !enemies.warp_in[index].is_running();
        let movement = match gait.state {
            Gait::Arriving if has_arrived => "Steady".to_owned(),
            state => format!("{state:?}"),
        };
        let attack = match (trigger.state, &content.enemies[enemies.kind[index]].attack) {
            (AttackStage::Arriving, None) => "None".to_owned(),
            (AttackStage::Arriving, Some(_)) if has_arrived => "Steady".to_owned(),
            (state, _) => format!("{state:?}"),
        };
        fields.text("movement", movement).number("movement_timer_secs", gait.timer.secs_left());
        fields.text("attack", attack).number("attack_timer_secs", trigger.timer.secs_left());
        fields.number("warp_in_secs", enemies.warp_in_secs(index)).text("elite", traits.is_elite);
        if let Some(affix) = traits.affix() {
            fields.text("affix", &content.affixes[affix].name);
        }
        fields.number("speed_factor", traits.speed).number("crowd_freedom", enemies.freedom[index]);
        if enemies.roles[index].is_boss() {
            fields.text("phase", enemies.phase[index] + 1);
            fields.text("showing", format!("{:?}", enemies.showing[index]));
        }
        if let Some((element, stacks)) = enemies.aura[index].held() {
            fields.text("aura", format!("{} × {stacks}", content.elements[element].name));
        }
        if let Some((_, strength)) = enemies.shield(content, index) {
            fields.number("shield", strength).vector("facing", enemies.facing[index]);
        }
    }

    fn inspect_projectile(&self, fields: &mut Fields, side: Side, index: usize) {
        let pool = self.world().projectiles(side);
        let payload = &pool.payload[index];
        fields
            .text("kind", format!("{:?}", pool.kind[index]))
            .text("source", pool.source[index].name(self.content()));
        fields
            .number("damage", payload.power.ordinary())
            .number("crit_chance", payload.power.crit_chance);
        fields.vector("position", pool.position[index]).vector("heading", pool.heading[index]);
        fields.number("speed", pool.speed[index]).number("radius", pool.radius[index]);
        fields.number("age_secs", pool.age_secs[index]).number("life_secs", pool.life_secs[index]);
        fields
            .text("hits_left", payload.hits_left)
            .text("bounces", payload.bounces)
            .text("hops", payload.hops);
        fields.number("blast_radius", payload.blast_radius);
        if !payload.power.cause.is_empty() {
            fields.text("procs behind it", payload.power.cause.names(self.content()));
        }
    }
}
