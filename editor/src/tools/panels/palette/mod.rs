//! The command palette, which finds any command, panel, row or field by its name.

mod matches;

use egui::{Align, Event, Key, Label, Layout, Modifiers, RichText, ScrollArea, Ui};

use super::{Command, PanelContext};
use crate::game::theme;
use crate::tools::widgets;
use matches::PaletteMatch;

const LINE_HEIGHT: f32 = 24.0;
/// The list keeps one height, so that the text field does not move while a person types.
const LINES_IN_VIEW: f32 = 12.0;

/// The palette while it is open.
pub struct Palette {
    typed: String,
    /// What was found, or `None` if the search has yet to be made.
    matches: Option<Vec<PaletteMatch>>,
    /// The index of the match that Enter takes.
    selected: usize,
}

/// Takes what was typed in this frame, so that it sets off no shortcut. In a slow frame a person
/// types on before the palette's field is there to have the keyboard.
pub fn take_typing(ui: &Ui) -> String {
    let mut typed = String::new();
    ui.input_mut(|input| {
        input.events.retain(|event| match event {
            Event::Text(text) => {
                typed += text;
                false
            }
            Event::Key { key, pressed: true, .. } => *key == Key::Escape,
            _ => true,
        });
    });
    typed
}

impl Palette {
    pub fn new(typed: String) -> Self {
        Self { typed, matches: None, selected: 0 }
    }

    /// Draws the palette, and returns the command that was chosen.
    pub fn ui(&mut self, ui: &mut Ui, context: &PanelContext) -> Option<Command> {
        ui.weak("Find a command, a panel, a row or a field, such as railgun damage");
        // These are taken before the text field, in which they would move the caret.
        let [ups, downs] = [Key::ArrowUp, Key::ArrowDown]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        let before = self.typed.clone();
        if ui.memory(|memory| memory.focused().is_none())
            && !ui.input(|input| input.key_pressed(Key::Enter))
        {
            self.typed += &take_typing(ui);
        }
        let is_entered = widgets::prompt_ui(ui, &mut self.typed, "Find");
        let is_retyped = self.typed != before;
        if is_retyped {
            (self.matches, self.selected) = (None, 0);
        }
        let matches =
            self.matches.get_or_insert_with(|| matches::find(&self.typed, context.choices, ui));
        self.selected =
            (self.selected + downs).saturating_sub(ups).min(matches.len().saturating_sub(1));

        let has_moved = is_retyped || ups + downs > 0;
        let clicked = list_ui(ui, matches, self.selected, has_moved, context);
        let chosen = matches.get(clicked.or(is_entered.then_some(self.selected))?)?;
        context.allows(&chosen.command).then(|| chosen.command.clone())
    }
}

/// Draws the matches that are in view, and returns the index of one that was clicked.
fn list_ui(
    ui: &mut Ui,
    matches: &[PaletteMatch],
    selected: usize,
    scrolls_to_selected: bool,
    context: &PanelContext,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = LINES_IN_VIEW * LINE_HEIGHT;
    let list =
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(height).max_height(height);
    let shown = list.show_rows(ui, LINE_HEIGHT, matches.len(), |ui, in_view| {
        if scrolls_to_selected {
            widgets::scroll_to_row(ui, selected, in_view.start, LINE_HEIGHT);
        }
        if matches.is_empty() {
            ui.weak("Nothing has all of those words.");
        }
        let clicks =
            in_view.filter(|&index| match_ui(ui, &matches[index], index == selected, context));
        clicks.last()
    });
    shown.inner
}

/// Draws one match, dimmed if its command would do nothing now. Returns whether it was clicked.
fn match_ui(ui: &mut Ui, found: &PaletteMatch, is_selected: bool, context: &PanelContext) -> bool {
    let colour = if context.allows(&found.command) { theme::TEXT } else { theme::DIM };
    let line = widgets::list_row(ui, &found.name, LINE_HEIGHT, is_selected, |ui| {
        ui.horizontal_centered(|ui| {
            ui.add(Label::new(RichText::new(&found.name).color(colour)).truncate());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add_space(8.0);
                ui.add(Label::new(RichText::new(&found.detail).weak()).truncate());
            });
        });
    });
    line.clicked()
}
