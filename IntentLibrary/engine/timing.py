"""The timing policy: every wait that a step does not name, in seconds, and why it is that long.

None is a share of ``timeout=``. The page reads these too, from its generated protocol.
"""

# The retry loop.

# Half a frame, so that a wait ends within the frame that met its condition.
POLL = 0.008
# For what is only a task or a frame away.
SHORT_POLL = 0.001
# A costly look is followed by a pause as long, but a condition is never noticed later than this.
LONGEST_PAUSE = 0.1

# Talking to a browser or a driver.

# A look that starts just before the deadline still gets time to finish on a loaded machine.
LEAST_REPLY = 1.5
# The same for input. The guard lets none through after this, and the reply then has the rest of LEAST_REPLY.
LEAST_INPUT = 0.75
# For a command outside any step, which a live peer answers at once.
COMMAND = 5.0
# For a command that takes a screenshot or ends a process.
SLOW_COMMAND = 10.0
# For a socket that may be firewalled, before another way is tried.
CONNECT = 2.0
# A blocking read is cut into parts this long, so that an interrupt is noticed.
LONGEST_READ = 0.25
# A page that is silent for this long hangs, and `navigate` ends its script to get away from it.
HANG = 2.0
# A page may still cancel a navigation that it has only asked for, and no event tells that it did.
NAVIGATION_REQUEST = 0.25
# How long whoever answers a dialog may take, and how long its script may take to open the next.
DIALOG_ANSWER = 1.0
NEXT_DIALOG = 0.1

# Readiness. After each bound the step goes ahead.

# The longest timer that counts as a part of an action. Debounces stay below it, and toasts and polls above.
SHORT_TIMER = 0.5
# How long timers and frames may go on setting each other, after an action or a response. Longer is a ticker.
CHAIN = 1.0
# For a request, the document's load, aria-busy and an animation. Longer is a long poll or a lost image.
BUSY = 3.0

# Input.

# The default deadline grows by this for each key, so that a long text is not taken for a slow page.
KEY = 0.05
# The element is ready when a backend's keyword starts. One that needs longer is losing a race with the page.
KEYWORD = 1.0
# Input has arrived and its handler is still running. The next step can wait for that.
HANDLER = 1.0
# A guard past its deadline holds input back until the page has been free of it for this long.
LATE_INPUT = 1.0
# Input that has waited this long for a busy page is held back and sent anew, so that an interrupt can still stop it.
STALE_INPUT = 0.25
# A page that has changed under every attempt for this long gets its click by script.
RACE = 1.0
# How long a pressed element that has vanished gets to come back, and a tap to become a click.
REPLACEMENT = 0.1
TAP = 0.4
# How long a page gets to show the answer to input, where it has no work under way that we can see.
ANSWER = 0.5
# How long an obstacle is waited out before something is tried against it: a tooltip, a popup, a drop zone.
NUDGE = 0.3
# The default deadline grows by this for each page of a virtual list that is scrolled through.
LIST_PAGE = 0.1
# How long a control gets to appear where only a heading, or for an upload plain text, has its words.
HEADING = 1.5
# For this long after a click, browsers let a page open a file chooser.
ACTIVATION = 5.0
# Libraries that drag by the clock look under the pointer every 50 ms.
DRAG_DWELL = 0.08
# The default of settle_time=.
DELTA = 0.25

# The backends' own keywords.

# Execute Step looks at an element once more after this, since a re-render can fail the first look.
RECHECK = 0.2
# The field that a keyword has just typed into is there at once, unless the page has moved on.
PROBE = 0.2

# Native screens.

# A page source can take many seconds on a device, and one that starts just before the deadline is still read.
DEVICE_REPLY = 15.0
# A screen that is still arriving is not searched by scrolling. One that has not moved for this long has arrived.
STILL = 0.25
# An alert that answers another comes with the next transition, which both platforms animate in about this time.
NEXT_ALERT = 0.3

# Long enough to be seen as a touch, and far below a long press.
TOUCH = 0.05
# Slow enough for the list to follow the finger.
SWIPE = 0.25
# A finger that rests before it lifts starts no fling.
REST = 0.15
# Both platforms take a press as long after 0.5 s at most, by default.
LONG_PRESS = 0.7
# A drop zone gets to see the finger arrive.
FINGER_DRAG = 0.5
