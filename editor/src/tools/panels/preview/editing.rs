//! Turning what a hand does into edits of a row as it is written.

use voidbreaker_engine::content::{Content, Edit, Path, Shape, Value};

/// Times are dragged in steps of a twentieth of a second.
const STEPS_PER_SEC: f64 = 20.0;

/// The items of the list at a path, as they are written.
pub fn items_at(content: &Content, path: &Path) -> Vec<Value> {
    content.get(path).ok().and_then(|(_, list)| list.as_array().cloned()).unwrap_or_default()
}

/// The edit that sets the value at a path, which must exist.
pub fn setting(content: &Content, path: &Path, value: impl Into<Value>) -> Edit {
    let ron = content.get(path).map(|(shape, _)| shape.to_ron(&value.into()));
    Edit { path: path.clone(), ron: ron.unwrap_or_default() }
}

/// A new item for the list at a path: `part`, with a start for each field that it leaves out.
pub fn new_item(content: &Content, list: &Path, part: &Value) -> Value {
    let Ok((Shape::List(item), _)) = content.get(list) else { return Value::Null };
    let name_of = |kind| {
        content.references_from(list.steps()[0], kind).into_iter().next().unwrap_or_default()
    };
    item.completed(part, &name_of)
}

/// The edit that changes the list at a path.
pub fn changing_list(content: &Content, list: &Path, change: impl FnOnce(&mut Vec<Value>)) -> Edit {
    let mut items = items_at(content, list);
    change(&mut items);
    setting(content, list, items)
}

/// The edit that adds [a new item](new_item) to the end of a list.
pub fn appending(content: &Content, list: &Path, part: &Value) -> Edit {
    changing_list(content, list, |items| items.push(new_item(content, list, part)))
}

/// A number as a person would write it: the nearest of so many steps to 1, with no needless `.0`.
pub fn rounded(number: f32, steps_per_one: f64) -> Value {
    let number = (f64::from(number) * steps_per_one).round() / steps_per_one;
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

/// A time that has been dragged, which is never below 0 or above the limit of an hour.
pub fn dragged_secs(secs: f32) -> Value {
    rounded(secs.clamp(0.0, 3600.0), STEPS_PER_SEC)
}

/// Takes an item out of a list, and puts it back at another index.
pub fn move_item(items: &mut Vec<Value>, from: usize, to: usize) {
    let item = items.remove(from);
    items.insert(to, item);
}
