//! Files that a player brings to the game or takes from it: replays and profiles.

use egui::Ui;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::profile::Profile;

use super::parcel::{PROFILE_FILES, ProfileParcel};
use super::state::Standalone;
use crate::common::{archive, recordings, words};
use crate::game::playback::ReplayOrigin;
use crate::game::screens::{self, Canvas};
use crate::platform::file_choice::{FileFilter, Wanted};
use crate::platform::jobs::JobNews;
use crate::platform::{clock, file_dialog};

impl Standalone {
    pub(super) fn ask_for_file(&mut self, filter: FileFilter) {
        let near = self.career.save_dir.join("");
        self.arrival = Some(file_dialog::ask(&self.jobs, Wanted::FileToOpen, Some(filter), &near));
    }

    /// Takes a file that is dropped on the window, and opens one that has arrived.
    pub(super) fn receive_files(&mut self, ui: &Ui) {
        let dropped = file_dialog::dropped(&self.jobs, ui, &self.career.save_dir);
        self.arrival = dropped.or(self.arrival.take());
        let Some(JobNews { results, ending }) = self.arrival.as_mut().map(|job| job.news()) else {
            return;
        };
        ui.request_repaint_after_secs(0.1);
        self.arrival.take_if(|_| ending.is_some());
        let opened = (results.into_iter().take(1))
            .try_for_each(|path| self.open_file(self.career.save_dir.with_path(path)));
        if let Err(error) = opened.and(ending.unwrap_or(Ok(()))) {
            self.career.notice = Some(format!("It cannot be opened: {error:#}"));
        }
    }

    fn open_file(&mut self, file: StoragePath) -> anyhow::Result<()> {
        if PROFILE_FILES.extensions.iter().any(|extension| file.has_extension(extension)) {
            anyhow::ensure!(self.run.is_none(), "leave this run before you import a profile");
            self.offered_profile = Some(ProfileParcel::read(&file)?);
        } else {
            let replay = recordings::load(&file)?;
            self.pause_run();
            self.options = None;
            self.watch(ReplayOrigin::new(file, replay));
        }
        Ok(())
    }

    pub(super) fn export_profile(&mut self) {
        self.career.notice = Some(match self.write_parcel("profile") {
            Ok(file) => format!("Saved {}", file_dialog::hand_over(&file)),
            Err(error) => format!("The profile was not exported: {error:#}"),
        });
    }

    /// Writes the profile with its replays as a zip, under a fresh name.
    fn write_parcel(&mut self, name: &str) -> anyhow::Result<StoragePath> {
        if let Some(run) = self.run.as_mut().filter(|run| run.earnings.is_none()) {
            self.career.keep(run);
        }
        let (folder, today) =
            (file_dialog::export_folder(&self.career.save_dir), clock::now_utc().date());
        let file = folder.join_fresh(|number| {
            format!("void-breaker-{name}-{today}-{number}.{}", archive::FILE_EXTENSION)
        });
        file.write(&self.career.parcel().into_archive()?)?;
        Ok(file)
    }

    /// Asks whether the profile that has been opened is to replace the player's own.
    pub(super) fn import_ui(&mut self, ui: &Ui) {
        let canvas = &Canvas::new(ui, ui.max_rect());
        self.backdrop_ui(canvas);
        canvas.dim();
        screens::navigate(ui);
        let Some(offered) = &self.offered_profile else { return };
        let [theirs, own] = [&offered.profile, self.profile()]
            .map(|profile| progress_of(profile, &self.career.content));
        let fate = if self.has_progress() { " Yours is exported first." } else { "" };
        let detail = format!("It has {theirs}, and yours has {own}.{fate}");
        let answers = [("Keep mine", false), ("Use this one", true)];
        let answer = screens::question_ui(canvas, "USE THIS PROFILE?", &detail, &answers, false);
        let parcel = self.offered_profile.take_if(|_| answer.is_some());
        if let Some(parcel) = parcel.filter(|_| answer == Some(true)) {
            let notice = self.import(parcel);
            self.career.notice =
                Some(notice.unwrap_or_else(|error| format!("Nothing was imported: {error:#}")));
        }
    }

    fn has_progress(&self) -> bool {
        *self.profile() != Profile::default()
    }

    /// Takes up a profile, and says where the earlier one is.
    fn import(&mut self, parcel: ProfileParcel) -> anyhow::Result<String> {
        let earlier = self.has_progress().then(|| self.write_parcel("replaced")).transpose()?;
        self.career.adopt(parcel)?;
        (self.options, self.run_behind_menu, self.screening) = (None, None, None);
        Ok(earlier.map_or("Imported.".into(), |file| {
            format!("Imported. The earlier profile is in {}", file_dialog::hand_over(&file))
        }))
    }
}

fn progress_of(profile: &Profile, content: &Content) -> String {
    let runs = content.modes.iter().map(|(mode, _)| profile.record(content, mode).runs as usize);
    format!(
        "{} and {}",
        words::count(runs.sum(), "run"),
        words::count(profile.cores() as usize, "core")
    )
}
