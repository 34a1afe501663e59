//! `voidbreaker data`

use serde_json::{Value, json};
use voidbreaker_engine::content::{self, Assignment, Audit, ContentFolder, Problem};
use voidbreaker_engine::files::StoragePath;

use super::data_diff::{self, DataDiffArgs};
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use crate::common::words;
use crate::platform::terminal;

#[derive(clap::Subcommand)]
pub enum DataCommand {
    /// Write the built-in content into an empty or new folder
    Init {
        #[arg(value_name = "DIR", value_parser = on_disk())]
        directory: StoragePath,
    },
    /// Validate the content and report every problem, and warn of what cannot do what it says
    Check {
        /// The content folder [default: as for --data]
        #[arg(value_name = "DIR", conflicts_with = "data", value_parser = on_disk())]
        directory: Option<StoragePath>,
        /// Exit with 1 if there is any warning
        #[arg(long)]
        strict: bool,
    },
    /// List the rows and values that differ between two content folders
    Diff(DataDiffArgs),
    /// Print a Markdown page that describes every field
    Reference,
    /// Print a value, a row or a whole file
    Get {
        /// Such as story.weapons.railgun.damage
        path: String,
    },
    /// Save values into their files, and change nothing else there
    Set {
        /// Or PATH*=NUMBER, or PATH+=NUMBER. A step of * in PATH stands for every row or item
        #[arg(value_name = "PATH=VALUE", required = true)]
        edits: Vec<Assignment>,
    },
    /// Give a row another id, and rewrite every reference to it
    Rename {
        /// Such as story.weapons.railgun
        path: String,
        /// Letters and digits, with _ or - between
        new_id: String,
    },
}

pub fn execute(command: DataCommand, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    match command {
        DataCommand::Init { directory } => {
            ContentFolder::init(directory.clone())?;
            let directory = directory.to_string();
            shared.print(
                &json!({ "directory": directory }),
                &format!("wrote the content into {directory}"),
            )?;
        }
        DataCommand::Check { directory, strict } => {
            let folder = directory.map_or_else(|| shared.content_folder(), ContentFolder::at);
            return check(&folder, strict, shared);
        }
        DataCommand::Diff(args) => return data_diff::execute(&args, shared),
        DataCommand::Reference => {
            let page = content::reference();
            shared.print(&json!({ "markdown": page }), page.trim_end())?;
        }
        DataCommand::Get { path } => {
            let (ron, value) = shared.content_folder().load()?.show(&path.as_str().into())?;
            shared.print(&value, &ron)?;
        }
        DataCommand::Set { edits } => {
            print_saved(&shared.content_folder().save_assignments(&edits)?, shared)?
        }
        DataCommand::Rename { path, new_id } => {
            print_saved(&shared.content_folder().rename(&path.as_str().into(), &new_id)?, shared)?;
        }
    }
    Ok(ExitStatus::Done)
}

fn print_saved(files: &[std::path::PathBuf], shared: &SharedArgs) -> anyhow::Result<()> {
    let files = Vec::from_iter(files.iter().map(|file| file.display().to_string()));
    let text = if files.is_empty() {
        "nothing changed".into()
    } else {
        format!("saved {}", files.join(", "))
    };
    shared.print(&json!({ "files": files }), &text)?;
    Ok(())
}

fn check(
    folder: &ContentFolder,
    is_strict: bool,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let Audit { loaded, warnings } = folder.audit();
    let warnings = Vec::from_iter(warnings.iter().map(ToString::to_string));
    warnings.iter().for_each(terminal::warn);
    match loaded {
        Ok(content) => {
            let (rows, is_ok) = (content.rows().count(), !is_strict || warnings.is_empty());
            let place =
                folder.directory().map_or("the built-in content".into(), StoragePath::to_string);
            let verdict = if is_ok { "ok" } else { "failed" };
            let mut text = format!("{verdict}: {} in {place}", words::count(rows, "row"));
            if !warnings.is_empty() {
                text += &format!(", with {}", words::count(warnings.len(), "warning"));
            }
            shared.print(
                &json!({ "ok": true, "rows": rows, "problems": [], "warnings": warnings }),
                &text,
            )?;
            Ok(if is_ok { ExitStatus::Done } else { ExitStatus::CheckFailed })
        }
        Err(problems) => {
            if shared.json {
                let listed: Vec<_> = problems.0.iter().map(describe).collect();
                shared.print(
                    &json!({ "ok": false, "rows": null, "problems": listed, "warnings": warnings }),
                    "",
                )?;
            }
            Err(problems.into())
        }
    }
}

fn describe(problem: &Problem) -> Value {
    let place = problem.place.as_ref();
    let (line, column) = place.and_then(|place| place.line_and_column).unzip();
    json!({
        "file": place.map(|place| place.file.display().to_string()),
        "line": line,
        "column": column,
        "path": problem.path,
        "cause": problem.cause,
    })
}
