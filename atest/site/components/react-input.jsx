import { useState } from "react";
import { createRoot } from "react-dom/client";

function Form() {
  const [state, setState] = useState({ Name: "old text", Day: "2001-01-01" });
  window.state = state;
  const field = (name, type) => (
    <input
      aria-label={name}
      type={type}
      value={state[name]}
      onChange={({ target }) => setState({ ...state, [name]: target.value })}
    />
  );
  return (
    <form>
      {field("Name", "text")}
      {field("Day", "date")}
    </form>
  );
}

createRoot($("#app")).render(<Form />);
