import { useState } from "react";
import { createRoot } from "react-dom/client";
import { added, FILTERS, toggled, without } from "./shared/todos.js";

function App() {
  const [todos, setTodos] = useState([]);
  const [title, setTitle] = useState("");
  const [filter, setFilter] = useState("All");
  const add = ({ key }) => key === "Enter" && [setTodos(added(todos, title)), setTitle("")];
  return (
    <main>
      <input
        id="new"
        placeholder="New task"
        value={title}
        onChange={(event) => setTitle(event.target.value)}
        onKeyDown={add}
      />
      <ul>
        {todos.filter(FILTERS[filter]).map((todo) => (
          <li key={todo.title}>
            <input
              type="checkbox"
              aria-label="Done"
              checked={todo.done}
              onChange={() => setTodos(toggled(todos, todo))}
            />
            <span>{todo.title}</span>
            <button type="button" onClick={() => setTodos(without(todos, todo))}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      <p id="left">{todos.filter(FILTERS.Active).length} left</p>
      {Object.keys(FILTERS).map((name) => (
        <button type="button" key={name} id={name} onClick={() => setFilter(name)}>
          {name}
        </button>
      ))}
      <button type="button" id="clear" onClick={() => setTodos(todos.filter(FILTERS.Active))}>
        Clear done
      </button>
    </main>
  );
}

createRoot(document.getElementById("app")).render(<App />);
