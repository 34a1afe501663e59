//! The arguments that ask for a table.

use anyhow::bail;
use voidbreaker_engine::files::{Output, StoragePath};

use super::shared_args::on_disk;
use crate::common::csv_file::CsvFile;

#[derive(clap::Args)]
pub struct CsvArgs {
    /// Also write the results to this file
    #[arg(long, value_name = "FILE", value_parser = on_disk())]
    csv: Option<StoragePath>,
    /// The same for spreadsheets, with a byte-order mark. Beside --csv it takes no FILE
    #[arg(long, value_name = "FILE", value_parser = on_disk())]
    csv_bom: Option<Option<StoragePath>>,
}

impl CsvArgs {
    /// The file that was named for the table, if any.
    pub fn file(&self) -> anyhow::Result<Option<&StoragePath>> {
        match (&self.csv, &self.csv_bom) {
            (None, None) => Ok(None),
            (Some(file), None | Some(None)) | (None, Some(Some(file))) => Ok(Some(file)),
            (None, Some(None)) => bail!("--csv-bom needs a FILE, or --csv FILE beside it"),
            (Some(one), Some(Some(other))) => {
                bail!("--csv names {one} and --csv-bom names {other}, but there is only one table")
            }
        }
    }

    /// The file for a table that is made from `inputs`, if one was asked for.
    pub fn claim(&self, inputs: &[StoragePath]) -> anyhow::Result<Option<CsvFile>> {
        let Some(file) = self.file()? else { return Ok(None) };
        let output = Output::claim(file, inputs)?;
        Ok(Some(CsvFile { output, has_byte_order_mark: self.csv_bom.is_some() }))
    }
}
