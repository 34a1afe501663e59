//! Keeping a person's folders out of what is sent to others.

use voidbreaker_engine::replay::Panic;

use crate::platform::system;

/// `text` with no more of any absolute path than the name of its file. A folder's name can have
/// spaces, so all of a line goes from the start of its first path to the end of its last.
pub fn without_paths(text: &str) -> String {
    let home = system::home_dir().map(|home| home.display().to_string());
    let text =
        home.filter(|home| home.len() > 1).map_or(text.into(), |home| text.replace(&home, "~"));
    let lines = text.lines().map(|line| {
        let words: Vec<_> = line.split(' ').collect();
        let Some(first) = words.iter().position(|word| starts_a_path(word)) else {
            return line.to_owned();
        };
        let last =
            words.iter().rposition(|word| word.contains(['/', '\\'])).unwrap_or(first).max(first);
        let name = words[last].rsplit(['/', '\\']).next().filter(|name| name.contains('.'));
        // With no file's name to end on, there is no telling where the path does.
        let rest = name.map_or(Vec::new(), |name| [&[name], &words[last + 1..]].concat());
        format!("{} …/{}", words[..first].join(" "), rest.join(" ")).trim_start().to_owned()
    });
    Vec::from_iter(lines).join("\n")
}

/// A panic with no path of this machine in it.
pub fn shareable(Panic { message, place }: Panic) -> Panic {
    Panic { message: without_paths(&message), place: place.as_deref().map(without_paths) }
}

fn starts_a_path(word: &str) -> bool {
    let word = word.trim_start_matches(['"', '\'', '`', '(', '[']);
    (word.len() > 1 && word.starts_with(['/', '~', '\\']))
        || word.contains(":\\")
        || word.contains(":/")
}

#[cfg(test)]
mod tests {
    use super::without_paths;

    #[test]
    fn of_a_path_only_the_name_of_its_file_is_left() {
        for (text, left) in [
            ("Saved /home/kim/My Big Games/run.vbr", "Saved …/run.vbr"),
            (
                r#"cannot read "C:\Users\Kim Lee\data\weapons.ron": denied"#,
                r#"cannot read …/weapons.ron": denied"#,
            ),
            (
                "panicked at /home/kim/.cargo/egui/src/ui.rs:3:9:\nan I/O error",
                "panicked at …/ui.rs:3:9:\nan I/O error",
            ),
            ("/Users/Kim Lee: denied", "…/"),
            ("shard 2/3 in engine/src/sim.rs", "shard 2/3 in engine/src/sim.rs"),
        ] {
            assert_eq!(without_paths(text), left);
        }
    }
}
