//! Tables without a window: their columns, filters, copying and pasting.

use std::rc::Rc;
use std::sync::Arc;

use egui::Modifiers;
use voidbreaker_engine::content::{Content, Edit, Kind, Source};

use super::clipboard::Clipboard;
use super::column::column_named;
use super::filter::RowFilter;
use super::selection::CellSelection;
use super::source::TableSource;
use super::tsv;
use super::view::{RowOrder, Spot, TableView};

fn content(edits: &[&str]) -> Arc<Content> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");
    let edits = Vec::from_iter(edits.iter().map(|edit| edit.parse().unwrap()));
    Arc::new(Source::Directory(folder.into()).load().unwrap().with_edits(&edits).unwrap())
}

struct Table {
    content: Arc<Content>,
    source: TableSource,
    view: TableView,
    selection: CellSelection,
}

impl Table {
    fn of(kind: Kind, content: &Arc<Content>, filter: &str) -> Self {
        let mut source = TableSource::new(kind);
        source.follow(content, content);
        let filter = RowFilter::parse(filter, &source.columns).unwrap();
        let view = TableView::of(&source, |row| filter.accepts(row), None);
        Self { content: Arc::clone(content), source, view, selection: CellSelection::default() }
    }

    /// Story's enemies: drifter, tank, splitter, dasher, sniper and shielded.
    fn enemies() -> Self {
        Self::of(Kind::Enemy, &content(&[]), "story.")
    }

    fn selecting(mut self, rows: &[usize], column: &str) -> Self {
        let column = self.view.place_of(column_named(&self.source.columns, column).unwrap());
        self.selection = CellSelection::default();
        rows.iter().for_each(|&row| self.selection.pick(Spot { row, column }, Modifiers::COMMAND));
        self
    }

    fn clipboard(&self) -> Clipboard<'_> {
        Clipboard { source: &self.source, view: &self.view, selection: &self.selection }
    }

    fn copy_all(mut self) -> String {
        self.selection.select_all(&self.view);
        self.clipboard().copy(0..self.view.width())
    }

    fn pasted(&self, text: &str) -> Content {
        self.content.with_edits(&self.clipboard().paste(text, &self.content).unwrap()).unwrap()
    }

    /// The edits, or else the faults.
    fn paste(&self, text: &str) -> Vec<String> {
        let short = |edit: &Edit| edit.to_string().replace("story.enemies.", "");
        let written = self.clipboard().paste(text, &self.content);
        written.map_or_else(|faults| faults, |edits| edits.iter().map(short).collect())
    }
}

fn ids(view: &TableView) -> String {
    Vec::from_iter(view.rows.iter().map(|row| row.key.id.as_str())).join(" ")
}

#[test]
fn every_shipped_table_pastes_back_as_it_was() {
    let content = Arc::new(Source::BuiltIn.load().unwrap());
    for &kind in Kind::ALL {
        let table = Table::of(kind, &content, "");
        if !table.view.rows.is_empty() {
            assert_eq!(table.paste(&Table::of(kind, &content, "").copy_all()), [""; 0], "{kind:?}");
        }
    }
}

#[test]
fn copied_rows_carry_variants_options_and_lists_into_other_content() {
    let plain = content(&[]);
    let edited = content(&[
        "story.enemies.sniper.attack=None",
        "story.enemies.dasher.movement=KeepAway(near: 1, far: 2.25, strafe_fraction: 0.1)",
        "story.enemies.tank.speed=0.12345678901234568",
        r#"story.enemies.tank.escorts=(kinds: ["dasher", "dri*"], min_count: 1, max_count: 2)"#,
    ]);
    for (from, to) in [(&plain, &edited), (&edited, &plain)] {
        let text = Table::of(Kind::Enemy, from, "").copy_all();
        assert_eq!(Table::of(Kind::Enemy, to, "").pasted(&text).changes_to(from), []);
    }
}

#[test]
fn text_stays_text_and_comes_back_exactly() {
    let texts = [
        "=1+1",
        "+a",
        "-a",
        "@a",
        " =a",
        "\t=a",
        "'=a",
        "''",
        "'",
        "'tis",
        "007",
        "1/2",
        "TRUE",
        "",
        "None",
        "\"Hi\" she said",
        "a\tb",
        "a\n\nb\n",
        "a\rb",
        "轨道炮",
        "name",
        "row",
    ];
    let target = Table::enemies().selecting(&[0, 1], "name");
    for text in texts {
        let edited = content(&[&format!("story.enemies.drifter.name={text:?}")]);
        let table = Table::of(Kind::Enemy, &edited, "story.").selecting(&[0, 1], "name");
        let copied = table.clipboard().copy(table.selection.columns(&table.view));
        let cell = &tsv::read(&copied).unwrap()[0][0];
        assert!(!cell.trim_start().starts_with(['=', '+', '-', '@', '0', '1']), "{copied}");
        assert_eq!(target.pasted(&copied).changes_to(&edited), [], "{text:?}");
    }
}

#[test]
fn headings_and_names_say_where_cells_go() {
    let text = "\u{feff}Health\trow\tfixed_health\r\n7\tstory.tank\tTRUE\r\n1\tstory.drifter\tFALSE\r\n\r\n";
    assert_eq!(Table::enemies().paste(text), ["tank.health=7", "tank.fixed_health=true"]);
    let text = "row\tshield.durability\tshield\nstory.tank\t3\ttrue";
    assert!(Table::enemies().paste(text)[0].contains("durability: 3"));
}

#[test]
fn bare_cells_go_to_the_selection() {
    let at = |rows: &[usize], column| Table::enemies().selecting(rows, column);
    assert_eq!(
        at(&[1], "radius").paste("3\t4\n5\t70\n"),
        ["tank.radius=3", "tank.speed=4", "splitter.radius=5"]
    );
    assert_eq!(at(&[0, 4], "radius").paste("3\n4"), ["drifter.radius=3", "sniper.radius=4"]);
    assert_eq!(at(&[0, 4], "radius").paste("3"), ["drifter.radius=3", "sniper.radius=3"]);
    assert_eq!(
        at(&[0], "description").paste("\r\na\r\n\r\nb\r\n"),
        ["tank.description=\"a\"", "dasher.description=\"b\""]
    );
}

#[test]
fn a_name_is_no_heading_and_selecting_all_keeps_the_column() {
    let mut table = Table::enemies().selecting(&[0], "name");
    assert_eq!(table.paste("Shield\nB"), ["drifter.name=\"Shield\"", "tank.name=\"B\""]);
    table.selection.select_all(&table.view);
    assert_eq!(table.paste("Same").len(), 6);
}

#[test]
fn a_bad_cell_is_named_and_no_edit_is_made() {
    let table = Table::enemies().selecting(&[4], "health");
    for (text, fault) in [
        ("9\nmany", "Row story.shielded, column health: `many` is not a number"),
        ("1,5", "Row story.sniper, column health: `1,5` is not a number; write it with no comma"),
        ("9\n-1", "Row story.shielded, column health: -1 is outside the range"),
        ("\n9", "Row story.sniper, column health: the cell is empty"),
        ("9\tyes", "Row story.sniper, column fixed_health: expected true or false"),
        ("9\n9\n9", "There are 3 lines, and only 2 rows from here down"),
        ("score\n1.5", "Row story.sniper, column score: expected a whole number"),
        ("movement\nChace", "Row story.sniper, column movement: unknown choice `Chace`; did you"),
        ("routines\n[(", "Row story.sniper, column routines: cannot read"),
        ("shield.durability\n1", "Row story.sniper, column shield.durability: this row has no"),
        ("row\thelth\nstory.tank\t1", "Line 1: enemies have no column `helth`"),
        ("row\thealth\nstory.tonk\t1", "Line 2, column row: enemies have no row `story.tonk`"),
        ("row\thealth\nstory.tank\t1\nstory.tank\t2", "Line 3: the row story.tank is there twice"),
        ("row\thealth\nstory.tank\t1\t2", "Line 2 has 3 cells, for only 2 columns"),
    ] {
        let faults = table.paste(text);
        assert!(faults.len() == 1 && faults[0].starts_with(fault), "{text:?}: {faults:?}");
    }
}

#[test]
fn another_variant_keeps_the_fields_that_it_shares() {
    let table = Table::of(Kind::Weapon, &content(&[]), "story.railgun").selecting(&[0], "fire");
    let shot = |content: &Content| content.show(&"story.weapons.railgun.fire.shot".into()).unwrap();
    assert_eq!(shot(&table.pasted("Spread")), shot(&table.content));
}

#[test]
fn a_filter_takes_words_and_comparisons() {
    let content = content(&[]);
    for (filter, expected) in [
        ("health>=4", "tank shielded"),
        ("health > 1 speed<60 SH", "tank sniper shielded"),
        ("movement != chase", "dasher sniper"),
        ("movement.near<1000", "sniper"),
        ("shield=true", "shielded"),
        ("name=\"Tank\" routines=0", "tank"),
        ("hexagon", "tank"),
    ] {
        assert_eq!(
            ids(&Table::of(Kind::Enemy, &content, &format!("story. {filter}")).view),
            expected
        );
    }
    for filter in ["helth>1", "health>", "> 1", "health<many"] {
        assert!(
            RowFilter::parse(filter, &TableSource::new(Kind::Enemy).columns).is_err(),
            "{filter}"
        );
    }
}

#[test]
fn the_selection_follows_its_rows_through_a_sort() {
    let mut table = Table::enemies().selecting(&[1], "health");
    let column =
        column_named(&table.source.columns, "shield.durability").map(|column| column.index);
    let filter = RowFilter::parse("story.", &[]).unwrap();
    for is_descending in [false, true] {
        let sorted = TableView::of(
            &table.source,
            |row| filter.accepts(row),
            Some(RowOrder { column, is_descending }),
        );
        assert_eq!(ids(&sorted), "shielded drifter tank splitter dasher sniper");
        table.selection.carry_over(&table.view, &sorted);
        table.view = sorted;
        assert!(table.selection.rows.iter().eq(&[2]));
    }
}

#[test]
fn only_an_edited_row_is_laid_out_again() {
    let Table { content, mut source, .. } = Table::enemies();
    let before = source.rows.clone();
    assert!(!source.follow(&content, &content));
    let edited = content.with_edits(&["story.enemies.tank.health=9".parse().unwrap()]).unwrap();
    assert!(source.follow(&Arc::new(edited), &content));
    let fresh = source.rows.iter().zip(&before).filter(|(new, old)| !Rc::ptr_eq(new, old));
    assert_eq!(
        Vec::from_iter(fresh.map(|(row, _)| (&*row.name, row.is_unsaved(None)))),
        [("story.tank", true)]
    );
}
