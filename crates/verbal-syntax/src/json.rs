//! A warning as data, with the fields of the program's JSON.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::Warning;

/// As its `message` and `reading`. Needs the feature `serde`.
impl Serialize for Warning {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Warning", 2)?;
        fields.serialize_field("message", self.message())?;
        fields.serialize_field("reading", self.reading())?;
        fields.end()
    }
}
