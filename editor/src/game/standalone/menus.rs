//! The game while there is no run: its menus and its settings, and doing what they ask for.

use egui::{Ui, ViewportCommand};

use super::parcel::PROFILE_FILES;
use super::state::Standalone;
use crate::common::daily::todays_seed;
use crate::common::{recordings, share_code};
use crate::game::playback::ReplayOrigin;
use crate::game::screens::menu::{self, Menu, MenuPage, MenuRequest};
use crate::game::screens::{self, Canvas, ProfileRequest, SettingsScreen};
use crate::game::theme;
use crate::platform::clock;

/// A click this soon after another may be the second of a double click.
const DOUBLE_CLICK_SECS: f64 = 0.5;

impl Standalone {
    pub(super) fn backdrop_ui(&mut self, canvas: &Canvas) {
        self.backdrop.ui(canvas, &self.career.content, self.fresh_seed);
        match (self.page, &self.options) {
            // The title has no small print outside its tiles, so the game can show through.
            (MenuPage::Title, None) => {
                _ = canvas.painter.rect_filled(canvas.rect, 0.0, theme::VOID.gamma_multiply(0.35))
            }
            _ => canvas.dim(),
        }
    }

    pub(super) fn menus_ui(&mut self, ui: &Ui) {
        let canvas = &Canvas::new(ui, ui.max_rect());
        self.backdrop_ui(canvas);
        match self.page {
            // An Enter that is meant to start the run must not buy what the pointer rests on.
            MenuPage::Loadout { .. } => screens::navigate_without_pointer(ui),
            _ => screens::navigate(ui),
        }
        let canvas = &canvas.entering(canvas.secs_shown(std::mem::discriminant(&self.page)));
        let left_run = self.career.name_left_run();
        let menu = Menu {
            canvas,
            content: &self.career.content,
            profile: self.career.profile(),
            story: self.career.story(),
            left_run: left_run.as_deref(),
            today: todays_seed(),
        };
        if let Some(request) = menu::page_ui(menu, self.page, &mut self.code) {
            self.grant(ui, request);
        }
    }

    fn grant(&mut self, ui: &Ui, request: MenuRequest) {
        match request {
            MenuRequest::Show(page) => self.page = page,
            MenuRequest::Back => {
                (self.run, self.page) = (self.run_behind_menu.take(), MenuPage::Title)
            }
            MenuRequest::Start(mode) if self.profile().left_run.is_some() => {
                self.page = MenuPage::GiveUp { then: mode }
            }
            MenuRequest::Start(mode) => self.start(mode),
            MenuRequest::GiveUpAndStart(mode) => match self.career.give_up_left_run() {
                Some(mut run) => {
                    run.given_up_for = Some(mode);
                    self.play(Ok(run));
                }
                None => self.start(mode),
            },
            MenuRequest::StartCode => {
                let setup = share_code::decode(&self.career.content, &self.code.take());
                self.play(setup.and_then(|setup| self.career.start_shared(setup)));
            }
            MenuRequest::Resume => self.play(
                self.career.resume().map_err(|error| error.context("The run cannot be resumed")),
            ),
            MenuRequest::Take(mode, ware) => {
                self.career.change(|profile, content| profile.take(content, mode, ware))
            }
            MenuRequest::PickStep(mode, step) => {
                self.career.change(|profile, content| profile.pick_step(content, mode, step))
            }
            MenuRequest::Refund(node) => {
                self.career.change(|profile, content| profile.refund(content, node))
            }
            MenuRequest::ToggleModifier(id) => {
                self.career.change(|profile, content| profile.toggle_modifier(content, id))
            }
            MenuRequest::Read(entry) => {
                self.page = MenuPage::Grimoire { open: Some(entry) };
                self.career.change(|profile, content| profile.read(content, entry));
                ui.request_repaint();
            }
            MenuRequest::WatchScene(scene) => self.watch_scene_again(scene),
            MenuRequest::WatchPast(place) => match self.career.past_replay(place) {
                Ok((file, replay)) => self.watch(ReplayOrigin::new(file, replay)),
                Err(error) => self.career.notice = Some(format!("It cannot be watched: {error:#}")),
            },
            MenuRequest::WatchFile => self.ask_for_file(recordings::REPLAY_FILES),
            MenuRequest::CopyPastCode(place) => {
                let entry = self.profile().history().get(place);
                self.copy_code(ui, entry.and_then(|entry| entry.code.clone()));
            }
            MenuRequest::Settings => self.options = Some(SettingsScreen::default()),
            // Quit appears where the button that left the run was.
            MenuRequest::Quit
                if clock::window_secs(ui) - self.left_run_at_secs < DOUBLE_CLICK_SECS => {}
            MenuRequest::Quit => ui.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn options_ui(&mut self, ui: &Ui) {
        let canvas = &Canvas::new(ui, ui.max_rect());
        match &self.run {
            Some(run) => {
                screens::paint_arena(canvas, &run.playback);
                canvas.dim();
            }
            None => self.backdrop_ui(canvas),
        }
        let (before, mut assists) = (self.profile().assists, self.profile().assists);
        self.options
            .take_if(|options| options.ui(canvas, &mut self.devices.settings, Some(&mut assists)));
        match self.options.as_mut().and_then(|options| options.request.take()) {
            Some(ProfileRequest::Export) => self.export_profile(),
            Some(ProfileRequest::Import) => self.ask_for_file(PROFILE_FILES),
            None => {}
        }
        if assists != before {
            self.career.change(|profile, _| profile.assists = assists);
        }
    }
}
