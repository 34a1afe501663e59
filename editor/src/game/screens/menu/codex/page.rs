//! The page of one entry of the codex.

use egui::{Align2, Rect, vec2};
use voidbreaker_engine::content::{Holder, Id, ProcAction, Tag, Upgrade};

use crate::common::card_text::{Phrasing, elements_of, feat_task, firepower_note, recipe, uses};
use crate::common::words;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::screens::light;
use crate::game::screens::menu::Menu;
use crate::game::screens::menu::codex_index::CodexEntry;
use crate::game::theme;

pub fn paint(menu: Menu, page: Rect, entry: CodexEntry) {
    let Menu { canvas, content, profile, .. } = menu;
    canvas.painter.rect_filled(page, 8.0 * canvas.scale, theme::SUNKEN);
    let below_top = |y: f32| page.center_top() + vec2(0.0, y * canvas.scale);
    let (glyph, inner) = (entry.glyph(content), page.shrink(20.0 * canvas.scale));
    light::paint_glow(
        &canvas.clipped(page),
        below_top(82.0),
        120.0,
        glyph.colour.gamma_multiply(0.18),
    );
    glyph.paint(canvas, below_top(82.0), 60.0);
    let place = (below_top(174.0), Align2::CENTER_CENTER);
    paint_line(
        canvas,
        place,
        inner.width(),
        &entry.name(content),
        theme::display_font(30.0),
        theme::TEXT,
    );

    let mut lines = match entry {
        CodexEntry::Set(id) => set_lines(menu, id),
        CodexEntry::Card(id) => card_lines(menu, id),
    };
    let note = firepower_note(lines.iter().map(|line| line.text.as_str()));
    lines.extend(note.map(|note| TextLine::aside(note, theme::DIM)));
    lines.extend(entry.locking_feat(content, profile).map(|id| {
        TextLine::new(
            format!("To open it: {}", feat_task(&content.feats[id], content)),
            theme::GOLD,
        )
    }));
    let text = TextBlock { gap_share: 0.6, ..TextBlock::centred(&lines, 17.0) };
    text.paint(canvas, inner.with_min_y(below_top(200.0).y));
    canvas.announce(page, &text.spoken());
}

fn set_lines(menu: Menu, id: Id<Tag>) -> Vec<TextLine> {
    let (tag, phrasing) = (&menu.content.tags[id], Phrasing::of(menu.content));
    let lead = TextLine::aside("For holding different cards and weapons of this tag", theme::DIM);
    let bonuses = tag.bonuses.iter().map(|bonus| {
        let rules = phrasing.rules(&bonus.effects, &bonus.procs);
        TextLine::new(format!("With {}: {rules}", bonus.cards), theme::TEXT)
    });
    [TextLine::new(&tag.description, theme::colour(tag.colour)), lead]
        .into_iter()
        .chain(bonuses)
        .collect()
}

fn card_lines(menu: Menu, id: Id<Upgrade>) -> Vec<TextLine> {
    let (content, card) = (menu.content, &menu.content.upgrades[id]);
    let mut lines = menu.rule_lines(&card.effects, &card.procs);
    lines.extend(card.heals_fully.then(|| TextLine::new("Restores all health", theme::GOOD)));
    lines.extend(card.opening_actions().filter_map(|action| match *action {
        ProcAction::GrantWeapon { weapon } => {
            Some(TextLine::aside(&content.weapons[weapon].description, theme::DIM))
        }
        _ => None,
    }));
    lines.extend(elements_of(content, Holder::Upgrade(id)).into_iter().map(|element| {
        TextLine::aside(
            Phrasing::of(content).aura(element),
            theme::colour(content.elements[element].colour),
        )
    }));
    lines.extend(
        recipe(card, content).map(|recipe| TextLine::new(format!("Needs {recipe}"), theme::NEON)),
    );
    lines.extend(
        uses(id, content).map(|names| TextLine::aside(format!("Leads to {names}"), theme::NEON)),
    );

    let modes = content
        .modes
        .iter()
        .filter(|(_, mode)| mode.upgrades.contains(&id) && !mode.shop.is_empty());
    let modes = Vec::from_iter(modes.map(|(_, mode)| mode.name.as_str())).join(", ");
    let stacks = format!("Up to {}", words::count(card.max_stacks as usize, "stack"));
    lines.push(TextLine::aside(
        if modes.is_empty() { stacks } else { format!("{stacks}, in {modes}") },
        theme::DIM,
    ));
    lines
}
