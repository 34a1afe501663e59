//! The steps that one click adds.

use serde_json::{Value, json};
use voidbreaker_engine::content::{Action, Content, FireMode, Step};

use crate::tools::panels::preview::editing::dragged_secs;

/// Each preset's name and the fields of its step. `damage` is that of one ordinary hit.
pub fn presets(damage: u32) -> [(&'static str, Value); 9] {
    let shot = json!({ "speed": 190, "life_secs": 5, "fan_step_radians": 0.25 });
    let single = json!({ "variant": "Single", "shot": shot });
    let fan = json!({ "variant": "Spread", "pellets": 5, "shot": shot });
    let beam = json!({ "variant": "Beam", "range": 1200, "half_width": 14 });
    let shell = json!({ "speed": 500, "radius": 7, "life_secs": 1.4 });
    let bomb = json!({ "variant": "Lob", "blast_radius": 80, "shot": shell });
    let summon = json!({
        "variant": "Summon",
        "count": 3,
        "distance": 80,
        "max_alive": 30,
        "rewarded_times": 4,
    });
    let shoot = |fire: &Value, directions: u32| {
        json!({
            "variant": "Shoot",
            "damage": damage,
            "fire": fire,
            "directions": directions,
        })
    };
    let mut spiral = new_step(0.5, shoot(&single, 3), 0.0);
    spiral["repeat"] = json!({ "times": 16, "every_secs": 0.1, "turn_radians": 0.15 });
    [
        ("Fan", new_step(0.5, shoot(&fan, 1), 0.0)),
        ("Ring", new_step(0.5, shoot(&single, 16), 0.0)),
        ("Spiral", spiral),
        ("Beam", new_step(0.9, shoot(&beam, 1), 0.0)),
        ("Bomb", new_step(0.3, shoot(&bomb, 1), 0.0)),
        ("Charge", new_step(0.9, json!({ "variant": "Charge", "speed": 620 }), 0.7)),
        ("Move", new_step(0.5, json!({ "variant": "Move" }), 1.0)),
        ("Summon", new_step(0.5, summon, 0.0)),
        ("Vanish", new_step(0.3, json!({ "variant": "Vanish", "distance": 280 }), 1.5)),
    ]
}

/// The fields of a step that follows the one before after a short wait.
pub fn new_step(warning_secs: f32, action: Value, duration_secs: f32) -> Value {
    json!({
        "wait_secs": 0.5,
        "warning_secs": dragged_secs(warning_secs),
        "action": action,
        "duration_secs": dragged_secs(duration_secs),
    })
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
