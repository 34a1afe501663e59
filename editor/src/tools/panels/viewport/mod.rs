//! The game, with the editor's marks over it and a line that says what a click does.

mod inputs;
mod overlays;

use egui::{Align2, Color32, Ui, vec2};
use voidbreaker_engine::combat::Target;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::sim::{Entity, Sim};

use super::inspector::InspectorPanel;
use super::{Command, FileTask, PanelContext};
use crate::game::input::{Controls, Pad, PadButton};
use crate::game::playback::Driver;
use crate::game::screens::{self, Canvas};
use crate::game::theme;

/// How near a click must be to a body's rim, in points.
const PICK_DISTANCE: f32 = 12.0;
/// How far below the top the hint is, in points. That is clear of the HUD, and of speech at the foot.
const HINT_DROP: f32 = 84.0;

pub fn viewport_ui(
    ui: &mut Ui,
    context: &mut PanelContext,
    controls: &mut Controls,
    inspector: &InspectorPanel,
) {
    let playback = context.playback;
    let game = screens::game_ui(ui, playback, controls);
    let (canvas, sim) = (Canvas::new(ui, game.rect), playback.sim());
    if game.wants_pause {
        context.commands.push(Command::Pause);
    }

    let pen = overlays::OverlayPen { painter: &canvas.painter, camera: game.camera };
    pen.overlays(sim, inspector.overlays, inspector.selected);
    if let Some(retry) = playback.retry() {
        pen.ghost(retry.ghost());
    }
    if !playback.plays_new_ticks() {
        inputs::paint(&canvas, playback);
    }
    let is_playing = playback.is_being_played();
    let is_inspecting = inspector.is_in_view(ui) && !is_playing;
    if inspector.is_in_view(ui) {
        pen.selection(sim, inspector.selected);
    }

    let is_started = Pad::of(ui).pressed.contains(&PadButton::Start)
        && ui.memory(|memory| memory.top_modal_layer().is_none());
    let can_take_control = playback.plays_new_ticks() && !sim.is_over() && !is_playing;
    let is_picked =
        (is_inspecting && game.arena.clicked()) || (!is_playing && game.arena.secondary_clicked());
    if let Some(pointer) = game.arena.interact_pointer_pos().filter(|_| is_picked) {
        let (point, reach) =
            (game.camera.world_from_screen(pointer), PICK_DISTANCE / game.camera.points_per_unit);
        context.commands.push(Command::Inspect(pick(sim, point, reach)));
    } else if (game.is_clicked || is_started) && can_take_control {
        context.commands.push(Command::TakeControl);
    }
    let hint = match playback.driver() {
        _ if is_inspecting => "Click anything to inspect it.",
        _ if !can_take_control => "",
        Some(Driver::Person) => "Paused. Click to play.",
        _ if playback.is_paused() => "Paused. Click to take control.",
        Some(Driver::Echo(earlier)) if sim.tick() >= earlier.ticks() => {
            "The earlier inputs have run out. Click to take control."
        }
        Some(Driver::Echo(_)) => "The earlier inputs are playing. Click to take control.",
        _ => "The bot is playing. Click to take control.",
    };
    if !hint.is_empty() {
        paint_hint(&canvas, hint, theme::ACCENT);
    }

    let buttons = [
        ("Play again", &Command::Restart),
        ("Save replay", &Command::AskForPath(FileTask::SaveReplay)),
    ];
    let buttons = if playback.is_replay() { &[][..] } else { &buttons };
    context.commands.extend(screens::results_ui(&canvas, playback, None, buttons).cloned());
    screens::speech_over(&canvas, playback, controls);
}

/// Returns what a click at `point` selects: the body whose rim is nearest and within `reach`, or
/// else the piece of the map there, or else the run.
fn pick(sim: &Sim, point: Vec2, reach: f32) -> Entity {
    let bodies = sim
        .entities()
        .into_iter()
        .filter(|entity| !matches!(entity, Entity::Body(Target::Piece(_))));
    let gaps = bodies.filter_map(|entity| {
        sim.body_of(entity).map(|body| (entity, body.centre.distance(point) - body.radius))
    });
    let nearest = gaps
        .filter(|&(_, gap)| gap <= reach)
        .min_by(|(_, a), (_, b)| a.total_cmp(b))
        .map(|(entity, _)| entity);
    let pieces = sim
        .world()
        .terrain
        .standing()
        .filter(|piece| (point - piece.rect.centre).abs().cmple(piece.rect.half_size).all());
    nearest
        .or(pieces.last().map(|piece| Entity::Body(Target::Piece(piece.index))))
        .unwrap_or(Entity::Run)
}

fn paint_hint(canvas: &Canvas, text: &str, colour: Color32) {
    let galley = canvas.painter.layout_no_wrap(text.into(), theme::text_font(11.5), colour);
    let rect = Align2::CENTER_TOP
        .anchor_size(canvas.rect.center_top() + vec2(0.0, HINT_DROP), galley.size());
    canvas.painter.rect_filled(
        rect.expand2(vec2(8.0, 4.0)),
        4.0,
        theme::SUNKEN.gamma_multiply(0.9),
    );
    canvas.painter.galley(rect.min, galley, colour);
}
