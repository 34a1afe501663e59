//! The running game: its picture, and the devices that play it.

use egui::{CursorIcon, Event, EventFilter, Key, Response, Role, Sense, Ui};

use super::theatre::Theatre;
use super::{Canvas, cards, hud, speech, touch};
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::math::Vec2;

use crate::game::input::{Controls, Pad, PadButton};
use crate::game::playback::Playback;
use crate::game::render::{self, Camera, RunInstant, SceneList};
use crate::game::widgets;

/// While the game has the keyboard, egui does not move the focus with these keys.
const KEEP_ALL_KEYS: EventFilter =
    EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };

/// A tap this soon after the cards have come up was meant for a button of the fight.
const HASTY_TAP_SECS: f32 = 0.5;

/// What happened to the game's rectangle in this frame.
pub struct GameResponse {
    pub rect: egui::Rect,
    pub camera: Camera,
    /// The response of the widget that covers the arena.
    pub arena: Response,
    /// The arena was clicked, or a card that is not the person's to pick.
    pub is_clicked: bool,
    /// The person playing pressed Escape, Start or Pause, left the window, or lost the gamepad.
    pub wants_pause: bool,
}

/// Fills the rest of `ui` with the game.
pub fn game_ui(ui: &mut Ui, playback: &Playback, controls: &mut Controls) -> GameResponse {
    let rect = ui.available_rect_before_wrap();
    let (sim, pad) = (playback.sim(), Pad::of(ui));
    let is_playing = playback.is_being_played() && !playback.awaits_staging();
    // The arena can take the focus only during play, or the arrows would move a menu's focus onto
    // it.
    let sense = if is_playing { Sense::click() } else { Sense::CLICK };
    let response = widgets::named(ui.allocate_rect(rect, sense), Role::Canvas, "Arena");
    let canvas = Canvas::new(ui, rect);
    if playback.staged_set().is_some() {
        // The scene covers the arena, and has the keys.
        claim_keyboard(&response, false);
        controls.release_keys();
        let camera = Camera::framing(instant_of(&canvas, playback), rect);
        return GameResponse {
            rect,
            camera,
            arena: response,
            is_clicked: false,
            wants_pause: false,
        };
    }
    let (instant, [steady, camera]) = paint_arena(&canvas, playback);
    hud::paint(&canvas.enlarged(), instant, camera);

    let (mut is_clicked, is_touched) = (response.clicked(), canvas.is_touched());
    // A boss's fall plays out before the cards cover it.
    let is_boss_falling = instant
        .effects()
        .any(|(effect, progress)| matches!(effect.cue, Cue::BossFall { .. }) && progress < 0.7);
    let are_cards_hidden =
        sim.is_over() || playback.awaits_staging() || (is_boss_falling && !playback.is_paused());
    let offered = if are_cards_hidden { 0 } else { sim.world().progress.offer.len() };
    if offered > 0 {
        let secs_shown = if playback.is_paused() {
            f32::INFINITY
        } else {
            canvas.secs_shown(("cards", sim.tick()))
        };
        let is_hasty = canvas.secs_really_shown(("cards", sim.tick())) < HASTY_TAP_SECS;
        match cards::cards_ui(&canvas, sim, is_playing.then_some(&controls.offer), secs_shown) {
            Some(_) if is_playing && is_touched && is_hasty => {}
            Some(spot) if is_playing => controls.offer.press(spot),
            spot => is_clicked |= spot.is_some(),
        }
    } else if is_playing && response.hovered() {
        ui.set_cursor_icon(CursorIcon::Crosshair);
    }
    let touch_layout = (is_playing && is_touched).then(|| match offered {
        0 => touch::paint(&canvas.enlarged(), sim, &controls.touch),
        _ => touch::paint_pause_only(&canvas.enlarged()),
    });
    if let Some(pointer) = response.hover_pos() {
        // Shake is only a picture, and must not move the aim.
        controls.aim_at(steady.world_from_screen(pointer));
    }

    let mut wants_pause = is_playing
        && (pad.was_lost
            || pad.pressed.contains(&PadButton::Start)
            || ui.input(|input| input.events.contains(&Event::WindowFocused(false))));
    if claim_keyboard(&response, is_playing) {
        let is_held = controls.is_attack_held();
        ui.input_mut(|input| {
            controls.read_keys(&input.events, &canvas.look.settings.bindings);
            if let Some(layout) = &touch_layout {
                wants_pause |= controls.read_touches(&input.events, layout);
            } else {
                controls.read_pad(&pad, offered);
                if response.hovered() || is_held {
                    controls.read_pointer(&input.pointer);
                }
            }
            wants_pause |= input.consume_key(egui::Modifiers::NONE, Key::Escape)
                && !controls.offer.call_off_banish();
        });
    } else {
        controls.release_keys();
    }
    controls.offer.follow(sim, offered > 0);
    GameResponse { rect, camera, arena: response, is_clicked, wants_pause }
}

/// Shows the dialogue. Call it last, so that it can be read over the cards and the results.
pub fn speech_over(canvas: &Canvas, playback: &Playback, controls: &mut Controls) {
    let reply = match Theatre::of_run(playback) {
        Some(theatre) => theatre.ui(canvas),
        None if playback.is_staging() => None,
        None => speech::speech_ui(&canvas.enlarged(), playback),
    };
    if let Some(reply) = reply {
        controls.reply(reply);
    }
}

/// Draws the arena alone, and returns what it shows, and the camera before and after its shake.
pub fn paint_arena<'a>(
    canvas: &'a Canvas,
    playback: &'a Playback,
) -> (RunInstant<'a>, [Camera; 2]) {
    let (instant, pages) =
        (instant_of(canvas, playback), playback.narrator().pages(playback.sim()));
    (instant, paint_instant(canvas, instant, &Vec::from_iter(pages)))
}

fn instant_of<'a>(canvas: &'a Canvas, playback: &'a Playback) -> RunInstant<'a> {
    let (sim, feel, look) = (playback.sim(), playback.feel(), &*canvas.look);
    RunInstant { sim, feel, ticks_since_step: playback.ticks_since_step(), look }
}

/// Draws an instant of a run with its HUD, as nothing but a picture.
pub fn paint_with_hud(canvas: &Canvas, instant: RunInstant) {
    let [_, camera] = paint_instant(canvas, instant, &[]);
    hud::paint(canvas, instant, camera);
}

fn paint_instant(canvas: &Canvas, instant: RunInstant, pages: &[Vec2]) -> [Camera; 2] {
    let steady = Camera::framing(instant, canvas.rect);
    let camera = steady.shaken(instant.feel.shake(instant.ticks_since_step), instant.look.shake());
    let scene = SceneList::with_pages(instant, camera, pages);
    render::paint(&canvas.painter, render::Picture::Game, camera, scene, instant.look.quality);
    [steady, camera]
}

/// The keyboard has one owner: the widget with egui's focus. The game takes it while a person is
/// playing and no other widget has it, so dragging a slider does not stop the ship but typing does.
fn claim_keyboard(response: &Response, is_playing: bool) -> bool {
    if !is_playing {
        response.surrender_focus();
        return false;
    }
    response.ctx.memory_mut(|memory| {
        if memory.focused().is_none() && memory.top_modal_layer().is_none() {
            memory.request_focus(response.id);
        }
        memory.set_focus_lock_filter(response.id, KEEP_ALL_KEYS);
    });
    response.has_focus()
}
