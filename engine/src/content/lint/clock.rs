//! Onslaughts, bands and hordes that send nobody.

use super::linter::{Subject, Warnings};
use super::usage::Setting;
use crate::content::{Band, BandEntry, Director};

pub(super) fn idle_onslaught(_: &Subject, director: &Director, warnings: &mut Warnings) {
    let Director::Onslaught(onslaught) = director else { return };
    if onslaught.bands.is_empty() {
        warnings.add_if(
            onslaught.bosses.is_empty() && onslaught.route.is_empty(),
            "bands",
            "nobody ever comes; name a band",
        );
    } else {
        let is_still = onslaught.pace.iter().all(|point| point.per_sec == 0.0);
        warnings.add_if(is_still, "pace", "the bands send nobody; add a `per_sec` above 0");
        warnings.add_if_zero(onslaught.max_alive, "max_alive", "the bands send nobody");
    }
    for (index, boss) in onslaught.bosses.iter().enumerate() {
        let length_secs = onslaught.length_secs;
        let cause = format_args!("the run is over at {length_secs} s, before the boss; lower it");
        warnings.add_if(boss.at_secs >= length_secs, format_args!("bosses.{index}.at_secs"), cause);
    }
}

pub(super) fn idle_band(subject: &Subject, band: &Band, warnings: &mut Warnings) {
    warnings.add_if_zero(band.share, "share", "the band sends nobody");
    let is_empty = band.until_secs.is_some_and(|until_secs| until_secs <= band.from_secs);
    warnings.add_if(is_empty, "until_secs", "the band ends before it begins; raise it");
    let has_time = |setting: &Setting| match setting.director {
        Director::Onslaught(onslaught) => band.from_secs < onslaught.length_secs,
        _ => true,
    };
    let cause = "the run is over before the band begins; lower it";
    warnings.add_if(subject.never(has_time), "from_secs", cause);
    idle_mix(&band.mix, warnings);
}

pub(super) fn idle_horde(_: &Subject, director: &Director, warnings: &mut Warnings) {
    if let Director::Horde(horde) = director
        && horde.enemies > 0
    {
        idle_mix(&horde.mix, warnings);
    }
}

fn idle_mix(mix: &[BandEntry], warnings: &mut Warnings) {
    warnings.add_if(mix.is_empty(), "mix", "with no entries nobody comes; add one");
    for (index, entry) in mix.iter().enumerate() {
        let field = format_args!("mix.{index}.weight");
        warnings.add_if_zero(entry.weight, field, "this enemy is never drawn");
    }
}
