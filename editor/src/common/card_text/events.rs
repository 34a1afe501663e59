//! A whole proc as one sentence, which begins with its event.

use voidbreaker_engine::content::{Effect, Move, Proc, ProcEvent};

use super::Phrasing;
use super::phrasing::{listed, seconds, with_article};
use crate::common::words::capitalised;

impl Phrasing<'_> {
    /// A proc as a sentence: `When you dash, fire a ring of 12 shots for 2 damage.`
    pub fn proc(self, proc: &Proc) -> String {
        let (mut rations, mut clauses) = (Vec::new(), Vec::new());
        for (criterion, is_wanted) in proc.criteria() {
            match Self::ration(criterion, is_wanted) {
                Some(ration) => rations.push(ration),
                None => clauses.push(self.criterion(criterion, is_wanted)),
            }
        }
        // What a card does as it is taken needs no introduction.
        let is_outright = proc.when == ProcEvent::Gained && !self.is_enemy && rations.is_empty();
        let rations =
            if rations.is_empty() { String::new() } else { format!(" ({})", rations.join(", ")) };
        let mut opening = Vec::from_iter((!is_outright).then(|| self.event(proc.when) + &rations));
        if !clauses.is_empty() {
            let clauses = listed(clauses, "and");
            match proc.when {
                ProcEvent::Every { .. } => opening[0] += &format!(" while {clauses}"),
                _ => opening.push(format!("if {clauses}")),
            }
        }
        let mut actions =
            Vec::from_iter(proc.actions.iter().map(|action| self.action(action, proc.when)));
        // Two changes to one shot share their verb.
        let verb = format!("give {} ", Self::subject_of_changes(proc.when));
        actions.dedup_by(|next, first| {
            match next.strip_prefix(&verb).filter(|_| first.starts_with(&verb)) {
                Some(change) => {
                    *first += &format!(" and {change}");
                    true
                }
                None => false,
            }
        });
        let actions = listed(actions, "and");
        opening.push(if actions.is_empty() { "do nothing".into() } else { actions });
        capitalised(&format!("{}.", opening.join(", ")))
    }

    /// Some effects and procs, as sentences.
    pub fn rules(self, effects: &[Effect], procs: &[Proc]) -> String {
        let effects = (!effects.is_empty()).then(|| self.effects(effects) + ".");
        Vec::from_iter(effects.into_iter().chain(procs.iter().map(|proc| self.proc(proc))))
            .join(" ")
    }

    /// An event as the opening of a sentence, in lower case.
    pub fn event(self, event: ProcEvent) -> String {
        let happening = match event {
            ProcEvent::Every { secs } => return format!("every {}", seconds(secs)),
            ProcEvent::BeforeHit => return "as you hit an enemy".into(),
            ProcEvent::Collected { what } => {
                let pickup =
                    what.map_or("anything".into(), |kind| with_article(Self::pickup(kind)));
                return format!("when you pick up {pickup}");
            }
            ProcEvent::ZoneEnded { zone } => {
                let name = zone.map_or("zone of yours", |zone| &self.content.zones[zone].name);
                return format!("when {} ends", with_article(name));
            }
            ProcEvent::AuraLaid { element } => {
                let aura = element.map_or("an aura", |element| self.element(element));
                return format!("when you lay {aura} on an enemy");
            }
            ProcEvent::Used { what: Move::Dash } => "you dash",
            ProcEvent::Used { what: Move::Focus } => "you focus",
            ProcEvent::Used { what: Move::Detonation } => "you detonate",
            ProcEvent::Used { what: Move::Special } => "you use your special",
            ProcEvent::Used { what: Move::Ability } => "you use an ability",
            ProcEvent::Fired => "you fire",
            ProcEvent::Hit => self.either("you hit an enemy", "its touch hurts you"),
            ProcEvent::Kill => "you kill an enemy",
            ProcEvent::BeforeHurt => self.either("you would be hit", "it would be hit"),
            ProcEvent::Hurt => self.either("you are hurt", "it is hurt"),
            ProcEvent::Died => self.either("you would die", "it dies"),
            ProcEvent::Healed => "you are healed",
            ProcEvent::WaveStarted => return format!("when {} begins", self.wave),
            ProcEvent::WaveEnded => return format!("when {} ends", self.wave),
            ProcEvent::ShotEnded => "a shot of yours ends",
            ProcEvent::Reacted => "two elements react",
            ProcEvent::Gained => self.either("you gain this", "it arrives"),
        };
        format!("when {happening}")
    }
}
