import { createRoot } from "react-dom/client";
import { List } from "react-window";

const Row = ({ index, style }) => (
  <div style={style}>
    <span>Order {index}</span>
    <button type="button" onClick={() => note("picked", index)}>
      Open
    </button>
  </div>
);

createRoot($("#app")).render(
  <List id="orders" rowComponent={Row} rowCount={10000} rowHeight={30} rowProps={{}} style={{ height: 240 }} />,
);
