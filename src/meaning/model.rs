//! A sentence model: text in, unit vectors out.

use super::{
    Space,
    bert::{Bert, Config, Pooling},
    damaged,
    tokenizer::{SpecialTokens, Tokenizer},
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
const SENTENCE_CONFIG: &str = "sentence_bert_config.json";
const POOLING_CONFIG: &str = "1_Pooling/config.json";
const MODULES: &str = "modules.json";
const PROMPTS_CONFIG: &str = "config_sentence_transformers.json";
/// The order is part of a model's fingerprint.
pub(super) const OPTIONAL_FILES: [&str; 4] = [SENTENCE_CONFIG, POOLING_CONFIG, MODULES, PROMPTS_CONFIG];
const SUPPORTED_MODULES: [&str; 3] = ["Transformer", "Pooling", "Normalize"];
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
    special_tokens: SpecialTokens,
    /// The most tokens of one text, with the two special ones.
    window: usize,
    pooling: Pooling,
    prompts: Prompts,
}

fn settings<T: DeserializeOwned + Default>(folder: &Path, name: &str) -> Result<T> {
    disk::load_table(&folder.join(name)).map_err(|error| damaged(error.cause))
}

/// Refuses an architecture that we cannot run, before its weights are fetched.
pub(super) fn check_supported(folder: &Path) -> Result<()> {
    let config: Settings = settings(folder, CONFIG)?;
    let modules: Vec<Module> = settings(folder, MODULES)?;
    let is_supported = |module: &Module| SUPPORTED_MODULES.iter().any(|kind| module.r#type.ends_with(kind));
    let cause = if config.model_type != "bert" {
        format!("its model_type is {:?}", config.model_type)
    } else if config.hidden_act != "gelu" {
        format!("its activation is {:?}", config.hidden_act)
    } else if let Some(module) = modules.iter().find(|module| !is_supported(module)) {
        format!("it needs the module {}", module.r#type)
    } else {
        return Ok(());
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
        let is_boundary = mark != "." || text[end..].starts_with(' ');
        if is_boundary && end - start >= SHORTEST && text.len() - end >= SHORTEST / 2 {
            found.push(&text[start..end]);
            start = end;
        }
    }
    found.push(&text[start..]);
    found.retain(|sentence| has_words(sentence));
    found
}

fn within_note_limit(text: &str) -> &str {
    &text[..text.floor_char_boundary(limits::NOTE.most)]
}

fn normalize(vector: &mut [f32]) {
    let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    vector.iter_mut().for_each(|value| *value /= length);
}

struct Batch {
    tokens: usize,
    indexes: Vec<usize>,
}

/// The windows' indexes in batches that are nearly full: the longest first, each into the first with room.
fn batches(windows: &[&[u32]]) -> Vec<Vec<usize>> {
    let mut order: Vec<_> = (0..windows.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(windows[index].len()));
    let mut batches: Vec<Batch> = Vec::new();
    for index in order {
        let tokens = windows[index].len();
        match batches.iter_mut().find(|batch| batch.tokens + tokens <= BATCH_TOKENS) {
            Some(batch) => {
                batch.tokens += tokens;
                batch.indexes.push(index);
            }
            None => batches.push(Batch { tokens, indexes: vec![index] }),
        }
    }
    batches.into_iter().map(|batch| batch.indexes).collect()
}

impl Model {
    pub(super) fn load(folder: &Path, tokenizer: &Path, space: Space, baseline: f32) -> Result<Self> {
        let config: Config = settings::<Option<_>>(folder, CONFIG)?.ok_or_else(|| damaged("it has no config.json"))?;
        let window = settings::<Settings>(folder, SENTENCE_CONFIG)?.max_seq_length.unwrap_or(512);
        let tokenizer = Tokenizer::load(tokenizer)?;
        let pools_cls = settings::<Settings>(folder, POOLING_CONFIG)?.pooling_mode_cls_token;
        Ok(Self {
            space: Space { dimensions: config.hidden_size, ..space },
            baseline,
            window: window.min(config.max_position_embeddings).max(8),
            pooling: if pools_cls { Pooling::Cls } else { Pooling::Mean },
            prompts: settings::<Settings>(folder, PROMPTS_CONFIG)?.prompts,
            bert: Bert::new(config, Weights::open(&folder.join(WEIGHTS))?)?,
            special_tokens: tokenizer.special_tokens()?,
            tokenizer,
        })
    }

    /// The text's tokens, in overlapping windows that each fit the model.
    fn windows(&self, prompt: &str, text: &str) -> Result<Vec<Vec<u32>>> {
        let tokens = self.tokenizer.encode(&format!("{prompt}{}", within_note_limit(text).trim()))?;
        let SpecialTokens { cls, sep } = self.special_tokens;
        let size = self.window - 2;
        let overlap = size / 4;
        let starts = (0..tokens.len().saturating_sub(overlap).max(1)).step_by(size - overlap);
        let window_at = |start: usize| [&[cls], &tokens[start..tokens.len().min(start + size)], &[sep]].concat();
        Ok(starts.map(window_at).collect())
    }

    fn encode(&self, windows: &[&[u32]]) -> Result<Vec<Vec<f32>>> {
        let batches = batches(windows);
        let encode = |batch: &Vec<usize>| {
            self.bert.encode(&batch.iter().map(|&index| windows[index]).collect::<Vec<_>>(), self.pooling)
        };
        // Inside the pool, the kernel's own parallel loops cost next to nothing to start.
        let encoded: Vec<_> = rayon::scope(|_| batches.par_iter().map(encode).collect::<Result<_>>())?;
        let mut vectors = vec![Vec::new(); windows.len()];
        for (&index, mut vector) in batches.iter().flatten().zip(encoded.into_iter().flatten()) {
            normalize(&mut vector);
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
            for sentence in sentences(within_note_limit(text)) {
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
