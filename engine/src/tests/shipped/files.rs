//! The built-in content and its files.

use tempfile::TempDir;

use super::shipped;
use crate::content::Source;
use crate::files::StoragePath;
use crate::tests::content_files::assert_rows_print_and_read_back;
use crate::tests::folder::assert_same_content;
use crate::tests::support::edits;

#[test]
fn the_embedded_files_are_those_in_the_data_folder() {
    let source = Source::Directory(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").into());
    assert_same_content(&shipped(&[]), &source.load().unwrap());
}

#[test]
fn the_built_in_content_points_to_init_which_copies_it_and_never_overwrites() {
    let refusal = Source::BuiltIn.save(&edits(&["story.weapons.pulse.damage=5"])).unwrap_err();
    assert!(refusal.to_string().contains("data init"));
    let folder = TempDir::new().unwrap();
    assert_same_content(&shipped(&[]), &Source::init(folder.path()).unwrap().load().unwrap());
    assert!(Source::init(folder.path()).unwrap_err().cause.contains("not empty"));
}

#[test]
fn init_replaces_nothing_in_a_folder_that_is_reached_through_one_that_does_not_exist() {
    let folder = TempDir::new().unwrap();
    Source::init(folder.path()).unwrap();
    let weapons = StoragePath::on_disk(folder.path()).join("story/weapons.ron");
    weapons.write(b"a day's work").unwrap();
    assert!(Source::init(&folder.path().join("new/..")).is_err());
    assert_eq!(weapons.read(100).unwrap(), b"a day's work");
}

#[test]
fn every_row_prints_as_ron_that_reads_back_the_same() {
    assert_rows_print_and_read_back(&shipped(&[]));
}

#[test]
fn the_built_in_content_has_no_warnings() {
    assert_eq!(shipped(&[]).warnings(), []);
}
