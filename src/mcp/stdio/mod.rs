//! MCP on stdio.
//!
//! The thread that reads a call also runs it, since handing it over would cost more than most calls do. If a call
//! takes long, a thread that stands by takes over the listening, so pings, cancellations and other calls get through.

mod lines;
mod order;
mod protocol;
mod queue;
mod roots;

pub use roots::Reopen;

use super::{Toolset, handler::Handler};
use lines::{Received, ReplyTo};
use protocol::Protocol;
use queue::{Arrival, Call, Queue, Request};
use rmcp::model::{
    ClientNotification, ClientRequest, ClientResult, GetExtensions, JsonRpcMessage, RequestId, ServerJsonRpcMessage,
    ServerNotification, ServerResult,
};
use roots::Roots;
use std::{
    io,
    sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError},
    time::{Duration, Instant},
};

/// How long a call may keep its thread from listening.
const DEAF_AT_MOST: Duration = Duration::from_millis(10);
/// How long calls wait for the client to name its roots.
const ROOTS_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standby {
    Absent,
    /// It looks now and then, which spares a burst of calls from waking it each time.
    Watching,
    Asleep,
}

/// The call that the listener is running.
#[derive(Clone, Copy)]
struct Distraction {
    call: u64,
    since: Instant,
}

struct State {
    queue: Queue,
    roots: Roots,
    distraction: Option<Distraction>,
    standby: Standby,
    has_input_ended: bool,
}

struct Server {
    handler: Handler,
    /// Nothing if the user named the workspace.
    reopen: Option<Reopen>,
    /// Each further thread's protocol is told it again.
    handshake: OnceLock<Request>,
    state: Mutex<State>,
    distracted: Condvar,
    /// A call has finished, or the input has ended.
    progressed: Condvar,
}

type Locked<'a> = MutexGuard<'a, State>;

fn offers_roots(handshake: &Request) -> bool {
    matches!(&handshake.request, ClientRequest::InitializeRequest(hello) if hello.params.capabilities.roots.is_some())
}

impl Server {
    fn state(&self) -> Locked<'_> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn protocol(&self) -> io::Result<Protocol> {
        let mut protocol = Protocol::new(self.handler.clone())?;
        self.handshake.get().and_then(|handshake| protocol.answer(JsonRpcMessage::Request(handshake.clone())));
        Ok(protocol)
    }

    /// Without another thread, calls still run, one after the other.
    fn spawn(self: &Arc<Self>, task: impl FnOnce(Arc<Self>) -> io::Result<()> + Send + 'static) {
        let (server, warn) = (self.clone(), |error| log::warn!("cannot start a thread: {error}"));
        let started = std::thread::Builder::new().stack_size(8 << 20).spawn(move || task(server).unwrap_or_else(warn));
        started.map_or_else(warn, drop);
    }

    /// Reads and runs calls, until the input ends or another thread takes over.
    fn listen(self: &Arc<Self>, protocol: &mut Protocol) {
        loop {
            while let Some(call) = self.start_as_listener() {
                let number = call.number;
                self.run(call, protocol);
                if self.state().distraction.take_if(|distraction| distraction.call == number).is_none() {
                    return self.work(protocol);
                }
            }
            drop(self.progressed.wait_while(self.state(), |state| state.queue.is_full()));
            let Some(messages) = lines::receive() else { break };
            messages.into_iter().for_each(|received| self.take_in(received, protocol));
        }
        self.stop_waiting_for_roots();
        self.state().has_input_ended = true;
        self.progressed.notify_all();
        self.work(protocol);
    }

    fn start_as_listener(self: &Arc<Self>) -> Option<Call> {
        let mut state = self.state();
        let call = state.queue.start_next()?;
        state.distraction = Some(Distraction { call: call.number, since: Instant::now() });
        match std::mem::replace(&mut state.standby, Standby::Watching) {
            Standby::Absent => self.spawn(Self::stand_by),
            Standby::Asleep => self.distracted.notify_one(),
            Standby::Watching => {}
        }
        Some(call)
    }

    fn stand_by(self: Arc<Self>) -> io::Result<()> {
        let (mut state, mut arrivals) = (self.state(), 0);
        loop {
            let deaf_for = state.distraction.map(|distraction| distraction.since.elapsed());
            let is_idle = std::mem::replace(&mut arrivals, state.queue.arrivals()) == state.queue.arrivals();
            state = match deaf_for {
                Some(deaf_for) if deaf_for >= DEAF_AT_MOST => break,
                None if is_idle => {
                    state.standby = Standby::Asleep;
                    self.distracted.wait(state).unwrap_or_else(PoisonError::into_inner)
                }
                _ => {
                    let left = DEAF_AT_MOST - deaf_for.unwrap_or_default();
                    self.distracted.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0
                }
            };
        }
        state.standby = Standby::Absent;
        let mut protocol = self.protocol()?;
        state.distraction = None;
        drop(state);
        self.listen(&mut protocol);
        Ok(())
    }

    /// Runs calls for as long as any may start.
    fn work(self: &Arc<Self>, protocol: &mut Protocol) {
        loop {
            let mut state = self.state();
            let Some(call) = state.queue.start_next() else { return };
            if state.queue.has_next() {
                self.spawn(|server| server.protocol().map(|mut protocol| server.work(&mut protocol)));
            }
            drop(state);
            self.run(call, protocol);
        }
    }

    fn run(&self, Call { number, mut request, reply_to, toolset, cancel }: Call, protocol: &mut Protocol) {
        request.request.extensions_mut().insert(Arc::new(toolset.until(cancel.clone())));
        match protocol.answer(JsonRpcMessage::Request(request)) {
            Some(reply) if !cancel.is_cancelled() => reply_to.send(&reply),
            _ => drop(reply_to),
        }
        let mut state = self.state();
        let is_awaited = state.has_input_ended || state.queue.is_full();
        state.queue.finish(number);
        if is_awaited {
            self.progressed.notify_all();
        }
    }

    fn take_in(self: &Arc<Self>, Received { message, weight, reply_to }: Received, protocol: &mut Protocol) {
        match message {
            JsonRpcMessage::Request(request) => match queue::work_of(&request.request) {
                Some(work) => {
                    self.ask_for_roots_if_outdated();
                    let mut state = self.state();
                    let slot = state.roots.slot();
                    state.queue.push(Arrival { request, work, weight, reply_to, slot });
                }
                None => self.answer_at_once(request, reply_to, protocol),
            },
            JsonRpcMessage::Notification(message) => self.notice(message.notification),
            JsonRpcMessage::Response(answer) => self.take_roots(&answer.id, Some(answer.result)),
            JsonRpcMessage::Error(refusal) => refusal.id.iter().for_each(|id| self.take_roots(id, None)),
        }
    }

    fn answer_at_once(&self, mut request: Request, reply_to: ReplyTo, protocol: &mut Protocol) {
        let handshake = matches!(request.request, ClientRequest::InitializeRequest(_)).then(|| request.clone());
        request.request.extensions_mut().insert(self.state().roots.latest());
        let Some(mut reply) = protocol.answer(JsonRpcMessage::Request(request)) else { return };
        if let (Some(handshake), JsonRpcMessage::Response(response)) = (handshake, &mut reply)
            && let ServerResult::InitializeResult(result) = &mut response.result
        {
            if self.reopen.is_some() && offers_roots(&handshake) {
                self.state().roots.is_outdated = true;
                // The workspace decides whether files can be written.
                result.capabilities.tools.iter_mut().for_each(|tools| tools.list_changed = Some(true));
            }
            self.handshake.get_or_init(|| handshake);
        }
        reply_to.send(&reply);
    }

    fn notice(self: &Arc<Self>, notification: ClientNotification) {
        match notification {
            ClientNotification::CancelledNotification(cancelled) => {
                cancelled.params.request_id.iter().for_each(|id| self.state().queue.cancel(id));
            }
            ClientNotification::RootsListChangedNotification(_) => {
                self.state().roots.is_outdated =
                    self.reopen.is_some() && self.handshake.get().is_some_and(offers_roots);
            }
            _ => {}
        }
        self.ask_for_roots_if_outdated();
    }

    fn ask_for_roots_if_outdated(self: &Arc<Self>) {
        let mut state = self.state();
        if !state.roots.is_outdated {
            return;
        }
        let (question, slot) = (state.roots.ask(), state.roots.slot());
        drop(state);
        lines::send(&question);
        self.spawn(move |server| {
            std::thread::sleep(ROOTS_PATIENCE);
            if slot.set(server.state().roots.latest()).is_ok() {
                log::warn!("the client did not name its roots within {ROOTS_PATIENCE:?}");
                server.work(&mut server.protocol()?);
            }
            Ok(())
        });
    }

    fn stop_waiting_for_roots(&self) {
        let roots = &mut self.state().roots;
        roots.settle(roots.latest());
    }

    fn take_roots(&self, id: &RequestId, answer: Option<ClientResult>) {
        let Some(reopen) = self.reopen.as_ref().filter(|_| self.state().roots.is_latest_question(id)) else { return };
        let Some(folders) = answer.map(roots::folders_in) else { return self.stop_waiting_for_roots() };
        log::debug!("the client's roots are {folders:?}");
        let (before, after) = (self.state().roots.latest(), Arc::new(reopen(&folders)));
        let has_other_tools = before.context.sandbox.is_writable() != after.context.sandbox.is_writable();
        self.state().roots.settle(after);
        if has_other_tools {
            lines::send(&ServerJsonRpcMessage::notification(ServerNotification::ToolListChangedNotification(
                Default::default(),
            )));
        }
    }
}

/// Serves until the input ends or the client goes away, and then finishes the calls that it has.
pub fn serve(toolset: Toolset, reopen: Option<Reopen>) -> io::Result<()> {
    let toolset = Arc::new(toolset);
    let state = State {
        queue: Queue::default(),
        roots: Roots::new(toolset.clone()),
        distraction: None,
        standby: Standby::Absent,
        has_input_ended: false,
    };
    let server = Arc::new(Server {
        handler: Handler(toolset),
        reopen,
        handshake: OnceLock::new(),
        state: Mutex::new(state),
        distracted: Condvar::new(),
        progressed: Condvar::new(),
    });
    server.listen(&mut server.protocol()?);
    drop(server.progressed.wait_while(server.state(), |state| !state.has_input_ended || !state.queue.is_empty()));
    Ok(())
}
