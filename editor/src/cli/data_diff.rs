//! `voidbreaker data diff`

use serde_json::{Value, json};
use voidbreaker_engine::content::{ContentDifference, ContentFolder};
use voidbreaker_engine::files::StoragePath;

use super::csv_args::CsvArgs;
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use crate::common::words;

const CSV_HEADINGS: [&str; 4] = ["path", "a", "b", "change"];

#[derive(clap::Args)]
pub struct DataDiffArgs {
    /// The content folder to compare from
    #[arg(value_name = "DIR_A", value_parser = on_disk())]
    a: StoragePath,
    /// The content folder to compare it with
    #[arg(value_name = "DIR_B", value_parser = on_disk())]
    b: StoragePath,
    #[command(flatten)]
    csv: CsvArgs,
}

pub fn execute(args: &DataDiffArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let csv = args.csv.claim(&[])?;
    let [a, b] = [&args.a, &args.b].map(|directory| ContentFolder::at(directory.clone()).load());
    let differences = a?.differences_to(&b?);

    let (total, status) = match differences.len() {
        0 => ("no differences".into(), ExitStatus::Done),
        count => (words::count(count, "difference"), ExitStatus::CheckFailed),
    };
    let text = Vec::from_iter(differences.iter().map(line).chain([total])).join("\n");
    let listed = differences.iter().map(|found| entry(found, [json!(found.old), json!(found.new)]));
    shared.print(&json!({ "differences": Value::from_iter(listed) }), &text)?;
    if let Some(csv) = csv {
        let rows = differences.iter().map(|found| entry(found, cells(found)));
        csv.write_or_headings(&Vec::from_iter(rows), &CSV_HEADINGS)?;
    }
    Ok(status)
}

fn line(difference: &ContentDifference) -> String {
    let path = &difference.path;
    match difference.to_ron() {
        [Some(a), Some(b)] => format!("~ {path}: {a} → {b}"),
        [None, _] if path.is_row() => format!("+ {path}"),
        [_, None] if path.is_row() => format!("- {path}"),
        [None, b] => format!("+ {path}: {}", b.unwrap_or_default()),
        [Some(a), None] => format!("- {path}: {a}"),
    }
}

fn entry(difference: &ContentDifference, [a, b]: [Value; 2]) -> Value {
    // A `null` alone would not tell a missing row or item from a value of `None`.
    let change = match (&difference.old, &difference.new) {
        (None, _) => "added",
        (_, None) => "removed",
        _ => "changed",
    };
    json!({ "path": difference.path, "a": a, "b": b, "change": change })
}

/// The two values for a spreadsheet: numbers and texts as they are, and anything else as RON.
fn cells(difference: &ContentDifference) -> [Value; 2] {
    let [old_ron, new_ron] = difference.to_ron();
    [(&difference.old, old_ron), (&difference.new, new_ron)].map(|(value, ron)| match value {
        Some(plain @ (Value::Number(_) | Value::String(_))) => plain.clone(),
        _ => json!(ron),
    })
}
