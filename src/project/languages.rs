//! Languages by file extension, and frameworks by dependency.

const LANGUAGES: &[(&str, &str)] = &[
    ("TypeScript", "ts tsx mts cts"),
    ("JavaScript", "js jsx mjs cjs"),
    ("Rust", "rs"),
    ("Python", "py pyi"),
    ("Go", "go"),
    ("Java", "java"),
    ("Kotlin", "kt kts"),
    ("Scala", "scala"),
    ("C", "c h"),
    ("C++", "cc cpp cxx hh hpp"),
    ("C#", "cs"),
    ("Objective-C", "m mm"),
    ("Swift", "swift"),
    ("Dart", "dart"),
    ("Ruby", "rb"),
    ("PHP", "php"),
    ("Lua", "lua"),
    ("Elixir", "ex exs"),
    ("Haskell", "hs"),
    ("Zig", "zig"),
    ("Shell", "sh bash zsh fish"),
    ("PowerShell", "ps1 psm1"),
    ("SQL", "sql"),
    ("Vue", "vue"),
    ("Svelte", "svelte"),
    ("Astro", "astro"),
    ("HTML", "html htm"),
    ("CSS", "css scss sass less"),
    ("Markdown", "md mdx"),
    ("Protocol Buffers", "proto"),
    ("Terraform", "tf"),
];

const FRAMEWORKS: &[(&str, &str)] = &[
    ("react", "React"),
    ("react-native", "React Native"),
    ("next", "Next.js"),
    ("vue", "Vue"),
    ("nuxt", "Nuxt"),
    ("svelte", "Svelte"),
    ("@angular/core", "Angular"),
    ("solid-js", "Solid"),
    ("astro", "Astro"),
    ("express", "Express"),
    ("fastify", "Fastify"),
    ("koa", "Koa"),
    ("hono", "Hono"),
    ("@nestjs/core", "NestJS"),
    ("electron", "Electron"),
    ("@tarojs/taro", "Taro"),
    ("@dcloudio/uni-app", "uni-app"),
    ("tailwindcss", "Tailwind CSS"),
    ("vite", "Vite"),
    ("webpack", "webpack"),
    ("jest", "Jest"),
    ("vitest", "Vitest"),
    ("@playwright/test", "Playwright"),
    ("tokio", "Tokio"),
    ("axum", "Axum"),
    ("actix-web", "Actix Web"),
    ("rocket", "Rocket"),
    ("tauri", "Tauri"),
    ("bevy", "Bevy"),
    ("django", "Django"),
    ("flask", "Flask"),
    ("fastapi", "FastAPI"),
    ("torch", "PyTorch"),
    ("pytest", "pytest"),
    ("github.com/gin-gonic/gin", "Gin"),
    ("github.com/labstack/echo", "Echo"),
    ("github.com/gofiber/fiber", "Fiber"),
    ("github.com/spf13/cobra", "Cobra"),
];

pub fn language(extension: &str) -> Option<&'static str> {
    LANGUAGES
        .iter()
        .find(|(_, extensions)| extensions.split(' ').any(|known| known.eq_ignore_ascii_case(extension)))
        .map(|&(language, _)| language)
}

pub fn framework(dependency: &str) -> Option<&'static str> {
    let unversioned = dependency
        .rsplit_once("/v")
        .filter(|(_, major)| major.parse::<u8>().is_ok())
        .map_or(dependency, |(path, _)| path);
    FRAMEWORKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(unversioned)).map(|&(_, framework)| framework)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_is_known_in_any_case() {
        assert_eq!(language("TSX"), Some("TypeScript"));
    }

    #[test]
    fn a_go_framework_is_known_at_any_major_version() {
        assert_eq!(framework("github.com/labstack/echo/v4"), Some("Echo"));
    }
}
