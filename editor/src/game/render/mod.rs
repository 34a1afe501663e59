//! From the world and its effects to one list of sprites, and from that list to the GPU.

mod bosses;
mod camera;
mod deaths;
mod effects;
mod enemies;
mod gpu;
mod ground;
mod icon;
mod instant;
mod layers;
mod meters;
mod particles;
mod pickups;
mod pieces;
mod props;
mod scene;
mod set_pieces;
mod ship;
mod shots;
mod sketch;
mod sprite;
mod warnings;
mod weapons;
mod zones;

pub use camera::Camera;
pub use gpu::{Picture, install, paint};
pub use icon::{paint_figure, paint_zoomed_figure};
pub use instant::RunInstant;
pub use scene::{SceneList, count_sprites};

#[cfg(test)]
mod clarity_tests;
#[cfg(test)]
mod easel;
#[cfg(test)]
mod tests;
