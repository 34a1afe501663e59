//! The files that a study is asked to write besides its printed result.

use anyhow::ensure;
use serde_json::Value;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::files::{Output, StoragePath};

use super::csv_args::CsvArgs;
use super::shared_args::{SharedArgs, on_disk};
use crate::common::csv_file::CsvFile;
use crate::common::page::{Page, Recipe};

/// The ids of the flags that report on a whole study, and so make no sense for a shard.
pub const OUTPUT_FLAGS: [&str; 3] = ["csv", "csv_bom", "report"];

#[derive(clap::Args)]
pub struct StudyOutputArgs {
    #[command(flatten)]
    csv: CsvArgs,
    /// Also write one HTML page with the plots, which needs no network
    #[arg(long, value_name = "FILE.html", value_parser = on_disk())]
    report: Option<StoragePath>,
}

impl StudyOutputArgs {
    /// Claims the files for a study that is made from `inputs`, before any work is done.
    pub fn claim(&self, inputs: &[StoragePath]) -> anyhow::Result<StudyOutput> {
        let csv = self.csv.claim(inputs)?;
        let report = self.report.as_ref().map(|file| Output::claim(file, inputs)).transpose()?;
        if let Some((table, page)) = self.csv.file()?.zip(self.report.as_ref()) {
            let is_same =
                table.absolute().path() == page.absolute().path() || table.is_same_file(page);
            ensure!(!is_same, "{page} is named for both the table and the page");
        }
        Ok(StudyOutput { csv, report })
    }
}

pub struct StudyOutput {
    csv: Option<CsvFile>,
    report: Option<Output>,
}

impl StudyOutput {
    pub fn write(&self, csv_rows: &[Value], page: &Page, recipe: &Recipe) -> anyhow::Result<()> {
        self.write_or_headings(csv_rows, &[], page, recipe)
    }

    /// The same for a table that may have no lines, and then has only these headings.
    pub fn write_or_headings(
        &self,
        csv_rows: &[Value],
        headings: &[&str],
        page: &Page,
        recipe: &Recipe,
    ) -> anyhow::Result<()> {
        self.csv.iter().try_for_each(|csv| csv.write_or_headings(csv_rows, headings))?;
        Ok(self
            .report
            .iter()
            .try_for_each(|report| report.write(page.to_html(recipe).as_bytes()))?)
    }
}

/// What to do with the results of a study, whether they were just played or come from shards.
pub struct Reporting {
    pub output: StudyOutput,
    pub recipe: Recipe,
    pub is_checked: bool,
    pub is_tick_limit_chosen: bool,
}

impl SharedArgs {
    /// The recipe of the command that is running, which studies the content folder with some edits.
    pub fn recipe(&self, unedited: &Content, studied: &Content) -> Recipe {
        Recipe::new(&typed_args(), &Recipe::origin_of(&self.content_folder()), unedited, studied)
    }
}

/// The arguments that the program was started with.
pub fn typed_args() -> Vec<String> {
    std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect()
}
