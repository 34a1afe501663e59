//! A list or a pool in a form: a line that folds it, and a line for each item in view.

use egui::{Id, Ui};
use voidbreaker_engine::content::{Shape, Value};

use super::controls::pool_entry_ui;
use super::folds::Folds;
use super::form::{FormEntry, LabelStyle, RowForm, beside_buttons};
use super::rearranging::{ItemPlace, ListAction};
use super::sentences;
use super::summary::item_summary;
use crate::tools::widgets::Stack;

/// The room for an item's index before its control, in points.
const INDEX_WIDTH: f32 = 22.0;

impl RowForm<'_> {
    /// Draws an entry whose value is these `items`.
    pub(super) fn list_ui(&mut self, ui: &mut Ui, list: FormEntry, items: &[Value]) {
        let id = Id::unique("list").with((list.path, self.is_search_result));
        let mut folds = Folds::load(ui, id, items.len(), self.is_search_result);
        let pinned = self.spotlight.and_then(|spotlight| spotlight.item_of(list.path));
        folds.is_open |= self.spotlight.is_some_and(|spotlight| spotlight.opens(list.path));
        if let Some(index) = pinned {
            folds.set_item_open(index, true);
        }

        self.line_ui(ui, |form, ui| {
            let counted = format!("{} ({})", list.label, items.len());
            let label = if items.is_empty() { list.label } else { &counted };
            let is_open = (!items.is_empty()).then_some(folds.is_open);
            let style = LabelStyle { is_open, ..form.field_style() };
            folds.is_open ^= form.label_ui(ui, FormEntry { label, ..list }, style);
            if form.control_ui(ui, list) {
                folds.is_open = true;
                folds.set_item_open(items.len(), true);
            }
        });
        self.warnings_ui(ui, list.path, folds.is_open);

        let mut action = None;
        if folds.is_open {
            self.depth += 1.0;
            Stack { id: id.with("items"), count: items.len(), pinned }.show(ui, |ui, index| {
                let place = ItemPlace { list: list.path, index, length: items.len() };
                let asked = self.item_ui(ui, list, items, place, &mut folds);
                action = action.or(asked).or(place.drop_ui(ui, ui.min_rect()));
            });
            self.depth -= 1.0;
        }
        match action {
            None => {}
            Some(ListAction::SetAllOpen(is_open)) => folds.set_all_items_open(is_open),
            Some(action) => {
                let sources = action.sources(items.len());
                self.set(list, &sources.iter().map(|&index| items[index].clone()).collect());
                folds.rearrange(&sources);
            }
        }
        folds.store(ui, id);
    }

    /// Draws an item. One with fields folds under its summary, and any other is a single control.
    fn item_ui(
        &mut self,
        ui: &mut Ui,
        list: FormEntry,
        items: &[Value],
        place: ItemPlace,
        folds: &mut Folds,
    ) -> Option<ListAction> {
        let (index, value, path) = (place.index, &items[place.index], &list.path.join(place.index));
        let shape =
            if let Shape::List(item) = list.shape.without_option() { item } else { &Shape::Text };
        let has_fields = !shape.fields_of(value).is_empty();
        let content = self.document.content();
        let summarise =
            || sentences::heading(content, path).unwrap_or_else(|| item_summary(shape, value));
        let summary = has_fields.then(summarise).filter(|text| !text.is_empty());
        let label = &summary.unwrap_or_else(|| index.to_string());
        let (item, mut action) = (FormEntry { label, shape, value, path, ..list }, None);
        self.spotlit_ui(ui, path, |form, ui| {
            let is_open = !has_fields || folds.is_item_open(index);
            form.line_ui(ui, |form, ui| {
                beside_buttons(ui, 2, |ui| {
                    if has_fields {
                        let width = ui.available_width();
                        let style = LabelStyle { width, is_open: Some(is_open), is_summary: true };
                        folds.set_item_open(index, is_open != form.label_ui(ui, item, style));
                    } else {
                        let width = form.indentation() + INDEX_WIDTH;
                        form.label_ui(ui, item, LabelStyle { width, ..form.field_style() });
                        form.plain_item_ui(ui, list, item, index);
                    }
                });
                action = place.buttons_ui(ui, has_fields);
            });
            form.sentence_ui(ui, content, path);
            form.warnings_ui(ui, path, is_open);
            if is_open && has_fields {
                form.depth += 1.0;
                form.variant_ui(ui, item);
                form.fields_ui(ui, shape.fields_of(value), value, path);
                form.depth -= 1.0;
            }
        });
        action
    }

    /// Draws the control of an item that has no fields, or of an entry of a pool.
    fn plain_item_ui(&mut self, ui: &mut Ui, list: FormEntry, item: FormEntry, index: usize) {
        let (&Shape::Pool(kind), Some(entry)) = (list.shape.without_option(), item.value.as_str())
        else {
            self.control_ui(ui, item);
            return;
        };
        if let Some(new) = beside_buttons(ui, 1, |ui| pool_entry_ui(ui, entry, item.path.as_str()))
        {
            let mut pool = list.value.clone();
            pool[index] = new.into();
            self.set(list, &pool);
        }
        self.jump_ui(ui, item.path, kind, entry);
    }
}
