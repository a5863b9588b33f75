// Whether the page has put work off until later. Timer ids are one sequence for the page and for us, and so are the
// ids of animation frames: a gap between two of ours is one of the page's.

const TURN_MS = 50;

function timerMark() {
  const id = setTimeout(() => {});
  clearTimeout(id);
  return id;
}

function frameMark() {
  const id = requestAnimationFrame(() => {});
  cancelAnimationFrame(id);
  return id;
}

const hasSetTimer = (mark) => timerMark() - mark > 1;
const hasAskedForFrame = (mark) => frameMark() - mark > 1;

const isReady = () => isLoaded() && hasHadItsTurn();

/** Chromium holds timers back until the frame after an input, and the next step can come sooner than that. */
function hasHadItsTurn() {
  const [last] = lastGuards;
  if (!last?.reachedAt || eventTime() - last.reachedAt > TURN_MS) return true;
  if (!last.awaitsTurn) {
    if (!hasSetTimer(last.mark)) last.reachedAt = 0;
    else last.awaitsTurn = setTimeout(() => Object.assign(last, { reachedAt: 0 }));
  }
  return !last.reachedAt;
}
