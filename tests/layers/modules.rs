//! Who imports whom, read from the source of a crate.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens as _;
use syn::{Item, UseTree, Visibility};

/// The steps of a path, as it is written or from the crate's root.
pub type Steps = Vec<String>;

/// The modules of a crate that are files, without its tests.
#[derive(Default)]
pub struct Modules(BTreeMap<Steps, Module>);

#[derive(Default)]
struct Module {
    /// The names of the types and constants that it declares, and those that it passes on.
    offered: BTreeSet<String>,
    /// What each `use` brings in, by the name that it gives.
    imports: BTreeMap<String, Steps>,
    /// The modules that a `use` takes everything from.
    globs: Vec<Steps>,
    /// The paths that its own code needs. Passing a name on with `pub use` is no need.
    needs: BTreeSet<Steps>,
    /// The types that it names as `Id<T>` or `Pool<T>`. An id is only an index, so that is no need,
    /// and rows can refer to each other.
    referred_to: BTreeSet<String>,
}

impl Modules {
    /// Reads the crate whose `lib.rs` is in `source_dir`.
    pub fn read(source_dir: &Path) -> Self {
        let mut modules = Self::default();
        modules.add(Vec::new(), &source_dir.join("lib.rs"));
        modules
    }

    /// Each pair of a module and another that defines something that it needs.
    pub fn dependencies(&self) -> BTreeSet<[Steps; 2]> {
        let pairs = self.0.iter().flat_map(|(user, module)| {
            module.needs.iter().map(|path| [user.clone(), self.definer(user, path)])
        });
        pairs.filter(|[user, used]| user != used).collect()
    }

    fn add(&mut self, name: Steps, file: &Path) {
        let (mut module, mut no_paths) = (Module::default(), BTreeSet::new());
        // Alone, these words are part of `pub(crate)` and `pub(super)`.
        no_paths.extend(["crate", "super"].map(|word| vec![word.to_owned()]));
        for item in syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap().items {
            let tokens = item.to_token_stream();
            match item {
                Item::Mod(_) | Item::Use(_) if tokens.to_string().contains("cfg (test)") => {}
                Item::Mod(child) if child.content.is_none() => {
                    let child = child.ident.to_string();
                    let places = [format!("{child}.rs"), format!("{child}/mod.rs")];
                    let mut files = places.iter().map(|place| file.with_file_name(place));
                    self.add(joined(&name, &child), &files.find(|file| file.exists()).unwrap());
                    // Alone, this word is a variable that has the name of the module.
                    no_paths.insert(vec![child]);
                }
                Item::Use(import) => {
                    let is_needed = matches!(import.vis, Visibility::Inherited);
                    module.add_import(&[], &import.tree, is_needed);
                }
                Item::Enum(mut choice) => {
                    // A variant that has the name of a type does not need that type.
                    choice
                        .variants
                        .iter_mut()
                        .for_each(|variant| variant.ident = choice.ident.clone());
                    module.add_code(choice.to_token_stream());
                }
                _ => module.add_code(tokens),
            }
        }
        for name in &module.referred_to {
            if module.needs.iter().all(|path| path.first() != Some(name)) {
                no_paths.extend(module.imports.get(name).cloned());
            }
        }
        module.needs = &module.needs - &no_paths;
        self.0.insert(name, module);
    }

    /// The module that defines what `path` means in `scope`, through any `use` on the way. What comes
    /// from another crate counts as defined by the module that brings it in.
    fn definer(&self, scope: &[String], path: &[String]) -> Steps {
        let Some((first, rest)) = path.split_first() else { return scope.into() };
        let (module, child) = (&self.0[scope], joined(scope, first));
        // `use anyhow::anyhow` must not be followed for ever.
        let import = module.imports.get(first).filter(|import| import[0] != *first);
        match first.as_str() {
            "crate" => self.definer(&[], rest),
            "super" => self.definer(&scope[..scope.len() - 1], rest),
            _ if self.0.contains_key(&child) => self.definer(&child, rest),
            _ if let Some(import) = import => self.definer(scope, &[import, rest].concat()),
            _ => {
                let source = self.glob_source(scope, first);
                source.map_or(scope.into(), |source| self.definer(&source, path))
            }
        }
    }

    /// The child of `scope` that gives it a name through `use child::*`.
    fn glob_source(&self, scope: &[String], name: &str) -> Option<Steps> {
        let has_name = |source: &Steps| {
            self.0.get(source).is_some_and(|module| {
                module.offered.contains(name) || self.glob_source(source, name).is_some()
            })
        };
        self.0[scope].globs.iter().map(|glob| [scope, glob].concat()).find(has_name)
    }
}

impl Module {
    fn add_import(&mut self, prefix: &[String], tree: &UseTree, is_needed: bool) {
        let (original, name) = match tree {
            UseTree::Path(step) => {
                return self.add_import(&joined(prefix, &step.ident), &step.tree, is_needed);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_import(prefix, tree, is_needed));
            }
            UseTree::Glob(_) => return self.globs.push(prefix.into()),
            UseTree::Name(leaf) if leaf.ident == "self" => {
                (prefix.into(), prefix[prefix.len() - 1].clone())
            }
            UseTree::Name(leaf) => (joined(prefix, &leaf.ident), leaf.ident.to_string()),
            UseTree::Rename(leaf) => (joined(prefix, &leaf.ident), leaf.rename.to_string()),
        };
        if is_needed {
            self.needs.insert(original.clone());
        } else {
            self.offered.insert(name.clone());
        }
        self.imports.insert(name, original);
    }

    /// It goes by tokens, so that paths inside macros are found too.
    fn add_code(&mut self, tokens: TokenStream) {
        let (mut path, mut colons, mut is_in_reference) = (Steps::new(), 0, false);
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == '<' => {
                    is_in_reference = path == ["Id"] || path == ["Pool"];
                }
                TokenTree::Ident(name) if std::mem::take(&mut is_in_reference) => {
                    self.referred_to.insert(name.to_string());
                    self.needs.insert(std::mem::take(&mut path));
                }
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => {
                    if matches!(&path[..], [word] if ["struct", "enum", "trait", "type", "const"].contains(&&**word))
                    {
                        self.offered.insert(name.to_string());
                    }
                    self.needs.insert(std::mem::replace(&mut path, vec![name.to_string()]));
                }
                TokenTree::Group(group) => self.add_code(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
            colons = 0;
        }
        self.needs.insert(path);
    }
}

fn joined(steps: &[String], last: &impl ToString) -> Steps {
    [steps, &[last.to_string()]].concat()
}
