//! One firing of a proc, with all that its actions need looked up.

use crate::combat::{DamageSource, Infusion, Power};
use crate::content::{Element, Id, Proc, Scaling};
use crate::math::{Circle, Purpose, Random};
use crate::triggers::Circumstances;
use crate::world::{Firing, Occasion, Owner, Rules, World};

/// A firing whose turn has come.
pub(super) struct Deed<'a> {
    pub rules: Rules<'a>,
    pub proc: &'a Proc,
    pub owner: Owner,
    /// The owner's index in the pool, if it is an enemy.
    pub owner_index: Option<usize>,
    pub owner_body: Circle,
    /// What gets the credit for its damage.
    pub source: DamageSource,
    pub stacks: u32,
    pub occasion: Occasion,
    pub random: Random,
}

impl<'a> Deed<'a> {
    /// Looks a firing up. It is `None` if its proc or its owner is gone, or its price is now too high.
    pub fn of(world: &World, rules: Rules<'a>, firing: Firing) -> Option<Self> {
        let Firing { proc: id, owner, stacks, occasion, number } = firing;
        let (proc, owner_index) = (id.find(rules.content)?, world.enemy_index(owner.target()));
        let (owner_body, source) = match owner {
            Owner::Player => (world.player.body(rules), DamageSource::of_players(id.holder())?),
            Owner::Enemy(_) => {
                let index = owner_index?;
                (world.enemies.body(index), DamageSource::Enemy(world.enemies.kind[index]))
            }
        };
        let roller = owner.roll_key(id.fingerprint(rules.content));
        let random = Random::new(rules.seed, Purpose::ProcAction, [roller, number]);
        let deed =
            Self { rules, proc, owner, owner_index, owner_body, source, stacks, occasion, random };
        deed.circumstances(world).can_pay_for(proc).then_some(deed)
    }

    fn circumstances<'w>(&'w self, world: &'w World) -> Circumstances<'w> {
        Circumstances { world, rules: self.rules, owner: self.owner, occasion: &self.occasion }
    }

    /// An amount of an action's, for all stacks and as its figure scales it.
    pub fn scaled(&self, world: &World, amount: f32, per: Option<Scaling>) -> f32 {
        amount * self.stacks as f32 * self.circumstances(world).times(per)
    }

    /// What the owner's damage is scaled by.
    fn multiplier(&self, world: &World) -> f32 {
        match (self.owner_index, self.source.holder()) {
            (Some(index), _) => world.enemies.traits[index].scale.damage,
            (None, holder) => {
                let tags =
                    holder.as_ref().map_or(&[][..], |holder| holder.tags(self.rules.content));
                world.player.damage_multiplier_for(self.rules, tags)
            }
        }
    }

    /// What the hits of an action bring to the damage door.
    pub fn power(
        &self,
        world: &World,
        damage: f32,
        per: Option<Scaling>,
        element: Option<Id<Element>>,
    ) -> Power {
        let is_scaled_already = per.is_some_and(|per| per.value.is_damage());
        Power {
            multiplier: if is_scaled_already { 1.0 } else { self.multiplier(world) },
            infusion: element.map(|element| Infusion::new(element, 1)),
            cause: self.occasion.cause,
            ..Power::plain(self.scaled(world, damage, per))
        }
    }
}
