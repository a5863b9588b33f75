"""What the host and the page say to each other. ``python tasks.py bundle`` writes protocol.ts from this."""

# ruff: noqa: UP013

from typing import Generic, Literal, NotRequired, TypedDict, TypeVar

A = TypeVar("A")
R = TypeVar("R")


class Operation(Generic[A, R]):
    """A function of the runtime, with its argument and its result. All are synchronous: the host does the waiting."""

    def __init__(self, name: str) -> None:
        self.name = name


class ElementVerb(Generic[A, R]):
    """What the ``step`` operation does with the one element that a query picks."""

    def __init__(self, name: str) -> None:
        self.name = name


# Finding.

Want = Literal["any", "anchor", "checkable", "control", "field", "file", "keys", "scope", "select"]
Control = Literal["checkbox", "editor", "file", "multiselect", "other", "password", "radio", "select", "text", "value"]
# Depth, role, name, value, states, node, box and identity.
Line = tuple[int, str, str, str | None, list[str], int | None, list[int], str]


Point = TypedDict("Point", {"x": int, "y": int})
Filter = TypedDict("Filter", {"name": str, "operator": str, "value": str, "flags": str})
Description = TypedDict("Description", {"role": str, "name": str})
Durable = TypedDict("Durable", {"target": str, "near": NotRequired[str], "nth": NotRequired[int]})
Facts = TypedDict("Facts", {"durable": Durable | None, "links": list[str]})
Match = TypedDict("Match", {"element": Description, "durable": Durable, "index": int})
FrameEntry = TypedDict("FrameEntry", {"id": str, "shown": bool})
AboutFrame = TypedDict("AboutFrame", {"path": list[str], "facts": Facts | None})
Outline = TypedDict("Outline", {"lines": list[Line], "leftOut": int, "nextNode": int, "width": int})


class Option(TypedDict):
    label: str
    value: str
    disabled: bool
    selected: bool
    # Of a drawn one, whose label is the text that shows.
    name: NotRequired[str]


class Part(TypedDict):
    kind: str
    value: str
    exact: NotRequired[bool]
    filters: NotRequired[list[Filter]]
    inFrame: NotRequired[bool]
    patternFlags: NotRequired[str | None]
    # The one that testid= reads.
    attribute: NotRequired[str]
    point: NotRequired[Point]
    # The id of an option's combobox.
    owner: NotRequired[str]


class Query(TypedDict):
    parts: list[Part]
    want: Want
    nth: NotRequired[int | None]
    near: NotRequired[list[Part]]
    # The parts from which the chain goes on in this frame.
    starts: NotRequired[list[int]]
    # The host has picked this frame, so the frames in it are not searched.
    chosen: NotRequired[bool]
    # The id of an element that stands for the query while it is in the document.
    prefer: NotRequired[str]


class ChildFrame(FrameEntry):
    starts: list[int]
    # How many of the outer frame's matches come before it.
    before: int
    point: Point | None


class Summary(TypedDict):
    """The matches in one frame: after near=, before it, and after nth= or visibility."""

    count: int
    matched: int
    best: int
    first: int
    rank: int
    distance: int
    anchors: int
    score: list[int]
    knowsNode: bool
    frames: list[ChildFrame]


class Busy(TypedDict):
    """Why the page is not ready. Once that is overdue, a step goes ahead."""

    kind: Literal["load", "timer", "frame", "request", "navigation", "element"]
    what: str
    overdue: bool


Survey = TypedDict("Survey", {"outcome": Literal["survey"], "summary": Summary, "visible": bool, "busy": Busy | None})


class Obstacle(TypedDict):
    """Why an element cannot take a verb."""

    outcome: Literal[
        "covered", "disabled", "heading", "hidden", "pointerless", "radio", "readonly", "rejected", "restless",
        "single", "transparent", "unfocused", "unreachable", "unsuitable",
    ]  # fmt: skip
    why: NotRequired[str]
    point: NotRequired[Point]
    # Where to move the pointer away to.
    aside: NotRequired[Point]
    cover: NotRequired[Description]
    coverTarget: NotRequired[Durable]
    # The controls that may close the cover.
    ways: NotRequired[list[Durable]]


# Steps.


Arming = TypedDict("Arming", {"guard": int, "lifeMs": float, "freshOnly": NotRequired[bool]})


class StepOptions(TypedDict, total=False):
    arming: Arming
    # The backend's keyword will deliver the input.
    keyword: bool
    force: bool
    # Do nothing on a page that is busy.
    settle: bool
    # The test id attribute: to get the element's facts, and to have a cover described.
    facts: str | None
    explain: str


class StepRequest(StepOptions):
    query: Query
    verb: str
    args: object


class Aim(TypedDict):
    point: Point | None
    scrolled: bool
    # For the backend's keyword: a CSS selector, and one more for each shadow root.
    path: list[str] | None
    moving: bool
    central: bool


class Found(TypedDict, Generic[R]):
    """It has an obstacle, or else the verb's result."""

    outcome: Literal["found"]
    element: Description
    control: Control
    document: str
    background: bool
    busy: Busy | None
    facts: Facts | None
    obstacle: NotRequired[Obstacle]
    aim: NotRequired[Aim]
    result: NotRequired[R]


Waiting = TypedDict("Waiting", {"outcome": Literal["busy"], "busy": Busy})
Lifted = TypedDict("Lifted", {"outcome": Literal["ready"], "point": Point, "sameOrigin": bool})
# Evidence.

GuardState = Literal["armed", "missed", "begun", "done", "broken"]
# How a guard that is done or broken came to be so, unless by the plain input.
Ending = Literal[
    "completed", "scripted", "removed", "popup", "focused", "dropped",
    "late", "covered", "disabled", "gone", "unclear", "unheard",
    "keysOnly"
]  # fmt: skip


class Verdict(TypedDict):
    guard: int
    state: GuardState
    ending: NotRequired[Ending]
    # Of a click: a script made some of its events.
    byScript: NotRequired[bool]
    # Of typing: what the field held as the last of the text arrived, and once the page had handled that; whether the
    # page took the focus or the field away meanwhile; whether it has put work off.
    entered: NotRequired[str]
    value: NotRequired[str]
    disturbed: NotRequired[bool]
    deferred: NotRequired[bool]


class Conclusion(TypedDict):
    # From an earlier document, if that left it.
    verdict: Verdict | None
    # The guard is to be asked again.
    pending: bool
    # The guard's document has gone.
    gone: bool
    # Input that the guard did not report cannot have reached this document.
    certain: bool
    # A navigation away from the document has begun.
    leaving: bool


Pushed = TypedDict("Pushed", {"kind": Literal["verdict"], "verdict": Verdict})
Holding = TypedDict("Holding", {"value": str | None, "checked": bool | None, "selected": list[str] | None})
DragProgress = TypedDict("DragProgress", {"slipped": bool, "native": bool, "timers": bool, "changes": int})
UploadedFile = TypedDict("UploadedFile", {"name": str, "type": str, "lastModified": int, "base64": str})
# The page as a whole.


Location = TypedDict("Location", {"url": str, "title": str, "document": str, "status": int | None, "failed": bool})
Dialog = TypedDict("Dialog", {"type": str, "text": str})
Answer = TypedDict("Answer", {"accept": bool, "text": str | None})
Request = TypedDict("Request", {"method": str, "url": str, "status": int | None, "ms": float | None})
ConsoleMessage = TypedDict("ConsoleMessage", {"level": str, "text": str})
Activity = TypedDict("Activity", {"requests": list[Request], "console": list[ConsoleMessage], "errors": list[str]})
Traffic = TypedDict("Traffic", {"pending": list[str], "quietMs": float})
Watched = TypedDict("Watched", {"document": str, "frames": list[str]})
# Added to the text of a dialog that opens before the guard has its input, where a dialog keeps the host from asking.
EARLY_DIALOG_MARK = "\u2063"

# The arguments and results of the verbs.


class ClickArgs(TypedDict):
    button: str
    count: int
    offset: list[float] | None
    # The state that the click is to give a box.
    checked: bool | None
    # An earlier attempt has missed, so the page has seen the hover.
    again: bool
    # If the input misses, a script makes the click.
    byScript: bool
    # A heading with the target's words will not do yet.
    awaitsControl: bool


class TypeArgs(TypedDict):
    text: str
    replace: bool
    # The text goes wherever the page passes the focus.
    follow: bool
    # Stop after giving the focus, if the page puts work off in answer.
    awaitsFocus: bool
    # Only the last character will come as a key. In a plain field, the guard enters the rest as that key arrives.
    lastKeyOnly: bool
    # The element is a part of a control that the host is working through, and is typed into as it is.
    isPart: bool


# The first three take typing. A frame holds an editor, and a picker is a read-only input that may have a calendar.
FieldKind = Literal["plain", "editor", "drawn", "frame", "slider", "boxes", "segments", "picker"]
FieldPart = TypedDict("FieldPart", {"id": str, "text": str, "number": float | None, "max": float | None})
CalendarArgs = TypedDict("CalendarArgs", {"field": str, "year": int, "month": int, "day": int})


class Typing(TypedDict):
    kind: FieldKind
    id: str
    parts: list[FieldPart]
    before: str
    empty: bool
    mac: bool
    phone: bool
    # What a control whose value is set makes of the text.
    made: str | None


class Calendar(TypedDict):
    """A date field and its calendar, with regard to one day."""

    value: str
    # The value has the day's numbers, though perhaps in an order that nobody can tell.
    agrees: bool
    isUnclear: bool
    shows: bool
    startsRange: bool
    # A calendar is opening or closing there.
    isMoving: bool
    monthsAway: int
    # The id of what to click: the day, or the arrow towards it.
    next: str | None
    isChosen: bool


# A text on the face of a select. That of a chip comes with the id of what removes it.
Shown = TypedDict("Shown", {"text": str, "remover": str | None})


class Drawn(TypedDict):
    """A select that the page draws by itself."""

    # The ids of the control, and of the field that filters its options.
    owner: str
    search: str | None
    shown: bool
    open: bool
    # It is a list that is always there, with no face.
    standing: bool
    shows: list[Shown]
    # The text of the input on its face.
    value: str
    # The options of the hidden select that it stands for.
    native: list[Option] | None
    # Its list can be scrolled up, can be scrolled down, and has yet to answer a scroll.
    above: bool
    below: bool
    moving: bool


Choices = TypedDict("Choices", {"options": list[Option], "multiple": bool, "drawn": NotRequired[Drawn]})
ScrollOptionsArgs = TypedDict("ScrollOptionsArgs", {"past": str | None})
Clicking = TypedDict("Clicking", {"already": bool, "mixed": bool, "resting": Point | None, "leavesField": bool})
Dropping = TypedDict("Dropping", {"id": str, "roomy": bool})
# The target is the input, lies under it, looks as if it opens a chooser, or else may be a drop zone.
UploadWay = Literal["input", "cover", "button", "zone"]
Uploading = TypedDict("Uploading", {"id": str, "filled": bool, "attached": bool, "way": UploadWay})
Scrolling = TypedDict("Scrolling", {"frame": str | None, "wheel": Point | None})
SelectArgs = TypedDict("SelectArgs", {"indexes": list[int], "labels": list[str]})
ScrollArgs = TypedDict("ScrollArgs", {"direction": str, "amount": float | None})
ReadArgs = TypedDict("ReadArgs", {"mode": str, "attribute": str | None})
OutlineArgs = TypedDict("OutlineArgs", {"interactiveOnly": bool, "maxLines": int, "firstNode": int | None})
CLICK = ElementVerb[ClickArgs, Clicking]("click")
# Its argument is the offset.
HOVER = ElementVerb[list[float] | None, None]("hover")
GRAB = ElementVerb[ClickArgs, None]("grab")
DROP = ElementVerb[None, Dropping]("drop")
# Its argument is the number of keys that go down before the last. It gives the id of an editor's frame, to go on there.
PRESS = ElementVerb[int, str | None]("press")
TYPE = ElementVerb[TypeArgs, Typing]("type")
# Its argument says why: for a step's first look, to open the popup, or only to look.
CHOICES = ElementVerb[Literal["begin", "open", "look"], Choices]("choices")
SCROLL_OPTIONS = ElementVerb[ScrollOptionsArgs, None]("scrollOptions")
SELECT = ElementVerb[SelectArgs, None]("select")
# Its argument is the number of files.
UPLOAD = ElementVerb[int, Uploading]("upload")
DROP_FILES = ElementVerb[None, None]("dropFiles")
SCROLL = ElementVerb[ScrollArgs, Scrolling]("scroll")
READ = ElementVerb[ReadArgs, str | list[str] | None]("read")
VISIBLE = ElementVerb[None, None]("visible")
IDENTIFY = ElementVerb[None, None]("identify")
OUTLINE = ElementVerb[OutlineArgs, Outline]("outline")

# The operations.


SurveyArgs = TypedDict("SurveyArgs", {"query": Query, "settle": bool})
MatchesArgs = TypedDict("MatchesArgs", {"query": Query, "limit": int, "testIdAttribute": str})
NearestArgs = TypedDict("NearestArgs", {"near": list[Part], "ids": list[str]})
NamedArgs = TypedDict("NamedArgs", {"name": str, "want": Want, "testIdAttribute": str})
FrameArgs = TypedDict("FrameArgs", {"id": str, "testIdAttribute": str | None})
LiftArgs = TypedDict("LiftArgs", {"id": str, "point": Point, "options": StepOptions})
ApplyArgs = TypedDict(
    "ApplyArgs",
    {"guard": int, "text": NotRequired[str], "paste": NotRequired[bool], "files": NotRequired[list[UploadedFile]]},
)
TurnArgs = TypedDict("TurnArgs", {"guard": int, "after": Literal["work", "frame", "task"]})
PlayArgs = TypedDict("PlayArgs", {"guard": int, "point": Point, "drop": bool})
# Binds the runtime to the caller. Its argument tells that the runtime lives among the page's scripts.
CLAIM = Operation[bool, None]("claim")
STEP = Operation[StepRequest, Found[object] | Survey | Waiting]("step")
SURVEY = Operation[SurveyArgs, Survey]("survey")
BUSY = Operation[None, Busy | None]("busy")
MATCHES = Operation[MatchesArgs, list[Match]]("matches")
NEAREST_FRAMES = Operation[NearestArgs, list[str]]("nearestFrames")
NAMES = Operation[None, list[str]]("names")
TARGET_NAMED = Operation[NamedArgs, Durable | None]("targetNamed")
CONTROLS = Operation[int, list[tuple[str, str]]]("controls")
FRAMES = Operation[None, list[FrameEntry]]("frames")
FRAME_AT = Operation[int, str | None]("frameAt")
ABOUT_FRAME = Operation[FrameArgs, AboutFrame | None]("aboutFrame")
READ_PARTS = Operation[list[str], list[FieldPart | None]]("readParts")
CALENDAR = Operation[CalendarArgs, Calendar]("calendar")
PRESS_BESIDE = Operation[str, None]("pressBeside")
LIFT = Operation[LiftArgs, Lifted | Obstacle]("lift")

# Those that take a number take a guard's.
BLOCK = Operation[Arming, None]("block")
LIMIT = Operation[Arming, None]("limit")
DISARM = Operation[int, Verdict | None]("disarm")
PEEK = Operation[int, Conclusion]("peek")
CONCLUDE = Operation[int, Conclusion]("conclude")
APPLY = Operation[ApplyArgs, Verdict | None]("apply")
INSPECT = Operation[int, Holding | None]("inspect")
COPY = Operation[int, str | None]("copy")
COMMIT = Operation[int, bool]("commit")
AWAITS_TURN = Operation[TurnArgs, bool]("awaitsTurn")
DRAG_PROGRESS = Operation[int, DragProgress | None]("dragProgress")
START_DRAG = Operation[int, bool]("startDrag")
CANCEL_DRAG = Operation[int, None]("cancelDrag")
PLAY_DRAG = Operation[PlayArgs, None]("playDrag")
DRAG_ANSWERED = Operation[None, bool]("dragAnswered")
SCROLL_POSITION = Operation[int, Point | None]("scrollPosition")

# Keeps file choosers shut for so many milliseconds. The second gives the id of the input that asked for one.
CATCH_CHOOSER = Operation[float, None]("catchChooser")
CAUGHT_INPUT = Operation[None, str | None]("caughtInput")

LOCATION = Operation[None, Location]("location")
DIALOGS = Operation[Answer | None, list[Dialog]]("dialogs")
# Its argument asks for console messages too.
WATCH = Operation[bool, Watched]("watch")
TRAFFIC = Operation[None, Traffic]("traffic")
ACTIVITY = Operation[None, Activity]("activity")
