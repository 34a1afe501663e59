//! Feeds the replay reader anything, and plays whatever it accepts. See `docs/testing.md`.

#![no_main]

use voidbreaker_engine::replay::Replay;
use voidbreaker_engine::stress::frame_replay;

/// Parts an input into chunks. They are compressed and hashed here, since a fuzzer could never get
/// a change past the hashes by itself.
const SEPARATOR: &[u8] = b"\n--\n";
/// Valid content can be slow, so only the beginning of a run is played.
const MOST_TICKS: u32 = 130;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let bytes =
        if input.starts_with(b"VB") { input.to_vec() } else { frame_replay(&chunks(input)) };
    if let Ok(replay) = Replay::from_bytes(&bytes) {
        let mut verification = voidbreaker_engine::replay::Verification::of(&replay);
        while verification.sim().tick() < MOST_TICKS && verification.advance().is_none() {}
        let again = Replay::from_bytes(&replay.to_bytes()).expect("what was read can be stored");
        assert_eq!(again.ticks(), replay.ticks());
    }
});

fn chunks(mut input: &[u8]) -> Vec<&[u8]> {
    let mut chunks = Vec::new();
    while let Some(end) = input.windows(SEPARATOR.len()).position(|bytes| bytes == SEPARATOR) {
        chunks.push(&input[..end]);
        input = &input[end + SEPARATOR.len()..];
    }
    chunks.push(input);
    chunks
}
