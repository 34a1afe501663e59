//! What both windows have around the game: the settings, the sound, the keyboard and the
//! gamepad.

use egui::Context;
use voidbreaker_engine::files::{StoragePath, StoreError, Stored as _};
use voidbreaker_engine::sim::Sim;

use crate::game::audio::{HeardSound, MusicChoice, Soundtrack};
use crate::game::input::{
    self, Device, FULLSCREEN_KEY, KeyLabels, Pad, PadButton, PadEvent, VIEW_KEY,
};
use crate::game::settings::{self, Look, Quality, Settings};
use crate::platform::gamepad::{self, PadSource};
use crate::platform::jobs::{Background, Jobs};
use crate::platform::screen_saver::ScreenWaker;
use crate::platform::{desktop, keyboard};

/// The settings, the sound output and the gamepads of one window.
pub struct Devices {
    pub settings: Settings,
    /// The settings as last read or saved. It is `None` if their file could not be read, and so
    /// must not be replaced.
    stored: Option<Settings>,
    file: StoragePath,
    /// Why the last save of the settings failed, if it did.
    saving: Background<Option<StoreError>>,

    key_labels: KeyLabels,
    /// The file that remembers the labels, or `None` if it could not be read and so is left alone.
    key_labels_file: Option<StoragePath>,

    /// The window, once there is one, for a gamepad to wake.
    window: Option<Context>,
    screen_waker: Option<ScreenWaker>,
    /// The quality that suits the graphics adapter, for when the settings name none.
    automatic_quality: Quality,
    system_reduces_motion: bool,
    soundtrack: Option<Soundtrack>,
    gamepads: Option<PadSource>,
    /// The gamepad events that the next frame will take in.
    pub pad_events: Vec<PadEvent>,
    /// Why the settings could not be read or saved. The window takes this and shows it.
    pub fault: Option<String>,
}

impl Devices {
    /// Reads the settings. There is no sound or gamepad until [`Self::plug_in`].
    pub fn new(save_dir: &StoragePath, jobs: &Jobs) -> Self {
        let file = Settings::file(save_dir);
        let read = Settings::read(&file).map(Settings::within_limits);
        let fault = read.as_ref().err().map(|error| {
            format!("The settings cannot be read, and changes to them will not be saved: {error:#}")
        });
        let stored = read.ok();
        let key_labels_file = KeyLabels::file(save_dir);
        let key_labels = KeyLabels::read(&key_labels_file).ok();
        Self {
            settings: stored.clone().unwrap_or_default(),
            stored,
            file,
            saving: Background::new(None, jobs),

            key_labels_file: key_labels.is_some().then_some(key_labels_file),
            key_labels: key_labels.unwrap_or_default(),

            window: None,
            screen_waker: None,
            automatic_quality: Quality::High,
            system_reduces_motion: false,
            soundtrack: None,
            gamepads: None,
            pad_events: Vec::new(),
            fault,
        }
    }

    /// Picks the automatic quality from the window's graphics adapter.
    pub fn attach(&mut self, context: &eframe::CreationContext) {
        self.window = Some(context.egui_ctx.clone());
        let adapter =
            context.wgpu_render_state.as_ref().map(|state| state.adapter.get_info().device_type);
        self.automatic_quality = match adapter {
            Some(eframe::wgpu::DeviceType::Cpu) => Quality::Low,
            Some(eframe::wgpu::DeviceType::DiscreteGpu) => Quality::High,
            _ => Quality::Medium,
        };
    }

    /// Opens the machine's sound and gamepads, and asks for its preferences. Each may be missing.
    pub fn plug_in(&mut self) {
        (self.soundtrack, self.screen_waker) = (Soundtrack::open(), ScreenWaker::start());
        self.gamepads = self.window.clone().and_then(|window| {
            gamepad::open(move || {
                if window.input(|input| input.focused) {
                    window.request_repaint();
                }
            })
        });
        for (position, typed) in keyboard::layout() {
            self.key_labels.learn(position, typed);
        }
        self.system_reduces_motion = desktop::prefers_reduced_motion();
    }

    /// Reads the gamepad and the view and full-screen keys, and installs this frame's [`Look`].
    pub fn begin_frame(&mut self, ctx: &Context) {
        if let Some(poll) = &mut self.gamepads {
            self.pad_events.extend(poll());
        }
        self.learn_keys(ctx);
        // A gamepad also reports to a window in the background, when its presses are meant for
        // another one.
        let has_focus = ctx.input(|input| input.focused);
        if has_focus && !self.pad_events.is_empty() {
            self.keep_screen_on();
            // As after a key, one more frame shows what the press has done.
            ctx.request_repaint();
        }
        let events = self.pad_events.drain(..).map(|event| match event {
            PadEvent::Pressed(button) if !has_focus => PadEvent::Released(button),
            PadEvent::Sticks(_) if !has_focus => PadEvent::Sticks(Default::default()),
            event => event,
        });
        Pad::begin_frame(ctx, events);
        Device::begin_frame(ctx);
        let is_pressed = |key| input::is_freshly_pressed(ctx, key);
        if is_pressed(VIEW_KEY) || Pad::of(ctx).pressed.contains(&PadButton::Select) {
            self.settings.switch_view();
        }
        if is_pressed(FULLSCREEN_KEY) {
            settings::set_fullscreen(ctx, !settings::is_fullscreen(ctx));
        }
        let settings = self.settings.clone();
        let (quality, is_reduced) = (
            settings.quality.unwrap_or(self.automatic_quality),
            settings.reduces_effects.unwrap_or(self.system_reduces_motion),
        );
        Look { settings, quality, is_reduced }.install(ctx);
    }

    fn learn_keys(&mut self, ctx: &Context) {
        let before = self.key_labels.clone();
        ctx.input(|input| self.key_labels.learn_from(&input.events));
        if let Some(file) = self.key_labels_file.as_ref().filter(|_| self.key_labels != before) {
            let (labels, file) = (self.key_labels.clone(), file.clone());
            // Labels that are not kept are only learned again.
            self.saving.push(move |_| _ = labels.write(&file));
        }
        self.key_labels.clone().install(ctx);
    }

    fn keep_screen_on(&self) {
        self.screen_waker.iter().for_each(ScreenWaker::nudge);
    }

    /// Plays the frame's sounds, keeps the screen on while a run moves, and saves changed settings
    /// once no slider is being dragged. `shown` is the run on screen, and `running` is that too
    /// unless it is paused.
    pub fn end_frame(
        &mut self,
        ctx: &Context,
        sounds: &[HeardSound],
        shown: Option<&Sim>,
        running: Option<&Sim>,
        music: MusicChoice,
    ) {
        if running.is_some_and(|sim| !sim.is_halted()) {
            self.keep_screen_on();
        }
        if let Some(soundtrack) = &self.soundtrack {
            soundtrack.play(sounds, shown, running, music, &self.settings);
        }
        if let Some(stored) = self.stored.as_mut().filter(|stored| {
            **stored != self.settings && !ctx.input(|input| input.pointer.any_down())
        }) {
            let before = std::mem::replace(stored, self.settings.clone());
            let (file, after) = (self.file.clone(), self.settings.clone());
            self.saving.push(move |error| {
                *error = Settings::update(&file, |file| file.follow(&before, &after)).err();
            });
            ctx.request_repaint();
        }
        // A key can change the view in mid-play, which must not wait for the disk.
        let saved =
            if running.is_some() { self.saving.if_idle() } else { Some(self.saving.finish()) };
        if let Some(error) = saved.and_then(|mut error| error.take()) {
            self.fault = Some(format!("The settings were not saved: {error:#}"));
        }
    }
}
