//! Fitting the toolbar's choices to the content as it is now.

use std::sync::Arc;

use anyhow::Context as _;
use voidbreaker_engine::balance::{DEFAULT_TICK_LIMIT, Series};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::sim::Setup;

/// Returns a series for as much of the setup as the content can still play. It drops the weapon
/// first, then everything but the mode, and last tries the other modes.
pub(super) fn nearest_choices(
    content: &Arc<Content>,
    setup: &Setup,
    style: Style,
) -> anyhow::Result<Series> {
    let mut unarmed = setup.clone();
    unarmed.weapon = None;
    let modes = content.modes.iter().map(|(id, _)| Setup::new(&content.modes.key(id).reference()));
    let mut setups = [setup.clone(), unarmed, Setup::new(&setup.mode)].into_iter().chain(modes);
    setups
        .find_map(|candidate| {
            Series::new(Arc::clone(content), candidate, style, DEFAULT_TICK_LIMIT).ok()
        })
        .context("no mode can be played")
}
