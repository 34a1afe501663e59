//! Times, as the profiler writes them.

/// Writes a time as `250.0 µs` or, from a millisecond up, as `1.25 ms`.
pub fn duration(nanos: f64) -> String {
    if nanos < 1e6 { format!("{:.1} µs", nanos / 1e3) } else { format!("{:.2} ms", nanos / 1e6) }
}
