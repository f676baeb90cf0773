//! What the commands' JSON has in common.

use std::path::Path;

use serde::Serialize;

/// A number of points, which prints without a fraction if it has none.
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            whole if whole.fract() == 0.0 && whole.abs() < 1e15 => {
                serializer.serialize_i64(whole as i64)
            }
            fraction => serializer.serialize_f64(fraction),
        }
    }
}

pub fn error_line(path: &Path, error: &impl ToString) -> String {
    let quote = |text: &str| serde_json::Value::from(text);
    format!(
        "{{\"file\":{},\"error\":{}}}\n",
        quote(&path.to_string_lossy()),
        quote(&error.to_string())
    )
}
