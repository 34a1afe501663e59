//! Names every documented function, field, variant and constant that release 0.2.0 added, with its
//! types. The check is that this compiles.
//!
//! Functions are called as a program would call them, so one may come to accept more than it did.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use voidbreaker_engine::balance::{Report, Series};
use voidbreaker_engine::bot::{Bot, Pilot, Skill, Style};
use voidbreaker_engine::combat::{EnemyId, Health, Side};
use voidbreaker_engine::content::{AbilitySlot, Content, Path, Value};
use voidbreaker_engine::math::{Tick, Vec2};
use voidbreaker_engine::sim::{Setup, Sim, Start};
use voidbreaker_engine::view::{
    AbilityView, AllyView, BeamView, BombView, BossBarView, BuffView, CardKind, CardView,
    CrystalView, EnemyView, HudView, PickupView, PieceView, PlayerView, PointerView, Reward,
    RowView, ShipView, ShotView, WarningKind, WarningView, WeaponView, ZoneView,
};
use voidbreaker_engine::world::{Button, Input, OfferChoice};

/// A value of any type, for code that is compiled and never run.
fn any<T>() -> T {
    unreachable!()
}

/// Checks that a type has these functions, with these parameters and results.
macro_rules! functions {
    ($owner:ty: $($name:ident($($parameter:ty),*) -> $result:ty;)*) => {
        $(let _ = || -> $result { <$owner>::$name($(any::<$parameter>()),*) };)*
    };
}

/// Checks that a type has these fields. A raw pointer lets no other type coerce to the field's.
macro_rules! fields {
    ($owner:ty: $($name:tt: $type:ty),* $(,)?) => {
        $(let _ = |owner: &'static $owner| -> *const $type { &raw const owner.$name };)*
    };
}

/// Checks that these types have these traits, and can be shared between threads.
macro_rules! traits {
    ($($type:ty),*: $($bounds:tt)*) => {{
        fn has<T: $($bounds)* + Send + Sync>() {}
        $(has::<$type>();)*
    }};
}

/// Checks that a type has these functions, which give iterators over these items.
macro_rules! iterators {
    ($owner:ty: $($name:ident($($parameter:ty),*) -> $item:ty;)*) => {
        $(let _ = || -> Option<$item> { <$owner>::$name($(any::<$parameter>()),*).next() };)*
    };
}

fn embedded_files() {
    let _: &str = voidbreaker_assets::COMMON_SHADER;
}

fn world() {
    functions! { Input:
        choosing(Input, OfferChoice) -> Input;
        choice(Input) -> Option<OfferChoice>;
    }
    let _ = [OfferChoice::Take(0_usize), OfferChoice::Banish(0_usize)];
    let _ = [OfferChoice::Reroll, OfferChoice::Skip];
    let _: fn(AbilitySlot) -> Button = Button::Ability;
    let _ = |slot| match slot {
        AbilitySlot::First | AbilitySlot::Second | AbilitySlot::Third | AbilitySlot::Fourth => {}
    };
    traits!(OfferChoice, AbilitySlot: Copy + Debug + Eq);
    traits!(AbilitySlot: Serialize + DeserializeOwned);
}

fn sim() {
    fields! { Setup:
        ladder: u32, undone_feats: Vec<String>, phase: Option<u32>, is_solo: bool,
        map: Option<String>, stages: Vec<String>,
    }
    let _ = Start::Encounter(String::new());
}

fn player_view() {
    functions! { PlayerView:
        of(&Sim) -> PlayerView;
        tick(PlayerView) -> Tick;
        arena(PlayerView) -> Vec2;
        screen_size(PlayerView) -> Vec2;
        content(PlayerView) -> &Content;
        mode(PlayerView) -> RowView;
        rulebook(PlayerView) -> RowView;
        time_scale(PlayerView) -> f32;
        hud(PlayerView) -> HudView;
        ship(PlayerView) -> ShipView;
        ally(PlayerView) -> Option<AllyView>;
        decoy(PlayerView) -> Option<Vec2>;
        boss_bar(PlayerView) -> Option<BossBarView>;
        is_ready(PlayerView, Button) -> bool;
        allows(PlayerView, OfferChoice) -> bool;
    }
    iterators! { PlayerView:
        cards(PlayerView) -> CardView;
        enemies(PlayerView) -> EnemyView;
        pointers(PlayerView) -> PointerView;
        pickups(PlayerView) -> PickupView;
        map(PlayerView) -> PieceView;
        buffs(PlayerView) -> BuffView;
        abilities(PlayerView) -> AbilityView;
        weapons(PlayerView) -> WeaponView;
        upgrades(PlayerView) -> RowView;
        warnings(PlayerView) -> WarningView;
        turrets(PlayerView) -> Vec2;
        zones(PlayerView, Side) -> ZoneView;
        shots(PlayerView, Side) -> ShotView;
        bombs(PlayerView, Side) -> BombView;
        beams(PlayerView, Side) -> BeamView;
        crystals(PlayerView, Side) -> CrystalView;
    }
    let _ = || -> usize { any::<PlayerView>().cards().len() };

    functions! { RowView:
        id(RowView) -> &str;
        name(RowView) -> &str;
        path(RowView) -> Path;
        fields(RowView) -> &Value;
        referenced(RowView, &str, &str) -> Option<&Value>;
    }
    traits!(PlayerView: Copy);
    traits!(RowView: Copy + Debug + Eq);
}

fn things_in_view() {
    fields! { AbilityView:
        button: Option<Button>, row: Option<RowView>, is_ready: bool, is_active: bool, charge: f32,
    }
    fields!(AllyView: position: Vec2, health: Health);
    fields!(BeamView: from: Vec2, to: Vec2, radius: f32);
    fields!(BombView: fired_by: &str, position: Vec2, radius: f32, secs_left: f32);
    fields!(BossBarView: kind: RowView, health_share: f32, phase: u32);
    fields!(BuffView: row: RowView, stacks: u32, share_left: f32);
    fields!(CardView: index: usize, kind: CardKind, row: RowView, held: u32);
    fields!(CrystalView: position: Vec2, radius: f32);
    fields! { EnemyView:
        id: EnemyId, kind: RowView, position: Vec2, velocity: Vec2, facing: Vec2, radius: f32,
        health_share: f32, element: Option<RowView>, is_boss: bool, is_guarded: bool,
        is_elite: bool, affix: Option<RowView>, has_shield: bool, is_arriving: bool,
    }
    fields! { HudView:
        wave: u32, is_fighting: bool, instruction: Option<&str>, overtime_secs: Option<f32>,
        score: u64, combo: f32, surge: f32, gold: u64, experience_share: Option<f32>, rerolls: u32,
        banishes: u32,
    }
    fields!(PickupView: reward: Reward, position: Vec2, experience: u32, is_wanted: bool);
    fields! { PieceView:
        min: Vec2, max: Vec2, stops_bodies: bool, stops_shots: bool, is_hazard: bool,
        is_breakable: bool, velocity: Vec2, carry: Vec2, secs_away: f32,
    }
    fields!(PointerView: kind: RowView, direction: Vec2);
    fields! { ShipView:
        position: Vec2, radius: f32, facing: Vec2, speed: f32, health: Health,
        invulnerable_secs: f32, shards: u32, level: u32, aims_itself: bool, has_manual_fire: bool,
        is_inverted: bool, is_about_to_invert: bool, drag: Vec2,
    }
    fields!(ShotView: fired_by: &str, position: Vec2, velocity: Vec2, radius: f32);
    fields!(WarningView: kind: WarningKind, from: Vec2, to: Vec2, radius: f32, secs_left: f32);
    fields!(WeaponView: row: RowView, level: u32, range: f32, shot_speed: f32, charge: f32);
    fields!(ZoneView: row: RowView, position: Vec2, radius: f32);

    traits!(AbilityView, AllyView, BeamView, BombView, BossBarView: Copy + Debug);
    traits!(BuffView, CardView, CrystalView, EnemyView, HudView: Copy + Debug);
    traits!(PickupView, PieceView, PointerView, ShipView, ShotView: Copy + Debug);
    traits!(WarningView, WeaponView, ZoneView: Copy + Debug);

    let _ = [CardKind::Upgrade, CardKind::NewWeapon, CardKind::WeaponLevel, CardKind::Route];
    let _ = [Reward::Shard, Reward::Heart, Reward::Gem, Reward::Chest];
    let _ = [WarningKind::Shot, WarningKind::Rush, WarningKind::Beam, WarningKind::Blast];
    let _ = [WarningKind::Burst, WarningKind::Shockwave, WarningKind::Cage, WarningKind::Rockets];
    let _ = WarningKind::Summons;
    traits!(CardKind, Reward, WarningKind: Copy + Debug + Eq);
}

/// A pilot needs this one method.
struct Idle;

impl Pilot for Idle {
    fn decide(&mut self, _: PlayerView<'_>) -> Input {
        Input::default()
    }
}

fn bot() {
    functions! { Bot: with_skill(Skill) -> Bot; }
    functions! { Skill: level(Skill) -> f64; }
    let _ = Style::Steady;
    let _: f64 = Skill::from(Style::Steady).into();
    let _: &mut dyn Pilot = &mut |_: PlayerView| Input::default();
    traits!(Bot: Pilot);
    traits!(Skill: Copy + Debug + Default + Eq + Hash + Display + FromStr<Err = String>);
    traits!(Skill: From<f64> + Serialize + DeserializeOwned);
}

fn balance() {
    functions! { Series:
        with_bot(&Series, &str, fn(u64) -> Idle) -> Series;
        with_skill(&Series, Skill) -> Series;
        custom_bot(&Series) -> Option<&str>;
    }
    functions! { Report: stopped(Report) -> usize; }
    traits!(Series: Eq + Hash);
}

fn main() {
    let _ = [embedded_files, world, sim, player_view, things_in_view, bot, balance];
}
