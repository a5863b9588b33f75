import { DndContext, useDraggable, useDroppable } from "@dnd-kit/core";
import { arrayMove, SortableContext, useSortable } from "@dnd-kit/sortable";
import { List } from "react-window";
import { mount, useKept } from "./shared/react.js";

const keep = (key, value) => {
  state[key] = value;
};
const moved = (transform) => transform && `translate(${transform.x}px, ${transform.y}px)`;

function Order({ index, style }) {
  return (
    <div style={style}>
      <input type="checkbox" onChange={() => keep("ticked", index)} /> <span>Order {index}</span>{" "}
      <button type="button" onClick={() => keep("opened", index)}>
        Open
      </button>
    </div>
  );
}

function Card({ id, use }) {
  const { attributes, listeners, setNodeRef, transform, transition } = use({ id });
  const style = { padding: 10, width: 150, border: "1px solid", transform: moved(transform), transition };
  return (
    <div ref={setNodeRef} style={style} {...attributes} {...listeners}>
      {id}
    </div>
  );
}

function Lane({ id }) {
  return (
    <div ref={useDroppable({ id }).setNodeRef} style={{ height: 80, width: 200, border: "1px dashed" }}>
      {id}
    </div>
  );
}

function App() {
  const [trees, setTrees] = useKept("trees", ["Ash", "Birch", "Cedar", "Elm"]);
  const [, setLane] = useKept("lane", null);
  const sort = ({ active, over }) =>
    over && setTrees(arrayMove(trees, trees.indexOf(active.id), trees.indexOf(over.id)));
  return (
    <div style={{ display: "flex", gap: 20 }}>
      <List
        aria-label="Orders"
        style={{ height: 300, width: 250 }}
        rowComponent={Order}
        rowCount={1000}
        rowHeight={30}
        rowProps={{}}
      />
      <div>
        <DndContext onDragEnd={sort}>
          <SortableContext items={trees}>
            {trees.map((id) => (
              <Card key={id} id={id} use={useSortable} />
            ))}
          </SortableContext>
        </DndContext>
      </div>
      <div>
        <DndContext onDragEnd={({ over }) => setLane(over?.id)}>
          <Card id="Write report" use={useDraggable} />
          <Lane id="Doing" />
          <Lane id="Done" />
        </DndContext>
      </div>
    </div>
  );
}

mount(<App />);
