//! Writing a frame as puffin's files hold it.

use puffin::{FrameData, ScopeCollection};

/// Adds a frame to the bytes of a file. With `scopes` it names all of those, and otherwise only the
/// ones that were first met in it.
#[cfg(not(target_family = "wasm"))]
pub fn write_frame(
    frame: &FrameData,
    scopes: Option<&ScopeCollection>,
    bytes: &mut Vec<u8>,
) -> anyhow::Result<()> {
    frame.write_into(scopes, bytes)
}

/// Puffin leaves its own writer out of WebAssembly. This is the same layout, which it calls PFD4.
#[cfg(target_family = "wasm")]
pub fn write_frame(
    frame: &FrameData,
    scopes: Option<&ScopeCollection>,
    bytes: &mut Vec<u8>,
) -> anyhow::Result<()> {
    use bincode::Options as _;
    const LZ4: u8 = 1;

    let all_scopes = scopes.map(|scopes| Vec::from_iter(scopes.scopes_by_id().values().cloned()));
    let scopes = bincode::options().serialize(all_scopes.as_ref().unwrap_or(&frame.scope_delta))?;
    let meta = bincode::options().serialize(frame.meta())?;
    let streams = bincode::options().serialize(&frame.unpacked()?.thread_streams)?;
    let streams = lz4_flex::compress_prepend_size(&streams);
    bytes.extend(b"PFD4");
    for (part, mark) in [(meta, None), (streams, Some(LZ4)), (scopes, None)] {
        bytes.extend(u32::try_from(part.len())?.to_le_bytes().into_iter().chain(mark).chain(part));
    }
    Ok(())
}
