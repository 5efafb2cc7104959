//! rmcp's server interface, over a [`Toolset`].

use super::{
    Toolset,
    http::{Outcome, Principal},
    toolset::{self, missing},
};
use crate::{
    cancel::Cancel,
    commands::Effect,
    error::{Error, Result},
    format::Id,
};
use rmcp::{ErrorData, RoleServer, ServerHandler, model::*, service::RequestContext};
use serde_json::Value;
use std::sync::Arc;

/// Holds the tools that the server starts with. Each request brings its own: those of its token, or of its workspace.
#[derive(Clone)]
pub struct Handler(pub Arc<Toolset>);

type Request = RequestContext<RoleServer>;
type Answered<T> = std::result::Result<T, ErrorData>;

fn principal(request: &Request) -> Option<&Arc<Principal>> {
    request.extensions.get::<hyper::http::request::Parts>()?.extensions.get()
}

fn token_ended() -> Error {
    Error::new("this token no longer holds", "Nothing was changed. Ask the server's operator for a new one.")
}

impl Handler {
    fn toolset<'a>(&'a self, request: &'a Request) -> &'a Toolset {
        let of_workspace = || request.extensions.get::<Arc<Toolset>>().unwrap_or(&self.0);
        principal(request).map_or_else(|| &**of_workspace(), |principal| &principal.toolset)
    }

    /// Runs `work` here on stdio; over HTTP on a thread, with an audit line.
    async fn run<T: Send + 'static>(
        &self,
        request: &Request,
        name: &'static str,
        work: impl FnOnce(&Toolset) -> Result<T> + Send + 'static,
        judge: fn(&T) -> (Outcome, Option<Id>),
    ) -> Answered<T> {
        let result = match principal(request).cloned() {
            None => work(self.toolset(request)),
            Some(principal) => {
                let turn =
                    principal.take_turn(toolset::tool_named(name).map_or(Effect::Reads, |tool| tool.effect)).await;
                let (cancelled, revoked) = (request.ct.clone(), principal.revoked.clone());
                let toolset =
                    principal.toolset.until(Cancel::when(move || cancelled.is_cancelled() || revoked.is_cancelled()));
                let audited = move || {
                    // The call can have waited a while for its turn.
                    let result = if principal.is_valid() { work(&toolset) } else { Err(token_ended()) };
                    let result = result.map_err(|error| principal.toolset.discreet(error));
                    let (outcome, note) = result.as_ref().map_or((Outcome::Refused, None), judge);
                    principal.audit(name, note, outcome);
                    drop(turn);
                    result
                };
                tokio::task::spawn_blocking(audited)
                    .await
                    .map_err(|_| ErrorData::internal_error("the call failed unexpectedly", None))?
            }
        };
        result.map_err(|error| ErrorData::invalid_params(error.to_string(), None))
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().enable_resources().enable_prompts().build())
            .with_server_info(Implementation::new("mcp-memory", env!("CARGO_PKG_VERSION")))
            .with_instructions(self.0.instructions())
    }

    /// We send no log messages, so any level is honoured.
    #[expect(deprecated, reason = "clients of the older revisions still ask")]
    async fn set_level(&self, _: SetLevelRequestParams, _: Request) -> Answered<()> {
        Ok(())
    }

    /// The prompts' arguments are free text.
    async fn complete(&self, _: CompleteRequestParams, _: Request) -> Answered<CompleteResult> {
        Ok(CompleteResult::default())
    }

    async fn list_tools(&self, _: Option<PaginatedRequestParams>, request: Request) -> Answered<ListToolsResult> {
        Ok(ListToolsResult::with_all_items(self.toolset(&request).tools()))
    }

    async fn call_tool(&self, call: CallToolRequestParams, request: Request) -> Answered<CallToolResponse> {
        let name = toolset::tool_named(&call.name).map_or("unknown", |tool| tool.name);
        let work = move |toolset: &Toolset| toolset.call(&call.name, Value::Object(call.arguments.unwrap_or_default()));
        let reply = self.run(&request, name, work, |reply| {
            (if reply.is_error { Outcome::Error } else { Outcome::Ok }, reply.facts.note_id)
        });
        Ok(reply.await?.into_result().into())
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        request: Request,
    ) -> Answered<ListResourcesResult> {
        Ok(ListResourcesResult::with_all_items(self.toolset(&request).resources()))
    }

    async fn read_resource(&self, read: ReadResourceRequestParams, request: Request) -> Answered<ReadResourceResponse> {
        let uri = read.uri.clone();
        let judge = |found: &Option<_>| (if found.is_some() { Outcome::Ok } else { Outcome::Refused }, None);
        match self.run(&request, "resources/read", move |toolset| toolset.read(&uri), judge).await? {
            Some((text, media_type)) => {
                Ok(ReadResourceResult::new(vec![ResourceContents::text(text, read.uri).with_mime_type(media_type)])
                    .into())
            }
            None => Err(ErrorData::resource_not_found(
                missing("resource", &read.uri).to_string(),
                Some(serde_json::json!({ "uri": read.uri })),
            )),
        }
    }

    async fn list_prompts(&self, _: Option<PaginatedRequestParams>, request: Request) -> Answered<ListPromptsResult> {
        Ok(ListPromptsResult::with_all_items(self.toolset(&request).prompts()))
    }

    async fn get_prompt(&self, get: GetPromptRequestParams, request: Request) -> Answered<GetPromptResponse> {
        let work = move |toolset: &Toolset| toolset.prompt(&get.name, Value::Object(get.arguments.unwrap_or_default()));
        let text = self.run(&request, "prompts/get", work, |_| (Outcome::Ok, None)).await?;
        Ok(GetPromptResult::new(vec![PromptMessage::new_text(Role::User, text)]).into())
    }
}
