//! From the world and its effects to one list of sprites, and from that list to the GPU.

mod bodies;
mod camera;
mod deaths;
mod effects;
mod gpu;
mod ground;
mod moment;
mod particles;
mod pieces;
mod scene;
mod shots;
mod sprite;
mod staging;
mod warnings;
mod weapons;
mod zones;

pub use camera::Camera;
pub use gpu::{Picture, install, paint};
pub use moment::RunInstant;
pub use scene::{SceneList, count_sprites};

#[cfg(test)]
mod tests;
