//! Numbers that are not finite.

use crate::replay::{Fault, FaultKind};
use crate::sim::{FieldValue, Sim, Subsystem};

/// The fault of a subsystem that has a number which is not finite. It names the field if the
/// Inspector shows that.
pub(super) fn fault(sim: &Sim, subsystem: Subsystem) -> Fault {
    let named = sim.entities().into_iter().find_map(|entity| {
        let (field, value) =
            sim.inspect(entity)?.into_iter().find(|(_, value)| !is_finite(value))?;
        Some(format!("the {field} of {entity} is {value}"))
    });
    let detail =
        named.unwrap_or_else(|| "it is in a field that the Inspector does not show".into());
    Fault { kind: FaultKind::NotFinite, tick: sim.tick(), subject: subsystem.to_string(), detail }
}

fn is_finite(value: &FieldValue) -> bool {
    match value {
        FieldValue::Number(number) => number.is_finite(),
        FieldValue::Vector(vector) => vector.is_finite(),
        FieldValue::Text(_) => true,
    }
}
