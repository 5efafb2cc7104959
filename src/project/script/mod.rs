//! Following an npm script to the commands that would really run.

mod expander;
mod frame;
mod packages;
mod report;

pub use report::{Explanation, Step};

use super::{package::Package, workspace::Member};
use crate::{
    error::{Error, Result},
    files::Checked,
    text,
};

pub fn explain(package: Package, folder: &Checked, name: &str) -> Result<Explanation> {
    let command = package.scripts.get(name).ok_or_else(|| no_such_script(&package, name))?;
    let report = report::Report::new(name, command);
    Ok(expander::expand(folder, &Member::new(package, &folder.real), name, report))
}

fn no_such_script(package: &Package, name: &str) -> Error {
    let near = text::nearest(name, package.scripts.keys().map(String::as_str), 12).join(", ");
    let hint =
        if near.is_empty() { "The package has no scripts.".into() } else { format!("The nearest names are: {near}.") };
    Error::new(format!("there is no script {:?}", text::clip(name, 100)), hint)
}
