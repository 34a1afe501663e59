//! What a boss has to play through before it can be hurt freely.

use crate::content::{BossPhase, Enemy};

/// What a boss has yet to show. The numbers are in checksums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    Nothing = 0,
    Entrance = 1,
    /// The first routine of its phase.
    Signature = 2,
}

impl Showing {
    pub fn on_arrival(row: &Enemy) -> Self {
        match &row.boss {
            Some(boss) if boss.entrance.is_some() => Self::Entrance,
            _ => Self::in_phase(row, 0),
        }
    }

    /// What a boss has to show as a phase begins.
    pub fn in_phase(row: &Enemy, phase: u16) -> Self {
        let has_signature = row.phase(phase).is_some_and(BossPhase::has_signature);
        if has_signature { Self::Signature } else { Self::Nothing }
    }

    /// What is left to show once the row has been edited, which may have taken it away.
    pub fn after_edit(self, row: &Enemy, phase: u16) -> Self {
        match self {
            Self::Nothing => Self::Nothing,
            Self::Entrance => Self::on_arrival(row),
            Self::Signature => Self::in_phase(row, phase),
        }
    }
}
