//! Bounds what rounding to `f32` can do to the room that a point seems to have left.

use alloc::{vec, vec::Vec};

use verbal_core::steps::{AnyDirection, Ball};

/// Twice the relative error of one rounding, which leaves room for those of the `f64` that made the plan.
const EPSILON: f64 = f32::EPSILON as f64;

/// The bound, for points within `radius` of the `centre`, or `None` if they may be too many steps from the origin.
/// The `directions` are from the innermost.
pub(super) fn slack(centre: &[f32], directions: &[AnyDirection<'_>], radius: f64) -> Option<f64> {
    let steps = most_steps(centre, directions, radius);
    let mut slack = 0.0;
    for (at, direction) in directions.iter().enumerate() {
        // A centre is a sum with one term for each outer direction. Each term and each partial sum is rounded.
        let outer = directions.iter().zip(&steps).skip(at + 1);
        let terms = outer.map(|(outer, steps)| f64::from(outer.leans[at].abs()) * steps);
        let magnitude = f64::from(centre[at].abs()) + terms.sum::<f64>();
        if magnitude.max(steps[at]) > Ball::MAX_STEPS.into() {
            return None;
        }
        let drift = (directions.len() - at + 2) as f64 * EPSILON * magnitude * f64::from(direction.length);
        // The distance is at most the radius, and working out the room from it takes four roundings more.
        slack += drift * (2.0 * radius + drift) + 4.0 * EPSILON * radius * radius;
    }
    Some(slack)
}

/// The most steps that a point of the ball takes in each direction.
///
/// The steps are a linear function of the distances along the axes, whose squares add up to at most the radius's.
fn most_steps(centre: &[f32], directions: &[AnyDirection<'_>], radius: f64) -> Vec<f64> {
    let mut functions: Vec<Vec<f64>> = vec![Vec::new(); directions.len()];
    for at in (0..directions.len()).rev() {
        let mut function: Vec<f64> = (0..directions.len()).map(|axis| f64::from(axis == at)).collect();
        for (outer, steps) in directions.iter().zip(&functions).skip(at + 1) {
            function.iter_mut().zip(steps).for_each(|(own, steps)| *own += f64::from(outer.leans[at]) * steps);
        }
        functions[at] = function;
    }
    let most = |function: &Vec<f64>| {
        let at_centre: f64 = function.iter().zip(centre).map(|(factor, &centre)| factor * f64::from(centre)).sum();
        let by_axis = function.iter().zip(directions).map(|(factor, axis)| factor / f64::from(axis.length));
        at_centre.abs() + radius * libm::sqrt(by_axis.map(|factor| factor * factor).sum())
    };
    functions.iter().map(most).collect()
}
