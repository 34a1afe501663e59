//! `voidbreaker sheets`.

use anyhow::ensure;
use clap::ValueEnum as _;
use serde_json::json;
use voidbreaker_engine::files::{Output, StoragePath};

use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use super::windowed;
use crate::common::sheet::Sheet;

#[derive(clap::Args)]
pub struct SheetsArgs {
    /// The folder for the PNG files, which is made if need be
    #[arg(long, value_name = "DIR", value_parser = on_disk())]
    out: StoragePath,
    /// Make only these sheets
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Sheet>,
    /// Show only the rows with these ids
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    rows: Vec<String>,
}

pub fn execute(args: &SheetsArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let content = shared.content_folder().load()?;
    for id in &args.rows {
        ensure!(content.rows().any(|(key, _)| key.id == *id), "no row has the id `{id}`");
    }
    let file = |sheet: Sheet| args.out.join(sheet.file_name());
    let wanted = Sheet::value_variants()
        .iter()
        .filter(|sheet| args.only.is_empty() || args.only.contains(sheet));
    let outputs = wanted.map(|&sheet| Ok((sheet, Output::claim(&file(sheet), &[])?)));
    let outputs = outputs.collect::<anyhow::Result<_>>()?;
    let made = windowed::save_sheets(content.into(), outputs, args.rows.clone())?;
    ensure!(!made.is_empty(), "those sheets have no such row, so none was written");
    let files = Vec::from_iter(made.into_iter().map(|sheet| file(sheet).to_string()));
    shared.print(&json!({ "files": files }), &format!("wrote {}", files.join(", ")))?;
    Ok(ExitStatus::Done)
}
