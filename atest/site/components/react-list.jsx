import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

function Trees() {
  const [trees, setTrees] = useState(["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"]);
  useEffect(() => {
    setInterval(() => setTrees(([first, ...rest]) => [...rest, first]), 16);
  }, []);
  const rows = trees.map((tree, index) => (
    // The index as the key is the fault under test: React reuses each node for another row.
    <li key={index}>
      <button type="button" onClick={() => note("picked", tree)}>
        Pick
      </button>
      <span>{tree}</span>
    </li>
  ));
  return <ul>{rows}</ul>;
}

createRoot($("#app")).render(<Trees />);
