//! Files in memory, of which the browser keeps those in the save folder.
//!
//! A browser's storage answers later, and a [`Storage`] must answer at once. So all files are read
//! as the page opens, and each change is passed on to the page's store. That writes all changes of
//! one frame together, tells other tabs of them, and tells the person if it cannot.

use std::io;
use std::path::{Path, PathBuf};

use voidbreaker_engine::files::{
    FileLock, GrowingFile, IfTaken, MemoryStorage, Metadata, Storage, StoragePath,
};
use wasm_bindgen::prelude::*;

/// Files outside this folder last only as long as the page.
const SAVE_FOLDER: &str = "saves";

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    /// Calls `take` with each stored file, oldest first, and then with each change by another tab.
    fn follow(take: JsValue);
    /// Stores a file's bytes, or removes it if there are none.
    fn keep(path: &str, bytes: Option<Vec<u8>>);
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    #[wasm_bindgen(js_name = tryLock)]
    fn try_lock(path: &str) -> bool;
    fn unlock(path: &str);
}

/// Reads what the browser has kept, and returns the save folder.
pub fn open_save_dir() -> StoragePath {
    let memory = MemoryStorage::default();
    let followed = memory.clone();
    let take = move |path: String, bytes: Option<Vec<u8>>| {
        // A file that has the name of a folder is nothing that the program wrote.
        _ = match bytes {
            Some(bytes) => followed.write(path.as_ref(), &bytes),
            None => followed.remove(path.as_ref()),
        };
    };
    follow(Closure::<dyn Fn(String, Option<Vec<u8>>)>::new(take).into_js_value());
    StoragePath::new(BrowserStorage(memory), SAVE_FOLDER)
}

#[derive(Clone)]
struct BrowserStorage(MemoryStorage);

impl BrowserStorage {
    /// Tells the page's store how a file is now.
    fn pass_on(&self, file: &Path) {
        if file.starts_with(SAVE_FOLDER) {
            keep(&file.to_string_lossy(), self.0.read(file, u64::MAX).ok());
        }
    }
}

impl Storage for BrowserStorage {
    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.0.read(file, most_bytes)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.write(file, bytes).inspect(|()| self.pass_on(file))
    }

    fn write_draft(&self, draft: &Path, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.write_draft(draft, file, bytes).inspect(|()| self.pass_on(draft))
    }

    fn create(&self, file: &Path, if_taken: IfTaken) -> io::Result<Box<dyn GrowingFile>> {
        let in_memory = self.0.create(file, if_taken)?;
        self.pass_on(file);
        Ok(Box::new(GrowingInBrowser { in_memory, storage: self.clone(), file: file.into() }))
    }

    fn rename(&self, file: &Path, new_name: &Path) -> io::Result<()> {
        self.0.rename(file, new_name)?;
        self.pass_on(file);
        self.pass_on(new_name);
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.0.remove(file).inspect(|()| self.pass_on(file))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.0.metadata(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.canonical(path)
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<FileLock>> {
        let name = file.to_string_lossy().into_owned();
        let in_this_tab = self.0.try_lock(file)?.filter(|_| try_lock(&name));
        Ok(in_this_tab.map(|_in_this_tab| FileLock::held_by(LockAmongTabs { name, _in_this_tab })))
    }

    fn is_disk(&self) -> bool {
        false
    }
}

struct LockAmongTabs {
    name: String,
    _in_this_tab: FileLock,
}

impl Drop for LockAmongTabs {
    fn drop(&mut self) {
        unlock(&self.name);
    }
}

struct GrowingInBrowser {
    in_memory: Box<dyn GrowingFile>,
    storage: BrowserStorage,
    file: PathBuf,
}

impl GrowingFile for GrowingInBrowser {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.in_memory.append(bytes).inspect(|()| self.storage.pass_on(&self.file))
    }

    fn truncate(&mut self, kept_bytes: u64) -> io::Result<()> {
        self.in_memory.truncate(kept_bytes).inspect(|()| self.storage.pass_on(&self.file))
    }
}
