//! A sentence model: text in, unit vectors out.

use super::{
    Space,
    bert::{Bert, Config},
    damaged,
    tokenizer::Tokenizer,
    weights::Weights,
};
use crate::{
    disk,
    error::{Error, Result},
    limits,
};
use rayon::prelude::*;
use serde::{Deserialize, de::DeserializeOwned};
use std::path::Path;

pub(super) const WEIGHTS: &str = "model.safetensors";
pub(super) const TOKENIZER: &str = "tokenizer.json";
pub(super) const CONFIG: &str = "config.json";
pub(super) const OPTIONAL_FILES: [&str; 4] =
    ["sentence_bert_config.json", "1_Pooling/config.json", "modules.json", "config_sentence_transformers.json"];
/// Enough tokens to keep the kernel busy, and few enough to stay in the processor's cache.
const BATCH_TOKENS: usize = 256;

#[derive(Deserialize, Default)]
#[serde(default)]
struct Settings {
    model_type: String,
    hidden_act: String,
    max_seq_length: Option<usize>,
    pooling_mode_cls_token: bool,
    prompts: Prompts,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Prompts {
    query: String,
    #[serde(alias = "passage")]
    document: String,
}

#[derive(Deserialize)]
struct Module {
    r#type: String,
}

pub struct Model {
    pub space: Space,
    /// The cosine that this model gives unrelated texts.
    pub baseline: f32,
    bert: Bert,
    tokenizer: Tokenizer,
    frame: [u32; 2],
    /// The most tokens of one text, with the two that frame it.
    window: usize,
    first_token_only: bool,
    prompts: Prompts,
}

fn settings<T: DeserializeOwned + Default>(folder: &Path, name: &str) -> Result<T> {
    disk::load_table(&folder.join(name)).map_err(|error| damaged(error.cause))
}

/// Refuses an architecture that we cannot run, before its weights are fetched.
pub(super) fn check_supported(folder: &Path) -> Result<()> {
    let config: Settings = settings(folder, CONFIG)?;
    let modules: Vec<Module> = settings(folder, OPTIONAL_FILES[2])?;
    let extra = modules
        .iter()
        .map(|module| &module.r#type)
        .find(|kind| !["Transformer", "Pooling", "Normalize"].iter().any(|k| kind.ends_with(k)));
    let cause = match extra {
        _ if config.model_type != "bert" => format!("its model_type is {:?}", config.model_type),
        _ if config.hidden_act != "gelu" => format!("its activation is {:?}", config.hidden_act),
        Some(kind) => format!("it needs the module {kind}"),
        None => return Ok(()),
    };
    Err(Error::new(
        format!("this is not a plain BERT sentence model: {cause}"),
        "Choose another model, or the default one.",
    ))
}

/// A text with no words gets a vector that is close to every short query.
pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Sentences and lines, a short one joined to its neighbour.
fn sentences(text: &str) -> Vec<&str> {
    const SHORTEST: usize = 40;
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, mark) in text.match_indices(['.', '!', '?', '\n', '。', '！', '？']) {
        let end = at + mark.len();
        if end - start >= SHORTEST && text.len() - end >= SHORTEST / 2 && (mark != "." || text[end..].starts_with(' '))
        {
            found.push(&text[std::mem::replace(&mut start, end)..end]);
        }
    }
    found.push(&text[start..]);
    found.retain(|sentence| has_words(sentence));
    found
}

/// The windows' indexes in batches that are nearly full: the longest first, each into the first with room.
fn batches(windows: &[&[u32]]) -> Vec<Vec<usize>> {
    let mut order: Vec<_> = (0..windows.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(windows[index].len()));
    let mut batches: Vec<(usize, Vec<usize>)> = Vec::new();
    for index in order {
        let length = windows[index].len();
        match batches.iter_mut().find(|(tokens, _)| tokens + length <= BATCH_TOKENS) {
            Some((tokens, batch)) => {
                *tokens += length;
                batch.push(index);
            }
            None => batches.push((length, vec![index])),
        }
    }
    batches.into_iter().map(|(_, batch)| batch).collect()
}

impl Model {
    pub(super) fn load(folder: &Path, tokenizer: &Path, space: Space, baseline: f32) -> Result<Self> {
        let config: Config = settings::<Option<_>>(folder, CONFIG)?.ok_or_else(|| damaged("it has no config.json"))?;
        let window = settings::<Settings>(folder, OPTIONAL_FILES[0])?.max_seq_length.unwrap_or(512);
        let tokenizer = Tokenizer::load(tokenizer)?;
        Ok(Self {
            space: Space { dimensions: config.hidden_size, ..space },
            baseline,
            window: window.min(config.max_position_embeddings).max(8),
            first_token_only: settings::<Settings>(folder, OPTIONAL_FILES[1])?.pooling_mode_cls_token,
            prompts: settings::<Settings>(folder, OPTIONAL_FILES[3])?.prompts,
            bert: Bert::new(config, Weights::open(&folder.join(WEIGHTS))?)?,
            frame: tokenizer.frame()?,
            tokenizer,
        })
    }

    /// The text's tokens, in overlapping windows that each fit the model.
    fn windows(&self, prompt: &str, text: &str) -> Result<Vec<Vec<u32>>> {
        let text = format!("{prompt}{}", text[..text.floor_char_boundary(limits::NOTE.most)].trim());
        let (body, [open, close]) = (self.tokenizer.encode(&text)?, self.frame);
        let size = self.window - 2;
        let starts = (0..body.len().saturating_sub(size / 4).max(1)).step_by(size - size / 4);
        Ok(starts.map(|start| [&[open], &body[start..body.len().min(start + size)], &[close]].concat()).collect())
    }

    fn encode(&self, windows: &[&[u32]]) -> Result<Vec<Vec<f32>>> {
        let batches = batches(windows);
        let encode = |batch: &Vec<usize>| {
            self.bert.encode(&batch.iter().map(|&index| windows[index]).collect::<Vec<_>>(), self.first_token_only)
        };
        // Inside the pool, the kernel's own parallel loops cost next to nothing to start.
        let encoded: Vec<_> = rayon::scope(|_| batches.par_iter().map(encode).collect::<Result<_>>())?;
        let mut vectors = vec![Vec::new(); windows.len()];
        for (&index, mut vector) in batches.iter().flatten().zip(encoded.into_iter().flatten()) {
            let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
            vector.iter_mut().for_each(|value| *value /= length);
            vectors[index] = vector;
        }
        Ok(vectors)
    }

    /// The vector of the query's beginning, as sentence-transformers gives it.
    pub fn embed_query(&self, query: &str) -> Result<Vec<f32>> {
        Ok(self.encode(&[&self.windows(&self.prompts.query, query)?[0]])?.concat())
    }

    /// A short note is one part. A long one is its beginning and each sentence, so that none drowns in the rest.
    fn parts(&self, text: &str) -> Result<Vec<Vec<u32>>> {
        let mut parts = if has_words(text) { self.windows(&self.prompts.document, text)? } else { Vec::new() };
        if parts.len() > 1 {
            parts.truncate(1);
            for sentence in sentences(&text[..text.floor_char_boundary(limits::NOTE.most)]) {
                parts.append(&mut self.windows(&self.prompts.document, sentence)?);
            }
            parts.sort_unstable();
            parts.dedup();
        }
        Ok(parts)
    }

    /// For each text, the vectors of its parts, or one of zeros if it has none.
    pub fn embed_notes(&self, texts: &[&str]) -> Result<Vec<Vec<Vec<f32>>>> {
        let windows: Vec<_> = texts.par_iter().map(|text| self.parts(text)).collect::<Result<_>>()?;
        let mut vectors = self.encode(&windows.iter().flatten().map(Vec::as_slice).collect::<Vec<_>>())?.into_iter();
        let of_text = |parts: &Vec<_>| match parts.len() {
            0 => vec![vec![0.0; self.space.dimensions]],
            count => vectors.by_ref().take(count).collect(),
        };
        Ok(windows.iter().map(of_text).collect())
    }
}
