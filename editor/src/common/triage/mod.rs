//! Many reports at once: what each says, what is likely to have caused it, and what a tester has
//! made of it. The Inbox panel and `replay triage` both show this.
//!
//! A report is learnt of in steps, each slower than the last: it is listed, skimmed, examined by
//! playing it, and on request re-run on today's data.

mod causes;
mod examination;
mod filter;
mod marks;
mod report;
mod rerunning;
mod thumbnail;
mod work;

pub use causes::{Cause, CauseGroup, CauseKind, Grouping};
pub use examination::Examination;
pub use filter::ReportFilter;
pub use marks::{InboxFile, MarkChange, ReportId, ReportMark};
pub use report::{ReportFile, Skim};
pub use rerunning::{RerunAnswer, RerunTally, answer, describe_rerun, ends_alike, rerun};
pub use thumbnail::{Blot, Thumbnail};
pub use work::{ReportNews, ReportTask, ReportWork};
