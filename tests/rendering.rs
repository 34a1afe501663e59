//! The viewport's pixels, drawn by the real pipeline.

use eframe::wgpu;
use egui::{Pos2, Rect, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;
use voidbreaker::harness::Editor;

use crate::support::{Desk, Driving, window};

/// A pure colour that nothing else in the window has.
const MARKER: &str = "#00ff00";

/// Whether this machine can render. In CI it must.
pub fn can_render() -> bool {
    let has_adapter = futures_lite::future::block_on(
        wgpu::Instance::default().request_adapter(&Default::default()),
    )
    .is_ok();
    if !has_adapter {
        assert!(std::env::var_os("CI").is_none(), "CI needs a graphics adapter, such as Mesa's");
        eprintln!("skipped: there is no graphics adapter; Mesa's software drivers would serve");
    }
    has_adapter
}

fn rendering_editor(desk: &Desk) -> Option<Harness<'static, Editor>> {
    let editor = can_render().then(|| Editor::new(desk.launch()).unwrap())?;
    Some(window().wgpu().build_eframe(|context| editor.attach(context)))
}

/// The pixels within `area` whose red, green and blue pass a test.
fn pixels_where(
    window: &mut Harness<Editor>,
    area: Rect,
    test: impl Fn([u8; 3]) -> bool,
) -> Vec<Pos2> {
    window.remove_cursor();
    window.step();
    let image = window.render().unwrap();
    let passing =
        image.enumerate_pixels().filter(|(_, _, pixel)| test([pixel[0], pixel[1], pixel[2]]));
    passing
        .map(|(x, y, _)| Pos2::new(x as f32 + 0.5, y as f32 + 0.5))
        .filter(|&point| area.contains(point))
        .collect()
}

fn is_marker([red, green, blue]: [u8; 3]) -> bool {
    green > 200 && red < 120 && blue < 120
}

/// The dummy scenario at tick 0, with the arena's rectangle and its pixels for each world unit.
fn dummy_at_rest(window: &mut Harness<Editor>) -> (Rect, f32) {
    window.choose("Scenario", "Dummy");
    window.type_into(Role::SpinButton, "Tick", "0");
    let arena = window.get_by_label("Arena").rect();
    (arena, (arena.size() / vec2(1280.0, 720.0)).min_elem())
}

#[test]
fn the_ship_and_the_dummy_glow_where_the_world_has_them() {
    let desk = Desk::with_data();
    desk.json(&format!("data set common.enemies.dummy.colour=\"{MARKER}\""));
    let Some(mut window) = rendering_editor(&desk) else { return };
    let (arena, zoom) = dummy_at_rest(&mut window);
    let middle = arena.shrink(70.0);

    let ship = Rect::from_points(&pixels_where(&mut window, middle, |rgb| {
        rgb.iter().all(|&channel| channel > 200)
    }));
    assert!(ship.contains(arena.center()) && ship.width() < 40.0 * zoom, "{ship}");

    let dummy = Rect::from_points(&pixels_where(&mut window, middle, is_marker));
    assert!(dummy.center().distance(arena.center() + vec2(200.0 * zoom, 0.0)) < 1.5, "{dummy}");
    assert!((36.0..60.0).contains(&(dummy.height() / zoom)), "{dummy}");

    let lit = Rect::from_points(&pixels_where(&mut window, middle, |[_, green, blue]| {
        green > blue.saturating_add(6)
    }));
    assert!(lit.contains_rect(dummy.expand(1.0)), "a glow around {dummy}, but {lit}");
    let dark = pixels_where(&mut window, middle, |rgb| rgb.iter().all(|&channel| channel < 90));
    assert!(dark.len() as f32 > 0.98 * middle.area());
}

#[test]
fn a_window_squeezed_to_nothing_still_renders_and_recovers() {
    let desk = Desk::with_data();
    let Some(mut window) = rendering_editor(&desk) else { return };
    for size in [vec2(1.0, 1.0), vec2(200.0, 30.0), vec2(60.0, 700.0), vec2(1280.0, 720.0)] {
        window.set_size(size).run_steps(2);
        assert_eq!(window.render().unwrap().width() as f32, size.x);
    }
    assert!(window.get_by_label("Arena").rect().width() > 500.0);
}

#[test]
fn a_frame_and_a_marked_stretch_are_drawn_with_no_window() {
    if !can_render() {
        return;
    }
    let desk = Desk::with_data();
    desk.json(&format!("run --scenario dummy --ticks 200 --record a.vbr --set-at 100:common.enemies.dummy.colour=\"{MARKER}\""));
    let markers = |image: &image::RgbaImage| {
        Vec::from_iter(
            image
                .enumerate_pixels()
                .filter(|(.., pixel)| is_marker([pixel[0], pixel[1], pixel[2]]))
                .map(|(x, ..)| x),
        )
    };
    let [before, after] = [99, 112].map(|tick| {
        desk.json(&format!("replay shot a.vbr --at {tick} --out a.png --size 650x360"));
        markers(&image::open(desk.path("a.png")).unwrap().into())
    });
    assert!(
        before.is_empty() && !after.is_empty() && after.iter().all(|x| x.abs_diff(325 + 100) < 16)
    );

    let mut window = crate::scrubbing::opened(&desk, "a.vbr");
    crate::scrubbing::mark(&mut window, [99, 105]);
    window.click("Export a GIF…");
    window.type_into(Role::TextInput, "Path", &desk.path("ticket").display().to_string());
    window.wait_for("The GIF is in");
    let file = std::io::BufReader::new(std::fs::File::open(desk.path("ticket.gif")).unwrap());
    let frames =
        image::AnimationDecoder::into_frames(image::codecs::gif::GifDecoder::new(file).unwrap())
            .collect_frames()
            .unwrap();
    assert!(frames.len() == 3 && frames[0].buffer() != frames[2].buffer());

    assert!(desk.run("replay gif a.vbr --out b.gif").stderr.contains("needs --from and --to"));
    desk.json("replay gif a.vbr --from 0 --to 9 --size 64x36 --out b.gif");
    assert_eq!(image::open(desk.path("b.gif")).unwrap().width(), 64);
}

#[test]
fn a_ticket_from_the_editor_or_the_command_line_animates_its_stretch() {
    if !can_render() {
        return;
    }
    let desk = Desk::with_data();
    desk.json("run --ticks 300 --record a.vbr");
    desk.json("replay ticket a.vbr --from 99 --to 105 --size 64x36 --out typed.html");
    let mut window = crate::scrubbing::opened(&desk, "a.vbr");
    crate::scrubbing::mark(&mut window, [99, 105]);
    window.click("Export a ticket…");
    window.type_into(Role::TextInput, "Path", &desk.path("clicked").display().to_string());
    window.wait_for("The ticket is in");
    for page in ["typed.html", "clicked.html"] {
        let gif = std::io::Cursor::new(crate::triage::embedded(&desk.read(page), "image/gif"));
        let decoder = image::codecs::gif::GifDecoder::new(gif).unwrap();
        assert_eq!(image::AnimationDecoder::into_frames(decoder).count(), 3);
    }
}

#[test]
fn contact_sheets_have_a_line_for_each_row_and_refuse_what_is_not_there() {
    if !can_render() {
        return;
    }
    let desk = Desk::with_data();
    let size = |file| image::image_dimensions(desk.path(file)).unwrap();
    let written = desk.json("sheets --out new/all --rows usher,ward,striker,pulse,tank");
    assert_eq!(written["files"].as_array().unwrap().len(), 5);
    desk.json("sheets --out two --only places --rows ward,kiln");
    let [(width, one_line), (same_width, two_lines)] =
        ["new/all/places.png", "two/places.png"].map(size);
    assert!(width == same_width && two_lines > 2 * one_line - 10);

    assert!(desk.run("sheets --out none --rows ushr").stderr.contains("no row has the id `ushr`"));
    assert!(
        desk.run("sheets --out none --only places --rows usher").stderr.contains("no such row")
    );
    assert!(!desk.path("none/places.png").exists());
}
