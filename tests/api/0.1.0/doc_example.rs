//! The example in the documentation of release 0.1.0, in the `main` that rustdoc gives it.

use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::content::Source;
use voidbreaker_engine::sim::{Setup, Sim};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = Source::BuiltIn.load()?;
    let content = content.with_edits(&["story.weapons.pulse.damage=2".parse()?])?;
    let mut sim = Sim::new(content.into(), &Setup::new("story"))?;
    let mut bot = Bot::new(Style::Cautious);
    while sim.tick() < 600 {
        sim.step(bot.input(&sim));
    }
    assert!(sim.summary().kills > 0);
    Ok::<(), Box<dyn std::error::Error>>(())
}
