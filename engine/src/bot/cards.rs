//! What a bot does with an offer. It takes the card that most improves its damage and its odds of
//! living, and looks for others if none improves them much.

use super::expectation::{Expectation, HORIZON_SECS};
use super::faculties::Faculties;
use super::forecast::Forecast;
use super::typical::{TypicalFight, victims};
use crate::content::{Id, Merit, Rarity, Stage, Stat, Stats, Tag, Worth};
use crate::math::Purpose;
use crate::sim::WeaponSheet;
use crate::world::{Card, OfferChoice, Player, Rules, World};

/// An offer is poor if its best card multiplies the build's worth by less than this.
const POOR_GAIN: f32 = 1.06;
/// An offer is skipped if its best card multiplies the build's worth by less than this.
const HARMFUL_GAIN: f32 = 0.97;
/// What a card gains for each card that its tag would then have, while that set is not complete.
const GAIN_FOR_A_TAG: f32 = 0.025;
/// What a card gains for bringing a duo, an evolution or the like nearer.
const GAIN_FOR_A_PROSPECT: f32 = 0.04;
/// What a card of the favoured tag gains. It is enough to outweigh most differences between cards,
/// so that a weak tag is really played.
const GAIN_FOR_FAVOUR: f32 = 0.6;
/// Even the expert misjudges a route by this share, since it cannot weigh a stage's map, enemies or
/// bosses. So the runs of a study go both ways where little else differs.
const ERROR_AT_A_FORK: f32 = 0.15;

pub(super) fn choose(
    world: &World,
    rules: Rules,
    faculties: &Faculties,
    favoured_tag: Option<Id<Tag>>,
) -> OfferChoice {
    let (progress, player, fight) =
        (&world.progress, &world.player, TypicalFight::of(world, rules));
    let worth_of = |player: &Player, health| {
        worth(Expectation { player, rules, faculties, fight }, health, world.ally.is_some())
    };
    let worths = Vec::from_iter(progress.offer.iter().map(|&card| {
        let improved = player.after_taking(rules, card);
        let heals = matches!(card, Card::Upgrade(id) if rules.content.upgrades[id].heals_fully);
        let health = if heals { improved.health.max() } else { improved.health.current() };
        let outlook = match card {
            Card::Route(stage) => 1.0 / danger(&rules.content.stages[stage], faculties),
            Card::Upgrade(_) | Card::Weapon(_) => promise(player, rules, card),
        };
        let is_favoured = favoured_tag.is_some_and(|tag| card.tags(rules.content).contains(&tag));
        worth_of(&improved, health) * outlook * (1.0 + GAIN_FOR_FAVOUR * f32::from(is_favoured))
    }));

    let occasion = [progress.wave + (progress.levels << 16), 1 + progress.picks_left];
    let mut random = rules.random(Purpose::Bot, occasion);
    let error = faculties.card_error.max(if progress.is_at_fork() { ERROR_AT_A_FORK } else { 0.0 });
    let misjudged = worths.iter().map(|worth| worth * (1.0 + error * random.between(-1.0, 1.0)));
    let mut ranked = Vec::from_iter(misjudged.enumerate());
    ranked.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    let [worst, best] =
        [ranked.first(), ranked.last()].map(|card| card.map_or(0, |&(index, _)| index));

    let best_gain =
        worths.iter().copied().fold(0.0, f32::max) / worth_of(player, player.health.current());
    let looks_further = best_gain < POOR_GAIN && random.chance(faculties.button_chance);
    let ways_further = [OfferChoice::Reroll, OfferChoice::Banish(worst)]
        .into_iter()
        .chain((best_gain < HARMFUL_GAIN).then_some(OfferChoice::Skip));
    let mut allowed = ways_further.filter(|&choice| looks_further && world.allows(rules, choice));
    allowed.next().unwrap_or(OfferChoice::Take(best))
}

/// A score for a build whose player has this much health.
fn worth(expected: Expectation, health: f32, has_ally: bool) -> f32 {
    let (rules, forecast) = (expected.rules, Forecast::of(expected));
    let player = forecast.mean_player(expected);
    let of_weapons = offence(&player, rules, expected.fight);
    let ally = rules.book.ally.as_ref().filter(|_| has_ally || forecast.calls_ally);
    let of_ally = ally.map_or(0.0, |row| {
        let hit = player.ally_hit(rules, row) * player.stats[Stat::AllyDamage];
        expected.fight.useful(hit) / row.interval_secs
    });
    // Whatever procs cost, something is left.
    let damage = (of_weapons * (1.0 + forecast.weapon_gain) + of_ally + forecast.damage_per_sec)
        .max(0.1 * of_weapons);
    let health = (health + forecast.health_per_sec * HORIZON_SECS).max(0.1 * health);
    libm::powf(damage, expected.faculties.aggression) * defence(rules, &player.stats, health)
}

/// What a build's worth is divided by in a stage. More enemy health undoes damage, and more enemy
/// damage undoes health. Either counts by its root, since a stage ends and its rewards stay.
fn danger(stage: &Stage, faculties: &Faculties) -> f32 {
    let toughness = stage.scale.health * stage.crowd_factor;
    (libm::powf(toughness, faculties.aggression) * stage.scale.damage.sqrt()).sqrt().max(0.1)
}

/// Scales a card's worth for what it leads to: the next bonus of a set, or a card that needs it.
fn promise(player: &Player, rules: Rules, card: Card) -> f32 {
    let content = rules.content;
    let after = player.with_card(rules, card);
    let toward_sets = card.tags(content).into_iter().map(|tag| {
        let (held, then) = (player.build.cards_with(tag), after.build.cards_with(tag));
        let is_unfinished = content.tags[tag].cards_for_next_bonus(then).is_some();
        if then > held && is_unfinished { then } else { 0 }
    });
    let is_earned = |&id: &_| content.upgrades[id].rarity == Rarity::Earned;
    let has_prospect = player.prospects(rules, card).iter().any(is_earned);
    1.0 + GAIN_FOR_A_TAG * toward_sets.sum::<u32>() as f32
        + GAIN_FOR_A_PROSPECT * f32::from(has_prospect)
}

/// A score that grows with how fast the player's weapons would kill the enemies of a fight.
fn offence(player: &Player, rules: Rules, fight: TypicalFight) -> f32 {
    let kill_rates = player.weapons.iter().map(|slot| {
        let (weapon, stats) = (&rules.content.weapons[slot.weapon], &slot.stats);
        let sheet = WeaponSheet::new(rules, weapon, stats, player.loadout.grind_of(slot.weapon));
        let pulls_per_sec = sheet.hits_per_sec / stats.projectiles(&weapon.fire) as f32;
        let volley = 1.0 + 0.6 * stats[Stat::Projectiles] / weapon.fire.projectiles() as f32;
        let coverage = with_merit(volley, stats, Merit::Coverage);
        let splash = with_merit(1.0, stats, Merit::Splash) + 0.12 * stats[Stat::Homing].sqrt();
        let reach = stats[Stat::Area] * stats[Stat::ProjectileSpeed].sqrt().sqrt();
        fight.useful(sheet.mean_hit)
            * pulls_per_sec
            * victims(&weapon.fire)
            * coverage
            * splash
            * reach
    });
    kill_rates.sum()
}

/// A score that grows with how many hits the player would survive, and how well they could dodge.
fn defence(rules: Rules, stats: &Stats, health: f32) -> f32 {
    let lives = with_merit(health, stats, Merit::Lives)
        + HORIZON_SECS * stats[Stat::Regeneration]
        + 0.15 * health * stats[Stat::Armour];
    let agility = stats[Stat::MoveSpeed] / rules.book.player.speed.max(1.0)
        + 0.2 / (1.0 + stats[Stat::FocusCooldown])
        + (0.5 + stats[Stat::DashInvulnerability] - rules.book.player.dash.invulnerable_secs)
            / (1.0 + stats[Stat::DashCooldown]);
    let shard_use = with_merit(0.0, stats, Merit::ShardUse);
    (lives * agility).sqrt() * (with_merit(1.0, stats, Merit::Retaliation) + 0.05 * shard_use)
}

/// `start`, plus what each stat is declared to add to a merit.
fn with_merit(start: f32, stats: &Stats, merit: Merit) -> f32 {
    Stat::ALL.into_iter().fold(start, |sum, stat| match stat.facts().worth {
        Worth::Adds(to, each) if to == merit => sum + each * stats[stat],
        Worth::Adds(..) | Worth::Calculated | Worth::Ignored => sum,
    })
}
