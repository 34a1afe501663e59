//! The player's progress from run to run.

use std::sync::Arc;

use anyhow::{Context as _, ensure};
use voidbreaker_engine::content::{Content, ContentFolder, Id, Mode};
use voidbreaker_engine::dialogue::{Backstory, Narrator, RunDialogue};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::profile::{Earnings, FinishedRun, Profile, Unearned, UnfinishedRun};
use voidbreaker_engine::replay::{FILE_EXTENSION, Replay, Timeline, Verdict};
use voidbreaker_engine::sim::{Setup, Sim};

use super::keeper::ProfileKeeper;
use super::parcel::ProfileParcel;
use super::save_files::{LEFT_RUN_PREFIX, history_path, left_run_path};
use crate::common::{recordings, share_code, words};
use crate::game::playback::{Driver, Playback};
use crate::platform::clock;
use crate::platform::jobs::{Background, Jobs};

/// A run played by hand.
pub struct PlayedRun {
    pub playback: Playback,
    is_tuned: bool,
    /// Whether the run was begun from a share code.
    pub is_shared: bool,
    /// The names of the files that the run was sent to for resuming. Any of those saves may have
    /// failed, so the profile can name any of them.
    kept_in: Vec<String>,
    /// What the run earned, once it has been paid out.
    pub earnings: Option<Result<Earnings, Unearned>>,
    /// The mode that the player means to start next, if the run was given up for one.
    pub given_up_for: Option<Id<Mode>>,
}

impl PlayedRun {
    pub fn setup(&self) -> &Setup {
        self.playback.timeline().replay().setup()
    }

    /// What resuming the run from here takes. This works after a step has panicked too.
    fn prepare_save(&mut self) -> Option<(Replay, UnfinishedRun)> {
        let replay = self.playback.timeline().to_replay();
        let checksum = replay.closing_checksum()?.to_string();
        // Each save has a new name, so that a crash between writing the run and writing the profile
        // leaves the earlier save usable.
        let file = format!("{LEFT_RUN_PREFIX}{checksum}.{FILE_EXTENSION}");
        self.kept_in.push(file.clone());
        let told = self.playback.narrator().told().clone();
        Some((
            replay,
            UnfinishedRun {
                file,
                checksum,
                is_tuned: self.is_tuned,
                is_shared: self.is_shared,
                told,
            },
        ))
    }
}

/// The player's progress: it starts, stores and pays out runs, and keeps the profile on disk.
pub struct Career {
    pub content: Arc<Content>,
    /// Whether the content differs from the game's own.
    is_tuned: bool,
    pub save_dir: StoragePath,
    keeper: Background<ProfileKeeper>,
    /// The keeper's profile as it was when last waited for. It can be read while the keeper is busy.
    profile: Profile,
    /// The story that the profile tells, which menus read in every frame.
    story: Backstory,
    /// The name of the left run's file, and the words for that run. Reading the file takes too long
    /// to do in every frame.
    left_run_words: Option<(String, String)>,
    /// Something that the player should be told.
    pub notice: Option<String>,
}

impl Career {
    pub fn open(
        folder: &ContentFolder,
        save_dir: StoragePath,
        jobs: &Jobs,
    ) -> anyhow::Result<Self> {
        let (content, own) = (folder.load()?, ContentFolder::built_in().load()?);
        let has_same_order = content.rows().map(|(key, _)| key).eq(own.rows().map(|(key, _)| key));
        let is_tuned = !has_same_order || !own.changes_to(&content).is_empty();
        let notice =
            is_tuned.then(|| "The content has been tuned, so runs earn nothing.".to_owned());
        let mut career = Self {
            content: content.into(),
            is_tuned,
            keeper: Background::new(ProfileKeeper::open(&save_dir), jobs),
            save_dir,
            profile: Profile::default(),
            story: Backstory::default(),
            left_run_words: None,
            notice,
        };
        career.with_keeper(|_| ());
        Ok(career)
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn story(&self) -> &Backstory {
        &self.story
    }

    /// Uses the keeper, once it has stored all that it was sent.
    fn with_keeper<T>(&mut self, work: impl FnOnce(&mut ProfileKeeper) -> T) -> T {
        let mut keeper = self.keeper.finish();
        let result = work(&mut keeper);
        self.profile = keeper.profile().clone();
        self.story = self.profile.backstory(&self.content);
        self.notice = keeper.notice.take().or(self.notice.take());
        result
    }

    /// Takes up what the keeper has to say about the runs that it has stored meanwhile.
    pub fn hear_from_keeper(&mut self) {
        let news = self.keeper.if_idle().and_then(|mut keeper| keeper.notice.take());
        self.notice = news.or(self.notice.take());
    }

    /// Tries again to write a profile that could not be written.
    pub fn catch_up(&mut self) {
        self.with_keeper(ProfileKeeper::catch_up);
    }

    /// Changes the profile and saves it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Profile, &Content) -> T) -> T {
        let content = Arc::clone(&self.content);
        self.with_keeper(|keeper| keeper.change(|profile| change(profile, &content)))
    }

    /// Changes the profile at once, and has a job save it, so that play does not wait for the disk.
    pub fn change_in_background(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        change(&mut self.profile);
        self.story = self.profile.backstory(&self.content);
        self.keeper.push(|keeper| keeper.change(change));
    }

    /// The profile with its replays, to be exported.
    pub fn parcel(&mut self) -> ProfileParcel {
        self.catch_up();
        ProfileParcel::gather(self.profile.clone(), &self.save_dir)
    }

    /// Puts an imported profile in the place of this one.
    pub fn adopt(&mut self, parcel: ProfileParcel) -> anyhow::Result<()> {
        self.with_keeper(|keeper| keeper.adopt(parcel))
    }

    /// Names the run that was left, as in "your Story run at 0:53". Only playing its replay would
    /// tell its wave.
    pub fn name_left_run(&mut self) -> Option<String> {
        let left = self.profile.left_run.as_ref()?;
        self.left_run_words.take_if(|(file, _)| *file != left.file);
        let (_, name) = self.left_run_words.get_or_insert_with(|| {
            let replay = left_run_path(left)
                .and_then(|path| recordings::load(&self.save_dir.join(path)).ok());
            let name = replay.map(|replay| {
                let time = words::clock(replay.ticks());
                format!("your {} run at {time}", replay.start().rules().mode.name)
            });
            (left.file.clone(), name.unwrap_or_else(|| "the run that you left".into()))
        });
        Some(name.clone())
    }

    /// Gives up the run that was left, and returns it paid out, unless it cannot be loaded.
    pub fn give_up_left_run(&mut self) -> Option<PlayedRun> {
        match self.resume() {
            Ok(mut run) => {
                self.finish(&mut run);
                Some(run)
            }
            // The run's file stays, in case the cause can be mended.
            Err(error) => {
                self.change(|profile, _| profile.left_run = None);
                // A warning that the profile was not saved matters more.
                self.notice.get_or_insert(format!(
                    "The run that was left could not be paid out: {error:#}"
                ));
                None
            }
        }
    }

    pub fn start(&self, setup: Setup) -> anyhow::Result<PlayedRun> {
        let mut run = PlayedRun {
            playback: Playback::start(&self.content, setup, Driver::Person)?,
            is_tuned: self.is_tuned,
            is_shared: false,
            kept_in: Vec::new(),
            earnings: None,
            given_up_for: None,
        };
        self.remind(&mut run);
        Ok(run)
    }

    /// Gives a run's narrator what the profile remembers now.
    pub fn remind(&self, run: &mut PlayedRun) {
        let told = run.playback.narrator().told().clone();
        run.playback.narrate(self.narrator_for(run.playback.sim(), told));
    }

    fn narrator_for(&self, sim: &Sim, told: RunDialogue) -> Narrator {
        Narrator::new(sim.content(), self.profile.memory(sim.content(), sim.mode()), told)
    }

    /// Starts a run with the setup of a share code, and the player's own assists.
    pub fn start_shared(&self, mut setup: Setup) -> anyhow::Result<PlayedRun> {
        setup.assists = self.profile.assists;
        Ok(PlayedRun { is_shared: true, ..self.start(setup)? })
    }

    /// Loads and verifies the run that was left, and returns it paused where it was.
    pub fn resume(&self) -> anyhow::Result<PlayedRun> {
        let left = self.profile.left_run.as_ref().context("no run was left")?;
        let file = self.save_dir.join(&left.file);
        let mut timeline = Timeline::open(recordings::load(&file)?);
        let is_genuine = timeline.verify() == Verdict::Verified
            && timeline.sim().checksum().to_string() == left.checksum;
        ensure!(is_genuine, "{file} is not the run that was left");

        let mut playback = Playback::going_on(timeline, Driver::Person);
        playback.narrate(self.narrator_for(playback.sim(), left.told.clone()));
        playback.pause();
        Ok(PlayedRun {
            playback,
            is_tuned: left.is_tuned,
            is_shared: left.is_shared,
            kept_in: vec![left.file.clone()],
            earnings: None,
            given_up_for: None,
        })
    }

    /// Stores an unfinished run, so that it can be resumed. Returns false if that failed, and the
    /// player should stay in the run.
    pub fn keep(&mut self, run: &mut PlayedRun) -> bool {
        run.prepare_save()
            .is_some_and(|(replay, left)| self.with_keeper(|keeper| keeper.keep(&replay, left)))
    }

    /// Has a job store a run that goes on, so that play does not wait for the disk.
    pub fn keep_in_background(&mut self, run: &mut PlayedRun) {
        if let Some((replay, left)) = run.prepare_save() {
            self.keeper.push(move |keeper| _ = keeper.keep(&replay, left));
        }
    }

    /// Pays out a run that has ended or been given up.
    pub fn finish(&mut self, run: &mut PlayedRun) {
        let playback = &run.playback;
        let unearned = playback
            .why_unearned()
            .or(run.is_tuned.then_some(Unearned::Tuned))
            .or(run.is_shared.then_some(Unearned::Shared));
        let (replay, entry) = (playback.timeline().to_replay(), self.history_entry(run));
        let (content, told) = (Arc::clone(&self.content), playback.narrator().told());
        let settle =
            |profile: &mut Profile| profile.settle(&content, playback.timeline(), told, unearned);
        run.earnings =
            Some(self.with_keeper(|keeper| keeper.finish(&replay, entry, &run.kept_in, settle)));
    }

    fn history_entry(&self, run: &PlayedRun) -> FinishedRun {
        let (sim, summary) = (run.playback.sim(), run.playback.sim().summary());
        let origin = if run.is_shared { ", by code" } else { "" };
        FinishedRun {
            date: clock::now_utc().date().to_string(),
            mode: format!("{}{origin}", sim.rules().mode.name),
            loadout: words::loadout(sim),
            outcome: summary.outcome,
            wave: (!sim.rules().director().is_timed()).then_some(summary.wave),
            ticks: summary.ticks,
            score: summary.score,
            code: share_code::encode(&self.content, run.setup()),
            file: None,
        }
    }

    /// Loads the replay of the run at a place in the history, and gives its file too.
    pub fn past_replay(&self, place: usize) -> anyhow::Result<(StoragePath, Replay)> {
        let name = self.profile.history().get(place).and_then(|entry| entry.file.as_ref());
        let path = name.and_then(|name| history_path(name));
        let file = self.save_dir.join(path.context("this run has no replay")?);
        recordings::load(&file).map(|replay| (file, replay))
    }
}
