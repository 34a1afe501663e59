//! Figures with parts that never show, and motions that move nothing.

use super::linter::{Subject, Warnings};
use crate::content::{Enemy, Figure, Paint, PartMotion, Signal, Silhouette, TracedShape};

pub(super) fn unseen_parts(_: &Subject, figure: &Figure, warnings: &mut Warnings) {
    warnings.add_if(figure.parts.is_empty(), "parts", "the figure shows nothing; add a part");
    for (index, part) in figure.parts.iter().enumerate() {
        let only_cuts = |shape: &TracedShape| shape.row.paint == Paint::Cut;
        let cause = "nothing is painted; add a shape that is not a `Cut`";
        let is_blank = part.shapes.shapes().iter().all(only_cuts);
        warnings.add_if(is_blank, format_args!("parts.{index}.shapes"), cause);
        if part.motions.iter().all(|motion| motion.opacity <= 0.0) {
            let result = "no motion ever shows the part";
            warnings.add_if_zero(part.opacity, format_args!("parts.{index}.opacity"), result);
        }
    }
}

pub(super) fn idle_motions(_: &Subject, figure: &Figure, warnings: &mut Warnings) {
    for (part, row) in figure.parts.iter().enumerate() {
        for (index, motion) in row.motions.iter().enumerate() {
            let PartMotion {
                with,
                x,
                y,
                turn_radians,
                orbit_radians,
                grow,
                stretch,
                opacity,
                flare,
            } = *motion;
            let changes = [x, y, turn_radians, orbit_radians, grow, stretch, opacity, flare];
            let field = format_args!("parts.{part}.motions.{index}");
            warnings.add_if(changes == [0.0; 8], field, "it changes nothing; give it a change");
            let is_reversed = matches!(with, Signal::Damage { from, to } if to < from);
            let cause = "it ends before it begins; make this at least `from`";
            warnings.add_if(is_reversed, format_args!("{field}.with.to"), cause);
        }
    }
}

pub(super) fn hidden_silhouette(_: &Subject, enemy: &Enemy, warnings: &mut Warnings) {
    let is_hidden = enemy.figure.is_some() && enemy.silhouette != Silhouette::default();
    let cause = "the `figure` is drawn in its place; remove one of the two";
    warnings.add_if(is_hidden, "silhouette", cause);
}
