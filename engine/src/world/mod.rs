//! All state that a tick changes, with the input that drives it.
//!
//! It holds that state, keeps it consistent and answers questions about it. The rules that decide
//! what happens to it are in the layers that import it.
//!
//! Outside the engine a [`World`] is only ever borrowed, so its public fields are for reading.

mod armament;
mod bosses;
mod brain;
mod buffs;
mod build;
mod card;
mod clearances;
mod columns;
mod deriving;
mod enemies;
mod equipment;
mod event;
mod gauges;
mod influences;
mod input;
mod itinerary;
mod kit;
mod mount;
mod newcomers;
mod occasion;
mod payload;
mod performer;
mod pickups;
mod piece_matching;
mod placed_piece;
mod player;
mod playhead;
mod proc_memories;
mod proc_state;
mod progress;
mod projectiles;
mod repertoire;
mod reserves;
mod roles;
mod routines;
mod rules;
mod satellites;
mod senses;
mod showing;
mod solid_cells;
mod solids;
mod state;
mod telegraphs;
mod terrain;
mod traits;
mod victims;
mod wind_ups;
mod zones;

#[doc(hidden)]
pub use crate::content::PickupKind;
#[doc(hidden)]
pub use armament::{Emplacement, Swing, WeaponSlot};
#[doc(hidden)]
pub use bosses::MountedPart;
pub(crate) use brain::{AttackStage, Brain, Gait};
#[doc(hidden)]
pub use buffs::{ActiveBuff, Buffs};
#[doc(hidden)]
pub use build::{Build, HeldProc};
#[doc(hidden)]
pub use card::Card;
pub(crate) use columns::{column_view, resize_snugly};
pub(crate) use enemies::Arrival;
pub use enemies::Enemies;
#[doc(hidden)]
pub use equipment::Equipment;
#[doc(hidden)]
pub use event::Event;
#[doc(hidden)]
pub use influences::Influence;
pub use input::{Button, Input, OfferChoice};
#[doc(hidden)]
pub use itinerary::Itinerary;
pub(crate) use itinerary::{EncounterRun, Feature, Overrides};
#[doc(hidden)]
pub use kit::{Companion, Kit, Lure};
pub(crate) use mount::Mount;
pub(crate) use newcomers::Newcomers;
pub(crate) use occasion::{Occasion, Owner};
pub(crate) use payload::Payload;
pub(crate) use performer::Performer;
pub use pickups::Pickups;
#[doc(hidden)]
pub use placed_piece::PlacedPiece;
pub use player::Player;
pub(crate) use playhead::{CurrentStep, PatternStage, Playhead, StepCursor, StepId};
pub(crate) use proc_memories::{MemorySlot, ProcMemory};
pub(crate) use proc_state::Firing;
#[doc(hidden)]
pub use proc_state::{ProcState, ProcTally};
pub(crate) use progress::Difficulty;
#[doc(hidden)]
pub use progress::WavePhase;
pub use progress::{Outcome, Progress};
pub use projectiles::Projectiles;
pub(crate) use projectiles::{NewProjectile, ShotScript};
#[doc(hidden)]
pub use projectiles::{ProjectileId, ProjectileKind};
pub(crate) use reserves::{Purchase, Reserves};
pub(crate) use roles::Roles;
pub(crate) use routines::{Aftermath, Performance, RoutineSlot};
#[doc(hidden)]
pub use rules::RULES_VERSION;
pub use rules::Rules;
pub(crate) use showing::Showing;
pub(crate) use solid_cells::Solid;
pub(crate) use solids::{Solids, Surroundings, Touched};
pub(crate) use state::Ignition;
pub use state::World;
#[doc(hidden)]
pub use telegraphs::{Telegraph, TelegraphKind};
#[doc(hidden)]
pub use terrain::Terrain;
#[doc(hidden)]
pub use traits::Traits;
pub(crate) use victims::Victim;
#[doc(hidden)]
pub use wind_ups::WindUp;
#[doc(hidden)]
pub use zones::{PlacedZone, Zones};
