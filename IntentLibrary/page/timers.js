// Whether the page has put work off until later. Timer ids are one sequence for the page and for us, and so are the
// ids of animation frames: a gap between two of ours is one of the page's.

const RECENT_MS = 25;
// A hidden page gets no frames.
const LONGEST_TURN_MS = 250;

const ours = { timers: 0, frames: 0 };

function ownTimer(callback) {
  ours.timers++;
  return setTimeout(callback);
}

function ownFrame(callback) {
  ours.frames++;
  return requestAnimationFrame(callback);
}

/** A number that grows only with the page's timers. */
function timerMark() {
  const id = ownTimer(() => {});
  clearTimeout(id);
  return id - ours.timers;
}

function frameMark() {
  const id = ownFrame(() => {});
  cancelAnimationFrame(id);
  return id - ours.frames;
}

class Deferrals {
  /** Watching frames costs one, so only a step that reads a value back does. */
  constructor(watchesFrames) {
    this.watchesFrames = watchesFrames;
    this.forget();
  }

  forget() {
    this.marks = [timerMark(), this.watchesFrames ? frameMark() : 0];
    Object.assign(this, { timers: false, frames: false, turn: null });
  }

  /** Whether the page has set a timer, or asked for a frame, since the start or the last turn. */
  check() {
    const [timer, frame] = this.marks;
    this.marks = [timerMark(), this.watchesFrames ? frameMark() : 0];
    this.timers ||= this.marks[0] > timer;
    this.frames ||= this.marks[1] > frame;
    return { timers: this.timers, frames: this.frames };
  }

  /** True until the page has had a frame and a task for what it put off, or `anyway`. The host polls it. */
  awaitsTurn(anyway) {
    if (!this.turn) {
      const { timers, frames } = this.check();
      if (!(anyway || timers || frames)) return false;
      const turn = { end: eventTime() + LONGEST_TURN_MS };
      ownFrame(() => ownTimer(() => Object.assign(turn, { end: 0 })));
      this.turn = turn;
    }
    if (eventTime() < this.turn.end) return true;
    this.forget();
    return false;
  }
}

/** Chromium holds timers back until the frame after an input, and the next step can come sooner than that. */
function hasHadItsTurn() {
  const [last] = lastGuards;
  if (!last?.reachedAt || eventTime() - last.reachedAt > RECENT_MS) return true;
  if (last.deferrals.awaitsTurn()) return false;
  last.reachedAt = 0;
  return true;
}

const isReady = () => isLoaded() && hasHadItsTurn();
