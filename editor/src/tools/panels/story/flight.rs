//! Starting a run near a scene.

use voidbreaker_engine::content::{Condition, Content, Id, Mode, Moment};
use voidbreaker_engine::dialogue::{Backstory, RunFacts};
use voidbreaker_engine::sim::{Setup, Start};

use crate::tools::panels::Command;

/// The command that starts a run shortly before a moment, under a history.
pub fn flight_to(
    content: &Content,
    mode: Id<Mode>,
    moment: Moment,
    mut backstory: Backstory,
) -> Command {
    // The writer has come for another scene, and need not sit through the opening.
    let opening = backstory.scene_for(content, &content.modes[mode], Moment::Start);
    if let Some(scene) = opening.filter(|_| moment != Moment::Start) {
        backstory.suppose(content, &Condition::Heard { scene }, true);
    }
    Command::StartWithBackstory(setup_near(content, mode, moment, &backstory.run), backstory.into())
}

fn setup_near(content: &Content, mode: Id<Mode>, moment: Moment, run: &RunFacts) -> Setup {
    let director = &content.directors[content.modes[mode].director];
    let at_wave = |wave| Start::at_wave(director, wave);
    let mut setup = Setup::new(&content.modes.reference(mode));
    setup.start = match moment {
        Moment::Start => Start::Beginning,
        Moment::WaveStart { wave } | Moment::WaveClear { wave } => at_wave(wave),
        Moment::BossPhase { boss, .. } | Moment::BossDeath { boss } => {
            Start::Boss(content.enemies.reference(boss))
        }
        Moment::Encounter { encounter } => {
            Start::Encounter(content.encounters.reference(encounter))
        }
        Moment::Won => at_wave(director.length() as u32),
        _ => at_wave(run.wave),
    };
    if let Moment::Page { map, .. } = moment {
        setup.map = Some(content.maps.reference(map));
    }
    (setup.character, setup.weapon) = (run.character.clone(), run.weapons.first().cloned());
    (setup.stages, setup.upgrades) =
        (Vec::from_iter(run.stage.clone()), run.cards.iter().cloned().collect());
    (setup.ladder, setup.is_invulnerable) = (run.ladder, true);
    setup
}
