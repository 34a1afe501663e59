//! Figures: their distances, their poses, what drives those, and their limits.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use proptest::prelude::*;

use super::support::*;
use crate::bot::{Bot, Style};
use crate::content::{Content, Figure};
use crate::figures::{FigureField, Stance, Stock, distance_field};
use crate::math::Vec2;
use crate::sim::{Setup, Sim, Start};
use crate::world::{Input, WindUp};

/// The tests' content with a figure `trial` of these parts.
fn with_parts(parts: &str) -> Arc<Content> {
    content(&[&format!("common.figures.trial=(parts: [{parts}])")])
}

fn trial(content: &Content) -> &Figure {
    &content.figures[content.find("common", "trial").unwrap()]
}

/// The distances from a point to some shapes, as near as a fine grid has them.
fn distances(shapes: &str, point: [f32; 2]) -> FigureField {
    const SIDE: usize = 201;
    let content = with_parts(&format!("(shapes: [{shapes}])"));
    let drawing = &trial(&content).parts[0].shapes;
    let cell = (0.5 + 0.5 * Vec2::from(point) / drawing.half_size()) * SIDE as f32;
    distance_field(drawing, [SIDE; 2])[cell.y as usize * SIDE + cell.x as usize]
}

#[test]
fn each_form_is_where_its_row_says() {
    let cases = [
        ("Circle(radius: 1)", [0.0, 0.0], -1.0),
        ("Oval(width: 2, height: 1)", [0.0, 0.3], -0.2),
        ("Box(width: 2, height: 1)", [0.9, 0.0], -0.1),
        ("Box(width: 2, height: 2, rounding: 1)", [1.0, 1.0], 0.414),
        ("Polygon(sides: 3, radius: 1)", [0.0, 0.7], 0.2),
        ("Polygon(sides: 3, radius: 1)", [0.0, -1.0], 0.0),
        ("Star(tips: 4, radius: 1, inner_radius: 0.2)", [0.141, 0.141], 0.0),
        ("Arc(radius: 1, radians: 3)", [0.0, -1.0], -0.05),
        ("Arc(radius: 1, radians: 3)", [0.0, 0.0], 0.95),
        (r#"Path(data: "m -1 -1 h 2 v 2 h -2 z M -.5 -.5 H .5 V .5 H -.5 Z")"#, [0.0, 0.0], 0.5),
        (r#"Path(data: "M0 0h24v12H0z", view_size: Some(24))"#, [0.0, -0.5], -0.5),
        (r#"Path(data: "M -1 0 Q 0 -2 1 0")"#, [0.0, -1.0], -0.05),
        (r#"Path(data: "M -1 0 A 1 1 0 0 1 1 0 Z")"#, [0.0, -0.7], -0.3),
    ];
    for (form, point, wanted) in cases {
        let found = distances(&format!("(form: {form})"), point).body;
        assert!((found - wanted).abs() < 0.015, "{form} at {point:?}: {found}");
    }
}

#[test]
fn shapes_are_painted_in_order_with_their_copies_and_mirror_images() {
    let (disc, hole) = ("(form: Circle(radius: 1))", "(form: Circle(radius: 0.5), paint: Cut)");
    assert_near(distances(&format!("{disc}, {hole}"), [0.0, 0.0]).body, 0.5, 0.01);
    assert_near(distances(&format!("{hole}, {disc}"), [0.0, 0.0]).body, -1.0, 0.01);
    let rim = distances("(form: Circle(radius: 1), paint: Line, thickness: 0.2)", [0.0, 0.0]);
    assert!(rim.body > 10.0 && rim.panel > 10.0 && (rim.ink - 0.9).abs() < 0.01, "{rim:?}");

    let dots =
        "(form: Circle(radius: 0.1), paint: Panel, x: 0.3, y: -1, copies: 2, is_mirrored: true)";
    for point in [[0.3, -1.0], [-0.3, 1.0], [-0.3, -1.0], [0.3, 1.0]] {
        assert_near(distances(dots, point).panel, -0.1, 0.015);
    }
}

#[test]
fn a_mirrored_part_moves_as_the_mirror_image_of_its_twin() {
    let content = with_parts(&format!(
        "(shapes: [], x: 1, is_mirrored: true, motions: [(with: Recoil, y: 2, turn_radians: {FRAC_PI_2})])"
    ));
    let parts = Vec::from_iter(trial(&content).posed(&Stance { recoil: 1.0, ..Stance::default() }));
    for (part, side) in parts.iter().zip([1.0, -1.0]) {
        assert!(part.pivot.abs_diff_eq(Vec2::new(side, 2.0), 1e-5), "{part:?}");
        assert!(part.up.abs_diff_eq(Vec2::X * side, 1e-5) && part.is_flipped == (side < 0.0));
    }
    assert_eq!(parts.len(), 2);
}

#[test]
fn each_signal_follows_its_part_of_the_stance() {
    let rest = Stance::default();
    let wind_ups = |is_ceaseless| [WindUp { pattern: None, share: 1.0, is_ceaseless }];
    let cases = [
        ("Wave(secs: 2)", Stance { secs: 1.0, ..rest }, 1.0),
        ("Loop(secs: 2, lead: 0.25)", Stance { secs: 5.0, ..rest }, 0.75),
        ("WindUp()", Stance { wind_ups: &wind_ups(false), ..rest }, 1.0),
        ("WindUp()", Stance { wind_ups: &wind_ups(true), ..rest }, 0.0),
        (
            r#"WindUp(pattern: Some("story.fan"))"#,
            Stance { wind_ups: &wind_ups(false), ..rest },
            0.0,
        ),
        ("Thrust", Stance { thrust: 1.0, ..rest }, 1.0),
        ("Damage(from: 0.2, to: 0.6)", Stance { damage: 0.3, ..rest }, 0.25),
        ("Phase(from: 2)", Stance { phases_passed: 2.0, ..rest }, 1.0),
        ("Phase(from: 3)", Stance { phases_passed: 1.0, ..rest }, 0.0),
        ("Arrival", Stance { arrival: 1.0, ..rest }, 1.0),
    ];
    for (signal, stance, wanted) in cases {
        let content = with_parts(&format!("(shapes: [], motions: [(with: {signal}, x: 1)])"));
        let level = trial(&content).posed(&stance).next().unwrap().pivot.x;
        assert!((level - wanted).abs() < 1e-5, "{signal}: {level}");
    }
}

#[test]
fn a_part_that_has_faded_or_shrunk_away_is_left_out() {
    let content = with_parts(
        "(shapes: [], motions: [(with: Damage(), opacity: -1)]), (shapes: [], motions: [(with: Damage(), grow: -1)])",
    );
    let count = |damage| trial(&content).posed(&Stance { damage, ..Stance::default() }).count();
    assert_eq!([0.0, 0.5, 1.0].map(count), [2, 2, 0]);
}

#[test]
fn a_boss_unfolds_through_its_entrance_and_winds_up_before_each_attack() {
    let content = content(&[
        "story.patterns.bow=(steps: [(action: Move(from: Itself), duration_secs: 1)])",
        r#"story.bosses.usher.boss=Some((title: "", phases: [], entrance: Some("bow")))"#,
        r#"story.bosses.usher.routines=[(pattern: "fan", first_secs: 2, every_secs: 60)]"#,
        "story.bosses.usher.indestructible=true",
    ]);
    let setup =
        Setup { start: Start::Boss("usher".into()), is_invulnerable: true, ..Setup::new("story") };
    let (mut sim, mut entrance, mut wind_up) = (Sim::new(content, &setup).unwrap(), vec![], vec![]);
    while sim.world().projectiles(crate::combat::Side::Enemy).is_empty() {
        if let Some(boss) = sim.world().enemies.boss_index() {
            entrance.push(sim.world().entrance_left(sim.rules(), boss));
            wind_up.extend(sim.world().wind_ups(sim.rules(), boss).map(|wind_up| wind_up.share));
        }
        sim.step(Input::default());
    }
    assert!(entrance[0] == 1.0 && entrance.is_sorted_by(|a, b| a >= b), "{entrance:?}");
    assert!(
        (58..=60).contains(&entrance.iter().filter(|left| (1e-3..0.999).contains(*left)).count())
    );
    assert!(wind_up.is_sorted() && (29..=31).contains(&wind_up.len()), "{wind_up:?}");
}

#[test]
fn no_look_changes_a_checksum() {
    let dressed = [
        r#"story.enemies.drifter.figure=Some("crab")"#,
        r#"story.characters.striker.figure=Some("crab")"#,
        r#"story.weapons.pulse.figure=Some("crab")"#,
        r#"story.maps.ward.decor=Some("shore")"#,
        r#"story.maps.ward.pieces.0.figure=Some("crab")"#,
        "story.maps.ward.floor=Bricks",
    ];
    let [plain, dressed] = [&[][..], &dressed].map(|looks| {
        let mut sim = Sim::new(content(looks), &Setup::new("story")).unwrap();
        let mut bot = Bot::new(Style::Expert);
        (0..1200).for_each(|_| sim.step(bot.input(&sim)));
        sim.checksum()
    });
    assert_eq!(plain, dressed);
}

#[test]
fn a_bad_path_or_too_much_of_a_figure_is_refused_with_its_place() {
    let path = |data: &str| format!(r#"(shapes: [(form: Path(data: "{data}"))])"#);
    let cases = [
        (path("M 0 0 L 1"), "parts.0.shapes.0.form.data: this is not an SVG path"),
        (path("L 1 1"), "parts.0.shapes.0.form.data: this is not an SVG path"),
        (path("M 0 0 L 240 120"), "form.data: the path reaches further than 16"),
        (path("M 0 0 A 1e300 1e300 0 1 1 1 1"), "form.data: the path has a number beyond"),
        (path(&format!("M 0 0 {}", "Z".repeat(1900))), "form.data: the path has more than 256"),
        (
            "(shapes: [(form: Oval(width: 1, height: 1), copies: 64)])".into(),
            "parts.0.shapes: with their copies",
        ),
        ("(shapes: []),".repeat(25), "parts: a figure has at most 24"),
    ];
    for (parts, wanted) in cases {
        let edit = edits(&[&format!("common.figures.trial=(parts: [{parts}])")]);
        let refusal = content(&[]).with_edits(&edit).unwrap_err().to_string();
        assert!(refusal.contains(wanted), "{refusal}");
    }
}

#[test]
fn every_stock_figure_has_something_to_draw() {
    for stock in Stock::ALL {
        let parts = stock.figure().parts.iter().flat_map(|part| part.shapes.shapes());
        assert!(parts.clone().all(|shape| shape.fault.is_none()) && parts.count() > 0, "{stock:?}");
        assert!((0.8..2.0).contains(&stock.figure().reach()), "{stock:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_path_is_refused_or_has_finite_distances(
        data in "M ?-?[0-9] [0-9]( ?[MLHVCSQTAZmlhvcsqtaz]( (-?[0-9]|0|1|\\.5|1e-9)){0,7}){0,3}",
    ) {
        let edit = format!(r#"common.figures.trial=(parts: [(shapes: [(form: Path(data: "{data}"))])])"#);
        if let Ok(content) = content(&[]).with_edits(&edits(&[&edit])) {
            for FigureField { body, ink, panel } in distance_field(&trial(&content).parts[0].shapes, [9; 2]) {
                prop_assert!(body.is_finite() && ink.is_finite() && panel.is_finite());
            }
        }
    }
}
