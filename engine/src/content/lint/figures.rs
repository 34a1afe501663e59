//! Figures with parts that never show, and motions that move nothing.

use super::linter::{Subject, Warnings};
use crate::content::{
    Enemy, Figure, Form, PASTING_ADVICE, Paint, PartMotion, Signal, Silhouette, TracedShape,
};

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

pub(super) fn unscaled_paths(_: &Subject, figure: &Figure, warnings: &mut Warnings) {
    /// An icon of 16 by 16 reaches further than this, and no limb does.
    const LONGEST_RADII: f32 = 8.0;
    for (part, row) in figure.parts.iter().enumerate() {
        // Every edit asks for warnings, and few parts need their shapes looked at.
        let is_vast = row.shapes.inked_half_size().max_element() > LONGEST_RADII;
        for (index, shape) in row.shapes.shapes().iter().enumerate().filter(|_| is_vast) {
            let mut points = shape.copies().flatten().flat_map(|contour| contour.points);
            let is_unscaled = matches!(shape.row.form, Form::Path { view_size: None, .. })
                && points.any(|point| point.abs().max_element() > LONGEST_RADII);
            let cause = format_args!("the path is many times the size of a body; {PASTING_ADVICE}");
            warnings.add_if(is_unscaled, format_args!("parts.{part}.shapes.{index}.form"), cause);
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
