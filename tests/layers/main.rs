//! The layers of `docs/architecture.md`, checked against the source.

#![allow(clippy::disallowed_methods, reason = "it reads the source from the disk")]

mod modules;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use modules::Modules;

/// For each file or folder, the others beside it that it imports from. A folder's `mod.rs` counts as
/// one of its files.
fn imports_among_siblings(source_dir: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for mut ends in Modules::read(source_dir).dependencies() {
        let shared = ends[0].iter().zip(&ends[1]).take_while(|(one, other)| one == other).count();
        ends.iter_mut().for_each(|steps| steps.push("mod.rs".into()));
        let [user, used] = ends.map(|steps| steps[..=shared].join("/"));
        imports.entry(user).or_default().insert(used);
    }
    imports
}

/// Each import that is part of a cycle.
fn cyclic_imports(source_dir: &Path) -> Vec<String> {
    let imports = imports_among_siblings(source_dir);
    let leads_to = |from: &String, goal: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![from]);
        while let Some(module) = open.pop() {
            open.extend(
                imports.get(module).into_iter().flatten().filter(|&next| seen.insert(next)),
            );
        }
        seen.contains(goal)
    };
    let all = imports.iter().flat_map(|(user, used)| used.iter().map(move |used| (user, used)));
    all.filter(|(user, used)| leads_to(used, user))
        .map(|(user, used)| format!("{user} imports {used}"))
        .collect()
}

/// Each import from a later layer. The layers are the modules of `lib.rs`, in the order given there.
fn upward_imports(source_dir: &Path) -> Vec<String> {
    let root =
        syn::parse_file(&std::fs::read_to_string(source_dir.join("lib.rs")).unwrap()).unwrap();
    let layers = Vec::from_iter(root.items.iter().filter_map(|item| match item {
        syn::Item::Mod(layer) => Some(layer.ident.to_string()),
        _ => None,
    }));
    // The root itself is above them all.
    let height = |module: &[String]| {
        layers.iter().position(|layer| Some(layer) == module.first()).unwrap_or(usize::MAX)
    };
    let upward = Modules::read(source_dir)
        .dependencies()
        .into_iter()
        .filter(|[user, used]| height(used) > height(user));
    upward.map(|[user, used]| format!("{} imports {}", user.join("::"), used.join("::"))).collect()
}

fn assert_in_each_crate_no(faults: fn(&Path) -> Vec<String>) {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let report = |source_dir| {
        faults(&workspace.join(source_dir))
            .into_iter()
            .map(move |fault| format!("{source_dir}: {fault}\n"))
    };
    let report: String = ["engine/src", "editor/src"].into_iter().flat_map(report).collect();
    assert!(report.is_empty(), "\n{report}");
}

#[test]
fn a_layer_imports_only_from_those_before_it() {
    assert_in_each_crate_no(upward_imports);
}

#[test]
fn no_folder_has_an_import_cycle() {
    assert_in_each_crate_no(cyclic_imports);
}

#[test]
fn a_planted_cycle_is_found_through_a_re_export_a_glob_and_a_macro() {
    let scratch = tempfile::TempDir::new().unwrap();
    std::fs::create_dir(scratch.path().join("low")).unwrap();
    for (file, text) in [
        ("lib.rs", "mod low; mod high;"),
        ("high.rs", "pub struct High; #[cfg(test)] mod tests { use crate::low::One; }"),
        ("low/mod.rs", "mod one; mod two; mod three; pub use one::One; pub use two::*;"),
        ("low/one.rs", "use super::Two; pub struct One(Two);"),
        (
            "low/two.rs",
            "use super::three::Three; pub struct Two(Id<Three>); fn show() { dbg!(crate::low::One); }",
        ),
        ("low/three.rs", "use super::One; use crate::high::{self, High}; struct Three;"),
    ] {
        std::fs::write(scratch.path().join(file), text).unwrap();
    }
    assert_eq!(
        cyclic_imports(scratch.path()),
        ["low/one imports low/two", "low/two imports low/one"]
    );
    assert_eq!(upward_imports(scratch.path()), ["low::three imports high"]);
}
