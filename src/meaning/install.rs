//! Installing and removing a model.

use super::{
    Hub, Model, Models, Record, Space, Vectors, damaged,
    model::{self, CONFIG, OPTIONAL_FILES, TOKENIZER, WEIGHTS},
    record::ModelFile,
    tokenizer::Tokenizer,
};
use crate::{
    disk::{self, Lock},
    error::{Error, IoContext, Result},
};
use std::{
    fs,
    path::{Path, PathBuf},
};

pub const DEFAULT_MODEL: &str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/// Models differ widely in the cosine that they give texts with nothing in common. These measure it.
const UNRELATED: [&str; 8] = [
    "The build fails when the cache folder is missing.",
    "Simmer the lentils with two bay leaves.",
    "Invoices are due thirty days after delivery.",
    "Her brother plays the cello on Sundays.",
    "Glaciers carve deep valleys over thousands of years.",
    "Use tabs for indentation in makefiles.",
    "The goalkeeper was sent off in the second half.",
    "Renew the passport before booking a flight.",
];

fn baseline(model: &Model) -> Result<f32> {
    let vectors = model.embed_notes(&UNRELATED)?.concat();
    let pairs = vectors.iter().enumerate().flat_map(|(index, a)| vectors[..index].iter().map(move |b| (a, b)));
    let cosines: Vec<f32> = pairs.map(|(a, b)| a.iter().zip(b).map(|(x, y)| x * y).sum()).collect();
    let mean = cosines.iter().sum::<f32>() / cosines.len() as f32;
    if mean < 0.99 { Ok(mean) } else { Err(damaged("it gives every text the same vector")) }
}

fn check_complete(name: &str, folder: &Path) -> Result<()> {
    let Some(missing) = [CONFIG, TOKENIZER, WEIGHTS].into_iter().find(|file| !folder.join(file).is_file()) else {
        return Ok(());
    };
    let hint = format!("Choose a sentence model that has {CONFIG}, {TOKENIZER} and {WEIGHTS}.");
    Err(Error::new(format!("{name} has no {missing}"), hint))
}

fn fingerprint(files: &[ModelFile]) -> u32 {
    let checksums: Vec<_> = files.iter().flat_map(|file| file.checksum.to_le_bytes()).collect();
    crc32fast::hash(&checksums)
}

impl Models {
    /// Installs the model in the folder `local`, or else the one that `hub` has under `name`.
    pub fn install(&self, name: &str, local: Option<&Path>, hub: &Hub) -> Result<Record> {
        let _lock = Lock::wait(&self.data_folder.join("model.lock"))?;
        let previous = self.record().ok().flatten();
        let mut downloaded = previous.as_ref().map_or(Vec::new(), |record| record.downloaded.clone());
        let folder = match local {
            Some(folder) => folder.to_owned(),
            None => fetch(name, hub, &mut downloaded)?,
        };
        check_complete(name, &folder)?;
        model::check_supported(&folder)?;

        // The model in use stays whole until the new one has proved that it runs.
        let trial = disk::paths::with_suffix(&self.tokenizer_path(), ".new");
        disk::replace(&trial, &[&Tokenizer::convert(&folder.join(TOKENIZER))?], || true)?;
        let model = Model::load(&folder, &trial, Space::default(), 0.0)?;
        let baseline = baseline(&model)?;
        fs::rename(&trial, self.tokenizer_path()).cannot("write", &self.tokenizer_path())?;

        let files = self.files_in_use(&folder)?;
        let space = Space { fingerprint: fingerprint(&files), ..model.space };
        let record = Record { name: name.to_owned(), folder, space, baseline, files, downloaded };
        let json = serde_json::to_vec_pretty(&record).map_err(damaged)?;
        disk::replace(&self.record_path(), &[&json], || true)?;
        Ok(record)
    }

    fn files_in_use(&self, folder: &Path) -> Result<Vec<ModelFile>> {
        let names = [CONFIG, WEIGHTS].into_iter().chain(OPTIONAL_FILES);
        let paths = names.map(|name| folder.join(name)).filter(|path| path.exists());
        paths.chain([self.tokenizer_path()]).map(ModelFile::of).collect()
    }

    /// Removes the record, the vectors and the files that we downloaded. Returns whether there was a model.
    pub fn remove(&self) -> Result<bool> {
        let downloaded = self.record().ok().flatten().map_or(Vec::new(), |record| record.downloaded);
        let was_installed = self.is_installed();
        let indexes = fs::read_dir(self.data_folder.join("index")).into_iter().flatten().flatten();
        let vectors = indexes.map(|index| Vectors::path(&index.path()));
        for path in [self.record_path(), self.tokenizer_path()].into_iter().chain(downloaded).chain(vectors) {
            if path.symlink_metadata().is_ok() {
                fs::remove_file(&path).cannot("remove", &path)?;
            }
        }
        Ok(was_installed)
    }
}

fn fetch(name: &str, hub: &Hub, downloaded: &mut Vec<PathBuf>) -> Result<PathBuf> {
    let mut repository = hub.repository(name)?;
    let Some(folder) = repository.fetch(CONFIG, downloaded)? else {
        let hint = "Check the name, or give the path of a folder. HF_ENDPOINT selects a mirror.";
        return Err(Error::new(format!("{} has no model {name:?}", hub.endpoint), hint));
    };
    for file in OPTIONAL_FILES {
        repository.fetch(file, downloaded)?;
    }
    model::check_supported(&folder)?;
    for file in [TOKENIZER, WEIGHTS] {
        repository.fetch(file, downloaded)?;
    }
    Ok(folder)
}
