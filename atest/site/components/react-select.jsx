import { createRoot } from "react-dom/client";
import Select from "react-select";

const options = ["Pear pie", "Pear", "Plum"].map((label, value) => ({ label, value }));
const report = (chosen) =>
  note(
    "chosen",
    [chosen].flat().map(({ label }) => label),
  );

createRoot($("#app")).render(
  <>
    <Select aria-label="Fruit" options={options} onChange={report} />
    <Select aria-label="Basket" options={options} onChange={report} isMulti />
  </>,
);
