//! Bounds what rounding to `f32` can do to the room that a point seems to have left.
//!
//! The bound has room to spare: every rounding is counted twice over, and as if all erred the same way by the most
//! that they can. So no input comes near its edge, and a small change to one of its factors shows in no count. The
//! test below holds it to between 4 and 100 times the worst error that it finds.

use alloc::{vec, vec::Vec};

use verbal_core::steps::{AnyDirection, Ball};

/// Twice the relative error of one rounding, which leaves room for those of the `f64` that made the plan.
const EPSILON: f64 = f32::EPSILON as f64;

/// The bound, for points within `radius` of the `centre`, or `None` if they may be too many steps from the origin.
/// The `directions` are from the innermost.
pub(super) fn slack(centre: &[f32], directions: &[AnyDirection<'_>], radius: f64) -> Option<f64> {
    let steps = most_steps(centre, directions, radius);
    let mut squared_drift = 0.0;
    for (at, direction) in directions.iter().enumerate() {
        // A centre is a sum with one term for each outer direction. Each term and each partial sum is rounded.
        let outer = directions.iter().zip(&steps).skip(at + 1);
        let terms = outer.map(|(outer, steps)| f64::from(outer.leans[at].abs()) * steps);
        let magnitude = f64::from(centre[at].abs()) + terms.sum::<f64>();
        if magnitude.max(steps[at]) > Ball::MAX_STEPS.into() {
            return None;
        }
        let drift = (directions.len() - at + 2) as f64 * EPSILON * magnitude * f64::from(direction.length);
        squared_drift += drift * drift;
    }
    // The axes are at right angles, so the point seems to move by the length of all the drifts together. Its distance
    // from the centre is at most the radius, and each direction takes four roundings more to work out the room.
    let drift = libm::sqrt(squared_drift);
    Some(drift * (2.0 * radius + drift) + directions.len() as f64 * 4.0 * EPSILON * radius * radius)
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

#[cfg(test)]
mod tests {
    use verbal_core::steps::Direction;

    use super::*;

    const RADIUS: f64 = 9.0;
    const CENTRE: [f32; 2] = [-3.3, 7.7];

    fn skewed(lean: &[f32; 1]) -> [AnyDirection<'_>; 2] {
        [Direction { digits: &[], length: 1.3, leans: &[] }, Direction { digits: &[], length: 0.7, leans: lean }]
    }

    #[test]
    fn no_point_of_a_skewed_ball_passes_the_bounds_on_steps_and_rounding() {
        for lean in [[0.4], [-21.7], [44.1]] {
            let directions = skewed(&lean);
            let mut steps = [0.0_f64; 2];
            let mut error = 0.0_f64;
            for (inner, outer) in (-1100_i16..1100).flat_map(|inner| (-30_i16..30).map(move |outer| (inner, outer))) {
                macro_rules! room {
                    ($real:ty) => {{
                        let centre = <$real>::from(CENTRE[0]) + <$real>::from(outer) * <$real>::from(lean[0]);
                        let a = (centre - <$real>::from(inner)) * <$real>::from(directions[0].length);
                        let b = (<$real>::from(CENTRE[1]) - <$real>::from(outer)) * <$real>::from(directions[1].length);
                        81.0 - b * b - a * a
                    }};
                }
                if room!(f64) >= 0.0 {
                    steps = [steps[0].max(inner.abs().into()), steps[1].max(outer.abs().into())];
                    error = error.max((room!(f64) - f64::from(room!(f32))).abs());
                }
            }
            for (bound, most) in most_steps(&CENTRE, &directions, RADIUS).into_iter().zip(steps) {
                assert!((most..1.05 * most + 1.0).contains(&bound), "{bound} for {most}");
            }
            let slack = slack(&CENTRE, &directions, RADIUS).unwrap();
            assert!((4.0 * error..100.0 * error).contains(&slack), "{slack} for {error}");
        }
    }

    #[test]
    fn a_ball_of_too_many_steps_has_no_bound() {
        assert_eq!(slack(&CENTRE, &skewed(&[51.0]), RADIUS), None);
    }
}
