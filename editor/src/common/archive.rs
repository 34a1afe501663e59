//! Zip files, in which content and profiles travel.

use std::io::{Cursor, Read as _, Write as _};
use std::path::PathBuf;

use anyhow::{Context as _, bail, ensure};
use voidbreaker_engine::files::{MemoryStorage, StoragePath};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub const FILE_EXTENSION: &str = "zip";

const MOST_FILE_BYTES: u64 = 64 << 20;
const MOST_UNPACKED_BYTES: u64 = 128 << 20;
const MOST_ENTRIES: usize = 10_000;
const MOST_DEPTH: usize = 16;

/// The bytes of a zip of these files.
pub fn pack(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> anyhow::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file_from_path(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Unpacks the files with some extensions into memory, as a folder that has the zip's name. Nothing
/// in a zip can therefore reach a file of anyone's.
pub fn unpack(file: &StoragePath, extensions: &[&str]) -> anyhow::Result<StoragePath> {
    let root = StoragePath::new(MemoryStorage::default(), file.name());
    let unpack_all = || {
        let bytes = Cursor::new(file.read(MOST_FILE_BYTES)?);
        let mut zip = ZipArchive::new(bytes).context("this is not a whole zip file")?;
        ensure!(zip.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} files");
        let mut room_bytes = MOST_UNPACKED_BYTES;
        for index in 0..zip.len() {
            let entry = zip.by_index(index)?;
            let name = entry.enclosed_name().filter(|_| entry.is_file());
            let Some(name) = name.filter(|name| name.iter().count() <= MOST_DEPTH) else {
                continue;
            };
            let target = root.join(&name);
            if extensions.iter().any(|extension| target.has_extension(extension)) {
                // The size that a zip states may be false, so the reading itself is bounded.
                let mut bytes = Vec::new();
                let read = entry.take(room_bytes + 1).read_to_end(&mut bytes);
                read.with_context(|| name.display().to_string())?;
                room_bytes = room_bytes.checked_sub(bytes.len() as u64).with_context(|| {
                    format!("it unpacks to more than {} MiB", MOST_UNPACKED_BYTES >> 20)
                })?;
                target.write(&bytes)?;
            }
        }
        Ok(())
    };
    unpack_all().with_context(|| file.name())?;
    Ok(root)
}

/// The topmost folder that passes a test, if any. People zip a folder, or what is in it, or one around
/// it. Two at one depth are refused, since taking either would seem to lose the other.
pub fn find_folder(
    root: &StoragePath,
    is_wanted: impl Fn(&StoragePath) -> bool,
) -> anyhow::Result<Option<StoragePath>> {
    let mut level = vec![root.clone()];
    while !level.is_empty() {
        match Vec::from_iter(level.iter().filter(|folder| is_wanted(folder)))[..] {
            [] => {}
            [folder] => return Ok(Some(folder.clone())),
            [one, other, ..] => bail!("either {one} or {other} could be meant; zip only one"),
        }
        let inside = level.iter().flat_map(|folder| folder.list().unwrap_or_default());
        level = inside.filter(StoragePath::is_folder).collect();
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zip_of(entries: &[(&str, &[u8])]) -> StoragePath {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for &(name, bytes) in entries {
            zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            zip.write_all(bytes).unwrap();
        }
        let file = StoragePath::new(MemoryStorage::default(), "sent/work.zip");
        file.write(&zip.finish().unwrap().into_inner()).unwrap();
        file
    }

    #[test]
    fn a_folder_is_found_however_it_was_zipped() {
        for name in [
            "story/maps.ron",
            "./story/maps.ron",
            "mine/data/story/maps.ron",
            r"data\story\maps.ron",
        ] {
            let file =
                zip_of(&[("__MACOSX/story/._maps.ron", b"?"), (name, b"()"), ("a.txt", b"")]);
            let root = unpack(&file, &["ron"]).unwrap();
            let found = find_folder(&root, |folder| folder.join("story/maps.ron").exists());
            assert_eq!(found.unwrap().expect(name).join("story/maps.ron").read(9).unwrap(), b"()");
            assert!(!root.join("a.txt").exists());
        }
    }

    #[test]
    fn two_folders_that_could_be_meant_are_both_named() {
        let root = unpack(&zip_of(&[("old/a.ron", b""), ("new/a.ron", b"")]), &["ron"]).unwrap();
        let error = find_folder(&root, |folder| folder.join("a.ron").exists()).unwrap_err();
        assert!(error.to_string().contains("old") && error.to_string().contains("new"), "{error}");
    }

    #[test]
    fn a_name_that_leads_out_is_passed_over() {
        let root = unpack(&zip_of(&[("../out.ron", b"()"), ("in.ron", b"()")]), &["ron"]).unwrap();
        assert_eq!(Vec::from_iter(root.list().unwrap().iter().map(StoragePath::name)), ["in.ron"]);
    }

    #[test]
    fn a_zip_that_is_cut_short_or_too_full_is_refused_by_name() {
        let cut = zip_of(&[("in.ron", b"()")]);
        cut.write(&cut.read_start(40).unwrap()).unwrap();
        let names = Vec::from_iter((0..=MOST_ENTRIES).map(|number| number.to_string()));
        let full = zip_of(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &[][..]))));
        for (file, cause) in [(cut, "this is not a whole zip file"), (full, "it has more than")] {
            let error = format!("{:#}", unpack(&file, &["ron"]).unwrap_err());
            assert!(error.starts_with(&format!("work.zip: {cause}")), "{error}");
        }
    }
}
