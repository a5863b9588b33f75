// What the runtime and the hook tell each other during an upload.

/** To the hook. Its detail is for how many milliseconds to catch choosers, or 0 once the step is over. */
export const CATCH = "IntentLibrary.catch";
/** From the hook: the page asked for a chooser. The input is the target, or the related target if it is detached. */
export const CAUGHT = "IntentLibrary.caught";
/** From the hook: the page has read the files of a drag. */
export const READ = "IntentLibrary.read";
