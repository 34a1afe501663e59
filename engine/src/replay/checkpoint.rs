//! The checksums of a recording, which for a large run are worked out beside the game.

use std::panic::{AssertUnwindSafe, UnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use crate::crew::Clerk;
use crate::profiling;
use crate::sim::{Checksums, Sim};

type Hashing = Box<dyn FnOnce() -> Checksums + Send + UnwindSafe>;

/// The checksums of one tick.
#[derive(Clone)]
pub(super) enum Checkpoint {
    Known(Checksums),
    /// Whoever wants them first works them out, which is nearly always the clerk.
    Due(Arc<LazyLock<Checksums, Hashing>>),
}

impl Checkpoint {
    pub fn checksums(&self) -> Checksums {
        match self {
            Self::Known(checksums) => *checksums,
            Self::Due(checksums) => ***checksums,
        }
    }
}

/// Takes the checkpoints of a live run. Clones share their spare memory.
#[derive(Clone, Default)]
pub(super) struct Checkpointer {
    /// The memory for the next copy. Fresh pages would cost more than the copying does.
    spare: Arc<Mutex<Option<Sim>>>,
}

impl Checkpointer {
    /// Takes a checkpoint. Hashing a large run takes as long as its tick, so that is left to the
    /// clerk, and the copy that it works from is returned to serve as a keyframe too.
    pub fn take(&self, sim: &Sim) -> (Checkpoint, Option<Arc<Sim>>) {
        let Some(clerk) = Clerk::for_work_on(sim.world().entities()) else {
            return (Checkpoint::Known(sim.checksums()), None);
        };
        let copy = Arc::new(self.copy_of(sim));
        let hashed = Arc::clone(&copy);
        let checksums = Arc::new(LazyLock::<_, Hashing>::new(Box::new(move || hashed.checksums())));
        let (due, model, checkpointer) = (Arc::clone(&checksums), Arc::clone(&copy), self.clone());
        clerk.hand_over(move || {
            // A panic here would abort. It comes again where the checksums are asked for.
            _ = catch_unwind(AssertUnwindSafe(|| **due));
            profiling::scope!("keyframe: spare");
            let spare = Arc::unwrap_or_clone(model);
            *checkpointer.spare() = Some(spare);
        });
        (Checkpoint::Due(checksums), Some(copy))
    }

    fn copy_of(&self, sim: &Sim) -> Sim {
        profiling::scope!("keyframe");
        let Some(mut copy) = self.spare().take() else { return sim.clone() };
        copy.clone_from(sim);
        copy
    }

    fn spare(&self) -> MutexGuard<'_, Option<Sim>> {
        self.spare.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
