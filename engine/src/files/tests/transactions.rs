//! A transaction leaves all of its files or none, wherever it is cut short.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use super::in_each_storage;
use crate::files::{
    DiskStorage, FileLock, GrowingFile, IfTaken, Metadata, Storage, StoragePath, Transaction,
};

/// What goes wrong once a [`FailingDisk`] has made its last change.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    /// Nothing more is changed.
    Kill,
    /// Nothing more fits, though files can still be renamed and removed.
    FullDisk,
}

/// The disk, until it has made a number of changes. The write that fails is left half done.
struct FailingDisk {
    changes_left: Arc<AtomicI32>,
    mishap: Mishap,
}

impl FailingDisk {
    fn change(&self, needs_room: bool) -> io::Result<()> {
        let has_failed = self.changes_left.fetch_sub(1, Ordering::Relaxed) <= 0;
        let is_refused = has_failed && (needs_room || self.mishap == Mishap::Kill);
        if is_refused { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Storage for FailingDisk {
    fn write_draft(&self, draft: &Path, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let outcome = self.change(true);
        let length = if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 };
        DiskStorage.write_draft(draft, file, &bytes[..length]).and(outcome)
    }

    fn rename(&self, file: &Path, new_name: &Path) -> io::Result<()> {
        self.change(false).and_then(|()| DiskStorage.rename(file, new_name))
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.change(false).and_then(|()| DiskStorage.remove(file))
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        unreachable!("a kill would leave its temporary file")
    }

    fn create(&self, _: &Path, _: IfTaken) -> io::Result<Box<dyn GrowingFile>> {
        unreachable!("a power cut could lose what it wrote")
    }

    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        DiskStorage.read(file, most_bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        DiskStorage.list(folder)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        DiskStorage.metadata(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        DiskStorage.canonical(path)
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<FileLock>> {
        DiskStorage.try_lock(file)
    }

    fn is_disk(&self) -> bool {
        true
    }
}

const OLD: [&str; 2] = ["a.ron: old", "b.ron: old"];
const NEW: [&str; 3] = ["a.ron: new", "b.ron: new", "c.ron: new"];

/// Every file under a folder, hidden ones too, with its text.
fn contents(path: &StoragePath) -> Vec<String> {
    match path.list() {
        Ok(inside) => inside.iter().flat_map(contents).collect(),
        Err(_) => {
            let bytes = path.read_start(99).unwrap_or_default();
            vec![format!("{}: {}", path.name(), String::from_utf8_lossy(&bytes))]
        }
    }
}

fn at_next_start(folder: &StoragePath) -> Vec<String> {
    Transaction::read_between(folder, || ()).unwrap();
    contents(folder)
}

/// Saves three files, two of which exist, on a disk that fails after `changes`. Returns whether the
/// save succeeded, and whether it ever met the failure.
fn save_failing(folder: &StoragePath, changes: i32, mishap: Mishap) -> (bool, bool) {
    for name in ["one/a.ron", "two/b.ron"] {
        folder.join(name).write(b"old").unwrap();
    }
    let changes_left = Arc::new(AtomicI32::new(changes));
    let disk = FailingDisk { changes_left: Arc::clone(&changes_left), mishap };
    let files = ["one/a.ron", "two/b.ron", "two/c.ron"].map(|name| (name.into(), "new"));
    let saved = Transaction::begin(&StoragePath::new(disk, folder.path())).unwrap().commit(&files);
    (saved.is_ok(), changes_left.load(Ordering::Relaxed) < 0)
}

#[test]
fn a_save_that_is_killed_or_fills_the_disk_at_any_step_is_whole_or_absent() {
    for mishap in [Mishap::Kill, Mishap::FullDisk] {
        let mut outcomes = Vec::new();
        for changes in 0.. {
            let scratch = tempfile::TempDir::new().unwrap();
            let folder = StoragePath::on_disk(scratch.path());
            let (is_saved, has_failed) = save_failing(&folder, changes, mishap);
            if mishap == Mishap::FullDisk {
                assert_eq!(contents(&folder), if is_saved { &NEW[..] } else { &OLD }, "{changes}");
            }
            let found = at_next_start(&folder);
            assert!(found == NEW || (found == OLD && !is_saved), "{mishap:?} {changes}: {found:?}");
            outcomes.push(found == NEW);
            if !has_failed {
                break;
            }
        }
        assert!(outcomes.is_sorted() && outcomes.contains(&false) && outcomes.contains(&true));
    }
}

#[test]
fn a_file_that_was_edited_after_the_kill_is_kept_and_so_is_its_draft() {
    let is_half_done = |folder: &StoragePath| {
        let found = contents(folder);
        found.contains(&NEW[0].into()) && found.contains(&OLD[1].into())
    };
    let scratches = (0..20).map(|changes| {
        let scratch = tempfile::TempDir::new().unwrap();
        save_failing(&StoragePath::on_disk(scratch.path()), changes, Mishap::Kill);
        scratch
    });
    let scratch = { scratches }.find(|scratch| is_half_done(&StoragePath::on_disk(scratch.path())));
    let folder = StoragePath::on_disk(scratch.as_ref().unwrap().path());
    folder.join("two/b.ron").write(b"by hand").unwrap();
    assert_eq!(at_next_start(&folder), [NEW[0], "b.ron: by hand", "b.unsaved-1.ron: new", NEW[2]]);
}

#[test]
fn transactions_take_turns_and_leave_nothing_behind() {
    in_each_storage(|folder| {
        folder.join("count").write(b"").unwrap();
        let add_one = || {
            let transaction = Transaction::begin(folder).unwrap();
            let longer = [folder.join("count").read(99).unwrap(), b"x".into()].concat();
            transaction.commit(&[("count".into(), longer)]).unwrap();
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..3).for_each(|_| add_one()));
            }
        });
        assert_eq!(contents(folder), [format!("count: {}", "x".repeat(12))]);
    });
}
