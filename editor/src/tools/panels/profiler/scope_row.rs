//! The figures of each scope over some frames.

use std::collections::BTreeMap;

use crate::common::calls::CallProfile;

/// The figures of one scope. Each time is the sum of its calls within one frame, on all threads.
#[derive(Clone, Default)]
pub struct ScopeRow {
    pub name: String,
    /// The mean number of calls in a frame.
    pub calls: f64,
    pub median_nanos: f64,
    pub worst_nanos: f64,
    /// The median in the capture that this one is compared with.
    pub before_nanos: f64,
}

impl ScopeRow {
    /// A row for each scope of some frames.
    pub fn all_of(frames: &[&CallProfile]) -> Vec<Self> {
        let mut scopes: BTreeMap<&str, (usize, Vec<f64>)> = BTreeMap::new();
        for (number, frame) in frames.iter().enumerate() {
            frame.walk(&mut |call| {
                let (calls, nanos) =
                    scopes.entry(&call.name).or_insert_with(|| (0, vec![0.0; frames.len()]));
                *calls += 1;
                nanos[number] += call.nanos;
            });
        }
        let row = |(name, (calls, mut nanos)): (&str, (usize, Vec<f64>))| Self {
            name: name.into(),
            calls: calls as f64 / frames.len() as f64,
            median_nanos: median_by(&mut nanos, |&nanos| nanos).copied().unwrap_or(0.0),
            worst_nanos: nanos.into_iter().fold(0.0, f64::max),
            before_nanos: 0.0,
        };
        scopes.into_iter().map(row).collect()
    }

    /// A row for each scope of either capture, with the figures of the second.
    pub fn compared(before: &[Self], after: &[Self]) -> Vec<Self> {
        let mut rows = BTreeMap::from_iter(after.iter().map(|row| (&row.name, row.clone())));
        for Self { name, median_nanos, .. } in before {
            let blank = || Self { name: name.clone(), ..Self::default() };
            rows.entry(name).or_insert_with(blank).before_nanos = *median_nanos;
        }
        rows.into_values().collect()
    }
}

/// The item of the middle time. Of two in the middle it is the quicker, as in `bench`.
pub fn median_by<T>(items: &mut [T], nanos: impl Fn(&T) -> f64) -> Option<&T> {
    items.sort_by(|a, b| nanos(a).total_cmp(&nanos(b)));
    items.get(items.len().checked_sub(1)? / 2)
}
