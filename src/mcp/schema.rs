//! JSON schemas in the small subset that every client takes.

use crate::commands::SchemaFn;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};

pub type Schema = Map<String, Value>;

pub fn input(schema: SchemaFn) -> Schema {
    generate(schema, &["type", "description", "properties", "items", "required"])
}

/// Descriptions would cost every conversation bytes, and tell a model nothing that the result does not.
pub fn output(schema: SchemaFn) -> Schema {
    generate(schema, &["type", "properties", "items"])
}

fn generate(schema: SchemaFn, kept: &[&str]) -> Schema {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    let Value::Object(mut schema) = schema(settings.into_generator()).to_value() else { return Schema::new() };
    reduce(&mut schema, kept);
    schema
}

fn reduce(schema: &mut Schema, kept: &[&str]) {
    schema.retain(|key, _| kept.contains(&key.as_str()));
    if let Some(kind @ Value::Array(_)) = schema.get_mut("type") {
        *kind = kind[0].take();
    }
    if schema.get("type").is_some_and(|kind| kind == "object") {
        let properties = schema.entry("properties").or_insert_with(|| Map::new().into());
        properties
            .as_object_mut()
            .into_iter()
            .flat_map(Map::values_mut)
            .filter_map(Value::as_object_mut)
            .for_each(|inner| reduce(inner, kept));
    }
    if let Some(Value::Object(items)) = schema.get_mut("items") {
        reduce(items, kept);
    }
}
