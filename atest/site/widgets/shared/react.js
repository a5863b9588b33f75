import { useState } from "react";
import { createRoot } from "react-dom/client";

/** React state that the tests can read as `state[key]`. */
export function useKept(key, initial) {
  const [value, setValue] = useState(initial);
  state[key] = value;
  return [value, setValue];
}

export const mount = (app) => createRoot(document.getElementById("app")).render(app);
