//! The MCP server: the registry as tools, resources and prompts, on stdio or HTTP. Only this module knows rmcp and tokio.

pub mod arguments;
mod handler;
pub mod http;
pub mod message;
mod offer;
mod reply;
pub mod schema;
pub mod stdio;

pub use offer::{Inventory, Offer};
pub use reply::Reply;
