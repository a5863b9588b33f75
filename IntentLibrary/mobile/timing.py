"""Every wait and duration on a native screen that a step does not name, in seconds, and why it is that long."""

# A page source can take many seconds on a device, and one that starts just before the deadline is still read.
LEAST_REPLY = 15.0
# A screen that is still arriving is not searched by scrolling. One that has not moved for this long has arrived.
STILL = 0.25
# An alert that answers another comes with the next transition, which both platforms animate in about this time.
NEXT_ALERT = 0.3

# A finger.

# Long enough to be seen as a touch, and far below a long press.
TAP = 0.05
# Slow enough for the list to follow the finger.
SWIPE = 0.25
# A finger that rests before it lifts starts no fling.
REST = 0.15
# Both platforms take a press as long after 0.5 s at most, by default.
LONG_PRESS = 0.7
# A drop zone gets to see the finger arrive.
DRAG = 0.5
