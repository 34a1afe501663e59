//! Writing an encounter: its groups on the map, and along an axis of time.

use egui::{Color32, CursorIcon, Ui};
use serde_json::json;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{
    Approach, Content, Edge, Encounter, Enemy, Formation, Group, Id, Value,
};
use voidbreaker_engine::math::{Circle, Rect, Vec2};
use voidbreaker_engine::rehearsal::Act;
use voidbreaker_engine::sim::{MusterGround, Sim, Start};

use super::board::Board;
use super::editing::{appending, changing_list, dragged_secs, move_item, rounded, setting};
use super::lanes::{Block, LaneAction, SequenceLane, SequenceLanes};
use super::tool::{RowTool, Workbench, arrival_framing};
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets::{self, NumberBox, Pick};

/// A place that is this share of the ground's shorter side from an edge counts as on it.
const EDGE_SHARE: f32 = 0.08;
/// The wait of a new group that is not the first.
const USUAL_WAIT_SECS: u32 = 2;
/// What a row leaves to chance is drawn as if it had come out so.
const SHOWN_ROLL: f32 = 0.6;
const FORMATIONS: [Formation; 5] =
    [Formation::Line, Formation::Column, Formation::Wedge, Formation::Ring, Formation::Cluster];

/// The tool, with the group that a click adds.
pub struct EncounterTool {
    /// How the row's folder names the enemy. Until one is chosen, it is the mode's first.
    enemy: Option<String>,
    count: u32,
    formation: Formation,
    lanes: SequenceLanes,
}

impl Default for EncounterTool {
    fn default() -> Self {
        Self {
            enemy: None,
            count: 1,
            formation: Formation::default(),
            lanes: SequenceLanes::default(),
        }
    }
}

impl EncounterTool {
    fn enemy(&self, bench: &Workbench) -> Option<Pick> {
        let (content, folder) = (bench.content, &bench.key.folder);
        let chosen = self.enemy.as_ref().and_then(|name| content.find(folder, name).ok());
        let first = || bench.rules().director().roster(content).first().copied();
        chosen
            .or_else(first)
            .or(content.enemies.iter().map(|(id, _)| id).next())
            .map(|id| enemy_pick(content, folder, id))
    }

    fn add_group(&mut self, bench: &mut Workbench, encounter: &Encounter, from: &Value) {
        let Some(enemy) = self.enemy(bench) else { return };
        let (list, index) = (bench.path("groups"), encounter.groups.len());
        let after_secs = if index == 0 { 0 } else { USUAL_WAIT_SECS };
        let group = json!({
            "enemy": enemy.value,
            "count": self.count,
            "from": from,
            "formation": self.formation,
            "after_secs": after_secs,
        });
        bench.edit(appending(bench.content, &list, &group));
        self.lanes.selected = Some(index);
        bench.show_form(list.join(index));
    }

    /// Marks where a group arrives, and lets that be dragged.
    fn group_ui(
        &mut self,
        board: &Board,
        bench: &mut Workbench,
        ground: MusterGround,
        index: usize,
        group: &Group,
    ) {
        let (row, path) = (&bench.content.enemies[group.enemy], bench.path("groups").join(index));
        let (post, _) = ground.post(group.from, SHOWN_ROLL);
        let handle = board.handle(&format!("Place of group {}", index + 1), post, CursorIcon::Grab);
        let colour = if self.lanes.selected == Some(index) {
            theme::GOLD
        } else {
            theme::colour(row.colour)
        };
        let places = ground.places(group, SHOWN_ROLL);
        for &centre in &places {
            board.ring(Circle { centre, radius: row.radius + 4.0 }, (1.5, colour));
        }
        let lowest = places.iter().map(|place| place.y).fold(post.y, f32::max);
        let text = format!("{}  {}", index + 1, group_name(group, bench.content));
        board.caption(Vec2::new(post.x, lowest), &text, colour);

        if let Some(to) = board.dragged_to(&handle) {
            let from = match group.from {
                Approach::AroundPlayer { .. } => {
                    json!({
                        "variant": "AroundPlayer",
                        "distance": rounded(to.distance(ground.player), 0.1),
                    })
                }
                Approach::Edge { .. } | Approach::Point { .. } => approach_at(ground, to, bench),
            };
            bench.drag(setting(bench.content, &path.join("from"), from));
        }
        if handle.clicked() || handle.drag_stopped() {
            self.lanes.selected = Some(index);
            bench.show_form(path);
        }
    }
}

impl RowTool for EncounterTool {
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)> {
        Ok((bench.home.clone(), Act::Encounter(bench.id()?)))
    }

    fn framing(&self, start: &Sim) -> Rect {
        arrival_framing(start)
    }

    fn hint(&self) -> &'static str {
        "Click the map or an edge to add a group. Drag its square to move it, and its block to time it."
    }

    fn bar_ui(&mut self, ui: &mut Ui, bench: &mut Workbench) {
        let (Ok(id), Some(current)) = (bench.id(), self.enemy(bench)) else { return };
        let (content, folder) = (bench.content, &bench.key.folder);
        ui.weak("A click adds");
        ui.add(NumberBox::new("How many to add", &mut self.count, 1..=256).speed(0.05));
        let enemies =
            || content.enemies.iter().map(|(id, _)| enemy_pick(content, folder, id)).collect();
        self.enemy =
            widgets::picker_ui(ui, "Enemy to add", 120.0, &current, enemies).or(self.enemy.take());
        let formations = FORMATIONS
            .into_iter()
            .map(|formation| (formation, format!("in a {formation:?}").to_lowercase()));
        self.formation =
            widgets::choice_ui(ui, "Formation to add", 84.0, self.formation, formations)
                .unwrap_or(self.formation);
        if ui.button("Add around the player").clicked() {
            self.add_group(bench, &content.encounters[id], &json!({ "variant": "AroundPlayer" }));
        }
        ui.separator();
        let name = bench.key.reference();
        bench.play_button(ui, "Fight this now", |setup| {
            (setup.start, setup.is_solo) = (Start::Encounter(name), true)
        });
    }

    fn strip_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, most_height: f32) {
        let Ok(id) = bench.id() else { return };
        let (content, list) = (bench.content, bench.path("groups"));
        let lanes = lanes_of(&content.encounters[id], content);
        match self.lanes.ui(ui, "Group", &lanes, bench.projector, most_height) {
            Some((index, LaneAction::Select)) => bench.show_form(list.join(index)),
            Some((index, LaneAction::Remove)) => {
                bench.edit(changing_list(content, &list, |groups| _ = groups.remove(index)))
            }
            Some((index, LaneAction::MoveTo(to))) => {
                bench.edit(changing_list(content, &list, |groups| move_item(groups, index, to)));
                bench.show_form(list.join(to));
            }
            Some((index, LaneAction::Wait(secs))) => {
                // Groups are timed in quarters of a second, so that a round number is easy to hit.
                let secs = dragged_secs((secs * 4.0).round() / 4.0);
                bench.drag(setting(content, &list.join(index).join("after_secs"), secs));
            }
            Some((_, LaneAction::Stretch(..))) | None => {}
        }
    }

    fn board_ui(&mut self, board: &Board, bench: &mut Workbench) {
        let (Ok(id), Some(start)) = (bench.id(), bench.projector.start()) else { return };
        let content = bench.content;
        let encounter = &content.encounters[id];
        let ground = MusterGround::around(start.world().player.position, start.rules());
        board.outline(ground.edges, (1.0, Color32::WHITE.gamma_multiply(0.25)));
        for (index, group) in encounter.groups.iter().enumerate() {
            self.group_ui(board, bench, ground, index, group);
        }
        if let Some(at) = board.pointer().filter(|_| board.response.hovered()) {
            board.ui.set_cursor_icon(CursorIcon::Crosshair);
            let from = approach_at(ground, at, bench);
            let place = from["side"]
                .as_str()
                .map_or("here".into(), |side| format!("from the {}", side.to_lowercase()));
            board.caption(at + Vec2::Y * board.units(8.0), &place, theme::DIM);
            if board.response.clicked() {
                self.add_group(bench, encounter, &from);
            }
        }
    }
}

fn enemy_pick(content: &Content, folder: &str, id: Id<Enemy>) -> Pick {
    let (key, name) = (content.enemies.key(id), &content.enemies[id].name);
    let label =
        if key.folder == folder { name.clone() } else { format!("{name} ({})", key.folder) };
    Pick { value: key.reference_from(folder), label }
}

/// The approach of a group that is put at a point: an edge if that is near one, and else the point.
fn approach_at(ground: MusterGround, point: Vec2, bench: &Workbench) -> Value {
    let Rect { centre, half_size } = ground.edges;
    let depth = |&(_, inward): &(Edge, Vec2)| (point - centre + inward * half_size).dot(inward);
    let nearest = Edge::SIDES.into_iter().min_by(|a, b| depth(a).total_cmp(&depth(b)));
    match nearest.filter(|side| depth(side) < EDGE_SHARE * 2.0 * half_size.min_element()) {
        Some((side, inward)) => {
            let along = ((point - centre) / (2.0 * half_size).max(Vec2::ONE) + 0.5)
                .dot(inward.perp().abs());
            json!({
                "variant": "Edge",
                "side": side,
                "along": rounded(along.clamp(0.0, 1.0), 20.0),
            })
        }
        None => {
            let point = point.clamp(Vec2::ZERO, bench.rules().arena());
            json!({ "variant": "Point", "x": rounded(point.x, 0.1), "y": rounded(point.y, 0.1) })
        }
    }
}

fn group_name(group: &Group, content: &Content) -> String {
    format!("{} × {}", content.enemies[group.enemy].name, group.count)
}

fn lanes_of(encounter: &Encounter, content: &Content) -> Vec<SequenceLane> {
    let mut secs = 0.0;
    let lane = |group: &Group| {
        let free_secs = secs;
        secs += group.after_secs;
        let place = match group.from {
            Approach::Edge { side: Edge::Any, .. } => "from any edge".into(),
            Approach::Edge { side, .. } => format!("from the {side:?}").to_lowercase(),
            Approach::Point { .. } => "at a point".into(),
            Approach::AroundPlayer { .. } => "around the player".into(),
        };
        let wait = (group.after_secs > 0.0)
            .then(|| format!("after {} s", words::number(group.after_secs)));
        let condition = group.once_left.map(|most| format!("once at most {most} are left"));
        SequenceLane {
            label: group_name(group, content),
            free_secs,
            start_secs: secs,
            blocks: vec![Block {
                secs: 0.0,
                colour: theme::colour(content.enemies[group.enemy].colour),
                edge: None,
                parts: 1,
            }],
            remark: Vec::from_iter([Some(place), condition, wait].into_iter().flatten()).join(", "),
        }
    };
    encounter.groups.iter().map(lane).collect()
}
