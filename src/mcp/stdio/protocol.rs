//! rmcp's server as a plain function from a request to its reply, run on the calling thread.

use crate::mcp::handler::Handler;
use rmcp::{
    RoleServer, ServiceExt,
    model::{ClientJsonRpcMessage, ServerJsonRpcMessage},
    service::ServerInitializeError,
    transport::Transport,
};
use std::{io, sync::Arc};
use tokio::{
    runtime::Runtime,
    sync::{
        Mutex,
        mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    },
};

#[derive(Clone)]
struct Channel {
    requests: Arc<Mutex<UnboundedReceiver<ClientJsonRpcMessage>>>,
    replies: UnboundedSender<ServerJsonRpcMessage>,
}

impl Transport<RoleServer> for Channel {
    type Error = io::Error;

    fn send(&mut self, message: ServerJsonRpcMessage) -> impl Future<Output = io::Result<()>> + Send + 'static {
        std::future::ready(self.replies.send(message).map_err(|_| io::ErrorKind::BrokenPipe.into()))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        self.requests.lock().await.recv().await
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

async fn serve(handler: Handler, channel: Channel) {
    loop {
        match handler.clone().serve(channel.clone()).await {
            Ok(running) => return drop(running.waiting().await),
            Err(ServerInitializeError::ConnectionClosed(_)) => return,
            // The client has had its error, and may try another handshake.
            Err(_) => {}
        }
    }
}

pub struct Protocol {
    runtime: Runtime,
    requests: UnboundedSender<ClientJsonRpcMessage>,
    replies: UnboundedReceiver<ServerJsonRpcMessage>,
}

impl Protocol {
    pub fn new(handler: Handler) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let ((requests, incoming), (outgoing, replies)) = (unbounded_channel(), unbounded_channel());
        runtime.spawn(serve(handler, Channel { requests: Arc::new(Mutex::new(incoming)), replies: outgoing }));
        Ok(Self { runtime, requests, replies })
    }

    pub fn answer(&mut self, request: ClientJsonRpcMessage) -> Option<ServerJsonRpcMessage> {
        self.requests.send(request).ok()?;
        self.runtime.block_on(self.replies.recv())
    }
}
