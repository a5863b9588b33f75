import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";

ModuleRegistry.registerModules([AllCommunityModule]);
const app = document.getElementById("app");
app.style.cssText = "width: 700px; height: 400px";

function shipButton({ data }) {
  const onclick = () => {
    state.shipped = data.order;
  };
  return Object.assign(document.createElement("button"), { textContent: "Ship", onclick });
}

createGrid(app, {
  rowData: Array.from({ length: 200 }, (_, index) => ({ order: `Order ${index + 1}`, total: (index * 37) % 200 })),
  columnDefs: [
    { field: "order", pinned: "left" },
    { field: "total" },
    { headerName: "Actions", pinned: "right", cellRenderer: shipButton },
  ],
  rowSelection: { mode: "multiRow" },
  onSelectionChanged: ({ api }) => {
    state.selected = api.getSelectedRows().map(({ order }) => order);
  },
});
