//! Telling which items of a list became which, so that each keeps its place and its comments.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Value;

/// Replacing an item costs at most 1, and so always less than removing it and adding another.
const COST_OF_ADDING_OR_REMOVING: f32 = 0.51;
/// A text is mostly a name or an id, which says more of what an item is than a number does.
const WEIGHT_OF_TEXT: usize = 3;

/// The indices of the items of `old` that live on, each with its index in `new`. They are in order,
/// and chosen so that as little as possible changes.
pub(super) fn align(old: &[Value], new: &[Value]) -> Vec<(usize, usize)> {
    let [old, new] = [old, new].map(|items| Vec::from_iter(items.iter().map(Leaves::of)));
    // Most edits touch a few neighbouring items, and only that stretch needs searching.
    let head = old.iter().zip(&new).take_while(|(one, other)| one == other).count();
    let from_end = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = from_end.take_while(|(one, other)| one == other).count();
    let (old_end, new_end) = (old.len() - tail, new.len() - tail);

    let middle = cheapest_pairs(&old[head..old_end], &new[head..new_end]).into_iter();
    let middle = middle.map(|(from, to)| (head + from, head + to));
    (0..head).zip(0..head).chain(middle).chain((old_end..old.len()).zip(new_end..)).collect()
}

/// Finds the pairs as an edit distance does. The limit on a list's length bounds the table.
fn cheapest_pairs(old: &[Leaves], new: &[Leaves]) -> Vec<(usize, usize)> {
    // `costs[from][to]` is the least cost of turning the first `from` old items into the first `to`
    // new ones.
    let mut costs = vec![vec![0.0_f32; new.len() + 1]; old.len() + 1];
    let paired = |costs: &[Vec<f32>], from: usize, to: usize| {
        costs[from - 1][to - 1] + old[from - 1].distance(&new[to - 1])
    };
    for from in 0..=old.len() {
        for to in 0..=new.len() {
            costs[from][to] = if from == 0 || to == 0 {
                (from + to) as f32 * COST_OF_ADDING_OR_REMOVING
            } else {
                let unpaired = costs[from - 1][to].min(costs[from][to - 1]);
                paired(&costs, from, to).min(unpaired + COST_OF_ADDING_OR_REMOVING)
            };
        }
    }

    let (mut from, mut to, mut pairs) = (old.len(), new.len(), Vec::new());
    while from > 0 && to > 0 {
        if costs[from][to] == paired(&costs, from, to) {
            (from, to) = (from - 1, to - 1);
            pairs.push((from, to));
        } else if costs[from - 1][to] <= costs[from][to - 1] {
            from -= 1;
        } else {
            to -= 1;
        }
    }
    pairs.reverse();
    pairs
}

/// A hash of each number, flag and text in a value, together with its path. They are sorted.
#[derive(PartialEq)]
struct Leaves(Vec<u64>);

impl Leaves {
    fn of(value: &Value) -> Self {
        let mut leaves = Self(Vec::new());
        leaves.add(value, 0);
        leaves.0.sort_unstable();
        leaves
    }

    fn add(&mut self, value: &Value, path_hash: u64) {
        let hash = |bytes: &[u8]| xxh3_64_with_seed(bytes, path_hash);
        match value {
            Value::Null => self.0.push(path_hash),
            Value::Bool(flag) => self.0.push(hash(&[u8::from(*flag)])),
            Value::Number(_) => self.0.extend(value.as_f64().map(|real| hash(&real.to_le_bytes()))),
            Value::String(text) => self.0.extend([hash(text.as_bytes()); WEIGHT_OF_TEXT]),
            Value::Array(items) => {
                (0_u32..).zip(items).for_each(|(at, item)| self.add(item, hash(&at.to_le_bytes())));
            }
            Value::Object(members) => {
                members.iter().for_each(|(name, member)| self.add(member, hash(name.as_bytes())));
            }
        }
    }

    /// The share of the leaves of two values that only one of them has.
    fn distance(&self, other: &Self) -> f32 {
        let (mut own, mut others, mut shared) = (0, 0, 0);
        while let (Some(one), Some(another)) = (self.0.get(own), other.0.get(others)) {
            shared += usize::from(one == another);
            own += usize::from(one <= another);
            others += usize::from(another <= one);
        }
        1.0 - (2 * shared) as f32 / (self.0.len() + other.0.len()).max(1) as f32
    }
}
