//! What the common tools do, which packages provide them, and which uses deserve a warning.

use super::invocation::{MANAGERS, program};

/// A program, the packages that provide it if not one of its own name, and what it does.
const TOOLS: &[(&str, &str, &str)] = &[
    ("astro", "", "Runs the Astro site framework"),
    ("ava", "", "Runs tests with AVA"),
    ("babel", "@babel/cli babel-cli", "Compiles JavaScript with Babel"),
    ("biome", "@biomejs/biome", "Lints or formats code with Biome"),
    ("c8", "", "Measures test coverage"),
    ("changeset", "@changesets/cli", "Manages versions and changelogs with Changesets"),
    ("commitlint", "@commitlint/cli", "Checks commit messages"),
    ("cypress", "", "Runs browser tests with Cypress"),
    ("del", "del-cli", "Deletes files"),
    ("electron", "", "Starts an Electron app"),
    ("electron-builder", "", "Packages an Electron app"),
    ("esbuild", "", "Bundles code with esbuild"),
    ("eslint", "", "Lints code with ESLint"),
    ("expo", "", "Runs Expo's React Native tooling"),
    ("grunt", "grunt-cli", "Runs Grunt tasks"),
    ("gulp", "gulp-cli", "Runs Gulp tasks"),
    ("husky", "", "Installs git hooks"),
    ("jest", "jest-cli", "Runs tests with Jest"),
    ("karma", "", "Runs browser tests with Karma"),
    ("lerna", "", "Manages a monorepo's packages with Lerna"),
    ("lint-staged", "", "Runs linters on the staged files"),
    ("mocha", "", "Runs tests with Mocha"),
    ("nest", "@nestjs/cli", "Runs the NestJS command line"),
    ("next", "", "Runs Next.js"),
    ("ng", "@angular/cli", "Runs the Angular command line"),
    ("node-gyp", "", "Compiles a native add-on"),
    ("nodemon", "", "Runs a program and restarts it when files change"),
    ("nuxi", "nuxt", "Runs Nuxt"),
    ("nuxt", "", "Runs Nuxt"),
    ("nx", "", "Runs tasks across the workspace with Nx"),
    ("nyc", "", "Measures test coverage"),
    ("oxlint", "", "Lints code with Oxlint"),
    ("parcel", "parcel-bundler", "Bundles code with Parcel"),
    ("playwright", "@playwright/test", "Runs browser tests with Playwright"),
    ("postcss", "postcss-cli", "Transforms CSS with PostCSS"),
    ("prettier", "", "Formats code, or checks its format, with Prettier"),
    ("prisma", "", "Manages the database schema or client with Prisma"),
    ("react-scripts", "", "Runs Create React App's tooling"),
    ("rimraf", "", "Deletes files and folders"),
    ("rollup", "", "Bundles code with Rollup"),
    ("sass", "sass-embedded", "Compiles Sass to CSS"),
    ("semantic-release", "", "Versions and publishes a release"),
    ("standard", "", "Lints code in the Standard style"),
    ("storybook", "@storybook/cli", "Runs Storybook"),
    ("stylelint", "", "Lints style sheets"),
    ("svelte-kit", "@sveltejs/kit", "Runs SvelteKit"),
    ("swc", "@swc/cli", "Compiles code with SWC"),
    ("tailwindcss", "@tailwindcss/cli", "Generates CSS with Tailwind"),
    ("tap", "", "Runs tests with node-tap"),
    ("tape", "", "Runs tests with tape"),
    ("taro", "@tarojs/cli", "Builds a Taro mini program"),
    ("ts-node", "", "Runs a TypeScript file"),
    ("tsc", "typescript", "Type-checks and compiles TypeScript"),
    ("tsup", "", "Bundles a TypeScript library"),
    ("tsx", "", "Runs a TypeScript file"),
    ("turbo", "", "Runs tasks across the workspace with Turborepo"),
    ("typedoc", "", "Generates API documentation"),
    ("uglifyjs", "uglify-js", "Minifies JavaScript"),
    ("uni", "@dcloudio/vite-plugin-uni", "Builds a uni-app project"),
    ("vite", "", "Runs Vite"),
    ("vitest", "", "Runs tests with Vitest"),
    ("vue-cli-service", "@vue/cli-service", "Runs Vue CLI's tooling"),
    ("vue-tsc", "", "Type-checks a Vue project"),
    ("webpack", "webpack-cli", "Bundles code with webpack"),
    ("xo", "", "Lints code with XO"),
];

/// Programs that come with the system or its usual toolchains.
const SYSTEM: &[(&str, &str)] = &[
    ("echo printf", "Prints text"),
    ("node deno", "Runs JavaScript"),
    ("rm rmdir rd", "Deletes files or folders"),
    ("cp", "Copies files"),
    ("mv", "Moves files"),
    ("mkdir", "Creates folders"),
    ("cd", "Changes the folder for the steps after it"),
    ("export set", "Sets variables or shell options"),
    ("exit", "Ends the script"),
    ("curl wget", "Downloads from the network"),
    ("sh bash zsh dash source . eval pwsh powershell", "Runs shell code"),
    ("npm pnpm yarn bun", "Runs the package manager"),
    ("make", "Runs a Make target"),
    (
        ": [ awk cargo cat chmod cmake cut date diff dirname docker docker-compose false find gh git go grep gzip head java kill ln ls \
         open perl pwd python python3 read ruby sed sleep sort tail tar tee test touch tr true uniq unset wait wc which xargs zip",
        "Runs a system program",
    ),
];

fn system(name: &str) -> Option<&'static str> {
    SYSTEM.iter().find(|(names, _)| names.split_whitespace().any(|known| known == name)).map(|(_, does)| *does)
}

pub fn explain(words: &[String]) -> String {
    let Some((name, arguments)) = words.split_first().map(|(name, rest)| (program(name), rest)) else {
        return "Runs no program".into();
    };
    let has = |wanted: &str| arguments.iter().any(|argument| argument == wanted);
    let does = TOOLS.iter().find(|tool| tool.0 == name).map(|tool| tool.2).or(system(name));
    let is_framework =
        ["vite", "next", "nuxt", "nuxi", "astro", "ng", "nest", "react-scripts", "vue-cli-service"].contains(&name);
    let detail = match arguments.first().map_or("", String::as_str) {
        _ if name == "tsc" && has("--noEmit") => return "Type-checks TypeScript without writing files".into(),
        _ if name == "node" && has("--test") => return "Runs tests with Node's test runner".into(),
        "build" if is_framework => " to build for production".into(),
        "dev" | "serve" if is_framework => " as a development server".into(),
        "" if name == "vite" => " as a development server".into(),
        "start" | "preview" if is_framework => " to serve the app".into(),
        _ if has("--watch") => ", again whenever files change".into(),
        _ if has("--fix") || has("--write") => ", and rewrites the files".into(),
        first if !first.is_empty() && !first.starts_with('-') && (MANAGERS.contains(&name) || name == "node") => {
            format!(": {first}")
        }
        _ => String::new(),
    };
    does.map_or_else(|| format!("Runs {name}"), str::to_owned) + &detail
}

/// Whether the system or a dependency is likely to provide the program.
pub fn is_provided<'a>(word: &str, mut dependencies: impl Iterator<Item = &'a str>) -> bool {
    let name = program(word);
    let providers = TOOLS
        .iter()
        .find(|tool| tool.0 == name)
        .map(|tool| tool.1)
        .or(name.starts_with("run-").then_some("npm-run-all npm-run-all2"));
    let provides = |dependency: &str| match providers {
        _ if dependency == name => true,
        Some(providers) => providers.split(' ').any(|provider| provider == dependency),
        // An unknown program mostly has its package's name, give or take a scope, `-cli` or a number.
        None => dependency
            .trim_start_matches('@')
            .split('/')
            .any(|part| part.trim_end_matches("-cli").trim_end_matches('2') == name),
    };
    name.contains(['/', '\\', '$', '`'])
        || system(name).is_some()
        || ["env", "sudo", "time", "exec", "nohup", "npx", "pnpx", "bunx", "corepack"].contains(&name)
        || dependencies.any(provides)
}

/// What makes a command dangerous, if anything.
pub fn hazard(words: &[String], fed_by: &[String]) -> Option<&'static str> {
    let (name, arguments) = words.split_first().map(|(name, rest)| (program(name), rest))?;
    let has = |wanted: &str| arguments.iter().any(|argument| argument == wanted);
    let is_fed_a_download = fed_by.iter().any(|source| ["curl", "wget"].contains(&program(source)));
    match name {
        "sh" | "bash" | "zsh" | "dash" | "eval" | "source" | "." | "node" | "python" | "python3" | "pwsh"
        | "powershell"
            if is_fed_a_download =>
        {
            Some("pipes a download to a shell")
        }
        "rm" | "rmdir" | "rd" | "rimraf" | "del" | "del-cli" | "premove" | "trash" => Some("deletes files"),
        "shx" | "xargs" | "find" if has("rm") || has("-delete") => Some("deletes files"),
        "git" if has("clean") || has("--hard") => Some("deletes files or changes"),
        "semantic-release" | "np" | "release-it" | "gh-pages" => Some("publishes"),
        "git" | "docker" if has("push") => Some("publishes"),
        "npm" | "pnpm" | "yarn" | "bun" | "lerna" | "changeset" | "cargo" | "vsce" | "jsr"
            if has("publish") || has("unpublish") =>
        {
            Some("publishes")
        }
        _ => None,
    }
}
