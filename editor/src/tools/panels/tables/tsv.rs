//! Cells as the tab-separated text that spreadsheets copy and paste.

/// Spreadsheets take a cell that begins with this as text, whatever follows.
const TEXT_MARK: char = '\'';

/// Writes lines of cells, quoting those that need it.
pub fn write(lines: &[Vec<String>]) -> String {
    let mut writer =
        csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    for line in lines {
        writer.write_record(line).expect("memory takes any line");
    }
    let bytes = writer.into_inner().expect("memory takes any line");
    String::from_utf8(bytes).expect("the cells were text")
}

/// Reads lines of cells, with any line ends.
pub fn read(text: &str) -> Result<Vec<Vec<String>>, csv::Error> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut reader = csv::ReaderBuilder::new();
    let mut reader =
        reader.delimiter(b'\t').has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut lines, mut record) = (Vec::new(), csv::StringRecord::new());
    loop {
        // The reader skips blank lines, but in a single column each is an empty cell, and skipping
        // it would move all those below into the wrong rows.
        let unread = text.bytes().skip(reader.position().byte() as usize);
        lines.extend(unread.take_while(|&byte| byte == b'\n').map(|_| vec![String::new()]));
        if !reader.read_record(&mut record)? {
            break;
        }
        lines.push(record.iter().map(str::to_owned).collect());
    }
    if lines.iter().any(|line| line.len() > 1) {
        lines.retain(|line| *line != [""]);
    }
    Ok(lines)
}

/// A text as a cell, marked if a spreadsheet would take it for anything else.
pub fn marked(text: &str) -> String {
    if needs_mark(text) { format!("{TEXT_MARK}{text}") } else { text.into() }
}

/// The text that [`marked`] made a cell of, or `None` for an empty cell.
pub fn unmarked(cell: &str) -> Option<&str> {
    let text = cell.strip_prefix(TEXT_MARK).filter(|text| needs_mark(text));
    text.or(Some(cell).filter(|cell| !cell.is_empty()))
}

/// Whether a text could pass for a formula, a number, a date, a flag, a quoted cell or no text. Its
/// own leading marks are looked past, so that it can be told from a text that was given one.
fn needs_mark(text: &str) -> bool {
    let text = text.trim_start_matches(TEXT_MARK);
    let is_numeric = |letter: char| letter.is_ascii_digit() || " .,:/-+%$()eE".contains(letter);
    text.starts_with(['=', '+', '-', '@', '"'])
        || text.chars().next().is_none_or(char::is_whitespace)
        || text.chars().all(is_numeric) && text.contains(|letter: char| letter.is_ascii_digit())
        || ["true", "false"].iter().any(|flag| text.eq_ignore_ascii_case(flag))
}
