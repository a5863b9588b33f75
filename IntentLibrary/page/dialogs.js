// Dialogs that open from a timer, where only WebDriver is at hand. Its next script would dismiss them unasked.

const answered = [];
let restoreDialogs = () => {};

/** With an answer, stands in for the late dialogs until it is called without. Returns those met since the last call. */
function standInForDialogs({ answer }) {
  restoreDialogs();
  const originals = answer ? ["alert", "confirm", "prompt"].map((type) => [type, window[type]]) : [];
  for (const [type, original] of originals) {
    window[type] = (...args) => {
      // One that the input itself opens is met in time, as a real dialog.
      if (window.event instanceof UIEvent || /^(submit|change|input)$/.test(window.event?.type))
        return original.apply(window, args);
      answered.push({ type, text: String(args[0] ?? "") });
      if (type === "prompt") return answer.accept ? (answer.text ?? String(args[1] ?? "")) : null;
      return type === "confirm" ? answer.accept : undefined;
    };
  }
  restoreDialogs = () => Object.assign(window, Object.fromEntries(originals.splice(0)));
  return answered.splice(0);
}
