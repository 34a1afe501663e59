//! What the keys of the machine's keyboard type.

use egui::Key;

/// The keys whose marks differ between layouts, in the rows of a US keyboard, each row with the X11
/// code of its first key. The digits are left out: every layout marks them, if not always first.
#[rustfmt::skip]
const ROWS: [(u8, &[Key]); 6] = {
    use Key::*;
    [
        (20, &[Minus, Equals]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, OpenBracket, CloseBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Quote, Backtick]),
        (51, &[Backslash]),
        (52, &[Z, X, C, V, B, N, M, Comma, Period, Slash]),
        (94, &[IntlBackslash]),
    ]
};

/// Whether the key at this position is marked differently in different layouts.
pub fn varies_with_layout(position: Key) -> bool {
    ROWS.iter().any(|(_, keys)| keys.contains(&position))
}

/// What each key that [varies](varies_with_layout) types. It is empty unless an X server can be
/// asked, since winit does not tell of a layout until a key is pressed.
pub fn layout() -> Vec<(Key, char)> {
    cfg_select! {
        target_os = "linux" => x11_layout().unwrap_or_default(),
        _ => Vec::new(),
    }
}

#[cfg(target_os = "linux")]
fn x11_layout() -> anyhow::Result<Vec<(Key, char)>> {
    use x11rb::protocol::xproto::ConnectionExt as _;

    let (server, _) = x11rb::connect(None)?;
    let mut layout = Vec::new();
    for (first_code, keys) in ROWS {
        let row = server.get_keyboard_mapping(first_code, keys.len() as u8)?.reply()?;
        // The first symbol of each key is the one that it types with no modifier.
        let symbols = row.keysyms.iter().step_by(row.keysyms_per_keycode.max(1).into());
        let typed = symbols.map(|&symbol| xkeysym::Keysym::new(symbol).key_char());
        layout.extend(keys.iter().zip(typed).filter_map(|(&key, typed)| Some((key, typed?))));
    }
    Ok(layout)
}
