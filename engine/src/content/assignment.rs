//! Edits as a person types them, with wildcards and arithmetic.

use std::str::FromStr;

use super::arithmetic::Arithmetic;
use super::draft::Draft;
use super::parse::parse;
use super::wildcard::{WILDCARD, has_wildcard};
use super::{Content, Edit, Path, Problem, Problems};

/// A request that stands for any number of [`Edit`]s. It parses from `PATH=VALUE`, `PATH*=NUMBER`
/// or `PATH+=NUMBER`.
///
/// What it does depends on the content, so only the edits that it expands into are ever stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// The values to change. A step of `*` stands for every folder, file, row or list item that
    /// has the rest of the path.
    pub path: Path,
    /// What becomes of each of them.
    pub operation: Operation,
}

/// What an [`Assignment`] does to a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    /// Replaces it with this RON text.
    Set(String),
    /// Works out a new number from the present one.
    Calculate(Arithmetic),
}

impl FromStr for Assignment {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let Edit { path, ron } = text.parse()?;
        let (target, arithmetic): (_, fn(f64) -> Arithmetic) =
            match (path.as_str().strip_suffix('*'), path.as_str().strip_suffix('+')) {
                // In `list.*=1` the star is a whole step, and so no operator.
                (Some(target), _) if path.steps().last() != Some(&WILDCARD) => {
                    (Path::from(target), Arithmetic::Multiply)
                }
                (_, Some(target)) => (Path::from(target), Arithmetic::Add),
                _ => return Ok(Self { path, operation: Operation::Set(ron) }),
            };
        let operand = parse(&ron).map_err(|error| error.cause).and_then(|node| {
            node.to_value().as_f64().ok_or_else(|| "`*=` and `+=` take a finite number".into())
        });
        let operand = operand
            .map_err(|cause| Problem::at(&target, format!("cannot read `{ron:.60}`: {cause}")))?;
        Ok(Self { path: target, operation: Operation::Calculate(arithmetic(operand)) })
    }
}

impl Content {
    /// The edits that the assignments stand for. Each assignment sees what the earlier ones did.
    /// Whether the result is valid shows when the edits are made.
    #[doc(hidden)]
    pub fn expand(&self, assignments: &[Assignment]) -> Result<Vec<Edit>, Problems> {
        let (mut draft, mut edits) = (Draft::of(self), Vec::new());
        for assignment in assignments {
            edits.extend(draft.assign(assignment)?);
        }
        Ok(edits)
    }

    /// This content with the assignments made in order. Either all are valid, or none is made.
    #[doc(hidden)]
    pub fn with_assignments(&self, assignments: &[Assignment]) -> Result<Self, Problems> {
        let mut draft = Draft::of(self);
        assignments.iter().try_for_each(|assignment| draft.assign(assignment).map(drop))?;
        draft.validate()
    }
}

impl Draft<'_> {
    /// Makes the edits that an assignment stands for, and returns them.
    pub fn assign(&mut self, assignment: &Assignment) -> Result<Vec<Edit>, Problems> {
        let edit_at = |path: Path| {
            let ron = match &assignment.operation {
                Operation::Set(ron) => ron.clone(),
                Operation::Calculate(arithmetic) => self.calculate(&path, *arithmetic)?,
            };
            Ok(Edit { path, ron })
        };
        let edits = self.targets(assignment)?.into_iter().map(edit_at);
        let edits = edits.collect::<Result<Vec<_>, Problem>>()?;
        edits.iter().try_for_each(|edit| self.apply(edit))?;
        Ok(edits)
    }

    fn targets(&self, Assignment { path, operation }: &Assignment) -> Result<Vec<Path>, Problem> {
        if !has_wildcard(path) {
            return Ok(vec![path.clone()]);
        }
        let mut targets = self.paths_matching(path)?;
        if matches!(operation, Operation::Calculate(_)) {
            // A row whose optional number is `None` does not have that number.
            targets.retain(|target| self.get(target).is_ok_and(|(_, value)| !value.is_null()));
            if targets.is_empty() {
                return Err(Problem::at(path, "nothing matches: every such value is None"));
            }
        }
        Ok(targets)
    }

    /// The result of arithmetic on the number at `path`, as RON text.
    fn calculate(&self, path: &Path, arithmetic: Arithmetic) -> Result<String, Problem> {
        let (shape, value) = self.get(path)?;
        let (quantity, old) = shape.quantity().zip(value.as_f64()).ok_or_else(|| {
            let found = shape.to_ron(value);
            Problem::at(path, format!("arithmetic needs a number, and this is {found:.60}"))
        })?;
        let new = arithmetic.result(old, quantity.whole);
        new.map(|new| new.to_string()).ok_or_else(|| Problem::at(path, "the result is too large"))
    }
}
