//! Keeping the player's profile, and the replays that it names, on disk.

use anyhow::Context as _;
use voidbreaker_engine::files::{FileLock, StoragePath};
use voidbreaker_engine::profile::{FinishedRun, Profile, ProfileStore, UnfinishedRun};
use voidbreaker_engine::replay::Replay;

use super::parcel::ProfileParcel;
use super::save_files::{HISTORY_FOLDER, history_path, left_run_path, replays_of};
use crate::common::recordings;

const GUEST_NOTICE: &str =
    "The game is open in another window, so progress in this one is not being saved.";

/// How the profile in memory relates to its file.
#[derive(Clone, Copy, PartialEq)]
enum SaveState {
    /// The file has never been read. What is in memory is a stand-in, and must not replace it.
    Unread,
    Stored,
    /// The file is behind, because it could not be written.
    Ahead,
    /// Another window has locked the save folder. Two could pay one run twice, so this one only
    /// reads.
    Guest,
}

/// The profile together with its files. Every method waits for the disk.
pub struct ProfileKeeper {
    save_dir: StoragePath,
    store: ProfileStore,
    profile: Profile,
    save_state: SaveState,
    /// While this lock is held, no other window writes the profile.
    _lock: Option<FileLock>,
    /// Something that the player should be told.
    pub notice: Option<String>,
}

impl ProfileKeeper {
    pub fn open(save_dir: &StoragePath) -> Self {
        // In a folder that cannot be written there is nothing to guard.
        let lock = save_dir.join("profile.lock").try_lock();
        let is_guest = matches!(lock, Ok(None));
        let mut keeper = Self {
            save_dir: save_dir.clone(),
            store: ProfileStore::in_folder(save_dir),
            profile: Profile::default(),
            save_state: SaveState::Unread,
            _lock: lock.ok().flatten(),
            notice: None,
        };
        keeper.reload();
        if is_guest {
            keeper.save_state = SaveState::Guest;
            keeper.notice = Some(GUEST_NOTICE.into());
        }
        keeper
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    fn reload(&mut self) {
        match self.store.load() {
            Ok((profile, notice)) => {
                (self.profile, self.save_state) = (profile, SaveState::Stored);
                self.notice = notice.or(self.notice.take());
            }
            Err(error) => self.notice = Some(format!("Progress is not being saved: {error}")),
        }
    }

    /// Tries again to write a profile that could not be written.
    pub fn catch_up(&mut self) {
        if self.save_state == SaveState::Ahead {
            self.change(|_| ());
        }
    }

    /// Changes the profile and saves it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        self.prepare_change();
        let result = change(&mut self.profile);
        self.save();
        result
    }

    /// Reads the profile again, unless the file is behind or another window has it.
    fn prepare_change(&mut self) {
        match self.save_state {
            SaveState::Unread | SaveState::Stored => self.reload(),
            SaveState::Guest => self.notice = Some(GUEST_NOTICE.into()),
            SaveState::Ahead => {}
        }
    }

    fn may_save(&self) -> bool {
        matches!(self.save_state, SaveState::Stored | SaveState::Ahead)
    }

    fn save(&mut self) {
        if self.may_save() {
            self.save_state = match self.store.save(&self.profile) {
                Ok(()) => SaveState::Stored,
                Err(error) => {
                    self.notice = Some(format!("Progress is not being saved: {error}"));
                    SaveState::Ahead
                }
            };
        }
    }

    /// Stores an unfinished run in place of any earlier one. Returns false if that failed.
    pub fn keep(&mut self, replay: &Replay, left: UnfinishedRun) -> bool {
        if self.save_state == SaveState::Guest {
            self.notice = Some(GUEST_NOTICE.into());
            return true;
        }
        if let Err(error) = recordings::save(replay, &self.save_dir.join(&left.file)) {
            self.notice = Some(format!("This run cannot be kept for later: {error:#}"));
            return false;
        }
        let earlier = self.change(|profile| profile.left_run.replace(left));
        self.forget(earlier);
        true
    }

    /// Has `settle` pay a run out, adds the run to the history with its replay, and lets go of it as the
    /// left run if that is one of the files `kept_in`. One save holds all of this.
    pub fn finish<T>(
        &mut self,
        replay: &Replay,
        mut entry: FinishedRun,
        kept_in: &[String],
        settle: impl FnOnce(&mut Profile) -> T,
    ) -> T {
        self.prepare_change();
        if self.may_save() {
            let folder = self.save_dir.join(HISTORY_FOLDER);
            let file = recordings::fresh_path(&folder, &format!("{}-", entry.date), replay.start());
            match recordings::save(replay, &file) {
                Ok(()) => entry.file = Some(file.name()),
                Err(error) => self.notice = Some(format!("The replay was not kept: {error:#}")),
            }
        }
        let earnings = settle(&mut self.profile);
        let left = self.profile.left_run.take_if(|left| kept_in.contains(&left.file));
        let dropped = self.profile.add_to_history(entry);
        self.save();
        self.forget(left);
        let names = dropped.into_iter().filter_map(|entry| entry.file);
        for name in names.filter(|_| self.save_state == SaveState::Stored) {
            _ = history_path(&name).map(|path| self.save_dir.join(path).remove());
        }
        earnings
    }

    /// Deletes a stored run's file, unless the profile on disk may still name it.
    fn forget(&self, left: Option<UnfinishedRun>) {
        let is_still_needed = |left: &UnfinishedRun| {
            self.save_state != SaveState::Stored
                || self.profile.left_run.as_ref().is_some_and(|current| current.file == left.file)
        };
        let path = left.filter(|left| !is_still_needed(left)).as_ref().and_then(left_run_path);
        // A stray file does no harm.
        _ = path.map(|path| self.save_dir.join(path).remove());
    }

    /// Puts another profile in the place of this one, and deletes the replays that it does not name.
    pub fn adopt(
        &mut self,
        ProfileParcel { profile, replays }: ProfileParcel,
    ) -> anyhow::Result<()> {
        anyhow::ensure!(self.save_state != SaveState::Guest, "the game is open in another window");
        for (name, bytes) in &replays {
            let file = self.save_dir.join(name);
            file.write(bytes).with_context(|| file.to_string())?;
        }
        self.store.save(&profile)?;
        let earlier = std::mem::replace(&mut self.profile, profile);
        self.save_state = SaveState::Stored;
        for name in replays_of(&earlier).filter(|name| replays.iter().all(|(new, _)| new != name)) {
            _ = self.save_dir.join(name).remove();
        }
        Ok(())
    }
}
