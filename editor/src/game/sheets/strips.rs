//! What each sheet shows of each of its rows.

use std::sync::Arc;

use egui::Color32;
use voidbreaker_engine::content::{Character, Content, Enemy, Figure, Id, Kind, Problems, RowKey};
use voidbreaker_engine::figures::{Stance, Stock};
use voidbreaker_engine::math::{Circle, Vec2};

use super::stills::{self, Still};
use crate::common::sheet::Sheet;
use crate::game::screens::Glyph;
use crate::game::settings::Viewpoint::{self, Flat, Tilted};
use crate::game::theme;

/// One picture of a sheet.
pub struct Tile<'a> {
    pub subject: Subject<'a>,
    pub caption: String,
}

pub enum Subject<'a> {
    /// A figure alone, as the arena draws it. With `is_attacking`, every attack is wound up.
    Figure {
        figure: &'a Figure,
        colour: Color32,
        stance: Stance<'a>,
        is_attacking: bool,
        view: Viewpoint,
    },
    /// A figure as the interface draws it.
    Icon(&'a Figure, Color32),
    Glyph(Glyph<'a>),
    /// The game's whole screen.
    Run(Box<Still>, Viewpoint),
    /// The ground around a body.
    CloseUp(Box<Still>, Viewpoint, Circle),
}

/// Whether rows of a kind are on a sheet.
pub fn has_kind(sheet: Sheet, kind: Kind) -> bool {
    match sheet {
        Sheet::Bosses => kind == Kind::Boss,
        Sheet::Enemies => kind == Kind::Enemy,
        Sheet::Places => kind == Kind::Map,
        Sheet::Hulls => kind == Kind::Character,
        Sheet::Cards => {
            matches!(kind, Kind::Weapon | Kind::Upgrade | Kind::Tag | Kind::Mode | Kind::Speaker)
        }
    }
}

/// The tiles of one row. The first has its name.
pub fn strip<'a>(content: &'a Arc<Content>, key: &RowKey) -> Result<Vec<Tile<'a>>, Problems> {
    let RowKey { folder, kind, id } = key;
    let icon =
        |figure, colour| vec![(Subject::Icon(Stock::Emblem.unless(figure, content), colour), "")];
    let glyph = |glyph| vec![(Subject::Glyph(glyph), "")];
    let subjects = match kind {
        Kind::Boss => boss(content, key, content.find(folder, id)?)?,
        Kind::Enemy => enemy(content, &content.enemies[content.find(folder, id)?]),
        Kind::Map => place(content, key)?,
        Kind::Character => hull(content, key, &content.characters[content.find(folder, id)?])?,
        Kind::Weapon => {
            glyph(Glyph::of_weapon(content, &content.weapons[content.find(folder, id)?]))
        }
        Kind::Upgrade => {
            glyph(Glyph::of_upgrade(content, &content.upgrades[content.find(folder, id)?]))
        }
        Kind::Tag => {
            let tag = &content.tags[content.find(folder, id)?];
            icon(tag.figure, theme::colour(tag.colour))
        }
        Kind::Mode => icon(content.modes[content.find(folder, id)?].figure, theme::ACCENT),
        Kind::Speaker => {
            let speaker = &content.speakers[content.find(folder, id)?];
            icon(speaker.portrait, theme::colour(speaker.colour))
        }
        _ => Vec::new(),
    };
    let name = content.row(key).and_then(|row| row["name"].as_str()).unwrap_or(id);
    let tile = |(index, (subject, caption)): (usize, (Subject<'a>, &str))| Tile {
        subject,
        caption: if index == 0 { name } else { caption }.to_owned(),
    };
    Ok(subjects.into_iter().enumerate().map(tile).collect())
}

/// Subjects, each with its caption.
type Strip<'a> = Vec<(Subject<'a>, &'static str)>;

fn posing<'a>(
    content: &'a Content,
    row: &Enemy,
    stance: Stance<'a>,
    is_attacking: bool,
    view: Viewpoint,
) -> Subject<'a> {
    let (figure, colour) = (row.figure_in(content), theme::colour(row.colour));
    Subject::Figure { figure, colour, stance, is_attacking, view }
}

fn enemy<'a>(content: &'a Content, row: &Enemy) -> Strip<'a> {
    let moving = Stance { secs: 0.4, thrust: 1.0, ..Stance::default() };
    vec![
        (posing(content, row, Stance::default(), false, Flat), ""),
        (posing(content, row, Stance { damage: 0.7, ..moving }, true, Flat), "Hurt, attacking"),
        (posing(content, row, moving, false, Tilted), "3D"),
    ]
}

fn boss<'a>(content: &'a Content, key: &RowKey, id: Id<Enemy>) -> Result<Strip<'a>, Problems> {
    let (row, mut setup) = (&content.enemies[id], stills::setup_for(content, key));
    let (at_rest, phases) =
        (Stance::default(), row.boss.as_ref().map_or(0, |boss| boss.phases.len()));
    let worn = Stance { secs: 0.7, damage: 0.9, phases_passed: phases as f32 - 1.0, ..at_rest };
    let fight = Box::new(stills::duel(content, &setup, id)?);
    let (fall, body) = stills::fall(content, &setup, id)?;
    setup.phase = (phases > 1).then_some(phases as u32);
    let late = stills::duel(content, &stills::with_heaviest_build(content, setup)?, id)?;
    Ok(vec![
        (posing(content, row, at_rest, false, Flat), ""),
        (posing(content, row, Stance { arrival: 1.0, ..at_rest }, false, Flat), "Arriving"),
        (posing(content, row, at_rest, true, Flat), "Attacking"),
        (posing(content, row, worn, false, Flat), "Near its end"),
        (Subject::CloseUp(fall.into(), Flat, body), "Falling"),
        (Subject::Run(fight.clone(), Flat), "2D"),
        (Subject::Run(fight, Tilted), "3D"),
        (Subject::Run(late.into(), Flat), "Heaviest build"),
    ])
}

fn place<'a>(content: &Arc<Content>, key: &RowKey) -> Result<Strip<'a>, Problems> {
    let mut setup = stills::setup_for(content, key);
    setup.map = Some(key.reference());
    let from = |x, y| stills::deserted(content, &setup, Vec2::new(x, y)).map(Box::new);
    let late = stills::late_fight(content, stills::with_heaviest_build(content, setup.clone())?)?;
    Ok(vec![
        (Subject::Run(from(0.5, 0.5)?, Flat), ""),
        (Subject::Run(from(0.06, 0.06)?, Flat), "A corner"),
        (Subject::Run(from(0.5, 0.3)?, Tilted), "3D"),
        (Subject::Run(from(0.94, 0.94)?, Tilted), "A corner in 3D"),
        (Subject::Run(late.into(), Flat), "Heaviest build"),
    ])
}

fn hull<'a>(
    content: &'a Arc<Content>,
    key: &RowKey,
    row: &Character,
) -> Result<Strip<'a>, Problems> {
    let (mut setup, colour) = (stills::setup_for(content, key), theme::colour(row.colour));
    setup.character = Some(key.reference());
    let figure = Stock::Ship.unless(row.figure, content);
    let posing =
        |stance, view| Subject::Figure { figure, colour, stance, is_attacking: false, view };
    let firing = Stance { secs: 0.4, thrust: 1.0, recoil: 1.0, damage: 0.7, ..Stance::default() };
    let late = Box::new(stills::late_fight(content, stills::with_heaviest_build(content, setup)?)?);
    let ship = Circle {
        centre: late.sim.world().player.position,
        radius: 2.5 * late.sim.rules().book.player.radius,
    };
    Ok(vec![
        (Subject::Icon(Stock::Emblem.unless(row.portrait, content), colour), ""),
        (posing(Stance::default(), Flat), "Hull"),
        (posing(firing, Tilted), "Hurt and firing, in 3D"),
        (Subject::CloseUp(late.clone(), Flat, ship), "Heaviest build"),
        (Subject::CloseUp(late, Tilted, ship), "Heaviest build in 3D"),
    ])
}
