//! The game on its own: menu, weapon picker, run and results.

use std::hash::{BuildHasher as _, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align2, Key, Ui, ViewportCommand};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Content, Id, Mode};
use voidbreaker_engine::sim::{Setup, Sim};

use super::{Launch, window};
use crate::input::Controls;
use crate::play::menu::{self, Choice};
use crate::play::{self, Canvas};
use crate::playback::{Driver, Playback};
use crate::{recordings, theme};

enum Screen {
    Title,
    Weapons { mode: Id<Mode>, page: usize },
    Run(Box<Playback>),
}

#[derive(Clone, Copy)]
enum RunAction {
    Resume,
    Again,
    SaveReplay,
    Leave,
}

/// The game without the editor.
pub struct Standalone {
    content: Arc<Content>,
    save_dir: PathBuf,
    screen: Screen,
    /// A bot's run, which plays behind the menus.
    backdrop: Option<Playback>,
    controls: Controls,
    /// A line at the foot of the screen, until the next screen.
    message: String,
}

impl Standalone {
    /// Loads everything that can fail, before any window opens.
    pub fn new(launch: Launch) -> anyhow::Result<Self> {
        Ok(Self {
            content: launch.source.load()?.into(),
            save_dir: launch.save_dir,
            screen: Screen::Title,
            backdrop: None,
            controls: Controls::default(),
            message: String::new(),
        })
    }

    /// Moves into a window.
    #[must_use]
    pub fn attach(self, context: &eframe::CreationContext) -> Self {
        window::prepare(context);
        self
    }

    /// The run being played, if there is one.
    pub fn sim(&self) -> Option<&Sim> {
        match &self.screen {
            Screen::Run(playback) => Some(playback.sim()),
            Screen::Title | Screen::Weapons { .. } => None,
        }
    }

    fn go_to(&mut self, screen: Screen) {
        (self.screen, self.controls, self.message) = (screen, Controls::default(), String::new());
    }

    fn start(&mut self, setup: Setup) {
        match Playback::start(&self.content, with_fresh_seed(setup), Driver::Person) {
            Ok(playback) => self.go_to(Screen::Run(playback.into())),
            Err(problem) => self.message = problem.to_string(),
        }
    }

    fn backdrop_ui(&mut self, ui: &Ui, canvas: &Canvas) {
        if self.backdrop.as_ref().is_none_or(|run| run.sim().is_over()) {
            let setup = with_fresh_seed(Setup::new(crate::DEFAULT_MODE));
            self.backdrop = Playback::start(&self.content, setup, Driver::bot(Style::Expert)).ok();
        }
        if let Some(run) = &mut self.backdrop {
            // A run that nobody edits has nothing to refuse.
            _ = run.advance(window::frame_secs(ui), &self.content, &mut self.controls);
            play::paint_arena(canvas, run);
        }
        canvas.dim();
    }

    fn menus_ui(&mut self, ui: &Ui) {
        let (canvas, content) = (Canvas::new(ui, ui.max_rect()), Arc::clone(&self.content));
        self.backdrop_ui(ui, &canvas);
        if let Screen::Weapons { mode, ref mut page } = self.screen {
            let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
            match menu::weapons_ui(&canvas, &content, &content.modes[mode], page)
                .or(is_escaped.then_some(Choice::Back))
            {
                Some(Choice::Picked(weapon)) => {
                    let mut setup = Setup::new(&content.modes.key(mode).reference());
                    setup.weapon = Some(content.weapons.key(weapon).reference());
                    self.start(setup);
                }
                Some(Choice::Back) => self.go_to(Screen::Title),
                None => {}
            }
        } else {
            match menu::modes_ui(&canvas, &content) {
                Some(Choice::Picked(mode)) => self.go_to(Screen::Weapons { mode, page: 0 }),
                Some(Choice::Back) => ui.send_viewport_cmd(ViewportCommand::Close),
                None => {}
            }
        }
    }

    fn run_ui(&mut self, ui: &mut Ui) {
        let Screen::Run(playback) = &mut self.screen else { return };
        if let Err(problems) =
            playback.advance(window::frame_secs(ui), &self.content, &mut self.controls)
        {
            self.message = problems.to_string();
        }
        let game = play::game_ui(ui, playback, &mut self.controls);
        let canvas = Canvas::new(ui, game.response.rect);
        let [save, leave] =
            [("Save replay", RunAction::SaveReplay), ("Main menu", RunAction::Leave)];
        let action = if playback.is_paused {
            canvas.dim();
            canvas.title(-90.0, "PAUSED", 76.0, theme::TEXT);
            let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
            canvas
                .button_row(40.0, &[("Resume", RunAction::Resume), save, leave])
                .or(is_escaped.then_some(RunAction::Resume))
        } else {
            play::results_ui(&canvas, playback, &[("Play again", RunAction::Again), save, leave])
        };
        playback.is_paused |= game.wants_pause;

        match action {
            Some(RunAction::Resume) => (playback.is_paused, self.message) = (false, String::new()),
            Some(RunAction::Again) => {
                let setup = playback.timeline().replay().setup().clone();
                self.start(setup);
            }
            Some(RunAction::SaveReplay) => {
                let file = recordings::fresh_path(&self.save_dir, playback.sim());
                self.message = match recordings::save(playback.timeline(), &file) {
                    Ok(()) => format!("Saved {}", file.display()),
                    Err(error) => format!("The replay was not saved: {error:#}"),
                };
            }
            Some(RunAction::Leave) => self.go_to(Screen::Title),
            None => {}
        }
    }
}

/// Short enough to type into the editor.
fn with_fresh_seed(mut setup: Setup) -> Setup {
    setup.seed = RandomState::new().hash_one(0) % 1_000_000;
    setup
}

impl eframe::App for Standalone {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let whole = ui.max_rect();
        match self.screen {
            Screen::Run(_) => self.run_ui(ui),
            Screen::Title | Screen::Weapons { .. } => self.menus_ui(ui),
        }
        let canvas = Canvas::new(ui, whole);
        let foot = canvas.at(Align2::CENTER_BOTTOM, 0.0, -50.0);
        canvas.text(
            foot,
            Align2::CENTER_BOTTOM,
            &self.message,
            theme::text_font(16.0),
            theme::GOLD,
        );
        ui.request_repaint();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
