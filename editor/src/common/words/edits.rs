//! Fields and changes of the content.

use voidbreaker_engine::content::{Change, Edit};

use super::text::{capitalised, one_line};

/// Makes a label of a field's name, as `Fan step` of `fan_step_radians`. The unit is left out, since
/// it is shown beside the value.
pub fn field_label(name: &str) -> String {
    let name = ["_secs", "_radians", "_cores", "_gold"]
        .iter()
        .find_map(|unit| name.strip_suffix(unit))
        .unwrap_or(name);
    capitalised(&name.replace('_', " "))
}

/// An edit's value, short enough for a button.
pub fn brief(edit: &Edit) -> String {
    const MOST_CHARS: usize = 28;
    if edit.is_removal() { "no such row".into() } else { one_line(&edit.ron, MOST_CHARS) }
}

/// One way in which today's data differs from a replay's.
pub fn difference_in_data(change: &Change) -> String {
    match &change.edit.path {
        path if change.is_addition() => format!("{path} is new"),
        path if change.edit.is_removal() => format!("{path} is gone"),
        path => format!("{path} was {}, and is {}", brief(&change.reverse()), brief(&change.edit)),
    }
}
