// Dialogs, where only WebDriver is at hand: an open one keeps it from the page, and its next script dismisses one.

import { type Answer, type Dialog, EARLY_DIALOG_MARK } from "./protocol";
import { withStorage } from "./storage";

type Opener = (...args: unknown[]) => unknown;

/** Puts `open` in the place of each dialog. Returns the function that undoes it. */
function standIn(open: (type: string, original: Opener, args: unknown[]) => unknown): () => void {
  const view = window as unknown as Record<string, Opener>;
  const undoings = ["alert", "confirm", "prompt"].map((type) => {
    const original = view[type] as Opener;
    const ours: Opener = (...args) => open(type, original.bind(window), args);
    view[type] = ours;
    return () => view[type] === ours && Object.assign(view, { [type]: original });
  });
  return () => undoings.splice(0).map((undo) => undo());
}

/** Until it is undone, a dialog's text tells the host that the guard does not have its input yet. */
export const markDialogs = (): (() => void) =>
  standIn((_, original, [text = "", ...rest]) => original(`${text}${EARLY_DIALOG_MARK}`, ...rest));

const ACCEPTED = "IntentLibrary.beforeunload";
const answered: Dialog[] = [];

/** The driver accepts this dialog unseen, so only the page's wish for it can be noted. */
function noteBeforeUnload(event: BeforeUnloadEvent) {
  if (event.defaultPrevented || event.returnValue) withStorage((storage) => storage.setItem(ACCEPTED, "true"));
}

let stopAnswering = () => {};

/** With an answer, gives it to dialogs that open from a timer. Returns those met since the last call. */
export function answerDialogs(answer: Answer | null): Dialog[] {
  stopAnswering();
  removeEventListener("beforeunload", noteBeforeUnload);
  if (answer?.accept) addEventListener("beforeunload", noteBeforeUnload);
  if (withStorage((storage) => storage.getItem(ACCEPTED))) {
    sessionStorage.removeItem(ACCEPTED);
    answered.push({ type: "beforeunload", text: "" });
  }
  if (answer)
    stopAnswering = standIn((type, original, args) => {
      // One that the input itself opens is met in time, as a real dialog.
      if (window.event instanceof UIEvent || /^(submit|change|input)$/.test(window.event?.type ?? ""))
        return original(...args);
      answered.push({ type, text: String(args[0] ?? "").replace(EARLY_DIALOG_MARK, "") });
      if (type === "prompt") return answer.accept ? (answer.text ?? String(args[1] ?? "")) : null;
      return type === "confirm" ? answer.accept : undefined;
    });
  return answered.splice(0);
}
