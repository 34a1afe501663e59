//! One scene of the Story view: why it would play or not, whether it did, and its lines.

use egui::{RichText, Ui};
use voidbreaker_engine::content::{Condition, Content, Id, Mode, Scene};
use voidbreaker_engine::dialogue::{Backstory, Prospect, Telling};

use super::flight::flight_to;
use super::history::SupposedHistory;
use super::wording;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::{Command, PanelContext};
use crate::tools::widgets;

/// No more of the scenes that a run had at the same moment are listed.
const MOST_RIVALS: usize = 4;

/// What a click in the details asks of the panel.
pub enum SceneRequest {
    Select(Id<Scene>),
    Play,
}

/// Draws a scene as it stands in a mode under the history, which its boxes can change.
pub fn details_ui(
    ui: &mut Ui,
    context: &mut PanelContext,
    (mode, id): (Id<Mode>, Id<Scene>),
    history: &mut SupposedHistory,
) -> Option<SceneRequest> {
    let (document, content) = (context.document, context.document.content());
    let (scene, key) = (&content.dialogue[id], content.dialogue.key(id));
    ui.strong(&key.id);
    ui.label(format!("{}. {}", wording::moment(content, scene.when), wording::rank(scene.rank)));
    let warnings = Vec::from_iter(document.warnings_within(&key.path()));
    for warning in &warnings {
        ui.colored_label(theme::GOLD, &warning.cause);
    }
    let prospect = history.backstory.prospect(content, &content.modes[mode], id);
    // A history cannot show that a scene is sound, so a warning is not followed by good news.
    let shows_verdict = warnings.is_empty() || prospect != Prospect::Plays;
    let mut request = shows_verdict.then(|| prospect_ui(ui, content, prospect)).flatten();
    ui.horizontal_wrapped(|ui| {
        if ui.button("Play scene").clicked() {
            request = Some(SceneRequest::Play);
        }
        if ui.button("Make it play").on_hover_text("Supposes a history that leads to it").clicked()
        {
            *history.edit() = Backstory::leading_to(content, &content.modes[mode], id);
        }
        let can_fly = prospect == Prospect::Plays && !scene.when.is_between_runs();
        let fly = (ui.add_enabled(can_fly, egui::Button::new("Fly to it")))
            .on_hover_text(
                "Starts a run near its moment, with this history, in which nothing hurts",
            )
            .on_disabled_hover_text("This is for a scene that would play in a run");
        if fly.clicked() {
            let backstory = history.backstory.clone();
            context.commands.push(flight_to(content, mode, scene.when, backstory));
        }
    });
    request = conditions_ui(ui, content, id, history).or(request);
    request = way_ui(ui, content, id).or(request);
    ui.separator();
    run_ui(ui, context, id);
    ui.separator();
    lines_ui(ui, content, scene);
    request
}

fn prospect_ui(ui: &mut Ui, content: &Content, prospect: Prospect) -> Option<SceneRequest> {
    let (verdict, rival) = match prospect {
        Prospect::Plays => ("It would play at its moment.", None),
        Prospect::NotInMode => {
            ("It would not play: this mode's `dialogue` does not have it.", None)
        }
        Prospect::Elsewhere => ("It would not play: its moment does not come in this place.", None),
        Prospect::Played => ("It would not play: it has played in this run.", None),
        Prospect::Spent => ("It would not play: it plays once, and has been heard.", None),
        Prospect::Unfit => ("It would not play: see what is red below.", None),
        Prospect::Forestalled(rival) => ("It would not play: this run's turn went to", Some(rival)),
        Prospect::Outranked(rival) => ("It fits, but another goes first:", Some(rival)),
    };
    ui.horizontal_wrapped(|ui| {
        let colour = if prospect == Prospect::Plays { theme::GOOD } else { theme::TEXT };
        ui.colored_label(colour, verdict);
        rival
            .filter(|&rival| ui.link(&content.dialogue.key(rival).id).clicked())
            .map(SceneRequest::Select)
    })
    .inner
}

/// Lists what a scene asks for. Each box shows whether that is so in the history, and makes it so.
fn conditions_ui(
    ui: &mut Ui,
    content: &Content,
    id: Id<Scene>,
    history: &mut SupposedHistory,
) -> Option<SceneRequest> {
    let scene = &content.dialogue[id];
    let heard = [Condition::Heard { scene: id }];
    let mut request = None;
    let lists = [
        ("It needs", &scene.conditions[..], Some(true)),
        ("Unless", &scene.unless, Some(false)),
        ("Itself", &heard, scene.rank.plays_once().then_some(false)),
    ];
    for (title, conditions, wanted) in lists.into_iter().filter(|(_, list, _)| !list.is_empty()) {
        widgets::section(ui, title);
        for condition in conditions {
            let mut holds = history.backstory.holds(content, condition);
            let colour = if wanted == Some(!holds) { theme::DANGER } else { theme::TEXT };
            ui.horizontal_wrapped(|ui| {
                let text = RichText::new(wording::condition(content, condition)).color(colour);
                let check_box = ui.checkbox(&mut holds, text);
                if check_box.on_hover_text("Changes the history, and not the scene").changed() {
                    history.edit().suppose(content, condition, holds);
                }
                if let Condition::Heard { scene: other } = *condition
                    && other != id
                    && ui.link("show").clicked()
                {
                    request = Some(SceneRequest::Select(other));
                }
            });
        }
    }
    request
}

/// Says when the run on screen played the scene, or else what it played at the same moment.
fn run_ui(ui: &mut Ui, context: &mut PanelContext, id: Id<Scene>) {
    let content = context.document.content();
    let transcript = context.playback.timeline().replay().transcript();
    let told = transcript.iter().filter_map(|(tick, telling)| {
        let Telling::Scene(name) = telling else { return None };
        Some((*tick, content.named::<Scene>(name)?))
    });
    let mut at_moment = Vec::from_iter(
        told.filter(|&(_, other)| content.dialogue[other].when == content.dialogue[id].when),
    );
    let has_played = at_moment.iter().any(|&(_, other)| other == id);
    at_moment.retain(|&(_, other)| other == id || !has_played);
    widgets::section(ui, "In the run on screen");
    ui.weak(match (has_played, at_moment.is_empty()) {
        (true, _) => "It played.",
        (false, true) => "Nothing has been said at its moment.",
        (false, false) => "It has not played. Its moment went to:",
    });
    for &(tick, other) in at_moment.iter().rev().take(MOST_RIVALS).rev() {
        let link = ui.link(format!("{} at {}", content.dialogue.key(other).id, words::clock(tick)));
        if link
            .on_hover_text("Goes to the tick before. \"The run on screen\" then says why.")
            .clicked()
        {
            context.commands.push(Command::Seek(tick.saturating_sub(1)));
        }
    }
}

fn lines_ui(ui: &mut Ui, content: &Content, scene: &Scene) {
    for line in &scene.lines {
        let speaker = &content.speakers[line.speaker];
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(theme::colour(speaker.colour), &speaker.name);
            ui.label(&line.text);
        });
    }
    for answer in &scene.answers {
        ui.weak(format!("> {} ({})", answer.text, answer.choice));
    }
}

/// Lists the leads that come before a scene, which are all that a player must do on the way.
fn way_ui(ui: &mut Ui, content: &Content, id: Id<Scene>) -> Option<SceneRequest> {
    let before = content.scenes_before(id);
    let has_lead = |&(id, scene): &(_, &Scene)| !scene.lead.is_empty() && before.contains(&id);
    let leads = Vec::from_iter(content.dialogue.iter().filter(has_lead));
    if leads.is_empty() {
        return None;
    }
    let title = format!("On the way to it: {}", words::count(before.len(), "scene"));
    let list = egui::CollapsingHeader::new(title).id_salt("way to the scene").show(ui, |ui| {
        let clicked = leads.into_iter().filter(|(_, scene)| ui.link(&scene.lead).clicked());
        clicked.fold(None, |_, (id, _)| Some(SceneRequest::Select(id)))
    });
    list.body_returned.flatten()
}
