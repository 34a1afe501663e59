//! What a wave has bought and not yet sent.

use std::collections::VecDeque;

use crate::content::{Content, Enemy, Id, Pack, Scale};
use crate::math::{Countdown, Digest};

/// One enemy or pack that a wave has bought.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Purchase {
    /// Its place among the wave's purchases, which keys its random draws.
    pub number: u32,
    pub enemy: Id<Enemy>,
    pub scale: Scale,
    pub pack: Option<Pack>,
}

/// The purchases of the present wave that have yet to come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reserves {
    pub purchases: VecDeque<Purchase>,
    /// The time until the next may come.
    pub wait: Countdown,
}

impl Reserves {
    /// How many enemies are in them.
    pub fn enemies(&self) -> u32 {
        self.purchases.iter().map(|purchase| purchase.pack.map_or(1, |pack| pack.count)).sum()
    }

    pub fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self { purchases, wait } = self;
        digest.unless_zero("reserves", [wait.secs_left()]);
        for &Purchase { number, enemy, scale, pack } in purchases {
            digest.int(number).int(content.enemies.fingerprint(enemy));
            digest.float(scale.health).float(scale.damage);
            if let Some(Pack { count, formation }) = pack {
                digest.int(count).int(formation as u8);
            }
        }
    }
}
