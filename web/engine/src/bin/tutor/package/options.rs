//! The options of a call. It takes those that it knows, and the rest are rules of the puzzle.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use verbal::{Puzzle, PuzzleBuilder};
use verbal_web::now_ms;
use wasm_bindgen::JsError;

pub struct Options(Map<String, Value>);

/// A time on the host's clock, in milliseconds.
#[derive(Clone, Copy)]
pub struct Deadline(Option<f64>);

impl Deadline {
    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| now_ms() >= deadline)
    }
}

impl Options {
    pub fn parse(json: &str) -> Result<Self, JsError> {
        let mut options: Map<String, Value> = serde_json::from_str(json)?;
        options.retain(|_, value| !value.is_null());
        Ok(Self(options))
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, JsError> {
        let value = self.0.remove(name).map(serde_json::from_value).transpose();
        value.map_err(|error| unsuitable(name, &error.to_string()))
    }

    /// One string may stand for a list of it alone.
    pub fn take_list(&mut self, name: &str) -> Result<Vec<String>, JsError> {
        if let Some(one @ Value::String(_)) = self.0.get_mut(name) {
            *one = Value::Array(vec![one.take()]);
        }
        Ok(self.take(name)?.unwrap_or_default())
    }

    /// It is one number, or a list of the least and the most.
    pub fn take_range(&mut self, name: &str) -> Result<Option<RangeInclusive<usize>>, JsError> {
        if self.0.get(name).is_some_and(Value::is_number) {
            return Ok(self.take(name)?.map(|only| only..=only));
        }
        Ok(self.take(name)?.map(|[least, most]: [usize; 2]| least..=most))
    }

    pub fn take_limit(&mut self) -> Result<Option<u64>, JsError> {
        match self.take("limit")? {
            Some(0) => Err(unsuitable("limit", "it must be at least 1")),
            limit => Ok(limit),
        }
    }

    /// When the `timeout` ends, if it starts now.
    pub fn take_deadline(&mut self) -> Result<Deadline, JsError> {
        match self.take::<f64>("timeout")? {
            Some(..=0.0) => Err(unsuitable("timeout", "it must be more than 0 seconds")),
            seconds => Ok(Deadline(seconds.map(|seconds| now_ms() + 1000.0 * seconds))),
        }
    }

    pub fn into_rules(self) -> Result<PuzzleBuilder, JsError> {
        self.0.into_iter().try_fold(Puzzle::builder(), |builder, (name, value)| {
            let written = value.as_str().map_or_else(|| value.to_string(), String::from);
            builder.rule(&name, &written).map_err(|error| JsError::new(error.message()))
        })
    }
}

fn unsuitable(name: &str, why: &str) -> JsError {
    JsError::new(&format!("the option `{name}` has a wrong value: {why}"))
}
