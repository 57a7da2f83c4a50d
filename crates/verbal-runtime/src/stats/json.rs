//! The counts as data, with the fields of the program's JSON.

use alloc::{collections::BTreeMap, vec::Vec};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Check, LevelStats, Stats};

/// As its [`name`](Check::name). Needs the feature `serde`.
impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// As the field `stats` of `verbal solve --stats --json`: `search`, `steps` and `levels`. Needs the feature `serde`.
impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("search", self.strategy().name())?;
        fields.serialize_entry("steps", &self.steps())?;
        fields.serialize_entry("levels", self.levels())?;
        fields.end()
    }
}

/// As `name`, `tried` and `kept`, and then those of `cut`, `skipped` and `computed` that are not empty. Needs the
/// feature `serde`.
impl Serialize for LevelStats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("name", self.name())?;
        fields.serialize_entry("tried", &self.tried())?;
        fields.serialize_entry("kept", &self.kept())?;
        let by_check: [(_, BTreeMap<_, _>); 2] = [("cut", self.cut().collect()), ("skipped", self.skipped().collect())];
        for (name, counts) in by_check.iter().filter(|(_, counts)| !counts.is_empty()) {
            fields.serialize_entry(name, counts)?;
        }
        let computed: Vec<&str> = self.computed().collect();
        if !computed.is_empty() {
            fields.serialize_entry("computed", &computed)?;
        }
        fields.end()
    }
}
