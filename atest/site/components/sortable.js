import Sortable from "sortablejs";

const app = $("#app");
app.innerHTML = ["Ash", "Birch", "Cedar", "Elm"].map((tree) => `<div style="height: 50px">${tree}</div>`).join("");
Sortable.create(app, {
  forceFallback: query.get("drag") === "pointer",
  fallbackTolerance: 5,
  onEnd: ({ item, newIndex }) => note("drops", `${item.textContent} at ${newIndex}`),
});
