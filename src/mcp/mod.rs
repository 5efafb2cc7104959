//! The MCP server: the registry as tools, resources and prompts, on stdio or HTTP. Only this module knows rmcp and tokio.

pub mod arguments;
mod budget;
mod handler;
pub mod http;
pub mod message;
mod reply;
pub mod schema;
pub mod stdio;
mod toolset;

pub use reply::Reply;
pub use toolset::{Inventory, Toolset};
