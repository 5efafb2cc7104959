//! Facts about a project. None of these runs or changes anything.

use super::{
    Context, Style, View,
    definition::{Command, Effect, Group, Help, Output, SchemaFn, Tool, ToolHelp, schema_of},
};
use crate::{
    error::{Error, Result},
    project::{
        overview::{self, Overview},
        package::Package,
        script::{self, Explanation},
    },
};
use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const fn project_tool(name: &'static str, description: &'static str) -> ToolHelp {
    ToolHelp { name, description, groups: &[Group::Project], effect: Effect::Reads }
}

fn section<'a>(view: &mut dyn View, title: &str, rows: impl IntoIterator<Item = (impl AsRef<str>, &'a String)>) {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = rows.iter().map(|(name, _)| name.as_ref().chars().count()).max().unwrap_or(0).min(32);
    if !rows.is_empty() {
        view.line(&[(Style::Plain, "\n"), (Style::Heading, title)]);
    }
    rows.iter().for_each(|(name, value)| {
        view.line(&[(Style::Id, &format!("  {:<width$}  ", name.as_ref())), (Style::Plain, value)])
    });
}

fn warn(view: &mut dyn View, warnings: &[String]) -> Result<()> {
    warnings.iter().for_each(|warning| view.notice(&format!("warning: {warning}")));
    Ok(())
}

fn joined<'a>(items: impl IntoIterator<Item = &'a String>) -> String {
    items.into_iter().map(String::as_str).collect::<Vec<_>>().join(", ")
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct InspectProject {
    #[arg(value_name = "DIR", help = "The folder [default: .]; write ./server for one named like a subcommand")]
    path: Option<PathBuf>,
}

impl Command for InspectProject {
    const HELP: Help = Help {
        path: "inspect",
        about: "Show a project's packages, tasks and languages",
        examples: "inspect\ninspect ../shop --json",
    };
    type Output = Overview;

    fn run(self, context: &Context) -> Result<Overview> {
        overview::inspect(&context.readable(self.path.as_deref())?)
    }
}

impl Tool for InspectProject {
    const TOOL: ToolHelp = project_tool(
        "inspect_project",
        "Call first in an unfamiliar repository: its packages (npm, Cargo, Python, Go), runnable tasks, languages, frameworks and \
         branch. Default path: the workspace.",
    );
    const OUTPUT_SCHEMA: Option<SchemaFn> = Some(schema_of::<Overview>());
}

impl Output for Overview {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        view.line(&[(Style::Heading, &self.name), (Style::Plain, "  "), (Style::Path, &self.root)]);
        let mut languages: Vec<_> = self.languages.iter().collect();
        languages.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        view.field("branch", self.branch.as_deref().unwrap_or_default());
        view.field("ecosystems", &joined(&self.ecosystems));
        view.field("frameworks", &joined(&self.frameworks));
        view.field(
            "languages",
            &joined(&languages.iter().map(|(name, count)| format!("{name} {count}")).collect::<Vec<_>>()),
        );
        section(
            view,
            "Packages",
            self.packages.iter().map(|package| (format!("{} ({})", package.name, package.ecosystem), &package.path)),
        );
        section(
            view,
            "Tasks",
            self.tasks.iter().map(|task| (format!("{} {}", task.package, task.name), &task.command)),
        );
        warn(view, &self.warnings)
    }
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct AnalyzePackage {
    /// package.json or its folder
    path: Option<PathBuf>,
}

impl Command for AnalyzePackage {
    const HELP: Help = Help {
        path: "inspect package",
        about: "Show what a package.json declares",
        examples: "inspect package packages/web",
    };
    type Output = Package;

    fn run(self, context: &Context) -> Result<Package> {
        Ok(Package::at(context.readable(self.path.as_deref())?)?.0)
    }
}

impl Tool for AnalyzePackage {
    const TOOL: ToolHelp = project_tool(
        "analyze_package_json",
        "Learn a Node package's scripts, dependencies, package manager, module type, entry points and workspaces. Default path: the workspace.",
    );
    const OUTPUT_SCHEMA: Option<SchemaFn> = Some(schema_of::<Package>());
}

impl Output for Package {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        for (name, value) in
            [("name", &self.name), ("version", &self.version), ("package manager", &self.package_manager)]
        {
            view.field(name, value.as_deref().unwrap_or_default());
        }
        view.field("module type", &self.module_type);
        view.field("workspaces", &joined(&self.workspaces));
        section(view, "Entry points", &self.entry_points);
        section(view, "Engines", &self.engines);
        section(view, "Scripts", &self.scripts);
        section(view, "Dependencies", &self.dependencies);
        section(view, "Dev dependencies", &self.dev_dependencies);
        warn(view, &self.warnings)
    }
}

#[derive(Args, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExplainScript {
    #[arg(value_name = "NAME", help = "The script")]
    script_name: String,
    /// package.json or its folder
    #[arg(long)]
    path: Option<PathBuf>,
}

impl Command for ExplainScript {
    const HELP: Help = Help {
        path: "inspect script",
        about: "Show what an npm script would run, without running it",
        examples: "inspect script build\ninspect script test --path packages/web",
    };
    type Output = Explanation;

    fn run(self, context: &Context) -> Result<Explanation> {
        let (package, folder) = Package::at(context.readable(self.path.as_deref())?)?;
        script::explain(package, &folder, &self.script_name)
    }
}

impl Tool for ExplainScript {
    const TOOL: ToolHelp = project_tool(
        "explain_npm_script",
        "Before running an npm script, see each command that it would run, in order, through pre/post scripts, nested runs and \
         workspaces, with warnings. Default path: the workspace.",
    );
    const OUTPUT_SCHEMA: Option<SchemaFn> = Some(schema_of::<Explanation>());
}

impl Output for Explanation {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        view.line(&[(Style::Heading, &self.name), (Style::Plain, ": "), (Style::Plain, &self.command)]);
        for (index, step) in self.steps.iter().enumerate() {
            let place = format!("  ({} in {})", step.script, step.package);
            view.line(&[
                (Style::Dim, &format!("{:>3}. ", index + 1)),
                (Style::Id, &step.command),
                (Style::Dim, &place),
            ]);
            view.line(&[(Style::Plain, "     "), (Style::Plain, &step.explanation)]);
        }
        warn(view, &self.warnings)
    }
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct CalculateSum {
    a: f64,
    b: f64,
}

#[derive(Serialize, JsonSchema)]
pub struct Sum {
    sum: serde_json::Number,
}

impl Command for CalculateSum {
    const HELP: Help =
        Help { path: "", about: "Add two numbers", examples: "call calculate_sum '{\"a\": 2, \"b\": 3}'" };
    type Output = Sum;

    fn run(self, _: &Context) -> Result<Sum> {
        let sum = self.a + self.b;
        // 5, not 5.0, while a float holds every integer.
        let number = if sum.fract() == 0.0 && sum.abs() < 9e15 {
            Some((sum as i64).into())
        } else {
            serde_json::Number::from_f64(sum)
        };
        number
            .map(|sum| Sum { sum })
            .ok_or_else(|| Error::new("the sum is too large for a number", "Use smaller numbers."))
    }
}

impl Tool for CalculateSum {
    const TOOL: ToolHelp =
        project_tool("calculate_sum", "Add two numbers. Use it to check that this server is connected.");
    const OUTPUT_SCHEMA: Option<SchemaFn> = Some(schema_of::<Sum>());
}

impl Output for Sum {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        view.line(&[(Style::Plain, &self.sum.to_string())]);
        Ok(())
    }
}
