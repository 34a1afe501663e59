//! The player's profile and unfinished run, kept on disk as they change.

use std::sync::Arc;

use anyhow::{Context as _, ensure};
use voidbreaker_engine::content::{Content, ContentFolder};
use voidbreaker_engine::dialogue::Narrator;
use voidbreaker_engine::files::{FileLock, StoragePath};
use voidbreaker_engine::profile::{Earnings, Profile, ProfileStore, Unearned, UnfinishedRun};
use voidbreaker_engine::replay::{FILE_EXTENSION, Timeline, Verdict};
use voidbreaker_engine::sim::Setup;

use crate::common::{recordings, words};
use crate::game::playback::{Driver, Playback};

const GUEST_NOTICE: &str =
    "The game is open in another window, so progress in this one is not being saved.";

/// A run played by hand.
pub struct Run {
    pub playback: Playback,
    is_tuned: bool,
    /// The name of the file that the run was last stored in for resuming.
    kept_in: Option<String>,
    /// What the run earned, once it has been paid out.
    pub earnings: Option<Result<Earnings, Unearned>>,
}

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

/// The player's progress: it starts, stores and pays out runs, and keeps the profile on disk.
pub struct Career {
    pub content: Arc<Content>,
    /// Whether the content differs from the game's own.
    is_tuned: bool,
    pub save_dir: StoragePath,
    store: ProfileStore,
    profile: Profile,
    save_state: SaveState,
    /// While this lock is held, no other window writes the profile.
    _lock: Option<FileLock>,
    /// Something that the player should be told.
    pub notice: Option<String>,
}

impl Career {
    pub fn open(folder: &ContentFolder, save_dir: StoragePath) -> anyhow::Result<Self> {
        let (content, own) = (folder.load()?, ContentFolder::built_in().load()?);
        let has_same_order = content.rows().map(|(key, _)| key).eq(own.rows().map(|(key, _)| key));
        let is_tuned = !has_same_order || !own.changes_to(&content).is_empty();
        let notice =
            is_tuned.then(|| "The content has been tuned, so runs earn nothing.".to_owned());
        let store = ProfileStore::in_folder(&save_dir);
        // In a folder that cannot be written there is nothing to guard.
        let lock = save_dir.join("profile.lock").try_lock();
        let is_guest = matches!(lock, Ok(None));
        let mut career = Self {
            _lock: lock.ok().flatten(),
            content: content.into(),
            is_tuned,
            save_dir,
            store,
            profile: Profile::default(),
            save_state: SaveState::Unread,
            notice,
        };
        career.reload();
        if is_guest {
            career.save_state = SaveState::Guest;
            career.notice = Some(GUEST_NOTICE.into());
        }
        Ok(career)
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
            self.change(|_, _| ());
        }
    }

    /// Changes the profile and saves it. It is read again first, unless the file is behind or
    /// another window has it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Profile, &Content) -> T) -> T {
        match self.save_state {
            SaveState::Unread | SaveState::Stored => self.reload(),
            SaveState::Guest => self.notice = Some(GUEST_NOTICE.into()),
            SaveState::Ahead => {}
        }
        let result = change(&mut self.profile, &self.content);
        if matches!(self.save_state, SaveState::Stored | SaveState::Ahead) {
            self.save_state = match self.store.save(&self.profile) {
                Ok(()) => SaveState::Stored,
                Err(error) => {
                    self.notice = Some(format!("Progress is not being saved: {error}"));
                    SaveState::Ahead
                }
            };
        }
        result
    }

    /// Gives up the run that was left, and pays what it had earned.
    pub fn give_up_left_run(&mut self) {
        let outcome = match self.resume() {
            Ok(mut run) => {
                self.finish(&mut run);
                run.earnings.as_ref().map(words::earnings).unwrap_or_default()
            }
            // The run's file stays, in case the cause can be mended.
            Err(error) => {
                self.change(|profile, _| profile.left_run = None);
                format!("The run that was left could not be paid out: {error:#}")
            }
        };
        // A warning that the profile was not saved matters more than the payout.
        self.notice = self.notice.take().or(Some(outcome));
    }

    pub fn start(&self, setup: Setup) -> anyhow::Result<Run> {
        let mut playback = Playback::start(&self.content, setup, Driver::Person)?;
        playback.narrate(Narrator::new(
            &self.content,
            self.profile.memory(&self.content, playback.sim().mode()),
            Default::default(),
        ));
        Ok(Run { playback, is_tuned: self.is_tuned, kept_in: None, earnings: None })
    }

    /// Loads and verifies the run that was left, and returns it paused where it was.
    pub fn resume(&self) -> anyhow::Result<Run> {
        let left = self.profile.left_run.as_ref().context("no run was left")?;
        let file = self.save_dir.join(&left.file);
        let mut timeline = Timeline::open(recordings::load(&file)?);
        let is_genuine = timeline.verify() == Verdict::Verified
            && timeline.sim().checksum().to_string() == left.checksum;
        ensure!(is_genuine, "{file} is not the run that was left");

        let memory = self.profile.memory(timeline.sim().content(), timeline.sim().mode());
        let mut playback = Playback::going_on(timeline, Driver::Person);
        playback.narrate(Narrator::new(playback.sim().content(), memory, left.told.clone()));
        playback.pause();
        Ok(Run {
            playback,
            is_tuned: left.is_tuned,
            kept_in: Some(left.file.clone()),
            earnings: None,
        })
    }

    /// Stores an unfinished run, so that it can be resumed. Returns false if that failed, and the
    /// player should stay in the run.
    pub fn keep(&mut self, run: &mut Run) -> bool {
        if self.save_state == SaveState::Guest {
            self.notice = Some(GUEST_NOTICE.into());
            return true;
        }
        let checksum = run.playback.sim().checksum().to_string();
        // Each save has a new name, so that a crash between writing the run and writing the profile
        // leaves the earlier save usable.
        let file = format!("left-{checksum}.{FILE_EXTENSION}");
        match recordings::save(&run.playback.timeline().to_replay(), &self.save_dir.join(&file)) {
            Ok(()) => {
                run.kept_in = Some(file.clone());
                let left = UnfinishedRun {
                    file,
                    checksum,
                    is_tuned: run.is_tuned,
                    told: run.playback.narrator().told().clone(),
                };
                let earlier = self.change(|profile, _| profile.left_run.replace(left));
                self.forget(earlier);
                true
            }
            Err(error) => {
                self.notice = Some(format!("This run cannot be kept for later: {error:#}"));
                false
            }
        }
    }

    /// Pays out a run that has ended or been given up.
    pub fn finish(&mut self, run: &mut Run) {
        let playback = &run.playback;
        let unearned = playback.why_unearned().or(run.is_tuned.then_some(Unearned::Tuned));
        let (earnings, left) = self.change(|profile, _| {
            (
                profile.settle(playback.timeline(), playback.narrator().told(), unearned),
                profile.left_run.take_if(|left| Some(&left.file) == run.kept_in.as_ref()),
            )
        });
        run.earnings = Some(earnings);
        self.forget(left);
    }

    /// Deletes a stored run's file, unless the profile on disk may still name it.
    fn forget(&self, left: Option<UnfinishedRun>) {
        let is_still_needed = |left: &UnfinishedRun| {
            self.save_state != SaveState::Stored
                || self.profile.left_run.as_ref().is_some_and(|current| current.file == left.file)
        };
        // Delete only a name that `keep` could have given, whatever the profile says. A stray file
        // does no harm.
        let is_ours = |left: &UnfinishedRun| {
            left.file.starts_with("left-") && !left.file.contains(['/', '\\'])
        };
        if let Some(left) = left.filter(|left| is_ours(left) && !is_still_needed(left)) {
            _ = self.save_dir.join(left.file).remove();
        }
    }
}
