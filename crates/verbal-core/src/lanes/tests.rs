//! Each operation of each instruction set against plain arithmetic, at the edges of what it promises.
#![allow(clippy::float_cmp, reason = "the operations are exact")]

use std::vec::Vec;

use super::{InstructionSet, Lanes, MAX_WIDTH, load, spill};
use crate::kernel::{Kernel, dispatch};
use crate::run::{Flow, Run, Watch};

const INTS: [i32; 17] = [0, 1, -1, 2, 7, 8, 31, 32, 33, 255, 256, 257, -256, 65_537, (1 << 24) + 1, i32::MAX, i32::MIN];
const REALS: [f32; 20] = [
    0.0,
    -0.0,
    0.499_999_97,
    0.75,
    0.999_999_94,
    1.0,
    -0.999,
    -1.25,
    2.5,
    31.999_998,
    32.0,
    255.5,
    256.0,
    8_388_607.0,
    8_388_609.0,
    -8_388_609.0,
    2e9,
    -2e9,
    4.3e9,
    1e30,
];

/// Gives `check` each pair of `values` in each lane in turn, beside others, with what `operation` made of it.
fn for_pairs<L: Lanes>(values: &[i32], operation: impl Fn(L::Ints, L::Ints) -> L::Ints, check: impl Fn(i32, i32, i32)) {
    let pairs: Vec<(i32, i32)> = values.iter().flat_map(|&a| values.iter().map(move |&b| (a, b))).collect();
    for start in 0..pairs.len() {
        let window: [_; MAX_WIDTH] = core::array::from_fn(|lane| pairs[(start + lane) % pairs.len()]);
        let results =
            spill::<L>(operation(load::<L>(&window.map(|pair| pair.0)), load::<L>(&window.map(|pair| pair.1))));
        window.iter().zip(results).take(L::WIDTH).for_each(|(&(a, b), result)| check(a, b, result));
    }
}

fn integers<L: Lanes>(l: L) {
    let same = |operation: &dyn Fn(L::Ints, L::Ints) -> L::Ints, plain: &dyn Fn(i32, i32) -> i32| {
        for_pairs::<L>(&INTS, operation, |a, b, result| assert_eq!(result, plain(a, b), "{a} and {b}"));
    };
    same(&|a, b| l.add(a, b), &i32::wrapping_add);
    same(&|a, b| l.sub(a, b), &i32::wrapping_sub);
    same(&|a, b| l.mul(a, b), &i32::wrapping_mul);
    same(&|a, b| l.and(a, b), &|a, b| a & b);
    same(&|a, b| l.without(a, b), &|a, b| a & !b);
    same(&|a, b| l.shift_left(a, b), &|a, b| a.checked_shl(b as u32).unwrap_or(0));
    same(&|a, _| l.is_zero(a), &|a, _| -i32::from(a == 0));
    same(&|a, _| l.real_bits(l.to_real(a)), &|a, _| (a as f32).to_bits() as i32);
    for by in 0..32 {
        same(&|a, _| l.shift_right(a, by), &|a, _| (a as u32 >> by) as i32);
        same(&|a, _| l.shift_left(a, l.int(by as i32)), &|a, _| a << by);
        same(&|_, _| l.bit_index(l.int(1 << by)), &|_, _| by as i32);
    }
}

fn sets_of_lanes<L: Lanes>(l: L) {
    for keep in 0..1_u32 << L::WIDTH {
        let values: [i32; MAX_WIDTH] = core::array::from_fn(|lane| INTS[lane + 1] * (keep >> lane & 1) as i32);
        let kept: Vec<i32> = values.into_iter().filter(|&value| value != 0).collect();
        assert_eq!((l.nonzero(load::<L>(&values)), L::count(keep)), (keep, kept.len()));
        assert_eq!(spill::<L>(l.compress(load::<L>(&INTS[1..]), keep))[..kept.len()], kept);
    }
}

fn reals<L: Lanes>(l: L) {
    let real = |bits: i32| f32::from_bits(bits as u32);
    let holds = |operation: &dyn Fn(L::Reals, L::Reals) -> L::Ints, is_right: &dyn Fn(f32, f32, i32) -> bool| {
        for_pairs::<L>(
            &REALS.map(|value| value.to_bits() as i32),
            |a, b| operation(l.real_of_bits(a), l.real_of_bits(b)),
            |a, b, result| assert!(is_right(real(a), real(b), result), "{} and {} gave {result}", real(a), real(b)),
        );
    };
    holds(&|a, b| l.real_bits(l.real_add(a, b)), &|a, b, sum| real(sum) == a + b);
    holds(&|a, b| l.real_bits(l.real_mul(a, b)), &|a, b, product| real(product) == a * b);
    holds(&|a, b| l.real_bits(l.real_mul_add(a, b, l.real(-3.0))), &|a, b, result| {
        [a * b - 3.0, a.mul_add(b, -3.0)].contains(&real(result))
    });
    holds(&|a, _| l.real_bits(l.real_root(a)), &|a, _, root| real(root) == a.max(0.0).sqrt());
    holds(&|a, b| l.is_at_most(a, b), &|a, b, result| result == -i32::from(a <= b));
    holds(&|a, _| l.whole_part(a), &|a, _, whole| (whole as u32).min(32) == (a as u32).min(32));
    holds(&|a, _| l.round(a), &|a, _, whole| a.abs() > 2e9 || (f64::from(whole) - f64::from(a)).abs() <= 0.5);
}

struct EveryOperation(InstructionSet);

impl Kernel for EveryOperation {
    fn search<L: Lanes>(&self, lanes: L, _: &mut Run<'_>) -> Flow {
        assert_eq!(L::WIDTH, [1, 4, 4, 8, 16][self.0 as usize]);
        integers(lanes);
        sets_of_lanes(lanes);
        reals(lanes);
        Flow::Break(())
    }
}

#[test]
fn every_operation_keeps_its_promise_on_every_instruction_set() {
    for widest in InstructionSet::available() {
        let watch = Watch { widest, ..Watch::NOTHING };
        assert!(dispatch(&EveryOperation(widest), &mut Run::counting(&[], 1).watching(&watch)).is_break());
    }
}

#[test]
#[cfg(any(target_feature = "neon", target_feature = "simd128"))]
fn a_target_that_always_has_vectors_uses_them() {
    assert_eq!(InstructionSet::available().count(), 2);
}
