//! Keeping the screen on. A desktop does not count a gamepad, or watching, as someone being there.

#![expect(
    clippy::disallowed_methods,
    reason = "a desktop may be slow to answer, and no frame waits"
)]

use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

/// How long one nudge keeps the screen on, at least. No desktop blanks it sooner than this.
const LEASE: Duration = Duration::from_secs(10);

/// Keeps the screen on for as long as it is nudged.
pub struct ScreenWaker(SyncSender<()>);

impl ScreenWaker {
    pub fn start() -> Option<Self> {
        let (nudge, nudges) = mpsc::sync_channel(1);
        let keep_awake = move || {
            while nudges.recv().is_ok() {
                let hold = system::WakeHold::take();
                loop {
                    hold.renew();
                    thread::sleep(LEASE);
                    if nudges.try_recv().is_err() {
                        break;
                    }
                }
            }
        };
        let thread = thread::Builder::new().name("screen waker".into()).spawn(keep_awake);
        thread.inspect_err(|error| log::warn!("The screen may blank in play: {error}")).ok()?;
        Some(Self(nudge))
    }

    /// Says that someone is there. It is cheap enough for every frame.
    pub fn nudge(&self) {
        // If a nudge is waiting already, that one will do.
        _ = self.0.try_send(());
    }
}

#[cfg(target_os = "linux")]
mod system {
    use x11rb::protocol::xproto::{ConnectionExt as _, ScreenSaver};
    use x11rb::rust_connection::RustConnection;

    /// A desktop is asked over D-Bus, and a bare X server directly. Either may be missing.
    pub struct WakeHold {
        /// A desktop ends an inhibition when the connection that asked for it closes.
        _desktop: Option<zbus::Connection>,
        x_server: Option<RustConnection>,
    }

    impl WakeHold {
        pub fn take() -> Self {
            let _desktop = futures_lite::future::block_on(inhibit()).ok();
            Self { _desktop, x_server: x11rb::connect(None).ok().map(|(server, _)| server) }
        }

        pub fn renew(&self) {
            // If the server has gone, so has the screen.
            _ = self
                .x_server
                .as_ref()
                .map(|server| server.force_screen_saver(ScreenSaver::RESET)?.check());
        }
    }

    async fn inhibit() -> zbus::Result<zbus::Connection> {
        let (name, path) = (Some("org.freedesktop.ScreenSaver"), "/org/freedesktop/ScreenSaver");
        let bus = zbus::Connection::session().await?;
        bus.call_method(name, path, name, "Inhibit", &("Void Breaker", "Playing")).await?;
        Ok(bus)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    /// Windows ties this to the thread that took it.
    pub struct WakeHold {
        #[cfg(any(target_os = "windows", target_os = "macos"))]
        _display: Option<keepawake::KeepAwake>,
    }

    impl WakeHold {
        pub fn take() -> Self {
            Self {
                #[cfg(any(target_os = "windows", target_os = "macos"))]
                _display: keepawake::Builder::default()
                    .display(true)
                    .reason("Playing")
                    .create()
                    .ok(),
            }
        }

        /// The hold lasts until it is dropped.
        pub fn renew(&self) {}
    }
}
