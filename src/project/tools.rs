//! What the common tools do, which packages provide them, and which uses deserve a warning.

use super::{
    manager::Manager,
    words::{is_among, program},
};

struct Tool {
    program: &'static str,
    /// The packages that provide it, besides one of its own name.
    providers: &'static str,
    description: &'static str,
}

const fn tool(program: &'static str, providers: &'static str, description: &'static str) -> Tool {
    Tool { program, providers, description }
}

const TOOLS: &[Tool] = &[
    tool("astro", "", "Runs the Astro site framework"),
    tool("ava", "", "Runs tests with AVA"),
    tool("babel", "@babel/cli babel-cli", "Compiles JavaScript with Babel"),
    tool("biome", "@biomejs/biome", "Lints or formats code with Biome"),
    tool("c8", "", "Measures test coverage"),
    tool("changeset", "@changesets/cli", "Manages versions and changelogs with Changesets"),
    tool("commitlint", "@commitlint/cli", "Checks commit messages"),
    tool("cypress", "", "Runs browser tests with Cypress"),
    tool("del", "del-cli", "Deletes files"),
    tool("electron", "", "Starts an Electron app"),
    tool("electron-builder", "", "Packages an Electron app"),
    tool("esbuild", "", "Bundles code with esbuild"),
    tool("eslint", "", "Lints code with ESLint"),
    tool("expo", "", "Runs Expo's React Native tooling"),
    tool("grunt", "grunt-cli", "Runs Grunt tasks"),
    tool("gulp", "gulp-cli", "Runs Gulp tasks"),
    tool("husky", "", "Installs git hooks"),
    tool("jest", "jest-cli", "Runs tests with Jest"),
    tool("karma", "", "Runs browser tests with Karma"),
    tool("lerna", "", "Manages a monorepo's packages with Lerna"),
    tool("lint-staged", "", "Runs linters on the staged files"),
    tool("mocha", "", "Runs tests with Mocha"),
    tool("nest", "@nestjs/cli", "Runs the NestJS command line"),
    tool("next", "", "Runs Next.js"),
    tool("ng", "@angular/cli", "Runs the Angular command line"),
    tool("node-gyp", "", "Compiles a native add-on"),
    tool("nodemon", "", "Runs a program and restarts it when files change"),
    tool("nuxi", "nuxt", "Runs Nuxt"),
    tool("nuxt", "", "Runs Nuxt"),
    tool("nx", "", "Runs tasks across the workspace with Nx"),
    tool("nyc", "", "Measures test coverage"),
    tool("oxlint", "", "Lints code with Oxlint"),
    tool("parcel", "parcel-bundler", "Bundles code with Parcel"),
    tool("playwright", "@playwright/test", "Runs browser tests with Playwright"),
    tool("postcss", "postcss-cli", "Transforms CSS with PostCSS"),
    tool("prettier", "", "Formats code, or checks its format, with Prettier"),
    tool("prisma", "", "Manages the database schema or client with Prisma"),
    tool("react-scripts", "", "Runs Create React App's tooling"),
    tool("rimraf", "", "Deletes files and folders"),
    tool("rollup", "", "Bundles code with Rollup"),
    tool("sass", "sass-embedded", "Compiles Sass to CSS"),
    tool("semantic-release", "", "Versions and publishes a release"),
    tool("standard", "", "Lints code in the Standard style"),
    tool("storybook", "@storybook/cli", "Runs Storybook"),
    tool("stylelint", "", "Lints style sheets"),
    tool("svelte-kit", "@sveltejs/kit", "Runs SvelteKit"),
    tool("swc", "@swc/cli", "Compiles code with SWC"),
    tool("tailwindcss", "@tailwindcss/cli", "Generates CSS with Tailwind"),
    tool("tap", "", "Runs tests with node-tap"),
    tool("tape", "", "Runs tests with tape"),
    tool("taro", "@tarojs/cli", "Builds a Taro mini program"),
    tool("ts-node", "", "Runs a TypeScript file"),
    tool("tsc", "typescript", "Type-checks and compiles TypeScript"),
    tool("tsup", "", "Bundles a TypeScript library"),
    tool("tsx", "", "Runs a TypeScript file"),
    tool("turbo", "", "Runs tasks across the workspace with Turborepo"),
    tool("typedoc", "", "Generates API documentation"),
    tool("uglifyjs", "uglify-js", "Minifies JavaScript"),
    tool("uni", "@dcloudio/vite-plugin-uni", "Builds a uni-app project"),
    tool("vite", "", "Runs Vite"),
    tool("vitest", "", "Runs tests with Vitest"),
    tool("vue-cli-service", "@vue/cli-service", "Runs Vue CLI's tooling"),
    tool("vue-tsc", "", "Type-checks a Vue project"),
    tool("webpack", "webpack-cli", "Bundles code with webpack"),
    tool("xo", "", "Lints code with XO"),
];

/// Programs that come with the system or its usual toolchains, and share a description.
struct SystemTools {
    programs: &'static str,
    description: &'static str,
}

const fn system_tools(programs: &'static str, description: &'static str) -> SystemTools {
    SystemTools { programs, description }
}

const SYSTEM: &[SystemTools] = &[
    system_tools("echo printf", "Prints text"),
    system_tools("node deno", "Runs JavaScript"),
    system_tools("rm rmdir rd", "Deletes files or folders"),
    system_tools("cp", "Copies files"),
    system_tools("mv", "Moves files"),
    system_tools("mkdir", "Creates folders"),
    system_tools("cd", "Changes the folder for the steps after it"),
    system_tools("export set", "Sets variables or shell options"),
    system_tools("exit", "Ends the script"),
    system_tools("curl wget", "Downloads from the network"),
    system_tools("sh bash zsh dash source . eval pwsh powershell", "Runs shell code"),
    system_tools("npm pnpm yarn bun", "Runs the package manager"),
    system_tools("make", "Runs a Make target"),
    system_tools(
        ": [ awk cargo cat chmod cmake cut date diff dirname docker docker-compose false find gh git go grep gzip head java kill ln ls \
         open perl pwd python python3 read ruby sed sleep sort tail tar tee test touch tr true uniq unset wait wc which xargs zip",
        "Runs a system program",
    ),
];

fn known_tool(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.program == name)
}

fn system_description(name: &str) -> Option<&'static str> {
    SYSTEM.iter().find(|tools| is_among(name, tools.programs)).map(|tools| tools.description)
}

struct Call<'a> {
    name: &'a str,
    arguments: &'a [String],
}

impl<'a> Call<'a> {
    fn of(words: &'a [String]) -> Option<Self> {
        words.split_first().map(|(first, arguments)| Self { name: program(first), arguments })
    }

    fn has(&self, wanted: &str) -> bool {
        self.arguments.iter().any(|argument| argument == wanted)
    }

    /// What the arguments add to the program's description.
    fn detail(&self) -> String {
        let is_framework = is_among(self.name, "vite next nuxt nuxi astro ng nest react-scripts vue-cli-service");
        let shows_operand = Manager::named(self.name).is_some_and(|manager| manager != Manager::Lerna);
        match self.arguments.first().map_or("", String::as_str) {
            "build" if is_framework => " to build for production".into(),
            "dev" | "serve" if is_framework => " as a development server".into(),
            "" if self.name == "vite" => " as a development server".into(),
            "start" | "preview" if is_framework => " to serve the app".into(),
            _ if self.has("--watch") => ", again whenever files change".into(),
            _ if self.has("--fix") || self.has("--write") => ", and rewrites the files".into(),
            first if shows_operand && !first.is_empty() && !first.starts_with('-') => format!(": {first}"),
            _ => String::new(),
        }
    }
}

pub fn explain(words: &[String]) -> String {
    let Some(call) = Call::of(words) else { return "Runs no program".into() };
    match call.name {
        "tsc" if call.has("--noEmit") => "Type-checks TypeScript without writing files".into(),
        "node" if call.has("--test") => "Runs tests with Node's test runner".into(),
        name => match known_tool(name).map(|tool| tool.description).or(system_description(name)) {
            Some(description) => format!("{description}{}", call.detail()),
            None => format!("Runs {name}{}", call.detail()),
        },
    }
}

/// Whether the system or a dependency is likely to provide the program.
pub fn is_provided<'a>(word: &str, mut dependencies: impl Iterator<Item = &'a str>) -> bool {
    let name = program(word);
    let is_path_or_expansion = name.contains(['/', '\\', '$', '`']);
    if is_path_or_expansion
        || system_description(name).is_some()
        || is_among(name, "env sudo time exec nohup npx pnpx bunx corepack")
    {
        return true;
    }
    let providers = match known_tool(name) {
        Some(tool) => Some(tool.providers),
        None => name.starts_with("run-").then_some("npm-run-all npm-run-all2"),
    };
    dependencies.any(|dependency| match providers {
        _ if dependency == name => true,
        Some(providers) => is_among(dependency, providers),
        None => is_named_after(dependency, name),
    })
}

/// An unknown program mostly has its package's name, give or take a scope, `-cli` or a number.
fn is_named_after(package: &str, program: &str) -> bool {
    package
        .trim_start_matches('@')
        .split('/')
        .any(|part| part.trim_end_matches("-cli").trim_end_matches('2') == program)
}

/// What makes a command dangerous, if anything.
pub fn hazard(words: &[String], fed_by: &[String]) -> Option<&'static str> {
    let call = Call::of(words)?;
    let is_fed_a_download = fed_by.iter().any(|source| ["curl", "wget"].contains(&program(source)));
    match call.name {
        "sh" | "bash" | "zsh" | "dash" | "eval" | "source" | "." | "node" | "python" | "python3" | "pwsh"
        | "powershell"
            if is_fed_a_download =>
        {
            Some("pipes a download to a shell")
        }
        "rm" | "rmdir" | "rd" | "rimraf" | "del" | "del-cli" | "premove" | "trash" => Some("deletes files"),
        "shx" | "xargs" | "find" if call.has("rm") || call.has("-delete") => Some("deletes files"),
        "git" if call.has("clean") || call.has("--hard") => Some("deletes files or changes"),
        "semantic-release" | "np" | "release-it" | "gh-pages" => Some("publishes"),
        "git" | "docker" if call.has("push") => Some("publishes"),
        "npm" | "pnpm" | "yarn" | "bun" | "lerna" | "changeset" | "cargo" | "vsce" | "jsr"
            if call.has("publish") || call.has("unpublish") =>
        {
            Some("publishes")
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::words::split;

    #[test]
    fn a_subcommand_refines_the_description_of_a_framework() {
        assert_eq!(explain(&split("vite build")), "Runs Vite to build for production");
    }

    #[test]
    fn an_unknown_program_is_described_by_its_name() {
        assert_eq!(explain(&split("frob --watch")), "Runs frob, again whenever files change");
    }

    #[test]
    fn a_known_tool_needs_one_of_its_providers() {
        assert!(is_provided("tsc", ["typescript"].into_iter()));
        assert!(!is_provided("tsc", ["@other/tsc"].into_iter()));
    }

    #[test]
    fn an_unknown_program_comes_from_a_package_of_a_similar_name() {
        assert!(is_provided("frob", ["@acme/frob-cli"].into_iter()));
    }

    #[test]
    fn a_shell_is_a_hazard_only_when_fed_a_download() {
        assert_eq!(hazard(&split("bash"), &split("curl -s")), Some("pipes a download to a shell"));
        assert_eq!(hazard(&split("bash"), &split("cat x")), None);
    }
}
