//! Tables as CSV, for scripts and for spreadsheets.

use serde_json::Value;
use voidbreaker_engine::files::Output;

/// What the names of the editor's tables end in.
pub const FILE_EXTENSION: &str = "csv";
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Where a table goes.
pub struct CsvFile {
    pub output: Output,
    /// Spreadsheets garble accents in a file that has no mark, and many scripts trip over one.
    pub has_byte_order_mark: bool,
}

impl CsvFile {
    /// Writes a line for each JSON object. A field whose name ends in `interval` takes two columns,
    /// for its low and high ends.
    pub fn write(&self, objects: &[Value]) -> anyhow::Result<()> {
        self.write_or_headings(objects, &[])
    }

    /// Like [`Self::write`], for a table that may have no lines. It then has these headings alone,
    /// since many readers refuse an empty file.
    pub fn write_or_headings(&self, objects: &[Value], headings: &[&str]) -> anyhow::Result<()> {
        let start = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { "" };
        let mut writer = csv::Writer::from_writer(Vec::from(start));
        if objects.is_empty() && !headings.is_empty() {
            writer.write_record(headings)?;
        }
        for (line, object) in objects.iter().enumerate() {
            let cells =
                object.as_object().into_iter().flatten().flat_map(|(name, value)| {
                    match name.ends_with("interval") {
                        true => vec![
                            (format!("{name}_low"), cell(&value[0])),
                            (format!("{name}_high"), cell(&value[1])),
                        ],
                        false => vec![(name.clone(), cell(value))],
                    }
                });
            let (names, cells): (Vec<_>, Vec<_>) = cells.unzip();
            if line == 0 {
                writer.write_record(names)?;
            }
            writer.write_record(cells)?;
        }
        Ok(self.output.write(&writer.into_inner()?)?)
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet would run a name that looks like a formula.
        Value::String(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
