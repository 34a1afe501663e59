//! A part of a study, played on its own machine, and the parts put together again.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Batch, DEFAULT_TICK_LIMIT, Playstyle, RunResult, Series};
use crate::bot::{Skill, Style};
use crate::content::{Content, Path, Value};
use crate::math::Tick;
use crate::sim::Setup;

/// The version of a shard's JSON. Version 2 adds the version of the rules, any bot, whether the tick
/// limit was chosen, the edits, and studies other than a survey.
const FORMAT_VERSION: u32 = 2;

/// One of the parts that a study is split into. It parses from, and displays as, `2/8`, counted
/// from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct BatchPart {
    number: u32,
    count: u32,
}

impl BatchPart {
    /// The only part of a study that is not split: `1/1`.
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// This part's share of a batch's jobs. Jobs are dealt in turn, so parts take about equally
    /// long.
    pub fn jobs(self, batch: &Batch) -> impl Iterator<Item = (usize, u32)> + Send + use<> {
        let dealt = move |&(series, run): &(usize, u32)| {
            (series as u64 + u64::from(run)) % u64::from(self.count) + 1 == u64::from(self.number)
        };
        batch.jobs().filter(dealt)
    }

    /// This part's share of any list of work, which is dealt in turn.
    pub fn share_of<T>(self, all: Vec<T>) -> impl Iterator<Item = T> {
        all.into_iter().skip(self.number as usize - 1).step_by(self.count as usize)
    }
}

impl FromStr for BatchPart {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let numbers = text
            .split_once('/')
            .and_then(|(one, all)| Some((one.trim().parse().ok()?, all.trim().parse().ok()?)));
        let part = numbers.map(|(number, count)| Self { number, count });
        part.filter(|part| (1..=part.count).contains(&part.number)).ok_or_else(|| {
            ShardError(format!("expected I/N with I from 1 to N, such as 2/8, found `{text}`"))
        })
    }
}

impl TryFrom<String> for BatchPart {
    type Error = ShardError;

    fn try_from(text: String) -> Result<Self, ShardError> {
        text.parse()
    }
}

impl From<BatchPart> for String {
    fn from(part: BatchPart) -> Self {
        part.to_string()
    }
}

impl fmt::Display for BatchPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

/// Why a shard cannot be read, or some shards do not make a whole.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ShardError(String);

fn error(cause: impl ToString) -> ShardError {
    ShardError(cause.to_string())
}

/// Who played a shard's runs.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum PlayedBy {
    /// Version 1 had only these.
    Named(Style),
    Custom {
        custom: String,
    },
    BuiltIn(Playstyle),
}

/// All that the results depend on. Every shard carries it, so merging needs no data folder.
#[derive(Serialize, Deserialize)]
struct StudyInputs {
    build: String,
    /// Which study it is, in the words of whoever made the shard. It is `null` for a survey.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    study: Value,
    /// The version of the rules. The checksums of runs under different versions cannot be compared.
    #[serde(default = "first_rules_version")]
    rules_version: u16,
    setup: Setup,
    bot: PlayedBy,
    runs: u32,
    tick_limit: Tick,
    #[serde(default)]
    is_tick_limit_chosen: bool,
    content: Vec<(Path, Value)>,
}

fn first_rules_version() -> u16 {
    1
}

impl StudyInputs {
    fn expects_stops(&self) -> bool {
        self.is_tick_limit_chosen || self.tick_limit != DEFAULT_TICK_LIMIT
    }

    /// Names the first respect in which two shards' inputs differ, for an error message.
    fn difference(&self, other: &Self) -> Option<&'static str> {
        let aspects = [
            ("version of the program", self.build == other.build),
            ("version of the rules", self.rules_version == other.rules_version),
            ("command", self.study == other.study),
            ("setup or seed", self.setup == other.setup),
            ("bot", self.bot == other.bot),
            (
                "number of runs or ticks",
                (self.runs, self.tick_limit, self.expects_stops())
                    == (other.runs, other.tick_limit, other.expects_stops()),
            ),
            ("content", self.content == other.content),
        ];
        aspects.into_iter().find(|(_, is_same)| !is_same).map(|(aspect, _)| aspect)
    }
}

/// The results of one part of a study.
#[derive(Serialize, Deserialize)]
pub struct BatchShard {
    version: u32,
    shard: BatchPart,
    /// The runs that this part played, in one list for each series of the study.
    results: Vec<Vec<RunResult>>,
    /// The results of a study that keeps something else of its runs, in a form of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    findings: Vec<Value>,
    /// The edits that the content already has, for a report to name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<String>,
    question: StudyInputs,
}

impl BatchShard {
    /// Wraps the results of playing `part` of the survey of `base`. `runs` is the number of runs in
    /// each series over all parts.
    pub fn new(base: &Series, runs: u32, part: BatchPart, results: Vec<Vec<RunResult>>) -> Self {
        let question = StudyInputs {
            build: env!("CARGO_PKG_VERSION").into(),
            study: Value::Null,
            rules_version: base.start().rules().version,
            setup: base.setup().clone(),
            bot: match base.custom_bot() {
                Some(name) => PlayedBy::Custom { custom: name.into() },
                None => PlayedBy::BuiltIn(base.playstyle().clone()),
            },
            runs,
            tick_limit: base.tick_limit(),
            is_tick_limit_chosen: false,
            content: base.content().to_stored(),
        };
        Self {
            version: FORMAT_VERSION,
            shard: part,
            results,
            findings: Vec::new(),
            edits: Vec::new(),
            question,
        }
    }

    /// Makes this a shard of another study than a survey.
    #[must_use]
    pub fn of_study(mut self, study: Value, findings: Vec<Value>) -> Self {
        (self.question.study, self.findings) = (study, findings);
        self
    }

    /// Notes the edits that the content was given.
    #[must_use]
    pub fn with_edits(self, edits: Vec<String>) -> Self {
        Self { edits, ..self }
    }

    /// The study that was given to [`Self::of_study`], or else `null`.
    pub fn study(&self) -> &Value {
        &self.question.study
    }

    /// The findings that were given with it.
    pub fn findings(&self) -> &[Value] {
        &self.findings
    }

    /// The edits that were given to [`Self::with_edits`].
    pub fn edits(&self) -> &[String] {
        &self.edits
    }

    /// The number of runs over all parts.
    pub fn runs(&self) -> u32 {
        self.question.runs
    }

    /// Says whether someone chose the tick limit, even if they chose the default one.
    #[must_use]
    pub fn with_chosen_tick_limit(mut self, is_chosen: bool) -> Self {
        self.question.is_tick_limit_chosen = is_chosen;
        self
    }

    /// Whether the runs were meant to stop at their tick limit.
    pub fn expects_stops(&self) -> bool {
        self.question.expects_stops()
    }

    /// The shard as one line of JSON. It is all ASCII, since Windows PowerShell reads a program's
    /// output in the console's code page when it redirects it, and would garble anything else.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string(self).expect("a shard is plain data");
        let mut ascii = String::with_capacity(json.len());
        for unit in json.encode_utf16() {
            match u8::try_from(unit).ok().filter(u8::is_ascii) {
                Some(byte) => ascii.push(byte.into()),
                None => ascii += &format!("\\u{unit:04x}"),
            }
        }
        ascii
    }

    /// Reads the shards in a file, which may hold several one after another.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Self>, ShardError> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let read = |value: serde_json::Result<Value>| {
            let value =
                value.map_err(|cause| error(format!("this is not a whole shard: {cause}")))?;
            match value["version"].as_u64().filter(|_| value.get("shard").is_some()) {
                Some(version) if (1..=FORMAT_VERSION.into()).contains(&version) => {
                    serde_json::from_value(value).map_err(error)
                }
                Some(version) => Err(error(format!(
                    "this build reads shards up to version {FORMAT_VERSION}, not {version}"
                ))),
                None => Err(error("this is not the output of a command with `--shard`")),
            }
        };
        let shards: Vec<_> = serde_json::Deserializer::from_str(&text)
            .into_iter()
            .map(read)
            .collect::<Result<_, _>>()?;
        if shards.is_empty() { Err(error("the file is empty")) } else { Ok(shards) }
    }

    /// The series that the shards are a study of. Every part must be there once, in any order.
    pub fn base_of(shards: &[Self]) -> Result<Series, ShardError> {
        let first = shards.first().ok_or_else(|| error("there are no shards"))?;
        check_parts(first, shards)?;
        let StudyInputs { setup, bot, tick_limit, content, .. } = &first.question;
        let playstyle = match bot {
            PlayedBy::Named(style) => Skill::from(*style).into(),
            PlayedBy::BuiltIn(playstyle) => playstyle.clone(),
            PlayedBy::Custom { custom } => {
                return Err(error(format!(
                    "these shards were played by `{custom}`, and only a built-in bot's can be merged"
                )));
            }
        };
        let content = Content::from_stored(content.clone()).map_err(error)?;
        Series::played_as(content.into(), setup.clone(), playstyle, *tick_limit).map_err(error)
    }

    /// The results of each of the study's series, as one machine would have found them.
    pub fn results_of(shards: &[Self], all: &[Series]) -> Result<Vec<Vec<RunResult>>, ShardError> {
        let runs = shards.first().map_or(0, Self::runs);
        let gather = |(index, series): (usize, &Series)| {
            let found = shards.iter().filter_map(|shard| shard.results.get(index)).flatten();
            let by_seed: BTreeMap<_, _> = found.map(|run| (run.seed, run)).collect();
            let run = |seed| {
                let missing =
                    || error(format!("no shard has seed {seed} of `{}`", series.weapon_id()));
                by_seed.get(&seed).copied().cloned().ok_or_else(missing)
            };
            (0..runs).map(|number| series.seed_of(number)).map(run).collect()
        };
        all.iter().enumerate().map(gather).collect()
    }
}

/// Checks that all shards are of the same study, and that each part is there exactly once.
fn check_parts(first: &BatchShard, shards: &[BatchShard]) -> Result<(), ShardError> {
    let mut seen = std::collections::BTreeSet::new();
    for shard in shards {
        let split = (shard.shard.count != first.shard.count).then_some("number of shards");
        if let Some(aspect) = split.or(shard.question.difference(&first.question)) {
            return Err(error(format!(
                "shard {} was made with another {aspect} than shard {}",
                shard.shard, first.shard
            )));
        }
        if !seen.insert(shard.shard.number) {
            return Err(error(format!("shard {} is there twice", shard.shard)));
        }
    }
    match (1..=first.shard.count).find(|number| !seen.contains(number)) {
        Some(number) => {
            Err(error(format!("shard {} is missing", BatchPart { number, ..first.shard })))
        }
        None => Ok(()),
    }
}
