//! What the operating system knows and prefers.

use voidbreaker_engine::files::StoragePath;

/// Where saves go unless someone says otherwise.
pub fn save_dir() -> StoragePath {
    let folders = directories::ProjectDirs::from("", "", "voidbreaker");
    StoragePath::on_disk(
        folders.map_or("voidbreaker-saves".into(), |folders| folders.data_dir().to_owned()),
    )
}
