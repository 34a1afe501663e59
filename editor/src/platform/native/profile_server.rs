//! Letting `puffin_viewer` connect.

use std::net::Ipv4Addr;

use anyhow::Context as _;

/// Serves the calling thread's frames to `puffin_viewer`, on loopback only, until it is dropped.
pub fn serve(port: u16) -> anyhow::Result<puffin_http::Server> {
    let address = format!("{}:{port}", Ipv4Addr::LOCALHOST);
    let server =
        puffin_http::Server::new(&address).with_context(|| format!("cannot serve on {address}"))?;
    voidbreaker_engine::profiling::profile_this_thread();
    crate::platform::terminal::print_message(format!(
        "Serving the profile: puffin_viewer --url {address}"
    ));
    Ok(server)
}
