//! The settings screen.

mod rows;

use egui::{Align2, Event, Key, vec2};
use voidbreaker_engine::sim::Assists;

use super::canvas::row_offsets;
use super::{Canvas, navigate};
use crate::game::input::{self, Bindings, Control, KeyLabels, Pad, PadButton};
use crate::game::settings::{self, Quality, Settings, Viewpoint};
use crate::game::theme;
use rows::Rows;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tab {
    #[default]
    Picture,
    Sound,
    Controls,
    Comfort,
    Assists,
    Profile,
}

/// What a player can ask for in the Profile tab.
#[derive(Clone, Copy)]
pub enum ProfileRequest {
    Export,
    Import,
}

/// The state of the settings screen while it is open.
#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    /// The control that the next key or button will be bound to.
    rebinding: Option<Control>,
    /// Whoever has the profile takes this and acts on it.
    pub request: Option<ProfileRequest>,
}

impl SettingsScreen {
    /// Shows the screen, and returns whether it is to be closed. `assists` are those of a profile, and
    /// without one the tabs for it are left out.
    pub fn ui(
        &mut self,
        canvas: &Canvas,
        settings: &mut Settings,
        assists: Option<&mut Assists>,
    ) -> bool {
        match self.rebinding {
            Some(control) => self.rebind(canvas.ui, control, &mut settings.bindings),
            None => navigate(canvas.ui),
        }
        let canvas = &canvas.entering(canvas.secs_shown("settings"));
        canvas.title(-318.0, "SETTINGS", 40.0, theme::TEXT);
        let is_closed = canvas.small_button(-540.0, -318.0, 130.0, "Back").clicked();
        let tabs =
            [Tab::Picture, Tab::Sound, Tab::Controls, Tab::Comfort, Tab::Assists, Tab::Profile];
        let tabs = if assists.is_some() { &tabs[..] } else { &tabs[..4] };
        for (x, &tab) in row_offsets(tabs.len(), 156.0).zip(tabs) {
            let (rect, name) =
                (canvas.rect_at(canvas.centre(x, -245.0), 146.0, 42.0), format!("{tab:?}"));
            let tile = canvas.choice_tile(rect, &name, theme::ACCENT, tab == self.tab);
            canvas.text(
                rect.center(),
                Align2::CENTER_CENTER,
                &name,
                theme::strong_font(19.0),
                theme::TEXT,
            );
            canvas.prefer(&tile);
            if tile.clicked() {
                self.tab = tab;
            }
        }

        let rows = &mut Rows { canvas, at: vec2(0.0, -170.0), width: 770.0 };
        match self.tab {
            Tab::Picture => picture(rows, settings),
            Tab::Sound => {
                rows.slider("Volume", &mut settings.master_volume, 0.0..=1.0);
                rows.slider("Effects", &mut settings.effects_volume, 0.0..=1.0);
                rows.slider("Music", &mut settings.music_volume, 0.0..=1.0);
            }
            Tab::Controls => self.controls(rows, &mut settings.bindings),
            Tab::Comfort => comfort(rows, settings),
            Tab::Assists => assists.into_iter().for_each(|assists| assist(rows, assists)),
            Tab::Profile => self.request = profile(rows),
        }
        is_closed || canvas.ui.input(|input| input.key_pressed(Key::Escape))
    }

    /// Binds the next key or button that is pressed, and keeps the key from every widget.
    fn rebind(&mut self, ctx: &egui::Context, control: Control, bindings: &mut Bindings) {
        let mut keys = ctx
            .input_mut(|input| {
                Vec::from_iter(
                    input
                        .events
                        .extract_if(.., |event| matches!(event, Event::Key { pressed: true, .. })),
                )
            })
            .into_iter();
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        match (keys.next(), Pad::of(ctx).pressed.first()) {
            (Some(Event::Key { key, physical_key, .. }), _) => {
                let position = physical_key.unwrap_or(key);
                if !input::is_reserved(position) {
                    bindings.bind_key(control, position);
                }
            }
            (None, Some(&button)) if !input::is_reserved_button(button) => {
                bindings.bind_pad_button(control, button)
            }
            (None, None) if !ctx.input(|input| input.pointer.any_pressed()) => return,
            _ => {}
        }
        self.rebinding = None;
    }

    fn controls(&mut self, rows: &mut Rows, bindings: &mut Bindings) {
        let (top, controls) = (rows.at.y, Vec::from_iter(Control::all()));
        for (x, column) in [-196.0, 196.0].into_iter().zip(controls.chunks(6)) {
            (rows.at, rows.width) = (vec2(x, top), 378.0);
            for &control in column {
                let key = KeyLabels::of(rows.canvas.ui).name(bindings.key(control));
                let names = [Some(&*key), bindings.pad_button(control).map(PadButton::name)];
                let value = if self.rebinding == Some(control) {
                    "Press one…".into()
                } else {
                    Vec::from_iter(names.into_iter().flatten()).join("   ·   ")
                };
                if rows.plain(&control.name(), &value).clicked() {
                    self.rebinding = Some(control);
                }
            }
        }
        (rows.at.x, rows.width) = (0.0, 770.0);
        if rows.plain("Reset the controls", "").clicked() {
            *bindings = Bindings::default();
        }
        rows.note(if rows.canvas.is_touched() {
            "These are for a keyboard or a gamepad. By touch, your left thumb moves, your right thumb aims, and each power has a button."
        } else {
            "Choose an action, then press a key or a gamepad's button. The keys and buttons for cards, answers and menus are fixed, and the sticks always move and aim."
        });
    }
}

fn picture(rows: &mut Rows, settings: &mut Settings) {
    rows.choice(
        "View",
        &mut settings.view,
        &[Viewpoint::Flat, Viewpoint::Tilted].map(|view| (view, view.name())),
    );
    let qualities = [
        (None, "Automatic"),
        (Some(Quality::Low), "Low"),
        (Some(Quality::Medium), "Medium"),
        (Some(Quality::High), "High"),
    ];
    rows.choice("Quality", &mut settings.quality, &qualities);
    let mut is_fullscreen = settings::is_fullscreen(rows.canvas.ui);
    rows.switch("Full screen", &mut is_fullscreen);
    settings::set_fullscreen(rows.canvas.ui, is_fullscreen);
    rows.switch("Damage numbers", &mut settings.shows_numbers);
    if rows.canvas.is_touched() {
        return;
    }
    rows.note(&format!(
        "{} or Select changes the view at any time, and {} the full screen.",
        input::VIEW_KEY.name(),
        input::FULLSCREEN_KEY.name()
    ));
}

fn comfort(rows: &mut Rows, settings: &mut Settings) {
    rows.choice(
        "Reduced Effects",
        &mut settings.reduces_effects,
        &[(None, "As the system"), (Some(true), "On"), (Some(false), "Off")],
    );
    rows.slider("Shake", &mut settings.shake, 0.0..=1.0);
    rows.slider("Flashes", &mut settings.flashes, 0.0..=1.0);
    rows.slider("Effect opacity", &mut settings.effect_opacity, 0.0..=1.0);
    rows.slider("Text size", &mut settings.text_size, Settings::TEXT_SIZES);
    rows.switch("Hitstop and slow motion", &mut settings.has_hitstop);
    rows.note("Reduced Effects stills the view and the menus, and dims flashes and particles. Warnings never fade. Text size is for what you read in a run: menus have little room to grow.");
}

fn profile(rows: &mut Rows) -> Option<ProfileRequest> {
    let is_exported = rows.plain("Export the profile", "").clicked();
    let is_imported = rows.plain("Import a profile…", "").clicked();
    rows.note(
        "An export is one file with your progress, the run that you left and your history. It works on any computer and in any browser, and outlasts a browser that clears its storage.",
    );
    is_exported.then_some(ProfileRequest::Export).or(is_imported.then_some(ProfileRequest::Import))
}

fn assist(rows: &mut Rows, assists: &mut Assists) {
    rows.choice(
        "Aim",
        &mut assists.aims_itself,
        &[(None, "As the mode"), (Some(true), "Automatic"), (Some(false), "Manual")],
    );
    rows.choice(
        "Fire",
        &mut assists.has_manual_fire,
        &[(false, "Automatic"), (true, "Left button or RT")],
    );
    rows.choice(
        "Inverted controls",
        &mut assists.has_steady_controls,
        &[(false, "Allowed"), (true, "Never")],
    );
    rows.choice(
        "Damage taken",
        &mut assists.damage_reduction_percent,
        &[(0, "100%"), (25, "75%"), (50, "50%"), (75, "25%")],
    );
    rows.choice(
        "Game speed",
        &mut assists.slowdown_percent,
        &[(0, "100%"), (15, "85%"), (30, "70%"), (50, "50%")],
    );
    rows.note("These hold from the next run on, and are noted in its replay. Runs earn as usual.");
}
