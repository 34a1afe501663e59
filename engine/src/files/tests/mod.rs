//! Every storage must pass the same tests, since no caller knows which it has.

mod transactions;

use std::io::ErrorKind;

use super::{IfTaken, MemoryStorage, StoragePath};

/// Runs a test in an empty folder of each storage.
fn in_each_storage(test: impl Fn(&StoragePath)) {
    let scratch = tempfile::TempDir::new().unwrap();
    test(&StoragePath::on_disk(scratch.path()).join("folder"));
    test(&StoragePath::new(MemoryStorage::default(), "folder"));
}

fn names_in(folder: &StoragePath) -> Vec<String> {
    folder.list().unwrap().iter().map(StoragePath::name).collect()
}

#[test]
fn a_write_makes_its_folders_and_replaces_what_was_there() {
    in_each_storage(|folder| {
        let file = folder.join("deep/down/file");
        assert_eq!(file.read(9).unwrap_err().kind(), ErrorKind::NotFound);
        file.write(b"a long one").unwrap();
        file.write(b"short").unwrap();
        assert_eq!(file.read(9).unwrap(), b"short");
        assert_eq!(file.metadata().unwrap().bytes, 5);
        assert!(folder.join("deep").is_folder() && !file.is_folder());
        assert_eq!(folder.join("deep/./down/file").canonical().unwrap(), file.canonical().unwrap());
    });
}

#[test]
fn a_file_past_the_limit_is_refused_though_its_start_can_be_read() {
    in_each_storage(|folder| {
        let file = folder.join("file");
        file.write(b"12345").unwrap();
        assert_eq!(file.read(5).unwrap(), b"12345");
        assert_eq!(file.read(4).unwrap_err().kind(), ErrorKind::FileTooLarge);
        assert_eq!(file.read_start(4).unwrap(), b"1234");
    });
}

#[test]
fn a_folder_lists_only_what_is_directly_in_it_by_name() {
    in_each_storage(|folder| {
        assert_eq!(folder.list().unwrap_err().kind(), ErrorKind::NotFound);
        for name in ["b/2", "b.txt", "a", "b/1", "b-side/3"] {
            folder.join(name).write(b"").unwrap();
        }
        assert_eq!(names_in(folder), ["a", "b", "b-side", "b.txt"]);
        assert_eq!(names_in(&folder.join("b")), ["1", "2"]);
    });
}

#[test]
fn files_and_folders_cannot_take_each_others_places() {
    in_each_storage(|folder| {
        let file = folder.join("file");
        file.write(b"kept").unwrap();
        assert!(file.join("inside").write(b"").is_err() && file.list().is_err());
        assert!(
            folder.write(b"").is_err() && folder.read(9999).is_err() && folder.remove().is_err()
        );
        let refusal = file.join("inside").create(IfTaken::Fail).err().unwrap();
        assert_eq!(refusal.kind(), ErrorKind::NotADirectory);
        assert_eq!(file.read(9).unwrap(), b"kept");
    });
}

#[test]
fn a_write_to_the_name_of_a_folder_is_refused_and_leaves_nothing() {
    in_each_storage(|folder| {
        folder.join("there/file").write(b"").unwrap();
        for name in ["there", "there/", "not-there/"] {
            let refusal = folder.join(name).write(b"lost").unwrap_err();
            assert_eq!(refusal.kind(), ErrorKind::IsADirectory, "{name}");
            assert!(folder.join(name).create(IfTaken::Replace).is_err(), "{name}");
        }
        assert_eq!(names_in(folder), ["there"]);
    });
}

#[test]
fn a_growing_file_can_be_read_after_each_piece() {
    in_each_storage(|folder| {
        let file = folder.join("file");
        let mut growing = file.create(IfTaken::Fail).unwrap();
        growing.append(b"one two").unwrap();
        assert_eq!(file.read(99).unwrap(), b"one two");
        growing.truncate(4).unwrap();
        growing.append(b"more").unwrap();

        assert_eq!(file.create(IfTaken::Fail).err().unwrap().kind(), ErrorKind::AlreadyExists);
        assert_eq!(file.read(99).unwrap(), b"one more");
        file.create(IfTaken::Replace).unwrap();
        assert_eq!(file.read(99).unwrap(), b"");
    });
}

#[test]
fn a_file_that_is_set_aside_replaces_no_other() {
    in_each_storage(|folder| {
        let file = folder.join("save.json");
        for text in ["first", "second"] {
            file.write(text.as_bytes()).unwrap();
            let aside = file.set_aside(|number| format!("{number}.txt")).unwrap();
            assert_eq!(aside.read(9).unwrap(), text.as_bytes());
        }
        assert_eq!(names_in(folder), ["save.1.txt", "save.2.txt"]);
        folder.join("save.1.txt").remove().unwrap();
        assert_eq!(names_in(folder), ["save.2.txt"]);
    });
}

#[test]
fn a_lock_has_one_holder_until_it_is_dropped() {
    in_each_storage(|folder| {
        let held = folder.join("one.lock").try_lock().unwrap();
        assert!(held.is_some() && folder.join("one.lock").try_lock().unwrap().is_none());
        assert!(folder.join("other.lock").try_lock().unwrap().is_some());
        drop(held);
        assert!(folder.join("one.lock").try_lock().unwrap().is_some());
        assert!(!folder.join("one.lock").exists());
    });
}
