//! Feeds the reader of zips anything, and loads the content that it finds, as an import does.

#![no_main]

#[path = "../editor/src/common/archive.rs"]
#[expect(dead_code, reason = "only reading is fuzzed")]
mod archive;

use voidbreaker_engine::content::ContentFolder;
use voidbreaker_engine::files::{MemoryStorage, StoragePath};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let zip = StoragePath::new(MemoryStorage::default(), "sent.zip");
    // A fuzzer could never get a change past a zip's checksums, so anything else is packed here.
    let packed = || archive::pack([("story/upgrades.ron".into(), input.into())]).unwrap();
    zip.write(&if input.starts_with(b"PK") { input.into() } else { packed() }).unwrap();

    let has_content =
        |folder: &StoragePath| ContentFolder::at_or_built_in(folder.clone()).directory().is_some();
    let found =
        archive::unpack(&zip, &["ron"]).and_then(|root| archive::find_folder(&root, has_content));
    if let Ok(Some(folder)) = found {
        _ = ContentFolder::at(folder).load();
    }
});
