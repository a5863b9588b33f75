"""The runtime's isolated world in each frame, whichever process the frame is in."""

from collections.abc import Callable
from typing import NamedTuple

from IntentLibrary.page import hook_source, protocol, runtime_source
from IntentLibrary.transports.connected_page import ConnectedPage
from IntentLibrary.transports.connection import Listener, ProtocolError
from IntentLibrary.transports.faults import FrameGone
from IntentLibrary.transports.invocation import RUNTIME, invocation
from IntentLibrary.transports.page import Frame

WORLD = "IntentLibrary"
BINDING = "intentReport"
_GROUP = {"objectGroup": WORLD}


class World(NamedTuple):
    session: str
    frame_id: str
    context: int


class Worlds:
    def __init__(self, page: ConnectedPage, on_frame_event: Listener) -> None:
        self._page = page
        self._on_frame_event = on_frame_event
        self._worlds: dict[Frame, World] = {}
        # The sessions of frames in other processes, by frame id.
        self.sessions: dict[str, str] = {}
        self.on_attach: Callable[[str], None] = lambda session: None
        self.main_frame_id = self._prepare(page.session)

    def _prepare(self, session: str) -> str:
        no_bodies = {"maxTotalBufferSize": 0, "maxResourceBufferSize": 0, "maxPostDataSize": 0}
        replies = self._page.exchange(
            [
                ("Inspector.enable", {}),
                ("Page.enable", {}),
                # From the start: a wait for the network must know of requests that an earlier step began.
                ("Network.enable", no_bodies),
                # At the start of each document, so that the guard's listeners come before the page's.
                ("Page.addScriptToEvaluateOnNewDocument", {"source": runtime_source(), "worldName": WORLD}),
                ("Page.addScriptToEvaluateOnNewDocument", {"source": hook_source(), "runImmediately": True}),
                ("Page.getFrameTree", {}),
            ],
            session,
        )
        return str(replies[-1]["frameTree"]["frame"]["id"])

    def known(self, frame: Frame) -> World | None:
        return self._worlds.get(frame)

    def forget(self, frame: Frame = ()) -> None:
        self._worlds = {path: world for path, world in self._worlds.items() if path[: len(frame)] != frame}

    def forget_id(self, frame_id: str) -> None:
        for path in [path for path, world in self._worlds.items() if world.frame_id == frame_id]:
            self.forget(path)

    def forget_session(self, session: str) -> None:
        self._page.connection.listeners.pop(session, None)
        for frame_id in [frame_id for frame_id, known in self.sessions.items() if known == session]:
            del self.sessions[frame_id]
            self.forget_id(frame_id)

    def of(self, frame: Frame) -> World:
        if frame not in self._worlds:
            try:
                self._worlds[frame] = self._enter(frame)
            except ProtocolError:
                self.forget(frame[:-1])
                raise FrameGone from None
        return self._worlds[frame]

    def _enter(self, frame: Frame) -> World:
        session, frame_id = self._page.session, self.main_frame_id
        if frame:
            parent = self.of(frame[:-1])
            frame_id = self._describe(parent, f"{RUNTIME}.frameElement('{frame[-1]}')").get("frameId", "")
            session = self.sessions.get(frame_id, parent.session)
        wanted = {"frameId": frame_id, "worldName": WORLD}
        try:
            created = self._page.request("Page.createIsolatedWorld", wanted, session)
        except ProtocolError:
            if not frame:
                raise
            session = self._attach(frame_id)
            created = self._page.request("Page.createIsolatedWorld", wanted, session)
        world = World(session, frame_id, created["executionContextId"])
        self._page.connection.post(session, "Runtime.addBinding", {"name": BINDING, "executionContextName": WORLD})
        claim = invocation(protocol.CLAIM, False, frame_id)
        if self.evaluate(world, claim) is None:
            self.evaluate(world, runtime_source() + claim)
        return world

    def _attach(self, frame_id: str) -> str:
        # A frame in a process of its own becomes a target only once somebody has listed the targets.
        self._page.request("Target.getTargets", {})
        session = str(self._page.request("Target.attachToTarget", {"targetId": frame_id, "flatten": True})["sessionId"])
        self.sessions[frame_id] = session
        self._page.connection.listeners[session] = self._on_frame_event
        self._prepare(session)
        self.on_attach(session)
        return session

    def evaluate(self, world: World, expression: str) -> str | None:
        params = {"expression": expression, "contextId": world.context, "silent": True}
        value = self._page.request("Runtime.evaluate", params, world.session)["result"].get("value")
        return value if isinstance(value, str) else None

    def object_id(self, world: World, expression: str) -> str:
        """Call ``release`` afterwards."""
        params = {"expression": expression, "contextId": world.context, "silent": True, **_GROUP}
        return str(self._page.request("Runtime.evaluate", params, world.session)["result"].get("objectId", ""))

    def _describe(self, world: World, expression: str) -> dict[str, str]:
        node = self._page.request("DOM.describeNode", {"objectId": self.object_id(world, expression)}, world.session)[
            "node"
        ]
        self.release(world)
        return dict(node)

    def page_document(self, world: World) -> str:
        """The object id of the frame's document as the page's own scripts see it. Call ``release`` afterwards."""
        node = {"backendNodeId": self._describe(world, "document")["backendNodeId"], **_GROUP}
        return str(self._page.request("DOM.resolveNode", node, world.session)["object"]["objectId"])

    def release(self, world: World) -> None:
        self._page.connection.post(world.session, "Runtime.releaseObjectGroup", _GROUP)
