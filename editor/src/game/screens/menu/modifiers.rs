//! A modifier's tile on the loadout screen, and what those that are on add to a run's cores.

use egui::{Align, Align2, Rect, Stroke, StrokeKind, vec2};
use voidbreaker_engine::content::{Id, Mode, Modifier};

use super::Menu;
use crate::common::words;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::theme;

/// Says what modifiers are, and what those that are on come to.
pub fn explanation(menu: Menu, mode: Id<Mode>) -> String {
    let setup = menu.profile.setup(menu.content, mode, menu.today);
    let paying = setup.paying_modifiers(menu.content).unwrap_or_default();
    let bonus: f32 = paying.iter().map(|&id| menu.content.modifiers[id].core_bonus).sum();
    let lead = "Optional handicaps. Each one that makes the run harder adds to its cores.";
    match words::number(bonus * 100.0) {
        _ if paying.is_empty() => lead.into(),
        percent => format!("{lead} Yours add {percent}%."),
    }
}

/// Whether a modifier would earn its bonus, with everything else that is picked.
fn would_pay(menu: Menu, mode: Id<Mode>, id: Id<Modifier>) -> bool {
    let mut setup = menu.profile.setup(menu.content, mode, menu.today);
    if !menu.profile.has_modifier(menu.content, id) {
        setup.modifiers.push(menu.content.modifiers.reference(id));
    }
    setup.paying_modifiers(menu.content).is_ok_and(|paying| paying.contains(&id))
}

/// A line for each thing that a modifier does.
pub fn rule_lines(menu: Menu, modifier: &Modifier) -> Vec<TextLine> {
    let of_bosses = modifier.boss_routines.iter().map(|routine| {
        let name = &menu.content.patterns[routine.pattern].name;
        TextLine::new(format!("Every boss gains a move: {name}"), theme::TEXT)
    });
    menu.rule_lines(&modifier.effects, &modifier.procs).into_iter().chain(of_bosses).collect()
}

/// Shows a modifier, and returns whether it was clicked.
pub fn modifier_ui(menu: Menu, rect: Rect, mode: Id<Mode>, id: Id<Modifier>) -> bool {
    let (canvas, modifier) = (menu.canvas, &menu.content.modifiers[id]);
    let (is_on, scale) = (menu.profile.has_modifier(menu.content, id), canvas.scale);
    let colour = if is_on { theme::GOLD } else { theme::DIM };
    let response = canvas.choice_tile(rect, &modifier.name, colour, is_on);
    let at = |x: f32, y: f32| rect.left_top() + vec2(x, y) * scale;

    let (tick_box, stroke) =
        (canvas.rect_at(at(18.0, 18.0), 14.0, 14.0), Stroke::new(1.5 * scale, colour));
    canvas.painter.rect_stroke(tick_box, 2.0, stroke, StrokeKind::Inside);
    if is_on {
        let tick = vec![at(14.0, 17.0), at(18.0, 22.0), at(26.0, 10.0)];
        canvas.painter.line(tick, Stroke::new(2.5 * scale, theme::TEXT));
    }
    let (bonus, bonus_colour) = match would_pay(menu, mode, id) {
        true => (format!("+{}% cores", words::number(modifier.core_bonus * 100.0)), theme::GOLD),
        false => ("no bonus".to_owned(), theme::DIM),
    };
    let place = (rect.right_top() + vec2(-10.0, 18.0) * scale, Align2::RIGHT_CENTER);
    let taken = paint_line(
        canvas,
        place,
        0.38 * rect.width(),
        &bonus,
        theme::text_font(13.0),
        bonus_colour,
    );
    let (left, font) = (at(32.0, 18.0), theme::strong_font(16.0));
    let width = taken.left() - left.x - 4.0 * scale;
    paint_line(canvas, (left, Align2::LEFT_CENTER), width, &modifier.name, font, theme::TEXT);

    let lines = rule_lines(menu, modifier);
    let text = TextBlock { align: Align::Min, ..TextBlock::centred(&lines, 13.0) };
    text.paint(canvas, Rect::from_min_max(at(11.0, 32.0), rect.max - vec2(6.0, 4.0) * scale));
    let spoken = format!("{}. {bonus}", text.spoken());
    canvas.ui.accesskit_node_builder(response.id, |node| node.set_description(spoken));
    response.clicked()
}
