//! The seeds of a daily mode, which are dates written as YYYYMMDD.

use time::{Date, Month};
use voidbreaker_engine::content::Loadout;
use voidbreaker_engine::sim::Sim;

use crate::platform::clock;

/// The seed of the date in UTC, so that the day turns at once for everyone.
pub fn todays_seed() -> u64 {
    let date = clock::now_utc().date();
    u64::from(date.year().unsigned_abs()) * 10_000
        + u64::from(u8::from(date.month())) * 100
        + u64::from(date.day())
}

/// Says so if a run of a daily mode has a seed that no player will ever get.
pub fn seed_warning(sim: &Sim) -> Option<String> {
    let (mode, seed) = (sim.rules().mode, sim.rules().seed);
    (matches!(mode.loadout, Loadout::Daily { .. }) && date_of(seed).is_none()).then(|| {
        format!("seed {seed} is not a date as YYYYMMDD, so this is no day's {}", mode.name)
    })
}

fn date_of(seed: u64) -> Option<Date> {
    let year = i32::try_from(seed / 10_000).ok().filter(|&year| year >= 1000)?;
    let month = Month::try_from((seed / 100 % 100) as u8).ok()?;
    Date::from_calendar_date(year, month, (seed % 100) as u8).ok()
}

#[test]
fn only_real_dates_are_dates() {
    assert!([todays_seed(), 20261231, 20280229].into_iter().all(|seed| date_of(seed).is_some()));
    let others = [0, 1, 101, 261231, 20261399, 20260229, 20261200, 202612311, u64::MAX];
    assert_eq!(others.into_iter().find_map(date_of), None);
}
