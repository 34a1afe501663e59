//! The steps that one click adds.

use serde_json::{Value, json};
use voidbreaker_engine::content::{Action, Content, FireMode, Step};

/// Each preset's name and the fields of its step. `damage` is that of one ordinary hit.
pub fn presets(damage: u32) -> [(&'static str, Value); 9] {
    let shot = json!({ "speed": 190, "life_secs": 5, "fan_step_radians": 0.25 });
    let single = json!({ "variant": "Single", "shot": shot });
    let shoot = |fire: &Value, directions: u32| json!({ "variant": "Shoot", "damage": damage, "fire": fire, "directions": directions });
    let step = |warning_secs: f64, action: Value| json!({ "wait_secs": 0.5, "warning_secs": warning_secs, "action": action });
    let with = |mut step: Value, field: &str, value: Value| {
        step[field] = value;
        step
    };
    let bomb = json!({ "variant": "Lob", "blast_radius": 80, "shot": { "speed": 500, "radius": 7, "life_secs": 1.4 } });
    let spiral = json!({ "times": 16, "every_secs": 0.1, "turn_radians": 0.15 });
    [
        ("Fan", step(0.5, shoot(&json!({ "variant": "Spread", "pellets": 5, "shot": shot }), 1))),
        ("Ring", step(0.5, shoot(&single, 16))),
        ("Spiral", with(step(0.5, shoot(&single, 3)), "repeat", spiral)),
        (
            "Beam",
            step(0.9, shoot(&json!({ "variant": "Beam", "range": 1200, "half_width": 14 }), 1)),
        ),
        ("Bomb", step(0.3, shoot(&bomb, 1))),
        (
            "Charge",
            with(
                step(0.9, json!({ "variant": "Charge", "speed": 620 })),
                "duration_secs",
                0.7.into(),
            ),
        ),
        ("Move", with(step(0.5, json!({ "variant": "Move" })), "duration_secs", 1.into())),
        (
            "Summon",
            step(
                0.5,
                json!({ "variant": "Summon", "count": 3, "distance": 80, "max_alive": 30, "rewarded_times": 4 }),
            ),
        ),
        (
            "Vanish",
            with(
                step(0.3, json!({ "variant": "Vanish", "distance": 280 })),
                "duration_secs",
                1.5.into(),
            ),
        ),
    ]
}

/// What a step is called in its lane.
pub fn step_name(step: &Step, written: &Value, content: &Content) -> String {
    match &step.action {
        Action::Shoot { fire: FireMode::Beam { .. }, .. } => "Beam".into(),
        Action::Shoot { fire: FireMode::Lob { .. }, .. } => "Bomb".into(),
        Action::Shoot { fire: FireMode::Nova { .. }, .. } => "Blast".into(),
        Action::Shoot { .. } if step.repeat.is_some_and(|repeat| repeat.turn_radians != 0.0) => {
            "Spiral".into()
        }
        Action::Shoot { directions: directions @ 2.., .. } => format!("Ring of {directions}"),
        Action::Shoot { fire: FireMode::Spread { pellets, .. }, .. } => format!("Fan of {pellets}"),
        Action::Play { pattern } => format!("Play {}", content.patterns.key(*pattern).id),
        Action::Summon { enemy, .. } => format!("Summon {}", content.enemies[*enemy].name),
        _ => written["action"]
            .as_str()
            .or(written["action"]["variant"].as_str())
            .unwrap_or_default()
            .into(),
    }
}
